"""The simplest bot, which is also the others' source of chance."""

from __future__ import annotations

import os
from collections.abc import Sequence
from typing import TYPE_CHECKING

from unorules._engine.moves import Move
from unorules._errors import SetupError

if TYPE_CHECKING:
    from unorules._play.view import View

# Knuth's 64-bit linear congruential generator: a simulation makes a bot for each seat of each
# game, and this starts far sooner than `random.Random`.
_MULTIPLIER, _INCREMENT = 6364136223846793005, 1442695040888963407
_MASK = 2**64 - 1
_PRIME = 2**64 - 59


class RandomBot:
    """Makes the calls that a careful player never misses, else plays a random card if it can,
    else makes a random move. With no `seed`, one is made up.
    """

    __slots__ = ("_state",)

    def __init__(self, seed: int | None = None) -> None:
        if seed is None:
            seed = int.from_bytes(os.urandom(8))
        elif not isinstance(seed, int):
            raise SetupError(f"A bot's seed is a whole number, not {type(seed).__name__}.")
        # Scrambled, so that neighbouring seeds give unrelated choices.
        state = (seed % _PRIME + _INCREMENT) * _MULTIPLIER & _MASK
        state = (state ^ state >> 32) * _MULTIPLIER & _MASK
        self._state = state ^ state >> 32

    def __call__(self, view: View) -> Move | None:
        return self._pick(view.legal_moves, view.to_move == view.seat)

    def _pick(self, moves: Sequence[Move], on_turn: bool) -> Move | None:
        """`moves` are as `legal_moves` lists them: careful actions, then plays, then the rest."""
        if not moves:
            return None
        first, count = moves[0], len(moves)
        if first._care > 0 or (count == 1 and on_turn):
            return first
        if first.kind == "play":
            while moves[count - 1].kind != "play":
                count -= 1
        elif on_turn:
            moves = sensible(moves)
            count = len(moves)
        else:
            return None
        return moves[self._below(count)]

    def _below(self, bound: int) -> int:
        self._state = state = (self._state * _MULTIPLIER + _INCREMENT) & _MASK
        return state * bound >> 64


def sensible(moves: Sequence[Move]) -> Sequence[Move]:
    """Without the actions that a careful player never makes, unless nothing else is left."""
    return [move for move in moves if move._care >= 0] or moves
