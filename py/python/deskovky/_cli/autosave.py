"""Keeping a game on disk after every move, so that nothing that ends the process can lose it."""

from __future__ import annotations

import os
import re
import tempfile
from contextlib import suppress
from pathlib import Path

from .. import Error, Referee
from . import files
from .language import tr
from .terminal import describe, quoted, say


class Autosave:
    """Saves a game to its own file, or to a spare one for as long as that fails.

    It replaces only what it wrote itself, and `found`, which is what the own file held when the
    game was read from it. A game that has no own file gets a new one with its first change.
    """

    def __init__(self, referee: Referee, own_file: Path | None, found: bytes | None = None) -> None:
        self.referee, self.own_file = referee, own_file
        self.spare: Path | None = None
        # What each file held when we last read or wrote it.
        self.known = {own_file: found} if own_file and found else {}
        self.saved_in = own_file if found else None
        self.saved = "" if own_file and not found else referee.record(with_seed=True)
        self.is_failing = False

    def save(self, *, is_asked: bool = False) -> list[str]:
        """Save the game unless that is done already. Return what the players should be told."""
        record = self.referee.record(with_seed=True)
        before, own, news = self.saved_in, self.own_file, []
        is_intact = not before or files.held(before) == self.known[before]
        if record == self.saved and is_intact and not self.is_failing and not is_asked:
            return []
        try:
            self.saved_in = self.own_file = self._write(record, own, Path())
            self._drop_spare()
            if own and own != self.own_file:
                news += [tr("{path} was changed by another program, and is left alone.", path=own)]
        except OSError as error:
            if is_asked or not self.is_failing:
                news += [tr("The game could not be saved: {cause}.", cause=describe(error))]
            self.is_failing, self.saved_in = True, self._write_spare(record)
        self.saved = record
        if self.saved_in and (is_asked or self.saved_in != before):
            news += [tr("The game is now saved in {path}.", path=self.saved_in)]
        return news

    def leave(self) -> None:
        """Save, and only then speak of it, since the terminal may be gone."""
        for news in self.save():
            say(news)
        if self.saved_in and self.referee.is_over:
            say(tr("See the game again with: deskovky show {file}", file=quoted(self.saved_in)))
        elif self.saved_in:
            say(tr("Resume the game with: deskovky play {file}", file=quoted(self.saved_in)))
        elif self.is_failing:
            print(self.saved)
            raise Error(tr("the game could not be saved anywhere, so its record is printed above"))

    def _write(self, record: str, path: Path | None, folder: Path) -> Path:
        """Write to `path`. If that is None, or somebody else has written there, to a new file."""
        name = path or folder / f"{self.referee.game.info.name}.pgn"
        text = files.form(record, name)
        # A signal can come between a write and our note of it.
        ours = (self.known.get(name, b""), text.encode())
        if not path or not files.write(path, text, unless=lambda: files.held(name) not in ours):
            path = files.write_numbered(name.with_stem(re.sub(r"(?<=.)-\d+$", "", name.stem)), text)
        self.known[path] = text.encode()
        return path

    def _write_spare(self, record: str) -> Path | None:
        for folder in (os.curdir, os.path.expanduser("~"), None):
            with suppress(OSError):
                self.spare = self._write(record, self.spare, Path(folder or tempfile.gettempdir()))
                return self.spare
            self.spare = None
        return None

    def _drop_spare(self) -> None:
        with suppress(OSError):
            if self.spare and files.held(self.spare) == self.known[self.spare]:
                self.spare.unlink()
        self.spare, self.is_failing = None, False
