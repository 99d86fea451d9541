"""The base of the enums that the native module builds from the core's code tables."""

from collections.abc import Sequence
from enum import Enum
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from typing_extensions import Self


class Code(str, Enum):
    """A member of an open set of codes, equal to its stable name. Later releases may add members.

    Attributes:
        number: The stable number, as in C.
        description: One sentence in English.
    """

    number: int
    description: str

    if TYPE_CHECKING:

        def __new__(cls, value: str) -> Self: ...

    def __str__(self) -> str:
        return str(self.value)

    def __repr__(self) -> str:
        return f"{type(self).__name__}.{self.name}"


class Prompting(Code):
    """A code that asks something of a player."""

    @property
    def prompt(self) -> str:
        """What to ask of the player whose turn it is."""
        return self.description


def make_enum(name: str, doc: str, rows: Sequence[tuple[str, int, str]]) -> type[Code]:
    """An enum with a member for each row of name, number and description."""
    base = Prompting if name == "Phase" else Code
    members = [(value.upper(), value) for value, _, _ in rows]
    enum: type[Code] = base(name, members, module="deskovky")  # type: ignore[call-arg, assignment]
    enum.__doc__ = doc
    for member, (_, number, description) in zip(enum, rows, strict=True):
        member.number, member.description = number, description
    return enum
