"""Taking up a game's history where an earlier look at it left off, however long it has grown."""

from __future__ import annotations

from unorules._engine.state import State
from unorules._play.history import Past, Written


def moves_since(past: Past, now: State, step: int) -> list[Written]:
    moves = (past if step < past.step else Past(past.opening, step)).moves(now)
    return moves[len(moves) - (now.step - step) :]


def last_shared_step(past: Past, one: State, other: State) -> int:
    """Where two games with one past went their own ways, or the shorter has got to."""
    ours, theirs = one.chapter, other.chapter
    while ours and theirs and ours.start is not theirs.start:
        if ours.start.step > theirs.start.step:
            ours = ours.start.chapter
        else:
            theirs = theirs.start.chapter
    step = max(past.step, ours.start.step if ours and theirs else 0)
    pairs = zip(moves_since(past, one, step), moves_since(past, other, step), strict=False)
    return next((n for n, (a, b) in enumerate(pairs, step) if a != b), min(one.step, other.step))
