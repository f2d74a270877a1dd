"""The simplest bot."""

from __future__ import annotations

import os
from typing import TYPE_CHECKING

from unorules._engine.moves import Move
from unorules._errors import SetupError
from unorules.bots._dice import Dice, scrambled

if TYPE_CHECKING:
    from unorules._play.view import View


class RandomBot:
    """Makes the calls that a careful player never misses, else plays a random card if it can,
    else makes a random move. With no `seed`, one is made up.
    """

    __slots__ = ("_dice",)

    def __init__(self, seed: int | None = None) -> None:
        if seed is None:
            seed = int.from_bytes(os.urandom(8))
        elif not isinstance(seed, int):
            raise SetupError(f"A bot's seed is a whole number, not {type(seed).__name__}.")
        self._dice = Dice(scrambled(seed))

    def __call__(self, view: View) -> Move | None:
        return self._dice.pick(view.legal_moves, view.to_move == view.seat)

    def __repr__(self) -> str:
        return f"<{type(self).__name__}>"
