"""How far a faulty line gets, and what could have come there."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator
from functools import cache

from unorules._syntax import grammar, lexer
from unorules._syntax.words import Word

# A later phrase can open an earlier one, as in "your score of ...", so the first that fits counts.
_SORTS = {
    "fact": 'something to test, such as "you hold no cards"',
    "cards": 'some cards, such as "your hand" or "the top card"',
    "term": 'a number, such as 2 or "the number of players"',
    "players": 'a player, such as "you" or "the next player"',
    "things": '"player", "other player" or "card in your hand"',
    "kinds": 'a kind of card, such as 7, "Skip" or "red card"',
}
_IN_WORDS = {"TEXT": "a name in quotes", "NUMBER": "a number", "NAME": "a player's name"}
_IN_WORDS |= {"CARD_NAME": "a card's name in quotes", "CARD_NUMBER": "a card's number"}
_IN_WORDS |= {"OPTION_NAME": "an answer in quotes", "WORD": "a colour"}
_MARKS = {",": "a comma", ":": "a colon", ")": "a closing bracket"}
_SELDOM_MEANT = (
    *("'s", "(", "who", "whose", "that", "plus", "minus", "times", "divided by"),
    *("with the most", "with the fewest", "with the highest", "with the lowest"),
)


class Progress:
    """`index` is that of the first word that does not fit, even in the middle of a phrase."""

    def __init__(self, words: list[Word], start: str, stuck: lexer.Stuck) -> None:
        self.words, self._start, self._reached = words, start, stuck.reached
        self._unfinished: dict[int, set[str]] = defaultdict(set)
        for index in self._reached:
            for phrase, length in self._begun(index):
                self._unfinished[index + length].add(" ".join(phrase.text.split()[length:]))
        self.index = max([*self._reached, *self._unfinished])

    @property
    def word(self) -> Word | None:
        return self.words[self.index] if self.index < len(self.words) else None

    def accepts(self, terminal: str, index: int) -> bool:
        return any(lexer.after(stack, terminal) for stack in self._reached.get(index, ()))

    def next_words(self, index: int) -> set[str]:
        phrases = [
            phrase.text for phrase in lexer.every_phrase() if self.accepts(phrase.terminal, index)
        ]
        return {each.split()[0] for each in (*phrases, *self._unfinished.get(index, ())) if each}

    def expected(self) -> list[str]:
        """What could come at `index`, whole sorts of phrase first."""
        texts = {phrase.terminal: phrase.text for phrase in lexer.every_phrase()}
        open_to = {each for each in (*texts, *_IN_WORDS) if self.accepts(each, self.index)}
        sort = next((sort for sort in _SORTS if _openings()[sort] <= open_to), None)
        open_to -= _openings()[sort] if sort else set()
        if self._start != "example_line":
            open_to.discard("NAME")
        phrases = {texts[each] for each in open_to if each in texts}
        phrases |= self._unfinished.get(self.index, set()) - {""}
        likely = sorted(
            phrases.difference(_SELDOM_MEANT) or phrases, key=lambda p: (p in _MARKS, p)
        )
        return [
            *([_SORTS[sort]] if sort else []),
            *(words for terminal, words in _IN_WORDS.items() if terminal in open_to),
            *(_MARKS.get(each, f'"{each}"') for each in likely if not each.startswith(", ")),
        ]

    def _begun(self, index: int) -> Iterator[tuple[lexer.Phrase, int]]:
        stems = [word.stem for word in self.words[index:]]
        for phrase in lexer.phrases().get(stems[0], ()) if stems else ():
            pairs = zip(phrase.stems, [*stems, None], strict=False)
            length = next((n for n, (want, got) in enumerate(pairs) if want != got), 0)
            if length and self.accepts(phrase.terminal, index):
                yield phrase, length


@cache
def _openings() -> dict[str, set[str]]:
    """The terminals with which each of the grammar's rules can begin."""
    first: dict[str, set[str]] = defaultdict(set)
    rules = [(name, symbols[0]) for name, symbols in grammar.productions() if symbols]
    made = {name for name, _ in rules}
    size = -1
    while size < (size := sum(map(len, first.values()))):
        for name, head in rules:
            first[name] |= first[head] if head in made else {head}
    return first
