"""The games of a file that a command is asked about."""

from __future__ import annotations

import argparse
import sys
from collections.abc import Callable, Iterator
from itertools import islice
from pathlib import Path

from .. import Error, ParseError, Record, read_records
from . import files
from .language import spoken, tr
from .terminal import complain, describe


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", help=tr("the file, or - for standard input"))
    add_options(parser)


def add_options(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--spec", help=tr("the game, for a record that does not name it"))
    parser.add_argument("--game", type=int, metavar="N", help=tr("only the N-th game, from 1"))
    parser.add_argument(
        "--encoding", metavar="NAME", help=tr("that of a file not in UTF-8, such as windows-1250")
    )


def one(name: str, arguments: argparse.Namespace) -> Record:
    """The file's only game, or the chosen one. It is never a guess."""
    return _checked(name, next(_read(name, arguments, is_single=True)), may_guess=False)


def first(name: str, arguments: argparse.Namespace) -> Record:
    """The file's first game, or the chosen one, which tells what kind of file it is."""
    return _checked(name, next(_read(name, arguments, is_single=False)), may_guess=True)


def every(name: str, arguments: argparse.Namespace) -> list[Record]:
    """The file's games, or the chosen one. Each must load, and none is a guess."""
    return [_checked(name, it, may_guess=False) for it in _read(name, arguments, is_single=False)]


def for_each(
    arguments: argparse.Namespace, use: Callable[[Record], None], *, may_guess: bool = False
) -> int:
    """Use each game that loads, and report the others. Return the exit status."""
    if arguments.svg not in (None, "-"):
        files.require_picture(Path(arguments.svg))
    good = bad = 0
    for found in _read(arguments.file, arguments, is_single=arguments.svg is not None):
        try:
            record = _checked(arguments.file, found, may_guess)
        except Error as error:
            sys.stdout.flush()
            complain(str(error))
            bad += 1
            continue
        if good and not arguments.json:
            print()
        use(record)
        good += 1
    return 1 if bad else 0


def _checked(name: str, record: Record | ParseError, may_guess: bool) -> Record:
    if isinstance(record, ParseError):
        raise Error(f"{name}: {describe(record)}")
    if len(record.candidates) > 1 and not may_guess:
        games = ", ".join(record.candidates)
        cause = tr("the moves fit several games ({games}): name one with --spec", games=games)
        raise Error(f"{name}: {cause}")
    record.game.language = spoken()
    return record


def _read(
    name: str, arguments: argparse.Namespace, *, is_single: bool
) -> Iterator[Record | ParseError]:
    """The games that were asked for, of which there is at least one."""
    chosen = arguments.game
    if chosen is not None and not 1 <= chosen < sys.maxsize:
        raise Error(tr("there is no game {number}: they are counted from 1", number=chosen))
    source = sys.stdin.buffer if name == "-" else name
    records = read_records(source, arguments.spec, encoding=arguments.encoding)
    record = next(islice(records, (chosen or 1) - 1, None), None)
    if record is None and chosen:
        raise Error(tr("{file} has no game {number}", file=name, number=chosen))
    if record is None:
        raise Error(tr("{file} has no game in it", file=name))
    if is_single and not chosen and isinstance(record, Record) and next(records, None) is not None:
        raise Error(tr("{file} holds more than one game: choose one with --game", file=name))
    yield record
    if not is_single and not chosen:
        yield from records


def emit(text: str, file: str = "-") -> None:
    """Write a record or a picture. These formats are UTF-8, whatever the terminal's encoding is."""
    if file == "-":
        sys.stdout.flush()
        sys.stdout.buffer.write(text.encode())
    else:
        files.write(Path(file), text)
