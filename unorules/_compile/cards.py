"""Phrases that stand for cards, and tests of one card."""

from __future__ import annotations

from collections.abc import Iterable, Sequence

from unorules._compile import recalling
from unorules._compile.context import Context, Of, combined, unknown
from unorules._compile.numbers import comparison
from unorules._engine import chance, drawing, legal, questions
from unorules._engine.program import Piles, Read
from unorules._engine.state import ASIDE, DISCARD, DISCARDS, DRAW, Scope, State
from unorules._syntax import tree as t

_ONE: dict[str, Read[int | None]] = {
    "this card": lambda s, sc: sc.card,
    "top card": lambda s, sc: s.discard[-1] if s.discard else None,
    "covered card": lambda s, sc: s.covered,
    "penalty card": lambda s, sc: s.penalty.card if s.penalty else None,
    "drawn card": drawing.last_drawn,
}
_PLACE_OF_ONE: dict[str, Read[int]] = {
    "this card": lambda s, sc: sc.place,
    "top card": lambda s, sc: DISCARD,
    "covered card": lambda s, sc: DISCARDS,
    "penalty card": lambda s, sc: DISCARD,
    "drawn card": lambda s, sc: sc.drawn[0] if sc.drawn else sc.you,
}
_SEVERAL: dict[str, Read[Piles]] = {
    "chosen card": lambda s, sc: grouped(questions.chosen(sc, "card")),
    "cards drawn": lambda s, sc: [drawing.all_drawn(s, sc)],
    "cards played": lambda s, sc: [(DISCARD, s.played[::-1])],
    "draw pile": lambda s, sc: [(DRAW, s.draw[::-1])],
    "discard pile": lambda s, sc: [(DISCARD, s.discard[::-1])],
    "discards": lambda s, sc: [(DISCARDS, s.discard[-2::-1])],
    "cards set aside": lambda s, sc: [(ASIDE, s.aside[::-1])],
}


def grouped(located: Iterable[tuple[int, int]]) -> Piles:
    by_place: dict[int, list[int]] = {}
    for place, card in located:
        by_place.setdefault(place, []).append(card)
    return list(by_place.items())


