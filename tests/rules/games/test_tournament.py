"""Where tournament policy departs from the boxed No Mercy: the start, the call and the end."""

from functools import partial

import pytest
from support.table import (
    ANNOUNCING_FOULS,
    A,
    B,
    C,
    D,
    announced,
    cards,
    dealt,
    hand,
    last_sizes,
    legal,
    load,
    many,
    moves,
    play,
    rule,
    sizes,
    table,
)

import unorules

TOURNAMENT = "no-mercy-tournament"
position = partial(table, TOURNAMENT)


@pytest.mark.parametrize(
    ("ages", "first"),
    [
        (None, A),
        ([9, 41, 12], A),
        ([41, 9, 12], B),
        ([41, 12, 9], C),
        ([9, 41, 9], A),
        ([41, 9, 9], B),
        ([9, 9, 9], A),
    ],
)
def test_the_youngest_starts_and_the_lowest_seat_on_a_tie(ages, first):
    game = dealt(TOURNAMENT, "R3", ages=ages)
    assert (game.to_move, game.direction) == (first, 1)


# The call


def test_a_missed_call_costs_two_cards_with_no_catch():
    game = play(position("R1 G1", draw="B1 B2"), "R1")
    assert (hand(game, A), game.to_move) == (cards("G1 B1 B2"), B)
    assert (legal(game), legal(game, A), legal(game, C)) == ({"draw"}, set(), set())


def test_a_call_in_time_costs_nothing():
    assert sizes(play(position("R1 G1"), "uno", "R1")) == [1, 2, 2]


def test_the_two_cards_wait_until_the_colour_is_called():
    game = play(position("W6 G1"), "W6")
    assert sizes(game)[A] == 1
    assert (sizes(play(game, "blue"))[A], game.to_move, game.owed) == (3, B, 6)


def test_the_two_cards_are_drawn_before_anyone_takes_a_penalty():
    game = play(position("R+2 G1", "B1", draw="Y1 Y2 Y3 Y4"), "R+2", "take")
    assert (hand(game, A), hand(game, B)) == (cards("G1 Y1 Y2"), cards("B1 Y3 Y4"))


def test_the_two_cards_are_drawn_after_a_roulette():
    game = play(position("Roulette G1", "B1", draw="Y1 G2 Y3 Y4"), "Roulette", "green")
    assert (hand(game, A), hand(game, B)) == (cards("G1 Y3 Y4"), cards("B1 Y1 G2"))


def test_an_answer_that_leaves_one_card_needs_the_call():
    game = play(position("R+2 G1 G2", "B+2 B1"), "R+2", "B+2")
    assert (sizes(game), game.to_move, game.owed) == ([2, 3, 2], C, 4)


def test_a_drawn_card_that_leaves_one_needs_the_call():
    assert sizes(play(position("G1", draw="R1"), "draw", "R1")) == [3, 2, 2]


def test_a_missed_call_does_not_cost_the_turn_that_skip_everyone_gives():
    game = play(position("REveryone G1", draw="R1 B1"), "REveryone")
    assert (game.to_move, legal(game)) == (A, moves("R1"))


def test_a_call_does_not_last_into_the_turn_that_skip_everyone_gives():
    game = play(position("REveryone RAll R1"), "uno", "REveryone", "RAll")
    assert (game.is_over, sizes(game)) == (False, [2, 2, 2])


@pytest.mark.parametrize(("swap", "giver"), [(["R7", "choose Ben"], B), (["R0"], C)])
def test_after_a_7_or_a_0_the_two_cards_join_the_new_hand(swap, giver):
    game = position(f"{swap[0]} G1", "B1 B2 B3", "Y1 Y2 Y3", draw="G8 G9")
    new_hand = hand(game, giver)
    play(game, *swap)
    assert (hand(game, A), hand(game, B)) == (sorted(new_hand + cards("G8 G9")), cards("G1"))


def test_a_call_before_a_7_covers_it():
    assert sizes(play(position("R7 G1", "B1 B2 B3"), "uno", "R7", "choose Ben")) == [3, 1, 2]


