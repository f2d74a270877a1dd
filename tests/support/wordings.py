"""Conditions in groups that mean the same, and every place where a rule can have a condition."""

import random

from support.table import house

import unorules

DECLARED = """
counter "n"
counter "own" for each player, in secret
rule "stirring"
  when you play a 1 or a 2 or a 3:
    add 1 to "n"
    add 1 to your "own"
    mark you "x" for 3 turns
  when you play a 4 or a 5:
    mark you "hush" for 2 turns in secret
    remember the colour in force as "hue"
    remember the number on this card as "rank"
    mark you "y" for your next 2 turns
    remember the symbol of this card as your "sign" on your next turn in secret
  effect of a 6:
    you discard your cards that have the colour of this card
"""
ALIKE = [
    [
        "a player holds no cards",
        "a player holds at most 0 cards",
        "a player holds fewer than 1 card",
        "there is a player who holds no cards",
        "a player does not hold a card",
        "the number of players who hold no cards is at least 1",
    ],
    [
        "the next player holds at least 99 cards",
        "the number of cards in the next player's hand is at least 99",
        "there are at least 99 cards in the next player's hand",
        "98 is fewer than the number of cards in the next player's hand",
    ],
    [
        "you hold at most 3 cards",
        "you do not hold more than 3 cards",
        "the number of cards in your hand is fewer than 4",
        "the number of cards in your hand plus 0 is at most 3",
        "you hold at most 2 cards or you hold exactly 3 cards",
    ],
    [
        "you hold more than 4 cards",
        "you hold at least 5 cards",
        "the number of cards in your hand times 1 is more than 4",
    ],
    [
        "every player holds more than 2 cards",
        "no player holds at most 2 cards",
        "there is no player who holds fewer than 3 cards",
    ],
    [
        "you hold a red card",
        "you hold more than 0 cards that are red",
        "there is a red card in your hand",
        "the number of red cards in your hand is not 0",
    ],
    [
        "the next player holds no wild cards",
        "the next player does not hold a wild card",
        "the number of wild cards in the next player's hand is 0",
    ],
    [
        "the draw pile is empty",
        "there are no cards in the draw pile",
        "the number of cards in the draw pile is fewer than 1",
    ],
    [
        "the top card is red",
        "the top card is a red card",
        "the colour of the top card is red",
    ],
    [
        "the top card is a 3 or the top card is a 7",
        "the top card is a 3 or a 7",
        "the number on the top card is 3 or the number on the top card is 7",
    ],
    [
        'a player is marked "x"',
        'there is a player who is marked "x"',
        'the number of players who are marked "x" is more than 0',
        'you are marked "x" or an other player is marked "x"',
    ],
    [
        'you are not marked "hush"',
        'there is no player who is you and is marked "hush"',
    ],
    [
        'you have used "draw" this turn',
        'a player is you and has used "draw" this turn',
    ],
    [
        "the next player holds at most 3 cards",
        "the number of cards in the next player's hand is fewer than 4",
    ],
    ["a player holds at most 3 cards", "there is a player who holds fewer than 4 cards"],
    [
        'the number of players who are marked "x" is at most 1',
        'the number of players who are marked "x" plus 0 is fewer than 2',
    ],
    ['"n" is odd', '"n" plus 1 is even', '"n" minus 1 is a multiple of 2'],
    ['your "own" is at least 2', 'your "own" is more than 1', '2 is at most your "own"'],
    ["a penalty is owed", "the penalty is more than 0", "the penalty is not 0"],
    ["you owe cards", "you owe at least 1 card", "you owe more than 0 cards"],
    [
        'the colour remembered as "hue" is red',
        'something is remembered as "hue" and the colour remembered as "hue" is red',
    ],
    ["you hold a red card and a 7", "you hold a red card and hold a 7"],
    ["all of your cards are number cards", "your cards are number cards"],
    ["the sum of your hand is at least 12", "the number on your cards is more than 11"],
    [
        "half the number of your cards, rounded up is 2",
        "you hold 3 cards or you hold 4 cards",
        "half (the number of your cards plus 1), rounded down is 2",
    ],
    [
        "the highest number among every player's cards is at least 9",
        "a player holds a 9",
    ],
    [
        "the player on your left is the dealer",
        "you are the player on the dealer's right",
        "(play runs clockwise and the player after you is the dealer) or "
        "(play runs anticlockwise and the player before you is the dealer)",
    ],
    ["the top card was just played", "there is a card in the cards played that was just played"],
    ['the number remembered as "rank" is 4', 'the number remembered as "rank" is even'],
    ['you are marked "y"', 'a player is you and is marked "y"'],
    [
        'the top card has the symbol remembered as your "sign"',
        'the top card is a card that has the symbol remembered as your "sign"',
    ],
    [
        "you hold at least 99 cards and the next player holds a 7",
        "the next player holds a 7 and you hold at least 99 cards",
        "(you hold at least 99 cards and the next player holds a red 7) or "
        "(you hold at least 99 cards and the next player holds a 7)",
    ],
]
# These ask what can be played, so mean something else inside a permission.
ALIKE_OUTSIDE_PERMISSIONS = [
    ["you cannot play", "you cannot play a card", "you hold no cards that are playable"],
    ["you can play", "you can play a card", "you hold a card that is playable"],
    ["you can play down to 2 cards", "you can play down to (1 plus 1) cards"],
]
REWRITES = [
    "{}",
    "({0}) and ({0})",
    "({0}) or ({0})",
    "({}) and there are at least 2 players",
    "there are no players or ({})",
]

