"""Laying out a small position and playing on from it.

Cards are written short: `R5` is red 5, `R+2` red Draw 2, `W4` Wild Draw 4, and `pink_Draw_5` any
card in full. Ann, Ben, Cy and Di sit in turn order, with Ann to move on a red 5.
"""

import re
from functools import lru_cache
from textwrap import dedent, indent

import pytest

import unorules

A, B, C, D, E = range(5)
NAMES = ["Ann", "Ben", "Cy", "Di", "Ed", "Flo"]
COLOURS = {"R": "red", "Y": "yellow", "G": "green", "B": "blue"}
CALLS = {f"choose {colour}" for colour in COLOURS.values()}
_SYMBOLS = {
    "All": "Discard All",
    "Everyone": "Skip Everyone",
    "Rev": "Reverse",
    "Roulette": "Wild Colour Roulette",
    "W": "Wild",
    "W2": "Wild Draw 2",
    "W4": "Wild Draw 4",
    "W6": "Wild Draw 6",
    "W10": "Wild Draw 10",
    "WR4": "Wild Reverse Draw 4",
}
ANNOUNCING_FOULS = 'when you draw a card for a foul:\n  announce "foul"'
_BYSTANDERS = ["B8 B9", "Y8 Y9", "G8 G9"]

load = unorules.load


@lru_cache(maxsize=16)
def house(text, on="h2o"):
    """Rules with a house-rule file of this text on top."""
    return unorules.loads('house rules "Ours"\n' + dedent(text), on=on, name="ours.uno")


def rule(text, on="h2o", declared=""):
    """Rules with one more rule, which has these parts."""
    return house(f'{declared}\nrule "ours"\n{indent(dedent(text), "  ")}', on=on)


def ones(text, on="h2o", declared=""):
    """Rules in which a 1 has this effect."""
    return rule(f"effect of a 1:\n{indent(dedent(text), '  ')}", on, declared)


def announced(game):
    return [str(event) for event in game.events() if event.kind == "announce"]


def card(short):
    if coloured := re.fullmatch(r"([RYGB])([\d+A-Z].*)", short):
        return f"{COLOURS[coloured[1]]} {card(coloured[2])}"
    return _SYMBOLS.get(short) or short.replace("+", "Draw ").replace("_", " ")


def pile(shorts):
    return [card(short) for short in shorts.split()]


def cards(shorts):
    return sorted(pile(shorts))


def many(count):
    """A large hand, none of which goes on a red 5."""
    shorts = [colour + number for number in "12346" for colour in "YYGGBB"]
    return " ".join(shorts[:count])


def table(rules, *hands, top="R5", draw="", seats=3, options=None, **more):
    """A game from this position. Seats with no hand given hold an 8 and a 9 that are not red."""
    if isinstance(rules, str):
        rules = unorules.load(*rules.split(), options=options)
    hands += tuple(_BYSTANDERS[seat % 3] for seat in range(len(hands), seats))
    position = {"hands": list(map(pile, hands)), "discard": pile(top), "draw": pile(draw)}
    more = {"players": NAMES[: len(hands)], "seed": 1, **more}
    return unorules.Game.from_position(rules, **position, **more)


def after_a_1(text, *hands, declared="", **position):
    rules = ones(text, declared=declared)
    return play(table(rules, *hands or ["R1 G1 G2"], **position), "R1")


def holds(condition, *hands, before=""):
    return bool(announced(after_a_1(f'{before}\nif {condition}:\n  announce "so"', *hands)))


def dealt(on, first_cards, players=3, settings="", **more):
    """A fresh deal in which these cards come up, in this order, for the first card."""
    text = f'{settings}\nrule "keep back", before "the deal"\n  when a round starts:\n'
    kinds = [re.sub(r"^([a-z]+ )?(.*)", r'\1"\2" cards', name) for name in pile(first_cards)]
    text += "".join(f"    move 1 of the {kind} in the draw pile aside\n" for kind in kinds)
    text += 'rule "put on top", before "the first card"\n  when the cards are dealt:\n'
    for kind in reversed(kinds):
        text += f"    move 1 of the {kind} in the cards set aside onto the draw pile\n"
    return unorules.Game(house(text, on=tuple(on.split())), NAMES[:players], seed=1, **more)


def move(short):
    """A card stands for playing it, and a colour for calling it."""
    if short in COLOURS.values():
        return f"choose {short}"
    if re.match(r"[A-Z]|\w+_", short):
        return "play " + ", ".join(pile(short))
    return " ".join(word if word in NAMES else card(word) for word in short.split())


def play(game, *shorts, seat=None):
    """Make each move in turn, for whoever is to move or for `seat`."""
    for short in shorts:
        game.apply(move(short), seat=seat)
    return game


def legal(game, seat=None):
    return set(map(str, game.legal_moves(seat)))


def moves(*shorts):
    return set(map(move, shorts))


def names(some_cards):
    return list(map(str, some_cards))


def hand(game, seat):
    return sorted(names(game.hands[seat]))


def sizes(game):
    return list(map(len, game.hands))


def last_sizes(game):
    """The sizes of the hands when the last round ended."""
    return list(map(len, game.rounds[-1].hands))


def seen(game, seat, short):
    """Has this seat, or with `None` a spectator, been told of such a card?"""
    return any(card(short) in str(event) for event in game.view(seat).events())


def snapshot(game):
    piles = game.hands, game.draw_pile, game.discard_pile, game.aside
    turn = game.step, game.to_move, game.legal_moves(), game.question, game.active
    return piles, turn, game.colour, game.direction, game.owed, game.scores, game.events()


def refused(game, *shorts, seat=None, error=unorules.IllegalMove, **more):
    """These moves, as one batch, must raise and change nothing. Gives the message."""
    before = snapshot(game)
    with pytest.raises(error) as caught:
        game.apply(*map(move, shorts), seat=seat, **more)
    assert snapshot(game) == before
    return str(caught.value)


def play_on(game, until):
    """Play cards whenever possible, until the test holds of the game."""
    for _ in range(20_000):
        if until(game):
            return game
        offered = game.legal_moves()
        game.apply(min(offered, key=lambda move: (move.kind != "uno", move.kind != "play")))
    pytest.fail("The game goes on and on.")
