"""Which cards fit a description, as far as can be told without a game."""

from __future__ import annotations

import operator
from collections import defaultdict
from collections.abc import Callable, Iterable
from functools import reduce
from typing import NamedTuple, TypeVar

from unorules import _limits
from unorules._check.deck import Deck
from unorules._combine.relations import RELATIONS
from unorules._combine.ruleset import RuleSet
from unorules._diagnostics import Diagnostic
from unorules._errors import RuleError
from unorules._syntax import tree as t

_ON_THE_PILE = t.CardRole("top card"), t.CardRole("covered card")
_NONE: frozenset[int] = frozenset()
_FITTED = t.Effect, t.Trigger, t.Replacement, t.Permission, t.Claim
_K = TypeVar("_K")


class Fit(NamedTuple):
    always: frozenset[int]
    sometimes: frozenset[int]

    @property
    def is_fixed(self) -> bool:
        return self.always == self.sometimes


class Fitter:
    def __init__(self, rules: RuleSet, deck: Deck) -> None:
        self._rules, self._deck = rules, deck
        self._known: dict[t.Kinds | t.Test, Fit] = {}
        self._by_colour = _grouped(enumerate(deck.colour))
        self._by_symbol = _grouped(enumerate(deck.symbol))
        self._by_tag = _grouped(
            (card, tag.key)
            for symbol, cards in self._by_symbol.items()
            for tag in rules.cards[symbol].tags
            for card in cards
        )
        self._by_sort = self._sorts()
        # Which cards are draw cards depends on what fits before any is.
        deck.value = self._values()
        self._by_sort = self._sorts()
        self._known.clear()

    def fit(self, node: t.Kinds | t.Test) -> Fit:
        """`sometimes` includes `always`."""
        if (fit := self._known.get(node)) is None:
            fit = self._known[node] = self._work_out(node)
        return fit

    def are_alike(self, cards: t.Cards) -> bool:
        """Whether there would be nothing to choose between them."""
        deck = self._deck
        possible = self.fit(cards.kinds).sometimes if isinstance(cards, t.Matching) else deck.every
        return len({deck.face[card] for card in possible}) <= 1

    def _work_out(self, node: t.Kinds | t.Test) -> Fit:
        deck = self._deck
        match node:
            case t.Kind():
                fixed = self._of_kind(node)
                return _joined(operator.and_, [fixed, self.fit(node.test)]) if node.test else fixed
            case t.Either(parts) | t.AnyOf(parts):
                return _joined(operator.or_, map(self.fit, parts))
            case t.AllOf(tests):
                return _joined(operator.and_, map(self.fit, tests))
            case t.Not(test):
                return Fit(
                    deck.every - self.fit(test).sometimes, deck.every - self.fit(test).always
                )
            case t.IsKind(kinds):
                return self.fit(kinds)
            case t.HasColour(t.ColourName(name)):
                return self.fit(t.Kind(colour=name))
            case t.HasColour():
                coloured = self._where(lambda card: deck.colour[card] is not None)
                return Fit(frozenset(), coloured.always)
            case t.Tagged(tag):
                tagged = self._by_tag.get(tag.key, _NONE)
                return Fit(tagged, tagged)
            case t.Twin(of, same=False) if of in _ON_THE_PILE:
                twins = self._where(lambda card: deck.copies[deck.face[card]] > 1)
                return Fit(frozenset(), twins.always)
            case t.AttributeIs(attribute, comparison):
                return self._by_attribute(deck.attribute(attribute), comparison)
        return Fit(frozenset(), deck.every)

    def _by_attribute(self, values: tuple[int | None, ...], comparison: t.Comparison) -> Fit:
        bound = self._rules.constant(comparison.number) if comparison.number else 0
        if bound is None:
            return Fit(frozenset(), self._where(lambda card: values[card] is not None).always)
        holds = RELATIONS[comparison.relation]
        return self._where(lambda card: (n := values[card]) is not None and holds(n, bound))

    def _where(self, test: Callable[[int], bool]) -> Fit:
        cards = frozenset(filter(test, self._deck.every))
        return Fit(cards, cards)

    def _of_kind(self, kind: t.Kind) -> Fit:
        """But for its test."""
        cards, colours = self._by_sort[kind.sort], self._deck.colours
        if kind.symbol:
            cards &= self._by_symbol.get(kind.symbol.key, _NONE)
        if kind.colour:
            cards &= self._by_colour.get(colours.get(kind.colour.key, ""), _NONE)
        return Fit(cards, cards)

    def _sorts(self) -> dict[str, frozenset[int]]:
        deck = self._deck
        wild = self._by_colour.get(None, _NONE)
        numbered = frozenset(card for card in deck.every if deck.number[card] is not None)
        drawing = frozenset(card for card in deck.every if deck.value[card] is not None)
        return {
            "card": deck.every,
            "number card": numbered - wild,
            "action card": deck.every - numbered - wild,
            "wild card": wild,
            "draw card": drawing,
            "wild draw card": wild & drawing,
        }

    def _values(self) -> tuple[int | None, ...]:
        """A card whose effect makes someone owe a fixed number is a draw card of that value."""
        owed_by = {key: self._owed(kind.effect) for key, kind in self._rules.cards.items()}
        own = [owed_by[symbol] for symbol in self._deck.symbol]
        added: dict[int, int] = {}
        for rule in reversed(self._rules.precedence):
            for part in rule.node.body:
                if isinstance(part, t.Effect) and part.condition is None:
                    owed = self._owed(part.body)
                    for card in self.fit(part.kinds).always:
                        if not part.as_well:
                            own[card] = owed
                        elif owed is not None:
                            added[card] = added.get(card, 0) + owed
        for card, extra in added.items():
            own[card] = (own[card] or 0) + extra
        return tuple(
            self._rules.constant(kind.value) if kind.value else value
            for kind, value in zip(self._deck.types, own, strict=True)
        )

    def _owed(self, block: t.Block) -> int | None:
        amounts = [
            self._rules.constant(node.extent)
            for statement in block
            for node in statement.walk()
            if isinstance(node, t.Owe)
            and node.unit == "cards"
            and isinstance(node.extent, t.Number)
        ]
        return max((amount for amount in amounts if amount is not None), default=None)


def refuse_too_many_tests(rules: RuleSet, deck: Deck) -> None:
    """Tables are kept of the cards that fit each description, and of the rules for each card."""
    lines = (line for file in rules.files for line in file.lines)
    seen: set[t.Node] = set()
    tests = 0
    for node in (node for line in lines for node in line.walk()):
        if isinstance(node, _FITTED):
            tests += len(deck.cards)
        elif isinstance(node, t.Kind) and node not in seen:
            seen.add(node)
            tests += len(deck.cards) * sum(1 for _ in node.walk())
        if tests > _limits.CARD_TESTS:
            message = (
                f"fitting these rules to {len(deck.cards):,} different cards takes more than "
                f"{_limits.CARD_TESTS:,} tests, which is the limit"
            )
            raise RuleError([Diagnostic(message, node.at)])


def _grouped(pairs: Iterable[tuple[int, _K]]) -> dict[_K, frozenset[int]]:
    groups = defaultdict(set)
    for card, key in pairs:
        groups[key].add(card)
    return {key: frozenset(cards) for key, cards in groups.items()}


def _joined(
    join: Callable[[frozenset[int], frozenset[int]], frozenset[int]], fits: Iterable[Fit]
) -> Fit:
    always, sometimes = zip(*fits, strict=True)
    return Fit(reduce(join, always), reduce(join, sometimes))
