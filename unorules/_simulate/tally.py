"""What is kept of the games played: a few bytes for each, and totals. Tallies add up exactly."""

from __future__ import annotations

import struct
import time
from collections import Counter
from collections.abc import Iterator
from functools import cache, lru_cache
from typing import Any, NamedTuple

from attrs import Factory, define, field, frozen

from unorules._engine.program import Program
from unorules._engine.state import State
from unorules._errors import UnoError
from unorules._play import inside
from unorules._play.rules import Rules
from unorules._simulate import seating
from unorules._simulate.plan import Plan
from unorules._simulate.playout import Playout
from unorules._syntax import tree as t

FINISHED, CUT_OFF, FAULTED = range(3)
_ROW = struct.Struct("<BHIIIIIHQ")
_MOST_FAULTS = 100
_ANOTHER_FAULT = f"a further fault: only the first {_MOST_FAULTS} kinds are described"


class Row(NamedTuple):
    """One game. `note` indexes its ending or its fault, and `winners` has a bit for each seat."""

    status: int
    note: int
    winners: int
    moves: int
    turns: int
    rounds: int
    knock_outs: int
    largest_hand: int
    largest_penalty: int


@frozen
class Totals:
    """Over `games` rows. `lengths` (in moves), `turns` and `endings` count finished rounds."""

    games: int = 0
    moves: int = 0
    lengths: Counter[int] = Factory(Counter)
    turns: Counter[int] = Factory(Counter)
    endings: Counter[str] = Factory(Counter)
    knock_outs: Counter[int] = Factory(Counter)
    rules: Counter[str] = Factory(Counter)
    cards: Counter[str] = Factory(Counter)

    def __add__(self, other: Totals) -> Totals:
        return Totals(
            self.games + other.games,
            self.moves + other.moves,
            self.lengths + other.lengths,
            self.turns + other.turns,
            self.endings + other.endings,
            self.knock_outs + other.knock_outs,
            self.rules + other.rules,
            self.cards + other.cards,
        )


@define
class Tally:
    totals: Totals = Factory(Totals)
    packed: bytearray = Factory(bytearray)
    notes: list[tuple[int, str]] = Factory(list)
    seconds: float = field(default=0.0, eq=False)

    def __len__(self) -> int:
        return self.totals.games

    def __iter__(self) -> Iterator[Row]:
        return map(Row._make, _ROW.iter_unpack(memoryview(self.packed)[: len(self) * _ROW.size]))

    def row(self, index: int) -> Row:
        return Row._make(_ROW.unpack_from(self.packed, index * _ROW.size))

    def extend(self, later: Tally) -> None:
        """The last assignment makes it count, so that Ctrl-C can't leave the tally half-changed."""
        indexes = [self._note(status, text) for status, text in later.notes]
        for status, note, *figures in _ROW.iter_unpack(later.packed):
            self.packed += _ROW.pack(status, indexes[note], *figures)
        self.totals += later.totals

    def _note(self, status: int, text: str) -> int:
        if (status, text) not in self.notes:
            if status == FAULTED and sum(kind == FAULTED for kind, _ in self.notes) >= _MOST_FAULTS:
                text = _ANOTHER_FAULT
            if (status, text) not in self.notes:
                self.notes.append((status, text))
        return self.notes.index((status, text))


def played(plan: Plan, seeds: range) -> Tally:
    """Play a batch of games. This is what a worker runs."""
    began, program = time.perf_counter(), inside.program(plan.rules)
    packed, moves, game = bytearray(), 0, Playout(program)
    notes: dict[tuple[int, str], int] = {}

    @cache
    def told(ending: int) -> str:
        return (
            f"{'no winner' if ending < 0 else 'won'}: {program.origins[max(ending, ~ending)].rule}"
        )

    for seed in seeds:
        status, note, winners = CUT_OFF, "", 0
        try:
            s = seating.play(plan, seed, game)
            if s.over:
                status, note, winners = FINISHED, told(game.endings[-1]), _winners(plan, s)
        except UnoError as error:
            status, note = FAULTED, str(error)
        moves += game.moves
        packed += _ROW.pack(
            status,
            notes.setdefault((status, note), len(notes)),
            winners,
            game.moves,
            game.turns,
            game.rounds,
            game.knock_outs,
            game.largest_hand,
            game.largest_penalty,
        )
    lists = game.lengths, game.lengths_in_turns, map(told, game.endings), game.knocked_out
    totals = Totals(len(seeds), moves, *(Counter[Any](each) for each in lists))
    acts = game.acts
    for rule, origins in _rule_origins(program).items():
        totals.rules[rule] = sum([acts[origin] for origin in origins])
    for origin, symbol in _card_origins(program).items():
        totals.cards[symbol] += acts[origin]
    return Tally(totals, packed, list(notes), time.perf_counter() - began)


def counted_rules(rules: Rules) -> list[str]:
    return list(_rule_origins(inside.program(rules)))


def counted_cards(rules: Rules) -> list[str]:
    return list(_card_origins(inside.program(rules)).values())


@lru_cache(maxsize=1)
def _rule_origins(program: Program) -> dict[str, list[int]]:
    """By rule, the lines that count as its acting.

    If it gives players a move, those are the moves alone, since the rest is its bookkeeping.
    A rule that only forbids, gives sight or says what an ordinary play may be has none.
    """
    moves: dict[str, list[int]] = {}
    others: dict[str, list[int]] = {}
    for index, (rule, _, _, node) in enumerate(program.origins):
        if isinstance(node, t.Action) or (
            isinstance(node, t.Permission) and node.way != "play" and node.mode != "may not"
        ):
            moves.setdefault(rule, []).append(index)
        elif isinstance(node, t.Trigger | t.Replacement | t.Effect):
            others.setdefault(rule, []).append(index)
    # What is kept track of for a phrase such as `was just played` belongs to no rule.
    stated = {rule.node.name.text for rule in program.checked.rules.rules}
    return {rule: lines for rule, lines in (others | moves).items() if rule in stated}


@lru_cache(maxsize=1)
def _card_origins(program: Program) -> dict[int, str]:
    return {card.origin: program.origins[card.origin].rule for card in program.cards}


def _winners(plan: Plan, s: State) -> int:
    winner = s.results[0].winner
    seats = s.winners if plan.matches else () if winner is None else s.team(winner)
    return sum([1 << seat for seat in seats])
