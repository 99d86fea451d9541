"""Writing to a terminal, or to whatever stands in for one."""

from __future__ import annotations

import contextlib
import errno
import io
import os
import re
import shlex
import shutil
import sys
import textwrap
import unicodedata
from collections.abc import Iterable
from pathlib import PurePath

from .. import Error
from .language import spoken, tr

BOLD, DIM, WARNING = "1", "2", "1;33"


def prepare_streams() -> None:
    """Make a character that a stream's encoding lacks a `?`, and a closed stream an empty one."""
    for name, mode in [("stdin", "r"), ("stdout", "w"), ("stderr", "w")]:
        stream = getattr(sys, name)
        if stream is None:
            setattr(sys, name, open(os.devnull, mode))  # noqa: SIM115
        elif isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")


def settle_streams() -> None:
    """Discard what cannot be written, or Python would complain of it on the way out."""
    for stream in (sys.stdout, sys.stderr):
        try:
            stream.flush()
        except OSError:
            os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())


def is_closed_pipe(error: Exception, system: str = os.name) -> bool:
    """Whether the reader of our output has left. Windows calls that an invalid argument."""
    if system == "nt" and isinstance(error, OSError) and error.errno == errno.EINVAL:
        return error.filename is None
    return isinstance(error, BrokenPipeError)


def quoted(path: PurePath, system: str = os.name) -> str:
    """The file as an argument to type, which will be taken for neither an option nor a game."""
    name = str(path)
    if name.startswith("-") or (name == path.name and not path.suffix):
        name = f"./{name}"
    if system != "nt":
        return shlex.quote(name)
    # Single quotes mean nothing to cmd.exe, and no file's name there has a double one.
    return name if re.fullmatch(r"[\w.:/\\-]+", name) else f'"{name}"'


def has_colour() -> bool:
    """Whether the output is a terminal that wants colours."""
    wanted = not os.environ.get("NO_COLOR") and os.environ.get("TERM") != "dumb"
    # The old Windows console prints escape codes as they are. Newer ones set one of these.
    able = os.name != "nt" or any(name in os.environ for name in ("WT_SESSION", "TERM"))
    return wanted and able and sys.stdout.isatty()


def paint(text: str, style: str) -> str:
    """The text in an ANSI style, if there is colour."""
    return f"\x1b[{style}m{text}\x1b[0m" if style and has_colour() else text


def printable(text: object) -> str:
    """A user's text on one line, with nothing in it that a terminal would obey."""
    unsafe = {"Cc", "Cf", "Zl", "Zp"}
    return "".join(ascii(c)[1:-1] if unicodedata.category(c) in unsafe else c for c in str(text))


def say(text: object = "", style: str = "") -> None:
    """Print one line, which may hold a user's text."""
    print(paint(printable(text), style))


def say_wrapped(words: Iterable[object], first: str = "", later: str = "") -> None:
    """Print words in lines that fit the terminal, with an indent for the first and the later."""
    width = max(40, min(100, shutil.get_terminal_size().columns - 1))
    text = " ".join(map(str, words))
    for line in textwrap.wrap(
        text, width, initial_indent=first, subsequent_indent=later, break_on_hyphens=False
    ):
        say(line)


def describe(error: Exception) -> str:
    """An error in the command's language, and without Python's `[Errno 2]`."""
    if isinstance(error, OSError) and error.strerror:
        cause = _causes().get(error.errno, error.strerror)
        return f"{error.filename}: {cause}" if error.filename else cause
    return error.translated(spoken()) if isinstance(error, Error) else str(error)


def _causes() -> dict[int | None, str]:
    """The system's commonest errors, which Python words only in English."""
    return {
        errno.ENOENT: tr("No such file or directory"),
        errno.EACCES: tr("Permission denied"),
        errno.EISDIR: tr("Is a directory"),
        errno.ENOSPC: tr("No space left on device"),
    }


def complain(message: str) -> None:
    """Report a mistake in one line."""
    with contextlib.suppress(OSError):
        print(f"deskovky: {printable(message)}", file=sys.stderr)
