"""Phrases that several stages look for in a tree, and small ways to take one apart."""

from __future__ import annotations

from collections.abc import Iterable, Sequence

from unorules._syntax import tree as t

YOU = t.Role("you")
EVERYONE = t.Quantified("every", t.Group("player"))
THIS_CARD, TOP_CARD = t.CardRole("this card"), t.CardRole("top card")
NAMED_CARD = t.CardRole("named card")
CURRENT_COLOUR = t.ColourRole("the colour in force")
RUN_OUTS = t.NumberRole("the number of times the draw pile has run out")
SOME, NONE = t.Comparison("at least", t.Literal(1)), t.Comparison("exactly", t.Literal(0))
JUST_ONE = t.HowMany("exactly", t.Literal(1))
HOLDS_NOTHING = t.Holds(NONE, t.Kind())
WITH_A_COLON = (
    *(t.Trigger, t.Replacement, t.Effect, t.Action),
    *(t.If, t.Offer, t.Otherwise, t.ForEach, t.Repeat, t.RepeatUntil),
)


def walk(roots: Iterable[t.Node | None]) -> list[t.Node]:
    return [node for root in roots if root for node in root.walk()]


def conjuncts(test: t.Test | None) -> tuple[t.Test, ...]:
    """The tests that must all hold."""
    if test is None:
        return ()
    return test.tests if isinstance(test, t.AllOf) else (test,)


def conditions(part: t.Node) -> tuple[t.Test, ...]:
    """The tests that must all hold for a part of a rule to apply."""
    return conjuncts(getattr(part, "condition", None))


def all_of(tests: Sequence[t.Test]) -> t.Test | None:
    return t.AllOf(tuple(tests)) if len(tests) > 1 else next(iter(tests), None)


def alternatives(kinds: t.Kinds) -> tuple[t.Kinds, ...]:
    """Each kind of card in `a 7 or a wild`."""
    return kinds.kinds if isinstance(kinds, t.Either) else (kinds,)
