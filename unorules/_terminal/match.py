"""The game being played at the terminal, and all the ways in which it changes."""

from __future__ import annotations

import hashlib
from collections.abc import Callable

from unorules._engine.moves import DONE, Move
from unorules._engine.playing import is_gathering
from unorules._errors import IllegalMove
from unorules._play import history
from unorules._play.game import Game
from unorules._terminal.seats import Factory, bots_among


class Match:
    def __init__(self, game: Game) -> None:
        self.game = game
        self.bots = bots_among(game.players)

    @property
    def people(self) -> list[int]:
        """Those who have not left the match."""
        return [seat for seat in self.game._state.present if seat not in self.bots]

    @property
    def others(self) -> list[int]:
        """In turn order, those who could move out of turn."""
        s = self.game._state
        return [] if s.question else [seat for seat in s.around[s.turn] if seat != s.turn]

    @property
    def has_nothing_to_add(self) -> bool:
        """The game asks "another card?" even then, so as to give nothing away."""
        return is_gathering(self.game._state) and self.game.legal_moves() == (DONE,)

    def change(self, how: Callable[[Game], None]) -> None:
        """On a copy, so that Ctrl-C at any moment finds a whole game to save."""
        game = self.game.copy()
        how(game)
        self.game = game

    def choice_of(self, bot: Factory, seat: int) -> Move | None:
        """A bot is seeded for each decision, so it plays the same after an undo or a restart."""
        digest = hashlib.sha256(f"{self.game._setup.seed}:{self.game.step}:{seat}".encode())
        return bot(int.from_bytes(digest.digest()[:8]))(self.game.view(seat))

    def let_bot_move(self, seat: int) -> bool:
        move = self.choice_of(self.bots[seat], seat) if self.game.legal_moves(seat) else None
        if move is not None:
            self.change(lambda game: game.apply(move, seat=seat))
        return move is not None

    def undo(self) -> None:
        """Go back to before a person's last move, taking a play and its answers as one."""
        game = self.game
        links = history.latest(game._last, game.step)
        moves = [*game._past.earlier, *(history.written(link, game._state) for link in links)]
        by_people = [
            n for n, move in enumerate(moves) if move.by_host or move.seat not in self.bots
        ]
        if not by_people:
            raise IllegalMove("There is nothing to undo.")
        last = by_people[-1]
        while last and _is_answer(moves[last]) and moves[last - 1].seat == moves[last].seat:
            last -= 1
        self.game = game.rewind(game.step - len(moves) + last)


def _is_answer(move: history.Written) -> bool:
    return (move.text or "").startswith("choose ")
