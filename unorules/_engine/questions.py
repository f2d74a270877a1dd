"""Asking players, and chance.

A question is resumed with `State.answer`. If that is `None`, someone has left the game meanwhile,
and the question is worked out afresh.
"""

from __future__ import annotations

from bisect import bisect
from collections.abc import Sequence
from functools import lru_cache
from itertools import accumulate
from typing import Any

from unorules._engine import chance, knowledge, legal
from unorules._engine.flow import in_order, signal
from unorules._engine.moves import DONE, Asking, Move, choose, choose_seat
from unorules._engine.program import Question
from unorules._engine.state import DISCARD, DISCARDS, TABLE, Scope, State

Picks = tuple[Any, ...]
"""Seats, colours, numbers or names; for cards, pairs of a place and a card."""


def call_colour(s: State, origin: int, seat: int) -> bool:
    """Bans that would leave no colour to call are ignored."""
    colours = s.program.deck.colours_by_side[s.side]
    if colours and seat in s.players:
        if s.program.colour_bans:
            barred = [ban(s, s.program.scopes[seat]) for _, ban in s.program.colour_bans]
            colours = tuple(colour for colour in colours if colour not in barred) or colours
        s.question = _colour_question(seat, colours, origin)
        return s.then(_called, origin, seat)
    if colours and s.colour is None:
        set_colour(s, origin, None, colours[0])
    return False


def set_colour(s: State, origin: int, seat: int | None, colour: str | None) -> None:
    if colour in s.program.deck.colours_by_side[s.side]:
        s.colour = colour
        s.log.append(("colour", origin, seat, colour))


def ask(s: State, scope: Scope, index: int, seats: Sequence[int]) -> bool:
    """Several players are asked in seat order, and their answers are revealed together."""
    scope.chosen = {**scope.chosen, _pending(s, index): (index, {})}
    steps = [(_pick, scope, index, seat, (), len(seats) > 1) for seat in sorted(seats)]
    return in_order(s, *steps, (_conclude, scope, index))


def by_chance(s: State, scope: Scope, index: int) -> bool:
    question = s.program.questions[index]
    candidates = question.candidates(s, scope)
    fewest, most = question.bounds(s, scope, len(candidates))
    most = min(most, len(candidates))
    count = most if fewest >= most else fewest + chance.below(s, most - fewest + 1)
    s.spend(count)
    if question.weights:
        ladder = list(accumulate(question.weights))
        picks: Picks = (candidates[bisect(ladder, chance.below(s, ladder[-1]))],)
    else:
        picks = tuple(candidates.pop(chance.below(s, len(candidates))) for _ in range(count))
    s.log.append(("chance", question.origin, None, (question.kind, picks)))
    _note(scope, question.kind, index, {TABLE: picks})
    return False


def chosen(scope: Scope, kind: str) -> Picks:
    """In a sentence about one of several who chose, that player's own picks; else everyone's."""
    by_seat = scope.chosen.get(kind, (0, {}))[1]
    about = scope.that if scope.subject is None else scope.subject
    if about in by_seat:
        return by_seat[about]
    return tuple(pick for picks in by_seat.values() for pick in picks)


@lru_cache(maxsize=1024)
def _colour_question(seat: int, colours: tuple[str, ...], origin: int) -> Asking:
    return Asking(seat, "colour", tuple(map(choose, colours)), origin)


def _called(s: State, origin: int, seat: int) -> bool:
    if s.answer is None:
        return call_colour(s, origin, seat)
    set_colour(s, origin, seat, str(s.answer.choice))
    return signal(s, "call a colour", s.program.scopes[seat])


