"""A cache of the cards that fit a permission, keyed by the few things that it reads."""

from __future__ import annotations

from collections.abc import Callable, Collection, Hashable

from unorules import _limits
from unorules._compile.context import Context
from unorules._engine.drawing import last_drawn
from unorules._engine.program import Select
from unorules._engine.state import Scope, State
from unorules._syntax import tree as t

_MOST_CACHED = 4096


def cached(c: Context, select: Select, *read: t.Node) -> Select:
    """For a `select` made from phrases that pass `reading.follows_the_top`."""
    roles = {getattr(each, "role", None) for node in read for each in node.walk()}
    by_top = "top card" in roles or "the colour in force" in roles
    by_penalty, by_drawn = "penalty card" in roles, "drawn card" in roles
    table: dict[Hashable, frozenset[int]] = {}
    every = c.deck.every

    def fill(s: State, sc: Scope, key: Hashable) -> frozenset[int]:
        if len(table) >= _MOST_CACHED:
            table.clear()
        # Whether a move passes its limit must not depend on what other games have cached.
        fuel, s.fuel = s.fuel, _limits.NUMBER
        cards = table[key] = select(s, sc, every)
        s.fuel = fuel
        return cards

    def by_the_top(s: State, sc: Scope, among: Collection[int]) -> frozenset[int]:
        try:
            return table[s.discard[-1], s.colour].intersection(among)
        except LookupError:
            return in_general(s, sc, among)

    def in_general(s: State, sc: Scope, among: Collection[int]) -> frozenset[int]:
        key: Hashable = (s.discard[-1] if s.discard else None, s.colour) if by_top else None
        if by_penalty:
            key = key, s.penalty and s.penalty.card
        if by_drawn:
            key = key, last_drawn(s, sc)
        cards = table.get(key)
        if cards is None:
            cards = fill(s, sc, key)
        return cards.intersection(among)

    return by_the_top if by_top and not (by_penalty or by_drawn) else in_general


def of_a_kind(c: Context, kinds: t.Kinds) -> Select:
    possible, fits = c.fit(kinds).sometimes, c.card_test(kinds)

    def select(s: State, sc: Scope, among: Collection[int]) -> frozenset[int]:
        return frozenset(card for card in possible.intersection(among) if fits(s, sc, card))

    return cached(c, select, kinds)


def after(c: Context, select: Select) -> Callable[[State, int], frozenset[int]]:
    """The cards that would fit once a given one was put down."""

    def fitting(s: State, top: int) -> frozenset[int]:
        colour = s.colour
        s.discard.append(top)
        s.colour = c.deck.colour[top] or colour
        try:
            return select(s, s.program.scopes[s.turn], c.deck.every)
        finally:
            s.discard.pop()
            s.colour = colour

    return fitting
