"""Worker processes that never outlive the command."""

from __future__ import annotations

import multiprocessing
import os
import signal
import threading
from collections.abc import Iterator
from concurrent.futures import BrokenExecutor, Executor, ProcessPoolExecutor
from contextlib import contextmanager

from .. import Error
from .language import tr
from .signals import ignore_stops

WINDING_UP_SECONDS = 3


@contextmanager
def workers(jobs: int) -> Iterator[Executor | None]:
    """So many processes, or one a core for 0. One job needs none."""
    most = 61 if os.name == "nt" else 1024  # A process pool on Windows takes no more.
    if jobs > most:
        raise Error(tr("--jobs must be at most {most}", most=most))
    if jobs == 1:
        yield None
        return
    with ProcessPoolExecutor(jobs or None, initializer=_start_worker) as pool:
        try:
            yield pool
        except BrokenExecutor:
            raise Error(tr("a worker process was killed")) from None
        except BaseException as error:
            # Before Python 3.12 the pool's own thread trips over cancelled games as it winds up.
            threading.excepthook = lambda _: None
            for worker in multiprocessing.active_children():
                worker.kill()
            # The pool waits for ever if a signal left a lock held or a result half sent.
            status = 130 if isinstance(error, KeyboardInterrupt) else getattr(error, "code", 1)
            deadline = threading.Timer(WINDING_UP_SECONDS, os._exit, [status])
            deadline.start()
            pool.shutdown()
            deadline.cancel()
            raise


def _start_worker() -> None:
    # Ctrl-C reaches the workers too, and each would print a traceback. The command ends them.
    ignore_stops()
    signal.signal(signal.SIGTERM, signal.SIG_DFL)
    threading.Thread(target=_end_with_the_command, daemon=True).start()


def _end_with_the_command() -> None:
    """A command that is killed outright cannot end its workers."""
    if command := multiprocessing.parent_process():
        command.join()
        os._exit(1)
