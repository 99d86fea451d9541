"""Thousands of games stepped in one call. Pickles name `deskovky.Batch` and this `Step`."""

from __future__ import annotations

import math
from functools import cached_property
from typing import TYPE_CHECKING, Any, NamedTuple, SupportsIndex, final

from ._errors import Error, IllegalMoveError
from ._native import Bot, CancelToken, Game, Refusal, Stepper

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import ArrayLike, NDArray
    from typing_extensions import Self

# The attributes that a batch makes for itself. Any others are a subclass's.
_OWN = ("_stepper", "_start", "_games", "_layout", "_shown")


class _Arrays(NamedTuple):
    observations: NDArray[np.float32]
    masks: NDArray[np.bool_]
    to_move: NDArray[np.int8]
    rewards: NDArray[np.float32]
    terminated: NDArray[np.bool_]
    truncated: NDArray[np.bool_]


@final
class Step(_Arrays):
    """What one step of a batch gives, one row a game. It unpacks into its six fields.

    The first three fields show the games as they are now, so a game that has just ended is
    already at its start again. The last three say what the step did. With `restart=False` a
    finished game stays in view and keeps its flag, and only the step that ended it has rewards.

    Attributes:
        observations: float32 (games, *observation_shape), each from its mover's side.
        masks: bool (games, num_actions), true for the legal actions.
        to_move: int8 (games,), the player to move.
        rewards: float32 (games, players), each player's return if the game ended, or else 0.
        terminated: bool (games,), whether the game ended by the rules.
        truncated: bool (games,), whether it was stopped at `max_moves` instead.
    """

    # The rows, movers and observations of the games that started again.
    _restarted: tuple[list[int], list[int], NDArray[np.float32]] | None = None

    @cached_property
    def final_observations(self) -> NDArray[np.float32]:
        """A copy of `observations`, in which a game that started again shows its last position.

        Estimate the value of a truncated game from this. It is made when it is first read.
        """
        observations = self.observations.copy()
        if self._restarted:
            rows, _, last = self._restarted
            observations[rows] = last.reshape(len(rows), *observations.shape[1:])
        return observations

    @cached_property
    def final_to_move(self) -> NDArray[np.int8]:
        """The players from whose side `final_observations` are seen."""
        to_move = self.to_move.copy()
        if self._restarted:
            rows, last, _ = self._restarted
            to_move[rows] = last
        return to_move


