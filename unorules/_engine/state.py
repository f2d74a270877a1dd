"""Everything about a game in progress, as numbers and lists of numbers."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING, Final, NamedTuple

from mypy_extensions import i64, mypyc_attr

from unorules._engine.codes import (
    BETWEEN,
    DISCARD,
    DRAW,
    EVERYONE,
    FOR_YOUR_TURN,
    NO_SIGNS,
    NONE,
    Coded,
)
from unorules._engine.moves import Move

if TYPE_CHECKING:
    from unorules._engine.journal import Chapter
    from unorules._engine.program import Program
    from unorules._engine.records import Listener


class Runaway(Exception):
    """The rules passed a limit, or left a player no move."""


def checked(number: int) -> i64:
    if number.bit_length() > 63:
        raise Runaway("a number grew past 64 bits, the limit")
    return number


def but(seats: tuple[i64, ...], seat: i64) -> tuple[i64, ...]:
    return tuple([other for other in seats if other != seat])


@mypyc_attr(free_list_len=1)
class Penalty:
    """It is never changed. `until` is the origin of an `owes cards until`."""

    def __init__(
        self, attacker: i64, victim: i64, card: i64, cards: i64, turns: i64, until: i64, origin: i64
    ) -> None:
        self.attacker, self.victim, self.card = attacker, victim, card
        self.cards, self.turns, self.until, self.origin = cards, turns, until, origin

    def size(self) -> i64:
        return self.cards + self.turns + (1 if self.until >= 0 else 0)

    def passed(self, attacker: i64, victim: i64, origin: i64) -> Penalty:
        return Penalty(attacker, victim, self.card, self.cards, self.turns, self.until, origin)


class Result(NamedTuple):
    winner: int | None
    places: tuple[int, ...]
    points: int
    hands: tuple[tuple[int, ...], ...]
    knocked_out: tuple[int, ...]


class Guise(NamedTuple):
    """What the card at this height really is, and who knows. If everyone does, it lies face up."""

    zone: int
    height: int
    card: int
    viewers: int


@mypyc_attr(free_list_len=1)
class Asking:
    """An open question. With `hidden`, the table is not told the answer when it is given."""

    def __init__(
        self, seat: i64, kind: i64, moves: tuple[Move, ...], origin: i64, hidden: bool
    ) -> None:
        self.seat, self.kind, self.moves, self.origin, self.hidden = (
            seat,
            kind,
            moves,
            origin,
            hidden,
        )


@mypyc_attr(free_list_len=1)
class Answers:
    """Each chooser's picks for one question. It is never changed."""

    def __init__(self, question: i64, by_seat: dict[i64, tuple[i64, ...]]) -> None:
        self.question, self.by_seat = question, by_seat


@mypyc_attr(free_list_len=1)
class Frame:
    """What is left to do: `step(state, scope, *arguments)`, and then any `cards` as one more.

    Cards stand apart because they may be secret.
    """

    def __init__(
        self,
        step: Callable[..., bool],
        scope: Scope,
        arguments: tuple[object, ...],
        cards: tuple[i64, ...] | None = None,
    ) -> None:
        self.step, self.scope, self.arguments, self.cards = step, scope, arguments, cards

    def size(self) -> i64:
        lists = [each for each in (*self.arguments, self.cards) if isinstance(each, tuple)]
        lists += [picks for each in self.scope.chosen.values() for picks in each.by_seat.values()]
        return 60 + 5 * sum([len(each) for each in lists])

    def run(self, s: State, scope: Scope) -> bool:
        given = self.arguments if self.cards is None else (*self.arguments, self.cards)
        if len(given) == 1:  # Compiled, a call with a star costs several times as much.
            return self.step(s, scope, given[0])
        if len(given) == 2:
            return self.step(s, scope, given[0], given[1])
        if len(given) == 3:
            return self.step(s, scope, given[0], given[1], given[2])
        return self.step(s, scope, *given)


_NO_ANSWERS: Final[dict[int, Answers]] = {}


