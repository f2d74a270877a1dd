import pytest

from unorules._syntax.parser import parse

LINES = [
    ("when a player has 9 cards: you finish", "when a player holds 9 cards: you finish"),
    ("when the round ends: you finish", "when a round ends: you finish"),
    ("when the turn starts: you go again", "when a turn starts: you go next"),
    (
        "you may play a card that is red or blue",
        "you may play a card that is a red card or a blue card",
    ),
    (
        "you may play a card with the same symbol as the top card",
        "you may play a card that has the symbol of the top card",
    ),
    (
        "effect of a 3: you take a card from the dealer",
        "effect of a 3: you take 1 of the dealer's cards",
    ),
    ("effect of a 3: you discard all your 5s", "effect of a 3: you discard your 5 cards"),
    (
        "if you have the most cards, you may play a 3",
        "if you are a player with the most cards, you may play a 3",
    ),
]


@pytest.mark.parametrize(("one", "other"), LINES)
def test_two_wordings_build_one_tree(one, other):
    assert parse(f'rule "r"\n  {one}') == parse(f'rule "r"\n  {other}')


def test_counts_can_be_put_several_ways():
    assert parse('card "X": 2 of each colour, 1 red, 4 wild cards') == parse(
        'card "X": 2 in each colour, 1 in red, 4 wild'
    )
