import json

import pytest
from click.testing import CliRunner

from unorules._cli import main

STUCK = 'rule "[red]no[/red] drawing"\n  you may not use "draw"\n'


@pytest.fixture
def run(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "ours.uno").write_text(STUCK, encoding="utf-8")
    return lambda *arguments: CliRunner().invoke(main, ["check", *arguments])


def test_sound_rules_pass_with_no_progress_bar_off_a_terminal(run):
    result = run("no-mercy-tournament", "--moves", "0")
    assert (result.exit_code, result.stderr) == (0, "")
    assert result.stdout.endswith("No errors.\n")


def test_a_fault_is_status_1_and_names_stay_text(run):
    result = run("h2o", "ours.uno")
    assert result.exit_code == 1
    assert 'under "[red]no[/red] drawing"' in result.stdout
    assert '\nexample "' in result.stdout


def test_json_has_the_place_and_the_example(run):
    result = run("h2o", "ours.uno", "--json")
    report = json.loads(result.stdout)
    (fault,) = report["diagnostics"]
    assert (result.exit_code, report["ok"], report["games"]) == (1, False, ["h2o"])
    place = fault["file"], fault["line"], fault["column"], fault["end_column"]
    assert place == ("ours.uno", 2, 3, 25)
    assert fault["example"].startswith('example "')


def test_a_missing_file_is_reported_as_json_too(run):
    result = run("missing.uno", "--json")
    assert result.exit_code == 1
    assert "can't be read" in json.loads(result.stdout)["diagnostics"][0]["message"]


@pytest.mark.parametrize("wrong", [(), ("h2o", "--moves", "-1"), ("h2o", "--set", "size=3")])
def test_a_wrong_call_is_status_2(run, wrong):
    assert run(*wrong).exit_code == 2
