"""House rules that add cards which move hands, show them, or have lasting effects."""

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
    last_sizes,
    legal,
    many,
    moves,
    names,
    pile,
    play,
    play_on,
    seen,
    sizes,
    table,
)


def after(file, wild, rest="G1 G2", *others, **more):
    """Ann has played this wild of the house rule, and called blue."""
    return play(table(f"h2o {file}", f"{wild} {rest}", *others, **more), wild, "blue")


def test_a_downpour_can_be_added_to_the_classic_game():
    game = play(table("classic downpour", "Wild_Downpour_2 G1 G2"), "Wild_Downpour_2", "blue")
    assert (sizes(game), game.to_move) == ([2, 4, 4], B)


def test_changing_seats_changes_the_order_and_keeps_the_hands():
    game = after(
        "change-seats", "Wild_Musical_Chairs", "B1 G1 G2", "B2 Y1 Y2", "B3 Y3 Y4", "B4 Y5 Y6"
    )
    order = [play(game, "choose Ben").to_move]
    order += [play_on(game, lambda game, n=n: game.step > n).to_move for n in (3, 4, 5)]
    assert (order, game.direction) == ([B, D, C, A], -1)


def test_with_three_players_nobody_changes_seats():
    game = after("change-seats", "Wild_Musical_Chairs")
    assert (game.to_move, game.direction) == (B, 1)


@pytest.mark.parametrize(
    ("answers", "held"), [(["choose no"], "G1 G2"), (["choose yes", "choose Ben"], "B1")]
)
def test_a_swap_can_be_optional(answers, held):
    game = play(table("no-mercy seven-optional", "R7 G1 G2", "B1"), "R7", *answers)
    assert (hand(game, A), game.to_move) == (cards(held), B)


def test_shuffled_hands_are_dealt_back_evenly_from_the_next_player():
    game = after("shuffle-hands", "Wild_Shuffle_Hands", "G1 G2 G3 G4 G5", "B1", "Y1")
    assert (sizes(game), game.to_move) == ([2, 3, 2], B)
    assert sorted(names(sum(game.hands, ()))) == cards("G1 G2 G3 G4 G5 B1 Y1")


def test_shuffled_hands_can_keep_their_sizes():
    keep = {"hands keep their size": True}
    game = after("shuffle-hands", "Wild_Shuffle_Hands", "R1 R2 R3 R4 R6", many(8), options=keep)
    assert sizes(game) == [5, 8, 2] and hand(game, A) != cards("R1 R2 R3 R4 R6")


@pytest.mark.parametrize("keeper", [A, B])
def test_a_keep_card_is_spent_to_stop_a_swap(keeper):
    hands = ["R7 G1 G2", "B1 B2 B3"]
    hands[keeper] += " Wild_Keep"
    game = play(table("no-mercy keep-my-hand", *hands), "R7", "choose Ben")
    assert (hand(game, A), hand(game, B)) == (cards("G1 G2"), cards("B1 B2 B3"))
    assert str(game.top) == "red 7"


def test_a_rotation_passes_over_a_kept_hand():
    game = play(table("no-mercy keep-my-hand", "R0 G1 G2", "Wild_Keep B1", "Y1 Y2 Y3"), "R0")
    assert [hand(game, seat) for seat in (A, B, C)] == [
        cards("Y1 Y2 Y3"),
        cards("B1"),
        cards("G1 G2"),
    ]


def test_a_redeal_leaves_a_kept_hand_out():
    game = after("keep-my-hand shuffle-hands", "Wild_Shuffle_Hands", "G1 G2 G3 G4", "Wild_Keep B1")
    assert (hand(game, B), sizes(game)) == (cards("B1"), [3, 1, 3])


def test_a_gift_is_two_chosen_cards_for_a_chosen_player():
    game = play(
        after("give-cards", "Wild_Gift", "G1 G1 G2 G3"), "choose G1", "choose G1", "choose Cy"
    )
    assert (hand(game, A), hand(game, C)) == (cards("G2 G3"), cards("G8 G9 G1 G1"))
    assert not seen(game, B, "G1")


