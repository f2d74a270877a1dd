"""The lines of an `example`: a position, moves, and what to expect."""

from __future__ import annotations

from attrs import frozen

from unorules._syntax.tree.declarations import Declaration, SetOption
from unorules._syntax.tree.expressions import Test
from unorules._syntax.tree.node import Name, Node
from unorules._syntax.tree.statements import Prose


class Step(Node):
    """One line of an example."""


@frozen
class Face(Node):
    colour: Name | None
    symbol: Name


@frozen
class Playing(Step):
    files: tuple[Name, ...]
    players: tuple[Name, ...]


@frozen
class Lay(Step):
    """Part of the position. `what` is the words that say which part."""

    what: str
    who: Name | None = None
    faces: tuple[Face, ...] = ()
    colour: Name | None = None
    number: int | None = None


@frozen
class Deed(Step):
    """`verb` is `plays`, `chooses`, `takes`, `uses`, `reports` or `leaves`.

    An answer that is a bare word is a `Name`; one in quotes, or a number, is a `Face`.
    """

    who: Name
    verb: str
    faces: tuple[Face, ...] = ()
    name: Name | None = None
    target: Name | None = None


@frozen
class Expect(Step):
    condition: Test


@frozen
class ExpectMove(Step):
    deed: Deed
    allowed: bool


@frozen
class ExpectHand(Step):
    """The whole hand, or with a `viewer` all that the viewer knows of it."""

    who: Name
    faces: tuple[Face, ...]
    viewer: Name | None = None


@frozen
class ExpectStatus(Step):
    who: Name
    status: str


@frozen
class Example(Declaration):
    title: Name
    body: tuple[Step | SetOption | Prose, ...] = ()
