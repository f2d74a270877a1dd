"""What a comparison says."""

from __future__ import annotations

from collections.abc import Iterator

from unorules._simulate import words
from unorules._simulate.charts import Histogram
from unorules._simulate.document import Document, Line, Section
from unorules._simulate.figures import Json
from unorules._simulate.report_sections import troubles
from unorules._simulate.statistics import FEWEST_FOR_A_MEAN
from unorules._simulate.words import NOTHING, SPREADS, figure
from unorules._syntax.wording.english import option_value

_SIDES = "report", "against"


def names(ours: Json, theirs: Json) -> dict[str, str]:
    """Each side by what only it has."""
    one, two = _name(ours, theirs), _name(theirs, ours)
    if one == two:
        one, two = f"the first {words.title(ours)}", f"the second {words.title(theirs)}"
    return {"report": one, "against": two}


def _name(report: Json, other: Json) -> str:
    rules, others = report["rules"], other["rules"]
    (game, _, edition), (other_game, _, other_edition) = (
        each["name"].partition(", ") for each in (rules, others)
    )
    if game != other_game:
        return words.title(report)
    own = [edition] * (edition not in ("", other_edition))
    own += [title for title in rules["house_rules"] if title not in others["house_rules"]]
    own += [
        f"{name} {option_value(value)}"
        for name, value in rules["options"].items()
        if name in rules["options_set"] + others["options_set"]
        and others["options"].get(name) != value
    ]
    own += [f"{len(report['players'])} players"] * (len(report["players"]) != len(other["players"]))
    own += [words.bots(report)] * (words.bots(report) != words.bots(other))
    if not own and rules == others and report["seed"] != other["seed"]:
        return f"seed {report['seed']}"
    return " + ".join(own) or "plain " * (not rules["house_rules"]) + words.title(report)


def finding(comparison: Json) -> str:
    """Games that do not end matter most, then who wins among bots, and then the length."""
    ours, (one, two) = comparison["report"], comparison["names"].values()
    length = f"{ours['unit']}_turns"
    found = [each for each in comparison["differences"] if each["beyond_chance"]]
    if not found:
        return f"No difference between {one} and {two} is beyond chance."
    first = "faults", "cut_off", "bots", length, "seats", "endings"
    top = min(found, key=lambda d: ((*first, d["measure"]).index(d["measure"]), d["p"]))
    value, against = _values(top)
    if top["measure"] != length:
        way = "higher" if top["difference"] > 0 else "lower"
        return (
            f"{_subject(top, ours)} is {way} with {one} than with {two}: {value} against {against}."
        )
    a, b = (words.minutes(top[key] * ours["pace"] / 60) for key in ("value", "against"))
    return (
        f"A {ours['unit']} is {'longer' if top['difference'] > 0 else 'shorter'} with {one} than "
        f"with {two}: {value} turns against {against}, or {a} minutes against {b} "
        f"{words.pace(ours)}."
    )


def _subject(difference: Json, report: Json) -> str:
    which, text = difference["which"], difference["text"]
    return {
        "faults": "The share of games with a fault",
        "cut_off": f"The share of games that last past {report['max_moves']:,} moves",
        "bots": f"The share won by {which}",
        "seats": f"The share won by seat {which}",
        "endings": f"The share of rounds that end as {text[0].lower()}{text[1:]}",
        "largest_hand": "The largest hand",
        "largest_penalty": "The largest penalty",
    }.get(difference["measure"], f"The number of {text.lower()}")


def of_comparison(comparison: Json) -> Document:
    reports = {comparison["names"][side]: comparison[side] for side in _SIDES}
    sections = [
        *(each for name, report in reports.items() for each in troubles(report, f" with {name}")),
        _differences(comparison),
        _uses("Rules", "rule_uses", reports),
        _uses("Cards", "card_plays", reports),
    ]
    return Document(
        " against ".join(map(words.title, reports.values())),
        [f"With {name}: {words.summary(report)}" for name, report in reports.items()],
        [section for section in sections if section.lines or section.notes],
        comparison["finding"],
    )


def _values(difference: Json) -> list[str]:
    values = difference["value"], difference["against"]
    return [f"{v:.1%}" if difference["kind"] == "share" else figure(v) for v in values]


def _lines(difference: Json, pace: float) -> Iterator[Line]:
    """Turns are told in minutes as well."""
    text, is_share = difference["text"], difference["kind"] == "share"
    rows = [(text, _values(difference), 100.0 if is_share else 1.0)]
    if difference["measure"].endswith("_turns"):
        minutes = [words.minutes(difference[key] * pace / 60) for key in ("value", "against")]
        rows.insert(0, (text.replace("Turns", "Minutes"), minutes, pace / 60))
    for label, values, scale in rows:
        gaps = [gap * scale for gap in (difference["difference"], *(difference["interval"] or ()))]
        digits = 1 if is_share or max(map(abs, gaps)) >= 1 else 2
        size, *ends = (f"{gap:+z,.{digits}f}" for gap in gaps)
        cells = label, *values, size, " to ".join(ends) or NOTHING
        yield Line(cells, marked=difference["beyond_chance"])


def _differences(comparison: Json) -> Section:
    ours, sides = comparison["report"], comparison["names"]
    place = [*SPREADS, None].index
    differences = sorted(
        comparison["differences"],
        key=lambda d: place(d["measure"] if d["kind"] == "mean" else None),
    )
    if not differences:
        return Section("Differences", notes=["Too few games."])
    count, found = len(differences), sum(each["beyond_chance"] for each in differences)
    verdict = f"* Beyond chance: {found} of {count}" if found else "No difference is beyond chance"
    notes = [
        f"{verdict}. This allows for making {count} comparisons: the risk of any false alarm among "
        "them is at most 5%. Each interval is for its own row alone. "
        f"Shares differ in percentage points. Minutes are {words.pace(ours)}."
    ]
    if any(each["interval"] is None for each in differences):
        counted = "deals" if ours["duplicate"] else "games"
        notes.append(f"A mean of fewer than {FEWEST_FOR_A_MEAN} {counted} is not judged.")
    histograms = [
        Histogram(
            each["text"],
            [
                (sides[side], dict(comparison[side]["spreads"][each["measure"]]["histogram"]))
                for side in _SIDES
            ],
        )
        for each in differences
        if each["kind"] == "mean"
    ]
    lines = [line for each in differences for line in _lines(each, ours["pace"])]
    head = "", *sides.values(), "Difference", "95% interval"
    return Section("Differences", head, lines, notes, histograms)


def _uses(title: str, key: str, reports: dict[str, Json]) -> Section:
    def a_round(report: Json, name: str) -> str:
        counts, rounds = report[key], words.rounds(report)
        return figure(counts[name] / rounds) if name in counts and rounds else NOTHING

    used = dict.fromkeys(name for report in reports.values() for name in report[key])
    lines = [Line((n, *(a_round(report, n) for report in reports.values()))) for n in used]
    note = "Times a round. These are not tested against chance."
    return Section(title, (title[:-1], *reports), lines, [note])
