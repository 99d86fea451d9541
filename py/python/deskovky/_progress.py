"""Showing how far a long call has come."""

from __future__ import annotations

import sys
from collections.abc import Callable

Progress = Callable[[int, int], object]

WIDTH = 30


def reporter(progress: Progress | bool | None) -> Progress:
    """The function that a `progress` argument stands for. None is a bar, if a terminal shows it."""
    if progress is None:
        progress = sys.stderr is not None and sys.stderr.isatty()
    return progress if callable(progress) else _show_bar if progress else lambda *_: None


def bar(done: int, total: int) -> str:
    """A bar of fixed width."""
    return f"[{'#' * (WIDTH * done // total if total else WIDTH):.<{WIDTH}}]"


def _show_bar(done: int, total: int) -> None:
    end = "\n" * (done == total)
    print(f"\r{bar(done, total)} {done}/{total}", end=end, file=sys.stderr, flush=True)
