"""Play computer players against each other, and score the first.

Each opening is played from every seat. With two players in a game of more seats,
the second takes all the others.
"""

from __future__ import annotations

import argparse
import multiprocessing
import os
import signal
import threading
from collections.abc import Iterator
from concurrent.futures import BrokenExecutor, Executor, ProcessPoolExecutor
from contextlib import contextmanager
from pathlib import Path

from .. import Error, Game, MatchResult, Record, match
from . import files, seats
from .terminal import BOLD, say


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("spec", help='the game, such as mill or "wild-kingdom(size=9)"')
    parser.add_argument("players", nargs="+", metavar="bot", help="bot1 to bot5, two or more")
    parser.add_argument("--games", type=int, default=100, metavar="N", help="100 by default")
    parser.add_argument("--seconds", type=float, metavar="S", help="the time for each move")
    parser.add_argument("--nodes", type=int, metavar="N", help="the search nodes for each move")
    parser.add_argument("--seed", type=int, metavar="N", help="makes the match repeatable")
    parser.add_argument(
        "-j", "--jobs", type=int, default=1, metavar="N", help="games at once; 0 is one a core"
    )
    parser.add_argument("--save", type=Path, metavar="FILE", help="write the games to a new file")


def run(arguments: argparse.Namespace) -> int:
    names, save = arguments.players, arguments.save
    start = seats.start(arguments.spec, len(names), seed=arguments.seed)
    bots = [seats.bot(name, start.seed ^ index) for index, name in enumerate(names)]
    if save:
        files.require_new(save)
    with _workers(arguments.jobs) as executor:
        result = match(
            start.spec,
            bots,
            arguments.games,
            seed=start.seed,
            seconds=arguments.seconds,
            nodes=arguments.nodes,
            executor=executor,
        )
    say(f"{start.spec}, {len(result.games)} games, seed {start.seed}")
    say(f"{names[0]} against {', '.join(names[1:])}: {result}", BOLD)
    by_seat = zip(start.player_names, result.seat_scores, strict=True)
    say("By seat: " + ", ".join(f"{seat} {score:.1%}" for seat, score in by_seat))
    if save:
        texts = (files.contents(record, save) for record in _records(result, start, names))
        files.write(save, ("" if files.is_json(save) else "\n").join(texts))
    return 0


def _records(result: MatchResult, start: Game, names: list[str]) -> Iterator[Record]:
    table = names + names[-1:] * (start.players - len(names))
    for index, game in enumerate(result.games):
        seated = {
            name: table[(seat - index) % start.players]
            for seat, name in enumerate(start.player_names)
        }
        yield Record(game, {"Round": str(index + 1), **seated})


@contextmanager
def _workers(jobs: int) -> Iterator[Executor | None]:
    most = 61 if os.name == "nt" else 1024  # A process pool on Windows takes no more.
    if not 0 <= jobs <= most:
        raise Error(f"--jobs must be from 0 to {most}, not {jobs}")
    if jobs == 1:
        yield None
        return
    # Ctrl-C reaches the workers too, and each would print a traceback. This process ends them.
    deaf = (signal.SIGINT, signal.SIG_IGN)
    with ProcessPoolExecutor(jobs or None, initializer=signal.signal, initargs=deaf) as pool:
        try:
            yield pool
        except BrokenExecutor:
            raise Error("a worker process was killed") from None
        except BaseException:
            # Before Python 3.12 the pool's own thread trips over cancelled games as it winds up.
            threading.excepthook = lambda _: None
            for worker in multiprocessing.active_children():
                worker.terminate()
            raise
