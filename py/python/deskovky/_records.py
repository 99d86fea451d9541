"""Saved games, one at a time or a file of many. Pickles name this module."""

from __future__ import annotations

import codecs
import io
import os
from collections.abc import Iterator
from contextlib import AbstractContextManager, nullcontext
from dataclasses import dataclass, field
from typing import IO, Any

from ._errors import ParseError
from ._native import Game, _Notes, _parse_record, _Records, _write_record


@dataclass(eq=False, init=False)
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
    """

    game: Game
    tags: dict[str, str]
    declared_result: str | None
    _notes: _Notes | None = field(default=None, repr=False)

    def __init__(
        self,
        game: Game,
        tags: dict[str, str] | None = None,
        declared_result: str | None = None,
        has_seed: bool | None = None,
        *,
        with_seed: bool = False,
        _notes: _Notes | None = None,
    ) -> None:
        """`with_seed=True` always writes the seed, and `has_seed=False` never does."""
        self.game = game
        self.tags = {} if tags is None else tags
        self.declared_result = declared_result
        self._notes = _notes
        if has_seed is not None:
            self.has_seed = has_seed
        elif with_seed:
            self.has_seed = True

    def __setstate__(self, state: dict[str, Any]) -> None:
        # The first release pickled these two as fields.
        fields = dict(state)
        has_seed, is_guessed = fields.pop("has_seed", None), fields.pop("is_guessed", False)
        self.__dict__.update(fields)
        if has_seed is not None:
            candidates = [self.game.spec] if is_guessed else []
            self._notes = self._current().with_origin((has_seed, None, candidates, 1))

    @staticmethod
    def parse(
        data: str | bytes | bytearray | memoryview,
        spec: str | None = None,
        *,
        encoding: str | None = None,
    ) -> Record:
        """Read exactly one game, as `Game.from_record` does, and keep what is said about it."""
        return _parse_record(data, spec, encoding)

    @property
    def has_seed(self) -> bool:
        """Whether the record is written with the seed. Set it to decide that yourself.

        The seed tells the future dice, so by default an unfinished game with dice leaves it out.
        A record that was read is written as it came, with its seed or without.
        """
        return self._current().has_seed()

    @has_seed.setter
    def has_seed(self, is_written: bool) -> None:
        # The notes on undone moves stay, as they may be redone.
        self._notes = (self._notes or self._current()).with_seed(bool(is_written))

    @property
    def candidates(self) -> list[str]:
        """The specs under which all the moves are legal, if nobody named the game. Otherwise none.

        With more than one, the record is neither written nor reviewed. Read it again with `spec`.
        """
        return self._current().candidates()

    @property
    def is_guessed(self) -> bool:
        """Whether nobody named the game, so that it is the first of the `candidates`."""
        return bool(self.candidates)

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
        self._notes = self._current().with_notes_of(other._current())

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
        return _write_record(self.game, tags, self.declared_result, self._notes, json)


def _read_notes(
    json: str, origin: tuple[bool | None, int | None, list[str], int] = (None, None, [], 1)
) -> _Notes:
    """Pickles hold notes as a JSON record, and name this function."""
    return Record.parse(json)._current().with_origin(origin)


def read_records(
    file: str | os.PathLike[str] | IO[bytes] | IO[str] | bytes,
    spec: str | None = None,
    *,
    encoding: str | None = None,
) -> Iterator[Record | ParseError]:
    """Read one game at a time, in memory that does not grow with the file.

    Each game gives a Record or a ParseError, which is yielded and not raised, so a bad game does
    not hide the later ones. The forms, `spec` and `encoding` are those of `Game.from_record`.

    `file` is a path, an open file, or a file's bytes.
    """
    _Records(bytes, spec, encoding)  # A wrong argument is reported now, before a file is open.
    if isinstance(file, str | os.PathLike):
        return _read(open(file, "rb"), spec, encoding)
    if isinstance(file, bytes | bytearray | memoryview):
        return _read(io.BytesIO(file), spec, encoding)
    if not hasattr(file, "read"):
        raise TypeError(f"expected a path, a file or bytes, not {type(file).__name__}")
    return _read(nullcontext(file), spec, encoding)


def _read(
    opened: AbstractContextManager[IO[Any]], spec: str | None, encoding: str | None
) -> Iterator[Record | ParseError]:
    with opened as file:
        # `read1` does not wait for a pipe to fill the whole chunk.
        read_some = getattr(file, "read1", file.read)
        # Text is decoded already, which the byte-order mark tells the reader.
        encode = codecs.getincrementalencoder("utf-8-sig")("surrogatepass").encode

        def read(size: int) -> bytes:
            chunk = read_some(size // 4)  # A character takes up to four bytes.
            return encode(chunk) if isinstance(chunk, str) else bytes(chunk)

        yield from _Records(read, spec, encoding)
