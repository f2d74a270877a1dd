"""`unorules simulate`"""

from __future__ import annotations

import errno
import json
import os
import re
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import Any

import click
from rich.console import Console

from unorules._cli.arguments import (
    against_option,
    as_text,
    check_ending,
    load_and_warn,
    rules_argument,
    set_option,
)
from unorules._combine.sources import is_file_name
from unorules._diagnostics import printable
from unorules._files import write_atomically
from unorules._simulate import seating, terminal
from unorules._simulate.compare import Comparison, compare
from unorules._simulate.plan import PACE, ROUNDS, Plan, planned
from unorules._simulate.report import BalanceReport
from unorules._simulate.run import run
from unorules._simulate.sweep import Sweep, sweep
from unorules._syntax.tree import name_key
from unorules._terminal.seats import BOTS, Factory

Command = Callable[..., None]
Result = BalanceReport | Comparison | Sweep

_FORMATS: dict[str, Callable[[Result], str]] = {
    ".html": lambda result: result.to_html(),
    ".csv": lambda result: _for_excel(result.to_csv()),
    ".json": lambda result: _json(result) + "\n",
    ".txt": lambda result: f"{result}\n",
}


def _named_bots(ctx: click.Context, param: click.Parameter, given: str) -> list[Factory]:
    choice = click.Choice(list(BOTS), case_sensitive=False)
    return [BOTS[choice.convert(name.strip(), param, ctx)] for name in given.split(",")]


def _swept(
    ctx: click.Context, param: click.Parameter, given: tuple[str, ...]
) -> tuple[str, Iterable[str | int]] | None:
    if not given:
        return None
    name, sign, values = as_text(given[0]).rpartition("=")
    if given[1:] or not sign:
        raise click.BadParameter('give one, such as --sweep "hand size=5,7,9"', ctx, param)
    if span := re.fullmatch(r"\s*(-?\d{1,9})\s*(?:to|-)\s*(-?\d{1,9})\s*", values):
        lowest, highest = sorted(map(int, span.groups()))
        return name.strip(), range(lowest, highest + 1)
    return name.strip(), values.replace(",", " ").split()


def _count_option(name: str, help: str, **more: Any) -> Callable[[Command], Command]:
    return click.option(name, type=int, metavar="N", show_default=True, help=help, **more)


@click.command("simulate")
@rules_argument
@set_option
@_count_option("--players", "How many play.  [default: 4, or one for each of --bots]")
@_count_option("--rounds", f"How many first rounds to play.  [default: {ROUNDS}]")
@_count_option("--matches", "Play this many whole matches instead.")
@click.option(
    "--bots",
    metavar="NAMES",
    default="random",
    show_default=True,
    callback=_named_bots,
    help="random, greedy or search: one for all seats, or one for each, with commas between.",
)
@click.option("--rotate", is_flag=True, help="Move the bots on one seat each game.")
@click.option("--duplicate", is_flag=True, help="Have the bots play each deal from every seat.")
@click.option(
    "--pace",
    type=float,
    metavar="SECONDS",
    default=PACE,
    show_default=True,
    help="How long a turn takes at your table, for lengths in minutes.",
)
@_count_option("--seed", "The same seed gives the same report.", default=0)
@_count_option("--workers", "How many processes share the games.", default=1)
@_count_option("--max-moves", "Cut a game off here.  [default: 10000 a round, 100000 a match]")
@against_option
@click.option(
    "--sweep",
    "swept",
    metavar="NAME=VALUES",
    multiple=True,
    callback=_swept,
    help='Play the same deals with each value of an option, as in --sweep "hand size=5,7,9" '
    'or "hand size=5 to 9".',
)
@click.option("--json", "as_json", is_flag=True, help="Print the report as JSON.")
@click.option(
    "-o",
    "--output",
    metavar="FILE",
    type=click.Path(dir_okay=False, readable=False, path_type=Path),
    help="Also write the report, as .html, .csv (a row a game), .json or .txt.",
)
@click.option(
    "--replay",
    type=int,
    metavar="SEED",
    help='Instead of a report, save the one game with this seed, for "unorules replay".',
)
def command(
    names: tuple[str, ...],
    options: dict[str, str],
    players: int | None,
    rounds: int | None,
    matches: int | None,
    bots: list[Factory],
    rotate: bool,
    duplicate: bool,
    pace: float,
    seed: int,
    workers: int,
    max_moves: int | None,
    against: tuple[str, ...],
    swept: tuple[str, Iterable[str | int]] | None,
    as_json: bool,
    output: Path | None,
    replay: int | None,
) -> None:
    """Play many games with bots, and report on the balance.

    RULES is a game, then any house rules. Ctrl-C gives the report so far.
    """
    if rounds is not None and matches is not None:
        raise click.UsageError("Give --rounds or --matches, not both.")
    modes = {"--against": against, "--sweep": swept, "--replay": replay is not None}
    if len(given := [name for name, is_given in modes.items() if is_given]) > 1:
        raise click.UsageError(f"{given[-1]} is a run of its own, so leave out {given[0]}.")
    if swept and name_key(swept[0]) in map(name_key, options):
        raise click.UsageError(printable(f'"{swept[0]}" is swept, so leave it out of --set.'))
    if output:
        _check_output(output, is_report=replay is None)
    if players is None:
        players = len(bots) if len(bots) > 1 else 4
    rules = load_and_warn(names, options)
    how: dict[str, Any] = {
        "players": players,
        "rounds": ROUNDS if rounds is None else rounds,
        "bots": bots if len(bots) > 1 else bots[0],
        "seed": seed,
        "matches": matches,
        "max_moves": max_moves,
        "rotate": rotate,
        "duplicate": duplicate,
        "pace": pace,
    }
    if replay is not None:
        _save(seating.replay(planned(rules, **how), replay).to_json(), output)
        return
    result: Result
    if swept:
        result = sweep(rules, *swept, workers=workers, progress=True, **how)
    elif against:
        result = _compared(planned(rules, **how), planned(load_and_warn(against), **how), workers)
    else:
        result = run(planned(rules, **how), workers, progress=True)
    try:
        if output:
            write_atomically(output, _FORMATS[output.suffix.lower()](result).encode())
    finally:
        # A long run is not lost to a full disk, nor its file to a closed pipe.
        if as_json:
            click.echo(_json(result))
        else:
            terminal.show(result._document(), Console(highlight=False))


def _compared(ours: Plan, theirs: Plan, workers: int) -> Result:
    report = run(ours, workers, progress=True)
    if report.interrupted:
        click.echo("Stopped before the rules of --against were played.", err=True)
        return report
    return compare(report, run(theirs, workers, progress=True))


def _check_output(path: Path, is_report: bool) -> None:
    """Before the games are played, rather than after."""
    if is_report:
        check_ending(path, _FORMATS)
    if is_file_name(path.name):
        what = "a report" if is_report else "a save"
        raise click.BadParameter(f"{what} is not a rule file: give another name", param_hint="-o")
    if not path.parent.is_dir():
        raise OSError(errno.ENOENT, "there is no such folder", os.fspath(path.parent))


def _save(text: str, output: Path | None) -> None:
    if output:
        write_atomically(output, text.encode())
    else:
        click.echo(text)


def _json(result: Result) -> str:
    return json.dumps(result.to_dict(), indent=2)


def _for_excel(text: str) -> str:
    """Without a byte order mark, Excel misreads all but ASCII."""
    return text if text.isascii() else f"\ufeff{text}"
