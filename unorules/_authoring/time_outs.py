"""Whether a round ends when everyone has walked away, and the host makes their default moves."""

from __future__ import annotations

from collections.abc import Sequence
from contextlib import suppress
from itertools import count

from unorules._authoring.script import Act, Script
from unorules._errors import RuleFault, SetupError
from unorules._play import inside
from unorules._play.game import Game
from unorules._play.rules import Rules

PATIENCE = 6_000  # Moves
_COST_OF_A_DEAL = 10


def never_ending(tested: Sequence[Rules], seed: int, moves: int) -> Game | None:
    """It deals at the largest, the smallest and a middling table by turns, for so many moves."""
    for number in count():
        rules = tested[number % len(tested)]
        sizes = rules.players[-1], rules.players[0], rules.players[len(rules.players) // 3]
        script = Script(rules, sizes[sum(divmod(number, len(tested))) % 3], seed + number)
        moves -= _COST_OF_A_DEAL
        with suppress(SetupError, RuleFault):  # Those are for the rest of play-testing to find.
            game = script.start()
            while not inside.state(game).results:
                if game.step == PATIENCE:
                    return game
                Act(game.default_move()).make(game, is_listed=True)
                moves -= 1
        if moves <= 0:
            break
    return None
