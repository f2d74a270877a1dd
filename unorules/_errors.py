"""Every error that the library raises."""

from __future__ import annotations

from collections.abc import Iterable
from functools import cached_property
from typing import TYPE_CHECKING, Any, Self

from unorules._diagnostics import Diagnostic

if TYPE_CHECKING:
    from unorules.types import RefusalDetails, RefusalReason

_MOST_HELPED = 5


class UnoError(Exception):
    """The base of all errors. A call that raises one has changed nothing.

    For a host that has its own words, `reason` is a stable code, and `details` has the cards,
    seats, numbers and rule behind it.
    """

    reason: RefusalReason = "other"

    @cached_property
    def details(self) -> RefusalDetails:
        return {}

    @cached_property
    def plain_text(self) -> str:
        """The message, without the names and lines of the rules that it cites."""
        return str(self)

    def _because(self, reason: RefusalReason, details: RefusalDetails | None = None) -> Self:
        self.reason, self.details = reason, details or {}
        return self


class RuleError(UnoError):
    """A rule file can't be read, parsed, checked or combined.

    `str()` also works out what to try for the first few lines that are no sentence. `plain_text`
    is the same text without that, and costs nothing.
    """

    def __init__(self, diagnostics: Iterable[Diagnostic]) -> None:
        self.diagnostics = tuple(dict.fromkeys(diagnostics))
        super().__init__(self.diagnostics)

    @cached_property
    def plain_text(self) -> str:
        return "\n\n".join(map(str, self.diagnostics))

    def __str__(self) -> str:
        helped = [each for each in self.diagnostics if each._misread][:_MOST_HELPED]
        told = (each._with_a_try() if each in helped else str(each) for each in self.diagnostics)
        return "\n\n".join(told)


class NotationError(UnoError):
    """Text that is no card or move of these rules."""

    reason = "not understood"


class IllegalMove(UnoError):
    """A real move that is not allowed now. The message says why."""


class StaleMove(IllegalMove):
    """A move made on an earlier state of the game."""


class SetupError(UnoError):
    """A player count, seat, option or position that these rules can't have."""


class RuleFault(UnoError):
    """A rule misbehaved in play: it never ends, or it leaves a player no move."""

    reason = "faulty rule"

    def __init__(self, message: str, rule: str, file: str, line: int) -> None:
        super().__init__(f"{message} ({rule}, {file}:{line})")
        self.message, self.rule, self.file, self.line = message, rule, file, line
        self.details, self.plain_text = {"rule": rule, "file": file, "line": line}, message

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), (self.message, self.rule, self.file, self.line)


class SaveError(UnoError):
    """A save that is damaged, or from a newer format."""
