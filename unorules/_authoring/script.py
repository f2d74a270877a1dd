"""A game as a start and a list of moves: what is play-tested, shrunk and written as an example."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from contextlib import suppress
from functools import lru_cache, partial
from typing import NamedTuple

from attrs import asdict, frozen

from unorules._authoring import by_hand
from unorules._engine import cycle, guises, memory, piles
from unorules._engine.codes import DISCARD, NONE, TABLE
from unorules._engine.moves import Move
from unorules._engine.program import Slot
from unorules._errors import SetupError
from unorules._play import inside, moving
from unorules._play.game import Game
from unorules._play.meter import charge
from unorules._play.piles import named_zones
from unorules._play.rules import Rules
from unorules._play.setup import with_newcomer
from unorules._syntax import tree as t

NAMES = tuple(
    "Ann Ben Cy Dee Eve Fay Gus Hal Ida Jo Kim Lee Max Ned Oli Pam Quin Ray Sue Tom Una Val Wes "  # noqa: SIM905
    "Xan Yan Zoe Abe Bea Cal Dot Eli Flo".split()
)
_OPERATIONS_IN_A_MOVE = 400

Faces = tuple[str, ...]


class LaidPile(NamedTuple):
    """With no `seat` it is the table's."""

    name: str
    seat: int | None
    cards: Faces


@frozen
class Layout:
    """The arguments of `Game.from_position`. Cards are text, as an example has to give them."""

    hands: tuple[Faces, ...]
    discard: Faces
    draw: Faces = ()
    to_move: int = 0
    colour: str | None = None
    direction: int = 1
    rest: str = "draw"
    piles: tuple[LaidPile, ...] = ()


