"""Rewrites the pinned interface, rule files, sentences and games from the library as it stands.

They are what a release promises, so run this only to make a new promise. To add a public name,
add its line to `interface.txt`.
"""

import json
import sys
from functools import partial
from pathlib import Path
from random import Random

sys.path.insert(0, str(Path(__file__).parents[1]))

from release import frozen, interface
from support import manual

import unorules
from unorules._combine import bundle
from unorules._resources import folder

HOUSES = {
    "classic stack-any jump-in seven-o": 4,
    "classic partners partner-pass": 4,
    "classic multi-same play-for-places": 4,
    "classic reverse-reflect skip-forward stack-same": 3,
    "classic penalty-points no-action-finish no-wild-on-wild": 2,
    "h2o dice-defence spin-wheel mystery-box": 3,
    "h2o shuffle-hands change-seats point-taken": 5,
    "h2o runs six-is-nine draw-until-playable": 2,
    "h2o copycat look-and-take dig-discard": 3,
    "h2o booby-trap star-shield": 4,
    "no-mercy-tournament jump-in multi-identical": 6,
    "flip stack-up mercy-limit": 3,
}
ENOUGH_MOVES = 300


def pick(random, game):
    """Mostly cards, and now and then out of turn. A long match is left unfinished."""
    if game.step >= ENOUGH_MOVES * (1 if game.rounds else 3):
        return None
    seat = random.choice(game.active or [game.to_move])
    if not game.legal_moves(seat):
        seat = game.to_move
    moves = game.legal_moves(seat)
    keen = [move for move in moves if move.kind in ("play", "uno")]
    return seat, random.choice(keen if keen and random.random() < 0.9 else moves)


def write(path, text):
    path.write_text(text, encoding="utf-8", newline="\n")


if __name__ == "__main__":
    games = [file.name for file in unorules.bundled() if file.kind == "game"]
    tables = [(game, 3) for game in games] + [("h2o", 2), ("no-mercy-tournament", 2)]
    records = [
        frozen.record(rules, players, seed, partial(pick, Random(seed)))
        for seed, (rules, players) in enumerate([*tables, *HOUSES.items()])
    ]
    texts = [
        frozen.HEADING.format(path.relative_to(folder("rules")).as_posix()) + bundle.text_of(name)
        for name, path in bundle.paths().items()
    ]
    write(interface.PINNED, "".join(f"{line}\n" for line in interface.lines()))
    write(frozen.RULES, "".join(texts))
    samples = (each for page in manual.REFERENCE for each in manual.samples(page))
    write(frozen.SENTENCES, "".join(f"{each.heading}\t{each.words}\n" for each in samples))
    write(frozen.GAMES, "".join(f"{json.dumps(each)}\n" for each in records))
