"""No Mercy. What the boxed game and the tournament share is tried on both."""

import pytest
from support.table import (
    CALLS,
    A,
    B,
    C,
    D,
    announced,
    card,
    cards,
    dealt,
    hand,
    last_sizes,
    legal,
    many,
    moves,
    names,
    pile,
    play,
    refused,
    rule,
    seen,
    sizes,
    table,
)

TOURNAMENT = "no-mercy-tournament"
both = pytest.mark.parametrize("name", [TOURNAMENT, "no-mercy"])
with_limits = pytest.mark.parametrize(("name", "limit"), [(TOURNAMENT, 20), ("no-mercy", 24)])
VALUES = {"G+2": 2, "G+4": 4, "WR4": 4, "W6": 6, "W10": 10}


def called(game, card):
    """Play a card, and call red if it is wild."""
    return play(game, card, "red") if card.startswith("W") else play(game, card)


# The first card


@both
@pytest.mark.parametrize("rejected", ["RSkip RRev R+2 R+4 RAll REveryone", "WR4 W6 W10 Roulette"])
def test_any_first_card_but_a_number_goes_to_the_bottom(name, rejected):
    game = dealt(name, f"{rejected} G3")
    assert names(game.draw_pile[-len(pile(rejected)) :]) == pile(rejected)
    assert (names(game.discard_pile), game.to_move, sizes(game)) == (["green 3"], A, [7, 7, 7])


@both
@pytest.mark.parametrize("first", ["R0", "R7"])
def test_a_first_0_or_7_has_no_effect(name, first):
    game = dealt(name, first)
    deals = [event.to_dict() for event in game.events() if event.kind == "deal"]
    assert all(sorted(deal["cards"]) == hand(game, deal["seat"]) for deal in deals) and deals
    assert (str(game.top), game.question, game.to_move) == (card(first), None, A)


# Drawing


@both
def test_a_player_who_can_play_may_not_draw(name):
    refused(table(name, "Roulette G1 G2"), "draw")


@both
def test_one_draw_goes_on_to_a_playable_card_which_must_be_played(name):
    game = play(table(name, "G1", draw="B2 W6 R1"), "draw")
    assert (hand(game, A), legal(game), game.step) == (cards("G1 B2 W6"), moves("W6"), 1)
    assert (legal(play(game, "W6")), hand(game, A)) == (CALLS, cards("G1 B2"))


@both
def test_a_drawn_action_card_must_match_like_any_other(name):
    game = play(table(name, "G1", draw="BSkip B+4 BAll B5 R1"), "draw")
    assert (sizes(game)[A], legal(game)) == (5, moves("B5"))


@both
def test_a_draw_that_uses_up_every_card_ends_the_turn(name):
    game = play(table(name, "G1", top="R5 B1", draw="B2", rest="out"), "draw")
    assert (hand(game, A), game.to_move) == (cards("G1 B1 B2"), B)


# Sevens and zeros


@both
def test_a_7_must_swap_hands_with_a_chosen_player(name):
    game = play(table(name, "R7 G1 G2", "B1", "Y1 Y2 Y3"), "R7")
    assert (game.to_move, legal(game)) == (A, {"choose seat 1", "choose seat 2"})
    play(game, "choose Cy")
    assert (hand(game, A), hand(game, C)) == (cards("Y1 Y2 Y3"), cards("G1 G2"))
    assert (hand(game, B), game.to_move) == (cards("B1"), B)


@both
def test_a_7_asks_even_when_there_is_only_one_other_player(name):
    assert legal(play(table(name, "R7 G1 G2", seats=2), "R7")) == {"choose seat 1"}


@both
@pytest.mark.parametrize(("direction", "after"), [(1, [4, 2, 1, 3]), (-1, [1, 3, 4, 2])])
def test_a_0_moves_every_hand_on_in_the_direction_of_play(name, direction, after):
    game = table(name, "R0 G1 G2", "B1", "Y1 Y2 Y3", "G3 G4 G5 G6", direction=direction)
    assert (sizes(play(game, "R0")), game.to_move) == (after, direction % 4)


# Skip Everyone and Discard All


@both
def test_skip_everyone_gives_a_new_turn_and_then_play_goes_on(name):
    game = play(table(name, "REveryone R1 G1 G2", seats=4), "REveryone")
    assert game.to_move == A
    assert play(game, "R1").to_move == B


