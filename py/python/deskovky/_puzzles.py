"""Positions with exactly one winning move. Pickles name this module."""

from __future__ import annotations

import os
from collections.abc import Iterable
from dataclasses import dataclass

from ._errors import ParseError
from ._native import CancelToken, Game, Puzzle, Tables, _puzzles
from ._progress import Progress, reporter
from ._records import Record


@dataclass(frozen=True)
class Answer:
    """What a puzzle says to an answer. It is true if the answer is right.

    Attributes:
        is_right: Whether it solves the puzzle.
        is_unfinished: Whether it is right so far, and the rest of the turn is still to be found.
        text: A sentence for the player, in the puzzle's language.
    """

    is_right: bool
    is_unfinished: bool
    text: str

    def __bool__(self) -> bool:
        return self.is_right


def puzzles(
    spec: str,
    count: int = 12,
    *,
    shortest: int = 1,
    longest: int = 8,
    seed: int | None = None,
    language: str | None = None,
    tables: Tables | None = None,
    tables_folder: str | os.PathLike[str] | None = None,
    progress: Progress | bool | None = None,
    cancel: CancelToken | None = None,
) -> list[Puzzle]:
    """Puzzles from games that bots play, the shortest first.

    There are fewer than `count` if 200 games in a row give none. Raises Error if there is none at
    all, and at once for a game with dice.

    Args:
        spec: The game and its options.
        count: The most puzzles to give.
        shortest: The fewest turns of a win, counting the winner's.
        longest: The most turns of a win.
        seed: Fixes the bots' games. By default it comes from the operating system.
        language: That of the puzzles. By default, English.
        tables: Tables to prove with. The small endgames are built if these lack them.
        tables_folder: Where to keep those. By default they live in memory.
        progress: Is called with the puzzles done and `count`. See `review`.
        cancel: Makes the call raise CancelledError.
    """
    if not isinstance(spec, str):
        raise TypeError(f"expected a spec, not {type(spec).__name__}; puzzles_in takes games")
    settings = (count, shortest, longest, seed, language)
    with reporter(progress) as report:
        return _puzzles(spec, settings, tables, tables_folder, report, cancel)


def puzzles_in(
    games: Iterable[Game | Record | ParseError],
    count: int = 12,
    *,
    shortest: int = 1,
    longest: int = 8,
    language: str | None = None,
    tables: Tables | None = None,
    tables_folder: str | os.PathLike[str] | None = None,
    progress: Progress | bool | None = None,
    cancel: CancelToken | None = None,
) -> list[Puzzle]:
    """The puzzles in your own games, at most one from each, the shortest first.

    A game with no moves stands for its position. `games` may be what `read_records` gives, whose
    first ParseError is raised. Each puzzle has the language of its game unless one is named, and
    `progress` counts games. The rest is as in `puzzles`.
    """
    loaded = []
    for game in games:
        if isinstance(game, ParseError):
            raise game
        loaded.append(game)
    settings = (count, shortest, longest, None, language)
    with reporter(progress) as report:
        return _puzzles(loaded, settings, tables, tables_folder, report, cancel)


def unpickle(record: Record) -> Puzzle:
    """Pickles name this function, so it never moves."""
    return Puzzle.from_record(record)
