"""House rules about drawing, and about what may be played."""

import pytest
from support.table import (
    A,
    B,
    C,
    D,
    cards,
    dealt,
    hand,
    legal,
    move,
    moves,
    play,
    refused,
    seen,
    sizes,
    table,
)

# Drawing


def test_a_card_found_by_drawing_on_may_be_kept_in_the_classic_game():
    game = play(table("classic draw-until-playable", "G1", draw="B1 B2 R3"), "draw")
    assert (sizes(game)[A], legal(game)) == (4, moves("R3", "pass"))


def test_must_play_forbids_a_draw_by_choice():
    assert legal(table("classic must-play", "R1 G1 G2")) == moves("R1")


def test_a_voluntary_draw_on_h2o():
    game = play(table("h2o voluntary-draw", "R1 G1", draw="R2"), "draw")
    assert legal(game) == moves("R2", "pass")


@pytest.mark.parametrize(
    ("drawn", "then", "after"),
    [("R1", B, [2, 2, 2]), ("RSkip", C, [2, 2, 2]), ("R+2", C, [2, 4, 2]), ("B1", B, [3, 2, 2])],
)
def test_a_drawn_card_plays_itself(drawn, then, after):
    game = play(table("classic drawn-card-policy", "G1 G2", draw=drawn), "draw")
    assert (game.to_move, sizes(game)) == (then, after)


def test_a_wild_that_plays_itself_asks_for_the_colour():
    game = play(table("classic drawn-card-policy", "G1 G2", draw="W4"), "draw", "blue")
    assert (game.to_move, game.owed) == (B, 4)


def test_a_skip_everyone_that_plays_itself_gives_its_turn():
    assert play(table("no-mercy drawn-card-policy", "G1 G2", draw="REveryone"), "draw").to_move == A


def test_a_card_that_plays_itself_leaves_no_chance_to_forget_the_call():
    assert (
        sizes(play(table("no-mercy-tournament drawn-card-policy", "G1", draw="R1"), "draw"))[A] == 1
    )


def test_a_drawn_card_can_be_made_to_wait():
    game = table("h2o drawn-card-policy", "G1", draw="R1", options={"a drawn card waits": True})
    assert (play(game, "draw").to_move, hand(game, A)) == (B, cards("G1 R1"))


@pytest.mark.parametrize("name", ["h2o", "no-mercy"])
def test_a_booby_trap_is_shown_gives_three_more_and_is_the_card_to_play(name):
    game = play(table(f"{name} booby-trap", "G1", draw="Wild_Trap B1 B2 R3"), "draw")
    assert (sizes(game)[A], legal(game)) == (5, moves("Wild_Trap"))
    assert (seen(game, B, "Wild_Trap"), seen(game, B, "B1")) == (True, False)


def test_a_booby_trap_goes_off_in_a_penalty_and_sets_off_another():
    game = table("h2o booby-trap", "R+2 G1 G2", draw="Wild_Trap Wild_Trap")
    assert sizes(play(game, "R+2")) == [2, 2 + 2 + 3 + 3, 2]


def test_a_booby_trap_does_not_go_off_in_the_deal():
    assert (
        sizes(dealt("h2o booby-trap", "R3", players=6, settings='set "hand size" to 18'))
        == [18] * 6
    )


def helped():
    game = table("h2o ask-for-help", "G1 G2", "R1 B1", "Y1 Y2")
    return play(game, "help", "choose R1", "choose Y1")


def test_help_is_offered_face_down_and_one_card_accepted():
    game = helped()
    assert not seen(game, A, "R1")
    assert (sizes(play(game, "choose Ben")), legal(game)) == ([3, 1, 2], moves("R1"))


def test_help_may_be_declined_for_a_draw():
    assert legal(play(helped(), "choose done")) == {"draw"}


def test_useless_help_ends_the_turn():
    game = play(helped(), "choose Cy")
    assert (hand(game, A), game.to_move) == (cards("G1 G2 Y1"), B)


# Jumping in


def test_only_an_exact_twin_jumps_in_and_play_goes_on_from_the_jumper():
    game = table("h2o jump-in", "G1", "B1", "R5 B5 R1 W", seats=4)
    assert legal(game, C) == moves("R5")
    assert play(game, "R5", seat=C).to_move == D


