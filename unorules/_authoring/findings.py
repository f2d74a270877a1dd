"""What `check` has to say."""

from __future__ import annotations

from typing import Any

from attrs import fields, frozen

from unorules._diagnostics import Diagnostic, meant_by, printable


@frozen
class Finding(Diagnostic):
    """A diagnostic with its `kind`, and for a fault in play the `example` block that shows it."""

    kind: str = "load"
    example: str | None = None

    def __str__(self) -> str:
        # A list of the words that could have come is no help beside the line that was meant.
        is_idle = self._misread and self.fixes and not meant_by(self.hint)
        hint = [] if is_idle or not self.hint else self.hint.split("\n")
        told = self._told([*hint, *self._help.lines()])
        if self.example is None:
            return told
        # At the margin, so that it can be pasted as it stands.
        block = "\n".join(map(printable, self.example.rstrip().split("\n")))
        return f"{told}\n\n{block}"

    def to_dict(self) -> dict[str, Any]:
        """As a diagnostic's, with `kind` and `example`."""
        return {**super().to_dict(), "kind": self.kind, "example": self.example}


def as_finding(d: Diagnostic, kind: str) -> Finding:
    shared = {each.alias or "": getattr(d, each.name) for each in fields(Diagnostic)}
    return Finding(**shared, kind=kind)
