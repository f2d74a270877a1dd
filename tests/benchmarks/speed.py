"""Time unorules beside RLCard and OpenSpiel, and print Markdown. docs/speed.md has the method."""

import argparse
import gc
import math
import os
import platform
import sys
import time
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from importlib.metadata import version
from pathlib import Path
from statistics import median

import workloads

import unorules

GAMES = ["h2o", "no-mercy-tournament"]
# None adds a card, which would make it another game, with dearer moves of its own.
SELDOM_APPLYING = [
    "last-card-call",
    "misplay-penalty",
    "no-action-finish",
    "no-wild-on-wild",
    "opening-card",
    "last-card-effect",
    "say-the-phrase",
    "six-is-nine",
    "slap",
    "time-limit",
]
SHORT_HISTORY, LONG_HISTORY = 10, 10_000
# Starting a pool is part of the work, so these runs are long enough to be worth one.
LEAST_SECONDS_WITH_WORKERS = 3.0
ROWS = ["step", "env", "simulate", "workers", "copy", "rules", "start", "tools", "own", "peers"]
PEERS = Path(__file__).with_name("peers")


class Stopwatch:
    def __init__(self, clock: Callable[[], float]):
        self.clock, self.seconds = clock, 0.0

    def __enter__(self):
        self.seconds -= self.clock()

    def __exit__(self, *_):
        self.seconds += self.clock()


@dataclass
class Contender:
    """One piece of work, and its rate in each pass."""

    work: workloads.Work
    seconds: float
    clock: Callable[[], float] = time.process_time
    size: int = 1
    rates: list[float] = field(default_factory=list)

    def warm_up(self):
        """Also finds the size of a run that lasts about `seconds`."""
        self._run()
        while (spent := self._run()[1]) < self.seconds / 4:
            self.size *= 2
        self.size = max(1, round(self.size * self.seconds / spent))

    def measure(self):
        count, spent = self._run()
        self.rates.append(count / spent)

    def _run(self):
        gc.collect()
        stopwatch = Stopwatch(self.clock)
        return self.work(self.size, stopwatch), stopwatch.seconds


@dataclass
class Row:
    """Without a `base`, the result is the seconds that one piece of the work takes."""

    work: str
    game: str
    contender: Contender
    base: Contender | None = None
    base_name: str = ""
    unit: str = "moves"

    def cells(self):
        rates = self.contender.rates
        if self.base is None:
            values, unit, rate = [1 / rate for rate in rates], "s", ""
        else:
            values = [ours / theirs for ours, theirs in zip(rates, self.base.rates, strict=True)]
            unit, rate = f"x {self.base_name}", f"{median(rates):,.0f} {self.unit}"
        digits = 0 if min(values) >= 20 else max(2, 1 - math.floor(math.log10(min(values))))
        middle, low, high = (f"{pick(values):.{digits}f}" for pick in (median, min, max))
        return self.work, self.game, rate, f"{middle} {unit}", f"{low} to {high}"


