"""Faults in rule files as data, and their rendering under the source line."""

from __future__ import annotations

import difflib
import unicodedata
from collections.abc import Iterable
from itertools import islice
from typing import NamedTuple

from attrs import field, frozen

_MOST_CANDIDATES = 1_000
_LONGEST_EXCERPT = 160
_LONGEST_LINE = 400


class Span(NamedTuple):
    """A stretch of one line. Lines and columns count from 1, and `end` is just past it."""

    file: str
    line: int
    column: int
    end: int
    source: str

    @property
    def text(self) -> str:
        return self.source[self.column - 1 : self.end - 1]

    def __str__(self) -> str:
        return f"{self.file}:{self.line}"


NOWHERE = Span("", 0, 0, 0, "")


@frozen
class Diagnostic:
    """One fault, or one warning, in a rule file. Lines and columns count from 1."""

    message: str
    _at: Span = field(default=NOWHERE, repr=str)
    hint: str | None = None
    _related: tuple[tuple[str, Span], ...] = field(default=(), repr=False)
    severity: str = "error"

    @property
    def file(self) -> str:
        return self._at.file

    @property
    def line(self) -> int:
        return self._at.line

    @property
    def column(self) -> int:
        return self._at.column

    @property
    def end_column(self) -> int:
        """The column just past the text at fault."""
        return self._at.end

    @property
    def source(self) -> str:
        """The whole line, as it was typed."""
        return self._at.source

    @property
    def related(self) -> tuple[Diagnostic, ...]:
        """The other places that bear on it, each as a note."""
        return tuple(Diagnostic(label, at, severity="note") for label, at in self._related)

    def __str__(self) -> str:
        lines = [f"{self.severity}: {self.message}", *_excerpt(self._at)]
        for label, span in self._related:
            lines += [f"  {label}", *_excerpt(span)]
        if self.hint:
            lines += [f"  {line}" for line in self.hint.split("\n")]
        return "\n".join(printable(_shortened(line)) for line in lines)


def printable(text: str) -> str:
    """The text with nothing in it that a terminal would obey."""
    return "".join("\ufffd" if is_control(letter) else letter for letter in text)


def is_control(letter: str) -> bool:
    bidirectional = "\u202a" <= letter <= "\u202e" or "\u2066" <= letter <= "\u2069"
    return bidirectional or unicodedata.category(letter) in ("Cc", "Cs", "Zl", "Zp")


def nearest(name: str, candidates: Iterable[str], cutoff: float = 0.65) -> str | None:
    by_key = {
        candidate.casefold()[:80]: candidate for candidate in islice(candidates, _MOST_CANDIDATES)
    }
    matches = difflib.get_close_matches(name.casefold()[:80], by_key, 1, cutoff)
    return by_key[matches[0]] if matches else None


def near_words(word: str, candidates: Iterable[str]) -> list[str]:
    """The few words of which this may be a mistyping, the nearest first."""
    word, candidates = word.casefold()[:80], sorted(candidates)
    jumbled = [each for each in candidates if sorted(each) == sorted(word)]
    close = difflib.get_close_matches(word, candidates, 3, 0.74 if len(word) > 3 else 0.66)
    return [each for each in dict.fromkeys([*jumbled, *close]) if each != word]


def did_you_mean(name: str, candidates: Iterable[str]) -> str | None:
    near = nearest(name, candidates)
    return None if near is None else f'Did you mean "{near}"?'


def _excerpt(span: Span) -> list[str]:
    if not span.file:
        return []
    place = f"  {span.file}:{span.line}:{span.column}"
    if not span.source.strip():
        return [place]
    span = _narrowed(span)
    source = span.source.replace("\t", " ")
    margin = " " * len(str(span.line))
    lead = _width(source[: span.column - 1])
    marks = max(1, _width(source[span.column - 1 : span.end - 1]))
    return [place, f"  {span.line} | {source}", f"  {margin} | {' ' * lead}{'^' * marks}"]


def _narrowed(span: Span) -> Span:
    """Of a very long line, the part round the fault."""
    if len(span.source) <= _LONGEST_EXCERPT:
        return span
    first = max(0, span.column - _LONGEST_EXCERPT // 2)
    last = first + _LONGEST_EXCERPT
    before, after = "..." * (first > 0), "..." * (last < len(span.source))
    shift = len(before) - first
    return span._replace(
        source=before + span.source[first:last] + after,
        column=span.column + shift,
        end=min(span.end, last + 1) + shift,
    )


def _shortened(line: str) -> str:
    half = _LONGEST_LINE // 2
    return line if len(line) <= _LONGEST_LINE else f"{line[:half]} ... {line[-half:]}"


def _width(text: str) -> int:
    return sum(
        0 if unicodedata.combining(c) else 2 if unicodedata.east_asian_width(c) in "WF" else 1
        for c in text
    )
