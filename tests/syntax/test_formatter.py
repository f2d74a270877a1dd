import os

import pytest
from click.testing import CliRunner
from hypothesis import given
from support import trees

import unorules
from unorules import format_rules
from unorules._cli import main
from unorules._combine import bundle
from unorules._syntax import tree as t
from unorules._syntax.parser import parse
from unorules._syntax.wording import Wording

UNTIDY = """

    # Ours
    HOUSE RULES \u201cOurs\u201d:
          About:  "Two  things".   #why not
    SET "hand size" TO five
    # The first
    card "X" :2 in each color,one points

          # Under it
          if there is two player ,you draws 1 cards # rare
          otherwise: the next player draw two card



          nothing happens
          # At its end
    # The second

    rule "r":
          when you play an 7 if you hold 1 cards:
                you draw 1 card
                # Deep
          # Less deep
    # The end

"""
TIDY = """\
# Ours
house rules "Ours"
  about "Two things"  #why not

set "hand size" to 5

# The first
card "X": 2 in each colour, 1 point
  # Under it
  if there are 2 players:  # rare
    you draw 1 card
  otherwise:
    the next player draws 2 cards

  nothing happens
  # At its end

# The second

rule "r"
  when you play a 7, if you hold 1 card:
    you draw 1 card
    # Deep
  # Less deep
# The end
"""


def test_the_layout():
    assert format_rules(UNTIDY) == TIDY
    assert format_rules(TIDY) == TIDY
    assert parse(TIDY) == parse(UNTIDY)


@pytest.mark.parametrize("text", ["", "# Only this\n", "card 1: 1 in each suit\n"])
def test_these_are_left_alone(text):
    assert format_rules(text) == text


def test_a_line_whose_standard_wording_would_be_too_long_keeps_its_own():
    wordy = "card 7\n  turn up a 7" + " or 8" * 70 + "\n"
    assert format_rules(wordy) == wordy


def test_bad_input_is_refused():
    with pytest.raises(unorules.RuleError, match=r"ours\.uno:1:1"):
        format_rules("rul", name="ours.uno")
    with pytest.raises(unorules.SetupError, match="not as NoneType"):
        format_rules(None)


def assert_round_trip(*declarations):
    tree = t.File(declarations)
    text = Wording().say(tree)
    assert parse(text) == tree
    formatted = format_rules(text)
    assert parse(formatted) == tree
    assert format_rules(formatted) == formatted


@given(trees.of(t.Statement))
def test_a_generated_statement_prints_and_parses_back(statement):
    assert_round_trip(t.CardDeclaration((t.Name("7"),), body=(statement,)))


@given(trees.of(t.Part))
def test_a_generated_part_of_a_rule_prints_and_parses_back(part):
    assert_round_trip(t.Rule(t.Name("r"), body=(part,)))


@given(trees.of(t.File))
def test_a_generated_file_prints_and_parses_back(file):
    assert_round_trip(*file.body)


def test_the_bundled_files_are_formatted():
    texts = {name: bundle.text_of(name) for name in bundle.paths()}
    assert [name for name, text in texts.items() if format_rules(text) != text] == []


def fmt(*arguments):
    return CliRunner().invoke(main, ["fmt", *map(str, arguments)])


@pytest.fixture
def untidy(tmp_path):
    path = tmp_path / "ours.uno"
    path.write_bytes(UNTIDY.replace("\n", "\r\n").encode("utf-16"))
    return path


def test_fmt_writes_utf_8_and_keeps_permissions(untidy):
    untidy.chmod(0o640)
    assert fmt(untidy).exit_code == 0
    assert untidy.read_bytes() == TIDY.encode()
    assert untidy.stat().st_mode & 0o777 == 0o640
    assert fmt("--check", untidy).exit_code == 0


def test_fmt_check_changes_nothing(untidy):
    before = untidy.read_bytes()
    result = fmt("--check", untidy.parent)
    assert (result.exit_code, result.stdout) == (1, f"Would format {untidy}\n")
    assert untidy.read_bytes() == before


def test_fmt_leaves_a_faulty_file_and_goes_on(untidy, tmp_path):
    faulty = tmp_path / "faulty.uno"
    faulty.write_text("rul   'x'")
    result = fmt(faulty, tmp_path / "absent.uno", untidy)
    assert result.exit_code == 1
    assert "faulty.uno:1:1" in result.stderr
    assert "absent.uno: No such file" in result.stderr
    assert (faulty.read_text(), untidy.read_text()) == ("rul   'x'", TIDY)


def test_fmt_loses_nothing_when_the_disk_is_full(untidy, monkeypatch):
    def full(_):
        raise OSError(28, "No space left on device")

    before = untidy.read_bytes()
    monkeypatch.setattr(os, "fsync", full)
    result = fmt(untidy)
    assert result.exit_code == 1
    assert "No space left" in result.stderr
    assert (untidy.read_bytes(), list(untidy.parent.iterdir())) == (before, [untidy])
