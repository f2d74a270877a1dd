"""Telling an author what is so, when an example expected something else."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence

from unorules._engine import memory
from unorules._engine.codes import CARD, NONE, TABLE
from unorules._engine.operation import Items, Value
from unorules._engine.state import Scope
from unorules._play import inside
from unorules._play.game import Game
from unorules._play.telling.events import owed
from unorules._syntax import tree as t
from unorules._syntax.wording.english import counted

_MOST_EVENTS = 24
_MOST_CARDS = 12


class ActualState:
    """Answers for one moment of a game. `people` gives the seat of each name in the phrases."""

    def __init__(self, game: Game, people: Mapping[str, int]) -> None:
        self._game, self._s = game, inside.state(game).copy()
        self._c = inside.lowering(game.rules, people)

    def holds(self, condition: t.Test) -> bool:
        return bool(self._read(self._c.condition(condition)))

    def false_part(self, condition: t.Test) -> t.Test:
        parts = condition.tests if isinstance(condition, t.AllOf) else ()
        return next((part for part in parts if not self.holds(part)), condition)

    def describe(self, condition: t.Test) -> str:
        """What each thing that the condition speaks of comes to."""
        return "; ".join(dict.fromkeys(self._facts(condition))) or "it is not so"

    def _facts(self, node: t.Node) -> Iterator[str]:
        s, names = self._s, self._game.players
        match node:
            case t.AboutPlayers(who, test):
                named = who.group if isinstance(who, t.Quantified) else who
                seats = self._all(self._c.players(named))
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
                yield self._value(node, self._read(self._c.number(node)))
            case t.Colour():
                colour = self._read(self._c.colour(node))
                yield self._value(node, None if colour is None else s.program.colours[colour])
            case t.Players() | t.Group():
                yield self._value(node, self._seats(self._all(self._c.players(node))))
            case t.Cards():
                cards = [s.program.deck.cards[n & CARD] for n in self._all(self._c.cards(node))]
                yield self._value(node, cards[0] if len(cards) == 1 else listed(cards))
            case _:
                for child in node.children():
                    yield from self._facts(child)

    def _of_player(self, seat: int, test: t.Node) -> Iterator[str]:
        s, game = self._s, self._game
        match test:
            case t.Holds() | t.HoldsAll():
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
                value = self._read(self._c.number(t.Measure(t.Role("you"), quality)), seat)
                yield f"has {value} as {quality.at.text}"
            case t.Not() | t.AllOf() | t.AnyOf():
                for child in test.children():
                    yield from self._of_player(seat, child)

    def _marks(self, holder: int) -> str:
        slots = (
            self._s.program.slots[n >> 6] for n in self._s.marks if memory.holder_of(n) == holder
        )
        marks = [f'"{slot.key}"' for slot in slots if slot.sort == "mark"]
        return f"is marked {', '.join(marks)}" if marks else "has no marks"

    def _seats(self, seats: Iterable[int]) -> str:
        return " and ".join(self._game.players[seat] for seat in seats) or "nobody"

    def _read(self, phrase: Value, seat: int | None = None) -> int | None:
        with inside.faults_of(self._s):
            value = phrase.value(self._s, Scope(self._s.turn if seat is None else seat), NONE)
        return None if value == NONE else value

    def _all(self, phrase: Items) -> list[int]:
        with inside.faults_of(self._s):
            return phrase.items(self._s, Scope(self._s.turn), NONE)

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
    debt = inside.state(game).penalty
    return f"{game.players[debt.victim]} owes {owed(debt)}" if debt else "no penalty is owed"


def _direction(game: Game) -> str:
    return f"play runs {'clockwise' if game.direction == 1 else 'anticlockwise'}"
