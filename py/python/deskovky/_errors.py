"""The package's exceptions. They keep their fields through pickling."""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from ._native import Refusal, Subject


class Error(ValueError):
    """The base of every error that deskovky raises. The call that raised it changed nothing."""

    __module__ = "deskovky"

    def translated(self, language: str) -> str:
        """The message in the language with this tag, if it has a translation.

        A game's refusals are in its language already. This is for errors that have no game, such
        as those of a record that would not load.
        """
        translations: dict[str, str] = self.__dict__.get("_translations", {})
        return translations.get(language, str(self))


class IllegalMoveError(Error):
    """A rule forbids the move. The message is a sentence that a player can read.

    Attributes:
        reason: The rule, as a code.
    """

    __module__ = "deskovky"

    def __init__(self, message: str, reason: Refusal) -> None:
        super().__init__(message)
        self.reason = reason

    def __reduce__(self) -> tuple[object, ...]:
        return type(self), (str(self), self.reason), self.__dict__


class ParseError(Error):
    """Text could not be read.

    Attributes:
        subject: The sort of text: a spec, a position, a move, a square or a record.
        line: The line of the fault, from 1.
        column: Its column, in characters from 1.
        reason: The rule that was broken, if the fault is an illegal move in a record.
        message: The cause, without the place.
    """

    __module__ = "deskovky"

    def __init__(
        self,
        message: str,
        subject: Subject,
        line: int,
        column: int,
        reason: Refusal | None = None,
        cause: str | None = None,
    ) -> None:
        super().__init__(message)
        self.message = message if cause is None else cause
        self.subject = subject
        self.line = line
        self.column = column
        self.reason = reason

    def __reduce__(self) -> tuple[object, ...]:
        return type(self), (str(self), self.subject, self.line, self.column), self.__dict__


class CancelledError(Error):
    """A CancelToken stopped a call that has no partial result."""

    __module__ = "deskovky"


class TablesError(Error):
    """Tables are missing, damaged or foreign, or cannot be built here. The message says which."""

    __module__ = "deskovky"
