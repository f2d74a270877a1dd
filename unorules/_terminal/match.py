"""The game being played at the terminal, and all the ways in which it changes."""

from __future__ import annotations

import hashlib
from collections.abc import Callable, Iterator
from typing import NamedTuple

from unorules._engine.moves import Move
from unorules._errors import IllegalMove
from unorules._play.game import Game
from unorules._syntax import tree as t
from unorules._terminal.seats import Factory, bots_among, in_turn_order, name_beside


class _Made(NamedTuple):
    """A move, as the game `before` it and the events after it show it."""

    before: Game
    seat: int
    is_answer: bool
    by_a_person: bool


class Match:
    def __init__(self, game: Game) -> None:
        self.game = game
        self.bots = bots_among(game.players)
        self.allows_jumping_in = any(
            isinstance(node, t.Permission) and node.way == "jump" and node.mode != "may not"
            for node in game.rules._checked.rules.nodes()
        )

    @property
    def people(self) -> list[int]:
        """Those who have not left the match."""
        return [seat for seat in self.game.present if seat not in self.bots]

    @property
    def others(self) -> list[int]:
        """In turn order, those who could move out of turn."""
        game = self.game
        return [] if game.question else [s for s in in_turn_order(game)[1:] if s in game.active]

    @property
    def foregone(self) -> Move | None:
        """The only way to finish a play. The game asks even then, so as to give nothing away."""
        match self.game.legal_moves(), self.game.question:
            case [move], question if question and (question.card or str(move) == "choose done"):
                return move
        return None

    def change(self, how: Callable[[Game], object]) -> None:
        """On a copy, so that Ctrl-C at any moment finds a whole game to save."""
        game = self.game.copy()
        how(game)
        self.game = game

    def join(self, typed: str) -> None:
        self.change(lambda game: game.join(name_beside(game.players, typed)))
        self.bots = bots_among(self.game.players)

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
        moves = self._moves_backwards()
        last = next((move for move in moves if move.by_a_person), None)
        if last is None:
            raise IllegalMove("There is nothing to undo.")
        while last.is_answer and (earlier := next(moves, None)) and earlier.seat == last.seat:
            last = earlier
        self.game = last.before

    def _moves_backwards(self) -> Iterator[_Made]:
        after = self.game
        while after.step > self.game._past.first_step:
            before = after.rewind(after.step - 1)
            if before.players != after.players:  # A newcomer is not sent away again.
                return
            news = after.events(before.step)[len(before.events(before.step)) :]
            has_left = bool(news) and news[0].kind == "leave"
            is_answer = before.question is not None and not has_left
            seat = (before.to_move if is_answer else news[0].seat) or 0
            reportable = {move.kind for move in before.host_moves(seat)}
            by_host = not is_answer and news[0].to_dict().get("action") in reportable
            yield _Made(before, seat, is_answer, by_host or seat not in self.bots)
            after = before
