"""Puts the options' values into the trees, and takes out whatever then can't happen."""

from __future__ import annotations

import operator
from typing import Any

from attrs import evolve, fields, frozen

from unorules._check.checker import Checked
from unorules._combine.relations import RELATIONS
from unorules._combine.ruleset import Stated
from unorules._rulebook.trees import ALWAYS, NEVER, OWING
from unorules._syntax import tree as t
from unorules._syntax.shapes import walk


@frozen(eq=False)
class LiveRule:
    """`exceptions` say when it does not apply, each with the rule that makes it."""

    stated: Stated[t.Rule]
    parts: tuple[t.Part, ...]
    prose: tuple[t.Prose, ...]
    exceptions: tuple[tuple[t.Test, Stated[t.Rule]], ...]

    @property
    def name(self) -> t.Name:
        return self.stated.node.name

    def nodes(self) -> list[t.Node]:
        return walk(self.parts)


class Folding:
    def __init__(self, checked: Checked) -> None:
        self._ruleset, self._fit = checked.rules, checked.fitter.fit
        stated = checked.rules.nodes()
        sized = (line.node for line in checked.rules.by_table)
        self._varying = {line.name.key for line in sized if isinstance(line, t.SetOption)}
        self._actions = {node.name.key for node in stated if isinstance(node, t.Action)}
        self._has_penalties = any(isinstance(node, t.Owe) for node in stated)

    def folded(self, node: Any) -> Any:
        if isinstance(node, tuple):
            return tuple(map(self.folded, node))
        if not isinstance(node, t.Node) or isinstance(node, t.Name):
            return node
        if self._varies(node):
            return node  # The book is for a table of any size.
        if isinstance(node, t.Named) and (value := self._ruleset.constant(node)) is not None:
            return t.Literal(value)
        if isinstance(node, t.WasChosen):
            return node  # It names an answer, even if an option has that name too.
        changes: dict[str, Any] = {
            name: (self.block if name in ("body", "otherwise") else self.folded)(
                getattr(node, name)
            )
            for name in (each.name for each in fields(type(node)) if each.name != "at")
        }
        is_same = all(_is_same(new, getattr(node, name)) for name, new in changes.items())
        return self._simpler(node if is_same else evolve(node, **changes))

    def _varies(self, node: t.Node) -> bool:
        return isinstance(node, t.Named) and node.name.key in self._varying

    def _simpler(self, node: t.Node) -> t.Node:
        match node:
            case t.Switched(t.Literal(value), setting):
                return _truth(bool(value) == (setting == "yes"))
            case t.Compare(t.Literal(value), t.Comparison(relation, t.Literal(bound))):
                return _truth(RELATIONS[relation](value, bound))
            case t.TableState("a penalty is owed" | "no penalty is owed" as state) if (
                not self._has_penalties
            ):
                return _truth(state.startswith("no"))
            case t.AboutCards(_, test) if not self._can_fit(test):
                return NEVER
            case t.Not(t.Not(test)):
                return test
            case t.Not(test) if test in (ALWAYS, NEVER):
                return _truth(test == NEVER)
            case t.AllOf(tests):
                kept = tuple(test for test in tests if self._can_fit(t.Not(test))) or tests[:1]
                return NEVER if NEVER in kept else kept[0] if len(kept) == 1 else t.AllOf(kept)
            case t.AnyOf(tests):
                kept = tuple(filter(self._can_fit, tests)) or tests[:1]
                return ALWAYS if ALWAYS in kept else kept[0] if len(kept) == 1 else t.AnyOf(kept)
            case t.Either(kinds):
                some = tuple(filter(self._can_fit, kinds)) or kinds
                return some[0] if len(some) == 1 else t.Either(some)
        return node

    def _can_fit(self, node: t.Kinds | t.Test | None) -> bool:
        if node is None or node in (NEVER, t.Not(ALWAYS)):
            return node is None
        if any(each in (ALWAYS, NEVER) or self._varies(each) for each in node.walk()):
            return True
        return bool(self._fit(node).sometimes)

    def block(self, block: t.Block) -> t.Block:
        lines: list[t.Statement] = []
        for line in map(self.folded, block):
            if isinstance(line, t.If) and line.condition in (ALWAYS, NEVER):
                lines += line.body if line.condition == ALWAYS else line.otherwise
            elif isinstance(line, t.If) and not line.body:
                unless = self.folded(t.Not(line.condition))
                lines += [t.If(unless, line.otherwise)] if line.otherwise else []
            elif not (isinstance(line, t.Draw) and line.extent == t.Literal(0)):
                lines.append(line)
        return tuple(lines)

    def rule(self, stated: Stated[t.Rule]) -> LiveRule | None:
        exemptions = self._ruleset.exemptions.get(stated.node.name.key, ())
        exceptions = [(self.folded(each.condition), source) for each, source in exemptions]
        lines = (line for line in stated.node.body if not isinstance(line, t.Exemption))
        parts = [part for line in lines if (part := self.part(line))]
        if not parts or any(test == ALWAYS for test, _ in exceptions):
            return None
        prose = (n for n in (*stated.node.body, *walk(parts)) if isinstance(n, t.Prose))
        return LiveRule(
            stated,
            tuple(parts),
            tuple(prose),
            tuple(each for each in exceptions if each[0] != NEVER),
        )

    def part(self, line: t.Node) -> t.Part | None:
        if isinstance(line, t.Prose):
            return None
        part = self.folded(line)
        if isinstance(part, t.Trigger):
            part = evolve(part, events=tuple(filter(self._can_arise, part.events)))
            arises = bool(part.events and part.body)
        else:
            arises = self._can_arise(getattr(part, "event", part))
        if part.condition == NEVER or not arises:
            return None
        live: t.Part = evolve(part, condition=None) if part.condition == ALWAYS else part
        return live

    def _can_arise(self, node: t.Node) -> bool:
        if isinstance(node, t.Event) and node.name in OWING:
            return self._has_penalties
        action = getattr(node, "action", None)
        return self._can_fit(getattr(node, "kinds", None)) and (
            action is None or action.key in self._actions
        )


def _is_same(new: object, old: object) -> bool:
    if isinstance(new, tuple) and isinstance(old, tuple):
        return len(new) == len(old) and all(map(operator.is_, new, old))
    return new is old


def _truth(is_so: bool) -> t.Test:
    return ALWAYS if is_so else NEVER
