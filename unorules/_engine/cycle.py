"""The turn cycle: one move goes in, and the game runs on until it must wait again."""

from __future__ import annotations

from collections.abc import Callable
from typing import Final

from mypy_extensions import i64

from unorules._engine import (
    flow,
    joining,
    knowledge,
    legal,
    memory,
    penalties,
    placing,
    playing,
    rounds,
    turns,
)
from unorules._engine.codes import (
    A_HAND_IS_EMPTY,
    A_MARK_WILL_GO,
    BETWEEN,
    DUE,
    NONE,
    OPEN,
    OVER,
    TABLE,
    Coded,
)
from unorules._engine.flow import fire, signal
from unorules._engine.moves import Move
from unorules._engine.operation import SCOPE
from unorules._engine.program import Program
from unorules._engine.state import Runaway, Scope, State, but
from unorules._errors import RuleFault

_AT_THE_START: Final = A_MARK_WILL_GO | A_HAND_IS_EMPTY


def seated(program: Program, seats: i64, seed: int, ages: tuple[i64, ...]) -> State:
    """A match before its first deal. Seat 0 is on the dealer's left."""
    zones = program.hand_of(seats)
    s = State(program, [[] for _ in range(zones)], [[]] * zones)
    s.seed, s.ages, s.present, s.dealer = seed, ages, tuple(range(seats)), seats - 1
    s.scores = s.wins = (0,) * seats
    s.values += program.values
    return s


def start(s: State) -> None:
    run(s, rounds.begin)


def run(s: State, step: Callable[[State], bool]) -> None:
    """Do something that is no move, and run on from there."""
    s.fuel = s.budget
    try:
        _go_on(s, step(s))
    except Runaway as runaway:
        raise fault(s, str(runaway)) from None


def make(s: State, seat: i64, move: Coded | None) -> None:
    """Make a legal move, or with `None` leave the match. If the `TABLE` leaves, it is abandoned.

    After a `RuleFault` the state is half-changed, but for its step, and must be thrown away.
    """
    s.fuel = s.budget
    try:
        if move is None:
            stopped = _leave(s, seat)
        elif s.question is not None and s.question.seat == seat:
            stopped = _answer(s, seat, move)
        elif not move._is_play:
            stopped = _act(s, seat, move)
        elif s.program.asks_how:
            stopped = placing.play(s, seat, move._slot)
        else:
            stopped = playing.play(s, seat, move._slot)
        _go_on(s, stopped)
    except Runaway as runaway:
        raise fault(s, str(runaway)) from None
    except RecursionError:  # The caller was already deep.
        raise fault(s, "rules set each other off too deeply") from None
    s.step += 1


def moves_of(s: State, seat: i64) -> tuple[Move, ...]:
    return s.legal if seat == s.to_move() else moves_off_turn(s, seat, False)


def moves_off_turn(s: State, seat: i64, by_host: bool) -> tuple[Move, ...]:
    """What a seat that the game is not waiting for may do, or the host may report of any seat."""
    if not (by_host or may_interrupt(s)) or s.over or s.question is not None:
        return ()
    if seat not in s.active:
        return ()
    s.fuel = s.budget
    try:
        moves = legal.by_host(s, seat) if by_host else legal.off_turn(s, seat)
        s.spend(0)
        return moves
    except Runaway as runaway:
        raise fault(s, str(runaway)) from None


def may_interrupt(s: State) -> bool:
    """False if it is plain that no seat has a move out of turn."""
    return s.program.interrupting & s.lacks != s.program.interrupting


def fault(s: State, message: str) -> RuleFault:
    origin = s.program.origins[s.origin]
    return RuleFault(message, origin.rule, origin.file, origin.line)


def _go_on(s: State, stopped: bool) -> None:
    if not stopped:
        _carry_on(s)
    while s.ending >= 0 or (s.arriving and s.question is None):
        if not (rounds.close(s) if s.ending >= 0 else joining.welcome(s)):
            _carry_on(s)
    s.foreseers = s.privy
    if s.program.sights and (s.winners or not s.over):
        knowledge.look_around(s, False)
    if s.question is not None:
        s.legal = s.question.moves
    else:
        s.legal = () if s.over else legal.on_turn(s)
    if s.fuel < 0 or not (s.legal or s.over):
        s.spend(0)
        s.origin = _why_stuck(s)
        raise Runaway(f"the rules leave seat {s.turn} with no move")