_SAY = ':\n    announce "so"'
PLACES = {
    "before the deal": 'rule "r", before "the deal"\n  when a round starts, if {}' + _SAY,
    "trigger": 'rule "r"\n  when you make a play, if {}' + _SAY,
    "end of a turn": 'rule "r"\n  when a turn ends, if {}' + _SAY,
    "hand": 'rule "r"\n  when your hand changes, if {}' + _SAY,
    "scoring": 'rule "r"\n  when a round ends, if {}' + _SAY,
    "denied": 'rule "r"\n  when a turn starts, unless {}' + _SAY,
    "replacement": 'rule "r"\n  instead of the effect of a "Skip" or a "Reverse", if {}' + _SAY,
    "effect": 'rule "r"\n  effect of a number card, if {}' + _SAY,
    "if": 'rule "r"\n  when a turn starts:\n    if {}:\n      announce "so"',
    "repeat": 'rule "r"\n  effect of a 9:\n    repeat until ({}) or you hold 9 cards'
    " or you hold more than 9 cards:\n      you draw 1 card",
    "draw": 'rule "r"\n  effect of a 9:\n    you draw until ({}) or you hold at least 9 cards',
    "action": 'rule "r"\n  action "hum" on your turn, if {}' + _SAY,
    "any time": 'rule "r"\n  action "hum" at any time, if {}' + _SAY,
    "answering action": 'rule "r"\n  action "hum" in answer to a penalty, if {}' + _SAY,
    "host": 'rule "r"\n  action "hum" reported by the host, if {}' + _SAY,
    "ban": 'rule "r"\n  if {}, you may not use "uno"',
    "colour": 'rule "r"\n  if {}, you may not call red',
    "sight": 'rule "r"\n  if {}, you may see the top card of the draw pile',
    "exemption": 'rule "r"\n  rule "a penalty costs the turn" does not apply if {}',
}
PERMISSIONS = {
    "play": 'rule "r"\n  if {}, you may play a 7 or an 8',
    "forbidding": 'rule "r"\n  if {}, you may not play a wild card',
    "duty": 'rule "r"\n  if {}, you must play a number card',
    "answer": 'rule "r"\n  if {}, you may answer a penalty with a "Draw 2"',
    "jump": 'rule "r"\n  if {}, you may play a card that is the twin of the top card out of turn',
    "add": 'rule "r"\n  if {}, you may add a card that has the symbol of the top card to your play',
}


def like(condition):
    return next(group for group in ALIKE if group[0] == condition)


def rules_with(text):
    return house(f'set "hand size" to 4\n{DECLARED}\n{text}')


def moments(rules, seed, steps):
    """The game before each move of a seeded run, in which anyone may cut in."""
    game, rng = unorules.Game(rules, 3, seed=seed), random.Random(seed)
    while game.step < steps and not game.is_over:
        yield game
        seat = rng.randrange(6)
        if seat >= 3 or not game.legal_moves(seat):
            seat = game.to_move
        moves = game.legal_moves(seat)
        plays = [move for move in moves if move.card]
        game.apply(rng.choice(plays if plays and rng.random() < 0.8 else moves), seat=seat)


def transcript(rules, seed, steps=60):
    told = []
    for game in moments(rules, seed, steps):
        offers = [(game.legal_moves(seat), game.host_moves(seat)) for seat in range(3)]
        told.append((offers, game.hands, game.view(0).known_draw_pile[:1]))
    return told, list(map(str, game.events()))
