"""List the games and their options."""

from __future__ import annotations

import argparse
import os
from collections.abc import Sequence
from itertools import groupby
from pathlib import Path

from .. import Error, Game, ParseError, games
from .language import spoken, tr
from .terminal import BOLD, say, say_wrapped

MOST_VALUES = 8


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("game", nargs="?", help=tr("list only this one"))


def run(arguments: argparse.Namespace) -> int:
    only = None if arguments.game is None else Game(arguments.game).info.name
    for info in (info for info in games(spoken()) if only in (None, info.name)):
        original = "" if info.title == info.czech_title else f" ({info.czech_title})"
        say(f"{info.name}: {info.title}{original}", BOLD)
        say_wrapped([info.description], "  ", "  ")
        for option in info.options:
            say(f"  {option.name}={_spelt(option.default)}  ({_listed(option.values)})")
            say_wrapped([option.description], " " * 6, " " * 6)
        for preset in info.presets:
            say(f"{preset.name}: {preset.title}", BOLD)
            say(f"  {preset.spec}")
        say()
    say(tr('Options follow the name: deskovky play "wild-kingdom(players=3,size=9)"'))
    return 0


def start(spec: str, players: int, position: str | None = None, seed: int | None = None) -> Game:
    """Start a game. If the spec leaves the number of players open, it is `players`."""
    if players > 2:
        try:
            return Game(spec, position=position, seed=seed, players=players)
        except ParseError as error:
            if error.subject != "spec":
                raise
    return Game(spec, position=position, seed=seed)


def start_unless_file(
    arguments: argparse.Namespace, players: int = 0, position: str | None = None
) -> Game | None:
    """Start the game that `source` names. None if it names a file."""
    source = arguments.source
    try:
        game = start(source, players, position, arguments.seed)
    except ParseError as error:
        is_file = os.path.isfile(source) or ("(" not in source and Path(source).suffix)
        if error.subject != "spec" or not is_file:
            raise
        if position is not None:
            raise Error(tr("--position is for a new game, not for a saved one")) from None
        return None
    if (arguments.spec, arguments.game, arguments.encoding) != (None, None, None):
        raise Error(tr("--spec, --game and --encoding are for a saved game, not a new one"))
    return game


def require_players(game: Game, given: int) -> None:
    """Refuse a list of names that does not fill the game's seats."""
    if given != game.players:
        fields = {"title": game.title, "players": game.players, "order": ", ".join(game.names)}
        raise Error(tr("{title} needs {players} players ({order})", **fields))


def _spelt(value: int | bool | str) -> str:
    return str(value).lower()


def _listed(values: Sequence[int | bool | str]) -> str:
    """The values in few words: `3 to 12`, `0, 2 to 100`, `huff, illegal`."""
    items = []
    for _, pairs in groupby(
        enumerate(values), lambda pair: pair[1] - pair[0] if type(pair[1]) is int else str(pair[1])
    ):
        run = [_spelt(value) for _, value in pairs]
        items += [tr("{first} to {last}", first=run[0], last=run[-1])] if len(run) > 2 else run
    return ", ".join(items if len(items) <= MOST_VALUES else [*items[:3], "...", items[-1]])
