"""The `deskovky` command. Each subcommand is a module with `add_arguments` and `run`."""

from __future__ import annotations

import argparse
import sys
from collections.abc import Sequence
from typing import NoReturn

from .. import Error, __version__
from . import games, match, play, review, show, solve
from .language import SENTENCES, speak, tr
from .terminal import complain, describe, is_closed_pipe, prepare_streams, settle_streams

COMMANDS = {
    "games": games,
    "play": play,
    "show": show,
    "review": review,
    "match": match,
    "solve": solve,
}

EXAMPLES = """examples:
  deskovky play mill me bot        a game against the computer
  deskovky play sheepfold          two people at one terminal
  deskovky show game.pgn --svg game.svg
  deskovky review game.pgn         marks the mistakes
  deskovky match mill bot3 bot2
  deskovky solve mill --up-to 4    makes the computer perfect in endgames"""

MISTAKE, BAD_USAGE, INTERRUPTED = 1, 2, 130


class Parser(argparse.ArgumentParser):
    """Reports a mistake in one line, and takes no abbreviations, which new options would break."""

    def __init__(
        self, prog: str, description: str | None, epilog: str | None = None, has_help: bool = True
    ) -> None:
        super().__init__(
            prog,
            description=description,
            epilog=epilog,
            formatter_class=argparse.RawDescriptionHelpFormatter,
            add_help=has_help,
            allow_abbrev=False,
        )
        self.add_argument(
            "--language", choices=SENTENCES, help=tr("by default, that of the locale")
        )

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
        parser = Parser(f"deskovky {argv[0]}", tr(command.__doc__ or ""))
        command.add_arguments(parser)
        # Before Python 3.12, argparse would cut off as many letters as the English "usage: " has.
        parser.usage = parser.format_usage().partition(": ")[2]
        status: int = command.run(parser.parse_intermixed_args(argv[1:]))
        return status
    summaries = [
        f"  {name:7}{tr(it.__doc__ or ' ').splitlines()[0]}" for name, it in COMMANDS.items()
    ]
    description = tr("Mill, Sheepfold and Wild Kingdom.\n\ncommands:\n") + "\n".join(summaries)
    parser = Parser("deskovky", description, tr(EXAMPLES))
    parser.usage = tr("deskovky COMMAND [--help] ...")
    parser.add_argument("command", nargs="?", choices=COMMANDS, help=argparse.SUPPRESS)
    parser.add_argument(
        "--version",
        action="version",
        version=f"deskovky {__version__}",
        help=tr("show the release"),
    )
    parser.parse_args(argv[:1])
    parser.print_help()
    return 0


def _choose_language(argv: list[str]) -> list[str]:
    """Obey --language wherever it stands, before anything is worded. Return the command's words."""
    speak(None)
    parser = Parser("deskovky", None, has_help=False)
    chosen, rest = parser.parse_known_args(argv)
    speak(chosen.language)
    return rest if argv and argv[0].startswith("--language") else argv
