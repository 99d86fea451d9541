"""Whether a resumed file may be written again."""

from __future__ import annotations

import re
from pathlib import Path

from .. import Record, Referee
from . import files

TAG = re.compile(r'^\[([\w-]+) "(?:[^"\\\n]|\\.)*"\][ \t\r]*$', re.MULTILINE)
LAYOUT = re.compile(r"(?<!\S)\d+\.+|\s")


def may_play_on_in(path: Path, data: bytes, record: Record) -> bool:
    """Whether some release wrote `data`, and playing on in its `record` would lose nothing.

    Playing on would drop a result. The bytes cannot tell who wrote them, since a later release
    spells out more options and may add tags.
    """
    if record.game.outcome or record.declared_result:
        return False
    text = data.decode("utf-8-sig", "replace")
    if files.is_json(path):
        # JSON has no comments, and the reader refuses a field that it does not know.
        return re.match(r'\s*\{\s*"format"\s*:', text) is not None
    (old_tags, old_rest), (new_tags, new_rest) = _content(text), _content(str(record))
    return "Deskovky" in old_tags and old_tags <= new_tags and old_rest == new_rest


def keeps_tags(record: Record, referee: Referee) -> bool:
    """Whether the referee has seated its players without replacing a name in the record."""
    seated = Record.parse(referee.record()).tags
    return all(value in ("", "?", seated.get(name)) for name, value in record.tags.items())


def _content(text: str) -> tuple[set[str], str]:
    """The names of a text record's tags, and all else in it but spaces and move numbers."""
    return set(TAG.findall(text)), LAYOUT.sub("", TAG.sub("", text))
