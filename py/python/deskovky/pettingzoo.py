"""Every game as a PettingZoo AEC environment. Needs `pip install "deskovky[pettingzoo]"`."""

from __future__ import annotations

from ._extras import require

require("pettingzoo", "pettingzoo")

import random
from typing import Any, SupportsIndex

import numpy as np
from gymnasium import spaces
from pettingzoo import AECEnv

from ._environment import RENDER_MODES, Episode
from ._errors import Error
from ._native import Game

__all__ = ["Env", "env"]


def env(spec: str = "mill", **arguments: Any) -> Env:
    """The environment for a game. The arguments are those of `Env`."""
    return Env(spec, **arguments)


class Env(AECEnv):  # type: ignore[misc]
    """A game for the agents `player_0`, `player_1` and so on. One may act several times in a row.

    An observation is a dict of `observation` (float32) and `action_mask` (int8). Dice are rolled
    inside. The rewards are the outcome's returns, at the end. An illegal action raises
    `IllegalMoveError` and changes nothing.

    Args:
        spec: The game, as for `Game`. Options may be keywords too.
        position: Position text that every game starts from.
        max_moves: A game is truncated after this many moves, rolls included.
        render_mode: "ansi" returns the text board, and "human" prints it after each step.
    """

    def __init__(
        self,
        spec: str = "mill",
        *,
        position: str | None = None,
        max_moves: int = 10_000,
        render_mode: str | None = None,
        **options: int | bool | str,
    ) -> None:
        super().__init__()
        game = Game(spec, position=position, seed=None, **options)
        self._episode = Episode(game, max_moves, render_mode)
        self._seeds = random.Random()
        self.render_mode = render_mode
        self.metadata = {
            "name": f"deskovky_{game.info.name.replace('-', '_')}_v0",
            "render_modes": RENDER_MODES,
            "is_parallelizable": False,
        }
        self.possible_agents = [f"player_{player}" for player in range(game.players)]
        self.agents: list[str] = []
        self.action_spaces: dict[str, spaces.Space[Any]] = {}
        self.observation_spaces: dict[str, spaces.Space[Any]] = {}
        for agent in self.possible_agents:
            mask = spaces.Box(0, 1, (game.num_actions,), np.int8)
            seen = self._episode.observation_space()
            self.observation_spaces[agent] = spaces.Dict(observation=seen, action_mask=mask)
            self.action_spaces[agent] = spaces.Discrete(game.num_actions)

    @property
    def game(self) -> Game:
        """A copy of the game so far, to draw, save or analyse."""
        return self._episode.game.copy()

    def observation_space(self, agent: str) -> spaces.Space[Any]:
        """The space of an agent's observations."""
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Space[Any]:
        """The game's action ids."""
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        """Start a game. `seed` fixes its dice and those of later games. `options` is ignored."""
        if seed is not None:
            self._seeds.seed(int(seed))
        self._episode.restart(self._seeds.getrandbits(64))
        self.agents = self.possible_agents.copy()
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.infos: dict[str, dict[str, Any]] = {agent: {} for agent in self.agents}
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self._publish()

    def observe(self, agent: str) -> dict[str, Any]:
        """The position from an agent's side. The mask is empty unless it is that agent's move."""
        game, player = self._episode.game, self.possible_agents.index(agent)
        mask = game.mask() & (player == game.to_move)
        return {"observation": game.observation(player), "action_mask": mask.astype(np.int8)}

    def step(self, action: SupportsIndex | None) -> None:
        """Play the selected agent's action. One that is done steps once more, with None."""
        if not self.agents:
            raise Error("no game is in progress: call reset() first")
        # A wrapper may end the game for an agent by setting its flags.
        if self._is_done(self.agent_selection):
            self._was_dead_step(action)
            self._select()
            return
        self._episode.play(action)
        self._publish()
        self._accumulate_rewards()
        if self.render_mode == "human":
            self.render()

    def render(self) -> str | None:
        """The text board, returned or printed as `render_mode` says."""
        return self._episode.render()

    def close(self) -> None:
        """There is nothing to release."""

    def _is_done(self, agent: str) -> bool:
        return self.terminations[agent] or self.truncations[agent]

    def _publish(self) -> None:
        outcome = self._episode.game.outcome
        self.rewards = {
            agent: outcome.returns[self.possible_agents.index(agent)] if outcome else 0.0
            for agent in self.agents
        }
        for agent in self.agents:
            self.terminations[agent] |= outcome is not None
            self.truncations[agent] |= self._episode.is_truncated
        self.agent_selection = self._mover()
        self._select()

    def _mover(self) -> str:
        return self.possible_agents[self._episode.game.whose_turn]

    def _select(self) -> None:
        """Keep an agent selected that is still here. Without its mover a game cannot go on."""
        if self._mover() not in self.agents:
            for agent in self.agents:
                self.truncations[agent] |= not self.terminations[agent]
        if self.agents and self.agent_selection not in self.agents:
            self.agent_selection = self._mover() if self._mover() in self.agents else self.agents[0]
