"""Shapes that the rulebook looks for in a tree, and small ways to take one apart."""

from __future__ import annotations

from collections.abc import Iterable
from functools import cache
from typing import Any

from attrs import evolve, fields

from unorules._syntax import tree as t
from unorules._syntax.parser import parse
from unorules._syntax.shapes import YOU, all_of, conjuncts

ALWAYS, NEVER = t.AllOf(()), t.AnyOf(())
CHOSEN = t.Role("chosen player")
SETTING_UP = "a round starts", "the cards are dealt"
PLAYING = "play", "put down", "make a play", "the effect"
OWING = (
    *("owing cards", "owing turns", "add to the penalty"),
    *("taking a penalty", "take a penalty", "a penalty is settled"),
)
AFTER_THE_ROUND = "a round ends", "a round has been scored", "win the round", "winning the match"


def events_of(part: t.Node) -> tuple[t.Event, ...]:
    if isinstance(part, t.Trigger):
        return part.events
    return (part.event,) if isinstance(part, t.Replacement) else ()


def without_prose(block: t.Block) -> t.Block:
    return tuple(line for line in block if not isinstance(line, t.Prose | t.Advice))


def lifted(condition: t.Test | None, block: t.Block) -> tuple[t.Test | None, t.Block]:
    """A block that is all one `if` joins its condition to the one above."""
    match without_prose(block):
        case (t.If(inner, body, ()),):
            return lifted(all_of(conjuncts(condition) + conjuncts(inner)), body)
    return condition, block


@cache
def shape(line: str) -> t.Part:
    """The tree of one part of a rule, to compare others with."""
    *_, part = parse(f'rule ""\n  {line}').body[0].children()
    assert isinstance(part, t.Part)
    return part


def bare(part: t.Part) -> t.Part:
    """Without the notes and advice that stand directly under it."""
    if isinstance(part, t.Trigger | t.Replacement | t.Effect | t.Action):
        return evolve(part, body=without_prose(part.body))
    return part


def about_you(condition: t.Test | None) -> list[t.Test]:
    """The tests that must all hold, with those of `you` stripped of their subject."""
    found: list[t.Test] = []
    for test in conjuncts(condition):
        match test:
            case t.AboutPlayers(players, inner) if players == YOU:
                found += conjuncts(inner)
            case t.Not(t.AboutPlayers(players, inner)) if players == YOU:
                found.append(t.Not(inner))
            case _:
                found.append(test)
    return found


def replaced(node: Any, old: t.Node, new: t.Node) -> Any:
    if isinstance(node, tuple):
        return tuple(replaced(each, old, new) for each in node)
    if not isinstance(node, t.Node) or node == old:
        return new if node == old else node
    names = (each.name for each in fields(type(node)) if each.name != "at")
    return evolve(node, **{name: replaced(getattr(node, name), old, new) for name in names})


def memory(nodes: Iterable[t.Node]) -> list[str]:
    """The marks and counters that they use."""
    names = (getattr(n, "name" if isinstance(n, t.Named) else "mark", None) for n in nodes)
    return [name.key for name in names if name]


def is_about_penalties(node: t.Node) -> bool:
    match node:
        case t.Event(name, cause=cause):
            return name in OWING or cause == "for a penalty"
        case t.Permission(way="answer") | t.Action(timing="in answer to a penalty"):
            return True
        case t.Replacement(t.Event("losing a turn")) | t.Change(target=t.NumberRole()):
            return True
    return isinstance(node, t.PassPenalty | t.CancelPenalty | t.TakePenalty)
