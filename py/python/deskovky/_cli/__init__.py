"""The `deskovky` command. Each subcommand is a module with `add_arguments` and `run`."""

from __future__ import annotations

import argparse
import sys
from collections.abc import Sequence
from typing import NoReturn

from .. import Error, __version__
from . import games, match, play, show
from .terminal import complain, describe, is_closed_pipe, prepare_streams, settle_streams

COMMANDS = {"games": games, "play": play, "show": show, "match": match}

EXAMPLES = """examples:
  deskovky play mill me bot        a game against the computer
  deskovky play sheepfold          two people at one terminal
  deskovky show game.pgn --svg game.svg
  deskovky match mill bot3 bot2"""

MISTAKE, BAD_USAGE, INTERRUPTED = 1, 2, 130


class Parser(argparse.ArgumentParser):
    """Reports a mistake in one line, and takes no abbreviations, which new options would break."""

    def __init__(self, prog: str, description: str | None, epilog: str | None = None) -> None:
        layout = argparse.RawDescriptionHelpFormatter
        super().__init__(
            prog, description=description, epilog=epilog, formatter_class=layout, allow_abbrev=False
        )

    def error(self, message: str) -> NoReturn:
        complain(f"{message} (see {self.prog} --help)")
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
    # Subparsers cannot take options between positional arguments, so each command has a parser.
    if argv and (command := COMMANDS.get(argv[0])):
        parser = Parser(f"deskovky {argv[0]}", command.__doc__)
        command.add_arguments(parser)
        status: int = command.run(parser.parse_intermixed_args(argv[1:]))
        return status
    summaries = [
        f"  {name:7}{(it.__doc__ or ' ').splitlines()[0]}" for name, it in COMMANDS.items()
    ]
    description = "Mill, Sheepfold and Wild Kingdom.\n\ncommands:\n" + "\n".join(summaries)
    parser = Parser("deskovky", description, EXAMPLES)
    parser.usage = "deskovky COMMAND [--help] ..."
    parser.add_argument("command", nargs="?", choices=COMMANDS, help=argparse.SUPPRESS)
    parser.add_argument("--version", action="version", version=f"deskovky {__version__}")
    parser.parse_args(argv[:1])
    parser.print_help()
    return 0
