"""What each word of a line may be, and what it costs to leave it out."""

from __future__ import annotations

from collections.abc import Iterator

from unorules._fixes.chart import Seed
from unorules._fixes.names import Names
from unorules._fixes.phrasebook import STEP, TENTH, phrasebook
from unorules._fixes.speech import QUOTE, Token
from unorules._fixes.spelling import FAR_SLIP, forms
from unorules._syntax.tree import name_key

_LONGEST_NAME = 7
_NAMES = "{CARD_NAME}", "{WORD}", "{COUNTER}"
_ARTICLES = {"a", "any", "every", "the"}
_BETWEEN_CLAUSES = ",", ".", ";", "-", "(", "!", "but", "and", "so"
# What it costs to take a word for another.
_ANY_WORDS, _UNLIKELY, _A_COUNT = (tenths * TENTH for tenths in (4, 5, 8))
# What it costs to leave words out: of a gist, of a sentence, and at either end of the line.
_LOOSE_WORD = 4 * TENTH
_LIGHT_WORD, _STRANGE_WORD, _KNOWN_WORD, _WIDEST_GAP = (tenths * TENTH for tenths in (6, 8, 11, 17))
_A_MOVE = 14 * TENTH  # The weight of words such as "draw" and "skip"
_CHATTER, _CLAUSE, _EACH_WORD = 8 * TENTH, 14 * TENTH, 3 * TENTH // 2


