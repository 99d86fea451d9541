"""Stopping in good order when a signal asks for it."""

from __future__ import annotations

import contextlib
import os
import signal
import threading
import time
from collections.abc import Iterator
from types import FrameType

# Windows has SIGBREAK, for Ctrl-Break and a closed console, and no SIGHUP.
STOPS = ("SIGINT", "SIGTERM", "SIGHUP", "SIGBREAK")
HUNG_UP = 129


def _stops() -> dict[str, int]:
    return {name: getattr(signal, name) for name in STOPS if hasattr(signal, name)}


def ignore_stops() -> None:
    """Let no signal to stop disturb this process from now on."""
    for stop in _stops().values():
        signal.signal(stop, signal.SIG_IGN)


@contextlib.contextmanager
def one_signal() -> Iterator[None]:
    """Let a signal to stop end the block, and let none disturb the tidying that follows it."""

    is_leaving = False

    # It must be brief: a closed terminal can send signals faster than handlers are changed.
    def leave(number: int, _: FrameType | None) -> None:
        nonlocal is_leaving
        if not is_leaving:
            is_leaving = True
            raise KeyboardInterrupt if number == signal.SIGINT else SystemExit(128 + number)

    for name, stop in _stops().items():
        is_under_nohup = name == "SIGHUP" and signal.getsignal(stop) == signal.SIG_IGN
        if not is_under_nohup:
            signal.signal(stop, leave)
    try:
        yield
    finally:
        is_leaving = True
        ignore_stops()


def end_with_the_terminal() -> None:
    """End this process soon after the terminal of its input is closed.

    Where `readline` is libedit, `input` spins for ever on a closed terminal, and no signal's
    handler gets to run.
    """

    def watch() -> None:
        while os.isatty(0):
            time.sleep(0.5)
        time.sleep(0.5)  # Otherwise the command is leaving by itself.
        os._exit(HUNG_UP)

    threading.Thread(target=watch, daemon=True).start()
