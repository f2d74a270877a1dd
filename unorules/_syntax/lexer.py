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
from typing import NamedTuple

from lark import Token
from lark.parsers.lalr_analysis import Shift

from unorules._diagnostics import Span
from unorules._syntax import grammar
from unorules._syntax.words import NUMERALS, Word, cut

Stack = tuple[int, ...]

END = "$END"
QUOTED = ("TEXT", "CARD_NAME", "OPTION_NAME")
NUMERIC = ("NUMBER", "CARD_NUMBER", "OPTION_NUMBER")
BARE = ("WORD", "NAME")
_TRIES_PER_WORD = 40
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
    for terminal in grammar.parser().terminals:
        text = _GLOSS.sub("", terminal.pattern.value)
        stems = tuple(word.stem for word in cut(Span("", 0, 0, 0, text))[0])
        plain = text == terminal.pattern.value
        ranked.append(
            (-len(stems), plain, terminal.pattern.value, Phrase(terminal.name, text, stems))
        )
    by_first = defaultdict(list)
    for *_, phrase in sorted(ranked):
        by_first[phrase.stems[0]].append(phrase)
    return dict(by_first)


def after(stack: Stack, terminal: str) -> Stack | None:
    """The parser's stack once it has taken this terminal, or `None` if it would refuse it."""
    table = grammar.table_of(grammar.parser())
    while step := table.states[stack[-1]].get(terminal):
        action, target = step
        if action is Shift:
            return (*stack, target)
        stack = stack[: len(stack) - len(target.expansion)]
        stack = (*stack, table.states[stack[-1]][target.origin.name][1])
        if terminal == END and stack[-1] in table.end_states.values():
            return stack
    return None


def tokens(words: Sequence[Word], start: str) -> list[Token]:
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
                first, last = words[index], words[index + length - 1]
                rest.append(Token(terminal, value, index, 1, first.column, 1, last.end))
                return rest
        return None

    found = finish((grammar.table_of(grammar.parser()).start_states[start],), 0)
    if found is None:
        raise Stuck({index: stacks for index, stacks in reached.items() if stacks})
    return found[::-1]


def _readings(
    words: Sequence[Word], stems: tuple[str, ...], index: int, with_names: bool
) -> Iterator[tuple[str, str, int]]:
    word = words[index]
    for phrase in phrases().get(word.stem, ()):
        if stems[index : index + len(phrase.stems)] == phrase.stems:
            yield phrase.terminal, phrase.text, len(phrase.stems)
    if word.sort == "text":
        yield from ((terminal, word.text, 1) for terminal in QUOTED)
    elif word.sort == "number" or word.stem in NUMERALS:
        value = str(int(NUMERALS.get(word.stem, word.text)))
        yield from ((terminal, value, 1) for terminal in NUMERIC)
    if word.sort == "word":
        yield "WORD", word.text, 1
        if with_names:
            yield "NAME", word.text, 1
