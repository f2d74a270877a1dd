"""Cards in their colours. A colour is always named as well, so nobody needs to see it."""

from __future__ import annotations

import re
from collections.abc import Sequence
from functools import cache

from rich.text import Text

from unorules._check.card import Card
from unorules._diagnostics import printable
from unorules._engine.moves import Move
from unorules._play.rules import Rules
from unorules._rulebook.pictures import is_pale, look_of
from unorules._terminal.screen import plain

_WILD = "bold #ffffff on #444444"


class Painter:
    def __init__(self, rules: Rules, names: Sequence[str], coloured: bool) -> None:
        self._deck, self._names, self._coloured = rules._checked.deck, names, coloured
        colours = self._deck.colours.values()
        styles = {colour: _style(colour) for colour in colours}
        styles |= {str(card): _style(card.colour) for card in self._deck.cards}
        styles |= dict.fromkeys(names, "bold")
        self._styles = {printable(word).casefold(): style for word, style in styles.items()}
        longest_first = sorted(self._styles, key=len, reverse=True)
        words = "|".join(map(re.escape, longest_first))
        self._words = re.compile(rf'"[^"]*"|(?<!\w)(?:{words})(?!\w)', re.IGNORECASE)

    def card(self, card: Card) -> Text:
        return self._chip(str(card), card.colour)

    def colour(self, colour: str) -> Text:
        return self._chip(colour, colour)

    def move(self, move: Move) -> Text:
        """A move for a menu, where the question has said what is being chosen."""
        if move.card:
            return self.card(move.card)
        named = str(move.choice) if move.seat is None else self._names[move.seat]
        if move.kind != "choose":
            return plain(move.kind if move.seat is None else f"{move.kind} {named}")
        is_colour = move.seat is None and named in self._deck.colours.values()
        return self.colour(named) if is_colour else plain(named)

    def prose(self, sentence: str) -> Text:
        """With the cards, colours and players that it names picked out."""
        text = plain(sentence)
        for found in self._words.finditer(text.plain):
            if style := self._styles.get(found[0].casefold()):
                text.stylize(style, *found.span())
        return text

    def in_order(self, cards: Sequence[Card]) -> list[Card]:
        """As in the box: colour by colour, then the wilds."""
        rank = {colour: place for place, colour in enumerate((*self._deck.colours.values(), None))}
        symbols = list(dict.fromkeys(card.symbol for card in self._deck.cards))
        return sorted(cards, key=lambda card: (rank[card.colour], symbols.index(card.symbol)))

    def _chip(self, words: str, colour: str | None) -> Text:
        return plain(f" {words} ", _style(colour)) if self._coloured else plain(f"[{words}]")


@cache
def _style(colour: str | None) -> str:
    if colour is None:
        return _WILD
    ink = look_of(colour)[0]
    return f"#000000 on {ink}" if is_pale(ink) else f"bold #ffffff on {ink}"
