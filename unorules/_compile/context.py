"""What the compiler knows about the place in a rule that it has reached."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import AbstractContextManager, contextmanager
from typing import Any

from unorules._engine.program import Origin, Piles, Program, Read, Step
from unorules._engine.state import Scope, State
from unorules._syntax import tree as t

Of = Callable[[State, Scope, int], bool]
"""A test put to one seat, or to one card."""


class Context(ABC):
    """Phrases nest in each other freely, so each module reaches the others through here."""

    def __init__(self, program: Program, people: Mapping[str, int] | None = None) -> None:
        self.program, self.deck = program, program.deck
        self.rules, self.fit = program.checked.rules, program.checked.fitter.fit
        self.people = people or {}
        self.rule = ""
        self.cause: str | None = "for an effect"  # None: that of the draw being replaced
        self.tracks_that = True
        self.subject_words: tuple[str, ...] = ()
        self.choosing = False
        self.visiting = False
        self.plainly = False
        self.wrote = False  # Whether a closure made so far changes its scope
        self.reads_drawn = True

    @contextmanager
    def where(self, **settings: Any) -> Iterator[None]:
        before = {name: getattr(self, name) for name in settings}
        vars(self).update(settings)
        yield
        vars(self).update(before)

    def body(self, nodes: t.Block) -> Step:
        """A whole effect or action, which may be handed a scope that is shared."""
        with self.reading(*nodes):
            run = self.block(nodes)
            return (lambda s, sc: run(s, sc.copy())) if self.wrote else run

    def reading(self, *nodes: t.Node) -> AbstractContextManager[None]:
        """A scope need note only what these nodes go on to read."""
        return self.where(
            wrote=False,
            tracks_that=any(mentions(node, "they", "that player") for node in nodes),
            reads_drawn=any(mentions(node, "drawn card", "cards drawn") for node in nodes),
        )

    def is_replaced(self, event: str) -> bool:
        parts = (part for rule in self.rules.rules for part in rule.node.body)
        return any(isinstance(part, t.Replacement) and part.event.name == event for part in parts)

    def origin(self, node: t.Node) -> int:
        self.program.origins.append(Origin(self.rule, node))
        return len(self.program.origins) - 1

    def register(self, step: Callable[..., Any]) -> int:
        self.program.steps.append(step)
        return len(self.program.steps) - 1

    @abstractmethod
    def players(self, node: t.Players | t.Group) -> Read[Sequence[int]]: ...
    @abstractmethod
    def player(self, node: t.Players) -> Read[int | None]: ...
    @abstractmethod
    def player_test(self, node: t.Test) -> Of: ...
    @abstractmethod
    def piles(self, node: t.Cards) -> Read[Piles]: ...
    @abstractmethod
    def card(self, node: t.Cards) -> Read[int | None]: ...
    @abstractmethod
    def card_test(self, node: t.Kinds | t.Test) -> Of: ...
    @abstractmethod
    def number(self, node: t.Number) -> Read[int | None]: ...
    @abstractmethod
    def colour(self, node: t.Colour) -> Read[str | None]: ...
    @abstractmethod
    def condition(self, node: t.Test) -> Read[bool]: ...
    @abstractmethod
    def block(self, nodes: t.Block) -> Step: ...


def unknown(node: t.Node) -> NotImplementedError:
    return NotImplementedError(f"nothing runs {node!r}")


def mentions(node: t.Node, *roles: str) -> bool:
    return any(getattr(each, "role", None) in roles for each in node.walk())


def combined(node: t.Test, compile_one: Callable[[t.Test], Of]) -> Of | None:
    """`not`, `and` and `or` over tests of one seat or card."""
    match node:
        case t.Not(test):
            inner = compile_one(test)
            return lambda s, sc, one: not inner(s, sc, one)
        case t.AllOf(tests):
            every = [compile_one(test) for test in tests]
            return lambda s, sc, one: all(test(s, sc, one) for test in every)
        case t.AnyOf(tests):
            some = [compile_one(test) for test in tests]
            return lambda s, sc, one: any(test(s, sc, one) for test in some)
    return None
