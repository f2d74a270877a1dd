"""The calls of a game that are made for every move. They are written for mypyc."""

from __future__ import annotations

from typing import SupportsIndex

from mypy_extensions import i64, mypyc_attr

from unorules._engine import cycle, journal
from unorules._engine.moves import Move
from unorules._play.setup import a_seat
from unorules._play.table import Table


@mypyc_attr(allow_interpreted_subclasses=True)
class Moving(Table):
    __slots__ = ()

    def legal_moves(self, seat: SupportsIndex | None = None) -> tuple[Move, ...]:
        """The moves of `to_move`, or what another seat may do out of turn right now."""
        return self._state.legal if seat is None else cycle.moves_of(self._state, self._seat(seat))

    def apply(
        self, *moves: Move | str, seat: SupportsIndex | None = None, at: SupportsIndex | None = None
    ) -> None:
        """Make one seat's moves, all or nothing. They are refused if `at` is not the `step`."""
        s = self._state
        mover = s.turn if s.question is None else s.question.seat
        if (
            len(moves) == 1
            and (at is None or at == s.step)
            and (seat is None or self._seat(seat) == mover)
        ):
            given = moves[0]
            for move in s.legal:
                if move is given:  # The very move that was listed needs no other check.
                    return make(self, mover, move)
        return self._check_and_make(moves, seat, at)

    def _check_and_make(self, moves: tuple[Move | str, ...], seat: object, at: object) -> None:
        raise NotImplementedError

    def _seat(self, seat: object) -> int:
        return a_seat(seat, len(self._names))


def make(game: Moving, seat: i64, move: Move | None) -> None:
    try:
        journal.make(game._state, seat, move)
    except BaseException:  # A move that fails leaves its state half-changed.
        assert game._state.chapter is not None
        game._state = game._state.chapter.replayed(game._state.step)
        raise
