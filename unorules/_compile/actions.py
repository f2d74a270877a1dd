"""The moves that rule files declare, and who may make them."""

from __future__ import annotations

from collections import defaultdict

from unorules import _limits
from unorules._compile import reading
from unorules._compile.context import Context, mentions
from unorules._compile.guards import Guarded, holds, holds_in_sight
from unorules._engine.moves import Move
from unorules._engine.program import Action
from unorules._syntax import tree as t


def actions(c: Context, parts: list[Guarded]) -> tuple[Action, ...]:
    bans = [each for each in parts if isinstance(each.part, t.Ban)]
    declared = [each for each in parts if isinstance(each.part, t.Action)]
    spelling: dict[str, str] = {}
    spans: dict[str, set[str]] = defaultdict(set)
    for node in c.program.checked.rules.nodes():
        if isinstance(node, t.HasUsed) and node.span != "turn":
            spans[node.action.key].add(node.span)
    made = []
    for index, each in enumerate(declared):
        assert isinstance(each.part, t.Action)
        key = each.part.name.key
        own_bans = [
            ban for ban in bans if isinstance(ban.part, t.Ban) and ban.part.action.key == key
        ]
        made.append(
            _action(
                c, each, own_bans, index, spelling.setdefault(key, each.part.name.text), spans[key]
            )
        )
    return tuple(made)


def _action(
    c: Context, guarded: Guarded, bans: list[Guarded], index: int, name: str, spans: set[str]
) -> Action:
    node, tests = guarded.part, guarded.tests
    assert isinstance(node, t.Action)
    forbidden = []
    for ban in bans:
        with c.where(rule=ban.rule):
            forbidden.append((c.origin(ban.part), holds(c, ban.tests)))
    habits = [line.habit for line in node.body if isinstance(line, t.Advice)]
    care = ("always" in habits) - ("never" in habits)
    seats = range(_limits.PLAYERS) if node.naming else [None]
    group = (
        node.naming.group
        if isinstance(node.naming, t.Quantified) and node.naming.determiner != "the"
        else node.naming
    )
    applies = holds(c, tests)
    banned_if = [reading.all_of(ban.tests) for ban in bans]
    unbanned = [t.Not(test) for test in banned_if if test]
    cause = "for your turn" if node.timing == "on your turn" else "for an effect"
    with c.where(rule=guarded.rule, cause=cause):
        return Action(
            origin=c.origin(node),
            key=node.name.key,
            event=f"use {node.name.key}",
            timing=node.timing,
            moves=tuple(Move(name, seat=seat, _slot=index, _care=care) for seat in seats),
            targets=c.players(group) if group else None,
            applies=applies,
            bans=tuple(forbidden),
            allowed=holds(c, [*tests, *unbanned]) if all(banned_if) else lambda s, sc: False,
            in_sight=holds_in_sight(c, [n for n in tests if not mentions(n, "chosen player")]),
            needs_mark=reading.needed_mark(tests, node.naming),
            needs_plays=reading.needs_a_play(tests),
            remembered=tuple(sorted(spans)),
            body=c.body(node.body),
        )
