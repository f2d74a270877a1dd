"""The phrases and figures that reports, comparisons and sweeps all use."""

from __future__ import annotations

from unorules._simulate.figures import Json, repeats_in
from unorules._syntax.wording.english import option_value

SPREADS = {
    "round_turns": "Turns in a round",
    "round_moves": "Moves in a round",
    "match_turns": "Turns in a match",
    "match_moves": "Moves in a match",
    "match_rounds": "Rounds in a match",
    "knock_outs": "Knock-outs",
    "largest_hand": "Largest hand",
    "largest_penalty": "Largest penalty",
}
NOTHING = "-"


def ending(key: str) -> str:
    result, _, rule = key.partition(": ")
    return f'{"Won" if result == "won" else "No winner,"} by "{rule}"'


def title(report: Json, but_for: str = "") -> str:
    rules = report["rules"]
    names = [name for name in rules["options_set"] if name != but_for]
    settings = ", ".join(f"{name} {option_value(rules['options'][name])}" for name in names)
    return " + ".join((rules["name"], *rules["house_rules"])) + (f" ({settings})" if names else "")


def bots(report: Json) -> str:
    return " and ".join(bot["name"] for bot in report["bots"])


def played(report: Json) -> str:
    deals = -(-report["games"] // repeats_in(report))
    dealt = f" ({deals:,} {'deal' if deals == 1 else 'deals'}, from every seat)"
    return (
        f"{games(report, report['games'])}{dealt * report['duplicate']}, "
        f"{len(report['players'])} players, {bots(report)}, seed {report['seed']}"
    )


def summary(report: Json) -> str:
    stopped = f" Stopped early, short of the {report['requested']:,} asked for."
    return f"{played(report)}: {report['moves']:,} moves.{stopped * report['interrupted']}"


def pace(report: Json) -> str:
    return f"at {report['pace']:g} {'second' if report['pace'] == 1 else 'seconds'} a turn"


def minutes(number: float) -> str:
    if 0 < number < 0.05:
        return "<0.1"
    return f"{number:,.0f}" if number >= 100 else f"{number:.1f}"


def unfinished(report: Json) -> int:
    return len(report["cut_off"]) + sum(len(fault["seeds"]) for fault in report["faults"])


def rounds(report: Json) -> int:
    """Rounds begun, which is those that ended and one for each game that did not."""
    return int(sum(each["count"] for each in report["endings"]) + unfinished(report))


def games(report: Json, count: int) -> str:
    plural = "matches" if report["unit"] == "match" else "rounds"
    return f"{count:,} {report['unit'] if count == 1 else plural}"


def figure(number: float) -> str:
    if 0 < number < 0.005:
        return "<0.01"
    return f"{number:,.1f}" if number >= 10 else f"{number:.2f}"
