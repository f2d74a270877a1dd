"""Statements that change marks, memories, counters, scores and the size of the penalty."""

from __future__ import annotations

from collections.abc import Callable

from unorules._compile.cards import singly
from unorules._compile.context import Context, unknown
from unorules._compile.numbers import calculate, quality
from unorules._compile.subjects import Deed, about, each_of
from unorules._engine import knowledge, memory, penalties
from unorules._engine.program import Read, Step
from unorules._engine.state import DISCARD, DISCARDS, TABLE, Scope, State
from unorules._syntax import tree as t

Remembering = t.Mark | t.Unmark | t.Remember | t.Forget | t.Change | t.Score
_SIGNS = {"add": "plus", "subtract": "minus", "multiply": "times", "divide": "divided by"}


def remembering(c: Context, node: Remembering, origin: int) -> Step:
    match node:
        case t.Mark(who, mark, duration):
            name, expiry = mark.key, _expiry(c, duration)
            return _for(
                c, node, who, lambda s, sc, n: memory.mark(s, origin, name, n, expiry(s, sc))
            )
        case t.Unmark(who, mark):
            name = mark.key
            unmark = _for(c, node, who, lambda s, sc, seat: memory.unmark(s, origin, name, seat))
            if c.tracks_that:
                return unmark
            return lambda s, sc: name in s.marks and unmark(s, sc)
        case t.Remember():
            return _remember(c, node, origin)
        case t.Forget(who, mark):
            name = mark.key
            return _for(c, node, who, lambda s, sc, n: memory.remember(s, name, n, None, "round"))
        case t.Score(who, points):
            return _change(c, t.Change("add", t.Measure(who, t.BuiltIn("score")), points), origin)
    return _change(c, node, origin)


def _for(c: Context, node: t.Node, who: t.Players | None, deed: Deed) -> Step:
    if who is None:
        return lambda s, sc: bool(deed(s, sc, TABLE))
    if who == t.Role("you") and not isinstance(node, t.Change):
        return lambda s, sc: bool(deed(s, sc, sc.you))
    return each_of(c, node, who, deed, even_if_out=True)


def _remember(c: Context, node: t.Remember, origin: int) -> Step:
    name, expiry = node.mark.key, _expiry(c, node.duration)
    with about(c, node.who):
        text_of = _as_text(c, node.what, origin)

    def remember(s: State, sc: Scope, holder: int) -> None:
        text = text_of(s, sc)
        memory.remember(s, name, holder, text, expiry(s, sc))
        if text is not None:
            s.log.append(("remember", origin, holder, (name, text)))

    return _for(c, node, node.who, remember)


def _as_text(c: Context, what: t.Players | t.Cards | t.Colour, origin: int) -> Read[str | None]:
    if isinstance(what, t.Colour):
        return c.colour(what)
    if isinstance(what, t.Players):
        seat = c.player(what)
        return lambda s, sc: f"seat {n}" if (n := seat(s, sc)) in s.present else None
    lots = c.piles(what)

    def first_card(s: State, sc: Scope) -> str | None:
        """All that is remembered is public, so a card that lay face down is shown."""
        for place, card in singly(s, lots(s, sc)):
            if place not in (DISCARD, DISCARDS):
                knowledge.reveal(s, origin, [(place, (card,))], s.players)
            return str(c.deck.cards[card])
        return None

    return first_card


def _expiry(c: Context, node: t.Duration | None) -> Read[memory.Expiry]:
    match node:
        case t.ForTurns(count):
            turns = c.number(count)
            return lambda s, sc: s.turns + (turns(s, sc) or 0)
        case t.UntilOwnTurn(edge):
            return lambda s, sc: f"own turn {edge}"
        case t.UntilMove(moves):
            keys = tuple(move.key for move in moves)
            return lambda s, sc: keys
    span = node.span if isinstance(node, t.UntilEnd) else "round"
    return lambda s, sc: span


def _change(c: Context, node: t.Change, origin: int) -> Step:
    who = node.target.of if isinstance(node.target, t.Measure) else None
    read, write = _variable(c, node.target, origin)
    with about(c, who):
        operand = c.number(node.operand)
    sign = _SIGNS.get(node.operation)

    def change(s: State, sc: Scope, seat: int) -> None:
        old, given = read(s, seat) or 0, operand(s, sc)
        new = calculate(sign, old, given) if sign else given
        if new is not None and new != old:
            write(s, seat, old, new)

    return _for(c, node, who, change)


def _variable(
    c: Context, target: t.Number, origin: int
) -> tuple[Callable[[State, int], int | None], Callable[[State, int, int, int], None]]:
    match target:
        case t.NumberRole():
            return (
                lambda s, _: s.penalty.size if s.penalty else 0,
                lambda s, _, old, new: penalties.resize(s, origin, new),
            )
        case t.Measure(_, t.BuiltIn() as score):
            return quality(c, score), lambda s, n, old, new: memory.score(s, origin, n, new - old)
        case t.Named(name) | t.Measure(_, t.Named(name)):
            key = name.key
            return (
                quality(c, t.Named(name)),
                lambda s, seat, old, new: memory.set_counter(s, origin, key, seat, new),
            )
    raise unknown(target)
