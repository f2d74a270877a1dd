"""Running a sentence once for each player that it is about."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from contextlib import AbstractContextManager

from unorules._check.plurality import names_someone
from unorules._compile.context import Context, Of
from unorules._engine.flow import call
from unorules._engine.program import Step
from unorules._engine.state import TABLE, Scope, State
from unorules._syntax import tree as t

Deed = Callable[[State, Scope, int], bool | None]
"""What one player does. It returns true if it stopped at a question."""


def about(c: Context, who: t.Players | None) -> AbstractContextManager[None]:
    """In the rest of the sentence, `they` is its subject."""
    return c.where(subject_words=() if who in (None, t.Role("you")) else ("they",))


def each_of(c: Context, who: t.Players, deed: Deed | Of, even_if_out: bool = False) -> Step:
    with c.where(subject_words=()):
        seats_of = c.players(who)
    names = c.tracks_that and names_someone(who)

    def each(s: State, sc: Scope, seats: Sequence[int]) -> bool:
        for done, seat in enumerate(seats, 1):
            if seat in (s.present if even_if_out else s.players):
                sc.subject = seat
                if deed(s, sc, seat):
                    return s.then(call, index, sc, tuple(seats[done:]))
        sc.subject = None
        return False

    def step(s: State, sc: Scope) -> bool:
        seats = seats_of(s, sc)
        halted = each(s, sc, seats)
        if names:
            sc.that = seats[0] if seats else TABLE
        return halted

    index = c.register(each)
    return step
