"""The ways of putting a card down: what each `you may` allows, and each `you may not` forbids."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Sequence
from functools import cache
from typing import NamedTuple

from unorules._compile import fitting, reading
from unorules._compile.context import Context, mentions
from unorules._compile.guards import Guarded, holds, holds_in_sight
from unorules._engine.program import Clause, Select, Way
from unorules._engine.state import Scope, State
from unorules._syntax import tree as t

_NO_CARDS: frozenset[int] = frozenset()


class _Stated(NamedTuple):
    """`test` is all that the clause asks, of the card and of the table."""

    permission: t.Permission
    test: t.Test
    clause: Clause
    by_the_top: bool
    reflective: bool
    needs_memory: bool


def ways(c: Context, parts: Iterable[Guarded]) -> dict[str, Way]:
    stated = [_stated(c, each, each.part) for each in parts if isinstance(each.part, t.Permission)]

    @cache
    def allowed(*numbers: int) -> Select:
        return _merged(c, [stated[number] for number in numbers])

    def way(name: str, *modes: str) -> Way:
        own = {
            number: each
            for number, each in enumerate(stated)
            if (each.permission.mode in modes and each.permission.way == name)
            or (each.permission.mode == "may not" and each.permission.way in (name, "play"))
        }
        grants, bans = _sorted_out(own.values())
        return Way(
            grants=tuple(each.clause for each in grants),
            bans=tuple(each.clause for each in bans),
            allowed=allowed(*own),
            plainly=allowed(*(n for n, each in own.items() if not each.reflective)),
            at_first=allowed(*(n for n, each in own.items() if not each.needs_memory)),
        )

    found = {name: way(name, "may", "must") for name in ("play", "jump", "answer", "add")}
    return {**found, "must add": way("add", "must")}


def _sorted_out(clauses: Collection[_Stated]) -> tuple[list[_Stated], list[_Stated]]:
    bans = [each for each in clauses if each.permission.mode == "may not"]
    return [each for each in clauses if each.permission.mode != "may not"], bans


def _merged(c: Context, clauses: list[_Stated]) -> Select:
    """However many clauses read only what lies on top, they cost one look-up together."""
    grants, bans = _sorted_out(clauses)
    on_top = [each for each in grants if each.by_the_top]
    other_grants = [each.clause for each in grants if not each.by_the_top]
    if len(clauses) < 2 or not on_top:
        return _granted([each.clause for each in grants], [each.clause for each in bans])
    heeded = [] if other_grants else [each for each in bans if each.by_the_top]
    select = _granted([each.clause for each in on_top], [each.clause for each in heeded])
    together = on_top[0].clause._replace(
        applies=None, select=fitting.cached(c, select, *(each.test for each in on_top + heeded))
    )
    other_bans = [each.clause for each in bans if not (heeded and each.by_the_top)]
    return _granted([together, *other_grants], other_bans)


def _granted(grants: Sequence[Clause], bans: Sequence[Clause]) -> Select:
    """`may not` beats `may`."""
    granting, banning = ([(each.applies, each.select) for each in lot] for lot in (grants, bans))
    if len(grants) == 1 and grants[0].applies is None:
        granted = grants[0].select
    else:

        def granted(s: State, sc: Scope, among: Collection[int], /) -> frozenset[int]:
            cards = _NO_CARDS
            for applies, select in granting:
                if applies is None or applies(s, sc):
                    cards = cards | select(s, sc, among) if cards else select(s, sc, among)
            return cards

    def allowed(s: State, sc: Scope, among: Collection[int]) -> frozenset[int]:
        cards = granted(s, sc, among)
        if cards:
            for applies, select in banning:
                if applies is None or applies(s, sc):
                    cards -= select(s, sc, cards)
        return cards

    return allowed if bans else granted


def _stated(c: Context, guarded: Guarded, permission: t.Permission) -> _Stated:
    test = t.AllOf((t.IsKind(permission.kinds), *guarded.tests))
    return _Stated(
        permission,
        test,
        _clause(c, guarded, permission.kinds),
        by_the_top=reading.follows_the_top(c, test),
        reflective=reading.is_reflective(test),
        needs_memory=reading.needs_memory(guarded.tests),
    )


def _clause(c: Context, guarded: Guarded, kinds: t.Kinds) -> Clause:
    of_the_card = [test for test in guarded.tests if mentions(test, "this card")]
    of_the_table = [test for test in guarded.tests if test not in of_the_card]
    possible = c.fit(kinds).sometimes
    with c.where(rule=guarded.rule, plainly=True):
        origin = c.origin(guarded.part)
        applies = holds(c, of_the_table) if of_the_table else None
        visible, fits = holds_in_sight(c, guarded.tests), c.card_test(kinds)
        agrees, cached = holds(c, of_the_card), fitting.of_a_kind(c, kinds)

    def one_by_one(s: State, sc: Scope, among: Collection[int]) -> frozenset[int]:
        candidate = sc.copy()
        candidate.place, chosen = sc.you, set()
        for card in possible.intersection(among):
            candidate.card = card
            if fits(s, candidate, card) and agrees(s, candidate):
                chosen.add(card)
        return frozenset(chosen)

    is_public = reading.follows_the_top(c, kinds)
    by_side = [frozenset(n for n in possible if c.deck.side[n] == side) for side in (0, 1)]

    def in_sight(s: State, sc: Scope) -> bool:
        cards = by_side[s.side]
        return visible(s, sc) and bool(cached(s, sc, cards) if is_public else cards)

    is_cached = not of_the_card and reading.follows_the_top(c, kinds, "drawn card")
    return Clause(
        origin=origin,
        applies=applies,
        select=cached if is_cached else one_by_one,
        in_sight=in_sight,
        after=fitting.after(c, cached) if is_public else lambda s, top: possible,
    )