def test_the_two_cards_can_take_a_new_hand_over_the_limit():
    game = play(position("R7 G9", many(20)), "R7", "choose Ben")
    assert (game.active, game.to_move, len(game.aside)) == ((B, C), B, 21)


@pytest.mark.parametrize(("call", "left"), [([], 3), (["uno"], 1)])
def test_the_call_is_counted_after_discard_all_has_shed(call, left):
    game = play(position("RAll R+2 R7 G1"), *call, "RAll")
    assert (sizes(game), str(game.top), game.owed) == ([left, 2, 2], "red Discard All", 0)


def test_discard_all_that_leaves_two_needs_no_call():
    assert sizes(play(position("RAll R1 G1 G2"), "RAll")) == [2, 2, 2]


@pytest.mark.parametrize("held", ["RAll R1", "RAll R1 R2", "RAll RAll R+2"])
def test_going_out_by_discard_all_needs_the_call(held):
    assert play(position(held), "uno", "RAll").winner == A
    game = play(position(held), "RAll")
    assert (game.is_over, sizes(game), game.to_move) == (False, [2, 2, 2], B)


def test_a_lone_discard_all_needs_no_call():
    assert play(position("RAll"), "RAll").winner == A


def test_a_drawn_discard_all_that_empties_the_hand_needs_the_call():
    game = play(position("G1 G2", top="RAll", draw="GAll"), "draw")
    assert play(game, "uno", "GAll").winner == A


def test_a_missed_call_in_the_tournament_costs_what_the_option_says():
    game = table("no-mercy-tournament", "R1 G1", options={"missed-call penalty": 5})
    assert sizes(play(game, "R1")) == [6, 2, 2]


def test_a_missed_call_in_the_tournament_is_a_foul():
    game = table(rule(ANNOUNCING_FOULS, on="no-mercy-tournament"), "R1 G1")
    assert announced(play(game, "R1")) == ["foul", "foul"]


@pytest.mark.parametrize(("others", "offered"), [("G1", True), ("G1 G2", False)])
def test_the_call_is_offered_only_if_a_discard_all_would_leave_one_card(others, offered):
    assert ("uno" in legal(table("no-mercy-tournament", f"RAll R1 {others}"))) is offered


# The last card


@pytest.mark.parametrize("last", ["R1", "R7", "R0", "Roulette", "RSkip", "RRev", "REveryone"])
def test_a_last_card_wins_at_once_and_has_no_effect(last):
    game = play(position(last, "B1", "Y1 Y2"), last)
    assert (game.winner, game.question, last_sizes(game), game.direction) == (A, None, [0, 1, 2], 1)


@pytest.mark.parametrize(
    ("last", "victim", "owed"),
    [("R+2", B, 2), ("R+4", B, 4), ("W6", B, 6), ("W10", B, 10), ("WR4", C, 4)],
)
def test_a_last_draw_card_acts_in_full_and_the_win_waits(last, victim, owed):
    game = play(position(last), last, *["blue"] * last.startswith("W"))
    assert (game.is_over, game.to_move, game.owed, game.active) == (False, victim, owed, (A, B, C))
    assert (play(game, "take").winner, last_sizes(game)[victim]) == (A, 2 + owed)


def test_the_win_stands_if_the_stack_stops_short():
    game = play(position("R+2", "G+2 B1 B2"), "R+2", "G+2", "take")
    assert (game.winner, last_sizes(game)) == (A, [0, 2, 6])


def test_a_stack_that_comes_back_to_an_empty_hand_must_be_taken():
    game = play(position("R+2", "W6 B1", seats=2), "R+2", "uno", "W6", "blue")
    assert (game.to_move, game.owed, legal(game)) == (A, 8, {"take"})
    assert (sizes(play(game, "take")), game.is_over, game.to_move) == ([8, 1], False, B)


