"""Keeping a game on disk after every move, so that nothing that ends the process can lose it."""

from __future__ import annotations

import os
import re
import tempfile
from contextlib import suppress
from pathlib import Path

from .. import Error, Record
from . import files
from .language import tr
from .terminal import describe, quoted, say


class Autosave:
    """Saves a game to its own file, or to a spare one for as long as that fails.

    It replaces only what it wrote itself, and `found`, which is what the own file held when the
    game was read from it. A game that has no own file gets a new one with its first change.
    """

    def __init__(self, record: Record, own_file: Path | None, found: bytes | None = None) -> None:
        self.own_file = own_file
        self.spare: Path | None = None
        # What each file held when we last read or wrote it.
        self.known = {own_file: found} if own_file and found else {}
        self.saved_in = own_file if found else None
        self.saved = "" if own_file and not found else str(record)
        self.is_failing = False

    def save(self, record: Record) -> list[str]:
        """Save the game unless that is done already. Return what the players should be told."""
        before, own, news = self.saved_in, self.own_file, []
        is_intact = not before or files.held(before) == self.known[before]
        if str(record) == self.saved and is_intact and not self.is_failing:
            return []
        try:
            self.saved_in = self.own_file = self._write(record, own, Path())
            self._drop_spare(record)
            if own and own != self.own_file:
                news += [tr("{path} was changed by another program, and stays so.", path=own)]
        except OSError as error:
            if not self.is_failing:
                news += [tr("The game could not be saved: {cause}.", cause=describe(error))]
            self.is_failing, self.saved_in = True, self._write_spare(record)
        self.saved = str(record)
        if self.saved_in and self.saved_in != before:
            news += [tr("The game is now saved in {path}.", path=self.saved_in)]
        return news

    def insist(self) -> None:
        """Make the next save write, even if nobody has played yet."""
        self.saved = ""

    def leave(self, record: Record) -> None:
        """Save, and only then speak of it, since the terminal may be gone."""
        for news in self.save(record):
            say(news)
        if self.saved_in:
            file = quoted(self.saved_in)
            if record.game.outcome:
                say(tr("The game is saved. See it with: deskovky show {file}", file=file))
            else:
                say(tr("The game is saved. Resume it with: deskovky play {file}", file=file))
        elif self.is_failing:
            print(record)
            raise Error(tr("the game could not be saved anywhere, so its record is printed above"))

    def _is_changed(self, path: Path, record: Record) -> bool:
        """Whether somebody else has written in the file."""
        # A signal can come between a write and our note of it.
        ours = (self.known.get(path, b""), files.contents(record, path).encode())
        return files.held(path) not in ours

    def _write(self, record: Record, path: Path | None, folder: Path) -> Path:
        """Write to `path`. If that is None, or was changed, write to a new file."""
        name = path or folder / f"{record.game.info.name}.pgn"
        text = files.contents(record, name)
        if not path or not files.write(path, text, unless=lambda: self._is_changed(name, record)):
            path = files.write_numbered(name.with_stem(re.sub(r"(?<=.)-\d+$", "", name.stem)), text)
        self.known[path] = text.encode()
        return path

    def _write_spare(self, record: Record) -> Path | None:
        for folder in (os.curdir, os.path.expanduser("~"), None):
            with suppress(OSError):
                self.spare = self._write(record, self.spare, Path(folder or tempfile.gettempdir()))
                return self.spare
            self.spare = None
        return None

    def _drop_spare(self, record: Record) -> None:
        with suppress(OSError):
            if self.spare and not self._is_changed(self.spare, record):
                self.spare.unlink()
        self.spare, self.is_failing = None, False
