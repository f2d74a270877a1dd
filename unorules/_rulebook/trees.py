"""Shapes that the rulebook looks for in a tree, and small ways to take one apart."""

from __future__ import annotations

from collections.abc import Iterable, Sequence

from unorules._syntax import tree as t

ALWAYS, NEVER = t.AllOf(()), t.AnyOf(())
SETTING_UP = "a round starts", "the cards are dealt"
OWING = "owing cards", "owing turns", "taking a penalty", "take a penalty", "a penalty is settled"
AFTER_THE_ROUND = "a round ends", "a round has been scored", "win the round", "winning the match"


def walk(roots: Iterable[t.Node]) -> list[t.Node]:
    return [node for root in roots for node in root.walk()]


def events_of(part: t.Node) -> tuple[t.Event, ...]:
    if isinstance(part, t.Trigger):
        return part.events
    return (part.event,) if isinstance(part, t.Replacement) else ()


def without_prose(block: t.Block) -> t.Block:
    return tuple(line for line in block if not isinstance(line, t.Prose | t.Advice))


def conjuncts(test: t.Test | None) -> tuple[t.Test, ...]:
    """The tests that must all hold."""
    if test is None:
        return ()
    return test.tests if isinstance(test, t.AllOf) else (test,)


def all_of(tests: Sequence[t.Test]) -> t.Test | None:
    return t.AllOf(tuple(tests)) if len(tests) > 1 else next(iter(tests), None)


def lifted(condition: t.Test | None, block: t.Block) -> tuple[t.Test | None, t.Block]:
    """A block that is all one `if` joins its condition to the one above."""
    match without_prose(block):
        case (t.If(inner, body, ()),):
            return lifted(all_of(conjuncts(condition) + conjuncts(inner)), body)
    return condition, block
