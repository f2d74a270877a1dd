"""Small changes that might turn a faulty line into a sentence, the likeliest first."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from functools import cache, lru_cache
from typing import NamedTuple

from unorules._diagnostics import NOWHERE, near_words
from unorules._syntax.misreadings.advice import BARE_TEST, SET_BY_HAND
from unorules._syntax.misreadings.known import Known
from unorules._syntax.misreadings.paraphrases import FILLERS, OFTEN_MISSING, PARAPHRASES
from unorules._syntax.misreadings.progress import MARKS, Progress
from unorules._syntax.sentence import nameless, vocabulary
from unorules._syntax.words import NUMERALS, Word, cut, stem

_LONGEST_NAME = 5
_BEFORE_A_NAME = (
    *("game", "rule", "about", "note", "ruling", "assumed", "example", "on", "use", "beat"),
    *("option", "set", "counter", "action", "marked", "tagged", "used", "announce", "report"),
    *("playing", "before", "after"),
)
_FREE_TEXT = ("game", "house", "rule", "about", "note", "ruling", "assumed", "example", "announce")
_DONE_BY_HAND = ("set", "add", "subtract", "mark", "unmark", "remember", "forget")
_JOINTS = ("and", "or", "if", "unless", "until", "on", ",", ":")
_QUOTES = "'\u2018\u2019`\u00b4"
_STUCK_TOGETHER = re.compile(r"([0-9]{1,9})([a-z]{2,})|([a-z]+)([0-9]{1,9})")


class Repair(NamedTuple):
    """Puts `words` in place of the words from `first` up to `last`.

    One that `only_prepares` is worth building on even if the line gets no further for it.
    """

    first: int
    last: int
    words: list[Word]
    message: str
    hint: str | None = None
    only_prepares: bool = False

    def made_to(self, words: list[Word]) -> list[Word]:
        at = words[min(self.first, len(words) - 1)]
        place = (at.column, at.end) if self.first < len(words) else (at.end, at.end + 1)
        added = [word._replace(column=place[0], end=place[1]) for word in self.words]
        return [*words[: self.first], *added, *words[self.last :]]


@lru_cache(maxsize=1024)
def phrase(text: str) -> list[Word]:
    return [nameless(word) for word in cut(NOWHERE._replace(source=text))[0]]


def shown(words: list[Word]) -> str:
    """The words as they were typed, in quotes."""
    typed = {word.column: word for word in words}.values()
    return '"' + re.sub(r" ([,:'\u2019])", r"\1", " ".join(word.text for word in typed)) + '"'


def repairs(progress: Progress, known: Known) -> Iterator[Repair]:
    """Those that are very likely what was meant, if they work."""
    yield from _colon(progress)
    yield from _single_quotes(progress)
    yield from _known_names(progress, known)
    yield from _numbers(progress)
    yield from _count_in_a_colour(progress, known)
    yield from _paraphrases(progress)
    yield from _missing(progress, ("the", "a"))
    yield from _subject(progress)
    yield from _step_of_an_example(progress)
    yield from _typos(progress)
    yield from _new_names(progress)
    yield from _actions(progress, known)
    yield from _fillers(progress)


def guesses(progress: Progress) -> Iterator[Repair]:
    """Those that could make a sentence of almost anything. A line gets one at most."""
    return (each for each in _missing(progress, OFTEN_MISSING.split(" | ")) if each.first > 0)


def _missing(progress: Progress, texts: Iterable[str]) -> Iterator[Repair]:
    for text in texts:
        for index in _near(progress, 2):
            what = MARKS.get(text, f'"{text}"')
            yield Repair(index, index, phrase(text), f"{what} seems to be missing here")


def _near(progress: Progress, reach: int) -> range:
    return range(progress.index, max(progress.index - reach, -1), -1)


def _quoted(text: str) -> list[Word]:
    return [Word("text", text, "", 0, 0)]


def _colon(progress: Progress) -> Iterator[Repair]:
    end = len(progress.words)
    message = "this line needs a colon at its end"
    if progress.index == end:
        yield Repair(end, end, phrase(":"), message)
    if progress.index >= end - 1 and progress.words[-1].stem in (",", ";", "then", "do", "{"):
        yield Repair(end - 1, end, phrase(":"), message)
    if progress.index == end - 1 and progress.words[-1].stem == ":":
        yield Repair(end - 1, end, [], "this line opens no block, so it takes no colon")


def _single_quotes(progress: Progress) -> Iterator[Repair]:
    words = progress.words
    marks = [n for n, word in enumerate(words) if word.sort != "text" and word.text[0] in _QUOTES]
    first = next((n for n in marks if n >= progress.index - 1), len(words))
    ends = [n for n in range(first, len(words)) if words[n].text[-1:] in tuple(_QUOTES)]
    for last in ends[:_LONGEST_NAME]:
        if name := shown(words[first : last + 1]).strip(f'"{_QUOTES} '):
            yield Repair(first, last + 1, _quoted(name), 'names go in double quotes, "like this"')


def _known_names(progress: Progress, known: Known) -> Iterator[Repair]:
    words = progress.words
    for first in reversed(_near(progress, _LONGEST_NAME)):
        for last in range(min(first + _LONGEST_NAME, len(words)), first, -1):
            typed = words[first:last]
            spelt = [each for word in typed for each in _spelt_out(word)]
            card = known.name("card", spelt) or known.name("card", [*phrase("wild"), *spelt])
            if card and last >= progress.index and progress.accepts("CARD_NAME", first):
                message = "a card goes by its full name, in quotes"
                if len(spelt) == len(typed):
                    message = "the name of a card goes in quotes"
                yield Repair(first, last, _quoted(card), message)
            name = known.name("option", typed) or known.name("action", typed)
            if name and last >= progress.index and progress.accepts("TEXT", first):
                yield Repair(first, last, _quoted(name), "this name goes in quotes")


def _spelt_out(word: Word) -> list[Word]:
    plus = re.fullmatch(r"\+([0-9]{1,3})s?", word.text)
    return phrase(f"draw {plus[1]}") if plus and word.sort != "text" else [word]


def _new_names(progress: Progress) -> Iterator[Repair]:
    words = progress.words
    for first in reversed(_near(progress, _LONGEST_NAME)):
        if first == len(words) or first == 0 or words[first].sort in ("mark", "text"):
            continue
        before = [word.stem for word in words[:first] if word.stem not in (":", "drop")]
        is_name = before == ["card"] or bool(before and before[-1] in _BEFORE_A_NAME)
        is_name |= words[0].stem in ("mark", "unmark")
        if words[first].text[0].isupper() or is_name:
            sorts = ("TEXT", "CARD_NAME", "OPTION_NAME") if is_name else ("CARD_NAME",)
            if any(progress.accepts(sort, first) for sort in sorts):
                ends = {*range(first + 1, first + _LONGEST_NAME + 1), len(words)}
                for last in sorted(end for end in ends if end <= len(words)):
                    if _could_be_one_name(words[first:last], words[0], is_name):
                        name = shown(words[first:last])[1:-1]
                        yield Repair(first, last, _quoted(name), "this goes in quotes")


def _could_be_one_name(words: list[Word], opening: Word, is_name: bool) -> bool:
    """Only in a title or in prose can a name run on over words such as `and`."""
    if any(word.sort == "text" for word in words):
        return False
    if not is_name:
        return all(word.text[0].isupper() or word.sort == "number" for word in words)
    return opening.stem in _FREE_TEXT or not any(word.stem in _JOINTS for word in words[1:])


def _numbers(progress: Progress) -> Iterator[Repair]:
    words = progress.words
    for index in (index for index in _near(progress, 3) if index < len(words)):
        texts = [word.text for word in words[index : index + 3] if word.sort != "text"]
        joined = "".join(texts)
        if plus := re.fullmatch(r"\+([0-9]{1,9})", words[index].text):
            yield Repair(index, index + 1, phrase(plus[1]), "a number is written without a +")
        elif span := re.match(r"([0-9]{1,9})[-\u2013]([0-9]{1,9})", joined):
            for count in range(1, len(texts) + 1):
                if "".join(texts[:count]) == span[0]:
                    words_to = phrase(f"{span[1]} to {span[2]}")
                    yield Repair(index, index + count, words_to, 'a range is written with "to"')
        elif re.fullmatch(r"[0-9]{1,3}[,.][0-9]{3}", joined):
            message = "a number is written with digits alone"
            yield Repair(index, index + 3, phrase(texts[0] + texts[2]), message)
        elif stuck := _STUCK_TOGETHER.fullmatch(words[index].text):
            apart = " ".join(filter(None, stuck.groups()))
            yield Repair(index, index + 1, phrase(apart), "a space is missing here")


def _count_in_a_colour(progress: Progress, known: Known) -> Iterator[Repair]:
    """`card "X": 2 red`"""
    if progress.words[0].stem == "card" and progress.word and known.name("colour", [progress.word]):
        yield Repair(progress.index, progress.index, phrase("in"), '"in" is missing here')


@cache
def _by_first_stem() -> dict[str, list[tuple[list[str], str]]]:
    found: dict[str, list[tuple[list[str], str]]] = {}
    pairs = [(each, ours) for ours, theirs in PARAPHRASES.items() for each in theirs.split(" | ")]
    for theirs, ours in sorted(pairs, key=lambda pair: -len(pair[0].split())):
        stems = [_stem(word) for word in phrase(theirs)]
        found.setdefault(stems[0], []).append((stems, ours))
    return found


def _stem(word: Word) -> str:
    return word.text if word.sort == "number" else word.stem


def _paraphrases(progress: Progress) -> Iterator[Repair]:
    words = progress.words
    stems = [_stem(word) for word in words]
    found = [
        (first, first + len(theirs), ours)
        for first in dict.fromkeys([*_near(progress, 7), 0])
        if first < len(words)
        for theirs, ours in _by_first_stem().get(stems[first], ())
        if stems[first : first + len(theirs)] == theirs
    ]
    for first, last, ours in sorted(found, key=lambda each: each[0] - each[1]):
        message = f'the rules say "{ours.lstrip(", ")}" here, not {shown(words[first:last])}'
        yield Repair(first, last, phrase(ours), message)


def _subject(progress: Progress) -> Iterator[Repair]:
    for index in _near(progress, 3):
        if index == 0 or progress.words[index - 1].stem in (",", "when", "if", "unless"):
            hint = 'Name a player first, such as "you" or "the next player".'
            yield Repair(index, index, phrase("you"), "this does not say who", hint, True)


def _step_of_an_example(progress: Progress) -> Iterator[Repair]:
    if progress.words[0].stem in _DONE_BY_HAND:
        yield Repair(0, 0, phrase("by hand,"), SET_BY_HAND)
    hint = 'What should be so by now begins with "expect".'
    yield Repair(0, 0, phrase("expect"), BARE_TEST, hint)


def _typos(progress: Progress) -> Iterator[Repair]:
    for index in (index for index in _near(progress, 2) if index < len(progress.words)):
        word = progress.words[index]
        is_strange = word.stem not in vocabulary() and word.stem not in NUMERALS
        if word.sort in ("word", "keyword") and (is_strange or len(word.text) > 3):
            offered = progress.next_words(index)
            offered |= {f"{each}s" for each in offered if stem(f"{each}s") == stem(each)}
            if progress.accepts("NUMBER", index):
                offered |= NUMERALS.keys()
            typed = shown([word])
            message = f"{typed} is not a word that the rules know"
            for near in near_words(word.text, offered) or near_words(word.stem, offered):
                hint = f'Did you mean "{near}"?'
                fault = message if is_strange else f"{typed} does not fit here"
                yield Repair(index, index + 1, phrase(near), fault, hint)
            for cut_at in range(1, min(len(word.text), 12) if is_strange else 0):
                if word.text[:cut_at].casefold() in offered and word.text.isalpha():
                    apart = phrase(f"{word.text[:cut_at]} {word.text[cut_at:]}")
                    yield Repair(index, index + 1, apart, "a space is missing here")


def _actions(progress: Progress, known: Known) -> Iterator[Repair]:
    """`Ann passes`, `when you call uno`"""
    words = progress.words
    for first in (first for first in _near(progress, 2) if first < len(words)):
        is_said = words[first].stem in ("say", "call", "shout", "said", "called")
        named = words[first + is_said : first + is_said + 1]
        action = known.name("action", [word._replace(sort="word") for word in named])
        if action:
            message = f'"{action}" is an action, which a player "uses"'
            for last in (first + is_said + 1, min(first + 3, len(words))):
                if last == first + is_said + 1 or words[last - 1].stem == "card":
                    yield Repair(first, last, [*phrase("use"), *_quoted(action)], message)


def _fillers(progress: Progress) -> Iterator[Repair]:
    words = progress.words
    stems = [_stem(word) for word in words]
    fillers = [[_stem(word) for word in phrase(each)] for each in FILLERS.split(" | ")]
    for first in (first for first in _near(progress, 2) if first < len(words)):
        lengths = [len(each) for each in fillers if stems[first : first + len(each)] == each]
        is_repeat = first > 0 and words[first][:2] == words[first - 1][:2]
        is_bullet = first == 0 and not any(map(str.isalnum, words[0].text))
        if is_repeat or is_bullet or (words[first].sort == "mark" and first == progress.index):
            lengths.append(1)
        for last in (first + length for length in lengths):
            yield Repair(first, last, [], f"{shown(words[first:last])} does not belong here")
