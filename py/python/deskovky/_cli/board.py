"""The library's text board, coloured from the game's geometry."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import groupby

from .. import Game, PieceKind, ZoneKind
from .terminal import BOLD, DIM, has_colour, paint, printable

# A piece sets its own background, so that it reads the same on a dark and on a light terminal.
LIGHT, DARK = "1;38;5;16;48;5;254", "1;38;5;231;48;5;239"
TEAMS = ["1;38;5;231;48;5;160", "1;38;5;231;48;5;26", "1;38;5;231;48;5;28", "1;38;5;16;48;5;220"]
NOBODYS = "1;38;5;16;48;5;208"
CAMPS = ["38;5;167", "38;5;69", "38;5;71", "38;5;178"]
FOLD, LAST_MOVE, UNDERLINE = "1;38;5;71", "1;38;5;208", ";4"


def draw(game: Game, headings: Sequence[str], status: str) -> str:
    """The board, each player's counters under their heading, and the status."""
    board = str(game).rpartition("\n\n")[0].splitlines()
    lines = [*(_coloured(game, board) if has_colour() else board), ""]
    counters = zip(game.counters, game.counter_texts, strict=True)
    for owner, owned in groupby(counters, lambda pair: pair[0].owner):
        texts = ", ".join(text for _, text in owned)
        lines.append(texts.capitalize() if owner is None else f"{headings[owner]}: {texts}")
    return "\n".join([*lines, paint(printable(status), BOLD)])


def _coloured(game: Game, lines: list[str]) -> list[str]:
    # The labels of the text board say where each square is.
    rows = {line[:2].strip(): row for row, line in enumerate(lines)}
    styles = [["" if c == " " else DIM for c in f"{line} "] for line in lines]

    def style(square: str, code: str, reach: int = 0) -> None:
        column = lines[-1].index(square[0])
        styles[rows[square[1:]]][column - reach : column + reach + 1] = [code] * (2 * reach + 1)

    for square in game.board.squares:
        style(square.name, "")
    for zone in game.board.zones:
        for name in zone.squares if zone.owner is not None else ():
            style(name, FOLD if zone.kind == ZoneKind.FOLD else CAMPS[zone.owner or 0])
    history = game.history
    latest = [ply.move for ply in history[-32:] if ply.turn == history[-1].turn]
    touched = {name for move in latest for name in (move.from_square, move.to_square) if name}
    for name in touched:
        style(name, LAST_MOVE)
    for piece in game.pieces:
        if piece.owner is None:
            code = NOBODYS
        elif piece.kind == PieceKind.HUNTER or game.players > 2:
            code = TEAMS[piece.owner]
        else:
            code = (LIGHT, DARK)[piece.owner]
        style(piece.square, code + UNDERLINE * (piece.square in touched), reach=1)
    return [_painted(f"{line} ", codes) for line, codes in zip(lines, styles, strict=True)]


def _painted(line: str, codes: list[str]) -> str:
    # A piece hides the lines that lead to it.
    cells = [
        (" " if c == "-" and "48;" in code else c, code)
        for c, code in zip(line, codes, strict=True)
    ]
    runs = groupby(cells, key=lambda cell: cell[1])
    return "".join(paint("".join(c for c, _ in run), code) for code, run in runs)
