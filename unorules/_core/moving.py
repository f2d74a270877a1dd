"""Operations on given cards. One that moves them makes a plan, and carries it out all at once."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from unorules._core.effects import changing
from unorules._engine import flow, knowledge, playing, zones
from unorules._engine.codes import A_CARD, BOTTOM, NONE, PLACE, TABLE, ZONE
from unorules._engine.flow import resume_effect
from unorules._engine.operation import (
    BORROWS_AN_EFFECT,
    SCOPE,
    THE_COLOUR,
    Effect,
    Items,
    Lot,
    Value,
)
from unorules._engine.state import Answers, Scope, State, but

_CALLS_TO_A_PLAY: Final = 4


class Moving(Effect):
    """If it `takes_hands`, each of their holders may first refuse."""

    def __init__(
        self, origin: i64, parts: tuple[object, ...], writes: i64, takes_hands: bool
    ) -> None:
        super().__init__(changing(SCOPE | writes, True), (*parts, takes_hands))
        self.origin, self.takes_hands = origin, takes_hands

    def plan(self, s: State, scope: Scope, kept: tuple[i64, ...]) -> list[Lot]:
        """Given the seats that keep their hands, what goes where."""
        raise NotImplementedError

    def carry_out(
        self, s: State, scope: Scope, lots: list[Lot], kept: tuple[i64, ...]
    ) -> list[i64]:
        changed = zones.transfer(s, self.origin, lots)
        if A_CARD in scope.chosen:
            _follow(scope, lots)
        return changed

    def run(self, s: State, scope: Scope, it: i64) -> bool:
        if not (self.takes_hands and s.program.for_giving_up.each):
            return self._go_ahead(s, scope, ())
        holders = [s.program.zones[lot.place & ZONE].owner for lot in self.plan(s, scope, ())]
        s.kept = tuple(dict.fromkeys(holders))
        return self.resume(s, scope, 0, s.kept)

    def resume(self, s: State, scope: Scope, position: i64, items: tuple[i64, ...]) -> bool:
        for done, seat in enumerate(items):
            if flow.replaceable(s, s.program.scopes[seat], s.program.for_giving_up, _give_up):
                return s.then(resume_effect, scope, self.index, 0, items[done + 1 :])
        kept, s.kept = s.kept, ()
        return self._go_ahead(s, scope, kept)

    def _go_ahead(self, s: State, scope: Scope, kept: tuple[i64, ...]) -> bool:
        changed = self.carry_out(s, scope, self.plan(s, scope, kept), kept)
        return bool(changed) and zones.hands_changed(s, scope, tuple(changed))


def _give_up(s: State, scope: Scope) -> bool:
    s.kept = but(s.kept, scope.you)
    return False


def _not_kept(s: State, lots: list[Lot], kept: tuple[i64, ...]) -> list[Lot]:
    if not kept:
        return lots
    return [lot for lot in lots if s.program.zones[lot.place & ZONE].owner not in kept]


def _follow(scope: Scope, lots: list[Lot]) -> None:
    """Chosen cards are still the chosen cards once they have moved."""
    went = {
        lot.place << PLACE | card: (lot.target & ~BOTTOM) << PLACE | card
        for lot in lots
        for card in lot.cards
    }
    answers, scope.chosen = scope.chosen[A_CARD], scope.chosen.copy()
    moved = {n: tuple([went.get(at, at) for at in picks]) for n, picks in answers.by_seat.items()}
    scope.chosen[A_CARD] = Answers(answers.question, moved)


class Put(Moving):
    """Cards go to a place."""

    def __init__(self, origin: i64, cards: Items, place: Value, writes: i64, hands: bool) -> None:
        super().__init__(origin, (cards, place), writes, hands)
        self.cards, self.place = cards, place

    def plan(self, s: State, scope: Scope, kept: tuple[i64, ...]) -> list[Lot]:
        place = self.place.value(s, scope, NONE)
        lots = _not_kept(s, self.cards.lots(s, scope, NONE), kept) if place >= 0 else []
        for lot in lots:
            lot.target = place
        return lots


class Shuffle(Moving):
    """The cards go back where they were, or are dealt round to `seats`."""

    def __init__(self, origin: i64, cards: Items, seats: Items | None, hands: bool) -> None:
        super().__init__(origin, (cards, seats), 0, hands)
        self.cards, self.seats = cards, seats

    def plan(self, s: State, scope: Scope, kept: tuple[i64, ...]) -> list[Lot]:
        return _not_kept(s, self.cards.lots(s, scope, NONE), kept)

    def carry_out(
        self, s: State, scope: Scope, lots: list[Lot], kept: tuple[i64, ...]
    ) -> list[i64]:
        if self.seats is None:
            return zones.shuffle(s, self.origin, lots, None)
        seats = [n for n in self.seats.items(s, scope, NONE) if n in s.players and n not in kept]
        return zones.shuffle(s, self.origin, lots, seats) if seats else []


class Handing(Moving):
    """Each of several players hands over cards: to a `place`, or else to the hand of `other`.

    With no `cards`, they swap hands with that other. `named` is `that player` afterwards.
    """

    def __init__(
        self,
        origin: i64,
        seats: Items,
        cards: Items | None,
        other: Value,
        place: Value | None,
        named: Value | None,
        writes: i64,
        hands: bool,
    ) -> None:
        super().__init__(origin, (seats, cards, other, place, named), writes, hands)
        self.seats, self.cards, self.other, self.place, self.named = (
            seats,
            cards,
            other,
            place,
            named,
        )

    def plan(self, s: State, scope: Scope, kept: tuple[i64, ...]) -> list[Lot]:
        lots: list[Lot] = []
        for seat in self.seats.items(s, scope, NONE):
            if s.playing >> seat & 1:
                s.spend(self.cost)
                scope.subject = seat
                if self.cards is None:
                    lots += self._swapped(s, scope, seat, kept, lots)
                else:
                    lots += self._given(s, scope, seat, self.cards.lots(s, scope, seat), kept)
        scope.subject = NONE
        return lots

    def carry_out(
        self, s: State, scope: Scope, lots: list[Lot], kept: tuple[i64, ...]
    ) -> list[i64]:
        if self.named is not None:
            scope.that = max(TABLE, self.named.value(s, scope, NONE))
        return super().carry_out(s, scope, lots, kept)

    def _given(
        self, s: State, scope: Scope, seat: i64, lots: list[Lot], kept: tuple[i64, ...]
    ) -> list[Lot]:
        place = NONE if self.place is None else self.place.value(s, scope, seat)
        # Hands go past a player who keeps theirs, to whom that player would have passed.
        for _ in range(len(s.hands) if place < 0 else 0):
            receiver = self.other.value(s, scope, seat)
            if receiver not in kept or receiver == scope.subject == seat:
                place = s.program.hand_of(receiver) if receiver in s.players else NONE
                break
            scope.subject = receiver
        for lot in lots:
            lot.target = place
        return _not_kept(s, lots, kept) if place >= 0 else []

    def _swapped(
        self, s: State, scope: Scope, seat: i64, kept: tuple[i64, ...], earlier: list[Lot]
    ) -> list[Lot]:
        other = self.other.value(s, scope, seat)
        if other == seat or other not in s.players or seat in kept or other in kept:
            return []
        lots = [Lot(s.program.hand_of(n), s.hands[n].copy()) for n in (seat, other)]
        lots[0].target, lots[1].target = lots[1].place, lots[0].place
        is_busy = any(lot.place == lots[0].place or lot.place == lots[1].place for lot in earlier)
        return [] if is_busy else lots


class Show(Effect):
    def __init__(self, origin: i64, cards: Items, seats: Items) -> None:
        super().__init__(changing(0, False), (cards, seats))
        self.origin, self.cards, self.seats = origin, cards, seats

    def run(self, s: State, scope: Scope, it: i64) -> bool:
        lots = self.cards.lots(s, scope, it)
        knowledge.reveal(s, self.origin, lots, self.seats.items(s, scope, it))
        return False


class Play(Effect):
    def __init__(self, cards: Items, writes: i64) -> None:
        super().__init__(changing(writes, True), (cards,))
        self.cards = cards
        self.height += _CALLS_TO_A_PLAY

    def run(self, s: State, scope: Scope, it: i64) -> bool:
        return playing.play_by_rule(s, it, self.cards.items(s, scope, it))


class TakeEffect(Effect):
    def __init__(self, cards: Items) -> None:
        super().__init__(changing(BORROWS_AN_EFFECT | THE_COLOUR, True), (cards,))
        self.cards = cards

    def run(self, s: State, scope: Scope, it: i64) -> bool:
        return playing.borrow_effects(s, scope, self.cards.items(s, scope, it))


class TurnOver(Effect):
    def __init__(self, origin: i64) -> None:
        super().__init__(changing(0, True), ())
        self.origin = origin

    def run(self, s: State, scope: Scope, it: i64) -> bool:
        return zones.turn_over(s, self.origin)
