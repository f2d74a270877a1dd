"""Every phrase for players, cards and numbers, and every condition, read in one position."""

from textwrap import indent

import pytest
from support.table import A, B, C, D, announced, cards, names, ones, play, sizes, table

DECLARED = """
option "three" is 3
option "on" is yes
counter "pot", starting at 4
counter "luck" for each player, starting at 2
card "Skip": tagged "mean"
"""


def scene(effect):
    """Ann has played a red 1 on a green 1. Di dealt."""
    hands = "R1 G2 G2 B7 W", "Y8", "GSkip G+2 B4", "B9 Y3"
    rules = ones(effect, on="classic", declared=DECLARED)
    return play(table(rules, *hands, top="G1 B3", draw="Y1 Y2 Y4", ages=[30, 9, 9, 60]), "R1")


def reading(phrase, phrases, sentence):
    """The scene after the sentence for one phrase. All share a rule file, since loading is slow."""
    text = f"you choose a number from 0 to {len(phrases)}\n"
    for number, each in enumerate(phrases):
        text += f"if the chosen number is {number}:\n{indent(sentence(each), '  ')}\n"
    return play(scene(text), f"choose {list(phrases).index(phrase)}")


PLAYERS = {
    "you": [A],
    "the next player": [B],
    "the previous player": [D],
    "the current player": [A],
    "the dealer": [D],
    "the player of the top card": [A],
    "the player after the next player": [C],
    "the player before the dealer": [C],
    "the next 2 players": [B, C],
    "your opponents": [B, C, D],
    "your team": [A],
    "every player": [A, B, C, D],
    "every other player": [B, C, D],
    "the youngest player": [B],
    "the oldest player": [D],
    "every opponent": [B, C, D],
    "both you and the dealer": [A, D],
    "(the dealer)": [D],
    "the player with the most cards": [A],
    "the other player with the most cards": [C],
    "the player with the fewest cards": [B],
    "the player with the most wild cards": [A],
    "every player with the most blue cards": [A, C, D],
    "the player with the highest age": [D],
    "the player with the lowest age": [B],
    "every player with the lowest age": [B, C],
    "the player with the lowest points in hand": [B],
    "every player who holds a yellow card": [B, D],
    "every player who holds a blue card and does not hold a wild": [C, D],
    "every player who holds a wild or holds 1 card": [A, B],
    "every player whose age is at least 30": [A, D],
    "every player whose age is 9 and holds a green card": [C],
    "every player whose age is 60 or holds a wild": [A, D],
    "every player who is not the dealer": [A, B, C],
    "the attacker": [],
    "the victim": [],
    "the player who holds a red card": [],
    "the player who has been out of cards longest": [],
}


@pytest.mark.parametrize(("phrase", "seats"), PLAYERS.items())
def test_who_a_phrase_means(phrase, seats):
    game = reading(phrase, PLAYERS, "{} scores 1 point".format)
    assert [seat for seat, score in enumerate(game.scores) if score] == seats


CARDS = {
    "your hand": "G2 G2 B7 W",
    "the hand of the dealer": "B9 Y3",
    "the next player's hand": "Y8",
    "the hands of the next 2 players": "Y8 GSkip G+2 B4",
    "your green cards": "G2 G2",
    "your wild cards": "W",
    "your cards that are blue or are wild": "B7 W",
    "your cards whose number is even": "G2 G2",
    "your cards whose number is odd and is blue": "B7",
    "your cards whose number is 7 or is wild": "B7 W",
    "your cards that are playable": "W",
    "your cards that have the previous colour": "G2 G2",
    "your cards with the highest number": "B7",
    "your cards with the highest points": "W",
    "1 of the discards": "G1",
    "9 of the discards": "G1 B3",
    "1 random green card": "G2",
    "2 random yellow cards from the hands of every player": "Y8 Y3",
    "your cards that have the colour of the covered card": "G2 G2",
    "the action cards in the hands of every player": "GSkip G+2",
    "the draw cards in the hands of every player": "G+2",
    'the cards in (the hands of every player) that are tagged "mean"': "GSkip",
    "the yellow cards or 4 cards in the hands of your opponents": "Y8 B4 Y3",
    "the top 2 cards of the draw pile": "Y1 Y2",
    "the top card of the draw pile": "Y1",
    "the covered card": "G1",
    "the discards": "G1 B3",
    "the cards set aside": "",
}


@pytest.mark.parametrize(("phrase", "meant"), CARDS.items())
def test_which_cards_a_phrase_means(phrase, meant):
    game = reading(phrase, CARDS, "move {} aside\ndeal 1 card to every player".format)
    assert sorted(names(game.aside)) == cards(meant)


NUMBERS = {
    '"three"': 3,
    '"pot"': 4,
    'your "luck"': 2,
    "1 plus 2 times 3": 7,
    "(1 plus 2) times 3": 9,
    "10 minus 3 minus 2": 5,
    "7 divided by 2": 3,
    '2 times "three"': 6,
    "2 minus 5": -3,
    "your age": 30,
    "the age of the dealer": 60,
    "the dealer's points in hand": 12,
    "your score plus your round score plus your number of wins plus 1": 1,
    "the round number": 1,
    "the number of players": 4,
    "the number of players who hold a blue card": 3,
    "the number of cards in your hand": 4,
    "the number of your green cards": 2,
    "the number of cards played": 1,
    "the number of the discards": 2,
    "the number on this card": 1,
    "the number on the dealer's hand": 12,
    "the points in your hand": 61,
    "the value of the draw cards in the hands of every player": 2,
    "5 points for each green card in your hand": 10,
    "5 points for each other player": 15,
}


