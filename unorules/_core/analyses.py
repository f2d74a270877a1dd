"""What follows from the declarations: what the table can see of a test, and what a cache needs."""

from __future__ import annotations

from unorules._core import forms
from unorules._core.conditions import AllOf, AnyOf, Not, Quantify, SeenBy
from unorules._core.items import Filter
from unorules._core.values import CANDIDATE, PENALTY_CARD, It, Local, OnTop
from unorules._engine.operation import (
    IT,
    MANY,
    PUBLIC,
    SCOPE,
    THAT_PLAYER,
    THIS_CARD,
    Operation,
    Test,
    Value,
)
from unorules._engine.sieve import Sieve

_MOST_INPUTS = 6


class Sight:
    """Tests as the whole table can judge them: true unless what is public says otherwise.

    It may also be `blind` to some things that are read, though they are public.
    """

    def __init__(self, blind: int = 0) -> None:
        self._blind = blind
        self._known: dict[tuple[Test, bool, int], Test] = {}

    def of(self, test: Test, hope: bool = True, blind: int = 0) -> Test:
        """Each secret is taken to come out as `hope`."""
        blind |= self._blind
        if _is_seen(test, blind):
            return test
        if (test, hope, blind) not in self._known:
            self._known[test, hope, blind] = self._without_secrets(test, hope, blind)
        return self._known[test, hope, blind]

    def _without_secrets(self, test: Test, hope: bool, blind: int) -> Test:
        if isinstance(test, Not):
            return forms.not_(self.of(test.test, not hope, blind))
        if isinstance(test, AllOf | AnyOf):
            parts = []
            for each in test.tests:
                parts.append(self.of(each, hope, blind))
                if each.writes and parts[-1] is not each:  # A secret has named a player.
                    blind |= THAT_PLAYER
            return forms.all_of(parts) if isinstance(test, AllOf) else forms.any_of(parts)
        if isinstance(test, SeenBy) and _is_seen(test.seat, blind):
            return SeenBy(test.seat, self.of(test.test, hope, blind))
        if isinstance(test, Quantify):
            among, inner = test.among, test.test
            if isinstance(among, Filter) and not test.every:
                inner, among = forms.all_of([among.test, inner]), among.among
            if _is_seen(among, blind):
                return Quantify(among, self.of(inner, hope, blind), test.every, test.naming)
        return forms.ALWAYS if hope else forms.NEVER_SO


def _is_seen(operation: Operation, blind: int) -> bool:
    return operation.secrecy == PUBLIC and not operation.reads & blind


def sieve(test: Test, candidate: bool = True) -> Sieve:
    inputs = inputs_of(test, candidate)
    if inputs is None:
        return Sieve(test, None, False, candidate)
    by_top = all(isinstance(n, OnTop) and n.which != PENALTY_CARD for n in inputs.values())
    return Sieve(test, list(inputs.values()), by_top, candidate)


def inputs_of(test: Test, candidate: bool = True) -> dict[object, Value] | None:
    """The values which, with the card, decide this test; if there are few, and all are cheap."""
    inputs: dict[object, Value] = {}
    of_the_card = IT | THIS_CARD if candidate else IT
    pending: list[Operation] = [test]
    while pending and len(inputs) <= _MOST_INPUTS and not test.writes & SCOPE:
        part = pending.pop()
        if isinstance(part, It) or (isinstance(part, Local) and part.which == CANDIDATE):
            continue
        if not part.declared.reads and all(isinstance(each, Value) for each in part.operands):
            pending += part.operands
        elif isinstance(part, Value) and not part.reads & (of_the_card | MANY):
            inputs[part.shape()] = part
        else:
            return None
    return None if pending or len(inputs) > _MOST_INPUTS else inputs
