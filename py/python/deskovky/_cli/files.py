"""Writing files so that none is ever left half written or replaced by surprise."""

from __future__ import annotations

import errno
import itertools
import os
import re
import shutil
import tempfile
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import BinaryIO

from .. import Error, Record
from .language import tr

LONGEST_RECORD = 32 << 20
SVG_START = re.compile(rb"(?:\xef\xbb\xbf)?(?:\s|<[?!][^>]*>)*<svg\b")
SHEET_MARK = b'<meta name="generator" content="deskovky">'


def held(path: Path) -> bytes | None:
    """What the file holds, or more than a record may. None if it is no plain, readable file."""
    with suppress(OSError):
        if path.is_file():
            with path.open("rb") as file:
                return file.read(LONGEST_RECORD + 1)
    return None


def write(path: Path, text: str, unless: Callable[[], bool] = lambda: False) -> bool:
    """Replace the file in one step, and return whether that was done. If not, it is as it was.

    `unless` is asked at the last moment, after the slow part.
    """
    with _named(path):
        target = Path(os.path.realpath(path))
        if path.is_file():
            return _replace(target, text, unless)
        if path.exists():
            path.write_bytes(text.encode())  # A device or a pipe must not be replaced.
        else:
            _create(target, text)
        return True


def write_numbered(pattern: Path, text: str) -> Path:
    """Write a new file, such as `mill-1.pgn` for `mill.pgn`, and return its name."""
    numbers = itertools.count(1)
    while True:
        path = pattern.with_stem(f"{pattern.stem}-{next(numbers)}")
        # Making the file claims the name, for which another copy of the command may be racing.
        with suppress(FileExistsError), _named(path):
            _create(path, text)
            return path


def _create(path: Path, text: str) -> None:
    file = path.open("xb")
    try:
        _fill(file, text)
    except BaseException:
        path.unlink()
        raise


def _replace(path: Path, text: str, unless: Callable[[], bool]) -> bool:
    if not os.access(path, os.W_OK):
        raise PermissionError(errno.EACCES, os.strerror(errno.EACCES))
    handle, draft = tempfile.mkstemp(".tmp", ".deskovky-", path.parent)
    try:
        _fill(os.fdopen(handle, "wb"), text)
        shutil.copymode(path, draft)
        if unless():
            return False
        os.replace(draft, path)
        return True
    finally:
        Path(draft).unlink(missing_ok=True)


def _fill(file: BinaryIO, text: str) -> None:
    with file:
        file.write(text.encode())
        file.flush()
        os.fsync(file.fileno())


@contextmanager
def _named(path: Path) -> Iterator[None]:
    """Let an error name the file that the user knows."""
    try:
        yield
    except OSError as error:
        raise OSError(error.errno, error.strerror, str(path)) from None


@contextmanager
def collection(path: Path) -> Iterator[Callable[[Record], None]]:
    """A function that adds a game to a new file, where it stays whatever happens later."""
    require_new(path)
    path.touch(exist_ok=False)

    def add(record: Record) -> None:
        with _named(path), path.open("ab") as file:
            gap = "\n" if file.tell() and not is_json(path) else ""
            file.write((gap + form(str(record), path)).encode())

    try:
        yield add
    finally:
        if held(path) == b"":
            path.unlink()


def require_new(path: Path) -> None:
    """Refuse a file that exists or cannot be made, before any work depends on it."""
    if os.path.lexists(path):
        raise Error(tr("{path} exists already", path=path))
    write(path, "")
    path.unlink()


def require_picture(path: Path) -> None:
    """Refuse to draw over a file that holds anything but a picture, whatever its name is."""
    if path.is_file() and path.stat().st_size and not SVG_START.match((held(path) or b"")[:4096]):
        raise Error(tr("the picture would replace {path}, which is not an SVG file", path=path))


def require_sheet(path: Path) -> None:
    """Refuse a name that a browser would not open, and a file that is no sheet of puzzles."""
    if path.suffix.lower() not in (".html", ".htm"):
        raise Error(tr("the sheet is an HTML page, so its name must end in .html"))
    if not os.path.lexists(path):
        return require_new(path)
    start = held(path)
    if start != b"" and SHEET_MARK not in (start or b"")[:256]:
        raise Error(tr("the sheet would replace {path}, which is not a sheet", path=path))


def is_json(path: Path) -> bool:
    """Whether the file's name asks for JSON."""
    return path.suffix.lower() == ".json"


def form(record: str, path: Path) -> str:
    """A text record as JSON for a `.json` file, and as it is for any other."""
    return Record.parse(record).to_json() + "\n" if is_json(path) else record
