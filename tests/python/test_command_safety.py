"""The command loses no game, leaves no process behind, and ends in good order."""

import errno
import os
import re
import shutil
import signal
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from pathlib import Path, PurePosixPath, PureWindowsPath

import pytest
from support import DATA, played
from test_command import COMMAND, folder, moves, posix, read_until, run  # noqa: F401

import deskovky
from deskovky._cli import cache, files, signals, terminal
from deskovky._cli.autosave import Autosave

PIPES = dict.fromkeys(["stdin", "stdout", "stderr"], subprocess.PIPE)
linux = pytest.mark.skipif(sys.platform != "linux", reason="needs /dev/full and a memory limit")


@contextmanager
def sitting(*arguments):
    """A running `play`, as a function that types a line and returns the answer."""
    with subprocess.Popen([*COMMAND, "play", *arguments], bufsize=0, **PIPES) as process:

        def enter(line):
            process.stdin.write(f"{line}\n".encode())
            if line == "quit":
                return process.stdout.read().decode()
            return read_until(process.stdout.fileno(), b"> ").decode()

        read_until(process.stdout.fileno(), b"> ")
        yield enter
        process.communicate()
    assert process.returncode == 0


def saved():
    return {path.name: moves(path) for path in Path().iterdir()}


def test_two_copies_on_one_file_keep_both_games():
    run("play", "mill", typed="d2\n")
    with sitting("mill-1.pgn") as first, sitting("mill-1.pgn") as second:
        assert "changed" not in first("d6")
        assert re.search(r"(?s)mill-1.pgn was changed .* now saved in mill-2.pgn", second("f4"))
        assert "changed" not in first("a1") + second("g7")
        assert "deskovky play mill-1.pgn" in first("quit")
        assert "deskovky play mill-2.pgn" in second("quit")
    assert saved() == {"mill-1.pgn": "d2 d6 a1", "mill-2.pgn": "d2 f4 g7"}


@pytest.mark.parametrize("line", ["d6", "save", "quit"])
def test_a_note_added_during_play_stays(line):
    with sitting("mill", "--save", "ours.pgn") as enter:
        enter("d2")
        noted = Path("ours.pgn").read_text().replace("d2", "d2 {a fine start}")
        Path("ours.pgn").write_text(noted)
        assert "now saved in ours-1.pgn" in enter(line)
    assert Path("ours.pgn").read_text() == noted
    assert moves(Path("ours-1.pgn")) == ("d2 d6" if line == "d6" else "d2")


def test_a_changed_copy_is_neither_replaced_unasked_nor_relied_on():
    with sitting("mill") as enter:
        enter("d2"), enter("save copy.pgn")
        Path("copy.pgn").write_text("f4")
        assert "exists already" in enter("save copy.pgn\nn")
    assert saved() == {"copy.pgn": "f4", "mill-1.pgn": "d2"}


def test_copies_that_save_at_once_take_different_names():
    with ThreadPoolExecutor(8) as pool:
        paths = pool.map(lambda n: files.write_numbered(Path("mill.pgn"), str(n)), range(32))
        assert [path.read_text() for path in paths] == [str(n) for n in range(32)]


@pytest.mark.parametrize("lacks_an_option", [False, True])
@pytest.mark.parametrize("name", ["version-1.pgn", "version-1.json"])
def test_an_older_save_resumes_as_the_own_file(name, lacks_an_option):
    shutil.copy(DATA / "records" / name, name)
    text = Path(name).read_bytes().replace(b"1/2-0-1/2", b"*")
    Path(name).write_bytes(text.replace(b",tiebreak=none", b"") if lacks_an_option else text)
    before = moves(Path(name))
    assert f"deskovky play {name}" in run("play", name, typed="undo\n")
    assert saved() == {name: before.removesuffix(" c1-d1")}


@pytest.mark.parametrize("undone", [1, 2, 3])
def test_moves_that_are_taken_back_stay_with_their_notes(undone):
    record = played("mill", "d2 d6 f4").record()
    Path("ours.pgn").write_text(record.replace("f4", "f4 {bold}"))
    run("play", "ours.pgn", typed="undo\n" * undone + "quit\n")
    run("play", "ours.pgn", typed="a1\n")
    assert re.search(r"f4 .?bold", Path("ours.pgn").read_text())
    assert saved() == {"ours.pgn": " ".join([*["d2", "d6"][: 3 - undone], "a1"])}


