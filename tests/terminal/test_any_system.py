"""The command as it is met on Windows, under any locale, and with slips of the hand."""

import os
import subprocess
import sys
from pathlib import Path

import pytest
from support.keyboard import posix_only, run, saved

import unorules

OURS = 'rule "no ones"\n  you may not play a 1\n'


def started(*arguments, typed="", status=0, **environment):
    done = subprocess.run(
        [sys.executable, "-m", "unorules", *arguments],
        input=typed.encode(),
        capture_output=True,
        env={**os.environ, **environment},
    )
    assert done.returncode == status, done.stderr
    return done.stdout.decode("utf-8")


class TestNotepad:
    @pytest.mark.parametrize("name", ["ours.uno.txt", "ours.UNO.TXT"])
    def test_its_ending_makes_no_difference(self, name):
        Path(name).write_text(OURS)
        Path("all.uno").write_text(f'house rules "All"\n\nuses "{name}"\n')
        assert unorules.load("h2o", name).house_rules == ("ours",)
        assert unorules.load("h2o", "all.uno").house_rules == ("ours", "All")
        assert "2 files are already formatted" in run("fmt", "--check", ".")

    @pytest.mark.parametrize(
        ("there", "typed", "hint"),
        [
            ("ours.uno.txt", "ours.uno", 'Did you mean the file "ours.uno.txt"?'),
            ("ours.uno", "ours.uno.txt", 'Did you mean the file "ours.uno"?'),
            ("ours.uno", "ours", 'Did you mean the file "ours.uno"?'),
            ("ours.txt", "ours.txt", 'a file "ours.txt". Save it as plain text, named "ours.uno".'),
            ("ours.uno.rtf", "ours.uno", 'a file "ours.uno.rtf". Save it as plain text'),
        ],
    )
    def test_the_file_beside_a_missing_one_is_named(self, there, typed, hint):
        Path(there).write_text(OURS)
        Path("all.uno").write_text(f'uses "{typed}"')
        assert hint in run("docs", "h2o", typed, status=1)
        assert hint in run("docs", "h2o", "all.uno", status=1)

    def test_a_strangers_rules_learn_nothing_of_other_files(self):
        Path("secret.txt").write_text("")
        Path("theirs").mkdir()
        Path("theirs/all.uno").write_text('uses "../secret"')
        with pytest.raises(unorules.RuleError) as refusal:
            unorules.loads('uses "secret"', on="h2o")
        assert "secret.txt" not in str(refusal.value) + run(
            "docs", "h2o", "theirs/all.uno", status=1
        )

    def test_a_report_is_not_written_over_its_file(self):
        assert "not a rule file" in run("simulate", "h2o", "-o", "ours.uno.txt", status=2)

    @pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig"])
    def test_its_line_ends_are_no_fault_of_layout(self, encoding):
        data = OURS.replace("\n", "\r\n").encode(encoding)
        Path("ours.uno").write_bytes(data)
        assert run("fmt", "--check", "ours.uno") == run("fmt", "ours.uno")
        assert Path("ours.uno").read_bytes() == data


def test_output_and_input_are_utf_8_under_a_code_page():
    call = "play", "h2o", "--players", "Юля,random", "--seed", "2"
    output = started(*call, typed="save игра.json\n", PYTHONIOENCODING="cp1252")
    assert "Юля> save игра.json" in output and saved("игра.json").players[0] == "Юля"


@posix_only
def test_a_name_is_read_under_an_ascii_locale():
    ascii_only = {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}
    call = "play", "h2o", "--players", "Zoë,random", "--save", "Zoë.json"
    output = started(*call, typed="save ë.json\n", **ascii_only)
    assert "Zoë> " in output and "--resume Zoë.json" in output and "Not saved" in output
    assert "Zoë is dealt" in started("replay", "Zoë.json", "--as", "Zoë", **ascii_only)


@pytest.mark.skipif(sys.platform != "linux", reason="elsewhere, names of files are always Unicode")
def test_a_file_that_an_ascii_locale_cannot_name_is_refused_with_the_cause():
    Path("ours.uno").write_text('uses "Zoë.uno"\nuses "Zoë"', encoding="utf-8")
    ascii_only = {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}
    output = started("check", "h2o", "ours.uno", status=1, **ascii_only)
    assert "its name can't be written in ascii" in output and "2 errors" in output


def test_an_option_cannot_be_set_two_ways():
    twice = "docs", "h2o", "--set", "hand size=3", "--set"
    assert '"Hand  size" is set twice, to 3 and to 4' in run(*twice, "Hand  size=4", status=2)
    assert run(*twice, "hand size = 3") == run(*twice[:-1])


@pytest.mark.parametrize(
    ("typed", "hint"), [("simualte", 'Did you mean "simulate"?'), ("zzz", "The commands are: list")]
)
def test_a_misspelt_command_gets_a_suggestion(typed, hint):
    assert hint in run(typed, "h2o", status=2)
