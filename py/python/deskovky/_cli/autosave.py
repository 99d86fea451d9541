"""Seeing that a game in progress is not lost."""

from __future__ import annotations

import os
import re
import tempfile
from pathlib import Path

from .. import Error, Record
from . import files
from .language import tr
from .terminal import WARNING, describe, quoted, say


class Autosave:
    """Saves a record: to its own file after every move if it has one, and on leaving.

    A file that somebody else has written in is never replaced unasked. `found` is what the own
    file held when the record was read from it, and None if it is still to be made.
    """

    def __init__(self, record: Record, own_file: Path | None, found: bytes | None = None) -> None:
        self.record = record
        self.own_file = own_file
        # What each file held when we last read or wrote it.
        self.known: dict[str, bytes] = {}
        self.saved_in: Path | None = None
        # An own file that was given up, until the players have been told.
        self.given_up: Path | None = None
        if own_file and found is not None:
            self.known[os.path.realpath(own_file)], self.saved_in = found, own_file
        # A game that nobody has played in needs no file, unless one was asked for.
        self.saved = "" if own_file and not self.saved_in else str(record)

    def would_replace(self, path: Path) -> bool:
        """Whether the file holds something other than this game as we left it."""
        return os.path.isfile(path) and not self._is_intact(path)

    def save(self, path: Path | None = None) -> Path:
        """Write a copy to `path`, or else save to the game's own file, which may be a new one."""
        if path:
            files.write(path, files.contents(self.record, path))
            self._note_saved(path)
        else:
            path = self._save_own()
            self._tell_of_new_file()
        return path

    def keep_up(self) -> None:
        """Bring the game's own file up to date."""
        if self.own_file and str(self.record) != self.saved:
            try:
                self._save_own()
            except OSError as error:
                self.own_file = None
                say(tr("The game could not be saved: {cause}", cause=describe(error)), WARNING)
            self._tell_of_new_file()

    def leave(self, *, may_drop: bool) -> None:
        """Save what is unsaved, wherever that is possible, and only then speak of it, since the
        terminal may be gone. With `may_drop`, a game that has no file gets none."""
        if str(self.record) != self.saved or (self.saved_in and not self._is_intact(self.saved_in)):
            if may_drop and not self.own_file:
                return
            self._rescue()
        self._tell_of_new_file()
        if self.saved_in:
            file = quoted(self.saved_in)
            if self.record.game.outcome:
                say(tr("The game is saved. See it with: deskovky show {file}", file=file))
            else:
                say(tr("The game is saved. Resume it with: deskovky play {file}", file=file))

    def _is_intact(self, path: Path) -> bool:
        held = files.held(path)
        # A signal can come between a write and our note of it.
        return held is not None and (
            held == self.known.get(os.path.realpath(path))
            or held == files.contents(self.record, path).encode()
        )

    def _save_own(self) -> Path:
        own = self.own_file
        if own is None:
            return self._save_new(Path(self.record.game.info.name + ".pgn"))
        text = files.contents(self.record, own)
        if files.write(own, text, unless=lambda: self.would_replace(own)):
            self._note_saved(own)
            return own
        new = self._save_new(own.with_stem(re.sub(r"(?<=.)-\d+$", "", own.stem)))
        self.given_up = own
        return new

    def _save_new(self, pattern: Path) -> Path:
        self.own_file = files.write_numbered(pattern, files.contents(self.record, pattern))
        self._note_saved(self.own_file)
        return self.own_file

    def _note_saved(self, path: Path) -> None:
        self.known[os.path.realpath(path)] = files.contents(self.record, path).encode()
        self.saved, self.saved_in = str(self.record), path

    def _tell_of_new_file(self) -> None:
        old, self.given_up = self.given_up, None
        if old:
            news = tr("{path} was changed by another program, and is left as it is.", path=old)
            say(
                tr("{news} This game is now saved in {path}.", news=news, path=self.own_file),
                WARNING,
            )

    def _rescue(self) -> None:
        name = self.record.game.info.name + ".pgn"
        for save in (
            self._save_own,
            lambda: self._save_new(Path(os.path.expanduser("~"), name)),
            lambda: self._save_new(Path(tempfile.gettempdir(), name)),
        ):
            try:
                save()
            except OSError:
                continue
            return
        print(self.record)
        raise Error(tr("the game could not be saved anywhere, so its record is printed above"))
