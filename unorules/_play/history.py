"""A game's whole past: the chapters that its state has kept, and what came before them."""

from __future__ import annotations

from collections import deque
from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from unorules import _limits
from unorules._diagnostics import printable
from unorules._engine import cycle, journal
from unorules._engine.codes import TABLE
from unorules._engine.journal import Chapter
from unorules._engine.moves import Move
from unorules._engine.records import Listener, Record, Recorder
from unorules._engine.state import State
from unorules._errors import RuleFault, SaveError, UnoError
from unorules._play.meter import charge
from unorules._syntax.wording.english import counted

Opening = Callable[[Listener | None], State]
"""Makes the state from which a game began, and tells what happened on the way to it."""


class Written(NamedTuple):
    """A move as a save has it. It has no `text` for leaving, `joining` or abandoning."""

    seat: int
    text: str | None
    by_host: bool = False
    joining: Move | None = None


class Past:
    """How a game came to the `step` at which its first chapter starts.

    A restored game has `earlier` moves. They are played again only when someone asks about them,
    and `agrees` then says whether they led to the state that was saved.
    """

    __slots__ = ("_agrees", "_rebuilt", "digests", "earlier", "opening", "readings", "step")

    def __init__(
        self,
        opening: Opening,
        step: int = 0,
        earlier: Sequence[Written] = (),
        agrees: Callable[[State], bool] | None = None,
    ) -> None:
        self.opening, self.step, self.earlier, self._agrees = opening, step, earlier, agrees
        self._rebuilt: State | None = None
        self.digests: dict[object, tuple[State, tuple[str, ...]]] = {}  # See `view_key.py`.
        self.readings: dict[int, object] = {}  # See `deducing/round_replay.py`.

    @property
    def first_step(self) -> int:
        """Where history begins: at 0, unless the game is a sample."""
        return self.step - len(self.earlier)

    def rebuilt(self) -> State:
        """The state at `step`, with chapters that go back to the very start."""
        if self._rebuilt is None:
            try:
                s = self.opening(None)
                journal.begin_chapter(s)
                deque(making(s, self.earlier), 0)
                if self._agrees and not self._agrees(s):
                    raise SaveError("its moves do not lead to the position that was saved")
            except UnoError as error:
                raise SaveError(
                    f"The game can go on, but its history can't be rebuilt: {error}."
                ) from None
            self._rebuilt = s
        return self._rebuilt

    def records(self, s: State, since: int) -> Iterator[tuple[int, Sequence[Record]]]:
        """What each step set off, from that one up to this state."""
        told = chapters(s, since)
        if since < self.step or since <= self.first_step:
            told = chapters(self.rebuilt(), since) + told if self._agrees else told
        afford(s, sum(each.work() for each, _ in told), sum(len(each.moves) for each, _ in told))
        charge(sum(_untold_work(each) for each, _ in told))
        if since <= self.first_step:
            self.opening(recorder := Recorder())
            yield self.first_step, recorder.records
        for chapter, end in told:
            first = max(since, chapter.start.step)
            yield from enumerate(chapter.records(end)[first - chapter.start.step :], first)

    def moves(self, s: State) -> list[Written]:
        """Every move that led to this state."""
        moves = list(self.earlier)
        for chapter, end in chapters(s, self.step):
            made = zip(chapter.seats, chapter.moves[: end - chapter.start.step], strict=False)
            moves += (_written(s, seat, move) for seat, move in made)
        return moves

    def state_at(self, s: State, step: int) -> tuple[Past, State]:
        """An earlier state of the game that has come to `s`, and the past that goes with it."""
        past = self
        if step < self.step:
            past, s = Past(self.opening, self.first_step), self.rebuilt()
        chapter = s.chapter
        while chapter and chapter.start.step > step:
            chapter = chapter.start.chapter
        assert chapter is not None
        return past, chapter.replayed(step)


def _untold_work(chapter: Chapter) -> int:
    """About what it takes to make again those of its moves whose records are not at hand."""
    moves, at_hand = len(chapter.moves), len(chapter.told[1]) if chapter.told else 0
    return (chapter.work() // max(moves, 1) - _limits.KEEPING_A_MOVE) * (moves - at_hand)


def afford(s: State, work: int, moves: int) -> None:
    """One call may make many moves only if they are not far more work than moves usually are."""
    most = _limits.CALL_OPERATIONS + moves * _limits.CALL_OPERATIONS_A_MOVE
    if work > most:
        message = f"{counted(moves, 'move')} may take {most:,} operations in one call, the limit"
        raise too_much(s, message)


def too_much(s: State, message: str, origin: int = 0) -> RuleFault:
    line = s.program.origins[origin]
    return RuleFault(message, line.rule, line.file, line.line)


def making(s: State, moves: Sequence[Written]) -> Iterator[None]:
    """Make the moves of a save, pausing before each."""
    work = 0
    for move in moves:
        yield
        afford(s, work, len(moves))
        journal.make(s, move.seat, found(s, move))
        work += s.budget - s.fuel


def chapters(s: State, since: int) -> list[tuple[Chapter, int]]:
    """Those that have a move from that step on, oldest first, each with the step where it ends."""
    found, chapter, end = [], s.chapter, s.step
    while chapter is not None and end > since:
        found.append((chapter, end))
        end, chapter = chapter.start.step, chapter.start.chapter
    return found[::-1]


def _written(s: State, seat: int, move: Move | None) -> Written:
    if move is None:
        return Written(seat, None)
    if move.kind == "join" and move._slot < 0:
        return Written(seat, None, joining=move)
    is_action = move.kind not in ("play", "choose", "take")
    by_host = is_action and s.program.actions[move._slot].timing == "reported by the host"
    return Written(seat, str(move), by_host)


def found(s: State, move: Written) -> Move | None:
    """The legal move that is written so."""
    seat, text, by_host, joining = move
    seats = (len(s.hands),) if joining else (*s.present, TABLE)
    if text is None and seat in seats and not s.over:
        return joining
    for offered in cycle.moves_off_turn(s, seat, True) if by_host else cycle.moves_of(s, seat):
        if str(offered) == text:
            return offered
    text = text or ("join" if joining else "leave")
    raise SaveError(printable(f'"{text[:80]}" is no move of seat {seat} at step {s.step}'))
