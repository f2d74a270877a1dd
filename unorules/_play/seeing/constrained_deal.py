"""Trading the cards of a random deal until each is one that its place could hold."""

from __future__ import annotations

from random import Random
from typing import Final, NamedTuple

_TRADES_A_PLACE: Final = 20
_MOST_TRADES: Final = 1_000


class Place(NamedTuple):
    """`could` is `None` for any card. If its back is on show, `among` is the hand or the very place
    in which that back must stay, and otherwise `None`."""

    could: frozenset[int] | None
    among: int | None


def fit(cards: list[int], places: list[Place], back_of: list[int], dice: Random) -> None:
    """If no deal fits every place, one is left that nearly does."""
    bound = [at for at, place in enumerate(places) if place.could is not None]
    for _ in range(min(_TRADES_A_PLACE * len(bound), _MOST_TRADES)):
        wrong = [at for at in bound if not _holds(places[at], cards[at])]
        if not wrong:
            return
        here = wrong[int(dice.random() * len(wrong))]
        place, card = places[here], cards[here]
        offers = [
            at
            for at, other in enumerate(cards)
            if _holds(place, other)
            and (places[at].among == place.among or back_of[other] == back_of[card])
        ]
        # Failing a trade that suits both, the misfit is passed on, and may be mended there.
        offers = [at for at in offers if _holds(places[at], card)] or offers
        if offers:
            there = offers[int(dice.random() * len(offers))]
            cards[here], cards[there] = cards[there], card


def _holds(place: Place, card: int) -> bool:
    return place.could is None or card in place.could
