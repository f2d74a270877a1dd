"""What may be played, and what is noted of a play."""

import pytest
from support.table import (
    B,
    holds,
    legal,
    play,
    rule,
    sizes,
    table,
)


@pytest.mark.parametrize(("top", "offered"), [("R5", "draw"), ("R6", "play blue 9")])
def test_a_ban_that_reads_the_top_card_beats_a_permission_that_reads_the_hand(top, offered):
    rules = rule("if you hold 3 cards, you may play a 9\nyou may not play a 9 on a 5")
    assert legal(table(rules, "B9 G1 G2", top=top)) == {offered}


def test_the_play_after_a_jump_is_not_out_of_turn():
    rules = rule("""
        you may play a 1 out of turn
        when you play a card that is played out of turn:
          you draw 1 card
    """)
    game = play(table(rules, "R2 B1 B2", "G1 G2 G3", "G4 Y2 Y3"), "G1", seat=B)
    assert sizes(play(game, "G4")) == [3, 2 + 1, 2]


def test_cards_passed_on_do_not_change_what_a_play_left_you_with():
    passing = "you pass your green cards to the next player"
    assert holds("you were left with 3 cards", "R1 G1 G2 B1", before=passing)


def test_only_the_player_of_the_latest_play_was_left_with_anything():
    assert holds("you were left with 2 cards")
    assert not holds("the next player was left with 2 cards")
