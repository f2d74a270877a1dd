"""Everything about a game in progress, as plain data."""

from __future__ import annotations

from functools import lru_cache
from operator import attrgetter
from typing import Any, NamedTuple

from attrs import Factory, define, fields

from unorules import _limits
from unorules._engine.moves import Asking, Move
from unorules._engine.program import Program

# A place is a seat, for its hand, or one of these. DISCARDS is the pile below its top card.
DRAW, DISCARD, DISCARDS, ASIDE, UNDER_DRAW = -1, -2, -3, -4, -5
TABLE = -1
"""In place of a seat: the holder of the table's marks, or a spectator."""

# Where a turn stands: under way, ended, handed on, or about to start.
OPEN, OVER, BETWEEN, DUE = range(4)

Frame = tuple[Any, ...]
"""An operation, then its arguments after the state."""

Record = tuple[str, int, int | None, Any]
"""What happened: a kind, an origin, a seat, and details. `_play/telling/events.py` lists them."""


class Runaway(Exception):
    """The rules passed a limit, or left a player no move."""


class Penalty(NamedTuple):
    """`until` is the origin of an `owes cards until`."""

    attacker: int
    victim: int
    card: int | None
    cards: int
    turns: int
    until: int | None
    origin: int

    @property
    def size(self) -> int:
        return self.cards + self.turns + (self.until is not None)


class Result(NamedTuple):
    winner: int | None
    places: tuple[int, ...]
    points: int
    hands: tuple[tuple[int, ...], ...]
    knocked_out: tuple[int, ...]


class Scope:
    """What the words of one running rule stand for. Its values are never changed in place."""

    place = DISCARD
    position = 0
    that: int | None = None
    subject: int | None = None
    visited: int | None = None  # By the innermost `for each player`
    amount: int | None = None
    attacker: int | None = None
    cause: str | None = None
    # By kind of question: its index, and each chooser's picks.
    chosen: dict[str, tuple[int, dict[int, tuple[Any, ...]]]] = {}  # noqa: RUF012
    # Whose draw `the drawn card` means, from where in `State.drawn`, and for what cause.
    drawn: tuple[int, int, str] | None = None
    # For `as usual`: the replacements still to ask, then the frame of the original.
    usual: tuple[tuple[int, ...], Frame] | None = None
    # What you can play, while the moves on offer are being worked out.
    plays: frozenset[int] | None = None

    def __init__(self, you: int, card: int | None = None) -> None:
        self.you = you
        self.card = card

    def copy(self) -> Scope:
        twin = Scope.__new__(Scope)
        twin.__dict__ = self.__dict__.copy()
        return twin


@define(eq=False, repr=False)
class State:
    """Piles have their top card last."""

    program: Program
    seed: int
    ages: tuple[int, ...] | None
    hands: list[list[int]]
    rolls: int = 0
    last_round: int = 0  # If set, the game stops once this round is recorded.

    # The match
    present: tuple[int, ...] = ()
    scores: tuple[int, ...] = ()
    wins: tuple[int, ...] = ()
    results: tuple[Result, ...] = ()
    winners: tuple[int, ...] = ()
    over: bool = False
    next_dealer: int | None = None

    # The round. `players` is `active`, until scoring brings back everyone `present`.
    dealer: int = 0
    seating: tuple[int, ...] = ()
    active: tuple[int, ...] = ()
    players: tuple[int, ...] = ()
    finished: tuple[int, ...] = ()
    fallen: tuple[int, ...] = ()
    knocked_out: tuple[int, ...] = ()
    emptied: tuple[int, ...] = ()
    round_scores: tuple[int, ...] = ()
    closing: Result | None = None
    direction: int = 1
    around: tuple[tuple[int, ...], ...] = ()

    # The table
    draw: list[int] = Factory(list)
    discard: list[int] = Factory(list)
    aside: list[int] = Factory(list)
    colour: str | None = None
    side: int = 0
    penalty: Penalty | None = None
    marks: dict[str, dict[int, Any]] = Factory(dict)
    counters: dict[tuple[str, int], int] = Factory(dict)

    # The turn
    turn: int = 0
    stage: int = BETWEEN
    turns: int = 0
    next_up: int | None = None
    skips: dict[int, int] = Factory(dict)
    used: tuple[tuple[int, str], ...] = ()
    drawn: list[tuple[int, int, str]] = Factory(list)

    # The latest play
    player: int | None = None
    played: tuple[int, ...] = ()
    covered: int | None = None
    previous_colour: str | None = None
    held: tuple[int, ...] = ()
    left: int = 0
    jumped: bool = False

    # Who knows what: see `knowledge.py`.
    observed: bool = True  # If not, nobody will ask, and what is seen need not be kept.
    seen: dict[int, dict[int, tuple[int, ...]]] = Factory(dict)
    glimpsed: dict[int, frozenset[int]] = Factory(dict)

    # A move in progress
    question: Asking | None = None
    answer: Move | None = None
    frames: list[Frame] = Factory(list)
    busy: tuple[int, ...] = ()
    kept: tuple[int, ...] = ()
    answering: bool = False
    settled: bool = False
    dry: bool = False
    fuel: int = _limits.OPERATIONS
    depth: int = 0
    origin: int = 0
    log: list[Record] = Factory(list)

    # The moves of the seat that the game waits for.
    legal: tuple[Move, ...] = ()

    def copy(self) -> State:
        """The dictionaries inside `marks` and `seen` are never changed, so they are shared."""
        twin = State(*_all_fields(self))
        twin.hands = [hand[:] for hand in self.hands]
        twin.draw, twin.discard, twin.aside = self.draw[:], self.discard[:], self.aside[:]
        twin.marks, twin.counters = self.marks.copy(), self.counters.copy()
        twin.seen, twin.glimpsed = self.seen.copy(), self.glimpsed.copy()
        twin.skips, twin.drawn, twin.log = self.skips.copy(), self.drawn[:], []
        twin.frames = []
        if not self.frames:
            return twin
        scopes = {
            part: part.copy() for frame in self.frames for part in frame if type(part) is Scope
        }
        twin.frames = [
            tuple(scopes[part] if type(part) is Scope else part for part in frame)
            for frame in self.frames
        ]
        return twin

    @property
    def to_move(self) -> int | None:
        return None if self.over else self.question.seat if self.question else self.turn

    def then(self, *frame: Any) -> bool:
        """Note what is left to do after the question that has just been asked."""
        self.frames.append(frame)
        return True

    def spend(self, operations: int = 1) -> None:
        self.fuel -= operations
        if self.fuel < 0:
            raise Runaway(f"one move took more than {_limits.OPERATIONS:,} operations, the limit")

    def reseat(self) -> None:
        self.around = _around(self.seating, self.players, self.direction)

    def team(self, seat: int) -> range:
        """Partners sit as far apart as they can."""
        teams = len(self.hands) // self.program.team_size
        return range(seat % teams, len(self.hands), teams)

    def next_player(self, seat: int) -> int:
        """The first after this seat who is not due to lose a turn."""
        following = self.around[seat]
        for other in following:
            if other not in self.skips:
                return other
        return following[0]


_all_fields = attrgetter(*(field.name for field in fields(State)))


@lru_cache(maxsize=4096)
def _around(
    seating: tuple[int, ...], players: tuple[int, ...], direction: int
) -> tuple[tuple[int, ...], ...]:
    """For each seat, the players in turn order from the one after it, ending with itself."""
    ring = seating[::direction]
    starts = (ring.index(seat) + 1 for seat in range(len(ring)))
    return tuple(tuple(s for s in ring[at:] + ring[:at] if s in players) for at in starts)
