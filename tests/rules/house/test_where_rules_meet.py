"""Pairs of house rules that other engines get wrong. Every test runs in both load orders."""

import pytest
from support.table import (
    CALLS,
    A,
    B,
    C,
    D,
    E,
    cards,
    hand,
    last_sizes,
    legal,
    many,
    move,
    moves,
    play,
    refused,
    sizes,
    table,
)

import unorules


@pytest.fixture(params=[1, -1], ids=["as listed", "reversed"])
def meet(request):
    def position(files, *hands, **more):
        game, *house_rules = files.split()
        return table(" ".join([game, *house_rules[:: request.param]]), *hands, **more)

    return position


# Jumping in


def test_a_jump_on_a_stack_adds_to_it_and_moves_it_past_the_jumper(meet):
    game = meet("h2o jump-in stack-same", "R+2 G1 G2", "B1 B2", "R+2 Y1 Y2", seats=4)
    play(play(game, "R+2"), "R+2", seat=C)
    assert (game.to_move, game.owed) == (D, 4)
    assert (sizes(play(game, "take")), game.to_move) == ([2, 2, 2, 6], A)


def test_only_the_twin_jumps_onto_a_stack(meet):
    game = play(meet("h2o jump-in stack-same", "R+2 G1 G2", "B1", "B+2 R1 Y2"), "R+2")
    assert legal(game, C) == set()


def test_a_cancelling_jump_replaces_only_the_top_card_of_a_stack(meet):
    game = meet("h2o jump-in-cancels stack-same", "R+2 G1 G2", "B+2 B1 B2", "Y1", "B+2 Y2 Y3")
    play(play(game, "R+2", "B+2"), "B+2", seat=D)
    assert (game.to_move, game.owed, sizes(game)) == (A, 4, [2, 2, 1, 2])


def test_whoever_jumps_in_with_a_7_must_swap(meet):
    game = meet("h2o jump-in seven-o", "G1 G2 G3", "B1", "R7 Y1 Y2", top="R7", seats=4)
    assert (play(game, "R7", seat=C).question.seat, len(legal(game))) == (C, 3)
    play(game, "choose Ben")
    assert (hand(game, B), hand(game, C), game.to_move) == (cards("Y1 Y2"), cards("B1"), D)


def test_whoever_jumps_in_with_their_last_7_wins(meet):
    game = meet("h2o jump-in seven-o", "G1 G2", "B1", "R7", top="R7")
    assert play(game, "R7", seat=C).rounds[0].winner == C


def test_nobody_jumps_in_until_the_swap_is_made_and_then_the_twins_new_holder_may(meet):
    game = play(meet("h2o jump-in seven-o", "R7 G1 G2", "B1", "R7 Y1 Y2"), "R7")
    refused(game, "R7", seat=C)
    assert (legal(play(game, "choose Cy"), A), legal(game, C)) == (moves("R7"), set())


# Sevens and the call


def test_several_7s_swap_once_each(meet):
    game = meet("h2o multi-same seven-swap", "R7 B7 G1 G2", "B1", "Y1 Y2 Y3")
    play(game, "R7 B7", "choose Ben", "choose Cy")
    assert [hand(game, seat) for seat in (A, B, C)] == [
        cards("Y1 Y2 Y3"),
        cards("G1 G2"),
        cards("B1"),
    ]
    assert (game.to_move, game.colour) == (B, "blue")


def test_several_7s_that_empty_the_hand_win_with_no_swap(meet):
    game = play(meet("h2o multi-same seven-swap", "R7 B7"), "R7 B7")
    assert (game.rounds[0].winner, last_sizes(game)) == (A, [0, 2, 2])


def test_a_swap_that_leaves_someone_on_one_card_blames_only_a_player_who_played_down(meet):
    game = play(meet("h2o seven-swap uno-call", "R7 G1", "B1 B2 B3"), "R7", "choose Ben")
    assert legal(game, C) == {"catch seat 0"}


