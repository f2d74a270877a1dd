"""Numbers, comparisons, colours, symbols, and what rules have remembered."""

from __future__ import annotations

from unorules._core import conditions as tests
from unorules._core import forms as f
from unorules._core import items as i
from unorules._core import values as v
from unorules._engine.codes import A_COLOUR, A_NUMBER, A_SYMBOL, TABLE
from unorules._engine.operation import Test, Value
from unorules._lower import piles
from unorules._lower.context import Context, unknown
from unorules._lower.tables import RUN_OUT_COUNTER, RUN_OUTS
from unorules._syntax import tree as t

THE_TABLE = v.Constant(TABLE)
SIGNS = {"plus": v.PLUS, "minus": v.MINUS, "times": v.TIMES, "divided by": v.DIVIDED_BY}
_RELATIONS = {
    "exactly": tests.EQUAL,
    "not": tests.UNEQUAL,
    "at least": tests.NOT_BELOW,
    "at most": tests.NOT_ABOVE,
    "more than": tests.ABOVE,
    "fewer than": tests.BELOW,
    "a multiple of": tests.MULTIPLE,
}
_ROLES: dict[str, Value] = {
    "that many": v.Local(v.AMOUNT),
    "the chosen number": v.First(i.Picks(A_NUMBER, None, False)),
    "the penalty": v.Fact(v.PENALTY),
    "the round number": v.Fact(v.ROUND),
    "the colour in force": v.OnTop(v.COLOUR),
    "the previous colour": v.Fact(v.PREVIOUS_COLOUR),
    "the chosen colour": v.First(i.Picks(A_COLOUR, None, False)),
}
_QUALITIES = {
    "score": v.SCORE,
    "round score": v.ROUND_SCORE,
    "age": v.AGE,
    "number of wins": v.WINS,
}


def number(c: Context, node: t.Number) -> Value:
    if (fixed := c.rules.constant(node)) is not None:
        return v.Constant(fixed)
    match node:
        case t.Named():
            return quality(c, node, THE_TABLE)
        case t.NumberRole() if node == RUN_OUTS:
            return quality(c, t.Named(RUN_OUT_COUNTER), THE_TABLE)
        case t.NumberRole(role):
            return _ROLES[role]
        case t.Measure(of, what):
            return quality(c, what, c.player(of))
        case t.Count(things):
            return f.count(c.cards(things) if isinstance(things, t.Cards) else c.players(things))
        case t.Total(attribute, cards):
            total = f.total(c.cards(cards), c.tables.traits[attribute])
            return f.or_zero(total) if attribute == "points" else total
        case t.RememberedNumber():
            return recalled(c, node)
        case t.Half(whole, rounded_up):
            padded = v.Arithmetic(c.number(whole), v.PLUS, v.Constant(int(rounded_up)))
            return v.Arithmetic(padded, v.DIVIDED_BY, v.Constant(2))
        case t.Peak(highest, attribute, cards):
            return v.Trait(c.tables.traits[attribute], c.card(t.Extreme(cards, highest, attribute)))
        case t.Arithmetic(left, sign, right):
            return v.Arithmetic(c.number(left), SIGNS[sign], c.number(right))
    raise unknown(node)


def quality(c: Context, node: t.Quality, seat: Value) -> Value:
    if isinstance(node, t.Named):
        slot = c.tables.counters[node.name.key]
        return v.Recall(slot, piles.holder(c) if slot.holder == "pile" else seat)
    if node.name in _QUALITIES:
        return v.OfSeat(_QUALITIES[node.name], seat)
    held = i.Contents(v.OfSeat(v.HAND, seat), i.in_a_hand(seat))
    points = f.or_zero(f.total(held, c.tables.traits["points"]))
    return points if f.is_present(seat) is f.ALWAYS else _if_present(seat, points)


def _if_present(seat: Value, number: Value) -> Value:
    """Absence is catching."""
    return v.Arithmetic(v.Arithmetic(seat, v.TIMES, f.ZERO), v.PLUS, number)


def comparison(c: Context, value: Value, node: t.Comparison) -> Test:
    if node.number is not None:
        return f.compare(value, _RELATIONS[node.relation], c.number(node.number))
    even = f.compare(value, tests.MULTIPLE, v.Constant(2))
    return even if node.relation == "even" else f.all_of([f.is_present(value), f.not_(even)])


def colour(c: Context, node: t.Colour) -> Value:
    match node:
        case t.ColourName(name):
            known = c.tables.colours
            return v.Constant(known[name.key]) if name.key in known else f.ABSENT
        case t.ColourRole(role):
            return _ROLES[role]
        case t.RememberedColour():
            return recalled(c, node)
        case t.ColourOf(cards):
            return v.Trait(c.tables.traits["colour"], c.card(cards))
    raise unknown(node)


def symbol(c: Context, node: t.Symbol) -> Value:
    match node:
        case t.ChosenSymbol():
            return v.Trait(c.tables.traits["symbol"], named(c, A_SYMBOL))
        case t.RememberedSymbol():
            return recalled(c, node)
        case t.SymbolOf(cards):
            return v.Trait(c.tables.traits["symbol"], c.card(cards))
    raise unknown(node)


def named(c: Context, kind: int, answer: Value | None = None) -> Value:
    """The card that an answer names, or whose symbol it names. By default, the latest answer."""
    answer = answer or v.First(i.Picks(kind, None, False))
    return v.Arithmetic(answer, v.MINUS, v.Constant(c.tables.first_answer(kind)))


def recalled(c: Context, node: t.Remembered | t.IsRemembered) -> Value:
    if node.mark.key not in c.tables.memories:  # The rule that remembered it has been dropped.
        return f.ABSENT
    return v.Recall(c.tables.memories[node.mark.key], c.player(node.of) if node.of else THE_TABLE)
