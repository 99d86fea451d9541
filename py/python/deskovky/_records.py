"""Saved games, one at a time or a file of many. Pickles name this module."""

from __future__ import annotations

import io
import os
from collections.abc import Iterator
from contextlib import AbstractContextManager, nullcontext
from dataclasses import dataclass, field
from typing import IO, Any

from ._errors import ParseError
from ._native import Game, _Notes, _parse_record, _Records, _write_record


@dataclass(eq=False)
class Record:
    """A saved game: the game itself, free tags, notes on its moves, and a declared result.

    `str(record)` is the text record. The fields are checked when the record is written.

    >>> record = Record(Game("mill"), {"White": "Žlutý tým"}, declared_result="1-0")
    >>> Record.parse(str(record)).tags
    {'White': 'Žlutý tým'}

    Notes belong to the move with that `number`, counted from 1, and a comment at 0 stands before
    the first move. They count only while the game has that very move and all before it, so after
    an undo none ends up on another move.

    >>> record = Record.parse("1. d2 d6 2. f4!? {bold} (2. b4 f4)")
    >>> record.marks(3), record.comments(3), len(record.variations(3)[0].game.history)
    (['!?'], ['bold'], 4)

    Attributes:
        game: The game after the record's last move.
        tags: The free tags. A name has letters, digits, _ and -, and a value is any text.
        declared_result: The result given to a game that could be played on, as each player's
            share of the win: "1-0", "1/2-1/2", "0-1-0". A game that is over, on the board or by
            `game.resign`, has `game.outcome` instead.
        has_seed: Whether the record holds the seed, which tells the future dice. A game read from
            one that does not has a fresh seed.
        is_guessed: Whether neither the record nor the caller named the game, so that it is the
            first one under which all the moves are legal.
    """

    game: Game
    tags: dict[str, str] = field(default_factory=dict)
    declared_result: str | None = None
    has_seed: bool = True
    is_guessed: bool = False
    _notes: _Notes | None = field(default=None, repr=False)

    @staticmethod
    def parse(data: str | bytes | bytearray | memoryview, spec: str | None = None) -> Record:
        """Read exactly one game, as `Game.from_record` does, and keep what is said about it."""
        return _parse_record(data, spec)

    def annotated(self) -> list[int]:
        """The numbers of the moves that have a comment, a mark or a variation, in order."""
        return self._current().annotated()

    def comments(self, number: int) -> list[str]:
        """The comments after a move."""
        return self._current().comments(number)

    def marks(self, number: int) -> list[str]:
        """The marks of a move, as they were written: "!?", "$2" or "+-"."""
        return self._current().marks(number)

    def variations(self, number: int) -> list[Record]:
        """What could have been played instead of a move.

        Each is a new record with its own notes and no tags, whose game runs from the start to the
        end of the variation.
        """
        return self._current().variations(number)

    def add_comment(self, number: int, text: str) -> None:
        """Add a comment, which may be any text."""
        self._notes = self._current().with_comment(number, text)

    def add_mark(self, number: int, mark: str) -> None:
        """Add a mark: "!", "?!" and their like, a PGN glyph such as "$14", or a sign like "+-"."""
        self._notes = self._current().with_mark(number, mark)

    def add_variation(self, number: int, line: Game | Record) -> None:
        """Add the moves of `line` from `number` on, with their notes, as a variation of that move.

        Its game must have the same options and start, and the same moves before that one.
        """
        notes = line._current() if isinstance(line, Record) else _Notes(line, None)
        self._notes = self._current().with_variation(number, notes)

    def remove_notes(self, number: int) -> None:
        """Take away a move's comments, marks and variations."""
        self._notes = self._current().without(number)

    def copy_notes(self, other: Record) -> None:
        """Replace the notes with those that `other` has on the moves that both games share."""
        self._notes = _Notes(self.game, other._current())

    def evaluation_svg(self) -> str:
        """The scores of a `review` as an SVG graph, with its mistakes marked."""
        return self._current().evaluation_svg()

    def to_json(self) -> str:
        """The record as one line of JSON, with the same content as the text record."""
        return self._write(json=True)

    def __str__(self) -> str:
        return self._write(json=False)

    def _repr_svg_(self) -> str:
        return self.game.svg()

    def _current(self) -> _Notes:
        return _Notes(self.game, self._notes)

    def _write(self, *, json: bool) -> str:
        tags = list(self.tags.items())
        return _write_record(
            self.game, tags, self.declared_result, self.has_seed, self._notes, json
        )


def _read_notes(json: str) -> _Notes | None:
    """Pickles hold notes as a JSON record, and name this function."""
    return Record.parse(json)._notes


def read_records(
    file: str | os.PathLike[str] | IO[bytes] | IO[str] | bytes, spec: str | None = None
) -> Iterator[Record | ParseError]:
    """Read one game at a time, in memory that does not grow with the file.

    Each game gives a Record or a ParseError, which is yielded and not raised, so a bad game does
    not hide the later ones. The forms and `spec` are those of `Game.from_record`.

    `file` is a path, an open file, or a file's bytes. Open it in binary mode, and its encoding is
    found for you.
    """
    if spec is not None:
        Game(spec)  # A wrong spec is reported now, and before a file is open.
    if isinstance(file, str | os.PathLike):
        return _read(open(file, "rb"), spec)
    if isinstance(file, bytes | bytearray | memoryview):
        return _read(io.BytesIO(file), spec)
    if not hasattr(file, "read"):
        raise TypeError(f"expected a path, a file or bytes, not {type(file).__name__}")
    return _read(nullcontext(file), spec)


def _read(
    opened: AbstractContextManager[IO[Any]], spec: str | None
) -> Iterator[Record | ParseError]:
    with opened as file:
        # `read1` does not wait for a pipe to fill the whole chunk.
        read_some = getattr(file, "read1", file.read)

        def read(size: int) -> bytes:
            chunk = read_some(size // 4)  # A character takes up to four bytes.
            return chunk.encode(errors="replace") if isinstance(chunk, str) else bytes(chunk)

        yield from _Records(read, spec)
