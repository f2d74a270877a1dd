"""Whose turn it is, and whose comes next."""

from __future__ import annotations

from unorules._engine.flow import signal
from unorules._engine.state import BETWEEN, DUE, OPEN, OVER, Scope, State


def end_turn(s: State, seat: int) -> bool:
    """A turn that had not started is lost, and sets off no triggers. Returns whether one ended."""
    if seat != s.turn or s.stage not in (OPEN, DUE):
        return False
    s.stage = OVER if s.stage == OPEN else BETWEEN
    return True


def lose_turns(s: State, scope: Scope, origin: int, count: int) -> bool:
    """A turn that is still under way is the first to go."""
    if count > 0 and scope.you in s.players:
        s.log.append(("lose turn", origin, scope.you, count))
        if later := count - end_turn(s, scope.you):
            s.skips[scope.you] = s.skips.get(scope.you, 0) + later
        return signal(s, "lose a turn", s.program.scopes[scope.you])
    return False


def reverse(s: State, origin: int, you: int) -> bool:
    s.direction = -s.direction
    s.reseat()
    s.log.append(("reverse", origin, None, s.direction))
    return signal(s, "the direction changes", s.program.scopes[you])


def cut_short(s: State, origin: int, seat: int) -> None:
    if seat == s.turn and s.stage == OPEN:
        s.stage = OVER
        s.log.append(("end turn", origin, seat, None))
    elif end_turn(s, seat):
        s.log.append(("lose turn", origin, seat, 1))


def go_next(s: State, origin: int, seat: int) -> None:
    s.next_up = seat
    s.log.append(("go next", origin, seat, None))


def swap_seats(s: State, origin: int, one: int, other: int | None) -> None:
    if other is None or other not in s.players:
        return
    s.seating = tuple({one: other, other: one}.get(seat, seat) for seat in s.seating)
    s.reseat()
    s.log.append(("swap seats", origin, one, other))


def hand_on(s: State) -> None:
    """Give the turn to the victim of a penalty, to whoever goes next, or to the next player."""
    following = s.around[s.turn]
    seat = s.penalty.victim if s.penalty else s.next_up
    s.next_up = None
    if seat is None:
        seat = following[0]
    elif s.skips and seat != s.turn:
        for passed in following[: following.index(seat)]:
            _sits_out(s, passed)
    while s.skips and not s.penalty and _sits_out(s, seat):
        s.spend()
        seat = s.around[seat][0]
    s.turn, s.stage = seat, DUE


def _sits_out(s: State, seat: int) -> bool:
    due = s.skips.pop(seat, 0)
    if due > 1:
        s.skips[seat] = due - 1
    return due > 0
