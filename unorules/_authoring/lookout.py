"""Noticing when each of an author's own cards, and each part of their rules, acts in play."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import lru_cache
from itertools import islice
from typing import NamedTuple

from attrs import evolve, frozen

from unorules._authoring.probes import Probe, felt, probes
from unorules._authoring.script import Act, Script
from unorules._authoring.shadow import parting
from unorules._diagnostics import Span
from unorules._engine.codes import CARD
from unorules._engine.records import Record
from unorules._play import inside
from unorules._play.game import Game
from unorules._play.rules import Rules
from unorules._syntax import tree as t

MOST_CUES = 60
_MOST_SHADOWED, _COST_OF_A_SHADOW = 16_000, 200  # In moves
ENOUGH_PLAYERS = 3
"""With fewer, the next player, the previous one and every other are all the same."""

Line = tuple[str, int]


@frozen(eq=False)
class Cue:
    """A `part` of a rule or, with none, the cards that share an effect.

    `lines` are those that it takes up. A card has acted when one of the `telling` ones has.
    """

    names: tuple[str, ...]
    at: Span
    part: t.Part | None
    lines: frozenset[Line]
    telling: frozenset[Line] = frozenset()
    number: int = 0  # Among the parts of its rule, if that has several

    @property
    def is_a_grant(self) -> bool:
        part = self.part
        return isinstance(part, t.Claim) or (
            isinstance(part, t.Permission)
            and (part.mode == "may" or (part.mode, part.way) == ("must", "add"))
        )

    def is_in(self, rules: Rules, records: Iterable[Record]) -> bool:
        program = inside.program(rules)
        if self.part:
            done = (n.origin for n in records if n.kind in ("acted", "action"))
            return any(program.origins[origin].node.at == self.at for origin in done)
        if self.telling:
            return any(line_of(rules, record) in self.telling for record in records)
        played = (program.deck.symbol[n.number] for n in records if n.kind == "play")
        return not set(map(t.name_key, self.names)).isdisjoint(played)

    def felt_before(self, game: Game, act: Act | None) -> tuple[int, Sequence[int]] | None:
        """What it forbids or shows now, or the card of the coming move if only it allows that."""
        card = act.move._slot & CARD if act and act.move and act.move.card else None
        if self.is_a_grant and card is None:
            return None
        for probe in _probes_by_line(game.rules).get(self.at, ()):
            if self.is_a_grant and act:
                seat = game.to_move if act.seat is None else act.seat
                found = felt(probe, inside.state(game), [seat or 0])
                if found and any(each & CARD == card for each in found[1]):
                    return found[0], [card or 0]
            elif found := felt(probe, inside.state(game)):
                return found
        return None


class Sighting(NamedTuple):
    """The cue acted at one of the moves from `moment` on. With 0, that may be before any."""

    cue: Cue
    script: Script
    moment: int


class Lookout:
    """Keeps the first sighting of each, unless a later one is from a more telling game."""

    def __init__(self, tested: Sequence[Rules]) -> None:
        self._usual = tested[0]
        self._cues = list(islice(_cues(self._usual), MOST_CUES))
        self._seen: dict[Cue, tuple[tuple[bool, ...], Sighting]] = {}
        self._felt: dict[Cue, int] = {}
        self._shadowing_left = _MOST_SHADOWED
        self._watched: tuple[Script | None, list[Cue]] = None, []

    def sightings(self) -> list[Sighting]:
        return [self._seen[cue][1] for cue in self._cues if cue in self._seen]

    def look(self, game: Game, script: Script, acts: Sequence[Act]) -> None:
        """Before the last of these acts is made."""
        if self._watched[0] is not script:
            lines = _probes_by_line(game.rules) if self._cues else {}
            self._watched, self._felt = (
                (script, [n for n in self.wanted(script) if n.at in lines]),
                {},
            )
        for cue in self._watched[1]:
            if cue not in self._felt and cue.felt_before(game, acts[-1]):
                self._felt[cue] = len(acts) - 1

    def read(self, script: Script, by_move: Mapping[int, Sequence[Record]]) -> None:
        """Once the game has been played."""
        for cue in self.wanted(script):
            moves = (n for n, records in by_move.items() if cue.is_in(script.rules, records))
            first = next(moves, None)
            moment = self._felt.get(cue) if first is None else max(first - 1, 0)
            if isinstance(cue.part, t.Exemption) and self._shadowing_left > 0:
                moment, cost = parting(cue.part, script)
                self._shadowing_left -= cost + _COST_OF_A_SHADOW
            if moment is not None:
                self._seen[cue] = self._rank(script), Sighting(cue, script, moment)
        self._felt = {}

    def wanted(self, script: Script) -> list[Cue]:
        rank = self._rank(script)
        return [cue for cue in self._cues if cue not in self._seen or rank < self._seen[cue][0]]

    def _rank(self, script: Script) -> tuple[bool, ...]:
        is_small = script.players < min(ENOUGH_PLAYERS, script.rules.players[-1])
        return script.rules is not self._usual, is_small, script.layout is not None


def line_of(rules: Rules, record: Record) -> Line:
    origin = inside.program(rules).origins[record.origin]
    return origin.file, origin.line


@lru_cache(maxsize=16)
def _probes_by_line(rules: Rules) -> dict[Span, list[Probe]]:
    found: dict[Span, list[Probe]] = {}
    for at, probe in probes(rules):
        found.setdefault(at, []).append(probe)
    return found


def _cues(rules: Rules) -> Iterator[Cue]:
    ruleset = rules._checked.rules
    cards: dict[Line, Cue] = {}
    for card in (card for card in ruleset.cards.values() if not card.file.source.bundled):
        nodes = [node for line in card.effect for node in line.walk()]
        deeds = [n for n in nodes if isinstance(n, t.Statement) and not isinstance(n, t.Prose)]
        # Every wild calls the colour, so that says nothing of this one.
        telling = [n for n in deeds if not isinstance(n, t.CallColour | t.Nothing)] or deeds
        at = card.effect[0].at if card.effect else card.symbol.at
        names = cards[at[:2]].names if at[:2] in cards else ()
        cue = Cue((*names, card.symbol.text), at, None, _lines(nodes), _lines(telling))
        cards[at[:2]] = cue
    yield from cards.values()
    for rule in (rule for rule in ruleset.rules if not rule.file.source.bundled):
        parts = [part for part in rule.node.body if isinstance(part, t.Part)]
        for number, part in enumerate(parts, 1):
            cue = Cue((rule.node.name.text,), part.at, part, _lines(part.walk()))
            yield evolve(cue, number=number * (len(parts) > 1))


def _lines(nodes: Iterable[t.Node]) -> frozenset[Line]:
    return frozenset((node.at.file, node.at.line) for node in nodes if node.at.file)
