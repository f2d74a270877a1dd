"""The deck as tables. The engine knows a card as its index in them, which twins share."""

from __future__ import annotations

import hashlib
from collections import Counter
from collections.abc import Iterator

from unorules import _limits
from unorules._check.card import Card
from unorules._combine.card_types import too_many
from unorules._combine.options import lacking
from unorules._combine.ruleset import CardType, RuleSet, Stated
from unorules._diagnostics import Diagnostic, did_you_mean
from unorules._syntax import tree as t

Face = tuple[str | None, str]


class Deck:
    """`whole` is every card, front up. A two-sided card has an index for each way up."""

    def __init__(self, rules: RuleSet, faults: list[Diagnostic]) -> None:
        self._rules, self._faults = rules, faults
        self.two_sided = bool(rules.back_colours)
        self.colours_by_side = tuple(
            tuple(name.text for name in names) for names in (rules.colours, rules.back_colours)
        )
        self.colours = {t.name_key(name): name for side in self.colours_by_side for name in side}

        fronts = self._faces("front", self.colours_by_side[0])
        backs = self._backs(len(fronts)) if self.two_sided else [None] * len(fronts)
        pairs = list(zip(fronts, backs, strict=False))
        ways_up = [(front, back, 0) for front, back in dict.fromkeys(pairs)]
        ways_up += [(back, front, 1) for front, back, _ in ways_up if back]
        index = {way: number for number, way in enumerate(ways_up)}
        self.whole = tuple(index[front, back, 0] for front, back in pairs) * rules.decks
        self.turned = tuple(
            index[back, front, 1 - side] if back else index[front, back, side]
            for front, back, side in ways_up
        )
        self.side = tuple(side for *_, side in ways_up)
        self.cards = tuple(Card(*face, Card(*back) if back else None) for face, back, _ in ways_up)
        self.every = frozenset(range(len(self.cards)))

        first_with: dict[Face, int] = {}
        self.face = tuple(first_with.setdefault(way[0], n) for n, way in enumerate(ways_up))
        self.copies = Counter(self.face[card] for card in self.whole)
        if self.two_sided:
            self.copies.update(self.face[self.turned[card]] for card in self.whole)
        self.colour = tuple(card.colour for card in self.cards)
        self.symbol = tuple(t.name_key(card.symbol) for card in self.cards)
        self.types = tuple(rules.cards[symbol] for symbol in self.symbol)
        self.number = tuple(number_on(symbol) for symbol in self.symbol)
        self.points = tuple(
            self._constant(kind.points) if kind.points else number or 0
            for kind, number in zip(self.types, self.number, strict=True)
        )
        self.value: tuple[int | None, ...] = (None,) * len(self.cards)

    def attribute(self, name: str) -> tuple[int | None, ...]:
        return {"number": self.number, "points": self.points, "value": self.value}[name]

    def _faces(self, side: str, colours: tuple[str, ...]) -> list[Face]:
        """In the order of a boxed deck: colour by colour, then the wilds."""
        faces: list[Face] = []
        for kind in self._rules.cards.values():
            if kind.side in (None, side):
                for colour, count in self._copies(kind, colours):
                    if len(faces) + count > _limits.CARDS:
                        raise too_many(kind.copies[0])
                    faces += [(colour, kind.symbol.text)] * count
        if len(faces) * self._rules.decks > _limits.CARDS:
            lines = (line for file in self._rules.files for line in file.lines)
            raise too_many([line for line in lines if isinstance(line, t.Decks)][-1])
        rank = {colour: place for place, colour in enumerate((*colours, None))}
        return sorted(faces, key=lambda face: rank[face[0]])

    def _copies(self, kind: CardType, colours: tuple[str, ...]) -> Iterator[tuple[str | None, int]]:
        for fact in kind.copies:
            stated = Stated(fact, kind.copies_from or kind.file)
            count = self._constant(fact.number)
            if count < 0:
                self._faults.append(Diagnostic("there can't be fewer than 0 of a card", fact.at))
            elif fact.fact == "wild":
                yield None, count
            elif fact.name is None:
                if not colours:
                    message = f'"{stated.file.name}" needs colours, and this game has none'
                    self._faults.append(Diagnostic(message, fact.at))
                yield from ((colour, count) for colour in colours)
            elif fact.name.key not in self.colours:
                message = lacking(stated, f'colour "{fact.name.text}"')
                hint = did_you_mean(fact.name.text, self.colours.values()) or (
                    None if stated.file.source.bundled else 'Write "2 in each colour" or "2 wild".'
                )
                self._faults.append(Diagnostic(message, fact.name.at, hint))
            elif self.colours[fact.name.key] in colours:
                yield self.colours[fact.name.key], count

    def _backs(self, fronts: int) -> list[Face | None]:
        """The backs in a fixed scramble, so that a back does not give its front away."""
        backs = self._faces("back", self.colours_by_side[1])
        if len(backs) != fronts:
            message = f"the cards have {fronts} fronts but {len(backs)} backs"
            hint = 'A card is on both sides unless it says "on the front" or "on the back".'
            self._faults.append(Diagnostic(message, self._rules.back_colours[0].at, hint))
        order = sorted(range(len(backs)), key=lambda n: hashlib.sha256(b"%d" % n).digest())
        return [backs[n] for n in order]

    def _constant(self, number: t.Number | None) -> int:
        value = self._rules.constant(number)
        if value is None and isinstance(number, t.Named):
            options = (setting.option.node.name.text for setting in self._rules.options.values())
            message = f'there is no option "{number.name.text}"'
            self._faults.append(
                Diagnostic(message, number.at, did_you_mean(number.name.text, options))
            )
        return value or 0


def number_on(symbol: str) -> int | None:
    return int(symbol) if symbol.isascii() and symbol.isdigit() and len(symbol) < 19 else None
