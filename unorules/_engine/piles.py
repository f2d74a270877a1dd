"""Piles with names: where each lies, what it starts with, and which discard pile is in play."""

from __future__ import annotations

from mypy_extensions import i64

from unorules._engine import memory
from unorules._engine.codes import ASIDE, DRAW, NONE, TABLE
from unorules._engine.program import Pile
from unorules._engine.state import State


def zone_of(s: State, pile: Pile, seat: i64) -> i64:
    """Partners share the pile of the first of them."""
    if pile.holder == "table":
        return pile.zone
    return s.program.hand_of(s.first_of_team(seat) if pile.holder == "team" else seat) + pile.zone


def zones_of(s: State, pile: Pile, seats: list[i64]) -> list[i64]:
    return list(dict.fromkeys([zone_of(s, pile, seat) for seat in seats]))


def draw_pile(s: State, seat: i64) -> i64:
    own = s.program.own_draw_pile
    return DRAW if own is None else zone_of(s, own, seat)


def stock(s: State, laid_out: list[i64]) -> None:
    """Fill the piles, but for those `laid_out`, from the shuffled deck.

    The dealer's comes first, since it may have to supply the first card as well as a hand.
    """
    seats = [s.dealer, *[seat for seat in s.present if seat != s.dealer]]
    for pile in s.program.stocked:
        zones = [zone for zone in zones_of(s, pile, seats) if zone not in laid_out]
        if zones:
            s.spend(len(s.draw))
            kinds, left = pile.kinds, max(0, len(s.draw) - pile.count * len(zones))
            taken = [card for card in s.draw if kinds[card]] if kinds else s.draw[left:]
            s.draw[:] = [card for card in s.draw if not kinds[card]] if kinds else s.draw[:left]
            for at, zone in enumerate(zones):
                s.zones[zone] += taken[at :: len(zones)]
    if s.program.own_draw_pile is not None:
        s.zones[ASIDE] += s.draw
        s.draw.clear()


def bring_into_play(s: State, zone: i64) -> None:
    """The colour of the pile that was in play is parked until it next is."""
    if zone != s.pile:
        parked = list(s.parked)
        parked[s.pile], s.colour, parked[zone] = s.colour, parked[zone], NONE
        s.parked, s.pile, s.discard = tuple(parked), zone, s.zones[zone]


def colour_of(s: State, zone: i64) -> i64:
    return s.colour if zone == s.pile else s.parked[zone]


def set_colour(s: State, zone: i64, colour: i64) -> None:
    if zone == s.pile:
        s.colour = colour
    elif zone in s.program.discard_zones:
        s.parked = (*s.parked[:zone], colour, *s.parked[zone + 1 :])


def follow_top(s: State, zone: i64) -> None:
    """If it is a discard pile, the colour of its top card comes into force on it."""
    if s.zones[zone] and (colour := s.program.cards[s.zones[zone][-1]].colour) >= 0:
        set_colour(s, zone, colour)


def is_closed(s: State, pile: Pile) -> bool:
    return memory.key(pile.closing, TABLE) in s.marks
