"""A match in progress."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from functools import partial
from typing import Any

from attrs import evolve, frozen

from unorules._check.card import Card
from unorules._engine import cycle, journal
from unorules._engine.codes import ASIDE, KINDS, TABLE
from unorules._engine.moves import DONE, Move, joining
from unorules._engine.state import State
from unorules._errors import IllegalMove, RuleFault, SaveError, SetupError, UnoError
from unorules._play import carrying, history, setup
from unorules._play.batch import Batch
from unorules._play.default_move import default_move
from unorules._play.history import Past
from unorules._play.moving import Moving, make
from unorules._play.piles import Claim, Pile, claims_of, piles_of
from unorules._play.rules import Rules, at_table
from unorules._play.saving import save_format
from unorules._play.saving.saved import Saved, taken_apart
from unorules._play.setup import CardLike, PileName, Setup
from unorules._play.telling.events import Event, Teller
from unorules._play.telling.question import Question, open_question
from unorules._play.telling.refusal import refusal, why_not_reported
from unorules._play.telling.why import why
from unorules._play.view import View


@frozen
class Round:
    """A finished round. `places` is the seats from best to worst, and empty if nobody won."""

    winner: int | None
    places: tuple[int, ...]
    points: int
    hands: tuple[tuple[Card, ...], ...]
    knocked_out: tuple[int, ...]


class Game(Moving):
    """A whole match. When a round ends, the same `apply` deals the next.

    `players` is a number or the players' names. With no `seed`, one is made up in secret.
    """

    __slots__ = ("_past", "_setup")
    _past: Past
    _setup: Setup

    def __init__(
        self,
        rules: Rules,
        players: int | Iterable[str],
        *,
        seed: int | None = None,
        ages: Iterable[int | None] | None = None,
    ) -> None:
        seated = setup.table(rules, players, ages, seed)
        rules = at_table(rules, len(seated.names))
        self._take_up(rules, seated, *_opened(rules, seated))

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
        ages: Iterable[int | None] | None = None,
        piles: Mapping[PileName, Iterable[CardLike]] | None = None,
    ) -> Game:
        """The start of a turn in round one, with no effect pending.

        Piles are listed top first. Unlisted cards are shuffled under `draw`, or with `rest="out"`
        sit this round out. `colour` is needed when the top card is wild.

        `piles` is keyed by name, or for a player's by name and seat. A pile that is left out starts
        as it would in any round.
        """
        if not isinstance(hands, Sequence):
            raise SetupError("The hands are a list, with a list of cards for each seat.")
        seated = setup.table(rules, len(hands) if players is None else players, ages, seed)
        if len(seated.names) != len(hands):
            raise SetupError(f"There are {len(seated.names)} players but {len(hands)} hands.")
        rules = at_table(rules, len(hands))
        position = setup.position(
            rules, hands, discard, draw, to_move, colour, direction, rest, piles
        )
        return cls._begun(rules, evolve(seated, position=position))

    @classmethod
    def _begun(cls, rules: Rules, start: Setup) -> Game:
        return cls._at(rules, start, *_opened(rules, start))

    @classmethod
    def _at(cls, rules: Rules, start: Setup, past: Past, s: State) -> Game:
        game = cls.__new__(cls)
        game._take_up(rules, start, past, s)
        return game

    def _take_up(self, rules: Rules, start: Setup, past: Past, s: State) -> None:
        self._rules, self._setup, self._names = rules, start, start.names
        self._past, self._state = past, s
        if s.chapter is None:
            journal.begin_chapter(s)

    # Moving

    def _check_and_make(self, moves: tuple[Move | str, ...], seat: object, at: object) -> None:
        self._check_step(at)
        mover = self._mover(seat)
        if not moves:
            raise refusal(self, "no move", "No move was given.", mover)
        self._state = Batch(self, mover).state_after(moves)

    def default_move(self) -> Move:
        """A harmless legal move for `to_move`, for a time-out. It avoids one that would fault."""
        self._check_not_over()
        return default_move(self._state)

    def why(self, move: Move | str, seat: int | None = None) -> str:
        """Why a move is legal or not, said to that seat and from its knowledge alone."""
        mover, steps = self._mover(seat), self._read(move)
        if len(steps) > 1:
            try:
                with suppress(RuleFault):  # It might tell a secret.
                    Batch(self, mover).state_after([move])
            except IllegalMove as refused:
                return str(refused)
        return str(why(self, mover, steps[0]))

    def host_moves(self, seat: int) -> tuple[Move, ...]:
        """What the host may `report` of this seat now: a time-out, say, or a spoken foul."""
        return cycle.moves_off_turn(self._state, self._seat(seat), True)

    def report(self, move: Move | str, seat: int, *, at: int | None = None) -> None:
        """Make a host action about a seat. No player can make one through `apply`."""
        self._check_step(at)
        seat = self._seat(seat)
        wanted = self._read(move)[0]
        offered = self.host_moves(seat)
        if wanted not in offered:
            raise why_not_reported(self, seat, wanted)
        make(self, seat, offered[offered.index(wanted)])

    def join(self, name: str, age: int | None = None) -> int:
        """A newcomer takes the next seat number, which is returned. It counts as a step.

        They are dealt in at the next round, unless a rule says otherwise.
        """
        self._check_not_over()
        seat, grown = len(self._names), setup.with_newcomer(self._rules, self._setup, name, age)
        make(self, seat, joining(grown.ages[seat] if grown.ages else None))
        self._setup, self._names = grown, grown.names
        return seat

    def continue_with(
        self,
        rules: Rules | None = None,
        players: int | Iterable[str] | None = None,
        seed: int | None = None,
        *,
        ages: Iterable[int | None] | None = None,
    ) -> Game:
        """A new game that deals this round afresh, or after the match's end deals another.

        Scores, wins, the round number, the deal's rotation and memory that lasts the match carry
        over, by name. `players` is at first those who have not left. `ages` is by their new
        seats, and whoever has `None` there keeps the age that they had.
        """
        if self._state.closing and not self.is_over:
            message = "The round is still being scored, so its question comes first."
            raise refusal(self, "question open", message)
        rules = self._rules if rules is None else rules
        before = self._setup, self._past, self._state
        return Game._begun(*carrying.continued(*before, rules, players, ages, seed))

    def leave(self, seat: int) -> None:
        """A player quits the match, and the rest play on."""
        seat = self._seat(seat)
        self._check_not_over(seat)
        if seat not in self._state.present:
            message = f"{self.players[seat]} has already left the match."
            raise refusal(self, "left the match", message, seat)
        make(self, seat, None)

    def abandon(self) -> None:
        """End the match now, with no winner. It runs no rule, so it can never fault."""
        self._check_not_over()
        make(self, TABLE, None)

    def _read(self, move: Move | str) -> list[Move]:
        s = self._state
        asked = KINDS[s.question.kind] if s.question else None
        return self._rules._notation.moves(move, self._names, asked, DONE in s.legal)

    def _check_not_over(self, seat: int | None = None) -> None:
        if self.is_over:
            raise refusal(self, "match over", "The match is over.", seat)

    def _check_step(self, at: object) -> None:
        if at is not None and at != self.step:
            at = setup.whole(at, "A step")
            message = f"That move was for step {at}, and the game is at step {self.step}."
            raise refusal(self, "stale", message)

    def _mover(self, seat: object) -> int:
        return (self.to_move or 0) if seat is None else self._seat(seat)

    # The past

    def events(self, since: int = 0) -> tuple[Event, ...]:
        """All that happened from that `step` on, as the referee saw it."""
        steps = self._past.records(self._state, setup.whole(since, "A step"))
        return Teller(self._state, self._names).events(steps)

    def rewind(self, step: int) -> Game:
        """A new game, as this one stood at that `step`."""
        step, first = setup.whole(step, "A step"), self._past.first_step
        if not first <= step <= self.step:
            raise SetupError(f"There is no step {step}: they run from {first} to {self.step}.")
        past, s = self._past.state_at(self._state, step)
        return self._at(self._rules, self._setup.for_seats(len(s.hands)), past, s)

    # Keeping

    def to_json(self) -> str:
        """The whole game with its rules, as text. It has every secret in it."""
        return save_format.to_json(self._saved())

    @classmethod
    def from_json(cls, text: str | bytes) -> Game:
        """The game that `to_json` wrote, which goes on exactly as the original would."""
        return cls._restored(save_format.from_json(text))

    def _saved(self) -> Saved:
        return taken_apart(self._rules, self._setup, self._past, self._state)

    @classmethod
    def _restored(cls, saved: Saved) -> Game:
        try:
            past, s, moves = saved.resumed()
            game = cls._at(saved.rules, saved.setup, past, s)
            for _ in history.making(s, moves):
                if s.step > past.step and not s.question:
                    raise SaveError("its checkpoint is not the last")
        except UnoError as error:
            raise save_format.damaged(str(error)) from None
        return game

    def __reduce__(self) -> tuple[Any, ...]:
        return Game._restored, (self._saved(),)

    def copy(self) -> Game:
        """A game that goes on from here by itself."""
        return Game._at(self._rules, self._setup, self._past, self._state.copy())

    def __copy__(self) -> Game:
        return self.copy()

    def __deepcopy__(self, memo: object) -> Game:
        return self.copy()

    # Who sees what

    def view(self, seat: int | None) -> View:
        """All that this seat may know, and nothing else. `None` is a spectator."""
        viewer = TABLE if seat is None else self._seat(seat)
        return View(self._rules, self._names, self._state.copy(), viewer, self._past)

    @property
    def hands(self) -> tuple[tuple[Card, ...], ...]:
        """Everyone's cards, by seat."""
        return tuple(map(self._cards, self._state.hands))

    @property
    def draw_pile(self) -> tuple[Card, ...]:
        """The draw pile, top first."""
        return self._cards(self._state.draw[::-1])

    @property
    def aside(self) -> tuple[Card, ...]:
        """The cards set aside, such as the hands of players who are out, top first."""
        return self._cards(self._state.zones[ASIDE][::-1])

    @property
    def piles(self) -> tuple[Pile, ...]:
        """The piles that the rules name, with all their cards."""
        return piles_of(self._state, None, lambda zone: (None,) * len(self._state.zones[zone]))

    @property
    def claims(self) -> tuple[Claim, ...]:
        """The cards that lie on a discard pile as other cards, and what each really is."""
        return claims_of(self._state, None)

    @property
    def question(self) -> Question | None:
        """The open question, if a `choose` is awaited."""
        return open_question(self._state, self._names)

    @property
    def rounds(self) -> tuple[Round, ...]:
        """The rounds that have ended."""
        return tuple(
            Round(r.winner, r.places, r.points, tuple(map(self._cards, r.hands)), r.knocked_out)
            for r in self._state.results
        )

    def __repr__(self) -> str:
        return f"<Game of {self._rules.name!r} for {len(self.players)}, step {self.step}>"

    def _repr_html_(self) -> str:
        """For Jupyter. The import is local because it runs against the pipeline."""
        from unorules._rulebook.notebook import of_a_game

        return of_a_game(self)


def _opened(rules: Rules, start: Setup) -> tuple[Past, State]:
    opening = partial(setup.opening, rules, start)
    return Past(opening), opening()
