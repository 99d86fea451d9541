"""Hints and puzzles, from Python and from the command."""

import io
import pickle
from pathlib import Path

import pytest
from test_command import folder, run  # noqa: F401 (`folder` is a fixture)

import deskovky
from deskovky import Game, Puzzle, Record

SPEC = "nine-mens-morris(men=3)"
IN_ONE = "..W/.../.../...W.W/.B./.../.BB w 0 0 - - - 0"


def test_a_hint_is_a_move_in_words_and_a_reason():
    hint = deskovky.hint(Game(SPEC, position=IN_ONE), language="cs")
    assert (str(hint.move), str(hint)) == ("g7-f4", "Táhněte figurkou z g7 na f4. Tím vyhrajete.")
    won = Game(SPEC, position=IN_ONE)
    won.play("g7-f4xd1")
    with pytest.raises(deskovky.IllegalMoveError):
        deskovky.hint(won)


def test_a_puzzle_judges_answers_and_pickles_with_its_language():
    (found,) = deskovky.puzzles_in([Game(SPEC, position=IN_ONE)], language="cs")
    puzzle = pickle.loads(pickle.dumps(found))
    assert (puzzle.game.position, puzzle.turns, puzzle.task) == (IN_ONE, 1, found.task)
    assert puzzle.check(puzzle.solution[0])
    assert not puzzle.check("g7-a7")
    with pytest.raises(deskovky.IllegalMoveError):
        puzzle.check("d1-a1")


def test_a_seed_repeats_the_puzzles_and_a_file_keeps_them():
    first, second = ([str(it.record()) for it in deskovky.puzzles(SPEC, 3, seed=1)] for _ in "12")
    assert first == second
    read = [Puzzle.from_record(it) for it in deskovky.read_records(io.StringIO("\n".join(first)))]
    assert deskovky.puzzle_sheet(read).count("<svg") == 3


def test_bad_arguments_are_named():
    with pytest.raises(TypeError, match="puzzles_in takes games"):
        deskovky.puzzles([Game(SPEC)])
    with pytest.raises(TypeError, match="Game or a Record"):
        deskovky.puzzles_in([SPEC])
    with pytest.raises(deskovky.Error, match="count must be"):
        deskovky.puzzles(SPEC, 0)


def test_the_command_saves_prints_and_sets_the_same_puzzles():
    Path("mine.pgn").write_text(str(Record(Game(SPEC, position=IN_ONE))))
    assert '[Solution "g7-f4"]' in run("puzzles", "mine.pgn")
    run("puzzles", "mine.pgn", "--save", "found.pgn")
    run("puzzles", "found.pgn", "--sheet", "found.html", "--language", "cs")
    assert "Vyhrajte prvním tahem." in Path("found.html").read_text(encoding="utf-8")

    talk = run("play", "found.pgn", typed="g7\nd1-a1\ng7 a7\nhint\ng7 f4\n")
    for said in ["should go too", "Cannot play", "does not win", "piece on g7", "Right!", "0 of 1"]:
        assert said in talk
    assert "1 of 1." in run("play", "mine.pgn", "--puzzles", typed="g7-f4\n")
    assert "výhře: g7-f4" in run("play", "found.pgn", "--language", "cs", typed="řešení\n")
    assert "It wins the game." in run("play", "found.pgn", "me", "bot", typed="hint\n")


def test_the_command_replaces_no_file_but_an_earlier_sheet():
    run("puzzles", SPEC, "--count", 1, "--seed", 1, "--sheet", "sheet.html")
    run("puzzles", SPEC, "--count", 1, "--seed", 2, "--sheet", "sheet.html")
    Path("page.html").write_text("<!DOCTYPE html>")
    assert "would replace" in run("puzzles", SPEC, "--sheet", "page.html", status=1)
    assert "exists already" in run("puzzles", SPEC, "--save", "page.html", status=1)
    assert "must end in .html" in run("puzzles", SPEC, "--sheet", "sheet.svg", status=1)
    assert Path("page.html").read_text() == "<!DOCTYPE html>"
    assert "dice" in run("puzzles", "wild-kingdom", status=1)
