"""Working out what a faulty line meant.

Small repairs are tried until the line parses, so a suggested line is always a real sentence.
Failing that, the fault is explained where the line got stuck.
"""

from __future__ import annotations

import textwrap
from collections.abc import Iterator
from contextlib import suppress
from itertools import chain
from typing import Any, NamedTuple

from attrs import evolve

from unorules._diagnostics import Diagnostic, Span
from unorules._errors import RuleError
from unorules._syntax import lexer
from unorules._syntax import tree as t
from unorules._syntax.misreadings import advice
from unorules._syntax.misreadings.known import Known
from unorules._syntax.misreadings.progress import Progress
from unorules._syntax.misreadings.repairs import Repair, guesses, phrase, repairs, shown
from unorules._syntax.outline import Line
from unorules._syntax.sentence import nameless, read, vocabulary
from unorules._syntax.wording import Wording
from unorules._syntax.wording.english import listed
from unorules._syntax.words import NUMERALS, Word

_PLACES = ("statement_line", "rule_line", "file_line", "example_line")
_AFTER_A_HEADING = ("if", "unless", "as", "naming")
_MOST_REPAIRS = 4
_MOST_EXPECTED = 32
# In steps of the lexer, so that a file of nonsense is refused quickly and always in one way.
_EFFORT_FOR_A_SEARCH, _EFFORT_FOR_A_FILE = 5_000, 60_000


class _Mended(NamedTuple):
    """`faults` has a diagnostic for each repair. A plain mend is one that leaves no word out."""

    words: list[Word]
    faults: tuple[Diagnostic, ...] = ()
    guessed: bool = False
    is_plain: bool = False


