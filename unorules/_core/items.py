"""Operations that give several seats, numbers, colours or cards."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from unorules._core.values import known_to
from unorules._engine import chance, drawing, legal
from unorules._engine.codes import A_CARD, BELOW_TOP, FAN, NONE, PLACE, ZONE
from unorules._engine.operation import (
    A_HAND,
    CHOSEN_CARDS,
    ELSEWHERE,
    GAME,
    HIDDEN,
    MANY,
    OPENLY,
    PUBLIC,
    PURE,
    SCOPE,
    SUBJECT,
    THAT_PLAYER,
    WHAT_FITS,
    Declared,
    Items,
    Lot,
    Test,
    Value,
    by_place,
    reading,
)
from unorules._engine.state import Scope, State

_LOOPING: Final = reading(MANY, PUBLIC)


class One(Items):
    """Or none, if it is absent."""

    def __init__(self, item: Value) -> None:
        super().__init__(PURE, (item,))
        self.item = item

    def items(self, s: State, scope: Scope, it: i64) -> list[i64]:
        item = self.item.value(s, scope, it)
        return [] if item == NONE else [item]


class Listed(Items):
    """What a question offers outright."""

    def __init__(self, listed: tuple[int, ...] | range) -> None:
        super().__init__(PURE, (listed,))
        self.listed = listed

    def items(self, s: State, scope: Scope, it: i64) -> list[i64]:
        return list(self.listed)


# Whom a ring of players takes in, and in what order.
ITSELF: Final = 1
PARTNERS: Final = 2
OPPONENTS: Final = 4
ALL: Final = ITSELF | PARTNERS | OPPONENTS
THE_FALLEN: Final = 8
ONLY_UNSKIPPED: Final = 16
FROM_THE_DEALER: Final = 32


class Ring(Items):
    """Players in turn order, from the one after a seat."""

    def __init__(self, seat: Value, of: i64) -> None:
        super().__init__(OPENLY, (seat, of))
        self.seat, self.of = seat, of

    def items(self, s: State, scope: Scope, it: i64) -> list[i64]:
        seat, of = self.seat.value(s, scope, it), self.of
        if seat < 0:
            return []
        seats = s.around[seat]
        if of == ALL:
            return seats
        s.fuel -= len(seats)
        if of & THE_FALLEN:
            seats = seats + [other for other in s.present if other not in seats]
        if of & FROM_THE_DEALER:
            seats = sorted(seats)
            seats = [n for n in seats if n > s.dealer] + [n for n in seats if n <= s.dealer]
        if of & ONLY_UNSKIPPED:
            seats = [other for other in seats if other not in s.skips]
        teams: i64 = len(s.hands) // s.program.team_size
        return [
            other
            for other in seats
            if of & (ITSELF if other == seat else OPPONENTS if (other - seat) % teams else PARTNERS)
        ]


class Contents(Items):
    """The cards in a place, top first. Only its builder knows who may see them."""

    def __init__(self, place: Value, declared: Declared) -> None:
        super().__init__(declared, (place,))
        self.place = place

    def items(self, s: State, scope: Scope, it: i64) -> list[i64]:
        return [lot.place << PLACE | card for lot in self.lots(s, scope, it) for card in lot.cards]

    def lots(self, s: State, scope: Scope, it: i64) -> list[Lot]:
        place = self.place.value(s, scope, it)
        if place < 0:
            return []
        pile = s.zones[place & ZONE]
        s.spend(len(pile))
        s.privy &= s.program.zones[place & ZONE].watchers
        cards = pile.copy()
        if s.program.zones[place & ZONE].order != FAN:
            cards.reverse()
        return [Lot(place, cards[1:] if place & BELOW_TOP else cards)]


def in_a_hand(holder: Value) -> Declared:
    return reading(A_HAND | MANY, known_to(holder))


CARDS_PLAYED: Final = 0
CARDS_HELD: Final = 1  # By the player of the top card, just before
CARDS_DRAWN: Final = 2
COLOURS: Final = 3  # Of the side that is up


class Noted(Items):
    """A list that the state keeps. `holder` is who knows it, where that is not everyone."""

    def __init__(self, which: i64, holder: Value | None) -> None:
        secrecy = PUBLIC if holder is None else known_to(holder)
        super().__init__(reading(ELSEWHERE | MANY, secrecy), (which, holder))
        self.which = which

    def items(self, s: State, scope: Scope, it: i64) -> list[i64]:
        s.spend(len(s.played) + len(s.held) + len(s.drawn))
        if self.which == CARDS_PLAYED:
            return [s.pile << PLACE | card for card in s.played[::-1]]
        if self.which == CARDS_HELD:
            s.privy &= 2 << s.player if s.held else s.privy
            return list(s.held)
        if self.which == CARDS_DRAWN:
            return drawing.all_drawn(s, scope)
        return s.program.colours_by_side[s.side]


class Plays(Items):
    """What a seat could play if it were its turn."""

    def __init__(self, seat: Value, plainly: bool) -> None:
        super().__init__(reading(WHAT_FITS | MANY, known_to(seat)), (seat, plainly))
        self.seat, self.plainly = seat, plainly

    def items(self, s: State, scope: Scope, it: i64) -> list[i64]:
        seat, listed = self.seat.value(s, scope, it), scope.plays
        if listed is not None and seat == scope.you and seat == s.turn and not self.plainly:
            return listed
        return legal.playable(s, seat, s.hands[seat], self.plainly)


class Picks(Items):
    """The answers to the latest question of a kind: one seat's, or everyone's if it is absent.

    With no `seat`, they are the subject's or that player's, if they were asked, or else everyone's.
    Only the seat that an action names is sure to be no secret.
    """

    def __init__(self, kind: i64, seat: Value | None, named: bool) -> None:
        reads = THAT_PLAYER | SUBJECT | MANY | (CHOSEN_CARDS if kind == A_CARD else ELSEWHERE)
        super().__init__(reading(reads, PUBLIC if named else HIDDEN), (kind, seat))
        self.kind, self.seat = kind, seat

    def items(self, s: State, scope: Scope, it: i64) -> list[i64]:
        if self.kind not in scope.chosen:
            return []
        asked, by_seat = scope.chosen[self.kind].question, scope.chosen[self.kind].by_seat
        if self.kind == A_CARD or (asked >= 0 and s.program.questions[asked].secret):
            for chooser in by_seat:
                s.privy &= 1 << (chooser + 1)
        if self.seat is None:
            seat = scope.that if scope.subject < 0 else scope.subject
        else:
            seat = self.seat.value(s, scope, it)
        if seat in by_seat or (self.seat is not None and seat != NONE):
            picks = list(by_seat.get(seat, ()))
        else:
            picks = [pick for own in by_seat.values() for pick in own]
        s.spend(len(picks))
        return _place_by_place(picks) if self.kind == A_CARD else list(dict.fromkeys(picks))


class Filter(Items):
    def __init__(self, among: Items, test: Test) -> None:
        super().__init__(_LOOPING, (among, test), binds=True)
        self.among, self.test = among, test

    def items(self, s: State, scope: Scope, it: i64) -> list[i64]:
        items, test = self.among.items(s, scope, it), self.test
        s.spend(len(items) * test.cost)
        return [item for item in items if test.holds(s, scope, item)]


class Gather(Items):
    """What each item leads to, in order. If `distinct`, nothing stands twice."""

    def __init__(self, among: Items, each: Items, distinct: bool) -> None:
        super().__init__(_LOOPING, (among, each, distinct), binds=True)
        self.among, self.each, self.distinct = among, each, distinct

    def items(self, s: State, scope: Scope, it: i64) -> list[i64]:
        items = self.among.items(s, scope, it)
        s.spend(len(items) * self.each.cost)
        found = [each for item in items for each in self.each.items(s, scope, item)]
        return list(dict.fromkeys(found)) if self.distinct else found

    def lots(self, s: State, scope: Scope, it: i64) -> list[Lot]:
        items = self.among.items(s, scope, it)
        s.spend(len(items) * self.each.cost)
        return [lot for item in items for lot in self.each.lots(s, scope, item)]


class Both(Items):
    def __init__(self, first: Items, second: Items) -> None:
        super().__init__(PURE, (first, second))
        self.first, self.second = first, second

    def items(self, s: State, scope: Scope, it: i64) -> list[i64]:
        return list(dict.fromkeys(self.first.items(s, scope, it) + self.second.items(s, scope, it)))


class Take(Items):
    """The first few, or with `at_random` any few. Conditions may not use up chance."""

    def __init__(self, among: Items, count: Value, at_random: bool) -> None:
        declared = Declared(MANY, GAME, HIDDEN, False) if at_random else PURE
        super().__init__(declared, (among, count, at_random))
        self.among, self.count, self.at_random = among, count, at_random

    def items(self, s: State, scope: Scope, it: i64) -> list[i64]:
        items = self.among.items(s, scope, it)
        if self.at_random:
            items = chance.shuffled(s, items)
        items = items[: min(max(0, self.count.value(s, scope, it)), len(items))]
        return _place_by_place(items) if self.at_random else items


class Best(Items):
    """All that tie for the highest or the lowest value."""

    def __init__(self, among: Items, each: Value, highest: bool) -> None:
        super().__init__(_LOOPING, (among, each, highest), binds=True)
        self.among, self.each, self.highest = among, each, highest

    def items(self, s: State, scope: Scope, it: i64) -> list[i64]:
        items = self.among.items(s, scope, it)
        s.spend(len(items) * self.each.cost)
        best: i64 = NONE
        found: list[i64] = []
        for item in items:
            value = self.each.value(s, scope, item)
            if value != NONE:
                value = value if self.highest else -value
                if value > best:
                    best, found = value, []
                if value == best:
                    found.append(item)
        return found


class Naming(Items):
    """The first of these seats, if there is one, becomes `that player`."""

    def __init__(self, among: Items) -> None:
        super().__init__(Declared(0, SCOPE, PUBLIC, False), (among,))
        self.among = among

    def items(self, s: State, scope: Scope, it: i64) -> list[i64]:
        seats = self.among.items(s, scope, it)
        if seats:
            scope.that = seats[0]
        return seats


def _place_by_place(located: list[i64]) -> list[i64]:
    return [lot.place << PLACE | card for lot in by_place(located) for card in lot.cards]
