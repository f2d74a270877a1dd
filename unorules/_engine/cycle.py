"""The turn cycle: one move goes in, and the game runs on until it must wait again."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

from unorules._engine import knowledge, legal, memory, offers, penalties, playing, rounds, turns
from unorules._engine.flow import fire, in_order, signal
from unorules._engine.moves import Move
from unorules._engine.program import Program
from unorules._engine.state import BETWEEN, DUE, OPEN, OVER, Runaway, Scope, State
from unorules._errors import RuleFault
from unorules._limits import OPERATIONS

Operation = Callable[[State, int, Any], bool]


def seated(program: Program, seats: int, seed: int, ages: tuple[int, ...] | None) -> State:
    """A match before its first deal. Seat 0 is on the dealer's left."""
    s = State(program, seed, ages, [[] for _ in range(seats)])
    s.present, s.dealer = tuple(range(seats)), seats - 1
    s.scores = s.wins = (0,) * seats
    return s


def start(s: State) -> None:
    make(s, 0, None, lambda s, seat, move: rounds.begin(s))


def make(s: State, seat: int, move: Any, operation: Operation | None = None) -> None:
    """Make a legal move, or with `None` leave the match, or else run an `operation`.

    What happens is added to `s.log`. After a `RuleFault` the state is half-changed, and the
    caller must throw it away.
    """
    s.fuel = OPERATIONS
    if operation is None:
        if move is None:
            operation = _leave
        else:
            operation = _answer if s.question else playing.play if move.card else _act
    try:
        try:
            if not operation(s, seat, move):
                _carry_on(s)
        except rounds.RoundOver as end:
            _next_round(s, end)
        program = s.program
        if program.sights:
            knowledge.look_around(s)
        if s.question:
            s.legal = s.question.moves
        elif s.over:
            s.legal = ()
        else:
            s.legal = offers.moves(s, s.turn, program.owing if s.penalty else program.on_turn)
            if not s.legal:
                s.origin = _why_stuck(s)
                raise Runaway(f"the rules leave seat {s.turn} with no move")
    except Runaway as runaway:
        raise fault(s, str(runaway)) from None
    except RecursionError:
        raise fault(s, "rules set each other off too deeply") from None


def moves_of(s: State, seat: int) -> tuple[Move, ...]:
    return s.legal if seat == s.to_move else moves_off_turn(s, seat)


def moves_on_turn(s: State) -> tuple[Move, ...]:
    return offers.moves(s, s.turn, s.program.owing if s.penalty else s.program.on_turn)


def may_interrupt(s: State) -> bool:
    """False if it is plain that no seat has a move out of turn."""
    marks = s.program.shortcuts.interrupting_marks
    return not s.question and not s.over and (marks is None or not marks.isdisjoint(s.marks))


def moves_off_turn(s: State, seat: int, host: bool = False) -> tuple[Move, ...]:
    """What a seat that the game is not waiting for may do, or the host may report of any seat."""
    if s.over or s.question or seat not in s.active:
        return ()
    s.fuel = OPERATIONS
    try:
        return legal.host_moves(s, seat) if host else offers.moves(s, seat, s.program.off_turn)
    except Runaway as runaway:
        raise fault(s, str(runaway)) from None


def fault(s: State, message: str) -> RuleFault:
    origin = s.program.origins[s.origin]
    return RuleFault(message, origin.rule, origin.file, origin.line)


def _next_round(s: State, end: rounds.RoundOver) -> None:
    while True:
        s.frames, s.busy, s.kept, s.question, s.depth = [], (), (), None, 0
        try:
            if not rounds.close(s, end.origin, end.winner):
                _carry_on(s)
            return
        except rounds.RoundOver as again:
            end = again


def _carry_on(s: State) -> None:
    """Each step leaves the state saying which comes next, so it can stop at any question."""
    program = s.program
    pending = s.penalty or s.skips or s.emptied or s.settled or s.answering
    if s.stage == OVER and not pending and s.next_up is None and program.shortcuts.quiet_turns:
        # The loop below would do just this, but later.
        if s.used or s.drawn or s.marks or s.counters:
            memory.forget_turn(s)
        s.turn = s.around[s.turn][0]
        s.stage = OPEN
        s.turns += 1
        if s.marks:
            memory.start_turn(s)
        return
    idle = program.shortcuts.only_going_out
    while not s.over:
        if s.answering and penalties.see_off(s):
            return
        if s.settled:
            if s.emptied or not idle:
                if penalties.settle(s):
                    return
                s.spend()
                continue
            s.settled = False
        if s.stage == OVER:
            s.stage = BETWEEN
            if s.emptied or not idle:
                if signal(s, "turn ends", program.scopes[s.turn]):
                    return
                continue
        if s.stage == BETWEEN:
            if s.used or s.drawn or s.marks or s.counters:
                memory.forget_turn(s)
            if s.penalty or s.skips or s.next_up is not None:
                turns.hand_on(s)
            else:
                s.turn, s.stage = s.around[s.turn][0], DUE
        if s.penalty and s.penalty.victim != s.turn:
            turns.end_turn(s, s.turn)
        elif s.penalty and not legal.could_be_answered(s):
            if penalties.take(s, s.turn):
                return
        elif s.stage == OPEN:
            if not (s.emptied and s.used and s.turn in s.emptied and not s.penalty):
                return
            turns.end_turn(s, s.turn)  # An action has emptied the hand.
        else:
            s.stage = OPEN
            s.turns += 1
            if s.marks:
                memory.start_turn(s)
            handlers = program.triggers.get("turn starts")
            if not handlers or fire(s, handlers, program.scopes[s.turn]):
                return
        s.spend()


def _answer(s: State, seat: int, move: Move) -> bool:
    assert s.question is not None
    s.log.append(("choose", s.question.origin, seat, (move, s.question)))
    return _resume(s, move)


def _resume(s: State, answer: Move | None) -> bool:
    frames, s.frames, s.question, s.answer = s.frames, [], None, answer
    return in_order(s, *frames)


def _act(s: State, seat: int, move: Move) -> bool:
    if move.kind == "take":
        return penalties.take(s, seat)
    action = s.program.actions[move._slot]
    if s.marks:
        memory.forget_at_move(s, action.key)
    s.used += ((seat, action.key),)
    for span in action.remembered:
        memory.mark(s, action.origin, memory.used_mark(action.key, span), seat, span)
    s.answering = action.timing == "in answer to a penalty"
    s.origin = action.origin
    s.log.append(("action", action.origin, seat, move))
    scope = s.program.scopes[seat]
    if action.body(s, scope if move.seat is None else legal.naming(scope, move.seat)):
        return s.then(signal, action.event, scope)
    return signal(s, action.event, scope)


def _leave(s: State, seat: int, _: None) -> bool:
    if s.winners:  # Only a question at the scoring is left, and the result stands.
        if s.players == (seat,):
            s.frames, s.question, s.busy = [], None, ()
            return rounds.go_on(s)
        s.players = tuple(other for other in s.players if other != seat)
    rounds.leave_match(s, Scope(seat), 0)
    return s.question is not None and _resume(s, None)


def _why_stuck(s: State) -> int:
    """The line that forbids an action, or else that of the first action that does not apply."""
    scope, actions = Scope(s.turn), s.program.on_turn.actions
    for action in actions:
        if action.targets is None and action.applies(s, scope):
            return next((origin for origin, bans in action.bans if bans(s, scope)), action.origin)
    return next((action.origin for action in actions if action.timing == "on your turn"), 0)