class Act(NamedTuple):
    """With no `move` the seat leaves, or one `joins`. With no `seat` it is that of `to_move`."""

    move: Move | None
    seat: int | None = None
    by_host: bool = False
    joins: bool = False

    def is_open(self, game: Game) -> bool:
        if self.joins:
            with suppress(SetupError):
                with_newcomer(game.rules, game._setup, "newcomer", None)
                return not game.is_over
            return False
        if self.seat is not None and self.seat >= len(game.players):
            return False
        if game.is_over or self.seat is None:
            return self.move in game.legal_moves()
        if self.move is None:
            return self.seat in inside.state(game).present
        return self.move in offered(game, self.seat, self.by_host)

    def make(self, game: Game, is_listed: bool = False) -> None:
        """One that this very game has just listed is made in place, where a listener hears it."""
        s = inside.state(game)
        s.fuel = s.budget
        try:
            if self.joins:
                game.join(NAMES[len(game.players)])
            elif self.move is None:
                game.leave(self.seat or 0)
            elif is_listed:
                moving.make(game, s.to_move() if self.seat is None else self.seat, self.move)
            elif self.by_host:
                game.report(self.move, self.seat or 0)
            else:
                game.apply(self.move, seat=self.seat)
        finally:
            charge(s.budget - s.fuel + s.size() // 4)


def offered(game: Game, seat: int, by_host: bool = False) -> tuple[Move, ...]:
    """A seat's moves, or the host's about it. Listing them is metered."""
    s = inside.state(game)
    if seat == s.to_move() and not by_host:
        return s.legal
    s.fuel = s.budget
    try:
        return cycle.moves_off_turn(s, seat, by_host)
    finally:
        charge(s.budget - s.fuel)


class Memo(NamedTuple):
    """A score, counter, mark or memory that is set by hand. With no `seat` it is the table's."""

    sort: str
    name: str
    seat: int | None
    value: int | str = 0
    is_for_later: bool = False

    def statement(self) -> t.Statement:
        who = None if self.seat is None else t.Person(t.Name(NAMES[self.seat]))
        name, value = t.Name(self.name), self.value
        when = t.OnOwnTurn() if self.is_for_later else None
        if self.sort == "mark":
            return t.Mark(who, name, when)
        if self.sort == "closed":
            return t.ClosePile(t.Pile(None, name), t.UntilEnd("turn"))
        if isinstance(value, str):
            return t.Remember(who, name, t.ColourName(t.Name(value)), when)
        if self.sort == "player":
            return t.Remember(who, name, t.Person(t.Name(NAMES[value])), when)
        if self.sort == "number":
            return t.Remember(who, name, t.Literal(value), when)
        quality = t.BuiltIn("score") if self.sort == "score" else t.Named(name)
        return t.Change("set", t.Measure(who, quality) if who else t.Named(name), t.Literal(value))


@frozen
class Script:
    """With no `layout`, the cards are dealt from the seed."""

    rules: Rules
    players: int
    seed: int
    ages: tuple[int, ...] | None = None
    layout: Layout | None = None
    acts: tuple[Act, ...] = ()
    memos: tuple[Memo, ...] = ()

    def start(self) -> Game:
        names = NAMES[: self.players]
        if self.layout is None:
            return Game(self.rules, names, seed=self.seed, ages=self.ages)
        laid = asdict(self.layout, recurse=False)
        laid["piles"] = {
            name if seat is None else (name, seat): cards for name, seat, cards in self.layout.piles
        }
        game = Game.from_position(self.rules, **laid, seed=self.seed, players=names, ages=self.ages)
        seats = {t.name_key(name): seat for seat, name in enumerate(names)}
        for memo in self.memos:
            by_hand.change(game, memo.statement(), seats)
        return game


def strain(game: Game) -> int:
    """How many ordinary moves the work of the latest one is worth, over and above itself."""
    return inside.work_done(game) // _OPERATIONS_IN_A_MOVE


def faces_of(rules: Rules, cards: Iterable[int]) -> Faces:
    return tuple(map(_printed(rules).__getitem__, cards))


@lru_cache(maxsize=8)
def _printed(rules: Rules) -> Faces:
    """Every layout shares these, however long the cards' names are."""
    return tuple(map(str, rules._checked.deck.cards))


def layout_of(game: Game) -> Layout | None:
    """The cards as they lie, if a position could say so. Marks and counters are lost."""
    if game.question or game.owed or game.to_move is None or game.top is None:
        return None
    s = inside.state(game)
    program, zones = s.program, guises.real_zones(s)
    if not zones[DISCARD]:
        return None

    faces = partial(faces_of, game.rules)

    named = [(program.zones[zone], zones[zone]) for zone in named_zones(s) if zone != DISCARD]
    laid = (LaidPile(n.name, None if n.owner < 0 else n.owner, faces(c[::-1])) for n, c in named)
    called = NONE if program.deck.colour[zones[DISCARD][-1]] else piles.colour_of(s, DISCARD)
    colour = None if called < 0 else program.colours[called]
    table = faces(zones[DISCARD][::-1]), faces(s.draw[::-1]), game.to_move, colour, game.direction
    return Layout(tuple(map(faces, s.hands)), *table, "out", tuple(laid))


def memos_of(game: Game) -> Iterator[Memo]:
    """What a layout loses, as far as an example can say it: not cards, nor how long marks last."""
    s = inside.state(game)
    yield from (Memo("score", "", seat, n) for seat, n in enumerate(s.scores) if n)
    yield from (Memo("closed", pile.name, None) for pile in game.piles if pile.closed)
    for slot in named_slots(game.rules):
        seats = [None] * (slot.holder in ("table", "pile")) or game.active
        for seat in (None, *game.active) if slot.sort == "mark" else seats:
            holder = TABLE if seat is None else seat
            holder = s.program.discard_zones.index(s.pile) if slot.holder == "pile" else holder
            memo = Memo(slot.sort, (slot.becomes or slot).name, seat, 0, bool(slot.becomes))
            if slot.sort == "counter":
                cell = memory.cell(s, slot, holder)
                if s.values[cell] != s.program.values[cell]:
                    yield memo._replace(value=s.values[cell])
            elif memory.key(slot.index, holder) not in s.marks:
                continue
            elif slot.sort == "mark":
                yield memo
            elif slot.sort in ("colour", "player", "number"):
                value = s.values[memory.cell(s, slot, holder)]
                said = s.program.colours[value] if slot.sort == "colour" else value
                yield memo._replace(value=said)


@lru_cache(maxsize=8)
def named_slots(rules: Rules) -> list[Slot]:
    """Without the marks and counters that the engine keeps for itself, which no line can name."""
    ruleset = rules._checked.rules
    names = {node.mark.key for node in ruleset.nodes() if isinstance(node, t.Mark | t.Remember)}
    slots = inside.program(rules).slots
    return [
        n
        for n in slots
        if (n.becomes or n).key in (ruleset.counters if n.sort == "counter" else names)
    ]
