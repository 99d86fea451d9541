"""Play computer players against each other, and score the first.

Each opening is played from every seat. With two players in a game of more seats,
the second takes all the others.
"""

from __future__ import annotations

import argparse
from contextlib import ExitStack, closing
from pathlib import Path

from .. import Bot, Error, Game, MatchResult, Record, Seat, Tables
from .._match import Tally, play_games
from . import cache, files
from .games import require_players
from .games import start as start_game
from .language import percent, spoken, tr
from .signals import one_signal
from .terminal import BOLD, say
from .workers import workers


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("spec", help=tr('the game, such as mill or "wild-kingdom(size=9)"'))
    parser.add_argument("players", nargs="+", metavar="bot", help=tr("bot0 to bot5, two or more"))
    parser.add_argument("--games", type=int, default=100, metavar="N", help=tr("100 by default"))
    parser.add_argument("--seconds", type=float, metavar="S", help=tr("the time for each move"))
    parser.add_argument("--nodes", type=int, metavar="N", help=tr("the search nodes for each move"))
    parser.add_argument("--seed", type=int, metavar="N", help=tr("makes the match repeatable"))
    parser.add_argument(
        "-j", "--jobs", type=int, default=1, metavar="N", help=tr("games at once; 0 is one a core")
    )
    parser.add_argument("--save", type=Path, metavar="FILE", help=tr("a new file for the games"))
    cache.add_argument(parser)


def run(arguments: argparse.Namespace) -> int:
    names, save = arguments.players, arguments.save
    start = start_game(arguments.spec, len(names), seed=arguments.seed)
    start.language = spoken()
    require_players(start, start.players if len(names) == 2 else len(names))
    # What happens to be in the cache must not change a seeded match.
    tables = cache.open_for(start, arguments.tables) if arguments.tables else None
    bots = [_bot(name, start.seed ^ index, tables) for index, name in enumerate(names)]
    # No game is kept in memory, so a match may be of any length.
    tally = Tally(start.players)
    with ExitStack() as stack:
        add = stack.enter_context(files.collection(save)) if save else None
        games = play_games(
            start.spec,
            bots,
            arguments.games,
            seed=start.seed,
            seconds=arguments.seconds,
            nodes=arguments.nodes,
            executor=stack.enter_context(workers(arguments.jobs)),
        )
        with closing(games), one_signal():
            for index, game in enumerate(games):
                tally.add(game)
                if add:
                    add(_record(game, index, names))
    result, first, others = tally.result(), names[0], ", ".join(names[1:])
    say(tr("{spec}, {n} games, seed {seed}", spec=start.spec, n=tally.games, seed=start.seed))
    say(tr("{first} against {others}: ", first=first, others=others) + _score(result), BOLD)
    by_seat = zip(start.names, result.seat_scores, strict=True)
    say(tr("By seat: ") + ", ".join(f"{seat} {percent(score)}" for seat, score in by_seat))
    return 0


def _bot(name: str, seed: int, tables: Tables | None) -> Bot:
    level = Seat.parse(name).level
    if level is None:
        raise Error(tr("expected a player from bot0 to bot5, found {name!r}", name=name))
    return Bot(level, seed, tables=tables)


def _score(result: MatchResult) -> str:
    score, low, high = map(percent, [result.score, *result.interval])
    counts = {"wins": result.wins, "draws": result.draws, "losses": result.losses}
    text = tr("{score} (95% interval {low} to {high}): ", score=score, low=low, high=high)
    text += tr("{wins} won, {draws} drawn, {losses} lost", **counts)
    return text + tr(", {games} truncated", games=result.truncated) * bool(result.truncated)


def _record(game: Game, index: int, names: list[str]) -> Record:
    lineup = names + names[-1:] * (game.players - len(names))
    seated = {
        name: lineup[(seat - index) % game.players] for seat, name in enumerate(game.player_names)
    }
    return Record(game, {"Round": str(index + 1), **seated})
