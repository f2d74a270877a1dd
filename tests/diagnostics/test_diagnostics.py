"""Each `.uno` file here is faulty, and the `.txt` file beside it is what its author is told.

UPDATE_SNAPSHOTS=1 rewrites the `.txt` files. Read what changes as that author would.
"""

import os
import re
from functools import cache
from pathlib import Path

import pytest

import unorules
from unorules._diagnostics import Diagnostic, Span
from unorules._syntax import grammar, lexer
from unorules._syntax.misreadings.advice import LESSONS
from unorules._syntax.misreadings.paraphrases import PARAPHRASES
from unorules._syntax.sentence import vocabulary
from unorules._syntax.words import cut

HERE = Path(__file__).parent
SOURCES = sorted(HERE.glob("*.uno"))
each_source = pytest.mark.parametrize("source", SOURCES, ids=lambda path: path.stem)


@pytest.fixture(autouse=True)
def beside_the_sources(monkeypatch):
    monkeypatch.chdir(HERE)


@cache
def faults(source):
    on = [] if source.read_text(encoding="utf-8").startswith("game") else ["classic"]
    try:
        return unorules.load(*on, source.name).warnings
    except unorules.RuleError as error:
        return error.diagnostics


def words(text):
    return cut(Span("", 1, 1, 1, text))[0]


def is_sentence(text):
    for start in grammar.STARTS:
        try:
            return bool(lexer.tokens(words(text), start))
        except lexer.Stuck:
            continue
    return False


@each_source
def test_the_author_is_told_this(source):
    told = "\n\n".join(map(str, faults(source))).replace(os.sep, "/") + "\n"
    # Lines of bundled files move whenever those files are edited.
    told = re.sub(r"(?m)^  ([\w-]+\.uno):\d+:\d+\n.*\n.*\^$", _without_bundled_line, told)
    snapshot = source.with_suffix(".txt")
    if os.environ.get("UPDATE_SNAPSHOTS"):
        snapshot.write_text(told, encoding="utf-8")
    assert faults(source)
    assert told == snapshot.read_text(encoding="utf-8")


def _without_bundled_line(excerpt):
    return excerpt[0] if (HERE / excerpt[1]).exists() else f"  (a line of {excerpt[1]})"


@each_source
def test_every_line_that_a_hint_offers_is_a_sentence(source):
    hints = "\n".join(fault.hint or "" for fault in faults(source))
    offered = re.findall(r"(?m)^(?:Try: (?!a )|First: | +)(.+)", hints)
    assert [line for line in offered if not is_sentence(line)] == []


@pytest.mark.parametrize("name", ["typos", "quotes", "missing-words"])
def test_following_the_hints_gives_a_file_that_parses(name):
    source = HERE / f"{name}.uno"
    lines = source.read_text(encoding="utf-8").splitlines()
    for fault in faults(source):
        line, span = lines[fault.line - 1], fault._at
        if whole := re.search(r"Try: (.*)", fault.hint):
            lines[fault.line - 1] = re.match(" *", line)[0] + whole[1]
        else:
            word = re.fullmatch(r'Did you mean "(.*)"\?', fault.hint)[1]
            lines[fault.line - 1] = line[: span.column - 1] + word + line[span.end - 1 :]
    assert unorules.format_rules("\n".join(lines))


def test_every_line_that_a_lesson_offers_is_a_sentence():
    offered = re.findall(r"(?m)^ +(.+)", "\n".join(lesson.hint for lesson in LESSONS))
    assert offered
    assert [line for line in offered if not is_sentence(line)] == []


def test_a_paraphrase_offers_only_words_of_the_language():
    offered = {word.stem for text in PARAPHRASES for word in words(text) if word.sort == "word"}
    assert offered <= vocabulary()


def test_the_mark_stands_under_wide_letters():
    shown = str(Diagnostic("no", Span("a.uno", 1, 4, 6, "\u4e2d\u6587 \u7d05\u8272 x")))
    assert shown.endswith("    |      ^^^^")


def test_a_very_long_line_is_cut_to_the_part_round_the_fault():
    source = "a" * 5000 + "FAULT" + "b" * 5000
    *_, excerpt, marks = str(Diagnostic("no", Span("a.uno", 1, 5001, 5006, source))).split("\n")
    assert len(excerpt) < 200
    assert (marks.index("^"), marks.count("^")) == (excerpt.index("FAULT"), 5)
