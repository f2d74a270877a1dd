"""Working out, from the rules' conditions, when the engine need not ask them.

No shortcut changes a game: a test plays with and without them.
"""

from __future__ import annotations

from collections.abc import Iterator

from unorules import _limits
from unorules._compile import reading
from unorules._compile.context import Context
from unorules._compile.guards import Guarded
from unorules._engine import legal
from unorules._engine.moves import TAKE, Move
from unorules._engine.program import Offers, Select, Shortcuts
from unorules._syntax import tree as t

_YOU = t.Role("you")
_SOMEONE_IS_OUT = t.AboutPlayers(t.Quantified("a", t.Group("player")), reading.HOLDS_NOTHING)
_OF_THE_TURN_AND_MARKS = (
    *(t.AboutPlayers, t.Not, t.AllOf, t.AnyOf, t.Name, t.Literal, t.Quantified, t.Group),
    *(t.HasUsed, t.Marked, t.TableMarked, t.Switched, t.Named),
)


def shortcuts(c: Context, parts: list[Guarded]) -> Shortcuts:
    def waiting_for(*names: str) -> Iterator[tuple[t.Event, list[t.Test]]]:
        for each in parts:
            if isinstance(each.part, t.Trigger):
                yield from ((e, each.tests) for e in each.part.events if e.name in names)

    hands = waiting_for("hold", "hand changes")
    endings = waiting_for("a turn ends", "turn ends", "a penalty is settled")
    calm_hand = min((_calm_hand(c, event) for event, _ in hands), default=_limits.CARDS)
    watched = "drawing a card" in c.program.replacements or any(waiting_for("draw"))
    most_left = max((_most_left(c, tests) for _, tests in waiting_for("make a play")), default=-1)
    only_going_out = all(_SOMEONE_IS_OUT in tests for _, tests in endings)
    return Shortcuts(
        calm_hand=calm_hand,
        quiet_draws=-1 if watched else calm_hand,
        most_left=most_left,
        only_going_out=only_going_out,
        quiet_turns=only_going_out and "turn starts" not in c.program.triggers,
        interrupting_marks=_interrupting_marks(c),
        quiet_plays=0 if c.program.ways["add"].grants else calm_hand + 1,
    )


def offers(c: Context, parts: list[Guarded]) -> tuple[Offers, Offers, Offers]:
    """To a player on turn, to one who owes a penalty, and to one out of turn."""
    large_hand, unforeseen = _read_by_actions(c, parts)

    def of(playable: Select, at_first: Select, always: tuple[Move, ...], *timings: str) -> Offers:
        actions = c.program.actions_timed(*timings, "at any time")
        others = tuple(action for action in actions if action.key in unforeseen)
        return Offers(playable, at_first, always, actions, others, large_hand)

    play, answer = c.program.ways["play"], c.program.ways["answer"]
    return (
        of(play.allowed, play.at_first, (), "on your turn"),
        of(answer.allowed, answer.at_first, (TAKE,), "in answer to a penalty"),
        of(legal.playable_now, legal.playable_now, ()),
    )


def _calm_hand(c: Context, event: t.Event) -> int:
    match event.holding:
        case t.Holds(t.Comparison("more than" | "at least" as relation, number)):
            bound = c.rules.constant(number)
            return -1 if bound is None else bound - (relation == "at least")
    return -1


def _most_left(c: Context, tests: list[t.Test]) -> int:
    for test in tests:
        match test:
            case t.AboutPlayers(_, t.LeftWith(t.Comparison("exactly" | "at most", number))):
                bound = c.rules.constant(number)
                if bound is not None and test.players == _YOU:
                    return bound
    return _limits.CARDS


def _interrupting_marks(c: Context) -> frozenset[str] | None:
    actions = c.program.actions_timed("at any time")
    marks = [action.needs_mark for action in actions if not action.needs_plays]
    if c.program.ways["jump"].grants or not all(marks):
        return None
    return frozenset(filter(None, marks))


def _read_by_actions(c: Context, parts: list[Guarded]) -> tuple[int, set[str]]:
    """The largest hand that matters, and the actions that read more than the turn, the marks and
    what you can play."""
    large, unforeseen = 0, set()
    for each in parts:
        match each.part:
            case t.Ban(name):
                timing, naming = "", None
            case t.Action(name, timing, naming):
                pass
            case _:
                continue
        marked = reading.needed_mark(each.tests, naming)
        for node in (*each.tests, *([naming] if naming else [])):
            size = _size_read(c, node, bool(marked), timing)
            if size is None or (naming and not marked):
                unforeseen.add(name.key)
            large = max(large, size or 0)
    return large, unforeseen


def _size_read(c: Context, node: t.Node, marked: bool, timing: str) -> int | None:
    """Seats may be read only while a mark is set, since only then are they in the key."""
    match node:
        case t.Not(test):
            return _size_read(c, test, marked, timing)
        case t.AboutPlayers(t.Role("you"), t.CanPlay(None) | t.Not(t.CanPlay(None))):
            # Out of turn, what you could play is not among the moves on offer.
            return None if timing == "at any time" or _banned_out_of_turn(c) else 0
        case t.AboutPlayers(t.Role("you"), t.CanPlayDownTo(count)):
            left = c.rules.constant(count)
            return None if left is None or c.program.ways["add"].grants else left + 2
    for each in node.walk():
        about_others = isinstance(each, t.Group) and (each.ranking or not marked)
        counter = isinstance(each, t.Named) and each.name.key in c.rules.counters
        if (
            about_others
            or counter
            or not (isinstance(each, _OF_THE_TURN_AND_MARKS) or each == _YOU)
        ):
            return None
    return 0


def _banned_out_of_turn(c: Context) -> bool:
    return any(action.bans for action in c.program.actions_timed("at any time"))
