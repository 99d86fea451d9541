"""The conversation of a game: whose turn it is, what they type, and what happens."""

from __future__ import annotations

import os
import re
import sys
from dataclasses import replace
from pathlib import Path

from .. import (
    Bot,
    Cause,
    CounterKind,
    Error,
    Event,
    EventKind,
    Move,
    MoveKind,
    ParseError,
    Record,
    Tables,
)
from . import board, cache, files, seats
from .autosave import Autosave
from .language import in_english, tr
from .terminal import DIM, WARNING, describe, printable, say, say_wrapped

HELP = """Type a move, or its squares such as d2 d3, or:
  moves [SQUARE]  list the legal moves
  hint            ask the computer for a move
  undo            take back a turn
  resign          give up the game
  draw            offer a draw
  board           show the board again
  save [FILE]     write a copy (also as .json or .svg)
  quit            leave; the game is saved"""

HINT_SECONDS = 0.5
FEW_MOVES = 8
# The computer takes a draw unless it sees itself further ahead than this.
LEVEL_SCORE = 0.1
SQUARES = re.compile(r"([a-z]\d\d?)(?:[\s-]*([a-z]\d\d?))?", re.ASCII)


class Session:
    """A game and its players. The record's tags say who sits where, so a saved game resumes."""

    def __init__(
        self,
        record: Record,
        autosave: Autosave,
        *,
        seconds: float | None,
        own_dice: bool,
        tables: Tables | None,
    ) -> None:
        self.record, self.game, self.autosave = record, record.game, autosave
        self.seconds, self.own_dice = seconds, own_dice
        self.names = [record.tags.get(seat, "").strip("?") for seat in self.game.player_names]
        self.bots = {
            seat: seats.bot(name, self.game.seed ^ seat, tables)
            for seat, name in enumerate(self.names)
            if seats.is_bot(name)
        }
        self.adviser = Bot(5, self.game.seed, tables=tables)
        self.is_drawn = False
        self.told: set[str] = set()

    def play(self) -> None:
        """Talk until the players leave."""
        has_people = len(self.bots) < self.game.players
        say(f"{self.game.info.title}: {self.game.info.description}")
        if tables := self.adviser.tables:
            say(tr("Hints and bot5 use the tables in {folder}.", folder=tables.folder), DIM)
        if has_people:
            say(tr("Type a move, or help."), DIM)
        self._tell(self.autosave.save(self.record))
        while True:
            self._play_for_the_computer()
            self._tell([])
            if not self.is_drawn:
                self._draw()
            if self.game.outcome and not has_people:
                return
            try:
                line = self._ask(self._prompt())
                if in_english(line) in ("quit", "exit", "q") or (self.game.outcome and not line):
                    return
                self._obey(line)
            except EOFError:
                return
            except Error as error:
                say(_sentence(error), WARNING)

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
            self._narrate(_news(game.last_events))

    def _narrate(self, sentences: list[str]) -> None:
        self.is_drawn, self.record.declared_result = False, None
        news = self.autosave.save(self.record)
        say_wrapped(sentences, "  ", "  ")
        self._tell(news)

    def _tell(self, news: list[str]) -> None:
        """Pass on what has happened to the game's file, and to the tables."""
        for sentence in [*news, *sorted(cache.damage(self.adviser.tables) - self.told)]:
            say(sentence, WARNING if self.autosave.is_failing or sentence not in news else DIM)
            self.told.add(sentence)

    def _draw(self) -> None:
        print(f"\n{board.draw(self.game, self.names)}")
        if self.game.to_move is not None and len(self.game.legal_moves()) <= FEW_MOVES:
            self._list_moves("")
        self.is_drawn = True

    def _prompt(self) -> str:
        if self.game.outcome:
            return tr("undo, save or quit> ")
        seat = self.game.names[self.game.whose_turn]
        return tr("{name}'s die> ", name=seat) if self.game.is_chance else f"{seat}> "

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
        return in_english(self._ask(tr("{question} [y/N] ", question=question))) in ("y", "yes")

    def _obey(self, line: str) -> None:
        word, _, rest = line.partition(" ")
        match in_english(word), rest.strip():
            case "", _:
                pass
            case "help" | "?", _:
                print(tr(HELP))
            case "moves" | "legal", square:
                self._list_moves(square.lower())
            case "hint", _:
                self._hint()
            case "undo", "":
                self._undo()
            case "resign", "":
                self._resign()
            case "draw", "":
                self._offer_draw()
            case "board", _:
                self._draw()
            case "save", name:
                self._save(name)
            case _:
                self._move(line.lower())

    def _list_moves(self, square: str) -> None:
        legal = self.game.legal_moves()
        moves = [str(it) for it in legal if square in ("", it.from_square, it.to_square)]
        none = tr("There is no move with {at}.", at=square) if square else tr("There is no move.")
        say_wrapped(sorted(moves) or [none], "  ", "  ")

    def _hint(self) -> None:
        seconds = self.seconds or HINT_SECONDS
        analysis = self.adviser.analyse(self.game, seconds=seconds)
        verdict = ""
        if forced := analysis.forced:
            verdict = (
                tr(" It wins by force.")
                if forced.wins
                else tr(" Best play beats every move, though.")
            )
        say(tr("  Try {move}.{verdict}", move=analysis.moves[0].move, verdict=verdict))

    def _undo(self) -> None:
        """Go back to the start of a person's turn, past the computer's replies."""
        game, history = self.game, self.game.history
        own = [at for at, ply in enumerate(history) if ply.player not in (None, *self.bots)]
        if game.concessions and game.concessions[-1].after > max(own, default=-1):
            game.seek(game.concessions[-1].after)
            game.undo()
            return self._narrate([tr("Taken back, and the game goes on.")])
        if not own:
            raise Error(tr("there is no move to undo"))
        undone = [str(ply.move) for ply in history if ply.turn >= history[own[-1]].turn]
        line, kept = replace(self.record, game=game.copy(game.seed)), len(history) - len(undone)
        game.seek(kept)
        if kept:
            self.record.add_variation(kept, line)
        else:
            self.autosave.own_file = None  # No move is left to hold a variation.
        self._narrate([tr("Taken back: {moves}", moves=" ".join(undone))])

    def _person_asked(self) -> int:
        """The player at the keyboard. A real die is typed for the computer too."""
        people = [seat for seat in self._contenders() if seat not in self.bots]
        return min(people or [0], key=lambda seat: seat != self.game.whose_turn)

    def _contenders(self) -> list[int]:
        resigned = {concession.player for concession in self.game.concessions}
        return [seat for seat in range(self.game.players) if seat not in resigned]

    def _resign(self) -> None:
        self.game.resign(self._person_asked())
        self._narrate(_news(self.game.last_events))

    def _offer_draw(self) -> None:
        asker = self._person_asked()
        for seat in () if self.game.outcome else self._contenders():
            if seat != asker and not self._takes_draw(seat, asker):
                return say(tr("  {name} declined the draw.", name=self.game.names[seat]))
        self.game.agree_draw()
        self._narrate(_news(self.game.last_events))

    def _takes_draw(self, seat: int, asker: int) -> bool:
        game = self.game
        if seat not in self.bots:
            offer = tr("{name} offered a draw.", name=game.names[asker])
            return self._confirm(offer, tr("{name}, do you accept?", name=game.names[seat]))
        if game.to_move != asker:
            return False
        return self.adviser.analyse(game).moves[0].score >= -LEVEL_SCORE

    def _save(self, name: str) -> None:
        if "\0" in name:
            raise Error(tr("{name} is no file name", name=printable(name)))
        path, own = Path(os.path.expanduser(name.strip("\"'"))), self.autosave.own_file
        if not name or (own and os.path.realpath(own) == os.path.realpath(path)):
            self.autosave.insist()
            news, saved_in = self.autosave.save(self.record), self.autosave.saved_in
            return self._tell(news or [tr("  Saved to {path}.", path=saved_in)] * bool(saved_in))
        exists = tr("{path} exists already.", path=path)
        if os.path.isfile(path) and not self._confirm(exists, tr("Replace it?")):
            return
        # A copy may go to an opponent, so it does not tell the dice.
        copy = replace(self.record)
        copy.has_seed = False
        is_picture = path.suffix.lower() == ".svg"
        try:
            files.write(path, self.game.svg() if is_picture else files.contents(copy, path))
        except OSError as error:
            raise Error(tr("cannot save to {cause}", cause=describe(error))) from None
        say(tr("  Saved to {path}.", path=path))

    def _move(self, text: str) -> None:
        move = self._read_move(text)
        events = self.game.preview(move)
        for event in events:
            warning = tr("Careful: {move} loses the wolf on {at}.", move=move, at=event.from_square)
            is_huff = event.cause == Cause.HUFFED and event.kind == EventKind.REMOVE
            if is_huff and not self._confirm(warning, tr("Play it anyway?")):
                return self._list_jumps()
        self.game.play(move)
        self._narrate(_news(events))

    def _list_jumps(self) -> None:
        jumps = [str(move) for move in self.game.legal_moves() if move.kind == MoveKind.JUMP]
        say_wrapped([tr("Not played. The jumps are"), *jumps], "  ", "  ")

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
                raise Error(
                    tr(
                        "where to? The moves from {at} are {moves}",
                        at=first,
                        moves=" ".join(sorted(starts)),
                    )
                )
            move = self.game.find_move(first, second)
            # A march onto a predator is a mistake, and must not cost a coin.
            return text if move.kind == MoveKind.SHOT and "-" in text else move
        return text


def _news(events: list[Event]) -> list[str]:
    """The lines below the board tell the result, and a hand that shrinks is no news."""
    return [
        it.text for it in events if it.cause != Cause.GAME_OVER and it.counter != CounterKind.HAND
    ]


def _sentence(error: Error) -> str:
    """In a line that was just typed, the column of a fault is no help."""
    message = error.message if isinstance(error, ParseError) else describe(error)
    return f"{message[:1].upper()}{message[1:]}."
