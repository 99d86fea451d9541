"""`Game` as a Python user meets it."""

import copy
import pickle

import numpy as np
import pytest
from support import DATA, SPECS, played, random_game, snapshot

import deskovky
from deskovky import Game


def test_options_are_keywords_or_text():
    assert Game("mill", men=9, reform_delay=False).spec == "mill(men=9,reform_delay=false)"
    assert Game("Království divočiny", camps=425).spec == "wild-kingdom(players=3,camps=425)"
    assert "men=12" in Game("nine-mens-morris", men=12).spec


@pytest.mark.parametrize(
    ("spec", "options", "message"),
    [
        ("mil", {}, "mill, nine-mens-morris, twelve-mens-morris, lasker-morris, sheepfold"),
        ("mill", {"man": 9}, "its options are men, fly_at"),
        ("mill(men=9)", {"men": 9}, "men is set twice"),
        ("mill", {"men": "9,fly_at=3"}, "3 to 12 for men"),
        ("mill", {"men": 10**30}, "3 to 12 for men"),
        ("mill\ud800", {}, "there is no game"),
        ("mill", {"seed": -1}, "seed must be from 0"),
        ("mill", {"seed": 2**64}, "seed must be from 0"),
    ],
)
def test_a_bad_start_says_what_is_valid(spec, options, message):
    with pytest.raises(deskovky.Error, match=message):
        Game(spec, **options)


def test_the_catalogue_builds_a_settings_screen():
    for info in deskovky.games():
        for option in info.options:
            assert option.default in option.values
            for value in (option.values[0], option.values[-1]):
                assert Game(info.name, **{option.name: value}).info == info


@pytest.mark.parametrize(
    ("move", "reason"),
    [
        ("d2", "occupied"),
        ("d2-d3", "must_place"),
        ("d3xd2", "no_removal_due"),
        (600, "no_such_action"),
        (-1, "no_such_action"),
        (10**100, "no_such_action"),
        (Game("sheepfold").legal_moves()[0], "other_game"),
    ],
)
def test_a_refused_move_names_its_rule_and_changes_nothing(move, reason):
    game = played("mill", "d2 d6")
    game.undo()
    before = snapshot(game)
    with pytest.raises(deskovky.IllegalMoveError) as caught:
        game.play(move)
    assert caught.value.reason is deskovky.Refusal(reason)
    assert not game.is_legal(move)
    assert (snapshot(game), str(game.redo())) == (before, "d6")


@pytest.mark.parametrize("move", [None, 1.0, True, b"d2", ["d2"]])
def test_other_types_are_no_moves(move):
    with pytest.raises(TypeError, match="expected a Move, an action id or move text"):
        Game("mill").play(move)


def test_numpy_integers_are_action_ids():
    game = Game("mill", seed=np.uint64(3))
    game.play(np.int64(5))
    assert game.history[0].move.action == 5


def test_moves_are_frozen_hashable_values():
    move = Game("sheepfold").find_move("d4", "d5")
    assert (str(move), repr(move), move.kind) == ("d4-d5", "<Move d4-d5>", "step")
    assert (move.from_square, move.to_square, move.die) == ("d4", "d5", None)
    assert {move} == {Game("sheepfold(min_sheep=3)").parse_move("d4-d5")}
    assert move != Game("mill").decode_action(move.action)
    with pytest.raises(AttributeError):
        move.action = 0


def test_history_follows_the_game_and_an_earlier_reading_stays():
    game, readings = played("mill", "d2 d6 f4"), []
    for change in (game.undo, game.undo, lambda: game.play("a1"), lambda: game.play("f4")):
        readings.append(game.history)
        change()
    readings.append(game.history)
    game.reset()
    readings.append(game.history)
    texts = [" ".join(str(ply.move) for ply in reading) for reading in readings]
    assert texts == ["d2 d6 f4", "d2 d6", "d2", "d2 a1", "d2 a1 f4", ""]


def test_history_notices_a_change_between_two_readings():
    game = played("mill", "d2 d6 f4")
    first = game.history[0]
    game.undo()
    game.undo()
    game.play("a1")
    game.play("f4")
    assert [str(ply.move) for ply in game.history] == ["d2", "a1", "f4"]
    assert game.history[0] is first


