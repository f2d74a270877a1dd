"""Where a test game begins: a fresh deal, or a position that deals seldom reach."""

from __future__ import annotations

from collections.abc import Callable
from functools import lru_cache
from random import Random

from unorules._authoring.invariants import limits
from unorules._authoring.script import Faces, Layout, Script, faces_of
from unorules._play.rules import Rules
from unorules._syntax import tree as t

_BIG_HAND = 12


def dealt(rules: Rules, players: int, seed: int) -> Script:
    """Ages are made up for every other seed, so that rules that read them meet both cases."""
    ages = None
    if seed % 2 and _reads_ages(rules):
        ages = tuple(Random(seed).choices(range(6, 16), k=players))
    return Script(rules, players, seed, ages)


@lru_cache(maxsize=16)
def _reads_ages(rules: Rules) -> bool:
    return t.BuiltIn("age") in rules._checked.rules.nodes()


def tight(rules: Rules, players: int, seed: int, pick: Callable[[int, int], int]) -> Script:
    """A position with tiny hands, hands at the limit or short piles.

    `pick` gives a number between two bounds, and the lowest is always the simplest. The rules
    may refuse the position.
    """
    deck, bounds = rules._checked.deck, limits(rules._checked)
    side = pick(0, 1) if deck.two_sided else 0
    cards = [deck.turned[card] if side else card for card in deck.whole]
    Random(seed).shuffle(cards)

    def take(count: int) -> Faces:
        return faces_of(rules, [cards.pop() for _ in range(min(count, len(cards)))])

    def most(spare: int) -> int:
        rooms = (limit.room_for(cards[: -spare - 1 : -1]) for limit in bounds if spare > 0)
        return min((n for n in rooms if n is not None), default=min(_BIG_HAND, spare))

    colours, is_wild = deck.colours_by_side[side], deck.colour[cards[-1]] is None
    colour = colours[pick(0, len(colours) - 1)] if colours and is_wild else None
    top, hands = take(1), []
    for to_come in reversed(range(players)):
        size = pick(1, 3)
        room = most(len(cards) - to_come)
        hands.append(take(max(1, room + 1 - size if pick(0, 3) == 3 else min(size, room))))
    piles = ("full", "short", "nearly all gone")[pick(0, 2)]
    draw = take(0 if piles == "full" else pick(0, 4))
    discards = take(pick(0, 2) if piles == "nearly all gone" else len(cards) * (piles == "short"))
    rest = "out" if piles == "nearly all gone" else "draw"
    mover, direction = pick(0, players - 1), (1, -1)[pick(0, 1)]
    layout = Layout(tuple(hands), top + discards, draw, mover, colour, direction, rest)
    return Script(rules, players, seed, layout=layout)
