"""Taking cards off the draw pile: drawing, dealing and turning up."""

from __future__ import annotations

from collections.abc import Callable

from attrs import frozen

from unorules._engine import knowledge
from unorules._engine.flow import fire, in_order, replaceable, signal
from unorules._engine.state import Scope, State

_MOST_FRUITLESS_TRIES = 100


@frozen
class Manner:
    """`cause` is `for your turn`, `for a penalty`, `for a foul` or `for an effect`."""

    origin: int
    cause: str
    face_up: bool = False
    together: bool = False
    attacker: int | None = None  # Behind a penalty, which is closed before its cards are drawn


def draw(s: State, seat: int, count: int, how: Manner) -> bool:
    pile, hand = s.draw, s.hands[seat]
    s.dry = False
    start = len(s.drawn)
    if not (how.face_up or s.emptied) and seat in s.players:
        quiet = s.program.shortcuts.quiet_draws
        # While nothing can happen between one card and the next.
        while count > 0 and len(hand) < quiet and pile and len(pile) - 1 not in s.glimpsed:
            count -= 1
            card = pile.pop()
            hand.append(card)
            s.drawn.append((seat, card, how.cause))
            s.log.append(("draw", how.origin, seat, (card, False)))
        if count <= 0:
            return False
    return _joining(s, seat, start, how, _draw_some(s, seat, count, how))


def draw_until(s: State, scope: Scope, seat: int, how: Manner) -> bool:
    """Until the condition compiled for this origin holds in the scope."""
    start = len(s.drawn)
    s.dry = False
    scope.drawn = seat, start, how.cause
    # A condition on the drawn card waits for the first one. Any other is tested at once.
    tries = int(how.origin not in s.program.untils_of_a_card)
    return _joining(s, seat, start, how, _draw_until(s, scope, seat, how, tries))


def _joining(s: State, seat: int, start: int, how: Manner, halted: bool) -> bool:
    if not how.together:
        return halted
    return s.then(_join_hand, seat, start, how) if halted else _join_hand(s, seat, start, how)


def last_drawn(s: State, scope: Scope) -> int | None:
    seat, start, cause = scope.drawn or (scope.you, 0, "for your turn")
    if len(s.drawn) > start and (last := s.drawn[-1])[0] == seat and last[2] == cause:
        return last[1]
    for index in range(len(s.drawn) - 1, start - 1, -1):
        drawer, card, why = s.drawn[index]
        if drawer == seat and why == cause:
            return card
    return None


def all_drawn(s: State, scope: Scope) -> tuple[int, list[int]]:
    seat, start, cause = scope.drawn or (scope.you, 0, "for your turn")
    return seat, [card for drawer, card, why in s.drawn[start:] if drawer == seat and why == cause]


def deal(s: State, origin: int, seat: int, count: int, refilled: bool = False) -> bool:
    cards = tuple(s.draw[: -count - 1 : -1]) if count > 0 else ()
    if s.glimpsed or s.emptied:
        for card in cards:
            s.hands[seat].append(s.draw.pop())
            _note_drawn(s, seat, card, False)
    elif cards:
        s.hands[seat] += cards
        del s.draw[-len(cards) :]
    s.fuel -= len(cards)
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
    pile, colours = s.draw, s.program.deck.colour
    card = next(filter(fits, reversed(pile)), None)
    if card is None:
        card = next((card for card in reversed(pile) if colours[card]), pile[-1])
    rejected = []
    while (top := pile.pop()) != card:
        rejected.append(top)
    if s.glimpsed or rejected:
        depth, table = len(rejected), frozenset(knowledge.everyone(s))
        s.glimpsed = {at + depth: viewers for at, viewers in s.glimpsed.items() if at < len(pile)}
        s.glimpsed.update(dict.fromkeys(range(depth), table))
        pile[:0] = reversed(rejected)
    s.discard.append(card)
    s.colour = colours[card] or s.colour
    s.log.append(("turn up", origin, None, (card, tuple(rejected))))


