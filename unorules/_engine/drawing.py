"""Taking cards off the draw pile: drawing, dealing and turning up."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64, mypyc_attr

from unorules._engine import flow, knowledge, piles
from unorules._engine.codes import CARD, DRAW, EVERYONE, NONE, PLACE
from unorules._engine.flow import fire, signal
from unorules._engine.operation import DRAWN_CARD, Test
from unorules._engine.state import Scope, State, but
from unorules._limits import COST_OF_AN_EVENT

_MOST_FRUITLESS_TRIES: Final = 100


@mypyc_attr(free_list_len=1)
class Manner:
    """`attacker` is behind a penalty, which is closed before its cards are drawn."""

    source: i64 = DRAW  # For the drawer's draw pile, wherever that is

    def __init__(
        self, origin: i64, cause: i64, face_up: bool, together: bool, attacker: i64
    ) -> None:
        self.origin, self.cause, self.attacker = origin, cause, attacker
        self.face_up, self.together = face_up, together


def draw(s: State, drawer: Scope, count: i64, how: Manner) -> bool:
    s.dry = False
    if not how.together:
        return _draw_some(s, drawer, count, how)
    return _joining(s, drawer, len(s.drawn), how, _draw_some(s, drawer, count, how))


def draw_until(s: State, scope: Scope, seat: i64, how: Manner) -> bool:
    """Until the condition filed under this origin holds in the scope."""
    start = len(s.drawn)
    s.dry = False
    scope.drawer, scope.drawn_from, scope.drawn_for = seat, start, how.cause
    # A condition on the drawn card waits for the first one. Any other is tested at once.
    tries = 0 if s.program.untils[how.origin].reads & DRAWN_CARD else 1
    stopped = _draw_until(s, scope, seat, how, tries)
    return _joining(s, s.program.scopes[seat], start, how, stopped) if how.together else stopped


def last_drawn(s: State, scope: Scope) -> i64:
    """In its drawer's hand."""
    seat = scope.you if scope.drawer < 0 else scope.drawer
    at: i64 = len(s.drawn) - 1
    while at >= scope.drawn_from:
        if s.drawn[at] >> PLACE == seat << 2 | scope.drawn_for:
            s.privy &= 2 << seat
            return s.program.hands[seat] << PLACE | s.drawn[at] & CARD
        at -= 1
        s.fuel -= 1
    return NONE


def all_drawn(s: State, scope: Scope) -> list[i64]:
    seat = scope.you if scope.drawer < 0 else scope.drawer
    s.privy &= 2 << seat
    wanted, hand = seat << 2 | scope.drawn_for, s.program.hand_of(seat) << PLACE
    return [hand | n & CARD for n in s.drawn[scope.drawn_from :] if n >> PLACE == wanted]


def drawer_of(draw: i64) -> i64:
    return draw >> (PLACE + 2)


def deal(s: State, scope: Scope, origin: i64, count: i64, refilled: bool) -> bool:
    seat, hand = scope.you, s.hands[scope.you]
    zone = piles.draw_pile(s, seat)
    pile, face_up = s.zones[zone], s.program.zones[zone].watchers == EVERYONE
    dealt = min(count, len(pile))
    s.fuel -= dealt
    is_noticed = face_up or bool(s.emptied or s.known[zone])
    for _ in range(dealt):
        hand.append(pile.pop())
        if is_noticed:
            _note_who_saw(s, zone, seat, face_up)
    if dealt and s.log is not None:
        s.note("deal", origin, seat, 0, 0, tuple(hand[-dealt:]))
    if dealt >= count or refilled:
        return False
    if signal(s, s.program.pile_runs_out, seat):
        return s.then(deal, scope, origin, count - dealt, True)
    return deal(s, scope, origin, count - dealt, True)


def turn_up(s: State, scope: Scope, origin: i64, fits: Test) -> None:
    """Onto the pile in play, and onto any other discard pile that is empty."""
    for zone in s.program.discard_zones:
        if zone == s.pile or not s.zones[zone]:
            _turn_up_on(s, scope, origin, fits, zone)


def _turn_up_on(s: State, scope: Scope, origin: i64, fits: Test, target: i64) -> None:
    """Rejected cards go to the bottom. If none fits, the first with a colour will do.

    No rule will call a colour for a pile that is not in play, so there a wild never fits.
    """
    zone = piles.draw_pile(s, scope.you)
    pile, cards = s.zones[zone], s.program.cards
    if not pile:
        return
    at: i64 = len(pile) - 1
    while at >= 0 and not (
        fits.holds(s, scope, pile[at]) and (target == s.pile or cards[pile[at]].colour >= 0)
    ):
        s.spend(fits.cost)
        at -= 1
    if at < 0:
        at = max([n for n in range(len(pile)) if cards[pile[n]].colour >= 0] or [len(pile) - 1])
    card, rejected = pile[at], pile[at + 1 :]
    if rejected or s.known[zone]:
        knowledge.store(s, zone, [EVERYONE] * len(rejected) + s.known[zone][:at])
    del pile[at:]
    pile[:0] = rejected
    s.zones[target].append(card)
    piles.follow_top(s, target)
    s.note("turn up", origin, NONE, card, target, tuple(rejected[::-1]))


