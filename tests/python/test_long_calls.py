"""Long calls answer Ctrl-C and cancel tokens, and let other threads run."""

import signal
import threading

import pytest

import deskovky

ENDLESS = {
    "perft": lambda game, **cancel: game.perft(40, **cancel),
    "playouts": lambda game, **cancel: game.playouts(10**15, **cancel),
}


@pytest.mark.parametrize("call", ENDLESS.values(), ids=ENDLESS)
def test_ctrl_c_raises_keyboard_interrupt(call):
    threading.Timer(0.05, signal.raise_signal, [signal.SIGINT]).start()
    with pytest.raises(KeyboardInterrupt):
        call(deskovky.Game("mill"))


@pytest.mark.parametrize("call", ENDLESS.values(), ids=ENDLESS)
def test_another_thread_plays_on_and_cancels(call):
    game, token = deskovky.Game("mill"), deskovky.CancelToken()

    def meanwhile():
        game.play("d2")
        token.cancel()

    threading.Timer(0.05, meanwhile).start()
    with pytest.raises(deskovky.CancelledError):
        call(game, cancel=token)
    assert len(game.history) == 1


@pytest.mark.parametrize("depth", [-1, 65, 10**30])
def test_perft_depth_has_a_range(depth):
    with pytest.raises(deskovky.Error, match="depth must be from 0 to 64"):
        deskovky.Game("mill").perft(depth)
