"""Asking players, and chance.

A question is resumed with `State.answer`. If that is `None`, someone has left the game meanwhile,
and the question is worked out afresh.
"""

from __future__ import annotations

from bisect import bisect
from itertools import accumulate

from mypy_extensions import i64

from unorules._engine import chance, knowledge, legal
from unorules._engine.codes import (
    A_CARD,
    A_COLOUR,
    A_NUMBER,
    A_PLAYER,
    CARD,
    NONE,
    PENDING,
    PLACE,
    TABLE,
    ZONE,
)
from unorules._engine.flow import signal
from unorules._engine.moves import DONE, Move, choose_number, choose_seat
from unorules._engine.operation import by_place
from unorules._engine.program import Question
from unorules._engine.state import Answers, Asking, Scope, State


def call_colour(s: State, scope: Scope, origin: i64) -> bool:
    """Bans that would leave no colour to call are ignored."""
    program = s.program
    colours, moves = program.colours_by_side[s.side], program.calls_by_side[s.side]
    if colours and s.playing >> scope.you & 1:
        if program.colour_bans:
            moves = _unbarred(s, scope, moves) or moves
        s.question = Asking(scope.you, A_COLOUR, moves, origin, False)
        return s.then(_called, scope, origin)
    if colours and s.colour < 0:
        set_colour(s, origin, NONE, colours[0])
    return False


def _unbarred(s: State, scope: Scope, calls: tuple[Move, ...]) -> tuple[Move, ...]:
    s.spend(sum([ban.cost for _, ban in s.program.colour_bans]) + len(calls))
    barred = {ban.value(s, scope, NONE) for _, ban in s.program.colour_bans}
    return tuple([call for call in calls if call._slot not in barred])


def set_colour(s: State, origin: i64, seat: i64, colour: i64) -> None:
    if colour in s.program.colours_by_side[s.side]:
        s.colour = colour
        s.note("colour", origin, seat, colour)


def ask(s: State, scope: Scope, index: i64, seats: list[i64]) -> bool:
    """Several players are asked in seat order, and their answers are revealed together."""
    _keep(scope, PENDING, Answers(index, {}))
    return _ask_each(s, scope, index, tuple(sorted(seats)), len(seats) > 1)


def by_chance(s: State, scope: Scope, index: i64) -> None:
    question = s.program.questions[index]
    candidates = _candidates(s, scope, question)
    fewest, most = bounds(s, scope, question, len(candidates))
    most = min(most, len(candidates))
    count = most if fewest >= most else fewest + chance.below(s, most - fewest + 1)
    if question.weights:
        ladder = list(accumulate(question.weights))
        picks = [candidates[bisect(ladder, chance.below(s, ladder[-1]))]]
    else:
        picks = [candidates.pop(chance.below(s, len(candidates))) for _ in range(count)]
    s.note("chance", question.origin, NONE, question.kind, 0, tuple(picks))
    _conclude(scope, question.kind, Answers(index, {TABLE: tuple(picks)}))


def bounds(s: State, scope: Scope, question: Question, available: i64) -> tuple[i64, i64]:
    """The fewest and the most to pick."""
    count = max(0, question.count.value(s, scope, NONE))
    if question.bound == "all but":
        count = max(0, available - count)
    if question.bound == "any":  # The chooser says when: running out would show what a hand lacks.
        return 0, available + 1
    return 0 if question.bound == "up to" else count, count


def _candidates(s: State, scope: Scope, question: Question) -> list[i64]:
    candidates = question.candidates.items(s, scope, NONE).copy()
    s.spend(question.candidates.cost + question.count.cost + len(candidates))
    return candidates


def _called(s: State, scope: Scope, origin: i64) -> bool:
    if s.answer is None:
        return call_colour(s, scope, origin)
    set_colour(s, origin, scope.you, s.answer._slot)
    return signal(s, s.program.colour_called, scope.you)


