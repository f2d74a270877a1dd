"""The moves of a game, as a chain that copies of the game share."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from unorules._engine import cycle
from unorules._engine.moves import Move
from unorules._engine.state import Record, State

Link = tuple[Any, int, Move | None, Sequence[Record]]
"""The link before, a seat, its move (`None` for leaving), and what that set off."""


def latest(link: Link | None, count: int) -> list[Link]:
    """Up to this many of the last links, oldest first."""
    links: list[Link] = []
    while link is not None and len(links) < count:
        links.append(link)
        link = link[0]
    return links[::-1]


def replayed(start: State, links: Sequence[Link]) -> State:
    s = start.copy()
    for _, seat, move, _ in links:
        if move is None:
            cycle.leave(s, seat)
        else:
            cycle.make(s, seat, move)
        s.log = []
    return s
