"""Piles with names, as the `table` command shows them."""

from support.keyboard import ALONE, resume, said
from support.table import house, pile

import unorules


def test_the_table_shows_each_discard_pile_and_only_the_face_up_cards_of_other_piles():
    rules = house('discard piles "left", "right"\npile "market", face up\npile "pot"')
    game = unorules.Game.from_position(
        rules,
        hands=[pile("R1 G2"), pile("B8 B9")],
        discard=pile("R5"),
        piles={"right": pile("G7"), "market": pile("Y3 Y4"), "pot": pile("B6")},
        players=ALONE,
        seed=1,
    )
    shown = said(resume(game, "table")[0]).partition("Ann> table")[2]
    assert "left: [red 5] right: [green 7]" in shown
    assert "market: 2 cards, from the top [yellow 3] [yellow 4] pot: 1 card Hand:" in shown


def test_the_pile_is_asked_for_only_if_the_card_fits_several():
    game = unorules.Game.from_position(
        house('discard piles "left", "right"'),
        hands=[pile("R1 R7 G2"), pile("B8 B9")],
        discard=pile("R5"),
        piles={"right": pile("G7")},
        players=ALONE,
        seed=1,
    )
    assert 'Ann plays red 1 on the "left" pile.' in said(resume(game, "r1")[0]).replace(
        "[", ""
    ).replace("]", "")
    assert "1) left 2) right" in said(resume(game, "r7")[0])
