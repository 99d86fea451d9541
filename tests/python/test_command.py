"""The `deskovky` command, run as a user runs it."""

import json
import os
import re
import signal
import subprocess
import sys
import time
from xml.etree import ElementTree

import pytest
from support import DATA, played

import deskovky
from deskovky._cli import files

COMMAND = [sys.executable, "-m", "deskovky"]
HUFF = ".../.../..W.W../..S..../...S.../.../SSS w - 0"
posix = pytest.mark.skipif(os.name != "posix", reason="needs signals and a pseudo-terminal")


@pytest.fixture(autouse=True)
def folder(tmp_path, tmp_path_factory, monkeypatch):
    monkeypatch.chdir(tmp_path)
    home = tmp_path_factory.mktemp("home")
    for name in ["HOME", "USERPROFILE", "LOCALAPPDATA"]:
        monkeypatch.setenv(name, str(home))
    monkeypatch.setenv("PYTHONIOENCODING", "utf-8")
    monkeypatch.setenv("LANGUAGE", "en")
    return tmp_path


def run(*arguments, typed="", status=0):
    done = subprocess.run(
        [*COMMAND, *map(str, arguments)], input=typed, capture_output=True, encoding="utf-8"
    )
    assert (done.returncode, bool(done.stderr)) == (status, bool(status)), done.stderr
    assert "\x1b" not in done.stdout + done.stderr
    return done.stdout + done.stderr


def moves(path):
    return " ".join(str(ply.move) for ply in deskovky.Record.parse(path.read_bytes()).game.history)


def read_until(terminal, end):
    shown = b""
    while end not in shown:
        shown += os.read(terminal, 65536)
    return shown


def test_games_lists_every_option():
    listing = run("games")
    for info in deskovky.games():
        assert all(f"  {option.name}=" in listing for option in info.options)
    assert "repetitions=3  (0, 2 to 100)" in listing
    assert "sheepfold" not in run("games", "Mlýn")


def test_a_whole_game_with_refusals_undo_and_a_list_of_moves(folder):
    typed = "undo\na7\nA7\nzz\nb6\nf4\nundo\nd7\nd6\ng7\nmoves\nd6\nquit\n"
    talk = run("play", "mill(men=3)", typed=typed)
    for said in [
        "no move to take back",
        "Cannot play a7",
        "Expected a move",
        "One move is taken back",
    ]:
        assert said in talk
    for said in ["completes the mill a7-g7", "  xb6 xd6\n", "Won by White"]:
        assert said in talk
    assert moves(folder / "mill-1.pgn") == "a7 b6 d7 d6 g7 xd6"


@pytest.mark.parametrize(("answer", "result"), [("y", "e5-e6"), ("", "")])
def test_losing_a_wolf_must_be_confirmed(folder, answer, result):
    spec, typed = "sheepfold(min_sheep=1)", f"e5 e6\n{answer}\nsave\n"
    assert "a wolf leaves the board" in run("play", spec, "--position", HUFF, typed=typed)
    assert moves(folder / "sheepfold-1.pgn") == result


def test_the_end_of_input_saves_and_the_file_resumes(folder):
    assert "deskovky play mill-1.pgn" in run("play", "mill", typed="d2\n")
    assert "deskovky play mill-2.pgn" in run("play", "mill", typed="f4\n")
    run("play", "mill-1.pgn", typed="d6\nquit\n")
    assert [moves(path) for path in sorted(folder.iterdir())] == ["d2 d6", "f4"]


def test_other_files_are_never_replaced_unasked(folder):
    (folder / "notes.txt").write_text("1. d2 {a fine start}")
    run("play", "notes.txt", "--spec", "mill", typed="d6\nsave notes.txt\nn\nsave copy.json\nf4\n")
    assert (folder / "notes.txt").read_text() == "1. d2 {a fine start}"
    assert json.loads((folder / "copy.json").read_text())["moves"] == ["d2", "d6"]
    assert moves(folder / "mill-1.pgn") == "d2 d6 f4"


def test_a_failed_save_goes_on_with_the_game(folder):
    talk = run("play", "mill", typed="d2\nsave no/such/folder.pgn\nd6\n")
    assert "Cannot save to no/such/folder.pgn".replace("/", os.sep) in talk
    assert moves(folder / "mill-1.pgn") == "d2 d6"


def test_a_write_that_fails_leaves_the_old_file(folder, monkeypatch):
    def full(_):
        raise OSError(28, "No space left on device")

    (folder / "game.pgn").write_text("old")
    monkeypatch.setattr(os, "fsync", full)
    with pytest.raises(OSError, match=r"game\.pgn"):
        files.write(folder / "game.pgn", "new")
    assert [path.read_text() for path in folder.iterdir()] == ["old"]