@mypyc_attr(free_list_len=1)
class Scope:
    """The locals of one running rule: what its pronouns stand for."""

    position: i64 = 0  # Of `card` in its play
    that: i64 = NONE  # `TABLE` once a phrase that might have named someone has not
    subject: i64 = NONE
    visited: i64 = NONE  # By the innermost `for each player`
    amount: i64 = NONE
    attacker: i64 = NONE
    cause: i64 = NONE
    # Whose draw `the drawn card` means, from where in `State.drawn`, and for what cause.
    drawer: i64 = NONE
    drawn_from: i64 = 0
    drawn_for: i64 = FOR_YOUR_TURN
    chosen: dict[int, Answers] = _NO_ANSWERS  # By kind of question, and never changed in place
    # For `as usual`: the replacements still to ask, and then the original.
    unasked: tuple[i64, ...] = ()
    usual: Frame | None = None
    plays: list[i64] | None = None  # What you can play, while your moves are being listed

    def __init__(self, you: i64, card: i64 = NONE) -> None:
        self.you, self.card = you, card

    def copy(self) -> Scope:
        twin = Scope(self.you, self.card)
        twin.position, twin.that, twin.subject = self.position, self.that, self.subject
        twin.visited, twin.amount, twin.attacker = self.visited, self.amount, self.attacker
        twin.cause, twin.chosen, twin.plays = self.cause, self.chosen, self.plays
        if self.drawer >= 0:
            twin.drawer, twin.drawn_from = self.drawer, self.drawn_from
            twin.drawn_for = self.drawn_for
        if self.usual is not None:
            twin.unasked, twin.usual = self.unasked, self.usual
        return twin


_NOBODY: Final[list[list[int]]] = []


