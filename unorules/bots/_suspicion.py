"""Reading the table: a player who chose to draw probably held nothing that fitted.

A view holds only what is certain, so its samples ignore this. Here they are bent towards it.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable
from typing import Any

from unorules._engine.state import State
from unorules._errors import SaveError
from unorules._play.view import View
from unorules.bots._traits import Trait, Traits

Unlike = frozenset[str | None]
"""The colours and symbols that one card is thought not to have. `None` is a wild's colour."""

_MOVES_REMEMBERED = 40
_ATTEMPTS = 12
_ANY: Unlike = frozenset()


class Suspicions:
    def __init__(self, view: View, traits: Traits) -> None:
        self._traits = traits
        self._hands: dict[int, list[Unlike]] = {}
        # Changing a card would contradict one that is known, a back on show, or a question.
        asks_openly = view.question is None or view.question.kind == "colour"
        if asks_openly and not any(view.backs) and not any(view.known_draw_pile):
            hands = _read(_recent(view), view.hand_sizes, traits)
            self._hands = {
                seat: hand
                for seat, hand in hands.items()
                if seat != view.seat and not view.known[seat]
            }

    def bend(self, s: State, below: Callable[[int], int]) -> None:
        """Trade the unlikely cards in the others' hands for likely ones from the draw pile."""
        for seat, unlikes in self._hands.items():
            hand = s.hands[seat]
            for index, unlike in zip(range(len(hand)), unlikes, strict=False):
                for _ in range(_ATTEMPTS if s.draw else 0):
                    if _could_be(self._traits.cards[hand[index]], unlike):
                        break
                    other = below(len(s.draw))
                    hand[index], s.draw[other] = s.draw[other], hand[index]


def _recent(view: View) -> list[dict[str, Any]]:
    try:
        return [event.to_dict() for event in view.events(max(0, view.step - _MOVES_REMEMBERED))]
    except SaveError:
        return []


def _read(
    events: Iterable[dict[str, Any]], sizes: tuple[int, ...], traits: Traits
) -> dict[int, list[Unlike]]:
    """For each seat, what is thought of the cards that it has held longest, oldest first."""
    events = list(events)
    hands: dict[int, list[Unlike]] = {}
    colour = symbol = chose = None
    for at, event in enumerate(events):
        kind, seat = event["kind"], event["seat"]
        if kind in ("round", "move", "shuffle", "turn over"):
            hands.clear()
        if kind == "turn over":
            colour = symbol = None
        elif kind == "colour":
            colour = event["colour"]
        elif kind in ("play", "turn up"):
            card = traits.by_face[event["card"]]
            colour, symbol = card.colour or colour, card.symbol
            _strike(hands.get(seat, []), card)
        elif kind == "draw" and chose == seat and symbol:
            later = events[at + 1 :]
            kept = event["count"] - bool(
                later and (later[0]["kind"], later[0]["seat"]) == ("play", seat)
            )
            held = sizes[seat] - _gained(later, seat) - event["count"] + kept
            old = hands.get(seat, [])
            old += [_ANY] * (held - len(old))
            hands[seat] = [unlike | {colour, symbol, None} for unlike in old] + [_ANY] * (
                event["count"] - kept
            )
        chose = seat if kind == "action" and event["target"] is None else None
    return hands


def _gained(events: list[dict[str, Any]], seat: int) -> int:
    own = [event for event in events if event["seat"] == seat]
    drawn: int = sum(event["count"] for event in own if event["kind"] == "draw")
    return drawn - sum(event["kind"] == "play" for event in own)


def _strike(hand: list[Unlike], card: Trait) -> None:
    """The card played was the oldest that it could have been."""
    index = next((n for n, unlike in enumerate(hand) if _could_be(card, unlike)), None)
    if index is not None:
        del hand[index]


def _could_be(card: Trait, unlike: Unlike) -> bool:
    return card.colour not in unlike and card.symbol not in unlike
