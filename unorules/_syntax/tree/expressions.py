"""Phrases that stand for players, cards, numbers and colours."""

from __future__ import annotations

from attrs import frozen

from unorules._syntax.tree.node import Name, Node


class Players(Node):
    """Some players, in turn order."""


class Cards(Node):
    """Some cards, each in a known place."""


class Number(Node):
    """A whole number, which may be absent."""


class Colour(Node):
    """A colour, which may be absent."""


class Test(Node):
    """A condition, or what a clause asks of one player or one card."""


class Kinds(Node):
    """A description that a card may fit."""


@frozen
class Role(Players):
    """`you`, `they`, `that player`, or `the` and a role such as `dealer`."""

    role: str


@frozen
class Neighbour(Players):
    side: str
    of: Players


@frozen
class NextPlayers(Players):
    count: Number


@frozen
class Related(Players):
    of: Players
    relation: str


@frozen
class Ranking(Node):
    """`with the most cards`, `with the lowest score`."""

    highest: bool
    by: Kinds | Quality


@frozen
class Group(Node):
    """The players whom a noun and its clauses describe."""

    noun: str
    ranking: Ranking | None = None
    test: Test | None = None


@frozen
class Quantified(Players):
    """`a`, `every`, `no` or `the`, then a group. `another player` is `a` with `other player`."""

    determiner: str
    group: Group


@frozen
class Both(Players):
    first: Players
    second: Players


@frozen
class Person(Players):
    """A player of an example, by name."""

    name: Name


@frozen
class CardRole(Cards):
    """`this card`, or `the` and a role such as `top card` or `draw pile`."""

    role: str


@frozen
class Hand(Cards):
    of: Players


@frozen
class Matching(Cards):
    kinds: Kinds
    among: Cards


@frozen
class First(Cards):
    """Of a pile, the top ones. When a hand must give some up, see `_compile/picking.py`."""

    count: Number
    among: Cards


@frozen
class Random(Cards):
    count: Number
    among: Cards


@frozen
class Extreme(Cards):
    among: Cards
    highest: bool
    attribute: str


@frozen
class Kind(Kinds):
    """`red "Skip" that ...`. With a symbol, the sort is `card`."""

    colour: Name | None = None
    sort: str = "card"
    symbol: Name | None = None
    test: Test | None = None


@frozen
class Either(Kinds):
    kinds: tuple[Kind, ...]


@frozen
class Literal(Number):
    value: int


@frozen
class Named(Number):
    """An option or a counter."""

    name: Name


@frozen
class BuiltIn(Node):
    """A number that every player has, such as `score`."""

    name: str


Quality = BuiltIn | Named


@frozen
class Measure(Number):
    of: Players
    quality: Quality


@frozen
class NumberRole(Number):
    role: str


@frozen
class Count(Number):
    things: Things


@frozen
class Total(Number):
    attribute: str
    cards: Cards


@frozen
class Arithmetic(Number):
    left: Number
    operator: str
    right: Number


@frozen
class ColourName(Colour):
    name: Name


@frozen
class ColourRole(Colour):
    role: str


@frozen
class ColourOf(Colour):
    cards: Cards


Things = Group | Role | Cards
