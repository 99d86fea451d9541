"""Play at this terminal, against people or the computer.

Name the players in turn order. The computer is bot, or bot0 to bot5 for a
level. Any other name is a person, as is everybody by default.

  deskovky play mill me bot
  deskovky play sheepfold bot5 me
  deskovky play "wild-kingdom(size=9)" me you bot bot
  deskovky play mill-1.pgn
  deskovky play mill --puzzles

The game is saved after every move, and playing the saved file resumes it.
Playing a file of puzzles sets them one after another.
"""

from __future__ import annotations

import argparse
import sys
from pathlib import Path

from .. import Bot, Error, Puzzle, Record, Referee, Seat
from . import cache, files, games, prompts, puzzles, quiz, selection
from .autosave import Autosave
from .language import in_english, spoken, tr
from .ownership import keeps_tags, may_play_on_in
from .session import Session
from .signals import end_with_the_terminal, one_signal
from .terminal import WARNING, say


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("source", metavar="game", help=tr("such as mill, or a file to resume"))
    bots = ", ".join(f"bot{at} ({it.lower()})" for at, it in enumerate(Bot.level_names(spoken())))
    parser.add_argument(
        "players", nargs="*", default=[], metavar="player", help=tr("a name, or {bots}", bots=bots)
    )
    parser.add_argument("--save", type=Path, metavar="FILE", help=tr("a new file for the game"))
    parser.add_argument("--position", metavar="TEXT", help=tr("start from this position"))
    parser.add_argument("--seed", type=int, metavar="N", help=tr("fixes the dice and the computer"))
    parser.add_argument("--seconds", type=float, metavar="S", help=tr("a bot's time for a move"))
    parser.add_argument("--own-dice", action="store_true", help=tr("type the throws of a real die"))
    parser.add_argument("--puzzles", action="store_true", help=tr("solve puzzles instead"))
    cache.add_argument(parser)
    selection.add_options(parser)


def run(arguments: argparse.Namespace) -> int:
    prompts.allow_editing()
    if arguments.puzzles or (not arguments.players and _holds_puzzles(arguments)):
        return _set_puzzles(arguments)
    record, found = _open(arguments)
    game, names = record.game, arguments.players
    game.language = spoken()
    games.require_players(game, len(names) or game.players)
    tables = cache.tables_for(game, arguments.tables, lambda news: say(news, WARNING))
    if arguments.save:
        files.require_new(arguments.save)
    # "White places a man" reads better than "me places a man".
    seats = [Seat() if in_english(name) in ("me", "you") else name for name in names]
    referee = Referee(record, seats, real_dice=arguments.own_dice, friendly=True)
    if arguments.save or not found or not keeps_tags(record, referee):
        autosave = Autosave(referee, arguments.save)
    else:
        autosave = Autosave(referee, Path(arguments.source), found)
    session = Session(autosave, arguments, game.seed, tables)

    if sys.stdin.isatty():
        end_with_the_terminal()
    try:
        with one_signal():
            session.play()
    finally:
        autosave.leave()
    return 0


def _holds_puzzles(arguments: argparse.Namespace) -> bool:
    """Only a plain file is looked into, as a pipe can be read just once."""
    is_file = games.start_unless_file(arguments, position=arguments.position) is None
    if not is_file or not Path(arguments.source).is_file():
        return False
    return puzzles.is_puzzle(selection.first(arguments.source, arguments))


def _set_puzzles(arguments: argparse.Namespace) -> int:
    for_games = [arguments.players, arguments.save, arguments.position, arguments.seconds]
    if any(for_games) or arguments.own_dice:
        raise Error(tr("puzzles take no players, --save, --position, --seconds or --own-dice"))
    quiz.set_puzzles(puzzles.find(arguments))
    return 0


def _open(arguments: argparse.Namespace) -> tuple[Record, bytes | None]:
    """The record to play in, and what its file holds if playing on in that file loses nothing."""
    source, path = arguments.source, Path(arguments.source)
    game = games.start_unless_file(arguments, len(arguments.players), arguments.position)
    if game is not None:
        return Record(game), None
    data, record = files.held(path), selection.one(source, arguments)
    if puzzles.is_puzzle(record):
        return Record(Puzzle.from_record(record).game), None
    is_as_saved = (arguments.game, arguments.encoding, arguments.seed) == (None, None, None)
    found = data if data and is_as_saved and may_play_on_in(path, data, record) else None
    if arguments.seed is not None:
        record.game = record.game.copy(arguments.seed)
    return record, found
