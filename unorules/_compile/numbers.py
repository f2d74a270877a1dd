"""Numbers, comparisons and colours. `None` is a value that is absent."""

from __future__ import annotations

import operator
from collections.abc import Callable

from unorules import _limits
from unorules._check.fitting import RELATIONS
from unorules._compile import recalling
from unorules._compile.context import Context, Of, unknown
from unorules._engine import memory, questions
from unorules._engine.program import Read
from unorules._engine.state import Runaway, Scope, State
from unorules._syntax import tree as t

OPERATORS: dict[str, Callable[[int, int], int | None]] = {
    "plus": operator.add,
    "minus": operator.sub,
    "times": operator.mul,
    "divided by": lambda left, right: left // right if right else None,
}
Quality = Callable[[State, int], int | None]


def number(c: Context, node: t.Number) -> Read[int | None]:
    if (fixed := c.rules.constant(node)) is not None:
        return lambda s, sc: fixed
    match node:
        case t.Named(name):
            key = name.key
            return lambda s, sc: memory.counter(s, key)
        case t.NumberRole("that many"):
            return lambda s, sc: sc.amount
        case t.NumberRole("the chosen number"):
            return lambda s, sc: next(iter(questions.chosen(sc, "number")), None)
        case t.NumberRole("the penalty"):
            return lambda s, sc: s.penalty.size if s.penalty else 0
        case t.NumberRole("the round number"):
            return lambda s, sc: len(s.results) + 1
        case t.Measure(of, what):
            who, measure = c.player(of), quality(c, what)
            return lambda s, sc: None if (seat := who(s, sc)) is None else measure(s, seat)
        case t.Count(t.Cards() as cards):
            piles = c.piles(cards)
            return lambda s, sc: sum(len(lot) for _, lot in piles(s, sc))
        case t.Count(t.Group() | t.Role() as group):
            seats = c.players(group)
            return lambda s, sc: len(seats(s, sc))
        case t.Total(attribute, cards):
            return _total(c, attribute, cards)
        case t.Arithmetic(left, sign, right):
            first, second = number(c, left), number(c, right)
            return lambda s, sc: calculate(sign, first(s, sc), second(s, sc))
    raise unknown(node)


def calculate(sign: str, left: int | None, right: int | None) -> int | None:
    result = None if left is None or right is None else OPERATORS[sign](left, right)
    if result is not None and abs(result) > _limits.NUMBER:
        raise Runaway("a number grew past 64 bits, the limit")
    return result


def quality(c: Context, node: t.Quality) -> Quality:
    points = c.deck.points
    match node:
        case t.Named(name):
            key = name.key
            return lambda s, seat: memory.counter(s, key, seat)
        case t.BuiltIn("score"):
            return lambda s, seat: s.scores[seat]
        case t.BuiltIn("round score"):
            return lambda s, seat: s.round_scores[seat]
        case t.BuiltIn("points in hand"):
            return lambda s, seat: sum(points[card] for card in s.hands[seat])
        case t.BuiltIn("age"):
            return lambda s, seat: s.ages[seat] if s.ages else None
        case t.BuiltIn("number of wins"):
            return lambda s, seat: s.wins[seat]
    raise unknown(node)


def comparison(c: Context, node: t.Comparison) -> Of:
    holds = RELATIONS[node.relation]
    fixed = c.rules.constant(node.number) if node.number else 0
    if fixed is not None:
        return lambda s, sc, value: holds(value, fixed)
    assert node.number is not None
    bound = number(c, node.number)
    return lambda s, sc, value: (other := bound(s, sc)) is not None and holds(value, other)


def colour(c: Context, node: t.Colour) -> Read[str | None]:
    match node:
        case t.ColourName(name):
            named = c.deck.colours.get(name.key)
            return lambda s, sc: named
        case t.ColourRole("the colour in force"):
            return lambda s, sc: s.colour
        case t.ColourRole("the previous colour"):
            return lambda s, sc: s.previous_colour
        case t.ColourRole("the chosen colour"):
            return lambda s, sc: next(iter(questions.chosen(sc, "colour")), None)
        case t.RememberedColour():
            return recalling.colour(c, node)
        case t.ColourOf(cards):
            card, colours = c.card(cards), c.deck.colour
            return lambda s, sc: None if (one := card(s, sc)) is None else colours[one]
    raise unknown(node)


def _total(c: Context, attribute: str, cards: t.Cards) -> Read[int | None]:
    """No cards are worth no points, but have no number and no value."""
    piles, values = c.piles(cards), c.deck.attribute(attribute)

    def total(s: State, sc: Scope) -> int | None:
        found = [n for _, lot in piles(s, sc) for card in lot if (n := values[card]) is not None]
        s.spend(len(found) // 16)
        return calculate("plus", sum(found), 0) if found or attribute == "points" else None

    return total
