"""Warning of a house rule that the game already has, or that makes no difference to it."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence

from attrs import evolve, frozen

from unorules._combine.last_word import Undone
from unorules._combine.layers import RuleFile
from unorules._combine.options import is_switched_off
from unorules._combine.ruleset import Setting
from unorules._diagnostics import Diagnostic
from unorules._syntax import tree as t
from unorules._syntax.shapes import conditions


@frozen
class InForce:
    """What the layers say up to some file: the `parts` of its rules, and all the `rest`."""

    parts: tuple[t.Node, ...]
    options: Mapping[str, object]
    rest: object


def repeated(file: RuleFile, undone: Sequence[Undone]) -> Diagnostic:
    """A file counts at its highest layer, where it overrules what used to overrule it."""
    message = f'"{file.name}" is already part of this game'
    if not undone:
        return Diagnostic(message, file.at, severity="warning")
    changed = " and ".join(each.what for each in undone)
    return Diagnostic(
        f"{message}, and adding it again undoes the game's changes to {changed}",
        file.at,
        f'To keep them, leave "{file.name}" out.',
        tuple(("This no longer counts:", each.lost.node.at) for each in undone),
        severity="warning",
    )


def idle(
    file: RuleFile, before: InForce, after: InForce, settings: Mapping[str, Setting]
) -> Iterator[Diagnostic]:
    """The names of rules make no difference, and a new option only through what reads it."""
    if (
        before.rest == after.rest
        and before.options.items() <= after.options.items()
        and _as_switched(before, settings) == _as_switched(after, settings)
    ):
        own = [f'"{line.name.text}"' for line in file.lines if isinstance(line, t.Option)]
        hint = f"Set one of its options to change that: {', '.join(own)}." if own else None
        message = f'"{file.name}" changes nothing: this game already plays that way'
        yield Diagnostic(message, file.at, hint, severity="warning")


def _as_switched(in_force: InForce, settings: Mapping[str, Setting]) -> Counter[object]:
    """The parts that are switched on, each as if it had never had a switch."""
    return Counter(
        (
            tuple(test for test in conditions(part) if not isinstance(test, t.Switched)),
            evolve(part, condition=None) if conditions(part) else part,  # type: ignore[call-arg]
        )
        for part in in_force.parts
        if not is_switched_off(part, settings)
    )
