"""What holds in every UNO game."""

from collections import Counter

import pytest
from support.table import (
    CALLS,
    A,
    B,
    C,
    D,
    cards,
    dealt,
    hand,
    house,
    legal,
    load,
    many,
    moves,
    names,
    pile,
    play,
    play_on,
    refused,
    rule,
    sizes,
    table,
)

import unorules

FOUR = ["h2o", "no-mercy-tournament", "no-mercy", "classic"]
each_game = pytest.mark.parametrize("name", FOUR)
without_stacking = pytest.mark.parametrize("name", ["h2o", "classic"])
with_more_rounds = pytest.mark.parametrize("name", ["h2o", "no-mercy", "classic"])


def wild_of(name):
    return "W6" if "mercy" in name else "W"


# The deal


@each_game
def test_everyone_is_dealt_seven_and_seat_0_starts_clockwise(name):
    game = dealt(name, "R3", players=4)
    assert sizes(game) == [7, 7, 7, 7]
    assert (game.to_move, game.direction, game.colour) == (A, 1, "red")
    assert names(game.discard_pile) == ["red 3"]


@with_more_rounds
def test_the_deal_moves_one_seat_clockwise_each_round(name):
    game, starters = dealt(name, "R3"), []
    for finished in (1, 2):
        starters.append(play_on(game, lambda game, n=finished: len(game.rounds) == n).to_move)
    assert starters == [B, C]


@with_more_rounds
def test_a_new_round_has_the_whole_deck_even_if_cards_sat_out(name):
    game = play(table(name, "R1", rest="out"), "R1")
    everywhere = sum(game.hands, game.draw_pile + game.discard_pile + game.aside)
    assert Counter(everywhere) == Counter(game.rules.deck)


def test_each_round_is_shuffled_afresh():
    game = dealt("h2o", "R3")
    first_deal = sorted(hand(game, seat) for seat in (A, B, C))
    play_on(game, lambda game: game.rounds)
    assert not any(hand(game, seat) in first_deal for seat in (A, B, C))


def test_a_knocked_out_player_is_back_for_the_next_round():
    game = play(table("no-mercy", "R+2 R8 R9", many(24), "R1"), "R+2", "take", "R1")
    assert (game.active, sizes(game), game.aside) == ((A, B, C), [7, 7, 7], ())


def test_nothing_carries_over_into_the_next_round():
    numbers_first = house('rule "the first card"\n  when the cards are dealt:\n    turn up a red 3')
    game = table(numbers_first, "W4", "G1 G2", "G3", top="G5", to_move=B, direction=-1)
    play(game, "G1", "W4")
    assert (game.colour, game.direction, game.owed, game.question) == ("red", 1, 0, None)
    assert (sizes(game), game.to_move) == ([7, 7, 7], B)
    assert not any(move.kind in ("uno", "catch") for s in (A, B, C) for move in game.legal_moves(s))


# Matching


@each_game
def test_a_card_fits_by_colour_by_symbol_or_by_being_wild(name):
    game = table(name, f"R1 B5 {wild_of(name)} G1 BSkip")
    assert legal(game) - {"draw"} == moves("R1", "B5", wild_of(name))


@each_game
@pytest.mark.parametrize("symbol", ["Skip", "Rev", "+2"])
def test_an_action_card_fits_only_its_colour_or_its_own_kind(name, symbol):
    game = table(name, "BSkip BRev B+2 B2 R9", top=f"R{symbol}")
    assert legal(game) - {"draw"} == moves(f"B{symbol}", "R9")


@pytest.mark.parametrize(("top", "fits"), [("R2", "B2"), ("R+2", "B+2"), ("R+4", "B+4")])
def test_2_draw_2_and_draw_4_are_different_symbols(top, fits):
    assert legal(table("no-mercy", "B2 B4 B+2 B+4", top=top)) == moves(fits)


def test_a_draw_4_does_not_fit_a_wild_reverse_draw_4():
    assert legal(table("no-mercy", "B+4 BRev B4", top="WR4", colour="red")) == {"draw"}


@each_game
def test_a_coloured_card_sets_the_colour(name):
    assert play(table(name, "B5 G1 G2"), "B5").colour == "blue"


@each_game
def test_a_wilds_player_may_call_any_colour_even_the_old_one(name):
    game = play(table(name, f"{wild_of(name)} G1 G2"), wild_of(name))
    assert (game.to_move, legal(game)) == (A, CALLS)
    assert play(game, "red").colour == "red"


