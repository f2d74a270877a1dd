"""Telling an author what is so, when an example expected something else."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence

from unorules import _limits
from unorules._compile.compiler import Compiler
from unorules._engine.state import TABLE, Scope
from unorules._play.game import Game
from unorules._play.telling.events import owed
from unorules._syntax import tree as t
from unorules._syntax.wording.english import counted

_MOST_EVENTS = 24
_MOST_CARDS = 12


class Witness:
    """Answers for one moment of a game. `people` gives the seat of each name in the phrases."""

    def __init__(self, game: Game, people: Mapping[str, int]) -> None:
        self._game, self._s = game, game._state.copy()
        self._s.fuel = _limits.OPERATIONS
        self._c = Compiler(self._s.program, people)

    def holds(self, condition: t.Test) -> bool:
        return self._c.condition(condition)(self._s, self._scope())

    def false_part(self, condition: t.Test) -> t.Test:
        parts = condition.tests if isinstance(condition, t.AllOf) else ()
        return next((part for part in parts if not self.holds(part)), condition)

    def actual(self, condition: t.Test) -> str:
        """What each thing that the condition speaks of comes to."""
        return "; ".join(dict.fromkeys(self._facts(condition))) or "it is not so"

    def _facts(self, node: t.Node) -> Iterator[str]:
        s, names = self._s, self._game.players
        match node:
            case t.AboutPlayers(who, test):
                named = who.group if isinstance(who, t.Quantified) else who
                seats = self._c.players(named)(s, self._scope())
                if not seats or not isinstance(who, t.Person | t.Quantified):
                    yield self._value(who, self._seats(seats))
                for seat in sorted(seats):
                    yield from (f"{names[seat]} {fact}" for fact in self._of_player(seat, test))
                yield from self._facts(test)
            case t.TurnOf():
                yield f"it is {names[s.turn]}'s turn"
            case t.TableState(state):
                yield _penalty(self._game) if "penalty" in state else _direction(self._game)
            case t.TableMarked():
                yield f"the table {self._marks(TABLE)}"
            case t.Literal() | t.ColourName() | t.Person() | t.Kinds():
                return
            case t.Number():
                yield self._value(node, self._c.number(node)(s, self._scope()))
            case t.Colour():
                yield self._value(node, self._c.colour(node)(s, self._scope()))
            case t.Players() | t.Group():
                yield self._value(node, self._seats(self._c.players(node)(s, self._scope())))
            case t.Cards():
                piles = self._c.piles(node)(s, self._scope())
                cards = [s.program.deck.cards[card] for _, lot in piles for card in lot]
                yield self._value(node, cards[0] if len(cards) == 1 else listed(cards))
            case _:
                for child in node.children():
                    yield from self._facts(child)

    def _of_player(self, seat: int, test: t.Node) -> Iterator[str]:
        s, game = self._s, self._game
        match test:
            case t.Holds():
                yield f"holds {listed(game.hands[seat])}"
            case t.Owes():
                debt = s.penalty if s.penalty and s.penalty.victim == seat else None
                yield f"owes {owed(debt) if debt else 'nothing'}"
            case t.Marked():
                yield self._marks(seat)
            case t.Standing():
                out = "is knocked out" if seat in s.knocked_out else "is out of the round"
                yield "is in the round" if seat in s.active else out
            case t.HasWon():
                yield f"has won {counted(s.wins[seat], 'round')}"
            case t.CanPlay() | t.CanPlayDownTo():
                yield f"holds {listed(game.hands[seat])}, on {game.top}"
            case t.MeasureIs(quality):
                value = self._c.number(t.Measure(t.Role("you"), quality))(s, Scope(seat))
                yield f"has {value} as {quality.at.text}"
            case t.Not() | t.AllOf() | t.AnyOf():
                for child in test.children():
                    yield from self._of_player(seat, child)

    def _marks(self, holder: int) -> str:
        marks = [f'"{name}"' for name, holders in self._s.marks.items() if holder in holders]
        return f"is marked {', '.join(marks)}" if marks else "has no marks"

    def _seats(self, seats: Iterable[int]) -> str:
        return " and ".join(self._game.players[seat] for seat in seats) or "nobody"

    def _scope(self) -> Scope:
        return Scope(self._s.turn)

    @staticmethod
    def _value(node: t.Node, value: object) -> str:
        return f"{node.at.text} is {'nothing' if value is None else value}"


def listed(cards: Iterable[object]) -> str:
    names = [str(card) for card in cards]
    shown = ", ".join(names[:_MOST_CARDS]) + (", ..." if len(names) > _MOST_CARDS else "")
    return f"{counted(len(names), 'card')} ({shown})" if names else "no cards"


def with_names(text: str, names: Sequence[str]) -> str:
    """An author knows the players by name, where the engine says `seat 1`."""
    by_seat = {f"seat {seat}": name for seat, name in enumerate(names)}
    return re.sub(r"\bseat \d+", lambda seat: by_seat.get(seat[0], seat[0]), text)


def circumstances(game: Game) -> Iterator[str]:
    """The moves so far, with all that they set off, and then the table."""
    events = [str(event) for event in game.events()]
    if events:
        yield "The moves so far:"
        yield from ["  ..."] * (len(events) > _MOST_EVENTS)
        yield from (f"  {event}" for event in events[-_MOST_EVENTS:])
    yield "The table:"
    colour = f", and the colour is {game.colour}" if game.colour else ""
    yield f"  The top card is {game.top}{colour}." if game.top else "  No card is turned up."
    for seat, (name, hand) in enumerate(zip(game.players, game.hands, strict=True)):
        yield f"  {name} holds {listed(hand)}." if seat in game.active else f"  {name} is out."
    if game.owed:
        yield f"  {_penalty(game)}."
    if game.to_move is None:
        yield "  The match is over."
    else:
        moves = with_names(", ".join(map(str, game.legal_moves())), game.players)
        yield f"  {_direction(game).capitalize()}, and {game.players[game.to_move]} may: {moves}."


def _penalty(game: Game) -> str:
    debt = game._state.penalty
    return f"{game.players[debt.victim]} owes {owed(debt)}" if debt else "no penalty is owed"


def _direction(game: Game) -> str:
    return f"play runs {'clockwise' if game.direction == 1 else 'anticlockwise'}"
