"""The parts of the rules in force, each with the conditions that guard it."""

from __future__ import annotations

from collections.abc import Iterable
from typing import NamedTuple

from unorules._combine.ruleset import RuleSet, Stated
from unorules._compile import reading
from unorules._compile.context import Context
from unorules._engine.program import Read
from unorules._syntax import tree as t


class Guarded(NamedTuple):
    """A part of a rule, with its own conditions and those of the rule's exemptions."""

    rule: str
    part: t.Node
    tests: list[t.Test]


def parts_of(rule_set: RuleSet, rules: Iterable[Stated[t.Rule]]) -> list[Guarded]:
    parts = []
    for rule in rules:
        exemptions = rule_set.exemptions.get(rule.node.name.key, ())
        unless = [t.Not(each.condition, at=each.at) for each, _ in exemptions]
        for part in rule.node.body:
            own = reading.conjuncts(getattr(part, "condition", None))
            parts.append(Guarded(rule.node.name.text, part, own + unless))
    return parts


def with_duties(parts: list[Guarded]) -> list[Guarded]:
    """`you must play a 7` forbids other plays, and the actions of a turn, while you can."""
    on_turn = {
        each.part.name.key: each.part.name
        for each in parts
        if isinstance(each.part, t.Action) and each.part.timing == "on your turn"
    }
    spelt_out: list[Guarded] = []
    for each in parts:
        match each.part:
            case t.Permission("must", "play", kinds, at=at):
                tests = [*each.tests, t.AboutPlayers(t.Role("you"), t.CanPlay(kinds), at=at)]
                others = t.Kind(test=t.Not(t.IsKind(kinds)), at=at)
                bans: list[t.Node] = [t.Permission("may not", "play", others, tests[-1], at=at)]
                bans += (t.Ban(name, tests[-1], at=at) for name in on_turn.values())
                spelt_out += (Guarded(each.rule, ban, tests) for ban in bans)
            case _:
                spelt_out.append(each)
    return spelt_out


def holds(c: Context, tests: list[t.Test]) -> Read[bool]:
    """A condition that may share its scope with others, so names a player only in a copy."""
    condition = reading.all_of(tests)
    if condition is None:
        return lambda s, sc: True
    with c.reading(condition):
        test = c.condition(condition)
        return (lambda s, sc: test(s, sc.copy())) if c.wrote else test


def holds_in_sight(c: Context, tests: list[t.Test]) -> Read[bool]:
    """Only those tests that the whole table could work out."""
    return holds(c, [test for test in tests if reading.is_public(c, test)])