@both
def test_a_drawn_skip_everyone_gives_a_fresh_turn(name):
    game = play(table(name, "G1 G2 BEveryone", draw="REveryone"), "draw", "REveryone")
    assert legal(game) == moves("BEveryone")


@both
def test_a_player_may_draw_again_after_a_drawn_skip_everyone(name):
    game = play(table(name, "G1 G2", draw="REveryone"), "draw", "REveryone")
    assert (game.to_move, legal(game)) == (A, {"draw"})


@both
def test_discard_all_sheds_its_colour_underneath_with_no_effect(name):
    game = play(table(name, "RAll R+2 R7 R0 RSkip RAll G1 W6"), "RAll")
    assert (hand(game, A), str(game.top)) == (cards("G1 W6"), "red Discard All")
    assert sorted(names(game.discard_pile[1:-1])) == cards("R+2 R7 R0 RSkip RAll")
    assert (game.to_move, game.owed, game.question, sizes(game)) == (B, 0, None, [2, 2, 2])


@both
def test_discard_all_sheds_its_own_colour_and_not_the_old_one(name):
    game = play(table(name, "BAll B1 R1 R2", top="RAll"), "BAll")
    assert (hand(game, A), game.colour) == (cards("R1 R2"), "blue")


# Draw cards and stacking


@both
@pytest.mark.parametrize("draw_card", ["G+2", "G+4", "W6", "W10"])
def test_the_next_player_owes_the_cards_value_and_loses_the_turn(name, draw_card):
    game = called(table(name, f"{draw_card} G1 G2", top="G5"), draw_card)
    assert (game.to_move, game.owed, legal(game)) == (B, VALUES[draw_card], {"take"})
    play(game, "take")
    assert (sizes(game), game.to_move, game.owed) == ([2, 2 + VALUES[draw_card], 2], C, 0)


@both
def test_wild_reverse_draw_4_turns_first_and_then_hits(name):
    game = play(table(name, "WR4 G1 G2", seats=4), "WR4", "blue")
    assert (game.direction, game.to_move, game.owed) == (-1, D, 4)
    assert (play(game, "take").to_move, sizes(game)) == (C, [2, 2, 2, 6])


@both
def test_with_two_players_wild_reverse_draw_4_hits_its_own_player(name):
    game = play(table(name, "WR4 G1 G2", seats=2), "WR4", "blue")
    assert (game.to_move, game.owed) == (A, 4)
    assert (play(game, "take").to_move, sizes(game)) == (B, [6, 2])


@with_limits
def test_with_two_left_of_three_wild_reverse_draw_4_can_be_sent_on(name, limit):
    game = table(name, "WR4 W6 G8", "R+2 Y8 Y9", many(limit), to_move=B)
    play(game, "R+2", "take", "WR4", "blue")
    assert (game.active, game.to_move, game.owed) == ((A, B), A, 4)
    assert (play(game, "uno", "W6", "blue").to_move, game.owed) == (B, 10)


@both
@pytest.mark.parametrize("attack", VALUES)
def test_an_answer_is_a_draw_card_worth_as_much_in_any_colour(name, attack):
    held = "B+2 B+4 WR4 W6 W10 Roulette R1 RSkip RRev"
    game = called(table(name, f"{attack} G1 G2", held, held, top="G5"), attack)
    enough = [answer.replace("G", "B") for answer in VALUES if VALUES[answer] >= VALUES[attack]]
    assert legal(game) == moves("take", *enough)


@both
def test_a_lower_draw_card_is_refused_though_the_colour_matches(name):
    refused(play(table(name, "W10 G1 G2", "R+2 B1 B2"), "W10", "red"), "R+2")


@both
def test_whoever_owes_may_not_draw(name):
    refused(play(table(name, "R+2 G1 G2"), "R+2"), "draw")


@both
def test_an_answer_is_measured_against_the_top_card_and_not_the_total(name):
    game = table(name, "R+2 G1 G2", "B+2 B1 B2", "Y+2 Y1 Y2", "G+4 G3 G4")
    assert (play(game, "R+2", "B+2", "Y+2", "G+4").to_move, game.owed) == (A, 10)
    assert (sizes(play(game, "take")), game.to_move) == ([12, 2, 2, 2], B)


@both
def test_a_player_who_could_answer_may_take(name):
    game = play(table(name, "R+2 G1 G2", "W10 B1"), "R+2", "take")
    assert (sizes(game), game.to_move) == ([2, 4, 2], C)


