"""All Wild, Attack and Crazy Eights."""

from functools import cache

import pytest
from support.table import (
    A,
    B,
    C,
    D,
    card,
    cards,
    dealt,
    hand,
    house,
    legal,
    load,
    move,
    moves,
    play,
    sizes,
    table,
)

from unorules import Game

# All Wild


def all_wild(first, *others, seats=4):
    return table(
        "all-wild", first, *others, *["W W"] * (seats - 1 - len(others)), top="Skip", seats=seats
    )


def test_in_all_wild_anything_plays_on_anything_and_no_colour_is_called():
    game = all_wild("W Rev +2 +4 Forced_Swap")
    assert len(legal(game) - {"draw"}) == 5
    assert (play(game, "W").to_move, game.colour, game.question) == (B, None, None)


@pytest.mark.parametrize(
    ("played", "then", "after"),
    [("Reverse", D, 2), ("Skip", C, 2), ("Skip_2", D, 2), ("Draw_2", C, 4), ("Draw_4", C, 6)],
)
def test_all_wild_cards_act_with_no_challenge(played, then, after):
    game = play(all_wild(f"{played} W W", "+4 +2"), played)
    assert (game.to_move, sizes(game)) == (then, [2, after, 2, 2])


@pytest.mark.parametrize(("played", "seats"), [("Skip_2", 3), ("Skip_2", 2), ("Reverse", 2)])
def test_in_all_wild_skipping_everyone_else_gives_another_turn(played, seats):
    assert play(all_wild(f"{played} W W", seats=seats), played).to_move == A


@pytest.mark.parametrize(("target", "after"), [("Ben", [2, 4, 2, 2]), ("Di", [2, 2, 2, 4])])
def test_a_targeted_draw_2_costs_no_turn(target, after):
    game = play(all_wild("Targeted_+2 W W"), "Targeted_+2", f"choose {target}")
    assert (sizes(game), game.to_move) == (after, B)


def test_a_forced_swap_swaps_hands():
    game = play(all_wild("Forced_Swap Skip Skip Skip"), "Forced_Swap", "choose Cy")
    assert (hand(game, A), hand(game, C), game.to_move) == (cards("W W"), ["Skip"] * 3, B)


@pytest.mark.parametrize("first", ["Skip", "Rev", "+4", "Forced_Swap"])
def test_the_first_card_of_all_wild_has_no_effect(first):
    game = dealt("all-wild", first)
    assert (str(game.top), game.to_move, game.direction, sizes(game)) == (
        card(first),
        A,
        1,
        [7] * 3,
    )


def test_in_all_wild_a_wild_scores_20_and_all_others_50():
    game = all_wild("W", "W Skip Rev Skip_2 +2 +4 Targeted_+2 Forced_Swap", seats=2)
    assert play(game, "W").scores == (20 + 7 * 50, 0)


def test_all_wild_has_the_classic_call():
    assert sizes(play(all_wild("W W"), "W", "catch Ann")) == [3, 2, 2, 2]


# Attack


@cache
def counting_presses():
    """Each press gives exactly three cards."""
    return house(
        'rule "the launcher"\n  instead of drawing a card:\n    you draw 3 cards', on="attack"
    )


def test_a_press_gives_a_random_number_of_cards_often_none_and_ends_the_turn():
    games = [play(table("attack", "R1", draw="R2 R3", seed=seed), "draw") for seed in range(40)]
    gained = [sizes(game)[A] - 1 for game in games]
    assert {game.to_move for game in games} == {B}
    assert gained.count(0) >= 10 and len(set(gained)) > 2


def test_empty_presses_do_not_end_the_round():
    for seed in range(10):
        assert play(table("attack", "G1", seats=2, seed=seed), "draw", "draw").rounds == ()


def test_the_deal_does_not_use_the_launcher():
    assert sizes(dealt("attack", "R3")) == [7, 7, 7]


