"""Operations that change the game, other than by moving given cards. A deed is done by `it`."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from unorules._engine import (
    drawing,
    flow,
    joining,
    knowledge,
    memory,
    penalties,
    piles,
    questions,
    rounds,
    turns,
    zones,
)
from unorules._engine.codes import (
    AFTER_TURN,
    CARD,
    DISCARD,
    ENDS,
    EVERYONE,
    FOR_A_PENALTY,
    NONE,
    PLACE,
    ZONE,
)
from unorules._engine.drawing import Manner
from unorules._engine.flow import replaceable, resume_effect, signal
from unorules._engine.operation import (
    ELSEWHERE,
    GAME,
    GOES_ON_AS_USUAL,
    IT,
    MANY,
    PUBLIC,
    SCOPE,
    SUBJECT,
    THE_COLOUR,
    Declared,
    Effect,
    Items,
    Lot,
    Test,
    Value,
)
from unorules._engine.program import Question, Slot
from unorules._engine.state import Scope, State


def changing(writes: i64, asks: bool) -> Declared:
    """Whatever can set off a rule can come to a question."""
    return Declared(IT | ELSEWHERE | MANY, GAME | writes, PUBLIC, asks)


class Draw(Effect):
    """So many cards, or until a test holds. If it `notes`, they are then `the cards drawn`.

    With no cause of its own, it has that of the draw that it stands in for.
    """

    def __init__(self, how: Manner, extent: Value, notes: bool) -> None:
        writes = SCOPE if notes or isinstance(extent, Test) else 0
        manner = how.cause, how.face_up, how.together
        super().__init__(changing(writes, True), (extent, manner, notes))
        self.how, self.extent, self.notes = how, extent, notes
        self.is_until = isinstance(extent, Test)

    def run(self, s: State, scope: Scope, it: i64) -> bool:
        how = self.how
        if how.cause < 0:
            how = Manner(how.origin, scope.cause, how.face_up, how.together, NONE)
        elif how.cause == FOR_A_PENALTY:
            how = Manner(how.origin, how.cause, how.face_up, how.together, scope.attacker)
        if self.is_until:
            return drawing.draw_until(s, scope, it, how)
        count = self.extent.value(s, scope, it)
        if self.notes:
            scope.drawer, scope.drawn_from, scope.drawn_for = it, len(s.drawn), how.cause
        return drawing.draw(s, s.program.scopes[it], count, how)


class Deal(Effect):
    def __init__(self, origin: i64, count: Value) -> None:
        super().__init__(changing(0, True), (count,))
        self.origin, self.count = origin, count

    def run(self, s: State, scope: Scope, it: i64) -> bool:
        count = max(0, self.count.value(s, scope, it))
        return drawing.deal(s, s.program.scopes[it], self.origin, count, False)


class Dealing(Effect):
    """No rule hears of these hands until all are dealt."""

    def __init__(self, seats: Items, deals: Effect) -> None:
        super().__init__(changing(0, True), (seats, deals))
        self.seats, self.deals = seats, deals

    def run(self, s: State, scope: Scope, it: i64) -> bool:
        seats = tuple(self.seats.items(s, scope, it))
        if self.deals.run(s, scope, it):
            return s.then(zones.hands_changed, scope, seats)
        return zones.hands_changed(s, scope, seats)


class TurnUp(Effect):
    def __init__(self, origin: i64, fits: Test) -> None:
        super().__init__(changing(0, True), (fits,))
        self.origin, self.fits = origin, fits

    def run(self, s: State, scope: Scope, it: i64) -> bool:
        is_empty = not s.zones[piles.draw_pile(s, scope.you)]
        if is_empty and signal(s, s.program.pile_runs_out, scope.you):
            return s.then(resume_effect, scope, self.index, 0, ())
        return self.resume(s, scope, 0, ())

    def resume(self, s: State, scope: Scope, position: i64, items: tuple[i64, ...]) -> bool:
        drawing.turn_up(s, scope, self.origin, self.fits)
        return False


class Owe(Effect):
    """With no amount, cards until the test that is filed under its origin holds."""

    def __init__(self, origin: i64, amount: Value, in_turns: bool) -> None:
        super().__init__(changing(0, True), (amount, in_turns))
        self.origin, self.amount, self.in_turns = origin, amount, in_turns

    def run(self, s: State, scope: Scope, it: i64) -> bool:
        debt = Scope(it, scope.card)
        # In place of a debt, a new one still comes from the same attacker.
        debt.attacker = scope.attacker if s.busy and scope.attacker >= 0 else scope.you
        debt.amount = self.amount.value(s, scope, it)
        handlers = s.program.for_owing_turns if self.in_turns else s.program.for_owing_cards
        if handlers.each:
            return replaceable(s, debt, handlers, penalties.owe, self.origin, self.in_turns)
        return penalties.owe(s, debt, self.origin, self.in_turns)


LOSE_TURNS: Final = 0
END_TURN: Final = 1
GO_NEXT: Final = 2
SWAP_SEATS: Final = 3
REVERSE: Final = 4
DEAL_NEXT: Final = 5


class Order(Effect):
    """A change in who plays when."""

    def __init__(self, origin: i64, which: i64, operand: Value) -> None:
        super().__init__(changing(0, which in (LOSE_TURNS, REVERSE)), (which, operand))
        self.origin, self.which, self.operand = origin, which, operand

    def run(self, s: State, scope: Scope, it: i64) -> bool:
        which, origin, program = self.which, self.origin, s.program
        if which == LOSE_TURNS:
            count, loser = max(0, self.operand.value(s, scope, it)), program.scopes[it]
            if program.turn_lost.each or program.for_losing_a_turn.each:
                loser = Scope(it)
                # A card in a hand is a secret.
                is_open = scope.card >= 0 and scope.card >> PLACE & ZONE == DISCARD
                loser.cause = scope.card & CARD if is_open else NONE
            if program.for_losing_a_turn.each:
                handlers = program.for_losing_a_turn
                return replaceable(s, loser, handlers, turns.lose_turns, origin, count)
            return turns.lose_turns(s, loser, origin, count)
        if which == END_TURN:
            turns.cut_short(s, origin, it)
        elif which == REVERSE:
            return turns.reverse(s, origin, scope.you)
        elif which == GO_NEXT:
            s.next_up = it
            s.note("go next", origin, it)
        elif which == SWAP_SEATS:
            turns.swap_seats(s, origin, it, self.operand.value(s, scope, it))
        else:
            s.next_dealer = it
            s.note("deal next", origin, it)
        return False


TAKE_IT: Final = 0
PASS_IT_ON: Final = 1
CANCEL_IT: Final = 2


class Settle(Effect):
    """What becomes of the penalty."""

    def __init__(self, origin: i64, which: i64) -> None:
        super().__init__(changing(0, which == TAKE_IT), (which,))
        self.origin, self.which = origin, which

    def run(self, s: State, scope: Scope, it: i64) -> bool:
        if self.which == TAKE_IT:
            return penalties.take(s, it)
        if self.which == PASS_IT_ON:
            penalties.pass_on(s, self.origin, scope.you, it)
        else:
            penalties.cancel(s, self.origin)
        return False


WIN_THE_ROUND: Final = 0
BE_KNOCKED_OUT: Final = 1
WIN_THE_MATCH: Final = 2
FINISH: Final = 3
LEAVE_THE_MATCH: Final = 4
JOIN_THE_ROUND: Final = 5
END_IF_DECIDED: Final = 6
END_WITH_NO_WINNER: Final = 7


class Outcome(Effect):
    def __init__(self, origin: i64, which: i64) -> None:
        super().__init__(changing(0, True), (which,))
        self.origin, self.which = origin, which

    def run(self, s: State, scope: Scope, it: i64) -> bool:
        which, origin, program = self.which, self.origin, s.program
        if which >= END_IF_DECIDED:
            decided = which == END_IF_DECIDED
            return rounds.end_if_decided(s, origin) if decided else rounds.end(s, origin, NONE)
        who = program.scopes[it]
        if which == WIN_THE_ROUND:
            return replaceable(s, who, program.for_winning_the_round, rounds.win_round, origin)
        if which == BE_KNOCKED_OUT:
            return replaceable(s, who, program.for_a_knock_out, rounds.knock_out, origin)
        if which == WIN_THE_MATCH:
            return replaceable(s, who, program.for_winning_the_match, rounds.win_match, origin)
        if which == JOIN_THE_ROUND:
            return joining.join_round(s, it, origin)
        return (rounds.finish if which == FINISH else rounds.leave_match)(s, who, origin)


class Colour(Effect):
    """It is set, or with no `colour` called."""

    def __init__(self, origin: i64, colour: Value | None) -> None:
        super().__init__(changing(THE_COLOUR, colour is None), (colour,))
        self.origin, self.colour = origin, colour

    def run(self, s: State, scope: Scope, it: i64) -> bool:
        if self.colour is None:
            return questions.call_colour(s, s.program.scopes[it], self.origin)
        questions.set_colour(s, self.origin, NONE, self.colour.value(s, scope, it))
        return False


class Ask(Effect):
    """Of these players, or with none of chance."""

    def __init__(self, number: i64, question: Question, seats: Items | None) -> None:
        asked = question.kind, question.bound, question.secret, tuple(question.weights)
        declared = changing(SCOPE, seats is not None)
        super().__init__(declared, (seats, question.candidates, question.count, asked))
        self.number, self.seats = number, seats

    def run(self, s: State, scope: Scope, it: i64) -> bool:
        if self.seats is None:
            questions.by_chance(s, scope, self.number)
            return False
        seats = [seat for seat in self.seats.items(s, scope, it) if seat in s.players]
        return questions.ask(s, scope, self.number, seats)


class Mark(Effect):
    """Until `end`, to which a number of `turns` from now may be added. With no end, it goes.

    A memory is a mark with `what` it stands for. A card is shown to all who may know that.
    """

    def __init__(
        self, origin: i64, slot: Slot, end: int | None, turns: Value | None, what: Value | None
    ) -> None:
        super().__init__(changing(0, False), (slot.index, end, turns, what))
        self.origin, self.slot, self.end, self.turns, self.what = origin, slot, end, turns, what

    def run(self, s: State, scope: Scope, it: i64) -> bool:
        slot, end = self.slot, self.end
        value = 0 if self.what is None else self._told(s, self.what.value(s, scope, it), it)
        if end is not None and self.turns is not None:
            count = int(self.turns.value(s, scope, it))
            if end == AFTER_TURN:
                end += ENDS * (s.turns + count)
            else:
                end = end + ENDS * (count - 1) if count > 0 else None
        if end is None or value == NONE:
            if memory.key(slot.index, it) in s.marks:
                memory.drop(s, [memory.key(slot.index, it)])
                s.note("unmark", self.origin, it, slot.index)
            return False
        memory.mark(s, slot, it, end)
        if self.what is None:
            s.note("mark", self.origin, it, slot.index)
        else:
            s.values[memory.cell(s, slot, it)] = value
            s.note("remember", self.origin, it, slot.index, value)
        return False

    def _told(self, s: State, value: i64, holder: i64) -> i64:
        if value != NONE and self.slot.sort == "card":
            zone = s.program.zones[value >> PLACE & ZONE]
            seats = [n for n in s.players if n == holder or not self.slot.secret]
            is_news = not self.slot.secret or not zone.watchers & knowledge.viewers_of(seats)
            if zone.watchers != EVERYONE and is_news:
                knowledge.reveal(s, self.origin, [Lot(value >> PLACE, [value & CARD])], seats)
            return s.program.face[value & CARD]
        return NONE if self.slot.sort == "player" and value not in s.present else value


class Store(Effect):
    """A new value for a counter. With no `slot` it is for a score, or the table's penalty."""

    def __init__(self, origin: i64, slot: Slot | None, old: Value, new: Value) -> None:
        super().__init__(changing(0, False), (old, new))
        self.origin, self.slot, self.old, self.new = origin, slot, old, new

    def run(self, s: State, scope: Scope, it: i64) -> bool:
        old, new = self.old.value(s, scope, it), self.new.value(s, scope, it)
        if new == NONE or new == old:  # noqa: SIM109
            return False
        if self.slot is not None:
            it = s.program.discard_zones.index(s.pile) if self.slot.holder == "pile" else it
            s.values[memory.cell(s, self.slot, it)] = new
            s.note("counter", self.origin, it, self.slot.index, new)
        elif it >= 0:
            memory.score(s, self.origin, it, int(new) - int(old))
        else:
            penalties.resize(s, self.origin, new)
        return False


class Announce(Effect):
    def __init__(self, origin: i64, text: str) -> None:
        super().__init__(changing(0, False), (text,))
        self.origin = origin
        self.cost += len(text) // 16

    def run(self, s: State, scope: Scope, it: i64) -> bool:
        s.note("announce", self.origin, NONE)
        return False


class AsUsual(Effect):
    """The rules that it goes on to may read any of its locals."""

    def __init__(self) -> None:
        super().__init__(Declared(~SUBJECT & ~IT, GAME | GOES_ON_AS_USUAL, PUBLIC, True), ())

    def run(self, s: State, scope: Scope, it: i64) -> bool:
        return flow.as_usual(s, scope)