@without_stacking
def test_the_called_colour_is_enforced_and_not_written_on_the_card(name):
    game = play(table(name, "W G1 G2", "B1 R1 G5"), "W", "blue")
    assert (game.colour, game.top.colour, str(game.top)) == ("blue", None, "Wild")
    assert legal(game) - {"draw"} == moves("B1")


@each_game
def test_drawing_is_refused_while_a_colour_is_awaited(name):
    game = play(table(name, f"{wild_of(name)} G1 G2"), wild_of(name))
    refused(game, "draw")
    assert legal(game) == CALLS


# Skip, Reverse and draw cards


@each_game
@pytest.mark.parametrize(
    ("card", "seats", "direction", "then"),
    [
        ("RSkip", 4, 1, (C, 1)),
        ("RSkip", 3, -1, (B, -1)),
        ("RSkip", 2, 1, (A, 1)),
        ("RRev", 4, 1, (D, -1)),
        ("RRev", 4, -1, (B, 1)),
        ("RRev", 2, 1, (A, -1)),
    ],
)
def test_skip_and_reverse_decide_who_goes_next(name, card, seats, direction, then):
    game = play(table(name, f"{card} G1 G2", seats=seats, direction=direction), card)
    assert (game.to_move, game.direction) == then


def test_a_skipped_player_loses_one_turn_only():
    game = play(table("h2o", "RSkip R1 G1 G2", "R2 B1", "R3 B2 B3"), "RSkip", "R3", "R1")
    assert game.to_move == B


def test_reverse_skips_once_knock_outs_leave_two_players():
    game = play(table("no-mercy", "R+2 R8 R9", many(24), "RRev G8 G9"), "R+2", "take", "RRev")
    assert game.to_move == C


@without_stacking
def test_a_penalty_that_cannot_be_answered_is_taken_with_no_move(name):
    game = play(table(name, "R+2 G1 G2", "G+2", draw="Y1 Y2"), "R+2")
    assert hand(game, B) == cards("G+2 Y1 Y2")
    assert (game.to_move, game.owed, game.step) == (C, 0, 1)


@without_stacking
def test_a_draw_card_after_a_taken_penalty_starts_again(name):
    game = play(table(name, "R+2 G1 G2", "G+2", "B+2 B1 B2"), "R+2", "B+2")
    assert sizes(game) == [4, 3, 2]


def test_a_penalty_follows_the_direction_of_play():
    game = play(table("h2o", "R+2 G1 G2", direction=-1), "R+2")
    assert (sizes(game), game.to_move) == ([2, 2, 4], B)


# An empty draw pile


@each_game
def test_the_pile_is_not_remade_until_a_card_is_needed(name):
    game = play(table(name, "G1 G2 G3", top="R5 B1 B2", draw="R1", rest="out"), "draw")
    assert (game.draw_pile, names(game.discard_pile)) == ((), pile("R5 B1 B2"))


@each_game
def test_the_discards_below_the_top_card_become_the_new_pile(name):
    game = play(table(name, "G1 G2 G3", top="R5 R1 R2", rest="out"), "draw")
    assert names(game.discard_pile) == ["red 5"]
    assert sorted(hand(game, A) + names(game.draw_pile)) == cards("G1 G2 G3 R1 R2")


def test_the_new_pile_is_shuffled():
    def remade(seed):
        game = table("h2o", "G1", top="R5 B1 B2 B3 B4 B6 B7", rest="out", seed=seed)
        return play(game, "draw").draw_pile

    assert len({remade(seed) for seed in range(5)}) > 1


def test_cards_set_aside_join_the_new_pile():
    game = table("no-mercy", "R+2 R8 R9", many(24), "G8", draw="Y9", rest="out")
    play(game, "R+2", "take", "draw")
    assert (game.aside, len(game.draw_pile) + len(game.hands[C])) == ((), 25 + 1 + 1)


def test_what_cannot_be_drawn_lapses_and_the_top_card_stays():
    game = play(table("h2o", "W4 G1 G2", "B1", rest="out"), "W4", "blue")
    assert (names(game.discard_pile), hand(game, B)) == (["Wild Draw 4"], cards("B1 R5"))
    assert (game.owed, game.to_move) == (0, C)


@each_game
def test_a_draw_that_gives_nothing_just_ends_the_turn(name):
    game = play(table(name, "G1", rest="out"), "draw")
    assert (sizes(game), game.to_move) == ([1, 2, 2], B)


@each_game
def test_a_round_in_which_everyone_draws_nothing_has_no_winner(name):
    game = play(table(name, "G1", rest="out"), "draw", "draw")
    assert game.rounds == ()
    (blocked,) = play(game, "draw").rounds
    assert (blocked.winner, blocked.points, game.scores) == (None, 0, (0, 0, 0))
    assert not game.is_over and min(sizes(game)) == 7


