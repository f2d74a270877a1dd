"""The one way from public objects into the engine, for bots, the simulator, the checker and the
terminal. They read a state, and change one only through `_engine.cycle` or `_engine.journal`."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from functools import partial

from unorules._engine import cycle, rounds
from unorules._engine.moves import Move
from unorules._engine.program import Program, Slot
from unorules._engine.records import Record
from unorules._engine.state import Runaway, State
from unorules._lower.lowering import Lowering
from unorules._play import moving, setup
from unorules._play.game import Game
from unorules._play.history import Past
from unorules._play.meter import charge
from unorules._play.rules import Rules
from unorules._play.seeing.masked_state import MaskedState
from unorules._play.view import View


def state(game: Game) -> State:
    """A game's own, with every secret in it. The game has another after a move that fails."""
    return game._state


def masked_state(view: View) -> MaskedState:
    return view._masked_state()


def make(game: Game, seat: int, move: Move, last_round: int) -> State | None:
    """Make a move that the engine has listed. If that round ends and the match does not, returns
    the table as it lay before the next deal."""
    s = game._state
    s.last_round = last_round
    moving.make(game, seat, move)
    s.last_round = 0
    if not s.over or s.winners:
        return None
    dealt = s.copy()
    dealt.over, dealt.results = False, s.results[:-1]
    try:
        cycle.run(dealt, rounds.go_on)
    except BaseException:
        game._state = game.rewind(s.step - 1)._state
        raise
    game._state = dealt
    return s


def program(rules: Rules) -> Program:
    return rules._program


def memories(rules: Rules) -> Mapping[str, Slot]:
    return rules._tables.memories


def counters(rules: Rules) -> Mapping[str, Slot]:
    return rules._tables.counters


def game_of(rules: Rules, names: tuple[str, ...], dealt: State) -> Game:
    start = setup.Setup(names, None, dealt.seed)
    return Game._at(rules, start, Past(partial(setup.opening, rules, start)), dealt)


def records_by_move(game: Game, since: int = 0) -> list[Sequence[Record]]:
    """Bookkeeping included. From step 0, the first lot is of what happened before any move."""
    return [step for _, step in game._past.records(game._state, since)]


def work_done(game: Game) -> int:
    """The operations of the move that has just been made."""
    return game._state.program.budget - game._state.fuel


def lowering(rules: Rules, people: Mapping[str, int]) -> Lowering:
    """For the lines of an example, in which these names stand for seats."""
    return Lowering(rules._tables, people)


@contextmanager
def faults_of(s: State) -> Iterator[None]:
    """For running operations on a state: they get a move's budget and errors, and are metered."""
    s.fuel = s.budget
    try:
        yield
    except Runaway as runaway:
        raise cycle.fault(s, str(runaway)) from None
    finally:
        charge(s.budget - s.fuel)
