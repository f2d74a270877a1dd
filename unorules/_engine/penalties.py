"""The one open penalty: owing it, passing it on, resizing it, taking it."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from unorules._engine import drawing, flow, turns
from unorules._engine.codes import CARD, FOR_A_PENALTY, LARGEST, NONE, OVER
from unorules._engine.drawing import Manner
from unorules._engine.flow import fire
from unorules._engine.state import Penalty, Scope, State, checked

_NOTHING: Final = Penalty(0, 0, NONE, 0, 0, NONE, 0)


def owe(s: State, debt: Scope, origin: i64, in_turns: bool) -> bool:
    """With no amount, cards until the condition filed under this origin holds."""
    amount, old = debt.amount, s.penalty or _NOTHING
    if s.playing >> debt.you & 1 and debt.attacker >= 0 and (amount > 0 or amount == NONE):
        cards, turns, until = old.cards, old.turns, origin if amount == NONE else old.until
        if amount >= LARGEST - cards - turns:
            checked(int(old.size()) + int(amount))
        if amount > 0 and in_turns:
            turns += amount
        elif amount > 0:
            cards += amount
        card = old.card if debt.card < 0 else debt.card & CARD
        _open(s, Penalty(debt.attacker, debt.you, card, cards, turns, until, origin))
        if s.program.penalty_added.each:
            adder = Scope(debt.attacker, debt.card)
            adder.amount = max(amount, 1)
            return flow.fire(s, adder, s.program.penalty_added)
    return False


def pass_on(s: State, origin: i64, attacker: i64, victim: i64) -> None:
    if s.penalty is not None:
        _open(s, s.penalty.passed(attacker, victim, origin))


def resize(s: State, origin: i64, size: i64) -> None:
    old = s.penalty
    if old is None:
        return
    cards, turns = old.cards, old.turns
    if size > 0 and turns and not cards:
        turns = max(0, turns + size - old.size())
    elif size > 0:
        cards = max(0, cards + size - old.size())
    new = Penalty(old.attacker, old.victim, old.card, cards, turns, old.until, origin)
    if size > 0 and new.size():
        _open(s, new)
    else:
        cancel(s, origin)


def cancel(s: State, origin: i64) -> None:
    if s.penalty is not None:
        s.note("cancel", origin, s.penalty.victim)
        _close(s)


def see_off(s: State) -> bool:
    """An answer that leaves the penalty as it was has seen it off.

    A last card with no effect does so only if it ends the round. If not, the penalty moves on.
    """
    penalty, s.answering = s.penalty, False
    if penalty is None:
        return False
    if s.player != penalty.victim or s.left or s.stage != OVER:
        cancel(s, penalty.origin)
        return False
    s.penalty = None
    scope = s.program.scopes[s.turn]
    return s.then(_move_on, scope, penalty) if settle(s) else _move_on(s, scope, penalty)


def settle(s: State) -> bool:
    """It is told again for as long as that deals with one of several who ran out of cards."""
    s.settled, emptied, scope = False, s.emptied, s.program.scopes[s.turn]
    if s.program.penalty_settled.needs & s.lacks:
        return False
    if fire(s, scope, s.program.penalty_settled):
        return s.then(_settle_again, scope, emptied)
    return _settle_again(s, scope, emptied)


def take(s: State, seat: i64) -> bool:
    if s.penalty is None:
        return False
    scope = Scope(seat)
    scope.amount, scope.attacker = s.penalty.size(), s.penalty.attacker
    scope.cause = s.penalty.card
    if not s.program.for_taking.each:
        return _take(s, scope)
    s.answering = True
    return flow.replaceable(s, scope, s.program.for_taking, _take)


def _settle_again(s: State, scope: Scope, emptied: tuple[i64, ...]) -> bool:
    if s.emptied and s.emptied != emptied:
        s.settled = True
    return False


def _move_on(s: State, scope: Scope, penalty: Penalty) -> bool:
    if s.penalty is None:
        _open(s, penalty.passed(penalty.victim, s.next_player(penalty.victim), penalty.origin))
    return False


def _take(s: State, scope: Scope) -> bool:
    penalty = s.penalty
    if penalty is None:  # A replacement has shrunk it to nothing.
        scope.amount = 0
        return fire(s, scope, s.program.penalty_taken)
    _close(s)
    _note(s, "take", scope.you, penalty)
    scope.amount = penalty.size()
    return _pay(s, scope, penalty, 0)


def _pay(s: State, scope: Scope, penalty: Penalty, position: i64) -> bool:
    seat = scope.you
    if position == 0 and penalty.until >= 0:
        how = Manner(penalty.until, FOR_A_PENALTY, False, False, penalty.attacker)
        if drawing.draw_until(s, Scope(seat), seat, how):
            return s.then(_pay, scope, penalty, 1)
    if position <= 1 and penalty.cards:
        how = Manner(penalty.origin, FOR_A_PENALTY, False, False, penalty.attacker)
        if drawing.draw(s, s.program.scopes[seat], penalty.cards, how):
            return s.then(_pay, scope, penalty, 2)
    if (
        position <= 2
        and penalty.turns
        and turns.lose_turns(s, scope, penalty.origin, penalty.turns)
    ):
        return s.then(_pay, scope, penalty, 3)
    return fire(s, scope, s.program.penalty_taken)


def _open(s: State, penalty: Penalty) -> None:
    s.penalty, s.answering = penalty, False
    _note(s, "owe", penalty.victim, penalty)


def _close(s: State) -> None:
    s.penalty, s.answering, s.settled = None, False, True


def _note(s: State, kind: str, seat: i64, penalty: Penalty) -> None:
    if s.log is not None:
        parts = penalty.cards, penalty.turns, max(penalty.until, -1)
        s.note(kind, penalty.origin, seat, penalty.size(), 0, parts)
