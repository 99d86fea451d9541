"""Every game as an OpenSpiel Python game. Needs `pip install "deskovky[openspiel]"`.

Importing this module registers each game and preset, such as `deskovky_wild_kingdom` and
`deskovky_nine_mens_morris`. Their parameters are the games' options.

Use OpenSpiel's Python MCTS with them. Its C++ `MCTSBot` crashes on any game written in Python.
"""

from __future__ import annotations

from ._extras import require

require("pyspiel", "openspiel")

from typing import Any

import numpy as np
import pyspiel
from open_spiel.python.observation import IIGObserverForPublicInfoGame

from . import _native
from ._errors import Error

__all__ = ["Game", "State"]

# Each of these follows the other unless it is given. OpenSpiel passes a default as if it had been
# given, so theirs is 0, which stands for "left out".
_LINKED = ("players", "camps")


class Game(pyspiel.Game):  # type: ignore[misc]
    """A game with its options. Get one from `pyspiel.load_game`."""

    _name: str
    _type: Any

    def __init__(self, params: dict[str, Any] | None = None) -> None:
        # Pickles call this, and old ones hold `players` and `camps` at defaults that did not apply.
        usual = _parameters(_native.Game(self._name))
        options = {name: it for name, it in (params or {}).items() if it != usual.get(name)}
        self._start = start = _native.Game(self._name, seed=0, **options)
        if start.longest_game is None:
            raise Error("OpenSpiel needs a bound on a game's length, so quiet_limit must not be 0")
        info = pyspiel.GameInfo(
            num_distinct_actions=start.num_actions,
            max_chance_outcomes=6 if _has_dice(start) else 0,
            num_players=start.players,
            min_utility=-1 / (start.players - 1),
            max_utility=1.0,
            utility_sum=0.0,
            max_game_length=start.longest_game,
        )
        super().__init__(self._type, info, _parameters(start))

    @classmethod
    def _load(cls, params: dict[str, Any]) -> Game:
        options = {name: it for name, it in params.items() if it or name not in _LINKED}
        return cls(_parameters(_native.Game(cls._name, seed=0, **options)))

    def __reduce__(self) -> tuple[Any, ...]:
        # OpenSpiel's own pickling would leave out the Python attributes.
        return type(self), (self.get_parameters(),)

    def new_initial_state(self) -> State:
        """The start position."""
        return State(self, self._start.copy())

    def make_py_observer(self, iig_obs_type: Any = None, params: Any = None) -> Any:
        """The observer of positions, or with perfect recall the one of histories."""
        if iig_obs_type is None or (iig_obs_type.public_info and not iig_obs_type.perfect_recall):
            return _Observer(self._start.observation_size)
        return IIGObserverForPublicInfoGame(iig_obs_type, params)


class State(pyspiel.State):  # type: ignore[misc]
    """A game in progress. Actions are our action ids, and the rolls are 0 to 5."""

    def __init__(self, game: Game, played: _native.Game) -> None:
        super().__init__(game)
        self._played = played

    @property
    def game(self) -> _native.Game:
        """A copy of the game so far, to draw, save or analyse."""
        return self._played.copy()

    def current_player(self) -> Any:
        """The player to move, or OpenSpiel's id for chance or for the end."""
        player = self._played.to_move
        if player is not None:
            return player
        return pyspiel.PlayerId.CHANCE if self._played.is_chance else pyspiel.PlayerId.TERMINAL

    def chance_outcomes(self) -> list[tuple[int, float]]:
        """The six rolls, equally likely."""
        return [(action, 1 / 6) for action in self._played.legal_actions()]

    def is_terminal(self) -> bool:
        """Whether the game is over."""
        return self._played.outcome is not None

    def returns(self) -> list[float]:
        """The outcome's returns, or zeros while the game goes on."""
        outcome = self._played.outcome
        return list(outcome.returns) if outcome else [0.0] * self._played.players

    def _legal_actions(self, player: int) -> list[int]:
        return self._played.legal_actions()

    def _apply_action(self, action: int) -> None:
        self._played.play(action)

    def _action_to_string(self, player: int, action: int) -> str:
        return str(self._played.decode_action(action))

    def __reduce__(self) -> tuple[Any, ...]:
        return _replay, (self.get_game(), self.history())

    def __str__(self) -> str:
        return self._played.position


def _replay(game: Game, actions: list[int]) -> State:
    """Pickles name this function, so it stays."""
    state = game.new_initial_state()
    for action in actions:
        state.apply_action(action)
    return state


class _Observer:
    def __init__(self, size: int) -> None:
        self.tensor = np.zeros(size, np.float32)
        self.dict = {"observation": self.tensor}

    def set_from(self, state: State, player: int) -> None:
        self.tensor[:] = state._played.observation(player)

    def string_from(self, state: State, player: int) -> str:
        return str(state)


def _has_dice(game: _native.Game) -> bool:
    return game.decode_action(0).die is not None


def _parameters(game: _native.Game) -> dict[str, int | bool | str]:
    """Values typed as OpenSpiel reads them from text, where `camps=24` is a number."""
    pairs = (option.split("=") for option in game.full_spec[:-1].partition("(")[2].split(","))
    flags = {"true": True, "false": False}
    return {name: int(text) if text.isdigit() else flags.get(text, text) for name, text in pairs}


def _register(name: str, title: str) -> None:
    game, kinds = _native.Game(name), pyspiel.GameType
    seats = next((it.values for it in game.info.options if it.name == "players"), [game.players])
    chance = kinds.ChanceMode
    game_type = kinds(
        short_name=f"deskovky_{name.replace('-', '_')}",
        long_name=f"{title} (deskovky)",
        dynamics=kinds.Dynamics.SEQUENTIAL,
        chance_mode=chance.EXPLICIT_STOCHASTIC if _has_dice(game) else chance.DETERMINISTIC,
        information=kinds.Information.PERFECT_INFORMATION,
        utility=kinds.Utility.ZERO_SUM,
        reward_model=kinds.RewardModel.TERMINAL,
        max_num_players=seats[-1],
        min_num_players=seats[0],
        provides_information_state_string=True,
        provides_information_state_tensor=False,
        provides_observation_string=True,
        provides_observation_tensor=True,
        parameter_specification={
            name: 0 if name in _LINKED else value for name, value in _parameters(game).items()
        },
    )
    # Pickles find a class by its name, so each game's class goes into the module.
    class_name = f"_{name.title().replace('-', '')}"
    members = {"_name": name, "_type": game_type, "__module__": __name__}
    made: Any = type(class_name, (Game,), members)
    globals()[class_name] = made
    # OpenSpiel lets go of this after Python has ended, which crashes unless the class holds it too.
    made._registered = made._load
    pyspiel.register_game(game_type, made._registered)


for _info in _native.games():
    _register(_info.name, _info.title)
    for _preset in _info.presets:
        _register(_preset.name, _preset.title)
