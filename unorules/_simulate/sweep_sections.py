"""What a sweep says."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping
from math import comb

from unorules._simulate import statistics, words
from unorules._simulate.charts import Point, Trend
from unorules._simulate.document import Document, Line, Section
from unorules._simulate.figures import Json, moments_of
from unorules._simulate.report_sections import troubles
from unorules._simulate.words import NOTHING, SPREADS, figure, minutes
from unorules._syntax.wording.english import option_value

_Column = Callable[[Json], str]


def finding(sweep: Json) -> str:
    if not _lengths(sweep):
        return f"No {sweep['reports'][0]['unit']} was finished."
    unfinished = sum(map(words.unfinished, sweep["reports"]))
    return _range(sweep) + (f", leaving out {unfinished:,} unfinished." if unfinished else ".")


def _range(sweep: Json) -> str:
    option, first = sweep["option"], sweep["reports"][0]
    unit, pace = first["unit"], words.pace(first)
    lengths = _lengths(sweep)
    ranked = sorted(lengths, key=lambda value: lengths[value]["mean"])
    least, most = (minutes(lengths[ranked[end]]["mean"]) for end in (0, -1))
    if len(ranked) == 1:
        return f"A {unit} takes {least} minutes with {option} {ranked[0]}, {pace}"
    ends = (moments_of(_by_value(sweep)[ranked[end]], f"{unit}_turns") for end in (0, -1))
    # The two ends were picked out of every pair.
    if statistics.gap_of_means(*ends).p * comb(len(ranked), 2) > statistics.LEVEL:
        span = least if least == most else f"{least} to {most}"
        return (
            f"A {unit} takes {span} minutes {pace}, and no difference between the values of "
            f"{option} is beyond chance"
        )
    return (
        f"A {unit} takes from {least} minutes with {option} {ranked[0]} to {most} minutes with "
        f"{option} {ranked[-1]}, {pace}"
    )


def of_sweep(sweep: Json) -> Document:
    option, reports, first = sweep["option"], _by_value(sweep), sweep["reports"][0]
    summary = [f"For each value, on the same deals: {words.played(first)}."]
    if sweep["interrupted"]:
        value, last = list(reports.items())[-1]
        games = words.games(last, last["games"])
        summary.append(f"Stopped early, after {games} with {option} {value}.")
    sections = [
        *(s for value, each in reports.items() for s in troubles(each, f" with {option} {value}")),
        *([_length(sweep), *_tables(option, reports)] if _lengths(sweep) else []),
    ]
    title = f"{words.title(first, but_for=option)}, by {option}"
    return Document(title, summary, sections, sweep["finding"])


def _by_value(sweep: Json) -> dict[str, Json]:
    return dict(zip(map(option_value, sweep["values"]), sweep["reports"], strict=True))


def _lengths(sweep: Json) -> dict[str, Json]:
    """In minutes, for the values with which any game was finished."""
    lengths = {value: each["minutes"][each["unit"]] for value, each in _by_value(sweep).items()}
    return {value: length for value, length in lengths.items() if length}


def _length(sweep: Json) -> Section:
    option, first, lengths = sweep["option"], sweep["reports"][0], _lengths(sweep)
    unit, lines = first["unit"], []
    for value, report in _by_value(sweep).items():
        cells = [NOTHING] * 4
        if each := lengths.get(value):
            cells = [
                minutes(each["mean"]),
                " to ".join(map(minutes, each["interval"] or ())) or NOTHING,
                f"{minutes(each['p5'])} to {minutes(each['p95'])}",
                figure(report["spreads"][f"{unit}_turns"]["mean"]),
            ]
        lines.append(Line((value, *cells)))
    points = [
        Point(value, at, each["mean"], each["p5"], each["p95"], minutes(each["mean"]))
        for at, value in zip(sweep["values"], _by_value(sweep), strict=True)
        if (each := lengths.get(value))
    ]
    note = (
        f"Minutes and turns are means, {words.pace(first)}, and the interval is that of the mean. "
        "At least nine in ten lie in the usual range."
    )
    return Section(
        f"Length of a {unit}",
        (option, "Minutes", "95% interval", "Usual range", "Turns"),
        lines,
        [note],
        trend=Trend(f"Minutes in a {unit}", option, points),
    )


def _tables(option: str, reports: Mapping[str, Json]) -> Iterator[Section]:
    def table(title: str, columns: Mapping[str, _Column], note: str) -> Section:
        lines = [
            Line((value, *(cell(report) for cell in columns.values())))
            for value, report in reports.items()
        ]
        return Section(title, (option, *columns), lines, [note])

    every = list(reports.values())
    sizes = {
        name: _mean(key)
        for key, name in SPREADS.items()
        if key != f"{every[0]['unit']}_turns"
        and any((each["spreads"].get(key) or {}).get("max") for each in every)
    }
    yield table("Sizes", sizes, "These are means.")
    for key in ("seats", "bots"):
        if len(entries := every[0][key]) > 1:
            shares = {each["name"]: _wins(key, n) for n, each in enumerate(entries)}
            found = any(each["beyond_chance"] for report in every for each in report[key])
            verdict = "* Differs" if found else f"No {key[:-1]} differs"
            note = f"{verdict} from an even share beyond chance, allowing for the rest of its row."
            yield table(f"Wins by {key[:-1]}", shares, note)
    endings = dict.fromkeys(each["ending"] for report in every for each in report["endings"])
    if len(endings) > 1:
        shares = {words.ending(key): _ending(key) for key in endings}
        yield table("How rounds end", shares, "These are shares of the finished rounds.")


def _mean(key: str) -> _Column:
    return lambda report: figure(each["mean"]) if (each := report["spreads"][key]) else NOTHING


def _wins(key: str, index: int) -> _Column:
    def cell(report: Json) -> str:
        each = report[key][index]
        return f"{'*' * each['beyond_chance']}{each['share']:.1%}" if each["of"] else NOTHING

    return cell


def _ending(key: str) -> _Column:
    def cell(report: Json) -> str:
        shares = {each["ending"]: each["share"] for each in report["endings"]}
        return f"{shares.get(key, 0):.1%}" if shares else NOTHING

    return cell
