"""Make puzzles: positions with exactly one winning move.

They come from games that the computer plays, or from a file of your own games.
It prints them as records with the solution, unless you name files for them.

  deskovky puzzles mill --save puzzles.pgn --sheet puzzles.html
  deskovky puzzles club.pgn --shortest 2 --longest 3
  deskovky play puzzles.pgn
"""

from __future__ import annotations

import argparse
from collections.abc import Iterable
from pathlib import Path
from typing import Any

from .. import Error, Puzzle, Record, puzzle_sheet, puzzles, puzzles_in
from . import cache, files, games, selection
from .language import spoken, tr
from .terminal import complain, quoted, say

COUNT, LONGEST = 12, 8


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("source", metavar="game", help=tr("such as mill, or a file of games"))
    parser.add_argument("--count", type=int, metavar="N", help=tr("12 by default"))
    for name, words in [
        ("--shortest", tr("the winner's fewest turns; 1 by default")),
        ("--longest", tr("the winner's most turns; 8 by default")),
    ]:
        parser.add_argument(name, type=int, metavar="N", help=words)
    parser.add_argument("--seed", type=int, metavar="N", help=tr("gives the same puzzles again"))
    parser.add_argument("--save", type=Path, metavar="FILE", help=tr("a new file for the records"))
    parser.add_argument("--sheet", type=Path, metavar="FILE", help=tr("an HTML page to print"))
    cache.add_argument(parser)
    selection.add_options(parser)


def run(arguments: argparse.Namespace) -> int:
    save, sheet = arguments.save, arguments.sheet
    if sheet:
        files.require_sheet(sheet)
    if save:
        files.require_new(save)
    found = find(arguments, arguments.count, arguments.shortest, arguments.longest)
    if save:
        with files.collection(save) as add:
            for puzzle in found:
                add(puzzle.record())
        say(tr("Solve the puzzles with: deskovky play {file}", file=quoted(save)))
    if sheet:
        files.require_sheet(sheet)  # It may be the file that was just saved.
        files.write(sheet, puzzle_sheet(found))
        say(tr("To print the puzzles, open {file} in a browser.", file=sheet))
    if not save and not sheet:
        selection.emit("\n".join(str(puzzle.record()) for puzzle in found))
    if len(found) < (arguments.count or 0):
        complain(tr("found only {found} of {count}", found=len(found), count=arguments.count))
    return 0


def is_puzzle(record: Record) -> bool:
    """Whether the record claims to be one."""
    return "Solution" in record.tags


def find(
    arguments: argparse.Namespace,
    count: int | None = None,
    shortest: int | None = None,
    longest: int | None = None,
) -> list[Puzzle]:
    """The puzzles of a source: a game's name, a file of games, or a file of puzzles."""
    shortest = shortest or 1
    if longest and shortest > longest:
        raise Error(tr("--shortest must be at most {most}", most=longest))
    game, records = games.start_unless_file(arguments), []
    if game is None:
        records = selection.every(arguments.source, arguments)
        if all(map(is_puzzle, records)):
            return _chosen(map(Puzzle.from_record, records), shortest, longest)[:count]
    # Endgames are kept in the cache only where all games have the same rules.
    sample = records[0].game if game is None else game
    is_mixed = any(record.game.spec != sample.spec for record in records)
    options: dict[str, Any] = {
        "count": count or COUNT,
        "shortest": shortest,
        "longest": longest or max(LONGEST, shortest),
        "language": spoken(),
        "tables": cache.tables_for(sample, arguments.tables),
        "tables_folder": None if is_mixed else cache.endgames_folder(sample),
    }
    if game is None:
        return puzzles_in(records, **options)
    return puzzles(game.spec, seed=arguments.seed, **options)


def _chosen(saved: Iterable[Puzzle], shortest: int, longest: int | None) -> list[Puzzle]:
    if chosen := [it for it in saved if shortest <= it.turns <= (longest or it.turns)]:
        return chosen
    raise Error(tr("the file has no puzzle of that length"))
