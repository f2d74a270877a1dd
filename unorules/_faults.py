"""Collecting the faults of rule files, up to as many as anyone would read."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Self

from unorules import _limits
from unorules._diagnostics import Diagnostic
from unorules._errors import RuleError


class Faults(list[Diagnostic]):
    """Raises `RuleError` when it is full, since each fault may have cost a search for a hint."""

    def append(self, fault: Diagnostic) -> None:
        if len(self) >= _limits.FAULTS:
            last = Diagnostic(f"stopped after {_limits.FAULTS} faults", fault._at)
            raise RuleError([*self[: _limits.FAULTS], last])
        super().append(fault)

    def __iadd__(self, faults: Iterable[Diagnostic]) -> Self:  # type: ignore[override,misc]
        for fault in faults:
            self.append(fault)
        return self