def test_a_player_may_jump_in_on_their_own_card():
    game = play(table("h2o jump-in", "R1 R1 G1 G2"), "R1")
    assert (play(game, "R1", seat=A).to_move, sizes(game)) == (B, [2, 2, 2])


def test_it_is_too_late_to_jump_once_the_next_player_has_drawn():
    refused(play(table("classic jump-in", "G1", "B1", "R5 Y1 Y2"), "draw"), "R5", seat=C)


def test_a_jumper_may_call_and_can_be_caught_for_not_calling():
    game = table("h2o jump-in", "G1", "B1", "R5 Y1")
    assert legal(play(game.copy(), "uno", "R5", seat=C), B) == set()
    assert legal(play(game, "R5", seat=C), B) == {"catch seat 2"}


def test_a_jumpers_call_lapses_if_they_do_not_jump():
    game = play(table("h2o jump-in", "R1 G1 G2", "R2 B1 B2", "R5 Y1"), "uno", seat=C)
    assert "catch seat 2" in legal(play(game, "R1", "R2", "R5"))


@pytest.mark.parametrize(
    ("file", "twin", "then"),
    [
        ("jump-in", "RRev", (D, 1)),
        ("jump-in-cancels", "RRev", (B, -1)),
        ("jump-in", "RSkip", (A, 1)),
        ("jump-in-cancels", "RSkip", (A, 1)),
    ],
)
def test_jumping_in_on_an_action_card(file, twin, then):
    game = play(table(f"h2o {file}", f"{twin} G1 G2", "B1", f"{twin} Y1 Y2", seats=4), twin)
    assert (play(game, twin, seat=C).to_move, game.direction) == then


def test_cards_picked_up_before_a_cancelling_jump_stay_picked_up():
    game = play(table("h2o jump-in-cancels", "R+2 G1 G2", "B1", "Y1", "R+2 Y2 Y3"), "R+2")
    play(play(game, "take"), "R+2", seat=D)
    assert (sizes(play(game, "take")), game.to_move) == ([4, 3, 1, 2], B)


@pytest.mark.parametrize(
    ("game", "twin", "top", "drawn"),
    [("classic", "R+2", "R5", 2), ("h2o", "R+2", "R5", 2), ("flip", "teal_+5", "teal_5", 5)],
)
def test_a_draw_card_is_cancelled_without_stacking(game, twin, top, drawn):
    hands = f"{twin} W W", "W", f"{twin} W", f"{top}"
    game = play(table(f"{game} jump-in-cancels", *hands, top=top), twin)
    play(play(game, twin, seat=C), "take")
    assert (sizes(game), game.to_move) == ([2, 1, 1, 1 + drawn], A)


@pytest.mark.parametrize(("stacking", "owed"), [("", 2), ("stack-same", 4), ("stack-any", 4)])
def test_the_victims_own_twin_adds_up_only_where_cards_stack(stacking, owed):
    game = table(f"classic jump-in-cancels {stacking}", "R+2 G1 G2", "R+2 B1 B2")
    assert (play(game, "R+2", "R+2").to_move, game.owed) == (C, owed)


def test_jumping_in_lets_nothing_but_the_twin_answer():
    game = play(table("classic jump-in-cancels", "R+2 G1 G2", "B+2 W4 R1", "G+2 Y1"), "R+2")
    assert (legal(game), legal(game, C)) == ({"take"}, set())


def test_a_jump_with_several_cards_cancels_once():
    game = table("h2o jump-in-cancels multi-same", "R+2 G1 G2", "B1", "R+2 B+2 Y1 Y2", seats=4)
    play(play(game, "R+2", "choose done"), "R+2 B+2", seat=C)
    assert (game.to_move, game.owed) == (D, 4)


def test_a_cancelling_jump_undoes_a_skip_that_is_owed():
    hands, options = ("RSkip G1 G2", "B1", "RSkip Y1 Y2"), {"skips add up": True}
    game = table("h2o jump-in-cancels skip-stack", *hands, seats=4, options=options)
    assert (play(play(game, "RSkip"), "RSkip", seat=C).to_move, game.owed) == (D, 1)


