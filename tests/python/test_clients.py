"""Languages, names, concessions, and what clients read."""

import copy
import pickle

import pytest
from support import SPECS, played, random_game, snapshot

import deskovky


def view(game):
    return deskovky.Referee(game).view()


def test_a_game_speaks_czech_with_its_own_names():
    game = played("mill", "d2")
    game.language, game.names = "cs-CZ", ["Sovy", "Lišky"]
    assert (game.language, game.names) == ("cs", ("Sovy", "Lišky"))
    assert game.player_names == ("White", "Black")
    assert game.status == f"Lišky: {game.prompt}" == "Lišky: Postavte figurku na volné pole."
    assert str(game.last_events[0]) == "Sovy: nová figurka na d2."
    assert game.info == deskovky.games(language="cs")[0]
    with pytest.raises(deskovky.IllegalMoveError, match="pole d2 je obsazené") as refused:
        game.play("d2")
    revived = pickle.loads(pickle.dumps(refused.value))
    assert revived.translated("en") == "cannot play d2: d2 is occupied"
    with pytest.raises(deskovky.ParseError, match="chyba v zápisu tahu") as mistyped:
        game.play("zz")
    assert mistyped.value.message.startswith('místo "zz" má být tah')
    with pytest.raises(deskovky.Error, match="není žádný tah"):
        game.redo()


@pytest.mark.parametrize(
    ("field", "value", "error"),
    [
        ("language", "cz", deskovky.Error),
        ("language", None, TypeError),
        ("names", "AB", TypeError),
        ("names", ["Sovy"], deskovky.Error),
        ("names", ["Sovy", "\x1b[2J"], deskovky.Error),
    ],
)
def test_a_bad_setting_changes_nothing(field, value, error):
    game = deskovky.Game("sheepfold")
    with pytest.raises(error):
        setattr(game, field, value)
    assert (game.language, game.names) == ("en", ("Sheep", "Wolves"))


def test_pickles_and_copies_keep_concessions_the_language_and_the_names():
    game = played("wild-kingdom(players=4)", "b2-d4", seed=3)
    game.language, game.names = "cs", ["", "Jana", "", ""]
    game.resign(0, timed_out=True)
    game.play("b12-e9")
    game.resign(3)
    game.agree_draw()
    end = view(game)
    assert game.undo().kind == "agree_draw"
    assert game.concessions[0] == deskovky.Concession(deskovky.EndReason.TIMED_OUT, 0, 1)
    for twin in (pickle.loads(pickle.dumps(game)), copy.copy(game)):
        assert (snapshot(twin), view(twin)) == (snapshot(game), view(game))
        assert str(twin.redo()) == "agree_draw"
        assert view(twin) == end
        twin.language = "en"
        assert twin.names == ("Red", "Jana", "Green", "Yellow")


def test_an_undone_concession_is_no_move():
    game = deskovky.Game("mill")
    game.resign(1)
    (undone,) = game.undo_turn()
    assert (undone.kind, game.is_legal(undone), game.outcome) == ("resign", False, None)
    for bad in (-1, 2):
        with pytest.raises(deskovky.Error, match="player must be from 0 to 1"):
            game.resign(bad)


@pytest.mark.parametrize("spec", SPECS)
def test_piece_ids_and_keys_survive_seeking_and_reloading(spec):
    states = [(game.piece_ids, game.key()) for game in random_game(spec, 1, moves=80)]
    *_, game = random_game(spec, 1, moves=80)
    loaded = deskovky.Game.from_record(game.record())
    for moves in (len(states) - 1, 0, len(states) // 2):
        loaded.seek(moves)
        assert (loaded.piece_ids, loaded.key()) == states[moves]
    with pytest.raises(deskovky.Error, match="moves must be from 0 to"):
        loaded.seek(len(states))


def test_an_undone_concession_is_named_and_cannot_be_played():
    game = deskovky.Game("mill")
    game.resign(0)
    undone = game.undo()
    assert (undone.kind, game.redo()) == ("resign", undone)
    game.undo()
    with pytest.raises(deskovky.IllegalMoveError):
        game.play(undone)
