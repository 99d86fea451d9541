"""The matches behind docs/bots.md, and the balance of each game between its seats.

Needs a release build, and open-spiel for its match. Name the parts to run, or none for all.
"""

import sys
from collections.abc import Callable
from concurrent.futures import Executor, ProcessPoolExecutor
from functools import partial

import deskovky
from deskovky import Bot, Game, Move


def openspiel_mcts(game: Game, seconds: float) -> Move:
    """OpenSpiel's C++ MCTS with random rollouts and its solver, for this long."""
    import pyspiel

    points = [square.name for square in game.board.squares]

    def action(move: Move) -> int:
        ends = [points.index(square) for square in (move.from_square, move.to_square) if square]
        return ends[0] if len(ends) == 1 else 24 + 24 * ends[0] + ends[1]

    peer = pyspiel.load_game("nine_mens_morris")
    state = peer.new_initial_state()
    for ply in game.history:
        state.apply_action(action(ply.move))
    seed = game.seed % 2**31
    bot = pyspiel.MCTSBot(
        peer,
        pyspiel.RandomRolloutEvaluator(1, seed),
        uct_c=2.0,
        max_simulations=10**9,
        max_memory_mb=1000,
        solve=True,
        seed=seed,
        verbose=False,
        max_wall_clock_time=seconds,
    )
    return {action(move): move for move in game.legal_moves()}[int(bot.step(state))]


def against_openspiel(pool: Executor) -> None:
    players: list[Bot | Callable[[Game], Move]] = [Bot(5, 1), partial(openspiel_mcts, seconds=0.02)]
    # OpenSpiel ends its games after 200 turns.
    result = deskovky.match(
        "nine-mens-morris", players, 100, seed=1, seconds=0.02, max_moves=200, executor=pool
    )
    print(f"level 5 against OpenSpiel's MCTS: {result}")


def ladder(pool: Executor) -> None:
    for spec in ("mill", "sheepfold"):
        for level in range(1, 6):
            result = deskovky.match(
                spec, [Bot(level, 1), Bot(level - 1, 2)], 200, seed=1, executor=pool
            )
            print(f"{spec}, level {level} against {level - 1}: {result}")


def hunters(pool: Executor) -> None:
    for level, other in [(1, 0), (2, 1), (3, 2), (4, 3), (5, 4)]:
        # The dice vary these games, so each player makes all of its own moves.
        players = [Bot(level, 1), Bot(other, 2)]
        result = deskovky.match(
            "wild-kingdom", players, 400, seed=1, opening_turns=0, executor=pool
        )
        print(f"wild-kingdom, level {level} against {other}: {result}")


def balance(pool: Executor) -> None:
    hunts = [f"wild-kingdom(players={players})" for players in (2, 3, 4)]
    hunts.append("wild-kingdom(den_exit=any)")
    duels = ["mill", "nine-mens-morris", "twelve-mens-morris", "lasker-morris", "sheepfold"]
    for level, nodes, specs in [
        (2, None, duels + hunts),
        (4, None, duels + hunts),
        (5, 20_000, duels),
    ]:
        for spec in specs:
            bots = [Bot(level, seed) for seed in range(Game(spec).players)]
            result = deskovky.match(spec, bots, 240, seed=1, nodes=nodes, executor=pool)
            seats = " ".join(f"{score:.0%}" for score in result.seat_scores)
            drawn = result.draws / len(result.games)
            print(f"{spec}, level {level}: seats {seats}, drawn {drawn:.0%}")


PARTS = {
    "openspiel": against_openspiel,
    "ladder": ladder,
    "hunters": hunters,
    "balance": balance,
}

if __name__ == "__main__":
    with ProcessPoolExecutor() as executor:
        for part in sys.argv[1:] or PARTS:
            PARTS[part](executor)
