"""Marks, the things that rules remember, counters and scores."""

from __future__ import annotations

from mypy_extensions import i64

from unorules._engine.codes import (
    A_HAND_IS_EMPTY,
    A_MARK_WILL_GO,
    AFTER_TURN,
    AS_OWN_TURN_ENDS,
    AS_OWN_TURN_STARTS,
    AT_A_MOVE,
    ENDS,
    NO_SIGNS,
    NONE,
    TABLE,
    WITH_THE_MATCH,
    WITH_THE_ROUND,
    WITH_THE_TURN,
)
from unorules._engine.program import Slot
from unorules._engine.state import State, checked


def key(slot: i64, holder: i64) -> i64:
    return slot << 6 | holder + 1


def holder_of(mark: i64) -> i64:
    return (mark & 63) - 1


def cell(s: State, slot: Slot, holder: i64) -> i64:
    """Partners share the cell of the first of them."""
    return slot.cell + 1 + (s.first_of_team(holder) if slot.by_team else holder)


def holders(s: State, slot: Slot) -> range:
    """A team's counter is held by its first seat, and a discard pile's by its number."""
    if slot.holder == "table":
        return range(TABLE, 0)
    if slot.holder == "pile":
        return range(len(s.program.discard_piles))
    return range(len(s.hands) // (s.program.team_size if slot.by_team else 1))


def mark(s: State, slot: Slot, holder: i64, end: int) -> None:
    s.marks[key(slot.index, holder)] = end
    s.lacks &= ~slot.sign
    if end % ENDS > WITH_THE_ROUND:
        s.lacks &= ~A_MARK_WILL_GO


def drop(s: State, marks: list[i64]) -> None:
    if marks:
        for each in marks:
            del s.marks[each]
            slot = s.program.slots[each >> 6]
            if slot.cell >= 0:
                s.values[cell(s, slot, holder_of(each))] = NONE
        show_signs(s)


def show_signs(s: State) -> None:
    """Work out afresh those that follow from marks and from the actions used."""
    signs: i64 = ~s.lacks & A_HAND_IS_EMPTY
    if s.marks:
        s.fuel -= len(s.marks)
        for each, end in s.marks.items():
            signs |= s.program.slots[each >> 6].sign
            if end % ENDS > WITH_THE_ROUND:
                signs |= A_MARK_WILL_GO
    for used in s.used:
        signs |= s.program.names[used >> 6].sign
    s.lacks = NO_SIGNS & ~signs


def forget_player(s: State, seat: i64) -> None:
    slots = s.program.slots
    of_players = [each for each in s.marks if slots[each >> 6].sort == "player"]
    drop(s, [n for n in of_players if s.values[cell(s, slots[n >> 6], holder_of(n))] == seat])


def forget_at_move(s: State, move: i64) -> None:
    """`move` is 0 for a play, or else one more than the index of an action's name."""
    s.fuel -= len(s.marks)
    bit = ENDS << int(move)
    drop(s, [each for each, end in s.marks.items() if end % ENDS == AT_A_MOVE and end & bit])


def start_turn(s: State) -> None:
    if not s.lacks & A_HAND_IS_EMPTY and all(s.hands[seat] for seat in s.players):
        s.lacks |= A_HAND_IS_EMPTY
    s.fuel -= len(s.marks)
    own = [each for each in s.marks if holder_of(each) == s.turn]
    for each in own:
        end = s.marks[each]
        if end % ENDS == AS_OWN_TURN_ENDS:
            s.marks[each] = end - ENDS if end > ENDS else WITH_THE_TURN
    for slot in [s.program.slots[each >> 6] for each in own]:
        if (due := slot.becomes) is not None:
            mark(s, due, s.turn, WITH_THE_TURN)
            if due.cell >= 0:
                s.values[cell(s, due, s.turn)] = s.values[cell(s, slot, s.turn)]
    drop(s, [each for each in own if s.marks[each] == AS_OWN_TURN_STARTS])


def forget_turn(s: State, but_for: i64) -> None:
    s.drawn.clear()
    s.used = ()
    s.lacks |= s.program.signs_of_use
    if not s.lacks & A_MARK_WILL_GO:
        s.fuel -= len(s.marks)
        drop(s, [each for each, end in s.marks.items() if _is_over(s, each, end, but_for)])
    if s.program.turn_cells:
        _reset(s, s.program.turn_cells)


def _is_over(s: State, mark: i64, end: int, but_for: i64) -> bool:
    if end % ENDS == AFTER_TURN:
        return end // ENDS <= s.turns
    return end == WITH_THE_TURN and holder_of(mark) != but_for


def forget_round(s: State) -> None:
    forget_turn(s, NONE)
    if s.marks:
        drop(s, [each for each, end in s.marks.items() if end != WITH_THE_MATCH])
    _reset(s, s.program.round_cells)


def _reset(s: State, cells: list[i64]) -> None:
    s.fuel -= len(cells) // 4
    for each in cells:
        s.values[each] = s.program.values[each]


def score(s: State, origin: i64, seat: i64, points: int) -> None:
    """Partners share one score."""
    scores, round_scores = list(s.scores), list(s.round_scores)
    for each in s.team(seat):
        scores[each] = checked(int(scores[each]) + points)
        round_scores[each] = checked(int(round_scores[each]) + points)
    s.scores, s.round_scores = tuple(scores), tuple(round_scores)
    s.note("score", origin, seat, checked(points), scores[seat])
