"""A cache of the cards that fit a permission, keyed by the few things that it reads."""

from __future__ import annotations

from collections.abc import Collection, Hashable

from unorules import _limits
from unorules._compile.context import Of
from unorules._engine.drawing import last_drawn
from unorules._engine.state import Scope, State

_MOST_CACHED = 4096


class Fitting:
    """For descriptions that pass `reading.follows_the_top`."""

    __slots__ = ("_by_drawn", "_by_penalty", "_by_top", "_fits", "_possible", "_table")

    def __init__(
        self,
        possible: frozenset[int],
        fits: Of,
        by_top: bool = True,
        by_penalty: bool = False,
        by_drawn: bool = False,
    ) -> None:
        self._possible, self._fits = possible, fits
        self._by_top, self._by_penalty, self._by_drawn = by_top, by_penalty, by_drawn
        self._table: dict[Hashable, frozenset[int]] = {}

    def select(self, s: State, sc: Scope, among: Collection[int]) -> frozenset[int]:
        key: Hashable = (s.discard[-1] if s.discard else None, s.colour) if self._by_top else None
        if self._by_penalty:
            key = key, s.penalty and s.penalty.card
        if self._by_drawn:
            key = key, last_drawn(s, sc)
        cards = self._table.get(key)
        if cards is None:
            cards = self._fill(s, sc, key)
        return cards.intersection(among)

    def after(self, s: State, top: int) -> frozenset[int]:
        """The cards that would fit once this one was put down."""
        colour = s.colour
        s.discard.append(top)
        s.colour = s.program.deck.colour[top] or colour
        try:
            return self.select(s, s.program.scopes[s.turn], self._possible)
        finally:
            s.discard.pop()
            s.colour = colour

    def _fill(self, s: State, sc: Scope, key: Hashable) -> frozenset[int]:
        if len(self._table) >= _MOST_CACHED:
            self._table.clear()
        # Whether a move passes its limit must not depend on what other games have cached.
        fuel, s.fuel = s.fuel, _limits.NUMBER
        cards = self._table[key] = frozenset(n for n in self._possible if self._fits(s, sc, n))
        s.fuel = fuel
        return cards
