"""Learn a game by self-play, with numpy alone: no search, and no features beyond observations.

One small network gives a policy and a value (advantage actor-critic). It plays every seat of a
batch of games, and is scored against a random player before and after.
"""

import argparse
import sys

import numpy as np
from numpy.typing import NDArray

import deskovky

Floats = NDArray[np.float32]
Indexes = NDArray[np.intp]

GAMES = 256
STEPS = 8  # of each game between two updates
MAX_MOVES = 400
HIDDEN = 128
LEARNING_RATE = 3e-3
DISCOUNT = 0.99
TRACE = 0.7  # how far an advantage looks past the next step
CURIOSITY = 0.003  # the bonus for an uncertain policy


class Network:
    """One hidden layer. The outputs are a score for each action, and then the value."""

    def __init__(self, inputs: int, actions: int, rng: np.random.Generator) -> None:
        self.weights: list[Floats] = [
            rng.normal(0, 0.3, (inputs, HIDDEN)).astype(np.float32),
            np.zeros(HIDDEN, np.float32),
            np.zeros((HIDDEN, actions + 1), np.float32),
        ]
        self._means = [np.zeros_like(weights) for weights in self.weights]
        self._squares = [np.zeros_like(weights) for weights in self.weights]

    def forward(self, observations: Floats) -> tuple[Floats, Floats]:
        first, bias, second = self.weights
        hidden = np.maximum(observations @ first + bias, 0)
        return hidden, hidden @ second

    def learn(self, observations: Floats, hidden: Floats, wanted: Floats, rate: float) -> None:
        """Move the outputs in the direction `wanted`, by one step of Adam."""
        behind = (wanted @ self.weights[2].T) * (hidden > 0)
        gradients = [observations.T @ behind, behind.sum(axis=0), hidden.T @ wanted]
        for weights, mean, square, gradient in zip(
            self.weights, self._means, self._squares, gradients, strict=True
        ):
            mean += 0.1 * (gradient - mean)
            square += 0.01 * (gradient**2 - square)
            weights += rate * mean / (np.sqrt(square) + 0.05)


class Policy:
    """A softmax over each game's legal actions, which are few, so they are kept as flat lists."""

    def __init__(self, outputs: Floats, masks: NDArray[np.bool_]) -> None:
        self.games, self.actions = np.divmod(np.flatnonzero(masks), masks.shape[1])
        self._starts = np.searchsorted(self.games, np.arange(len(masks)))
        scores = outputs[self.games, self.actions]
        scores -= np.maximum.reduceat(scores, self._starts)[self.games]
        self.logs = scores - np.log(self._total(np.exp(scores)))

    def _total(self, values: Floats) -> Floats:
        return np.add.reduceat(values, self._starts)[self.games]

    def sample(self, rng: np.random.Generator) -> Indexes:
        noisy = self.logs + rng.gumbel(size=len(self.logs))
        best = np.flatnonzero(noisy == np.maximum.reduceat(noisy, self._starts)[self.games])
        return np.asarray(self.actions[best[np.searchsorted(best, self._starts)]])

    def gradient(self, chosen: Indexes, advantages: Floats) -> Floats:
        """For each legal action's score: towards good choices, and a little towards variety."""
        chances = np.exp(self.logs)
        towards = (self.actions == chosen[self.games]) - chances
        variety = chances * (self._total(chances * self.logs) - self.logs)
        return np.asarray(advantages[self.games] * towards + CURIOSITY * variety, np.float32)


def update(network: Network, batch: deskovky.Batch, rng: np.random.Generator, rate: float) -> None:
    """Play a few steps of every game, and learn from them."""
    rows, trail = np.arange(len(batch)), []
    for _ in range(STEPS):
        observations, movers = batch.observations, batch.to_move
        hidden, outputs = network.forward(observations)
        policy = Policy(outputs, batch.masks)
        chosen = policy.sample(rng)
        step = batch.step(chosen)
        # The next value is its own mover's, so it changes sign with the turn.
        sign = np.where(step.to_move == movers, DISCOUNT, -DISCOUNT).astype(np.float32)
        carry = sign * ~(step.terminated | step.truncated)
        trail.append(
            (
                observations,
                hidden,
                outputs[:, -1],
                policy,
                chosen,
                step.rewards[rows, movers],
                carry,
            )
        )

    wanted = np.zeros((STEPS, len(batch), batch.num_actions + 1), np.float32)
    target = following = network.forward(batch.observations)[1][:, -1]
    for index in reversed(range(STEPS)):
        _, _, value, policy, chosen, reward, carry = trail[index]
        target = reward + carry * (TRACE * target + (1 - TRACE) * following)
        advantages, following = target - value, value
        wanted[index, policy.games, policy.actions] = policy.gradient(chosen, advantages)
        wanted[index, :, -1] = advantages
    seen, hidden = (np.concatenate([entry[part] for entry in trail]) for part in (0, 1))
    network.learn(seen, hidden, wanted.reshape(len(seen), -1), rate)


def train(network: Network, spec: str, updates: int, seed: int, rng: np.random.Generator) -> None:
    batch = deskovky.Batch(spec, GAMES, seed=seed, max_moves=MAX_MOVES)
    for done in range(1, updates + 1):
        update(network, batch, rng, LEARNING_RATE * (1.1 - done / updates))
        show_progress(done, updates)


def show_progress(done: int, total: int) -> None:
    if sys.stderr.isatty():
        bar = ("#" * (40 * done // total)).ljust(40, ".")
        print(f"\r[{bar}]", end="\n" * (done == total), file=sys.stderr)


def score(network: Network, spec: str, rng: np.random.Generator, games: int = 1000) -> float:
    """Against a random player, from both seats. A draw counts half."""
    batch, rows = deskovky.Batch(spec, games, seed=int(rng.integers(2**63))), np.arange(games)
    seats, returns, playing = rows % 2, np.zeros(games), np.ones(games, bool)
    while playing.any():
        ours = Policy(network.forward(batch.observations)[1], batch.masks).sample(rng)
        step = batch.step(np.where(batch.to_move == seats, ours, batch.random_actions()))
        returns += playing * step.rewards[rows, seats]
        playing &= ~(step.terminated | step.truncated)
    return float(returns.mean() + 1) / 2


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("spec", nargs="?", default="mill", help="a game for two players")
    parser.add_argument("--updates", type=int, default=1200)
    parser.add_argument("--seed", type=int, default=1)
    arguments = parser.parse_args()
    game, rng = deskovky.Game(arguments.spec), np.random.default_rng(arguments.seed)
    if game.players != 2:
        parser.error("this example is for two players")
    network = Network(game.observation_size, game.num_actions, rng)

    print(f"before: {score(network, arguments.spec, rng):.1%} against a random player")
    train(network, arguments.spec, arguments.updates, arguments.seed, rng)
    print(f"after: {score(network, arguments.spec, rng):.1%} against a random player")


if __name__ == "__main__":
    main()
