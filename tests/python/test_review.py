"""Notes, lines and reviews, from Python and from the command."""

import pickle
import subprocess
from pathlib import Path
from xml.etree import ElementTree

import pytest
from support import played
from test_command import COMMAND, folder, run  # noqa: F401 (`folder` is a fixture)

import deskovky
from deskovky import Bot, Game, Record

BLUNDER = "1. d2 d6 2. b4 a7 3. f2 g1 4. b2xd6"


def work(*arguments):
    """The output of a command that shows its progress."""
    done = subprocess.run([*COMMAND, *arguments], capture_output=True, encoding="utf-8")
    assert done.returncode == 0, done.stderr
    assert "100%" in done.stderr
    return done.stdout


def test_notes_survive_text_json_and_pickles_and_never_move():
    record = Record(played("mill", "d2 d6"))
    record.add_comment(1, "a } {b\x1b")
    record.add_mark(2, "?!")
    record.add_variation(2, played("mill", "d2 f4"))
    saved = [Record.parse(str(record)), Record.parse(record.to_json())]
    for again in [*saved, pickle.loads(pickle.dumps(record))]:
        assert (again.comments(1), again.marks(2)) == (["a } {b\x1b"], ["?!"])
        assert str(again.variations(2)[0].game.history[1].move) == "f4"
    record.game.undo()
    record.game.play("b4")
    assert record.annotated() == [1]


def test_equal_wins_get_equal_lines():
    game = Game("sheepfold", position="SSS/SSS/SSS.SS./.SSW..S/W.....S/.../... s - 9")
    analysis = Bot(5, 1).analyse(game, lines=2)
    assert {str(line.moves[0]) for line in analysis.lines} == {"b4-a4", "e5-d5"}
    assert {line.forced for line in analysis.lines} == {deskovky.Forced(True, 5)}
    with pytest.raises(deskovky.Error, match="lines must be from 1"):
        Bot().analyse(game, lines=0)


def test_a_review_is_a_new_record_with_all_that_the_old_one_had():
    record = Record.parse(f'[White "Sovy"]\n{BLUNDER} {{mine}} 1-0', "nine-mens-morris")
    before, reports = str(record), []
    reviewed = deskovky.review(record, language="cs", progress=lambda *it: reports.append(it))
    assert (str(record), record.game.language, reports[-1]) == (before, "en", (8, 8))
    assert (reviewed.tags, reviewed.declared_result) == ({"White": "Sovy"}, "1-0")
    assert "mine" in reviewed.comments(8)
    assert any("b2" in comment and "Lepší" in comment for comment in reviewed.comments(6))
    assert ElementTree.fromstring(reviewed.evaluation_svg()).tag.endswith("svg")
    assert deskovky.review(record.game).marks(6) == reviewed.marks(6) != []


def test_the_command_prints_the_review_and_draws_its_graph():
    Path("game.pgn").write_text(str(Record.parse(BLUNDER, "nine-mens-morris")))
    talk = work("review", "game.pgn", "--svg", "graph.svg")
    assert "g1?" in talk
    assert Path("graph.svg").read_text(encoding="utf-8").startswith("<svg")
    assert "would replace" in run("review", "game.pgn", "--svg", "game.pgn", status=1)
    assert Record.parse(work("review", "game.pgn", "--json")).marks(6)


def test_the_command_names_the_openings_that_keep_the_draw_under_barred_mills():
    spec = "mill(men=3,fly_at=0)"
    talk = work("solve", spec, "--folder", "barred")
    named = talk.split("keep the draw:")[1].split("Replies")[0].split()
    tables, game = deskovky.Tables.open("barred"), deskovky.Game(spec)
    for move in game.legal_moves():
        game.play(move)
        assert (tables.probe(game).value == "draw") == (str(move) in named or "all" in named)
        game.undo()


def test_the_command_solves_verifies_and_uses_its_tables():
    spec = "nine-mens-morris(men=3,fly_at=0)"
    talk = work("solve", spec, "--folder", "here")
    assert talk.index("MB of memory") < talk.index("With best play")
    assert "MB of memory" not in run("solve", spec, "--folder", "here", "--up-to", 3)
    assert "not for mill" in run("play", "mill", "--tables", "here", status=1)

    assert "use the tables" not in run("play", "nine-mens-morris", typed="quit\n")
    assert "All agree" in work("solve", "nine-mens-morris", "--up-to", "3", "--verify")
    assert "use the tables" in run("play", "nine-mens-morris(quiet_limit=20)", typed="quit\n")


def test_the_command_keeps_the_endgames_that_a_review_builds():
    game = Game("nine-mens-morris", position="BWW/.../.../..B.../W../..W/.B. w 0 0 - - - 0")
    game.play("f2-d2")
    Path("game.pgn").write_text(str(Record(game)))
    assert "f2-d2??" in work("review", "game.pgn", "--nodes", "1")
    assert "use the tables" in run("play", "nine-mens-morris", typed="quit\n")