@both
def test_wild_reverse_draw_4_sends_the_total_back(name):
    game = play(table(name, "R+4 G+4 G1 G2", "WR4 B1 B2"), "R+4", "WR4", "blue")
    assert (game.to_move, game.owed, game.direction) == (A, 8, -1)
    assert (play(game, "G+4").to_move, game.owed, game.colour) == (C, 12, "green")


@both
def test_with_two_players_wild_reverse_draw_4_keeps_the_whole_total(name):
    game = play(table(name, "R+2 G1 G2", "WR4 B1 B2", seats=2), "R+2", "WR4", "blue")
    assert (game.to_move, game.owed) == (B, 6)
    assert (sizes(play(game, "take")), game.to_move) == ([2, 8], A)


@both
def test_the_last_colour_called_in_a_stack_stands(name):
    game = table(name, "W6 G1 G2", "W6 B1 B2")
    assert play(game, "W6", "green", "W6", "yellow", "take").colour == "yellow"


@both
def test_a_draw_card_on_a_settled_stack_must_match_and_starts_afresh(name):
    game = play(table(name, "R+4 G1 G2", "B1", "R+2 G+2 Y1"), "R+4", "take")
    assert legal(game) == moves("R+2")
    assert play(game, "R+2").owed == 2


def test_a_wild_reverse_draw_4_counts_as_reversing():
    text = 'when you play a card that is tagged "reversing":\n  announce "turned"'
    game = table(rule(text, on="no-mercy-tournament"), "WR4 G1 G2")
    assert announced(play(game, "WR4", "blue")) == ["turned"]


# Wild Colour Roulette


@both
def test_the_next_player_calls_the_colour_for_roulette_and_cannot_answer(name):
    game = play(table(name, "Roulette G1 G2", "W10 Roulette"), "Roulette")
    assert (game.to_move, game.question.seat, legal(game), game.owed) == (B, B, CALLS, 0)


@both
def test_roulette_gives_every_card_up_to_the_colour_and_costs_the_turn(name):
    game = table(name, "Roulette G1 G2", "B1", draw="W6 R1 G3 G4")
    play(game, "Roulette", "green")
    assert (hand(game, B), game.to_move, game.colour) == (cards("B1 W6 R1 G3"), C, "green")


@both
def test_roulette_stops_when_no_cards_are_left(name):
    game = play(table(name, "Roulette G1 G2", "B1", draw="Y1", rest="out"), "Roulette", "green")
    assert (hand(game, B), game.to_move, str(game.top)) == (cards("B1 Y1 R5"), C, card("Roulette"))


@both
def test_with_two_players_roulettes_player_goes_again(name):
    game = table(name, "Roulette G1 G2", seats=2, draw="G3")
    assert play(game, "Roulette", "green").to_move == A


@with_limits
def test_mercy_is_judged_only_when_the_roulette_is_over(name, limit):
    game = table(name, "Roulette R8 R9", many(limit), draw="W6 R1 G7 R2")
    play(game, "Roulette", "green")
    assert (game.active, game.to_move, game.colour) == ((A, C), C, "green")
    assert (len(game.aside), str(game.draw_pile[0])) == (limit + 3, "red 2")


def test_the_table_sees_the_cards_turned_up_in_colour_roulette():
    game = play(table("no-mercy-tournament", "Roulette G1 G2", draw="Y3 B4"), "Roulette", "blue")
    assert seen(game, None, "Y3")
    assert seen(game, A, "B4")


# Mercy


@with_limits
def test_a_hand_at_the_limit_is_still_in(name, limit):
    game = play(table(name, "R+2 R8 R9", many(limit - 2)), "R+2", "take")
    assert (game.active, sizes(game)[B]) == ((A, B, C), limit)


@with_limits
def test_a_player_is_out_at_the_card_that_passes_the_limit(name, limit):
    game = table(name, "W6 R8 R9", many(limit - 1), "R3 R4 G9", draw="Y7 Y8 Y9")
    play(game, "W6", "red", "take")
    assert (game.active, game.hands[B], len(game.aside)) == ((A, C), (), limit + 1)
    assert (str(game.draw_pile[0]), game.to_move, game.owed) == ("yellow 9", C, 0)
    assert legal(game) == moves("R3", "R4")


@with_limits
@pytest.mark.parametrize(("direction", "then"), [(1, B), (-1, C)])
def test_a_playable_card_that_passes_the_limit_is_too_late(name, limit, direction, then):
    game = play(table(name, many(limit), draw="R1", direction=direction), "draw")
    assert (game.active, game.to_move, str(game.top)) == ((B, C), then, "red 5")
    assert legal(game) == {"draw"}


