"""Hands that are emptied other than by a play."""

import pytest
from support.table import announced, house, rule, table


@pytest.mark.parametrize("game", ["classic", "h2o"])
def test_a_hand_that_is_emptied_in_stopping_a_win_wins_at_once(game):
    g = table(f"{game} last-stand", "R1", "G1 G2", "Last_Stand")
    g.apply("play red 1")
    assert [each.winner for each in g.rounds] == [2]


def test_a_hand_that_is_emptied_as_the_turn_ends_wins_at_once_and_settles_no_penalty():
    parts = 'when your turn ends: you discard 1 card\nwhen a penalty is settled: announce "Paid"'
    g = table(rule(parts), "R1 B2")
    g.apply("play red 1")
    g.apply("choose blue 2")
    assert ([each.winner for each in g.rounds], announced(g)) == ([0], [])


@pytest.mark.parametrize(
    "condition",
    [
        "a player holds no cards",
        "the number of cards in the hand of the player with the fewest cards is 0",
        "a player holds no cards or the draw pile is empty",
    ],
)
def test_it_wins_at_once_however_going_out_is_worded(condition):
    rules = house(
        f"""rule "going out"
  when a turn ends or a penalty is settled, if {condition}:
    the player with the fewest cards wins the round
rule "shedding", after "going out"
  when your turn ends: you discard your blue cards
"""
    )
    g = table(rules, "R1 B2")
    g.apply("play red 1")
    assert [each.winner for each in g.rounds] == [0]


def test_all_whose_hands_are_emptied_together_finish_together():
    purge = "effect of a 1: every player discards their green cards"
    rules = rule(purge, declared='uses "play-for-places"')
    g = table(rules, "R1 B1 B2", "G1", "G2", "Y1 Y2")
    g.apply("play red 1")
    assert (g.active, g.to_move) == ((0, 3), 3)
