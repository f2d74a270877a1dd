"""Operations that run others: blocks, branches, loops, and a deed for each of its subjects."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from unorules._core.values import You
from unorules._engine.codes import NONE, TABLE
from unorules._engine.flow import resume_effect
from unorules._engine.operation import (
    MANY,
    PUBLIC,
    PURE,
    SCOPE,
    SUBJECT,
    Declared,
    Effect,
    Items,
    Test,
    Value,
)
from unorules._engine.state import Frame, Scope, State

_VISITING: Final = Declared(MANY, SCOPE, PUBLIC, False)


class Block(Effect):
    def __init__(self, steps: list[Effect]) -> None:
        super().__init__(PURE, tuple(steps))
        self.steps = steps

    def run(self, s: State, scope: Scope, it: i64) -> bool:
        for step in self.steps:
            if step.run(s, scope, NONE):
                return self._stopped(s, scope, step)
        return False

    def resume(self, s: State, scope: Scope, position: i64, items: tuple[i64, ...]) -> bool:
        for step in self.steps[position:]:
            if step.run(s, scope, NONE):
                return self._stopped(s, scope, step)
        return False

    def _stopped(self, s: State, scope: Scope, step: Effect) -> bool:
        if step is not self.steps[-1]:
            s.then(resume_effect, scope, self.index, self.steps.index(step) + 1, ())
        return True


class If(Effect):
    def __init__(self, test: Test, then: Effect, otherwise: Effect | None) -> None:
        super().__init__(PURE, (test, then, otherwise))
        self.test, self.then, self.otherwise = test, then, otherwise

    def run(self, s: State, scope: Scope, it: i64) -> bool:
        if self.test.holds(s, scope, it):
            return self.then.run(s, scope, it)
        return self.otherwise is not None and self.otherwise.run(s, scope, it)


class Repeat(Effect):
    """So many times, or until a test holds, or until a draw in it has found no cards."""

    def __init__(self, origin: i64, times: Value, until: Test | None, body: Effect) -> None:
        super().__init__(Declared(MANY, 0, PUBLIC, False), (times, until, body))
        self.origin, self.times, self.until, self.body = origin, times, until, body

    def run(self, s: State, scope: Scope, it: i64) -> bool:
        return self.resume(s, scope, self.times.value(s, scope, it), ())

    def resume(self, s: State, scope: Scope, position: i64, items: tuple[i64, ...]) -> bool:
        """`position` counts down. With a test it is 2 the first time, and stays 1 after."""
        until = self.until
        while position > 0:
            if until is not None and ((position == 1 and s.dry) or until.holds(s, scope, NONE)):
                break
            s.origin, s.dry = self.origin, False
            s.spend(self.cost)
            position = position - 1 if until is None else 1
            if self.body.run(s, scope, NONE):
                return s.then(resume_effect, scope, self.index, position, ())
        return False


class ForEachPlayer(Effect):
    """All through the block, `that player` is the one whose go it is."""

    def __init__(self, seats: Items, body: Effect) -> None:
        super().__init__(_VISITING, (seats, body))
        self.seats, self.body = seats, body

    def run(self, s: State, scope: Scope, it: i64) -> bool:
        return self.resume(s, scope, scope.visited, tuple(self.seats.items(s, scope, it)))

    def resume(self, s: State, scope: Scope, position: i64, items: tuple[i64, ...]) -> bool:
        for done, seat in enumerate(items):
            s.spend(self.body.cost)
            scope.that = scope.visited = seat
            if self.body.run(s, scope, NONE):
                return s.then(resume_effect, scope, self.index, position, items[done + 1 :])
        scope.visited = position
        return False


class ForEachCard(Effect):
    """The last of its items is what `this card` meant before, and means again afterwards."""

    def __init__(self, cards: Items, body: Effect) -> None:
        super().__init__(_VISITING, (cards, body))
        self.cards, self.body = cards, body

    def run(self, s: State, scope: Scope, it: i64) -> bool:
        return self.resume(s, scope, 0, (*self.cards.items(s, scope, it), scope.card))

    def resume(self, s: State, scope: Scope, position: i64, items: tuple[i64, ...]) -> bool:
        for done, card in enumerate(items[:-1]):
            s.spend(self.body.cost)
            scope.card = card
            if self.body.run(s, scope, NONE):
                s.frames.append(Frame(resume_effect, scope, (self.index, 0), items[done + 1 :]))
                return True
        scope.card = items[-1]
        return False


class ForOne(Effect):
    """A deed, for a seat that is in the round."""

    def __init__(self, seat: Value, deed: Effect) -> None:
        super().__init__(Declared(MANY, 0, PUBLIC, False), (seat, deed), binds=True)
        self.seat, self.deed, self.is_you = seat, deed, isinstance(seat, You)

    def run(self, s: State, scope: Scope, it: i64) -> bool:
        seat = scope.you if self.is_you else self.seat.value(s, scope, it)
        return seat >= 0 and s.playing >> seat & 1 == 1 and self.deed.run(s, scope, seat)


class ForHolder(Effect):
    """A deed for the table, or for you wherever you are."""

    def __init__(self, of_the_table: bool, deed: Effect) -> None:
        super().__init__(Declared(MANY, 0, PUBLIC, False), (of_the_table, deed), binds=True)
        self.of_the_table, self.deed = of_the_table, deed

    def run(self, s: State, scope: Scope, it: i64) -> bool:
        return self.deed.run(s, scope, TABLE if self.of_the_table else scope.you)


class ForAll(Effect):
    """A deed for each of these who is in the round, or with `even_if_out` in the match.

    Each is the subject meanwhile. If it `names`, the first is `that player` afterwards.
    """

    def __init__(self, seats: Items, deed: Effect, even_if_out: bool, names: bool) -> None:
        notes = bool(deed.reads & SUBJECT)
        declared = Declared(MANY, SCOPE if names or notes else 0, PUBLIC, False)
        super().__init__(declared, (seats, deed, even_if_out, names), binds=True)
        self.seats, self.deed, self.even_if_out = seats, deed, even_if_out
        self.names, self.notes = names, notes

    def run(self, s: State, scope: Scope, it: i64) -> bool:
        seats = self.seats.items(s, scope, it)
        stopped = self.resume(s, scope, 0, tuple(seats))
        if self.names:
            scope.that = seats[0] if seats else TABLE
        return stopped

    def resume(self, s: State, scope: Scope, position: i64, items: tuple[i64, ...]) -> bool:
        for done, seat in enumerate(items):
            if seat >= 0 and (seat in s.present if self.even_if_out else s.playing >> seat & 1):
                s.spend(self.deed.cost)
                if self.notes:
                    scope.subject = seat
                if self.deed.run(s, scope, seat):
                    return s.then(resume_effect, scope, self.index, 0, items[done + 1 :])
        if self.notes:
            scope.subject = NONE
        return False
