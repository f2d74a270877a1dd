"""Which rules and cards have come into play."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Iterator, Sequence
from functools import partial
from itertools import chain

from attrs import evolve

from unorules._authoring.findings import Finding
from unorules._authoring.probes import Probe, felt, probes
from unorules._combine.options import is_switched_off
from unorules._combine.ruleset import CardType
from unorules._diagnostics import Span
from unorules._engine.records import Record
from unorules._play import inside
from unorules._play.game import Game
from unorules._play.rules import Rules
from unorules._syntax import tree as t

_NEVER = {
    t.Trigger: "It was never set off",
    t.Replacement: "It never stood in for anything",
    t.Effect: "No card ever had this effect",
    t.Action: "Nobody ever made this move",
    t.Permission: "It never made a difference to what could be played",
    t.Claim: "It never let a card be played as another",
    t.Ban: "It never forbade the move",
    t.ColourBan: "It never forbade a call",
    t.Sight: "It never showed a card",
    t.Exemption: "The rule that it names is not in force",
}
_IF_RARE = "If it is only rare, write an example in which it happens."


class Coverage:
    """It judges the rules of the named files, and every card. What comes into play in one game
    that it watches, or in one example, has done so for all."""

    def __init__(self, tested: Sequence[Rules], files: Collection[str]) -> None:
        self._rules: dict[Span, t.Rule] = {}
        self._idle: dict[Span, t.Node] = {}
        self._unplayed: dict[str, CardType] = {}
        self._probes: dict[Rules, list[tuple[Span, Probe]]] = {}
        self._in_deck: set[str] = set()
        in_force = {rule.node.name.key for each in tested for rule in each._checked.rules.rules}
        for rules in tested:
            checked = rules._checked
            for rule in checked.rules.rules:
                if rule.file.source.name in files:
                    self._rules[rule.node.at] = rule.node
                    self._idle |= {
                        part.at: part
                        for part in _parts(rule.node)
                        if not is_switched_off(part, checked.rules.options)
                    }
            self._in_deck.update(checked.deck.symbol)
            self._unplayed |= {
                key: card
                for key, card in checked.rules.cards.items()
                if key in checked.deck.symbol or card.symbol.at.file in files
            }
        # An exception becomes part of the rule that it names, and can't be watched by itself.
        for at, part in list(self._idle.items()):
            if isinstance(part, t.Exemption) and part.rule.key in in_force:
                del self._idle[at]

    @property
    def is_waiting(self) -> bool:
        """Whether anything has yet to come into play."""
        return bool(self._idle or self._unplayed)

    def look(self, game: Game) -> None:
        """Before each move."""
        if not self._idle or game.is_over:
            return
        if game.rules not in self._probes:
            self._probes[game.rules] = [p for p in probes(game.rules) if p[0] in self._idle]
        s = inside.state(game)
        for at, probe in self._probes[game.rules]:
            if at in self._idle and felt(probe, s):
                del self._idle[at]

    def read(self, rules: Rules, by_move: Iterable[Sequence[Record]]) -> None:
        """Once a game has been played."""
        program, records = inside.program(rules), list(chain(*by_move))
        for origin in {record.origin for record in records}:
            self._idle.pop(program.origins[origin].node.at, None)
        for card in {record.number for record in records if record.kind == "play"}:
            self._unplayed.pop(program.deck.symbol[card], None)

    def findings(self) -> Iterator[Finding]:
        warning = partial(Finding, severity="warning", kind="unused")
        acting: set[str] = set()
        for rule in self._rules.values():
            parts = _parts(rule)
            idle = [part for part in parts if part.at in self._idle]
            acting.update(key for part in parts if part not in idle for key in _cards_named(part))
            whole = len(idle) == len(parts)
            subject = "the rule" if whole else "part of the rule"
            message = f'{subject} "{rule.name.text}" never came into play'
            for part in idle[:1] if whole else idle:
                advice = "" if isinstance(part, t.Exemption) else f" {_IF_RARE}"
                yield warning(message, part.at, f"{_NEVER[type(part)]}.{advice}")
        by_line: dict[tuple[Span, bool], list[t.Name]] = {}
        for key, card in self._unplayed.items():
            if key not in acting:  # Some cards do their work while they are held.
                line = card.symbol.at._replace(column=0, end=0)
                by_line.setdefault((line, key in self._in_deck), []).append(card.symbol)
        for (_, in_deck), symbols in by_line.items():
            names = ", ".join(f'"{symbol.text}"' for symbol in symbols)
            message = f"the card {names} was" if len(symbols) == 1 else f"the cards {names} were"
            found = warning(f"{message} never played", symbols[0].at, _IF_RARE)
            yield found if in_deck else evolve(found, hint="The deck has none.")


def _parts(rule: t.Rule) -> list[t.Node]:
    return [part for part in rule.body if type(part) in _NEVER]


def _cards_named(part: t.Node) -> set[str]:
    if isinstance(part, t.Permission):
        return set()
    return {node.symbol.key for node in part.walk() if isinstance(node, t.Kind) and node.symbol}
