"""Writing files so that none is ever left half written or replaced by surprise."""

from __future__ import annotations

import errno
import itertools
import os
import secrets
import shutil
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from .. import Error, Record
from .language import tr

# One byte more than a record may have, so that the library refuses a longer file.
LONGEST = (32 << 20) + 1


def read(path: Path) -> bytes:
    """The file, or as much of it as shows that it is too long for a record."""
    with path.open("rb") as file:
        return file.read(LONGEST)


def held(path: Path) -> bytes | None:
    """What the file holds, or None if it is no plain file that we can read."""
    try:
        return read(path) if path.is_file() else None
    except OSError:
        return None


def write(path: Path, text: str, unless: Callable[[], bool] = lambda: False) -> bool:
    """Replace the file in one step, and return whether that was done. If not, it is as it was.

    `unless` is asked at the last moment, after the slow part.
    """
    with _named(path):
        if path.exists() and not path.is_file():
            path.write_bytes(text.encode())  # A device or a pipe must not be replaced.
            return True
        return _replace(Path(os.path.realpath(path)), text.encode(), unless)


@contextmanager
def _named(path: Path) -> Iterator[None]:
    """Let an error name the file that the user knows."""
    try:
        yield
    except OSError as error:
        raise OSError(error.errno, error.strerror, str(path)) from None


def _replace(path: Path, data: bytes, unless: Callable[[], bool]) -> bool:
    if path.exists() and not os.access(path, os.W_OK):
        raise PermissionError(errno.EACCES, os.strerror(errno.EACCES))
    draft = path.with_name(f".deskovky-{secrets.token_hex(6)}.tmp")
    try:
        with draft.open("xb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        if path.exists():
            shutil.copymode(path, draft)
        if unless():
            return False
        draft.replace(path)
        return True
    finally:
        draft.unlink(missing_ok=True)


def write_numbered(pattern: Path, text: str) -> Path:
    """Write a new file, such as `mill-1.pgn` for `mill.pgn`, and return its name."""
    for number in itertools.count(1):
        path = pattern.with_name(f"{pattern.stem}-{number}{pattern.suffix}")
        # Making the file claims the name, for which another copy of the command may be racing.
        with suppress(FileExistsError):
            path.touch(exist_ok=False)
            break
    with _removed_if_empty(path):
        write(path, text)
    return path


@contextmanager
def collection(path: Path) -> Iterator[Callable[[Record], None]]:
    """A function that adds a game to a new file, where it stays whatever happens later."""
    require_new(path)
    path.touch(exist_ok=False)

    def add(record: Record) -> None:
        with _named(path), path.open("ab") as file:
            gap = "\n" if file.tell() and not is_json(path) else ""
            file.write((gap + contents(record, path)).encode())

    with _removed_if_empty(path):
        yield add


@contextmanager
def _removed_if_empty(path: Path) -> Iterator[None]:
    try:
        yield
    finally:
        with suppress(OSError):
            if not path.stat().st_size:
                path.unlink()


def require_new(path: Path) -> None:
    """Refuse a file that exists or cannot be made, before any work depends on it."""
    if os.path.lexists(path):
        raise Error(tr("{path} exists already", path=path))
    write(path, "")
    path.unlink()


def is_json(path: Path) -> bool:
    """Whether the file's name asks for JSON."""
    return path.suffix.lower() == ".json"


def contents(record: Record, path: Path) -> str:
    """The record as JSON for a `.json` file, and as text for any other."""
    return record.to_json() + "\n" if is_json(path) else str(record)
