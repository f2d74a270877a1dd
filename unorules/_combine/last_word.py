"""Who has the last word when two files speak of one thing."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Hashable, Sequence
from typing import NamedTuple

from unorules._combine.layers import RuleFile
from unorules._combine.ruleset import Stated
from unorules._diagnostics import NOWHERE, Diagnostic, Remedy
from unorules._syntax import tree as t


class Undone(NamedTuple):
    """A line that had the last word over a file, until that file was added again above it."""

    what: str
    lost: Stated[t.Node]


class LastWord:
    def __init__(self, files: Sequence[RuleFile], faults: list[Diagnostic]) -> None:
        self.undone: dict[RuleFile, list[Undone]] = {}
        self._faults = faults
        self._latest: dict[Hashable, tuple[Stated[t.Node], object]] = {}
        named = defaultdict(list)
        for file in files:
            for key in file.keys:
                named[key].append(file)
        self._beats = {
            (winner, loser)
            for file in files
            for line in file.lines
            if isinstance(line, t.Beats)
            for winner in (named[line.winner.key] if line.winner else [file])
            for name in line.files
            for loser in named[name.key]
        }

    def holder(self, topic: Hashable) -> Stated[t.Node] | None:
        return self._latest[topic][0] if topic in self._latest else None

    def grant(self, topic: Hashable, what: str, claim: Stated[t.Node], saying: object) -> bool:
        """Whether the claim takes over. Two that are `saying` the same don't clash."""
        if topic in self._latest:
            held, said = self._latest[topic]
            if said != saying and not self._prevails(claim, held, what):
                return False
        self._latest[topic] = claim, saying
        return True

    def _prevails(self, claim: Stated[t.Node], held: Stated[t.Node], what: str) -> bool:
        new, old = claim.file, held.file
        if new is old:
            if type(claim.node) is not type(held.node):
                return True
            related = (("The first time is here:", held.node.at),)
            message = f"this file settles {what} twice"
            either = (
                Remedy("", held.node.at, "to keep this one"),
                Remedy("", why="to keep the first"),
            )
            self._faults.append(Diagnostic(message, claim.node.at, None, related, remedies=either))
            return False
        wins, loses = (new, old) in self._beats, (old, new) in self._beats
        if wins != loses:
            return wins
        if new.layer > old.layer or old.source.name in new.builds_on:
            if old.source.name in new.was_below:
                self.undone.setdefault(new, []).append(Undone(what, held))
            return True
        self._faults.append(
            Diagnostic(
                f'"{new.name}" and "{old.name}" both settle {what}',
                claim.node.at,
                "Keep one of them, or say which counts with this line in a file of your own:\n"
                f'  "{new.name}" beats "{old.name}"',
                (("The other is here:", held.node.at),),
                remedies=tuple(
                    Remedy(f'"{winner.name}" beats "{loser.name}"', NOWHERE)
                    for winner, loser in ((new, old), (old, new))
                ),
            )
        )
        return False
