"""A progress bar on standard error, for a terminal or a log."""

from __future__ import annotations

import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from .._progress import Progress, bar

SECONDS_BETWEEN_LINES = 5


@contextmanager
def progress_bar() -> Iterator[Progress]:
    """A terminal's bar is drawn over itself. A log gets a line now and then, and at the end."""
    is_live, start = sys.stderr.isatty(), time.monotonic()
    last_shown, has_shown, has_ended = start, False, False

    def report(done: int, total: int) -> None:
        nonlocal last_shown, has_shown, has_ended
        now = time.monotonic()
        if not has_ended and (is_live or done == total or now - last_shown > SECONDS_BETWEEN_LINES):
            minutes, seconds = divmod(int(now - start), 60)
            percent = 100 * done // total if total else 100
            line = f"{bar(done, total)} {percent:3}% {minutes}:{seconds:02}"
            _write(f"\r{line}" if is_live else f"{line}\n")
            last_shown, has_shown, has_ended = now, True, done == total

    sys.stdout.flush()
    try:
        yield report
    finally:
        _write("\n" * (is_live and has_shown))


def _write(text: str) -> None:
    """The work matters more than its bar."""
    with suppress(OSError):
        print(text, end="", file=sys.stderr, flush=True)
