"""The tree of one line."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cache, lru_cache
from typing import Any

from lark import Token, Tree

from unorules._diagnostics import Span
from unorules._syntax import grammar, lexer
from unorules._syntax.build import build
from unorules._syntax.words import Word

_LONGEST_KEPT = 120  # Letters in a line


def read(words: Sequence[Word], start: str, line: Span) -> Any:
    """Raises `lexer.Stuck` if the words are no sentence."""
    shape = tuple([(word.sort, word.stem) for word in words])
    parse = _parse_lately if len(line.source) <= _LONGEST_KEPT else _parse
    return build(parse(shape, start), words, line)


def _parse(shape: tuple[tuple[str, str], ...], start: str) -> Tree[Token]:
    """Lines that differ only in their names and numbers have one parse."""
    tokens = _tokens([Word(sort, "", stem, 0, 0) for sort, stem in shape], start)
    parser: Any = grammar.parser().parse_interactive("", start)
    for token in tokens:
        parser.feed_token(token)
    parsed: Tree[Token] = parser.feed_eof(tokens[-1])
    return parsed


_parse_lately = lru_cache(maxsize=512)(_parse)


@cache
def vocabulary() -> frozenset[str]:
    """The stem of every word in the language."""
    return frozenset(stem for phrase in lexer.every_phrase() for stem in phrase.stems)


def nameless(word: Word) -> Word:
    """The word, no longer able to be a colour's or a player's name."""
    return word._replace(sort="keyword") if word.sort == "word" else word


def _tokens(words: Sequence[Word], start: str) -> list[Token]:
    """A word of the language is a colour only as a last resort: `is marked "x"` is no card."""
    tokens = lexer.tokens(words, start)
    colours = {token.start_pos for token in tokens if token.type == "WORD"}
    if not any(words[index].stem in vocabulary() for index in colours if index is not None):
        return tokens
    strict = [
        nameless(word) if index in colours and word.stem in vocabulary() else word
        for index, word in enumerate(words)
    ]
    try:
        return lexer.tokens(strict, start)
    except lexer.Stuck:
        return tokens
