"""UNO H2O, and the first card and the catch that it shares with the classic game."""

import pytest
from support.table import (
    ANNOUNCING_FOULS,
    CALLS,
    A,
    B,
    C,
    announced,
    card,
    cards,
    dealt,
    hand,
    last_sizes,
    legal,
    moves,
    names,
    play,
    play_on,
    refused,
    rule,
    sizes,
    table,
)

and_classic = pytest.mark.parametrize("name", ["h2o", "classic"])
with_a_catch = pytest.mark.parametrize("name", ["h2o", "classic", "no-mercy"])
DOWNPOUR_1, DOWNPOUR_2 = "Wild_Downpour_1", "Wild_Downpour_2"


# The first card


@and_classic
def test_a_first_skip_skips_the_first_player(name):
    game = dealt(name, "RSkip")
    assert (game.to_move, sizes(game), game.step) == (B, [7, 7, 7], 0)


@and_classic
def test_a_first_draw_2_hits_and_skips_the_first_player(name):
    game = dealt(name, "R+2")
    assert (game.to_move, sizes(game), game.owed) == (B, [9, 7, 7], 0)


@and_classic
@pytest.mark.parametrize("players", [2, 3, 4])
def test_on_a_first_reverse_the_dealer_starts_anticlockwise(name, players):
    game = dealt(name, "RRev", players=players)
    assert (game.to_move, game.direction) == (players - 1, -1)


@and_classic
def test_on_a_first_wild_the_first_player_calls_the_colour_and_then_plays(name):
    game = dealt(name, "W")
    assert (game.to_move, game.colour, legal(game)) == (A, None, CALLS)
    play(game, "green")
    assert (game.to_move, game.colour, game.question) == (A, "green", None)


@pytest.mark.parametrize(
    ("name", "wild"), [("h2o", "W4"), ("h2o", DOWNPOUR_1), ("h2o", DOWNPOUR_2), ("classic", "W4")]
)
def test_any_other_first_wild_goes_to_the_bottom(name, wild):
    game = dealt(name, f"{wild} RSkip")
    assert (names(game.discard_pile), str(game.draw_pile[-1])) == (["red Skip"], card(wild))
    assert (game.to_move, sizes(game), len(game.draw_pile)) == (B, [7, 7, 7], 108 - 21 - 1)


# Drawing


@pytest.mark.parametrize("fits", ["R1", "B5", "W", "W4"])
def test_a_player_who_can_play_may_not_draw(fits):
    refused(table("h2o", f"{fits} G1 G2"), "draw")


def test_a_drawn_card_that_does_not_fit_ends_the_turn():
    game = play(table("h2o", "G1", draw="B2 R1"), "draw")
    assert (hand(game, A), game.to_move) == (cards("G1 B2"), B)


def test_a_drawn_card_that_fits_must_be_played():
    game = play(table("h2o", "G1", draw="B5"), "draw")
    assert (game.to_move, legal(game)) == (A, moves("B5", "uno"))
    refused(game, "draw")


def test_a_drawn_card_acts_like_any_other():
    game = play(table("h2o", "G1 G2", draw="W4"), "draw", "W4", "blue")
    assert (sizes(game), game.to_move) == ([2, 6, 2], C)


# The wilds


@pytest.mark.parametrize("wild", ["W", "W4", DOWNPOUR_1, DOWNPOUR_2])
def test_a_wild_may_be_played_with_a_card_of_the_colour_in_hand(wild):
    assert legal(table("h2o", f"{wild} R1 G1")) == moves(wild, "R1")


def test_a_wild_draw_4_is_neither_challenged_nor_stacked():
    game = play(table("h2o", "W4 R1 R2", "W4 B+2"), "W4", "blue")
    assert (sizes(game), game.to_move, game.owed) == ([2, 6, 2], C, 0)


def test_a_downpour_waits_for_the_colour():
    game = play(table("h2o", f"{DOWNPOUR_1} G1 G2"), DOWNPOUR_1)
    assert (legal(game), sizes(game)) == (CALLS, [2, 2, 2])


def test_downpour_1_gives_every_other_player_a_card_and_costs_no_turn():
    game = play(table("h2o", f"{DOWNPOUR_1} G1 G2", seats=4), DOWNPOUR_1, "blue")
    assert (sizes(game), game.to_move, game.colour, game.direction) == ([2, 3, 3, 3], B, "blue", 1)


@pytest.mark.parametrize(("direction", "first", "second"), [(1, C, A), (-1, A, C)])
def test_downpour_2_is_drawn_in_turn_order_from_the_next_player(direction, first, second):
    hands = "B9", f"{DOWNPOUR_2} G1 G2", "B9"
    game = table("h2o", *hands, draw="Y1 Y2 Y3 Y4", to_move=B, direction=direction)
    play(game, DOWNPOUR_2, "blue")
    assert (hand(game, first), hand(game, second)) == (cards("B9 Y1 Y2"), cards("B9 Y3 Y4"))
    assert game.to_move == first


