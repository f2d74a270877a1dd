"""A seat's picture of the game: the state, with a blank for all that the seat can't know.

It has one form for one body of knowledge. Views compare by it and samples are made from it, so
neither can depend on a secret.
"""

from __future__ import annotations

from collections.abc import Hashable, Mapping, Sequence

from attrs import evolve, fields, frozen

from unorules._engine import cycle, knowledge
from unorules._engine.moves import Move
from unorules._engine.questions import Picks
from unorules._engine.state import ASIDE, DISCARD, DISCARDS, DRAW, TABLE, Scope, State
from unorules._play.seeing import frames
from unorules._play.seeing.frames import Located, Stage
from unorules._syntax import tree as t

BLANK = -99
"""In place of a card, or an answer, that is not known."""
SOME = (-98,)
"""In place of picks of which not even the number is known."""

_SCOPE_PARTS = ("you", "card", *Scope.__annotations__, "place", "position")
# `dry` may be left over from an earlier move, and is then never read.
_COMPARED = [each for each in fields(State) if each.name not in ("program", "dry")]


@frozen(eq=False)
class Picture:
    """In `state`, a hand that is not the viewer's has its known cards first, in the deck's order.

    `backs` is the faces on show by hand, and `pile_backs` those in the draw pile by height.
    """

    viewer: int
    state: State
    moves: tuple[Move, ...]
    backs: Mapping[int, tuple[int, ...]]
    pile_backs: Mapping[int, int]

    def key(self) -> Hashable:
        parts = [getattr(self.state, each.name) for each in _COMPARED]
        return _frozen([self.viewer, self.moves, self.backs, self.pile_backs, parts])

    def without_program(self) -> Picture:
        return evolve(self, state=evolve(self.state, program=None))  # type: ignore[arg-type]


def picture(actual: State, viewer: int) -> Picture:
    s = actual.copy()
    moves = cycle.moves_of(s, viewer)
    backs, pile_backs = backs_on_show(s, viewer)
    _blank_cards(s, viewer)
    _blank_memory(s, viewer)
    _Blanker(s, viewer).rewrite()
    if viewer != s.to_move:
        s.legal, s.question = (), s.question and s.question._replace(moves=())
    s.results = tuple(result._replace(hands=((),) * len(s.hands)) for result in s.results)
    s.closing = s.closing and s.closing._replace(hands=((),) * len(s.hands))
    s.seed = s.rolls = s.fuel = s.depth = s.origin = 0
    s.answer = None
    if s.question is None:  # These matter only in the middle of a move.
        s.answering = s.settled = False
    return Picture(viewer, s, moves, backs, pile_backs)


def backs_on_show(s: State, viewer: int) -> tuple[dict[int, tuple[int, ...]], dict[int, int]]:
    deck = s.program.deck
    if not deck.two_sided:
        return {}, {}
    lots: dict[int, list[int]] = {}
    for place, cards, viewers in knowledge.on_show(s, backs=True):
        if viewer in viewers and not place == viewer >= 0:
            lots.setdefault(place, []).extend(knowledge.without(cards, lots.get(place, ())))
    heights = knowledge.heights(s.draw, lots.pop(DRAW, ()))
    return (
        {
            place: tuple(sorted(deck.face[deck.turned[card]] for card in cards))
            for place, cards in lots.items()
            if cards and (place >= 0 or place == ASIDE)
        },
        {height: deck.face[deck.turned[s.draw[height]]] for height in heights},
    )


def knows_memory(s: State, viewer: int, name: str, holder: int) -> bool:
    """A secret mark or counter is known to whoever has it. Nobody knows the table's."""
    if name not in s.program.secrets:
        return True
    counter = s.program.counters.get(name)
    shared = counter is not None and counter.holder == "team"
    return holder != TABLE and viewer in (s.team(holder) if shared else (holder,))


def _blank_cards(s: State, viewer: int) -> None:
    def as_known(place: int, cards: list[int]) -> list[int]:
        known = sorted(s.seen.get(place, {}).get(viewer, ()))
        return cards if place == viewer else known + [BLANK] * (len(cards) - len(known))

    s.hands = [as_known(seat, hand) for seat, hand in enumerate(s.hands)]
    s.aside = as_known(ASIDE, s.aside)
    glimpsed = {height: who for height, who in sorted(s.glimpsed.items()) if viewer in who}
    pile = [BLANK] * len(s.draw)
    for height in glimpsed:
        pile[height] = s.draw[height]
    s.draw = pile
    s.drawn = [(seat, card if seat == viewer else BLANK, why) for seat, card, why in s.drawn]
    s.held = s.held if s.player == viewer else (BLANK,) * len(s.held)

    # Of what the others know, the viewer is sure only of what a spectator knows.
    everyone = frozenset(knowledge.everyone(s))
    s.glimpsed = {
        height: everyone if TABLE in who else frozenset([viewer])
        for height, who in glimpsed.items()
    }
    seen, s.seen = s.seen, {}
    for place, known in sorted(seen.items()):
        sure = {seat: known.get(seat if seat == viewer else TABLE, ()) for seat in everyone}
        sorted_out = {n: tuple(sorted(cards)) for n, cards in sure.items() if cards and n != place}
        if sorted_out:
            s.seen[place] = sorted_out


def _blank_memory(s: State, viewer: int) -> None:
    if s.program.secrets:
        marks = {
            name: {n: end for n, end in sorted(holders.items()) if knows_memory(s, viewer, name, n)}
            for name, holders in sorted(s.marks.items())
        }
        s.marks = {name: holders for name, holders in marks.items() if holders}
        s.counters = {
            slot: n for slot, n in sorted(s.counters.items()) if knows_memory(s, viewer, *slot)
        }


class _Blanker(frames.Rewriter):
    def __init__(self, s: State, viewer: int) -> None:
        super().__init__(s)
        self._viewer = viewer
        self._open = {DISCARD, DISCARDS} | ({viewer} - {TABLE})

    def cards(self, located: Sequence[tuple[int, int]]) -> Located:
        return tuple((place, card if place in self._open else BLANK) for place, card in located)

    def secret(self, scope: Scope, index: int, seat: int, picks: Picks, stage: Stage) -> Picks:
        if seat == self._viewer != TABLE:
            return picks
        program = self.s.program
        question = program.questions[index]
        nodes = program.origins[question.origin].node.walk()
        if any(isinstance(n, t.HowMany) and n.bound in ("up to", "any") for n in nodes) and (
            # Whoever is asked next may be offered only those who picked something.
            stage == "given" or (stage == "all given" and self._viewer != self.s.to_move)
        ):
            return SOME
        if question.kind == "card" and stage in ("all given", "given alone"):
            return tuple(sorted((place, BLANK) for place, _ in picks))
        return (BLANK,) * len(picks)

    def that_player(self, that: int | None, before: Picks, after: Picks) -> int | None:
        return BLANK if that == before[0] else that


def _frozen(value: object) -> Hashable:
    if isinstance(value, Scope):
        value = [getattr(value, name) for name in _SCOPE_PARTS]
    if isinstance(value, dict):
        return frozenset((key, _frozen(each)) for key, each in value.items())
    if isinstance(value, list | tuple):
        return tuple([each if type(each) is int else _frozen(each) for each in value])
    return value
