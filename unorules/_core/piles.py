"""Operations on piles with names, and on cards that stand as other cards."""

from __future__ import annotations

from mypy_extensions import i64

from unorules._core.effects import changing
from unorules._engine import drawing, guises, piles
from unorules._engine.codes import CARD, DRAW, EVERYONE, NONE
from unorules._engine.drawing import Manner
from unorules._engine.operation import (
    ELSEWHERE,
    HIDDEN,
    ON_TOP,
    OPENLY,
    PUBLIC,
    SCOPE,
    YOURS,
    Effect,
    Test,
    Value,
    reading,
)
from unorules._engine.program import Pile
from unorules._engine.state import Scope, State


class InPlay(Value):
    """The discard pile that is being played on, or last was."""

    def __init__(self) -> None:
        super().__init__(reading(ON_TOP, PUBLIC), ())

    def value(self, s: State, scope: Scope, it: i64) -> i64:
        return s.pile


class PileOf(Value):
    """The place of a seat's own pile, or its team's."""

    def __init__(self, pile: Pile, seat: Value) -> None:
        super().__init__(OPENLY, (pile.key, seat))
        self.pile, self.seat = pile, seat

    def value(self, s: State, scope: Scope, it: i64) -> i64:
        seat = self.seat.value(s, scope, it)
        return NONE if seat < 0 else piles.zone_of(s, self.pile, seat)


class Real(Value):
    """What a card really is."""

    def __init__(self, card: Value) -> None:
        super().__init__(reading(ELSEWHERE, HIDDEN), (card,))
        self.card = card

    def value(self, s: State, scope: Scope, it: i64) -> i64:
        card = self.card.value(s, scope, it)
        guise = guises.of(s, card)
        if guise is None:
            return card
        s.privy &= guise.viewers
        return card & ~CARD | guise.card


class IsFaceDown(Test):
    def __init__(self, card: Value) -> None:
        super().__init__(OPENLY, (card,))
        self.card = card

    def holds(self, s: State, scope: Scope, it: i64) -> bool:
        guise = guises.of(s, self.card.value(s, scope, it))
        return guise is not None and guise.viewers != EVERYONE


class Trying(Value):
    """While a claim is put to the permissions: the real card, perhaps with `FACE_DOWN`."""

    def __init__(self) -> None:
        super().__init__(reading(ELSEWHERE, YOURS), ())

    def value(self, s: State, scope: Scope, it: i64) -> i64:
        return s.trying


class DrawFrom(Effect):
    """With no cause of its own, it has that of the draw that it stands in for."""

    def __init__(self, origin: i64, cause: i64, count: Value, place: Value) -> None:
        super().__init__(changing(SCOPE, True), (cause, count, place))
        self.origin, self.cause, self.count, self.place = origin, cause, count, place

    def run(self, s: State, scope: Scope, it: i64) -> bool:
        zone, count = self.place.value(s, scope, it), self.count.value(s, scope, it)
        if zone < 0:
            return False
        cause = scope.cause if self.cause < 0 else self.cause
        how = Manner(self.origin, cause, False, False, NONE)
        how.source = DRAW if zone == piles.draw_pile(s, it) else zone
        scope.drawer, scope.drawn_from, scope.drawn_for = it, len(s.drawn), cause
        return drawing.draw(s, s.program.scopes[it], count, how)
