"""Threads share a game, and neither they nor a caller's arrays can crash the interpreter."""

import copy
import pickle
import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress

import numpy as np
import pytest

import deskovky

# Each of these runs Python code below a frame of Rust.
CALLS = [
    "game.board",
    "game.pieces",
    "game.preview('d2')",
    "game.play('a1-a4')",
    "game.copy(Slow())",
    "game.svg(marks=(str(Slow()) for _ in 'ab'))",
    "game.svg(marks=[Slow()])",
    "deskovky.Bot(1).analyse(game, seconds=Slow())",
    "game.perft(40)",
    "next(deskovky.read_records(Slow()))",
]

DAEMON = """
import contextlib, threading, time, deskovky

class Slow:
    def __index__(self): time.sleep(0.001); return 1
    def __float__(self): return float(self.__index__())
    def __str__(self): return "d2" * self.__index__()
    def read(self, size): return b" " * self.__index__()

class Lingers:
    def __del__(self, sleep=time.sleep): sleep(0.1)

def loop(game):
    while True:
        with contextlib.suppress(deskovky.Error):
            {call}

for _ in range(3):
    threading.Thread(target=loop, args=[deskovky.Game("mill")], daemon=True).start()
time.sleep(0.1)
# It is dropped late in the exit, and so gives the threads time to ask for the GIL.
time.lingers = Lingers()
"""


@pytest.mark.parametrize("call", CALLS)
def test_the_interpreter_exits_beside_a_daemon_thread(call):
    done = subprocess.run([sys.executable, "-c", DAEMON.format(call=call)], capture_output=True)
    assert (done.returncode, done.stderr) == (0, b"")


@contextmanager
def meanwhile(work):
    """Repeat `work` in another thread, with switches as frequent as can be."""
    done, interval = threading.Event(), sys.getswitchinterval()

    def repeat():
        while not done.is_set():
            work()

    sys.setswitchinterval(1e-6)
    with ThreadPoolExecutor(1) as pool:
        future = pool.submit(repeat)
        try:
            yield
        finally:
            done.set()
            sys.setswitchinterval(interval)
    future.result()


def test_one_game_serves_a_drawing_thread_and_a_playing_one():
    game, seen = deskovky.Game("mill"), set()

    def draw():
        seen.add((len(game.board.squares), len(game.pieces)))
        seen.add((24, len(game.history)))

    with meanwhile(draw):
        while len(seen) < 2:
            for _ in range(5000):
                game.undo() if game.turn else game.play("d2")
            game.undo() if game.turn else game.play("d2")
    assert seen == {(24, 0), (24, 1)}


def test_a_refused_move_does_not_disturb_another_thread():
    game, bot = deskovky.Game("mill"), deskovky.Bot(1)
    start = game.position

    def refuse():
        with suppress(deskovky.IllegalMoveError):
            game.play("a1-a4")

    with meanwhile(refuse):
        for _ in range(300):
            assert game.position == start
            assert game.is_legal(bot.choose(game))


@pytest.mark.parametrize(
    "call",
    [
        lambda game: (game.board, game.pieces, game.counters, game.info, game.history),
        lambda game: (game.last_events, game.preview("d6"), game.symmetries(), game.mask()),
        lambda game: game.svg(marks=game.board.squares, arrows=iter(["d6"])),
        lambda game: game.play("d2"),
        lambda game: game.roll(),
        lambda game: game.redo(),
        lambda game: (pickle.dumps(game), copy.copy(game), str(deskovky.Record(game))),
    ],
)
def test_no_python_code_finds_the_game_borrowed(call):
    game, calls = deskovky.Game("mill"), []
    game.play("d2")

    def write_to_the_game(*_):
        calls.append(game.play(game.undo()))

    sys.setprofile(write_to_the_game)
    try:
        with suppress(deskovky.Error):
            call(game)
    finally:
        sys.setprofile(None)
    assert len(calls) > 2


def test_a_batch_refuses_a_second_thread():
    batch, refusals = deskovky.Batch("mill", 100_000), []

    def use():
        try:
            batch.random_actions()
        except deskovky.Error as error:
            refusals.append(str(error))

    with meanwhile(use):
        while not refusals:
            use()
    assert refusals[0] == "another thread is using this Batch: give each thread its own"


@pytest.mark.parametrize("offset", [0, 3])
def test_out_refuses_two_views_of_one_buffer(offset):
    batch, memory = deskovky.Batch("mill", 4), bytearray(8)
    out = batch.step(batch.random_actions())._replace(
        terminated=np.frombuffer(memoryview(memory), bool, 4),
        truncated=np.frombuffer(memoryview(memory), bool, 4, offset),
    )
    with pytest.raises(deskovky.Error, match="overlap"):
        batch.step(batch.random_actions(), out=out)
    apart = out._replace(truncated=np.frombuffer(memory, bool, 4, 4))
    assert batch.step(batch.random_actions(), out=apart) is apart
