"""Reading what a rule has remembered: a player, a card or a colour, each kept as its text."""

from __future__ import annotations

from collections.abc import Mapping
from typing import TypeVar

from unorules._compile.context import Context
from unorules._engine import memory
from unorules._engine.program import Read
from unorules._engine.state import TABLE, Scope, State
from unorules._syntax import tree as t

T = TypeVar("T")


def player(c: Context, node: t.RememberedPlayer) -> Read[int | None]:
    return _recalled(c, node, {f"seat {seat}": seat for seat in range(len(c.program.scopes))})


def card(c: Context, node: t.RememberedCard) -> Read[int | None]:
    return _recalled(c, node, {str(c.deck.cards[face]): face for face in c.deck.face})


def colour(c: Context, node: t.RememberedColour) -> Read[str | None]:
    return _recalled(c, node, {name: name for name in c.deck.colours.values()})


def is_remembered(c: Context, node: t.IsRemembered) -> Read[bool]:
    text, wanted = _text(c, node), node.what == "something"
    return lambda s, sc: (text(s, sc) is not None) == wanted


def _recalled(c: Context, node: t.Remembered, meanings: Mapping[str, T]) -> Read[T | None]:
    text = _text(c, node)
    return lambda s, sc: meanings.get(text(s, sc) or "")


def _text(c: Context, node: t.Remembered | t.IsRemembered) -> Read[str | None]:
    name, whose = node.mark.key, c.player(node.of) if node.of else None

    def text(s: State, sc: Scope) -> str | None:
        holder = whose(s, sc) if whose else TABLE
        return None if holder is None else memory.recalled(s, name, holder)

    return text
