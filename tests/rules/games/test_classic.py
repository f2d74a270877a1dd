"""The classic game: drawing by choice, the late call, the challenge and the score."""

import pytest
from support.table import (
    CALLS,
    A,
    B,
    C,
    cards,
    dealt,
    hand,
    last_sizes,
    legal,
    moves,
    play,
    play_on,
    refused,
    seen,
    sizes,
    table,
)

# Drawing


def test_a_player_who_can_play_may_draw():
    assert legal(table("classic", "R1 G1 G2")) == moves("R1", "draw")


def test_nobody_passes_without_drawing():
    refused(table("classic", "G1 G2 G3"), "pass")


def test_after_drawing_only_that_card_may_be_played():
    game = play(table("classic", "R1 W G2", draw="R2"), "draw")
    assert legal(game) == moves("R2", "pass")


def test_a_drawn_card_that_fits_may_be_kept():
    game = play(table("classic", "G1", draw="R2"), "draw", "pass")
    assert (hand(game, A), game.to_move) == (cards("G1 R2"), B)


def test_the_turn_waits_for_a_pass_even_when_the_card_does_not_fit():
    game = play(table("classic", "R1 G1 G2", draw="B2"), "draw")
    assert (game.to_move, legal(game)) == (A, {"pass"})


# The call


@pytest.mark.parametrize("name", ["classic", "no-mercy"])
def test_a_late_call_saves_an_offender_who_is_not_yet_caught(name):
    game = play(play(table(name, "R1 G1"), "R1"), "uno", seat=A)
    assert (game.to_move, legal(game, A)) == (B, set())
    refused(game, "catch Ann")


def test_a_call_after_the_catch_is_too_late():
    refused(play(table("classic", "R1 G1"), "R1", "catch Ann"), "uno", seat=A)


def test_a_late_call_is_open_to_an_offender_who_goes_again():
    game = play(table("classic", "RSkip R1", seats=2), "RSkip", "uno")
    assert legal(game, B) == set()


@pytest.mark.parametrize("answer", ["take", "challenge"])
def test_a_missed_call_can_be_caught_before_or_after_a_wild_draw_4_is_settled(answer):
    game = play(table("classic", "W4 G1"), "W4", "blue")
    assert "catch seat 0" in legal(game)
    assert "catch seat 0" in legal(play(game, answer))


# The challenge


def test_the_victim_takes_or_challenges_and_cannot_stack():
    game = play(table("classic", "W4 G1 G2", "W4 B+2 B1"), "W4", "blue")
    assert (game.to_move, game.owed, legal(game)) == (B, 4, {"take", "challenge"})
    assert legal(game, C) == set()


def test_an_unchallenged_cheat_gets_away_with_it():
    game = play(table("classic", "W4 R1 G2"), "W4", "blue", "take")
    assert (sizes(game), game.to_move) == ([2, 6, 2], C)


def test_a_cheat_draws_the_4_and_the_challenger_plays():
    game = play(table("classic", "W4 R1 G2", "B1 R2 R3"), "W4", "blue", "challenge")
    assert (sizes(game), game.to_move, game.owed) == ([6, 3, 2], B, 0)
    assert (game.colour, legal(game)) == ("blue", moves("B1", "draw"))


@pytest.mark.parametrize("rest", ["B5", "W", "W4", "B1"])
def test_only_a_card_of_the_old_colour_makes_a_cheat(rest):
    game = play(table("classic", f"W4 {rest}"), "uno", "W4", "blue", "challenge")
    assert (sizes(game), game.to_move, game.colour) == ([1, 8, 2], C, "blue")


def test_the_old_colour_may_be_one_that_was_called():
    game = table("classic", "W4 G1", top="W", colour="green")
    play(game, "uno", "W4", "blue", "challenge")
    assert (sizes(game), game.to_move) == ([5, 2, 2], B)


def test_a_wild_once_called_yellow_is_no_yellow_card_when_drawn_again():
    game = table("classic", "W4 W4 RSkip", "B1", "Y4 G8 G9", rest="out")
    play(game, "W4", "yellow", "take", "Y4", "draw")
    assert (str(game.top), hand(game, A)) == ("yellow 4", cards("W4 W4 RSkip"))
    play(game, "W4", "blue", "challenge")
    assert (sizes(game), game.to_move) == ([2, 3, 2], C)


def test_cards_drawn_for_a_missed_call_do_not_make_a_cheat():
    game = play(table("classic", "W4 G1", draw="R1 R2"), "W4", "blue", "catch Ann", "challenge")
    assert sizes(game) == [3, 8, 2]


def test_a_drawn_wild_draw_4_is_judged_on_the_whole_hand():
    game = play(table("classic", "R1 G1", draw="W4"), "draw", "W4", "blue", "challenge")
    assert sizes(game) == [6, 2, 2]


def test_the_challenger_alone_sees_the_hand():
    game = play(table("classic", "W4 R1 G2"), "W4", "blue", "challenge")
    assert [seen(game, seat, "G2") for seat in (B, C, None)] == [True, False, False]


def test_with_two_players_a_caught_cheat_does_not_go_again():
    game = play(table("classic", "W4 R1 G2", seats=2), "W4", "blue", "challenge")
    assert (sizes(game), game.to_move) == ([6, 2], B)


def test_play_goes_round_as_usual_after_a_cheat_is_caught():
    game = table("classic", "W4 R1 G2", "B1 Y1 Y2", "B2 Y3 Y4")
    assert play(game, "W4", "blue", "challenge", "B1", "B2").to_move == A


# The last card and the score


def test_a_last_draw_2_is_drawn_and_counted():
    game = play(table("classic", "R+2", "B1", seats=2, draw="G3 G4"), "R+2")
    assert (game.rounds[0].points, game.scores) == (8, (8, 0))


@pytest.mark.parametrize(("answer", "points"), [("take", 1 + 10), ("challenge", 1 + 21)])
def test_a_last_wild_draw_4_acts_in_full(answer, points):
    game = play(table("classic", "W4", "B1", seats=2, draw="G1 G2 G3 G4 G5 G6"), "W4")
    assert legal(game) == CALLS
    assert (play(game, "blue").rounds, legal(game)) == ((), {"take", "challenge"})
    assert play(game, answer).scores == (points, 0)


@pytest.mark.parametrize("last", ["W", "RSkip", "RRev"])
def test_other_last_cards_have_no_effect(last):
    game = play(table("classic", last), last)
    assert (game.rounds[0].winner, last_sizes(game)) == (A, [0, 2, 2])


@pytest.mark.parametrize(
    ("left", "points"),
    [("G0", 0), ("G7", 7), ("GSkip", 20), ("GRev", 20), ("G+2", 20), ("W", 50), ("W4", 50)],
)
def test_the_winner_scores_every_other_hand(left, points):
    assert play(table("classic", "R1", left, "B9 B1"), "R1").scores == (points + 10, 0, 0)


@pytest.mark.parametrize(("small", "winner"), [("G9 G9 G1", None), ("G9 G9 G2", A)])
def test_500_points_win_the_match(small, winner):
    game = table("classic", "R1", "W W W W W4 W4 W4 W4", f"GSkip GSkip BSkip BSkip {small}")
    assert play(game, "R1").winner == winner


def test_points_add_up_over_the_rounds():
    game = play_on(dealt("classic", "R3"), lambda game: game.is_over)
    won = [sum(each.points for each in game.rounds if each.winner == seat) for seat in (A, B, C)]
    assert list(game.scores) == won
    assert won[game.winner] >= 500 > sorted(won)[1]
