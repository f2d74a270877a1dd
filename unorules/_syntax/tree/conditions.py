"""Conditions, and the tests that clauses put to a player or a card."""

from __future__ import annotations

from attrs import frozen

from unorules._syntax.tree.expressions import (
    Cards,
    Colour,
    Kinds,
    Number,
    Players,
    Quality,
    Test,
    Things,
)
from unorules._syntax.tree.node import Name, Node


@frozen
class Comparison(Node):
    """`at least 3`. As an amount, `a` is at least 1 and `no` is exactly 0."""

    relation: str
    number: Number | None = None


@frozen
class Not(Test):
    test: Test


@frozen
class AllOf(Test):
    tests: tuple[Test, ...]


@frozen
class AnyOf(Test):
    tests: tuple[Test, ...]


# Whole conditions


@frozen
class AboutPlayers(Test):
    players: Players
    test: Test


@frozen
class AboutCards(Test):
    cards: Cards
    test: Test


@frozen
class Compare(Test):
    number: Number
    comparison: Comparison


@frozen
class SameColour(Test):
    left: Colour
    right: Colour
    same: bool = True


@frozen
class ThereIs(Test):
    amount: Comparison
    things: Things


@frozen
class TableMarked(Test):
    mark: Name


@frozen
class Switched(Test):
    option: Number
    setting: str


@frozen
class WasChosen(Test):
    """The checker requires a quoted name."""

    answer: Number


@frozen
class TurnOf(Test):
    players: Players


@frozen
class TableState(Test):
    state: str


# Of a player


@frozen
class Holds(Test):
    """With no amount: `another`, which is one besides this card."""

    amount: Comparison | None
    kinds: Kinds


@frozen
class Held(Test):
    """What the player of the top card held just before playing it."""

    holding: Holds


@frozen
class LeftWith(Test):
    amount: Comparison


@frozen
class Owes(Test):
    amount: Comparison | None
    unit: str


@frozen
class CanPlay(Test):
    kinds: Kinds | None


@frozen
class CanPlayDownTo(Test):
    count: Number


@frozen
class HasUsed(Test):
    action: Name
    span: str = "turn"


@frozen
class HasWon(Test):
    amount: Comparison


@frozen
class Marked(Test):
    mark: Name


@frozen
class Standing(Test):
    standing: str


@frozen
class IsPlayer(Test):
    players: Players


@frozen
class MeasureIs(Test):
    quality: Quality
    comparison: Comparison


@frozen
class Chose(Test):
    answer: Players | Kinds | Name


# Of a card


@frozen
class IsKind(Test):
    kinds: Kinds


@frozen
class HasColour(Test):
    colour: Colour


@frozen
class HasSymbol(Test):
    of: Cards


@frozen
class Twin(Test):
    """The same colour and symbol. `same` is the wording `is the drawn card`."""

    of: Cards
    same: bool = False


@frozen
class AttributeIs(Test):
    attribute: str
    comparison: Comparison


@frozen
class Playable(Test):
    pass


@frozen
class Tagged(Test):
    tag: Name


@frozen
class Played(Test):
    moment: str