def test_a_cancelling_jump_undoes_all_of_a_reverse_draw_4():
    game = table("no-mercy jump-in-cancels", "WR4 G1 G2", "B1", "WR4 Y1 Y2", seats=4)
    play(play(game, "WR4", "blue"), "WR4", "green", seat=C)
    assert (game.direction, game.to_move, game.owed) == (-1, B, 4)


# Several cards


def test_several_of_a_kind_need_a_legal_first_card_and_the_last_sets_the_colour():
    game = table("h2o multi-same", "R1 B1 G1 Y2 Y3")
    refused(game, "B1 R1")
    assert (play(game, "R1 G1 B1").colour, game.to_move) == ("blue", B)


@pytest.mark.parametrize(
    ("played", "then", "after"),
    [
        ("RSkip BSkip", D, [2, 2, 2, 2]),
        ("RRev BRev", B, [2, 2, 2, 2]),
        ("R+2 B+2", C, [2, 6, 2, 2]),
    ],
)
def test_each_of_several_action_cards_takes_effect(played, then, after):
    game = play(table("h2o multi-same", f"{played} G1 G2", seats=4), played)
    assert (game.to_move, sizes(game)) == (then, after)


def test_enough_skips_bring_the_turn_back_to_their_player():
    assert play(table("h2o multi-same", "RSkip BSkip G1 G2"), "RSkip BSkip").to_move == A


def test_the_call_is_offered_when_several_cards_could_leave_one():
    game = table("h2o multi-same", "R1 B1 G1 Y2")
    assert "uno" in legal(game)
    assert "catch seat 0" in legal(play(game, "R1 B1 G1"))


def test_a_drawn_card_goes_down_alone():
    refused(play(table("h2o multi-same", "B1 G1 G2", draw="R1"), "draw"), "R1 B1")


def test_stricter_tables_want_identical_cards():
    game = play(table("h2o multi-identical", "R1 R1 B1 G2"), "R1")
    assert legal(game) == moves("choose R1", "choose done")
    game = table(
        "crazy-eights taki-run", "clubs_Taki clubs_2 hearts_3", "hearts_4", top="clubs_5", seats=2
    )
    assert legal(play(game, "clubs_Taki")) == moves("choose clubs_2", "choose done")


def test_a_run_is_consecutive_and_of_one_colour():
    game = table("h2o runs", "R1 R2 R3 R4 B2 B3 G9")
    for broken in "R1 R3", "R1 B2", "R2 B2":
        refused(game, broken)
    assert sizes(play(game, "R1 R2 R3"))[A] == 4


def test_a_run_can_change_colour_through_an_equal_number():
    game = table("h2o runs", "R1 R2 B2 B3 G8 G9", options={"a run may change colour": True})
    assert (play(game, "R1 R2 B2 B3").colour, sizes(game)[A]) == ("blue", 2)


def test_only_the_last_card_of_a_taki_run_takes_effect():
    game = table("h2o taki-run", "RTaki R+2 RRev RSkip G1 G2")
    play(game, "RTaki R+2 RRev RSkip", "choose close the run")
    assert (sizes(game), game.direction, game.to_move) == ([2, 2, 2], 1, C)


def test_a_taki_run_takes_only_its_own_colour_and_a_plain_wild():
    game = play(table("h2o taki-run", "RTaki R1 R2 B1 W W4"), "RTaki", "choose R1")
    assert legal(game) == moves("choose R2", "choose W", "choose done")


def test_a_game_with_no_plain_wild_has_taki_runs_too():
    game = play(table("no-mercy taki-run", "RTaki R1 B1 W6 Roulette"), "RTaki")
    assert legal(game) == moves("choose R1", "choose done")


def test_a_wild_ends_a_taki_run_and_closes_it():
    game = table("h2o taki-run", "RTaki R+2 W R1 G1", "R2 R3 B1 B2")
    assert (play(game, "RTaki R+2 W", "red").to_move, sizes(game)) == (B, [2, 4, 2])
    assert (play(game, "R2").to_move, game.question) == (C, None)


def test_a_wild_that_is_played_on_an_open_run_starts_none():
    game = table("h2o taki-run", "RTaki R1 G1 G2", "W R3 B1 B2", "R4 R6 Y1 Y2")
    play(game, "RTaki R1", "choose leave it open", "W", "red", "R4")
    assert (game.to_move, game.question) == (A, None)


