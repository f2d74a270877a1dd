"""`check`: load rules, run their examples, and play-test them."""

from __future__ import annotations

import html
import os
from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from typing import Any

from attrs import Factory, field, frozen

from unorules import _limits
from unorules._authoring.coverage import Coverage
from unorules._authoring.examples import Trial, examples_of, run_example
from unorules._authoring.findings import Finding, as_finding
from unorules._authoring.first_acts import FirstAct, first_acts, introduction
from unorules._authoring.lookout import Lookout
from unorules._authoring.playtest import MOVES, PlayTest
from unorules._authoring.subject import Subject, subject_from
from unorules._authoring.transcript import root_names
from unorules._authoring.verdicts import verdicts
from unorules._diagnostics import Span, printable
from unorules._errors import RuleError, RuleFault, SetupError
from unorules._play import inside
from unorules._play.meter import Meter
from unorules._play.rules import Options, Rules, recipe_of
from unorules._play.setup import whole
from unorules._progress import Progress, watching
from unorules._syntax import tree as t
from unorules._syntax.wording.english import counted

_SEVERITIES = "note", "warning", "error"
_INKS = {"note": "#8a94a3", "warning": "#f0a23c", "error": "#e0392b", "ok": "#2e9e5b"}


@frozen(repr=False)
class CheckReport:
    """What `check` found. `str()` is the report as the command prints it.

    Each of `diagnostics` also has a `kind`, and an `example` block if one shows the fault.
    `games` were play-tested, for so many `rounds` and `moves`. `unfit` gives the reason for each
    game that house rules checked alone do not fit. `examples` is how many were run.
    `first_acts` shows what each of your own cards and rules did, the first time that it acted: each
    has its `names`, its `file` and `line`, the `story` in sentences, and an `example` block.
    """

    diagnostics: tuple[Finding, ...]
    games: tuple[str, ...] = ()
    unfit: Mapping[str, str] = field(default=Factory(dict), hash=False)
    examples: int = 0
    rounds: int = 0
    moves: int = 0
    first_acts: tuple[FirstAct, ...] = ()

    @property
    def ok(self) -> bool:
        """Whether there is no error. There may be warnings."""
        return not self._count("error")

    def __bool__(self) -> bool:
        return self.ok

    def to_dict(self) -> dict[str, Any]:
        """The report as JSON values."""
        return {
            "ok": self.ok,
            "diagnostics": [finding.to_dict() for finding in self.diagnostics],
            "games": list(self.games),
            "unfit": dict(self.unfit),
            "examples": self.examples,
            "rounds": self.rounds,
            "moves": self.moves,
            "first_acts": [each.to_dict() for each in self.first_acts],
        }

    def __str__(self) -> str:
        summary = "\n".join(map(printable, self._summary()))
        return "\n\n".join((*self._shown(), *map(str, self.diagnostics), summary))

    def __repr__(self) -> str:
        *_, verdict = self._summary()
        return f"<CheckReport: {verdict}>"

    def _repr_html_(self) -> str:
        """For Jupyter. Carets line up only in preformatted text."""
        blocks = [(_INKS["note"], text) for text in self._shown()]
        blocks += [(_INKS[each.severity], str(each)) for each in self.diagnostics]
        blocks.append((_INKS["ok" if self.ok else "error"], "\n".join(self._summary())))
        return "".join(
            f'<pre style="border-left: 4px solid {ink}; padding-left: 10px; margin: 10px 0; '
            'font-family: monospace">'
            + html.escape("\n".join(map(printable, text.split("\n"))))
            + "</pre>"
            for ink, text in blocks
        )

    def _shown(self) -> list[str]:
        acts = self.first_acts
        return [introduction(acts), *map(str, acts)] if acts else []

    def _summary(self) -> Iterator[str]:
        yield from (f"Does not fit {game}: {reason}" for game, reason in self.unfit.items())
        if self.examples:
            yield f"Ran {counted(self.examples, 'example')}."
        if self.moves:
            played = f"{counted(self.rounds, 'round')}, {self.moves:,} moves"
            yield f"Play-tested {', '.join(self.games)}: {played}."
        errors, warnings = self._count("error"), self._count("warning")
        verdict = counted(errors, "error") if errors else "No errors"
        yield f"{verdict}, {counted(warnings, 'warning')}." if warnings else f"{verdict}."

    def _count(self, severity: str) -> int:
        return sum(finding.severity == severity for finding in self.diagnostics)