@pytest.mark.parametrize(
    ("tags", "result", "players"),
    [({"White": "Anna", "Black": "Petr"}, None, ["me", "bot1"]), ({}, "1-0", [])],
)
def test_a_file_that_would_lose_its_names_or_result_is_left_alone(tags, result, players):
    text = str(deskovky.Record(played("mill", "d2"), tags, result))
    Path("club.pgn").write_text(text)
    assert "deskovky play mill-1.pgn" in run("play", "club.pgn", *players, typed="f4\nundo\nquit\n")
    assert Path("club.pgn").read_text() == text


def test_a_finished_game_is_left_alone():
    run("play", "mill", typed="d2\nresign\n\n")
    finished = Path("mill-1.pgn").read_text()
    run("play", "mill-1.pgn", typed="undo\nf4\n")
    assert (Path("mill-1.pgn").read_text(), moves(Path("mill-2.pgn"))) == (finished, "d2 f4")


def test_a_killed_game_resumes_with_the_same_dice():
    with subprocess.Popen([*COMMAND, "play", "wild-kingdom"], bufsize=0, **PIPES) as process:
        process.stdin.write(b"b2 e5\n")
        read_until(process.stdout.fileno(), b" throws ")
        process.kill()
    (path,) = Path().glob("*.pgn")
    game = deskovky.Game.from_record(path.read_bytes())
    assert played("wild-kingdom", "b2-e5", seed=game.seed).roll() == game.history[1].move
    assert "Red> " in run("play", path)


def test_a_failed_rename_does_not_end_the_saving(monkeypatch):
    def held_by_a_scanner(*_):
        raise PermissionError(errno.EACCES, "Permission denied")

    referee = deskovky.Referee(played("mill"))
    autosave = Autosave(referee, Path("ours.pgn"))
    autosave.save()
    with monkeypatch.context() as patch:
        patch.setattr(os, "replace", held_by_a_scanner)
        referee.play(0, "d2")
        assert "could not be saved: ours.pgn" in autosave.save()[0]
    assert saved() == {"ours.pgn": "", "mill-1.pgn": "d2"}
    referee.play(1, "d6")
    assert autosave.save() == ["The game is now saved in ours.pgn."]
    assert saved() == {"ours.pgn": "d2 d6"}


def test_play_goes_on_without_a_damaged_table_and_solve_mends_it():
    spec = "nine-mens-morris(fly_at=0,quiet_limit=20)"
    solve = [*COMMAND, "solve", spec, "--up-to", "3"]
    subprocess.run(solve, capture_output=True, check=True)
    table = cache.folder_for(deskovky.Game(spec)) / "endgame-3v3.table"
    assert table.parent.name == "mill-men-9-fly_at-0-reform_delay-false-remove_from_mills-if_all"
    whole = table.read_bytes()
    table.write_bytes(whole[:100])
    table.with_name("._endgame-3v3.table").write_text("macOS")
    assert run("play", spec, "me", "bot1", typed="d2\nf4\n").count("endgame-3v3.table") == 1
    subprocess.run(solve, capture_output=True, check=True)
    assert table.read_bytes() == whole
    table.with_name("endgame-4v4.table").write_bytes(whole[:100])
    talk = run("play", spec, "me", "bot1", typed="d2\nf4\n")
    assert (re.findall(r"endgame-\w+", talk), "use the tables" in talk) == (["endgame-4v4"], True)


@pytest.mark.parametrize("note", ["{why?}", "; why?\n", "(1. f4)", "\n% why?\n"])
def test_a_note_in_a_resumed_file_stays(note):
    Path("ours.pgn").write_text(played("mill", "d2").record().replace("d2", f"d2 {note}"))
    run("play", "ours.pgn", typed="d6\n")
    assert re.search(r"why\?|f4", Path("ours.pgn").read_text())
    assert "d2 d6" in saved().values()


