"""Cards that lie on a discard pile as other cards.

The pile holds what a card stands as, so matching, effects and events follow the claim with no help
from here. `State.guises` has what it really is. It turns back into itself when it leaves the pile.
"""

from __future__ import annotations

from mypy_extensions import i64

from unorules._engine.codes import BELOW_TOP, CARD, EVERYONE, NONE, PLACE, ZONE
from unorules._engine.operation import Lot
from unorules._engine.state import Guise, State


def at(s: State, zone: i64, height: i64) -> Guise | None:
    for guise in s.guises:
        if guise.zone == zone and guise.height == height:
            return guise
    return None


def of(s: State, located: i64) -> Guise | None:
    """Of the topmost card in that place that stands as this one."""
    zone = located >> PLACE & ZONE
    pile = s.zones[zone] if located >= 0 and s.guises else []
    height: i64 = len(pile) - (2 if located >> PLACE & BELOW_TOP else 1)
    while height >= 0 and pile[height] != located & CARD:
        s.fuel -= 1
        height -= 1
    s.fuel -= len(s.guises) // 4
    return at(s, zone, height)


def put_on(s: State, guise: Guise) -> None:
    others = [each for each in s.guises if (each.zone, each.height) != (guise.zone, guise.height)]
    s.guises = tuple(sorted([*others, guise]))


def make_room(s: State, zone: i64, height: i64, count: i64) -> None:
    s.guises = tuple(
        [
            _moved(each, count) if each.zone == zone and each.height >= height else each
            for each in s.guises
        ]
    )


def take_off(s: State, taken: Lot, heights: list[i64]) -> None:
    """Of cards that have just been lifted from these heights. Only those who knew a face-down card,
    and those who see where it goes, know it now."""
    zone, target = taken.place & ZONE, s.program.zones[taken.target & ZONE]
    left: list[Guise] = []
    s.spend(len(s.guises) * len(heights) // 8)
    for guise in s.guises:
        if guise.zone != zone:
            left.append(guise)
        elif guise.height not in heights:
            left.append(_moved(guise, -len([n for n in heights if n < guise.height])))
        else:
            index = heights.index(guise.height)
            taken.cards[index] = guise.card
            if guise.viewers != EVERYONE:
                taken.known[index] = guise.viewers | target.watchers
                taken.face_down += (index,)
    s.guises = tuple(left)


def take_all_off(s: State) -> None:
    for guise in s.guises:
        s.zones[guise.zone][guise.height] = guise.card
    s.guises = ()


def show(s: State, origin: i64, zone: i64, heights: list[i64], viewers: i64) -> list[i64]:
    """Show what the face-down cards among these really are. Returns the other cards."""
    others: list[i64] = []
    for height in heights:
        guise, card = at(s, zone, height), s.zones[zone][height]
        if guise is None or guise.viewers == EVERYONE:
            others.append(card)
        else:
            put_on(s, Guise(zone, height, guise.card, guise.viewers | viewers))
            s.note("reveal", origin, NONE, card, viewers, (guise.card,))
    return others


def real_zones(s: State) -> list[list[i64]]:
    """With every card as itself."""
    if not s.guises:
        return s.zones
    zones = [zone.copy() for zone in s.zones]
    for guise in s.guises:
        zones[guise.zone][guise.height] = guise.card
    return zones


def _moved(guise: Guise, by: i64) -> Guise:
    return Guise(guise.zone, guise.height + by, guise.card, guise.viewers)
