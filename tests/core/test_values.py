"""Values and tests at their edges: nothing, a tie, an exact count, below nought."""

import pytest
from support.table import (
    A,
    after_a_1,
    announced,
    holds,
    play,
    rule,
    table,
)


def test_division_rounds_down_below_nought_too():
    game = after_a_1("you lose 3 points\ndivide your score by 2")
    assert game.scores[A] == -2


def test_no_cards_are_worth_no_points():
    assert holds("the points in your blue cards is 0")


@pytest.mark.parametrize("claim", ["your blue cards are blue", "your partner holds 2 cards"])
def test_a_test_of_nothing_is_false(claim):
    assert not holds(claim)


def test_a_player_who_has_left_the_match_is_not_knocked_out():
    assert not holds("the dealer is knocked out", before="the dealer leaves the match")
    assert holds("the dealer is knocked out", before="the dealer is knocked out")


@pytest.mark.parametrize("ages", [None, [9, 9, 9]])
@pytest.mark.parametrize("direction", [1, -1])
@pytest.mark.parametrize("to_move", [0, 1, 2])
def test_of_players_alike_in_age_the_youngest_is_on_the_dealers_left(ages, direction, to_move):
    rules = rule("effect of a 1:\n  the youngest player draws 5 cards")
    hands = "R1 B1 B2", "R1 B3 B4", "Y1 B5 B6"
    game = table(rules, *hands, top="G1", ages=ages, direction=direction, to_move=to_move)
    game.apply(game.legal_moves()[0])
    assert [len(hand) > 5 for hand in game.hands] == [True, False, False]


def test_holding_at_least_so_many_is_noticed_at_exactly_that_many():
    game = table(rule('when you hold at least 4 cards:\n  announce "four"'), "R+2 G1 G2")
    assert announced(play(game, "R+2")) == ["four"]