class State:
    """A zone has its top card last. Tuples, and the lists in `known`, are shared with copies."""

    def __init__(self, program: Program, zones: list[list[i64]], known: list[list[i64]]) -> None:
        self.program, self.zones, self.known = program, zones, known
        self.hands = zones[program.first_hand :: program.stride]
        self.draw, self.discard = zones[DRAW], zones[DISCARD]
        self.marks: dict[i64, int] = {}  # The end of each, by `slot << 6 | holder + 1`
        self.values: list[i64] = []
        self.skips: dict[i64, i64] = {}
        self.drawn: list[i64] = []  # This turn's, as `(seat << 2 | cause) << PLACE | card`
        self.frames: list[Frame] = []
        self.budget = self.fuel = program.budget  # The operations that a move has, and has left

        # The match
        self.seed = 0
        self.rolls = 0
        self.step = 0
        self.ages: tuple[i64, ...] = ()
        self.present: tuple[i64, ...] = ()
        self.scores: tuple[i64, ...] = ()
        self.wins: tuple[i64, ...] = ()
        self.results: tuple[Result, ...] = ()
        self.winners: tuple[i64, ...] = ()
        self.over = False
        self.next_dealer: i64 = NONE

        # The round. `players` is `active`, until scoring brings back everyone `present`.
        self.dealer: i64 = 0
        self.seating: tuple[i64, ...] = ()
        self.active: tuple[i64, ...] = ()
        self.players: tuple[i64, ...] = ()
        self.finished: tuple[i64, ...] = ()
        self.fallen: tuple[i64, ...] = ()
        self.knocked_out: tuple[i64, ...] = ()
        self.emptied: tuple[i64, ...] = ()
        self.round_scores: tuple[i64, ...] = ()
        self.closing: Result | None = None
        self.playing: i64 = 0  # `players` as bits, which are sooner searched
        self.direction: i64 = 1
        self.around: list[list[i64]] = _NOBODY  # For each seat, the players from the next to itself
        self.against = _NOBODY  # The same, the other way round
        self.colour: i64 = NONE
        self.pile: i64 = DISCARD  # The discard pile in play, which is `discard` and has `colour`
        self.parked: tuple[i64, ...] = ()  # By zone, the colours of the other discard piles
        self.guises: tuple[Guise, ...] = ()
        self.side: i64 = 0
        self.penalty: Penalty | None = None
        self.lacks: i64 = NO_SIGNS  # The signs that are not showing

        # The turn, and the latest play
        self.turn: i64 = 0
        self.stage: i64 = BETWEEN
        self.turns = 0
        self.next_up: i64 = NONE
        self.used: tuple[i64, ...] = ()  # Each action's name, as `name << 6 | seat`
        self.player: i64 = NONE
        self.played: tuple[i64, ...] = ()
        self.covered: i64 = NONE
        self.previous_colour: i64 = NONE
        self.held: tuple[i64, ...] = ()
        self.left: i64 = 0
        self.jumped = False

        # A move in progress
        self.question: Asking | None = None
        self.busy: tuple[i64, ...] = ()  # The replacements that are running
        self.kept: tuple[i64, ...] = ()  # Who has yet to give up a hand
        self.arriving: tuple[i64, ...] = ()  # Newcomers whom the rules have yet to hear of
        self.answering = False
        self.settled = False
        self.dry = False
        self.legal: tuple[Move, ...] = ()  # Of the seat that the game waits for
        self.chapter: Chapter | None = None

        # These last no longer than one call, or are one state's own, so are not copied.
        self.answer: Coded | None = None
        self.ending: i64 = NONE  # The origin of what has just ended the round
        self.ending_for: i64 = NONE
        self.depth: i64 = 0
        self.trying: i64 = NONE  # The real card, while a claim for it is put to the rules
        self.origin: i64 = 0
        self.log: Listener | None = None
        self.last_round: i64 = 0  # If set, the game stops once this round is recorded.
        # The viewers who know all that operations have read, and the same before moves were listed.
        self.privy: i64 = EVERYONE
        self.foreseers: i64 = EVERYONE
        self.writing: Chapter | None = None  # Its chapter, if it is the one that adds to it

    __slots__ = __init__.__code__.co_names  # Python reads these far sooner than a dictionary.

    def copy(self) -> State:
        twin = State(self.program, [zone.copy() for zone in self.zones], self.known.copy())
        twin.seed, twin.rolls, twin.chapter = self.seed, self.rolls, self.chapter
        twin.marks.update(self.marks)
        twin.values += self.values
        twin.drawn += self.drawn
        twin.held, twin.question, twin.legal = self.held, self.question, self.legal
        twin.results, twin.closing, twin.lacks = self.results, self.closing, self.lacks
        twin.dry, twin.guises = self.dry, self.guises
        self.tell(twin)
        if self.frames:
            self.copy_frames(twin)
        return twin

    def tell(self, twin: State) -> None:
        """Give another state all that the whole table knows, but for the cards."""
        twin.step, twin.ages, twin.playing = self.step, self.ages, self.playing
        twin.present, twin.scores, twin.wins = self.present, self.scores, self.wins
        twin.winners, twin.over, twin.next_dealer = self.winners, self.over, self.next_dealer
        twin.dealer, twin.seating, twin.active = self.dealer, self.seating, self.active
        twin.players, twin.finished, twin.fallen = self.players, self.finished, self.fallen
        twin.knocked_out, twin.emptied = self.knocked_out, self.emptied
        twin.round_scores, twin.direction = self.round_scores, self.direction
        twin.around, twin.against = self.around, self.against
        twin.colour, twin.side = self.colour, self.side
        twin.penalty, twin.turn, twin.stage = self.penalty, self.turn, self.stage
        twin.turns, twin.next_up, twin.used = self.turns, self.next_up, self.used
        twin.player, twin.played, twin.covered = self.player, self.played, self.covered
        twin.previous_colour, twin.left, twin.jumped = self.previous_colour, self.left, self.jumped
        if self.parked:
            twin.pile, twin.parked, twin.discard = self.pile, self.parked, twin.zones[self.pile]
        if self.skips:
            twin.skips.update(self.skips)
        if self.question is not None:
            twin.busy, twin.kept, twin.arriving = self.busy, self.kept, self.arriving
            twin.answering, twin.settled = self.answering, self.settled

    def copy_frames(self, twin: State) -> None:
        scopes = {frame.scope: frame.scope.copy() for frame in self.frames}
        twin.frames = [Frame(f.step, scopes[f.scope], f.arguments, f.cards) for f in self.frames]

    def size(self) -> i64:
        """Roughly the words of memory that a copy keeps alive."""
        size: i64 = len(self.values) + len(self.results) + 2 * len(self.program.whole)
        size += 5 * (len(self.marks) + len(self.drawn) + len(self.guises)) + 25 * len(self.legal)
        size += 10 * len(self.zones)
        for frame in self.frames:
            size += frame.size()
        return size

    def to_move(self) -> i64:
        return NONE if self.over else self.turn if self.question is None else self.question.seat

    def then(self, step: Callable[..., bool], scope: Scope, *arguments: object) -> bool:
        """Note what is left to do after the question that has just been asked."""
        self.frames.append(Frame(step, scope, arguments))
        return True

    def spend(self, operations: i64) -> None:
        self.fuel -= operations
        if self.fuel < 0:
            raise Runaway(f"one move took more than {self.budget:,} operations, the limit")

    def note(
        self,
        kind: str,
        origin: i64,
        seat: i64,
        number: i64 = 0,
        other: i64 = 0,
        items: tuple[i64, ...] = (),
    ) -> None:
        """Something has happened: see `records.py`. Whatever made it happen has paid for this."""
        if self.log is not None:
            self.log.hear(self, kind, origin, seat, number, other, items)

    def first_of_team(self, seat: i64) -> i64:
        """Partners sit as far apart as they can."""
        return seat % (len(self.hands) // self.program.team_size)

    def team(self, seat: i64) -> list[i64]:
        teams = len(self.hands) // self.program.team_size
        return list(range(seat % teams, len(self.hands), teams))

    def next_player(self, seat: i64) -> i64:
        """The first after this seat who is not due to lose a turn."""
        following = self.around[seat]
        if self.skips:
            for other in following:
                if other not in self.skips:
                    return other
        return following[0]
