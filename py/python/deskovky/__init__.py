"""Exact, fast rules for three Czech board games: Mill, Sheepfold and Wild Kingdom.

>>> import deskovky
>>> game = deskovky.Game("mill")
>>> game.play("d2")
>>> len(game.legal_moves())
23
"""

from ._errors import CancelledError, Error, IllegalMoveError, ParseError
from ._native import (
    BoardStyle,
    CancelToken,
    Cause,
    CounterKind,
    EndReason,
    EventKind,
    Game,
    Move,
    MoveKind,
    Phase,
    PieceKind,
    Refusal,
    Subject,
    ZoneKind,
    __version__,
    games,
)
from ._records import Record, read_records
from ._values import (
    Board,
    Counter,
    Event,
    GameInfo,
    OptionInfo,
    Outcome,
    Piece,
    Playouts,
    Ply,
    Preset,
    Square,
    Zone,
)

__all__ = [
    "Board",
    "BoardStyle",
    "CancelToken",
    "CancelledError",
    "Cause",
    "Counter",
    "CounterKind",
    "EndReason",
    "Error",
    "Event",
    "EventKind",
    "Game",
    "GameInfo",
    "IllegalMoveError",
    "Move",
    "MoveKind",
    "OptionInfo",
    "Outcome",
    "ParseError",
    "Phase",
    "Piece",
    "PieceKind",
    "Playouts",
    "Ply",
    "Preset",
    "Record",
    "Refusal",
    "Square",
    "Subject",
    "Zone",
    "ZoneKind",
    "__version__",
    "games",
    "read_records",
]
