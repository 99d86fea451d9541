"""Matches between bots and other players, and what their scores are worth."""

from __future__ import annotations

import math
import random
import statistics
import sys
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import Executor, as_completed
from dataclasses import dataclass, field
from typing import SupportsIndex

from ._errors import Error, IllegalMoveError
from ._native import Bot, Game, Move

Player = Bot | Callable[[Game], Move | SupportsIndex | str]

# Openings vary by this level's mistakes. Uniformly random ones would give away wolves.
OPENING_LEVEL = 2


@dataclass(frozen=True)
class MatchResult:
    """The result of a match, seen from the side of its first player.

    A game is worth 1 point, which its winners share. In a draw or a truncated game all share it.

    Attributes:
        score: The first player's mean points, from 0 to 1.
        interval: A 95% confidence interval for that score.
        wins: The games that the first player won, alone or with others.
        draws: The games that ended with no winner.
        losses: The games that only others won.
        truncated: The games that were stopped at `max_moves`.
        seat_scores: The mean points of each seat, whoever sat in it.
        games: The games as they ended. In game `i` the first player had seat `i % players`.
    """

    score: float
    interval: tuple[float, float]
    wins: int
    draws: int
    losses: int
    truncated: int
    seat_scores: tuple[float, ...]
    games: tuple[Game, ...] = field(repr=False, compare=False)

    def __str__(self) -> str:
        low, high = self.interval
        truncated = f", {self.truncated} truncated" if self.truncated else ""
        return (
            f"{self.score:.1%} (95% interval {low:.1%} to {high:.1%}): "
            f"{self.wins} won, {self.draws} drawn, {self.losses} lost{truncated}"
        )


def match(
    spec: str,
    players: Sequence[Player],
    games: int = 100,
    *,
    seed: int | None = None,
    seconds: float | None = None,
    nodes: int | None = None,
    opening_turns: int = 4,
    max_moves: int = 10_000,
    executor: Executor | None = None,
    progress: bool | Callable[[int, int], object] | None = None,
) -> MatchResult:
    """Play seeded openings from every seat, and score the first player.

    Args:
        spec: The game.
        players: One for each seat, or two, and then the second takes all the other seats. A
            player is a `Bot`, or a callable that takes a copy of the game with other dice and
            returns a `Move`, an action id or move text.
        games: How many, rounded up so that every opening is played from every seat.
        seed: Fixes the openings and the dice.
        seconds: The time for each move of a `Bot`, in place of its level's budget.
        nodes: The same in nodes.
        opening_turns: The first turns of each game, which a weak bot plays for everybody.
        max_moves: A game is truncated after this many moves.
        executor: Where to play the games. The results are those of a serial run.
        progress: Whether to show a bar on stderr, by default only on a terminal, or a function
            to call with the games finished and the games in all.
    """
    start = Game(spec, seed=seed)
    seats = start.players
    if len(players) not in (2, seats):
        needed = "2" if seats == 2 else f"2 or {seats}"
        raise Error(f"a match of {start.spec} needs {needed} players, not {len(players)}")
    for player in players:
        if not (isinstance(player, Bot) or callable(player)):
            raise TypeError(f"a player is a Bot or a callable, not {type(player).__name__}")
    for name, value, least in [
        ("games", games, 1),
        ("opening_turns", opening_turns, 0),
        ("max_moves", max_moves, 1),
    ]:
        if not least <= value <= 10**7:
            raise Error(f"{name} must be from {least} to {10**7}")

    table = list(players) + [players[-1]] * (seats - len(players))
    seeds = random.Random(start.seed)
    fixtures = [
        _Fixture(
            spec, table[-seat:] + table[:-seat], opening, opening_turns, max_moves, seconds, nodes
        )
        for opening in (seeds.getrandbits(64) for _ in range(math.ceil(games / seats)))
        for seat in range(seats)
    ]
    if progress is None:
        progress = sys.stderr is not None and sys.stderr.isatty()
    report = progress if callable(progress) else _show_bar if progress else lambda *_: None
    played: dict[int, Game] = {}
    report(0, len(fixtures))
    for index, game in _play_all(fixtures, executor):
        played[index] = game
        report(len(played), len(fixtures))
    return _summarise([played[index] for index in range(len(fixtures))], seats)


@dataclass(frozen=True)
class _Fixture:
    """All that one game depends on, so that it can be played in any process."""

    spec: str
    seating: list[Player]
    seed: int
    opening_turns: int
    max_moves: int
    seconds: float | None
    nodes: int | None

    def play(self) -> Game:
        game, seeds = Game(self.spec, seed=self.seed), random.Random(self.seed)
        opener = Bot(OPENING_LEVEL, seeds.getrandbits(64))
        # A bot is deterministic, so with its own seed it would repeat games of equal openings.
        seating = [
            Bot(player.level, player.seed ^ self.seed, player.memory)
            if isinstance(player, Bot)
            else player
            for player in self.seating
        ]
        moves = 0
        while game.outcome is None and moves < self.max_moves:
            seat, player = game.whose_turn, seating[game.whose_turn]
            if game.is_chance:
                game.roll()
            elif game.turn < self.opening_turns:
                game.play(opener.choose(game))
            elif isinstance(player, Bot):
                game.play(player.choose(game, seconds=self.seconds, nodes=self.nodes))
            else:
                move = player(game.copy(seed=seeds.getrandbits(64)))
                try:
                    game.play(move)
                except IllegalMoveError as error:
                    where = f"{game.player_names[seat]} in {game.position}"
                    raise IllegalMoveError(f"{where}: {error}", error.reason) from None
            moves += 1
        return game


def _play_all(fixtures: list[_Fixture], executor: Executor | None) -> Iterator[tuple[int, Game]]:
    if executor is None:
        yield from enumerate(fixture.play() for fixture in fixtures)
        return
    futures = {executor.submit(_Fixture.play, it): index for index, it in enumerate(fixtures)}
    try:
        for future in as_completed(futures):
            yield futures[future], future.result()
    finally:
        for future in futures:
            future.cancel()


def _show_bar(done: int, total: int) -> None:
    bar = ("#" * (30 * done // total)).ljust(30, ".")
    print(f"\r[{bar}] {done}/{total}", end="\n" * (done == total), file=sys.stderr, flush=True)


def _points(game: Game, seat: int) -> float:
    winners = game.outcome.winners if game.outcome else ()
    return (seat in winners) / len(winners) if winners else 1 / game.players


def _summarise(games: list[Game], seats: int) -> MatchResult:
    points = [_points(game, index % seats) for index, game in enumerate(games)]
    score = statistics.fmean(points)
    # The games of one opening are not independent, so each opening is one sample. An imagined
    # loss and win keep the interval honest when all the samples agree.
    samples = [statistics.fmean(points[at : at + seats]) for at in range(0, len(points), seats)]
    samples += [0.0, 1.0]
    centre = statistics.fmean(samples)
    margin = 1.96 * statistics.stdev(samples) / math.sqrt(len(samples))
    outcomes = [(game.outcome, index % seats) for index, game in enumerate(games)]
    decided = [seat in end.winners for end, seat in outcomes if end and end.winners]
    truncated = sum(end is None for end, _ in outcomes)
    return MatchResult(
        score=score,
        interval=(max(0.0, min(score, centre - margin)), min(1.0, max(score, centre + margin))),
        wins=sum(decided),
        draws=len(games) - len(decided) - truncated,
        losses=len(decided) - sum(decided),
        truncated=truncated,
        seat_scores=tuple(
            statistics.fmean(_points(game, seat) for game in games) for seat in range(seats)
        ),
        games=tuple(games),
    )
