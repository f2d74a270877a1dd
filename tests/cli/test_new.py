import re
from pathlib import Path

import pytest
from click.testing import CliRunner

import unorules
from unorules._authoring.examples import examples_of, run_example
from unorules._cli import main
from unorules._combine import bundle

GAMES = [name for name, path in bundle.paths().items() if path.parent.name == "rules"]


@pytest.fixture(autouse=True)
def in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def new(*arguments):
    return CliRunner().invoke(main, ["new", *arguments])


def failures(game, name):
    rules = unorules.load(game, name)
    own = [(example, file) for example, file in examples_of(rules) if file.source.name == name]
    return [run_example(rules, *each).failure for each in own]


@pytest.mark.parametrize("game", GAMES)
def test_the_new_file_is_formatted_and_its_example_passes(game):
    assert new("ours.uno", "--on", game).exit_code == 0
    text = Path("ours.uno").read_text()
    assert unorules.format_rules(text) == text
    assert failures(game, "ours.uno") == [None]


def test_the_lines_that_are_commented_out_work():
    new("ours.uno")
    text, count = re.subn(r"# (?=[a-z ])", "", Path("ours.uno").read_text().split("\n", 2)[2])
    assert count == 4
    assert unorules.loads(text, on="classic").options["hand size"] == 5


def test_it_builds_on_an_authors_own_game():
    Path("my game.uno").write_text('game "Mine"\n  based on "h2o"\nplayers form teams of 4\n')
    result = new("Fr\u00e9d's night", "--on", "my game.uno")
    assert 'unorules check "my game.uno" "Fr\u00e9d\'s night.uno"' in result.stdout
    assert failures("my game.uno", "Fr\u00e9d's night.uno") == [None]


def test_nothing_is_overwritten():
    Path("ours.uno").write_text("mine")
    result = new("ours.uno")
    assert (result.exit_code, Path("ours.uno").read_text()) == (1, "mine")
    assert "already there" in result.stderr


def test_an_unknown_game_leaves_no_file():
    result = new("ours.uno", "--on", "clasic")
    assert (result.exit_code, list(Path().iterdir())) == (1, [])
    assert 'Did you mean "classic"?' in result.stderr
