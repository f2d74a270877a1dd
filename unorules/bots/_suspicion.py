"""Reading the table: whoever drew, or spent a wild, probably held nothing else that fitted.

A view holds only what is certain, so its samples ignore this. Here they are bent towards it.
`sample(deduce=True)` draws only certain conclusions, and replays the round to do so. This guesses
from the latest events alone, which is cheap enough for every decision.
"""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import Any

from unorules._engine.state import State
from unorules._errors import SaveError
from unorules._play import inside
from unorules._play.game import Game
from unorules._play.view import View
from unorules.bots._traits import Trait, Traits

Unlike = frozenset[str | None]
"""The colours and symbols that one card is thought not to have. `None` is a wild's colour."""

Reading = dict[int, list[Unlike]]
"""By seat, what is thought of the cards that it has held longest, oldest first."""

_MOVES_REMEMBERED = 40
_ATTEMPTS = 12
_WILDS_FORCED_PERCENT = 70
_ANY: Unlike = frozenset()


class Suspicions:
    def __init__(self, view: View, traits: Traits, below: Callable[[int], int]) -> None:
        self._view, self._traits, self._below = view, traits, below
        self._unknown = [n for n, card in enumerate(view.known_draw_pile[::-1]) if card is None]
        events = _recent(view) if _can_be_bent(view) else []
        self._by_draws = self._read(events, wilds_forced=False)
        # Where hands are swapped, nobody saves a wild, so playing one says nothing.
        self._by_wilds_too = self._read(events, wilds_forced=not traits.swapping)

    def sample(self) -> Game:
        game = self._view.sample(self._below(2**63))
        trusting = self._below(100) < _WILDS_FORCED_PERCENT
        for seat, unlikes in (self._by_wilds_too if trusting else self._by_draws).items():
            self._bend(inside.state(game), seat, unlikes)
        return game

    def _bend(self, s: State, seat: int, unlikes: Sequence[Unlike]) -> None:
        """Trade the unlikely cards in a hand for likely ones from the draw pile."""
        hand = s.hands[seat]
        for index, unlike in enumerate(unlikes[: len(hand)]):
            for _ in range(_ATTEMPTS if self._unknown else 0):
                if _could_be(self._traits.cards[hand[index]], unlike):
                    break
                other = self._unknown[self._below(len(self._unknown))]
                hand[index], s.draw[other] = s.draw[other], hand[index]
        if seat == s.player and len(s.held) == len(s.played) + len(hand):
            s.held = (*s.played, *hand)

    def _read(self, events: list[dict[str, Any]], wilds_forced: bool) -> Reading:
        view = self._view
        hands: Reading = {}
        colour = symbol = actor = None

        def suspect(seat: int, since: int, unlike: set[str | None]) -> None:
            held = view.hand_sizes[seat] - _gained(events[since:], seat)
            earlier = hands.get(seat, [])
            hands[seat] = [each | unlike for each in earlier + [_ANY] * (held - len(earlier))]

        for at, event in enumerate(events):
            kind, seat = event["kind"], event["seat"]
            if kind in ("round", "transfer", "shuffle", "turn over"):
                hands.clear()
            if kind in ("round", "turn over"):
                colour = symbol = None
            elif kind == "colour":
                colour = event["colour"]
            elif kind in ("play", "turn up"):
                card = self._traits.by_face[event["card"]]
                _strike(hands.get(seat, []), card)
                if wilds_forced and kind == "play" and colour and not card.colour:
                    suspect(seat, at + 1, {colour})
                colour, symbol = card.colour or colour, card.symbol
            elif kind == "draw" and seat == actor and symbol:
                # Of several cards drawn at one go, all but the last did not fit either.
                suspect(seat, at, {colour, symbol, None})
                hands[seat] += [frozenset({colour, symbol, None})] * (event["count"] - 1) + [_ANY]
            actor = seat if kind == "action" and event["target"] is None else None
        return {
            seat: hand for seat, hand in hands.items() if seat != view.seat and not view.known[seat]
        }


def _can_be_bent(view: View) -> bool:
    """Not if a changed card could contradict a back on show, or a question."""
    asks_openly = view.question is None or view.question.kind == "colour"
    return asks_openly and not any(view.backs)


def _recent(view: View) -> list[dict[str, Any]]:
    try:
        since = max(0, view.step - _MOVES_REMEMBERED)
        return [dict(event.to_dict()) for event in view.events(since)]
    except SaveError:
        return []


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
