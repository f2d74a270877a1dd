"""The same deals, played under each value of one option."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from concurrent.futures import Executor
from contextlib import suppress
from itertools import islice
from types import MappingProxyType
from typing import Any

from attrs import evolve, frozen

from unorules._errors import SetupError
from unorules._play.rules import Rules, at_table, check_deal, chosen_options, from_recipe
from unorules._play.setup import whole
from unorules._progress import Progress, watching
from unorules._simulate import spreadsheet, sweep_sections
from unorules._simulate.document import Document
from unorules._simulate.figures import VERSION
from unorules._simulate.plan import PACE, ROUNDS, Factory, planned
from unorules._simulate.report import BalanceReport
from unorules._simulate.run import run
from unorules._simulate.shown import Shown
from unorules._simulate.tally import Tally
from unorules._syntax.tree import name_key
from unorules._syntax.wording.english import option_value

_MOST_VALUES = 100


@frozen(repr=False, unsafe_hash=False)
class Sweep(Shown):
    """What `sweep` found of the `option`. `str()` gives it as tables and a chart in plain text."""

    option: str
    _values: tuple[int | bool, ...]
    _reports: tuple[BalanceReport, ...]

    @property
    def reports(self) -> Mapping[int | bool, BalanceReport]:
        """The whole report for each value, in the order given."""
        return MappingProxyType(dict(zip(self._values, self._reports, strict=False)))

    @property
    def interrupted(self) -> bool:
        """Whether Ctrl-C stopped the run before all its games were played."""
        return len(self._reports) < len(self._values) or self._reports[-1].interrupted

    def to_dict(self) -> dict[str, Any]:
        """The `finding`, and the `values` with their `reports`, as JSON values."""
        found = {
            "option": self.option,
            "values": list(self.reports),
            "interrupted": self.interrupted,
            "reports": [report.to_dict() for report in self._reports],
        }
        return {"version": VERSION, "finding": sweep_sections.finding(found), **found}

    def to_csv(self) -> str:
        """A row for each game under each value, safe to open in a spreadsheet."""
        rows = ([value, *row] for value, report in self.reports.items() for row in report._rows())
        return spreadsheet.text(("value", *spreadsheet.COLUMNS), rows)

    def _document(self) -> Document:
        return sweep_sections.of_sweep(self.to_dict())

    def __repr__(self) -> str:
        return f"<Sweep of {self.option!r} over {', '.join(map(option_value, self.reports))}>"


def sweep(
    rules: Rules,
    option: str,
    values: Iterable[int | bool | str],
    *,
    players: int | Iterable[str] = 4,
    rounds: int = ROUNDS,
    bots: Factory | Iterable[Factory] | None = None,
    seed: int = 0,
    workers: int = 1,
    executor: Executor | None = None,
    matches: int | None = None,
    max_moves: int | None = None,
    rotate: bool = False,
    progress: bool | Progress = False,
    duplicate: bool = False,
    pace: float = PACE,
) -> Sweep:
    """`simulate` the rules with the `option` at each of these `values`, on the same deals.

    The other arguments are those of `simulate`, and `rounds` or `matches` is for each value.
    Every value is checked before any game is played. Ctrl-C returns the sweep so far.
    """
    variants = _variants(rules, option, values)
    plan = planned(
        variants[0],
        players,
        rounds,
        bots,
        seed,
        matches=matches,
        max_moves=max_moves,
        rotate=rotate,
        duplicate=duplicate,
        pace=pace,
    )
    name = next(name for name in rules.options if name_key(name) == name_key(option))
    variants = [at_table(variant, len(plan.names)) for variant in variants]
    for variant in variants:
        check_deal(variant, len(plan.names))
    reports: list[BalanceReport] = []
    with suppress(KeyboardInterrupt), watching(progress, plan.label) as tell:

        def tell_of_all(done: int, each: int) -> None:
            tell(len(reports) * each + done, len(variants) * each)

        for variant in variants:
            reports.append(run(evolve(plan, rules=variant), workers, executor, tell_of_all))
            if reports[-1].interrupted:
                break
    played = tuple(reports) or (BalanceReport(plan, Tally()),)
    return Sweep(name, tuple(variant.options[name] for variant in variants), played)


def _variants(rules: Rules, option: str, values: Iterable[int | bool | str]) -> list[Rules]:
    if not isinstance(rules, Rules):
        raise SetupError(f"Rules come from load() or loads(), and {rules!r} did not.")
    if isinstance(values, str) or not isinstance(values, Iterable):
        raise SetupError(f"The values are a list, such as [15, 20, 25], not {values!r}.")
    given = list(islice(values, _MOST_VALUES + 1))
    if not 1 <= len(given) <= _MOST_VALUES:
        raise SetupError(f"A sweep is over 1 to {_MOST_VALUES} values.")
    variants: list[Rules] = []
    for value in given:
        setting = value if isinstance(value, int | str) else whole(value, "A value")
        chosen = chosen_options({option: setting})
        variant = from_recipe(evolve(rules._recipe, options=(*rules._recipe.options, *chosen)))
        if any(variant.options == other.options for other in variants):
            raise SetupError(f'The value {value} of "{option}" is given twice.')
        variants.append(variant)
    return variants