@posix
@pytest.mark.parametrize("name", ["SIGINT", "SIGTERM", "SIGHUP", "SIGKILL"])
def test_no_signal_loses_the_game_even_while_the_computer_thinks(folder, name):
    pipes = dict.fromkeys(["stdin", "stdout", "stderr"], subprocess.PIPE)
    arguments = [*COMMAND, "play", "mill", "me", "bot5", "--seconds", "600"]
    with subprocess.Popen(arguments, text=True, **pipes) as process:
        print("d2", file=process.stdin, flush=True)
        assert any("places a man" in line for line in process.stdout)
        process.send_signal(getattr(signal, name))
        status = -signal.SIGKILL if name == "SIGKILL" else 128 + getattr(signal, name)
        assert (process.communicate()[1], process.returncode) == ("", status)
    assert moves(folder / "mill-1.pgn") == "d2"


@posix
@pytest.mark.parametrize("is_told", [True, False])
def test_closing_the_terminal_ends_the_command_with_the_game_saved(folder, is_told):
    import pty

    keyboard, terminal = pty.openpty()
    streams = dict.fromkeys(["stdin", "stdout", "stderr"], terminal)
    with subprocess.Popen([*COMMAND, "play", "mill"], **streams) as process:
        try:
            os.write(keyboard, b"d2\n")
            read_until(keyboard, b"Black> ")
            os.close(keyboard), os.close(terminal)
            deadline = time.monotonic() + 60
            while is_told and process.poll() is None and time.monotonic() < deadline:
                process.send_signal(signal.SIGHUP)
            process.wait(60)
        finally:
            process.kill()
    assert [moves(path) for path in folder.iterdir()] == ["d2"]


@posix
@pytest.mark.parametrize("no_color", ["", "1"])
def test_a_terminal_gets_the_same_board_in_colour(no_color):
    import pty

    reader, terminal = pty.openpty()
    environment = {**os.environ, "TERM": "xterm", "NO_COLOR": no_color}
    record = DATA / "records/version-1.pgn"
    with subprocess.Popen([*COMMAND, "show", record], stdout=terminal, env=environment):
        shown = read_until(reader, b"as the record says.")
    os.close(reader), os.close(terminal)
    assert (b"\x1b[" in shown) == (not no_color)
    assert re.sub(r"\x1b\[[\d;]*m", "", shown.decode()).split() == run("show", record).split()


def test_the_computer_replies_hints_and_keeps_its_seat(folder):
    talk = run("play", "mill", "bot1", "Žlutý tým", "--seconds", "0.02", typed="undo\nhint\n")
    assert "no move to take back" in talk
    hint = re.search(r"Place a man on (\w+)\. It ", talk)[1]
    talk = run("play", "mill-1.pgn", typed=f"{hint}\nundo\n{hint}\n")
    assert "Black (Žlutý tým)" in talk
    assert "2 moves are taken back" in talk
    assert len(moves(folder / "mill-1.pgn").split()) == 3


def test_a_person_may_be_called_bot_and_the_levels_have_names():
    talk = run("play", "mill", "Bot", "bot0", typed="d2\n")
    for said in ["White (Bot)", "Black (computer, novice)", "Bot> ", "Black places a man"]:
        assert said in talk
    assert "bot5 (master)" in " ".join(run("play", "--help").split())


def test_one_square_lists_its_moves_and_two_play(folder):
    talk = run("play", "sheepfold", typed="d4\nd4 d5\n")
    assert "d4-d5\nType where the piece on d4 should go" in talk
    assert moves(folder / "sheepfold-1.pgn") == "d4-d5"


def test_four_bots_play_a_whole_game(folder):
    run("play", "wild-kingdom(size=9)", *["bot1"] * 4, "--seed", 1, "--save", "game.pgn")
    game = deskovky.Game.from_record((folder / "game.pgn").read_bytes())
    assert (game.players, game.outcome is None) == (4, False)


def test_a_real_die_is_asked_for(folder):
    assert "Red's die> " in run("play", "wild-kingdom", "--own-dice", typed="b2 e5\n7\n4\ng7 i9\n")
    assert moves(folder / "wild-kingdom-1.pgn") == "b2-e5 roll4 g7>i9"


def test_show_prints_converts_and_draws(folder):
    record = DATA / "records/playok.pgn"
    assert "1. a7 b6\n2. d7 d6\n*\n" in run("show", record, "--moves", 4)
    assert "Won by White, as the record says" in run("show", record)
    assert run("show", "-", "--text", typed=run("show", record, "--json")) == str(
        deskovky.Record.parse(record.read_bytes())
    )
    run("show", record, "--moves", 1, "--svg", "board.svg")
    assert (folder / "board.svg").read_text() == played("nine-mens-morris", "a7").svg()
    ElementTree.fromstring(run("show", record, "--svg", "-"))


def test_a_picture_replaces_only_a_picture(folder):
    record, drawn = DATA / "records/playok.pgn", folder / "drawn"
    for old in ["", '<?xml version="1.0"?>\n<!-- mine -->\n<svg/>']:
        drawn.write_text(old)
        run("show", record, "--svg", drawn)
        assert drawn.read_text(encoding="utf-8").startswith("<svg")
    (folder / "page.svg").write_text("<html><svg/></html>")
    assert "not an SVG file" in run("show", record, "--svg", "page.svg", status=1)


def test_plain_show_guesses_and_says_so():
    shown = run("show", "-", typed="1. d2 {fine} d6")
    assert "Game: nine-mens-morris (guessed)\nThe moves also fit mill, " in shown
    assert "1. d2 {fine}" in shown
    assert "guessed" not in run("show", "-", "--spec", "mill", typed="1. d2 d6")


