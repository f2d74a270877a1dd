"""What a seat knows, as a vector of numbers.

For speed it reads a state with every secret in it, so it must ask of each whether the viewer
knows it. Given a masked state instead it writes the same vector, and the tests hold it to that.
"""

from __future__ import annotations

from struct import Struct
from typing import Final

from mypy_extensions import i64

from unorules._engine import guises, memory, piles, placing
from unorules._engine.codes import DRAW, EVERYONE, KINDS, NONE, TABLE
from unorules._engine.moves import Move
from unorules._engine.program import Slot
from unorules._engine.state import State
from unorules._learning.layout import LARGEST, QUESTIONS, Layout
from unorules._play.piles import named_zones
from unorules._play.seeing.masked_state import BLANK, MaskedState, backs_on_show, known_cards, knows
from unorules._play.telling.events import REFEREE

_FEW_CARDS: Final = 20
_FLOAT_BYTES: Final = 4


class Encoder:
    def __init__(self, layout: Layout) -> None:
        self.layout = layout
        self._at: dict[str, i64] = {name: part.start for name, part in layout.slices.items()}
        self._face: list[i64] = layout.face
        self._faces: i64 = layout.faces
        self._zeros = bytearray(_FLOAT_BYTES * layout.length)
        self._counts = Struct(f"{layout.faces}f")
        self._actions = {str(move): at for at, move in enumerate(layout.moves[:-1])}
        self._no_actions = bytearray(len(layout.moves))
        self._marks: dict[i64, i64] = {
            slot.index: self._at["marks"] + layout.marks.index(slot.key) * (layout.seats + 1)
            for slot in layout.program.slots
            if slot.sort == "mark" and slot.key in layout.marks
        }
        self._counters, self._numbers = layout.counters, layout.numbers
        self._memories = [(slot, n, layout.width(slot)) for slot, n in layout.memories]

    def mask(self, moves: tuple[Move, ...], may_wait: bool) -> bytearray:
        mask = self._no_actions.copy()
        for move in moves:
            mask[self._actions[move._text]] = 1
        if may_wait:
            mask[-1] = 1
        return mask

    def vector(self, s: State, viewer: i64, seen: MaskedState | None = None) -> bytearray:
        """The bytes of its `float32`s. `seen` is the masked state, if `s` comes from one."""
        vector = self._zeros.copy()
        out, at, faces = memoryview(vector).cast("f"), self._at, self._faces
        if viewer >= 0:
            out[at["seat"] + viewer] = 1.0
        if not s.over:
            out[at["to_move"] + s.to_move()] = 1.0
        for seat in s.active:
            out[at["active"] + seat] = 1.0
        if s.discard:
            out[at["top"] + self._face[s.discard[-1]]] = 1.0
            self._count(out, at["discard_pile"], s.discard)
        self._add_hands(out, s, viewer)
        if len(s.known[DRAW]) == len(s.draw) or viewer == REFEREE:
            self._count(out, at["next_card"], _cards(s, DRAW, viewer)[-1:])
        if s.colour >= 0:
            out[at["colour"] + s.colour] = 1.0
        if s.question is not None:
            out[at["question"] + QUESTIONS.index(KINDS[s.question.kind])] = 1.0
        out[at["direction"]], out[at["draw_pile_size"]] = float(s.direction), len(s.draw)
        if s.penalty is not None:
            out[at["owed"]] = _clipped(s.penalty.size())
        for seat, score in enumerate(s.scores if s.program.keeps_score else s.wins):
            if score:
                out[at["scores"] + seat] = _clipped(score)
        if s.marks or s.values:
            self._add_memory(out, s, viewer)
        if s.program.two_sided:
            for place, backs in enumerate(_backs(s, viewer, seen)):
                self._count(out, at["backs"] + place * faces, backs)
        if "seating" in at:
            first = s.seating.index(0)
            for place, seat in enumerate(s.seating):
                out[at["seating"] + seat] = (place - first) % len(s.seating)
        if s.program.piles:
            self._add_piles(out, s, viewer)
        if s.program.asks_how:
            self._add_claims(out, s, viewer)
        return vector

    def _add_hands(self, out: memoryview[float], s: State, viewer: i64) -> None:
        face, faces, zone = self._face, self._faces, s.program.first_hand
        start, sizes, own = self._at["known"], self._at["hand_sizes"], self._at["hand"]
        for seat, hand in enumerate(s.hands):
            out[sizes + seat] = len(hand)
            if seat == viewer:
                self._count(out, own, hand)
                out[start : start + faces] = out[own : own + faces]
            elif viewer == REFEREE:
                self._count(out, start, hand)
            elif s.known[zone]:
                bit: i64 = 1 << (viewer + 1)
                for at, viewers in enumerate(s.known[zone]):
                    if viewers & bit:
                        out[start + face[hand[at]]] += 1.0
            zone, start = zone + s.program.stride, start + faces

    def _add_piles(self, out: memoryview[float], s: State, viewer: i64) -> None:
        at, program = self._at, s.program
        for place, zone in enumerate(named_zones(s)):
            cards = _cards(s, zone, viewer)
            out[at["pile_sizes"] + place] = len(cards)
            self._count(out, at["pile_tops"] + place * self._faces, cards[-1:])
            self._count(out, at["pile_cards"] + place * self._faces, cards)
        counters, colours = [n for n in self._counters if n.holder == "pile"], len(program.colours)
        for place, pile in enumerate(program.discard_piles):
            start = at["pile_states"] + place * (colours + 2)
            if (colour := piles.colour_of(s, pile.zone)) >= 0:
                out[start + colour] = 1.0
            out[start + colours] = float(pile.zone == s.pile)
            out[start + colours + 1] = float(piles.is_closed(s, pile))
            for nth, slot in enumerate(counters):
                if (value := _value(s, viewer, slot, place)) != NONE:
                    out[at["pile_counters"] + place * len(counters) + nth] = _clipped(value)

    def _add_claims(self, out: memoryview[float], s: State, viewer: i64) -> None:
        at = self._at
        for place, zone in enumerate(s.program.discard_zones):
            if (guise := guises.at(s, zone, len(s.zones[zone]) - 1)) is not None:
                out[at["face_down"] + place] = float(guise.viewers != EVERYONE)
                if viewer == REFEREE or guise.viewers >> (viewer + 1) & 1:
                    self._count(out, at["really"] + place * self._faces, [guise.card])
        if placing.is_placing(s) and viewer in (REFEREE, s.to_move()):
            self._count(out, at["playing"], [placing.waiting_card(s)])

    def _count(self, out: memoryview[float], start: i64, cards: list[i64]) -> None:
        face = self._face
        if len(cards) <= _FEW_CARDS:
            for card in cards:
                if card != BLANK:
                    out[start + face[card]] += 1.0
            return
        counts = [0.0] * self._faces  # A list is sooner changed than a buffer.
        for card in cards:
            if card != BLANK:
                counts[face[card]] += 1.0
        self._counts.pack_into(out, start * _FLOAT_BYTES, *counts)

    def _add_memory(self, out: memoryview[float], s: State, viewer: i64) -> None:
        seats: i64 = len(s.hands)
        for mark in s.marks:
            slot, holder = s.program.slots[mark >> 6], memory.holder_of(mark)
            if slot.index in self._marks and _knows(s, viewer, slot, holder):
                out[self._marks[slot.index] + (seats if holder == TABLE else holder)] = 1.0
        at = self._at["counters"]
        for slot in self._counters:
            for seat in range(seats):
                if (value := _value(s, viewer, slot, _holder_for(s, slot, seat))) != NONE:
                    out[at + seat] = _clipped(value)
            at += seats
        at = self._at.get("remembered", 0)
        for slot, holder, width in self._memories:
            if (value := _value(s, viewer, slot, holder)) != NONE:
                out[at + self.layout.flags[slot.sort][value]] = 1.0
            at += width
        at = self._at.get("remembered_numbers", 0)
        for slot, holder in self._numbers:
            if (value := _value(s, viewer, slot, holder)) != NONE:
                out[at], out[at + 1] = 1.0, _clipped(value)
            at += 2


