"""A tree search of many games at once, guided by the network of learn.py.

The search is Monte Carlo tree search with the PUCT rule. Every node of every tree is a row of one
batch, so a simulation of all the games is one `copy_rows`, one `step` and one call of the network.
It is scored against the same network playing its favourite move with no search.
"""

import argparse

import numpy as np
from learn import MAX_MOVES, Floats, Indexes, Network, show_progress, train
from numpy.typing import NDArray

import deskovky

WIDTH = 16  # the actions that a node keeps, the network's favourites first
EXPLORATION = 0.5
TEMPERATURE = 6.0  # flattens the policy, which training leaves too sure of itself to be overruled
OPENING_MOVES = 4


class Forest:
    """A tree for each game. Row `g` is game `g`, and simulation `s` adds row `s * games + g`.

    Values are the first player's. A node has one throw of any dice before it.
    """

    def __init__(self, spec: str, games: int, simulations: int, seed: int) -> None:
        self.games, self.simulations = games, simulations
        rows = games * (simulations + 1)
        self.batch = deskovky.Batch(spec, rows, seed, restart=False, max_moves=MAX_MOVES)
        self.signs = np.zeros(rows, np.float32)  # 1 where the first player moves, and else -1
        self.values = np.zeros(rows, np.float32)
        self.actions = np.zeros((rows, WIDTH), np.intp)
        self.children = np.zeros((rows, WIDTH), np.intp)  # 0 is a root, so it means no child
        self.priors, self.visits, self.totals = np.zeros((3, rows, WIDTH), np.float32)

    def evaluate(self, network: Network, nodes: Indexes, step: deskovky.Step) -> None:
        """Make leaves of the rows that have just been stepped."""
        outputs = network.forward(step.observations)[1]
        self.signs[nodes] = signs = 1 - 2 * step.to_move
        guesses = signs * outputs[:, -1].clip(-1, 1)
        self.values[nodes] = np.where(has_ended(step), step.rewards[:, 0], guesses)

        scores = np.where(step.masks, outputs[:, :-1], -1e9)
        self.actions[nodes] = actions = np.argsort(-scores)[:, :WIDTH]
        scores = np.take_along_axis(scores, actions, axis=1)
        chances = np.exp((scores - scores[:, :1]) / TEMPERATURE)
        self.priors[nodes] = chances / chances.sum(axis=1, keepdims=True)
        self.children[nodes] = self.visits[nodes] = self.totals[nodes] = 0

    def search(self, network: Network, roots: Indexes) -> Indexes:
        """The most visited action of each of these games."""
        for simulation in range(1, self.simulations + 1):
            path, parents, edges = self._descend(roots)
            leaves = simulation * self.games + roots
            self.batch.copy_rows(parents, leaves)
            step = self.batch.step(self.actions[parents, edges], rows=leaves)
            self.evaluate(network, leaves, step)
            # A finished game does not join the tree, so every visit finds its result again.
            self.children[parents, edges] = np.where(has_ended(step), 0, leaves)
            for trees, nodes, taken in path:
                self.visits[nodes, taken] += 1
                self.totals[nodes, taken] += self.values[leaves[trees]]
        return np.asarray(self.actions[roots, self.visits[roots].argmax(axis=1)])

    def _descend(self, roots: Indexes) -> tuple[list[tuple[Indexes, ...]], Indexes, Indexes]:
        """The edges taken at each depth, and each tree's last node and its edge without a child."""
        path: list[tuple[Indexes, ...]] = []
        parents, edges, trees = roots.copy(), np.zeros_like(roots), np.arange(len(roots))
        while len(trees):
            nodes = parents[trees]
            edges[trees] = taken = self._promise(nodes).argmax(axis=1)
            path.append((trees, nodes, taken))
            children = self.children[nodes, taken]
            trees = trees[children > 0]
            parents[trees] = children[children > 0]
        return path, parents, edges

    def _promise(self, nodes: Indexes) -> Floats:
        visits, priors = self.visits[nodes], self.priors[nodes]
        # An edge that was never taken is worth what its node is.
        means = np.where(visits, self.totals[nodes] / visits.clip(1), self.values[nodes, None])
        bonus = EXPLORATION * priors * np.sqrt(1 + visits.sum(axis=1, keepdims=True)) / (1 + visits)
        return np.where(priors > 0, self.signs[nodes, None] * means + bonus, -np.inf)


def has_ended(step: deskovky.Step) -> NDArray[np.bool_]:
    return step.terminated | step.truncated


def score(network: Network, forest: Forest) -> float:
    """Of searching against not searching, in random openings from both seats. A draw is half."""
    batch, games = forest.batch, np.arange(forest.games)
    for _ in range(OPENING_MOVES):
        batch.copy_rows(games - games % 2, games)
        actions = batch.random_actions()[games - games % 2]
        step = batch.step(actions, rows=games)
    total = 0.0
    while len(games):
        forest.evaluate(network, games, step)
        searches = (step.to_move == games % 2)[~has_ended(step)]
        games = games[~has_ended(step)]
        actions = forest.actions[games, 0]
        actions[searches] = forest.search(network, games[searches])
        step = batch.step(actions, rows=games)
        total += step.rewards[np.arange(len(games)), games % 2].sum()
        show_progress(forest.games - len(games), forest.games)
    return float(total / forest.games + 1) / 2


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("spec", nargs="?", default="mill", help="a game for two players")
    parser.add_argument("--updates", type=int, default=1200)
    parser.add_argument("--simulations", type=int, default=32, help="for each move")
    parser.add_argument("--openings", type=int, default=200, help="each is played twice")
    parser.add_argument("--seed", type=int, default=1)
    arguments = parser.parse_args()
    game, rng = deskovky.Game(arguments.spec), np.random.default_rng(arguments.seed)
    if game.players != 2:
        parser.error("this example is for two players")
    network = Network(game.observation_size, game.num_actions, rng)
    train(network, arguments.spec, arguments.updates, arguments.seed, rng)
    forest = Forest(arguments.spec, 2 * arguments.openings, arguments.simulations, arguments.seed)
    print(f"searching: {score(network, forest):.1%} against the same network with no search")


if __name__ == "__main__":
    main()
