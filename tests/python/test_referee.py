"""`Referee`, as Python sees it. Its rules are tested in Rust."""

import copy
import json
import pickle
import re

import pytest
from support import DATA, played

import deskovky
from deskovky import Record, Referee, Seat


def refusal(request, *arguments, **keywords):
    with pytest.raises(deskovky.IllegalMoveError) as refused:
        request(*arguments, **keywords)
    return refused.value.reason


def test_requests_name_a_seat_and_a_revision():
    referee = Referee(played("mill"), seats=["Anna", "Bot"])
    assert referee.seats == (Seat("Anna"), Seat("Bot"))
    assert refusal(referee.play, 1, "d2") == deskovky.Refusal.OUT_OF_TURN
    referee.play(0, "d2", revision=referee.revision)
    assert refusal(referee.play, 1, "d6", revision=0) == "stale_revision"
    referee.play(1, referee.game.legal_moves()[0])
    referee.play(0, referee.game.legal_actions()[0])
    assert refusal(referee.play, 1, 10**30) == "no_such_action"
    referee.offer(1, "draw")
    assert referee.open_offer == deskovky.OpenOffer(deskovky.Offer.DRAW, 1, (0,))
    referee.answer(0, False)
    referee.resign(0, timed_out=True)
    assert (referee.is_over, referee.game.outcome.winners, referee.revision) == (True, (1,), 6)
    assert repr(referee) == "<Referee of mill at revision 6: Won by Bot. A player ran out of time.>"


@pytest.mark.parametrize(
    ("call", "error"),
    [
        (lambda it: it.play(2, "d2"), "seat must be from 0 to 1, not 2"),
        (lambda it: it.view(-1), "seat must be from 0 to 1"),
        (lambda it: it.view(since=1), "since must be from 0 to 0"),
        (lambda it: it.view(language="xx"), "language must be"),
        (lambda it: it.offer(0, "money"), "draw or take_back"),
        (lambda it: it.rewind(1), "moves must be from 0 to 0"),
        (lambda it: setattr(it, "seats", ["a"]), "one for each of 2 players"),
        (lambda it: setattr(it, "seats", ["a", "bot9"]), "the levels are 0 to 5"),
        (lambda it: setattr(it, "seats", ["a\x1b", "b"]), "control character"),
        (lambda it: Referee.restore(it.snapshot()[:-2]), "cannot read the snapshot"),
        (lambda it: Referee(Record.parse("1. d2 d6")), "spec"),
    ],
)
def test_bad_arguments_change_nothing(call, error):
    referee = Referee(played("mill"))
    before = referee.snapshot()
    with pytest.raises(deskovky.Error, match=error):
        call(referee)
    assert referee.snapshot() == before


def test_wrong_types_are_named():
    with pytest.raises(TypeError, match="a Game or a Record"):
        Referee("mill")
    with pytest.raises(TypeError, match="not one string"):
        Referee(played("mill"), "ab")


def test_a_record_keeps_its_tags_notes_and_seats():
    record = Record.parse('[Black "bot2"]\n[Event "Klub"]\n1. d2 {usual} d6', "mill")
    referee = Referee(record)
    assert [str(seat) for seat in referee.seats] == ["", "bot2"]
    referee.seats = [Seat("bot3"), Seat.parse("počítač1")]
    referee.offer(0, deskovky.Offer.TAKE_BACK)
    referee.play(0, "f4")
    assert referee.bot_to_play == 1
    saved = Record.parse(referee.record())
    assert (saved.tags["Event"], saved.variations(1)[0].comments(1)) == ("Klub", ["usual"])
    assert Referee(saved).seats == (Seat("bot3"), Seat(level=1))
    assert len(record.game.history) == 2


def test_only_snapshots_and_pickles_have_the_dice():
    referee = Referee(played("wild-kingdom", "b2-e5", seed=987654321))
    referee.offer(1, "draw")
    public = [referee.view(0), referee.record(), referee.game.record(with_seed=True), repr(referee)]
    assert not any("987654321" in text for text in public)
    assert "987654321" in referee.record(with_seed=True)
    twins = [pickle.loads(pickle.dumps(referee)), copy.copy(referee), copy.deepcopy(referee)]
    for it in [referee, *twins]:
        assert it.open_offer.waiting == (0,)
        it.play(0, "roll")
    assert {twin.view(0, since=0) for twin in twins} == {referee.view(0, since=0)}


def test_clicks_warnings_turns_and_highlights():
    referee = Referee(played("sheepfold", "d4-d5 c5-d6 b4-b5"))
    assert referee.game.highlights == (deskovky.Highlight("must_jump", 1, ("e5", "d6")),)
    assert "d6xd4 stop" in referee.game.legal_turns()
    first = referee.click(1, "e5")
    move = referee.click(1, "e6", first.selected).move
    assert (str(move), referee.warning("d6xd4")) == ("e5-e6", None)
    referee.language = "cs"
    assert "vlk vypadne" in referee.warning(move)
    referee.play(1, "d6xd4")
    assert referee.selected == "d4"


def test_the_rules_follow_the_options():
    game = played("twelve-mens-morris")
    assert (game.title, game.info.rules) == ("Twelve Men's Morris", game.rules)
    assert "12 men" in game.rules
    assert "Diagonal" in game.rules


def test_the_manual_names_every_field_of_the_view():
    page = (DATA.parents[1] / "docs" / "referee.md").read_text(encoding="utf-8")
    referee, fields = Referee(played("wild-kingdom(players=3)", "b2-c3")), set()
    requests = [(referee.resign, 1), (referee.offer, 2, "draw"), (referee.answer, 0, True)]
    for request, *arguments in requests:
        request(*arguments)
        json.loads(referee.view(0), object_hook=fields.update)
    assert fields - set(re.findall(r"`(\w+)`", page)) == set()
