"""Go through saved games, and mark their mistakes and missed wins.

It prints each record with the marks, their reasons and the better lines.

  deskovky review game.pgn
  deskovky review game.pgn --seconds 1 --svg graph.svg > reviewed.pgn
"""

from __future__ import annotations

import argparse

from .. import Record, review
from . import cache, selection
from .language import tr


def add_arguments(parser: argparse.ArgumentParser) -> None:
    selection.add_arguments(parser)
    parser.add_argument("--seconds", type=float, metavar="S", help=tr("the time for each move"))
    parser.add_argument("--nodes", type=int, metavar="N", help=tr("the search nodes for each move"))
    cache.add_argument(parser)
    parser.add_argument(
        "--svg", metavar="FILE", help=tr("draw the evaluation into FILE, or - to print only that")
    )
    parser.add_argument("--json", action="store_true", help=tr("print JSON, a game to a line"))


def run(arguments: argparse.Namespace) -> int:
    def go_through(record: Record) -> None:
        record = review(
            record,
            seconds=arguments.seconds,
            nodes=arguments.nodes,
            tables=cache.tables_for(record.game, arguments.tables),
            tables_folder=cache.endgames_folder(record.game),
            progress=True,
        )
        if arguments.svg != "-":
            selection.emit(record.to_json() + "\n" if arguments.json else str(record))
        if arguments.svg is not None:
            selection.emit(record.evaluation_svg(), arguments.svg)

    return selection.for_each(arguments, go_through)
