"""Going through a game to find its mistakes."""

from __future__ import annotations

from dataclasses import replace

from ._native import CancelToken, Game, Tables, _review
from ._progress import Progress, reporter
from ._records import Record


def review(
    game: Game | Record,
    *,
    seconds: float | None = None,
    nodes: int | None = None,
    language: str | None = None,
    tables: Tables | None = None,
    progress: Progress | bool | None = None,
    cancel: CancelToken | None = None,
) -> Record:
    """A new record with a mark, a comment and the better line on each mistake and missed win.

    A record's own tags and notes stay. A move is judged by what was known when it was chosen, and
    never by the dice that followed. `evaluation_svg` draws the scores.

    >>> reviewed = review(Record.parse("1. d2 d6 2. b4 a7 3. f2 g1 4. b2xd6", "mill"), progress=False)
    >>> reviewed.variations(6)[0].game.history[5].move
    <Move b2>

    Args:
        game: The game or record, which is not changed.
        seconds: The time for each move. A seeming mistake gets a second look, four times as long.
        nodes: The positions to visit for each move. With neither limit, the budget of level 5.
        language: That of the comments and the graph. By default, the game's.
        tables: Make the review exact wherever they cover the game.
        progress: Is called with the moves done and the moves in all. True shows a bar, as does
            None at a terminal.
        cancel: Makes the call raise CancelledError.
    """
    if not isinstance(game, Game | Record):
        raise TypeError(f"expected a Game or a Record, not {type(game).__name__}")
    given = Record(game) if isinstance(game, Game) else game
    record = replace(given, game=given.game.copy(given.game.seed), tags=dict(given.tags))
    if language is not None:
        record.game.language = language
    with reporter(progress) as report:
        record._notes = _review(
            record._current(), (seconds, nodes), record.game.language, tables, report, cancel
        )
    return record
