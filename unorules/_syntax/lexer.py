"""Choosing the tokens of a line by asking the parser's table which ones can lead to its end.

A word may begin several phrases, and any word may be a colour's or a player's name. The longest
phrase is tried first, a name last, and a choice that leads nowhere is taken back. So a word that
the language gains later can't break a file that used it as a name.
"""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import cache
from itertools import takewhile
from typing import NamedTuple

from lark import Token

from unorules._diagnostics import Span
from unorules._syntax import grammar
from unorules._syntax.grammar import END as END
from unorules._syntax.grammar import Stack as Stack
from unorules._syntax.grammar import after as after
from unorules._syntax.words import NUMERALS, Word, cut

QUOTED = ("TEXT", "CARD_NAME", "OPTION_NAME")
NUMERIC = ("NUMBER", "CARD_NUMBER", "OPTION_NUMBER")
BARE = ("WORD", "NAME")
_TRIES_PER_WORD = 40
_WORDS_IN_A_CARD = 6
_NO_CARD = ("a", "the", "no", "nothing", "card", "and", "or", "in", "on", "as", "then")
_GLOSS = re.compile(r" \(\w+\)$")


class Phrase(NamedTuple):
    terminal: str
    text: str
    stems: tuple[str, ...]


class Stuck(Exception):
    """No tokens finish the line. `reached` has the parser's stacks at each word that it got to."""

    def __init__(self, reached: dict[int, list[Stack]]) -> None:
        self.reached = reached


@cache
def phrases() -> dict[str, list[Phrase]]:
    """The grammar's phrases by first word, in the order in which to try them."""
    ranked = []
    for terminal, literal in grammar.literals().items():
        text = _GLOSS.sub("", literal)
        stems = tuple(word.stem for word in cut(Span("", 0, 0, 0, text))[0])
        order = literal.endswith("(last)"), -len(stems), text == literal, literal
        ranked.append((*order, Phrase(terminal, text, stems)))
    by_first = defaultdict(list)
    for *_, phrase in sorted(ranked):
        by_first[phrase.stems[0]].append(phrase)
    return dict(by_first)


@cache
def every_phrase() -> list[Phrase]:
    return [phrase for group in phrases().values() for phrase in group]


def tokens(words: Sequence[Word], start: str) -> list[Token]:
    """They depend only on the words' sorts and stems. A token's columns count words, from 0."""
    with_names = start == "example_line"
    stems = tuple(word.stem for word in words)
    reached: dict[int, list[Stack]] = defaultdict(list)
    tries = _TRIES_PER_WORD * (len(words) + 1)

    def finish(stack: Stack, index: int) -> list[Token] | None:
        nonlocal tries
        if tries <= 0 or stack in reached[index]:
            return None
        tries -= 1
        reached[index].append(stack)
        if index == len(words):
            return [] if after(stack, END) else None
        for terminal, value, length in _readings(words, stems, index, with_names):
            moved = after(stack, terminal)
            if moved and (rest := finish(moved, index + length)) is not None:
                rest.append(Token(terminal, value, index, 1, index, 1, index + length))
                return rest
        return None

    found = finish(grammar.before(start), 0)
    if found is None:
        raise Stuck({index: stacks for index, stacks in reached.items() if stacks})
    return found[::-1]


def _readings(
    words: Sequence[Word], stems: tuple[str, ...], index: int, with_names: bool
) -> Iterator[tuple[str, str, int]]:
    """Each terminal that could begin here, its text if that is fixed, and its number of words."""
    word = words[index]
    for phrase in phrases().get(word.stem, ()):
        if stems[index : index + len(phrase.stems)] == phrase.stems:
            yield phrase.terminal, phrase.text, len(phrase.stems)
    if word.sort == "text":
        yield from ((terminal, "", 1) for terminal in QUOTED)
    elif word.sort == "number" or word.stem in NUMERALS:
        yield from ((terminal, "", 1) for terminal in NUMERIC)
    if word.sort == "word":
        yield "WORD", "", 1
        if with_names:
            yield "NAME", "", 1
    if with_names:
        yield from _typed_cards(words[index : index + _WORDS_IN_A_CARD])


def _typed_cards(words: Sequence[Word]) -> Iterator[tuple[str, str, int]]:
    """A number stands first or last, so that `red 5 blue 7` is seen to lack a comma."""
    bare = list(takewhile(lambda w: w.sort in ("word", "number") and w.stem not in _NO_CARD, words))
    for length in range(len(bare), 0, -1):
        if all(word.sort == "word" for word in bare[1 : length - 1]):
            yield "TYPED_CARD", "", length
