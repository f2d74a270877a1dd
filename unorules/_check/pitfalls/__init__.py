"""Warning of lines that are sound, but seldom mean what their author thinks."""

from __future__ import annotations

from collections.abc import Iterator

from unorules._check.card_descriptions import Fitter
from unorules._check.deck import Deck
from unorules._check.pitfalls import cards, options, penalties, players, timing
from unorules._check.pitfalls.lines import Lines
from unorules._combine.ruleset import RuleSet
from unorules._diagnostics import Diagnostic


def pitfalls(rules: RuleSet, deck: Deck, fitter: Fitter) -> Iterator[Diagnostic]:
    if all(file.source.bundled for file in rules.files):
        return
    lines = Lines(rules, deck, fitter)
    topics = options, cards, players, penalties, timing
    found = (warning for topic in topics for warning in topic.warnings(lines))
    yield from sorted(found, key=lambda warning: (warning.file, warning.line))
