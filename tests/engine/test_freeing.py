"""Compiled objects are freed by C code, where a mistake is a crash and no exception."""

import os
import subprocess
import sys

# Python puts off freeing what lies many containers deep, as the start of a long history does.
BURIED = """
import unorules

rules = unorules.load("classic")
for depth in range(1, 120):
    hands = [["Wild Draw 4", "red 1", "red 2"], ["blue 1"]]
    asked = unorules.Game.from_position(rules, hands=hands, discard=["red 5"])
    asked.apply("play Wild Draw 4")
    owing = asked.copy()
    owing.apply("choose red")
    heap = [asked, owing]
    del asked, owing
    for _ in range(depth):
        heap = [heap]
    del heap
"""


def test_a_game_is_freed_safely_at_any_depth():
    checking = {**os.environ, "PYTHONMALLOC": "debug"}
    done = subprocess.run([sys.executable, "-c", BURIED], env=checking, capture_output=True)
    assert (done.returncode, done.stderr) == (0, b"")
