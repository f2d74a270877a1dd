"""The result of a simulation."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import Any, overload

from attrs import frozen

from unorules._errors import SetupError
from unorules._play import setup
from unorules._play.game import Game
from unorules._simulate import report_sections, seating, spreadsheet
from unorules._simulate.document import Document
from unorules._simulate.figures import figures
from unorules._simulate.plan import Plan
from unorules._simulate.shown import Shown
from unorules._simulate.tally import CUT_OFF, FAULTED, FINISHED, Tally
from unorules._simulate.wins import seats_in


@frozen
class Outcome:
    """One game of a report. If it was cut off or had a `fault`, it has no winners or `ending`."""

    seed: int
    winners: tuple[int, ...]
    moves: int
    rounds: int
    knock_outs: int
    largest_hand: int
    largest_penalty: int
    ending: str | None
    cut_off: bool
    fault: str | None
    turns: int


@frozen(eq=False, repr=False)
class _Games(Sequence[Outcome]):
    """Unpacks each game when it is asked for."""

    _seeds: range
    _tally: Tally

    def __len__(self) -> int:
        return len(self._tally)

    @overload
    def __getitem__(self, index: int) -> Outcome: ...
    @overload
    def __getitem__(self, index: slice) -> tuple[Outcome, ...]: ...
    def __getitem__(self, index: int | slice) -> Outcome | tuple[Outcome, ...]:
        at = range(len(self))[index]
        if isinstance(at, range):
            return tuple(self[each] for each in at)
        row = self._tally.row(at)
        note = self._tally.notes[row.note][1]
        return Outcome(
            self._seeds[at],
            seats_in(row.winners),
            row.moves,
            row.rounds,
            row.knock_outs,
            row.largest_hand,
            row.largest_penalty,
            ending=note if row.status == FINISHED else None,
            cut_off=row.status == CUT_OFF,
            fault=note if row.status == FAULTED else None,
            turns=row.turns,
        )

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Sequence):
            return NotImplemented
        return len(self) == len(other) and all(a == b for a, b in zip(self, other, strict=True))

    def __repr__(self) -> str:
        return f"<{len(self):,} games>"


@frozen(repr=False, unsafe_hash=False)
class BalanceReport(Shown):
    """What `simulate` found. `str()` gives it as tables of plain text."""

    _plan: Plan
    _tally: Tally

    @property
    def games(self) -> Sequence[Outcome]:
        """Every game, in the order of their seeds."""
        return _Games(self._plan.seeds, self._tally)

    @property
    def wins(self) -> tuple[int, ...]:
        """Games won, by seat. Partners each count their side's wins."""
        masks = Counter(row.winners for row in self._tally)
        return tuple(
            sum(games for mask, games in masks.items() if mask >> seat & 1)
            for seat in range(len(self._plan.names))
        )

    @property
    def moves(self) -> int:
        """Players' moves, in all the games together."""
        return self._tally.totals.moves

    @property
    def interrupted(self) -> bool:
        """Whether Ctrl-C stopped the run before all its games were played."""
        return len(self._tally) < self._plan.games

    def replay(self, seed: int) -> Game:
        """Play one of the games again, and return it as it stood after its last move."""
        if setup.whole(seed, "A seed") not in self._plan.seeds[: len(self._tally)]:
            raise SetupError(f"No game of this report has the seed {seed}.")
        return seating.replay(self._plan, int(seed))

    def to_dict(self) -> dict[str, Any]:
        """All the figures, as JSON values."""
        return figures(self._plan, self._tally)

    def to_csv(self) -> str:
        """A row for each game, safe to open in a spreadsheet."""
        return spreadsheet.text(spreadsheet.COLUMNS, self._rows())

    def _rows(self) -> Iterator[list[object]]:
        names = self._plan.bot_names()
        for game in self.games:
            moved = self._plan.seating(game.seed)
            bots = dict.fromkeys(names[seat - moved] for seat in game.winners)
            cells = {"winners": " ".join(map(str, game.winners)), "winning_bots": "; ".join(bots)}
            yield [cells[n] if n in cells else getattr(game, n) for n in spreadsheet.COLUMNS]

    def _document(self) -> Document:
        return report_sections.of_report(self.to_dict())

    def __repr__(self) -> str:
        statuses = Counter(row.status for row in self._tally)
        troubles = ((statuses[CUT_OFF], "cut off"), (statuses[FAULTED], "with a fault"))
        told = "".join(f", {count:,} {what}" for count, what in troubles if count)
        return f"<BalanceReport on {len(self._tally):,} games of {self._plan.rules.name!r}{told}>"