def test_a_swap_for_a_single_card_needs_no_call(meet):
    game = play(meet("h2o seven-swap uno-call", "R7 G1 G2", "B1"), "R7", "choose Ben")
    assert (sizes(game), legal(game, C)) == ([1, 2, 2], set())


def test_discard_all_down_to_one_card_needs_the_call(meet):
    game = meet("h2o discard-all uno-call", "RAll R1 R2 G1")
    assert legal(play(game.copy(), "uno", "RAll"), C) == set()
    assert legal(play(game, "RAll"), C) == {"catch seat 0"}


def test_discard_all_past_the_call_wins(meet):
    assert play(meet("h2o discard-all uno-call", "RAll R1 R2"), "RAll").rounds[0].winner == A


def test_the_call_before_a_discard_all_is_no_false_call(meet):
    game = play(meet("h2o discard-all uno-call false-call", "RAll R1 R2 G1"), "uno", "RAll")
    assert sizes(game) == [1, 2, 2]


def test_a_true_catch_is_no_false_call(meet):
    assert sizes(play(meet("h2o uno-call false-call", "R1 G1"), "R1", "catch Ann")) == [3, 2, 2]


# A challenge inside a stack


def test_an_answering_wild_draw_4_calls_a_colour_and_doubles_the_debt(meet):
    game = play(meet("classic stack-same", "W4 G1 G2", "W4 B1 B2"), "W4", "green", "W4")
    assert (game.to_move, legal(game)) == (B, CALLS)
    assert (play(game, "blue").to_move, game.owed, legal(game)) == (C, 8, {"take", "challenge"})


@pytest.mark.parametrize(("held", "after", "then"), [("G3", [2, 10, 2], C), ("R3", [2, 2, 12], A)])
def test_a_challenge_in_a_stack_judges_the_last_card_for_the_total(meet, held, after, then):
    game = meet("h2o plus4-challenge stack-same", "W4 R1 R2", f"W4 {held} B2")
    play(game, "W4", "green", "W4", "blue", "challenge")
    assert (sizes(game), game.to_move) == (after, then)


def test_a_reflected_wild_draw_4_cannot_be_challenged(meet):
    game = meet("h2o plus4-challenge reverse-reflect", "W4 G1 G2", "BRev R1 R2")
    assert legal(play(game, "W4", "blue", "BRev")) == {"take"}


# Mercy


def test_a_roulette_runs_to_its_end_before_the_limit_is_judged(meet):
    game = meet("no-mercy mercy-limit jump-in", "Roulette R1 R2", many(24), draw="R3 R4 G9 G8")
    play(game, "Roulette", "green")
    assert (game.active, game.to_move, len(game.aside)) == ((A, C), C, 27)


def test_reverse_draw_4_hits_its_own_player_once_knock_outs_leave_two(meet):
    game = meet("no-mercy mercy-limit stack-any", many(24), "WR4 G8 G9", draw="Y7")
    play(game, "draw", "WR4", "blue")
    assert (game.to_move, game.owed) == (B, 4)


# A stack that returns to an empty hand


def test_a_stack_returns_to_an_empty_hand(meet):
    game = meet("h2o finish-after-stack stack-same", "R+2", "B+2 B1 B2", seats=2)
    assert (sizes(play(game, "R+2", "B+2", "take")), game.rounds, game.to_move) == ([4, 2], (), B)


@pytest.mark.parametrize(
    ("file", "answer"), [("reverse-reflect", "RRev"), ("skip-forward", "RSkip")]
)
def test_a_deflected_penalty_returns_to_an_empty_hand(meet, file, answer):
    game = meet(f"h2o finish-after-stack {file}", "R+2", f"{answer} B1 B2", seats=2)
    assert (sizes(play(game, "R+2", answer, "take")), game.rounds, game.to_move) == ([2, 2], (), B)


# Playing for places


