"""Check a file of saved games, and print them, convert them or draw one.

It reads text records, JSON, exports of Sanmill and PlayOK, and bare lists of moves.
"""

from __future__ import annotations

import argparse
import sys
from itertools import islice
from pathlib import Path

from .. import Error, ParseError, Record, read_records
from . import board, files
from .language import spoken, tr
from .terminal import complain, describe, say


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", help=tr("the file, or - for standard input"))
    parser.add_argument("--spec", help=tr("the game, for a record that does not name it"))
    parser.add_argument("--game", type=int, metavar="N", help=tr("only the N-th game, from 1"))
    parser.add_argument("--moves", type=int, metavar="N", help=tr("only the first N moves"))
    output = parser.add_mutually_exclusive_group()
    output.add_argument(
        "--svg", metavar="FILE", help=tr("draw the board into FILE, or - to print it")
    )
    output.add_argument("--text", action="store_true", help=tr("print clean text records"))
    output.add_argument("--json", action="store_true", help=tr("print JSON, a game to a line"))


def run(arguments: argparse.Namespace) -> int:
    name, chosen = arguments.file, arguments.game
    if chosen is not None and not 1 <= chosen < sys.maxsize:
        raise Error(tr("there is no game {number}: they are counted from 1", number=chosen))
    if arguments.moves is not None and arguments.moves < 0:
        raise Error(tr("--moves must be at least 0, not {given}", given=arguments.moves))
    records = read_records(sys.stdin.buffer if name == "-" else name, arguments.spec)
    if chosen is not None:
        records = islice(records, chosen - 1, chosen)
    elif arguments.svg is not None:
        first = list(islice(records, 2))
        if len(first) > 1 and isinstance(first[0], Record):
            raise Error(tr("{file} holds more than one game: choose one with --game", file=name))
        records = iter(first[:1])
    good = bad = 0
    for record in records:
        if isinstance(record, ParseError):
            sys.stdout.flush()
            complain(f"{name}: {describe(record)}")
            bad += 1
            continue
        if good and not arguments.json:
            print()
        record.game.language = spoken()
        _output(_rewound(record, arguments), arguments)
        good += 1
    if not good + bad and chosen:
        raise Error(tr("{file} has no game {number}", file=name, number=chosen))
    if not good + bad:
        raise Error(tr("{file} has no game in it", file=name))
    return 1 if bad else 0


def _rewound(record: Record, arguments: argparse.Namespace) -> Record:
    moves, played = arguments.moves, len(record.game.history)
    # Among many games a short one is shown whole. Of one game, a certain position was asked for.
    is_single = arguments.game is not None or arguments.svg is not None
    if is_single and moves is not None and moves > played:
        raise Error(tr("--moves must be from 0 to {most}, not {given}", most=played, given=moves))
    if moves is not None and moves < played:
        record.game.seek(moves)
        record.declared_result = None
    return record


def _output(record: Record, arguments: argparse.Namespace) -> None:
    if arguments.svg not in (None, "-"):
        target = Path(arguments.svg)
        if target.exists() and arguments.file != "-" and target.samefile(arguments.file):
            raise Error(tr("the picture would replace the record {file}", file=target))
        files.write(target, _picture(record))
    elif arguments.svg or arguments.text or arguments.json:
        text = _picture(record) if arguments.svg else str(record)
        # These formats are UTF-8, whatever the terminal's encoding is.
        sys.stdout.flush()
        sys.stdout.buffer.write((record.to_json() + "\n" if arguments.json else text).encode())
    else:
        _describe(record)


def _picture(record: Record) -> str:
    names = [record.tags.get(seat, "?") for seat in record.game.player_names]
    is_named = all(name.strip("? ") for name in names)
    declared = record.declared_result and tr(
        "Declared result: {result}", result=record.declared_result
    )
    return record.game.svg(names=names if is_named else (), caption=declared)


def _describe(record: Record) -> None:
    heading = tr("Game: {spec}", spec=record.game.spec)
    say(heading + tr(" (guessed)") if record.is_guessed else heading)
    for name, value in record.tags.items():
        say(f"{name}: {value}")
    moves = str(record).partition("\n\n")[2]
    print(f"\n{moves}\n{board.draw(record.game)}")
    if record.declared_result:
        say(
            tr(
                "The board is not finished, and the declared result is {result}.",
                result=record.declared_result,
            )
        )
