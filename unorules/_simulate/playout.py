"""One game, and what is counted of it. This is the inner loop of every simulation, for mypyc."""

from __future__ import annotations

import struct
from collections.abc import Callable
from hashlib import shake_256

from mypy_extensions import i64

from unorules._engine import cycle, journal, legal
from unorules._engine.codes import A_CARD, Coded
from unorules._engine.moves import Move
from unorules._engine.operation import Lot
from unorules._engine.program import Program, Way
from unorules._engine.records import Listener
from unorules._engine.state import State
from unorules.bots._dice import Dice, scrambled


def bot_seeds(deal: int, seats: int) -> tuple[int, ...]:
    """They are hashed, so that a bot can't work out the deal from its own."""
    return struct.unpack(f"<{seats}Q", shake_256(f"bots:{deal}".encode()).digest(8 * seats))


def random_bots(deal: int, seats: int) -> list[Dice]:
    return [Dice(scrambled(seed)) for seed in bot_seeds(deal, seats)]


class Asker(Dice):
    """In place of a random bot, one that is asked."""

    def __init__(self, ask: Callable[[tuple[Move, ...], bool], Move | None]) -> None:
        super().__init__(0)
        self._ask = ask

    def pick(self, moves: tuple[Move, ...], on_turn: bool) -> Move | None:
        return self._ask(moves, on_turn)


class Playout(Listener):
    """`acts` is by origin: how often a rule did something, a card was played, an action was used
    or a permission was needed. It goes on from game to game, and so do the lists, which have an
    entry for each finished round or each knock-out. An ending is its origin, or `~` that if nobody
    won. The other figures are of the latest game.
    """

    moves: i64 = 0
    turns: i64 = 0
    rounds: i64 = 0
    knock_outs: i64 = 0
    largest_hand: i64 = 0
    largest_penalty: i64 = 0
    _counted: int = 0  # The latest turn that was

    def __init__(self, program: Program) -> None:
        self._program = program
        self.acts: list[i64] = [0] * len(program.origins)
        self.lengths: list[int] = []
        self.lengths_in_turns: list[int] = []
        self.endings: list[int] = []
        self.knocked_out: list[int] = []
        self._ended: list[int] = []  # The latest game's endings, of rounds being scored too

    def deal(self, seats: i64, seed: int, last_round: i64) -> State:
        self.moves = self.turns = self.rounds = self.knock_outs = 0
        self.largest_hand = self.largest_penalty = 0
        self._ended.clear()
        s = cycle.seated(self._program, seats, seed, ())
        s.log, s.last_round = self, last_round
        cycle.start(s)
        return s

    def hear(
        self,
        s: State,
        kind: str,
        origin: i64,
        seat: i64,
        number: i64,
        other: i64,
        items: tuple[i64, ...],
    ) -> None:
        self.heard += 1
        if kind == "action":
            self.acts[origin] += 1
        elif kind == "take":
            self.largest_penalty = max(self.largest_penalty, items[0])
        elif kind == "choose" and other == A_CARD and number >= 0:
            self.acts[origin] += 1
        elif kind == "knock out":
            self.knocked_out.append(seat)
            self.knock_outs += 1
            self.largest_hand = max(self.largest_hand, number)
        elif kind == "round over":
            self._ended.append(~origin if seat < 0 else origin)
            for hand in s.hands:
                self.largest_hand = max(self.largest_hand, len(hand))

    def played(self, s: State, origin: i64, seat: i64, card: i64) -> None:
        self.heard += 1
        self.acts[origin] += 1

    def drew(self, s: State, origin: i64, seat: i64, card: i64, face_up: bool, zone: i64) -> None:
        self.heard += 1

    def moved(self, s: State, origin: i64, lot: Lot) -> None:
        self.heard += 1

    def ran(self, s: State, origin: i64, you: i64, acted: bool) -> None:
        if acted:
            self.acts[origin] += 1

    def play(self, s: State, bots: list[Dice], most_moves: i64, rounds: i64) -> None:
        """To the end of the match or of so many rounds. A state with a history keeps it up."""
        moves_before, turns_before, self._counted = self.moves, self.turns, 0
        while True:
            while self.rounds < len(s.results):
                self.lengths.append(self.moves - moves_before)
                self.lengths_in_turns.append(self.turns - turns_before)
                self.endings += self._ended[self.rounds : self.rounds + 1]
                self.rounds, moves_before, turns_before = self.rounds + 1, self.moves, self.turns
            if not s.legal or self.moves == most_moves or 0 < rounds <= len(s.results):
                return
            self._play_a_round(s, bots, most_moves)

    def _play_a_round(self, s: State, bots: list[Dice], most_moves: i64) -> None:
        results, interrupting, is_kept = s.results, s.program.interrupting, s.chapter is not None
        while s.results is results and self.moves != most_moves:
            seat, move = s.turn, None
            if s.question is not None:
                seat = s.question.seat
            elif interrupting & s.lacks != interrupting:
                seat, move = self._interruption(s, bots)
            if move is None:
                move = bots[seat].pick(s.legal, True)
                if s.question is None:
                    # A turn counts from its first move, so not if a jump-in cuts it off sooner.
                    if s.turns != self._counted:
                        self.turns, self._counted = self.turns + 1, s.turns
                    if s.penalty is not None:
                        self._credit(s, s.program.answer, seat, move)
            if len(s.hands[seat]) > self.largest_hand:
                self.largest_hand = len(s.hands[seat])
            if is_kept:
                journal.make(s, seat, move)
            else:
                cycle.make(s, seat, move)
            self.moves += 1

    def _interruption(self, s: State, bots: list[Dice]) -> tuple[i64, Move | None]:
        """The first out-of-turn move that anyone wants, or else the seat to move."""
        for seat in s.around[s.turn]:
            if seat != s.turn and (offered := cycle.moves_off_turn(s, seat, False)):
                move = bots[seat].pick(offered, False)
                if move is not None:
                    self._credit(s, s.program.jump, seat, move)
                    if move._is_play and s.turns + 1 != self._counted:
                        self.turns, self._counted = self.turns + 1, s.turns + 1
                    return seat, move
        return s.turn, None

    def _credit(self, s: State, way: Way, seat: i64, move: Coded | None) -> None:
        """A play counts for the first line that allows it."""
        if move is not None and move._is_play:
            for grant in way.grants:
                if grant is way.grants[-1] or legal.covered(s, seat, grant, [move._slot]):
                    self.acts[grant.origin] += 1
                    return
