"""Learning from a bot: a game's mistakes, and a hint. Pickles name this module."""

from __future__ import annotations

import os
from dataclasses import dataclass

from ._native import CancelToken, Game, Move, Tables, _hint, _review
from ._progress import Progress, reporter
from ._records import Record


def review(
    game: Game | Record,
    *,
    seconds: float | None = None,
    nodes: int | None = None,
    language: str | None = None,
    tables: Tables | None = None,
    tables_folder: str | os.PathLike[str] | None = None,
    progress: Progress | bool | None = None,
    cancel: CancelToken | None = None,
) -> Record:
    """A new record with a mark, a reason and the better line on each mistake and missed win.

    They replace those of an earlier review, and what people wrote stays. A move is judged by what
    was known when it was chosen, and never by the dice that followed. `evaluation_svg` draws the
    scores.

    A game of Mill that reaches four men a side is judged there by endgame tables. The first review
    under each set of rules builds them, in a few seconds.

    >>> record = Record.parse("1. d2 d6 2. b4 a7 3. f2 g1 4. b2xd6", "mill")
    >>> review(record, progress=False).variations(6)[0].game.history[5].move
    <Move b2>

    Args:
        game: The game or record, which is not changed.
        seconds: The time for each move. A seeming mistake gets a second look, four times as long.
        nodes: The positions to visit for each move. With neither limit, the budget of level 5.
        language: That of the comments and the graph. By default, the game's.
        tables: Make the review exact wherever they cover the game.
        tables_folder: Where to keep the tables that it builds. By default they live in memory.
        progress: Is called with the moves done and the moves in all. True shows a bar, as does
            None at a terminal.
        cancel: Makes the call raise CancelledError.
    """
    with reporter(progress) as report:
        return _review(game, (seconds, nodes, language), tables, tables_folder, report, cancel)


@dataclass(frozen=True)
class Hint:
    """Advice for the player to move. `str(hint)` is both of its sentences.

    Attributes:
        move: The move.
        text: The move in words, such as "Place a man on b2."
        reason: Why it is good.
    """

    move: Move
    text: str
    reason: str

    def __str__(self) -> str:
        return f"{self.text} {self.reason}"


def hint(
    game: Game,
    *,
    seconds: float | None = None,
    nodes: int | None = None,
    language: str | None = None,
    tables: Tables | None = None,
    cancel: CancelToken | None = None,
) -> Hint:
    """The move that level 5 finds best, and why. The arguments are those of `review`.

    IllegalMoveError says so if a die is due or the game is over.

    >>> print(hint(Game.from_record("1. d2 d6 2. b4 a7 3. f2", "mill")))
    Place a man on b2. It keeps your opponent from closing a mill.
    """
    return Hint(*_hint(game, (seconds, nodes, language), tables, cancel))
