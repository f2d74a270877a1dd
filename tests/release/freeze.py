"""Pins a new release: `python tests/release/freeze.py FOLDER`, and then list it in `pins.py`.

It writes only to a new folder. To add a public name, add its line to `interface.txt`.
"""

import json
import re
import sys
from functools import partial
from pathlib import Path
from random import Random

import numpy as np

sys.path.insert(0, str(Path(__file__).parents[1]))

from release import frozen, observations, pins
from support import manual
from support.hosting import EVERYTHING, GAMES, rules_with

import unorules
from unorules._combine import bundle
from unorules._resources import folder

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


def rule_files():
    """All of them, since each may use the others."""
    for name, path in bundle.paths().items():
        yield frozen.HEADING.format(path.relative_to(folder("rules")).as_posix())
        yield bundle.text_of(name)


def games(names):
    for seed, name in enumerate(names):
        rules = rules_with(name)
        roots = " ".join(root.removesuffix(".uno") for root in rules._recipe.roots)
        players = min(rules.players, key=lambda count: abs(count - 3))
        yield json.dumps(frozen.record(roots, players, seed, partial(pick, Random(seed)))) + "\n"


def sentences():
    pinned = set(pins.lines("sentences.tsv"))
    samples = (each for page in manual.REFERENCE for each in manual.samples(page))
    lines = dict.fromkeys(f"{each.heading}\t{each.words}" for each in samples)
    return (f"{line}\n" for line in lines if line not in pinned)


def anchors():
    """Those that come from the names of rules and cards."""
    pinned = [line.split() for line in pins.lines("anchors.txt")]
    for game in GAMES:
        page = unorules.rulebook(unorules.load(game)).to_html()
        known = {anchor for name, *rest in pinned if name == game for anchor in rest}
        if new := [n for n in re.findall(r' id="((?:rule|card)-[^"]+)"', page) if n not in known]:
            yield " ".join([game, *new]) + "\n"


def freeze(release):
    earlier = {path.stem for each in pins.RELEASES for path in frozen.files(each)}
    new = [name for name in EVERYTHING if name not in earlier]
    release.mkdir()
    for name, lines in {
        "rules.txt": rule_files(),
        "games.jsonl": games(new),
        "sentences.tsv": sentences(),
        "anchors.txt": anchors(),
    }.items():
        (release / name).write_text("".join(lines), encoding="utf-8", newline="\n")
    recordings = {name: observations.recording(rules_with(name)) for name in new}
    arrays = {f"{name} {key}": each for name in new for key, each in recordings[name].items()}
    np.savez_compressed(release / "observations.npz", **arrays)


if __name__ == "__main__":
    freeze(pins.HERE / sys.argv[1])
