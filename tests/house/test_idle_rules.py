import pytest

import unorules


@pytest.mark.parametrize(
    ("game", "house_rule"),
    [("h2o", "must-play"), ("h2o", "downpour"), ("attack", "stack-any"), ("no-mercy", "stack-up")],
)
def test_a_house_rule_that_the_game_already_has_says_so(game, house_rule):
    (warning,) = unorules.load(game, house_rule).warnings
    assert f'"{house_rule}"' in warning.message
    assert "already" in warning.message


@pytest.mark.parametrize("house_rule", ["must-play", "downpour", "seven-o", "partners"])
def test_one_that_changes_the_game_does_not(house_rule):
    assert unorules.load("classic", house_rule).warnings == ()
