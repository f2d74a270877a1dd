"""Finding the cheapest ways to read some words as a symbol of the phrasebook.

This is a weighted chart parser, bottom-up and from right to left. At each word the cheapest edge
is always taken first, so an edge's cost is final when it is first met, and all that can follow it
is already known. Between two elements of a production, words may be passed over, at a price.
Texts are only put together afterwards, for the edges that a whole reading uses.
"""

from __future__ import annotations

import heapq
from collections.abc import Callable, Iterator
from itertools import count
from typing import NamedTuple

from unorules._fixes.phrasebook import STEP, TENTH, Element, Gist, Phrasebook
from unorules._fixes.script import filled

MOST_STEPS = 20_000
_BEAM = 25 * TENTH
_OUTRIGHT, _PLAINLY = 19 * STEP, 9 * TENTH
_MOST_WAYS = 12
_MOST_TEXTS = 12


class Seed(NamedTuple):
    """What some words are by themselves: a stem, or a symbol such as `{NUMBER}` with its text."""

    symbol: str
    start: int
    end: int
    text: str = ""
    cost: int = 0


class Reading(NamedTuple):
    cost: int
    text: str


class _Way(NamedTuple):
    """`cost` counts the cheapest reading of each of the `slots`."""

    cost: int
    output: str
    slots: tuple[tuple[str, _Edge], ...] = ()


class _Edge:
    __slots__ = ("cost", "readings", "ways")

    def __init__(self, way: _Way) -> None:
        self.cost, self.ways = way.cost, [way]
        self.readings: list[Reading] | None = None


