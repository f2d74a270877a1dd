"""How a newcomer takes a seat, and how a player who is out comes into the round."""

from __future__ import annotations

from mypy_extensions import i64

from unorules._engine import turns
from unorules._engine.codes import NONE
from unorules._engine.flow import signal
from unorules._engine.state import Result, State, but


def add_seat(s: State, age: i64) -> bool:
    """They are `present`, and so are dealt in at the next round. All that was going on stands."""
    seat: i64 = len(s.hands)
    while len(s.zones) < s.program.hand_of(seat + 1):
        s.zones.append([])
        s.known.append([])
    s.hands.append(s.zones[s.program.hand_of(seat)])
    if s.ages or age != NONE:
        s.ages = (*(s.ages or (NONE,) * seat), age)
    s.present, s.seating = (*s.present, seat), (*s.seating, seat)
    s.scores, s.wins, s.round_scores = (*s.scores, 0), (*s.wins, 0), (*s.round_scores, 0)
    s.results = tuple([_with_another_hand(result) for result in s.results])
    s.closing = None if s.closing is None else _with_another_hand(s.closing)
    turns.reseat(s)
    s.note("join", 0, seat)
    if s.program.joined.each:
        s.arriving += (seat,)
    return True


def welcome(s: State) -> bool:
    """Rules about joining wait until no question is open, since they could upset its answers."""
    seat, s.arriving = s.arriving[0], s.arriving[1:]
    return seat in s.present and not s.over and signal(s, s.program.joined, seat)


def join_round(s: State, seat: i64, origin: i64) -> bool:
    if s.closing is None and seat not in s.active:
        s.active = s.players = tuple(sorted([*s.active, seat]))
        s.finished, s.fallen = but(s.finished, seat), but(s.fallen, seat)
        s.knocked_out = but(s.knocked_out, seat)
        turns.reseat(s)
        s.note("join round", origin, seat)
    return False


def _with_another_hand(r: Result) -> Result:
    return Result(r.winner, r.places, r.points, (*r.hands, ()), r.knocked_out)
