"""Replacements that meet each other, or do nothing."""

import pytest
from support.table import (
    B,
    C,
    play,
    rule,
    sizes,
    table,
)


def test_a_replacement_never_stands_in_for_itself_even_after_another_has_run():
    rules = rule("""
        instead of drawing a card:
          you lose your turn
          you draw 2 cards
        instead of losing a turn:
          nothing happens
        """)
    assert sizes(play(table(rules, "G1 G2"), "draw")) == [4, 2, 2]


@pytest.mark.parametrize(("held", "next_up"), [("B1 G2", B), ("G1 G2", C)])
def test_an_effect_can_be_replaced_by_nothing_while_cards_are_left(held, next_up):
    rules = rule('instead of the effect of a "Skip", if you hold a blue card:\n  nothing happens')
    assert play(table(rules, f"RSkip {held}"), "RSkip").to_move == next_up
