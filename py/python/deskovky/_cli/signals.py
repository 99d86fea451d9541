"""Stopping in good order when a signal asks for it."""

from __future__ import annotations

import contextlib
import signal
from collections.abc import Iterator
from types import FrameType

# Windows has SIGBREAK, for Ctrl-Break and a closed console, and no SIGHUP.
STOPS = ("SIGINT", "SIGTERM", "SIGHUP", "SIGBREAK")


def _stops() -> dict[str, int]:
    return {name: getattr(signal, name) for name in STOPS if hasattr(signal, name)}


def ignore_stops() -> None:
    """Let no signal to stop disturb this process from now on."""
    for stop in _stops().values():
        signal.signal(stop, signal.SIG_IGN)


@contextlib.contextmanager
def one_signal() -> Iterator[None]:
    """Let a signal to stop end the block, and let none disturb the tidying that follows it."""

    def leave(number: int, _: FrameType | None) -> None:
        ignore_stops()
        raise KeyboardInterrupt if number == signal.SIGINT else SystemExit(128 + number)

    for name, stop in _stops().items():
        is_under_nohup = name == "SIGHUP" and signal.getsignal(stop) == signal.SIG_IGN
        if not is_under_nohup:
            signal.signal(stop, leave)
    try:
        yield
    finally:
        ignore_stops()
