"""An example's `by hand` line: a change to marks, counters or scores that no move has made."""

from __future__ import annotations

from collections.abc import Container, Mapping
from copy import copy

from attrs import evolve

from unorules import _limits
from unorules._compile.compiler import Compiler
from unorules._compile.remembering import Remembering
from unorules._diagnostics import Diagnostic
from unorules._engine import cycle, knowledge
from unorules._engine.state import Scope, State
from unorules._errors import RuleError
from unorules._syntax import tree as t


def meant(statement: t.Statement, people: Container[str]) -> t.Statement:
    if not isinstance(statement, Remembering) or t.NumberRole("the penalty") in statement.walk():
        message = "only marks, counters, scores and what is remembered are changed by hand"
        raise RuleError([Diagnostic(message, statement.at)])
    match statement:
        # The grammar can't tell a player's name from a colour's.
        case t.Remember(what=t.ColourName(name)) if name.key in people:
            return evolve(statement, what=t.Person(name, at=name.at))
    return statement


def change(s: State, statement: t.Statement, seats: Mapping[str, int]) -> None:
    # Compiling adds to a program, and this one is shared.
    scratch = copy(s.program)
    scratch.origins, scratch.steps = scratch.origins[:], scratch.steps[:]
    s.log, s.fuel = [], _limits.OPERATIONS
    round_scores = s.round_scores
    Compiler(scratch, seats).block((statement,))(s, Scope(s.turn))
    if isinstance(statement, t.Change) and t.BuiltIn("score") in statement.target.children():
        s.round_scores = round_scores  # These points stand for earlier rounds.
    knowledge.look_around(s)
    if not (s.over or s.question):
        s.legal = cycle.moves_on_turn(s)
