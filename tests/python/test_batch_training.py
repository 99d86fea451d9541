"""What training needs of a batch: last observations, planes, mirrored moves, bots and threads."""

import multiprocessing
import pickle

import numpy as np
import pytest
from support import SPECS, played

import deskovky
from deskovky import Batch, Bot, Game


def run(batch, steps, choose=Batch.random_actions):
    """Every array that so many steps give."""
    made = [batch.step(choose(batch)) for _ in range(steps)]
    return [array for it in made for array in (*it, it.final_observations, it.final_to_move)]


def are_equal(first, second):
    return len(first) == len(second) and all(map(np.array_equal, first, second))


@pytest.mark.parametrize("planes", [False, True])
@pytest.mark.parametrize("spec", SPECS)
def test_a_step_gives_the_last_observation_of_a_truncated_game(spec, planes):
    batch, kept = (
        Batch(spec, 70, 1, max_moves=3, planes=planes, restart=it) for it in (True, False)
    )
    step = None
    while step is None or not step.truncated.any():
        actions = batch.random_actions()
        step, expected = batch.step(actions, out=step), kept.step(actions)
        assert np.array_equal(step.final_observations, expected.observations)
        assert np.array_equal(step.final_to_move, expected.to_move)
    assert not np.array_equal(step.final_observations, step.observations)
    assert np.array_equal(pickle.loads(pickle.dumps(step)).final_to_move, expected.to_move)


def test_last_observations_follow_the_chosen_rows():
    batch, game = Batch("mill", 4, max_moves=3), played("mill", "a7 d7")
    batch.set(1, game)
    step = batch.step([5, 6], rows=[3, 1])
    game.play(6)
    assert (len(step), step.truncated.tolist()) == (6, [False, True])
    assert np.array_equal(step.final_observations, [step.observations[0], game.observation()])


def test_a_reset_with_a_seed_makes_a_new_batch():
    batch = Batch("wild-kingdom", 8, seed=1)
    first = run(batch, 20)
    batch.reset(seed=1)
    assert np.array_equal(batch.observations[7], Game("wild-kingdom").observation())
    assert are_equal(run(batch, 20), first)
    batch.reset()
    assert not are_equal(run(batch, 20), first)


@pytest.mark.parametrize(
    ("spec", "shape"),
    [("mill", (13, 7, 7)), ("sheepfold", (8, 7, 7)), ("wild-kingdom", (40, 13, 13))],
)
def test_planes_show_the_pieces_on_their_squares(spec, shape):
    batch = Batch(spec, 4, seed=1, planes=True)
    run(batch, 30)
    game = batch.game(3)
    planes = game.planes()
    assert (planes.dtype, planes.shape, batch.observation_shape) == (np.float32, shape, shape)
    assert np.array_equal(pickle.loads(pickle.dumps(batch)).observations[3], planes)
    marked = planes[: 3 if spec == "wild-kingdom" else 2].any(axis=0)
    squares = {f"{chr(97 + file)}{rank + 1}" for file, rank in np.argwhere(marked)}
    assert squares == {piece.square for piece in game.pieces}


def test_a_single_value_fills_the_points_of_its_plane():
    game = played("mill", "d2")
    planes = game.planes(0)
    assert np.array_equal(planes[4:, 0, 0], game.observation(0)[96:])
    assert (np.count_nonzero(planes[5]), planes[:, 3, 3].any()) == (24, False)


def test_a_symmetry_carries_actions_over():
    game = played("mill", "a7 d6 c5")
    actions = [ply.move.action for ply in game.history]
    for symmetry in game.symmetries():
        mirrored = Game("mill")
        for action in actions:
            mirrored.play(symmetry.action(action))
        assert np.array_equal(mirrored.planes(), game.planes().ravel()[symmetry.planes])
        assert symmetry.action(actions).tolist() == [ply.move.action for ply in mirrored.history]


@pytest.mark.parametrize("action", [-1, 600, 1.0, True, "d2", [0, 600], 10**30])
def test_a_symmetry_refuses_what_is_no_action(action):
    with pytest.raises(deskovky.Error, match="from 0 to 599"):
        Game("mill").symmetries()[1].action(action)


@pytest.mark.parametrize("spec", SPECS)
def test_equal_rows_get_different_games_from_a_bot(spec):
    batch, bot = Batch(spec, 8, seed=1), Bot(2, seed=1)
    run(batch, 8, lambda it: it.bot_actions(bot))
    assert len({batch.position(row) for row in range(8)}) > 4


def test_a_bot_takes_a_win_and_skips_a_finished_game():
    batch = Batch("mill(men=3)", 3, restart=False)
    batch.set(1, played("mill(men=3)", "a7 b6 d7 d6 g7xd6"))
    batch.set(2, played("mill(men=3)", "a7 b6 d7 d6"))
    win = Game("mill").parse_move("g7").action
    assert batch.bot_actions(Bot(5), rows=[2, 1]).tolist() == [win, 0]


def test_cancelled_bots_change_nothing():
    batch, token = Batch("mill", 64, threads=2), deskovky.CancelToken()
    before = pickle.dumps(batch)
    token.cancel()
    with pytest.raises(deskovky.CancelledError):
        batch.bot_actions(Bot(), cancel=token)
    assert pickle.dumps(batch) == before


@pytest.mark.parametrize("spec", SPECS)
def test_any_number_of_threads_gives_the_same_results(spec):
    def results(threads):
        batch, rows = Batch(spec, 600, seed=1, max_moves=7, threads=threads), np.arange(599, 0, -3)
        some = batch.step(batch.bot_actions(Bot(0, seed=1), rows=rows), rows=rows)
        return [*some, *run(batch, 9), batch.copy().masks]

    assert are_equal(results(1), results(2))
    assert are_equal(results(1), results(5))


def test_threads_name_the_first_illegal_action():
    batch, actions = Batch("mill", 1000, threads=3), np.zeros(1000, int)
    actions[[400, 999]] = 599
    with pytest.raises(deskovky.IllegalMoveError, match="game 400:"):
        batch.step(actions)
    assert batch.masks.sum() == 24 * 1000


def test_threads_are_checked_and_kept():
    batch = Batch("mill", 1, threads=2)
    with pytest.raises(deskovky.Error, match="threads must be from 1 to 1024"):
        batch.threads = 0
    assert pickle.loads(pickle.dumps(batch)).threads == batch.copy().threads == 2


@pytest.mark.filterwarnings("ignore:.*fork")
@pytest.mark.skipif("fork" not in multiprocessing.get_all_start_methods(), reason="needs fork")
def test_a_forked_process_does_not_wait_for_its_parents_threads():
    batch = Batch("mill", 1000, threads=2)
    child = multiprocessing.get_context("fork").Process(target=run, args=(batch, 3), daemon=True)
    child.start()
    child.join(60)
    assert child.exitcode == 0
