"""Moves, and the questions that some of them answer."""

from __future__ import annotations

from functools import lru_cache
from typing import NamedTuple

from attrs import field, frozen

from unorules._check.card import Card


@frozen(eq=False, repr=False)
class Move:
    """A move. `kind` is `play`, `choose`, `take` or the name of an action.

    Two moves are equal if they are written alike.
    """

    kind: str
    card: Card | None = None
    seat: int | None = None
    choice: str | int | None = None
    # The card's or the action's index, and 1 or -1 for "always" or "never does this".
    _slot: int = field(default=-1, alias="_slot")
    _care: int = field(default=0, alias="_care")
    _text: str = field(init=False)

    @_text.default
    def _written(self) -> str:
        named = self.card or (self.choice if self.seat is None else f"seat {self.seat}")
        return self.kind if named is None else f"{self.kind} {named}"

    def __str__(self) -> str:
        return self._text

    def __repr__(self) -> str:
        return f"<Move {self._text}>"

    def __eq__(self, other: object) -> bool:
        return self._text == other._text if isinstance(other, Move) else NotImplemented

    def __hash__(self) -> int:
        return hash(self._text)


TAKE = Move("take")


@lru_cache(maxsize=4096)
def choose(choice: str | int) -> Move:
    return Move("choose", choice=choice)


@lru_cache(maxsize=64)
def choose_seat(seat: int) -> Move:
    return Move("choose", seat=seat)


DONE, YES, NO = choose("done"), choose("yes"), choose("no")


class Asking(NamedTuple):
    """An open question. `kind` is `colour`, `player`, `card`, `number` or `option`.

    With `hidden`, the table is not told the answer when it is given.
    """

    seat: int
    kind: str
    moves: tuple[Move, ...]
    origin: int
    hidden: bool = False
