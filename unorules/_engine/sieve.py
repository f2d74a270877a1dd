"""Which cards pass a test, from tables that are keyed by what the test reads."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from unorules._engine.codes import NONE, PLACE
from unorules._engine.operation import Test, Value
from unorules._engine.state import Scope, State

Table = list[object]
"""For each card, and last for each side: true if it passes, `None` if it fails, or `UNTRIED`."""
UNTRIED: Final = False
_MOST_TOPS: Final = 4096


class Sieve:
    """The test is put to each card as `it`, and as `this card` too if it is a `candidate`.

    With `inputs`, the result follows from their values and the card. If it is `by_top`, they are
    no more than the top card and the colour. A table is filled only for the cards that are asked
    about, and each is paid for as if it were not there yet, so that no game depends on what
    another has left.
    """

    def __init__(
        self, test: Test, inputs: list[Value] | None, by_top: bool, candidate: bool
    ) -> None:
        self.test, self.inputs, self.by_top, self.candidate = test, inputs, by_top, candidate
        self.cost = test.cost
        self._tables: dict[object, Table] = {}
        self._by_top: list[list[Table | None]] = []  # The same, sooner found: by card and colour

    def passing(self, s: State, scope: Scope, among: list[i64]) -> list[i64]:
        s.fuel -= len(among) * self.cost
        table = None
        if self._by_top and s.colour >= 0 and s.discard:
            table = self._by_top[s.discard[-1]][s.colour]
        if table is None:
            table = self._table(s, scope)
        cards: list[i64] = []
        for card in among:
            if table[card] is not None and (
                table[card] is True or self._try(s, scope, card, table)
            ):
                cards.append(card)
        return cards

    def passes_any(self, s: State, scope: Scope) -> bool:
        """Of all the cards that are this side up."""
        cards, table = s.program.by_side[s.side], self._table(s, scope)
        s.fuel -= len(cards) * self.cost
        if table[-1 - s.side] is not UNTRIED:
            return table[-1 - s.side] is True
        for card in cards:
            if self._try(s, scope, card, table):
                return _noted(s, table, -1 - s.side, True)
        return _noted(s, table, -1 - s.side, False)

    def _table(self, s: State, scope: Scope) -> Table:
        program = s.program
        if self.inputs is None:
            return program.untried
        key: object = None
        for read in self.inputs:
            key = read.value(s, scope, NONE) if key is None else (key, read.value(s, scope, NONE))
        table = self._tables.get(key)
        if table is None:
            if program.room_for_tables <= 0:
                return program.untried
            program.room_for_tables -= 8 * len(program.untried) + 400
            table = self._tables[key] = program.untried.copy()
        if self.by_top and s.colour >= 0 and s.discard:
            self._file_by_top(s, table)
        return table

    def _file_by_top(self, s: State, table: Table) -> None:
        cards, colours = len(s.program.cards), len(s.program.colours)
        if not self._by_top and cards * colours <= _MOST_TOPS and s.program.room_for_tables > 0:
            s.program.room_for_tables -= 8 * cards * (colours + 8)
            self._by_top = [[None] * colours for _ in range(cards)]
        if self._by_top:
            self._by_top[s.discard[-1]][s.colour] = table

    def _try(self, s: State, scope: Scope, card: i64, table: Table) -> bool:
        s.spend(0)
        own = scope.copy()
        if self.candidate:
            own.card = s.program.hand_of(scope.you) << PLACE | card
        return _noted(s, table, card, self.test.holds(s, own, card))


def _noted(s: State, table: Table, cell: i64, passes: bool) -> bool:
    if table is not s.program.untried:
        table[cell] = passes or None
    return passes
