"""Rules in the form that the engine runs: operations, indexed by event and by card."""

from __future__ import annotations

from typing import Final, NamedTuple

from mypy_extensions import i64

from unorules._check.checker import Checked
from unorules._engine.codes import (
    A_CALL,
    ALL_SIGNS,
    ALWAYS,
    CANNOT_PLAY,
    DISCARD,
    LARGEST,
    OF_THE_OFFER,
    TABLE,
)
from unorules._engine.moves import NO, YES, Move
from unorules._engine.operation import SCOPE, Effect, Items, Operation, Test, Value
from unorules._engine.sieve import UNTRIED, Sieve, Table
from unorules._engine.state import Scope
from unorules._limits import CACHED_BYTES, COST_OF_AN_EVENT
from unorules._syntax import tree as t

_CALLS_TO_A_BODY: Final = 8


class Origin(NamedTuple):
    """The line behind something that happens. `rule` is a rule's name or a card's."""

    rule: str
    file: str
    line: int
    node: t.Node


class Zone:
    """A place for cards. `watchers` are the viewers who see what it holds."""

    pile: Pile | None = None  # If it has a name

    def __init__(self, name: str, order: i64, watchers: i64, owner: i64 = TABLE) -> None:
        self.name, self.order, self.watchers, self.owner = name, order, watchers, owner


class Pile:
    """One with a name. The `zone` of a player's or a team's is counted from the hand.

    It starts with `count` cards, or with all the `kinds` that a table says yes to. A discard pile
    is the `answer` to a question, and is closed while the table has the mark `closing`.
    """

    def __init__(self, name: str, kind: str, holder: str, face_up: bool, zone: i64) -> None:
        self.name, self.key, self.kind, self.holder = name, t.name_key(name), kind, holder
        self.face_up, self.zone, self.kinds, self.answer = face_up, zone, b"", NO
        self.count: i64 = 0
        self.closing: i64 = -1
        self.origin: i64 = 0


class Gate:
    """A condition can hold only while these signs show, your hand has from `fewest` to `most`
    cards, and the latest play left at most `most_left`. Unless a play may take several cards out
    of your hand, it must also have at most `most_for_one`."""

    def __init__(self, needs: i64 = 0, fewest: i64 = 0, most: i64 = LARGEST) -> None:
        self.needs, self.fewest, self.most = needs, fewest, most
        self.most_left: i64 = LARGEST
        self.most_for_one: i64 = LARGEST


def either(gates: list[Gate]) -> Gate:
    found = Gate(ALL_SIGNS, LARGEST, -1)
    found.most_left = found.most_for_one = -LARGEST
    for gate in gates:
        found.needs &= gate.needs
        found.fewest, found.most = min(found.fewest, gate.fewest), max(found.most, gate.most)
        found.most_left = max(found.most_left, gate.most_left)
        found.most_for_one = max(found.most_for_one, gate.most_for_one)
    return found


class Gated(Gate):
    def __init__(self, origin: i64, gate: Gate) -> None:
        super().__init__(gate.needs, gate.fewest, gate.most)
        self.origin, self.most_left, self.most_for_one = origin, gate.most_left, gate.most_for_one


class Handler(Gated):
    """A trigger, a replacement or an effect. If it `writes` to its scope, it gets its own.

    Its `guard` changes no locals. `naming` is the same test, if that names a player for the body.
    """

    def __init__(
        self, index: i64, when: Gated, guard: Test | None, naming: Test | None, body: Effect
    ) -> None:
        super().__init__(when.origin, when)
        self.index, self.guard, self.naming, self.body = index, guard, naming, body
        self.replaces = False  # Whether it always keeps something else from happening
        self.writes = naming is not None or bool(body.writes & SCOPE)
        self.cost: i64 = body.cost + COST_OF_AN_EVENT
        self.weight: i64 = (body.height + _CALLS_TO_A_BODY) * A_CALL + 1


class Handlers(Gated):
    """All that wait for one event, in order, behind the widest of their gates."""

    def __init__(self, each: list[Handler]) -> None:
        super().__init__(0, either(list(each)))
        self.each = each
        self.cost: i64 = sum([1 if n.guard is None else n.guard.cost for n in each])


NO_HANDLERS: Final = Handlers([])


class CardRules:
    """All that may happen when one kind of card is drawn or played."""

    def __init__(
        self, card: i64, origin: i64, colour: i64, own: Effect | None, handlers: list[Handlers]
    ) -> None:
        self.alone: tuple[i64, ...] = (card,)
        self.origin, self.colour, self.own = origin, colour, own
        self.instead, self.effects, self.as_well = handlers[0], handlers[1], handlers[2]
        self.put_down, self.played, self.drawn = handlers[3], handlers[4], handlers[5]
        self.acts = bool(own or self.instead.each or self.effects.each or self.as_well.each)
        self.sheds = False
        self.matters = self.acts or bool(self.put_down.each or self.played.each)
        self.weight: i64 = 0 if own is None else (own.height + _CALLS_TO_A_BODY) * A_CALL


