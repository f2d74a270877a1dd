"""Each `.uno` file here is faulty, and the `.txt` file beside it is what its author is told.

UPDATE_SNAPSHOTS=1 rewrites the `.txt` files. Read what changes as that author would.
"""

import os
import re
from functools import cache
from pathlib import Path

import pytest

import unorules
from unorules._authoring.findings import as_finding
from unorules._diagnostics import Diagnostic, Span
from unorules._syntax import grammar, lexer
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
    told = "\n\n".join(str(as_finding(each, "load")) for each in faults(source)) + "\n"
    # The rulebook's English has tests of its own.
    told = re.sub(r"(?m)^    Meaning: .*\n(      .*\n)*", "", told.replace(os.sep, "/"))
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


@pytest.mark.parametrize("name", ["quotes", "missing-words"])
def test_taking_each_first_fix_gives_a_file_that_loads(name):
    text = (HERE / f"{name}.uno").read_text(encoding="utf-8")
    for _ in range(text.count("\n") + 1):
        try:
            assert unorules.loads(text, on="classic")
            return
        except unorules.RuleError as error:
            text = next(fault.fixes[0] for fault in error.diagnostics if fault.fixes).apply(text)
    pytest.fail(text)


def test_the_text_of_an_error_says_what_to_try_for_its_first_five_unread_lines():
    text = 'card "Splash": 2 wild\n' + "  the next player picks up 2 cards\n" * 7
    with pytest.raises(unorules.RuleError) as refusal:
        unorules.loads(text, on="classic")
    assert str(refusal.value).count("\n  Try: the next player draws 2 cards\n") == 5
    assert "Try:" not in refusal.value.plain_text


def test_the_mark_stands_under_wide_letters():
    shown = str(Diagnostic("no", Span("a.uno", 1, 4, 6, "\u4e2d\u6587 \u7d05\u8272 x")))
    assert shown.endswith("    |      ^^^^")


def test_a_very_long_line_is_cut_to_the_part_round_the_fault():
    source = "a" * 5000 + "FAULT" + "b" * 5000
    *_, excerpt, marks = str(Diagnostic("no", Span("a.uno", 1, 5001, 5006, source))).split("\n")
    assert len(excerpt) < 200
    assert (marks.index("^"), marks.count("^")) == (excerpt.index("FAULT"), 5)
