"""The words of a rule as they are said to a player, with the values of the moment in them."""

from __future__ import annotations

from collections.abc import Mapping

from attrs import evolve

from unorules._engine.codes import CARD, NONE, TABLE
from unorules._engine.operation import HIDDEN
from unorules._engine.program import Program
from unorules._engine.state import Scope, State
from unorules._syntax import tree as t
from unorules._syntax.shapes import YOU
from unorules._syntax.wording import Wording

_FACE_UP = tuple(map(t.CardRole, ("top card", "covered card", "penalty card")))


class Speech(Wording):
    """`roles` gives other words for `you` or `that player`. Options are said as their values."""

    def __init__(self, program: Program, roles: Mapping[str, str] | None = None) -> None:
        self._rules, self._roles = program.checked.rules, roles or {}

    def role(self, role: str) -> str:
        return self._roles.get(role) or super().role(role)

    def card_name(self, name: t.Name) -> str:
        return name.text

    def colour_word(self) -> str:
        return self._rules.colour_word

    def value(self, number: t.Number) -> int | None:
        return self._rules.constant(number)

    def operand(self, node: t.Number) -> str:
        value = self.value(node)
        return super().operand(node) if value is None else str(value)

    def comparison(self, node: t.Comparison, closed: bool = False, counting: bool = False) -> str:
        value = None if node.number is None else self.value(node.number)
        known = node if value is None else evolve(node, number=t.Literal(value))
        return super().comparison(known, closed, counting)


class SpeechNow(Speech):
    """Says `a red card` for `a card that has the colour in force`, and the like.

    It reads only what lies face up, and the counters of `seat`.
    """

    def __init__(self, s: State, seat: int = TABLE) -> None:
        super().__init__(s.program)
        self._s, self._scope = s, Scope(seat)

    def value(self, number: t.Number) -> int | None:
        fixed = super().value(number)
        return self._now(number) if fixed is None and self._is_at_hand(number) else fixed

    def _now(self, phrase: t.Node) -> int | None:
        read = self._s.program.phrases.get(id(phrase))
        if read is None or read.secrecy == HIDDEN:
            return None
        value = read.value(self._s, self._scope, NONE)
        return None if value == NONE else value

    def a_card(self, node: t.Kinds, closed: bool = False) -> str:
        return super().a_card(self._plainer(node), closed)

    def kinds(self, node: t.Kinds, plural: bool, closed: bool = False) -> str:
        match node := self._plainer(node):
            case t.Kind(test=t.AttributeIs("value", bound)):
                noun = super().kinds(evolve(node, test=None), plural)
                return f"{noun} worth {self.comparison(bound, closed)}"
        return super().kinds(node, plural, closed)

    def _plainer(self, node: t.Kinds) -> t.Kinds:
        if not isinstance(node, t.Kind):
            return node
        s, deck = self._s, self._s.program.deck
        match node.test:
            case t.AllOf((first, *rest)):
                plainer = self._plainer(evolve(node, test=first))
                if isinstance(plainer, t.Kind) and plainer.test is None:
                    left = rest[0] if len(rest) == 1 else t.AllOf(tuple(rest))
                    return self._plainer(evolve(plainer, test=left))
            case t.HasColour(t.ColourRole("the colour in force")) if (
                s.colour >= 0 and not node.colour
            ):
                return evolve(node, colour=t.Name(s.program.colours[s.colour]), test=None)
            case t.HasSymbol(of) | t.Twin(of) if of in _FACE_UP and not node.symbol:
                if (index := self._now(of)) is not None:
                    card = deck.cards[index & CARD]
                    is_twin = isinstance(node.test, t.Twin) and card.colour
                    colour = t.Name(str(card.colour)) if is_twin else node.colour
                    return t.Kind(colour, symbol=t.Name(card.symbol))
            case t.AttributeIs("number", t.Comparison("exactly", t.Number() as number)):
                if not node.symbol and (value := self.value(number)) is not None and value >= 0:
                    return t.Kind(node.colour, symbol=t.Name(str(value)))
        return node

    def _is_at_hand(self, number: t.Number) -> bool:
        match number:
            case t.Arithmetic(left, _, right):
                return self._is_at_hand(left) and self._is_at_hand(right)
            case t.Total(_, cards):
                return cards in _FACE_UP
            case t.Measure(of, t.Named()):
                return of == YOU and self._scope.you != TABLE
            case t.RememberedNumber(of):
                return of is None or (of == YOU and self._scope.you != TABLE)
        return isinstance(number, t.Literal | t.Named) or number == t.NumberRole("the penalty")


def cited(program: Program, origin: int) -> str:
    line = program.origins[origin]
    return f"({line.rule}, {line.file}:{line.line})"
