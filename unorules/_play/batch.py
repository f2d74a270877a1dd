"""One seat's moves in one call, all or nothing.

A refusal takes back the earlier moves, so it must tell nothing that they brought to light. A batch
therefore goes on past a move only if the seat could have worked out all that the move did. That is
itself no secret: up to the first secret that the rules read, they run alike whatever is hidden.
"""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from unorules._engine import cycle, journal, legal, playing
from unorules._engine.codes import EVERYONE
from unorules._engine.moves import DONE, Move
from unorules._engine.records import Record, Recorder
from unorules._engine.state import State
from unorules._errors import RuleFault
from unorules._play.history import afford
from unorules._play.meter import charge
from unorules._play.seeing.masked_state import waits_with_secrets
from unorules._play.telling.refusal import refusal
from unorules._play.telling.why import why

if TYPE_CHECKING:
    from unorules._play.game import Game

_REVEALING = (
    "draw",
    "deal",
    "show",
    "reveal",
    "turn up",
    "turn over",
    "shuffle",
    "transfer",
    "answers",
)


class Batch:
    """It works on a copy, and leaves the game as it is."""

    def __init__(self, game: Game, seat: int) -> None:
        self._game, self._trial, self._seat = game, game.copy(), seat
        self._latest: Move | None = None  # Or the first that could not be foreseen
        self._made, self._work, self._is_foreseen = 0, 0, True
        self._fault: RuleFault | None = None

    def state_after(self, moves: Sequence[Move | str]) -> State:
        trial, s = self._trial, self._trial._state
        for given in moves:
            offered = self._offered()
            # Even how a text is read may hang on a secret.
            steps = (trial if self._is_foreseen else self._game)._read(given)
            for at, move in enumerate(steps):
                offered = self._offered() if at else offered
                self._make(self._found(move, offered), len(moves) + len(steps) > 2)
            if len(steps) > 1 and "," in str(given) and not self._fault and playing.is_gathering(s):
                offered = self._offered()
                if self._is_foreseen:
                    self._make(self._found(DONE, offered), True)
                elif DONE in offered:
                    self._make(DONE, True)
        if self._fault:
            raise self._fault
        return s

    def _offered(self) -> tuple[Move, ...]:
        s = self._trial._state
        if self._fault:
            return ()
        s.privy = EVERYONE
        if self._made and self._seat == s.to_move() and s.question is None:
            s.fuel = s.budget
            legal.on_turn(s)  # Again, to see what it reads
        offered = cycle.moves_of(s, self._seat)
        self._is_foreseen &= not self._made or self._is_among(s.privy)
        return offered

    def _found(self, move: Move, offered: tuple[Move, ...]) -> Move:
        if not self._is_foreseen:
            message = (
                f'"{self._latest}" draws or shows a card, or depends on something hidden, '
                f'so "{move}" must be made separately.'
            )
            raise refusal(self._game, "one at a time", message, self._seat, move)
        if move not in offered:
            refused = why(self._trial, self._seat, move)
            refused.details["step"] = self._game.step  # The moves before it are taken back.
            raise refused
        return offered[offered.index(move)]

    def _make(self, move: Move, is_watched: bool) -> None:
        s, heard = self._trial._state, Recorder()
        afford(s, self._work, self._made)
        waiting = s.frames[1:2] if is_watched and waits_with_secrets(s, self._seat) else ()
        if self._is_foreseen:
            self._latest = move
        s.log, s.privy = heard if is_watched else None, EVERYONE
        try:
            journal.make(s, self._seat, move)
        except RuleFault as fault:  # Told only if the seat could have foreseen it, or it is last
            s.foreseers, self._fault = s.privy, fault
        s.log = None
        self._made += 1
        self._work += s.budget - s.fuel
        charge(s.budget - s.fuel)
        self._is_foreseen &= (
            self._is_among(s.foreseers)
            and all(frame in s.frames for frame in waiting)
            and not any(map(self._reveals, heard.records))
        )
        if self._fault and self._is_foreseen:
            raise self._fault

    def _reveals(self, record: Record) -> bool:
        own = self._trial._state.program.hand_of(self._seat)
        return record.kind in _REVEALING and (record.kind, record.number) != ("transfer", own)

    def _is_among(self, viewers: int) -> bool:
        return bool(viewers >> (self._seat + 1) & 1)
