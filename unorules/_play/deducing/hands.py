"""What each card in each hand could be, as cards come and go."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Sequence

from unorules._engine.state import State
from unorules._play.seeing.masked_state import BLANK

Could = frozenset[int]
"""All that one card could be."""


class Hands:
    """By seat, oldest card first. Where it is unsure which card left, it errs towards `any`."""

    def __init__(self, cards: int) -> None:
        self.any: Could = frozenset(range(cards))
        self.held: dict[int, list[Could]] = defaultdict(list)

    def copy(self) -> Hands:
        twin = Hands(len(self.any))
        twin.held.update((seat, hand.copy()) for seat, hand in self.held.items())
        return twin

    def look(self, masked: State) -> dict[int, list[Could]]:
        """Take in the cards that are known. Returns the others, by seat."""
        unknown = {}
        for seat, hand in enumerate(masked.hands):
            if len(self.held[seat]) != len(hand):
                self.held[seat] = [self.any] * len(hand)
            known = [self.take(seat, frozenset([card])) for card in hand if card != BLANK]
            unknown[seat] = self.held[seat]
            self.held[seat] = known + unknown[seat]
        return unknown

    def narrow(self, seat: int, could: Could) -> None:
        self.held[seat] = [each & could or each for each in self.held[seat]]

    def take(self, seat: int, card: Could) -> Could:
        """One card leaves. The one of which most is known is struck off, and any other that it
        might have been must now allow for it too."""
        hand = self.held[seat]
        fitting = [at for at, each in enumerate(hand) if not each.isdisjoint(card)]
        if not fitting:  # Something that the viewer could not know has misled it.
            self.held[seat] = [self.any] * (len(hand) - 1)
            return card
        could = card & frozenset().union(*(hand[at] for at in fitting))
        gone = min(fitting, key=lambda at: len(hand[at]))
        for at in fitting:
            hand[at] |= hand[gone]
        del hand[gone]
        return could

    def turn_over(self, turned: Sequence[int]) -> None:
        for hand in self.held.values():
            hand[:] = [frozenset(turned[card] for card in each) for each in hand]
