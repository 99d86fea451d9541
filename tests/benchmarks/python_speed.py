"""deskovky beside OpenSpiel, from Python: one thread, CPU time, the best of a few rounds in turn.

Needs a release build, numpy and open-spiel. docs/performance.md has the figures.
"""

import random
import time
from collections.abc import Callable
from functools import partial

import numpy as np
import pyspiel

import deskovky

SPEC = "nine-mens-morris"
PEER = pyspiel.load_game("nine_mens_morris")
ROUNDS = 5
BATCH = 1024

Work = Callable[[], int]


def compare(unit: str, peer: Work, ours: dict[str, Work]) -> None:
    """Print each work's rate, and its ratio to the peer's. A work returns its count of units."""
    works = {"OpenSpiel": peer, **ours}
    rates = dict.fromkeys(works, 0.0)
    for _ in range(ROUNDS):
        for name, work in works.items():
            start = time.process_time()
            count = work()
            rates[name] = max(rates[name], count / (time.process_time() - start))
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


if __name__ == "__main__":
    main()
