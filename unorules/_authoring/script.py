"""A game as a start and a list of moves: what is play-tested, shrunk and written as an example."""

from __future__ import annotations

from collections.abc import Callable
from random import Random
from typing import NamedTuple

from attrs import asdict, frozen

from unorules import _limits
from unorules._authoring.invariants import limits
from unorules._engine.moves import Move
from unorules._play.game import Game
from unorules._play.rules import Rules
from unorules._syntax import tree as t

NAMES = tuple(
    "Ann Ben Cy Dee Eve Fay Gus Hal Ida Jo Kim Lee Max Ned Oli Pam Quin Ray Sue Tom Una Val Wes "  # noqa: SIM905
    "Xan Yan Zoe Abe Bea Cal Dot Eli Flo".split()
)
_BIG_HAND = 12
_OPERATIONS_IN_A_MOVE = 64

Faces = tuple[str, ...]


@frozen
class Layout:
    """The arguments of `Game.from_position`. Cards are text, as an example has to give them."""

    hands: tuple[Faces, ...]
    discard: Faces
    draw: Faces = ()
    to_move: int = 0
    colour: str | None = None
    direction: int = 1
    rest: str = "draw"


class Act(NamedTuple):
    """With no `move` the seat leaves. With no `seat` it is whoever the game waits for."""

    move: Move | None
    seat: int | None = None
    by_host: bool = False

    def is_open(self, game: Game) -> bool:
        if game.is_over or self.seat is None:
            return self.move in game.legal_moves()
        if self.move is None:
            return self.seat in game._state.present
        return self.move in (game.host_moves if self.by_host else game.legal_moves)(self.seat)

    def make(self, game: Game) -> None:
        if self.move is None:
            game.leave(self.seat or 0)
        elif self.by_host:
            game.report(self.move, self.seat or 0)
        else:
            game.apply(self.move, seat=self.seat)


@frozen
class Script:
    """With no `layout`, the cards are dealt from the seed."""

    rules: Rules
    players: int
    seed: int
    ages: tuple[int, ...] | None = None
    layout: Layout | None = None
    acts: tuple[Act, ...] = ()

    def start(self) -> Game:
        names = NAMES[: self.players]
        if self.layout is None:
            return Game(self.rules, names, seed=self.seed, ages=self.ages)
        laid = asdict(self.layout, recurse=False)
        return Game.from_position(self.rules, **laid, seed=self.seed, players=names, ages=self.ages)


def dealt(rules: Rules, players: int, seed: int) -> Script:
    """Ages are made up for every other seed, so that rules that read them meet both cases."""
    ages = None
    if seed % 2 and t.BuiltIn("age") in _built_ins(rules):
        ages = tuple(Random(seed).choices(range(6, 16), k=players))
    return Script(rules, players, seed, ages)


def tight(rules: Rules, players: int, seed: int, pick: Callable[[int, int], int]) -> Script:
    """A position that dealt games seldom reach: tiny hands, hands at the limit, short piles.

    `pick` gives a number between two bounds, and the lowest is always the simplest. The rules
    may refuse the position.
    """
    deck, bounds = rules._checked.deck, limits(rules._checked)
    side = pick(0, 1) if deck.two_sided else 0
    cards = [deck.turned[card] if side else card for card in deck.whole]
    Random(seed).shuffle(cards)

    def take(count: int) -> Faces:
        return tuple(str(deck.cards[cards.pop()]) for _ in range(min(count, len(cards))))

    def most(spare: int) -> int:
        sizes = range(1, spare + 1)
        over = (n - 1 for n in sizes if any(limit.is_passed(cards[-n:]) for limit in bounds))
        return next(over, min(_BIG_HAND, spare))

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


def strain(game: Game) -> int:
    """How many ordinary moves the work of the latest one is worth, over and above itself."""
    return (_limits.OPERATIONS - game._state.fuel) // _OPERATIONS_IN_A_MOVE


def layout_of(game: Game) -> Layout | None:
    """The cards as they lie, if a position could say so. Marks and counters are lost."""
    if game.question or game.owed or game.to_move is None or game.top is None:
        return None
    *hands, discard, draw = (
        tuple(map(str, cards)) for cards in (*game.hands, game.discard_pile, game.draw_pile)
    )
    colour = None if game.top.colour else game.colour
    return Layout(tuple(hands), discard, draw, game.to_move, colour, game.direction, "out")


def _built_ins(rules: Rules) -> list[t.Node]:
    return [node for node in rules._checked.rules.nodes() if isinstance(node, t.BuiltIn)]
