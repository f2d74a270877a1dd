"""The parts of rules that are still to be told."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping
from typing import NamedTuple, TypeVar

from unorules._rulebook.constant_folding import LiveRule
from unorules._rulebook.own_words import Own
from unorules._rulebook.passages import Teller, Words
from unorules._syntax import tree as t

P = TypeVar("P", bound=t.Part)


class Fold(NamedTuple):
    topic: str
    title: str
    rules: list[LiveRule]
    words: list[Words]
    moment: str = "anything else"


class Pool:
    """A rule that has its author's own words is never folded."""

    def __init__(self, teller: Teller, parts: Mapping[LiveRule, list[t.Part]]) -> None:
        self.teller, self.tonight = teller, teller.tonight
        self.left = {rule: list(each) for rule, each in parts.items()}
        self._open = [rule for rule in parts if teller.own.of_rule(rule.stated) == Own()]

    def each(self, kind: type[P], excepted: bool = False) -> Iterator[tuple[LiveRule, P]]:
        """Rules with exceptions are left out, unless the fold is ready for them."""
        for rule in (rule for rule in self._open if excepted or not rule.exceptions):
            yield from ((rule, part) for part in self.left[rule][:] if isinstance(part, kind))

    def find(self, line: str, excepted: bool = False) -> tuple[LiveRule, t.Part] | None:
        """The part that says just this."""
        return next(
            (n for n in self.each(t.Part, excepted) if self.tonight.is_just(n[1], line)), None
        )

    def take(self, found: Iterable[tuple[LiveRule, t.Part] | None]) -> list[LiveRule]:
        taken = [each for each in found if each]
        for rule, part in taken:
            self.left[rule].remove(part)
        return [rule for rule, _ in taken]
