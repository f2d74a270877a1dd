"""`unorules fix` and `unorules list WORDS`"""

import click
import pytest
from click.testing import CliRunner

from unorules._cli import main

TEXT = b'deal 5 each\r\ncard "X": 2 wild  # ours\r\n  the next player picks up 3\r\n'
DEALT = TEXT.replace(b"deal 5 each", b'set "hand size" to 5')


def run(*arguments, typed=""):
    return CliRunner().invoke(main, list(map(str, arguments)), typed)


@pytest.fixture
def file(tmp_path):
    path = tmp_path / "ours.uno"
    path.write_bytes(TEXT)
    return path


@pytest.mark.parametrize(
    ("typed", "written", "status"),
    [
        ("1\n2\n", DEALT.replace(b"picks up 3", b"owes 3 cards"), 0),
        ("n\n7\n1\n", TEXT.replace(b"picks up 3", b"draws 3 cards"), 1),
        ("1\nq\n", DEALT, 1),
        ("\n\n", TEXT, 1),
        ("", TEXT, 1),
    ],
)
def test_only_what_is_accepted_is_written(file, typed, written, status):
    result = run("fix", file, "--on", "classic", typed=typed)
    assert (file.read_bytes(), result.exit_code) == (written, status)
    assert list(file.parent.iterdir()) == [file]


def test_a_file_that_was_saved_meanwhile_is_not_overwritten(file, monkeypatch):
    monkeypatch.setattr(click, "prompt", lambda *_, **__: file.write_text("# Newer") and "1")
    result = run("fix", file, "--on", "classic")
    assert (file.read_text(), result.exit_code) == ("# Newer", 1)
    assert "has been changed" in result.output


def test_with_no_game_named_a_file_may_use_the_files_beside_it(file):
    file.with_name("more.uno").write_text('card "Cherry": 2 wild\n  you call the colour\n')
    file.write_text('uses "more.uno"\ncherries are worth 9 points\n')
    assert run("fix", file, typed="1\n").exit_code == 0
    assert file.read_text() == 'uses "more.uno"\ncard "Cherry": 9 points\n'


@pytest.mark.parametrize(
    "names", [["absent.uno"], ["h2p"], ["h2p", "jump-in"], ["h2p", "ours.uno"]]
)
def test_a_game_that_is_not_there_is_reported(file, names, monkeypatch):
    monkeypatch.chdir(file.parent)
    result = run("check", *names)
    assert isinstance(result.exception, SystemExit) and f'"{names[0]}"' in result.output


def test_other_commands_print_the_fixes_too(file):
    assert 'set "hand size" to 5' in run("docs", "classic", file).stderr


@pytest.mark.parametrize(
    ("words", "name"),
    [
        ("play out of turn", "jump-in"),
        ("forgot uno", "missed-call penalty"),
        ("pick up until you can go", "draw-until-playable"),
        ("stacking", "stack-same"),
        ("teams", "partners"),
        ("eliminated too many cards", "mercy-limit"),
        ("how many cards are dealt", "hand size"),
    ],
)
def test_list_finds_a_rule_by_what_it_does(words, name):
    result = run("list", *words.split())
    assert name in result.output and "crazy-eights" not in result.output


def test_list_says_when_nothing_is_found():
    result = run("list", "xylophone")
    assert result.exit_code == 1 and "Nothing was found" in result.output