def test_a_stack_can_come_back_right_round_the_table():
    game = position("R+2", "G+2 B1 B2", "Y+4 Y1 Y2")
    play(game, "R+2", "G+2", "Y+4", "take")
    assert (sizes(game), game.is_over, game.to_move) == ([8, 2, 2], False, B)


def test_a_stack_can_be_reversed_onto_an_empty_hand():
    game = play(position("R+2", "WR4 B1 B2", seats=4), "R+2", "WR4", "blue", "take")
    assert (sizes(game), game.is_over, game.to_move) == ([6, 2, 2, 2], False, D)


def test_with_two_players_a_last_wild_reverse_draw_4_does_not_win():
    game = play(position("WR4", seats=2), "WR4", "blue", "take")
    assert (sizes(game), game.is_over, game.to_move) == ([4, 2], False, B)


def test_with_two_players_an_answering_wild_reverse_draw_4_leaves_the_win_standing():
    game = play(position("R+2", "WR4", seats=2), "R+2", "WR4", "blue", "take")
    assert (game.winner, last_sizes(game)) == (A, [0, 6])


@pytest.mark.parametrize(("first", "direction"), [(A, 1), (C, 1), (B, -1), (A, -1)])
def test_of_two_empty_hands_the_earlier_wins(first, direction):
    hands = ["B1 B2"] * 3
    hands[first], hands[(first + direction) % 3] = "R+2", "G+2"
    game = position(*hands, to_move=first, direction=direction)
    assert play(game, "R+2", "G+2", "take").winner == first


def test_the_second_to_go_out_wins_if_the_stack_reaches_the_first():
    game = play(position("R+2", "G+2", "Y+2"), "R+2", "G+2", "Y+2")
    assert (game.is_over, legal(game)) == (False, {"take"})
    assert (play(game, "take").winner, last_sizes(game)) == (B, [6, 0, 0])


def test_an_answer_as_a_last_card_waits_too():
    game = play(position("R+2 W6 G1 G2", "G+2", seats=2), "R+2", "G+2", "W6", "blue", "take")
    assert (sizes(game), game.is_over, game.to_move) == ([2, 10], False, A)


def test_a_hand_that_was_refilled_has_no_claim_from_before():
    game = position("R+2", "G+2 B1 G1", seats=2, draw="G3 Y1 Y2 Y3")
    play(game, "R+2", "G+2", "take", "uno", "G1", "Y1", "B1")
    assert game.winner == B


def test_the_win_stands_if_the_penalty_knocks_its_victim_out():
    game = play(position("W10", many(15)), "W10", "blue", "take")
    assert (game.winner, game.rounds[0].places) == (A, (A, C, B))


def test_a_returning_stack_can_knock_the_empty_hand_out():
    game = position("W10", "W10 B1 B2", "W10 Y1 Y2")
    play(game, "W10", "red", "W10", "red", "W10", "red", "take")
    assert (game.active, game.is_over, game.to_move, len(game.aside)) == ((B, C), False, B, 21)


def test_a_missed_call_by_someone_else_does_not_bring_the_win_forward():
    game = play(position("R+2", "G+2 B1"), "R+2", "G+2")
    assert (game.is_over, sizes(game), game.owed) == (False, [0, 3, 2], 4)


def test_a_returning_stack_that_partly_lapses_still_refills_the_hand():
    game = play(position("R+2", "G+2 B1 B2", seats=2, rest="out"), "R+2", "G+2", "take")
    assert (hand(game, A), game.is_over) == (cards("R5 R+2"), False)


def test_one_round_is_the_match_and_there_are_no_points():
    game = play(position("R1", "W10"), "R1")
    assert (game.is_over, game.winner, game.winners) == (True, A, (A,))
    assert (game.rounds[0].points, game.scores) == (0, (1, 0, 0))


def test_the_hand_limit_cannot_be_below_the_hand_size():
    assert load("no-mercy-tournament", options={"hand limit": 7}).options["hand limit"] == 7
    with pytest.raises(unorules.SetupError, match="hand limit"):
        load("no-mercy-tournament", options={"hand limit": 6})
