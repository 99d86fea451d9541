"""A batch as a search tree: setting, reading, copying and stepping chosen rows, and pickling."""

import copy
import pickle

import numpy as np
import pytest
from support import DATA, SPECS, played, random_game

import deskovky
from deskovky import Batch, Game

SHUFFLE = {"position": "WWW/W../.../....../.../B../BBB w 0 0 - - - 0", "fly_at": 0}
ROUND_TRIP = "b6-b4 b2-d2 b4-b6 d2-b2"


def positions(batch):
    return [batch.position(index) for index in range(len(batch))]


def stepped(spec, steps, games=8, **options):
    batch = Batch(spec, games, seed=1, **options)
    for _ in range(steps):
        batch.step(batch.random_actions())
    return batch


@pytest.mark.parametrize("spec", SPECS)
def test_a_game_goes_into_a_row_and_comes_out(spec):
    batch = Batch(spec, 2, restart=False)
    for game in random_game(spec, 1):
        if not game.is_chance:
            batch.set(1, game)
            back = batch.game(1)
            assert (back.position, back.outcome) == (game.position, game.outcome)
            assert (batch.observations[1] == game.observation()).all()
            assert (batch.masks[1] == game.mask()).all()
    assert batch.position(0) == Game(spec).position


def test_the_repetition_rule_follows_a_game_everywhere():
    *moves, last = f"{ROUND_TRIP} {ROUND_TRIP}".split()
    game = played("mill", " ".join(moves), **SHUFFLE)
    batch, action = Batch(game.spec, 3, restart=False), game.parse_move(last).action
    batch.set(0, game)
    batch.copy_rows([0], [1])
    batch.set(2, batch.game(1))
    for twin in (batch.copy(), pickle.loads(pickle.dumps(batch)), batch):
        step = twin.step([action] * 3)
        assert (step.terminated.all(), step.masks.any()) == (True, False)
        assert twin.game(2).outcome.reason == "repetition"


@pytest.mark.parametrize(
    ("batch", "game", "message"),
    [
        (Batch("mill", 1), Game("sheepfold"), "plays mill, not sheepfold"),
        (Batch("mill", 1), Game("mill(men=9)"), r"plays mill, not mill\(men=9\)"),
        (Batch("wild-kingdom", 1), played("wild-kingdom", "b2-e5"), "a die is due"),
        (Batch("mill(men=3)", 1), played("mill(men=3)", "a7 b6 d7 d6 g7xd6"), "it is over"),
        (Batch("mill", 1, max_moves=2), played("mill", "a7 b6"), "reached max_moves"),
    ],
)
def test_a_game_that_does_not_fit_is_refused(batch, game, message):
    before = positions(batch)
    with pytest.raises(deskovky.Error, match=message):
        batch.set(0, game)
    assert positions(batch) == before


def test_rows_are_copied_as_they_were_before_the_call():
    batch, rng = stepped("mill", 40), np.random.default_rng(1)
    for _ in range(50):
        count = rng.integers(9)
        sources, targets = rng.integers(8, size=count), rng.permutation(8)[:count]
        expected, masks = np.array(positions(batch), object), batch.masks.copy()
        expected[targets], masks[targets] = expected[sources], masks[sources]
        batch.copy_rows(sources, targets)
        assert (positions(batch), (batch.masks == masks).all()) == (list(expected), True)
        batch.step(batch.random_actions())


def test_copies_of_a_row_roll_their_own_dice():
    batch = Batch("wild-kingdom", 64, seed=1)
    batch.copy_rows([0] * 64, range(64))
    batch.step([Game("wild-kingdom").parse_move("b2-e5").action] * 64)
    assert len(set(positions(batch))) == 6


