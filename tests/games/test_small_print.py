"""Details of H2O and No Mercy that show only beside an option or a house rule."""

import pytest
from table import A, B, C, announced, legal, load, many, play, rule, seen, sizes, table

import unorules

FOULS = 'when you draw a card for a foul:\n  announce "foul"'


@pytest.mark.parametrize("downpour", ["Wild_Downpour_1", "Wild_Downpour_2"])
def test_a_downpour_scores_50_like_any_wild(downpour):
    game = table("h2o play-for-points", "R1", downpour, seats=2)
    assert play(game, "R1").scores == (50, 0)


def test_a_missed_call_in_the_tournament_costs_what_the_option_says():
    game = table("no-mercy-tournament", "R1 G1", options={"missed-call penalty": 5})
    assert sizes(play(game, "R1")) == [6, 2, 2]


def test_a_missed_call_in_the_tournament_is_a_foul():
    game = table(rule(FOULS, on="no-mercy-tournament"), "R1 G1")
    assert announced(play(game, "R1")) == ["foul", "foul"]


def test_being_caught_is_a_foul():
    game = table(rule(FOULS), "R1 G1")
    assert announced(play(game, "R1", "catch Ann")) == ["foul", "foul"]


def test_the_table_sees_the_cards_turned_up_in_colour_roulette():
    game = play(table("no-mercy-tournament", "Roulette G1 G2", draw="Y3 B4"), "Roulette", "blue")
    assert seen(game, None, "Y3")
    assert seen(game, A, "B4")


def test_a_wild_reverse_draw_4_counts_as_reversing():
    text = 'when you play a card that is tagged "reversing":\n  announce "turned"'
    game = table(rule(text, on="no-mercy-tournament"), "WR4 G1 G2")
    assert announced(play(game, "WR4", "blue")) == ["turned"]


def test_a_play_starts_the_count_of_empty_draws_again():
    rules = rule("when you play a 1:\n  you take the discards\nyou may not play a 5")
    game = play(table(rules, "G2 G3", "R1 B2 B3", seats=2, rest="out"), "draw", "R1")
    assert not game.view(A).marks


def test_a_card_drawn_starts_the_count_of_empty_draws_again():
    rules = rule('action "shed" on your turn:\n  you discard your yellow cards')
    game = table(rules, "G2 G3", "Y1 B2 B3", "G6 G7", rest="out")
    play(game, "draw", "shed", "draw", "draw")
    assert (game.to_move, game.view(A).marks) == (A, {"stuck": (C,)})


def test_the_hand_limit_cannot_be_below_the_hand_size():
    assert load("no-mercy-tournament", options={"hand limit": 7}).options["hand limit"] == 7
    with pytest.raises(unorules.SetupError, match="hand limit"):
        load("no-mercy-tournament", options={"hand limit": 6})


def test_a_match_win_that_a_rule_puts_off_comes_with_the_next_round_won():
    text = """
        instead of winning the match, if the round number is 1:
          nothing happens
        when the cards are dealt, if the round number is 2:
          the winner wins the round
        """
    game = table(rule(text, declared='set "rounds to win" to 1'), "R1")
    assert (len(play(game, "R1").rounds), game.winner) == (2, A)


def test_a_player_who_is_knocked_out_cannot_catch_anybody():
    game = table("no-mercy", "R+2 R3 R4", many(23), "R1 R6", "R8 R9")
    play(game, "R+2", "take", "R1")
    assert (legal(game, A), legal(game, B)) == ({"catch seat 2"}, set())


@pytest.mark.parametrize(("others", "offered"), [("G1", True), ("G1 G2", False)])
def test_the_call_is_offered_only_if_a_discard_all_would_leave_one_card(others, offered):
    assert ("uno" in legal(table("no-mercy-tournament", f"RAll R1 {others}"))) is offered
