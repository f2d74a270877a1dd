"""Rules and bots for the tests of `simulate`, in a module that a spawned worker can import."""

import os

import unorules
from unorules.bots import RandomBot

H2O = unorules.load("h2o")
TOURNAMENT = unorules.load("no-mercy-tournament")


def house(text, on="h2o", title="Ours"):
    return unorules.loads(f'house rules "{title}"\n{text}', on=on, name="ours.uno")


# Seat 0 starts, and wins when its first turn ends.
FIRST_WINS = house("""
rule "the first card"
  when the cards are dealt:
    turn up a number card
rule "at once"
  when a turn ends:
    you win the round
""")
LOOPS_ON_A_ZERO = house("""
rule "spinning"
  when you play a 0:
    repeat until there are 9 players:
      nothing happens
""")
ENDLESS = house('drop rule "going out"\nrule "more"\n  when you make a play:\n    you draw 1 card')


class Viewing(RandomBot):
    """Chooses as `RandomBot` does, but is not known to, so is given real views."""


def fatal(seed):
    return lambda view: os._exit(1)


def first_move(seed):
    return lambda view: view.legal_moves[0] if view.to_move == view.seat else None