def _cards(s: State, zone: i64, viewer: i64) -> list[i64]:
    return s.zones[zone] if viewer == REFEREE else known_cards(s, zone, viewer)


def _knows(s: State, viewer: i64, slot: Slot, holder: i64) -> bool:
    return viewer == REFEREE or knows(s, viewer, slot, holder)


def _value(s: State, viewer: i64, slot: Slot, holder: i64) -> i64:
    return s.values[memory.cell(s, slot, holder)] if _knows(s, viewer, slot, holder) else NONE


def _holder_for(s: State, counter: Slot, seat: i64) -> i64:
    """The table's counter is every seat's, and so is that of the pile in play."""
    if counter.holder == "pile":
        return s.program.discard_zones.index(s.pile)
    return TABLE if counter.holder == "table" else seat


def _backs(s: State, viewer: i64, seen: MaskedState | None) -> list[list[i64]]:
    """Those on show in each hand, and then on top of the draw pile."""
    turned = s.program.turned
    if viewer == REFEREE:
        return [[turned[card] for card in cards] for cards in [*s.hands, s.draw[-1:]]]
    in_hands, in_piles = backs_on_show(s, viewer) if seen is None else (seen.backs, seen.pile_backs)
    backs: list[list[i64]] = []
    for seat, hand in enumerate(s.hands):
        on_show = in_hands.get(s.program.hand_of(seat), ())
        backs.append([turned[card] for card in hand] if seat == viewer else list(on_show))
    return [*backs, [in_piles.get(len(s.draw) - 1, BLANK)]]


def _clipped(number: i64) -> float:
    return float(max(-LARGEST, min(number, LARGEST)))
