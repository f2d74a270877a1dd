"""Lines that are sound, but seldom mean what they seem to."""

import pytest
from table import rule

FINE = ""


@pytest.mark.parametrize(
    ("part", "warning"),
    [
        ("effect of a wild card: you call the colour", 'effects of "Wild", "Wild Draw 4"'),
        ("effect of a wild card, as well: you draw 1 card", FINE),
        ('effect of a "Wild" or a "Wild Draw 4": you call the colour', FINE),
        ("effect of a number card: you draw 1 card", FINE),
        ("effect of an action card: nothing happens", FINE),
        ("effect of a 1: you swap hands with the player with the fewest cards", "may be you"),
        ("effect of a 1: you pass 1 card to the player who holds a 7", "may be you"),
        ("effect of a 1: you swap hands with the opponent with the fewest cards", FINE),
        ("effect of a 1: you swap hands with the player who is not you", FINE),
        ("when a round ends, if your score is 100: set your score to 50", "only the winner"),
        ("when the cards are dealt: you draw 1 card", "only the dealer"),
        ("when the cards are dealt: the dealer draws 1 card", FINE),
        ('when a round starts: remember the top card as "x"', "no card has been turned up"),
        ('when the cards are dealt: remember the top card as "x"', FINE),
        ("when a round starts: show the top card of the draw pile to the dealer", FINE),
        ("when you win the round: you score 5 points", FINE),
    ],
)
def test_what_is_warned_of(part, warning):
    messages = [each.message for each in rule(part, on="classic").warnings]
    assert len(messages) == bool(warning) and all(warning in each for each in messages)