def rows_for(wanted, games, house_rules, seconds) -> Iterator[Row]:
    def timed(work):
        return Contender(work, seconds)

    rlcard, step = timed(workloads.rlcard_game()), "`UnoGame.step`"
    spiel, spiel_native = timed(workloads.openspiel_stepped()), timed(workloads.openspiel_native())
    rlcard_env = timed(workloads.rlcard_env())
    deepcopy = timed(workloads.rlcard_copying(SHORT_HISTORY))
    for name in games:
        rules, game = unorules.load(name), f"`{name}`"
        stepping = timed(workloads.stepping(rules))
        if "step" in wanted:
            yield Row("`legal_moves()` and `apply()`", game, stepping, rlcard, step)
        if "env" in wanted:
            observing = timed(workloads.environment(rules))
            yield Row("PettingZoo `last()` and `step()`", game, observing, rlcard_env, "`env.step`")
        if "simulate" in wanted:
            simulating = timed(workloads.simulating(rules))
            yield Row("`simulate`, one process", game, simulating, rlcard, step)
        if "workers" in wanted:
            lasting = max(seconds, LEAST_SECONDS_WITH_WORKERS)
            one, two = (
                Contender(workloads.simulating(rules, workers), lasting, time.perf_counter)
                for workers in (1, 2)
            )
            yield Row("`simulate`, two workers", game, two, one, "one worker")
        if "copy" in wanted:
            for history in (SHORT_HISTORY, LONG_HISTORY):
                work, copying = (
                    f"`copy()` after {history:,} moves",
                    workloads.copying(rules, history),
                )
                yield Row(work, game, timed(copying), deepcopy, "`deepcopy`", "copies")
        if "rules" in wanted:
            laden, more = unorules.load(name, *house_rules), f"{len(house_rules)} more house rules"
            with_more = timed(workloads.stepping(laden))
            yield Row(f"{more}, `apply()`", game, with_more, stepping, "without")
            with_more, without = (timed(workloads.simulating(each)) for each in (laden, rules))
            yield Row(f"{more}, `simulate`", game, with_more, without, "without")
        if "start" in wanted:
            starting = Contender(workloads.starting(name), seconds, time.perf_counter)
            yield Row("A new process makes a move", game, starting)
            if os.name == "posix":
                starting = Contender(workloads.starting(name), seconds, _children_time)
                yield Row("The same, in processor time", game, starting)
        if "tools" in wanted:
            for work, unit, run in (
                ("`view(seat).to_dict()`", "views", workloads.viewing(rules)),
                ("`view.sample()`", "samples", workloads.sampling(rules)),
                ("`SearchBot`", "decisions", workloads.searching(rules)),
                ("`check`", "moves", workloads.checking(name)),
            ):
                yield Row(work, game, timed(run), rlcard, step, unit)
    if "own" in wanted:
        uno, eights = (
            unorules.load(PEERS / f"{n}.uno") for n in ("rlcard_uno", "openspiel_eights")
        )
        yield Row("Stepped", "RLCard's own rules", timed(workloads.stepping(uno)), rlcard, step)
        game = "OpenSpiel's own rules"
        yield Row("Stepped", game, timed(workloads.stepping(eights)), spiel, "OpenSpiel stepped")
        yield Row(
            "`simulate`", game, timed(workloads.simulating(eights)), spiel_native, "its C++ loop"
        )
    if "peers" in wanted:
        yield Row("RLCard `UnoGame.step`", "UNO", rlcard, rlcard, step)
        yield Row("RLCard `env.step`", "UNO", rlcard_env, rlcard, step)
        yield Row("RLCard `deepcopy`", "UNO", deepcopy, deepcopy, "`deepcopy`", unit="copies")
        yield Row("OpenSpiel, stepped from Python", "`crazy_eights`", spiel, rlcard, step)
        yield Row("OpenSpiel, wholly in C++", "`crazy_eights`", spiel_native, rlcard, step)


def measure(rows, passes):
    """Every contender runs once a pass, forwards and backwards in turn, to cancel any drift."""
    listed = {id(each): each for row in rows for each in (row.base, row.contender) if each}
    contenders = list(listed.values())
    for contender in contenders:
        contender.warm_up()
    gc.freeze()  # One library's collections should not pay for walking another's modules.
    for number in range(passes):
        if sys.stderr.isatty():
            print(f"pass {number + 1} of {passes}", end="\r", file=sys.stderr)
        for contender in contenders[:: -1 if number % 2 else 1]:
            contender.measure()


def markdown(rows):
    head = "Work", "Game", "A second", "Median", "Range"
    lines = [head, ["---", "---", "--:", "---", "---"], *(row.cells() for row in rows)]
    return "\n".join(f"| {' | '.join(line)} |" for line in lines)


def _children_time():
    times = os.times()
    return times.children_user + times.children_system


def _positive(kind):
    def positive(text):
        if not 0 < (number := kind(text)) < float("inf"):
            raise ValueError(text)
        return number

    return positive


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    add = parser.add_argument
    add("--rows", nargs="+", choices=ROWS, default=ROWS, help="measure only these")
    add("--games", nargs="+", default=GAMES, metavar="GAME")
    add("--house-rules", nargs="+", default=SELDOM_APPLYING, metavar="NAME", help="for `rules`")
    add("--seconds", type=_positive(float), default=0.3, help="the length of each timed run")
    add("--passes", type=_positive(int), default=7, help="how many runs each row gets")
    given = parser.parse_args()
    try:
        rows = list(rows_for(given.rows, given.games, given.house_rules, given.seconds))
        peers = f"RLCard {version('rlcard')}, OpenSpiel {version('open_spiel')}"
    except ImportError as error:
        sys.exit(f"{error}. The peers are installed by: pip install -e '.[bench]'")
    except unorules.UnoError as error:
        sys.exit(str(error))
    measure(rows, given.passes)
    print(markdown(rows))
    print(
        f"\nThe {'compiled' if getattr(unorules, 'COMPILED', False) else 'plain'} build; "
        f"{platform.python_implementation()} {platform.python_version()}, {platform.system()} on "
        f"{platform.machine()}, {os.cpu_count()} cores; {peers}; "
        f"{given.passes} passes of {given.seconds:g} s."
    )


if __name__ == "__main__":
    main()
