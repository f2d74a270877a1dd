"""Moving cards from place to place. Whatever is no longer where it was said to be is left alone."""

from __future__ import annotations

from mypy_extensions import i64

from unorules._engine import chance, guises, knowledge, piles
from unorules._engine.codes import (
    A_HAND_IS_EMPTY,
    BELOW_TOP,
    BOTTOM,
    CARD,
    EVERYONE,
    FAN,
    NONE,
    STACK,
    ZONE,
)
from unorules._engine.flow import signal
from unorules._engine.operation import Lot
from unorules._engine.state import Runaway, Scope, State
from unorules._limits import COST_OF_AN_EVENT, DRAWS


def transfer(s: State, origin: i64, lots: list[Lot]) -> list[i64]:
    """Each lot to its target, all at once. Returns the seats whose hands changed."""
    zones = s.program.zones
    lifted: list[Lot] = []
    changed: list[i64] = []
    for lot in lots:
        source, target = zones[lot.place & ZONE], zones[lot.target & ZONE]
        if lot.cards and (source is not target or source.order != FAN):
            taken = lift(s, lot, source.watchers | target.watchers)
            if taken.cards:
                lifted.append(taken)
                if source.order == FAN:
                    changed.append(source.owner)
                    if source.owner == s.player and target.watchers == EVERYONE:
                        s.left -= len(taken.cards)
                if target.order == FAN:
                    changed.append(target.owner)
    for lot in reversed(lifted):
        lay(s, lot.target, lot.cards, lot.known)
    if s.log is not None:
        for lot in lifted:
            s.log.moved(s, origin, lot)
    return changed


def shuffle(s: State, origin: i64, lots: list[Lot], seats: list[i64] | None) -> list[i64]:
    """Mix cards and put back as many in each place, or with `seats`, deal them round."""
    zones = s.program.zones
    lifted = [lift(s, lot, zones[lot.place & ZONE].watchers) for lot in lots]
    lifted = [lot for lot in lifted if lot.cards]
    if not lifted:
        return []
    pool: list[i64] = []
    for lot in lifted:
        pool += lot.cards
        s.note("shuffle", origin, NONE, lot.place, 0, tuple(lot.cards))
    pool = chance.shuffled(s, pool)
    dealt: list[Lot] = []
    if seats is None:
        pool.reverse()
        for lot in lifted:
            dealt.append(Lot(lot.place, pool[: len(lot.cards)]))
            pool = pool[len(lot.cards) :]
    else:
        dealt += [Lot(s.program.hand_of(n), pool[at :: len(seats)]) for at, n in enumerate(seats)]
    for lot in dealt:
        lay(s, lot.place, lot.cards, [])
        s.note("dealt", origin, NONE, lot.place, 0, tuple(lot.cards))
    places = [zones[lot.place & ZONE] for lot in lifted + dealt]
    return [zone.owner for zone in places if zone.order == FAN]


