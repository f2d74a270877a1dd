"""The bot that goes by rules of thumb."""

from __future__ import annotations

from collections.abc import Sequence
from contextlib import suppress

from unorules._engine.moves import Move
from unorules._errors import RuleFault
from unorules._play.view import View
from unorules.bots._dice import sensible
from unorules.bots._habits import judged_by_habit, worths
from unorules.bots._lookahead import Lookahead
from unorules.bots._random import RandomBot
from unorules.bots._suspicion import Suspicions
from unorules.bots._traits import Traits, traits_of

_TRIALS = 36
_MOST_TRIED = 12


class GreedyBot:
    """Makes the move that looks best now, by rules of thumb about what each card does.

    Where it has no such rule, as for a house rule's own question, it tries each answer in samples.
    """

    def __init__(self, seed: int | None = None) -> None:
        self._dice = RandomBot(seed)._dice

    def __call__(self, view: View) -> Move | None:
        moves, seat = view.legal_moves, view.seat
        if not moves or seat is None:
            return None
        if moves[0]._care > 0:
            return moves[0]
        if view.to_move != seat and moves[0].kind != "play":
            return None
        moves = tuple(sensible(moves))
        if len(moves) == 1:
            return moves[0]
        traits = traits_of(view.rules, len(view.players))
        habitual = judged_by_habit(moves, view.question.kind if view.question else None)
        hand = [traits.by_face[str(card)] for card in view.hand]
        theirs = view.hand_sizes[_next_seat(view, seat)]
        worth = dict(zip(habitual, worths(traits, habitual, hand, theirs, view.owed), strict=True))
        # Shuffled, so that chance settles ties.
        return self._choose(view, seat, traits, self._shuffled(moves), worth)

    def __repr__(self) -> str:
        return f"<{type(self).__name__}>"

    def _choose(
        self, view: View, seat: int, traits: Traits, moves: list[Move], worth: dict[Move, float]
    ) -> Move:
        if worth:
            return max((move for move in moves if move in worth), key=worth.__getitem__)
        lookahead = Lookahead(traits, seat, 0, self._dice.below)
        suspicions = Suspicions(view, traits, self._dice.below)
        chances = dict.fromkeys(moves[:_MOST_TRIED], 0.0)
        for _ in range(_TRIALS // len(chances)):
            with suppress(RuleFault):
                sample = suspicions.sample()
                for move in chances:
                    chances[move] += lookahead.chance_after(sample, move)
        return max(chances, key=chances.__getitem__)

    def _shuffled(self, moves: Sequence[Move]) -> list[Move]:
        return sorted(moves, key=lambda _: self._dice.below(2**32))


def _next_seat(view: View, seat: int) -> int:
    ring = view.seating[:: view.direction]
    after = ring.index(seat) + 1
    return next((other for other in ring[after:] + ring[:after] if other in view.active), seat)
