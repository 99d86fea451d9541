"""Exact, fast rules for three Czech board games: Mill, Sheepfold and Wild Kingdom.

>>> import deskovky
>>> game = deskovky.Game("mill")
>>> game.play("d2")
>>> len(game.legal_moves())
23
"""

from ._batch import Batch, Step
from ._errors import CancelledError, Error, IllegalMoveError, ParseError
from ._match import MatchResult, match
from ._native import (
    BoardStyle,
    Bot,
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
    languages,
)
from ._records import Record, read_records
from ._values import (
    Analysis,
    Board,
    Concession,
    Counter,
    Event,
    Forced,
    GameInfo,
    OptionInfo,
    Outcome,
    Piece,
    Playouts,
    Ply,
    Preset,
    RankedMove,
    Square,
    Symmetry,
    Zone,
)

__all__ = [
    "Analysis",
    "Batch",
    "Board",
    "BoardStyle",
    "Bot",
    "CancelToken",
    "CancelledError",
    "Cause",
    "Concession",
    "Counter",
    "CounterKind",
    "EndReason",
    "Error",
    "Event",
    "EventKind",
    "Forced",
    "Game",
    "GameInfo",
    "IllegalMoveError",
    "MatchResult",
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
    "RankedMove",
    "Record",
    "Refusal",
    "Square",
    "Step",
    "Subject",
    "Symmetry",
    "Zone",
    "ZoneKind",
    "__version__",
    "games",
    "languages",
    "match",
    "read_records",
]
