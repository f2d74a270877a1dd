"""Cutting ordinary writing into words, more forgivingly than the language does."""

from __future__ import annotations

import re
from collections.abc import Mapping
from typing import NamedTuple

from unorules._syntax.words import NUMERALS, stem

QUOTE = '"'
_SCALES = {"hundred": 100, "thousand": 1000}

_TOKEN = re.compile(
    r"""(?P<number>\d{1,3}(?:,\d{3})+(?!\d)|\d{1,9}(?:\.\d+)?)(?P<plural>['\u2019]?s\b)?
      | (?P<word>[^\W\d_]+(?:['\u2019](?!s\b)[^\W\d_]+)?)
      | (?P<owner>['\u2019]s\b)
      | (?P<quote>["'`\u00ab\u00bb\u00b4\u2018-\u201e])
      | (?P<hyphen>(?<=[^\W\d])-(?=[^\W\d]))
      | (?P<mark>[<>=!]=|[-=]>|\S)""",
    re.VERBOSE | re.IGNORECASE,
)


class Token(NamedTuple):
    """`start` and `end` are its place in the text. A `plural` number is a card, as in "sevens"."""

    stem: str
    start: int
    end: int
    plural: bool = False


def tokens(text: str, spellings: Mapping[str, tuple[str, ...]]) -> list[Token]:
    """`spellings` gives the stems for which a word stands, as `cant` does for `can not`."""
    found: list[Token] = []
    for piece in _TOKEN.finditer(text):
        place = piece.span()
        if piece["number"]:
            found.append(Token(piece["number"].replace(",", ""), *place, bool(piece["plural"])))
        elif piece["word"]:
            word = re.sub("['\u2019]", "", piece[0].casefold())
            for each in spellings.get(word, (stem(word),)):
                _add_word(found, Token(each, *place, each != word and word.endswith("s")), text)
        elif piece["quote"]:
            found.append(Token(QUOTE, *place))
        elif not piece["hyphen"]:
            mark = "'s" if piece["owner"] else piece[0]
            found += (Token(each, *place) for each in spellings.get(mark, (mark,)))
    return found


def _add_word(found: list[Token], word: Token, text: str) -> None:
    """The words of a number, as in "two hundred and fifty-five", become one token."""
    value = NUMERALS.get(word.stem, _SCALES.get(word.stem))
    if value is None:
        found.append(word)
        return
    back = 1 + ([each.stem for each in found[-1:]] == ["and"])
    before = found[-back] if len(found) >= back else Token("", 0, 1)
    so_far = int(before.stem) if before.stem.isdecimal() else 0
    if word.stem in _SCALES and back == 1 and (so_far or before.stem == "a"):
        value *= so_far or 1
    elif so_far and text[before.start].isalpha() and _continues(so_far, value, back == 2):
        value += so_far
    else:
        back = 0
    start = before.start if back else word.start
    found[len(found) - back :] = [word._replace(stem=str(value), start=start)]


def _continues(so_far: int, value: int, after_and: bool) -> bool:
    is_tens = so_far % 10 == 0 and so_far % 100 > 10 and not after_and
    return 0 < value < (100 if so_far % 100 == 0 else 10 if is_tens else 0)
