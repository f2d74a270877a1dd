"""Operations that give one number, seat, colour, place or card. Absence is catching."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from unorules._engine import drawing, memory
from unorules._engine.codes import BELOW_TOP, CARD, NONE, PLACE, ZONE
from unorules._engine.operation import (
    DRAWN_CARD,
    ELSEWHERE,
    HIDDEN,
    IT,
    MANY,
    ON_TOP,
    OPENLY,
    PUBLIC,
    PURE,
    SUBJECT,
    THAT_PLAYER,
    THIS_CARD,
    YOURS,
    Declared,
    Items,
    Value,
    reading,
)
from unorules._engine.program import Slot
from unorules._engine.state import Scope, State, checked


class Constant(Value):
    def __init__(self, number: i64) -> None:
        super().__init__(PURE, (number,))
        self.number = number

    def value(self, s: State, scope: Scope, it: i64) -> i64:
        return self.number


class It(Value):
    def __init__(self) -> None:
        super().__init__(reading(IT, PUBLIC), ())

    def value(self, s: State, scope: Scope, it: i64) -> i64:
        return it


class You(Value):
    def __init__(self) -> None:
        super().__init__(OPENLY, ())

    def value(self, s: State, scope: Scope, it: i64) -> i64:
        return scope.you


def known_to(holder: Value) -> i64:
    """The secrecy of what only its holder knows."""
    return YOURS if isinstance(holder, You) else HIDDEN


THIS: Final = 0
CANDIDATE: Final = 1  # `this card` in a permission, which stands for any card at all
THAT: Final = 2
THEY: Final = 3
CHOOSER: Final = 4
VISITED: Final = 5
AMOUNT: Final = 6
CREDITOR: Final = 7
CAUSE: Final = 8
POSITION: Final = 9
_OF_LOCALS: Final = {
    THIS: reading(THIS_CARD, YOURS),
    CANDIDATE: reading(THIS_CARD, PUBLIC),
    THAT: reading(THAT_PLAYER, PUBLIC),
    THEY: reading(THAT_PLAYER | SUBJECT, PUBLIC),
    CHOOSER: reading(SUBJECT, PUBLIC),
    **dict.fromkeys((VISITED, AMOUNT, CREDITOR, CAUSE, POSITION), OPENLY),
}


class Local(Value):
    """What a pronoun stands for."""

    def __init__(self, which: i64) -> None:
        super().__init__(_OF_LOCALS.get(which, Declared()), (which,))
        self.which = which

    def value(self, s: State, scope: Scope, it: i64) -> i64:
        which = self.which
        if which <= CANDIDATE:
            return scope.card
        if which <= CHOOSER:
            if which != THAT and scope.subject >= 0:
                return scope.subject
            if which == CHOOSER or scope.that == NONE:
                return scope.you
            return NONE if scope.that < 0 else scope.that
        if which == VISITED:
            return scope.visited
        if which == AMOUNT:
            return scope.amount
        if which == CREDITOR:
            return scope.attacker
        return scope.cause if which == CAUSE else scope.position


COLOUR: Final = 0
TOP_CARD: Final = 1
PENALTY_CARD: Final = 2


class OnTop(Value):
    def __init__(self, which: i64) -> None:
        super().__init__(reading(ON_TOP, PUBLIC), (which,))
        self.which = which

    def value(self, s: State, scope: Scope, it: i64) -> i64:
        if self.which == COLOUR:
            return s.colour
        if self.which == TOP_CARD:
            return s.pile << PLACE | s.discard[-1] if s.discard else NONE
        return NONE if s.penalty is None or s.penalty.card < 0 else s.pile << PLACE | s.penalty.card


PENALTY: Final = 0
LEFT: Final = 1  # How many cards the latest play left its player
PLAYER: Final = 2  # Who made it
HELD: Final = 3  # How many cards they held before it
PLAYED: Final = 4  # How many cards it had
JUMPED: Final = 5
COVERED: Final = 6
PREVIOUS_COLOUR: Final = 7
TURN: Final = 8
DEALER: Final = 9
DIRECTION: Final = 10
ROUND: Final = 11
WINNERS: Final = 12  # How many have won the match
LONGEST_OUT: Final = 13
ATTACKER: Final = 14
VICTIM: Final = 15
WINNER: Final = 16
LOSER: Final = 17
SIDE: Final = 18  # Of the cards, that is up


class Fact(Value):
    """Something that the whole table knows."""

    def __init__(self, which: i64) -> None:
        super().__init__(OPENLY, (which,))
        self.which = which

    def value(self, s: State, scope: Scope, it: i64) -> i64:
        which = self.which
        if which == PENALTY:
            return 0 if s.penalty is None else s.penalty.size()
        if which <= PLAYED:
            if which <= PLAYER:
                return s.left if which == LEFT else s.player
            return len(s.held if which == HELD else s.played)
        if which == JUMPED:
            return 1 if s.jumped else 0
        if which == COVERED:
            return NONE if s.covered < 0 else (s.pile | BELOW_TOP) << PLACE | s.covered
        if which <= TURN:
            return s.turn if which == TURN else s.previous_colour
        if which <= DIRECTION:
            return s.dealer if which == DEALER else s.direction
        if which <= WINNERS:
            return len(s.results) + 1 if which == ROUND else len(s.winners)
        if which == LONGEST_OUT:
            return s.emptied[0] if s.emptied else NONE
        if which <= VICTIM:
            if s.penalty is None:
                return NONE
            return s.penalty.attacker if which == ATTACKER else s.penalty.victim
        if which == SIDE:
            return s.side
        # Of the round that is being scored, or else of the one before this.
        result = s.closing or (s.results[-1] if s.results else None)
        return result.places[0 if which == WINNER else -1] if result and result.places else NONE


HAND: Final = 0  # Its place
NEXT: Final = 1  # Passing over anyone who is due to lose a turn
AFTER: Final = 2
BEFORE: Final = 3
CARDS_OWED: Final = 4
TURNS_OWED: Final = 5
SCORE: Final = 6
ROUND_SCORE: Final = 7
WINS: Final = 8
AGE: Final = 9
IS_ACTIVE: Final = 10
IS_KNOCKED_OUT: Final = 11
ON_THE_LEFT: Final = 12
ON_THE_RIGHT: Final = 13


class OfSeat(Value):
    """Something that the whole table knows of one seat."""

    def __init__(self, which: i64, seat: Value) -> None:
        super().__init__(OPENLY, (which, seat))
        self.which, self.seat = which, seat

    def value(self, s: State, scope: Scope, it: i64) -> i64:
        which, seat = self.which, self.seat.value(s, scope, it)
        if seat < 0:
            return NONE
        if which >= ON_THE_LEFT:
            which = AFTER if (which == ON_THE_LEFT) == (s.direction == 1) else BEFORE
        if which <= NEXT:
            return s.program.hands[seat] if which == HAND else s.next_player(seat)
        if which <= BEFORE:
            return (s.around if which == AFTER else s.against)[seat][0]
        if which <= TURNS_OWED:
            if s.penalty is None or s.penalty.victim != seat:
                return 0
            return s.penalty.turns if which == TURNS_OWED else s.penalty.size() - s.penalty.turns
        if which <= WINS:
            return (s.scores if which == SCORE else s.wins if which == WINS else s.round_scores)[
                seat
            ]
        if which == AGE:
            return s.ages[seat] if s.ages else NONE
        return 1 if seat in (s.active if which == IS_ACTIVE else s.knocked_out) else 0


class Size(Value):
    """How many cards a place has, which is never a secret."""

    def __init__(self, place: Value) -> None:
        super().__init__(OPENLY, (place,))
        self.place = place
        self.fixed: i64 = place.number if isinstance(place, Constant) else NONE

    def value(self, s: State, scope: Scope, it: i64) -> i64:
        place = self.fixed if self.fixed >= 0 else self.place.value(s, scope, it)
        if place < 0:
            return 0
        size: i64 = len(s.zones[place & ZONE])
        return size - 1 if place & BELOW_TOP and size else size


class DrawnCard(Value):
    def __init__(self) -> None:
        super().__init__(reading(DRAWN_CARD, YOURS), ())

    def value(self, s: State, scope: Scope, it: i64) -> i64:
        return drawing.last_drawn(s, scope)


class Recall(Value):
    """A counter, or what is remembered."""

    def __init__(self, slot: Slot, holder: Value) -> None:
        secrecy = known_to(holder) if slot.secret else PUBLIC
        super().__init__(reading(ELSEWHERE, secrecy), (slot.index, holder))
        self.slot, self.holder = slot, holder
        self.cell: i64 = slot.cell if slot.holder == "table" and not slot.secret else NONE

    def value(self, s: State, scope: Scope, it: i64) -> i64:
        if self.cell >= 0:
            return s.values[self.cell]
        holder = self.holder.value(s, scope, it)
        if self.slot.secret and holder != NONE:
            s.privy &= 0 if self.slot.holder == "pile" else 1 << (holder + 1)
        return NONE if holder == NONE else s.values[memory.cell(s, self.slot, holder)]


class Trait(Value):
    """What is printed on a card, from a table that has it for each."""

    def __init__(self, table: tuple[i64, ...], card: Value) -> None:
        super().__init__(PURE, (table, card))
        self.table, self.card = table, card

    def value(self, s: State, scope: Scope, it: i64) -> i64:
        card = self.card.value(s, scope, it)
        return NONE if card < 0 else self.table[card & CARD]


PLUS: Final = 0
MINUS: Final = 1
TIMES: Final = 2
DIVIDED_BY: Final = 3


class Arithmetic(Value):
    def __init__(self, left: Value, sign: i64, right: Value) -> None:
        super().__init__(PURE, (left, sign, right))
        self.left, self.sign, self.right = left, sign, right

    def value(self, s: State, scope: Scope, it: i64) -> i64:
        left, right = self.left.value(s, scope, it), self.right.value(s, scope, it)
        if left == NONE or right == NONE:
            return NONE
        if self.sign == DIVIDED_BY:
            return left // right if right else NONE
        if self.sign == TIMES:
            return checked(int(left) * int(right))
        return checked(int(left) + int(right if self.sign == PLUS else -right))


class Otherwise(Value):
    """The first, unless it is absent."""

    def __init__(self, first: Value, second: Value) -> None:
        super().__init__(PURE, (first, second))
        self.first, self.second = first, second

    def value(self, s: State, scope: Scope, it: i64) -> i64:
        value = self.first.value(s, scope, it)
        return self.second.value(s, scope, it) if value == NONE else value


class Count(Value):
    def __init__(self, among: Items) -> None:
        super().__init__(PURE, (among,))
        self.among = among

    def value(self, s: State, scope: Scope, it: i64) -> i64:
        return len(self.among.items(s, scope, it))


class First(Value):
    def __init__(self, among: Items) -> None:
        super().__init__(PURE, (among,))
        self.among = among

    def value(self, s: State, scope: Scope, it: i64) -> i64:
        items = self.among.items(s, scope, it)
        return items[0] if items else NONE


class Total(Value):
    """Absent unless some item has a value."""

    def __init__(self, among: Items, each: Value) -> None:
        super().__init__(reading(MANY, PUBLIC), (among, each), binds=True)
        self.among, self.each = among, each

    def value(self, s: State, scope: Scope, it: i64) -> i64:
        items = self.among.items(s, scope, it)
        s.spend(len(items) * self.each.cost)
        values = [self.each.value(s, scope, item) for item in items]
        present: list[int] = [value for value in values if value != NONE]
        return checked(sum(present)) if present else NONE
