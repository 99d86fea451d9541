"""Reading what a player types, in a game or at a puzzle."""

from __future__ import annotations

import contextlib
import re
import sys

from .. import Error, Move, MoveKind, ParseError, Referee
from .terminal import describe, say

QUIT = ("quit", "exit", "q")
SQUARES = re.compile(r"([a-z]\d\d?)(?:[\s-]*([a-z]\d\d?))?", re.ASCII)


def allow_editing() -> None:
    """Let the arrow keys work in what is typed at a terminal."""
    if sys.stdin.isatty():
        with contextlib.suppress(ImportError):
            import readline  # noqa: F401 (importing it changes `input`)


def ask(prompt: str) -> str:
    """The next line. Raises EOFError when there is none."""
    try:
        line = input(prompt)
    except (EOFError, KeyboardInterrupt):
        print()
        raise
    if not sys.stdin.isatty():
        say(line)  # A terminal would have echoed it.
    return line.strip()


def read_move(referee: Referee, text: str) -> Move | str | None:
    """Move text, a real die's number, or squares to click. None if they only choose a piece."""
    game, squares = referee.game, SQUARES.fullmatch(text)
    if game.is_chance and text.isdigit():
        return f"roll{text}"
    if not squares or game.is_legal(text):
        return text
    if squares[2]:
        move = game.find_move(*squares.groups())
        # A march onto a predator is a mistake, and must not cost a coin.
        return text if move.kind == MoveKind.SHOT and "-" in text else move
    return referee.click(game.whose_turn, text).move


def sentence(error: Error) -> str:
    """In a line that was just typed, the column of a fault is no help."""
    message = error.message if isinstance(error, ParseError) else describe(error)
    return f"{message[:1].upper()}{message[1:]}."
