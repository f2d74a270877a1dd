"""Which hidden cards would have let one move go as it was seen to go.

The move is made again at the table that the viewer saw, with one card after another in the
blanks. So whatever the rules make of a card is found out, and no secret comes into it.
"""

from __future__ import annotations

import random
from collections.abc import Hashable, Sequence
from typing import NamedTuple

from unorules._engine import cycle, legal
from unorules._engine.moves import Move
from unorules._engine.records import Record, Recorder
from unorules._engine.state import Runaway, State
from unorules._errors import RuleFault
from unorules._play.saving.pickling import frozen
from unorules._play.seeing.masked_state import MaskedState
from unorules._play.seeing.sampling import Sampler, recall_turn

_NOT_TOLD_TO_ALL = "rule", "acted", "mark", "unmark", "counter", "remember"
_BY_CHANCE = "chance", "shuffle"
_GUESSES = 60
_WITNESSES = 3
_COPIES_IN_A_DEAL = 4  # What it costs, besides its attempts

Filling = tuple[int, ...]
"""A card for each lot of blanks."""


class Blanks(NamedTuple):
    """Hidden cards that the move can't tell apart: those that stay in a hand, or one drawn."""

    zone: int
    heights: Sequence[int]


class Outline(NamedTuple):
    """What everyone saw of a move."""

    happenings: list[tuple[str, int, int]]
    sizes: list[int]  # Of the zones
    table: Hashable

    @classmethod
    def of(cls, s: State, records: Sequence[Record]) -> Outline:
        told = [record[:3] for record in records if record.kind not in _NOT_TOLD_TO_ALL]
        turn = s.to_move(), s.question and s.question.origin, s.penalty and s.penalty.size()
        return cls(told, list(map(len, s.zones)), (*s.discard[-1:], s.colour, s.scores, turn))


class Trial:
    """`placed` has, by zone and height, the cards that the move showed to have been there.

    It pays from its `operations`, and once they are used up it rules nothing more out.
    """

    def __init__(
        self,
        seen: MaskedState,
        placed: dict[int, dict[int, int]],
        seat: int,
        move: Move,
        operations: int,
    ) -> None:
        self._seen, self._seat, self._move = seen.state, seat, move
        self._masked, self._placed = seen, placed
        self.operations, self._cost = operations, seen.state.size()
        self._cards = seen.state.program.by_side[seen.state.side]

    def possible(self, lots: list[Blanks], outline: Outline) -> list[frozenset[int]] | None:
        """For each lot, what any one of its cards could be. `None` if nothing is learnt."""
        if self.operations < len(self._cards) * self._cost or not self._deal():
            return None
        if frozen(self._start.frames) != frozen(self._seen.frames):
            return None  # The move hung on an earlier secret, for which this table has a guess.
        by_chance = any(kind in _BY_CHANCE for kind, _, _ in outline.happenings)
        # Where the outcome can't be had again, it is still known that the move was allowed.
        for wanted in [None] if by_chance else [outline, None]:
            anywhere = {n for n in self._cards if self._goes(lots, (n,) * len(lots), wanted)}
            if len(anywhere) == len(self._cards):
                return None
            if witnesses := self._witnesses(lots, sorted(anywhere), wanted):
                return [
                    frozenset(
                        card
                        for card in self._cards
                        if card in anywhere or self._fits(card, at, lots, witnesses, wanted)
                    )
                    for at in range(len(lots))
                ]
        return None

    def _deal(self) -> bool:
        sampler = Sampler(self._masked)
        try:
            self._start = sampler.sample(0)
        except RuleFault:
            return False
        finally:
            self.operations -= sampler.spent + _COPIES_IN_A_DEAL * self._cost
        for zone, cards in self._placed.items():
            for height, card in cards.items():
                self._start.zones[zone][height] = card
        return True

    def _witnesses(
        self, lots: list[Blanks], anywhere: list[int], wanted: Outline | None
    ) -> list[Filling]:
        """A few fillings that will do. The last card may differ, as when it ends a long draw."""
        if anywhere:
            spread = anywhere[0], anywhere[len(anywhere) // 2], anywhere[-1]
            return [(card,) * len(lots) for card in dict.fromkeys(spread)]
        dice, found = random.Random(0), []
        for _ in range(_GUESSES if len(lots) > 1 else 0):
            most, last = dice.choices(self._cards, k=2)
            if self._goes(lots, filling := (*[most] * (len(lots) - 1), last), wanted):
                found.append(filling)
        return found[:_WITNESSES]

    def _fits(
        self, card: int, at: int, lots: list[Blanks], witnesses: list[Filling], want: Outline | None
    ) -> bool:
        """Other cards in a hand may matter too, so there it is tried in more company than one."""
        zone, heights = lots[at]
        with_it = [*lots, Blanks(zone, heights[:1])]
        company = witnesses if len(heights) > 1 else witnesses[:1]
        return any(self._goes(with_it, (*filling, card), want) for filling in company)

    def _goes(self, lots: list[Blanks], filling: Filling, wanted: Outline | None) -> bool:
        if self.operations < 0:
            return True
        s = self._start.copy()
        for (zone, heights), card in zip(lots, filling, strict=True):
            for height in heights:
                s.zones[zone][height] = card
        s.drawn, s.held = self._seen.drawn.copy(), self._seen.held
        recall_turn(s, False)
        try:
            return self._goes_at(s, wanted)
        except (RuleFault, Runaway):
            return False
        finally:
            self.operations -= self._cost + s.budget - s.fuel

    def _goes_at(self, s: State, wanted: Outline | None) -> bool:
        seat, move = self._seat, self._move
        if s.question is None:
            offered = legal.on_turn(s) if seat == s.turn else cycle.moves_of(s, seat)
            if move not in offered:
                return False
            move = offered[offered.index(move)]
        if wanted is None:
            return True
        self.operations -= s.budget - s.fuel
        s.log = recorder = Recorder()
        cycle.make(s, seat, move)
        return Outline.of(s, recorder.records) == wanted
