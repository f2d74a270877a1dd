"""What may be played, and which actions may be made."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Collection, Iterable
from typing import NamedTuple

from attrs import evolve

from unorules import _limits
from unorules._compile import reading
from unorules._compile.context import Context, mentions
from unorules._compile.fitting import Fitting
from unorules._engine import legal
from unorules._engine.moves import Move
from unorules._engine.program import Action, Clause, Read, Way
from unorules._engine.state import Scope, State
from unorules._syntax import tree as t

_WHEN = {
    "on turn": ("on your turn", "at any time"),
    "owing": ("in answer to a penalty", "at any time"),
    "out of turn": ("at any time",),
    "answer": ("in answer to a penalty",),
    "host": ("reported by the host",),
}


class Guarded(NamedTuple):
    """A part of a rule, with its own conditions and those of the rule's exemptions."""

    rule: str
    part: t.Node
    tests: list[t.Test]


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


def ways(c: Context, parts: Iterable[Guarded]) -> dict[str, Way]:
    stated: list[tuple[t.Permission, Clause]] = []
    by_the_top: set[Clause] = set()
    for each in parts:
        if isinstance(each.part, t.Permission):
            stated.append((each.part, clause := _clause(c, each, each.part.kinds)))
            whole = t.AllOf((t.IsKind(each.part.kinds), *each.tests))
            if reading.follows_the_top(c, whole) and not mentions(whole, "penalty card"):
                by_the_top.add(clause)

    def way(name: str, modes: tuple[str, ...]) -> Way:
        grants = tuple(clause for p, clause in stated if p.way == name and p.mode in modes)
        bans = (clause for p, clause in stated if p.mode == "may not" and p.way in (name, "play"))
        return Way(grants, grants, tuple(bans))

    found = {name: way(name, ("may", "must")) for name in ("play", "jump", "answer", "add")}
    found["play"] = _merged(c, found["play"], by_the_top)
    return {**found, "must add": way("add", ("must",))}


def _merged(c: Context, way: Way, by_the_top: set[Clause]) -> Way:
    """However many clauses read only what is on top, they cost one look-up together."""
    grants = tuple(clause for clause in way.grants if clause in by_the_top)
    other_grants = tuple(clause for clause in way.grants if clause not in by_the_top)
    bans = () if other_grants else tuple(clause for clause in way.bans if clause in by_the_top)
    if len(grants) + len(bans) < 2 or not grants:
        return way
    together = Way((), grants, bans)
    cached = Fitting(c.deck.every, lambda s, sc, n: bool(legal.allowed(s, sc, together, (n,))))
    merged = evolve(grants[0], applies=None, select=cached.select)
    return Way(way.stated, (merged, *other_grants), way.bans, bans)


def actions(c: Context, parts: list[Guarded]) -> None:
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
    c.program.actions = tuple(made)
    c.program.actions_when = {
        when: tuple(action for timing in timings for action in made if action.timing == timing)
        for when, timings in _WHEN.items()
    }


def holds(c: Context, tests: list[t.Test]) -> Read[bool]:
    """A condition that may share its scope with others, so names a player only in a copy."""
    condition = reading.all_of(tests)
    if condition is None:
        return lambda s, sc: True
    with c.reading(condition):
        test = c.condition(condition)
        return (lambda s, sc: test(s, sc.copy())) if c.wrote else test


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
            in_sight=holds(c, _public(c, [n for n in tests if not mentions(n, "chosen player")])),
            needs_mark=reading.needed_mark(tests, node.naming),
            needs_plays=reading.needs_a_play(tests),
            remembered=tuple(sorted(spans)),
            body=c.body(node.body),
        )


def _public(c: Context, tests: list[t.Test]) -> list[t.Test]:
    return [test for test in tests if reading.is_public(c, test)]


def _clause(c: Context, guarded: Guarded, kinds: t.Kinds) -> Clause:
    of_the_card = [test for test in guarded.tests if mentions(test, "this card")]
    of_the_table = [test for test in guarded.tests if test not in of_the_card]
    possible, side_of = c.fit(kinds).sometimes, c.deck.side
    with c.where(rule=guarded.rule, plainly=True):
        origin = c.origin(guarded.part)
        applies = holds(c, of_the_table) if of_the_table else None
        visible, fits, agrees = (
            holds(c, _public(c, guarded.tests)),
            c.card_test(kinds),
            holds(c, of_the_card),
        )

    def select(s: State, sc: Scope, among: Collection[int]) -> frozenset[int]:
        candidate = sc.copy()
        candidate.place, chosen = sc.you, set()
        for card in possible.intersection(among):
            candidate.card = card
            if fits(s, candidate, card) and agrees(s, candidate):
                chosen.add(card)
        return frozenset(chosen)

    is_public = reading.follows_the_top(c, kinds)
    cached = Fitting(
        possible,
        fits,
        by_top=mentions(kinds, "top card", "the colour in force"),
        by_penalty=mentions(kinds, "penalty card"),
        by_drawn=mentions(kinds, "drawn card"),
    )
    this_side = tuple(frozenset(n for n in possible if side_of[n] == side) for side in (0, 1))

    def in_sight(s: State, sc: Scope) -> bool:
        cards = this_side[s.side]
        return visible(s, sc) and bool(cached.select(s, sc, cards) if is_public else cards)

    is_cached = not of_the_card and reading.follows_the_top(c, kinds, "drawn card")
    return Clause(
        origin=origin,
        applies=applies,
        select=cached.select if is_cached else select,
        in_sight=in_sight,
        after=cached.after if is_public else lambda s, top: possible,
        reflective=reading.is_reflective(kinds, *guarded.tests),
    )
