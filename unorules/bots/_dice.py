"""A bot's source of chance, and the random bot's way of picking. It is written for mypyc."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Final

from mypy_extensions import i64

from unorules._engine.chance import COMPILED
from unorules._engine.codes import Coded
from unorules._engine.moves import Move

# Knuth's 64-bit linear congruential generator: a simulation makes a bot for each seat of each
# game, and this starts far sooner than `random.Random`.
_MULTIPLIER: Final = 6364136223846793005
_INCREMENT: Final = 1442695040888963407
_HALF: Final = 2**32 - 1
_PRIME: Final = 2**64 - 59
_MASK: Final[int] = 2**64 - 1
_WORD: Final[i64] = -1 if COMPILED else int(_MASK)  # Compiled numbers wrap by themselves.


def scrambled(seed: int) -> int:
    """So that neighbouring seeds give unrelated choices."""
    state = (_word(seed % _PRIME) + _INCREMENT) * _MULTIPLIER & _WORD
    state = (state ^ state >> 32 & _HALF) * _MULTIPLIER & _WORD
    return state ^ state >> 32 & _HALF


def _word(number: int) -> i64:
    return (number - (1 << 64) if number >> 63 > 0 else number) & _WORD


class Dice:
    def __init__(self, state: int) -> None:
        self._state = _word(state)

    def __reduce__(self) -> tuple[type[Dice], tuple[int]]:
        return Dice, (self._state,)

    def below(self, bound: int) -> int:
        self._state = state = self._state * _MULTIPLIER + _INCREMENT & _WORD
        if COMPILED and not bound >> 30:  # The same, in halves whose products fit in a word
            few: i64 = bound
            return (state >> 32 & _HALF) * few + ((state & _HALF) * few >> 32) >> 32
        return (_MASK & int(state)) * bound >> 64

    def pick(self, moves: tuple[Move, ...], on_turn: bool) -> Move | None:
        """`moves` are as `legal_moves` lists them: careful actions, then plays, then the rest."""
        count: i64 = len(moves)
        if not count:
            return None
        first: Coded = moves[0]
        if (count == 1 and on_turn) or first._care > 0:
            return moves[0]
        if first._is_play:
            last: Coded = moves[count - 1]
            while not last._is_play:
                count -= 1
                last = moves[count - 1]
            return moves[self.below(count)]
        if not on_turn:
            return None
        fit = sensible(moves)
        return fit[self.below(len(fit))]


def sensible(moves: Sequence[Move]) -> Sequence[Move]:
    """Without the actions that a careful player never makes, unless nothing else is left."""
    return [move for move in moves if _is_sensible(move)] or moves


def _is_sensible(move: Coded) -> bool:
    return move._care >= 0
