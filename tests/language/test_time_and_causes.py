"""A player's own turns, and what lies behind an event."""

import pytest
from support.table import (
    A,
    B,
    announced,
    house,
    play,
    rule,
    sizes,
    table,
)

import unorules

_TELLING = """
    when your turn ends, if you are marked "x":
      announce "marked"
"""
_HANDS = "R1 R2 R3 R4 R6 G1 G2", "R2 R3 R4 RSkip G3 G4"


def marking(duration):
    return rule(f'\n    effect of a 1:\n      mark you "x" {duration}{_TELLING}')


@pytest.mark.parametrize(
    ("duration", "counts"),
    [
        ("for your next 2 turns", [1, 2, 3, 3]),
        ("for your next 1 turn", [1, 2, 2, 2]),
        ("for your next 0 turns", [0, 0, 0, 0]),
        ("on your next turn", [0, 1, 1, 1]),
    ],
)
def test_own_turns_are_counted_through_samples_and_saves(duration, counts):
    game, told = table(marking(duration), *_HANDS, seats=2), []
    for own, other in [("R1", "R2"), ("R2", "R3"), ("R3", "R4"), ("R4", None)]:
        told.append(len(announced(play(game, own))))
        copy = unorules.Game.from_json(game.view(A).sample(seed=1).to_json())
        assert copy.view(A) == game.view(A)
        play(game, *filter(None, [other]))
    assert told == counts


def test_a_lost_turn_is_not_the_next_turn():
    game = table(marking("on your next turn"), "R1 R2 G1 G2", "RSkip R3 G3 G4", seats=2)
    assert play(game, "R1", "RSkip").view(B).marks == {"x (next turn)": (A,)}
    assert play(game, "R3").view(B).marks == {"x": (A,)}


@pytest.mark.parametrize(("card", "told"), [("RSkip", ["Skip"]), ("RRev", []), ("R+2", ["draw"])])
def test_the_card_behind_a_lost_turn_or_a_penalty_is_known(card, told):
    rules = rule("""
        when you lose a turn to a "Skip":
          announce "Skip"
        when you take a penalty from a "Draw 2":
          announce "draw"
        when you take a penalty from a wild card:
          announce "wild"
    """)
    assert announced(play(table(rules, f"{card} G1 G2", seats=2), card)) == told


@pytest.mark.parametrize(("card", "mover"), [("RSkip", B), ("RRev", A)])
def test_a_replacement_can_ask_the_cause(card, mover):
    rules = rule('instead of losing a turn to a "Skip":\n  nothing happens')
    assert play(table(rules, f"{card} G1 G2", seats=2), card).to_move == mover


def test_a_card_in_a_hand_is_never_given_as_the_cause():
    rules = rule("""
        when you draw a 7:
          you lose your turn
        when you lose a turn to a card:
          announce "told"
    """)
    assert announced(play(table(rules, "G1 G2", draw="B7"), "draw")) == []


def test_the_amount_added_to_a_penalty_is_its_own_and_not_the_total():
    rules = rule("when you add to the penalty:\n  you score that many", on=("classic", "stack-any"))
    game = play(table(rules, "R+2 G1 G2", "W4 B1 B2"), "R+2", "W4", "blue")
    assert (game.scores, game.owed) == ((2, 4, 0), 6)


def test_a_draw_can_be_for_a_penalty():
    text = 'rule "ours"\n  when you draw a card for a penalty:\n    the attacker scores 1 point'
    game = table(house(text, on=("classic", "lucky-first-card")), "R+2 G1 G2", draw="R7 R8")
    play(game, "R+2", "take", "choose done")
    assert (game.scores, sizes(game)) == ((2, 0, 0), [2, 4, 2])


def test_a_card_is_just_played_until_someone_draws():
    rules = rule('action "snap" at any time, if the top card was just played:\n  you score 1 point')
    game = table(rules, "R1 G2 G3", draw="B4")
    offered = ["snap" in map(str, game.legal_moves(A))]
    for move in ("R1", "snap", "draw"):
        offered.append("snap" in map(str, play(game, move).legal_moves(A)))
    assert offered == [False, True, True, False]


@pytest.mark.parametrize(("fact", "left"), [("", 2), (", acts even as the last card", 3)])
def test_a_card_can_say_that_it_acts_last(fact, left):
    rules = house(f'card "Jab": 1 in red{fact}\n  the next player draws 1 card')
    assert len(play(table(rules, "RJab"), "RJab").rounds[0].hands[B]) == left


@pytest.mark.parametrize(
    "step", ["expect the top card was just played", 'by hand, mark Ann "stuck" on their next turn']
)
def test_an_example_cannot_ask_for_what_no_rule_keeps(step):
    rules = house(f'example "e"\n  playing with Ann, Ben\n  the top card is red 5\n  {step}')
    (fault,) = unorules.check(rules, moves=0).diagnostics
    assert fault.message.startswith("no rule")


def test_a_counter_for_the_turn_does_not_outlast_a_round_that_ends_in_mid_turn():
    rules = house("""
        counter "heat", lasting the turn
        rule "ours"
          effect of a 1:
            add 1 to "heat"
            you win the round
          when a round starts, if "heat" is 0:
            announce "cold"
        """)
    assert announced(play(table(rules, "R1 G1 G2"), "R1")) == ["cold"]


def test_the_draw_pile_running_out_is_counted_before_rules_see_it_and_afresh_each_round():
    rules = rule("""
        effect of a 1:
          you draw 1 card
        when the draw pile runs out:
          you score the number of times the draw pile has run out points
        when the cards are dealt, if the number of times the draw pile has run out is 0:
          announce "fresh"
        """)
    game = play(table(rules, "R1 G1 G2", "R1 B1 B2", "R3", rest="out"), "R1", "R1")
    assert game.scores == (1, 2, 0)
    assert unorules.Game.from_json(game.to_json()).view(A).counters == game.view(A).counters
    assert announced(play(game, "R3")) == ["fresh"]


def test_an_example_cannot_be_the_first_to_ask_how_often_the_draw_pile_has_run_out():
    steps = "playing with Ann, Ben\nexpect the number of times the draw pile has run out is 0"
    with pytest.raises(unorules.RuleError, match="the game does not keep it"):
        unorules.what_if(unorules.load("classic"), steps)
    assert unorules.what_if(unorules.load("classic", "cursed-cards"), steps).refusal is None
