"""The root of all tree classes, and the walk over them."""

from __future__ import annotations

from collections.abc import Iterator
from functools import cache
from typing import Any, cast

from attrs import field, fields, frozen

from unorules._diagnostics import NOWHERE, Span


@frozen
class Node:
    """A piece of a rule file. Two nodes are equal if they say the same, wherever they stand."""

    at: Span = field(default=NOWHERE, kw_only=True, eq=False, repr=False)

    def children(self) -> Iterator[Node]:
        for name in _field_names(cast(Any, type(self))):
            value = getattr(self, name)
            if isinstance(value, Node):
                yield value
            elif isinstance(value, tuple):
                yield from (item for item in value if isinstance(item, Node))

    def walk(self) -> Iterator[Node]:
        """This node and all below it, in reading order."""
        pending: list[Node] = [self]
        while pending:
            node = pending.pop()
            yield node
            pending += reversed(list(node.children()))


@cache
def _field_names(kind: Any) -> tuple[str, ...]:
    return tuple(each.name for each in fields(kind) if each.name != "at")


@frozen
class Name(Node):
    """A name as it was typed. Names are told apart by `key`."""

    text: str

    @property
    def key(self) -> str:
        return name_key(self.text)


def name_key(text: str) -> str:
    return " ".join(text.casefold().replace("color", "colour").split())
