"""Seating bots at a game. Those that need a view get it from a real `Game`."""

from __future__ import annotations

import traceback
from collections.abc import Sequence
from contextlib import suppress
from functools import partial
from pathlib import Path

from unorules._engine.moves import Move
from unorules._engine.state import State
from unorules._errors import UnoError
from unorules._play import inside
from unorules._play.game import Game
from unorules._simulate.plan import Bot, Plan
from unorules._simulate.playout import Asker, Playout, random_bots
from unorules.bots import RandomBot
from unorules.bots._dice import Dice


class BotFault(UnoError):
    """A bot raised an error, or gave no legal move."""


def play(plan: Plan, seed: int, playout: Playout) -> State:
    deal, seats = plan.deal(seed), len(plan.bots)
    bots = plan.seated_bots(seed) if plan.bots.count(RandomBot) < seats else None
    s = playout.deal(seats, deal, 0 if plan.matches else 1)
    dice = (
        _asked(inside.game_of(plan.rules, plan.names, s), bots)
        if bots
        else random_bots(deal, seats)
    )
    playout.play(s, dice, plan.max_moves, 0)
    return s


def replay(plan: Plan, seed: int) -> Game:
    """As far as it went without a fault."""
    game = Game(plan.rules, plan.names, seed=plan.deal(seed))
    s, playout = inside.state(game), Playout(inside.program(plan.rules))
    with suppress(UnoError):
        playout.play(s, _asked(game, plan.seated_bots(seed)), plan.max_moves, int(not plan.matches))
    return game.rewind(playout.moves)


def _asked(game: Game, bots: Sequence[Bot]) -> list[Dice]:
    return [
        bot._dice if type(bot) is RandomBot else Asker(partial(_ask, game, seat, bot))
        for seat, bot in enumerate(bots)
    ]


def _ask(game: Game, seat: int, bot: Bot, moves: Sequence[Move], on_turn: bool) -> Move | None:
    view = game.view(seat)
    try:
        move = bot(view)
    except Exception as error:
        last = traceback.extract_tb(error.__traceback__)[-1]
        place = f"{Path(last.filename).name}:{last.lineno}"
        raise BotFault(f"the bot in seat {seat} raised {error!r} ({place})") from error
    if move is None and not on_turn:
        return None
    if isinstance(move, str):
        asked = game.question.kind if game.question else None
        read = game.rules._notation.moves(move, game.players, asked)
        move = read[0] if len(read) == 1 else move
    if not isinstance(move, Move) or move not in moves:
        raise BotFault(f"the bot in seat {seat} gave {move!r}, which is not a legal move")
    return moves[moves.index(move)]
