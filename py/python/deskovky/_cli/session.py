"""The conversation of a game. The referee decides everything, and this asks and tells."""

from __future__ import annotations

import argparse
import json
import os
import sys
from pathlib import Path
from typing import Any

from .. import Bot, Error, Offer, Tables, hint
from . import board, cache, files, prompts
from .autosave import Autosave
from .language import in_english, tr
from .terminal import DIM, WARNING, describe, printable, say, say_wrapped

HELP = """Type a move, or its squares such as d2 d3, or:
  moves [SQUARE]  list the legal moves
  hint            ask the computer for a move and its reason
  undo            take back a turn
  resign          give up the game
  draw            offer a draw
  board           show the board again
  rules           show the rules in brief
  save FILE       write a copy (also as .json or .svg)
  quit            leave; the game is saved after every move"""

HINT_SECONDS = 0.5
FEW_MOVES = 8


class Session:
    """One sitting at a keyboard, which all the people of the game share."""

    def __init__(
        self, autosave: Autosave, options: argparse.Namespace, seed: int, tables: Tables | None
    ) -> None:
        self.referee, self.autosave = autosave.referee, autosave
        self.seconds, self.own_dice = options.seconds, options.own_dice
        self.people = [at for at, seat in enumerate(self.referee.seats) if seat.level is None]
        self.bots = {
            at: Bot(seat.level, seed ^ at, tables=tables)
            for at, seat in enumerate(self.referee.seats)
            if seat.level is not None
        }
        self.tables = tables
        # All that the player to move sees, as of the latest change.
        self.view: dict[str, Any] = json.loads(self.referee.view(self.referee.game.whose_turn))
        self.is_drawn = False
        self.told: set[str] = set()

    def play(self) -> None:
        """Talk until the players leave."""
        game = self.referee.game
        say(f"{game.title}: {game.info.description}")
        if self.tables:
            say(tr("Hints and bot5 use the tables in {folder}.", folder=self.tables.folder), DIM)
        if self.people:
            say(tr("Type a move, or help."), DIM)
        self._tell(self.autosave.save())
        while True:
            self._play_for_the_computer()
            if not self.is_drawn:
                self._draw()
            if self.referee.is_over and not self.people:
                return
            try:
                line = prompts.ask(self._prompt())
                if in_english(line) in prompts.QUIT or (self.referee.is_over and not line):
                    return
                self._obey(line)
            except EOFError:
                return
            except Error as error:
                say(prompts.sentence(error), WARNING)

    def _play_for_the_computer(self) -> None:
        while True:
            if self.view["is_chance"] and not self.own_dice:
                self.referee.play(self.view["whose_turn"], "roll")
            elif (seat := self.referee.bot_to_play) is not None:
                sys.stdout.flush()
                move = self.bots[seat].choose(self.referee.game, seconds=self.seconds)
                self.referee.play(seat, move)
            else:
                return
            self._narrate()

    def _narrate(self, only: str | None = None) -> None:
        """Save the game, and then tell what has happened, or only the events of one cause."""
        news, mover = self.autosave.save(), self.referee.game.whose_turn
        self.view = json.loads(self.referee.view(mover, since=self.view["revision"]))
        events = [it for it in self.view["events"] if only in (None, it["cause"])]
        say_wrapped([it["text"] for it in events if _is_news(it)], "  ", "  ")
        self._tell(news)
        self.is_drawn = False

    def _tell(self, news: list[str]) -> None:
        """Pass on what has happened to the game's file, and to the tables."""
        for sentence in [*news, *sorted(cache.damage(self.tables) - self.told)]:
            say(sentence, WARNING if self.autosave.is_failing or sentence not in news else DIM)
            self.told.add(sentence)

    def _draw(self) -> None:
        headings = [_heading(seat) for seat in self.view["seats"]]
        print(f"\n{board.draw(self.referee.game, headings, self.view['status'])}")
        if self.view["notice"]:
            say(self.view["notice"], WARNING)
        if self.view["to_move"] is not None and len(self.view["legal_moves"]) <= FEW_MOVES:
            self._list_moves("")
        self.is_drawn = True

    def _prompt(self) -> str:
        if self.referee.is_over:
            return tr("undo, save or quit> ")
        name = printable(self.view["names"][self.view["whose_turn"]])
        return tr("{name}'s die> ", name=name) if self.view["is_chance"] else f"{name}> "

    def _confirm(self, question: str) -> bool:
        answer = prompts.ask(printable(tr("{question} [y/N] ", question=question)))
        return in_english(answer) in ("y", "yes")

    def _obey(self, line: str) -> None:
        word, _, rest = line.partition(" ")
        match in_english(word), rest.strip():
            case "", _:
                pass
            case "help" | "?", _:
                print(tr(HELP))
            case "rules", _:
                for paragraph in self.referee.game.rules.splitlines():
                    say_wrapped([paragraph], "  ", "  ")
            case "moves" | "legal", square:
                self._list_moves(square.lower())
            case "hint", _:
                self._hint()
            case "undo", "":
                self._undo()
            case "resign", rest if rest.lower() in ("", "se"):
                self.referee.resign(self._typist())
                self._narrate()
            case "draw", "":
                self._offer_draw()
            case "board", _:
                self._draw()
            case "save", name:
                self._save(name)
            case _:
                self._move(line.lower())

    def _list_moves(self, square: str) -> None:
        legal = self.view["legal_moves"]
        moves = [_named(it) for it in legal if square in ("", it["from_square"], it["to_square"])]
        none = tr("There is no move with {at}.", at=square) if square else tr("There is no move.")
        say_wrapped(sorted(moves) or [none], "  ", "  ")

    def _hint(self) -> None:
        seconds = self.seconds or HINT_SECONDS
        say_wrapped([hint(self.referee.game, seconds=seconds, tables=self.tables)], "  ", "  ")
        self._tell([])

    def _typist(self) -> int:
        """The person at the keyboard, who types a real die for the computer too."""
        mover: int = self.view["whose_turn"]
        return mover if mover in self.people or not self.people else self.people[0]

    def _undo(self) -> None:
        """Take back for the person who acted last. Those who share a keyboard need no asking."""
        game = self.referee.game
        actors = [ply.player for ply in game.history]
        for concession in reversed(game.concessions):
            actors.insert(concession.after, concession.player)
        people = [seat for seat in actors if seat is not None and seat in self.people]
        self.referee.offer(people[-1] if people else self._typist(), Offer.TAKE_BACK)
        while offer := self.referee.open_offer:
            self.referee.answer(offer.waiting[0], True)
        self._narrate(only="taken_back")

    def _offer_draw(self) -> None:
        self.referee.offer(self._typist(), Offer.DRAW)
        self._narrate()
        while offer := self.referee.open_offer:
            question = tr("{name}, do you accept?", name=self.view["names"][offer.waiting[0]])
            self.referee.answer(offer.waiting[0], self._confirm(question))
            self._narrate()

    def _save(self, name: str) -> None:
        if "\0" in name:
            raise Error(tr("{name} is no file name", name=printable(name)))
        path, own = Path(os.path.expanduser(name.strip("\"'"))), self.autosave.own_file
        if not name or (own and os.path.realpath(own) == os.path.realpath(path)):
            return self._tell(self.autosave.save(is_asked=True))
        replaces = tr("{path} exists already. Replace it?", path=path)
        if os.path.isfile(path) and not self._confirm(replaces):
            return
        # A copy may go to an opponent, so it does not tell the dice.
        record, is_picture = self.referee.record(), path.suffix.lower() == ".svg"
        try:
            files.write(path, self.referee.game.svg() if is_picture else files.form(record, path))
        except OSError as error:
            raise Error(tr("cannot save to {cause}", cause=describe(error))) from None
        say(tr("  Saved to {path}.", path=path))

    def _move(self, text: str) -> None:
        move = prompts.read_move(self.referee, text)
        if move is None:
            self._list_moves(text)
            raise Error(tr("type where the piece on {at} should go too", at=text))
        if warning := self.referee.warning(move):
            say(warning, WARNING)
            if not self._confirm(tr("Play it anyway?")):
                safe = [_named(it) for it in self.view["legal_moves"] if not it["warning"]]
                return say_wrapped([tr("Not played. You can play:"), *sorted(safe)], "  ", "  ")
        self.referee.play(self.view["whose_turn"], move)
        self._narrate()


def _is_news(event: dict[str, Any]) -> bool:
    """The board and the lines below it tell the result, the hands and what a take-back moved."""
    is_put_back = event["cause"] == "taken_back" and event["kind"] != "note"
    return not (
        event["cause"] in ("game_over", "agreed") or event["counter"] == "hand" or is_put_back
    )


def _heading(seat: dict[str, Any]) -> str:
    level = seat["level_name"]
    player = tr("computer, {level}", level=level.lower()) if level else seat["name"]
    return f"{seat['role']} ({printable(player)})" if player else str(seat["role"])


def _named(move: dict[str, Any]) -> str:
    """What to type for a move, and what it means if that is no square."""
    return f"{move['text']} ({move['label'].lower()})" if move["label"] else str(move["text"])