def test_history_tells_move_player_and_turn():
    game = played("wild-kingdom", "b2-e5 roll4 g7>i9 l12-l9")
    assert [(str(move), player, turn) for move, player, turn in game.history] == [
        ("b2-e5", 0, 0),
        ("roll4", None, 0),
        ("g7>i9", 0, 0),
        ("l12-l9", 1, 1),
    ]
    assert (game.to_move, game.whose_turn, game.is_chance) == (None, 1, True)
    assert (f"{game.phase}", game.phase.prompt[:5]) == ("roll_for_predator", "Throw")
    assert [len(game.undo_turn()), len(game.undo_turn())] == [1, 3]
    with pytest.raises(deskovky.Error, match="no move to undo"):
        game.undo()


def test_a_preview_warns_of_a_lost_wolf():
    game = played("sheepfold", "f4-f5")
    lost = [event for event in game.preview("c5-c6") if event.kind == "remove"]
    assert [(e.cause, e.piece, e.from_square) for e in lost] == [("huffed", "wolf", "e5")]


def test_geometry_is_enough_to_draw():
    game = Game("wild-kingdom", size=9)
    squares = {square.name: (square.file, square.rank) for square in game.board.squares}
    assert (len(squares), squares["a9"]) == (81, (0, 8))
    assert {piece.square for piece in game.pieces} <= squares.keys()
    camps = {zone.number: zone.owner for zone in game.board.zones if zone.kind == "camp"}
    assert camps == {2: 0, 3: None, 4: 1, 5: None}
    assert [counter.value for counter in game.counters] == [10, 0, 10, 0, 0]
    assert len(Game("mill").board.lines) == 32


def test_repr_gives_the_position_back():
    game = played("nine-mens-morris", "d2 d6")
    assert eval(repr(game)).position == game.position
    assert "2     |   .-------W-------.   |" in str(game)


def round_trip(value):
    return pickle.loads(pickle.dumps(value))


@pytest.mark.parametrize("duplicate", [copy.copy, copy.deepcopy, round_trip])
@pytest.mark.parametrize("spec", SPECS)
def test_copies_keep_everything_at_every_point(spec, duplicate):
    for game in random_game(spec, seed=5, moves=120):
        if game.history:
            undone = game.undo()
            twin = duplicate(game)
            assert snapshot(twin) == snapshot(game)
            if game.is_chance:
                assert twin.copy().roll() == game.copy().roll()
            assert twin.redo() == game.redo() == undone


def test_values_and_errors_pickle():
    *_, game = random_game("wild-kingdom(size=9)", seed=1)
    values = [game.outcome, game.last_events, game.history, game.board, game.phase, game.info]
    assert round_trip(values) == values
    for move in ("roll1", "roll7"):
        with pytest.raises(deskovky.Error) as caught:
            game.play(move)
        error = round_trip(caught.value)
        assert (repr(error), vars(error)) == (repr(caught.value), vars(caught.value))


def test_a_version_1_pickle_opens():
    game, move = pickle.loads((DATA / "game-v1.pickle").read_bytes())
    assert (game.spec, game.seed, str(move)) == ("wild-kingdom(players=3,size=9)", 7, "b2-d4")
    assert " ".join(str(ply.move) for ply in game.history) == "b2-d4 a3-a4 roll6 e5>c5 b8-c8"
    assert "march:2:c8" in game.position
    assert str(game.redo()) == "a7-a5"


def test_a_pickle_from_the_future_is_refused():
    game = Game("mill")
    with pytest.raises(deskovky.Error, match="version 99"):
        game.__setstate__((99, "anything"))


def test_playouts_add_up_and_repeat():
    game = Game("sheepfold")
    totals = game.playouts(500, seed=1)
    assert totals == game.playouts(500, seed=1) != game.playouts(500, seed=2)
    assert sum(totals.wins) + totals.draws + totals.truncated == totals.games == 500
    short = Game("mill").playouts(10, max_moves=7)
    assert (short.truncated, short.moves) == (10, 70)


def test_a_rematch_has_new_dice_unless_it_is_given_a_seed():
    game = played("wild-kingdom", "b2-e5", seed=7)
    game.reset()
    assert game.seed != 7
    game.reset(seed=7)
    assert (game.seed, game.history) == (7, ())
