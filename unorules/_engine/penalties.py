"""The one open penalty: owing it, passing it on, resizing it, taking it."""

from __future__ import annotations

from unorules._engine import drawing, turns
from unorules._engine.flow import in_order, replaceable, signal
from unorules._engine.state import Frame, Penalty, Scope, State


def owe(s: State, scope: Scope, origin: int, unit: str) -> bool:
    """`scope.you` owes `scope.amount` more, or with no amount, cards until a condition holds."""
    assert scope.attacker is not None
    old = s.penalty or Penalty(0, 0, None, 0, 0, None, 0)
    amount = scope.amount or 0
    if scope.you in s.players and (amount > 0 or scope.amount is None):
        _open(
            s,
            Penalty(
                scope.attacker,
                scope.you,
                old.card if scope.card is None else scope.card,
                old.cards + (amount if unit == "cards" else 0),
                old.turns + (amount if unit == "turns" else 0),
                origin if scope.amount is None else old.until,
                origin,
            ),
        )
    return False


def pass_on(s: State, origin: int, attacker: int, victim: int) -> None:
    if s.penalty:
        _open(s, s.penalty._replace(attacker=attacker, victim=victim, origin=origin))


def resize(s: State, origin: int, size: int) -> None:
    if penalty := s.penalty:
        change = size - penalty.size
        if penalty.turns and not penalty.cards:
            penalty = penalty._replace(turns=max(0, penalty.turns + change))
        else:
            penalty = penalty._replace(cards=max(0, penalty.cards + change))
        if size > 0 and penalty.size:
            _open(s, penalty._replace(origin=origin))
        else:
            cancel(s, origin)


def cancel(s: State, origin: int) -> None:
    if s.penalty:
        s.log.append(("cancel", origin, s.penalty.victim, None))
        _close(s)


def take(s: State, seat: int) -> bool:
    if s.penalty is None:
        return False
    scope = Scope(seat)
    scope.amount, scope.attacker = s.penalty.size, s.penalty.attacker
    s.answering = True
    return replaceable(s, "taking a penalty", scope, (_take,))


def _take(s: State, scope: Scope) -> bool:
    penalty, seat = s.penalty, scope.you
    if penalty is None:
        return False
    _close(s)
    s.log.append(("take", penalty.origin, seat, penalty))
    scope.amount = penalty.size
    steps: list[Frame] = []
    if penalty.until is not None:
        until = drawing.Manner(penalty.until, "for a penalty")
        steps.append((drawing.draw, Scope(seat), seat, None, until))
    if penalty.cards:
        counted = drawing.Manner(penalty.origin, "for a penalty")
        steps.append((drawing.draw, Scope(seat), seat, penalty.cards, counted))
    if penalty.turns:
        steps.append((turns.lose_turns, Scope(seat), penalty.origin, penalty.turns))
    return in_order(s, *steps, (signal, "take a penalty", scope))


def _open(s: State, penalty: Penalty) -> None:
    s.penalty, s.answering = penalty, False
    s.log.append(("owe", penalty.origin, penalty.victim, penalty))


def _close(s: State) -> None:
    s.penalty, s.answering, s.settled = None, False, True
