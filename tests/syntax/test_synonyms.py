"""The language has one way to say a thing, and teaches it to whoever types another."""

import re

import pytest

import unorules
from unorules._syntax.parser import parse

MARGIN = "{}"
RULE = 'rule "r"\n  {}'
EFFECT = "card 7\n  {}"
EXAMPLE = 'example "e"\n  {}'

# What people type, and what the language says. The error offers the whole line.
MENDED = {
    MARGIN: [
        ('card "X": 2 of each colour', 'card "X": 2 in each colour'),
        ('card "X": 2 red, 1 blue', 'card "X": 2 in red, 1 in blue'),
        ('card "X": 4 wild cards, 50 points', 'card "X": 4 wild, 50 points'),
    ],
    RULE: [
        ("when the first card is turned up:", "when the cards are dealt:"),
        ("you may not call the same colour", "you may not call the previous colour"),
        ("whenever you play a 7:", "when you play a 7:"),
        ("when anyone plays a 7:", "when a player plays a 7:"),
        ("when a player has 9 cards:", "when a player holds 9 cards:"),
        ("when you go out:", "when you win the round:"),
        ("when the turn starts:", "when a turn starts:"),
        ("when the turn ends:", "when a turn ends:"),
        ("when the round starts:", "when a round starts:"),
        ("when the round ends:", "when a round ends:"),
        ("you can play a 6 on a 9", "you may play a 6 on a 9"),
        ("you can't play a wild on a wild", "you may not play a wild on a wild"),
        ("you must not play a wild", "you may not play a wild"),
        ('you cannot use "draw"', 'you may not use "draw"'),
        ("if you have 1 card, you cannot play a 7", "if you hold 1 card, you may not play a 7"),
        ("you may play either a 6 or a 9", "you may play a 6 or a 9"),
        (
            "you may play a card with the colour in force",
            "you may play a card that has the colour in force",
        ),
        (
            "you may play a card with the same symbol as the top card",
            "you may play a card that has the symbol of the top card",
        ),
        (
            "you may play a card that has the same number as the top card",
            "you may play a card whose number is the number on the top card",
        ),
        (
            "you may play out of turn a card that is a twin of the top card",
            "you may play out of turn a card that is the twin of the top card",
        ),
    ],
    EFFECT: [
        ("everyone draws 1 card", "every player draws 1 card"),
        ("show your hand to everybody", "show your hand to every player"),
        ("everyone else draws 2 cards", "every other player draws 2 cards"),
        ("if someone has 1 card:", "if a player holds 1 card:"),
        ("if someone else holds 1 card:", "if another player holds 1 card:"),
        ("if nobody holds a wild:", "if no player holds a wild:"),
        ("if nobody else holds a wild:", "if no other player holds a wild:"),
        ("if you don't have a red card:", "if you do not hold a red card:"),
        ("if you have the most cards:", "if you hold the most cards:"),
        ("if you have the fewest cards:", "if you hold the fewest cards:"),
        ("if you hold either a 7 or a 0:", "if you hold a 7 or a 0:"),
        ("if the penalty is greater than 4:", "if the penalty is more than 4:"),
        ("if your score is higher than 100:", "if your score is more than 100:"),
        ("if your score is lower than 100:", "if your score is less than 100:"),
        (
            "if this card has the same colour as the covered card:",
            "if this card has the colour of the covered card:",
        ),
        (
            "if this card has the same symbol as the covered card:",
            "if this card has the symbol of the covered card:",
        ),
        ("the next player misses a turn", "the next player loses their turn"),
        ("the next player is skipped", "the next player loses their turn"),
        ("skip the next player", "the next player loses their turn"),
        ("you go again", "you take another turn"),
        ("you draw cards until you hold 7 cards", "you draw until you hold 7 cards"),
        ("you call a colour", "you call the colour"),
        ("you discard all your 5s", "you discard your 5s"),
        ("you discard all of your red cards", "you discard your red cards"),
        ("you give 1 card to the next player", "you pass 1 card to the next player"),
        ('mark you "safe" until your next turn', 'mark you "safe" until your next turn starts'),
        ("the loser deals", "the loser deals next"),
        ("the loser becomes the dealer", "the loser deals next"),
    ],
    EXAMPLE: [
        ("Ann has red 5, blue 7", "Ann holds red 5, blue 7"),
        ("expect Ann cannot play red 5", "expect Ann may not play red 5"),
        ("set Ann's score to 100", "by hand, set Ann's score to 100"),
        ('mark Ann "x"', 'by hand, mark Ann "x"'),
        ('mark the table "x"', 'by hand, mark the table "x"'),
    ],
}

