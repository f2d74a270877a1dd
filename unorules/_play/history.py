"""The moves of a game, as a chain that copies of the game share."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from unorules._diagnostics import printable
from unorules._engine import cycle
from unorules._engine.cycle import moves_of
from unorules._engine.moves import Move
from unorules._engine.state import Record, State
from unorules._errors import SaveError, UnoError

Link = tuple[Any, int, Move | None, Sequence[Record]]
"""The link before, a seat, its move (`None` for leaving), and what that set off."""


class Written(NamedTuple):
    """A move as a save has it. `text` is `None` for leaving."""

    seat: int
    text: str | None
    by_host: bool = False


class Past:
    """The state at which a game's chain starts, and how the game came to it.

    A restored game has `earlier` moves. They are played again, from what `opening` gives, only
    when someone asks about them; `agrees` then says whether they led to the same state.
    """

    __slots__ = ("_agrees", "_rebuilt", "earlier", "opening", "state", "step")

    def __init__(
        self,
        state: State,
        step: int,
        earlier: Sequence[Written] = (),
        opening: Callable[[], State] | None = None,
        agrees: Callable[[State, State], bool] | None = None,
    ) -> None:
        self.state, self.step, self.earlier = state, step, earlier
        self.opening, self._agrees = opening, agrees
        self._rebuilt: tuple[Past, Link | None] | None = None

    @property
    def first_step(self) -> int:
        """Where history begins: at 0, unless the game is a sample."""
        return self.step - len(self.earlier)

    def rebuilt(self) -> tuple[Past, Link | None]:
        """The very start, and the chain from there to here."""
        if self.opening is None:
            return self, None
        if self._rebuilt is None:
            try:
                start = self.opening()
                s, last = start.copy(), None
                for step, move in enumerate(self.earlier, self.first_step):
                    last = made(s, last, move.seat, found(s, move, step))
                if self._agrees and not self._agrees(s, self.state):
                    raise SaveError("its moves do not lead to the position that was saved")
            except UnoError as error:
                raise SaveError(
                    f"The game can go on, but its history can't be rebuilt: {error}."
                ) from None
            self._rebuilt = Past(start, self.first_step), last
        return self._rebuilt

    def records(
        self, last: Link | None, step: int, since: int
    ) -> list[tuple[int, Sequence[Record]]]:
        """What each step set off, given the chain that goes on from here to that `step`."""
        links, steps = latest(last, step - since), []
        if since < self.step or since <= self.first_step:
            start, earlier = self.rebuilt()
            links = latest(earlier, self.step - since) + links
            steps = [(start.step, start.state.log)] if since <= start.step else []
        return [*steps, *((n, link[3]) for n, link in enumerate(links, step - len(links)))]


def latest(link: Link | None, count: int) -> list[Link]:
    """Up to this many of the last links, oldest first."""
    links: list[Link] = []
    while link is not None and len(links) < count:
        links.append(link)
        link = link[0]
    return links[::-1]


def made(s: State, last: Link | None, seat: int, move: Move | None) -> Link:
    cycle.make(s, seat, move)
    records, s.log = s.log, []
    return last, seat, move, records


def replayed(start: State, links: Sequence[Link]) -> State:
    s = start.copy()
    for _, seat, move, _ in links:
        made(s, None, seat, move)
    return s


def written(link: Link, s: State) -> Written:
    _, seat, move, _ = link
    if move is None:
        return Written(seat, None)
    is_action = move.kind not in ("play", "choose", "take")
    by_host = is_action and s.program.actions[move._slot].timing == "reported by the host"
    return Written(seat, str(move), by_host)


def found(s: State, move: Written, step: int) -> Move | None:
    """The legal move that is written so."""
    seat, text, by_host = move
    if text is None and seat in s.present and not s.over:
        return None
    for offered in cycle.moves_off_turn(s, seat, host=True) if by_host else moves_of(s, seat):
        if str(offered) == text:
            return offered
    raise SaveError(
        printable(f'"{(text or "leave")[:80]}" is no move of seat {seat} at step {step}')
    )