def test_for_places_a_jumper_who_goes_out_leaves_and_play_goes_on_after_them(meet):
    game = play(meet("h2o play-for-places jump-in", "G1", "B1", "R5", seats=4), "R5", seat=C)
    assert (game.active, game.to_move, game.rounds) == ((A, B, D), D, ())


def test_for_places_a_finished_player_is_left_out_of_swaps_and_passes(meet):
    game = meet("h2o play-for-places seven-o", "R1", "R7 R0 B1 B2", "Y1", "G1 G2")
    assert legal(play(game.copy(), "R1", "R7")) == {"choose seat 2", "choose seat 3"}
    assert sizes(play(game, "R1", "R0")) == [0, 2, 3, 1]


def test_for_places_several_7s_finish_a_player(meet):
    game = play(meet("h2o play-for-places multi-same seven-swap", "R7 B7"), "R7 B7")
    assert (game.active, game.to_move, game.colour) == ((B, C), B, "blue")


def test_for_places_discard_all_finishes_a_player(meet):
    game = play(meet("h2o play-for-places discard-all", "RAll R1 R2"), "RAll")
    assert (game.active, game.to_move) == ((B, C), B)


def test_for_places_a_returning_stack_keeps_a_player_in(meet):
    hands = "R+2", "B+2 B1 B2", "G+2 G1 G2"
    game = play(meet("classic play-for-places stack-same", *hands), "R+2", "B+2", "G+2", "take")
    assert (game.active, sizes(game), game.to_move) == ((A, B, C), [6, 2, 2], B)


def test_for_places_all_who_went_out_on_a_stack_finish_when_it_is_taken(meet):
    hands = "R+2", "B+2", "G1 G2", "B1"
    game = play(meet("classic play-for-places stack-same", *hands), "R+2", "B+2", "take")
    assert (game.active, game.to_move) == ((C, D), D)
    assert play(game, "B1").rounds[0].places == (A, B, D, C)


def test_for_places_three_who_go_out_on_a_stack_are_placed_in_order(meet):
    hands = "R+2", "B+2", "G+2", "B1 B2", "Y1 Y2"
    game = play(meet("classic play-for-places stack-same", *hands), "R+2", "B+2", "G+2", "take")
    assert (game.active, game.to_move) == ((D, E), E)


def test_for_places_a_last_wild_draw_4_can_be_challenged(meet):
    game = meet("h2o play-for-places finish-after-stack plus4-challenge", "W4")
    play(game, "W4", "blue", "challenge")
    assert (game.active, sizes(game), game.to_move) == ((B, C), [0, 8, 2], C)


def test_for_places_a_knock_out_takes_the_worst_place(meet):
    game = meet("no-mercy play-for-places mercy-limit", "R1", "Roulette G8 G9", many(24), "G7")
    play(game, "R1", "Roulette", "green", "G7")
    assert game.rounds[0].places == (A, D, B, C)


def test_for_places_reverse_draw_4_hits_its_own_player_once_two_are_left(meet):
    game = play(meet("no-mercy play-for-places stack-any", "R1", "WR4 G1 G2"), "R1", "WR4", "blue")
    assert (game.to_move, game.owed) == (B, 4)


# A last card that does not end the round


@pytest.mark.parametrize("file", ["play-for-places", "countdown", "pull-back", "last-card-call"])
def test_a_last_card_that_answers_does_not_wipe_out_the_stack_when_play_goes_on(meet, file):
    game = play(meet(f"h2o {file} stack-same", "R+2 G1 G2", "B+2", seats=4), "R+2", "B+2")
    assert (game.rounds, game.to_move) == ((), C) and game.owed >= 2


def test_three_who_go_out_on_a_stack_each_go_down_a_level(meet):
    game = meet("classic countdown stack-same", "R+2", "B+2", "G+2", "G2", "G3")
    assert sizes(play(game, "R+2", "B+2", "G+2", "take")) == [7, 7, 7, 7, 1]


