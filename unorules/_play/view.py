"""What one seat may know of a game."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from types import MappingProxyType
from typing import TYPE_CHECKING, Any

from unorules._check.card import Card
from unorules._engine import memory
from unorules._engine.cycle import moves_of
from unorules._engine.moves import Move
from unorules._engine.state import TABLE, State
from unorules._errors import SaveError, SetupError
from unorules._play import setup
from unorules._play.history import Link, Past
from unorules._play.rules import Rules
from unorules._play.seeing.picture import BLANK, Picture, knows_memory, picture
from unorules._play.seeing.sampling import Sampler
from unorules._play.table import Table
from unorules._play.telling.events import Event, Teller
from unorules._play.telling.question import Question, open_question

if TYPE_CHECKING:
    from unorules._play.game import Game


class View(Table):
    """All that one seat may know at one moment, and nothing else. Get one from `Game.view`.

    It never changes. Two views are equal if their seats know the same of the game as it stands.
    """

    __slots__ = ("_history", "_key", "_moves", "_picture", "_sampler", "_viewer")

    def __init__(
        self,
        rules: Rules,
        names: tuple[str, ...],
        state: State,
        step: int,
        viewer: int,
        history: tuple[Past, Link | None] | list[Event] | SaveError,
    ) -> None:
        self._rules, self._names, self._state, self._step = rules, names, state, step
        self._viewer, self._history = viewer, history
        self._moves: tuple[Move, ...] | None = None
        self._picture: Picture | None = None
        self._sampler: Sampler | None = None
        self._key: Hashable = None

    @property
    def seat(self) -> int | None:
        """Whose view it is, or `None` for a spectator's."""
        return None if self._viewer == TABLE else self._viewer

    @property
    def hand(self) -> tuple[Card, ...]:
        """The seat's own cards."""
        return () if self._viewer == TABLE else self._cards(self._state.hands[self._viewer])

    @property
    def hand_sizes(self) -> tuple[int, ...]:
        """How many cards each seat holds."""
        return tuple(map(len, self._state.hands))

    @property
    def draw_pile_size(self) -> int:
        """How many cards are in the draw pile."""
        return len(self._state.draw)

    @property
    def aside_size(self) -> int:
        """How many cards are set aside."""
        return len(self._state.aside)

    @property
    def legal_moves(self) -> tuple[Move, ...]:
        """What the seat may do now, on its turn or out of it."""
        if self._moves is None:
            self._moves = moves_of(self._state, self._viewer)
        return self._moves

    @property
    def question(self) -> Question | None:
        """The open question. Only the seat that is asked sees its choices."""
        return open_question(self._state, self._names, self._viewer)

    @property
    def known(self) -> tuple[tuple[Card, ...], ...]:
        """By seat, the cards that this seat is sure are in that hand. Its own are all there."""
        return tuple(map(self._known, self._pictured().state.hands))

    @property
    def known_aside(self) -> tuple[Card, ...]:
        """The cards that this seat is sure are set aside."""
        return self._known(self._pictured().state.aside)

    @property
    def known_draw_pile(self) -> tuple[Card | None, ...]:
        """The draw pile, top first, with `None` for each card that this seat does not know."""
        cards, pile = self._rules._program.deck.cards, self._pictured().state.draw
        return tuple(None if card == BLANK else cards[card] for card in reversed(pile))

    @property
    def backs(self) -> tuple[tuple[Card, ...], ...]:
        """By seat, the backs of two-sided cards that this seat can see in another's hand."""
        on_show = self._pictured().backs
        seats = range(len(self._names))
        return tuple(tuple(map(self._face, on_show.get(seat, ()))) for seat in seats)

    @property
    def draw_pile_backs(self) -> tuple[Card | None, ...]:
        """The draw pile, top first, with `None` for each back that this seat can't see."""
        on_show = self._pictured().pile_backs
        heights = reversed(range(self.draw_pile_size))
        return tuple(self._face(on_show[n]) if n in on_show else None for n in heights)

    @property
    def marks(self) -> Mapping[str, tuple[int | None, ...]]:
        """The seats that have each mark, with `None` for the table. Others' secrets are absent."""
        every = self._pictured().state.marks.items()
        marks = sorted(mark for mark in every if not memory.is_a_memory(mark[0]))
        return MappingProxyType(
            {name: tuple(None if n == TABLE else n for n in sorted(on)) for name, on in marks}
        )

    @property
    def remembered(self) -> Mapping[str, str | int | tuple[str | int | None, ...] | None]:
        """What rules remember under each name, or that by seat: a seat, the text of a card or a
        colour, or `None`."""
        s = self._state

        def value(key: str, holder: int) -> str | int | None:
            text = memory.recalled(s, key, holder)
            return text and memory.meaning(s, key, text)

        seats = range(len(self._names))
        return MappingProxyType(
            {
                key: tuple(value(key, seat) for seat in seats) if line.who else value(key, TABLE)
                for key, line in s.program.memories.items()
            }
        )

    @property
    def counters(self) -> Mapping[str, int | tuple[int | None, ...] | None]:
        """Each counter's value, or its values by seat. One that is kept secret is `None`."""
        s = self._state

        def value(key: str, holder: int) -> int | None:
            known = knows_memory(s, self._viewer, key, holder)
            return memory.counter(s, key, holder) if known else None

        return MappingProxyType(
            {
                key: value(key, TABLE)
                if counter.holder == "table"
                else tuple(value(key, seat) for seat in range(len(self._names)))
                for key, counter in s.program.counters.items()
            }
        )

    def events(self, since: int | View = 0) -> tuple[Event, ...]:
        """What this seat saw happen from that `step` on, or after an earlier view of its own.

        Step 0 has both the deal and the first move. Only a view tells them apart.
        """
        if isinstance(since, View):
            if since.seat != self.seat:
                raise SetupError("Events are counted from an earlier view of the same seat.")
            return self.events(since.step)[len(since.events(since.step)) :]
        since, history = setup.whole(since, "A step"), self._history
        if isinstance(history, SaveError):
            raise SaveError(*history.args)
        if isinstance(history, list):
            return tuple(event for event in history if event.step >= since)
        past, last = history
        teller = Teller(self._state, self._names, self._viewer)
        return teller.events(past.records(last, self._step, since))

    def sample(self, seed: int | None = None) -> Game:
        """A game that this seat can't tell from the real one, with no history.

        All that the seat can't know is made afresh from `seed`. Equal views give equal samples.
        """
        from unorules._play.game import Game

        seed = setup.a_seed(seed)
        if self._sampler is None:
            self._sampler = Sampler(self._pictured())
        s = self._sampler.sample(seed)
        return Game._at(self._rules, setup.Setup(self._names, s.ages, None), Past(s, self._step))

    def to_dict(self) -> dict[str, Any]:
        """The view as JSON values, with cards and moves as their text."""
        question = self.question
        return {
            **{name: _plain(getattr(self, name)) for name in _IN_A_DICT},
            "rules": self._rules.name,
            "hand_backs": [str(card.back) for card in self.hand if card.back],
            "question": question
            and {
                "seat": question.seat,
                "kind": question.kind,
                "text": str(question),
                "choices": _plain(question.choices),
            },
        }

    def __eq__(self, other: object) -> bool:
        return self._compared() == other._compared() if isinstance(other, View) else NotImplemented

    def __hash__(self) -> int:
        return hash(self._compared())

    def __repr__(self) -> str:
        whose = "a spectator" if self._viewer == TABLE else f"seat {self._viewer}"
        return f"<View of {self._rules.name!r} for {whose}, step {self._step}>"

    def __reduce__(self) -> tuple[Callable[..., View], tuple[Any, ...]]:
        """Only the picture and the censored events are pickled."""
        events: list[Event] | SaveError
        try:
            events = list(self.events())
        except SaveError as error:
            events = error
        seen = self._pictured().without_program()
        return _unpickled, (self._rules, self._names, self._step, seen, events)

    def __copy__(self) -> View:
        return self

    def __deepcopy__(self, memo: object) -> View:
        return self

    def _pictured(self) -> Picture:
        if self._picture is None:
            self._picture = picture(self._state, self._viewer)
        return self._picture

    def _compared(self) -> Hashable:
        if self._key is None:
            self._key = self._rules, self._names, self._step, self._pictured().key()
        return self._key

    def _known(self, cards: Iterable[int]) -> tuple[Card, ...]:
        return self._cards(card for card in cards if card != BLANK)

    def _face(self, face: int) -> Card:
        card = self._rules._program.deck.cards[face]
        return Card(card.colour, card.symbol)


_IN_A_DICT = (
    *("seat", "players", "teams", "seating", "step", "to_move", "hand", "hand_sizes"),
    *("legal_moves", "top", "colour", "direction", "owed", "active", "scores"),
    *("is_over", "winner", "winners"),
    *("discard_pile", "draw_pile_size", "aside_size", "known", "known_draw_pile", "known_aside"),
    *("backs", "draw_pile_backs", "marks", "remembered", "counters"),
)


def _plain(value: object) -> Any:
    if isinstance(value, Mapping):
        return {name: _plain(each) for name, each in value.items()}
    if isinstance(value, Sequence) and not isinstance(value, str):
        return list(map(_plain, value))
    return str(value) if isinstance(value, Card | Move) else value


def _unpickled(
    rules: Rules, names: tuple[str, ...], step: int, seen: Picture, events: list[Event] | SaveError
) -> View:
    seen.state.program = rules._program
    view = View(rules, names, seen.state, step, seen.viewer, events)
    view._picture, view._moves = seen, seen.moves
    return view
