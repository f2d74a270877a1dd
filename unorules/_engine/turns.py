"""Whose turn it is, and whose comes next."""

from __future__ import annotations

from functools import lru_cache

from mypy_extensions import i64

from unorules._engine import legal
from unorules._engine.codes import BETWEEN, DUE, NONE, OPEN, OVER
from unorules._engine.flow import fire, signal
from unorules._engine.program import Handlers
from unorules._engine.state import Scope, State, checked


def reseat(s: State) -> None:
    s.playing, clockwise, anticlockwise = _rings(s.seating, s.players)
    s.around = clockwise if s.direction == 1 else anticlockwise
    s.against = anticlockwise if s.direction == 1 else clockwise


@lru_cache(maxsize=512)
def _rings(
    seating: tuple[int, ...], players: tuple[int, ...]
) -> tuple[int, list[list[int]], list[list[int]]]:
    def around(ring: tuple[int, ...]) -> list[list[int]]:
        starts = [ring.index(seat) + 1 for seat in range(len(ring))]
        return [[seat for seat in ring[at:] + ring[:at] if seat in players] for at in starts]

    return sum([1 << seat for seat in players]), around(seating), around(seating[::-1])


def end_turn(s: State, seat: i64) -> bool:
    """A turn that had not started is lost, and sets off no triggers. Returns whether one ended."""
    if seat != s.turn or (s.stage != OPEN and s.stage != DUE):
        return False
    s.stage = OVER if s.stage == OPEN else BETWEEN
    return True


def tell_of_the_end(s: State) -> bool:
    emptied, scope = s.emptied, s.program.scopes[s.turn]
    if fire(s, scope, s.program.turn_ends):
        return s.then(_notice_empty_hands, scope, emptied)
    return _notice_empty_hands(s, scope, emptied)


def _notice_empty_hands(s: State, scope: Scope, emptied: tuple[i64, ...]) -> bool:
    """If the turn's end has changed who is out of cards, the rules that settle that look again."""
    while s.emptied and s.emptied != emptied:
        emptied = s.emptied
        if fire(s, scope, _needing_an_empty_hand(s, scope, s.program.penalty_settled)):
            return s.then(_notice_empty_hands, scope, emptied)
    return False


def _needing_an_empty_hand(s: State, scope: Scope, handlers: Handlers) -> Handlers:
    """Those whose condition, however it is worded, would fail if everyone still held a card."""
    supposed = legal.supposing(s)
    for seat in s.emptied:
        supposed.hands[seat].append(s.program.by_side[s.side][0])
    supposed.emptied = ()
    needing = [n for n in handlers.each if n.guard and not n.guard.holds(supposed, scope, NONE)]
    s.fuel, s.privy = supposed.fuel - handlers.cost, supposed.privy
    return Handlers(needing)


def lose_turns(s: State, scope: Scope, origin: i64, count: i64) -> bool:
    """A turn that is still under way is the first to go. The `cause` is the card behind it."""
    seat = scope.you
    if count <= 0 or not s.playing >> seat & 1:
        return False
    s.note("lose turn", origin, seat, count)
    later = count - 1 if end_turn(s, seat) else count
    if later:
        s.skips[seat] = checked(int(s.skips.get(seat, 0)) + int(later))
    if not s.program.turn_lost.each:
        return False
    loser = Scope(seat)
    loser.cause = scope.cause
    return fire(s, loser, s.program.turn_lost)


def reverse(s: State, origin: i64, you: i64) -> bool:
    s.direction, s.around, s.against = -s.direction, s.against, s.around
    s.note("reverse", origin, NONE, s.direction)
    return signal(s, s.program.direction_changes, you)


def cut_short(s: State, origin: i64, seat: i64) -> None:
    if seat == s.turn and s.stage == OPEN:
        s.stage = OVER
        s.note("end turn", origin, seat)
    elif end_turn(s, seat):
        s.note("lose turn", origin, seat, 1)


def swap_seats(s: State, origin: i64, one: i64, other: i64) -> None:
    if other in s.players:
        s.seating = tuple([other if n == one else one if n == other else n for n in s.seating])
        s.spend(len(s.seating) ** 2)
        reseat(s)
        s.note("swap seats", origin, one, other)


def hand_on(s: State) -> None:
    """Give the turn to the victim of a penalty, to whoever goes next, or to the next player."""
    following = s.around[s.turn]
    seat: i64 = s.next_up if s.penalty is None else s.penalty.victim
    if seat < 0:
        seat = following[0]
    elif s.skips and seat != s.turn:
        for passed in following[: following.index(seat)]:
            _sits_out(s, passed)
    while s.skips and s.penalty is None and _sits_out(s, seat):
        s.spend(4)
        seat = s.around[seat][0]
    s.turn, s.stage, s.next_up = seat, DUE, NONE


def _sits_out(s: State, seat: i64) -> bool:
    if seat not in s.skips:
        return False
    if s.skips[seat] > 1:
        s.skips[seat] -= 1
    else:
        del s.skips[seat]
    return True