def test_giving_away_the_last_card_wins():
    game = play(after("give-cards", "Wild_Gift", "G1"), "choose G1", "choose Cy")
    assert game.rounds[0].winner == A


def test_a_trade_shows_one_hand_to_one_player():
    game = play(after("look-and-take", "Wild_Trade", "G1 G2", "Y1 Y2"), "choose Ben")
    play(game, "choose Y1", "choose G2")
    assert (hand(game, A), hand(game, B)) == (cards("G1 Y1"), cards("G2 Y2"))
    assert (seen(game, A, "Y2"), seen(game, C, "Y2"), seen(game, C, "Y1")) == (True, False, False)


def test_a_trade_for_someones_last_card_does_not_make_them_win():
    game = play(after("look-and-take", "Wild_Trade", "G1 G2", "Y1"), "choose Ben")
    assert (play(game, "choose Y1", "choose G2").rounds, game.to_move) == ((), B)


def test_digging_takes_a_card_from_under_the_top():
    game = after("dig-discard", "Wild_Dig", top="R5 W4 B3")
    assert legal(game) == moves("choose R5", "choose W4", "choose B3")
    assert (hand(play(game, "choose W4"), A), game.colour) == (cards("G1 G2 W4"), "blue")


@pytest.mark.parametrize("everyone", [False, True])
def test_a_hand_is_shown_to_one_or_to_all(everyone):
    game = after("show-hand", "Wild_Reveal", options={"everyone sees the hand": everyone})
    play(game, "choose Ben")
    assert (seen(game, A, "Y8"), seen(game, C, "Y8")) == (True, everyone)


def test_a_small_hand_is_open_to_everyone():
    shown = str(table("h2o open-when-low", "G1 G2", "B1 B2 B3").view(C).to_dict())
    assert ("green 1" in shown, "blue 1" in shown) == (True, False)


def test_a_peek_shows_five_cards_to_one_player_and_moves_none():
    game = after("peek-deck", "Wild_Peek", draw="Y1 Y2 Y3 Y4 Y5 Y6")
    assert (seen(game, A, "Y5"), seen(game, A, "Y6"), seen(game, B, "Y1")) == (True, False, False)
    assert names(game.draw_pile[:6]) == pile("Y1 Y2 Y3 Y4 Y5 Y6")


@pytest.mark.parametrize(
    ("top", "then", "held"), [("R5", B, 2), ("RSkip", C, 2), ("RRev", C, 2), ("R+2", C, 4)]
)
def test_a_copycat_has_the_face_and_effect_of_the_card_it_covers(top, then, held):
    game = play(table("h2o copycat", "Wild_Copycat G1 G2", top=top), "Wild_Copycat")
    assert (game.to_move, sizes(game)[B], game.colour, str(game.top)) == (
        then,
        held,
        "red",
        card(top),
    )


def test_a_copied_wild_draw_4_calls_a_colour_and_can_be_challenged():
    game = table("classic copycat", "Wild_Copycat G1 G2", top="W4", colour="green")
    assert sizes(play(game, "Wild_Copycat", "blue", "challenge")) == [6, 2, 2]


@pytest.mark.parametrize(
    ("turned", "answers", "then", "held"),
    [
        ("Y1", [], A, [2, 2, 2]),
        ("Y2", [], B, [2, 2, 4]),
        ("Y5", ["choose Ben"], B, [2, 3, 2]),
        ("Y7", [], A, [2, 3, 3]),
        ("YSkip", [], B, [4, 2, 2]),
    ],
)
def test_the_five_items_of_a_mystery_box(turned, answers, then, held):
    game = table("h2o mystery-box", "Wild_Mystery_Box G1 G2", draw=turned)
    play(game, "Wild_Mystery_Box", *answers)
    assert (str(game.top), game.colour, game.to_move, sizes(game)) == (
        card(turned),
        "yellow",
        then,
        held,
    )