def refill_if_empty(s: State, scope: Scope) -> bool:
    return not s.draw and signal(s, "the draw pile runs out", Scope(scope.you))


def _draw_some(s: State, seat: int, count: int, how: Manner) -> bool:
    program = s.program
    one = _replaceably if "drawing a card" in program.replacements else _from_the_pile
    scope = program.scopes[seat]
    while count > 0 and not s.dry and seat in s.players:
        count -= 1
        if one(s, scope, how):
            return s.then(_draw_some, seat, count, how)
    return False


def _draw_until(s: State, scope: Scope, seat: int, how: Manner, tries: int) -> bool:
    one = _replaceably if "drawing a card" in s.program.replacements else _from_the_pile
    enough, drawer = s.program.untils[how.origin], s.program.scopes[seat]
    assert scope.drawn is not None
    # A replacement may give no card at all, time after time.
    patience = _MOST_FRUITLESS_TRIES - scope.drawn[1]
    while not s.dry and seat in s.players and not (tries and enough(s, scope)):
        if tries - len(s.drawn) > patience:
            break
        tries += 1
        if one(s, drawer, how):
            return s.then(_draw_until, scope, seat, how, tries)
    return False


def _replaceably(s: State, drawer: Scope, how: Manner) -> bool:
    s.spend()
    scope = Scope(drawer.you)
    scope.cause, scope.drawn = how.cause, (drawer.you, len(s.drawn), how.cause)
    scope.attacker = how.attacker
    return replaceable(s, "drawing a card", scope, (_as_usual, how))


def _as_usual(s: State, scope: Scope, how: Manner, refilled: bool = False) -> bool:
    """By now some rule has run, and the player may be out of the round."""
    return scope.you in s.players and _from_the_pile(s, scope, how, refilled)


def _from_the_pile(s: State, scope: Scope, how: Manner, refilled: bool = False) -> bool:
    seat, pile, program = scope.you, s.draw, s.program
    s.dry = not pile
    if not pile:
        return not refilled and in_order(s, _refill(seat), (_as_usual, scope, how, True))
    face_up = how.face_up
    card, hand = pile.pop(), s.hands[seat]
    hand.append(card)
    if face_up or s.emptied or len(pile) in s.glimpsed:
        _note_drawn(s, seat, card, face_up)
    s.drawn.append((seat, card, how.cause))
    s.log.append(("draw", how.origin, seat, (card, face_up)))
    if how.together:
        return False
    if program.cards[card].drawn:
        changed = signal, "hand changes", program.scopes[seat]
        return in_order(s, (_was_drawn, len(s.drawn) - 1, how.attacker), changed)
    if len(hand) > program.shortcuts.calm_hand:
        return signal(s, "hand changes", program.scopes[seat])
    return False


def _note_drawn(s: State, seat: int, card: int, face_up: bool) -> None:
    viewers = s.glimpsed.pop(len(s.draw), None)
    if (face_up or viewers) and s.observed:
        watchers = knowledge.everyone(s) if face_up or not viewers else viewers
        knowledge.arrive(s, seat, dict.fromkeys(watchers, (card,)))
    if s.emptied:
        s.emptied = tuple(other for other in s.emptied if other != seat)


def _was_drawn(s: State, index: int, attacker: int | None) -> bool:
    seat, card, cause = s.drawn[index]
    scope = Scope(seat, card)
    scope.place, scope.cause, scope.drawn = seat, cause, (seat, index, cause)
    scope.attacker = attacker
    return fire(s, s.program.cards[card].drawn, scope)


def _join_hand(s: State, seat: int, start: int, how: Manner) -> bool:
    cards, own = s.program.cards, [n for n in range(start, len(s.drawn)) if s.drawn[n][0] == seat]
    awaited = [(_was_drawn, n, how.attacker) for n in own if cards[s.drawn[n][1]].drawn]
    return bool(own) and in_order(s, (signal, "hand changes", s.program.scopes[seat]), *awaited)


def _refill(seat: int) -> tuple[object, ...]:
    return signal, "the draw pile runs out", Scope(seat)