@contextmanager
def endless_match(*options, **popen):
    """A match of ten million games, once the first is saved. Its pipes close with its workers."""
    arguments = ["match", "mill", "bot1", "bot1", "--games", "10000000", "--save", "all.pgn"]
    with subprocess.Popen([*COMMAND, *arguments, *options], **PIPES, **popen) as process:
        try:
            while not files.held(Path("all.pgn")):
                with pytest.raises(subprocess.TimeoutExpired):
                    process.wait(0.02)
            yield process
        finally:
            process.kill()


@posix
@pytest.mark.parametrize("name", ["SIGINT", "SIGTERM", "SIGHUP", "SIGKILL"])
def test_a_stopped_match_leaves_its_games_and_no_worker(name):
    stop = getattr(signal, name)
    with endless_match("--jobs", "2") as process:
        process.send_signal(stop)
        complaints = process.communicate(timeout=60)[1]
    if name != "SIGKILL":
        assert (complaints, process.returncode) == (b"", 128 + stop)
        rounds = [int(record.tags["Round"]) for record in deskovky.read_records("all.pgn")]
        assert rounds == list(range(1, len(rounds) + 1)) != []


def test_a_match_ends_even_if_its_pool_never_winds_up():
    script = """
import threading
from deskovky._cli import workers
workers.WINDING_UP_SECONDS = 0.1
with workers.workers(2) as pool:
    pool.shutdown = lambda **_: threading.Event().wait()
    raise KeyboardInterrupt
"""
    assert subprocess.run([sys.executable, "-c", script], timeout=60).returncode == 130


@linux
def test_a_long_match_starts_in_little_memory():
    import resource

    def limit():
        resource.setrlimit(resource.RLIMIT_DATA, (300_000_000,) * 2)

    with endless_match(preexec_fn=limit) as process:
        assert process.poll() is None


def test_a_match_that_plays_nothing_leaves_no_file():
    run("match", "mill", "bot", "bot", "--nodes", 0, "--save", "all.pgn", status=1)
    assert saved() == {}


@linux
@pytest.mark.parametrize("arguments", ["games", "--help", "play mill"])
def test_a_full_disk_gets_one_line(arguments, monkeypatch):
    monkeypatch.delenv("PYTHONUNBUFFERED", raising=False)
    with open("/dev/full", "w") as full:
        streams = {"input": b"", "stdout": full, "stderr": subprocess.PIPE}
        done = subprocess.run([*COMMAND, *arguments.split()], **streams)
    assert (done.returncode, done.stderr) == (1, b"deskovky: No space left on device\n")


def test_show_gives_a_shorter_game_whole():
    Path("all.pgn").write_text(
        run("show", "-", "--spec", "mill", "--moves", 2, "--text", typed="d2 * f4 a1 g7 *")
    )
    lengths = [len(record.game.history) for record in deskovky.read_records("all.pgn")]
    assert lengths == [1, 2]


@posix
def test_ctrl_break_stops_like_the_other_signals(monkeypatch):
    handlers = {}
    monkeypatch.setattr(signal, "SIGBREAK", 21, raising=False)
    monkeypatch.setattr(signal, "signal", handlers.__setitem__)
    with pytest.raises(SystemExit, match="149"), signals.one_signal():
        handlers[21](21, None)
    assert handlers[21] == signal.SIG_IGN


@pytest.mark.parametrize(
    ("system", "name", "typed"),
    [
        ("nt", r"C:\Users\Žofie\mill-1.pgn", r"C:\Users\Žofie\mill-1.pgn"),
        ("nt", r"D:\our games\a.pgn", r'"D:\our games\a.pgn"'),
        ("nt", "me&you.pgn", '"me&you.pgn"'),
        ("posix", "our game.pgn", "'our game.pgn'"),
        ("posix", "-1.pgn", "./-1.pgn"),
        ("posix", "mill", "./mill"),
    ],
)
def test_the_resume_hint_suits_the_shell(system, name, typed):
    path = PureWindowsPath(name) if system == "nt" else PurePosixPath(name)
    assert terminal.quoted(path, system) == typed


def test_windows_calls_a_closed_pipe_an_invalid_argument():
    invalid = (errno.EINVAL, os.strerror(errno.EINVAL))
    assert terminal.is_closed_pipe(OSError(*invalid), "nt")
    assert not terminal.is_closed_pipe(OSError(*invalid, "what?.pgn"), "nt")
    assert not terminal.is_closed_pipe(OSError(*invalid), "posix")
