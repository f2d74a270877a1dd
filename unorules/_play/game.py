"""A match in progress."""

from __future__ import annotations

from collections.abc import Iterable, Sequence

from attrs import evolve, frozen

from unorules._check.card import Card
from unorules._engine import cycle, playing
from unorules._engine.moves import DONE, Move
from unorules._engine.state import Record, State
from unorules._errors import IllegalMove, SetupError, StaleMove
from unorules._play import history, setup
from unorules._play.events import Event, Teller
from unorules._play.history import Link
from unorules._play.rules import Rules
from unorules._play.setup import CardLike, Setup
from unorules._play.why import why

_ANCHOR_EVERY = 128
_REVEALING = (
    "draw",
    "deal",
    "show",
    "turn up",
    "turn over",
    "chance",
    "shuffle",
    "move",
    "answers",
)


@frozen
class Round:
    """A finished round. `places` is the seats from best to worst, and empty if nobody won."""

    winner: int | None
    places: tuple[int, ...]
    points: int
    hands: tuple[tuple[Card, ...], ...]
    knocked_out: tuple[int, ...]


@frozen
class Question:
    """What the game is asking. `kind` is `colour`, `player`, `card`, `number` or `option`."""

    seat: int
    kind: str
    _text: str

    def __str__(self) -> str:
        return self._text