class Teacher:
    def __init__(self, text: str) -> None:
        self._known = Known(text)
        self._effort = _EFFORT_FOR_A_FILE

    def explain(self, line: Line, start: str) -> tuple[list[Diagnostic], t.Node | None]:
        """The fault, and the tree that was probably meant."""
        if not line.words:
            return [], None
        self._line = line.span
        words = self._strict(line.words, start)
        progress = self._attempt(words, start)
        if progress is None:
            return [Diagnostic("this line is too tangled to read", line.span)], None
        if self._effort <= 0:
            return [self._stuck(progress, start)], None
        others = [each for each in _PLACES if each != start]
        if meant := self._elsewhere(line, sorted(others, key="file_line".__ne__), 0):
            return [self._misplaced(meant, start, words)], meant
        mended, furthest = self._search(words, start, _MOST_REPAIRS)
        meant = None if furthest else self._tree(mended.words, start)
        if not (meant and mended.is_plain) and (fault := self._diagnosis(progress, start)):
            return [fault], None
        if meant:
            return [self._suggestion(mended, meant)], meant
        if fault := next(self._state_for_event(progress, start), None):
            return [fault], None
        if furthest and mended.faults and (fault := self._diagnosis(furthest, start)):
            return [mended.faults[0], fault], None
        in_rules = [each for each in _PLACES[:2] if each != start]
        if progress.index < 2 and (meant := self._elsewhere(line, in_rules, 2)):
            return [self._misplaced(meant, start, words)], meant
        if furthest and mended.faults and _is_typo(mended.faults[0]):
            return [mended.faults[0], self._stuck(furthest, start)], None
        return [self._stuck(progress, start)], None

    def _elsewhere(self, line: Line, starts: list[str], most: int) -> t.Node | None:
        trees = (self._works(self._strict(line.words, each), each, most) for each in starts)
        return next(filter(None, trees), None)

    def _strict(self, words: list[Word], start: str) -> list[Word]:
        """Any word can be a colour, which would hide a typo. Here only likely ones can."""
        if words[0].stem == "colour":
            return words
        return [word if self._is_name(word, start) else nameless(word) for word in words]

    def _is_name(self, word: Word, start: str) -> bool:
        if self._known.name("colour", [word]):
            return True
        if start != "example_line" or self._known.name("card", [word]):
            return False
        return not word.text.islower() or not _is_known(word)

    def _attempt(self, words: list[Word], start: str) -> Progress | None:
        """`None` if the words are a sentence."""
        try:
            lexer.tokens(words, start)
        except lexer.Stuck as stuck:
            self._effort -= len(words) + sum(map(len, stuck.reached.values()))
            return Progress(words, start, stuck)
        return None

    def _tree(self, words: list[Word], start: str) -> Any:
        """The words are set out as a line again, so that they are said back as they stand."""
        source, placed = "", []
        for word in words:
            placed.append(word._replace(column=len(source) + 1, end=len(source + word.text) + 1))
            source += f"{word.text} "
        with suppress(RuleError):
            return read(placed, start, self._line._replace(source=source))
        return None

    def _search(self, words: list[Word], start: str, most: int) -> tuple[_Mended, Progress | None]:
        """The fewest repairs that work, though any number are better than a guess.

        Failing that, those that get furthest or as far as a lesson, with how far that is.
        """
        stop_at = max(self._effort - _EFFORT_FOR_A_SEARCH, 0)
        first = self._attempt(words, start)
        if first is None:
            return _Mended(words), None
        best = _Mended(words), first
        waiting, sure = [best], []
        for guessing in (False, True):
            while waiting and self._effort > stop_at:
                mended, progress = waiting.pop(0)
                if len(mended.faults) >= most:
                    continue
                sure += [] if guessing else [(mended, progress)]
                guess = guessing and not mended.guessed
                for repair in guesses(progress) if guess else repairs(progress, self._known):
                    faults = (*mended.faults, self._fault(repair, mended.words))
                    tried = _Mended(repair.made_to(mended.words), faults, guessing)
                    if not tried.words or self._effort <= stop_at:
                        continue
                    further = self._attempt(tried.words, start)
                    if further is None:
                        is_plain = len(faults) == 1 and bool(repair.words) and not guessing
                        return tried._replace(is_plain=is_plain), None
                    prepares = repair.only_prepares or (guess and further.word is None)
                    if _place(further) > _place(progress) or prepares:
                        waiting.append((tried, further))
                    replaces = repair.words and repair.first < repair.last
                    if replaces and not guessing and _is_better(further, best[1]):
                        best = tried, further
            waiting = sure
        return best

    def _fault(self, repair: Repair, words: list[Word]) -> Diagnostic:
        return Diagnostic(repair.message, self._span(words, repair.first, repair.last), repair.hint)

    def _span(self, words: list[Word], first: int, last: int) -> Span:
        if first >= len(words):
            return self._line._replace(column=words[-1].end, end=words[-1].end + 1)
        return self._line._replace(column=words[first].column, end=words[max(first, last - 1)].end)

    def _suggestion(self, mended: _Mended, meant: t.Node) -> Diagnostic:
        first = mended.faults[0]
        if len(mended.faults) == 1 and _is_typo(first):
            return first
        said = _said(meant, "  ")
        attempt = f"Try:\n{said}" if "\n" in said else f"Try: {said.lstrip()}"
        hint = f"{first.hint}\n{attempt}" if first.hint else attempt
        test = meant.condition if isinstance(meant, t.Expect) else None
        if test and first.message == advice.BARE_TEST and (step := advice.setting_up(test)):
            hint += f"\nTo make it so instead, write: {_said(step, '')}"
        return evolve(first, hint=hint)

    def _misplaced(self, meant: t.Node, start: str, words: list[Word]) -> Diagnostic:
        message, hint = advice.misplaced(meant, next(Wording().lines(meant)), start)
        return Diagnostic(message, self._span(words, 0, len(words)), hint)

    def _diagnosis(self, progress: Progress, start: str) -> Diagnostic | None:
        found = chain(
            self._open_bracket(progress),
            self._mixed(progress, start),
            self._lesson(progress),
            self._joined(progress, start),
            self._number_for_player(progress, start),
        )
        return next(found, None)

    def _works(self, words: list[Word], start: str, most: int = 1) -> t.Node | None:
        mended, stuck = self._search(words, start, most)
        return None if stuck or mended.guessed else self._tree(mended.words, start)

    def _open_bracket(self, progress: Progress) -> Iterator[Diagnostic]:
        stems = [word.stem for word in progress.words]
        if stems.count("(") > stems.count(")") and stems.index("(") < progress.index:
            at = self._span(progress.words, stems.index("("), 0)
            yield Diagnostic("this bracket is never closed", at)

    def _state_for_event(self, progress: Progress, start: str) -> Iterator[Diagnostic]:
        words = progress.words
        if start == "rule_line" and words[0].stem == "when":
            test = self._works([*phrase("if"), *words[1:]], "statement_line")
            if isinstance(test, t.If):
                yield Diagnostic(
                    '"when" needs something that happens, and this is something that is so',
                    self._span(words, 1, len(words)),
                    f"Say when to test it, as in:\n  when a turn starts, {_said(test, '')}",
                )

    def _mixed(self, progress: Progress, start: str) -> Iterator[Diagnostic]:
        words = progress.words
        for index in range(progress.index, -1, -1):
            other = {"and": "or", "or": "and"}.get(words[index].stem if words[index:] else "")
            if other and any(word.stem == other for word in words[:index]):
                swapped = [*words[:index], *phrase(other), *words[index + 1 :]]
                if self._works(swapped, start):
                    yield Diagnostic(
                        '"and" and "or" are mixed, so this can be read in two ways',
                        self._span(words, index, index + 1),
                        "Put brackets round the tests that belong together:\n  if (you hold 1 card"
                        " and the top card is red) or no penalty is owed:",
                    )
                return

    def _joined(self, progress: Progress, start: str) -> Iterator[Diagnostic]:
        """A sentence that is whole, and then goes on."""
        words = progress.words
        for index in range(min(progress.index, len(words) - 2), max(progress.index - 3, 0), -1):
            joint, at = words[index].stem, self._span(words, index, len(words))
            if joint not in ("and", "then", ",", ".", ";", "if", "unless", "when"):
                continue
            head = self._works(words[:index], start)
            if head is None:
                continue
            rest = words[index + (joint == ",") :]
            if isinstance(head, t.Statement) and rest[0].stem in ("if", "unless", "when"):
                guard = self._works([*rest, *phrase(":")], start)
                hint = f"Try:\n{_said(guard, '  ')}\n{_said(head, '    ')}" if guard else None
                yield Diagnostic("the condition comes first, on a line of its own", at, hint)
            elif hasattr(head, "body") and isinstance(head, t.Part | t.Statement):
                then = self._works(words[index + 1 :], "statement_line", 2)
                runs_on = joint == "," and words[index + 1].stem not in _AFTER_A_HEADING
                if then or (runs_on and not isinstance(head, t.If | t.Offer)):
                    hint = f"Try:\n{_said(head, '  ')}\n{_said(then, '    ')}" if then else None
                    yield Diagnostic("what happens goes on the next line, after a colon", at, hint)
            else:
                rest, who = words[index + 1 :], getattr(head, "who", None)
                subject = phrase(Wording().say(who)) if isinstance(who, t.Players) else []
                then = self._works([*subject, *rest], start) or self._works(rest, start, 2)
                hint = f"Try:\n{_said(head, '  ')}\n{_said(then, '  ')}" if then else None
                if then or joint != ",":
                    message = "a line says one thing, so this needs a line of its own"
                    yield Diagnostic(message, at, hint)

    def _lesson(self, progress: Progress) -> Iterator[Diagnostic]:
        if found := advice.lesson(progress.words, progress.index):
            first, last, lesson = found
            yield Diagnostic(lesson.message, self._span(progress.words, first, last), lesson.hint)

    def _number_for_player(self, progress: Progress, start: str) -> Iterator[Diagnostic]:
        words = progress.words
        for index in range(max(progress.index - 1, 0), min(progress.index + 2, len(words))):
            if words[index].sort == "number" or words[index].stem in NUMERALS:
                first = index - (index > 0 and words[index - 1].stem == "player")
                last = index + 1 + any(word.stem == "player" for word in words[index + 1 :][:1])
                if self._works([*words[:first], *phrase("the dealer"), *words[last:]], start):
                    yield Diagnostic(
                        "a player belongs here, and this is a number",
                        self._span(words, first, last),
                        'Say who: "you", "the next player", "the next 2 players", "every player".',
                    )

    def _stuck(self, progress: Progress, start: str) -> Diagnostic:
        word, at = progress.word, self._span(progress.words, progress.index, progress.index)
        if word is None:
            message = "this line stops too soon"
        elif word.sort == "keyword" and not _is_known(word):
            message = f"{shown([word])} is not a word that the rules know"
        else:
            message = f"{shown([word])} does not fit here"
        if progress.index == 0:
            return Diagnostic(message, at, advice.how_lines_begin(start))
        expected = progress.expected()
        if not expected:
            hint = "The sentence ends before it. Start a new line, or put # before a comment."
            return Diagnostic(message, at, hint)
        if expected == ['"\'s"']:
            hint = 'Cards or a number belong here, such as "the next player\'s hand" or 2.'
            before = self._span(progress.words, progress.index - 1, progress.index)
            return Diagnostic("a player does not fit here", before, hint)
        if len(expected) > _MOST_EXPECTED:
            expected[_MOST_EXPECTED:] = ["others"]
        unbroken = (each.replace(" ", "\xa0") for each in expected)
        hint = textwrap.fill(f"Here can come {listed(unbroken, 'or')}.", 92)
        return Diagnostic(message, at, hint.replace("\xa0", " "))


def _place(progress: Progress) -> tuple[bool, int]:
    return progress.word is None, progress.word.column if progress.word else 0


def _is_better(progress: Progress, best: Progress) -> bool:
    """A repair that gets past the words of a lesson has only hidden the fault."""
    return _place(progress) > _place(best) and not advice.lesson(best.words, best.index)


def _is_typo(fault: Diagnostic) -> bool:
    return (fault.hint or "").startswith("Did you mean")


def _is_known(word: Word) -> bool:
    return word.stem in vocabulary() or word.stem in NUMERALS


def _said(node: t.Node, indent: str) -> str:
    return "\n".join(indent + line for line in Wording().lines(node))