@pytest.mark.parametrize("run", [("RTaki", "choose done"), ("RTaki R1 RTaki",)])
def test_a_taki_left_on_top_cannot_be_closed(run):
    game = play(table("h2o taki-run", "RTaki R1 RTaki G1 G2", "R2 R3 B1 B2"), *run)
    assert (game.to_move, game.question) == (B, None)
    assert move("choose R3") in legal(play(game, "R2"))


@pytest.mark.parametrize(("ending", "goes_on"), [("leave it open", True), ("close the run", False)])
def test_the_next_player_may_continue_a_run_left_open(ending, goes_on):
    game = table("h2o taki-run", "RTaki R1 G1 G2", "R2 R3 B1 B2")
    play(game, "RTaki R1", f"choose {ending}", "R2")
    assert (move("choose R3") in legal(game)) == goes_on


def test_another_colour_ends_an_open_run():
    game = table("h2o taki-run", "RTaki R1 G1 G2", "B1 B2 B3")
    assert play(game, "RTaki R1", "choose leave it open", "B1").to_move == C


def test_a_taki_run_can_win():
    assert play(table("h2o taki-run", "RTaki R1 R2"), "RTaki R1 R2").rounds[0].winner == A


def test_two_cards_that_add_up_go_down_together_and_never_alone():
    game = play(table("h2o sum-play", "G2 B3 Y9 Y8"), "G2")
    assert legal(game) == moves("choose B3")
    assert (play(game, "choose B3").colour, game.to_move) == ("blue", B)


@pytest.mark.parametrize(("held", "fits"), [("G2 Y9 Y8", False), ("G2 G2 Y8 Y9", True)])
def test_a_card_does_not_add_up_with_itself(held, fits):
    assert (move("G2") in legal(table("h2o sum-play", held, top="R4"))) == fits


@pytest.mark.parametrize(("pair", "others"), [("R2 R3", 3), ("R2 B3", 2), ("B2 R3", 2)])
def test_a_sum_earns_the_bonus_only_if_both_cards_match_the_colour(pair, others):
    game = table("h2o sum-play", f"{pair} Y8 Y9", options={"a bonus for colour": True})
    assert sizes(play(game, pair)) == [2, others, others]


# Other permissions


@pytest.mark.parametrize("top", ["R6", "R9"])
def test_sixes_and_nines_match_each_other(top):
    assert legal(table("h2o six-is-nine", "G6 B9 G7", top=top)) == moves("G6", "B9")


def test_no_wild_goes_on_a_wild():
    assert legal(table("h2o no-wild-on-wild", "W W4 G1", top="W", colour="red")) == {"draw"}


def test_a_truce_forbids_action_cards_for_that_many_turns():
    hands = "Wild_Truce R1 RSkip G1", "R2 R3 RSkip G2", "R4 RRev R+2 G3"
    game, allowed = play(table("h2o numbers-only", *hands), "Wild_Truce", "red"), []
    for number in "R2", "R4", "R1", "R3", "RRev":
        allowed.append(bool(legal(game) & moves("RSkip", "RRev")))
        play(game, number)
    assert allowed == [False, False, False, False, True]


def test_a_flex_card_fits_anything_once_until_the_power_is_back():
    game = table("h2o flex", "GFlex_+2 BFlex_+2 Y1 Y2", "B1", "G1 Y3 Y4")
    play(game, "GFlex_+2", "G1")
    assert (sizes(game), legal(game)) == ([3, 3, 2], moves("Y1"))


def test_all_powers_come_back_when_all_are_off():
    game = table("h2o flex", "RPower_Switch BFlex_+2 Y1", "GPower_Switch Y2 Y3", seats=2)
    assert move("BFlex_+2") in legal(play(game, "RPower_Switch", "GPower_Switch"))


@pytest.mark.parametrize(("seats", "then"), [(4, D), (3, A), (2, A)])
def test_skip_2_skips_two_players(seats, then):
    assert play(table("h2o skip-many", "RSkip_2 G1 G2", seats=seats), "RSkip_2").to_move == then
