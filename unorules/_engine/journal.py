"""A game's history: its moves, with a copy of the state now and then.

All else is worked out again when it is wanted: events, an earlier position, or the state before a
move that went wrong. So what a game keeps of a move does not depend on what the move set off.
"""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from unorules._engine import cycle
from unorules._engine.codes import TABLE
from unorules._engine.moves import Move
from unorules._engine.records import Record, Recorder
from unorules._engine.state import State
from unorules._limits import KEEPING_A_CARD, KEEPING_A_MOVE, KEEPING_A_ROUND

# A chapter's room, in operations. The larger a state, the less often one is kept.
_LEAST_ROOM: Final = 64_000
_MOST_ROOM: Final = 1_000_000
_ROOM_FOR_A_WORD: Final = 30


class Chapter:
    """Moves from a known state, whose own `chapter` is the one before.

    Copies of a game share it, each as far as its own step, and only one of them adds to it.
    """

    def __init__(self, start: State, spent: i64, room: i64) -> None:
        self.start, self.spent = start, spent  # Of the match's budget, before this chapter
        self.first_room = self.room = room
        self.seats: list[i64] = []
        self.moves: list[Move | None] = []
        self.is_open = True
        # The records of the first moves, and the state after them, for a host that keeps asking.
        self.told: tuple[State, list[list[Record]]] | None = None

    def work(self) -> i64:
        return self.first_room - self.room

    def replayed(self, step: int) -> State:
        s = self.start.copy()
        for at in range(min(step - s.step, len(self.moves))):
            cycle.make(s, self.seats[at], self.moves[at])
        s.chapter = self
        return s

    def records(self, step: int) -> list[list[Record]]:
        """Of each move before that step."""
        count = step - self.start.step
        s, records = self.told or (self.start, [])
        if len(records) < count:
            s, records, recorder = s.copy(), records.copy(), Recorder()
            s.log = recorder
            for at in range(len(records), count):
                cycle.make(s, self.seats[at], self.moves[at])
                records.append(recorder.taken())
            if self.is_open:
                self.told = s, records
        return records[:count]


def begin_chapter(s: State, twin: State | None = None) -> Chapter:
    """From the state as it is. Call it after changing a state other than by a move.

    A `twin`, which is a copy that will never change, saves making one.
    """
    if s.writing is not None:
        s.writing.is_open, s.writing.told = False, None
    spent, room = _spent(s), min(max(_LEAST_ROOM, _ROOM_FOR_A_WORD * s.size()), _MOST_ROOM)
    chapter = Chapter(twin or s.copy(), spent, min(room, s.program.match_budget - spent))
    s.chapter = s.writing = chapter
    return chapter


def _spent(s: State) -> i64:
    """A game with no chapters, such as a restored one, is charged only for what it keeps."""
    last = s.chapter
    spent: i64 = min(s.step, 2**40) * KEEPING_A_MOVE if last is None else last.spent + last.work()
    for result in s.results[0 if last is None else len(last.start.results) :]:
        spent += KEEPING_A_ROUND + KEEPING_A_CARD * sum([len(hand) for hand in result.hands])
    return spent


def make(s: State, seat: i64, move: Move | None) -> None:
    """As `cycle.make`. If that fails, `s.chapter.replayed(s.step)` is the state before."""
    chapter = s.writing
    if chapter is None or chapter.room <= 0:
        chapter = _own_chapter(s)
        if chapter.room <= 0 and seat != TABLE:
            s.origin, most = 0, s.program.match_budget
            raise cycle.fault(s, f"the match has taken more than {most:,} operations, the limit")
    cycle.make(s, seat, move)
    chapter.seats.append(seat)
    chapter.moves.append(move)
    chapter.room -= KEEPING_A_MOVE + s.budget - s.fuel


def _own_chapter(s: State) -> Chapter:
    shared = s.chapter
    if shared is None or shared.room <= 0 < shared.first_room:
        return begin_chapter(s)
    made = s.step - shared.start.step
    s.chapter = s.writing = own = Chapter(shared.start, shared.spent, shared.first_room)
    own.seats, own.moves, own.room = shared.seats[:made], shared.moves[:made], shared.room
    if shared.told and len(shared.told[1]) <= made:
        own.told = shared.told
    return own
