"""Draws and deals that something interrupts."""

from support.table import (
    A,
    C,
    after_a_1,
    cards,
    hand,
    ones,
    play,
    rule,
    sizes,
    table,
)


def test_the_cards_drawn_leave_out_a_foul_drawn_meanwhile():
    rules = rule("""
        when you draw a blue card:
          you draw 1 card for a foul
        effect of a 1:
          you draw 2 cards
          you discard the cards drawn
        """)
    game = play(table(rules, "R1 G1 G2", draw="B3 Y3 G3"), "R1")
    assert hand(game, A) == cards("G1 G2 Y3")


def test_a_deal_that_empties_the_pile_goes_on_from_the_discards():
    game = after_a_1("deal 3 cards to the next player", top="R5 R6 R7", draw="B1", rest="out")
    assert sizes(game) == [2, 5, 2]


def test_a_player_knocked_out_in_place_of_a_draw_does_not_draw_as_usual():
    text = "instead of drawing a card:\n  you are knocked out\n  as usual"
    assert sizes(play(table(rule(text), "G1 G2"), "draw")) == [0, 2, 2]


def test_a_player_knocked_out_by_one_part_of_a_penalty_draws_none_of_the_rest():
    text = "the next player owes cards until the drawn card is red\nthe next player owes 2 cards"
    rules = ones(text, on=("h2o", "mercy-limit"), declared='set "hand limit" to 7')
    game = play(table(rules, "R1 G1 G2", draw="B1 B2 B3 B4 B6 B7 Y1 Y2"), "R1")
    assert (game.active, sizes(game)) == ((A, C), [2, 0, 2])


def test_the_drawn_card_is_still_the_drawn_card_when_turned_over():
    rules = ones("you draw 1 card\nturn everything over\nyou discard the drawn card", on="flip")
    game = table(rules, "R1 G1 G2", top="R5 R6")
    kept = set(game.hands[A][1:])
    assert set(play(game, "R1").hands[A]) == kept
