"""A game taken apart into what a save or a pickle keeps of it."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial
from typing import Any

from attrs import evolve, frozen

from unorules._engine.state import State
from unorules._errors import SaveError
from unorules._play import history, setup
from unorules._play.history import Link, Past, Written
from unorules._play.rules import Rules
from unorules._play.saving import checkpoint
from unorules._play.setup import Setup


@frozen(eq=False)
class Moment:
    step: int
    state: State


@frozen(eq=False)
class Saved:
    """A sample starts from `sampled`, and any other game from its `setup`.

    `checkpoint` is the last moment with no open question, if there has been one.
    """

    rules: Rules
    setup: Setup
    sampled: Moment | None
    moves: tuple[Written, ...]
    checkpoint: Moment | None

    @property
    def first_step(self) -> int:
        return self.sampled.step if self.sampled else 0

    def resumed(self) -> tuple[Past, Sequence[Written]]:
        """The past up to the checkpoint, and the moves made since."""
        opening = partial(setup.opening, self.rules, self.setup)
        start = self.sampled.state.copy if self.sampled else opening
        if self.checkpoint is None:
            return Past(start(), self.first_step), self.moves
        at, count = self.checkpoint, self.checkpoint.step - self.first_step
        return Past(at.state, at.step, self.moves[:count], start, _agree), self.moves[count:]

    def without_frames(self) -> Saved:
        """A sample made at a question has no way back to before it, so starts after it instead."""
        if self.sampled is None or self.sampled.state.question is None:
            return self
        if self.checkpoint is None:
            raise SaveError("A sample made at a question can be saved once that is answered.")
        s, step = self.sampled.state.copy(), self.first_step
        moves = iter(self.moves)
        while s.question:
            move = next(moves)
            history.made(s, None, move.seat, history.found(s, move, step))
            step += 1
        return evolve(self, sampled=Moment(step, s), moves=tuple(moves))

    def __reduce__(self) -> tuple[Any, ...]:
        sampled, last = (_running(None, each) for each in (self.sampled, self.checkpoint))
        return _unpickled, (self.rules, self.setup, sampled, self.moves, last)


def taken_apart(
    rules: Rules, start: Setup, past: Past, last: Link | None, anchor: Moment, now: Moment
) -> Saved:
    links = history.latest(last, now.step - past.step)
    moves = (*past.earlier, *(history.written(link, now.state) for link in links))
    sampled = None
    if start.seed is None:
        sampled = Moment(past.first_step, past.opening() if past.opening else past.state.copy())
    quiet = None if now.state.question else Moment(now.step, now.state.copy())
    if quiet is None:
        s = anchor.state.copy()
        for step, (_, seat, move, _) in enumerate(links[anchor.step - past.step :], anchor.step):
            quiet = quiet if s.question else Moment(step, s.copy())
            history.made(s, None, seat, move)
    return Saved(rules, start, sampled, moves, quiet)


def _agree(one: State, other: State) -> bool:
    write = checkpoint.state_codec(one.program, len(one.hands), one.ages).write
    return one.question is None and bool(write(one) == write(other))


def _running(program: Any, moment: Moment | None) -> Moment | None:
    """The program is closures, so a pickle leaves it out and gets it back from the rules."""
    return moment and Moment(moment.step, evolve(moment.state, program=program))


def _unpickled(
    rules: Rules,
    start: Setup,
    sampled: Moment | None,
    moves: tuple[Written, ...],
    last: Moment | None,
) -> Saved:
    program = rules._program
    return Saved(rules, start, _running(program, sampled), moves, _running(program, last))
