"""Moving cards from place to place. Whatever is no longer where it was said to be is left alone."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from itertools import islice

from unorules._engine import chance, knowledge
from unorules._engine.flow import in_order, signal
from unorules._engine.knowledge import Known
from unorules._engine.program import Piles
from unorules._engine.state import ASIDE, DISCARD, DISCARDS, DRAW, UNDER_DRAW, State

_FACE_UP = DISCARD, DISCARDS

Transfer = tuple[int, Sequence[int], int]
"""A place, cards in it (top first), and where they go."""


def transfer(s: State, origin: int, transfers: Iterable[Transfer]) -> list[int]:
    """All at once. Returns the seats whose hands changed."""
    lifted, moved = [], []
    changed: list[int] = []
    for source, cards, target in transfers:
        if cards and (source != target or source < 0):
            if source in _FACE_UP or target in _FACE_UP:
                watchers: Sequence[int] = knowledge.everyone(s)
            elif source >= 0 and target >= 0:
                watchers = source, target
            else:
                watchers = [place for place in (source, target) if place >= 0]
            taken, known = lift(s, source, cards, watchers)
            if taken:
                lifted.append((target, taken, known))
                moved.append((source, taken, target))
                changed += source, target
                if source == s.player and target in _FACE_UP:
                    s.left -= len(taken)
    for target, taken, known in reversed(lifted):
        _lay(s, target, taken, known)
    if moved:
        s.log.append(("transfer", origin, None, tuple(moved)))
    return [place for place in changed if place >= 0]


def shuffle(s: State, origin: int, piles: Piles, seats: Sequence[int] | None = None) -> list[int]:
    """Mix cards and put back as many in each place, or with `seats`, deal them round."""
    if any(place == DRAW and len(cards) == len(s.draw) for place, cards in piles):
        s.glimpsed = {}
    lifted = [(place, lift(s, place, cards, _owner(s, place))[0]) for place, cards in piles]
    lifted = [(place, cards) for place, cards in lifted if cards]
    if not lifted:
        return []
    pool = chance.shuffled(s, [card for _, cards in lifted for card in cards])
    if seats is None:
        back = reversed(pool)
        dealt = [(place, tuple(islice(back, len(cards)))) for place, cards in lifted]
    else:
        dealt = [(seat, tuple(pool[turn :: len(seats)])) for turn, seat in enumerate(seats)]
    for place, cards in dealt:
        _lay(s, place, cards, {})
    s.log.append(("shuffle", origin, None, (tuple(lifted), tuple(dealt))))
    return [place for place, _ in (*lifted, *dealt) if place >= 0]


def turn_over(s: State, origin: int) -> bool:
    knowledge.look_around(s, backs=True)
    turned, height = s.program.deck.turned, len(s.draw) - 1
    s.hands = [[turned[card] for card in hand] for hand in s.hands]
    s.draw, s.discard, s.aside = (
        [turned[card] for card in reversed(pile)] for pile in (s.draw, s.discard, s.aside)
    )
    s.glimpsed = {height - index: viewers for index, viewers in s.glimpsed.items()}
    s.seen = {
        place: {viewer: tuple(turned[card] for card in cards) for viewer, cards in known.items()}
        for place, known in s.seen.items()
    }
    s.drawn = [(seat, turned[card], cause) for seat, card, cause in s.drawn]
    top = s.discard[-1] if s.discard else None
    if s.program.deck.two_sided:
        s.side, s.colour = 1 - s.side, None
    _follow_top(s)
    s.log.append(("turn over", origin, None, top))
    return hands_changed(s, s.players, s.turn)


def hands_changed(s: State, seats: Sequence[int], you: int) -> bool:
    hands, calm = s.hands, s.program.shortcuts.calm_hand
    if s.emptied:
        s.emptied = tuple(seat for seat in s.emptied if not hands[seat])
    alerts = False
    for seat in s.around[you]:
        if seat in seats:
            alerts = alerts or len(hands[seat]) > calm
            if not hands[seat] and seat not in s.emptied:
                s.emptied += (seat,)
    if not alerts:
        return False
    changed = (s.program.scopes[seat] for seat in s.around[you] if seat in seats)
    return in_order(s, *((signal, "hand changes", scope) for scope in changed))


def lift(
    s: State, place: int, cards: Sequence[int], watchers: Sequence[int]
) -> tuple[tuple[int, ...], Known]:
    """Take cards out of a place. Returns those that were there, and who knows which of them."""
    s.fuel -= 1 + len(cards) // 16
    if place == DRAW:
        return _lift_from_draw_pile(s, cards, watchers)
    if place in (DISCARD, DISCARDS):
        before = s.discard[-1:]
        top = [s.discard.pop()] if place == DISCARDS and s.discard else []
        taken = _pull(s.discard, cards)
        s.discard += top
        if s.discard[-1:] != before:
            _follow_top(s)
        return taken, dict.fromkeys(watchers, taken)
    pile = s.aside if place == ASIDE else s.hands[place]
    if len(cards) == len(pile) and list(cards) == pile:
        taken = tuple(pile)
        pile.clear()
    else:
        taken = _pull(pile, cards)
    is_noted = taken and s.observed
    return taken, knowledge.leave(s, place, taken, not pile, watchers) if is_noted else {}


def _lift_from_draw_pile(
    s: State, cards: Sequence[int], watchers: Sequence[int]
) -> tuple[tuple[int, ...], Known]:
    if not s.glimpsed:
        taken = _pull(s.draw, cards)
        return taken, dict.fromkeys(watchers, taken)
    found = knowledge.heights(s.draw, cards)
    known: Known = {}
    for index in found:
        for viewer in s.glimpsed.pop(index, ()):
            known[viewer] = (*known.get(viewer, ()), s.draw[index])
    s.glimpsed = {
        index - sum(gone < index for gone in found): viewers
        for index, viewers in s.glimpsed.items()
    }
    taken = _pull(s.draw, cards)
    return taken, {**known, **dict.fromkeys(watchers, taken)}


def _pull(pile: list[int], cards: Sequence[int]) -> tuple[int, ...]:
    if pile[: -len(cards) - 1 : -1] == list(cards):
        del pile[len(pile) - len(cards) :]
        return tuple(cards)
    return tuple([pile.pop(index) for index in knowledge.heights(pile, cards)])


def _lay(s: State, place: int, cards: Sequence[int], known: Known) -> None:
    if place >= 0 or place == ASIDE:
        (s.aside if place == ASIDE else s.hands[place]).extend(cards)
        if known and s.observed:
            knowledge.arrive(s, place, known)
    elif place == DISCARD or (place == DISCARDS and not s.discard):
        s.discard += reversed(cards)
        _follow_top(s)
    elif place == DISCARDS:
        s.discard[-1:-1] = reversed(cards)
    else:
        bottom = 0 if place == UNDER_DRAW else len(s.draw)
        if place == UNDER_DRAW:
            s.glimpsed = {index + len(cards): viewers for index, viewers in s.glimpsed.items()}
        s.draw[bottom:bottom] = reversed(cards)
        # Knowing which cards went in tells where each lies only to one who watched them in order.
        if viewers := frozenset(viewer for viewer, seen in known.items() if seen is cards):
            s.glimpsed.update(dict.fromkeys(range(bottom, bottom + len(cards)), viewers))


def _follow_top(s: State) -> None:
    if s.discard:
        s.colour = s.program.deck.colour[s.discard[-1]] or s.colour


def _owner(s: State, place: int) -> Sequence[int]:
    return knowledge.everyone(s) if place in (DISCARD, DISCARDS) else [place] if place >= 0 else []