def test_a_game_of_a_file_in_another_encoding_is_shown_and_resumed(folder):
    text = '1. f4 *\n[White "Žlutý"]\n1. d2 *'.encode("windows-1250")
    (folder / "club.pgn").write_bytes(text)
    chosen = ["club.pgn", "--game", 2, "--spec", "mill"]
    assert "--encoding" in run("play", *chosen, status=1)
    for command in ["show", "play"]:
        assert "Žlutý" in run(command, *chosen, "--encoding", "windows-1250", typed="d6\n")
    assert (moves(folder / "mill-1.pgn"), (folder / "club.pgn").read_bytes()) == ("d2 d6", text)


def test_only_the_own_file_tells_the_dice(folder):
    run("play", "wild-kingdom", "--seed", 7, typed="b2 e5\nsave copy.pgn\n")
    assert '[Seed "7"]' in (folder / "wild-kingdom-1.pgn").read_text()
    assert "Seed" not in (folder / "copy.pgn").read_text()
    review = [*COMMAND, "review", "copy.pgn", "--nodes", "100"]
    assert b"Seed" not in subprocess.run(review, capture_output=True, check=True).stdout


def test_show_goes_on_after_a_bad_game_and_prints_tags_as_text():
    shown = run("show", "-", typed='d2 d2 *\n[White "\x1b[2J"] f4 *', status=1)
    assert "White: \\x1b[2J" in shown
    assert "-: bad record at line 1, column 4: cannot play d2" in shown


def test_a_match_is_the_same_in_one_process_and_in_two(folder):
    arguments = ["match", "mill", "bot2", "bot1", "--games", 6, "--seed", 1]
    report = run(*arguments, "--save", "games.pgn")
    assert re.search(r"bot2 against bot1: .*95% interval", report)
    assert run(*arguments, "--jobs", 2) == report
    whites = [record.tags["White"] for record in deskovky.read_records(folder / "games.pgn")]
    assert whites == ["bot2", "bot1"] * 3


@pytest.mark.parametrize(
    ("arguments", "status", "cause"),
    [
        ("dance", 2, "invalid choice"),
        ("play", 2, "required"),
        ("play mill --seed x", 2, "invalid int"),
        ("play chess", 1, "the games are mill"),
        ("play mill(men=99)", 1, "3 to 12"),
        ("play mill --seed -1", 1, "--seed must be at least 0"),
        ("play mill --position x", 1, "bad position"),
        ("play mill me", 1, "needs 2 players (White, Black)"),
        ("play mill a b c", 1, "needs 2 players"),
        ("play mill me bot9", 1, "the levels are 0 to 5"),
        ("play mill --seconds nan", 1, "--seconds must be"),
        ("play mill --save two.pgn", 1, "exists already"),
        ("play mill --save no/game.pgn", 1, "game.pgn"),
        ("play gone.pgn", 1, "gone.pgn: No such file"),
        ("play two.pgn", 1, "choose one with --game"),
        ("play two.pgn --game 2", 1, "lasker-morris): name one with --spec"),
        ("play mill --spec sheepfold", 1, "for a saved game"),
        ("show two.pgn --game 1 --text", 1, "name one with --spec"),
        ("show two.pgn --game 1 --json", 1, "name one with --spec"),
        ("show two.pgn --game 1 --svg out.svg", 1, "name one with --spec"),
        ("show two.pgn --encoding klingon", 1, "klingon"),
        ("review two.pgn --game 1", 1, "name one with --spec"),
        ("review --svg two.pgn other.pgn", 1, "would replace two.pgn"),
        ("show gone.pgn", 1, "gone.pgn: No such file"),
        ("show -", 1, "no game in it"),
        ("show two.pgn --game 3", 1, "no game 3"),
        ("show two.pgn --game 0", 1, "counted from 1"),
        ("show two.pgn --game 1 --moves 5", 1, "from 0 to 1"),
        ("show two.pgn --moves -1", 1, "at least 0"),
        ("show two.pgn --svg out.svg", 1, "choose one with --game"),
        ("show --svg two.pgn other.pgn", 1, "would replace two.pgn"),
        ("match mill bot", 1, "needs 2 players"),
        ("match mill me bot", 1, "bot0 to bot5"),
        ("match mill bot bot --games 0", 1, "games must be"),
        ("match mill bot bot --jobs -1", 1, "--jobs must be"),
        ("match mill bot bot --jobs 9999", 1, "--jobs must be at most"),
        ("solve mill --up-to 2", 1, "--up-to must be at least 3"),
        ("match mill bot bot --jobs 2 --nodes 0", 1, "nodes must be"),
    ],
)
def test_a_mistake_gets_one_line(folder, arguments, status, cause):
    (folder / "two.pgn").write_text("d2 * f4 *")
    (line,) = run(*arguments.split(), status=status).splitlines()
    assert line.startswith("deskovky: ")
    assert cause in line
    assert [path.read_text() for path in folder.iterdir()] == ["d2 * f4 *"]