class Game:
    """A whole match. When a round ends, the same `apply` deals the next.

    `players` is a number or the players' names. With no `seed`, one is made up in secret.
    """

    __slots__ = ("_anchor", "_last", "_opening", "_rules", "_setup", "_state", "_step")
    _last: Link | None

    def __init__(
        self,
        rules: Rules,
        players: int | Iterable[str],
        *,
        seed: int | None = None,
        ages: Iterable[int] | None = None,
    ) -> None:
        self._begin(rules, setup.table(rules, players, ages, seed))

    @classmethod
    def from_position(
        cls,
        rules: Rules,
        *,
        hands: Sequence[Iterable[CardLike]],
        discard: Iterable[CardLike],
        draw: Iterable[CardLike] = (),
        to_move: int = 0,
        colour: str | None = None,
        direction: int = 1,
        rest: str = "draw",
        seed: int | None = None,
        players: Iterable[str] | None = None,
        ages: Iterable[int] | None = None,
    ) -> Game:
        """The start of a turn in round one, with no effect pending.

        Piles are listed top first. Unlisted cards are shuffled under `draw`, or with `rest="out"`
        sit this round out. `colour` is needed when the top card is wild.
        """
        if not isinstance(hands, Sequence):
            raise SetupError("The hands are a list, with a list of cards for each seat.")
        seated = setup.table(rules, len(hands) if players is None else players, ages, seed)
        if len(seated.names) != len(hands):
            raise SetupError(f"There are {len(seated.names)} players but {len(hands)} hands.")
        position = setup.position(rules, hands, discard, draw, to_move, colour, direction, rest)
        game = cls.__new__(cls)
        game._begin(rules, evolve(seated, position=position))
        return game

    def _begin(self, rules: Rules, start: Setup) -> None:
        self._rules, self._setup = rules, start
        self._opening = setup.opening(rules, start)
        self._state, self._step, self._last = self._opening.copy(), 0, None
        # A recent state, from which a move that goes wrong is undone by replay.
        self._anchor = self._opening, 0

    # Moving

    def legal_moves(self, seat: int | None = None) -> tuple[Move, ...]:
        """The moves of `to_move`, or what another seat may do out of turn right now."""
        return self._state.legal if seat is None else _moves(self._state, self._seat(seat))

    def apply(self, *moves: Move | str, seat: int | None = None, at: int | None = None) -> None:
        """Make one seat's moves, all or nothing. They are refused if `at` is not the `step`."""
        s = self._state
        if len(moves) == 1 and seat is None and at is None:
            for move in s.legal:
                if move is moves[0]:
                    self._make(s.question.seat if s.question else s.turn, move)
                    return
        self._check_step(at)
        mover = self._mover(seat)
        if not moves:
            raise IllegalMove("No move was given.")
        trial = self.copy()
        for given in moves:
            asked = trial._state.question.kind if trial._state.question else None
            steps = self._rules._notation.moves(given, self._setup.names, asked)
            for move in steps:
                trial._make_next(mover, move, first=trial._step == self._step)
            if len(steps) > 1 and playing.is_gathering(trial._state):
                trial._make_next(mover, DONE, first=False)
        self._become(trial)

    def host_moves(self, seat: int) -> tuple[Move, ...]:
        """What the host may `report` of this seat now: a time-out, say, or a spoken foul."""
        return cycle.moves_off_turn(self._state, self._seat(seat), host=True)

    def report(self, move: Move | str, seat: int, *, at: int | None = None) -> None:
        """Make a host action about a seat. No player can make one through `apply`."""
        self._check_step(at)
        seat = self._seat(seat)
        wanted = self._rules._notation.moves(move, self._setup.names, None)[0]
        offered = self.host_moves(seat)
        if wanted not in offered:
            raise IllegalMove(f'The host can\'t report "{wanted}" for {self.players[seat]} now.')
        self._make(seat, offered[offered.index(wanted)])

    def leave(self, seat: int) -> None:
        """A player quits the match, and the rest play on."""
        seat = self._seat(seat)
        if self.is_over:
            raise IllegalMove("The match is over.")
        if seat not in self._state.present:
            raise IllegalMove(f"{self.players[seat]} has already left the match.")
        self._make(seat, None)

    def _make_next(self, seat: int, move: Move, first: bool) -> None:
        if not first and self._last and _reveals(seat, self._last[3]):
            raise IllegalMove(
                f'"{self._last[2]}" draws or shows a card, so "{move}" must be made separately.'
            )
        offered = _moves(self._state, seat)
        if move not in offered:
            raise IllegalMove(why(self._state, self._setup.names, seat, move))
        self._make(seat, offered[offered.index(move)])

    def _make(self, seat: int, move: Move | None) -> None:
        s = self._state
        s.log = []
        try:
            if move is None:
                cycle.leave(s, seat)
            else:
                cycle.make(s, seat, move)
        except BaseException:
            anchor, step = self._anchor
            self._state = history.replayed(anchor, history.latest(self._last, self._step - step))
            raise
        self._last = self._last, seat, move, s.log
        self._step += 1
        if self._step - self._anchor[1] >= _ANCHOR_EVERY and not s.question:
            self._anchor = s.copy(), self._step

    def _check_step(self, at: int | None) -> None:
        if at is not None and at != self._step:
            raise StaleMove(f"That move was for step {at}, and the game is at step {self._step}.")

    def _mover(self, seat: int | None) -> int:
        return (self._state.to_move or 0) if seat is None else self._seat(seat)

    def _seat(self, seat: int) -> int:
        return setup.a_seat(seat, len(self._setup.names))

    # The past

    def events(self, since: int = 0) -> tuple[Event, ...]:
        """All that happened from that `step` on, as the referee saw it."""
        teller = Teller(self._rules._program, self._setup.names)
        links = history.latest(self._last, self._step - since)
        steps = [(0, self._opening.log)] if since <= 0 else []
        steps += [(step, list(link[3])) for step, link in enumerate(links, self._step - len(links))]
        return tuple(event for step, records in steps for event in teller.events(step, records))

    def copy(self) -> Game:
        """A game that goes on from here by itself."""
        twin = Game.__new__(Game)
        twin._become(self)
        twin._state = self._state.copy()
        return twin

    def __copy__(self) -> Game:
        return self.copy()

    def __deepcopy__(self, memo: object) -> Game:
        return self.copy()

    def _become(self, other: Game) -> None:
        for name in Game.__slots__:
            setattr(self, name, getattr(other, name))

    # The table

    @property
    def rules(self) -> Rules:
        return self._rules

    @property
    def players(self) -> tuple[str, ...]:
        """The players' names, by seat."""
        return self._setup.names

    @property
    def step(self) -> int:
        """How many moves have been applied."""
        return self._step

    @property
    def to_move(self) -> int | None:
        return self._state.to_move

    @property
    def hands(self) -> tuple[tuple[Card, ...], ...]:
        return tuple(map(self._cards, self._state.hands))

    @property
    def draw_pile(self) -> tuple[Card, ...]:
        return self._cards(self._state.draw[::-1])

    @property
    def discard_pile(self) -> tuple[Card, ...]:
        return self._cards(self._state.discard[::-1])

    @property
    def aside(self) -> tuple[Card, ...]:
        return self._cards(self._state.aside[::-1])

    @property
    def top(self) -> Card | None:
        return next(iter(self._cards(self._state.discard[-1:])), None)

    @property
    def colour(self) -> str | None:
        return self._state.colour

    @property
    def direction(self) -> int:
        return self._state.direction

    @property
    def owed(self) -> int:
        return self._state.penalty.size if self._state.penalty else 0

    @property
    def active(self) -> tuple[int, ...]:
        return self._state.active

    @property
    def teams(self) -> tuple[tuple[int, ...], ...]:
        """The seats of each side. Without partners, each player is one."""
        s = self._state
        return tuple(dict.fromkeys(tuple(s.team(seat)) for seat in range(len(s.hands))))

    @property
    def question(self) -> Question | None:
        asking = self._state.question
        if asking is None:
            return None
        return Question(
            asking.seat, asking.kind, f"{self.players[asking.seat]} chooses a {asking.kind}."
        )

    @property
    def rounds(self) -> tuple[Round, ...]:
        return tuple(
            Round(r.winner, r.places, r.points, tuple(map(self._cards, r.hands)), r.knocked_out)
            for r in self._state.results
        )

    @property
    def scores(self) -> tuple[int, ...]:
        """Points by seat, or rounds won where there are no points."""
        return self._state.scores if self._rules._program.keeps_score else self._state.wins

    @property
    def is_over(self) -> bool:
        return self._state.over

    @property
    def winner(self) -> int | None:
        return self._state.winners[0] if self._state.over else None

    @property
    def winners(self) -> tuple[int, ...]:
        return tuple(sorted(self._state.winners)) if self._state.over else ()

    def _cards(self, indexes: Iterable[int]) -> tuple[Card, ...]:
        return tuple(map(self._rules._program.deck.cards.__getitem__, indexes))

    def __repr__(self) -> str:
        return f"<Game of {self._rules.name!r} for {len(self.players)}, step {self._step}>"


def _moves(s: State, seat: int) -> tuple[Move, ...]:
    return s.legal if seat == s.to_move else cycle.moves_off_turn(s, seat)


def _reveals(seat: int, records: Sequence[Record]) -> bool:
    return any(
        kind in _REVEALING and not (kind == "move" and all(lot[0] == seat for lot in data))
        for kind, _, _, data in records
    )