class Clause(Gated):
    """A `you may ...` or `you may not ...`: a `guard` about the table, and a sieve for cards."""

    def __init__(self, origin: i64, gate: Gate, guard: Test | None, sieve: Sieve) -> None:
        super().__init__(origin, gate)
        self.guard, self.sieve = guard, sieve


class Permission(Clause):
    """A clause as it was stated. `in_sight` leaves out all that the table can't see, and asks of a
    card only what follows from the card itself and from what lies on top."""

    def __init__(self, clause: Clause, in_sight: Clause) -> None:
        super().__init__(clause.origin, clause, clause.guard, clause.sieve)
        self.in_sight = in_sight


class Claim:
    """The cards of a `clause` may be played as the `faces`, by side, that pass a `test`."""

    def __init__(self, clause: Clause, face_down: bool, faces: list[list[i64]], test: Test) -> None:
        self.clause, self.face_down, self.faces, self.test = clause, face_down, faces, test


def any_sign(gates: list[Gate]) -> i64:
    """Signs of which one at least must show for any of these gates to be open."""
    signs: i64 = 0
    for gate in gates:
        signs |= gate.needs & ~OF_THE_OFFER or ALWAYS
    return signs


class Clauses:
    """What a `sieve` passes or a grant allows, and no ban forbids."""

    def __init__(self, sieve: Sieve | None, grants: list[Clause], bans: list[Clause]) -> None:
        self.sieve, self.grants, self.bans = sieve, grants, bans
        self.signs = any_sign([*grants, *bans])
        self.cost: i64 = sum([1 if n.guard is None else n.guard.cost for n in grants + bans])


class Way:
    """One way of putting a card down. In `merged`, clauses share a sieve wherever they can.

    `plainly` leaves out those that themselves ask what can be played.
    """

    def __init__(
        self, grants: list[Permission], bans: list[Permission], merged: Clauses, plainly: Clauses
    ) -> None:
        self.grants, self.bans, self.merged, self.plainly = grants, bans, merged, plainly


class Condition(Gated):
    def __init__(self, origin: i64, gate: Gate, test: Test) -> None:
        super().__init__(origin, gate)
        self.test = test


class ActionName:
    """What all actions of one name share. `marks` are set on whoever uses it, each with its end."""

    def __init__(self, index: i64, key: str, sign: i64, seats: i64) -> None:
        self.index, self.key, self.sign = index, key, sign
        self.uses: list[tuple[i64, ...]] = [(index << 6 | seat,) for seat in range(seats)]
        self.bans: list[Condition] = []
        self.cost: i64 = 0  # Of the bans
        self.used = NO_HANDLERS
        self.marks: list[tuple[i64, i64]] = []
        self.is_shared = False


class Action(Gated):
    """`moves` is by the seat named, or has the one move. Its gate allows for the bans.

    If it names nobody, it is sure to be open while none of its `doubts`, which are signs, shows.
    """

    doubts: i64 = ALWAYS

    def __init__(
        self,
        applies: Condition,
        name: ActionName,
        timing: str,
        moves: tuple[Move, ...],
        targets: Items | None,
        in_sight: Test,
        body: Effect,
    ) -> None:
        super().__init__(applies.origin, applies)
        self.applies, self.name, self.timing, self.moves = applies.test, name, timing, moves
        self.targets, self.in_sight, self.body = targets, in_sight, body
        self.is_careful = moves[0]._care > 0
        self.answers = timing == "in answer to a penalty"


class Actions:
    """Beside plays, none is open unless one of the `signs` shows or the hand is small."""

    def __init__(self, each: list[Action]) -> None:
        beside_plays = [action for action in each if not action.needs & CANNOT_PLAY]
        signed: list[Gate] = [action for action in beside_plays if action.needs & ~OF_THE_OFFER]
        others = either([action for action in beside_plays if not action.needs & ~OF_THE_OFFER])
        self.each, self.signs = each, any_sign(signed)
        self.most, self.most_for_one = others.most, min(others.most, others.most_for_one)


class Question:
    """`bound` is `exactly`, `up to`, `all but` or `any`, and says what `count` counts."""

    def __init__(
        self, origin: i64, kind: i64, candidates: Items, bound: str, count: Value, secret: bool
    ) -> None:
        self.origin, self.kind, self.candidates = origin, kind, candidates
        self.bound, self.count, self.secret = bound, count, secret
        self.weights: list[int] = []


class Sight:
    def __init__(self, origin: i64, applies: Test, cards: Items, backs: bool) -> None:
        self.origin, self.applies, self.cards, self.backs = origin, applies, cards, backs


class Slot:
    """A mark, a counter or a memory. A counter has only values, a mark only an end, and a memory
    both. The values start at `cell`, which is the table's, and go on by seat.

    `holder` is `table`, `player`, `team` or `pile`, for which they go by discard pile. `sort` is
    `mark`, `counter` or what is remembered.
    """

    def __init__(self, index: i64, name: str, sort: str, holder: str, secret: bool) -> None:
        self.index, self.name, self.key = index, name, t.name_key(name)
        self.sort, self.holder, self.secret = sort, holder, secret
        self.by_team = holder == "team"
        self.cell: i64 = -1
        self.sign: i64 = 0
        self.becomes: Slot | None = None  # As its holder's turn starts, for that turn


