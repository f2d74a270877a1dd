"""Operations that are true or false. A test of something absent is false."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from unorules._core.values import known_to
from unorules._engine import legal, memory
from unorules._engine.codes import CARD, NONE
from unorules._engine.operation import (
    ELSEWHERE,
    MANY,
    OPENLY,
    PUBLIC,
    PURE,
    SCOPE,
    WHAT_FITS,
    Declared,
    Items,
    Test,
    Value,
    reading,
)
from unorules._engine.program import ActionName, Slot
from unorules._engine.state import Scope, State


class Not(Test):
    def __init__(self, test: Test) -> None:
        super().__init__(PURE, (test,))
        self.test = test

    def holds(self, s: State, scope: Scope, it: i64) -> bool:
        return not self.test.holds(s, scope, it)


class AllOf(Test):
    def __init__(self, tests: list[Test]) -> None:
        super().__init__(PURE, tuple(tests))
        self.tests = tests

    def holds(self, s: State, scope: Scope, it: i64) -> bool:
        for test in self.tests:  # noqa: SIM110 - a generator costs more than most tests
            if not test.holds(s, scope, it):
                return False
        return True


class AnyOf(Test):
    def __init__(self, tests: list[Test]) -> None:
        super().__init__(PURE, tuple(tests))
        self.tests = tests

    def holds(self, s: State, scope: Scope, it: i64) -> bool:
        for test in self.tests:  # noqa: SIM110
            if test.holds(s, scope, it):
                return True
        return False


class Within(Test):
    def __init__(self, number: Value, lowest: i64, highest: i64) -> None:
        super().__init__(PURE, (number, lowest, highest))
        self.number, self.lowest, self.highest = number, lowest, highest

    def holds(self, s: State, scope: Scope, it: i64) -> bool:
        return self.lowest <= self.number.value(s, scope, it) <= self.highest


EQUAL: Final = 0
UNEQUAL: Final = 1
BELOW: Final = 2
NOT_ABOVE: Final = 3
ABOVE: Final = 4
NOT_BELOW: Final = 5
MULTIPLE: Final = 6


class Compare(Test):
    def __init__(self, left: Value, relation: i64, right: Value) -> None:
        super().__init__(PURE, (left, relation, right))
        self.left, self.relation, self.right = left, relation, right

    def holds(self, s: State, scope: Scope, it: i64) -> bool:
        left, relation = self.left.value(s, scope, it), self.relation
        if left == NONE or (right := self.right.value(s, scope, it)) == NONE:
            return False
        if relation <= UNEQUAL:
            return (left == right) == (relation == EQUAL)
        if relation <= NOT_ABOVE:
            return left < right if relation == BELOW else left <= right
        if relation <= NOT_BELOW:
            return left > right if relation == ABOVE else left >= right
        return left % right == 0 if right else left == 0


class Fits(Test):
    """Whether a card is one of those that a table says yes to."""

    def __init__(self, table: bytes, card: Value) -> None:
        super().__init__(PURE, (table, card))
        self.table, self.card = table, card

    def holds(self, s: State, scope: Scope, it: i64) -> bool:
        card = self.card.value(s, scope, it)
        return card >= 0 and self.table[card & CARD] != 0


class Contains(Test):
    def __init__(self, among: Items, item: Value) -> None:
        super().__init__(PURE, (among, item))
        self.among, self.item = among, item

    def holds(self, s: State, scope: Scope, it: i64) -> bool:
        return self.item.value(s, scope, it) in self.among.items(s, scope, it)


# What `that player` is, while seats are tested and afterwards.
UNTOUCHED: Final = 0
MEANWHILE: Final = 1
WHERE_IT_STOPS: Final = 2
THE_LAST_TESTED: Final = 3


class Quantify(Test):
    """Whether some item passes, or with `every`, whether there are items and all pass."""

    def __init__(self, among: Items, test: Test, every: bool, naming: i64) -> None:
        declared = Declared(MANY, SCOPE if naming else 0, PUBLIC, False)
        super().__init__(declared, (among, test, every, naming), binds=True)
        self.among, self.test, self.every, self.naming = among, test, every, naming

    def holds(self, s: State, scope: Scope, it: i64) -> bool:
        items = self.among.items(s, scope, it)
        s.spend(len(items) * self.test.cost)
        before, stopped = scope.that, False
        for item in items:
            if self.naming:
                scope.that = item
            if self.test.holds(s, scope, item) != self.every:
                stopped = True
                break
        if self.naming == MEANWHILE or (self.naming == WHERE_IT_STOPS and not stopped):
            scope.that = before
        return bool(items) and not stopped if self.every else stopped


class SeenBy(Test):
    """A test with its own locals, in which `you` is this seat and `it` the real you."""

    def __init__(self, seat: Value, test: Test) -> None:
        super().__init__(OPENLY, (seat, test), binds=True)
        self.seat, self.test = seat, test
        self.writes &= ~SCOPE

    def holds(self, s: State, scope: Scope, it: i64) -> bool:
        own = scope.copy()
        own.you = self.seat.value(s, scope, it)
        return self.test.holds(s, own, scope.you)


class Marked(Test):
    def __init__(self, slot: Slot, holder: Value) -> None:
        secrecy = known_to(holder) if slot.secret else PUBLIC
        super().__init__(reading(ELSEWHERE, secrecy), (slot.index, holder))
        self.slot, self.holder = slot, holder

    def holds(self, s: State, scope: Scope, it: i64) -> bool:
        if self.slot.sign & s.lacks:
            return False
        holder = self.holder.value(s, scope, it)
        if self.slot.secret and holder != NONE:
            s.privy &= 1 << (holder + 1)
        return holder != NONE and memory.key(self.slot.index, holder) in s.marks


class Used(Test):
    """In this turn."""

    def __init__(self, name: ActionName, seat: Value) -> None:
        super().__init__(OPENLY, (name.index, seat))
        self.name, self.seat = name, seat

    def holds(self, s: State, scope: Scope, it: i64) -> bool:
        return bool(s.used) and self.name.index << 6 | self.seat.value(s, scope, it) in s.used


class Playable(Test):
    """Whether the seat could play this card if it were its turn, and it held the card."""

    def __init__(self, seat: Value, card: Value, plainly: bool) -> None:
        super().__init__(reading(WHAT_FITS | MANY, known_to(seat)), (seat, card, plainly))
        self.seat, self.card, self.plainly = seat, card, plainly

    def holds(self, s: State, scope: Scope, it: i64) -> bool:
        seat, card = self.seat.value(s, scope, it), self.card.value(s, scope, it)
        return card >= 0 and bool(legal.playable(s, seat, [card & CARD], self.plainly))


class CanPlayDownTo(Test):
    def __init__(self, seat: Value, count: Value, plainly: bool) -> None:
        super().__init__(reading(WHAT_FITS | MANY, known_to(seat)), (seat, count, plainly))
        self.seat, self.count, self.plainly = seat, count, plainly

    def holds(self, s: State, scope: Scope, it: i64) -> bool:
        seat, cards = self.seat.value(s, scope, it), scope.plays
        if cards is None or seat != scope.you or self.plainly:
            cards = legal.playable_now(s, seat, self.plainly)
        count = self.count.value(s, scope, it)
        return count != NONE and legal.could_play_down_to(s, seat, cards, count)