def test_whatever_the_wheel_says_the_spinner_does_not_play():
    for seed in range(24):
        game = play(table("h2o spin-wheel", "RSpin G1 G2", "B1 Y2 Y3 G4", seed=seed), "RSpin")
        assert game.question is None or game.question.seat == B
        play_on(game, lambda game: game.question is None)
        assert (game.to_move, str(game.top), game.colour) == (C, "red Spin", "red")


def test_everyone_points_at_once_and_draws_a_card_a_vote():
    game = play(after("point-taken", "Wild_Point_Taken"), "choose Cy", "choose Cy")
    assert sizes(game) == [2, 2, 2]
    assert (sizes(play(game, "choose Ann")), game.to_move) == ([3, 2, 4], B)


def linked(*hands, **more):
    return play(
        after("drawn-together", "Wild_Drawn_Together", *hands, **more), "choose Ann", "choose Cy"
    )


def test_linked_players_draw_together():
    assert sizes(play(linked("G1 G2", "B+2 Y1 Y2"), "B+2")) == [4, 2, 4]


def test_a_linked_players_card_is_not_mistaken_for_the_drawn_one():
    game = play(linked("G1 G2", "B3 Y1 Y2", draw="B4 Y7"), "B3", "draw")
    assert (hand(game, A), legal(game)) == (cards("G1 G2 Y7"), moves("B4"))


def test_a_new_link_ends_the_old_one():
    game = linked("G1 G2", "Wild_Drawn_Together Y1 Y2", draw="Y3 Y4")
    play(game, "Wild_Drawn_Together", "red", "choose Ben", "choose Cy", "draw")
    assert sizes(game) == [2, 3, 3]


def test_a_full_meter_curses_everyone():
    game = dealt("h2o cursed-cards", "R3", settings='set "full meter" to 2')
    play_on(game, lambda game: len(game.discard_pile) == 3 and not game.question)
    assert [hand(game, seat).count("Wild Curse") for seat in (A, B, C)] == [1, 1, 1]


def test_each_curse_costs_a_card_a_turn_until_it_is_played():
    game = table("h2o cursed-cards", "Wild_Curse Wild_Curse R1 G1")
    assert sizes(play(game.copy(), "R1"))[A] == 3 + 2
    assert sizes(play(game, "Wild_Curse", "red"))[A] == 3 + 1


def test_curses_wear_off_when_the_draw_pile_has_run_out_twice():
    hands = "Wild_Curse R1 R2 R3 G1", "R4 R6 B1 B2"
    game = table("h2o cursed-cards", *hands, seats=2, rest="out")
    assert sizes(play(game, "R1", "R4"))[A] == 4 + 1
    assert sizes(play(game, "R2", "R6"))[A] == 4 + 1
    assert sizes(play(game, "R3"))[A] == 4


def test_a_knockout_card_removes_the_next_player_unless_they_defend():
    game = after("knockout-card", "Wild_Knockout", "G1 G2", "YSkip Y1 Y2")
    assert play(game.copy(), "choose YSkip").active == (A, B, C)
    assert (play(game, "choose done").active, game.to_move) == ((A, C), C)


def test_a_duel_removes_both_players():
    game = play(after("knockout-card", "Wild_Duel", seats=4), "choose Cy")
    assert (game.active, game.to_move) == ((B, D), B)


def test_a_duel_of_the_last_two_does_not_win_for_its_player():
    game = after("knockout-card", "Wild_Duel", seats=2)
    assert (game.rounds, game.active, game.question) == ((), (A, B), None)


@pytest.mark.parametrize(("answer", "held"), [("dare", 2), ("draw", 4)])
def test_the_next_player_does_a_dare_or_draws(answer, held):
    game = play(table("h2o dare-or-draw", "RDare G1 G2"), "RDare")
    assert (game.to_move, sizes(play(game, f"choose {answer}"))) == (B, [2, held, 2])


def test_a_last_copycat_hits_as_the_last_draw_2_that_it_copies_would():
    game = play(table("classic copycat", "Wild_Copycat", top="R+2"), "Wild_Copycat")
    assert last_sizes(game) == [0, 4, 2]
