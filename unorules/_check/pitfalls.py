"""Warning of lines that are sound, but seldom mean what their author thinks."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import pairwise

from unorules._combine.ruleset import RuleSet
from unorules._diagnostics import Diagnostic
from unorules._syntax import tree as t

_NEXT = t.Role("next player")


def pitfalls(rules: RuleSet) -> Iterator[Diagnostic]:
    blocks = [card.effect for card in rules.cards.values()]
    parts = (part for rule in rules.rules for part in rule.node.body)
    for lines in (*blocks, *((part,) for part in parts)):
        yield from _unused_colours([node for line in lines for node in line.walk()])
    for node in rules.nodes():
        blocks += getattr(node, "body", ()), getattr(node, "otherwise", ())
    for block in blocks:
        for first, second in pairwise(block):
            skips = isinstance(first, t.LoseTurns) and first.who == _NEXT
            if skips and getattr(second, "who", None) == _NEXT and type(second) is not t.LoseTurns:
                yield Diagnostic(
                    "the next player is now the one after the player who has just lost a turn",
                    second.at,
                    'For the same player, write "that player".',
                    severity="warning",
                )


def _unused_colours(nodes: list[t.Node]) -> Iterator[Diagnostic]:
    if t.ColourRole("the chosen colour") not in nodes:
        for node in nodes:
            if isinstance(node, t.ColourChoice):
                yield Diagnostic(
                    "this colour is chosen but never used, and does not come into force",
                    node.at,
                    "To change the colour in force, write: you call the colour",
                    severity="warning",
                )