def check(
    rules: str | os.PathLike[str] | Rules,
    /,
    *house_rules: str | os.PathLike[str],
    options: Options | None = None,
    seed: int = 0,
    moves: int = MOVES,
    progress: bool | Progress = False,
) -> CheckReport:
    """Load rules as `load` does, run their examples, and play-test them.

    It makes about so many `moves`, but unless that is 0, at least its first rounds and one match.
    Faults in the files are reported, not raised. House rules given without a game are tried on
    every bundled game that they fit. `progress` is true for a bar, or a function
    of the moves made and the moves wanted.
    """
    seed, moves = whole(seed, "A seed"), whole(moves, "The number of moves")
    if moves < 0:
        raise SetupError("The number of moves is 0 or more.")
    try:
        subject = subject_from(recipe_of((rules, *house_rules), options))
    except RuleError as error:
        return CheckReport(tuple(as_finding(each, "load") for each in error.diagnostics))

    coverage, host = Coverage(subject.tested, subject.files), subject.tested[0]
    meter = Meter(_operations(subject, moves))
    trials, not_run = _examples(host, subject, coverage, meter)
    findings = [
        *_at_load(subject),
        *(as_finding(trial.failure, "example") for trial in trials if trial.failure),
        *not_run,
    ]

    lookout, shown = Lookout(subject.tested), list[FirstAct]()
    test = PlayTest(subject.tested, coverage, lookout, seed)
    if moves:
        with watching(progress, "Play-testing") as tell:
            test.run(moves, meter, tell)
            seen = list(verdicts(test, meter))
        findings += seen
        # Play that a fault cut short says nothing about what would have come up.
        if not (test.was_cut_short or any(finding.severity == "error" for finding in seen)):
            findings += coverage.findings()
            with meter.share(meter.left), suppress(RuleFault):
                shown += first_acts(lookout.sightings())
    games = tuple(root_names(each)[0] for each in test.played)
    return CheckReport(
        _in_order(findings),
        games,
        subject.unfit,
        len(trials),
        test.rounds,
        test.moves,
        tuple(shown),
    )


def _operations(subject: Subject, moves: int) -> int:
    """For all that a check does. A host's lower limit on a match holds for that too."""
    most = _limits.CHECK_OPERATIONS_A_MOVE * max(moves, MOVES)
    most += _limits.CHECK_OPERATIONS_A_GAME * (len(subject.tested) - 1)
    most = max(most, 2 * _for_examples(subject))
    match = inside.program(subject.tested[0]).match_budget
    return min(most, match) if match < _limits.MATCH_OPERATIONS else most


def _for_examples(subject: Subject) -> int:
    own = (each for each in subject.tested[0]._recipe.sources if each.name in subject.files)
    size = sum(len(each.text) for each in own)
    return _limits.EXAMPLE_OPERATIONS + _limits.EXAMPLE_OPERATIONS_A_BYTE * size


def _examples(
    host: Rules, subject: Subject, coverage: Coverage, meter: Meter
) -> tuple[list[Trial], list[Finding]]:
    """Those that ran, and an error if they were so much work that the rest did not."""
    own = [
        (example, file) for example, file in examples_of(host) if file.source.name in subject.files
    ]
    most, trials = min(_for_examples(subject), meter.left), []
    with meter.share(most):
        for example, file in own:
            trials.append(run_example(host, example, file, coverage.look))
            if game := trials[-1].game:
                with suppress(RuleFault):  # It is too much work to go through again.
                    coverage.read(game.rules, inside.records_by_move(game))
    message = f"the examples take more than {most:,} operations, so from here on none was run"
    return trials, [Finding(message, each.at, kind="example") for each, _ in own[len(trials) :][:1]]


def _at_load(subject: Subject) -> Iterator[Finding]:
    overruled: dict[tuple[Span, str], dict[str, None]] = {}
    for rules in subject.tested:
        # That one of the games tried already has a bundled rule is nothing to warn of.
        titles = [
            file.at for file in rules._checked.rules.files if subject.alone and file.source.bundled
        ]
        yield from (as_finding(each, "load") for each in rules.warnings if each._at not in titles)
        for gone in rules._checked.rules.overruled:
            by = gone.by.file
            # A bundled house rule is meant to take the place of the game's own.
            is_news = by.added and (gone.rule.file.added or not by.source.bundled)
            if is_news or by.source.name in subject.files:
                verb = "replaces" if isinstance(gone.by.node, t.Rule) else "drops"
                says = f'"{gone.by.file.name}" {verb} the rule "{gone.rule.node.name.text}"'
                overruled.setdefault((gone.by.node.at, says), {})[str(gone.rule.node.at)] = None
    for (at, says), places in overruled.items():
        yield Finding(f"{says} ({', '.join(places)})", at, severity="note", kind="overruled")


def _in_order(findings: Iterable[Finding]) -> tuple[Finding, ...]:
    """Errors come last, where a terminal leaves them in sight."""
    return tuple(sorted(dict.fromkeys(findings), key=lambda n: _SEVERITIES.index(n.severity)))