def _pick(s: State, scope: Scope, index: int, seat: int, picks: Picks, together: bool) -> bool:
    question = s.program.questions[index]
    if seat not in s.players:
        return False
    left, fewest, most = _left_to_pick(s, scope, question, seat, picks)
    may_stop = fewest <= len(picks) < most
    # Not asking would tell the table that a hand has no such card.
    if len(picks) < most and (left or (may_stop and question.kind == "card")):
        if not picks:
            _show_what_is_on_offer(s, question, seat, left)
        moves = _as_moves(s, question, left) + (DONE,) * may_stop
        hidden = together or question.secret or question.kind == "card"
        s.question = Asking(seat, question.kind, moves, question.origin, hidden)
        return s.then(_picked, scope, index, seat, picks, together)
    return _finish(s, scope, index, seat, picks)


def _picked(s: State, scope: Scope, index: int, seat: int, picks: Picks, together: bool) -> bool:
    question, answer = s.program.questions[index], s.answer
    if answer is not None:
        left, _, most = _left_to_pick(s, scope, question, seat, picks)
        pick = _meant(s, question, left, answer)
        picks = picks if pick is None else (*picks, pick)
        if pick is None or len(picks) >= most:
            return _finish(s, scope, index, seat, picks)
    return _pick(s, scope, index, seat, picks, together)


def _meant(s: State, question: Question, left: list[Any], answer: Move) -> Any:
    """The candidate that an answer names, or `None` for `done`."""
    if question.kind != "card":
        return answer.seat if question.kind == "player" else answer.choice
    face = s.program.deck.face
    return next((at for at in left if answer.card and face[at[1]] == face[answer._slot]), None)


def _left_to_pick(
    s: State, scope: Scope, question: Question, seat: int, picks: Picks
) -> tuple[list[Any], int, int]:
    scope.subject = seat
    left = question.candidates(s, scope)
    fewest, most = question.bounds(s, scope, len(left))
    scope.subject = None
    for pick in picks:
        if pick in left:
            left.remove(pick)
    return left, fewest, most


def _finish(s: State, scope: Scope, index: int, seat: int, picks: Picks) -> bool:
    key = _pending(s, index)
    scope.chosen = {**scope.chosen, key: (index, {**scope.chosen[key][1], seat: picks})}
    return False


def _conclude(s: State, scope: Scope, index: int) -> bool:
    question, key = s.program.questions[index], _pending(s, index)
    by_seat = scope.chosen[key][1]
    scope.chosen = {kind: answers for kind, answers in scope.chosen.items() if kind != key}
    if len(by_seat) > 1 and not question.secret and question.kind != "card":
        s.log.append(("answers", question.origin, None, (question.kind, by_seat)))
    _note(scope, question.kind, index, by_seat)
    return False


def _note(scope: Scope, kind: str, index: int, by_seat: dict[int, Picks]) -> None:
    scope.chosen = {**scope.chosen, kind: (index, by_seat)}
    if kind == "player" and len(by_seat) == 1:
        (picks,) = by_seat.values()
        scope.that = picks[0] if picks else TABLE
    elif len(by_seat) == 1 and not by_seat.keys() & {TABLE, scope.you}:
        (scope.that,) = by_seat


def _pending(s: State, index: int) -> str:
    """Answers gather under their own key, so that the question can still mention earlier ones."""
    return f"pending {s.program.questions[index].kind}"


def _as_moves(s: State, question: Question, candidates: list[Any]) -> tuple[Move, ...]:
    if question.kind == "card":
        return legal.as_moves(s, s.program.picks, {card for _, card in candidates})
    if question.kind == "player":
        return tuple(map(choose_seat, sorted(candidates)))
    return tuple(dict.fromkeys(map(choose, candidates)))


def _show_what_is_on_offer(s: State, question: Question, seat: int, candidates: list[Any]) -> None:
    if question.kind == "card":
        unseen = dict.fromkeys(
            place for place, _ in candidates if place not in (seat, DISCARD, DISCARDS)
        )
        piles = [(place, [card for at, card in candidates if at == place]) for place in unseen]
        knowledge.reveal(s, question.origin, piles, [seat])
