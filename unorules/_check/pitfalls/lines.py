"""The author's own lines, and what every kind of warning asks about them."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from functools import partial
from typing import TypeVar

from attrs import evolve

from unorules._check.card_descriptions import Fitter
from unorules._check.deck import Deck
from unorules._combine.ruleset import CardType, RuleSet
from unorules._diagnostics import Diagnostic, Remedy
from unorules._syntax import tree as t
from unorules._syntax.shapes import conditions, walk
from unorules._syntax.wording import Wording
from unorules._syntax.wording.english import listed

_MOST_NAMED = 4
_N = TypeVar("_N")
warning = partial(Diagnostic, severity="warning")


class Lines:
    """`cards` has one of each effect that the author wrote, and `parts` those of their `own` rules.

    `nodes` is every node of both, and `in_force` every node of the whole game.
    """

    def __init__(self, rules: RuleSet, deck: Deck, fitter: Fitter) -> None:
        self.rules, self.deck, self.fitter = rules, deck, fitter
        cards = (card for card in rules.cards.values() if not card.file.source.bundled)
        self.cards = list({id(card.effect): card for card in cards if card.effect}.values())
        self.own = [rule for rule in rules.rules if not rule.file.source.bundled]
        self.parts = [part for rule in self.own for part in rule.node.body]
        self.bodies: list[tuple[t.Node, ...]] = [card.effect for card in self.cards]
        self.bodies += [(part,) for part in self.parts]
        self.nodes = walk(line for body in self.bodies for line in body)
        self.in_force = rules.nodes()

    def blocks(self) -> Iterator[t.Block]:
        yield from (card.effect for card in self.cards)
        for node in self.nodes:
            yield from (getattr(node, name, ()) for name in ("body", "otherwise"))

    def fitting(self, kinds: t.Kinds | None, part: t.Node, *roles: t.Cards) -> frozenset[int]:
        """The cards of this kind that pass what the part's condition asks of these roles."""
        cards = self.fitter.fit(kinds).sometimes if kinds else self.deck.every
        for test in conditions(part):
            if isinstance(test, t.AboutCards) and test.cards in roles:
                cards &= self.fitter.fit(test.test).sometimes
        return cards

    def types(self, cards: Iterable[int]) -> list[CardType]:
        return list(dict.fromkeys(self.deck.types[card] for card in sorted(cards)))

    def are_draw_cards(self, cards: frozenset[int]) -> bool:
        return bool(cards) and all(self.deck.value[card] is not None for card in cards)


def each(sort: type[_N], nodes: Iterable[object]) -> list[_N]:
    return [node for node in nodes if isinstance(node, sort)]


def has(sorts: tuple[type, ...], nodes: Iterable[object]) -> bool:
    return any(isinstance(node, sorts) for node in nodes)


def named(cards: Iterable[CardType], joint: str) -> str:
    names = [f'"{card.symbol.text}"' for card in cards]
    names[_MOST_NAMED:] = ["others"] * (len(names) > _MOST_NAMED)
    return listed(names, joint)


def said(node: t.Node) -> str:
    """Its first line, as the formatter would write it."""
    return Wording().say(node)


def instead_of_the_line(old: t.Node, text: str, why: str = "") -> Remedy:
    """A line's own span may leave out the condition that stands before or after it."""
    spans = [node.at for node in old.walk() if node.at[:2] == old.at[:2]]
    start = len(old.at.source) - len(old.at.source.lstrip()) + 1
    return Remedy(text, old.at._replace(column=start, end=max(at.end for at in spans)), why)


def and_also(condition: t.Test | None, test: str) -> tuple[Remedy, ...]:
    """It keeps the author's own words, so there is none for a condition that begins `unless`."""
    if condition is None or isinstance(condition, t.Not):
        return ()
    words = f"({condition.at.text})" if isinstance(condition, t.AnyOf) else condition.at.text
    return (Remedy(f"{words} and {test}", condition.at),)


def with_a_fact(card: CardType, fact: str, why: str = "") -> Iterator[Remedy]:
    """On the line that declares its effect."""
    for line in each(t.CardDeclaration, card.file.lines):
        if any(statement is card.effect[0] for statement in line.body):
            heading = said(evolve(line, body=()))
            yield instead_of_the_line(line, f"{heading}{',' if line.facts else ':'} {fact}", why)
