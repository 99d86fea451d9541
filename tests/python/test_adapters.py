"""The adapters, under each framework's own checks."""

import copy
import pickle
import subprocess
import sys

import gymnasium
import numpy as np
import pyspiel
import pytest
from gymnasium.utils.env_checker import check_env
from open_spiel.python.algorithms import mcts
from pettingzoo.test import api_test, render_test, seed_test
from pettingzoo.utils import TerminateIllegalWrapper
from support import SPECS

import deskovky
import deskovky.gymnasium
import deskovky.openspiel
import deskovky.pettingzoo

IDS = [f"deskovky/{name}-v0" for name in ("Mill", "NineMensMorris", "Sheepfold", "WildKingdom")]
SPIELS = [
    "deskovky_mill",
    "deskovky_nine_mens_morris(men=6)",
    "deskovky_sheepfold(missed_jump=illegal)",
    "deskovky_wild_kingdom(size=9,coins=2)",
    "deskovky_wild_kingdom(players=3,size=9,coins=2)",
    "deskovky_wild_kingdom(camps=5432,size=9,coins=1)",
]


# PettingZoo warns about the dict observations that its own board games use.
@pytest.mark.filterwarnings("ignore:Observation (is not a NumPy|space for each agent)")
@pytest.mark.parametrize("spec", SPECS)
def test_pettingzoo_accepts_the_environment(spec):
    api_test(deskovky.pettingzoo.env(spec), num_cycles=1000)
    api_test(deskovky.pettingzoo.env(spec, max_moves=9), num_cycles=100)
    seed_test(lambda: deskovky.pettingzoo.env(spec))
    render_test(lambda render_mode: deskovky.pettingzoo.env(spec, render_mode=render_mode))


def play_first_actions(env, steps):
    rewards = {}
    for agent in env.agent_iter(steps):
        observation, rewards[agent], terminated, truncated, _ = env.last()
        assert observation["action_mask"].dtype == np.int8
        env.step(None if terminated or truncated else observation["action_mask"].argmax())
    return rewards


@pytest.mark.parametrize("spec", SPECS)
def test_a_pettingzoo_copy_goes_on_alike(spec):
    env = deskovky.pettingzoo.env(spec)
    env.reset(seed=3, options={"unknown": 1})
    play_first_actions(env, 5)
    twin = copy.deepcopy(env)
    rewards = play_first_actions(env, 10**5)
    assert len(twin.game.history) < len(env.game.history)
    assert play_first_actions(twin, 10**5) == rewards
    assert twin.game.history == env.game.history
    assert tuple(rewards[agent] for agent in env.possible_agents) == env.game.outcome.returns


@pytest.mark.parametrize("name", IDS)
def test_gymnasium_accepts_the_environment(name):
    check_env(gymnasium.make(name).unwrapped)
    check_env(gymnasium.make(name, on_illegal="random", player=1).unwrapped)


@pytest.mark.parametrize("spec", SPECS)
def test_a_masked_learner_plays_to_the_end(spec):
    env = deskovky.gymnasium.Env(spec, on_illegal="raise")
    _, info = env.reset(seed=1)
    terminated = False
    while not terminated:
        assert env.game.to_move == info["player"]
        action = env.action_space.sample(env.action_masks().astype(np.int8))
        _, reward, terminated, _, info = env.step(action)
    assert reward == env.game.outcome.returns[info["player"]]


def test_an_illegal_action_forfeits_or_raises():
    env = deskovky.gymnasium.Env("mill", player=0)
    env.reset()
    _, reward, terminated, _, info = env.step(599)
    assert (reward, terminated, info["illegal"]) == (-1, True, "must_place")
    env = deskovky.gymnasium.Env("mill", player=0, on_illegal="raise")
    env.reset()
    with pytest.raises(deskovky.IllegalMoveError):
        env.step(599)
    assert env.game.history == ()


@pytest.mark.parametrize("name", SPIELS)
def test_openspiel_accepts_the_game(name):
    game = pyspiel.load_game(name)
    pyspiel.random_sim_test(game, num_sims=2, serialize=True, verbose=False)
    state = game.new_initial_state().child(game.new_initial_state().legal_actions()[0])
    twin = pickle.loads(pickle.dumps(state))
    assert (str(twin), twin.history(), str(twin.get_game())) == (
        str(state),
        state.history(),
        str(game),
    )


