"""What each seat, and a spectator, would remember of the cards that lie face down.

`State.known[zone][n]` is the viewers who know that zone's card `n`. The list may stop after the
last card that anyone knows. Except in a stack, a viewer knows only how many of a card are there,
and it does not matter which copies carry their bit. How it changes depends only on what they see.
"""

from __future__ import annotations

from mypy_extensions import i64

from unorules._engine import guises
from unorules._engine.chance import COMPILED
from unorules._engine.codes import BELOW_TOP, EVERYONE, FAN, NONE, STACK, TABLE, ZONE
from unorules._engine.operation import Lot
from unorules._engine.state import State
from unorules._limits import COST_OF_AN_EVENT


def viewers_of(seats: list[i64]) -> i64:
    viewers: i64 = 0
    for seat in seats:
        viewers |= 1 << (seat + 1)
    return viewers


def padded(s: State, zone: i64) -> list[i64]:
    """A list of one's own, with an entry for every card."""
    known, size = s.known[zone], len(s.zones[zone])
    s.fuel -= size // 4
    if not known:
        return [0] * size
    known = known.copy()
    while len(known) < size:
        known.append(0)
    return known


def store(s: State, zone: i64, known: list[i64]) -> None:
    while known and not known[-1]:
        known.pop()
    s.known[zone] = known


def strike(known: list[i64], cards: list[i64], at: i64) -> None:
    """A card is seen to leave, so everyone who knew of such a card knows of one fewer."""
    card, told = cards.pop(at), known.pop(at)
    if told != EVERYONE and (COMPILED or card in cards):
        for other in range(len(known)):
            if cards[other] == card:
                lost = known[other] & ~told
                known[other] &= told
                told |= lost


def take_openly(s: State, seat: i64, card: i64) -> None:
    """Out of the hand of the player who is making a play."""
    s.left -= 1
    hand, known = s.hands[seat], s.known[s.program.hands[seat]]
    at = _position(hand, card) if COMPILED else hand.index(card)
    if known and at < len(known):  # If nobody knows this copy, nobody knows a later one.
        s.fuel -= len(hand) // 4
        s.known[s.program.hands[seat]] = known = known.copy()
        strike(known, hand, at)
    else:
        hand.pop(at)


def _position(cards: list[i64], card: i64) -> i64:
    """Compiled, a loop is far quicker than a list's own search."""
    at: i64 = 0
    while cards[at] != card:
        at += 1
    return at


def show(s: State, zone: i64, cards: list[i64], viewers: i64) -> None:
    if s.program.zones[zone].watchers == EVERYONE:
        return
    pile, known = s.zones[zone], padded(s, zone)
    shown = heights(s, pile, cards, 0)
    if s.program.zones[zone].order != STACK:
        # What a viewer knew of other copies is part of what they see now.
        unshown = sorted(set(range(len(pile))).difference(shown))
        s.spend(len(shown) * len(unshown) // 4)
        for at in shown:
            seen = known[at] | ~viewers
            for other in unshown if seen != EVERYONE else []:
                if pile[other] == pile[at]:
                    moved = known[other] & ~seen
                    known[other] &= seen
                    seen |= moved
    for at in shown:
        known[at] |= viewers
    store(s, zone, known)


def reveal(s: State, origin: i64, lots: list[Lot], seats: list[i64]) -> None:
    """Show cards, and let the table see that they are shown."""
    for lot in lots:
        zone, cards = lot.place & ZONE, lot.cards
        if s.program.zones[zone].order == FAN:
            s.spend(len(s.zones[zone]))
            cards = without(cards, without(cards, s.zones[zone]))
        elif s.guises and seats and zone in s.program.discard_zones:
            found = heights(s, s.zones[zone], cards, 1 if lot.place & BELOW_TOP else 0)
            to_all = all(seat in seats for seat in s.players)
            cards = guises.show(s, origin, zone, found, EVERYONE if to_all else viewers_of(seats))
        if cards and seats:
            viewers = audience(s, seats, zone)
            show(s, zone, cards, viewers)
            s.spend(4 * COST_OF_AN_EVENT + len(cards))
            told = viewers & ((2 << len(s.hands)) - 1)
            s.note("show", origin, NONE, lot.place, told, tuple(cards))


def audience(s: State, seats: list[i64], zone: i64) -> i64:
    """What is shown to every player lies open, so the whole table sees it."""
    owner = s.program.zones[zone].owner if s.program.zones[zone].order == FAN else TABLE
    to_all = all(seat in seats or seat == owner for seat in s.players)
    return EVERYONE if to_all and (owner in seats or len(s.players) > 2) else viewers_of(seats)


def on_show(s: State, backs: bool) -> list[tuple[i64, list[i64], i64]]:
    """What `you may see` lets anyone see now: each zone, the cards or backs, and the viewers."""
    seats_of: dict[tuple[int, ...], list[i64]] = {}
    for sight in s.program.sights:
        for seat in s.players if sight.backs == backs else ():
            scope = s.program.scopes[seat].copy()
            s.spend(sight.applies.cost + sight.cards.cost)
            if sight.applies.holds(s, scope, NONE):
                for lot in sight.cards.lots(s, scope, NONE):
                    seats_of.setdefault((lot.place & ZONE, *lot.cards), []).append(seat)
    return [(lot[0], list(lot[1:]), audience(s, seats, lot[0])) for lot, seats in seats_of.items()]


def look_around(s: State, backs: bool) -> None:
    for zone, cards, viewers in on_show(s, backs):
        if not (backs and s.program.zones[zone].order == STACK):
            show(s, zone, cards, viewers)


def heights(s: State, pile: list[i64], cards: list[i64], below: i64) -> list[i64]:
    """Where the topmost copies of these cards are, highest first, leaving out some on top."""
    wanted = _counted(cards)
    found: list[i64] = []
    s.spend(len(pile) + len(cards))
    at: i64 = len(pile) - 1 - below
    while at >= 0 and len(found) < len(cards):
        if wanted.get(pile[at]):
            wanted[pile[at]] -= 1
            found.append(at)
        at -= 1
    return found


def without(cards: list[i64], gone: list[i64]) -> list[i64]:
    """The first copies go."""
    going = _counted(gone)
    rest: list[i64] = []
    for card in cards:
        if going.get(card):
            going[card] -= 1
        else:
            rest.append(card)
    return rest


def _counted(cards: list[i64]) -> dict[i64, i64]:
    counts: dict[i64, i64] = {}
    for card in cards:
        counts[card] = counts.get(card, 0) + 1
    return counts