def lift(s: State, lot: Lot, watchers: i64) -> Lot:
    """Take cards out of a place. Returns those that were there, and who knows each."""
    zone = lot.place & ZONE
    pile, order = s.zones[zone], s.program.zones[zone].order
    below: i64 = 1 if lot.place & BELOW_TOP else 0
    top = pile[-1] if pile else NONE
    taken, known = Lot(lot.place, []), knowledge.padded(s, zone)
    taken.target, was_known = lot.target, bool(s.known[zone])
    s.spend(COST_OF_AN_EVENT + len(lot.cards))
    found: list[i64] = []
    end, count = len(pile) - below, len(lot.cards)
    if order != STACK and lot.cards == pile:
        taken.cards, taken.known, known = pile.copy(), known, []
        pile.clear()
    elif order == STACK and not s.guises and lot.cards == pile[:end][: -count - 1 : -1]:
        s.fuel -= end // 8
        taken.cards, taken.known = lot.cards.copy(), known[end - count : end][::-1]
        del pile[end - count : end], known[end - count : end]
    else:
        found = knowledge.heights(s, pile, lot.cards, below)
        is_told = order == STACK or len(found) == len(pile)
        s.spend(0 if is_told else len(found) * len(pile) // 8)
        for at in found:
            taken.cards.append(pile[at])
            if is_told:
                pile.pop(at)
                taken.known.append(known.pop(at))
            else:
                knowledge.strike(known, pile, at)
                taken.known.append(0)
        if found and not is_told:
            # Whoever did not see which cards went can no longer be sure of any that stayed.
            known = [viewers & watchers for viewers in known]
    knowledge.store(s, zone, known)
    # Knowing which cards went into a stack tells where each lies only to one who watched them.
    if s.program.zones[lot.target & ZONE].order == STACK or not was_known:
        taken.known = [watchers] * len(taken.cards)
    else:
        taken.known = [viewers | watchers for viewers in taken.known]
    if s.guises:
        guises.take_off(s, taken, found)
    if pile and pile[-1] != top and zone in s.program.discard_zones:
        piles.follow_top(s, zone)
    return taken


def lay(s: State, place: i64, cards: list[i64], viewers: list[i64]) -> None:
    """The first of the cards ends up on top."""
    zone = place & ZONE
    pile, kind = s.zones[zone], s.program.zones[zone]
    at: i64 = 0 if place & BOTTOM else len(pile) - 1 if place & BELOW_TOP and pile else len(pile)
    covers = at == len(pile)
    # Only cards that come back can be so many.
    if len(s.drawn) > DRAWS and (pile is s.draw or kind.pile):
        raise Runaway(f"more than {DRAWS:,} cards were drawn in one turn, the limit")
    if kind.order == STACK:
        cards, viewers = cards[::-1], viewers[::-1]
    if kind.watchers != EVERYONE and not pile:
        knowledge.store(s, zone, viewers)
    elif kind.watchers != EVERYONE and (viewers or at < len(s.known[zone])):
        known = knowledge.padded(s, zone)
        _insert(known, at, viewers or [0] * len(cards))
        knowledge.store(s, zone, known)
    _insert(pile, at, cards)
    if s.guises:
        guises.make_room(s, zone, at, len(cards))
    if covers and zone in s.program.discard_zones:
        piles.follow_top(s, zone)


def _insert(items: list[i64], at: i64, more: list[i64]) -> None:
    if at == len(items):
        items.extend(more)
    else:
        items[at:at] = more


def turn_over(s: State, origin: i64) -> bool:
    knowledge.look_around(s, True)
    guises.take_all_off(s)
    turned = s.program.turned
    for zone, pile in enumerate(s.zones):
        s.spend(8 + len(pile))
        pile[:] = [turned[card] for card in pile]
        if s.program.zones[zone].order != FAN:
            pile.reverse()
            knowledge.store(s, zone, knowledge.padded(s, zone)[::-1])
    s.drawn = [draw & ~CARD | turned[draw & CARD] for draw in s.drawn]
    if s.program.two_sided:
        s.side, s.colour, s.parked = 1 - s.side, NONE, (NONE,) * len(s.parked)
    for zone in s.program.discard_zones:
        piles.follow_top(s, zone)
    s.note("turn over", origin, NONE, s.discard[-1] if s.discard else NONE)
    return hands_changed(s, s.program.scopes[s.turn], s.players)


def hands_changed(s: State, scope: Scope, seats: tuple[i64, ...]) -> bool:
    """They are noticed in turn order from you."""
    changed = knowledge.viewers_of(list(seats))
    in_order = [seat for seat in s.around[scope.you] if changed >> seat & 2]
    for seat in in_order:
        if s.emptied or not s.hands[seat]:
            note_empty_hands(s, seat)
    return bool(s.program.hand_changes.each) and _tell_of_hands(s, scope, tuple(in_order))


def note_empty_hands(s: State, changed: i64) -> None:
    s.emptied = tuple([seat for seat in s.emptied if not s.hands[seat]])
    if not s.hands[changed] and changed not in s.emptied and changed in s.players:
        s.emptied += (changed,)
        s.lacks &= ~A_HAND_IS_EMPTY


def _tell_of_hands(s: State, scope: Scope, seats: tuple[i64, ...]) -> bool:
    handlers = s.program.hand_changes
    for done, seat in enumerate(seats):
        size: i64 = len(s.hands[seat])
        if size >= handlers.fewest and signal(s, handlers, seat):
            return s.then(_tell_of_hands, scope, seats[done + 1 :])
    return False