@pytest.mark.parametrize(("phrase", "value"), NUMBERS.items())
def test_what_a_number_comes_to(phrase, value):
    assert reading(phrase, NUMBERS, "you score {}".format).scores[A] == value


CONDITIONS = {
    "you hold 4 cards": "you hold exactly 3 cards",
    "you hold at least 4 cards": "you hold more than 4 cards",
    "you hold at most 4 cards": "you hold fewer than 4 cards",
    "you hold at least 2 green cards": "you hold at most 1 green cards",
    "you hold no red cards": "you hold any red card",
    "you hold a 7 or a 0": "you hold a 1 or a 0",
    "you do not hold a draw card": "you do not hold a number card",
    "you held a red card": "you held 4 cards",
    "you were left with 4 cards": "you were left with no cards",
    "you can play a wild": "you can play a 7",
    "you cannot play down to 1 card": "you can play down to 0 cards",
    'you have not used "draw" this turn': 'you have used "draw" this turn',
    "you have won no rounds": "you have won a round",
    "you are in the round": "you are knocked out",
    "you are not the dealer": "you are the next player",
    "you do not owe cards": "you owe turns",
    "a player holds 1 card": "every player holds 1 card",
    "no player holds a red card": "no player holds a wild",
    "no player holds 5 cards": "every player holds a blue card",
    "another player holds a 4": "another player holds a 7",
    "this card is red": "this card is not red",
    "the card is a number card": "the top card is an action card",
    "this card is the top card": "this card is the covered card",
    "this card has the symbol of the covered card": "this card is the twin of the covered card",
    "this card has the colour": "the covered card has the colour in force",
    "this card does not have the previous colour": "this card has the colour of the covered card",
    "this card is played first and is played last": "this card is played out of turn",
    "the colour in force is red": "the previous colour is red",
    "the previous colour is not the colour in force": "the colour of this card is not red",
    "3 is more than 2": "3 is more than 3",
    "2 is less than 3": "3 is less than 3",
    "a player holds exactly 1 card": "a player holds 5 cards",
    "the number on this card is the number on the covered card": "1 is 2",
    "this card has the symbol of the top card": "this card has the symbol of your wilds",
    "6 is a multiple of 3": "7 is a multiple of 3",
    '"three" is odd': '"three" is even',
    '"pot" is not 3': '"pot" is not 4',
    '"on" is yes': '"on" is no',
    "there are 4 players": "there is a player who is knocked out",
    "there are no cards set aside": "there are no discards",
    "there are 2 green cards in your hand": "there is a wild in the discard pile",
    "the cards set aside is empty": "the draw pile is empty",
    "the discard pile is not empty": "the cards set aside is not empty",
    "it is your turn": "it is the dealer's turn",
    "it is not the dealer's turn": "it is not your turn",
    "no penalty is owed": "a penalty is owed",
    "play runs clockwise": "play runs anticlockwise",
    "the colour is red": "no colour is in force",
    "1 is 1 and 2 is 2": "1 is 1 and 2 is 3",
    "1 is 2 or 2 is 2": "1 is 2 or 2 is 3",
    "(1 is 1 or 1 is 2) and 2 is 2": "(1 is 1 or 1 is 2) and 2 is 3",
}


@pytest.mark.parametrize(("true", "false"), CONDITIONS.items())
def test_a_condition_that_holds_and_one_that_does_not(true, false):
    def judged(each):
        return f'if {each}, announce "true"\nif {CONDITIONS[each]}, announce "false"'

    assert announced(reading(true, CONDITIONS, judged)) == ["true"]


@pytest.mark.parametrize(
    "condition",
    [
        "the penalty card is a draw card",
        "the attacker holds at least 0 cards",
        "the number on your wild cards is at least 0",
        "the number on your wild cards is at most 99",
        "the value of this card is at most 9",
        "the colour of your wild cards is red",
        "the top card of the cards set aside is red",
        "1 divided by (1 minus 1) is at least 0",
    ],
)
def test_a_test_on_something_absent_is_false(condition):
    assert announced(scene(f'if {condition}:\n  announce "yes"\notherwise:\n  announce "no"')) == [
        "no"
    ]


def test_ties_go_by_turn_order_from_you():
    rules = ones("the other player with the fewest cards draws 1 card")
    clockwise, back = (
        table(rules, "B1", "R1 G1 G2", "B2", to_move=B, direction=d) for d in (1, -1)
    )
    assert (sizes(play(clockwise, "R1")), sizes(play(back, "R1"))) == ([1, 2, 2], [2, 2, 1])


def test_the_next_player_is_the_first_who_is_not_due_to_lose_a_turn():
    assert scene("the next player loses their turn\nthe next player scores 1").scores == (
        0,
        0,
        1,
        0,
    )


def test_that_player_is_the_last_one_named():
    game = scene("the dealer scores 1\nthe next player scores 2\nthat player scores 4")
    assert game.scores == (0, 6, 0, 1)


def test_they_are_each_subject_in_turn():
    assert scene("every player scores the number of cards in their hand").scores == (4, 1, 3, 2)
