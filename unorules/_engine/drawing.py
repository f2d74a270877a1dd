"""Taking cards off the draw pile: drawing, dealing and turning up."""

from __future__ import annotations

from collections.abc import Callable
from typing import NamedTuple

from unorules._engine import knowledge, places
from unorules._engine.flow import fire, in_order, instead, signal
from unorules._engine.state import DISCARD, DRAW, UNDER_DRAW, Scope, State

_MOST_FRUITLESS_TRIES = 100


class Manner(NamedTuple):
    """`cause` is `for your turn`, `for a penalty`, `for a foul` or `for an effect`."""

    origin: int
    cause: str
    face_up: bool = False
    together: bool = False


def draw(s: State, scope: Scope, seat: int, count: int | None, how: Manner) -> bool:
    """Without a count, until the condition compiled for this origin holds."""
    start = len(s.drawn)
    scope.drawn = seat, start, how.cause
    s.dry = False
    if count is None:
        halted = _draw_until(s, scope, seat, how, 0)
    else:
        halted = _draw_some(s, seat, count, how)
    if how.together:
        return s.then(_join_hand, seat, start) if halted else _join_hand(s, seat, start)
    return halted


def last_drawn(s: State, scope: Scope) -> int | None:
    seat, start, cause = scope.drawn or (scope.you, 0, "for your turn")
    for index in range(len(s.drawn) - 1, start - 1, -1):
        drawer, card, why = s.drawn[index]
        if drawer == seat and why == cause:
            return card
    return None


def all_drawn(s: State, scope: Scope) -> tuple[int, list[int]]:
    seat, start, cause = scope.drawn or (scope.you, 0, "for your turn")
    return seat, [card for drawer, card, why in s.drawn[start:] if drawer == seat and why == cause]


def deal(s: State, origin: int, seat: int, count: int, refilled: bool = False) -> bool:
    cards = tuple(_off_the_top(s, seat, False) for _ in range(min(count, len(s.draw))))
    s.spend(len(cards))
    if cards:
        s.log.append(("deal", origin, seat, cards))
    if len(cards) >= count or refilled:
        return False
    return in_order(s, _refill(seat), (deal, origin, seat, count - len(cards), True))


def turn_up(s: State, origin: int, fits: Callable[[int], bool]) -> None:
    """Rejected cards go to the bottom. If none fits, the first with a colour will do."""
    if not s.draw:
        return
    s.spend(len(s.draw) // 16)
    top_first, colours = s.draw[::-1], s.program.deck.colour
    depth = next((depth for depth, card in enumerate(top_first) if fits(card)), None)
    if depth is None:
        depth = next((depth for depth, card in enumerate(top_first) if colours[card]), 0)
    rejected, logged = top_first[:depth], len(s.log)
    for card in rejected:
        knowledge.show(s, [(DRAW, [card])], knowledge.everyone(s))
        places.transfer(s, origin, [(DRAW, [card], UNDER_DRAW)])
    places.transfer(s, origin, [(DRAW, [top_first[depth]], DISCARD)])
    s.log[logged:] = [("turn up", origin, None, (top_first[depth], tuple(rejected)))]


def refill_if_empty(s: State, scope: Scope) -> bool:
    return not s.draw and signal(s, "the draw pile runs out", Scope(scope.you))


def _draw_some(s: State, seat: int, count: int, how: Manner) -> bool:
    while count > 0 and not s.dry and seat in s.players:
        count -= 1
        if _draw_one(s, seat, how):
            return s.then(_draw_some, seat, count, how)
    return False


def _draw_until(s: State, scope: Scope, seat: int, how: Manner, tries: int) -> bool:
    enough = s.program.untils[how.origin]
    assert scope.drawn is not None
    while not s.dry and seat in s.players and not (tries and enough(s, scope)):
        # A replacement may give no card at all, time after time.
        if tries - (len(s.drawn) - scope.drawn[1]) > _MOST_FRUITLESS_TRIES:
            break
        tries += 1
        if _draw_one(s, seat, how):
            return s.then(_draw_until, scope, seat, how, tries)
    return False


def _draw_one(s: State, seat: int, how: Manner) -> bool:
    s.spend()
    handlers = s.program.replacements.get("drawing a card")
    scope = Scope(seat)
    if handlers is None:
        return _from_the_pile(s, scope, how)
    scope.cause, scope.drawn = how.cause, (seat, len(s.drawn), how.cause)
    return instead(s, handlers, scope, (_from_the_pile, how))


def _from_the_pile(s: State, scope: Scope, how: Manner, refilled: bool = False) -> bool:
    seat = scope.you
    if seat not in s.players:
        return False
    s.dry = not s.draw
    if s.dry:
        return not refilled and in_order(s, _refill(seat), (_from_the_pile, scope, how, True))
    card = _off_the_top(s, seat, how.face_up)
    s.drawn.append((seat, card, how.cause))
    s.log.append(("draw", how.origin, seat, (card, how.face_up)))
    if how.together:
        return False
    if s.program.cards[card].drawn:
        return in_order(s, (_was_drawn, len(s.drawn) - 1), (signal, "hand changes", Scope(seat)))
    return signal(s, "hand changes", scope)


def _off_the_top(s: State, seat: int, face_up: bool) -> int:
    card = s.draw.pop()
    s.hands[seat].append(card)
    viewers = s.glimpsed.pop(len(s.draw), None)
    if face_up or viewers:
        watchers = knowledge.everyone(s) if face_up or not viewers else viewers
        knowledge.arrive(s, seat, dict.fromkeys(watchers, (card,)))
    if s.emptied:
        s.emptied = tuple(other for other in s.emptied if other != seat)
    return card


def _was_drawn(s: State, index: int) -> bool:
    seat, card, cause = s.drawn[index]
    scope = Scope(seat, card)
    scope.place, scope.cause, scope.drawn = seat, cause, (seat, index, cause)
    return fire(s, s.program.cards[card].drawn, scope)


def _join_hand(s: State, seat: int, start: int) -> bool:
    drawn = [(_was_drawn, n) for n in range(start, len(s.drawn)) if s.drawn[n][0] == seat]
    return bool(drawn) and in_order(s, (signal, "hand changes", Scope(seat)), *drawn)


def _refill(seat: int) -> tuple[object, ...]:
    return signal, "the draw pile runs out", Scope(seat)
