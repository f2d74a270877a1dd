"""What a question offers."""

from support.table import (
    A,
    C,
    after_a_1,
    legal,
    moves,
    ones,
    play,
    rule,
    sizes,
    table,
)

import unorules


def test_a_card_that_must_be_added_comes_before_one_that_may():
    rules = rule("you may add a 2 to your play\nyou must add a 3 to your play")
    assert legal(play(table(rules, "R1 R2 R3 G6 G7"), "R1")) == moves("choose R3")


def test_chance_may_pick_any_number_up_to_the_most():
    rules = ones("chance picks up to 2 of your cards\nyou discard the chosen cards")
    games = (play(table(rules, "R1 G1 G2 G3 G4", seed=seed), "R1") for seed in range(40))
    assert {sizes(game)[A] for game in games} == {2, 3, 4}


def test_a_barred_colour_stays_barred_when_somebody_leaves():
    game = after_a_1("you call the colour", declared='rule "no red"\n  you may not call red')
    game.leave(C)
    assert legal(game) == moves("yellow", "green", "blue")


def test_the_only_colour_can_be_called_even_if_barred():
    rules = unorules.loads(
        'game "Red"\n  based on "base"\ncolours red\ncards 2 to 9: 9 in each colour\n'
        "card 1: 9 in each colour\n  you call the colour\n"
        'rule "no red"\n  you may not call red\n'
    )
    assert legal(play(table(rules, "R1 R2", "R3", seats=2), "R1")) == moves("red")


def test_a_marked_player_can_no_longer_be_named_once_out_of_the_round():
    rules = rule("""
        effect of a 1:
          mark every player "target"
        action "poke" on your turn, naming another player who is marked "target":
          the chosen player draws 1 card
    """)
    game = play(table(rules, "R1 B1 B2", "G2 G3 G4", seats=4), "R1")
    assert legal(game) == {"draw", "poke seat 0", "poke seat 2", "poke seat 3"}
    game.leave(C)
    assert legal(game) == {"draw", "poke seat 0", "poke seat 3"}
