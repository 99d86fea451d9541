"""The plain, immutable values that the library hands out. Later releases may add fields.

Pickles name this module, so its classes stay in it.
"""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import TYPE_CHECKING, Any, NamedTuple, overload

from ._errors import Error
from ._native import (
    BoardStyle,
    Cause,
    CounterKind,
    EndReason,
    EventKind,
    GameValue,
    HighlightKind,
    Move,
    Offer,
    PieceKind,
    ZoneKind,
    _parse_seat,
)

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import ArrayLike, NDArray


@dataclass(frozen=True)
class Outcome:
    """How a game ended.

    Attributes:
        reason: Why.
        winners: The winning players, in ascending order. There are none in a draw.
        returns: Each player's return, from -1 to 1. They add up to 0.
        coins: Each player's final coins with the share of the bank, in a game with coins.
    """

    reason: EndReason
    winners: tuple[int, ...]
    returns: tuple[float, ...]
    coins: tuple[int, ...] | None

    @property
    def is_draw(self) -> bool:
        """Whether nobody won."""
        return not self.winners


@dataclass(frozen=True)
class Event:
    """One thing that a move does. `str(event)` is a sentence for the players.

    Applied in order, the events other than notes turn the old pieces and counters into the new.

    Attributes:
        kind: What happens to the picture.
        cause: Why it happens.
        piece: The piece that is put, moved or removed.
        owner: The owner of the piece or the counter, or the player whom a note is about.
        from_square: The square that the piece leaves. In a note: a mill's end, or the shooter.
        to_square: The square that it reaches. In a note: the mill's other end, or the target.
        counter: The counter that changes.
        value: The counter's new value, or the number thrown.
        text: The sentence, in the game's language.
        piece_id: The piece's id, as in `Game.piece_ids`. It depends on the game's history, so
            comparisons leave it out.
    """

    kind: EventKind
    cause: Cause
    piece: PieceKind | None
    owner: int | None
    from_square: str | None
    to_square: str | None
    counter: CounterKind | None
    value: int | None
    text: str
    piece_id: int | None = field(default=None, compare=False)

    def __str__(self) -> str:
        return self.text

    def __repr__(self) -> str:
        return f"<Event {self.kind} {self.cause}: {self.text}>"


class Ply(NamedTuple):
    """A move of the history, who chose it (nobody chooses a roll), and its turn, from 0."""

    move: Move
    player: int | None
    turn: int


@dataclass(frozen=True)
class Concession:
    """A resignation, a loss on time or an agreed draw.

    Attributes:
        reason: `resigned`, `timed_out` or `agreed`.
        player: Who gave up. A draw is everybody's.
        after: The number of moves that were played before it.
    """

    reason: EndReason
    player: int | None
    after: int


@dataclass(frozen=True)
class Square:
    """A square's name and where to draw it: its file from the left and rank from the bottom."""

    name: str
    file: int
    rank: int

    def __str__(self) -> str:
        return self.name


@dataclass(frozen=True)
class Zone:
    """A marked area, with the number printed on it. A camp has an owner only while it is live."""

    kind: ZoneKind
    number: int | None
    owner: int | None
    squares: tuple[str, ...]


@dataclass(frozen=True)
class Board:
    """A board without its pieces. Squares are in reading order, and lines join neighbours."""

    style: BoardStyle
    files: int
    ranks: int
    squares: tuple[Square, ...]
    lines: tuple[tuple[str, str], ...]
    zones: tuple[Zone, ...]


@dataclass(frozen=True)
class Piece:
    """A piece on the board. A predator has no owner, and several may share the den."""

    kind: PieceKind
    owner: int | None
    square: str


@dataclass(frozen=True)
class Counter:
    """A number shown beside the board. Its kind and owner together identify it."""

    kind: CounterKind
    owner: int | None
    value: int


@dataclass(frozen=True)
class Highlight:
    """Something that a board should mark. The squares of a mill or a shot run from end to end."""

    kind: HighlightKind
    owner: int
    squares: tuple[str, ...]


@dataclass(frozen=True)
class Seat:
    """Who sits in one seat of a Referee: a person with any name, or a bot with a level."""

    name: str = ""
    level: int | None = None

    @staticmethod
    def parse(text: str) -> Seat:
        """Read what a player types: "Anna", "bot", "bot0" to "bot5", or "počítač"."""
        return _parse_seat(text)

    def __str__(self) -> str:
        return self.name if self.level is None else f"bot{self.level}"


@dataclass(frozen=True)
class OpenOffer:
    """An offer, the seat that made it, and the seats that have not agreed yet."""

    kind: Offer
    seat: int
    waiting: tuple[int, ...]