class Heard:
    """See `Chart` for `gaps` and `loose`. Only an example has `people`, who go by name."""

    def __init__(self, text: str, words: list[Token], names: Names, people: bool) -> None:
        self._text, self._words, self._names = text, words, names
        self._book, places = phrasebook(), range(len(words))
        self.seeds = [*self._names_said(), *self._quoted()]
        spans = (range(seed.start, seed.end) for seed in self.seeds if seed.symbol in _NAMES)
        named = {place for span in spans for place in span}
        self._forms = [forms(word.stem, names.words) for word in words]
        same = [list(self._same(n)) for n in places]
        # `None` is for a number or a name, which every reading must account for.
        self._weights = [self._weight(n, same[n], n in named) for n in places]
        for n in places:
            self.seeds += [*self._word(n, people), *same[n], *self._free(n)]
        self.loose = [self._loose(n) for n in places]
        self.gaps = [{place: 0} for place in range(len(words) + 1)]
        for place in reversed(places):
            self._leave_out(place)
        self._leave_out_ends()

    def exists(self, symbol: str, text: str) -> bool:
        if symbol in ("{NAME}", "{OPTION_NAME}"):
            return True
        return name_key(text.strip('"')) in self._names.cards or self._words[0].stem == "card"

    def _likely(self, place: int) -> set[str]:
        return {form for form, cost in self._forms[place].items() if cost < FAR_SLIP}

    def _weight(self, place: int, same: list[Seed], is_named: bool) -> int | None:
        word, likely = self._words[place], self._likely(place)
        if self._text[word.start].isdigit():
            return None
        meanings = {*likely, *(seed.symbol for seed in same if seed.cost <= TENTH)}
        if weight := max(self._book.weighty.get(form, 0) for form in meanings):
            return weight
        if not is_named and likely & self._names.words:
            return _KNOWN_WORD
        if is_named or word.stem[0].isdigit():
            return None
        # A strange word with a capital may be a card that the game lacks.
        is_inside = place > 0 and self._words[place - 1].stem.isalpha()
        is_strange = word.stem not in self._book.vocabulary
        return _KNOWN_WORD * (is_inside and is_strange and self._text[word.start].isupper())

    def _loose(self, place: int) -> int | None:
        """A gist passes over any word, so it tells only of those that matter."""
        weight, stem = self._weights[place], self._words[place].stem
        meant = {stem} if stem in self._book.vocabulary else self._likely(place)
        if weight is not None and meant & self._book.light and stem.isalpha():
            return STEP
        if weight == 0:
            return _LOOSE_WORD
        return weight and weight + ((weight > TENTH) << place)

    def _leave_out(self, place: int) -> None:
        stem, weight = self._words[place].stem, self._weights[place]
        steps = [
            (place + len(said), cost)
            for said, cost in self._book.fillers.get(stem, ())
            if tuple(word.stem for word in self._words[place : place + len(said)]) == said
        ]
        if not stem[0].isalnum():
            steps.append((place + 1, TENTH if stem in "\"'s,.!?-*\u2022" else 3 * TENTH))
        for end, _ in steps:
            self.loose[place:end] = [STEP] * (end - place)
        if weight is not None:
            cost = _KNOWN_WORD if stem in self._book.vocabulary else _STRANGE_WORD
            cost = _LIGHT_WORD if stem in self._book.light and not weight else cost
            steps.append((place + 1, cost + weight + (1 << place)))
        gaps = self.gaps[place]
        for end, cost in steps:
            for further, more in self.gaps[end].items():
                if cost + more < gaps.get(further, _WIDEST_GAP):
                    gaps[further] = cost + more

    def _leave_out_ends(self) -> None:
        """Idle words may go at either end, and so may a title or last clause that names nothing."""
        size = len(self._words)
        runs = [*((0, n) for n in range(1, size)), *((n, size) for n in range(1, size))]
        for start, end in runs:
            weights = self._weights[start:end]
            is_title = end < min(size, _LONGEST_NAME) and self._words[end - 1].stem == ":"
            is_clause = is_title or (start > 2 and self._words[start].stem in _BETWEEN_CLAUSES)
            is_idle = all(weight is not None and weight <= TENTH for weight in weights)
            if is_idle or (is_clause and None not in weights):
                cost = _CLAUSE if any(weights) else _CHATTER
                for n in range(start, end):
                    is_telling = self._words[n].stem in self._book.vocabulary and not is_clause
                    cost += _EACH_WORD * (1 + is_telling) + (1 << n)
                self.gaps[start][end] = min(cost, self.gaps[start].get(end, cost))

    def _word(self, place: int, people: bool) -> Iterator[Seed]:
        word, span, opening = self._words[place], (place, place + 1), self._words[0].stem
        for form, cost in self._forms[place].items():
            yield Seed(form, *span, "", cost)
            for symbol, text in self._names.by_stems.get((form,), ()) if cost else ():
                yield Seed(symbol, *span, text, cost)
        if word.stem.isdecimal():
            number = str(int(word.stem))
            yield Seed("{NUMERAL}", *span, number)
            if not word.plural:
                yield Seed("{NUMBER}", *span, number)
                yield Seed("{OPTION_NUMBER}", *span, number)
            if number in self._names.cards or opening == "card":
                yield Seed("{CARD_NUMBER}", *span, number, self._as_a_card(place))
        typed = self._text[word.start : word.end]
        is_strange = word.stem not in self._book.vocabulary
        if typed.isalpha() and people and (is_strange or typed.istitle()):
            yield Seed("{NAME}", *span, typed, _UNLIKELY * (not is_strange or typed.islower()))
        if typed.isalpha() and is_strange and opening == "colour":
            yield Seed("{WORD}", *span, typed)

    def _as_a_card(self, place: int) -> int:
        """A bare number is likelier to count things, above all before a plural: "two reverses"."""
        word, after = self._words[place], self._words[place + 1 :][:1]
        before = {each.stem for each in self._words[:place][-2:]}
        counts = any(each.plural for each in after)
        if word.plural or (before & _ARTICLES and not (counts and after[0].stem == "card")):
            return 0
        is_plain = self._text[word.start].isdigit() or before & self._names.words
        return _A_COUNT if counts else _UNLIKELY * (not is_plain)

    def _same(self, place: int) -> Iterator[Seed]:
        for form, cost in self._forms[place].items():
            for said, meant, price in self._book.synonyms.get(form, ()):
                following = zip(said[1:], self._forms[place + 1 :], strict=False)
                rest = [costs[stem] for stem, costs in following if stem in costs]
                if len(rest) == len(said) - 1:
                    yield Seed(meant, place, place + len(said), "", cost + price + sum(rest))

    def _names_said(self) -> Iterator[Seed]:
        stems = tuple(word.stem for word in self._words)
        for first in range(len(stems)):
            for end in range(first + 1, min(first + _LONGEST_NAME, len(stems)) + 1):
                for symbol, text in self._names.by_stems.get(stems[first:end], ()):
                    yield Seed(symbol, first, end, text, TENTH)

    def _quoted(self) -> Iterator[Seed]:
        """A quote that is never closed runs to the end of the line."""
        size = len(self._words)
        marks = [n for n, word in enumerate(self._words) if word.stem == QUOTE]
        for first, last in zip(marks[::2], [*marks[1::2], size], strict=False):
            if last > first + 1 and (text := self._typed(first + 1, last)):
                for symbol in ("{TEXT}", "{OPTION_NAME}", "{CARD_NAME}"):
                    yield Seed(symbol, first, min(last + 1, size), text, _UNLIKELY * (last == size))

    def _free(self, place: int) -> Iterator[Seed]:
        """Any words can be a name or a remark. Idle ones have nothing to do with the game.

        Small talk may also have a negation or a person's name, but no number, card or move.
        """
        is_idle = is_small_talk = True
        for end, word in enumerate(self._words[place:], place + 1):
            if word.stem == QUOTE:
                break
            is_idle &= word.stem.isalpha() and self._weights[end - 1] == 0
            is_small_talk &= self._weights[end - 1] not in (None, _A_MOVE)
            says_something = word.stem not in self._book.light
            is_whole = end - place < _LONGEST_NAME or end == len(self._words)
            if is_whole and word.stem not in ":," and (text := self._typed(place, end)):
                yield Seed("{WORDS}", place, end, text, _ANY_WORDS)
                if is_small_talk:
                    yield Seed("{SMALL TALK}", place, end, text, _ANY_WORDS)
                if is_idle and says_something:
                    yield Seed("{IDLE WORDS}", place, end, text, _ANY_WORDS)
                if is_idle and says_something and end == place + 1:
                    yield Seed("{IDLE WORD}", place, end, f'"{word.stem}"', _ANY_WORDS)

    def _typed(self, first: int, last: int) -> str | None:
        text = self._text[self._words[first].start : self._words[last - 1].end]
        return None if set(text) & set('"{}$') else f'"{text}"'