# Catching


@with_a_catch
def test_any_other_player_may_catch_a_missed_call(name):
    game = play(table(name, "R1 G1"), "R1")
    assert ["catch seat 0" in legal(game, seat) for seat in (A, B, C)] == [False, True, True]
    assert sizes(game) == [1, 2, 2]


@with_a_catch
@pytest.mark.parametrize("catcher", [B, C])
def test_a_catch_gives_two_cards_once_and_costs_no_turn(name, catcher):
    game = play(play(table(name, "R1 G1"), "R1"), "catch Ann", seat=catcher)
    assert (sizes(game), game.to_move) == ([3, 2, 2], B)
    refused(game, "catch Ann", seat=catcher)


@with_a_catch
def test_a_player_who_called_cannot_be_caught(name):
    refused(play(table(name, "R1 G1"), "uno", "R1"), "catch Ann")


def test_the_catch_waits_until_the_effect_is_over():
    game = play(table("h2o", "W G1"), "W")
    refused(game, "catch Ann", seat=C)
    assert "catch seat 0" in legal(play(game, "blue"), C)


def test_a_late_call_is_no_defence():
    game = play(table("h2o", "R1 G1"), "R1")
    refused(game, "uno", seat=A)
    assert sizes(play(game, "catch Ann"))[A] == 3


def test_a_late_call_is_no_defence_when_the_offender_goes_again():
    game = play(table("h2o", "RSkip R1", seats=2), "RSkip")
    assert (legal(game), legal(game, B)) == (moves("R1"), {"catch seat 0"})


@with_a_catch
@pytest.mark.parametrize(("held", "next_move"), [("R2 B1 B2", "R2"), ("B2 B3", "draw")])
def test_the_next_play_or_draw_ends_the_chance_to_catch(name, held, next_move):
    game = play(table(name, "R1 G1", held, draw="R3"), "R1", next_move)
    refused(game, "catch Ann", seat=C)


@and_classic
@pytest.mark.parametrize("card", ["RSkip", "R+2"])
def test_a_lost_turn_or_a_penalty_does_not_end_the_chance_to_catch(name, card):
    game = play(play(table(name, f"{card} G1"), card), "catch Ann", seat=B)
    assert (sizes(game)[A], game.to_move) == (3, C)


def test_someone_elses_call_does_not_end_the_chance_to_catch():
    game = play(table("h2o", "R1 G1", "R2 B1"), "R1", "uno", "catch Ann", "R2")
    assert (sizes(game), legal(game)) == ([3, 1, 2], {"draw"})


def test_an_offender_who_is_caught_on_their_own_turn_keeps_it():
    game = play(table("h2o", "RSkip R1", seats=2, draw="B1 B2"), "RSkip")
    assert legal(play(game, "catch Ann", seat=B)) == moves("R1")


def test_being_caught_is_a_foul():
    game = table(rule(ANNOUNCING_FOULS), "R1 G1")
    assert announced(play(game, "R1", "catch Ann")) == ["foul", "foul"]


# Winning


@pytest.mark.parametrize("last", ["R1", "RSkip", "R+2", "W", "W4", DOWNPOUR_1, DOWNPOUR_2])
def test_a_last_card_wins_at_once_and_has_no_effect(last):
    game = play(table("h2o", last), last)
    assert (game.rounds[0].winner, last_sizes(game)) == (A, [0, 2, 2])


def test_a_round_is_worth_no_points():
    game = play(table("h2o", "R1", "W W4"), "R1")
    assert (game.rounds[0].points, game.scores, game.is_over) == (0, (1, 0, 0), False)


def test_the_first_to_win_three_rounds_wins_the_match():
    game = play_on(dealt("h2o", "R3"), lambda game: game.is_over)
    winners = [finished.winner for finished in game.rounds]
    assert game.scores == tuple(map(winners.count, (A, B, C)))
    assert (game.winner, game.scores[game.winner], sorted(game.scores)[1] < 3) == (
        winners[-1],
        3,
        True,
    )


@pytest.mark.parametrize("downpour", ["Wild_Downpour_1", "Wild_Downpour_2"])
def test_a_downpour_scores_50_like_any_wild(downpour):
    game = table("h2o play-for-points", "R1", downpour, seats=2)
    assert play(game, "R1").scores == (50, 0)


def test_a_match_win_that_a_rule_puts_off_comes_with_the_next_round_won():
    text = """
        instead of winning the match, if the round number is 1:
          nothing happens
        when the cards are dealt, if the round number is 2:
          the winner wins the round
        """
    game = table(rule(text, declared='set "rounds to win" to 1'), "R1")
    assert (len(play(game, "R1").rounds), game.winner) == (2, A)