# Here the words come in another order, so the error shows a line of the right form.
TAUGHT = {
    MARGIN: [('card "Cherry": 4 cards', 'card "Cherry": 4 in each colour')],
    RULE: [
        ("when a 7 is played:", "when you play a 7:"),
        ("when a card that is not red is played, if you hold 1 card:", "when you play a 7:"),
        ("instead of calling a colour:", "you may not call the previous colour"),
        (
            "when you play a card that is one higher than the covered card:",
            "when you play a card whose number is the number on the covered card plus 1:",
        ),
        (
            "when you play a 5, the last player who made you draw draws 2 cards",
            'remember the attacker as your "enemy"',
        ),
    ],
    EFFECT: [
        ("you score double", "multiply your round score by 2"),
        ("the youngest player starts with 5 cards", "deal 5 cards to the youngest player"),
        ("every player starts with 5 cards", 'set "hand size" to 5'),
        (
            "the player with the most points deals next",
            "the player with the highest points in hand deals next",
        ),
        ("if you have 10 or more cards:", "if you hold at least 10 cards:"),
        ('if your score is "limit" or more:', "if you hold at least 10 cards:"),
        ("if you hold 2 or fewer cards:", "if the number on the top card is at most 5:"),
        ("if you hold 2 cards or less:", "if the number on the top card is at most 5:"),
        ("double the penalty", "multiply the penalty by 2"),
        ("if you hold a 7, double the penalty", "multiply the penalty by 2"),
        ("double your points", "multiply your round score by 2"),
        ("halve your score", "divide your score by 2"),
        ("you score twice the penalty", "you score 2 times the penalty"),
        # "2 times" in place of "twice" would multiply by the penalty.
        ("you score 100 divided by twice the penalty", "you score 2 times the penalty"),
        (
            "you discard half of your cards",
            "you discard (the number of your cards divided by 2) of your cards",
        ),
        ("you show your hand", "show your hand to every player"),
        ("the next player shows their hand to you", "show the next player's hand to you"),
        ("you look at the next player's hand", "show the next player's hand to you"),
        (
            "every player shows their hand to the next player",
            "show that player's hand to the player after them",
        ),
        ("skip the dealer", "the dealer loses their turn"),
        ("you give the next player 2 cards", "you pass 2 cards to the next player"),
        ("you call a colour other than red", "you may not call the previous colour"),
        ("you call a colour that is not red", "you may not call the previous colour"),
        (
            "if this card has the same number as the covered card:",
            "if the number on this card is the number on the covered card:",
        ),
        ('your "enemy" draws 2 cards', 'the player remembered as your "enemy" draws 2 cards'),
        ("turn up a card and call it the poison card", 'remember the top card as "poison"'),
    ],
}


def rows(table):
    return [pytest.param(place, *row, id=row[0]) for place in table for row in table[place]]


def placed(place, line):
    return place.format(line) + "\n    nothing happens" * line.endswith(":")


def hint_for(text):
    with pytest.raises(unorules.RuleError) as refusal:
        parse(text)
    (fault,) = refusal.value.diagnostics
    return fault.hint


def offered(text):
    return re.search(r"Try: (.*)", hint_for(text))[1]


@pytest.mark.parametrize(("place", "typed", "right"), rows(MENDED))
def test_another_wording_is_refused_and_mended(place, typed, right):
    assert parse(placed(place, offered(placed(place, typed)))) == parse(placed(place, right))


@pytest.mark.parametrize(("place", "typed", "right"), rows(TAUGHT))
def test_another_word_order_is_refused_with_a_lesson(place, typed, right):
    hint = hint_for(placed(place, typed))
    assert right in map(str.strip, hint.splitlines())
    assert "Try:" not in hint


@pytest.mark.parametrize(
    ("typed", "right"),
    [("else:", "otherwise:"), ("else if you hold 2 cards:", "otherwise, if you hold 2 cards:")],
)
def test_else_is_otherwise(typed, right):
    assert offered(placed("card 7\n  if you hold 1 card, you finish\n  {}", typed)) == right


@pytest.mark.parametrize("parity", ["odd", "even"])
def test_odd_and_even_come_after_the_card(parity):
    """Any word can be a colour, so this parses, and is refused once the colours are known."""
    with pytest.raises(unorules.RuleError, match=f"Write: a card that is {parity}"):
        unorules.loads(RULE.format(f"you may not play an {parity} card"), on="classic")


@pytest.mark.parametrize(
    ("typed", "by_hand"),
    [
        ("Ann's score is 100", "by hand, set Ann's score to 100"),
        ('"pot" is 5', 'by hand, set "pot" to 5'),
        ('the table is marked "x"', 'by hand, mark the table "x"'),
        ('Ann is marked "x"', 'by hand, mark Ann "x"'),
    ],
)
def test_a_bare_test_in_an_example_is_either_expected_or_set_up(typed, by_hand):
    hint = hint_for(EXAMPLE.format(typed))
    assert f"Try: expect {typed}\n" in hint
    assert hint.endswith(by_hand)
    assert parse(EXAMPLE.format(by_hand))


def test_a_fault_after_if_and_a_comma_is_not_blamed_on_the_comma():
    with pytest.raises(unorules.RuleError, match='"dance" is not a word'):
        parse(EFFECT.format("if you hold a 7, you dance"))


@pytest.mark.parametrize(
    ("short", "full"),
    [
        ("if this card is red or blue:", "if this card is a red card or a blue card:"),
        ("you take a card from the dealer", "you take 1 of the dealer's cards"),
        ("you take another turn", "you go next"),
        ("you discard your 5s", "you discard your 5 cards"),
        ("if you hold the most cards:", "if you are a player with the most cards:"),
    ],
)
def test_a_short_form_builds_the_tree_of_its_full_form(short, full):
    assert parse(placed(EFFECT, short)) == parse(placed(EFFECT, full))
