"""What all the commands have in common."""

import os
import shlex

import pytest
from click.testing import CliRunner

from unorules._cli import main
from unorules._engine import cycle


@pytest.fixture
def run(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return lambda *arguments: CliRunner().invoke(main, arguments)


def test_no_command_has_its_summary_cut_short(run):
    assert "..." not in run("--help").stdout.partition("Commands:")[2]


def test_the_version_says_which_build_this_is(run):
    is_source = cycle.__file__.endswith(".py")
    assert run("--version").stdout.endswith("(plain)\n" if is_source else "(compiled)\n")


@pytest.mark.parametrize(
    "call", ["play classic --players 1", "docs classic --set x=1", "replay missing.json"]
)
def test_a_refusal_begins_with_error(run, call):
    assert run(*call.split()).stderr.startswith("error: ")


def test_the_names_in_a_hint_can_be_typed_as_they_stand(run):
    hint = run("docs", "stack-up").stderr.splitlines()[-1]
    assert run("docs", *hint.split('"')[1::2]).exit_code == 0


@pytest.mark.skipif(os.name != "posix", reason="reads the line as a POSIX shell does")
@pytest.mark.parametrize("name", ["our rules", "rock&roll", "ann's", 'the "best"', "a;b", "(new)"])
def test_a_printed_command_can_be_typed_as_it_stands(run, name):
    line = run("new", name).stdout.splitlines()[-1]
    words = shlex.shlex(line, posix=True, punctuation_chars=True)
    words.whitespace_split = True
    assert list(words) == ["unorules", "check", "classic", f"{name}.uno"]
