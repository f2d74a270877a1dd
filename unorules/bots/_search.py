"""The bot that looks ahead."""

from __future__ import annotations

from unorules._engine.moves import Move
from unorules._errors import RuleFault, SetupError
from unorules._play.setup import whole
from unorules._play.view import View
from unorules.bots._greedy import GreedyBot
from unorules.bots._lookahead import Lookahead
from unorules.bots._suspicion import Suspicions
from unorules.bots._traits import Traits

_HORIZON = 4
_MOST_TRIED = 12
# How many won samples one point of a rule of thumb is worth, and how far behind is hopeless.
_TRUST = 0.1
_HOPELESS = 12


class SearchBot(GreedyBot):
    """Plays each move on in many samples of its view, and makes the one that fares best.

    `budget` is about how many moves it may try for one decision. It counts moves, not seconds,
    so that a seed gives the same play on any machine.
    """

    def __init__(self, seed: int | None = None, *, budget: int = 1_000) -> None:
        super().__init__(seed)
        self._budget = whole(budget, "A budget")
        if self._budget < 1:
            raise SetupError("A budget is at least 1 move.")

    def __repr__(self) -> str:
        return f"<{type(self).__name__} with a budget of {self._budget:,}>"

    def _choose(
        self, view: View, seat: int, traits: Traits, moves: list[Move], worth: dict[Move, float]
    ) -> Move:
        """Successive halving: every move meets the same samples, and the worse half drops out."""
        if view.to_move != seat:
            return super()._choose(view, seat, traits, moves, worth)
        best = max(worth.values(), default=0.0)
        # A move that no rule of thumb speaks for has to earn its place.
        unjudged = best - _HOPELESS / 2
        leads = {move: worth.get(move, unjudged) - best for move in moves}
        merit = {move: lead * _TRUST for move, lead in leads.items() if lead > -_HOPELESS}
        moves = sorted(merit, key=lambda move: -merit[move])[:_MOST_TRIED]
        if len(moves) == 1:
            return moves[0]
        lookahead = Lookahead(traits, seat, _HORIZON, self._dice.below)
        suspicions = Suspicions(view, traits, self._dice.below)
        heats = (len(moves) - 1).bit_length()
        for heat in range(1, heats + 1):
            while lookahead.moves_tried < self._budget * heat / heats:
                try:
                    sample = suspicions.sample()
                except RuleFault:
                    break
                for move in moves:
                    merit[move] += lookahead.chance_after(sample, move)
            moves = sorted(moves, key=lambda move: -merit[move])[: (len(moves) + 1) // 2]
        return moves[0]
