"""Where moved cards end up, and who has seen them."""

from support.table import A, B, C, after_a_1, cards, names, pile


def test_cards_passed_over_in_turning_up_go_to_the_bottom_one_by_one():
    game = after_a_1("turn up a green card", draw="B1 B2 G3 Y4", rest="out")
    assert names(game.draw_pile) == pile("Y4 B1 B2")


def test_with_no_card_of_the_kind_the_first_with_a_colour_is_turned_up():
    game = after_a_1("turn up a green card", draw="W B2 Y4", rest="out")
    assert (str(game.top), game.colour) == ("blue 2", "blue")


def test_cards_moved_under_the_top_card_keep_their_order():
    game = after_a_1("move the top 2 cards of the draw pile under the top card", draw="B1 B2")
    assert names(game.discard_pile) == pile("R1 B1 B2 R5")


def test_showing_a_hand_twice_tells_no_more_than_once():
    game = after_a_1("show your hand to the next player\nshow your hand to the next player")
    assert sorted(names(game.view(B).known[A])) == cards("G1 G2")


def test_a_hand_shown_to_the_only_opponent_is_not_shown_to_spectators():
    game = after_a_1("show your hand to the next player", seats=2)
    assert (len(game.view(B).known[A]), game.view(None).known[A]) == (2, ())


def test_cards_off_the_top_of_a_pile_take_with_them_who_has_seen_each():
    game = after_a_1(
        "show the top card of the draw pile to the previous player\n"
        "you take the top 2 cards of the draw pile",
        draw="B1 B2 Y3",
        rest="out",
    )
    assert names(game.draw_pile) == pile("Y3")
    assert (names(game.view(C).known[A]), game.view(B).known[A]) == (pile("B1"), ())
    assert not any(game.view(C).known_draw_pile)
