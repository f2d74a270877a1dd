"""Saying, in an author's words, where and why a line is no sentence.

This is all that loading pays for a faulty line: a few more runs of the lexer. Working out what
the line meant waits until somebody asks for its fixes.
"""

from __future__ import annotations

import re
import textwrap
from collections.abc import Iterator
from functools import cache, lru_cache
from itertools import chain

from attrs import evolve

from unorules._diagnostics import Diagnostic, Remedy, Span, near_words
from unorules._resources import folder
from unorules._syntax import lexer
from unorules._syntax.outline import Line
from unorules._syntax.partial_parse import Progress
from unorules._syntax.sentence import nameless, vocabulary
from unorules._syntax.wording.english import listed
from unorules._syntax.words import NUMERALS, Word, stem

_COLOURS = re.compile(r"^[^\S\n]*(?:colou?r|suit)s? ([^:#\n]{1,200})", re.I | re.M)
_FENCE = re.compile(r"(```|~~~)[`~]*\s*[\w-]*$")
_COMMENT = re.compile(r"(//+|/\*|--+|;+|%+|<!--)")
_SPLIT_NUMBER = re.compile(r"\d+(?:([,.]\d{3})\b|\.\d+)")
_MOST_EXPECTED = 32
_LONGEST_KEPT = 200  # Letters in a line
_HOW_LINES_BEGIN = {
    "file_line": 'A line at the margin begins with a word such as "rule", "card", "set" or "uses".'
    '\nWords for the reader go in quotes after "note", or after a #.',
    "rule_line": 'A line directly under a rule begins with "when", "effect of", "instead of",\n'
    '"action", "you may" or "note".',
    "statement_line": "A line here says what happens, and most begin with who does it:\n"
    "  the next player draws 2 cards",
    "example_line": "A line of an example lays out cards, makes a move, or checks the result:\n"
    "  Ann holds red 5, blue 7\n  Ann plays red 5\n  expect Ann holds 1 card",
}
# By the place where a line would be a sentence, and the place where it stands if that matters.
_MISPLACED = {
    ("file_line", ""): ("this line does not belong inside a block", "Start it at the margin."),
    ("example_line", ""): ("this line belongs in an example", 'Begin one: example "what it shows"'),
    ("rule_line", ""): (
        "this line belongs directly under a rule",
        'Begin one, at the margin: rule "my rule"',
    ),
    ("statement_line", "example_line"): (
        'an example sets this up with "by hand"',
        'For a mark, counter or score, begin the line with "by hand,". Cards move only by play.',
    ),
    ("statement_line", "rule_line"): (
        "this says what happens, but not when",
        "Put it under a line that says when, such as:\n  when you play a 7:",
    ),
    ("statement_line", ""): (
        "this says what happens, but belongs to no card or rule",
        "Indent it under a card, or put it in a rule that says when:\n"
        '  rule "my rule"\n    when you play a 7:',
    ),
}


def colours_in(text: str) -> frozenset[str]:
    """Those that the text lists, and those of the bundled games."""
    return _listed_colours(text) | _bundled_colours()


def misreading(line: Line, start: str, colours: frozenset[str]) -> Diagnostic:
    """Trying a fix reads the file's other faulty lines again, so short ones are remembered."""
    explain = _explained_lately if len(line.span.source) <= _LONGEST_KEPT else _explained
    found = explain(line.span._replace(line=0), tuple(line.words), start, colours)
    return evolve(found, at=found._at._replace(line=line.span.line))


def _explained(
    span: Span, words: tuple[Word, ...], start: str, colours: frozenset[str]
) -> Diagnostic:
    line = Line(span, list(words), 0)
    if pasted := _pasted(line.span):
        return pasted
    progress = _attempt(_strict(line.words, start, colours), start)
    if progress is None:
        return Diagnostic("this line is too tangled to read", line.span)
    if misplaced := next(_misplaced(line, start, colours), None):
        return Diagnostic(*misplaced)
    found = chain(_punctuation(line.span, progress, start), _typo(line.span, progress, start))
    message, at, hint = next(found, None) or _stuck(line.span, progress, start)
    return Diagnostic(message, at, hint, misread=True)


_explained_lately = lru_cache(maxsize=256)(_explained)


def _pasted(at: Span) -> Diagnostic | None:
    """Marks that belong to the place from which the text was copied."""
    if _FENCE.match(at.text):
        message = "this is a code fence, which was pasted in with the rules"
        hint = "Take out the lines of backticks before and after them."
        return Diagnostic(message, at, hint, remedies=(Remedy(""),))
    if opening := _COMMENT.match(at.text):
        mark = at._replace(end=at.column + opening.end())
        return Diagnostic("a comment begins with #", mark, "# like this", remedies=(Remedy("#"),))
    return None


_Fault = tuple[str, Span, str | None]


def _misplaced(line: Line, start: str, colours: frozenset[str]) -> Iterator[_Fault]:
    for place in ("file_line", "statement_line", "rule_line", "example_line"):
        if place != start and not _attempt(_strict(line.words, place, colours), place):
            message, hint = _MISPLACED.get((place, start)) or _MISPLACED[place, ""]
            yield message, _span(line.span, line.words, 0, len(line.words)), hint


