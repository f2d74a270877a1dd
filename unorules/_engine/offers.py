"""The moves on offer, remembered. `legal.py` says what they are; this only saves asking again.

Most actions read no more than the size of the hand, whether a card can be played, the actions
used this turn, and the marks. `_compile/shortcuts.py` finds those that do.
"""

from __future__ import annotations

from collections.abc import Hashable

from unorules._engine import legal
from unorules._engine.moves import Move
from unorules._engine.program import Offers
from unorules._engine.state import State

_MOST_CACHED = 4096


def moves(s: State, seat: int, offers: Offers) -> tuple[Move, ...]:
    """Between moves, for a player in the round: careful actions, plays, `take`, other actions."""
    program, hand = s.program, s.hands[seat]
    remembers = s.used or s.marks
    cards = (offers.playable if remembers else offers.at_first)(s, program.scopes[seat], hand)

    key: Hashable = None
    if cards:
        key = size = len(hand) if len(hand) < offers.large_hand else offers.large_hand
        if program.shedders and not cards.isdisjoint(program.shedders):
            key = size, min(legal.fewest_left(s, seat, cards), size)
    if remembers:
        key = key, seat, s.used, _marked(s) if s.marks else None

    if offers.unforeseen and _is_unforeseen(s, seat, offers, cards):
        first, last = legal.menu(s, seat, offers, cards)
    elif key in offers.menus:
        first, last = offers.menus[key]
    else:
        first, last = menu = legal.menu(s, seat, offers, cards)
        if len(offers.menus) < _MOST_CACHED:
            offers.menus[key] = menu
    return first + legal.as_moves(s, program.plays, cards) + last if cards else first + last


def _is_unforeseen(s: State, seat: int, offers: Offers, cards: frozenset[int]) -> bool:
    scope = s.program.scopes[seat]
    for action in offers.unforeseen:
        if (cards or not action.needs_plays) and legal.offered(s, scope, action):
            return True
    return False


def _marked(s: State) -> Hashable:
    return (
        s.players,
        s.seating,
        s.direction,
        *[(name, *holders) for name, holders in s.marks.items()],
    )
