"""Observations, symmetries and `Batch`."""

import numpy as np
import pytest
from support import DATA, SPECS, played

import deskovky
from deskovky import Batch, Game


def test_observation_layouts_never_change():
    for line in (DATA / "observations.txt").read_text().splitlines():
        spec, position, player, size, values = line.split(" | ")
        observation = Game(spec, position=position).observation(int(player))
        assert (observation.dtype, observation.shape) == (np.float32, (int(size),))
        found = " ".join(f"{at}={observation[at]:.4g}" for at in np.flatnonzero(observation))
        assert found == values


def test_an_observation_tells_placing_from_removing():
    board = "WWW/B../.../B...../.../.../... w 7 8"
    placing, removing = (Game("mill", position=f"{board} {due} - - 0") for due in "-x")
    assert (placing.observation() != removing.observation()).sum() == 2


def test_symmetries_mirror_observations_and_masks():
    counts = [len(Game(spec).symmetries()) for spec in ("mill", "sheepfold", "wild-kingdom")]
    assert counts == [16, 2, 1]
    left, right = played("sheepfold", "b4-b5"), played("sheepfold", "f4-f5")
    mirror = left.symmetries()[1]
    assert (left.observation()[mirror.observation] == right.observation()).all()
    assert (left.mask()[mirror.actions] == right.mask()).all()


@pytest.mark.parametrize("spec", SPECS)
def test_rows_are_those_of_their_games(spec):
    batch = Batch(spec, 16, seed=1)
    ended = 0
    for _ in range(300):
        step = batch.step(batch.random_actions())
        game = Game(spec, position=batch.position(15))
        assert (step.observations[15] == game.observation()).all()
        assert np.flatnonzero(step.masks[15]).tolist() == game.legal_actions()
        assert step.to_move[15] == game.to_move
        assert not step.rewards[~step.terminated].any()
        ended += step.terminated.sum()
    assert ended > 0
    assert batch.observations is step.observations


def test_a_seed_repeats_a_run():
    def run(seed):
        batch = Batch("wild-kingdom", 8, seed=seed)
        for _ in range(50):
            batch.step(batch.masks.argmax(axis=1))
        return batch.position(7)

    assert run(1) == run(1) != run(2)


def test_long_games_are_truncated_and_restarted():
    batch = Batch("mill", 4, max_moves=2)
    start = batch.observations
    first, second = (batch.step(batch.random_actions()) for _ in range(2))
    assert (first.truncated.any(), second.truncated.all()) == (False, True)
    assert not second.terminated.any()
    assert (second.observations == start).all()


@pytest.mark.parametrize(
    ("actions", "message"),
    [
        ([0, 1, 599], "game 2: cannot play .*must be placed"),
        ([0, 600, 2], "game 1: there is no action 600"),
        ([0, -1, 2], "game 1: there is no such action"),
        ([0, 1, 10**30], "game 2: there is no such action"),
        ([0, 1], "game 2 has no action"),
        ([[0, 1, 2]], r"shape \(3,\), not \(1, 3\)"),
        ([0, [1], 2], "one integer for each game"),
        ([0, 1.5, 2], "game 1: an action must be an integer"),
        (np.zeros(3), "game 0: an action must be an integer"),
        (np.ones(3, bool), "game 0: an action must be an integer"),
    ],
)
def test_bad_actions_name_their_game_and_change_nothing(actions, message):
    batch = Batch("mill", 3)
    with pytest.raises(deskovky.Error, match=message):
        batch.step(actions)
    assert {batch.position(index) for index in range(3)} == {Game("mill").position}


@pytest.mark.parametrize("dtype", [np.uint8, np.int32, ">i8"])
def test_any_integer_array_will_do(dtype):
    batch = Batch("mill", 3)
    step = batch.step(np.arange(6, dtype=dtype)[::2])
    assert step.masks.argmin(axis=1).tolist() == [0, 2, 4]


def test_arrays_are_overwritten_only_through_out():
    batch, twin = Batch("mill", 8, seed=1), Batch("mill", 8, seed=1)
    first = batch.step(batch.random_actions())
    kept = [array.copy() for array in first]
    out = batch.step(batch.random_actions())
    assert batch.step(batch.random_actions(), out=out) is out
    shown = batch.observations
    batch.step(batch.random_actions(), out=out)
    steps = [twin.step(twin.random_actions()) for _ in range(4)]
    assert all(map(np.array_equal, first, kept))
    assert all(map(np.array_equal, out, steps[3]))
    assert np.array_equal(shown, steps[2].observations)


def test_a_wrong_out_changes_nothing():
    batch = Batch("mill", 2)
    good = batch.step([0, 0])
    frozen = good.rewards.copy()
    frozen.flags.writeable = False
    for wrong in [
        good._replace(masks=good.masks.astype(np.int8)),
        good._replace(observations=good.observations[:1]),
        good._replace(masks=np.asfortranarray(good.masks)),
        good._replace(rewards=frozen),
        good._replace(truncated=good.terminated),
    ]:
        with pytest.raises(deskovky.Error, match="out"):
            batch.step([1, 1], out=wrong)
    assert batch.masks.sum() == 2 * 23


@pytest.mark.parametrize(
    ("games", "options", "message"),
    [
        (10**9, {}, "max_bytes is 4000000000"),
        (1000, {"max_bytes": 10**6}, "max_bytes is 1000000"),
        (2**63, {"max_bytes": 2**64 - 1}, "need up to"),
        (0, {}, "games must be from 1"),
        (1, {"max_moves": 0}, "max_moves must be from 1"),
        (1, {"position": "WW./BBB/.../....../.../.../... w 0 0 - - - 0"}, "a player is to move"),
    ],
)
def test_an_impossible_batch_is_refused(games, options, message):
    with pytest.raises(deskovky.Error, match=message):
        Batch("mill", games, **options)
