"""Writing files so that none is ever left half written or replaced by surprise."""

from __future__ import annotations

import errno
import itertools
import os
import secrets
import shutil
from pathlib import Path

from .. import Error, Record


def write(path: Path, text: str) -> None:
    """Replace the file in one step. If that fails, it is as it was."""
    try:
        if path.exists() and not path.is_file():
            path.write_bytes(text.encode())  # A device or a pipe must not be replaced.
        else:
            _replace(Path(os.path.realpath(path)), text.encode())
    except OSError as error:
        raise OSError(error.errno, error.strerror, str(path)) from None


def _replace(path: Path, data: bytes) -> None:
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
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)


def unused(folder: Path, stem: str) -> Path:
    """A name for a new record, such as `mill-1.pgn`."""
    paths = (folder / f"{stem}-{number}.pgn" for number in itertools.count(1))
    return next(path for path in paths if not os.path.lexists(path))


def require_new(path: Path) -> None:
    """Refuse a file that exists or cannot be made, before any work depends on it."""
    if os.path.lexists(path):
        raise Error(f"{path} exists already")
    write(path, "")
    path.unlink()


def is_json(path: Path) -> bool:
    """Whether the file's name asks for JSON."""
    return path.suffix.lower() == ".json"


def contents(record: Record, path: Path) -> str:
    """The record as JSON for a `.json` file, and as text for any other."""
    return record.to_json() + "\n" if is_json(path) else str(record)
