"""A report's words and tables, which the terminal and the page each lay out in their own way."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence

from attrs import frozen

from unorules._simulate.charts import Bar, Chart, Histogram, Whisker
from unorules._simulate.figures import Json
from unorules._simulate.statistics import FEWEST_FOR_A_MEAN

SPREADS = {
    "round_moves": "Moves in a round",
    "match_moves": "Moves in a match",
    "match_rounds": "Rounds in a match",
    "knock_outs": "Knock-outs",
    "largest_hand": "Largest hand",
    "largest_penalty": "Largest penalty",
}
_SEEDS_SHOWN = 5
_NOTHING = "-"
_SET_OFF = (
    "A rule that gives players a move counts each time the move is made. Any other counts each "
    "time it is set off, even if a test inside it then finds nothing to do."
)


@frozen
class Line:
    """A row of a table: a label, then figures. A `marked` one is beyond chance."""

    cells: Sequence[str]
    chart: Chart | None = None
    marked: bool = False


@frozen
class Section:
    title: str
    head: Sequence[str] = ()
    lines: Sequence[Line] = ()
    notes: Sequence[str] = ()
    histograms: Sequence[Histogram] = ()
    warning: bool = False


@frozen
class Document:
    title: str
    summary: Sequence[str]
    sections: Sequence[Section]


def of_report(report: Json) -> Document:
    rounds, games = _rounds(report), report["games"]
    sections = [
        *_troubles(report, ""),
        *_wins(report),
        _spreads(report),
        _endings(report),
        _uses("Rules", "Times", report["rule_uses"], rounds, _SET_OFF),
        _uses("Cards", "Times played", report["card_plays"], rounds),
    ]
    shown = [section for section in sections if games and (section.lines or section.warning)]
    return Document(_title(report), [_summary(report)], shown)


def of_comparison(comparison: Json) -> Document:
    reports = {"A": comparison["report"], "B": comparison["against"]}
    sections = [
        *(each for side, report in reports.items() for each in _troubles(report, f" in {side}")),
        _differences(comparison),
        _uses_compared("Rules", "rule_uses", reports),
        _uses_compared("Cards", "card_plays", reports),
    ]
    return Document(
        " against ".join(map(_title, reports.values())),
        [f"{side}: {_title(report)}. {_summary(report)}" for side, report in reports.items()],
        [section for section in sections if section.lines or section.notes],
    )


def ending(key: str) -> str:
    result, _, rule = key.partition(": ")
    return f'{"Won" if result == "won" else "No winner,"} by "{rule}"'


def _title(report: Json) -> str:
    rules = report["rules"]
    values = [(name, rules["options"][name]) for name in rules["options_set"]]
    settings = ", ".join(f"{n} {('no', 'yes')[v] if isinstance(v, bool) else v}" for n, v in values)
    return " + ".join((rules["name"], *rules["house_rules"])) + (f" ({settings})" if values else "")


def _summary(report: Json) -> str:
    bots = " and ".join(bot["name"] for bot in report["bots"])
    played = (
        f"{_games(report, report['games'])}, {len(report['players'])} players, {bots}, "
        f"seed {report['seed']}: {report['moves']:,} moves."
    )
    stopped = f" Stopped early, short of the {report['requested']:,} asked for."
    return played + stopped if report["interrupted"] else played


def _troubles(report: Json, where: str) -> Iterator[Section]:
    kinds = [(f"had a fault: {fault['message']}", fault["seeds"]) for fault in report["faults"]]
    if report["cut_off"]:
        kinds.insert(0, (f"had not ended after {report['max_moves']:,} moves", report["cut_off"]))
    notes = []
    for what, seeds in kinds:
        named = ", ".join(map(str, seeds[:_SEEDS_SHOWN]))
        more = f" and {len(seeds) - _SEEDS_SHOWN:,} more" if seeds[_SEEDS_SHOWN:] else ""
        label = "Seeds" if seeds[1:] else "Seed"
        notes.append(f"{_games(report, len(seeds))} {what}. {label}: {named}{more}.")
    if notes:
        notes.append("Wins and lengths leave these out. Replay a seed to see what happened.")
        yield Section(f"Unfinished games{where}", notes=notes, warning=True)


def _wins(report: Json) -> Iterator[Section]:
    if not report["decided"]:
        return
    seats, bots = report["seats"], report["bots"]
    head = "Wins", "Share", "95% interval"
    falls = any(seat["knock_outs"] for seat in seats)
    lines = _shares(seats, [[f"{seat['knock_outs']:,}"] * falls for seat in seats])
    notes = [f"An even share is {seats[0]['even']:.1%}.", _verdict(seats, "seat")]
    mixed = "The bots keep their seats, so these figures mix the bot's skill with the seat's luck."
    notes += [mixed] * (len(bots) > 1 and not report["rotate"])
    yield Section("Wins by seat", ("Seat", *head, *["Knocked out"] * falls), lines, notes)
    if len(bots) > 1:
        lines = _shares(bots, [[f"{bot['even']:.1%}"] for bot in bots])
        yield Section("Wins by bot", ("Bot", *head, "Even share"), lines, [_verdict(bots, "bot")])


def _shares(entries: Sequence[Json], extras: Sequence[Sequence[str]]) -> list[Line]:
    top = min(1.0, 1.1 * max(max(each["interval"][1], each["even"]) for each in entries))
    return [
        Line(
            (each["name"], *_share_cells(each), *extra),
            Whisker(each["share"], each["interval"], each["even"], top),
            each["beyond_chance"],
        )
        for each, extra in zip(entries, extras, strict=True)
    ]


def _share_cells(each: Json) -> tuple[str, ...]:
    low, high = each["interval"]
    return f"{each['count']:,}", f"{each['share']:.1%}", f"{100 * low:.1f} to {high:.1%}"


def _verdict(entries: Sequence[Json], noun: str) -> str:
    allowing = f"allowing for {len(entries)} comparisons"
    found = [
        f"{each['name']} wins {'more' if each['share'] > each['even'] else 'less'}"
        for each in entries
        if each["beyond_chance"]
    ]
    if found:
        return f"* Beyond chance, {allowing}: {', '.join(found)}."
    return f"No {noun} differs from an even share beyond chance, {allowing}."


def _spreads(report: Json) -> Section:
    shown = {SPREADS[key]: each for key, each in report["spreads"].items() if each and each["max"]}
    keys = "min", "p5", "median", "p95", "max"
    lines = [
        Line((name, _figure(each["mean"]), *(f"{each[key]:,}" for key in keys)))
        for name, each in shown.items()
    ]
    note = f"Knock-outs, hands and penalties are for each {report['unit']}."
    return Section(
        "Lengths and sizes",
        ("", "Mean", "Least", "5%", "Median", "95%", "Most"),
        lines,
        [f"At least nine in ten lie from the 5% figure to the 95% figure. {note}"],
        [Histogram(name, [("", dict(each["histogram"]))]) for name, each in shown.items()],
    )


def _endings(report: Json) -> Section:
    lines = [
        Line((ending(each["ending"]), *_share_cells(each)), Bar(each["share"]))
        for each in report["endings"]
    ]
    return Section("How rounds end", ("Ending", "Rounds", "Share", "95% interval"), lines)


def _uses(title: str, counted: str, counts: Mapping[str, int], rounds: int, *notes: str) -> Section:
    most = max(counts.values(), default=0) or 1
    lines = [
        Line((name, f"{count:,}", _figure(count / max(rounds, 1))), Bar(count / most))
        for name, count in counts.items()
    ]
    return Section(title, (title[:-1], counted, "A round"), lines, notes)


def _differences(comparison: Json) -> Section:
    lines = []
    for each in comparison["differences"]:
        is_share = each["kind"] == "share"
        values = [f"{v:.1%}" if is_share else _figure(v) for v in (each["value"], each["against"])]
        gaps = [each["difference"], *(each["interval"] or ())]
        digits = 1 if is_share or max(map(abs, gaps)) >= 1 else 2
        size, *ends = (f"{gap * (100 if is_share else 1):+z,.{digits}f}" for gap in gaps)
        cells = each["text"], *values, size, " to ".join(ends) or _NOTHING
        lines.append(Line(cells, marked=each["beyond_chance"]))
    count, found = len(lines), sum(line.marked for line in lines)
    verdict = f"* Beyond chance: {found} of {count}" if found else "No difference is beyond chance"
    notes = [
        f"{verdict}. This allows for making {count} comparisons: the risk of any false alarm among "
        "them is at most 5%. Each interval is for its own row alone. "
        "Shares differ in percentage points."
    ]
    if any(each["interval"] is None for each in comparison["differences"]):
        notes.append(f"A mean of fewer than {FEWEST_FOR_A_MEAN} games is not judged.")
    ours, theirs = comparison["report"]["spreads"], comparison["against"]["spreads"]
    histograms = [
        Histogram(SPREADS[key], [("A", dict(a["histogram"])), ("B", dict(b["histogram"]))])
        for key, a in ours.items()
        if a and (b := theirs[key]) and (a["max"] or b["max"])
    ]
    head = "", "A", "B", "A less B", "95% interval"
    return Section("Differences", head, lines, notes if lines else ["Too few games."], histograms)


def _uses_compared(title: str, key: str, reports: Mapping[str, Json]) -> Section:
    def a_round(report: Json, name: str) -> str:
        counts, rounds = report[key], _rounds(report)
        return _figure(counts[name] / rounds) if name in counts and rounds else _NOTHING

    names = dict.fromkeys(name for report in reports.values() for name in report[key])
    lines = [Line((n, *(a_round(report, n) for report in reports.values()))) for n in names]
    note = "Times a round. These are not tested against chance."
    return Section(title, (title[:-1], *reports), lines, [note])


def _rounds(report: Json) -> int:
    """Rounds begun, which is those that ended and one for each game that did not."""
    unfinished = len(report["cut_off"]) + sum(len(fault["seeds"]) for fault in report["faults"])
    return int(sum(each["count"] for each in report["endings"]) + unfinished)


def _games(report: Json, count: int) -> str:
    plural = "matches" if report["unit"] == "match" else "rounds"
    return f"{count:,} {report['unit'] if count == 1 else plural}"


def _figure(number: float) -> str:
    if 0 < number < 0.005:
        return "<0.01"
    return f"{number:,.1f}" if number >= 10 else f"{number:.2f}"
