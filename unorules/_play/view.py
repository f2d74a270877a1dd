"""What one seat may know of a game."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Hashable, Mapping
from functools import partial
from types import MappingProxyType
from typing import TYPE_CHECKING, Any, NamedTuple, TypeVar, cast

from attrs import asdict

from unorules._check.card import Card
from unorules._engine import journal, memory
from unorules._engine.codes import ASIDE, DRAW, PLACE, TABLE
from unorules._engine.cycle import moves_of
from unorules._engine.moves import Move
from unorules._engine.program import Slot
from unorules._engine.state import State
from unorules._errors import RuleFault, SaveError, SetupError
from unorules._play import remembered, setup, view_key
from unorules._play.deducing.round_replay import deduced
from unorules._play.history import Past
from unorules._play.piles import Claim, Pile, claims_of, piles_of
from unorules._play.rules import Rules
from unorules._play.saving.pickling import frozen
from unorules._play.saving.saved import from_a_sample
from unorules._play.seeing.masked_state import BLANK, MaskedState, known_cards, knows, masked_state
from unorules._play.seeing.sampling import Sampler
from unorules._play.table import Table
from unorules._play.telling.events import Event, Teller
from unorules._play.telling.question import Question, open_question

if TYPE_CHECKING:
    from unorules._play.game import Game
    from unorules.types import ViewDict

_T = TypeVar("_T")


class _Recalled(NamedTuple):
    """All that an unpickled view has of the past."""

    events: tuple[Event, ...]
    key: str


class View(Table):
    """All that one seat may know at one moment, and nothing else. Get one from `Game.view`.

    It never changes. Two views are equal if their seats know the same of the game as it stands.
    """

    __slots__ = ("_history", "_key", "_masked", "_moves", "_samplers", "_viewer")

    def __init__(
        self,
        rules: Rules,
        names: tuple[str, ...],
        state: State,
        viewer: int,
        history: Past | _Recalled | SaveError,
    ) -> None:
        self._rules, self._names, self._state = rules, names, state
        self._viewer, self._history = viewer, history
        self._moves: tuple[Move, ...] | None = None
        self._masked: MaskedState | None = None
        self._samplers: dict[bool, Sampler] = {}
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
        return len(self._state.zones[ASIDE])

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
        return tuple(self._known(self._state.program.hand_of(n)) for n in range(len(self._names)))

    @property
    def known_aside(self) -> tuple[Card, ...]:
        """The cards that this seat is sure are set aside."""
        return self._known(ASIDE)

    @property
    def known_draw_pile(self) -> tuple[Card | None, ...]:
        """The draw pile, top first, with `None` for each card that this seat does not know."""
        cards, pile = self._rules._program.deck.cards, known_cards(self._state, DRAW, self._viewer)
        return tuple([None if card == BLANK else cards[card] for card in reversed(pile)])

    @property
    def backs(self) -> tuple[tuple[Card, ...], ...]:
        """By seat, the backs of two-sided cards that this seat can see in another's hand."""
        on_show = self._masked_state().backs if self._state.program.two_sided else {}
        hands = map(self._state.program.hand_of, range(len(self._names)))
        return tuple(tuple(map(self._face, on_show.get(hand, ()))) for hand in hands)

    @property
    def draw_pile_backs(self) -> tuple[Card | None, ...]:
        """The draw pile, top first, with `None` for each back that this seat can't see."""
        return self._backs_in(DRAW)

    @property
    def piles(self) -> tuple[Pile, ...]:
        """The piles that the rules name, with the cards that this seat knows."""
        return piles_of(self._state, self._viewer, self._backs_in)

    @property
    def claims(self) -> tuple[Claim, ...]:
        """The cards that lie on a discard pile as other cards, topmost first."""
        return claims_of(self._state, self._viewer)

    @property
    def marks(self) -> Mapping[str, tuple[int | None, ...]]:
        """The seats that have each mark, with `None` for the table. Others' secrets are absent."""
        s, holders = self._state, defaultdict(list)
        for mark in sorted(s.marks):
            slot, holder = s.program.slots[mark >> 6], memory.holder_of(mark)
            is_a_piles = any(pile.closing == slot.index for pile in s.program.discard_piles)
            if slot.sort == "mark" and not is_a_piles and knows(s, self._viewer, slot, holder):
                holders[slot.key].append(None if holder == TABLE else holder)
        return MappingProxyType({name: tuple(holders[name]) for name in sorted(holders)})

    @property
    def remembered(self) -> Mapping[str, str | int | tuple[str | int | None, ...] | None]:
        """What rules remember under each name, or that by seat: a seat, the text of a card, a
        colour, a symbol or a number, or `None` for nothing and for another's secret."""
        meaning = partial(remembered.meaning, self._state.program)
        slots = self._rules._tables.memories.items()
        return MappingProxyType({key: self._by_holder(n, partial(meaning, n)) for key, n in slots})

    @property
    def counters(self) -> Mapping[str, int | tuple[int | None, ...] | None]:
        """Each counter's value, or its values by seat. One that is kept secret is `None`."""
        slots = self._rules._tables.counters.items()
        return MappingProxyType({key: self._by_holder(slot, int) for key, slot in slots})

    def events(self, since: int | View = 0) -> tuple[Event, ...]:
        """What this seat saw happen from that `step` on, or after an earlier view of its own.

        Step 0 has both the deal and the first move. Only a view tells them apart. After a view of
        another game, such as the one that this continues, all that happened is new.
        """
        if isinstance(since, View):
            if self._is_of_another_game(since):
                return self.events()
            if since.seat != self.seat:
                raise SetupError("Events are counted from an earlier view of the same seat.")
            return self.events(since.step)[len(since.events(since.step)) :]
        since, history = setup.whole(since, "A step"), self._recollection()
        if isinstance(history, _Recalled):
            return tuple(event for event in history.events if event.step >= since)
        return Teller(self._state, self._names, self._viewer).events(
            history.records(self._state, since)
        )

    def key(self) -> str:
        """A short text that is the same exactly when the seat has seen the same history.

        Equal views can have different keys, since they compare by the present alone.
        """
        past = self._recollection()
        if isinstance(past, _Recalled):
            return past.key
        return view_key.digest(past, self._state, self._names, self._viewer)

    def sample(self, seed: int | None = None, *, deduce: bool = False) -> Game:
        """A game that this seat can't tell from the real one, with no history.

        All that the seat can't know is made afresh from `seed`. Equal views give equal samples.
        With `deduce`, the other hands also fit the way that this round has gone: whoever was
        forced to draw held nothing playable. Views with equal keys then give equal samples.
        """
        from unorules._play.game import Game

        seed = setup.a_seed(seed)
        if deduce not in self._samplers:
            self._samplers[deduce] = Sampler(
                self._masked_state(), self._deduced() if deduce else None
            )
        s = self._samplers[deduce].sample(seed)
        ages = tuple(None if age < 0 else age for age in s.ages)
        past = Past(partial(from_a_sample, s), s.step)
        start = setup.Setup(self._names, ages or None, None)
        journal.begin_chapter(own := s.copy(), s)
        return Game._at(self._rules, start, past, own)

    def to_dict(self) -> ViewDict:
        """The view as JSON values, with cards and moves as their text."""
        question = self.question
        plain = {
            **{name: _plain(getattr(self, name)) for name in _IN_A_DICT},
            "rules": self._rules.name,
            "hand_backs": [str(card.back) for card in self.hand if card.back],
            "question": question
            and {
                "seat": question.seat,
                "kind": question.kind,
                "text": str(question),
                "plain_text": question.plain_text,
                "reason": question.reason,
                "details": question.details,
                "choices": _plain(question.choices),
                "card": _plain(question.card),
            },
        }
        return cast("ViewDict", plain)

    def __eq__(self, other: object) -> bool:
        return self._compared() == other._compared() if isinstance(other, View) else NotImplemented

    def __hash__(self) -> int:
        return hash(self._compared())

    def __repr__(self) -> str:
        whose = "a spectator" if self._viewer == TABLE else f"seat {self._viewer}"
        return f"<View of {self._rules.name!r} for {whose}, step {self.step}>"

    def _repr_html_(self) -> str:
        """For Jupyter. The import is local because it runs against the pipeline."""
        from unorules._rulebook.notebook import of_a_view

        return of_a_view(self)

    def __reduce__(self) -> tuple[Callable[..., View], tuple[Any, ...]]:
        """Only the masked state, the censored events and the key are pickled."""
        past: _Recalled | SaveError
        try:
            past = _Recalled(self.events(), self.key())
        except SaveError as error:
            past = error
        except RuleFault as fault:
            past = SaveError(f"This view was pickled without its history: {fault}.")
        return _unpickled, (self._rules, self._names, self._masked_state(), past)

    def __copy__(self) -> View:
        return self

    def __deepcopy__(self, memo: object) -> View:
        return self

    def _masked_state(self) -> MaskedState:
        if self._masked is None:
            self._masked = masked_state(self._state, self._viewer)
        return self._masked

    def _is_of_another_game(self, other: View) -> bool:
        """A pickled view has no seed to tell by."""
        have_seeds = isinstance(self._history, Past) and isinstance(other._history, Past)
        return have_seeds and self._state.seed != other._state.seed

    def _recollection(self) -> Past | _Recalled:
        if isinstance(self._history, SaveError):
            raise SaveError(*self._history.args)
        return self._history

    def _deduced(self) -> dict[int, frozenset[int]]:
        past = self._recollection()
        if isinstance(past, _Recalled):
            raise SetupError("A pickled view can't deduce. Take its samples before pickling it.")
        return deduced(past, self._state, self._names, self._viewer)

    def _compared(self) -> Hashable:
        if self._key is None:
            self._key = self._rules, self._names, frozen(self._masked_state())
        return self._key

    def _known(self, zone: int) -> tuple[Card, ...]:
        return self._cards([n for n in known_cards(self._state, zone, self._viewer) if n != BLANK])

    def _backs_in(self, zone: int) -> tuple[Card | None, ...]:
        size = len(self._state.zones[zone])
        if not self._state.program.two_sided:
            return (None,) * size
        on_show = self._masked_state().pile_backs
        slots = [zone << PLACE | n for n in range(size)][::-1]
        return tuple(self._face(on_show[n]) if n in on_show else None for n in slots)

    def _by_holder(
        self, slot: Slot, value: Callable[[int], _T | None]
    ) -> _T | tuple[_T | None, ...] | None:
        """The table's, or each seat's, with `None` for a secret."""
        s = self._state

        def of(holder: int) -> _T | None:
            is_known = knows(s, self._viewer, slot, holder)
            return value(s.values[memory.cell(s, slot, holder)]) if is_known else None

        if slot.holder == "pile":
            return of(s.program.discard_zones.index(s.pile))
        return of(TABLE) if slot.holder == "table" else tuple(map(of, range(len(self._names))))

    def _face(self, face: int) -> Card:
        return self._rules._program.deck.cards[face]._one_face()