def test_a_play_breaks_the_row_of_empty_draws():
    game = table("h2o", "G1", "G2", "R1 G3 G4", rest="out")
    play(game, "draw", "draw", "R1")
    assert (game.rounds, game.to_move) == ((), A)


def test_a_draw_that_gives_a_card_is_not_one_of_the_row():
    game = play(table("h2o", "G1", draw="B1", rest="out"), "draw", "draw", "draw")
    assert game.rounds == ()
    assert len(play(game, "draw").rounds) == 1


def test_empty_draws_end_the_round_even_if_someone_could_have_played():
    game = play(table("classic", "R1 R2", "R3 R4", seats=2, rest="out"), "draw", "draw")
    assert game.rounds[0].winner is None


def test_a_play_starts_the_count_of_empty_draws_again():
    rules = rule("when you play a 1:\n  you take the discards\nyou may not play a 5")
    game = play(table(rules, "G2 G3", "R1 B2 B3", seats=2, rest="out"), "draw", "R1")
    assert not game.view(A).marks


def test_a_card_drawn_starts_the_count_of_empty_draws_again():
    rules = rule('action "shed" on your turn:\n  you discard your yellow cards')
    game = table(rules, "G2 G3", "Y1 B2 B3", "G6 G7", rest="out")
    play(game, "draw", "shed", "draw", "draw")
    assert (game.to_move, game.view(A).marks) == (A, {"stuck": (C,)})


# The call


@each_game
def test_the_call_is_offered_once_and_takes_no_turn(name):
    game = play(table(name, "R1 G1"), "uno")
    assert (game.to_move, "uno" in legal(game)) == (A, False)
    refused(game, "uno")


@each_game
@pytest.mark.parametrize("held", ["R1", "R1 R2 R3"])
def test_the_call_is_not_offered_with_one_card_or_three(name, held):
    assert "uno" not in legal(table(name, held))


@each_game
def test_the_call_is_not_offered_out_of_turn(name):
    assert legal(table(name, "R1 G1 G2", "R2 R3"), B) == set()


@each_game
def test_the_call_is_offered_when_a_drawn_card_will_leave_one(name):
    assert "uno" in legal(play(table(name, "G1", draw="R1"), "draw"))


@pytest.mark.parametrize("name", ["no-mercy", "no-mercy-tournament"])
def test_the_call_is_offered_before_an_answer_to_a_penalty(name):
    game = play(table(name, "R+2 G1 G2", "B+2 B1"), "R+2")
    assert legal(game) == moves("uno", "B+2", "take")


def test_an_unused_call_costs_nothing():
    game = play(table("classic", "R1 G1", draw="B1"), "uno", "draw", "pass")
    assert (sizes(game), legal(game)) == ([3, 2, 2], {"draw"})


def test_a_call_lapses_with_the_turn_even_when_the_same_player_goes_again():
    game = table("classic", "R1 G1", seats=2, draw="RSkip")
    play(game, "uno", "draw", "RSkip")
    assert "uno" in legal(game)
    assert "catch seat 0" in legal(play(game, "R1"))


@pytest.mark.parametrize("name", ["no-mercy", "no-mercy-tournament"])
@pytest.mark.parametrize("swap", [("R7", "choose Cy"), ("R0",)])
def test_being_handed_a_single_card_needs_no_call(name, swap):
    game = play(table(name, "R7 R0 G1 G2", "B1 B2", "B3"), *swap)
    assert hand(game, A) == cards("B3")
    assert not any(move.kind == "catch" for s in (A, B, C) for move in game.legal_moves(s))


# Moves that come too late


def test_no_move_is_made_after_the_match_is_over():
    game = play(table("no-mercy-tournament", "R1", "R2"), "R1")
    assert (game.to_move, game.legal_moves(), game.legal_moves(B)) == (None, (), ())
    refused(game, "R2", seat=B)
    refused(game, "draw")


def test_a_player_who_is_out_has_no_move():
    game = play(table("no-mercy-tournament", "R+2 R8 R9", many(20)), "R+2", "take")
    assert game.legal_moves(B) == ()
    refused(game, "draw", seat=B)


@pytest.mark.parametrize(
    ("name", "most"), [("h2o", 10), ("classic", 10), ("no-mercy", 6), ("no-mercy-tournament", 6)]
)
def test_the_range_of_players(name, most):
    assert load(name).players == range(2, most + 1)
    assert len(unorules.Game(load(name), most, seed=1).hands) == most
