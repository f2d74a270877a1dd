"""Checked rules in the form that the engine runs: closures, indexed by event and by card."""

from __future__ import annotations

from collections.abc import Callable, Collection, Hashable, Sequence
from typing import TYPE_CHECKING, Any, NamedTuple, TypeVar

from attrs import Factory, define, field, frozen

from unorules import _limits
from unorules._check.checker import Checked
from unorules._check.deck import Deck
from unorules._engine.moves import Move
from unorules._syntax import tree as t

if TYPE_CHECKING:
    from unorules._engine.state import Record, Scope, State

T = TypeVar("T")
Read = Callable[["State", "Scope"], T]
Step = Read[bool]
"""A statement or a block. It returns true if it stopped at a question."""

Select = Callable[["State", "Scope", Collection[int]], frozenset[int]]
"""Those of some cards that are allowed."""

Piles = Sequence[tuple[int, Sequence[int]]]
"""Cards by the place that they are in, each lot top first."""


class Origin(NamedTuple):
    """The line behind something that happens. `rule` is a rule's name or a card's."""

    rule: str
    node: t.Node

    @property
    def file(self) -> str:
        return self.node.at.file

    @property
    def line(self) -> int:
        return self.node.at.line


@frozen(eq=False)
class Handler:
    """A trigger, a replacement or an effect. If it `writes` to its scope, it gets its own.

    With `names`, its condition already does.
    """

    index: int
    origin: int
    applies: Read[bool] | None
    body: Step
    writes: bool
    names: bool
    record: Record = field(init=False)

    @record.default
    def _record(self) -> Record:
        return "rule", self.origin, None, None


Handlers = tuple[Handler, ...]


class Clause(NamedTuple):
    """One `you may ...` or `you may not ...`.

    `in_sight` is whether it could allow a card, judged only on what the whole table can see.
    """

    origin: int
    applies: Read[bool] | None
    select: Select
    in_sight: Read[bool]
    after: Callable[[State, int], frozenset[int]]

    def covers(self, s: State, scope: Scope, among: Collection[int]) -> frozenset[int]:
        applies = self.applies is None or self.applies(s, scope)
        return self.select(s, scope, among) if applies else frozenset()


@frozen(eq=False)
class Way:
    """One way of putting a card down. `allowed` is what the `grants` give and the `bans` leave.

    `plainly` leaves out the clauses that themselves ask what is playable. `at_first` leaves out
    those that can't apply while no action has been used this turn and no mark is set.
    """

    grants: tuple[Clause, ...]
    bans: tuple[Clause, ...]
    allowed: Select
    plainly: Select
    at_first: Select


@frozen(eq=False)
class Action:
    """`moves` is by the seat named, or has the one move. `allowed` includes the `bans`.

    `needs_mark` and `needs_plays` follow from its conditions and rule it out cheaply.
    """

    origin: int
    key: str
    event: str
    timing: str
    moves: tuple[Move, ...]
    targets: Read[Sequence[int]] | None
    applies: Read[bool]
    bans: tuple[tuple[int, Read[bool]], ...]
    allowed: Read[bool]
    in_sight: Read[bool]
    needs_mark: str | None
    needs_plays: bool
    remembered: tuple[str, ...]  # The spans, longer than a turn, for which a rule asks who used it
    body: Step


Menu = tuple[tuple[Move, ...], tuple[Move, ...]]
"""The moves that are listed before the plays, and those after."""


@frozen(eq=False)
class Offers:
    """What may be open to a player who is on turn, or owes a penalty, or is out of turn.

    Hands from `large_hand` up are alike to all the `actions` but the `unforeseen`.
    """

    playable: Select
    at_first: Select
    always: tuple[Move, ...]
    actions: tuple[Action, ...]
    unforeseen: tuple[Action, ...]
    large_hand: int
    menus: dict[Hashable, Menu] = Factory(dict)


@frozen(eq=False)
class Question:
    """`bounds` gives the fewest and the most to pick, from how many there are to pick from."""

    origin: int
    kind: str
    candidates: Read[list[Any]]
    bounds: Callable[[State, Scope, int], tuple[int, int]]
    weights: tuple[int, ...] | None
    secret: bool


@frozen(eq=False)
class Sight:
    origin: int
    applies: Read[bool]
    cards: Read[Piles]
    backs: bool


@frozen(eq=False)
class CardRules:
    """All that may happen when one kind of card is drawn or played.

    `scopes`, and the `records` of its being played in turn, are by seat.
    `with_cards_left` is all that is done for its effect, unless it was its player's last card.
    """

    origin: int
    colour: str | None
    scopes: tuple[Scope, ...]
    records: tuple[Record, ...]
    with_cards_left: Step | None
    instead: Handlers
    effects: Handlers
    own: Step | None
    as_well: Handlers
    put_down: Handlers
    played: Handlers
    drawn: Handlers


@frozen(eq=False)
class Counter:
    start: int
    holder: str
    span: str


@frozen(eq=False)
class Shortcuts:
    """What follows from the rules' conditions, and lets the engine skip asking them."""

    # No rule waits for a hand of at most this size.
    calm_hand: int = -1
    # Up to this size of hand, no rule has anything to say about a card that is drawn.
    quiet_draws: int = -1
    # No rule waits for a play that leaves more cards than this.
    most_left: int = _limits.CARDS
    # Whether the end of a turn or of a penalty matters only once someone is out of cards.
    only_going_out: bool = False
    # Whether, besides that, no rule waits for the start of a turn.
    quiet_turns: bool = False
    # No move is open out of turn unless one of these marks is set. `None`: one always may be.
    interrupting_marks: frozenset[str] | None = None
    # From a hand of up to this size, a play asks for no more cards and no rule waits for the hand.
    quiet_plays: int = 0


@define(eq=False)
class Program:
    """Filled in by the compiler, and never changed after.

    `scopes` has one for each seat, shared by all that only reads it. The `menus` of the `Offers`
    are the exception: they fill up in play, and any game may use any entry.
    Frames and events refer to `origins`, `handlers`, `steps` and `questions` by index.
    """

    checked: Checked
    deck: Deck
    team_size: int
    plays: tuple[Move, ...]
    picks: tuple[Move, ...]
    scopes: tuple[Scope, ...]
    origins: list[Origin] = Factory(list)
    handlers: list[Handler] = Factory(list)
    steps: list[Callable[..., Any]] = Factory(list)
    questions: list[Question] = Factory(list)
    untils: dict[int, Read[bool]] = Factory(dict)
    untils_of_a_card: set[int] = Factory(set)
    triggers: dict[str, Handlers] = Factory(dict)
    replacements: dict[str, Handlers] = Factory(dict)
    cards: tuple[CardRules, ...] = ()
    ways: dict[str, Way] = Factory(dict)
    actions: tuple[Action, ...] = ()
    on_turn: Offers = field(init=False)
    owing: Offers = field(init=False)
    off_turn: Offers = field(init=False)
    sights: tuple[Sight, ...] = ()
    colour_bans: tuple[tuple[int, Read[str | None]], ...] = ()  # Each origin, and what it bars now
    memories: dict[str, t.Remember] = Factory(dict)
    counters: dict[str, Counter] = Factory(dict)
    secrets: frozenset[str] = frozenset()
    # The cards whose play may take others along: which ones, or `None` if that can't be told.
    shedders: dict[int, Select | None] = Factory(dict)
    keeps_score: bool = False
    shortcuts: Shortcuts = Shortcuts()

    def actions_timed(self, *timings: str) -> tuple[Action, ...]:
        return tuple(each for timing in timings for each in self.actions if each.timing == timing)
