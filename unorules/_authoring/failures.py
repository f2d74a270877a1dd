"""What goes wrong in play, told apart from other things that go wrong."""

from __future__ import annotations

import re
from collections.abc import Callable

from attrs import evolve, field, frozen

from unorules._authoring import invariants
from unorules._authoring.actual_state import with_names
from unorules._authoring.script import NAMES, Act, Script
from unorules._diagnostics import NOWHERE, Span
from unorules._errors import RuleFault, SetupError
from unorules._play.game import Game
from unorules._play.rules import Rules


@frozen
class Failure:
    """Two are equal if they are the same fault, in whatever game. `script` ends with it."""

    kind: str
    claim: str
    at: Span
    message: str = field(eq=False)
    rule: str | None = field(eq=False)
    script: Script = field(eq=False)

    @property
    def cost(self) -> int:
        """In moves. A loop runs up to the limit on operations before it is stopped."""
        return 1_500 if "operations" in self.claim else 0


def failure_of(error: Exception, script: Script) -> Failure:
    if isinstance(error, RuleFault):
        kind = "no move" if error.message.endswith("no move") else "loop"
        claim = re.sub(r"seat \d+", "a player", error.message)
        message = with_names(error.message, NAMES)
        at = span_of(script.rules, error.file, error.line)
        return Failure(kind, claim, at, message, error.rule, script)
    if isinstance(error, invariants.Broken):
        return Failure("invariant", error.claim, error.at, str(error), None, script)
    claim = f"unorules itself failed, with {type(error).__name__}"
    return Failure("crash", claim, NOWHERE, f"{claim}: {error}", None, script)


def span_of(rules: Rules, file: str, line: int) -> Span:
    lines = (said for each in rules._checked.rules.files for said in each.lines)
    spans = (node.at for declaration in lines for node in declaration.walk())
    return next((at for at in spans if (at.file, at.line) == (file, line)), NOWHERE)


def replay(script: Script, before_each: Callable[[Game], object] | None = None) -> Failure | None:
    """Play a script up to its first failure. Moves that are not open when their turn comes are
    left out, so that a script with parts cut from it still means something."""
    made: list[Act] = []
    try:
        game = script.start()
        _check(game)
        for act in script.acts:
            if act.is_open(game):
                if before_each:
                    before_each(game)
                made.append(act)
                act.make(game)
                _check(game)
    except SetupError:
        return None
    except Exception as error:
        return failure_of(error, evolve(script, acts=tuple(made)))
    return None


def _check(game: Game) -> None:
    invariants.check_table(game)
    invariants.check_offers(game)