_IN_A_DICT = (
    *("seat", "players", "teams", "seating", "step", "round", "dealer", "to_move"),
    *("hand", "hand_sizes", "legal_moves", "top", "colour", "direction", "owed"),
    *("present", "active", "scores"),
    *("is_over", "winner", "winners"),
    *("discard_pile", "draw_pile_size", "aside_size", "known", "known_draw_pile", "known_aside"),
    *("backs", "draw_pile_backs", "marks", "remembered", "counters", "piles", "claims"),
)
_WRITTEN, _WITH_FIELDS, _MAPPINGS = (Card, Move), (Pile, Claim), (dict, MappingProxyType)


def _plain(value: object) -> Any:
    if isinstance(value, tuple):
        return [each if each is None or type(each) is int else _plain(each) for each in value]
    if isinstance(value, _WRITTEN):
        return str(value)
    if isinstance(value, _WITH_FIELDS):
        value = asdict(value, recurse=False)
    if isinstance(value, _MAPPINGS):
        return {name: _plain(each) for name, each in value.items()}
    return value


def _unpickled(
    rules: Rules, names: tuple[str, ...], seen: MaskedState, past: _Recalled | SaveError
) -> View:
    view = View(rules, names, seen.state, seen.viewer, past)
    view._masked, view._moves = seen, seen.moves
    return view