def _punctuation(line: Span, progress: Progress, start: str) -> Iterator[_Fault]:
    words, index = progress.words, progress.index
    stems, at = [word.stem for word in words], _span(line, words, index)
    colon = Word("mark", ":", ":", 0, 0)
    if index == len(words) and not _attempt([*words, colon], start):
        yield "this line needs a colon at its end", at, None
    if stems[index:] == [":"] and index and not _attempt(words[:-1], start):
        yield "this line opens no block, so it takes no colon", at, None
    if stems.count("(") > stems.count(")") and stems.index("(") < index:
        yield "this bracket is never closed", _span(line, words, stems.index("(")), None
    if progress.word and progress.word.text[:1] in "'\u2018\u2019`\u00b4" and stems[index] != "'s":
        yield 'names go in double quotes, "like this"', at, None
    if progress.word and {stems[index]} < {"if", "unless"} <= {*stems[: index + 1]}:
        hint = 'Join the two tests with "and", and put "not" in the one after "unless":\n'
        hint += "  if you hold 1 card and the top card is not red:"
        yield 'a line takes "if" or "unless", but not both', at, hint
    before = index - 1 - (stems[index - 1] == ",")  # A comma may have begun something else.
    if before >= 0 and (number := _SPLIT_NUMBER.match(line.source, words[before].column - 1)):
        message = "a number is written with digits alone" if number[1] else "numbers are whole"
        yield message, line._replace(column=number.start() + 1, end=number.end() + 1), None
    joints = [n for n in range(min(index + 1, len(words))) if stems[n] in ("and", "or")]
    if len({stems[n] for n in joints}) == 2:
        alike = [words[joints[0]] if word.stem in ("and", "or") else word for word in words]
        if not _attempt(alike, start):
            message = '"and" and "or" are mixed, so this can be read in two ways'
            hint = "Put brackets round the tests that belong together."
            yield message, _span(line, words, joints[-1]), hint


def _typo(line: Span, progress: Progress, start: str) -> Iterator[_Fault]:
    """Only if the word that was meant takes the line well past the fault."""
    word, index = progress.word, progress.index
    if word is None or word.sort not in ("word", "keyword") or _is_known(word):
        return
    offered = progress.next_words(index)
    offered |= {f"{each}s" for each in offered if stem(f"{each}s") == stem(each)}
    if progress.accepts("NUMBER", index):
        offered |= NUMERALS.keys()
    for near in near_words(word.text, offered):
        mended = [*progress.words]
        mended[index] = word._replace(text=near, stem=stem(near))
        if (further := _attempt(mended, start)) is None or further.index > index + 2:
            yield _strange(word), _span(line, mended, index), f'Did you mean "{near}"?'


def _stuck(line: Span, progress: Progress, start: str) -> _Fault:
    word, at = progress.word, _span(line, progress.words, progress.index)
    if word is None:
        message = "this line stops too soon"
    elif word.sort == "keyword" and not _is_known(word):
        message = _strange(word)
    elif progress.index == 0:  # A sentence in other words, whose first is no worse than the rest.
        message = "the rules have no sentence like this one"
        at = _span(line, progress.words, 0, len(progress.words))
    else:
        message = f'"{word.text}" does not fit here'
    if progress.index == 0:
        return message, at, _HOW_LINES_BEGIN[start]
    expected = progress.expected()
    if not expected:
        hint = "The sentence ends before it. Start a new line, or put # before a comment."
        return message, at, hint
    if expected == ['"\'s"']:
        hint = 'Cards or a number belong here, such as "the next player\'s hand" or 2.'
        return "a player does not fit here", _span(line, progress.words, progress.index - 1), hint
    if len(expected) > _MOST_EXPECTED:
        expected[_MOST_EXPECTED:] = ["others"]
    unbroken = (each.replace(" ", "\xa0") for each in expected)
    hint = textwrap.fill(f"Here can come {listed(unbroken, 'or')}.", 92)
    return message, at, hint.replace("\xa0", " ")


def _strange(word: Word) -> str:
    return f'"{word.text}" is not a word that the rules know'


def _attempt(words: list[Word], start: str) -> Progress | None:
    """`None` if the words are a sentence."""
    try:
        lexer.tokens(words, start)
    except lexer.Stuck as stuck:
        return Progress(words, start, stuck)
    return None


def _strict(words: list[Word], start: str, colours: frozenset[str]) -> list[Word]:
    """Any word can be a colour or a player, which would hide a typo. Here only likely ones can."""
    if words[0].stem == "colour":
        return words

    def is_name(word: Word) -> bool:
        is_person = start == "example_line" and not _is_known(word)
        return is_person or word.stem in colours

    return [word if is_name(word) else nameless(word) for word in words]


def _is_known(word: Word) -> bool:
    return word.stem in vocabulary() or word.stem in NUMERALS


def _span(line: Span, words: list[Word], first: int, last: int = 0) -> Span:
    if first >= len(words):
        return line._replace(column=words[-1].end, end=words[-1].end + 1)
    return line._replace(column=words[first].column, end=words[max(first, last - 1)].end)


def _listed_colours(text: str) -> frozenset[str]:
    names = re.findall(r"\w+", " ".join(_COLOURS.findall(text)))
    return frozenset(map(stem, names)) - {"on", "the", "back", "and"}


@cache
def _bundled_colours() -> frozenset[str]:
    paths = [*folder("rules").glob("*.uno"), *folder("rules").glob("parts/*.uno")]
    return _listed_colours("\n".join(path.read_text(encoding="utf-8") for path in paths))