def _draw_some(s: State, drawer: Scope, count: i64, how: Manner) -> bool:
    as_usual = not s.program.for_drawing.each
    while count > 0 and not s.dry and s.playing >> drawer.you & 1:
        count -= 1
        if _from_the_pile(s, drawer, how, False) if as_usual else _replaceably(s, drawer, how):
            return s.then(_draw_some, drawer, count, how)
    return False


def _draw_until(s: State, scope: Scope, seat: i64, how: Manner, tries: i64) -> bool:
    enough, drawer = s.program.untils[how.origin], s.program.scopes[seat]
    as_usual = not s.program.for_drawing.each
    # A replacement may give no card at all, time after time.
    patience = _MOST_FRUITLESS_TRIES - scope.drawn_from
    while not s.dry and s.playing >> seat & 1 and not (tries and enough.holds(s, scope, NONE)):
        if tries - len(s.drawn) > patience:
            break
        s.spend(enough.cost)
        tries += 1
        if _from_the_pile(s, drawer, how, False) if as_usual else _replaceably(s, drawer, how):
            return s.then(_draw_until, scope, seat, how, tries)
    return False


def _replaceably(s: State, drawer: Scope, how: Manner) -> bool:
    s.spend(4)
    scope = _of_a_draw(drawer.you, len(s.drawn), how.cause, how.attacker)
    return flow.replaceable(s, scope, s.program.for_drawing, _as_usual, how, False)


def _as_usual(s: State, scope: Scope, how: Manner, refilled: bool) -> bool:
    """By now some rule has run, and the player may be out of the round."""
    return scope.you in s.players and _from_the_pile(s, scope, how, refilled)


def _from_the_pile(s: State, scope: Scope, how: Manner, refilled: bool) -> bool:
    seat, program, pile, zone, face_up = scope.you, s.program, s.draw, how.source, how.face_up
    if zone or not pile:  # Where players have their own draw piles, the table's is empty.
        zone = zone or piles.draw_pile(s, seat)
        pile, face_up = s.zones[zone], face_up or program.zones[zone].watchers == EVERYONE
        if not pile:
            s.dry = True
            refilled = refilled or how.source != DRAW
            if not refilled and signal(s, program.pile_runs_out, seat):
                return s.then(_as_usual, scope, how, True)
            return not refilled and _as_usual(s, scope, how, True)
    s.dry = False
    card, hand = pile.pop(), s.hands[seat]
    hand.append(card)
    if face_up or s.emptied or (s.known[zone] and len(s.known[zone]) > len(pile)):
        _note_who_saw(s, zone, seat, face_up)
    s.drawn.append((seat << 2 | how.cause) << PLACE | card)
    s.fuel -= COST_OF_AN_EVENT
    if s.log is not None:
        s.log.drew(s, how.origin, seat, card, face_up, how.source)
    if how.together:
        return False
    if program.cards[card].drawn.each and _was_drawn(s, len(s.drawn) - 1, how.attacker):
        return flow.then_fire(s, program.scopes[seat], program.hand_changes)
    size: i64 = len(hand)
    return size >= program.hand_changes.fewest and signal(s, program.hand_changes, seat)


def _note_who_saw(s: State, zone: i64, seat: i64, face_up: bool) -> None:
    """Of the card that has just gone from the pile to this hand."""
    viewers: i64 = EVERYONE if face_up else 0
    if len(s.known[zone]) > len(s.zones[zone]):
        s.fuel -= len(s.zones[zone]) // 32
        viewers |= s.known[zone][-1]
        knowledge.store(s, zone, s.known[zone][:-1])
    if viewers:
        hand = s.program.hands[seat]
        s.known[hand] = known = knowledge.padded(s, hand)
        known[-1] = viewers
    if s.emptied:
        s.emptied = but(s.emptied, seat)


def _of_a_draw(seat: i64, index: i64, cause: i64, attacker: i64) -> Scope:
    scope = Scope(seat)
    scope.drawer, scope.drawn_from, scope.drawn_for = seat, index, cause
    scope.cause, scope.attacker = cause, attacker
    return scope


def _was_drawn(s: State, index: i64, attacker: i64) -> bool:
    seat, card = drawer_of(s.drawn[index]), s.drawn[index] & CARD
    scope = _of_a_draw(seat, index, s.drawn[index] >> PLACE & 3, attacker)
    scope.card = s.program.hand_of(seat) << PLACE | card
    return fire(s, scope, s.program.cards[card].drawn)


def _joining(s: State, drawer: Scope, start: i64, how: Manner, stopped: bool) -> bool:
    return s.then(_join_hand, drawer, start, how) if stopped else _join_hand(s, drawer, start, how)


def _join_hand(s: State, drawer: Scope, start: i64, how: Manner) -> bool:
    own = tuple([n for n in range(start, len(s.drawn)) if drawer_of(s.drawn[n]) == drawer.you])
    if own and signal(s, s.program.hand_changes, drawer.you):
        return s.then(_were_drawn, drawer, own, how.attacker)
    return _were_drawn(s, drawer, own, how.attacker)


def _were_drawn(s: State, drawer: Scope, indexes: tuple[i64, ...], attacker: i64) -> bool:
    for done, index in enumerate(indexes):
        if s.program.cards[s.drawn[index] & CARD].drawn.each and _was_drawn(s, index, attacker):
            return s.then(_were_drawn, drawer, indexes[done + 1 :], attacker)
    return False
