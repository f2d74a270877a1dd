"""Writes the saved games in `saves/`, which every later version must open.

Run it from the repository's root only to add a game. It never rewrites one that is there.
"""

import sys
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parents[1]))

from support.table import NAMES, B, C, house, load, play, table

import unorules
from unorules._play.saving.save_format import VERSION

MEMORY = """
    counter "luck" for each player, in secret
    rule "luck"
      when you play a number card:
        add the number on this card to your "luck"
        mark you "lucky" for 3 turns
      when you play a "Draw 2":
        the next player draws as many cards as your "luck"
"""
GRUDGES = """
    rule "grudges"
      effect of a 3:
        remember the covered card as "poison"
        remember you as the next player's "enemy"
        the next player deals next
"""


def after_a_round():
    game = play(table("classic time-limit", "R1", seats=4), "R1")
    game.leave(C)
    while game.question:
        game.apply(game.default_move())
    game.report("too slow", game.to_move)
    return game


def with_newcomers():
    game = after_a_round().continue_with(load("h2o", "join-any-time"), seed=1)
    game.join("Ed", 9)
    return game


GAMES = {
    "continued-and-joined": with_newcomers,
    "fresh": lambda: unorules.Game(load("h2o"), NAMES[:3], ages=[9, 41, 12], seed=7),
    "mid-question": lambda: play(table("h2o", "W4 G1 G2"), "W4"),
    "mid-stack": lambda: play(table("no-mercy-tournament", "R+2 G1 G2", "R+4 B1 B2"), "R+2", "R+4"),
    "challenge": lambda: play(table("classic", "W4 R1 G2"), "W4", "blue"),
    "swapped-hands": lambda: play(table("no-mercy", "R7 G1 G2", "B2 B3"), "R7", "choose Ben"),
    "flip": lambda: play(table("flip", "RFlip G1 G2", top="R5 R1"), "RFlip"),
    "teams": lambda: table("h2o partners one-round", "R1", seats=4),
    "secret-answers": lambda: play(
        table("h2o point-taken", "Wild_Point_Taken G1 G2"), "Wild_Point_Taken", "red", "choose Cy"
    ),
    "first-question": lambda: unorules.Game(load("h2o", "partner-pass"), 4, seed=7),
    "memory": lambda: play(table(house(MEMORY), "R3 R+2 G2", "R1 B1 B2", seats=2), "R3", "R1"),
    "remembering": lambda: play(table(house(GRUDGES), "R3 G1 G2", "R1"), "R3"),
    "second-round": after_a_round,
    "sample": lambda: play(table("h2o", "R1 G1 G2", "R2 B1 B2"), "R1").view(B).sample(1),
    "piles": lambda: play(
        table(
            "classic triple-piles", "W G1 G2", piles={"right": ["blue 7"], "middle": ["green 3"]}
        ),
        "W",
        "choose middle",
        "green",
    ),
    "own-decks": lambda: play(table("classic hero-decks", "B1 B2", draw="G9 G8"), "draw"),
    "bluff": lambda: play(
        table("classic liar", "B7 G1 G2", "Y8 B1 B2"), "B7", "choose red_1", "choose no", "Y8"
    ),
    "over": lambda: play(table("h2o one-round", "R1"), "R1"),
}

if __name__ == "__main__":
    folder = Path(__file__).parent / "saves" / f"version-{VERSION}"
    folder.mkdir(parents=True, exist_ok=True)
    for name, game in GAMES.items():
        if not (path := folder / f"{name}.json").exists():
            path.write_text(game().to_json(), encoding="ascii")
