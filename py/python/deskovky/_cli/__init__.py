"""The `deskovky` command. Each subcommand is a module with `add_arguments` and `run`."""

from __future__ import annotations

import argparse
import math
import sys
from collections.abc import Sequence
from typing import Any, NoReturn

from .. import Error, __version__
from . import games, match, play, puzzles, review, show, solve
from .language import SENTENCES, speak, tr
from .terminal import complain, describe, is_closed_pipe, prepare_streams, settle_streams

COMMANDS = {
    "games": games,
    "play": play,
    "show": show,
    "review": review,
    "puzzles": puzzles,
    "match": match,
    "solve": solve,
}

EXAMPLES = """examples:
  deskovky play mill me bot        a game against the computer
  deskovky play sheepfold          two people at one terminal
  deskovky show game.pgn --svg game.svg
  deskovky review game.pgn         marks the mistakes
  deskovky puzzles mill --sheet puzzles.html
  deskovky match mill bot3 bot2
  deskovky solve mill --up-to 4    makes the computer perfect in endgames"""

MISTAKE, BAD_USAGE, INTERRUPTED = 1, 2, 130

# The least value of each whole number that an option takes.
LEAST = {"games": 1, "jobs": 0, "moves": 0, "nodes": 1, "seed": 0, "threads": 1, "up-to": 3}
LEAST |= {"count": 1, "longest": 1, "shortest": 1}


class Parser(argparse.ArgumentParser):
    """Reports a mistake in one line, and takes no abbreviations, which new options would break."""

    def __init__(self, prog: str, **options: Any) -> None:
        as_written = argparse.RawDescriptionHelpFormatter
        super().__init__(prog, formatter_class=as_written, allow_abbrev=False, **options)
        self.add_argument("--language", choices=SENTENCES, help=tr("the locale's by default"))

    def error(self, message: str) -> NoReturn:
        complain(tr("{message} (see {command} --help)", message=message, command=self.prog))
        sys.exit(BAD_USAGE)


def main(argv: Sequence[str] | None = None) -> int:
    """Run the command, and return its exit status."""
    prepare_streams()
    try:
        try:
            return _dispatch(list(sys.argv[1:] if argv is None else argv))
        finally:
            sys.stdout.flush()
    except KeyboardInterrupt:
        return INTERRUPTED
    except (Error, OSError) as error:
        if not is_closed_pipe(error):
            complain(describe(error))
        return MISTAKE
    finally:
        settle_streams()


def _dispatch(argv: list[str]) -> int:
    argv = _choose_language(argv)
    # Subparsers cannot take options between positional arguments, so each command has a parser.
    if argv and (command := COMMANDS.get(argv[0])):
        parser = Parser(f"deskovky {argv[0]}", description=tr(command.__doc__ or ""))
        command.add_arguments(parser)
        # Before Python 3.12, argparse would cut off as many letters as the English "usage: " has.
        parser.usage = parser.format_usage().partition(": ")[2]
        status: int = command.run(_checked(parser.parse_intermixed_args(argv[1:])))
        return status
    summaries = [
        f"  {name:9}{tr(it.__doc__ or ' ').splitlines()[0]}" for name, it in COMMANDS.items()
    ]
    description = tr("Mill, Sheepfold and Wild Kingdom.\n\ncommands:\n") + "\n".join(summaries)
    parser = Parser("deskovky", description=description, epilog=tr(EXAMPLES))
    parser.usage = tr("deskovky COMMAND [--help] ...")
    parser.add_argument("command", nargs="?", choices=COMMANDS, help=argparse.SUPPRESS)
    release = f"deskovky {__version__}"
    parser.add_argument("--version", action="version", version=release, help=tr("show the release"))
    parser.parse_args(argv[:1])
    parser.print_help()
    return 0


def _checked(arguments: argparse.Namespace) -> argparse.Namespace:
    """The library would refuse these numbers too, but in a programmer's words."""
    for name, least in LEAST.items():
        if (value := vars(arguments).get(name.replace("-", "_"))) is not None and value < least:
            raise Error(tr("--{name} must be at least {least}", name=name, least=least))
    if (seconds := vars(arguments).get("seconds")) is not None and not 0 < seconds < math.inf:
        raise Error(tr("--seconds must be a positive number"))
    return arguments


def _choose_language(argv: list[str]) -> list[str]:
    """Obey --language wherever it stands, before anything is worded. Return the command's words."""
    speak(None)
    chosen, rest = Parser("deskovky", add_help=False).parse_known_args(argv)
    speak(chosen.language)
    return rest if argv and argv[0].startswith("--language") else argv
