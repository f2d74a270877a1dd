"""What is in each box."""

from collections import Counter

import pytest
from support.table import load, names, table


def numbers(copies, lowest=1):
    return {str(number): copies for number in range(lowest, 10)}


def deck(in_each_colour, wilds, colours=("red", "yellow", "green", "blue")):
    coloured = {f"{c} {symbol}": n for c in colours for symbol, n in in_each_colour.items()}
    return {**coloured, **wilds}


STANDARD = {"0": 1, **numbers(2), "Skip": 2, "Reverse": 2, "Draw 2": 2}
NO_MERCY = deck(
    {**numbers(2, lowest=0), "Draw 4": 2, "Skip Everyone": 2}
    | dict.fromkeys(["Skip", "Reverse", "Draw 2", "Discard All"], 3),
    {"Wild Reverse Draw 4": 8, "Wild Colour Roulette": 8, "Wild Draw 6": 4, "Wild Draw 10": 4},
)
H2O = deck(STANDARD, {"Wild": 4, "Wild Draw 4": 2, "Wild Downpour 1": 1, "Wild Downpour 2": 1})
LIGHT = deck(
    numbers(2) | dict.fromkeys(["Draw 1", "Reverse", "Skip", "Flip"], 2),
    {"Wild": 4, "Wild Draw 2": 4},
)
DARK = deck(
    numbers(2) | dict.fromkeys(["Draw 5", "Reverse", "Skip Everyone", "Flip"], 2),
    {"Wild": 4, "Wild Draw Colour": 4},
    ["pink", "teal", "orange", "purple"],
)
ALL_WILD = {"Wild": 54, "Reverse": 14, "Skip": 14, "Draw 2": 10, "Skip 2": 6, "Draw 4": 6}
ALL_WILD |= {"Targeted Draw 2": 4, "Forced Swap": 4}
ATTACK = deck(
    {**numbers(2), "Hit 1": 1, "Reverse": 1, "Hit 2": 2, "Skip": 2, "Discard All": 2},
    {"Wild": 4, "Wild Attack-Attack": 4},
)
RANKS = ["Ace", "2", "3", "4", "5", "6", "7", "8", "9", "10", "Jack", "Queen", "King"]
SUITS = ["clubs", "diamonds", "hearts", "spades"]
BOXES = {
    "h2o": (108, H2O),
    "classic": (108, deck(STANDARD, {"Wild": 4, "Wild Draw 4": 4})),
    "no-mercy": (168, NO_MERCY),
    "no-mercy-tournament": (168, NO_MERCY),
    "flip": (112, LIGHT),
    "all-wild": (112, ALL_WILD),
    "attack": (112, ATTACK),
    "crazy-eights": (52, deck(dict.fromkeys(RANKS, 1), {}, SUITS)),
}


@pytest.mark.parametrize("name", BOXES)
def test_the_box_holds_these_cards(name):
    held = load(name).deck
    assert (len(held), Counter(names(held))) == BOXES[name]


def test_the_dark_side_of_flip_holds_these_cards():
    assert Counter(str(each.back) for each in load("flip").deck) == DARK


def test_the_pairing_of_flips_faces_is_the_same_in_every_game():
    for seed in (1, 2):
        game = table("flip", "R1", seed=seed)
        assert Counter(sum(game.hands, game.draw_pile + game.discard_pile)) == Counter(
            game.rules.deck
        )
