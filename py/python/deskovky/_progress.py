"""Showing how far a long call has come."""

from __future__ import annotations

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress

Progress = Callable[[int, int], object]

# It has no words, so it suits every language.
LAYOUT = "{percentage:3.0f}% |{bar}| {elapsed}<{remaining}"


@contextmanager
def reporter(progress: Progress | bool | None) -> Iterator[Progress]:
    """The function that a `progress` argument stands for. None is a bar, if a terminal shows it."""
    is_live = sys.stderr is not None and sys.stderr.isatty()
    if callable(progress):
        yield progress
    elif progress or (progress is None and is_live):
        from tqdm import tqdm  # It takes longer to import than this whole package.

        with tqdm(total=1, bar_format=LAYOUT, mininterval=0.1 if is_live else 5, miniters=0) as bar:

            def report(done: int, total: int) -> None:
                with suppress(OSError):  # The work matters more than its bar.
                    bar.update((done / total if total else 1) - bar.n)

            yield report
    else:
        yield lambda *_: None
