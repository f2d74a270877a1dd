"""The engine's objects as plain values, since compiled classes neither pickle nor compare."""

from __future__ import annotations

import copyreg
from collections.abc import Hashable
from typing import Any

from unorules._combine.sources import Recipe
from unorules._engine.drawing import Manner
from unorules._engine.program import Program
from unorules._engine.state import Answers, Asking, Frame, Penalty, Scope, State
from unorules._play.rules import from_recipe

_ARGUMENTS: dict[type, tuple[str, ...]] = {
    Answers: ("question", "by_seat"),
    Asking: ("seat", "kind", "moves", "origin", "hidden"),
    Frame: ("step", "scope", "arguments", "cards"),
    Manner: ("origin", "cause", "face_up", "together", "attacker"),
    Penalty: ("attacker", "victim", "card", "cards", "turns", "until", "origin"),
    Scope: ("you", "card"),
    State: ("program", "zones", "known"),
}
# Other names for a state's zones, and its history.
_LEFT_OUT = {"hands", "draw", "discard", "chapter", "writing", "log", "privy", "foreseers"}


def fields(thing: object) -> list[str]:
    kind = type(thing)
    declared = getattr(kind, "__mypyc_attrs__", None) or getattr(kind, "__slots__", None)
    names = set(declared or (*kind.__annotations__, *vars(thing))) - _LEFT_OUT
    return sorted(name for name in names if hasattr(thing, name))


def frozen(value: object) -> Hashable:
    """Equal for values that are alike all the way down."""
    if type(value) in _ARGUMENTS:
        value = [getattr(value, name) for name in fields(value)]
    if isinstance(value, dict):
        return frozenset((key, frozen(each)) for key, each in value.items())
    if isinstance(value, list | tuple):
        return tuple([each if type(each) is int else frozen(each) for each in value])
    return None if isinstance(value, Program) else value


def _reduced(thing: Any) -> tuple[Any, ...]:
    first = _ARGUMENTS[type(thing)]
    rest = {name: getattr(thing, name) for name in fields(thing) if name not in first}
    return _rebuilt, (type(thing), [getattr(thing, name) for name in first], rest)


def _rebuilt(kind: type, arguments: list[object], rest: dict[str, object]) -> object:
    thing = kind(*arguments)
    for name, value in rest.items():
        setattr(thing, name, value)
    if isinstance(thing, State):
        thing.discard = thing.zones[thing.pile]
    return thing


def _program_of(recipe: Recipe) -> Program:
    return from_recipe(recipe)._program


for _kind in _ARGUMENTS:
    copyreg.pickle(_kind, _reduced)
copyreg.pickle(Program, lambda program: (_program_of, (program.checked.rules.recipe,)))
