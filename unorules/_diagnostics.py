"""Faults in rule files as data, and their rendering under the source line."""

from __future__ import annotations

import difflib
import heapq
import re
import unicodedata
from collections.abc import Iterable
from functools import cached_property, lru_cache
from itertools import islice
from typing import TYPE_CHECKING, Any, NamedTuple

from attrs import evolve, field, frozen

if TYPE_CHECKING:
    from unorules._fixes.fix import Fix, Help

_MOST_CANDIDATES = 1_000
_MOST_COMPARED = 5
_LONGEST_NAME = 80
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


class Remedy(NamedTuple):
    """A likely fix, as the maker of a diagnostic states it. It is offered only if it works.

    `text` takes the place of the text `at`, which unless given is the text at fault. With `NOWHERE`
    it is added to the author's file. It may have several lines, indented as if the first were at
    the margin, and a declaration or a part of a rule among them is moved to where it belongs.
    No text in place of a whole line takes that line out, with its block. `why` tells it from
    another remedy, as in "for the same player".
    """

    text: str
    at: Span | None = None
    why: str = ""


@frozen
class Diagnostic:
    """One fault, or one warning, in a rule file. Lines and columns count from 1."""

    message: str
    _at: Span = field(default=NOWHERE, repr=str)
    hint: str | None = None
    _related: tuple[tuple[str, Span], ...] = field(default=(), repr=False)
    severity: str = "error"
    _remedies: tuple[Remedy, ...] = field(default=(), kw_only=True, eq=False, repr=False)
    _misread: bool = field(default=False, kw_only=True, eq=False, repr=False)
    _origin: tuple[Any, ...] = field(default=(), kw_only=True, eq=False, repr=False)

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

    @property
    def fixes(self) -> tuple[Fix, ...]:
        """At most three ways to mend it, the best first. They are worked out when first read."""
        return self._help.fixes

    def to_dict(self) -> dict[str, Any]:
        """As JSON values, with its `fixes`."""
        return {
            "severity": self.severity,
            "message": self.message,
            **self._place(),
            "hint": self.hint,
            "related": [{"message": note.message, **note._place()} for note in self.related],
            "fixes": [fix._to_dict() for fix in self.fixes],
        }

    def _place(self) -> dict[str, Any]:
        return {name: getattr(self, name) for name in ("file", "line", "column", "end_column")}

    @cached_property
    def _help(self) -> Help:
        """The import is local because it runs against the pipeline: a fix is found by loading."""
        from unorules._fixes.fix import Help
        from unorules._fixes.search import help_for

        return help_for(self, *self._origin) if self._origin else Help()

    def __str__(self) -> str:
        return self._told(self.hint.split("\n") if self.hint else [])

    def _with_a_try(self) -> str:
        """The lines of the best fix stand in for the hint."""
        if not self.fixes:
            return str(self)
        aside, first, *rest = self.fixes[0]._shown
        lines = [f"Try: {first}", *(f"     {line}" for line in rest)]
        return self._told([*lines, *[f"({aside})"] * bool(aside)])

    def _told(self, advice: Iterable[str]) -> str:
        lines = [f"{self.severity}: {self.message}", *_excerpt(self._at)]
        for label, span in self._related:
            lines += [f"  {label}", *_excerpt(span)]
        lines += [f"  {line}" for line in advice]
        return "\n".join(printable(_shortened(line)) for line in lines)


def arising_from(
    recipe: object, found: Iterable[Diagnostic], steps: str | None = None
) -> tuple[Diagnostic, ...]:
    """The diagnostics of one load, each with what it needs to work out its fixes.

    They may instead be of a text of `steps`: an example for these rules, with no heading.
    """
    found = tuple(dict.fromkeys(found))
    return tuple(
        evolve(each, origin=(recipe, found, rank, steps)) for rank, each in enumerate(found)
    )


def printable(text: str) -> str:
    """The text with nothing in it that a terminal would obey."""
    if text.isprintable():
        return text
    return "".join("\ufffd" if is_control(letter) else letter for letter in text)


def is_control(letter: str) -> bool:
    bidirectional = "\u202a" <= letter <= "\u202e" or "\u2066" <= letter <= "\u2069"
    return bidirectional or unicodedata.category(letter) in ("Cc", "Cs", "Zl", "Zp")


def nearest(name: str, candidates: Iterable[str], cutoff: float = 0.65) -> str | None:
    by_key = {_key(candidate): candidate for candidate in islice(candidates, _MOST_CANDIDATES)}
    matches = _closest(_key(name), by_key, 1, cutoff)
    return by_key[matches[0]] if matches else None


def near_words(word: str, candidates: Iterable[str]) -> list[str]:
    """The few words of which this may be a mistyping, the nearest first."""
    word = _key(word)
    candidates = sorted(each for each in candidates if abs(len(each) - len(word)) < 4)
    letters = sorted(word)
    jumbled = [each for each in candidates if len(each) == len(word) and sorted(each) == letters]
    close = _closest(word, candidates, 3, 0.74 if len(word) > 3 else 0.66)
    return [each for each in dict.fromkeys([*jumbled, *close]) if each != word]


def did_you_mean(name: str, candidates: Iterable[str]) -> str | None:
    near = nearest(name, candidates)
    return None if near is None else f'Did you mean "{near}"?'


def meant_by(hint: str | None) -> str | None:
    """The name that `did_you_mean` offered."""
    found = re.fullmatch(r'Did you mean "(.*)"\?', hint or "")
    return found[1] if found else None


def _key(name: str) -> str:
    return name[:_LONGEST_NAME].casefold()[:_LONGEST_NAME]


def _closest(key: str, others: Iterable[str], most: int, cutoff: float) -> list[str]:
    """Comparing is slow, so it is kept for the few that share the most pairs of letters."""
    pairs = _pairs(key)

    def likeness(other: str) -> float:
        theirs = _pairs(other)
        return len(pairs & theirs) / (len(pairs) + len(theirs))

    likely = heapq.nlargest(_MOST_COMPARED, others, likeness)
    return difflib.get_close_matches(key, likely, most, cutoff)


@lru_cache(maxsize=2 * _MOST_CANDIDATES)
def _pairs(key: str) -> frozenset[str]:
    return frozenset(map(str.__add__, f" {key}", f"{key} "))


def _excerpt(span: Span) -> list[str]:
    if not span.file:
        return []
    place = f"  {span.file}:{span.line}:{span.column}"
    if not span.source.strip():
        return [place]
    span = _narrowed(span)
    source = span.source.replace("\t", " ")
    margin = " " * len(str(span.line))
    lead = width_of(source[: span.column - 1])
    marks = max(1, width_of(source[span.column - 1 : span.end - 1]))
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


def width_of(text: str) -> int:
    """In columns of a terminal."""
    return sum(
        0 if unicodedata.combining(c) else 2 if unicodedata.east_asian_width(c) in "WF" else 1
        for c in text
    )
