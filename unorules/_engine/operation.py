"""What an operation is: one of four sorts, with a declaration that every analysis folds over."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from mypy_extensions import i64, mypyc_attr

from unorules._engine.codes import CARD, PLACE
from unorules._limits import COST_OF_AN_EVENT

if TYPE_CHECKING:
    from unorules._engine.state import Scope, State

# What an operation reads.
IT: Final = 1 << 0  # The item in hand of the nearest operation that goes through some
THIS_CARD: Final = 1 << 1
THAT_PLAYER: Final = 1 << 2
SUBJECT: Final = 1 << 3
ON_TOP: Final = 1 << 4  # The top card, the colour in force or the penalty card
A_HAND: Final = 1 << 5
CHOSEN_CARDS: Final = 1 << 6
DRAWN_CARD: Final = 1 << 7
WHAT_FITS: Final = 1 << 8  # What the permissions allow
MANY: Final = 1 << 9  # So much that it pays its way as it goes
ELSEWHERE: Final = 1 << 10

# What it writes.
SCOPE: Final = 1 << 0
GAME: Final = 1 << 1
DISCARDS_FROM_A_HAND: Final = 1 << 2
BORROWS_AN_EFFECT: Final = 1 << 3
THE_COLOUR: Final = 1 << 4
GOES_ON_AS_USUAL: Final = 1 << 5

# Who may know its result.
PUBLIC: Final = 0
YOURS: Final = 1
HIDDEN: Final = 2


class Declared:
    """Of one operation, apart from its operands. Whatever is left out is taken at its worst."""

    def __init__(
        self, reads: i64 = -1, writes: i64 = -1, secrecy: i64 = HIDDEN, asks: bool = True
    ) -> None:
        self.reads, self.writes, self.secrecy, self.asks = reads, writes, secrecy, asks


def reading(reads: i64, secrecy: i64) -> Declared:
    return Declared(reads, 0, secrecy, False)


PURE: Final = reading(0, PUBLIC)
OPENLY: Final = reading(ELSEWHERE, PUBLIC)


class Operation:
    """`parts` is all that tells it from another of its class: operands, and constants.

    It goes through the items of its first part if it `binds`, and each later part reads the item
    as `it`. The other attributes are its declaration folded with those of its operands. `cost` is
    the work of one run, loops aside, and `height` how deep it may nest calls.
    """

    def __init__(self, declared: Declared, parts: tuple[object, ...], binds: bool = False) -> None:
        operands = [part for part in parts if isinstance(part, Operation)]
        reads, writes = declared.reads, declared.writes
        secrecy, asks = declared.secrecy, declared.asks
        cost, height = COST_OF_AN_EVENT if writes & GAME else 1, 0
        for operand in operands:
            reads |= operand.reads & ~IT if binds and operand is not parts[0] else operand.reads
            writes |= operand.writes
            secrecy, asks = max(secrecy, operand.secrecy), asks or operand.asks
            cost, height = cost + operand.cost, max(height, operand.height)
        self.declared, self.parts, self.operands = declared, parts, operands
        self.reads: i64 = reads
        self.writes: i64 = writes
        self.secrecy: i64 = secrecy
        self.asks: bool = asks
        self.cost: i64 = min(cost, 2**40)
        self.height: i64 = height + 1

    def shape(self) -> tuple[object, ...]:
        """Equal for operations that do the same in the same way."""
        return type(self), *[p.shape() if isinstance(p, Operation) else p for p in self.parts]

    def walk(self) -> list[Operation]:
        found: list[Operation] = [self]
        for operand in self.operands:
            found += operand.walk()
        return found


class Value(Operation):
    """A number, a seat, a colour, a place or a card in its place. `NONE` if there is none."""

    def value(self, s: State, scope: Scope, it: i64) -> i64:
        raise NotImplementedError


class Test(Value):
    def holds(self, s: State, scope: Scope, it: i64) -> bool:
        raise NotImplementedError

    def value(self, s: State, scope: Scope, it: i64) -> i64:
        return 1 if self.holds(s, scope, it) else 0


@mypyc_attr(free_list_len=1)
class Lot:
    """Some cards of one place, top first. On their way, `known` is who knows each."""

    face_down: tuple[i64, ...] = ()  # Which of them lay so on a discard pile

    def __init__(self, place: i64, cards: list[i64]) -> None:
        self.place, self.cards = place, cards
        self.target = place
        self.known: list[i64] = []


class Items(Operation):
    """Seats, numbers or cards in their places. The caller must not change the list."""

    def items(self, s: State, scope: Scope, it: i64) -> list[i64]:
        raise NotImplementedError

    def lots(self, s: State, scope: Scope, it: i64) -> list[Lot]:
        return by_place(self.items(s, scope, it))


class Effect(Operation):
    """It returns true if it stopped. One that asks has an `index`, by which frames name it."""

    index: i64 = -1

    def run(self, s: State, scope: Scope, it: i64) -> bool:
        raise NotImplementedError

    def resume(self, s: State, scope: Scope, position: i64, items: tuple[i64, ...]) -> bool:
        raise NotImplementedError


def by_place(located: list[i64]) -> list[Lot]:
    lots: dict[i64, Lot] = {}
    for card in located:
        if card >> PLACE in lots:
            lots[card >> PLACE].cards.append(card & CARD)
        else:
            lots[card >> PLACE] = Lot(card >> PLACE, [card & CARD])
    return list(lots.values())
