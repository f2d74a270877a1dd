"""The parts of an observation, for some rules and a number of players.

A part never moves or grows once it is released. A new one goes last, and only where rules need it.
"""

from __future__ import annotations

from typing import Final, NamedTuple

from unorules._engine.codes import TABLE
from unorules._engine.program import Slot
from unorules._lower.tables import JUST_PLAYED
from unorules._play import inside
from unorules._play.rules import Rules
from unorules._syntax import tree as t

QUESTIONS: Final = ("colour", "player", "card", "number", "option")
LARGEST: Final = 2**24
"""Up to here a `float32` holds every whole number."""


class Part(NamedTuple):
    length: int
    low: int = 0
    high: int = 1


class Layout:
    """Cards are counted by face. `face` gives each card's place among the `faces`."""

    def __init__(self, rules: Rules, seats: int) -> None:
        self.program = program = inside.program(rules)
        self.seats, self.moves = seats, (*rules.moves(seats), None)
        self.face = _places([str(card) for card in program.deck.cards])
        self.faces = max(self.face) + 1
        self._nodes = program.checked.rules.nodes()
        self.marks = sorted({node.mark.key for node in self._nodes if isinstance(node, t.Mark)})
        self.marks += [slot.key for slot in program.slots if slot.sort == "mark" and slot.becomes]
        self.marks += [JUST_PLAYED] * (t.JustPlayed() in self._nodes)
        self.counters = [inside.counters(rules)[key] for key in program.checked.rules.counters]
        # For each sort of thing that is remembered, the flag of each value.
        self.flags = {
            "player": list(range(seats)),
            "card": self.face,
            "colour": list(range(len(program.colours))),
            "symbol": _places([card.symbol for card in program.deck.cards]),
        }
        kept = [
            (slot, holder)
            for slot in inside.memories(rules).values()
            for holder in ([TABLE] if slot.holder == "table" else range(seats))
        ]
        self.memories = [(slot, holder) for slot, holder in kept if slot.sort != "number"]
        self.numbers = [(slot, holder) for slot, holder in kept if slot.sort == "number"]
        self.parts = self._usual_parts() | self._further_parts()
        self.slices: dict[str, slice] = {}
        self.length = 0
        for name, part in self.parts.items():
            self.slices[name] = slice(self.length, self.length + part.length)
            self.length += part.length

    def _cards(self, lots: int) -> Part:
        return Part(lots * self.faces, 0, max(self.program.deck.copies.values()))

    def _usual_parts(self) -> dict[str, Part]:
        seats, cards = self.seats, len(self.program.whole)
        return {
            **dict.fromkeys(("seat", "to_move", "active"), Part(seats)),
            **dict.fromkeys(("hand", "top", "discard_pile"), self._cards(1)),
            "known": self._cards(seats),
            "next_card": self._cards(1),
            "colour": Part(len(self.program.colours)),
            "question": Part(len(QUESTIONS)),
            "direction": Part(1, -1, 1),
            "owed": Part(1, 0, LARGEST),
            "hand_sizes": Part(seats, 0, cards),
            "draw_pile_size": Part(1, 0, cards),
            "scores": _numbers(seats),
            "marks": Part(len(self.marks) * (seats + 1)),
            "counters": _numbers(len(self.counters) * seats),
        }

    def _further_parts(self) -> dict[str, Part]:
        parts, seats = {}, self.seats
        if self.program.two_sided:
            parts["backs"] = self._cards(seats + 1)
        if any(isinstance(node, t.Swap) and node.what == "seats" for node in self._nodes):
            parts["seating"] = Part(seats, 0, seats - 1)
        if self.memories or self.numbers:
            parts["remembered"] = Part(sum(self.width(slot) for slot, _ in self.memories))
        if self.numbers:
            parts["remembered_numbers"] = _numbers(2 * len(self.numbers))
        return parts | self._parts_for_piles()

    def _parts_for_piles(self) -> dict[str, Part]:
        program, parts = self.program, {}
        owners = {"table": 1, "player": self.seats, "team": self.seats // program.team_size}
        if count := sum(owners[pile.holder] for pile in program.piles):
            parts["pile_sizes"] = Part(count, 0, len(program.whole))
            parts["pile_tops"] = parts["pile_cards"] = self._cards(count)
        if named := len(program.discard_piles):
            parts["pile_states"] = Part(named * (len(program.colours) + 2))
        if cells := named * sum(slot.holder == "pile" for slot in self.counters):
            parts["pile_counters"] = _numbers(cells)
        if program.claims:
            parts["face_down"], parts["really"] = Part(named or 1), self._cards(named or 1)
        if program.asks_how:
            parts["playing"] = self._cards(1)
        return parts

    def width(self, memory: Slot) -> int:
        return len(set(self.flags[memory.sort]))


def _numbers(count: int) -> Part:
    return Part(count, -LARGEST, LARGEST)


def _places(names: list[str]) -> list[int]:
    """Of each, among the different names."""
    places = {name: place for place, name in enumerate(dict.fromkeys(names))}
    return [places[name] for name in names]
