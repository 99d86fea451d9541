"""Matches between bots and other players, and what their scores are worth."""

from __future__ import annotations

import math
import random
import statistics
from collections import Counter, deque
from collections.abc import Callable, Generator, Iterable, Sequence
from concurrent.futures import Executor, Future
from contextlib import closing
from dataclasses import dataclass, field
from typing import SupportsIndex

from ._errors import Error, IllegalMoveError
from ._native import Bot, Game, Move
from ._progress import reporter

Player = Bot | Callable[[Game], Move | SupportsIndex | str]

# Openings vary by this level's mistakes. Uniformly random ones would give away wolves.
OPENING_LEVEL = 2
OPENING_TURNS = 4
MAX_MOVES = 10_000

# The most games that an executor holds at once: enough that a long one leaves no worker idle.
MOST_SUBMITTED = 4096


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
    opening_turns: int = OPENING_TURNS,
    max_moves: int = MAX_MOVES,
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
    played = tuple(
        play_games(
            spec,
            players,
            games,
            seed=seed,
            seconds=seconds,
            nodes=nodes,
            opening_turns=opening_turns,
            max_moves=max_moves,
            executor=executor,
            progress=progress,
        )
    )
    tally = Tally(played[0].players)
    for game in played:
        tally.add(game)
    return tally.result(played)


def play_games(
    spec: str,
    players: Sequence[Player],
    games: int,
    *,
    seed: int | None,
    seconds: float | None,
    nodes: int | None,
    opening_turns: int = OPENING_TURNS,
    max_moves: int = MAX_MOVES,
    executor: Executor | None,
    progress: bool | Callable[[int, int], object] | None = None,
) -> Generator[Game, None, None]:
    """The games of `match` in order, in memory that does not grow with their number."""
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
    seeds, openings = random.Random(start.seed), math.ceil(games / seats)
    fixtures = (
        _Fixture(
            spec, table[-seat:] + table[:-seat], opening, opening_turns, max_moves, seconds, nodes
        )
        for opening in (seeds.getrandbits(64) for _ in range(openings))
        for seat in range(seats)
    )
    with reporter(progress) as report, closing(_play_all(fixtures, executor)) as played:
        report(0, openings * seats)
        for done, game in enumerate(played, 1):
            report(done, openings * seats)
            yield game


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
            Bot(player.level, player.seed ^ self.seed, player.memory, player.tables)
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


def _play_all(
    fixtures: Iterable[_Fixture], executor: Executor | None
) -> Generator[Game, None, None]:
    if executor is None:
        yield from (fixture.play() for fixture in fixtures)
        return
    futures: deque[Future[Game]] = deque()
    try:
        for fixture in fixtures:
            futures.append(executor.submit(_Fixture.play, fixture))
            if len(futures) == MOST_SUBMITTED:
                yield futures.popleft().result()
        while futures:
            yield futures.popleft().result()
    finally:
        for future in futures:
            future.cancel()


class Tally:
    """The score of a match whose games are added in order."""

    def __init__(self, seats: int) -> None:
        self.games = 0
        self._seats = seats
        self._ends: Counter[str] = Counter()
        # Points take few values, so counting each keeps the sums exact in little memory.
        self._first: Counter[float] = Counter()
        self._by_seat: list[Counter[float]] = [Counter() for _ in range(seats)]
        self._by_opening: Counter[float] = Counter()
        self._opening: list[float] = []

    def add(self, game: Game) -> None:
        """Count the next game."""
        outcome, first = game.outcome, self.games % self._seats
        winners = outcome.winners if outcome else ()
        sharing = winners or range(self._seats)
        points = [(seat in sharing) / len(sharing) for seat in range(self._seats)]
        if winners:
            self._ends["won" if first in winners else "lost"] += 1
        else:
            self._ends["drawn" if outcome else "truncated"] += 1
        for counter, value in zip(self._by_seat, points, strict=True):
            counter[value] += 1
        self._first[points[first]] += 1
        self._opening.append(points[first])
        if len(self._opening) == self._seats:
            self._by_opening[statistics.fmean(self._opening)] += 1
            self._opening.clear()
        self.games += 1

    def result(self, games: tuple[Game, ...] = ()) -> MatchResult:
        """The result after a whole number of openings."""
        score = statistics.fmean(self._first.elements())
        # The games of one opening are not independent, so each opening is one sample. An imagined
        # loss and win keep the interval honest when all the samples agree.
        samples = self._by_opening + Counter([0.0, 1.0])
        centre = statistics.fmean(samples.elements())
        margin = 1.96 * statistics.stdev(samples.elements()) / math.sqrt(samples.total())
        return MatchResult(
            score=score,
            interval=(max(0.0, min(score, centre - margin)), min(1.0, max(score, centre + margin))),
            wins=self._ends["won"],
            draws=self._ends["drawn"],
            losses=self._ends["lost"],
            truncated=self._ends["truncated"],
            seat_scores=tuple(statistics.fmean(seat.elements()) for seat in self._by_seat),
            games=games,
        )
