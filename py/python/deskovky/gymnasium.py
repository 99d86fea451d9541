"""One learner against our bots, for Gymnasium. Needs `pip install "deskovky[gymnasium]"`.

Importing this module registers `deskovky/Mill-v0`, `deskovky/NineMensMorris-v0`,
`deskovky/Sheepfold-v0` and `deskovky/WildKingdom-v0`.
"""

from __future__ import annotations

from ._extras import require

require("gymnasium", "gymnasium")

from typing import Any, Literal, SupportsIndex

import gymnasium
import numpy as np
from numpy.typing import NDArray

from ._environment import RENDER_MODES, Episode
from ._errors import Error, IllegalMoveError
from ._native import Bot, Game, games

__all__ = ["Env"]

Observation = NDArray[np.float32]

# The bots may end a game before the learner's first move, and then another one is dealt.
_MOST_DEALS = 100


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
        self._is_running = False
        self.render_mode = render_mode
        self.observation_space = self._episode.observation_space()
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
        raise Error("the game always ends before the learner's first move")

    def step(self, action: SupportsIndex) -> tuple[Observation, float, bool, bool, dict[str, Any]]:
        """Play the learner's action and the replies to it."""
        if not self._is_running:
            raise Error("no game is in progress: call reset() first")
        episode, notes = self._episode, {}
        try:
            episode.play(action)
        except IllegalMoveError as error:
            if self._on_illegal == "raise":
                raise
            notes["illegal"] = str(error.reason)
            if self._on_illegal == "forfeit":
                self._is_running = False
                loss = -1 / (episode.game.players - 1)
                return self._observe(), loss, True, False, self._info() | notes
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
        return self._episode.game.observation(self._player)

    def _info(self) -> dict[str, Any]:
        return {"player": self._player, "action_mask": self.action_masks().astype(np.int8)}


def _register() -> None:
    for info in games():
        for name in (info.name, *(preset.name for preset in info.presets)):
            title = name.title().replace("-", "")
            gymnasium.register(f"deskovky/{title}-v0", f"{__name__}:Env", kwargs={"spec": name})


_register()
