"""What each seat, and a spectator, would remember of the cards that lie face down.

`State.seen[place][viewer]` is cards known to be in a hand or set aside. `State.glimpsed[index]`
is who knows the card at that height in the draw pile. How either changes depends only on what
that viewer sees happen.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Sequence

from unorules._engine.program import Piles
from unorules._engine.state import ASIDE, DRAW, TABLE, Scope, State

Known = dict[int, tuple[int, ...]]


def everyone(s: State) -> range:
    return range(TABLE, len(s.hands))


def leave_openly(s: State, place: int, card: int) -> None:
    known = {}
    for viewer, cards in s.seen[place].items():
        if card not in cards:
            known[viewer] = cards
        elif len(cards) > 1:
            at = cards.index(card)
            known[viewer] = cards[:at] + cards[at + 1 :]
    if known:
        s.seen[place] = known
    else:
        del s.seen[place]


def leave(
    s: State, place: int, cards: Sequence[int], whole: bool, watchers: Iterable[int]
) -> Known:
    """Cards leave a hand, or the cards set aside. Returns what each viewer knows of them."""
    before = s.seen.pop(place, {})
    if whole:
        return {**before, **dict.fromkeys(watchers, tuple(cards))}
    carried = dict.fromkeys(watchers, tuple(cards))
    # Whoever did not see which cards went can no longer be sure of any that stayed.
    _store(
        s, place, {viewer: without(before[viewer], cards) for viewer in carried if viewer in before}
    )
    return carried


def arrive(s: State, place: int, carried: Known) -> None:
    before = s.seen.get(place)
    known = dict(before or carried)
    if before:
        for viewer, cards in carried.items():
            known[viewer] = known.get(viewer, ()) + cards
    if place >= 0:
        known.pop(place, None)
    if known:
        s.seen[place] = known


def show(s: State, piles: Piles, viewers: Iterable[int]) -> None:
    viewers = frozenset(viewers)
    for place, cards in piles:
        if place == DRAW:
            for index in heights(s.draw, cards):
                s.glimpsed[index] = viewers.union(s.glimpsed.get(index, ()))
        elif place >= 0 or place == ASIDE:
            known = dict(s.seen.get(place, ()))
            for viewer in viewers - {place}:
                known[viewer] = tuple((Counter(known.get(viewer, ())) | Counter(cards)).elements())
            _store(s, place, known)


def reveal(s: State, origin: int, piles: Piles, seats: Sequence[int]) -> None:
    """Show cards, and let the table see that they are shown."""
    for place, cards in piles:
        present = without(cards, without(cards, s.hands[place])) if place >= 0 else tuple(cards)
        if present and seats:
            viewers = audience(s, seats, place)
            show(s, [(place, present)], viewers)
            s.log.append(("show", origin, None, (place, present, viewers)))


def audience(s: State, viewers: Iterable[int], place: int) -> frozenset[int]:
    """What is shown to every player lies open, so the whole table sees it."""
    seats = frozenset(viewers)
    to_all = seats >= set(s.players) - {place} and (place in seats or len(s.players) > 2)
    return frozenset(everyone(s)) if to_all else seats


def in_sight(s: State, viewer: int, backs: bool) -> Piles:
    """The cards, or the backs, that `you may see` lets a seat see now."""
    scope = Scope(viewer)
    sights = (sight for sight in s.program.sights if sight.backs == backs)
    return [lot for sight in sights if sight.applies(s, scope) for lot in sight.cards(s, scope)]


def on_show(s: State, backs: bool) -> list[tuple[int, tuple[int, ...], frozenset[int]]]:
    """Each lot that is in someone's sight: its place, its cards, and who sees it."""
    viewers_of: dict[tuple[int, tuple[int, ...]], list[int]] = {}
    for viewer in s.players:
        for place, cards in in_sight(s, viewer, backs):
            viewers_of.setdefault((place, tuple(cards)), []).append(viewer)
    return [(*lot, audience(s, viewers, lot[0])) for lot, viewers in viewers_of.items()]


def look_around(s: State, backs: bool = False) -> None:
    for place, cards, viewers in on_show(s, backs):
        if not (backs and place == DRAW):
            show(s, [(place, cards)], viewers)


def heights(pile: Sequence[int], cards: Iterable[int]) -> list[int]:
    """Where in a pile the topmost copies of these cards are, highest first."""
    top_first: list[int | None] = list(reversed(pile))
    found = []
    for card in cards:
        if card in top_first:
            depth = top_first.index(card)
            top_first[depth] = None
            found.append(len(pile) - 1 - depth)
    return sorted(found, reverse=True)


def without(cards: Sequence[int], gone: Iterable[int]) -> tuple[int, ...]:
    rest = list(cards)
    for card in gone:
        if card in rest:
            rest.remove(card)
    return tuple(rest)


def _store(s: State, place: int, known: Known) -> None:
    known = {viewer: cards for viewer, cards in known.items() if cards}
    if known:
        s.seen[place] = known
    else:
        s.seen.pop(place, None)
