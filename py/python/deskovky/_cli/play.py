"""Play at this terminal, against people or the computer.

Name the players in turn order. bot1 to bot5 are the computer, from the weakest
up, and bot is bot3. Any other name is a person, as is everybody by default.

  deskovky play mill me bot
  deskovky play sheepfold bot5 me
  deskovky play "wild-kingdom(size=9)" me you bot bot
  deskovky play mill-1.pgn

The game is saved after every move, and playing the saved file resumes it.
"""

from __future__ import annotations

import argparse
import contextlib
import os
import sys
from pathlib import Path

from .. import Error, ParseError, Record
from . import cache, files, seats, selection
from .autosave import Autosave
from .language import spoken, tr
from .ownership import may_play_on_in
from .session import Session
from .signals import end_with_the_terminal, one_signal
from .terminal import WARNING, say


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "source", metavar="game", help=tr("a spec such as mill, or a saved game to resume")
    )
    parser.add_argument(
        "players", nargs="*", default=[], metavar="player", help=tr("a name or a bot")
    )
    parser.add_argument(
        "--save", type=Path, metavar="FILE", help=tr("keep the game in this new file")
    )
    parser.add_argument("--position", metavar="TEXT", help=tr("start from this position"))
    parser.add_argument("--seed", type=int, metavar="N", help=tr("fixes the dice and the computer"))
    parser.add_argument(
        "--seconds", type=float, metavar="S", help=tr("the computer's time for a move")
    )
    parser.add_argument("--own-dice", action="store_true", help=tr("type the throws of a real die"))
    cache.add_argument(parser)
    selection.add_options(parser)


def run(arguments: argparse.Namespace) -> int:
    record, found = _open(arguments)
    game, names = record.game, arguments.players
    game.language = spoken()
    if names and len(names) != game.players:
        order = ", ".join(game.names)
        raise Error(
            tr(
                "{spec} needs {players} players ({order}), not {given}",
                spec=game.spec,
                players=game.players,
                order=order,
                given=len(names),
            )
        )
    if arguments.seconds is not None and not 0 < arguments.seconds < float("inf"):
        raise Error(tr("--seconds must be a positive number, not {given}", given=arguments.seconds))
    tables = cache.tables_for(game, arguments.tables, lambda news: say(news, WARNING))
    if arguments.save:
        files.require_new(arguments.save)
    if any(
        record.tags.get(seat, "").strip("?") not in ("", name)
        for seat, name in zip(game.player_names, names, strict=False)
    ):
        found = None
    record.tags.update(zip(game.player_names, names, strict=False))
    if arguments.save or found is None:
        autosave = Autosave(record, arguments.save)
    else:
        autosave = Autosave(record, Path(arguments.source), found)
    session = Session(
        record, autosave, seconds=arguments.seconds, own_dice=arguments.own_dice, tables=tables
    )

    if sys.stdin.isatty():
        end_with_the_terminal()
        with contextlib.suppress(ImportError):
            import readline  # noqa: F401 (gives `input` line editing)
    try:
        with one_signal():
            session.play()
    finally:
        autosave.leave(record)
    return 0


def _open(arguments: argparse.Namespace) -> tuple[Record, bytes | None]:
    """The record to play in, and what its file holds if playing on in that file loses nothing."""
    source, path = arguments.source, Path(arguments.source)
    try:
        game = seats.start(source, len(arguments.players), arguments.position, arguments.seed)
    except ParseError as error:
        is_file = os.path.isfile(path) or ("(" not in source and path.suffix)
        if error.subject != "spec" or not is_file:
            raise
    else:
        if (arguments.spec, arguments.game, arguments.encoding) != (None, None, None):
            raise Error(tr("--spec, --game and --encoding are for a saved game, not a new one"))
        return Record(game, with_seed=True), None
    if arguments.position is not None:
        raise Error(tr("--position is for a new game, not for a saved one"))
    data, record = files.held(path), selection.one(source, arguments)
    is_as_saved = (arguments.game, arguments.encoding, arguments.seed) == (None, None, None)
    found = data if data and is_as_saved and may_play_on_in(path, data, record) else None
    record.game, record.has_seed = record.game.copy(arguments.seed), True
    return record, found