class Reasons:
    """For saying why: each condition of a line as it was written and as it runs, then those of its
    rule's exemptions, and the cards, seats or colour that it is `about`."""

    def __init__(
        self,
        own: list[tuple[t.Test, Test]],
        exemptions: list[tuple[t.Test, Test]],
        about: Operation | None,
    ) -> None:
        self.own, self.exemptions, self.about = own, exemptions, about


class Program:
    """Filled in by `_lower`, and never changed after, but for the tables of its sieves.

    States and records name `origins`, `handlers`, `effects`, `questions`, `actions`, `names`,
    `slots`, `zones`, `colours` and `options` by index. `scopes` has one for each seat.
    """

    def __init__(self, checked: Checked, zones: list[Zone], first_hand: i64, stride: i64) -> None:
        deck, rules = checked.deck, checked.rules
        self.checked, self.deck = checked, deck
        self.budget: i64 = 0  # The operations that one move may take
        self.match_budget: i64 = 0
        self.team_size: i64 = rules.team_size
        self.two_sided, self.keeps_score = deck.two_sided, False
        self.whole: list[i64] = list(deck.whole)
        self.face: list[i64] = list(deck.face)
        self.turned: list[i64] = list(deck.turned)
        self.by_side: list[list[i64]] = [
            [card for card, side in enumerate(deck.side) if side == up] for up in (0, 1)
        ]
        self.colours = list(deck.colours.values())
        self.colours_by_side: list[list[i64]] = [
            [self.colours.index(name) for name in side] for side in deck.colours_by_side
        ]
        self.zones, self.first_hand, self.stride = zones, first_hand, stride
        self.hands: list[i64] = list(range(first_hand, len(zones), stride))  # The zone of each
        self.scopes = [Scope(seat) for seat in range(rules.players[-1])]
        self.plays = tuple([Move("play", card, _slot=n) for n, card in enumerate(deck.cards)])
        self.picks = tuple([Move("choose", card, _slot=n) for n, card in enumerate(deck.cards)])
        self.calls = [Move("choose", choice=name, _slot=n) for n, name in enumerate(self.colours)]
        self.calls_by_side = [tuple([self.calls[n] for n in side]) for side in self.colours_by_side]
        self.options = [YES, NO]
        self.alone = [(move,) for move in self.plays]
        self.untried: Table = [UNTRIED] * (len(deck.cards) + 2)
        self.room_for_tables: i64 = CACHED_BYTES

        self.origins: list[Origin] = []
        self.handlers: list[Handler] = []
        self.effects: list[Effect] = []
        self.questions: list[Question] = []
        self.untils: dict[i64, Test] = {}  # By the origin of a draw or a debt
        self.reasons: dict[i64, Reasons] = {}  # By origin
        self.phrases: dict[int, Value] = {}  # Numbers and cards, by the `id` of their trees
        self.cards: list[CardRules] = []
        self.slots: list[Slot] = []
        self.values: list[i64] = []  # As a match starts
        self.turn_cells: list[i64] = []
        self.round_cells: list[i64] = []
        self.names: list[ActionName] = []
        self.signs_of_use: i64 = 0
        self.actions: list[Action] = []
        # The cards whose play may take others along: which ones, where that can be told.
        self.shedders: dict[i64, Sieve | None] = {}
        self.sights: list[Sight] = []
        self.claims: list[Claim] = []
        self.face_down = b""  # For each card, whether some claim might let it be played so
        self.piles: list[Pile] = []
        self.stocked: list[Pile] = []  # Those that start with cards, in the order of filling
        self.discard_piles: list[Pile] = []
        self.discard_zones: list[i64] = [DISCARD]
        self.own_draw_pile: Pile | None = None
        self.asks_how = False  # Whether a card may need a pile or a claim
        self.colour_bans: list[tuple[i64, Value]] = []  # Each origin, and what it bars now

        # The actions for a player on turn, one who owes, one out of turn, and the host.
        self.on_turn = self.owing = self.off_turn = self.by_host = Actions([])
        nothing = Way([], [], Clauses(None, [], []), Clauses(None, [], []))
        self.play = self.jump = self.answer = self.add = self.must_add = nothing
        self.interrupting: i64 = 0  # No move is open out of turn unless one of these shows.

        none = NO_HANDLERS
        self.round_starts = self.cards_dealt = self.round_ends = self.round_scored = none
        self.turn_starts = self.turn_ends = self.turn_lost = self.direction_changes = none
        self.play_made = self.colour_called = self.hand_changes = self.pile_runs_out = none
        self.penalty_taken = self.penalty_settled = self.finished = self.knocked_out = none
        self.penalty_added = self.joined = none
        self.for_drawing = self.for_owing_cards = self.for_owing_turns = self.for_taking = none
        self.for_losing_a_turn = self.for_giving_up = self.for_a_knock_out = none
        self.for_winning_the_round = self.for_winning_the_match = none

    __slots__ = __init__.__code__.co_names

    def hand_of(self, seat: i64) -> i64:
        return self.first_hand + seat * self.stride
