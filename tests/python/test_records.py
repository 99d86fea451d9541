"""Saved games. The formats themselves are tested from Rust."""

import copy
import gzip
import io
import json
import pickle
import signal
import threading
from dataclasses import replace

import pytest
from support import DATA, SPECS, played, random_game, snapshot

import deskovky
from deskovky import Game, ParseError, Record, read_records

MANY = '[White "Žlutý tým"]\n1. d2 d6 1-0\n\n1. d2 d2 *\n\n1. f4 *\n'


@pytest.mark.parametrize("spec", SPECS)
def test_saving_and_loading_is_exact(spec):
    for game in random_game(spec, seed=3, moves=60):
        assert snapshot(Game.from_record(game.record(with_seed=True))) == snapshot(game)
        assert snapshot(Game.from_record(game.to_json(with_seed=True).encode())) == snapshot(game)


@pytest.mark.parametrize("name", ["version-1.pgn", "version-1.json"])
def test_version_1_opens(name):
    record = Record.parse((DATA / "records" / name).read_bytes())
    assert record.tags["Red"] == "Žlutý tým"
    assert (record.declared_result, record.game.outcome) == ("1/2-0-1/2", None)
    moves_and_tags = (DATA / "records/version-1.pgn").read_text("utf-8").split("\n", 2)[2]
    assert str(record).endswith(moves_and_tags)
    assert str(pickle.loads(pickle.dumps(record))) == str(record)


def test_a_record_is_edited_through_its_fields():
    record = Record.parse("1. d2 d6", "mill")
    assert (record.is_guessed, record.has_seed) == (False, False)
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
    for file in [path, str(path), MANY.encode("cp1250"), io.StringIO(MANY), packed]:
        first, second, third = read_records(file, spec="mill", encoding="cp1250")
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


ANNOTATED = "{start} 1. d2 {usual} d6 2. f4!? (2. b4 {also good} f4 (2... f2)) 2... b4 $2 *"


def test_notes_are_read_and_a_variation_is_a_game():
    record = Record.parse(ANNOTATED, "nine-mens-morris")
    assert record.annotated() == [0, 1, 3, 4]
    assert (record.comments(1), record.marks(4), record.comments(99)) == (["usual"], ["$2"], [])
    (line,) = record.variations(3)
    assert line.comments(3) == ["also good"]
    (inner,) = line.variations(4)
    assert inner.game.position == played("nine-mens-morris", "d2 d6 b4 f2").position
    for again in (pickle.loads(pickle.dumps(record)), copy.deepcopy(record), replace(record)):
        assert str(again) == str(record) == str(Record.parse(record.to_json()))
        again.remove_notes(3)
        assert again.annotated() == [0, 1, 4]
    assert record.marks(3) == ["!?"]


def test_notes_are_added():
    record, line = Record(played("mill", "d2 d6")), Record(played("mill", "d2 f4 b4"))
    line.add_mark(3, "!")
    record.add_comment(2, "} f4")
    record.add_variation(2, line)
    record.add_variation(2, played("mill", "d2 b4"))
    assert "1. d2 d6 {\\u007d f4} (1... f4 2. b4!) (1... b4)" in str(record)
    for wrong in (
        lambda: record.add_comment(3, "no such move"),
        lambda: record.add_comment(-1, "nor this"),
        lambda: record.add_mark(1, "good"),
        lambda: record.add_variation(2, played("mill", "f4 b4")),
    ):
        with pytest.raises(deskovky.Error):
            wrong()
    line.copy_notes(Record.parse("d2! d6?", "mill"))
    assert (record.annotated(), line.annotated()) == ([2], [1])


def test_a_note_follows_its_move_through_undo():
    record = Record.parse(ANNOTATED, "nine-mens-morris")
    whole = str(record)
    record.game.undo()
    assert record.annotated() == [0, 1, 3]
    record.game.redo()
    assert str(record) == whole
    record.game.undo()
    record.game.undo()
    record.game.play("a1")
    record.game.play("b4")
    assert str(record).endswith("{start}\n1. d2 {usual} d6\n2. a1 b4\n*\n")


def test_a_record_pickled_before_there_were_notes_has_none():
    record = Record(played("mill", "d2"), {"White": "Jan"})
    del record.__dict__["_notes"]
    record.__dict__.update(has_seed=False, is_guessed=True)
    loaded = pickle.loads(pickle.dumps(record))
    assert (loaded.annotated(), loaded.has_seed, loaded.is_guessed) == ([], False, True)


def test_the_seed_of_an_unfinished_game_is_written_only_when_asked_for():
    game, seed = Game("wild-kingdom", seed=987654321), "987654321"
    record = Record(game)
    assert seed not in f"{game.record()} {game.to_json()} {record} {record!r} {record.to_json()}"
    assert seed in str(Record(game, {}, with_seed=True))
    assert seed in str(Record.parse(game.record(with_seed=True)))
    record.add_comment(0, "pickled with the game")
    loaded = pickle.loads(pickle.dumps(record))
    assert (loaded.game.seed, loaded.has_seed) == (987654321, False)
    record.has_seed = True
    assert seed in str(pickle.loads(pickle.dumps(record)))


def test_the_seed_is_secret_again_when_the_game_goes_on():
    game = Game("wild-kingdom")
    game.resign(0)
    record, read = replace(Record(game)), Record.parse(game.record())
    assert record.has_seed
    game.undo()
    read.game = Game("wild-kingdom")
    assert (record.has_seed, read.has_seed) == (False, False)


def test_nothing_is_written_under_a_guess():
    record = Record.parse("1. d2 d6")
    record.game.play("f4")
    record.copy_notes(Record.parse("d2!", "nine-mens-morris"))
    for same in (record, pickle.loads(pickle.dumps(record)), replace(record)):
        assert (same.is_guessed, same.candidates[:2]) == (True, ["nine-mens-morris", "mill"])
        for use in (str, Record.to_json, deskovky.review):
            with pytest.raises(ParseError, match=r"nine-mens-morris, mill, .* spec="):
                use(same)
    with pytest.warns(UserWarning, match="nine-mens-morris, mill") as warned:
        Game.from_record("1. d2 d6")
    assert warned[0].filename == __file__


def test_only_bytes_have_an_encoding():
    assert Record.parse('[White "Žlutý"] d2', encoding="cp1250").tags == {"White": "Žlutý"}
    assert Game.from_record("d2 {ž}".encode("cp1250"), "mill", encoding="cp1250").turn == 1
    with pytest.raises(ParseError, match="encoding="):
        Record.parse(MANY.encode("cp1250"))
    with pytest.raises(deskovky.Error, match="klingon"):
        read_records(b"d2", encoding="klingon")
