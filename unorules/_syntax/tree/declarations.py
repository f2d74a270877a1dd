"""What a file declares, and the parts of a rule."""

from __future__ import annotations

from attrs import frozen

from unorules._syntax.tree.conditions import Holds
from unorules._syntax.tree.expressions import Cards, Kinds, Number, Players, Test
from unorules._syntax.tree.node import Name, Node
from unorules._syntax.tree.statements import Block, Prose


class Part(Node):
    """One part of a rule."""


@frozen
class Event(Node):
    """What a trigger waits for or a replacement stands in for, named by its words."""

    name: str
    who: Players | None = None
    kinds: Kinds | None = None
    action: Name | None = None
    cause: str | None = None
    holding: Holds | None = None


@frozen
class Trigger(Part):
    events: tuple[Event, ...]
    condition: Test | None = None
    body: Block = ()


@frozen
class Replacement(Part):
    event: Event
    condition: Test | None = None
    body: Block = ()


@frozen
class Effect(Part):
    kinds: Kinds
    as_well: bool = False
    condition: Test | None = None
    body: Block = ()


@frozen
class Action(Part):
    name: Name
    timing: str
    naming: Players | None = None
    condition: Test | None = None
    body: Block = ()


@frozen
class Permission(Part):
    """`mode` is `may`, `may not` or `must`; `way` is `play`, `jump`, `answer` or `add`."""

    mode: str
    way: str
    kinds: Kinds
    condition: Test | None = None


@frozen
class Ban(Part):
    action: Name
    condition: Test | None = None


@frozen
class Sight(Part):
    backs: bool
    cards: Cards
    condition: Test | None = None


@frozen
class Exemption(Part):
    """`rule "x" does not apply if ...`"""

    rule: Name
    condition: Test


class Declaration(Node):
    """A line at the margin, or under the title."""


@frozen
class Title(Declaration):
    kind: str
    name: Name
    body: tuple[Declaration | Prose, ...] = ()


@frozen
class BasedOn(Declaration):
    file: Name


@frozen
class Uses(Declaration):
    files: tuple[Name, ...]


@frozen
class Beats(Declaration):
    """With no winner named, it is the file in which the line stands."""

    winner: Name | None
    files: tuple[Name, ...]


@frozen
class NeedsRule(Declaration):
    rule: Name


@frozen
class NeedsCard(Declaration):
    kinds: Kinds


@frozen
class PlayerRange(Declaration):
    fewest: int
    most: int


@frozen
class Teams(Declaration):
    size: int


@frozen
class Decks(Declaration):
    count: Number


@frozen
class Colours(Declaration):
    """`word` is `colour` or `suit`, as the file has it."""

    word: str
    names: tuple[Name, ...]
    back: bool = False


@frozen
class SymbolRange(Node):
    first: int
    last: int


@frozen
class CardFact(Node):
    """`in each colour`, `in` a colour, `wild`, `points`, `value`, `tagged`, or a side."""

    fact: str
    number: Number | None = None
    name: Name | None = None


@frozen
class CardDeclaration(Declaration):
    symbols: tuple[Name | SymbolRange, ...]
    facts: tuple[CardFact, ...] = ()
    body: Block = ()


@frozen
class Option(Declaration):
    name: Name
    default: int | bool
    lowest: Number | None = None
    highest: Number | None = None
    body: tuple[Prose, ...] = ()


@frozen
class SetOption(Declaration):
    name: Name
    value: int | bool


@frozen
class Counter(Declaration):
    """`holder` is `table`, `player` or `team`; `span` is `turn`, `round` or `match`."""

    name: Name
    holder: str = "table"
    start: Number | None = None
    span: str = "round"
    secret: bool = False
    body: tuple[Prose, ...] = ()


@frozen
class Rule(Declaration):
    name: Name
    order: str | None = None
    others: tuple[Name, ...] = ()
    body: tuple[Part | Prose, ...] = ()


@frozen
class DropRules(Declaration):
    rules: tuple[Name, ...]


@frozen
class DropCards(Declaration):
    symbols: tuple[Name | SymbolRange, ...]


@frozen
class File(Node):
    body: tuple[Declaration | Prose, ...]
