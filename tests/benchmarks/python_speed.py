"""deskovky beside OpenSpiel, from Python: one thread, CPU time, the best of a few rounds in turn.

Needs a release build, numpy and open-spiel. docs/performance.md has the figures.
"""

import random
import time
from collections import deque
from collections.abc import Callable
from functools import partial

import numpy as np
import pyspiel
from numpy.typing import NDArray

import deskovky

SPEC = "nine-mens-morris"
PEER = pyspiel.load_game("nine_mens_morris")
ROUNDS = 5
BATCH = 1024
EXPANSIONS = 100

Work = Callable[[], int]


def measure(works: dict[str, Work]) -> dict[str, float]:
    """Each work's units a second. A work returns its count of units."""
    rates = dict.fromkeys(works, 0.0)
    for _ in range(ROUNDS):
        for name, work in works.items():
            start = time.process_time()
            count = work()
            rates[name] = max(rates[name], count / (time.process_time() - start))
    return rates


def compare(unit: str, peer: Work, ours: dict[str, Work]) -> None:
    """Print each work's rate, and its ratio to the peer's."""
    rates = measure({"OpenSpiel": peer, **ours})
    print(f"\n{unit}")
    for name, rate in rates.items():
        print(f"  {name:32} {rate:14,.0f} {rate / rates['OpenSpiel']:7.1f}x")


def peer_rollouts(games: int = 2000) -> int:
    # The rollouts are reached through a search of one simulation, which evaluates only the root.
    evaluator = pyspiel.RandomRolloutEvaluator(games, 1)
    pyspiel.MCTSBot(PEER, evaluator, 2.0, 1, 100, False, 1, False).mcts_search(
        PEER.new_initial_state()
    )
    return games


def peer_loop(games: int = 500) -> int:
    moves, choice = 0, random.Random(1).choice
    for _ in range(games):
        state = PEER.new_initial_state()
        while actions := state.legal_actions():
            state.apply_action(choice(actions))
            moves += 1
    return moves


def loop_of_actions(games: int = 1000) -> int:
    moves, choice = 0, random.Random(1).choice
    for _ in range(games):
        game = deskovky.Game(SPEC)
        while actions := game.legal_actions():
            game.play(choice(actions))
            moves += 1
    return moves


def loop_of_moves(games: int = 1000) -> int:
    moves, choice = 0, random.Random(1).choice
    for _ in range(games):
        game = deskovky.Game(SPEC)
        while legal := game.legal_moves():
            game.play(choice(legal))
            moves += 1
    return moves


def peer_steps() -> Work:
    states = [PEER.new_initial_state() for _ in range(BATCH)]
    observations = np.empty((BATCH, PEER.observation_tensor_size()), np.float32)
    masks = np.empty((BATCH, PEER.num_distinct_actions()), np.bool_)
    choice = random.Random(1).choice

    def work(steps: int = 10) -> int:
        for _ in range(steps):
            for index, state in enumerate(states):
                state.apply_action(choice(state.legal_actions()))
                if state.is_terminal():
                    state = states[index] = PEER.new_initial_state()
                observations[index] = state.observation_tensor()
                masks[index] = state.legal_actions_mask()
        return steps * BATCH

    return work


def batch_steps(spec: str, *, reuse: bool) -> Work:
    batch = deskovky.Batch(spec, BATCH, seed=1)
    out = batch.step(batch.random_actions()) if reuse else None

    def work(steps: int = 300) -> int:
        for _ in range(steps):
            batch.step(batch.random_actions(), out=out)
        return steps * BATCH

    return work


def expansions(spec: str) -> dict[str, Work]:
    """A step, and two ways to make a child of a node, at positions from all through a game."""
    batch = deskovky.Batch(spec, 2 * BATCH, seed=1)
    for _ in range(300):
        batch.step(batch.random_actions())
    parents, children = np.arange(BATCH), np.arange(BATCH, 2 * BATCH)
    actions = batch.random_actions()[parents]
    games = [batch.game(row) for row in parents]
    # The plain step replays a recorded run, so that choosing the actions is not timed.
    plain = deskovky.Batch(spec, BATCH, seed=1)
    for row, game in enumerate(games):
        plain.set(row, game)
    recorder, run = plain.copy(), deque[NDArray[np.int64]]()
    for _ in range(ROUNDS * EXPANSIONS):
        run.append(recorder.random_actions())
        out = recorder.step(run[-1])

    def step() -> int:
        for _ in range(EXPANSIONS):
            plain.step(run.popleft(), out=out)
        return EXPANSIONS * BATCH

    def copy_and_step() -> int:
        for _ in range(EXPANSIONS):
            batch.copy_rows(parents, children)
            batch.step(actions, rows=children, out=out)
        return EXPANSIONS * BATCH

    def through_game() -> int:
        for game, action in zip(games, actions.tolist(), strict=True):
            child = game.copy()
            child.play(action)
            child.observation(), child.mask()
        return BATCH

    return {"step": step, "copy_rows and step": copy_and_step, "through Game": through_game}


def main() -> None:
    game = deskovky.Game(SPEC)
    playouts = partial(game.playouts, 50_000, seed=1)
    compare("random playouts, games/s", peer_rollouts, {"playouts": lambda: playouts().games})
    ours = playouts().moves / playouts().games
    print(f"  moves a game: {ours:.0f}, and {peer_loop(2000) / 2000:.0f} in OpenSpiel")

    loops: dict[str, Work] = {"legal_actions": loop_of_actions, "legal_moves": loop_of_moves}
    compare("Python loop, moves/s", peer_loop, loops)

    batches = {
        spec + (", out=" if reuse else ""): batch_steps(spec, reuse=reuse)
        for spec in (SPEC, "sheepfold", "wild-kingdom")
        for reuse in (False, True)
    }
    compare(f"step, observation and mask of {BATCH} games, steps/s", peer_steps(), batches)

    for spec in (SPEC, "sheepfold", "wild-kingdom"):
        rates = measure(expansions(spec))
        print(f"\nexpanding a node of {spec}, ns and the cost in steps")
        for name, rate in rates.items():
            print(f"  {name:32} {1e9 / rate:14,.0f} {rates['step'] / rate:7.2f}")


if __name__ == "__main__":
    main()
