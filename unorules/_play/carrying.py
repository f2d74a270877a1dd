"""What a match takes along when it goes on under other rules, or with other players."""

from __future__ import annotations

from bisect import bisect_left
from collections.abc import Iterable
from contextlib import suppress

from attrs import evolve

from unorules._engine import cycle, memory, rounds
from unorules._engine.codes import NONE, TABLE, WITH_THE_MATCH
from unorules._engine.program import Slot
from unorules._engine.state import Result, State
from unorules._errors import SaveError
from unorules._play import history, remembered, setup
from unorules._play.history import Past
from unorules._play.rules import Rules, at_table
from unorules._play.setup import Setup

Kept = dict[tuple[str, str, int], int]
"""By sort, name and holder: all that outlasts a round. A score and a mark each count as a sort."""

_NUMBERS = "counter", "score", "pile"


def continued(
    old: Setup,
    past: Past,
    now: State,
    rules: Rules,
    players: int | Iterable[str] | None,
    ages: Iterable[int | None] | None,
    seed: int | None,
) -> tuple[Rules, Setup]:
    if players is None:
        seats = {seat: new for new, seat in enumerate(now.present)}
        names = [setup.renamed(old.names, *pair) for pair in seats.items()]
        start = setup.table(rules, names, ages, seed)
    else:
        start = setup.table(rules, players, ages, seed)
        keys = list(map(setup.key_of, start.names))
        pairs = enumerate(map(setup.key_of, old.names))
        seats = {seat: keys.index(key) for seat, key in pairs if key in keys}
    known = {seats[seat]: age for seat, age in enumerate(old.ages or ()) if seat in seats}
    known |= {seat: age for seat, age in enumerate(start.ages or ()) if age is not None}
    start = evolve(start, ages=tuple(map(known.get, range(len(start.names)))) if known else None)
    rules = at_table(rules, len(start.names))
    s = setup.undealt(rules._program, start)
    s.results = tuple(_reseated(result, seats, len(s.hands)) for result in now.results)
    dealer, count = rounds.next_dealer(now) if now.over else now.dealer, len(now.hands)
    in_turn = ((dealer + further) % count for further in range(count))
    s.dealer = next((seats[seat] for seat in in_turn if seat in seats), s.dealer)
    _hand_over(_without_the_deal(old, past, now), now, s, seats)
    return rules, evolve(start, carried=s)


def _reseated(result: Result, seats: dict[int, int], count: int) -> Result:
    """Its cards were of another deck, so are left behind."""
    places, out = (
        tuple(seats[seat] for seat in each if seat in seats)
        for each in (result.places, result.knocked_out)
    )
    winner = None if result.winner is None else seats.get(result.winner)
    return Result(winner, places, result.points, ((),) * count, out)


def _kept(s: State) -> Kept:
    program, seats = s.program, range(len(s.hands))
    kept = {("score", "", seat): s.scores[seat] for seat in seats}
    passing = {*program.turn_cells, *program.round_cells}
    for slot in program.slots:
        for holder in (TABLE, *seats):
            cell = memory.cell(s, slot, holder)
            if slot.sort == "counter":
                if _may_hold(slot, holder) and cell not in passing:
                    kept[slot.sort, slot.key, holder] = s.values[cell]
            elif s.marks.get(memory.key(slot.index, holder)) == WITH_THE_MATCH:
                kept[slot.sort, slot.key, holder] = NONE if slot.cell < 0 else s.values[cell]
    return kept | {key: s.values[cell] for key, cell in _of_piles(s).items() if cell not in passing}


def _of_piles(s: State) -> Kept:
    """The cell of each counter of each discard pile."""
    return {
        ("pile", f'{slot.key}"{pile.key}', TABLE): memory.cell(s, slot, holder)
        for slot in s.program.slots
        for holder, pile in enumerate(s.program.discard_piles if slot.holder == "pile" else ())
    }


def _without_the_deal(start: Setup, past: Past, now: State) -> Kept:
    """The round will be dealt again, so what its first deal did, such as an ante, is undone."""
    kept = _kept(now)
    with suppress(SaveError):  # A save whose history can't be rebuilt goes on as it stands.
        before, after = map(_kept, _around_the_deal(start, past, now))
        for key in before.keys() | after.keys():
            if key[0] in _NUMBERS:
                kept[key] -= after[key] - before.get(key, after[key])
            elif kept.get(key) == after.get(key):
                kept.pop(key, None)
                kept |= {key: before[key]} if key in before else {}
    return kept


def _around_the_deal(start: Setup, past: Past, now: State) -> tuple[State, State]:
    """The states just before this round began, and at the first move that it waited for."""
    steps, ended = range(past.first_step, now.step + 1), len(now.results)
    if now.over:
        return now, now
    moves = bisect_left(steps, ended, key=lambda step: len(past.state_at(now, step)[1].results))
    after = past.state_at(now, steps[moves])[1]
    if not moves:
        return after if start.seed is None else setup.undealt(now.program, start), after
    before, move = past.state_at(now, steps[moves - 1])[1], past.moves(now)[moves - 1]
    before.last_round = ended
    cycle.make(before, move.seat, history.found(before, move))
    return before, after


def _hand_over(kept: Kept, old: State, new: State, seats: dict[int, int]) -> None:
    """Partners share the highest of their numbers."""
    slots = {(slot.sort, slot.key): slot for slot in new.program.slots}
    scores, cells = [0] * len(new.hands), dict[int, int]()
    for (sort, name, was), value in kept.items():
        holder, slot = TABLE if was == TABLE else seats.get(was), slots.get((sort, name))
        if holder is not None and sort == "score":
            scores[holder] = value
        elif holder is None or slot is None or not _may_hold(slot, holder):
            continue
        elif sort == "counter":
            cell = memory.cell(new, slot, holder)
            new.values[cell] = cells[cell] = max(value, cells.get(cell, value))
        elif sort == "mark":
            memory.mark(new, slot, holder, WITH_THE_MATCH)
        elif (same := _the_same(value, slot, old, new, seats)) is not None:
            new.values[memory.cell(new, slot, holder)] = same
            memory.mark(new, slot, holder, WITH_THE_MATCH)
    for key, cell in _of_piles(new).items():
        new.values[cell] = kept.get(key, new.values[cell])
    wins = {seat: old.wins[was] for was, seat in seats.items()}
    teams = list(map(new.team, range(len(new.hands))))
    new.scores = tuple(max(scores[seat] for seat in team) for team in teams)
    new.wins = tuple(max(wins.get(seat, 0) for seat in team) for team in teams)


def _the_same(value: int, slot: Slot, old: State, new: State, seats: dict[int, int]) -> int | None:
    """What was remembered, if the new game has it."""
    if slot.sort == "player":
        return seats.get(value)
    return remembered.value_of(new, slot, remembered.text(old.program, slot, value))


def _may_hold(slot: Slot, holder: int) -> bool:
    if slot.holder == "pile":
        return False
    return slot.sort == "mark" or (holder == TABLE) == (slot.holder == "table")
