"""Telling a player why a move is, or is not, allowed."""

from __future__ import annotations

from collections.abc import Sequence

from unorules._engine.moves import Move
from unorules._engine.state import State


def why(s: State, names: Sequence[str], seat: int, move: Move) -> str:
    if s.over:
        return "The match is over."
    return f'{names[seat]} may not "{move}" now.'
