"""How batches scale with size and threads, and how promptly long calls stop.

Needs a release build, numpy, a Unix and two idle cores. docs/performance.md has the figures.
"""

import resource
import signal
import threading
import time
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from functools import partial

import deskovky

SPEC = "nine-mens-morris"


def step_rate(games: int, steps: int) -> float:
    batch = deskovky.Batch(SPEC, games, seed=1)
    out = batch.step(batch.random_actions())
    start = time.perf_counter()
    for _ in range(steps):
        batch.step(batch.random_actions(), out=out)
    return games * steps / (time.perf_counter() - start)


def cost(games: int) -> tuple[float, float]:
    """Nanoseconds a step and bytes a game, for a process that has done nothing else."""
    step_rate(1, 1)
    before = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    rate = step_rate(games, 200)
    kilobytes = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss - before
    return 1e9 / rate, 1024 * kilobytes / games


def two_threads(spec: str, games: int, planes: bool) -> float:
    """The steps that one batch makes on two threads for each on one: the best of a few rounds."""
    batches = [deskovky.Batch(spec, games, seed=1, planes=planes, threads=it) for it in (1, 2)]
    rates = [0.0, 0.0]
    for _ in range(5):
        for index, batch in enumerate(batches):
            out = batch.step(batch.random_actions())
            start, steps = time.perf_counter(), 0
            while (seconds := time.perf_counter() - start) < 0.2:
                batch.step(batch.random_actions(), out=out)
                steps += 1
            rates[index] = max(rates[index], steps / seconds)
    return rates[1] / rates[0]


def ctrl_c_delay(call: Callable[[], object], after: float) -> float:
    start = time.perf_counter()
    threading.Timer(after, signal.raise_signal, [signal.SIGINT]).start()
    try:
        call()
    except KeyboardInterrupt:
        return time.perf_counter() - start - after
    raise AssertionError("the call ended by itself")


def overrun(bot: deskovky.Bot, game: deskovky.Game, seconds: float) -> float:
    start = time.perf_counter()
    bot.choose(game, seconds=seconds)
    return time.perf_counter() - start - seconds


def main() -> None:
    for games in (1_000, 10_000, 100_000):
        with ProcessPoolExecutor(1) as pool:
            nanoseconds, size = pool.submit(cost, games).result()
        print(f"{games:7} games: {nanoseconds:4.0f} ns a step, {size:5.0f} bytes a game")

    cases = [(SPEC, 1024, True), (SPEC, 1024, False), (SPEC, 16384, False)]
    cases += [(spec, 4096, False) for spec in (SPEC, "sheepfold", "wild-kingdom")]
    for spec, games, planes in cases:
        ratio = two_threads(spec, games, planes)
        print(f"two threads, {games} games of {spec}{' with planes' * planes}: {ratio:.2f}x of one")

    bot, delays, overruns = deskovky.Bot(), [], []
    for info in deskovky.games():
        game = deskovky.Game(info.name)
        calls: list[Callable[[], object]] = [
            partial(game.perft, 40),
            partial(game.playouts, 10**15),
            partial(bot.choose, game, seconds=60),
            partial(deskovky.Batch(info.name, 10_000).bot_actions, deskovky.Bot(4)),
        ]
        delays += [ctrl_c_delay(call, after) for call in calls for after in (0.01, 0.035, 0.07)]
        overruns += [overrun(bot, game, 0.02) for _ in range(20)]
    print(f"longest wait after Ctrl-C: {1000 * max(delays):.0f} ms")
    print(f"longest overrun of a bot's time: {1000 * max(overruns):.1f} ms")


if __name__ == "__main__":
    main()
