"""One budget for all the games of a call, such as `check`, that loads, deals and replays many."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from contextvars import ContextVar

from attrs import define


class _Exhausted(BaseException):
    """It is no fault of any one game, so must pass by whatever catches those."""


@define
class Meter:
    left: int

    @property
    def has_run_out(self) -> bool:
        return self.left < 0

    @contextmanager
    def share(self, most: int) -> Iterator[Meter]:
        """As `metered`, for one of several parts of a call. Those after it get what is left."""
        with metered(given := min(most, max(self.left, 0))) as meter:
            try:
                yield meter
            finally:
                self.left -= given - meter.left


_METER: ContextVar[Meter | None] = ContextVar("meter", default=None)


@contextmanager
def metered(operations: int) -> Iterator[Meter]:
    """The block is left as soon as they are used up. One inside another spends from both."""
    if outer := _METER.get():
        operations = min(operations, outer.left)
    token = _METER.set(meter := Meter(operations))
    try:
        with suppress(_Exhausted):
            yield meter
    finally:
        _METER.reset(token)
    charge(operations - meter.left)


def charge(operations: int) -> None:
    if meter := _METER.get():
        meter.left -= operations
        if meter.has_run_out:
            raise _Exhausted
