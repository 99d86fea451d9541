"""Gymnasium's vector interface."""

import gymnasium
import numpy as np
import pytest
from support import SPECS

import deskovky
from deskovky.gymnasium import VectorEnv


def first_actions(info):
    return info["action_mask"].argmax(axis=1)


@pytest.mark.parametrize("planes", [False, True])
@pytest.mark.parametrize("name", ["Mill", "Sheepfold", "WildKingdom"])
def test_make_vec_is_one_batch_with_the_spaces_and_infos_of_a_loop(name, planes):
    ours, loop = (
        gymnasium.make_vec(f"deskovky/{name}-v0", 3, mode, planes=planes) for mode in (None, "sync")
    )
    assert isinstance(ours, VectorEnv)
    assert (ours.observation_space, ours.action_space) == (
        loop.observation_space,
        loop.action_space,
    )
    (observations, info), (_, expected) = ours.reset(seed=1), loop.reset(seed=1)
    assert observations in ours.observation_space
    assert {key: (it.shape, it.dtype) for key, it in info.items()} == {
        key: (it.shape, it.dtype) for key, it in expected.items()
    }


@pytest.mark.parametrize("spec", SPECS)
def test_learners_see_their_own_side_and_get_their_own_returns(spec):
    envs = VectorEnv(4, spec, level=0, on_illegal="raise", quiet_limit=10)
    _, info = envs.reset(seed=1)
    finished, was_over = 0, np.zeros(4, bool)
    while finished < 6:
        observations, rewards, terminated, _, info = envs.step(first_actions(info))
        for row, player in enumerate(info["player"]):
            game = envs._batch.game(row)
            assert np.array_equal(observations[row], game.observation(player))
            due = game.outcome.returns[player] if terminated[row] else 0
            assert rewards[row] == np.float32(due)
            assert game.to_move == (None if terminated[row] else player)
        assert not terminated[was_over].any()
        finished, was_over = finished + terminated.sum(), terminated


def test_a_seed_repeats_a_run_on_any_threads():
    def run(seed, threads):
        envs = VectorEnv(8, "wild-kingdom", threads=threads)
        observations, info = envs.reset(seed=seed)
        for _ in range(5):
            observations, *_, info = envs.step(first_actions(info))
        return observations.tolist()

    assert run(1, 1) == run(1, 2) != run(2, 1)


def test_each_autoreset_mode_gives_the_last_observation():
    def truncated(mode):
        envs = VectorEnv(2, player=0, max_moves=1, autoreset_mode=mode)
        start, _ = envs.reset(seed=1)
        observations, _, _, flags, info = envs.step([0, 1])
        assert flags.all()
        return envs, start, observations, info

    envs, start, last, _ = truncated("NextStep")
    assert last[:, :2].tolist() == [[1, 0], [0, 1]]
    assert np.array_equal(envs.step([599, -1])[0], start)
    _, _, observations, info = truncated("SameStep")
    assert np.array_equal(observations, start)
    assert np.array_equal(np.stack(info["final_obs"]), last)
    envs, *_ = truncated("Disabled")
    observations, _ = envs.reset(options={"reset_mask": np.array([True, False])})
    assert np.array_equal(observations, [start[0], last[1]])
    with pytest.raises(deskovky.Error, match="reset"):
        envs.step([0, 0])


@pytest.mark.parametrize(("on_illegal", "reward"), [("forfeit", -1), ("random", 0)])
def test_an_illegal_action_touches_only_its_game(on_illegal, reward):
    envs = VectorEnv(3, player=0, on_illegal=on_illegal)
    envs.reset()
    _, rewards, terminated, _, info = envs.step([599, 0, -1])
    assert (rewards.tolist(), terminated.sum()) == ([reward, 0, reward], -2 * reward)
    assert info["illegal"].tolist() == ["must_place", None, "no_such_action"]


@pytest.mark.parametrize("actions", [[0, 599], [0, -1], [0], [0.0, 1.0]])
def test_a_refused_step_changes_nothing(actions):
    envs = VectorEnv(2, player=0, on_illegal="raise")
    envs.reset()
    with pytest.raises(deskovky.Error):
        envs.step(actions)
    assert envs.action_masks().sum() == 2 * 24


def test_gymnasiums_wrappers_work():
    envs = gymnasium.make_vec("deskovky/Mill-v0", 2, player=0, max_moves=4, render_mode="ansi")
    envs = gymnasium.wrappers.vector.RecordEpisodeStatistics(envs)
    _, info = envs.reset(seed=1)
    for _ in range(2):
        info = envs.step(first_actions(info))[-1]
    assert (info["episode"]["l"].tolist(), len(envs.render())) == ([2, 2], 2)
