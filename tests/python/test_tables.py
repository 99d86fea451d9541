"""Tables from Python."""

import copy
import pickle
import signal
import subprocess
import sys
import time
from pathlib import Path

import pytest

import deskovky
from deskovky import Game, Tables, TablesError, Verdict

NINE = "nine-mens-morris"
MILL_IN_ONE = "WW./.../.../B.B..W/.../.../.B. w 0 0 - - - 0"
LONG_WIN = "B../W../B../W...W./B../.../... w 0 0 - - - 0"


@pytest.fixture(scope="module")
def three():
    return Tables.build(NINE, up_to=3)


def test_a_probe_gives_a_verdict_or_none(three):
    game = Game(NINE, position=MILL_IN_ONE)
    assert three.probe(game) == Verdict("win", 1, True)
    game.play("g4-g7")
    assert three.probe(game).value is deskovky.GameValue.WIN
    assert three.probe(Game(NINE)) is three.probe(Game("sheepfold")) is None
    assert (three.spec, three.up_to, three.is_whole, three.folder) == (game.spec, 3, False, None)
    assert repr(three) == f"<Tables of {game.spec}, up to 3 men, in memory>"


def test_a_pickle_holds_the_tables_or_names_their_folder(three, tmp_path):
    on_disk = Tables.build(NINE, up_to=3, folder=tmp_path / "stůl", threads=1)
    assert Tables.open(str(on_disk.folder)).to_bytes() == three.to_bytes()
    assert len(pickle.dumps(on_disk)) < 1000 < len(pickle.dumps(three))
    for tables in (three, on_disk):
        again = pickle.loads(pickle.dumps(tables))
        assert again.folder == tables.folder
        assert again.probe(Game(NINE, position=MILL_IN_ONE)).turns == 1
        assert copy.deepcopy(tables) is tables


def test_progress_ends_at_the_total_and_may_stop_the_build():
    reports = []
    Tables.build(NINE, up_to=3, progress=lambda done, total: reports.append(done / total))
    assert reports == sorted(reports)
    assert reports[-1] == 1

    token = deskovky.CancelToken()
    with pytest.raises(ZeroDivisionError):
        Tables.build("mill", up_to=4, progress=lambda *_: 1 / 0, cancel=token)
    assert not token.is_cancelled
    with pytest.raises(deskovky.CancelledError):
        Tables.build("mill", up_to=4, progress=lambda *_: token.cancel(), cancel=token)


def test_a_damaged_table_is_an_error_in_both_languages(three, tmp_path):
    data = bytearray(three.to_bytes())
    data[-20] ^= 1
    (tmp_path / "endgame-3v3.table").write_bytes(data)
    tables = Tables.open(tmp_path)
    for use in (lambda: tables.probe(Game(NINE, position=MILL_IN_ONE)), tables.verify):
        with pytest.raises(TablesError, match=r"endgame-3v3\.table is damaged in block") as caught:
            use()
        assert "má poškozený blok" in caught.value.translated("cs")
    assert tables.damaged == ["endgame-3v3.table"]
    assert Tables.build(NINE, up_to=3, folder=tmp_path).to_bytes() == three.to_bytes()


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        ({"spec": NINE, "up_to": 2}, "up_to must be from 3 to 12"),
        ({"spec": NINE, "up_to": 3, "threads": 0}, "threads must be from 1 to 1024"),
        ({"spec": "lasker-morris"}, "only the endgames can be solved"),
        ({"spec": "wild-kingdom", "up_to": 3}, "only Mill and Sheepfold have tables"),
    ],
)
def test_a_build_is_refused_with_the_reason(arguments, words):
    with pytest.raises(deskovky.Error, match=words):
        Tables.build(**arguments)


@pytest.mark.skipif(sys.platform == "win32", reason="needs signals")
@pytest.mark.parametrize("stop", ["SIGINT", "SIGKILL"])
def test_a_stopped_build_leaves_its_finished_parts_and_frees_the_folder(tmp_path, stop):
    code = f"import deskovky; deskovky.Tables.build('mill', up_to=4, folder={str(tmp_path)!r})"
    with subprocess.Popen([sys.executable, "-c", code], stderr=subprocess.DEVNULL) as build:
        try:
            while not (tmp_path / "endgame-3v3.table").exists():
                assert build.poll() is None
                time.sleep(0.01)
            with pytest.raises(TablesError, match="another build is at work"):
                Tables.build("mill", up_to=4, folder=tmp_path)
        finally:
            build.send_signal(getattr(signal, stop))
    assert Tables.open(tmp_path).up_to == 3
    with pytest.raises(ZeroDivisionError):
        Tables.build("mill", up_to=4, folder=tmp_path, progress=lambda *_: 1 / 0)


@pytest.mark.skipif(sys.platform == "win32", reason="needs a limit on the size of files")
def test_a_full_disk_leaves_no_broken_file(tmp_path):
    code = f"""
import resource, deskovky
resource.setrlimit(resource.RLIMIT_FSIZE, (150_000, 150_000))
deskovky.Tables.build({NINE!r}, up_to=4, folder={str(tmp_path)!r})"""
    failed = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True)
    assert "TablesError: cannot write" in failed.stderr
    assert sorted(path.name for path in tmp_path.iterdir()) == [".lock", "endgame-3v3.table"]
    assert Tables.build(NINE, up_to=4, folder=tmp_path).up_to == 4


def test_a_bot_keeps_its_tables_in_pickles_and_matches(three):
    # White wins, in more turns than a search of one node can see.
    game = Game(NINE, position=LONG_WIN)
    bot = pickle.loads(pickle.dumps(deskovky.Bot(5, seed=1, tables=three)))
    assert repr(bot) == f"Bot(level=5, seed=1, tables={three!r})"
    assert bot.analyse(game, nodes=1).forced == deskovky.Forced(True, three.probe(game).turns)
    assert deskovky.Bot(5).analyse(game, nodes=1).forced is deskovky.Bot(5).tables is None

    spec = "nine-mens-morris(men=3)"
    players = [deskovky.Bot(5, 1, tables=Tables.build(spec)), deskovky.Bot(5, 2)]
    result = deskovky.match(spec, players, games=4, seed=1, nodes=1, opening_turns=0)
    assert result.losses == 0 < result.wins


def test_sheepfold_has_tables_too():
    tables = Tables.open(Path(__file__).parents[1] / "data" / "sheepfold-tables-v1")
    game = Game("sheepfold", position="SSS/SSS/.SSS.../......./......./.../SWS s - 0")
    assert tables.probe(game).value == "win"
    assert tables.probe(Game("sheepfold")) is None
    assert Tables.sizes("sheepfold", 11).memory < Tables.sizes("sheepfold").memory
    bot = deskovky.Bot(5, tables=tables)
    while not game.outcome:
        game.play(bot.choose(game, nodes=100))
    assert game.outcome.winners == (0,)
