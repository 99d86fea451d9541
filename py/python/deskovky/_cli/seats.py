"""Who plays: people by name, and the computer as `bot` or `bot1` to `bot5`."""

from __future__ import annotations

import re

from .. import Bot, Error, Game, ParseError, Tables
from .language import tr

DEFAULT_LEVEL = 3


def is_bot(name: str) -> bool:
    """Whether the name stands for the computer."""
    return re.fullmatch(r"bot[-:=]?\d{0,9}", name, re.IGNORECASE | re.ASCII) is not None


def bot(name: str, seed: int | None, tables: Tables | None) -> Bot:
    """The computer player of this name."""
    if not is_bot(name):
        raise Error(tr("expected a player from bot1 to bot5, found {name!r}", name=name))
    return Bot(int(name[3:].lstrip("-:=") or DEFAULT_LEVEL), seed, tables=tables)


def start(spec: str, players: int, position: str | None = None, seed: int | None = None) -> Game:
    """Start a game. If the spec leaves the number of players open, it is `players`."""
    if players > 2:
        try:
            return Game(spec, position=position, seed=seed, players=players)
        except ParseError as error:
            if error.subject != "spec":
                raise
    return Game(spec, position=position, seed=seed)
