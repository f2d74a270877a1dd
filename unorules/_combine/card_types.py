"""Merging what the layers say about each card."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from attrs import evolve

from unorules import _limits
from unorules._combine.last_word import LastWord
from unorules._combine.layers import RuleFile
from unorules._combine.options import lacking
from unorules._combine.ruleset import CardType, Stated
from unorules._diagnostics import Diagnostic, did_you_mean
from unorules._errors import RuleError
from unorules._syntax import tree as t

_COUNTS = ("in each colour", "in", "wild")


class CardTypes:
    """A higher layer changes only what it states: the counts, the points, or the effect."""

    def __init__(self, last_word: LastWord, faults: list[Diagnostic]) -> None:
        self.merged: dict[str, CardType] = {}
        self._last_word, self._faults = last_word, faults
        self._shared_words = 0

    def declare(self, line: t.CardDeclaration, file: RuleFile) -> None:
        for symbol in self._symbols(line):
            card = self.merged.get(symbol.key)
            if card is None and not any(fact.fact in _COUNTS for fact in line.facts):
                hint = self._near(symbol) or "A new card says how many there are: 2 in each colour."
                self._missing(symbol, file, hint)
            else:
                self.merged[symbol.key] = self._changed(card or CardType(symbol, file), line, file)
            if len(self.merged) > _limits.CARDS:
                raise too_many(symbol)

    def drop(self, line: t.DropCards, file: RuleFile) -> None:
        for symbol in self._symbols(line):
            if self.merged.pop(symbol.key, None) is None:
                self._missing(symbol, file, self._near(symbol))

    def last_card_rules(self) -> Iterator[Stated[t.Rule]]:
        """`acts even as the last card` is short for a rule that makes this exception."""
        for card in self.merged.values():
            if said := card.acts_last:
                at = said.node.at
                kind = t.IsKind(t.Kind(symbol=card.symbol, at=at), at=at)
                test = t.AboutCards(t.CardRole("this card", at=at), kind, at=at)
                exception = t.Exemption(t.Name("a last card does nothing", at=at), test, at=at)
                name = t.Name(f"{card.symbol.text} {t.ACTS_LAST}", at=at)
                yield Stated(t.Rule(name, body=(exception,), at=at), said.file)

    def _changed(self, card: CardType, line: t.CardDeclaration, file: RuleFile) -> CardType:
        def granted(aspect: str, saying: object) -> bool:
            what = f'the {aspect} of the card "{card.symbol.text}"'
            return self._last_word.grant(
                (aspect, card.symbol.key), what, Stated(line, file), saying
            )

        copies = tuple(fact for fact in line.facts if fact.fact in _COUNTS)
        if copies and granted("count", copies):
            card = evolve(card, copies=copies, copies_from=file)
        for fact in line.facts:
            if fact.fact == "points" and granted("points", fact):
                card = evolve(card, points=fact.number)
            elif fact.fact == "value" and granted("value", fact):
                card = evolve(card, value=fact.number)
            elif fact.fact == "tagged" and fact.name:
                card = evolve(card, tags=(*card.tags, fact.name))
            elif fact.fact == t.ACTS_LAST:
                card = evolve(card, acts_last=Stated(fact, file))
            elif fact.fact.startswith("on the"):
                card = evolve(card, side=fact.fact.removeprefix("on the "))
        prose = tuple(each for each in line.body if isinstance(each, t.Prose))
        effect = tuple(each for each in line.body if not isinstance(each, t.Prose))
        if effect and granted("effect", effect):
            return evolve(card, effect=effect, prose=prose, file=file)
        return evolve(card, prose=(*card.prose, *prose))

    def _symbols(self, line: t.CardDeclaration | t.DropCards) -> Iterator[t.Name]:
        """What is said of several cards at once counts as if it were written out for each."""
        size = sum(1 for _ in line.walk())
        for count, symbol in enumerate(self._spelt_out(line.symbols)):
            self._shared_words += size if count else 0
            if self._shared_words > _limits.SHARED_WORDS:
                message = (
                    "written out for each card, the lines about several cards come to more than "
                    f"{_limits.SHARED_WORDS:,} words, which is the limit"
                )
                raise RuleError([Diagnostic(message, line.at)])
            yield symbol

    def _spelt_out(self, symbols: Sequence[t.Name | t.SymbolRange]) -> Iterator[t.Name]:
        for symbol in symbols:
            if isinstance(symbol, t.Name):
                yield symbol
            elif symbol.last < symbol.first:
                self._faults.append(Diagnostic("write the lower number first", symbol.at))
            elif symbol.last - symbol.first >= _limits.CARDS:
                raise too_many(symbol)
            else:
                for number in range(symbol.first, symbol.last + 1):
                    yield t.Name(str(number), at=symbol.at)

    def _near(self, symbol: t.Name) -> str | None:
        return did_you_mean(symbol.text, (card.symbol.text for card in self.merged.values()))

    def _missing(self, symbol: t.Name, file: RuleFile, hint: str | None) -> None:
        message = lacking(Stated(symbol, file), f'card "{symbol.text}"')
        self._faults.append(Diagnostic(message, symbol.at, hint))


def too_many(node: t.Node) -> RuleError:
    message = f"the deck has more than {_limits.CARDS:,} cards, which is the limit"
    return RuleError([Diagnostic(message, node.at)])
