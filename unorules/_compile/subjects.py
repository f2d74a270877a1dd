"""Running a sentence once for each player that it is about."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from contextlib import AbstractContextManager

from unorules._check.plurality import is_one_player, names_someone
from unorules._compile.context import Context, Of, mentions
from unorules._engine.flow import call
from unorules._engine.program import Step
from unorules._engine.state import TABLE, Scope, State
from unorules._syntax import tree as t

Deed = Callable[[State, Scope, int], bool | None]
"""What one player does. It returns true if it stopped at a question."""

_NEIGHBOURS = "next player", "previous player"


def about(c: Context, who: t.Players | None) -> AbstractContextManager[None]:
    """In the rest of the sentence `they` is its subject, and each of several has its neighbours."""
    if who is None or who == t.Role("you"):
        return c.where(subject_words=())
    return c.where(subject_words=("they",) if is_one_player(who) else ("they", *_NEIGHBOURS))


def each_of(
    c: Context, sentence: t.Node, who: t.Players, deed: Deed | Of, even_if_out: bool = False
) -> Step:
    names = c.tracks_that and renames(who)
    if not names and not _leans_on_subject(sentence, who) and not even_if_out:
        if who == t.Role("you"):
            return lambda s, sc: sc.you in s.players and deed(s, sc, sc.you)  # type: ignore[return-value]
        if is_one_player(who) and who != t.Role("chosen player"):
            one = c.player(who)
            return lambda s, sc: (n := one(s, sc)) in s.players and deed(s, sc, n)  # type: ignore[return-value]
    seats_of = c.players(who)
    c.wrote = True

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


def renames(who: t.Players) -> bool:
    return names_someone(who) and who not in (t.Role("they"), t.Role("that player"))


def _leans_on_subject(sentence: t.Node, who: t.Players) -> bool:
    roles = (
        "they",
        "that player",
        "chosen card",
        "chosen player",
        "the chosen colour",
        "the chosen number",
    )
    return any(
        mentions(part, *roles) or (who != t.Role("you") and t.Playable() in part.walk())
        for part in sentence.children()
        if part is not who
    )