def test_partners_who_both_go_out_on_a_stack_win(meet):
    hands, both = ("R+2", "B+2", "G+2", "G2"), {"both must go out": True}
    game = meet("no-mercy-tournament partners stack-same", *hands, options=both)
    assert play(game, "R+2", "B+2", "G+2", "take").winners == (A, C)


def test_a_last_card_with_no_effect_picks_no_victim(meet):
    game = meet("h2o targeted-draw stack-same", "R+2 G1 G2", "B+2")
    assert [each.winner for each in play(game, "R+2", "choose Ben", "B+2").rounds] == [B]


# Other meetings


def test_an_open_run_is_no_way_to_bury_a_stack(meet):
    game = meet("h2o taki-run stack-same", "RTaki R+2 G1 G2", "R+2 R1 B2 B3")
    play(game, "RTaki R+2", "choose leave it open", "R+2")
    assert move("choose R1") not in legal(game)


def test_two_wild_draw_4s_are_challenged_together_on_the_colour_before_both(meet):
    game = meet("h2o multi-same plus4-challenge", "W4 W4 G1 G2")
    assert sizes(play(game, "W4 W4", "green", "blue", "challenge")) == [2, 12, 2]


def test_a_star_puts_an_attacker_who_had_gone_out_back_in(meet):
    game = meet("h2o finish-after-stack star-shield", "R+2", "Wild_Star B1 B2")
    assert (sizes(play(game, "R+2", "Wild_Star", "blue")), game.rounds) == ([2, 2, 2], ())


def test_a_cancelled_penalty_lets_the_first_empty_hand_win(meet):
    game = meet("h2o finish-after-stack cancel-card", "R+2", "BCancel")
    assert play(game, "R+2", "BCancel").rounds[0].winner == A


def test_a_skipped_player_still_loses_the_turn_where_a_draw_keeps_it(meet):
    game = play(meet("h2o skip-stack draw-keeps-turn", "RSkip G1 G2"), "RSkip", "take")
    assert game.to_move == C


def test_a_reflected_stack_can_be_stacked_on_again(meet):
    game = meet("h2o reverse-reflect stack-same", "R+2 G+2 G1 G2", "RRev B1 B2")
    assert (play(game, "R+2", "RRev", "G+2").to_move, game.owed) == (C, 4)


def test_a_forbidden_last_card_neither_answers_nor_jumps(meet):
    game = meet("h2o no-action-finish stack-same jump-in", "R+2 G1 G2", "B+2", "R+2")
    assert (legal(play(game, "R+2")), legal(game, C)) == ({"take"}, set())


def test_several_draw_cards_answer_a_stack_together(meet):
    game = meet("h2o multi-same stack-same", "R+2 G1 G2", "B+2 G+2 B1 B2")
    assert (play(game, "R+2", "choose done", "B+2 G+2").to_move, game.owed) == (C, 6)


@pytest.mark.parametrize(
    "pair",
    [
        "stack-same stack-up",
        "stack-any stack-up",
        "one-round first-to-n",
        "penalty-points play-for-points",
        "drawn-card-policy voluntary-draw",
        "must-play voluntary-draw",
        "no-uno-call uno-call",
        "no-challenge plus4-challenge",
    ],
)
def test_rules_that_contradict_each_other_are_refused_by_name(meet, pair):
    with pytest.raises(unorules.RuleError) as caught:
        meet(f"classic {pair}", "R1")
    assert all(name in str(caught.value) for name in pair.split())


IDLE = {
    "crazy-eights": "stack-same stack-any finish-after-stack zero-rotate no-uno-call skip-stack",
    "all-wild": "seven-o runs sum-play countdown slap taki-run no-wild-on-wild",
    "flip": "zero-rotate",
    "attack": "plus4-challenge",
}


@pytest.mark.parametrize("game", IDLE)
def test_a_house_rule_that_could_do_nothing_is_refused(game):
    for file in IDLE[game].split():
        with pytest.raises(unorules.RuleError):
            unorules.load(game, file)
