"""Seeing that a game in progress is not lost."""

from __future__ import annotations

import os
import shlex
import tempfile
from pathlib import Path

from .. import Error, Record
from . import files
from .terminal import WARNING, describe, say


class Keeper:
    """Saves a record: to its own file after every move if it has one, and on leaving."""

    def __init__(self, record: Record, own_file: Path | None) -> None:
        self.record = record
        self.own_file = own_file
        self.written: set[Path] = set()
        self.saved_in = own_file if own_file and own_file.exists() else None
        # A game that nobody has played in needs no file, unless one was asked for.
        self.saved = "" if own_file and not self.saved_in else str(record)

    def would_replace(self, path: Path) -> bool:
        """Whether the file holds something other than this game."""
        return os.path.isfile(path) and path != self.own_file and path not in self.written

    def save(self, path: Path | None = None) -> Path:
        """Write a copy to `path`, or else save to the game's own file, which may be a new one."""
        target = path or self.own_file or files.unused(Path(), self.record.game.info.name)
        files.write(target, files.contents(self.record, target))
        self.written.add(target)
        self.saved, self.saved_in = str(self.record), target
        if path is None:
            self.own_file = target
        return target

    def keep_up(self) -> None:
        """Bring the game's own file up to date."""
        if self.own_file and str(self.record) != self.saved:
            try:
                self.save()
            except OSError as error:
                self.own_file = None
                say(f"The game could not be saved: {describe(error)}", WARNING)

    def leave(self, *, may_drop: bool) -> None:
        """Save what is unsaved, wherever that is possible, and only then speak of it, since the
        terminal may be gone. With `may_drop`, a game that has no file gets none."""
        if str(self.record) != self.saved:
            if may_drop and not self.own_file:
                return
            self._rescue()
        if self.saved_in:
            verb = "See it" if self.record.game.outcome else "Resume it"
            command = "show" if self.record.game.outcome else "play"
            name = shlex.quote(str(self.saved_in))
            say(f"The game is saved. {verb} with: deskovky {command} {name}")

    def _rescue(self) -> None:
        stem = self.record.game.info.name
        for place in (
            lambda: None,
            lambda: files.unused(Path(os.path.expanduser("~")), stem),
            lambda: files.unused(Path(tempfile.gettempdir()), stem),
        ):
            try:
                self.save(place())
            except OSError:
                continue
            return
        print(self.record)
        raise Error("the game could not be saved anywhere, so its record is printed above")
