"""What `check` has to say."""

from __future__ import annotations

from typing import Any

from attrs import asdict, frozen

from unorules._diagnostics import Diagnostic, Span, printable


@frozen
class Finding(Diagnostic):
    """A diagnostic with its `kind`, and for a fault in play the `example` block that shows it."""

    kind: str = "load"
    example: str | None = None

    def __str__(self) -> str:
        if self.example is None:
            return super().__str__()
        # At the margin, so that it can be pasted as it stands.
        block = "\n".join(map(printable, self.example.rstrip().split("\n")))
        return f"{super().__str__()}\n\n{block}"

    def to_dict(self) -> dict[str, Any]:
        return {
            "severity": self.severity,
            "kind": self.kind,
            "message": self.message,
            **_place(self.span),
            "hint": self.hint,
            "related": [{"message": label, **_place(span)} for label, span in self.related],
            "example": self.example,
        }


def as_finding(diagnostic: Diagnostic, kind: str) -> Finding:
    return Finding(**asdict(diagnostic, recurse=False), kind=kind)


def _place(span: Span) -> dict[str, Any]:
    return {"file": span.file, "line": span.line, "column": span.column, "end_column": span.end}
