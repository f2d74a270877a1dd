"""Two reports side by side, and which of their differences are beyond chance."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any, NamedTuple

from attrs import frozen

from unorules._errors import SetupError
from unorules._simulate import comparison_sections, spreadsheet, statistics, words
from unorules._simulate.document import Document
from unorules._simulate.figures import VERSION, Json, moments_of, repeats_in
from unorules._simulate.report import BalanceReport
from unorules._simulate.shown import Shown
from unorules._simulate.statistics import Gap, rounded, rounded_ends


class _Subject(NamedTuple):
    """`measure` is the key of a report's figure, and `which` a seat, bot or ending under it."""

    measure: str
    which: int | str | None
    text: str


class _Measure(NamedTuple):
    subject: _Subject
    kind: str
    value: float
    against: float
    gap: Gap


@frozen(repr=False, unsafe_hash=False)
class Comparison(Shown):
    """What `compare` found. `str()` gives it as tables of plain text."""

    _report: BalanceReport
    _against: BalanceReport

    def to_dict(self) -> dict[str, Any]:
        """The `finding`, the `differences`, and both reports' own figures, as JSON values."""
        ours, theirs = self._report.to_dict(), self._against.to_dict()
        measures = [*_means(ours, theirs), *_shares(ours, theirs)]
        # Turns come last, so that the other differences keep their released places.
        measures.sort(key=lambda measure: measure.subject.measure.endswith("_turns"))
        verdicts = statistics.beyond_chance([measure.gap.p for measure in measures])
        differences = [
            {
                **measure.subject._asdict(),
                "kind": measure.kind,
                "value": rounded(measure.value),
                "against": rounded(measure.against),
                "difference": rounded(measure.gap.size),
                "interval": rounded_ends(measure.gap.interval),
                "p": rounded(measure.gap.p),
                "beyond_chance": verdict,
            }
            for measure, verdict in zip(measures, verdicts, strict=True)
        ]
        found: Json = {"differences": differences, "report": ours, "against": theirs}
        found["names"] = comparison_sections.names(ours, theirs)
        return {"version": VERSION, "finding": comparison_sections.finding(found), **found}

    def to_csv(self) -> str:
        """A row for each game of both reports, safe to open in a spreadsheet."""
        sides = ("report", self._report), ("against", self._against)
        rows = ([side, *row] for side, report in sides for row in report._rows())
        return spreadsheet.text(("side", *spreadsheet.COLUMNS), rows)

    def _document(self) -> Document:
        return comparison_sections.of_comparison(self.to_dict())

    def __repr__(self) -> str:
        names = self.to_dict()["names"]
        return f"<Comparison of {names['report']!r} with {names['against']!r}>"


def compare(report: BalanceReport, against: BalanceReport) -> Comparison:
    """How `report` differs from `against`, and which differences are beyond chance."""
    if not (isinstance(report, BalanceReport) and isinstance(against, BalanceReport)):
        raise SetupError("Two reports from simulate() are needed for a comparison.")
    if report._plan.matches != against._plan.matches:
        raise SetupError("A report on rounds can't be compared with a report on matches.")
    return Comparison(report, against)


def _means(ours: Json, theirs: Json) -> Iterator[_Measure]:
    for key, spread in ours["spreads"].items():
        other = theirs["spreads"][key]
        if spread and other and (spread["max"] or other["max"]):
            one, two = moments_of(ours, key), moments_of(theirs, key)
            gap = statistics.gap_of_means(one, two)
            subject = _Subject(key, None, words.SPREADS[key])
            yield _Measure(subject, "mean", one.mean, two.mean, gap)


def _shares(ours: Json, theirs: Json) -> Iterator[_Measure]:
    """A share that is nothing on both sides, or everything, is not worth a comparison."""
    endings = list(dict.fromkeys(e["ending"] for each in (ours, theirs) for e in each["endings"]))
    one, two = _counts(ours, endings), _counts(theirs, endings)
    for subject, (count, total) in one.items():
        other_count, other_total = two.get(subject, (0, 0))
        if total and other_total and 0 < count + other_count < total + other_total:
            a, b = repeats_in(ours), repeats_in(theirs)
            gap = statistics.gap_of_shares(count / a, total / a, other_count / b, other_total / b)
            yield _Measure(subject, "share", count / total, other_count / other_total, gap)


def _counts(report: Json, endings: list[str]) -> dict[_Subject, tuple[int, int]]:
    ended = {each["ending"]: each["count"] for each in report["endings"]}
    faults = sum(len(fault["seeds"]) for fault in report["faults"])
    decided, games, rounds = report["decided"], report["games"], sum(ended.values())
    counts = {}
    for seat, wins in enumerate(report["wins"]):
        counts[_Subject("seats", seat, f"Wins of seat {seat}")] = wins, decided
    for bot in report["bots"] if len(report["bots"]) > 1 else ():
        counts[_Subject("bots", bot["name"], f"Wins of {bot['name']}")] = bot["count"], decided
    for each in endings:
        counts[_Subject("endings", each, words.ending(each))] = ended.get(each, 0), rounds
    counts[_Subject("cut_off", None, "Cut off")] = len(report["cut_off"]), games
    counts[_Subject("faults", None, "Faults")] = faults, games
    return counts
