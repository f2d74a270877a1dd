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


def test_an_option_that_no_rule_reads_any_more_is_gone():
    assert "winning score" not in unorules.load("no-mercy-tournament").options
    with pytest.raises(unorules.SetupError, match="no option"):
        unorules.load("classic", "one-round", options={"winning score": 100})