class Chart:
    """`gaps` gives, for each place, the later ones that can be reached by leaving words out.

    `loose` has the cost of each word that a gist does not account for, or `None` if it must.
    `exists` says whether the text of a symbol names something that the game has. No edge is made
    that costs more than the `dearest`.
    """

    def __init__(
        self,
        book: Phrasebook,
        seeds: list[Seed],
        gaps: list[dict[int, int]],
        loose: list[int | None],
        exists: Callable[[str, str], bool],
        dearest: int,
    ) -> None:
        self._book, self._gaps, self._loose, self._exists = book, gaps, loose, exists
        self._size, self._dearest = len(loose), dearest
        self._edges: list[dict[str, dict[int, _Edge]]] = [{} for _ in gaps]
        # The symbols that begin at each place or after it, by which most productions are ruled out.
        self._later: list[set[str]] = [{""} for _ in gaps]
        self._order = count()
        self.steps = 0
        for start in reversed(range(self._size)):
            self._fill(start, [seed for seed in seeds if seed.start == start])
            self._later[start] = self._later[start + 1] | self._edges[start].keys()
        self._cued = [g for g in book.gists if all(cue[0] in self._later[0] for cue in g.needed)]

    def whole(self, symbol: str, words: range) -> list[Reading]:
        """The readings of all these words, the cheapest first."""
        found = [
            Reading(before + after + cost, text)
            for start, before in self._gaps[words.start].items()
            for end, edge in self._edges[start].get(symbol, {}).items()
            if (after := self._gaps[end].get(words.stop)) is not None
            for cost, text in self._readings(edge)
        ]
        return sorted(found)

    def gists(self, words: range) -> list[Reading]:
        """The readings that need only certain cues, in any order."""
        ways = filter(None, (self._by_gist(gist, words) for gist in self._cued))
        return sorted(reading for way in ways for reading in self._texts(way))

    def _fill(self, start: int, seeds: list[Seed]) -> None:
        edges, order = self._edges[start], self._order
        agenda = [(s.cost, next(order), s.symbol, s.end, _Way(s.cost, s.text)) for s in seeds]
        heapq.heapify(agenda)
        while agenda and self.steps < MOST_STEPS:
            cost, _, symbol, end, way = heapq.heappop(agenda)
            self.steps += 1
            if symbol.endswith("NAME}") and not self._names_something(symbol, way):
                continue
            if edge := edges.setdefault(symbol, {}).get(end):
                if way.output and cost < edge.cost + _BEAM and len(edge.ways) < _MOST_WAYS:
                    edge.ways.append(way)
                continue
            edge = edges[symbol][end] = _Edge(way)
            filed = self._book.beginning_with.get(symbol, {})
            needs = sorted(self._later[end].intersection(filed))
            for made, elements, output, lead in (each for need in needs for each in filed[need]):
                slot = elements[0][1]
                begun: _States = {(end, ((slot, edge),) if slot else ()): cost + lead}
                for (last, slots), total in self._finished(elements[1:], begun).items():
                    way = _Way(total, output, slots)
                    heapq.heappush(agenda, (total, next(order), made, last, way))

    def _finished(self, elements: tuple[Element, ...], states: _States) -> _States:
        for symbol, slot, absent in elements:
            further = {} if absent is None else {key: c + absent for key, c in states.items()}
            for (place, slots), so_far in states.items():
                for start, gap in self._gaps[place].items() if symbol in self._later[place] else ():
                    for end, edge in self._edges[start].get(symbol, _NONE).items():
                        self.steps += 1
                        key = end, (*slots, (slot, edge)) if slot else slots
                        if (cost := so_far + gap + edge.cost) < further.get(key, self._dearest):
                            further[key] = cost
            if not (states := further):
                break
        return states

    def _among(self, words: range, symbol: str, dearest: int) -> list[tuple[int, int, _Edge]]:
        return [
            (start, end, edge)
            for start in words
            for end, edge in self._edges[start].get(symbol, _NONE).items()
            if edge.cost <= dearest and end <= words.stop
        ]

    def _names_something(self, symbol: str, way: _Way) -> bool:
        return any(self._exists(symbol, text) for _, text in self._texts(way))

    def _readings(self, edge: _Edge) -> list[Reading]:
        if edge.readings is None:
            edge.readings = []  # A symbol may lead back to itself.
            cheapest: dict[str, Reading] = {}
            for each in sorted(each for way in edge.ways for each in self._texts(way)):
                # Endings are put right later, so they tell no two readings apart.
                cheapest.setdefault(f"{each.text} ".replace("s ", " "), each)
            found = list(cheapest.values())[:_MOST_TEXTS]
            edge.readings = [each for each in found if each.cost < found[0].cost + _BEAM]
        return edge.readings

    def _texts(self, way: _Way) -> Iterator[Reading]:
        choices: list[tuple[int, dict[str, str]]] = [(way.cost, {})]
        for slot, edge in way.slots:
            extended = [
                (so_far + cost - edge.cost, {**texts, slot: text})
                for so_far, texts in choices
                for cost, text in self._readings(edge)
            ]
            choices = sorted(extended, key=lambda choice: choice[0])[:_MOST_TEXTS]
        return (Reading(cost, filled(way.output, texts)) for cost, texts in choices)

    def _by_gist(self, gist: Gist, words: range) -> _Way | None:
        if any(self._among(words, symbol, _OUTRIGHT) for symbol in gist.banned):
            return None
        cost, slots = gist.cost, []
        allowed = (*gist.allowed, "{aside}", "{preamble}")
        spans = [span for symbol in allowed for span in self._among(words, symbol, _PLAINLY)]
        for symbol, slot, _ in gist.needed:
            if not (found := self._among(words, symbol, 2 * self._dearest)):
                return None
            best = min(found, key=lambda span: 2 * span[2].cost - self._worth(*span[:2]))
            cost += best[2].cost // STEP * 2 * STEP  # A cue that is loosely there is weak evidence.
            spans += [best] if slot else [best, *self._among(words, symbol, _PLAINLY)]
            slots += [(slot, best[2])] if slot else []
        covered = {place for start, end, _ in spans for place in range(start, end)}
        for place in words:
            if place not in covered:
                if (price := self._loose[place]) is None:
                    return None
                cost += price + price // STEP // 2 * STEP
        return _Way(cost, gist.output, tuple(slots))

    def _worth(self, start: int, end: int) -> int:
        """What a gist gains by accounting for these words."""
        return sum(min(max(price or _PLAINLY, TENTH), _PLAINLY) for price in self._loose[start:end])


_States = dict[tuple[int, tuple[tuple[str, _Edge], ...]], int]
_NONE: dict[int, _Edge] = {}