@pytest.mark.parametrize("presses", [1, 2])
def test_a_hit_is_that_many_presses_and_a_lost_turn(presses):
    game = play(table(counting_presses(), f"RHit_{presses} G1 G2"), f"RHit_{presses}", "take")
    assert (sizes(game), game.to_move) == ([2, 2 + 3 * presses, 2], C)


def test_any_hit_stacks_on_any_hit():
    game = table(counting_presses(), "RHit_2 G1 G2", "BHit_1 B1 B2")
    assert sizes(play(game, "RHit_2", "BHit_1", "take")) == [2, 2, 2 + 9]


def test_attack_attack_makes_a_chosen_player_press_twice():
    game = table(counting_presses(), "Wild_Attack-Attack G1 G2")
    play(game, "Wild_Attack-Attack", "blue", "choose Cy")
    assert (sizes(game), game.colour, game.to_move) == ([2, 2, 8], "blue", B)


def test_a_missed_call_is_two_presses():
    assert sizes(play(table(counting_presses(), "R1 G1"), "R1", "catch Ann")) == [7, 2, 2]


def test_attack_has_discard_all():
    assert hand(play(table("attack", "RAll R1 RSkip G1 W"), "RAll"), A) == cards("G1 W")


@pytest.mark.parametrize(
    ("left", "points"),
    [("GHit_1 GRev GSkip", 60), ("GAll", 30), ("GHit_2", 40), ("W Wild_Attack-Attack G7", 107)],
)
def test_attack_scores(left, points):
    assert play(table("attack", "R1", left, seats=2), "R1").scores == (points, 0)


# Crazy Eights


def eights(first, second="clubs_2 spades_3", **more):
    return table("crazy-eights", first, second, top="hearts_5", seats=2, **more)


@pytest.mark.parametrize(("players", "each"), [(2, 7), (3, 5), (7, 5)])
def test_crazy_eights_deals_seven_to_two_players_and_otherwise_five(players, each):
    assert sizes(Game(load("crazy-eights"), players, seed=1)) == [each] * players
    assert load("crazy-eights").players == range(2, 8)


def test_a_card_fits_by_suit_by_rank_or_by_being_an_8():
    game = eights("hearts_King clubs_5 spades_8 clubs_King")
    assert legal(game) == moves("hearts_King", "clubs_5", "spades_8", "draw")


def test_the_player_of_an_8_calls_the_suit():
    game = play(eights("spades_8 clubs_9"), "spades_8", "choose clubs")
    assert (game.colour, legal(game)) == ("clubs", moves("clubs_2", "draw"))


def test_a_position_can_have_a_called_suit_on_an_8():
    game = table(
        "crazy-eights", "clubs_2 spades_3", "clubs_4", top="spades_8", colour="clubs", seats=2
    )
    assert legal(game) == moves("clubs_2", "draw")


def test_a_first_8_is_rejected_and_a_court_card_is_not():
    game = dealt("crazy-eights", "spades_8 clubs_King")
    assert (str(game.top), str(game.draw_pile[-1]), game.to_move) == ("clubs King", "spades 8", A)


def test_in_crazy_eights_you_draw_until_you_can_play():
    game = play(eights("clubs_9", draw="clubs_3 spades_4 clubs_8 hearts_2"), "draw")
    assert sizes(game)[A] == 4 and move("clubs_8") in legal(game)


def test_crazy_eights_has_no_call():
    game = eights("hearts_2 clubs_9")
    assert "uno" not in legal(game)
    assert {each.kind for each in play(game, "hearts_2").legal_moves()} == {"play", "draw"}


def test_a_last_8_wins_with_no_suit_called():
    assert play(eights("spades_8"), "spades_8").rounds[0].winner == A


def test_crazy_eights_scores():
    game = eights(
        "hearts_2", "clubs_8 clubs_Jack clubs_Queen clubs_King clubs_Ace clubs_10 clubs_3"
    )
    assert (play(game, "hearts_2").scores, game.is_over) == ((50 + 30 + 1 + 10 + 3, 0), False)


def test_100_points_win_crazy_eights():
    assert play(eights("hearts_2", "clubs_8 spades_8"), "hearts_2").winner == A
