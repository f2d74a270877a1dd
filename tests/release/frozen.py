"""The rule files as they were released, and games that were played by them."""

import json
import re
from contextlib import contextmanager
from functools import cache
from hashlib import sha256
from pathlib import Path
from unittest import mock

import unorules
from unorules._combine import bundle

HEADING = "==> {} <==\n"


def files(release):
    """The text of each file, by its path."""
    text = (release / "rules.txt").read_text(encoding="utf-8")
    _, *parts = re.split("(?m)^" + HEADING.format("(.*)"), text)
    return dict(zip(map(Path, parts[::2]), parts[1::2], strict=True))


def games(release):
    return list(map(json.loads, (release / "games.jsonl").read_text("utf-8").splitlines()))


@contextmanager
def in_place_of_the_bundle(texts):
    """Every bundled name, in `uses`, `based on` or an example, then means one of these files."""
    paths = {path.stem: path for path in texts}
    with mock.patch.multiple(
        bundle,
        paths=lambda: paths,
        text_of=lambda name: texts[paths[name]],
        rule_names=cache(bundle.rule_names.__wrapped__),
    ):
        yield


def record(rules, players, seed, next_move):
    """Play until `next_move(game)` gives no seat and move.

    `course` is a digest of the cards and the moves on offer before every move.
    """
    game = unorules.Game(unorules.load(*rules.split()), players, seed=seed)
    moves, course = [], sha256()
    while not game.is_over and (turn := next_move(game)):
        offers = [list(map(str, game.legal_moves(seat))) for seat in range(players)]
        table = game.to_move, str(game.top), game.colour, game.owed, _hands(game.hands)
        course.update(json.dumps([table, offers]).encode())
        seat, move = turn
        moves.append(f"{seat} {move}")
        game.apply(move, seat=seat)
    outcome = {
        "winners": list(game.winners),
        "scores": list(game.scores),
        "rounds": [{"places": list(each.places), "points": each.points} for each in game.rounds],
        "hands": _hands(game.hands),
        "course": course.hexdigest()[:16],
    }
    return {"rules": rules, "players": players, "seed": seed, **outcome, "moves": ",".join(moves)}


def _hands(hands):
    return [", ".join(sorted(map(str, hand))) for hand in hands]
