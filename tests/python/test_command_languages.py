"""The command in Czech, and its words for giving up."""

import ast
import gettext
import re
import string
from pathlib import Path

import pytest
from test_command import folder, moves, run  # noqa: F401 (`folder` is a fixture)

import deskovky
from deskovky import _cli
from deskovky._cli import language, quiz, session


def sentences():
    """Everything that the command passes to `tr`."""
    found = {_cli.EXAMPLES, quiz.HELP, session.HELP}
    found |= {command.__doc__ for command in _cli.COMMANDS.values()}
    for path in Path(_cli.__file__).parent.glob("*.py"):
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            is_tr = isinstance(node, ast.Call) and getattr(node.func, "id", None) == "tr"
            if is_tr and isinstance(node.args[0], ast.Constant):
                found.add(node.args[0].value)
    return found


def fields(sentence):
    return {field for _, field, _, _ in string.Formatter().parse(sentence) if field}


@pytest.mark.parametrize("tag", deskovky.languages()[1:])
def test_every_sentence_has_its_translation(tag):
    translations = language.SENTENCES[tag]
    assert set(translations) == sentences()
    assert all(fields(english) == fields(other) for english, other in translations.items())


def test_the_locale_chooses_the_language_unless_the_option_does(monkeypatch):
    monkeypatch.setenv("LANGUAGE", "sk:cs_CZ:en")
    assert "sheepfold: Ovčinec\n" in run("games")
    assert "použití: deskovky play" in run("play", "--help")
    assert "sheepfold: Sheepfold" in run("games", "--language", "en")
    assert "sheepfold: Sheepfold" in run("--language=en", "games")
    assert "'xx' není na výběr" in run("games", "--language", "xx", status=2)
    assert "takový soubor ani složka neexistuje" in run("show", "pryč.pgn", status=1)


def test_the_compiled_sentences_of_argparse_are_fresh():
    source = Path(_cli.__file__).parent / "locale/cs/LC_MESSAGES/argparse.po"
    pairs = re.findall(r'msgid "(.+)"\nmsgstr "(.+)"', source.read_text(encoding="utf-8"))
    compiled = gettext.translation("argparse", source.parents[2], ["cs"])
    assert [(english, compiled.gettext(english)) for english, _ in pairs] == pairs != []


def test_a_czech_match_has_decimal_commas():
    report = run("match", "mill", "bot1", "bot1", "--games", 2, "--seed", 1, "--language", "cs")
    assert len(re.findall(r"\d+,\d %", report)) == 5


def test_czech_words_work_with_and_without_accents():
    typed = "nápověda\nd2\nZPĚT\nd2\nzpet\nzz\nf4\nf4\nremíza\nano\nzpět\nkonec\n"
    talk = run("play", "mlýn", "--language", "cs", typed=typed)
    assert talk.count("Vrací se 1 tah.") == 2
    for said in ["vezme tah zpět", 'Místo "zz" má být tah', "pole f4 je obsazené", "Remíza."]:
        assert said in talk
    assert "můžete pokračovat příkazem" in talk


@pytest.mark.parametrize(("title", "computer"), [("mlýn", "počítač"), ("Mlyn", "pocitac1")])
def test_a_czech_player_names_the_game_and_the_computer_and_gives_up(title, computer):
    talk = run("play", title, "já", computer, "--language", "cs", typed="d2\nvzdát se\n")
    assert "Černý (počítač, " in talk
    assert len(moves(Path("mill-1.pgn")).split()) == 2
    shown = run("show", "mill-1.pgn", "--language", "cs")
    assert "[Bílý se vzdává.]" in shown
    assert not re.search("resign|Black", talk + shown)


def test_the_rules_follow_the_options():
    talk = run("play", "twelve-mens-morris", "--language", "cs", typed="pravidla\n")
    assert "12 figurek" in " ".join(talk.split())


def test_a_declined_draw_and_a_resignation_that_is_taken_back():
    talk = run("play", "mill", typed="d2\ndraw\nn\nresign\nundo\nf4\nresign\nquit\n")
    assert "White declined the draw." in talk
    assert talk.index("Won by White. A player resigned.") < talk.index("Won by Black.")


def test_the_computer_takes_a_draw_only_if_it_is_not_ahead():
    behind = "BB./BBB/BB./....../.../W.W/W.W w 0 0 - - - 0"
    assert "A draw." in run("play", "mill", "me", "bot", typed="draw\nquit\n")
    assert "declined" in run("play", "mill", "me", "bot", "--position", behind, typed="draw\n")


def test_the_computers_play_on_after_a_resignation():
    spec = "wild-kingdom(size=9,coins=2)"
    talk = run("play", spec, "me", "bot1", "bot1", "--seed", 1, typed="resign\nundo\nquit\n")
    assert "Red resigned." in talk
    assert "Won by Red" not in talk
    assert talk.index("undo, save or quit> ") < talk.rindex("Red> ")
