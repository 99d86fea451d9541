"""Play at this terminal, against people or the computer.

Name the players in turn order. bot1 to bot5 are the computer, from the weakest
up, and bot is bot3. Any other name is a person, as is everybody by default.

  deskovky play mill me bot
  deskovky play sheepfold bot5 me
  deskovky play "wild-kingdom(size=9)" me you bot bot
  deskovky play mill-1.pgn

Leaving in any way saves the game, and playing the saved file resumes it.
"""

from __future__ import annotations

import argparse
import contextlib
import os
import signal
import sys
from collections.abc import Iterator
from pathlib import Path
from types import FrameType

from .. import Error, ParseError, Record
from . import files, seats
from .keeper import Keeper
from .table import Table

# One byte more than a record may have, so that the library refuses a longer file.
LONGEST_FILE = (32 << 20) + 1


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("game", help="a spec such as mill, or a saved game to resume")
    parser.add_argument("players", nargs="*", default=[], metavar="player", help="a name or a bot")
    parser.add_argument("--save", type=Path, metavar="FILE", help="keep the game in this new file")
    parser.add_argument("--position", metavar="TEXT", help="start from this position")
    parser.add_argument("--seed", type=int, metavar="N", help="fixes the dice and the computer")
    parser.add_argument("--seconds", type=float, metavar="S", help="the computer's time for a move")
    parser.add_argument("--own-dice", action="store_true", help="type the throws of a real die")


def run(arguments: argparse.Namespace) -> int:
    record, own_file = _open(arguments)
    game, names = record.game, arguments.players
    if names and len(names) != game.players:
        order = ", ".join(game.player_names)
        raise Error(f"{game.spec} needs {game.players} players ({order}), not {len(names)}")
    if arguments.seconds is not None and not 0 < arguments.seconds < float("inf"):
        raise Error(f"--seconds must be a positive number, not {arguments.seconds}")
    if arguments.save:
        files.require_new(arguments.save)
    record.tags.update(zip(game.player_names, names, strict=False))
    keeper = Keeper(record, arguments.save or own_file)
    table = Table(record, keeper, seconds=arguments.seconds, own_dice=arguments.own_dice)

    if sys.stdin.isatty():
        with contextlib.suppress(ImportError):
            import readline  # noqa: F401 (gives `input` line editing)
    is_done = False
    try:
        with _one_signal():
            is_done = table.play()
    finally:
        keeper.leave(may_drop=is_done)
    return 0


@contextlib.contextmanager
def _one_signal() -> Iterator[None]:
    """Let a signal to stop end the block, and let none disturb the saving that follows it."""
    stops = [it for it in signal.Signals if it.name in ("SIGINT", "SIGTERM", "SIGHUP")]

    def ignore() -> None:
        for stop in stops:
            signal.signal(stop, signal.SIG_IGN)

    def leave(number: int, _: FrameType | None) -> None:
        ignore()
        raise KeyboardInterrupt if number == signal.SIGINT else SystemExit(128 + number)

    for stop in stops:
        signal.signal(stop, leave)
    try:
        yield
    finally:
        ignore()


def _open(arguments: argparse.Namespace) -> tuple[Record, Path | None]:
    """The record to play in, and its file if writing it again loses nothing."""
    path = Path(arguments.game)
    try:
        players = len(arguments.players)
        game = seats.start(arguments.game, players, arguments.position, arguments.seed)
    except ParseError as error:
        is_file = os.path.isfile(path) or ("(" not in arguments.game and path.suffix)
        if error.subject != "spec" or not is_file:
            raise
    else:
        return Record(game), None
    if arguments.position is not None:
        raise Error("--position is for a new game, not for a saved one")
    with path.open("rb") as file:
        data = file.read(LONGEST_FILE)
    try:
        record = Record.parse(data)
    except ParseError as error:
        raise Error(f"{path}: {error}") from None
    is_ours = data.split() == files.contents(record, path).encode().split()
    record.game, record.has_seed = record.game.copy(arguments.seed), True
    return record, path if is_ours else None
