"""Moves."""

from __future__ import annotations

from functools import lru_cache

from attrs import field, frozen

from unorules._check.card import Card
from unorules._engine.codes import NONE, Coded


@frozen(eq=False, repr=False)
class Move(Coded):
    """A move. `kind` is `play`, `choose`, `take` or the name of an action.

    Two moves are equal if they are written alike.
    """

    kind: str
    card: Card | None = None
    seat: int | None = None
    choice: str | int | None = None
    _slot: int = field(default=NONE, alias="_slot")
    _care: int = field(default=0, alias="_care")
    _named: int = field(default=NONE, alias="_named")
    _is_play: bool = field(init=False)
    _text: str = field(init=False)

    @_is_play.default
    def _plays(self) -> bool:
        return self.kind == "play"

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


TAKE, DONE = Move("take"), Move("choose", choice="done")
ITSELF = Move("choose", choice="itself")
YES, NO = Move("choose", choice="yes", _slot=0), Move("choose", choice="no", _slot=1)


def joining(age: int | None) -> Move:
    """A newcomer's first move. An action of that name has a slot, and this has none."""
    return Move("join", choice=age, _named=NONE if age is None else age)


@lru_cache(maxsize=4096)
def choose_number(number: int) -> Move:
    return Move("choose", choice=number, _slot=number)


@lru_cache(maxsize=64)
def choose_seat(seat: int) -> Move:
    return Move("choose", seat=seat, _slot=seat)
