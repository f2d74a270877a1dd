"""The play-tester's way of playing: to win, but trying everything that the rules offer."""

from __future__ import annotations

from random import Random

from unorules._authoring.script import Act, offered
from unorules._engine.moves import DONE, Move
from unorules._play import inside
from unorules._play.game import Game

_PLAYFUL_MOVES = 150
_JOIN = Act(None, joins=True)


class Tester:
    """Plays every seat, and the host, for one round.

    Unlike a bot, it forgets calls, commits fouls and draws for no reason. Each of those costs
    cards, so after a while it does them much less, and a round that can end does.
    """

    def __init__(self, seed: int, leaving: bool = False) -> None:
        self._random, self._leaving, self._made = Random(seed), leaving, 0

    def act(self, game: Game) -> Act:
        self._made += 1
        whim = 0.1 if self._made <= _PLAYFUL_MOVES else 0.01
        roll, pick = self._random.random, self._random.choice
        if self._leaving and roll() < whim / 5:
            return Act(None, pick(inside.state(game).present))
        if inside.program(game.rules).joined.each and roll() < whim / 5 and _JOIN.is_open(game):
            return _JOIN
        moves = game.legal_moves()
        if moves[0].kind == "choose":
            more = len(moves) > 1 and moves[-1] == DONE and roll() > 2 * whim
            return Act(pick(moves[:-1] if more else moves))
        if roll() < whim / 2 and (reports := offered(game, seat := pick(game.active), True)):
            return Act(pick(reports), seat, by_host=True)
        seat = pick(game.active)
        if seat != game.to_move and (chances := offered(game, seat)):
            move = pick(chances)
            if roll() < (0.7 if move.card or move._care > 0 else whim / 2):
                return Act(move, seat)
        return Act(pick(moves) if roll() < whim else pick(self._sensible(moves, whim)))

    def _sensible(self, moves: tuple[Move, ...], whim: float) -> list[Move]:
        if moves[0]._care > 0 and self._random.random() > 3 * whim:
            return [moves[0]]
        plays = [move for move in moves if move.card]
        return plays or [move for move in moves if move._care >= 0] or list(moves)
