"""Solve Mill or Sheepfold, so that bot5 wins whatever is proved to be won.

The tables go into your cache folder, where play, review and hints find them.
A build that was stopped goes on from its last finished part.

  deskovky solve mill --up-to 4
  deskovky solve nine-mens-morris
  deskovky solve sheepfold --verify
"""

from __future__ import annotations

import argparse
import math
from pathlib import Path

from .. import Game, GameValue, Move, Tables
from .._progress import reporter
from . import cache
from .language import spoken, tr
from .signals import one_signal
from .terminal import BOLD, say, say_wrapped


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("spec", help=tr("the rules, such as mill or nine-mens-morris"))
    parser.add_argument(
        "--up-to", type=int, metavar="N", help=tr("only up to N men a side, or N sheep")
    )
    parser.add_argument("--folder", type=Path, help=tr("keep the tables here, not in the cache"))
    parser.add_argument("--threads", type=int, metavar="N", help=tr("one a core by default"))
    parser.add_argument("--verify", action="store_true", help=tr("test the tables"))


def run(arguments: argparse.Namespace) -> int:
    game = Game(arguments.spec)
    game.language = spoken()
    folder = arguments.folder or cache.folder_for(game)
    with one_signal():
        if arguments.verify and arguments.up_to is None and cache.has_tables(folder):
            tables = cache.open_for(game, folder)
        else:
            tables = _build(game.spec, arguments.up_to, folder, arguments.threads)
        is_sheepfold = game.info.name == "sheepfold"
        if tables.up_to and is_sheepfold:
            say(tr("The tables reach up to {sheep} sheep.", sheep=tables.up_to))
        elif tables.up_to:
            say(tr("Solved: every endgame with up to {men} men a side.", men=tables.up_to))
        if tables.is_whole:
            _tell_opening(tables, game)
        if arguments.verify:
            say(tr("Testing positions against their successors."))
            with reporter(True) as report:
                tested = tables.verify(threads=arguments.threads, progress=report)
            say(tr("Positions tested: {count}. All agree.", count=tested), BOLD)
            if is_sheepfold and tables.is_whole:
                say(tr("One strategy of the sheep has won against every reply."), BOLD)
    return 0


def _build(spec: str, up_to: int | None, folder: Path, threads: int | None) -> Tables:
    sizes = Tables.sizes(spec, up_to, folder=folder)
    say(tr("Tables of {spec} in {folder}", spec=spec, folder=folder))
    if sizes.disk:
        needs = {"memory": math.ceil(sizes.memory / 1e6), "disk": math.ceil(sizes.disk / 1e6)}
        say(tr("They need about {memory} MB of memory and {disk} MB of disk.", **needs))
    with reporter(sizes.disk > 0) as report:
        return Tables.build(spec, up_to, folder=folder, threads=threads, progress=report)


def _tell_opening(tables: Tables, game: Game) -> None:
    """The value of the start, and in a draw the moves that keep it."""
    verdict = tables.probe(game)
    if verdict is None:
        return say(tr("The tables do not prove the value of the start."), BOLD)
    if verdict.value != GameValue.DRAW:
        winner = game.names[verdict.value == GameValue.LOSS]
        return say(tr("The winner with best play: {name}.", name=winner), BOLD)
    say(tr("With best play the game is a draw."), BOLD)
    first_moves = _tell_moves(tables, game, tr("First moves that are proved to keep the draw:"), "")
    seen = set()
    for move in first_moves:
        game.play(move)
        if game.key(canonical=True) not in seen:
            seen.add(game.key(canonical=True))
            _tell_moves(tables, game, tr("Replies to {move}:", move=move), "  ")
        game.undo()


def _tell_moves(tables: Tables, game: Game, heading: str, indent: str) -> list[Move]:
    """Lists the moves that keep the draw, and returns them."""
    drawing = []
    for move in game.legal_moves():
        game.play(move)
        verdict = tables.probe(game)
        game.undo()
        if verdict is not None and verdict.value == GameValue.DRAW:
            drawing.append(move)
    say_wrapped([heading, *_listed(drawing, game)], indent, indent + "  ")
    return drawing


def _listed(moves: list[Move], game: Game) -> list[str]:
    if len(moves) == len(game.legal_moves()):
        return [tr("all {count}", count=len(moves))]
    return sorted(map(str, moves))
