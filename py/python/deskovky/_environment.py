"""What the PettingZoo and Gymnasium environments share."""

from __future__ import annotations

from typing import Any

import numpy as np
from gymnasium import spaces

from ._errors import Error
from ._native import Game

RENDER_MODES = ["ansi", "human"]


class RenderModeError(Error, TypeError):
    """Stable-Baselines3 asks for "rgb_array" first, and asks again only after a TypeError."""


class Episode:
    """A game whose dice roll themselves, and that is cut off after so many moves."""

    def __init__(self, start: Game, max_moves: int, render_mode: str | None) -> None:
        if max_moves < 1:
            raise Error(f"max_moves must be at least 1, not {max_moves}")
        if render_mode not in (None, *RENDER_MODES):
            raise RenderModeError(
                f"render_mode must be None, 'ansi' or 'human', not {render_mode!r}"
            )
        if start.to_move is None:
            raise Error("an environment must start where a player is to move")
        self.game = start
        self.max_moves = max_moves
        self._render_mode = render_mode
        self._moves = 0

    def restart(self, seed: int) -> None:
        self.game = Game(self.game.full_spec, position=self.game.start_position, seed=seed)
        self._moves = 0

    def play(self, action: Any) -> None:
        self.game.play(action)
        self._moves += 1
        while self.game.is_chance:
            self.game.roll()
            self._moves += 1

    @property
    def is_truncated(self) -> bool:
        return self._moves >= self.max_moves and self.game.outcome is None

    @property
    def is_over(self) -> bool:
        return self._moves >= self.max_moves or self.game.outcome is not None

    def observation_space(self, planes: bool = False) -> spaces.Space[Any]:
        shape = self.game.planes_shape if planes else (self.game.observation_size,)
        return spaces.Box(0.0, 1.0, shape, np.float32)

    def render(self) -> str | None:
        if self._render_mode == "human":
            print(self.game, end="\n\n")
        return str(self.game) if self._render_mode == "ansi" else None