def test_only_the_chosen_rows_are_stepped():
    batch = Batch("mill", 4)
    start = batch.masks
    step = batch.step([5, 7], rows=[3, 1])
    assert step.masks.argmin(axis=1).tolist() == [5, 7]
    assert (batch.masks[[3, 1]] == step.masks).all()
    assert (batch.masks[[0, 2]] == start[0]).all()
    assert batch.step([0, 0], rows=np.array([0, 3], np.uint8), out=step) is step
    assert step.to_move.tolist() == [1, 0]
    assert batch.step([], rows=[]).observations.shape == (0, 105)


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda it: it.step([0, 1], rows=[2, 2]), r"rows\[1\] names row 2 a second time"),
        (lambda it: it.step([0, 1], rows=[0, 3]), r"rows\[1\] must be from 0 to 2, not 3"),
        (lambda it: it.step([0], rows=[-1]), r"rows\[0\] must be from 0 to 2, not -1"),
        (lambda it: it.step([0, 1], rows=[True, False]), "flatnonzero"),
        (lambda it: it.step([0], rows=[1.0]), "must be integers"),
        (lambda it: it.step([0], rows=[0, 2]), "game 2 has no action"),
        (lambda it: it.step([0, 599], rows=[0, 2]), "game 2: cannot play"),
        (lambda it: it.step([0, -1], rows=[0, 2]), "game 2: there is no such action"),
        (lambda it: it.copy_rows([0, 1], [2, 2]), r"targets\[1\] names row 2 a second time"),
        (lambda it: it.copy_rows([0, 1], [2]), "2 sources and 1 targets"),
        (lambda it: it.copy_rows([10**30], [2]), "sources must be integers"),
        (lambda it: it.copy_rows(0, [2]), "sources must be a list"),
        (lambda it: it.game(3), "index must be from 0 to 2"),
        (lambda it: it.set(-1, Game("mill")), "index must be from 0 to 2"),
    ],
)
def test_bad_rows_are_named_and_change_nothing(call, message):
    batch = Batch("mill", 3)
    batch.set(1, played("mill", "d2"))
    before = positions(batch)
    with pytest.raises(deskovky.Error, match=message):
        call(batch)
    assert positions(batch) == before
    batch.copy_rows([1, 1, 1], [0, 1, 2])
    assert positions(batch) == [before[1]] * 3


def test_a_truncated_game_stays_in_view():
    batch, game = Batch("mill", 1, restart=False, max_moves=2), played("mill", "a7 d7")
    for ply in game.history:
        batch.step([ply.move.action])
    for action in (-1, 2, 10**30):
        step = batch.step([action])
        assert (step.truncated[0], step.terminated[0]) == (True, False)
        assert (step.observations[0] == game.observation()).all()


def test_a_finished_game_pays_its_reward_once():
    batch, total = Batch("sheepfold", 32, seed=1, restart=False), 0
    for _ in range(500):
        step = batch.step(batch.random_actions())
        total += step.rewards
    assert (step.terminated.all(), step.masks.any()) == (True, False)
    assert total.tolist() == [list(batch.game(row).outcome.returns) for row in range(32)]


@pytest.mark.parametrize(
    "twin_of", [Batch.copy, copy.copy, copy.deepcopy, lambda it: pickle.loads(pickle.dumps(it))]
)
@pytest.mark.parametrize("restart", [True, False])
@pytest.mark.parametrize("spec", SPECS)
def test_a_copy_goes_on_alike_and_apart(spec, restart, twin_of):
    batch = stepped(spec, 90, restart=restart, max_moves=150)
    batch.note = "kept"
    twin, masks = twin_of(batch), batch.masks.copy()
    steps = [batch.step(batch.random_actions()) for _ in range(100)]
    assert (twin.note, (twin.masks == masks).all()) == ("kept", True)
    for step in steps:
        assert all(map(np.array_equal, twin.step(twin.random_actions()), step))


def test_a_pickle_of_version_1_loads():
    batch = pickle.loads((DATA / "batch-v1.pickle").read_bytes())
    assert batch.game(1).history == played("mill", ROUND_TRIP, **SHUFFLE).history
    assert batch.step(batch.masks.argmax(axis=1)).truncated.tolist() == [False, True]


def test_a_damaged_pickle_is_refused():
    text, others = stepped("mill", 30, games=2).__getstate__()
    for damaged in [text[:end] for end in range(len(text))] + [text.replace(" 1\n", " 2\n", 1)]:
        with pytest.raises(deskovky.Error):
            object.__new__(Batch).__setstate__((damaged, others))
