"""The parts of the rules in force, and the conditions that guard each."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import NamedTuple

from unorules._combine.ruleset import Stated
from unorules._core import forms
from unorules._engine.operation import Operation, Test
from unorules._engine.program import Reasons
from unorules._lower.context import YOU, Context, roles_in
from unorules._lower.tables import JUST_PLAYED, RUN_OUT_COUNTER, RUN_OUTS
from unorules._syntax import tree as t

Said = list[tuple[t.Test, Test]]


class Part(NamedTuple):
    rule: t.Name
    node: t.Node
    tests: list[t.Test]


def parts_of(rules: Iterable[Stated[t.Rule]]) -> Iterator[Part]:
    """`you must play a 7` forbids other plays while you can, and the actions of a turn: that is a
    ban with no name."""
    for rule in rules:
        for node in rule.node.body:
            tests = conjuncts(getattr(node, "condition", None))
            match node:
                case t.Permission("must", "play", kinds, at=at):
                    tests.append(t.AboutPlayers(YOU, t.CanPlay(kinds), at=at))
                    others = t.Kind(test=t.Not(t.IsKind(kinds)), at=at)
                    ban = t.Permission("may not", "play", others, tests[-1], at=at)
                    yield Part(rule.node.name, ban, tests)
                    yield Part(rule.node.name, t.Ban(t.Name(""), tests[-1], at=at), tests)
                case _:
                    yield Part(rule.node.name, node, tests)


def implied_parts(nodes: list[t.Node]) -> Iterator[Part]:
    """What has to be kept track of for a phrase about the past, if some rule uses it."""
    if (at := next((node.at for node in nodes if node == RUN_OUTS), None)) is not None:
        count = t.Change("add", t.Named(RUN_OUT_COUNTER), t.Literal(1), at=at)
        trigger = t.Trigger((t.Event("the draw pile runs out"),), None, (count,), at=at)
        yield Part(RUN_OUT_COUNTER, trigger, [])
    # A card `was just played` until the next play, or the next action that is part of a turn.
    at = next((node.at for node in nodes if isinstance(node, t.JustPlayed)), None)
    if at is not None:
        actions = (node for node in nodes if isinstance(node, t.Action))
        moves = tuple(each.name for each in actions if each.timing == "on your turn")
        mark = t.Mark(None, t.Name(JUST_PLAYED), t.UntilMove(moves), at=at)
        trigger = t.Trigger((t.Event("put down", YOU, t.Kind()),), None, (mark,), at=at)
        yield Part(t.Name(JUST_PLAYED), trigger, [])


def conjuncts(condition: t.Test | None) -> list[t.Test]:
    match condition:
        case t.AllOf(tests):
            return [each for test in tests for each in conjuncts(test)]
        case t.AboutPlayers(t.Role("you") as you, t.AllOf(tests)):
            return [t.AboutPlayers(you, test, at=test.at) for test in tests]
    return [condition] if condition else []


class Guards:
    """A rule's exemptions are lowered once for each setting, and shared by all its parts."""

    def __init__(self, c: Context) -> None:
        self._c = c
        self._conditions = {
            key: [each.condition for each, _ in lines] for key, lines in c.rules.exemptions.items()
        }
        self._roles = {key: roles_in(*tests) for key, tests in self._conditions.items()}
        self._lowered: dict[tuple[object, ...], tuple[Said, Test]] = {}

    @contextmanager
    def within(self, part: Part, *nodes: t.Node) -> Iterator[None]:
        """For lowering its conditions, and these nodes that share their locals."""
        roles = roles_in(*part.tests, *nodes) | self._roles.get(part.rule.key, set())
        with self._c.where(rule=part.rule.text), self._c.reading(roles):
            yield

    def tests(self, part: Part, origin: int, about: Operation | None = None) -> list[Test]:
        c = self._c
        key = part.rule.key, c.tracks_that, c.permitting, c.naming
        if key not in self._lowered:
            conditions = self._conditions.get(part.rule.key, ())
            said: Said = [(_denied(n), forms.not_(c.condition(n))) for n in conditions]
            self._lowered[key] = said, forms.all_of([test for _, test in said])
        exemptions, not_exempt = self._lowered[key]
        own: Said = [(node, c.condition(node)) for node in part.tests]
        c.program.reasons[origin] = Reasons(own, exemptions, about)
        return [*(test for _, test in own), not_exempt]

    def lone(self, part: Part, about: Operation | None = None) -> tuple[int, Test]:
        """The origin of a part, and its conditions as one test that changes no locals."""
        with self.within(part):
            origin = self._c.origin(part.node)
            return origin, forms.privately(forms.all_of(self.tests(part, origin, about)))


def _denied(test: t.Test) -> t.Test:
    match test:
        case t.Not(inner):
            return inner
        case t.AboutPlayers(t.Role() as who, t.Not(inner)):
            return t.AboutPlayers(who, inner)
        case t.AboutPlayers(t.Role() as who, inner) if not isinstance(inner, t.AllOf | t.AnyOf):
            return t.AboutPlayers(who, t.Not(inner))
    return t.Not(test)
