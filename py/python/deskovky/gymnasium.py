"""One learner against our bots, for Gymnasium. Needs `pip install "deskovky[gymnasium]"`.

Importing this module registers `deskovky/Mill-v0`, `deskovky/NineMensMorris-v0`,
`deskovky/Sheepfold-v0` and `deskovky/WildKingdom-v0`, for `gymnasium.make` and `make_vec`.
"""

from __future__ import annotations

from ._extras import require

require("gymnasium", "gymnasium")

from typing import Any, Literal, SupportsIndex

import gymnasium
import numpy as np
from gymnasium.vector.utils import batch_space
from numpy.typing import ArrayLike, NDArray

from ._batch import Batch
from ._environment import RENDER_MODES, Episode
from ._errors import Error, IllegalMoveError
from ._native import Bot, Game, games

__all__ = ["Env", "VectorEnv"]

Observation = NDArray[np.float32]
Flags = NDArray[np.bool_]
Indexes = NDArray[np.int64]

# The bots may end a game before the learner's first move, and then another one is dealt.
_MOST_DEALS = 100
_NO_DEAL = "the game always ends before the learner's first move"
_NOT_RUNNING = "no game is in progress: call reset() first"


class Env(gymnasium.Env[Observation, SupportsIndex]):
    """A game in which bots take every seat but the learner's.

    A step plays the learner's action, and then dice and bots until the learner is to move again.
    The reward is the learner's return, at the end.

    Args:
        spec: The game, as for `Game`. Options may be keywords too.
        level: The bots' level, 0 to 5.
        player: The learner's seat. By default it is drawn anew for each game.
        on_illegal: "forfeit" ends the game with a loser's return, "random" plays a random legal
            action instead, and "raise" raises `IllegalMoveError` and changes nothing. The first
            two put the refusal's code in `info["illegal"]`.
        position: Position text that every game starts from.
        max_moves: A game is truncated after this many moves, everybody's and rolls included.
        planes: If true, the observations are those of `Game.planes`.
        render_mode: "ansi" returns the text board, and "human" prints it after each step.
    """

    metadata = {"render_modes": RENDER_MODES, "render_fps": 1}  # noqa: RUF012

    def __init__(
        self,
        spec: str = "mill",
        *,
        level: int = 1,
        player: int | None = None,
        on_illegal: Literal["forfeit", "random", "raise"] = "forfeit",
        position: str | None = None,
        max_moves: int = 10_000,
        planes: bool = False,
        render_mode: str | None = None,
        **options: int | bool | str,
    ) -> None:
        game = Game(spec, position=position, seed=None, **options)
        if player is not None and player not in range(game.players):
            raise Error(f"player must be None or from 0 to {game.players - 1}, not {player!r}")
        if on_illegal not in ("forfeit", "random", "raise"):
            raise Error(f"on_illegal must be 'forfeit', 'random' or 'raise', not {on_illegal!r}")
        self._episode = Episode(game, max_moves, render_mode)
        self._bot = Bot(level)
        self._fixed_player = player
        self._player = player or 0
        self._on_illegal = on_illegal
        self._view = Game.planes if planes else Game.observation
        self._loss = -1 / (game.players - 1)
        self._is_running = False
        self.render_mode = render_mode
        self.observation_space = self._episode.observation_space(planes)
        self.action_space = gymnasium.spaces.Discrete(game.num_actions)

    @property
    def game(self) -> Game:
        """A copy of the game so far, to draw, save or analyse."""
        return self._episode.game.copy()

    def action_masks(self) -> NDArray[np.bool_]:
        """Which actions are legal, as sb3-contrib's maskable algorithms expect."""
        return self._episode.game.mask()

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observation, dict[str, Any]]:
        """Start a game, and let the bots play up to the learner. `options` is ignored."""
        super().reset(seed=seed)
        for _ in range(_MOST_DEALS):
            dice, bot, seat = map(int, self.np_random.integers(2**63, size=3))
            self._episode.restart(dice)
            self._bot = Bot(self._bot.level, bot)
            if self._fixed_player is None:
                self._player = seat % self._episode.game.players
            self._let_bots_play()
            if not self._episode.is_over:
                self._is_running = True
                return self._observe(), self._info()
        raise Error(_NO_DEAL)

    def step(self, action: SupportsIndex) -> tuple[Observation, float, bool, bool, dict[str, Any]]:
        """Play the learner's action and the replies to it."""
        if not self._is_running:
            raise Error(_NOT_RUNNING)
        episode, notes = self._episode, {}
        try:
            episode.play(action)
        except IllegalMoveError as error:
            if self._on_illegal == "raise":
                raise
            notes["illegal"] = str(error.reason)
            if self._on_illegal == "forfeit":
                self._is_running = False
                return self._observe(), self._loss, True, False, self._info() | notes
            episode.play(self.np_random.choice(episode.game.legal_actions()))
        self._let_bots_play()
        self._is_running = not episode.is_over
        outcome = episode.game.outcome
        reward = outcome.returns[self._player] if outcome else 0.0
        return self._observe(), reward, bool(outcome), episode.is_truncated, self._info() | notes

    def render(self) -> Any:
        """The text board, returned or printed as `render_mode` says."""
        return self._episode.render()

    def _let_bots_play(self) -> None:
        episode = self._episode
        while not episode.is_over and episode.game.to_move != self._player:
            episode.play(self._bot.choose(episode.game))
        if self.render_mode == "human":
            self.render()

    def _observe(self) -> Observation:
        return self._view(self._episode.game, self._player)

    def _info(self) -> dict[str, Any]:
        return {"player": self._player, "action_mask": self.action_masks().astype(np.int8)}