class Batch:
    """Many games of one kind, stepped in one call, with the GIL released.

    Every rule of `Game` applies. Dice are rolled inside, and a finished game starts again in the
    same step. Needs numpy. Only one of your threads may use it at a time. `copy`, `deepcopy` and
    `pickle` keep everything, the dice too.

    Args:
        spec: The game, as for `Game`. Options may be keywords too.
        games: How many.
        seed: Fixes the dice, `random_actions` and `bot_actions`, within one release.
        position: Position text that every game starts from.
        restart: If false, a finished game stays as it is, and later steps ignore its action.
        max_moves: A game is truncated after this many moves, rolls included.
        max_bytes: A batch whose games and one step's arrays could take more is refused.
        planes: If true, the observations are those of `Game.planes`.
        threads: How many threads share the work. The results are the same for any number.
    """

    __module__ = "deskovky"

    def __init__(
        self,
        spec: str,
        games: SupportsIndex,
        seed: SupportsIndex | None = None,
        *,
        position: str | None = None,
        restart: bool = True,
        max_moves: SupportsIndex = 10_000,
        max_bytes: SupportsIndex = 4_000_000_000,
        planes: bool = False,
        threads: SupportsIndex = 1,
        **options: int | bool | str,
    ) -> None:
        start = Game(spec, position=position, seed=0, **options)
        self._adopt(Stepper(start, games, seed, restart, max_moves, max_bytes, planes))
        self.threads = threads

    def _adopt(self, stepper: Stepper) -> None:
        self._stepper, self._start, self._games = stepper, stepper.start(), stepper.games()
        seen = self._start.planes_shape if stepper.has_planes() else (self._start.observation_size,)
        # The shape of one game's part of each array of a step.
        self._layout: list[tuple[tuple[int, ...], str]] = [
            (seen, "float32"),
            ((self.num_actions,), "bool"),
            ((), "int8"),
            ((self.players,), "float32"),
            ((), "bool"),
            ((), "bool"),
        ]
        # The arrays that the properties give, with the version of the games that they show.
        self._shown: tuple[int | None, tuple[NDArray[Any], ...]] = (None, ())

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
        """The number of values in an observation."""
        return math.prod(self.observation_shape)

    @property
    def observation_shape(self) -> tuple[int, ...]:
        """The shape of an observation: (observation_size,), or else (planes, files, ranks)."""
        return self._layout[0][0]

    @property
    def threads(self) -> int:
        """How many threads share the work. In a forked process, set it to start them again."""
        return self._stepper.threads()

    @threads.setter
    def threads(self, threads: SupportsIndex) -> None:
        self._stepper.set_threads(threads)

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
        """A uniformly random legal action for each game, and 0 for one that is over."""
        return self._stepper.random_actions()

    def bot_actions(
        self, bot: Bot, *, rows: ArrayLike | None = None, cancel: CancelToken | None = None
    ) -> NDArray[np.int64]:
        """The bot's action in each game, or in each of `rows`, and 0 for a finished one.

        Each game and each call has luck of its own, from the bot's seed and the batch's. So equal
        games do not all go on alike. Ctrl-C or `cancel` stops it, and then nothing has changed.
        """
        chosen = None if rows is None else self._check_rows("rows", rows)
        return self._stepper.bot_actions(bot, chosen, cancel)

    def reset(self, seed: SupportsIndex | None = None) -> None:
        """Start every game again. With a seed, this becomes what a new batch with it would be."""
        self._stepper.reset(seed)

    def step(
        self, actions: ArrayLike, *, rows: ArrayLike | None = None, out: Step | None = None
    ) -> Step:
        """Play one action in each game. If any is illegal, the error names it and none is played.

        With `rows`, only those games are stepped, each named once. The actions and the arrays
        returned then have one row for each, in the same order.

        The arrays returned are new, and no later call touches them unless they are passed as
        `out`, which saves allocating them.
        """
        chosen = None if rows is None else self._check_rows("rows", rows)
        checked = self._check_actions(actions, chosen)
        games = len(checked)
        self._shown = (None, ())  # Unless the caller holds them, the new arrays reuse their memory.
        step = Step(*self._allocate(6, games)) if out is None else self._check_out(out, games)
        version, restarted = self._stepper.step(chosen, checked, _raw(*step[:3]), _raw(*step[3:]))
        step.__dict__ = {"_restarted": restarted}  # This drops what `out` has cached.
        # The arrays of `out` will be overwritten, so the properties must not hand them out.
        if out is None and rows is None:
            self._shown = (version, step[:3])
        return step

    def set(self, index: SupportsIndex, game: Game) -> None:
        """Put a copy of a game with the same spec in a row.

        Its moves count towards the repetition rule and `max_moves`. No die may be due, and a
        finished game needs `restart=False`.
        """
        self._stepper.set(index, game)

    def game(self, index: SupportsIndex) -> Game:
        """A copy of one game, with dice of its own.

        Its history holds only the latest moves, those that the repetition rule needs.
        """
        return self._stepper.game(index)

    def copy_rows(self, sources: ArrayLike, targets: ArrayLike) -> None:
        """Make each target row a copy of its source, as the sources were before the call.

        A source may be named many times, and a target once. Each copy rolls its own dice.
        """
        checked = self._check_rows("sources", sources), self._check_rows("targets", targets)
        self._stepper.copy_rows(*checked)

    def copy(self) -> Self:
        """An independent batch that goes on alike, with the same dice and random actions."""
        twin = object.__new__(type(self))
        vars(twin).update(vars(self))
        twin._adopt(self._stepper.copy())
        return twin

    def __copy__(self) -> Self:
        return self.copy()

    def __getstate__(self) -> tuple[str, dict[str, Any]]:
        others = {name: value for name, value in vars(self).items() if name not in _OWN}
        return self._stepper.snapshot(), others | {"threads": self.threads}

    def __setstate__(self, state: tuple[str, dict[str, Any]]) -> None:
        snapshot, others = state
        self._adopt(Stepper.from_snapshot(snapshot))
        vars(self).update(others)
        self.threads = vars(self).pop("threads", 1)

    def __len__(self) -> int:
        return self._games

    def __repr__(self) -> str:
        planes = ", planes=True" * (len(self.observation_shape) > 1)
        return f"Batch({self.spec!r}, {self._games}{planes})"

    def _allocate(self, count: int, games: int) -> list[NDArray[Any]]:
        import numpy as np

        return [np.empty((games, *shape), dtype) for shape, dtype in self._layout[:count]]

    def _view(self) -> tuple[NDArray[Any], ...]:
        version, arrays = self._shown
        if version != self._stepper.version:
            arrays = tuple(self._allocate(3, self._games))
            self._shown = (self._stepper.view(_raw(*arrays)), arrays)
        return arrays

    def _check_rows(self, name: str, rows: ArrayLike) -> NDArray[np.uint64]:
        import numpy as np

        try:
            array = np.asarray(rows)
        except ValueError as error:
            raise Error(f"{name} must be a list of row numbers: {error}") from None
        if array.ndim != 1:
            raise Error(f"{name} must be a list of row numbers, not of shape {array.shape}")
        if array.size and array.dtype.kind not in "iu":
            hint = ": numpy.flatnonzero turns a mask into rows" * (array.dtype.kind == "b")
            raise Error(f"{name} must be integers of up to 64 bits, not {array.dtype}{hint}")
        checked = array.astype(np.uint64)  # A negative number becomes a huge one.
        if array.size and checked.max() >= self._games:
            at = (checked >= self._games).argmax()
            raise Error(f"{name}[{at}] must be from 0 to {self._games - 1}, not {array[at]}")
        return checked

    def _check_actions(
        self, actions: ArrayLike, rows: NDArray[np.uint64] | None
    ) -> NDArray[np.uint64]:
        import numpy as np

        games = range(self._games) if rows is None else rows
        try:
            array = np.asarray(actions)
        except ValueError as error:
            raise Error(f"actions must be one integer for each game: {error}") from None
        if array.shape != (len(games),):
            short = array.ndim == 1 and len(array) < len(games)
            raise Error(
                f"actions must have shape ({len(games)},), not {array.shape}"
                + (f": game {games[len(array)]} has no action" if short else "")
            )
        if array.dtype.kind not in "iu":
            # Integers beyond 64 bits and mixed lists end up here, so look for the culprit.
            items = actions if isinstance(actions, list | tuple) else array.tolist()
            for game, item in zip(games, items, strict=True):
                if isinstance(item, bool) or not isinstance(item, int | np.integer):
                    raise Error(f"game {game}: an action must be an integer, not {item!r:.40}")
            array = np.array(items, object)
        # `min` takes several times as long as `argmin`.
        if array.dtype.kind == "O" or (array.size and array[array.argmin()] < 0):
            is_wild = (array < 0) | (array >= self.num_actions)
            wild = np.flatnonzero(is_wild).astype(np.uint64) if rows is None else rows[is_wild]
            for game in wild[~self._stepper.are_finished(wild)]:
                why = f"there is no such action: the ids are 0 to {self.num_actions - 1}"
                raise IllegalMoveError(f"game {game}: {why}", Refusal.NO_SUCH_ACTION)
            array = np.where(is_wild, 0, array)
        return array.astype(np.uint64)

    def _check_out(self, out: Step, games: int) -> Step:
        import numpy as np

        if not isinstance(out, Step):
            raise TypeError(f"out must be a Step, such as an earlier one, not {type(out).__name__}")
        for name, array, (each, dtype) in zip(Step._fields, out, self._layout, strict=True):
            shape = (games, *each)
            if not (
                isinstance(array, np.ndarray) and array.shape == shape and array.dtype == dtype
            ):
                raise Error(f"out.{name} must be an array of {dtype} with shape {shape}")
            if not array.flags.carray:
                raise Error(f"out.{name} must be writeable, aligned and C-contiguous")
        return out


def _raw(
    floats: NDArray[Any], first: NDArray[Any], second: NDArray[Any]
) -> tuple[NDArray[Any], ...]:
    """The arrays as the native module takes them: floats, and then plain bytes."""
    return floats, first.view("uint8"), second.view("uint8")
