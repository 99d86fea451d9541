"""Check a file of saved games, and print them, convert them or draw one.

It reads text records, JSON, exports of Sanmill and PlayOK, and bare lists of moves.
"""

from __future__ import annotations

import argparse
import re

from .. import Error, Game, Record, Referee
from . import board, selection
from .language import spoken, tr
from .terminal import WARNING, say

CONCESSION = re.compile(r"(?<!\S)(?:(resign|time_out)(\d)|agree_draw)(?!\S)")


def add_arguments(parser: argparse.ArgumentParser) -> None:
    selection.add_arguments(parser)
    parser.add_argument("--moves", type=int, metavar="N", help=tr("only the first N moves"))
    output = parser.add_mutually_exclusive_group()
    output.add_argument("--svg", metavar="FILE", help=tr("draw the board into FILE; - prints it"))
    output.add_argument("--text", action="store_true", help=tr("print clean text records"))
    output.add_argument("--json", action="store_true", help=tr("print JSON, a game to a line"))


def run(arguments: argparse.Namespace) -> int:
    is_plain = arguments.svg is None and not arguments.text and not arguments.json
    return selection.for_each(
        arguments, lambda it: _output(_rewound(it, arguments), arguments), may_guess=is_plain
    )


def _rewound(record: Record, arguments: argparse.Namespace) -> Record:
    moves, played = arguments.moves, len(record.game.history)
    # Among many games a short one is shown whole. Of one game, a certain position was asked for.
    is_single = arguments.game is not None or arguments.svg is not None
    if is_single and moves is not None and moves > played:
        raise Error(tr("--moves must be from 0 to {most}, not {given}", most=played, given=moves))
    if moves is not None and moves < played:
        record.game.seek(moves)
        record.declared_result = None
    return record


def _output(record: Record, arguments: argparse.Namespace) -> None:
    if arguments.svg is not None:
        selection.emit(_picture(record), arguments.svg)
    elif arguments.text or arguments.json:
        selection.emit(record.to_json() + "\n" if arguments.json else str(record))
    else:
        _describe(record)


def _picture(record: Record) -> str:
    names = [record.tags.get(seat, "?") for seat in record.game.player_names]
    is_named = all(name.strip("? ") for name in names)
    caption = (result := record.declared_result) and tr("Declared result: {result}", result=result)
    return record.game.svg(names=names if is_named else (), caption=caption)


def _describe(record: Record) -> None:
    game = record.game
    heading = tr("Game: {spec}", spec=[*record.candidates, game.spec][0])
    say(heading + tr(" (guessed)") if record.is_guessed else heading)
    if others := ", ".join(record.candidates[1:]):
        say(tr("The moves also fit {games}. Name the game with --spec.", games=others), WARNING)
    seats = dict(zip(game.player_names, game.names, strict=True))
    for name, value in record.tags.items():
        say(f"{seats.get(name, name)}: {value}")
    # A guess is not written as a record, and only the moves are wanted here.
    bare = Record(game, declared_result=record.declared_result)
    bare.copy_notes(record)
    moves = CONCESSION.sub(lambda it: _in_words(it, game), str(bare).partition("\n\n")[2])
    print(f"\n{moves}\n{board.draw(game, game.names, Referee(bare).status)}")


def _in_words(concession: re.Match[str], game: Game) -> str:
    """What the game says when somebody gives up or a draw is agreed."""
    if int(concession[2] or 0) >= game.players:
        return concession[0]  # It stands in a comment.
    example = Game(game.spec)
    example.language = spoken()
    if concession[1]:
        example.resign(int(concession[2]), timed_out=concession[1] == "time_out")
    else:
        example.agree_draw()
    return f"[{example.last_events[0].text}]"
