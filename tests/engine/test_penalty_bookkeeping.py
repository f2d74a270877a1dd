"""A penalty's size, card and attacker, when more than one statement has a say."""

from support.table import (
    A,
    B,
    C,
    announced,
    legal,
    moves,
    ones,
    play,
    rule,
    sizes,
    table,
)


def test_owing_no_cards_opens_no_penalty_and_costs_no_turn():
    game = table(ones("the next player owes 2 cards for each wild card in your hand"), "R1 G1 G2")
    play(game, "R1")
    assert (game.to_move, sizes(game)) == (B, [2, 2, 2])


def test_an_action_that_adds_to_a_penalty_leaves_the_penalty_card_as_it_was():
    text = 'action "raise" in answer to a penalty:\n  the next player owes 1 card'
    game = table(rule(text, on="no-mercy"), "R+4 G1 G2", "B1 B2", "G+2 G+4 G3")
    play(game, "R+4", "raise")
    assert (game.owed, legal(game)) == (5, moves("G+4", "raise", "take"))


def test_adding_to_a_penalty_of_cards_and_turns_adds_cards():
    text = "the next player owes 2 cards\nthe next player owes 1 turn\nadd 3 to the penalty"
    assert sizes(play(table(ones(text), "R1 G1 G2"), "R1")) == [2, 7, 2]


def test_turns_owed_add_up():
    text = "the next player owes 1 turn\nthe next player owes 1 turn"
    game = table(ones(text), "R1 R2 R3 R4 R6", "R7 R8 R9", seats=2)
    assert play(game, "R1", "R2").to_move == A
    assert play(game, "R3").to_move == B


def test_only_the_victim_is_limited_to_answers_when_asked_who_can_play():
    text = 'when you play a "Draw 2", if the previous player can play:\n  announce "could"'
    game = table(rule(text), "R+2 G1 G2", "B1 B2", "R1 G3")
    assert announced(play(game, "R+2")) == ["could"]


def test_whoever_sends_a_penalty_back_becomes_the_attacker():
    text = 'action "return" in answer to a penalty:\n  the attacker owes the penalty'
    game = play(table(rule(text), "R+2 G1 G2"), "R+2", "return")
    assert game.to_move == A
    assert play(game, "return").to_move == B


def test_a_last_card_that_moves_a_penalty_on_makes_its_player_the_attacker():
    rules = rule(
        """
        if you owe cards, you may answer a penalty with a 1
        when you take a penalty:
          the attacker scores 7 points
        """,
        on=("no-mercy", "play-for-places"),
    )
    game = play(table(rules, "R+2 G1 G2", "R1", seats=4), "R+2", "R1")
    assert game.to_move == C
    assert play(game, "take").scores == (0, 7, 0, 0)


def test_a_card_played_out_of_turn_on_a_penalty_must_also_answer_it():
    rules = rule("you may play a green card out of turn", on="no-mercy")
    game = play(table(rules, "R+2 B1 B2", "Y1 Y2", "G+4 G1 G2"), "R+2")
    assert legal(game, C) == moves("G+4")


def test_a_player_who_must_draw_until_something_comes_owes_cards():
    rules = rule("""
        effect of a 1:
          the next player owes cards until the drawn card is red
        if you owe cards, you may answer a penalty with a 2
    """)
    game = play(table(rules, "R1 B1 B2", "G2 G3 G4"), "R1")
    assert game.to_move == B and legal(game) == {"play green 2", "take"}
