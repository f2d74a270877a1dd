"""What each card in each hand could be, as cards come and go."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Callable, Sequence

from unorules._engine.state import State
from unorules._play.seeing.masked_state import BLANK

Could = frozenset[int]
"""All that one card could be."""


class Hands:
    """By seat, oldest card first. Where it is unsure which card left, it errs towards `any`.

    While it has no `operations` left, it forgets any hand that changes.
    """

    def __init__(self, cards: int, operations: int) -> None:
        self.operations = operations
        self.any: Could = frozenset(range(cards))
        self.held: dict[int, list[Could]] = defaultdict(list)

    def copy(self) -> Hands:
        twin = Hands(len(self.any), self.operations)
        twin.held.update((seat, hand.copy()) for seat, hand in self.held.items())
        return twin

    def look(self, masked: State) -> dict[int, list[Could]]:
        """Take in the cards that are known. Returns the others, by seat."""
        unknown = {}
        for seat, hand in enumerate(masked.hands):
            if len(self.held[seat]) != len(hand):
                self.held[seat] = [self.any] * len(hand)
            known = [frozenset([card]) for card in hand if card != BLANK]
            if known:
                self._take_all(seat, known)
            unknown[seat] = self.held[seat]
            self.held[seat] = known + unknown[seat]
        return unknown

    def narrow(self, seat: int, could: Could) -> None:
        self._change(seat, lambda each: each & could or each)

    def take(self, seat: int, card: Could) -> Could:
        """One card leaves. The one of which most is known is struck off, and any other that it
        might have been must now allow for it too."""
        hand = self.held[seat]
        different = dict.fromkeys(hand if self.operations >= 0 else ())
        fitting = {each: each & card for each in different if not each.isdisjoint(card)}
        if not fitting:  # Something that the viewer could not know may have misled it.
            self.held[seat] = [self.any] * (len(hand) - 1)
            return card
        hand.remove(gone := min(fitting, key=len))
        self._change(seat, lambda each: each | gone if each in fitting else each)
        return frozenset().union(*fitting.values())

    def turn_over(self, turned: Sequence[int]) -> None:
        for seat in self.held:
            self._change(seat, lambda each: frozenset(turned[card] for card in each))

    def _take_all(self, seat: int, cards: list[Could]) -> None:
        """Most were known before, and to take those changes no other."""
        new, others = Counter(cards), []
        for each in self.held[seat]:
            if new.get(each):
                new[each] -= 1
            else:
                others.append(each)
        self.held[seat] = others
        for card in new.elements():
            self.take(seat, card)

    def _change(self, seat: int, change: Callable[[Could], Could]) -> None:
        """Cards of which the same is known share one set, which is worked out once."""
        hand = self.held[seat]
        if self.operations < 0:
            self.held[seat] = [self.any] * len(hand)
            return
        changed = {each: change(each) for each in set(hand)}
        self.held[seat] = [changed[each] for each in hand]
        self.operations -= len(hand) + sum(5 + len(each) // 2 for each in changed)