def _ask_each(s: State, scope: Scope, index: i64, seats: tuple[i64, ...], together: bool) -> bool:
    for done, seat in enumerate(seats):
        if _pick(s, scope, index, seat, (), together):
            return s.then(_ask_each, scope, index, seats[done + 1 :], together)
    question, answers = s.program.questions[index], scope.chosen[PENDING]
    if len(answers.by_seat) > 1 and not question.secret and question.kind != A_CARD:
        for seat, picks in answers.by_seat.items():
            s.note("answers", question.origin, seat, question.kind, 0, picks)
    _conclude(scope, question.kind, answers)
    del scope.chosen[PENDING]
    return False


def _pick(
    s: State, scope: Scope, index: i64, seat: i64, picks: tuple[i64, ...], together: bool
) -> bool:
    question = s.program.questions[index]
    if seat not in s.players:
        return False
    left, fewest, most = _left_to_pick(s, scope, question, seat, picks, bool(picks))
    may_stop, of_cards = fewest <= len(picks) < most, question.kind == A_CARD
    # Not asking would tell the table that a hand has no such card.
    if len(picks) >= most or not (left or (may_stop and of_cards)):
        return _finish(scope, seat, picks)
    if of_cards and not picks:
        _show_what_is_on_offer(s, question, seat, left)
    moves = _as_moves(s, question.kind, left) + ([DONE] if may_stop else [])
    hidden = together or question.secret or of_cards
    s.question = Asking(seat, question.kind, tuple(moves), question.origin, hidden)
    return s.then(picked, scope, index, seat, picks, together)


def picked(
    s: State, scope: Scope, index: i64, seat: i64, picks: tuple[i64, ...], together: bool
) -> bool:
    question, answer = s.program.questions[index], s.answer
    if answer is not None:
        left, _, most = _left_to_pick(s, scope, question, seat, picks, True)
        pick: i64 = answer._slot
        if pick != NONE and question.kind == A_CARD:
            face = s.program.face
            pick = next((card for card in left if face[card & CARD] == face[pick]), NONE)
        if pick != NONE:
            picks = (*picks, pick)
        if pick == NONE or len(picks) >= most:
            return _finish(scope, seat, picks)
    return _pick(s, scope, index, seat, picks, together)


def _left_to_pick(
    s: State, scope: Scope, question: Question, seat: i64, picks: tuple[i64, ...], again: bool
) -> tuple[list[i64], i64, i64]:
    scope.subject, privy = seat, s.privy
    left = _candidates(s, scope, question)
    if again:  # The chooser has been shown them.
        s.privy = privy
    fewest, most = bounds(s, scope, question, len(left))
    scope.subject = NONE
    return knowledge.without(left, list(picks)) if picks else left, fewest, most


def _finish(scope: Scope, seat: i64, picks: tuple[i64, ...]) -> bool:
    pending = scope.chosen[PENDING]
    by_seat = pending.by_seat.copy()
    by_seat[seat] = picks
    _keep(scope, PENDING, Answers(pending.question, by_seat))
    return False


def _conclude(scope: Scope, kind: i64, answers: Answers) -> None:
    _keep(scope, kind, answers)
    if len(answers.by_seat) == 1:
        for seat, picks in answers.by_seat.items():
            if kind == A_PLAYER:
                scope.that = picks[0] if picks else TABLE
            elif seat != TABLE and seat != scope.you:
                scope.that = seat


def _keep(scope: Scope, kind: i64, answers: Answers) -> None:
    scope.chosen = scope.chosen.copy()
    scope.chosen[kind] = answers


def _as_moves(s: State, kind: i64, candidates: list[i64]) -> list[Move]:
    if kind == A_CARD:
        return list(legal.as_moves(s, s.program.picks, [card & CARD for card in candidates]))
    if kind == A_PLAYER:
        return [choose_seat(seat) for seat in sorted(candidates)]
    different = list(dict.fromkeys(candidates))
    if kind == A_NUMBER:
        return [choose_number(number) for number in different]
    table = s.program.calls if kind == A_COLOUR else s.program.options
    return [table[answer] for answer in different]


def _show_what_is_on_offer(s: State, question: Question, seat: i64, cards: list[i64]) -> None:
    zones = s.program.zones
    watchers = knowledge.viewers_of([seat])
    unseen = [card for card in cards if not zones[card >> PLACE & ZONE].watchers & watchers]
    knowledge.reveal(s, question.origin, by_place(unseen), [seat])
