"""Where the command keeps tables."""

from __future__ import annotations

import argparse
import re
from collections.abc import Callable
from pathlib import Path

from .. import Error, Game, Tables
from .._native import _cache_folder
from .language import tr
from .terminal import complain, describe


def add_argument(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--tables", type=Path, metavar="FOLDER", help=tr("tables that solve made"))


def folder_for(game: Game) -> Path:
    """The folder of the game's rules in the user's cache."""
    return Path(_cache_folder(), "deskovky", _name(game.spec))


def endgames_folder(game: Game) -> Path | None:
    """Where a review or a search for puzzles keeps the endgames that it builds."""
    return folder_for(game) if game.info.name == "mill" else None


def has_tables(folder: Path) -> bool:
    """Whether a build has finished any part there."""
    return any(any(folder.glob(f"{part}-*.table")) for part in ("endgame", "hands", "flocks"))


def tables_for(
    game: Game, chosen: Path | None, warn: Callable[[str], None] = complain
) -> Tables | None:
    """The tables in the chosen folder, or else those of the cache, which never stop a command."""
    if game.info.name not in ("mill", "sheepfold"):
        return None
    if chosen:
        return open_for(game, chosen)
    try:
        return open_for(game, folder_for(game)) if has_tables(folder_for(game)) else None
    except Error as error:
        warn(tr("Going on without tables: {why}. Run deskovky solve again.", why=describe(error)))
        return None


def damage(tables: Tables | None) -> set[str]:
    """A sentence for each table that has been found damaged so far."""
    return {
        tr("Going on without the damaged table {name}. Run deskovky solve again.", name=name)
        for name in (tables.damaged if tables else ())
    }


def open_for(game: Game, folder: Path) -> Tables:
    """The tables in a folder, which must be those of the game's rules."""
    tables = Tables.open(folder)
    if _name(tables.spec) != _name(game.spec):
        fields = {"folder": folder, "theirs": tables.spec, "ours": game.spec}
        raise Error(tr("the tables in {folder} are for {theirs}, not for {ours}", **fields))
    return tables


def _name(spec: str) -> str:
    """A canonical spec leaves out defaults, so new options change no folder's name."""
    return "-".join(re.findall(r"\w+", Tables.spec_for(spec)))