def _carry_on(s: State) -> None:
    """Each step leaves the state saying which comes next, so it can stop at any question."""
    program = s.program
    while not s.over:
        if s.answering and penalties.see_off(s):
            return
        if s.settled:
            s.spend(1)
            if penalties.settle(s):
                return
            continue
        if s.stage == OVER and not program.turn_ends.needs & s.lacks:
            s.stage = BETWEEN
            if turns.tell_of_the_end(s):
                return
            continue
        if OPEN < s.stage < DUE:
            if s.used or s.drawn or program.turn_cells or not s.lacks & A_MARK_WILL_GO:
                memory.forget_turn(s, NONE)
            if s.penalty is not None or s.skips or s.next_up >= 0:
                turns.hand_on(s)
            else:
                s.turn, s.stage = s.around[s.turn][0], DUE
        if s.penalty is not None and (s.penalty.victim != s.turn or not legal.could_be_answered(s)):
            if s.penalty.victim != s.turn:
                turns.end_turn(s, s.turn)
            elif penalties.take(s, s.turn):
                return
        elif s.stage == DUE:
            s.stage = OPEN
            s.turns += 1
            if s.lacks & _AT_THE_START != _AT_THE_START:
                memory.start_turn(s)
            if not program.turn_starts.each or signal(s, program.turn_starts, s.turn):
                return
        elif s.emptied and s.used and s.turn in s.emptied and s.penalty is None:
            turns.end_turn(s, s.turn)  # An action has emptied the hand.
        else:
            return
        s.spend(4)


def _answer(s: State, seat: i64, move: Coded) -> bool:
    asking = s.question
    assert asking is not None
    s.note("choose", asking.origin, seat, move._slot, asking.kind, (1,) if asking.hidden else ())
    s.answer = move
    return flow.resume(s)


def _act(s: State, seat: i64, move: Coded) -> bool:
    index = move._slot
    if index < 0:
        if seat < len(s.hands):
            return penalties.take(s, seat)
        return joining.add_seat(s, move._named)
    program = s.program
    action, scope = program.actions[index], program.scopes[seat]
    name, body = action.name, action.body
    if not s.lacks & A_MARK_WILL_GO:
        memory.forget_at_move(s, name.index + 1)
    use = name.uses[seat]
    if not s.used or use[0] not in s.used:
        s.used = s.used + use if s.used else use
        s.lacks &= ~name.sign
    for slot, end in name.marks:
        memory.mark(s, program.slots[slot], seat, end)
    s.answering, s.origin = action.answers, action.origin
    s.fuel -= body.cost
    own = Scope(seat) if body.writes & SCOPE else scope
    if action.targets is not None:
        own = legal.naming(scope, move._named)
    if s.log is not None:
        s.log.hear(s, "action", action.origin, seat, index, move._named, ())
    if body.run(s, own, NONE):
        return flow.then_fire(s, scope, name.used)
    return fire(s, scope, name.used)


def _leave(s: State, seat: i64) -> bool:
    if seat == TABLE:
        return rounds.abandon(s)
    if s.winners:  # Only a question at the scoring is left, and the result stands.
        if s.players == (seat,):
            s.frames, s.question, s.busy = [], None, ()
            return rounds.go_on(s)
        s.players, s.playing = but(s.players, seat), s.playing & ~(1 << seat)
    if rounds.leave_match(s, Scope(seat), 0):
        return True
    s.answer = None
    return s.question is not None and flow.resume(s)


def _why_stuck(s: State) -> i64:
    """The line that forbids an action, or else that of the first action that does not apply."""
    scope, actions = s.program.scopes[s.turn], s.program.on_turn.each
    for action in actions:
        if action.targets is None and action.applies.holds(s, scope, NONE):
            bans = [ban.origin for ban in action.name.bans if ban.test.holds(s, scope, NONE)]
            return bans[0] if bans else action.origin
    return next((action.origin for action in actions if action.timing == "on your turn"), 0)
