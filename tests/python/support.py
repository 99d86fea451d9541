"""Helpers that the tests share."""

import json
import random
from pathlib import Path

import deskovky

DATA = Path(__file__).parents[1] / "data"

SPECS = [
    "mill",
    "nine-mens-morris",
    "sheepfold",
    "wild-kingdom",
    "wild-kingdom(players=3,size=9,coins=3)",
    "wild-kingdom(players=4)",
]


def rows(name):
    return [json.loads(line) for line in (DATA / name).read_text().splitlines()]


def played(spec, moves="", **arguments):
    game = deskovky.Game(spec, **arguments)
    for move in moves.split():
        game.play(move)
    return game


def random_game(spec, seed, moves=10_000):
    """Yield one game at each of its positions, up to the end or the move limit."""
    game, rng = deskovky.Game(spec, seed=seed), random.Random(seed)
    yield game
    for _ in range(moves):
        if game.outcome:
            return
        game.play(rng.choice(game.legal_moves()))
        yield game


def snapshot(game):
    return game.full_spec, game.start_position, game.position, game.seed, game.history, game.outcome
