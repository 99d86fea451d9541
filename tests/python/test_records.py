"""Saved games. The formats themselves are tested from Rust."""

import gzip
import io
import json
import pickle
import signal
import threading

import pytest
from support import DATA, SPECS, played, random_game, snapshot

import deskovky
from deskovky import Game, ParseError, Record, read_records

MANY = '[White "Žlutý tým"]\n1. d2 d6 1-0\n\n1. d2 d2 *\n\n1. f4 *\n'


@pytest.mark.parametrize("spec", SPECS)
def test_saving_and_loading_is_exact(spec):
    for game in random_game(spec, seed=3, moves=60):
        assert snapshot(Game.from_record(game.record())) == snapshot(game)
        assert snapshot(Game.from_record(game.to_json().encode())) == snapshot(game)


@pytest.mark.parametrize("name", ["version-1.pgn", "version-1.json"])
def test_version_1_opens(name):
    record = Record.parse((DATA / "records" / name).read_bytes())
    assert record.tags["Red"] == "Žlutý tým"
    assert (record.declared_result, record.game.outcome) == ("1/2-0-1/2", None)
    assert str(record) == (DATA / "records/version-1.pgn").read_text("utf-8")
    assert str(pickle.loads(pickle.dumps(record))) == str(record)


def test_a_record_is_edited_through_its_fields():
    record = Record.parse("1. d2 d6")
    assert (record.is_guessed, record.has_seed) == (True, False)
    record.game.play("f4")
    record.tags["White"] = "A\nB"
    record.declared_result = "½-½"
    saved = json.loads(record.to_json())
    assert saved["moves"] == ["d2", "d6", "f4"]
    assert (saved["tags"], saved["result"], saved["seed"]) == ({"White": "A\nB"}, "1/2-1/2", None)


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ({"tags": {"Seed": "1"}}, "not a free tag"),
        ({"tags": {"a": "1", "A": "2"}}, "two tags"),
        ({"declared_result": "won"}, "expected a result"),
    ],
)
def test_bad_fields_are_refused_when_written(fields, cause):
    with pytest.raises(deskovky.Error, match=cause):
        str(Record(Game("mill"), **fields))


def test_an_illegal_move_has_its_place_and_rule():
    with pytest.raises(ParseError) as raised:
        Game.from_record("1. d2 d6\n2. d2".encode("utf-16"), spec="mill")
    assert (raised.value.line, raised.value.column, raised.value.reason) == (2, 4, "occupied")


@pytest.mark.parametrize("wrong", [None, 7, DATA, ["d2"]])
def test_only_text_or_bytes_are_a_record(wrong):
    with pytest.raises(TypeError, match="str or bytes"):
        Game.from_record(wrong)


def test_a_file_may_come_in_any_way(tmp_path):
    path = tmp_path / "games.pgn"
    path.write_text(MANY, "cp1250")
    packed = gzip.open(io.BytesIO(gzip.compress(MANY.encode("utf-16"))))  # noqa: SIM115
    for file in [path, str(path), MANY.encode(), io.StringIO(MANY), packed]:
        first, second, third = read_records(file, spec="mill")
        assert (first.tags, first.declared_result) == ({"White": "Žlutý tým"}, "1-0")
        assert (type(second), second.line) == (ParseError, 4)
        assert third.game.position == played("mill", "f4").position
    assert not packed.closed


def test_wrong_arguments_fail_at_the_call(tmp_path):
    with pytest.raises(FileNotFoundError):
        read_records(tmp_path / "missing")
    with pytest.raises(ParseError, match="no game"):
        read_records(b"d2", spec="chess")
    with pytest.raises(TypeError):
        read_records(7)


def test_the_error_of_a_file_is_raised_as_it_is():
    class Broken:
        def read(self, size):
            raise PermissionError("no")

    with pytest.raises(PermissionError):
        next(read_records(Broken()))


def test_an_endless_file_is_read_lazily_and_answers_ctrl_c():
    class Endless:
        def read(self, size):
            return b"1. d2 d6 *\n" * (size // 11)

    records = read_records(Endless())
    assert len(next(records).game.history) == 2
    threading.Timer(0.05, signal.raise_signal, [signal.SIGINT]).start()
    with pytest.raises(KeyboardInterrupt):
        sum(1 for _ in records)


def test_a_game_too_long_for_a_record_is_refused_and_still_pickles():
    game = played("mill(men=3,quiet_limit=0,repetitions=0)", "a7 a1 b6 b2 c5 c3")
    for move in ["a7-d7", "a1-d1", "d7-a7", "d1-a1"] * 250_000:
        game.play(move)
    for save in (game.record, game.to_json, Record(game).to_json, lambda: str(Record(game))):
        with pytest.raises(deskovky.Error, match="at most, and this game has 1000006"):
            save()
    loaded = pickle.loads(pickle.dumps(game))
    assert (loaded.position, loaded.undo()) == (game.position, game.undo())
