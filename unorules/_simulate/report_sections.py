"""What the report on one set of rules says."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence

from unorules._simulate import words
from unorules._simulate.charts import Bar, Histogram, Whisker
from unorules._simulate.document import Document, Line, Section
from unorules._simulate.figures import Json
from unorules._simulate.words import SPREADS, figure

_SEEDS_SHOWN = 5
_WHAT_COUNTS = (
    "A rule that gives players a move counts each time the move is made. Any other counts each "
    "time it does something."
)


def of_report(report: Json) -> Document:
    rounds, games = words.rounds(report), report["games"]
    sections = [
        *troubles(report, ""),
        *_wins(report),
        _spreads(report),
        _endings(report),
        _uses("Rules", "Times", report["rule_uses"], rounds, _WHAT_COUNTS),
        _uses("Cards", "Times played", report["card_plays"], rounds),
    ]
    shown = [section for section in sections if games and (section.lines or section.warning)]
    return Document(words.title(report), [words.summary(report), *_in_short(report)], shown)


def _in_short(report: Json) -> Iterator[str]:
    unit, kind = report["unit"], "bot" if len(report["bots"]) > 1 else "seat"
    best = max(report[f"{kind}s"], key=lambda each: (each["share"] or 0) - each["even"])
    if best["beyond_chance"]:
        yield (
            f"The {kind} that does best is {best['name']}, with {best['share']:.1%} of the wins "
            f"where {best['even']:.1%} would be even."
        )
    elif report["decided"]:
        yield f"No {kind} is ahead beyond chance."
    if minutes := report["minutes"][unit]:
        turns, moves = (report["spreads"][f"{unit}_{n}"]["mean"] for n in ("turns", "moves"))
        yield (
            f"A {unit} takes about {words.minutes(minutes['mean'])} minutes {words.pace(report)}: "
            f"{figure(turns)} turns, or {figure(moves)} moves."
        )


def troubles(report: Json, where: str) -> Iterator[Section]:
    kinds = [(f"had a fault: {fault['message']}", fault["seeds"]) for fault in report["faults"]]
    if report["cut_off"]:
        kinds.insert(0, (f"had not ended after {report['max_moves']:,} moves", report["cut_off"]))
    notes = []
    for what, seeds in kinds:
        named = ", ".join(map(str, seeds[:_SEEDS_SHOWN]))
        more = f" and {len(seeds) - _SEEDS_SHOWN:,} more" if seeds[_SEEDS_SHOWN:] else ""
        label = "Seeds" if seeds[1:] else "Seed"
        notes.append(f"{words.games(report, len(seeds))} {what}. {label}: {named}{more}.")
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
    spreads = report["spreads"]
    shown = {
        name: each for key, name in SPREADS.items() if (each := spreads.get(key)) and each["max"]
    }
    keys = "min", "p5", "median", "p95", "max"
    lines = [
        Line((f"Minutes in a {unit}", *(words.minutes(each[key]) for key in ("mean", *keys))))
        for unit, each in report["minutes"].items()
        if each
    ]
    lines += [
        Line((name, figure(each["mean"]), *(f"{each[key]:,}" for key in keys)))
        for name, each in shown.items()
    ]
    note = (
        f"Minutes are {words.pace(report)}. "
        f"Knock-outs, hands and penalties are for each {report['unit']}."
    )
    return Section(
        "Lengths and sizes",
        ("", "Mean", "Least", "5%", "Median", "95%", "Most"),
        lines,
        [f"At least nine in ten lie from the 5% figure to the 95% figure. {note}"],
        [Histogram(name, [("", dict(each["histogram"]))]) for name, each in shown.items()],
    )


def _endings(report: Json) -> Section:
    lines = [
        Line((words.ending(each["ending"]), *_share_cells(each)), Bar(each["share"]))
        for each in report["endings"]
    ]
    return Section("How rounds end", ("Ending", "Rounds", "Share", "95% interval"), lines)


def _uses(title: str, counted: str, counts: Mapping[str, int], rounds: int, *notes: str) -> Section:
    most = max(counts.values(), default=0) or 1
    lines = [
        Line((name, f"{count:,}", figure(count / max(rounds, 1))), Bar(count / most))
        for name, count in counts.items()
    ]
    return Section(title, (title[:-1], counted, "A round"), lines, notes)
