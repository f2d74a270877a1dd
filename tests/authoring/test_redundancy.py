"""Warnings about a house rule that the game already has, or that makes no difference to it."""

import pytest
from click.testing import CliRunner

import unorules
from unorules._cli import main

AGAIN = 'uses "play-for-points"\n'


def points_after_a_knock_out(rules):
    """Ben draws his 25th card and is out. Ann then goes out, and Cy is left with a 3."""
    full = [f"{colour} {n}" for colour in ("blue", "green") for n in (1, 2, 3, 4, 6, 7)] * 2
    hands = [["red 1"], full, ["red 2", "yellow 3"]]
    game = unorules.Game.from_position(
        rules, hands=hands, discard=["red 5"], draw=["yellow 9"], to_move=1
    )
    for moves in (["draw"], ["uno", "play red 2"], ["play red 1"]):
        game.apply(*moves)
    return game.scores[0]


@pytest.mark.parametrize(
    "load",
    [
        lambda: unorules.load("no-mercy", "play-for-points"),
        lambda: unorules.loads(AGAIN, on="no-mercy"),
        lambda: unorules.loads(f'game "Ours"\n  based on "no-mercy"\n  {AGAIN}'),
    ],
)
def test_a_file_added_again_says_what_it_undoes(load):
    rules = load()
    (warning,) = rules.warnings
    (lost,) = warning.related
    assert warning.message.endswith('undoes the game\'s changes to the rule "scoring"')
    assert (lost.file, lost.source) == ("no-mercy.uno", 'rule "scoring"')
    assert (points_after_a_knock_out(rules), rules.options["winning score"]) == (3, 1000)


def test_it_may_undo_a_house_rule_that_uses_it(tmp_path):
    (tmp_path / "fewer.uno").write_text(f'{AGAIN}drop rule "winning the match"')
    (tmp_path / "ours.uno").write_text('game "Ours"\n  based on "standard"\n  uses "fewer.uno"')
    (warning,) = unorules.load(tmp_path / "ours.uno", "play-for-points").warnings
    assert [note.source for note in warning.related] == ['drop rule "winning the match"']


@pytest.mark.parametrize(
    ("beats", "points"),
    [('"play-for-points" beats "no-mercy"', 3), ('"no-mercy" beats "play-for-points"', 253)],
)
def test_beats_says_which_is_wanted(beats, points):
    rules = unorules.loads(AGAIN + beats, on="no-mercy")
    assert (rules.warnings, points_after_a_knock_out(rules)) == ((), points)


def test_a_file_may_use_what_the_game_uses_unchanged():
    assert unorules.loads(AGAIN, on="classic").warnings == ()


def test_a_house_rule_that_its_options_leave_idle_says_so():
    (warning,) = unorules.load("classic", "last-card-effect").warnings
    assert "changes nothing" in warning.message
    assert '"a last number card acts"' in warning.hint


@pytest.mark.parametrize(
    ("game", "options"),
    [
        ("classic", {"a last number card acts": True}),
        ("classic", {"a last draw card acts": False}),
        ("no-mercy", {}),
    ],
)
def test_it_is_not_idle_where_a_last_card_does_something_else(game, options):
    assert unorules.load(game, "last-card-effect", options=options).warnings == ()


@pytest.mark.parametrize("command", [["docs"], ["play"], ["simulate", "--rounds", "1"]])
def test_every_command_that_loads_rules_tells_their_warnings(command, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    result = CliRunner().invoke(main, [*command, "no-mercy", "play-for-points"])
    assert result.exit_code == 0
    assert "undoes" in result.stderr
    assert "undoes" not in result.stdout