class VectorEnv(gymnasium.vector.VectorEnv[Observation, ArrayLike, NDArray[Any]]):
    """Many games like `Env`'s, played as one `Batch`. `gymnasium.make_vec` makes one.

    Args:
        num_envs: How many games.
        spec: The game. Every other argument of `Env` may follow.
        threads: How many threads share the work. The results are the same for any number.
        autoreset_mode: When a finished game starts again: any of Gymnasium's `AutoresetMode`s.
    """

    def __init__(
        self,
        num_envs: int = 1,
        spec: str = "mill",
        *,
        threads: int = 1,
        autoreset_mode: str | gymnasium.vector.AutoresetMode = "NextStep",
        **arguments: Any,
    ) -> None:
        # One game's environment checks the arguments, and holds them.
        self._single = single = Env(spec, **arguments)
        self._start = single.game
        self._batch = Batch(
            self._start.full_spec,
            num_envs,
            position=self._start.position,
            restart=False,
            max_moves=single._episode.max_moves,
            planes=single._view is Game.planes,
            threads=threads,
        )
        # The batch's seed gives the bots their luck.
        self._bot = Bot(single._bot.level, seed=0)
        self._players = np.full(num_envs, single._player)
        self._rewards = np.zeros(num_envs)
        self._terminated, self._truncated = np.zeros((2, num_envs), np.bool_)
        self._is_running = False
        self._mode = gymnasium.vector.AutoresetMode(autoreset_mode)
        self.metadata = Env.metadata | {"autoreset_mode": self._mode}
        self.num_envs, self.render_mode = num_envs, single.render_mode
        self.single_observation_space = single.observation_space
        self.single_action_space = single.action_space
        self.observation_space = batch_space(single.observation_space, num_envs)
        self.action_space = batch_space(single.action_space, num_envs)

    def action_masks(self) -> Flags:
        """Which actions are legal, one row a game."""
        return self._batch.masks.copy()

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observation, dict[str, Any]]:
        """Start every game, or those of `options["reset_mask"]`, and play up to the learners."""
        chosen = np.asarray((options or {}).get("reset_mask", np.ones(self.num_envs, np.bool_)))
        if chosen.shape != (self.num_envs,) or chosen.dtype != np.bool_:
            raise Error(f"reset_mask must be an array of bool with shape ({self.num_envs},)")
        if not chosen.all() and (seed is not None or not self._is_running):
            raise Error("the first reset, and one with a seed, must start every game")
        super().reset(seed=seed)
        if chosen.all():
            self._batch.reset(int(self.np_random.integers(2**63)))
        self._deal(np.flatnonzero(chosen))
        self._is_running = True
        return self._show()

    def step(
        self, actions: ArrayLike
    ) -> tuple[Observation, NDArray[np.float64], Flags, Flags, dict[str, Any]]:
        """Play each learner's action and the replies to it."""
        modes, was_over = gymnasium.vector.AutoresetMode, self._terminated | self._truncated
        if not self._is_running or (self._mode is modes.DISABLED and was_over.any()):
            raise Error(_NOT_RUNNING)
        chosen = np.asarray(actions)
        if chosen.shape != (self.num_envs,) or chosen.dtype.kind not in "iu":
            raise Error(f"actions must be {self.num_envs} integers, not {actions!r:.40}")
        chosen, rows = chosen.astype(np.int64), np.flatnonzero(~was_over)
        illegal = self._refusals(chosen, rows) if self._single._on_illegal != "raise" else {}
        refused = np.array(list(illegal), np.int64)
        if self._single._on_illegal == "forfeit":
            self._rewards[refused], self._terminated[refused] = self._single._loss, True
            rows = rows[~self._terminated[rows]]
        elif illegal:
            chosen[refused] = self._batch.random_actions()[refused]
        self._play(chosen[rows], rows)
        self._deal(np.flatnonzero(was_over))

        results = self._rewards.copy(), self._terminated.copy(), self._truncated.copy()
        ended, (observations, info) = self._terminated | self._truncated, self._show()
        if self._mode is modes.SAME_STEP and ended.any():
            last = {row: observations[row].copy() for row in np.flatnonzero(ended).tolist()}
            masked = {name: ended.copy() if name[0] == "_" else it for name, it in info.items()}
            self._deal(np.flatnonzero(ended))
            observations, info = self._show()
            info |= self._sparse("final_obs", last) | {"final_info": masked, "_final_info": ended}
        return observations, *results, info | self._sparse("illegal", illegal)

    def render(self) -> Any:
        """Each game's text board, returned or printed as `render_mode` says."""
        boards = (str(self._batch.game(row)) for row in range(self.num_envs))
        if self.render_mode == "human":
            print(*boards, sep="\n\n", end="\n\n")
        return tuple(boards) if self.render_mode == "ansi" else None

    def _refusals(self, actions: Indexes, rows: Indexes) -> dict[int, str]:
        """The code of each refusal in these rows."""
        ids = actions[rows].clip(0, self._batch.num_actions - 1)
        refusals = {}
        for row in rows[(ids != actions[rows]) | ~self._batch.masks[rows, ids]].tolist():
            try:
                self._batch.game(row).play(actions[row])
            except IllegalMoveError as error:
                refusals[row] = str(error.reason)
        return refusals

    def _play(self, actions: Indexes, rows: Indexes) -> None:
        """Play these actions, and then the bots' until each learner is to move."""
        while len(rows):
            step, players = self._batch.step(actions, rows=rows), self._players[rows]
            self._rewards[rows] = step.rewards[np.arange(len(rows)), players]
            self._terminated[rows], self._truncated[rows] = step.terminated, step.truncated
            rows = rows[(step.to_move != players) & ~step.terminated & ~step.truncated]
            actions = self._batch.bot_actions(self._bot, rows=rows)

    def _deal(self, rows: Indexes) -> None:
        for _ in range(_MOST_DEALS):
            for row in rows:
                self._batch.set(row, self._start)
            self._rewards[rows] = self._terminated[rows] = self._truncated[rows] = False
            if self._single._fixed_player is None:
                self._players[rows] = self.np_random.integers(self._start.players, size=len(rows))
            rows = rows[self._players[rows] != self._start.to_move]
            self._play(self._batch.bot_actions(self._bot, rows=rows), rows)
            rows = rows[self._terminated[rows] | self._truncated[rows]]
            if not len(rows):
                return
        raise Error(_NO_DEAL)

    def _show(self) -> tuple[Observation, dict[str, Any]]:
        observations = self._batch.observations.copy()
        # A game may end when it is not the learner's turn.
        for row in np.flatnonzero(self._batch.to_move != self._players):
            observations[row] = self._single._view(self._batch.game(row), self._players[row])
        if self.render_mode == "human":
            self.render()
        info = {"player": self._players.copy(), "action_mask": self._batch.masks.astype(np.int8)}
        return observations, info | {f"_{name}": np.ones(self.num_envs, np.bool_) for name in info}

    def _sparse(self, name: str, values: dict[int, Any]) -> dict[str, Any]:
        """Gymnasium's form of what only some games have to tell."""
        column, present = np.full(self.num_envs, None), np.zeros(self.num_envs, np.bool_)
        for row, value in values.items():
            column[row], present[row] = value, True
        return {name: column, f"_{name}": present} if values else {}


def _register() -> None:
    for info in games():
        for name in (info.name, *(preset.name for preset in info.presets)):
            title = name.title().replace("-", "")
            gymnasium.register(
                f"deskovky/{title}-v0",
                entry_point=f"{__name__}:Env",
                vector_entry_point=f"{__name__}:VectorEnv",
                kwargs={"spec": name},
            )


_register()
