"""The conversation of a game: whose turn it is, what they type, and what happens."""

from __future__ import annotations

import os
import re
import sys
from pathlib import Path

from .. import Bot, Cause, CounterKind, Error, Event, EventKind, Move, MoveKind, Record
from . import board, files, seats
from .keeper import Keeper
from .terminal import DIM, WARNING, describe, printable, say, say_wrapped

HELP = """Type a move, or its squares such as d2 d3, or:
  moves [SQUARE]  list the legal moves
  hint            ask the computer for a move
  undo            take back a turn
  board           show the board again
  save [FILE]     save the game, or write a copy (also as .json or .svg)
  quit            leave; an unfinished game is saved"""

HINT_SECONDS = 0.5
FEW_MOVES = 8
SQUARES = re.compile(r"([a-z]\d\d?)(?:[\s-]*([a-z]\d\d?))?", re.ASCII)


class Table:
    """A game and its players. The record's tags say who sits where, so a saved game resumes."""

    def __init__(
        self, record: Record, keeper: Keeper, *, seconds: float | None, own_dice: bool
    ) -> None:
        self.record, self.game, self.keeper = record, record.game, keeper
        self.seconds, self.own_dice = seconds, own_dice
        self.names = [record.tags.get(seat, "").strip("?") for seat in self.game.player_names]
        self.bots = {
            seat: seats.bot(name, self.game.seed ^ seat)
            for seat, name in enumerate(self.names)
            if seats.is_bot(name)
        }
        self.is_drawn = False

    def play(self) -> bool:
        """Talk until the players leave. Return whether they are done with a finished game."""
        has_people = len(self.bots) < self.game.players
        say(f"{self.game.info.title}: {self.game.info.description}")
        if has_people:
            say("Type a move, or help.", DIM)
        while True:
            self._play_for_the_computer()
            self.keeper.keep_up()
            if not self.is_drawn:
                self._draw()
            if self.game.outcome and not has_people:
                return True
            try:
                line = self._ask(self._prompt())
                if line.lower() in ("quit", "exit", "q") or (self.game.outcome and not line):
                    return self.game.outcome is not None
                self._obey(line)
            except EOFError:
                return False
            except Error as error:
                say(_sentence(str(error)), WARNING)

    def _play_for_the_computer(self) -> None:
        game = self.game
        while game.outcome is None:
            if game.is_chance and not self.own_dice:
                game.roll()
            elif game.to_move is not None and game.to_move in self.bots:
                sys.stdout.flush()
                game.play(self.bots[game.to_move].choose(game, seconds=self.seconds))
            else:
                return
            self._narrate([event.text for event in game.last_events if _is_news(event)])

    def _narrate(self, sentences: list[str]) -> None:
        self.is_drawn, self.record.declared_result = False, None
        say_wrapped(sentences, "  ", "  ")

    def _draw(self) -> None:
        print(f"\n{board.draw(self.game, self.names)}")
        if self.game.to_move is not None and len(self.game.legal_moves()) <= FEW_MOVES:
            self._list_moves("")
        self.is_drawn = True

    def _prompt(self) -> str:
        if self.game.outcome:
            return "undo, save or quit> "
        seat = self.game.player_names[self.game.whose_turn]
        return f"{seat}'s die> " if self.game.is_chance else f"{seat}> "

    def _ask(self, prompt: str) -> str:
        try:
            line = input(prompt)
        except (EOFError, KeyboardInterrupt):
            print()
            raise
        if not sys.stdin.isatty():
            say(line)  # A terminal would have echoed it.
        return line.strip()

    def _confirm(self, warning: str, question: str) -> bool:
        say(warning, WARNING)
        return self._ask(f"{question} [y/N] ").lower() in ("y", "yes")

    def _obey(self, line: str) -> None:
        word, _, rest = line.partition(" ")
        match word.lower(), rest.strip():
            case "", _:
                pass
            case "help" | "?", _:
                print(HELP)
            case "moves" | "legal", square:
                self._list_moves(square.lower())
            case "hint", _:
                self._hint()
            case "undo", "":
                self._undo()
            case "board", _:
                self._draw()
            case "save", name:
                self._save(name)
            case _:
                self._move(line.lower())

    def _list_moves(self, square: str) -> None:
        legal = self.game.legal_moves()
        moves = [str(it) for it in legal if square in ("", it.from_square, it.to_square)]
        say_wrapped(
            sorted(moves) or [f"There is no move{square and ' with ' + square}."], "  ", "  "
        )

    def _hint(self) -> None:
        seconds = self.seconds or HINT_SECONDS
        analysis = Bot(5, self.game.seed).analyse(self.game, seconds=seconds)
        verdict = ""
        if forced := analysis.forced:
            verdict = (
                " It wins by force." if forced.wins else " Best play beats every move, though."
            )
        say(f"  Try {analysis.moves[0].move}.{verdict}")

    def _undo(self) -> None:
        """Go back to the start of a person's turn, past the computer's replies."""
        history = self.game.history
        own = [ply for ply in history if ply.player is not None and ply.player not in self.bots]
        if not own:
            raise Error("there is no move to undo")
        undone = [ply.move for ply in history if ply.turn >= own[-1].turn]
        for _ in undone:
            self.game.undo()
        self._narrate([f"Taken back: {' '.join(map(str, undone))}"])

    def _save(self, name: str) -> None:
        if "\0" in name:
            raise Error(f"{printable(name)} is no file name")
        path = Path(os.path.expanduser(name.strip("\"'"))) if name else None
        exists = path and self.keeper.would_replace(path)
        if exists and not self._confirm(f"{path} exists already.", "Replace it?"):
            return
        try:
            if path and path.suffix.lower() == ".svg":
                files.write(path, self.game.svg())
            else:
                path = self.keeper.save(path)
        except OSError as error:
            raise Error(f"cannot save to {describe(error)}") from None
        say(f"  Saved to {path}.")

    def _move(self, text: str) -> None:
        move = self._read_move(text)
        events = self.game.preview(move)
        for event in events:
            warning = f"Careful: {move} loses the wolf on {event.from_square}."
            is_huff = event.cause == Cause.HUFFED and event.kind == EventKind.REMOVE
            if is_huff and not self._confirm(warning, "Play it anyway?"):
                return self._list_jumps()
        self.game.play(move)
        self._narrate([event.text for event in events if _is_news(event)])

    def _list_jumps(self) -> None:
        jumps = [str(move) for move in self.game.legal_moves() if move.kind == MoveKind.JUMP]
        say_wrapped(["Not played. The jumps are", *jumps], "  ", "  ")

    def _read_move(self, text: str) -> Move | str:
        """Move text, or the one or two squares that a player would click."""
        if self.game.is_chance and text.isdigit():
            return f"roll{text}"
        if self.game.is_legal(text):
            return text
        if clicks := SQUARES.fullmatch(text):
            first, second = clicks.groups()
            starts = [
                str(move)
                for move in self.game.legal_moves()
                if move.from_square == first and move.to_square
            ]
            if starts and not second:
                raise Error(f"where to? The moves from {first} are {' '.join(sorted(starts))}")
            move = self.game.find_move(first, second)
            # A march onto a predator is a mistake, and must not cost a coin.
            return text if move.kind == MoveKind.SHOT and "-" in text else move
        return text


def _is_news(event: Event) -> bool:
    """The lines below the board tell the result, and a hand that shrinks is no news."""
    return event.cause != Cause.GAME_OVER and event.counter != CounterKind.HAND


def _sentence(message: str) -> str:
    message = re.sub(r"^bad \w+ at column \d+: ", "", message)
    return f"{message[:1].upper()}{message[1:]}."