@dataclass(frozen=True)
class Click:
    """The square to show as selected after a click, and the move once the clicks make one."""

    selected: str | None
    move: Move | None


@dataclass(frozen=True)
class OptionInfo:
    """An option of a game, with every value that it takes and one sentence about it.

    `title` is for a settings screen. So is `value_titles`, which has one for each value if the
    values are words.
    """

    name: str
    values: Sequence[int | bool | str]
    default: int | bool | str
    description: str
    title: str = ""
    value_titles: tuple[str, ...] = ()


@dataclass(frozen=True)
class Preset:
    """A name for a game with some options set, and the spec that it stands for."""

    name: str
    title: str
    spec: str


@dataclass(frozen=True)
class GameInfo:
    """A game of the catalogue. `name` is the one used in a spec.

    `rules` are those of `Game.rules`. They follow the options, so comparisons leave them out.
    """

    name: str
    title: str
    czech_title: str
    description: str
    options: tuple[OptionInfo, ...]
    presets: tuple[Preset, ...]
    rules: str = field(default="", compare=False)


@dataclass(frozen=True)
class Playouts:
    """The totals of random playouts. `wins` counts each player's wins, shared ones too."""

    games: int
    moves: int
    wins: tuple[int, ...]
    draws: int
    truncated: int


class RankedMove(NamedTuple):
    """A move and its score for the mover, from -1 to 1. Only a proof reaches either end."""

    move: Move
    score: float


@dataclass(frozen=True)
class Forced:
    """A proved win or loss of the mover, within so many turns, everybody's counted."""

    wins: bool
    turns: int


@dataclass(frozen=True)
class RankedLine:
    """A move that was searched in full.

    Attributes:
        moves: The move, and the play that is expected after it. It stops where a die is due.
        score: From -1 to 1 for the mover. Only a proof reaches either end.
        forced: The mover's win or loss after this move, if the search has proved one.
    """

    moves: tuple[Move, ...]
    score: float
    forced: Forced | None


@dataclass(frozen=True)
class Analysis:
    """A bot's view of a position.

    Attributes:
        moves: Every legal move, the best first. With one line, the first is what `choose` gives.
        line: The expected play, from the best move on. It stops where a die is due.
        forced: The mover's win or loss, if the search has proved one.
        depth: The turns that the deepest finished search looked ahead.
        nodes: The positions visited.
        lines: One for each of the first `lines` of `moves`, which were searched in full. The scores
            of the moves after them are only estimates.
    """

    moves: tuple[RankedMove, ...]
    line: tuple[Move, ...]
    forced: Forced | None
    depth: int
    nodes: int
    lines: tuple[RankedLine, ...] = ()


@dataclass(frozen=True)
class Verdict:
    """A position's value with best play, were there no quiet limit and no draw by repetition.

    Attributes:
        value: "win", "draw" or "loss" for the player whose turn it is.
        turns: The turns to the end, counting everybody's and the current one. It is None for a
            draw, and beyond the endgames.
        in_time: Whether the value is sure to stand under the two draw rules too.
    """

    value: GameValue
    turns: int | None
    in_time: bool


@dataclass(frozen=True)
class TableSizes:
    """About what is left of a build will need, in bytes: the most memory, and the new files."""

    memory: int
    disk: int


@dataclass(frozen=True, eq=False)
class Symmetry:
    """A symmetry of the board, as matching arrays of indexes.

    `observation[symmetry.observation]` is the mirrored position's observation,
    `planes.ravel()[symmetry.planes]` its planes, and `mask[symmetry.actions]` its mask. To mirror
    a move, use `action`.
    """

    observation: NDArray[np.int64]
    actions: NDArray[np.int64]
    # An older pickle has none, and must still print.
    planes: NDArray[np.int64] = field(repr=False)

    @overload
    def action(self, action: int | np.integer[Any]) -> int: ...
    @overload
    def action(self, action: Sequence[int] | NDArray[np.integer[Any]]) -> NDArray[np.int64]: ...
    def action(self, action: ArrayLike) -> int | NDArray[np.int64]:
        """The same action on the mirrored board. An array of ids gives an array."""
        import numpy as np

        ids, count = np.asarray(action), len(self.actions)
        if ids.size and (ids.dtype.kind not in "iu" or ids.min() < 0 or ids.max() >= count):
            raise Error(f"action must be an id from 0 to {count - 1}, not {action!r:.40}")
        images = self._images[ids.astype(np.int64)]
        return images if ids.ndim else int(images)

    @cached_property
    def _images(self) -> NDArray[np.int64]:
        return self.actions.argsort()
