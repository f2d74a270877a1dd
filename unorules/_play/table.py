"""What lies open on the table, which a game and every view of it tell alike."""

from __future__ import annotations

from collections.abc import Iterable

from mypy_extensions import mypyc_attr

from unorules._check.card import Card
from unorules._engine.state import State
from unorules._play.rules import Rules


@mypyc_attr(allow_interpreted_subclasses=True)
class Table:
    __slots__ = ("_names", "_rules", "_state")
    _names: tuple[str, ...]
    _rules: Rules
    _state: State

    @property
    def rules(self) -> Rules:
        """The rules being played."""
        return self._rules

    @property
    def players(self) -> tuple[str, ...]:
        """The players' names, by seat."""
        return self._names

    @property
    def teams(self) -> tuple[tuple[int, ...], ...]:
        """The seats of each side. Without partners, each player is one."""
        seats = range(len(self._names))
        return tuple(dict.fromkeys([tuple(self._state.team(seat)) for seat in seats]))

    @property
    def seating(self) -> tuple[int, ...]:
        """The seats in clockwise order. They run up from 0 unless a rule has moved players."""
        return self._state.seating

    @property
    def step(self) -> int:
        """How many moves have been applied."""
        return self._state.step

    @property
    def round(self) -> int:
        """Which round this is, counting from 1. Once the match is over, it is the last."""
        return len(self._state.results) + (not self._state.over)

    @property
    def dealer(self) -> int:
        """The seat that dealt this round."""
        return self._state.dealer

    @property
    def to_move(self) -> int | None:
        """The seat that the game waits for, or `None` when it is over."""
        return None if self._state.over else self._state.to_move()

    @property
    def discard_pile(self) -> tuple[Card, ...]:
        """The discard pile in play, top first. A card that was played as another stands as that."""
        return self._cards(self._state.discard[::-1])

    @property
    def top(self) -> Card | None:
        """The top card of the discard pile, or `None` before one is turned up."""
        discard = self._state.discard
        return self._state.program.deck.cards[discard[-1]] if discard else None

    @property
    def colour(self) -> str | None:
        """The colour in force, or `None` until one is first called."""
        colour = self._state.colour
        return None if colour < 0 else self._state.program.colours[colour]

    @property
    def direction(self) -> int:
        """1 for clockwise, which is the order of `seating`, or -1."""
        return self._state.direction

    @property
    def owed(self) -> int:
        """The size of the open penalty, or 0."""
        return self._state.penalty.size() if self._state.penalty else 0

    @property
    def present(self) -> tuple[int, ...]:
        """The seats that have not left the match."""
        return self._state.present

    @property
    def active(self) -> tuple[int, ...]:
        """The seats still in the round."""
        return self._state.active

    @property
    def scores(self) -> tuple[int, ...]:
        """Points by seat, or rounds won where there are no points."""
        return self._state.scores if self._rules._program.keeps_score else self._state.wins

    @property
    def is_over(self) -> bool:
        """Whether the match has ended."""
        return self._state.over

    @property
    def winner(self) -> int | None:
        """The seat that won the match, or `None` while it goes on or if it was abandoned."""
        return self._state.winners[0] if self.winners else None

    @property
    def winners(self) -> tuple[int, ...]:
        """The winner and any partners."""
        return tuple(sorted(self._state.winners)) if self._state.over else ()

    def _cards(self, indexes: Iterable[int]) -> tuple[Card, ...]:
        return tuple(map(self._rules._program.deck.cards.__getitem__, indexes))