@pytest.mark.parametrize("name", SPIELS)
def test_openspiels_python_mcts_plays(name):
    game, rng = pyspiel.load_game(name), np.random.RandomState(1)
    bot = mcts.MCTSBot(game, 2, 3, mcts.RandomRolloutEvaluator(1, rng), random_state=rng)
    state = game.new_initial_state()
    for _ in range(6):
        if not state.is_terminal():
            state.apply_action(0 if state.is_chance_node() else bot.step(state))
    assert [ply.move.action for ply in state.game.history] == state.history() != []


@pytest.mark.parametrize(
    ("given", "players", "camps"),
    [("", 2, 24), ("players=3", 3, 234), ("camps=5432", 4, 5432), ("players=2,camps=35", 2, 35)],
)
def test_openspiel_reports_the_parameters_in_play(given, players, camps):
    game = pyspiel.load_game(f"deskovky_wild_kingdom({given})")
    for twin in (game, pyspiel.load_game(str(game)), pickle.loads(pickle.dumps(game))):
        reported = twin.get_parameters()
        assert (reported["players"], reported["camps"]) == (players, camps)
        assert f"players={players},camps={camps}," in twin.new_initial_state().game.full_spec


@pytest.mark.parametrize("given", ["players=3,camps=24", "players=2,camps=234"])
def test_openspiel_refuses_parameters_that_disagree(given):
    with pytest.raises(deskovky.Error, match="camps"):
        pyspiel.load_game(f"deskovky_wild_kingdom({given})")


def test_an_openspiel_pickle_of_version_1_loads():
    old = b"cdeskovky.openspiel\n_WildKingdom\n((dVplayers\nI3\nsVcamps\nI24\nstR."
    assert pickle.loads(old).get_parameters()["camps"] == 234


@pytest.mark.filterwarnings("ignore:.*render_mode")
@pytest.mark.parametrize("name", IDS)
def test_an_unknown_render_mode_is_the_type_error_that_stable_baselines_expects(name):
    with pytest.raises(TypeError, match="render_mode must be") as raised:
        gymnasium.make(name, render_mode="rgb_array")
    assert isinstance(raised.value, deskovky.Error)


def test_a_pettingzoo_wrapper_may_end_the_game():
    env = TerminateIllegalWrapper(deskovky.pettingzoo.env("mill"), illegal_reward=-1)
    env.reset()
    env.last()
    env.step(599)
    assert play_first_actions(env, 10) == {"player_0": -1, "player_1": 0}
    assert env.agents == []


@pytest.mark.parametrize("agent", ["player_0", "player_1", "player_2"])
def test_a_game_is_truncated_when_it_needs_an_agent_who_has_left(agent):
    env = deskovky.pettingzoo.env("wild-kingdom", players=3)
    env.reset(seed=1)
    env.terminations[agent] = True
    assert play_first_actions(env, 100) == dict.fromkeys(env.possible_agents, 0)
    assert (env.agents, env.game.whose_turn) == ([], env.possible_agents.index(agent))


def test_openspiel_needs_a_quiet_limit():
    with pytest.raises(deskovky.Error, match="quiet_limit"):
        pyspiel.load_game("deskovky_mill(quiet_limit=0)")


@pytest.mark.parametrize(
    ("missing", "code", "extra"),
    [
        ("pettingzoo", "import deskovky.pettingzoo", "pettingzoo"),
        ("gymnasium", "import deskovky.gymnasium", "gymnasium"),
        ("pyspiel", "import deskovky.openspiel", "openspiel"),
        ("numpy", "deskovky.Batch('mill', 1)", "numpy"),
        ("numpy", "deskovky.Game('mill').observation()", "numpy"),
    ],
)
def test_a_missing_package_names_its_extra(missing, code, extra):
    program = f"import sys; sys.modules['{missing}'] = None; import deskovky; {code}"
    run = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True)
    assert run.stderr.splitlines()[-1].endswith(f'pip install "deskovky[{extra}]"')