@with_limits
def test_the_last_player_left_wins_at_once(name, limit):
    game = play(table(name, many(limit), seats=2, draw="Y7"), "draw")
    assert (game.rounds[0].winner, game.rounds[0].places) == (B, (B, A))


@pytest.fixture(params=[(TOURNAMENT, 20), ("no-mercy", 24)], ids=str)
def ben_is_out(request):
    name, limit = request.param
    game = table(name, "R0 R7 RSkip R+2", many(limit), "R1 G8 G9", "R2 B8", to_move=B, draw="Y7")
    return play(game, "draw", "R1", "uno", "R2")


def test_an_empty_seat_gets_no_hand(ben_is_out):
    assert sizes(play(ben_is_out, "R0")) == [1, 0, 3, 2]


def test_an_empty_seat_is_no_target_for_a_7(ben_is_out):
    assert legal(play(ben_is_out, "R7")) == {"choose seat 2", "choose seat 3"}


def test_an_empty_seat_is_not_the_one_skipped(ben_is_out):
    assert play(ben_is_out, "RSkip").to_move == D


def test_an_empty_seat_owes_nothing(ben_is_out):
    assert (play(ben_is_out, "R+2").to_move, ben_is_out.owed) == (C, 2)


# The boxed game alone


def test_in_the_box_age_does_not_decide_who_starts():
    assert dealt("no-mercy", "R3", ages=[40, 30, 9]).to_move == A


@pytest.mark.parametrize("last", ["R+2", "R+4", "WR4", "W6", "W10", "Roulette", "R7", "R0"])
def test_in_the_box_any_last_card_wins_at_once(last):
    game = play(table("no-mercy", last), last)
    assert (game.rounds[0].winner, last_sizes(game)) == (A, [0, 2, 2])


def test_in_the_box_a_last_card_wins_on_a_stack():
    game = play(table("no-mercy", "R+2 G1 G2", "B+2"), "R+2", "B+2")
    assert (game.rounds[0].winner, last_sizes(game), game.owed) == (B, [2, 0, 2], 0)


def test_in_the_box_going_out_by_discard_all_needs_no_call():
    assert play(table("no-mercy", "RAll R1 R2"), "RAll").rounds[0].winner == A


def test_in_the_box_discard_all_down_to_one_card_can_be_caught():
    game = table("no-mercy", "RAll R1 R2 G1")
    assert "uno" in legal(game)
    assert sizes(play(game, "RAll", "catch Ann")) == [3, 2, 2]


def test_in_the_box_a_missed_call_before_a_7_is_caught_on_its_player():
    game = play(table("no-mercy", "R7 G1", "B1 B2 B3"), "R7", "choose Ben")
    assert ({"catch seat 0"}, [3, 1, 2]) == (legal(game, C), sizes(game))


@pytest.mark.parametrize(
    ("left", "points"),
    [("G0 G7", 7), ("GSkip GRev G+2 G+4 GAll GEveryone", 120), ("WR4 W6 W10 Roulette", 200)],
)
def test_in_the_box_the_winner_scores_the_other_hands(left, points):
    assert play(table("no-mercy", "R1", left, "B1"), "R1").scores == (points + 1, 0, 0)


def test_in_the_box_a_knock_out_is_worth_250_and_not_its_cards():
    game = play(table("no-mercy", many(24), "R1", "B9", draw="Y7"), "draw", "R1")
    assert (game.rounds[0].points, game.scores) == (259, (0, 259, 0))


def test_in_the_box_the_last_player_left_scores_for_the_knock_out():
    assert play(table("no-mercy", many(24), seats=2, draw="Y7"), "draw").scores == (0, 250)


@pytest.mark.parametrize(("last", "winner"), [("G9 G9 G8 G8 G7 G7 G1", None), ("W10", A)])
def test_in_the_box_1000_points_win_the_match(last, winner):
    game = table("no-mercy", "R1", "WR4 Roulette " * 8, f"W6 W6 W6 {last}")
    assert play(game, "R1").winner == winner


def test_a_player_who_is_knocked_out_cannot_catch_anybody():
    game = table("no-mercy", "R+2 R3 R4", many(23), "R1 R6", "R8 R9")
    play(game, "R+2", "take", "R1")
    assert (legal(game, A), legal(game, B)) == ({"catch seat 2"}, set())
