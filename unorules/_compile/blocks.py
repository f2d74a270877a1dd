"""Blocks, branches and loops."""

from __future__ import annotations

from collections.abc import Callable, Sequence

from unorules._compile import asking
from unorules._compile.cards import singly
from unorules._compile.context import Context, unknown
from unorules._engine import questions
from unorules._engine.flow import call, in_order
from unorules._engine.program import Step
from unorules._engine.state import Scope, State
from unorules._syntax import tree as t

Nesting = t.If | t.Offer | t.ForEach | t.Repeat | t.RepeatUntil


def block(c: Context, nodes: t.Block, statement: Callable[[Context, t.Statement], Step]) -> Step:
    steps = [statement(c, node) for node in nodes if not isinstance(node, t.Prose | t.Advice)]
    if len(steps) == 1:
        return steps[0]

    def run(s: State, sc: Scope, start: int = 0) -> bool:
        s.fuel -= len(steps)
        for step in steps[start:] if start else steps:
            start += 1
            if step(s, sc):
                return s.then(call, index, sc, start)
        return False

    index = c.register(run)
    return run


def nesting(c: Context, node: Nesting, origin: int) -> Step:
    c.wrote = c.wrote or isinstance(node, t.ForEach)
    match node:
        case t.If(condition, body, otherwise):
            holds, then = c.condition(condition), c.block(body)
            if not otherwise:
                return lambda s, sc: holds(s, sc) and then(s, sc)
            other = c.block(otherwise)
            return lambda s, sc: then(s, sc) if holds(s, sc) else other(s, sc)
        case t.Offer():
            return _offer(c, node, origin)
        case t.ForEach(t.Cards() as cards, body):
            lots, loop = c.piles(cards), _for_each_card(c, c.block(body))
            return lambda s, sc: loop(s, sc, tuple(singly(s, lots(s, sc))), (sc.place, sc.card))
        case t.ForEach(t.Group() | t.Role() as group, body):
            seats = c.players(group)
            with c.where(visiting=True):
                visit = _for_each_player(c, c.block(body))
            return lambda s, sc: visit(s, sc, tuple(seats(s, sc)), sc.visited)
        case t.Repeat(times, body):
            count, repeat = c.number(times), _repeat(c, c.block(body), origin, None)
            return lambda s, sc: repeat(s, sc, count(s, sc) or 0)
        case t.RepeatUntil(condition, body):
            again = _repeat(c, c.block(body), origin, c.condition(condition))
            return lambda s, sc: again(s, sc, 1)
    raise unknown(node)


def _offer(c: Context, node: t.Offer, origin: int) -> Step:
    """Of several who are asked, all must want to."""
    ask = c.register(asking.choose(c, node.who, asking.YES_OR_NO, origin))
    then, other = c.block(node.body), c.block(node.otherwise)

    def branch(s: State, sc: Scope, earlier: tuple[int, dict[int, questions.Picks]]) -> bool:
        said = {pick for picks in sc.chosen["option"][1].values() for pick in picks}
        sc.chosen = {**sc.chosen, "option": earlier}
        return then(s, sc) if said == {"yes"} else other(s, sc)

    index = c.register(branch)
    return lambda s, sc: in_order(
        s, (call, ask, sc), (call, index, sc, sc.chosen.get("option", (-1, {})))
    )


def _for_each_player(c: Context, body: Step) -> Callable[..., bool]:
    """All through the block, `that player` is the one whose go it is."""

    def visit(s: State, sc: Scope, seats: Sequence[int], outer: int | None) -> bool:
        for done, seat in enumerate(seats, 1):
            s.spend()
            sc.that = sc.visited = seat
            if body(s, sc):
                return s.then(call, index, sc, seats[done:], outer)
        sc.visited = outer
        return False

    index = c.register(visit)
    return visit


def _for_each_card(c: Context, body: Step) -> Callable[..., bool]:
    def visit(
        s: State, sc: Scope, located: Sequence[tuple[int, int]], outer: tuple[int, int | None]
    ) -> bool:
        for done, (place, card) in enumerate(located, 1):
            s.spend()
            sc.place, sc.card = place, card
            if body(s, sc):
                return s.then(call, index, sc, located[done:], outer)
        sc.place, sc.card = outer
        return False

    index = c.register(visit)
    return visit


def _repeat(c: Context, body: Step, origin: int, until: Step | None) -> Callable[..., bool]:
    """A loop with a condition also stops once a draw in it has found no cards."""

    def repeat(s: State, sc: Scope, left: int, again: bool = False) -> bool:
        while left > 0 and not (until and ((again and s.dry) or until(s, sc))):
            s.origin, s.dry, again = origin, False, True
            s.spend()
            left -= until is None
            if body(s, sc):
                return s.then(call, index, sc, left, True)
        return False

    index = c.register(repeat)
    return repeat
