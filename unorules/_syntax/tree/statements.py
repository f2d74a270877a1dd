"""Sentences that make something happen."""

from __future__ import annotations

from attrs import frozen

from unorules._syntax.tree.expressions import (
    Cards,
    Colour,
    Group,
    Kinds,
    Number,
    Players,
    Test,
    Things,
)
from unorules._syntax.tree.node import Name, Node


class Statement(Node):
    """One line of a block."""


Block = tuple[Statement, ...]


@frozen
class Prose(Statement):
    """Words for the reader, which may stand anywhere and change nothing."""

    kind: str
    text: Name


@frozen
class Advice(Statement):
    """`a careful player always does this`, or `never`."""

    habit: str


# Blocks


@frozen
class If(Statement):
    condition: Test
    body: Block = ()
    otherwise: Block = ()


@frozen
class Offer(Statement):
    """`if you want to:`"""

    who: Players
    body: Block = ()
    otherwise: Block = ()


@frozen
class Otherwise(Statement):
    """Only ever a single line: in a whole file it has become part of the `If` above it."""

    condition: Test | None
    body: Block = ()


@frozen
class ForEach(Statement):
    things: Things
    body: Block = ()


@frozen
class Repeat(Statement):
    times: Number
    body: Block = ()


@frozen
class RepeatUntil(Statement):
    condition: Test
    body: Block = ()


# Drawing and owing


@frozen
class Draw(Statement):
    """A number of cards, or cards until a condition holds."""

    who: Players
    extent: Number | Test
    manners: tuple[str, ...] = ()


@frozen
class Deal(Statement):
    count: Number
    to: Players


@frozen
class Owe(Statement):
    who: Players
    extent: Number | Test
    unit: str = "cards"


@frozen
class PassPenalty(Statement):
    who: Players


@frozen
class TakePenalty(Statement):
    who: Players


@frozen
class CancelPenalty(Statement):
    pass


# Cards


@frozen
class MoveCards(Statement):
    cards: Cards
    destination: str


@frozen
class Discard(Statement):
    who: Players
    cards: Cards


@frozen
class TakeCards(Statement):
    who: Players
    cards: Cards


@frozen
class PassCards(Statement):
    who: Players
    cards: Cards
    to: Players


@frozen
class Swap(Statement):
    who: Players
    what: str
    other: Players


@frozen
class Shuffle(Statement):
    cards: Cards


@frozen
class ShareOut(Statement):
    cards: Cards
    among: Players


@frozen
class Show(Statement):
    cards: Cards
    to: Players


@frozen
class TurnUp(Statement):
    kinds: Kinds


@frozen
class TurnOver(Statement):
    pass


@frozen
class PlayCards(Statement):
    who: Players
    cards: Cards


@frozen
class TakeEffect(Statement):
    cards: Cards


# Colour and turn order


@frozen
class CallColour(Statement):
    who: Players
    other_than: Colour | None = None


@frozen
class SetColour(Statement):
    colour: Colour


@frozen
class Reverse(Statement):
    pass


@frozen
class LoseTurns(Statement):
    who: Players
    count: Number


@frozen
class GoNext(Statement):
    who: Players


@frozen
class EndTurn(Statement):
    who: Players


# Questions


class Choice(Node):
    """What a question offers."""


@frozen
class HowMany(Node):
    """`exactly`, `up to` or `all but` a number; or `any`."""

    bound: str
    number: Number | None = None


@frozen
class ColourChoice(Choice):
    other_than: Colour | None = None


@frozen
class NumberChoice(Choice):
    lowest: Number
    highest: Number


@frozen
class PlayerChoice(Choice):
    how_many: HowMany
    group: Group


@frozen
class CardChoice(Choice):
    how_many: HowMany
    cards: Cards


@frozen
class Alternative(Node):
    answer: Name | int
    weight: Number | None = None


@frozen
class ListedChoice(Choice):
    alternatives: tuple[Alternative, ...]


@frozen
class Choose(Statement):
    who: Players
    choice: Choice
    secret: bool = False


@frozen
class Chance(Statement):
    choice: Choice


# Results


@frozen
class Outcome(Statement):
    who: Players
    outcome: str


@frozen
class EndRound(Statement):
    pass


@frozen
class Score(Statement):
    who: Players
    points: Number


# Memory


class Duration(Node):
    """How long a mark stays. Without one it stays for the round."""


@frozen
class UntilEnd(Duration):
    span: str


@frozen
class UntilOwnTurn(Duration):
    """Until the marked player's next turn `starts`, or `ends`."""

    edge: str


@frozen
class ForTurns(Duration):
    count: Number


@frozen
class UntilMove(Duration):
    """Until the next of these actions, or the next play, which is named `play`."""

    moves: tuple[Name, ...]


@frozen
class Mark(Statement):
    """With no players, the table is marked."""

    who: Players | None
    mark: Name
    duration: Duration | None = None
    secret: bool = False


@frozen
class Unmark(Statement):
    who: Players | None
    mark: Name


@frozen
class Change(Statement):
    """`set`, `add`, `subtract`, `multiply` or `divide`."""

    operation: str
    target: Number
    operand: Number


@frozen
class Announce(Statement):
    text: Name


@frozen
class Nothing(Statement):
    pass


@frozen
class AsUsual(Statement):
    pass