def singly(s: State, piles: Piles) -> list[tuple[int, int]]:
    located = [(place, card) for place, lot in piles for card in lot]
    s.spend(len(located) // 4)
    return located


def card(c: Context, node: t.Cards) -> Read[int | None]:
    """Of several, the first."""
    if isinstance(node, t.CardRole) and node.role in _ONE:
        return _ONE[node.role]
    lots = piles(c, node)
    return lambda s, sc: next((lot[0] for _, lot in lots(s, sc) if lot), None)


def piles(c: Context, node: t.Cards) -> Read[Piles]:
    match node:
        case t.CardRole(role) if role in _ONE:
            one, place = _ONE[role], _PLACE_OF_ONE[role]
            return lambda s, sc: () if (n := one(s, sc)) is None else [(place(s, sc), (n,))]
        case t.RememberedCard():
            face = recalling.card(c, node)
            return lambda s, sc: () if (n := face(s, sc)) is None else [(DISCARD, (n,))]
        case t.CardRole(role):
            return _SEVERAL[role]
        case t.Hand(t.Role("you" | "they") as of):
            holder = c.player(of)
            return lambda s, sc: () if (n := holder(s, sc)) is None else [(n, tuple(s.hands[n]))]
        case t.Hand(of):
            seats = c.players(of)
            return lambda s, sc: [(seat, tuple(s.hands[seat])) for seat in seats(s, sc)]
        case t.Matching(t.Kind(None, "card", None, t.HasColour(colour)), among):
            return _of_one_colour(c.colour(colour), piles(c, among), c.deck.colour)
        case t.Matching(kinds, among):
            fits, lots = card_test(c, kinds), piles(c, among)
            return lambda s, sc: [(at, _fitting(s, sc, lot, fits)) for at, lot in lots(s, sc)]
        case t.First(count, among):
            many, lots = c.number(count), piles(c, among)
            return lambda s, sc: grouped(singly(s, lots(s, sc))[: max(0, many(s, sc) or 0)])
        case t.Random(count, among):
            return _at_random(c.number(count), piles(c, among))
        case t.Extreme(among, highest, attribute):
            return _extreme(piles(c, among), c.deck.attribute(attribute), highest)
    raise unknown(node)


def card_test(c: Context, node: t.Kinds | t.Test) -> Of:
    deck, fit = c.deck, c.fit(node)
    possible = fit.sometimes
    if fit.is_fixed:
        return lambda s, sc, n: n in possible
    match node:
        case t.Kind(test=t.Test() as test):
            fits = card_test(c, test)
            if possible == deck.every:
                return fits
            return lambda s, sc, n: n in possible and fits(s, sc, n)
        case t.Either(kinds):
            some = [card_test(c, kind) for kind in kinds]
            return lambda s, sc, n: any(test(s, sc, n) for test in some)
        case t.IsKind(kinds):
            return card_test(c, kinds)
        case t.HasColour(colour):
            wanted, colours = c.colour(colour), deck.colour
            return lambda s, sc, n: colours[n] is not None and colours[n] == wanted(s, sc)
        case t.HasSymbol(of):
            return _alike(c, of, deck.symbol)
        case t.Twin(of):
            return _alike(c, of, deck.face)
        case t.AttributeIs(attribute, bound):
            values, within = deck.attribute(attribute), comparison(c, bound)
            return lambda s, sc, n: (value := values[n]) is not None and within(s, sc, value)
        case t.Playable():
            plainly = c.plainly
            return lambda s, sc, n: bool(
                legal.playable(s, sc.you if sc.subject is None else sc.subject, (n,), plainly)
            )
        case t.Played("first"):
            return lambda s, sc, n: sc.position == 0
        case t.Played("last"):
            return lambda s, sc, n: sc.position == len(s.played) - 1
        case t.Played():
            return lambda s, sc, n: s.jumped
        case t.Test() if joined := combined(node, c.card_test):
            return joined
    raise unknown(node)


def _of_one_colour(
    colour: Read[str | None], lots: Read[Piles], colours: tuple[str | None, ...]
) -> Read[Piles]:
    """The commonest clause, with the colour worked out once and not for each card."""

    def of_colour(s: State, sc: Scope) -> Piles:
        wanted, found = colour(s, sc), []
        for place, lot in lots(s, sc) if wanted else ():
            s.spend(1 + len(lot) // 4)
            found.append((place, [card for card in lot if colours[card] == wanted]))
        return found

    return of_colour


def _fitting(s: State, sc: Scope, cards: Sequence[int], fits: Of) -> list[int]:
    s.spend(1 + len(cards) // 4)
    return [card for card in cards if fits(s, sc, card)]


def _alike(c: Context, of: t.Cards, trait: tuple[object, ...]) -> Of:
    """Like any one of the cards."""
    if isinstance(of, t.CardRole) and of.role in _ONE:
        one = _ONE[of.role]
        return lambda s, sc, n: (other := one(s, sc)) is not None and trait[other] == trait[n]
    lots = piles(c, of)
    return lambda s, sc, n: any(trait[other] == trait[n] for _, other in singly(s, lots(s, sc)))


def _at_random(count: Read[int | None], lots: Read[Piles]) -> Read[Piles]:
    """The grammar keeps this out of conditions, which must not use up chance."""

    def at_random(s: State, sc: Scope) -> Piles:
        located = singly(s, lots(s, sc))
        order = chance.shuffled(s, range(len(located)))
        return grouped(located[index] for index in order[: max(0, count(s, sc) or 0)])

    return at_random


def _extreme(lots: Read[Piles], values: tuple[int | None, ...], highest: bool) -> Read[Piles]:
    def extreme(s: State, sc: Scope) -> Piles:
        located = singly(s, lots(s, sc))
        found = [value for _, n in located if (value := values[n]) is not None]
        best = (max if highest else min)(found, default=None)
        return grouped(at for at in located if best is not None and values[at[1]] == best)

    return extreme
