"""The games of a file that `show` and `review` are asked about."""

from __future__ import annotations

import argparse
import sys
from collections.abc import Callable
from itertools import islice
from pathlib import Path

from .. import Error, ParseError, Record, read_records
from . import files
from .language import spoken, tr
from .terminal import complain, describe


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", help=tr("the file, or - for standard input"))
    parser.add_argument("--spec", help=tr("the game, for a record that does not name it"))
    parser.add_argument("--game", type=int, metavar="N", help=tr("only the N-th game, from 1"))


def for_each(arguments: argparse.Namespace, use: Callable[[Record], None]) -> int:
    """Use each game that loads, and report the others. Return the exit status."""
    name, chosen = arguments.file, arguments.game
    if chosen is not None and not 1 <= chosen < sys.maxsize:
        raise Error(tr("there is no game {number}: they are counted from 1", number=chosen))
    picture = Path(arguments.svg or "-")
    if "-" not in (name, str(picture)) and picture.exists() and picture.samefile(name):
        raise Error(tr("the picture would replace the record {file}", file=picture))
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
        use(record)
        good += 1
    if not good + bad and chosen:
        raise Error(tr("{file} has no game {number}", file=name, number=chosen))
    if not good + bad:
        raise Error(tr("{file} has no game in it", file=name))
    return 1 if bad else 0


def emit(text: str, file: str = "-") -> None:
    """Write a record or a picture. These formats are UTF-8, whatever the terminal's encoding is."""
    if file == "-":
        sys.stdout.flush()
        sys.stdout.buffer.write(text.encode())
    else:
        files.write(Path(file), text)
