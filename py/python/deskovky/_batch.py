"""Thousands of games stepped in one call."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any, NamedTuple, SupportsIndex

from ._errors import Error, IllegalMoveError
from ._native import Game, Refusal, Stepper

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import ArrayLike, NDArray


class Step(NamedTuple):
    """What one step of a batch gives, one row a game.

    The first three fields show the games as they are now, so a game that has just ended is
    already at its start again. The last three say what the step did.

    Attributes:
        observations: float32 (games, observation_size), each from its mover's side.
        masks: bool (games, num_actions), true for the legal actions.
        to_move: int8 (games,), the player to move.
        rewards: float32 (games, players), each player's return if the game ended, or else 0.
        terminated: bool (games,), whether the game ended by the rules.
        truncated: bool (games,), whether it was stopped at `max_moves` instead.
    """

    observations: NDArray[np.float32]
    masks: NDArray[np.bool_]
    to_move: NDArray[np.int8]
    rewards: NDArray[np.float32]
    terminated: NDArray[np.bool_]
    truncated: NDArray[np.bool_]


class Batch:
    """Many games of one kind, stepped in one call on one thread, with the GIL released.

    Every rule of `Game` applies. Dice are rolled inside, and a finished game starts again in the
    same step. Needs numpy. Give each thread its own batch.

    Args:
        spec: The game, as for `Game`. Options may be keywords too.
        games: How many.
        seed: Fixes the dice and `random_actions`, within one release.
        position: Position text that every game starts from.
        max_moves: A game is truncated after this many moves, rolls included.
        max_bytes: A batch whose games and one step's arrays could take more is refused.
    """

    __module__ = "deskovky"

    def __init__(
        self,
        spec: str,
        games: SupportsIndex,
        seed: SupportsIndex | None = None,
        *,
        position: str | None = None,
        max_moves: SupportsIndex = 10_000,
        max_bytes: SupportsIndex = 4_000_000_000,
        **options: int | bool | str,
    ) -> None:
        self._start = start = Game(spec, position=position, seed=0, **options)
        self._stepper = Stepper(start, games, seed, max_moves, max_bytes)
        self._games = rows = games.__index__()
        self._layout = [
            ((rows, start.observation_size), "float32"),
            ((rows, start.num_actions), "bool"),
            ((rows,), "int8"),
            ((rows, start.players), "float32"),
            ((rows,), "bool"),
            ((rows,), "bool"),
        ]
        self._shown: tuple[NDArray[Any], ...] | None = None

    @property
    def spec(self) -> str:
        """The canonical spec."""
        return self._start.spec

    @property
    def players(self) -> int:
        """The number of players in each game."""
        return self._start.players

    @property
    def num_actions(self) -> int:
        """The length of a mask."""
        return self._start.num_actions

    @property
    def observation_size(self) -> int:
        """The length of an observation."""
        return self._start.observation_size

    @property
    def observations(self) -> NDArray[np.float32]:
        """The current observations, each from its mover's side."""
        return self._view()[0]

    @property
    def masks(self) -> NDArray[np.bool_]:
        """The current masks of legal actions."""
        return self._view()[1]

    @property
    def to_move(self) -> NDArray[np.int8]:
        """The player to move in each game."""
        return self._view()[2]

    def position(self, index: SupportsIndex) -> str:
        """The position text of one game."""
        return self._stepper.position(index)

    def random_actions(self) -> NDArray[np.int64]:
        """A uniformly random legal action for each game."""
        return self._stepper.random_actions()

    def step(self, actions: ArrayLike, *, out: Step | None = None) -> Step:
        """Play one action in each game. If any is illegal, the error names it and none is played.

        The arrays returned are new, and no later call touches them unless they are passed as
        `out`, which saves allocating them.
        """
        checked = self._check_actions(actions)
        step = Step(*self._allocate(6)) if out is None else self._check_out(out)
        self._stepper.step(checked, _raw(*step[:3]), _raw(*step[3:]))
        # The arrays of `out` will be overwritten, so the properties must not hand them out.
        self._shown = step[:3] if out is None else None
        return step

    def __len__(self) -> int:
        return self._games

    def __repr__(self) -> str:
        return f"Batch({self.spec!r}, {self._games})"

    def _allocate(self, count: int) -> list[NDArray[Any]]:
        import numpy as np

        return [np.empty(shape, dtype) for shape, dtype in self._layout[:count]]

    def _view(self) -> tuple[NDArray[Any], ...]:
        if self._shown is None:
            arrays = self._allocate(3)
            self._stepper.view(_raw(*arrays))
            self._shown = tuple(arrays)
        return self._shown

    def _check_actions(self, actions: ArrayLike) -> NDArray[np.uint64]:
        import numpy as np

        try:
            array = np.asarray(actions)
        except ValueError as error:
            raise Error(f"actions must be one integer for each game: {error}") from None
        if array.shape != (self._games,):
            short = array.ndim == 1 and len(array) < self._games
            raise Error(
                f"actions must have shape ({self._games},), not {array.shape}"
                + (f": game {len(array)} has no action" if short else "")
            )
        if array.dtype.kind not in "iu":
            # Integers beyond 64 bits and mixed lists end up here, so look for the culprit.
            items = actions if isinstance(actions, list | tuple) else array.tolist()
            for index, item in enumerate(items):
                if isinstance(item, bool) or not isinstance(item, int | np.integer):
                    raise Error(f"game {index}: an action must be an integer, not {item!r:.40}")
            array = np.array(items, object)
        if array.dtype.kind == "O" or array.min() < 0:
            for index in np.flatnonzero((array < 0) | (array >= self.num_actions)).tolist():
                why = f"there is no such action: the ids are 0 to {self.num_actions - 1}"
                raise IllegalMoveError(f"game {index}: {why}", Refusal.NO_SUCH_ACTION)
        return array.astype(np.uint64)

    def _check_out(self, out: Step) -> Step:
        import numpy as np

        if not isinstance(out, Step):
            raise TypeError(f"out must be a Step, such as an earlier one, not {type(out).__name__}")
        for name, array, (shape, dtype) in zip(Step._fields, out, self._layout, strict=True):
            if not (
                isinstance(array, np.ndarray) and array.shape == shape and array.dtype == dtype
            ):
                raise Error(f"out.{name} must be an array of {dtype} with shape {shape}")
            if not array.flags.carray:
                raise Error(f"out.{name} must be writeable, aligned and C-contiguous")
        return out


def _raw(*arrays: NDArray[Any]) -> tuple[NDArray[Any], ...]:
    """The arrays as the native module takes them: floats, or else plain bytes."""
    return tuple(array.view("uint8") if array.itemsize == 1 else array for array in arrays)
