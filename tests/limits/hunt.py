"""Times every kind of call on costly files, each file in a process of its own with caps on it.

python tests/limits/hunt.py FIRST LAST    prints each call that passes the aim, and the worst
python tests/limits/hunt.py SEED          prints that file, and all its calls
python tests/limits/hunt.py               does so for the longest match of Classic that is allowed

`--match N` lowers the limit on a match.
"""

import argparse
import json
import os
import pickle
import random
import resource
import signal
import time
import traceback
from contextlib import suppress
from functools import partial

from costly import costly

import unorules

SECONDS, MEGABYTES = 2, 200
GIVE_UP = 100  # Seconds, in one call
MOVES, PLAYING_TIME = 100, 0.5
NEVER_REFUSED = "check", "rulebook", "handout", "view", "view.to_dict"
NO_WINNER = 'rule "r"\n  when a round starts:\n    set every player\'s score to 0'
WHAT_IF = "playing with Ann, Ben\nthe top card is red 5\nAnn holds red 1, 3 cards\nAnn plays red 1"


class Clock:
    """The most processor time that each call has taken, and the most that it raised peak memory."""

    def __init__(self):
        self.worst = {}

    def __call__(self, name, call, *arguments, **more):
        start, before = time.process_time(), _peak()
        signal.setitimer(signal.ITIMER_PROF, GIVE_UP)
        try:
            with suppress(() if name in NEVER_REFUSED else unorules.UnoError):
                return call(*arguments, **more)
        finally:
            signal.setitimer(signal.ITIMER_PROF, 0)
            seconds, megabytes = self.worst.get(name, (0, 0))
            spent = round(time.process_time() - start, 2)
            self.worst[name] = max(seconds, spent), max(megabytes, _peak() - before)


def _peak():
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss // 1024


def _give_up(*_):
    raise SystemExit("Given up.")  # `check` would catch a mere exception, and go on.


def try_everything(seed, match, timed):
    text, players = costly(seed)
    rules = timed("loads", unorules.loads, text[:-1])  # Not the very text, which is cached
    rules = rules.with_limits(match=match)
    every = timed("rules.moves", rules.moves, players) or ()
    game, rng = timed("Game", unorules.Game, rules, players, seed=seed), random.Random(seed)
    if game:
        _play(game, rng, timed)
        _look(game, rng.sample(every, min(8, len(every))), timed)
    timed("rulebook", unorules.rulebook, rules)
    timed("handout", unorules.rulebook, rules, handout=True)
    if seed % 2 == 0:  # These play many games, and would take most of the time.
        timed("what_if", unorules.what_if, rules, WHAT_IF)
        timed("check", unorules.check, rules)


def try_the_longest(match, timed):
    rules = unorules.loads(NO_WINNER, on="classic").with_limits(match=match)
    game = unorules.Game(rules, 4, seed=1)
    with suppress(unorules.RuleFault):
        while True:
            game.apply(game.default_move())
    print(f"{game.step:,} moves, {game.round:,} rounds, {_peak()} MB", flush=True)
    _look(game, [], timed)
    print(f"{_peak()} MB after all the calls", flush=True)


def _play(game, rng, timed):
    until = time.process_time() + PLAYING_TIME
    for _ in range(MOVES):
        if rng.random() < 0.05:
            timed("join", game.join, f"Newcomer {game.step}")
        if game.is_over or time.process_time() > until:
            return
        timed("legal_moves", game.legal_moves, rng.choice(game.active))
        usual = timed("default_move", game.default_move)
        timed("apply", game.apply, str(rng.choice((usual, rng.choice(game.legal_moves())))))


def _look(game, moves, timed):
    for move in (*moves, *game.legal_moves()[:2]):
        timed("why", game.why, move)
    for seat in (game.to_move, game.active[-1] - 1 if game.active[-1] else None):
        view = timed("view", game.view, seat)
        timed("view.to_dict", view.to_dict)
        timed("hash(view)", hash, view)
        timed("view.sample", view.sample, 1)
    timed("view.key", view.key)
    timed("deduce", game.view(game.active[0]).sample, 1, deduce=True)
    timed("pickle a view", pickle.dumps, view)
    timed("events", game.events)
    timed("rewind", game.rewind, game.step // 2)
    timed("leave", game.copy().leave, game.active[0])
    timed("join", game.copy().join, "Latecomer")
    timed("continue_with", game.continue_with, seed=1)
    saved = timed("to_json", game.to_json)
    if restored := saved and timed("from_json", unorules.Game.from_json, saved):
        timed("restored events", restored.events)
        timed("restored rewind", restored.rewind, game.step // 2)


def measured(seed, match):
    reading, writing = os.pipe()
    if not (child := os.fork()):
        resource.setrlimit(resource.RLIMIT_AS, (1 << 30, 1 << 30))
        signal.signal(signal.SIGPROF, _give_up)
        clock = Clock()
        try:
            (try_the_longest if seed is None else partial(try_everything, seed))(match, clock)
        except BaseException:
            print(f"seed {seed}: {traceback.format_exc(-12)}", flush=True)
        os.write(writing, json.dumps(clock.worst).encode())
        os._exit(0)
    os.close(writing)
    with open(reading) as pipe:
        worst = json.loads(pipe.read() or '{"a crash": [99, 0]}')
    os.waitpid(child, 0)
    return worst


def _until_interrupted(seeds, match):
    for seed in seeds:
        try:
            yield seed, measured(seed, match)
        except KeyboardInterrupt:
            print(f"Stopped before seed {seed}.")
            return


def hunt(seeds, match):
    unorules.rulebook(unorules.load("classic"))  # So that no child pays for the imports
    records = {}
    for seed, worst in _until_interrupted(seeds, match):
        for name, (seconds, megabytes) in worst.items():
            if seconds > SECONDS or megabytes > MEGABYTES:
                print(f"seed {seed}: {name} took {seconds} s and {megabytes} MB", flush=True)
            slowest, largest = records.get(name, ((-1, seed), (-1, seed)))
            records[name] = max(slowest, (seconds, seed)), max(largest, (megabytes, seed))
    for name, (slowest, largest) in records.items():
        print("{:16}{:6.2f} s (seed {}){:6} MB (seed {})".format(name, *slowest, *largest))


if __name__ == "__main__":
    parser = argparse.ArgumentParser(usage=__doc__)
    parser.add_argument("seeds", type=int, nargs="*")
    parser.add_argument("--match", type=int)
    given = parser.parse_args()
    if len(given.seeds) == 1:
        print(*costly(*given.seeds), sep="\n")
    hunt(range(given.seeds[0], given.seeds[-1] + 1) if given.seeds else [None], given.match)
