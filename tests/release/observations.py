"""What the PettingZoo environment gave in the first release, under each of its bundled rules.

`observations.npz` was written by running this file on that release. It is never written again.
"""

import random
from pathlib import Path

import numpy as np

from unorules.pettingzoo import raw_env

RECORDED = Path(__file__).with_suffix(".npz")
_STEPS = 40


def recording(rules):
    """The layout, and what each agent observes in turn before each of the first random actions."""
    table, rng, rows = raw_env(rules, 4), random.Random(0), []
    table.reset(seed=1)
    while len(rows) < _STEPS and not any(table.terminations.values()):
        mask = table.last()[0]["action_mask"]
        seen = table.observe(f"player_{len(rows) % 4}")["observation"]
        rows.append(np.concatenate([seen, mask]))
        allowed = np.flatnonzero(mask)
        table.step(allowed[int(rng.random() * len(allowed))])
    space = table.observation_space("player_0")["observation"]
    parts = [f"{name} {part.start} {part.stop}" for name, part in table.layout.items()]
    names = "\n".join([*parts, *map(str, table.moves)])
    return {"names": np.bytes_(names), "bounds": [space.low, space.high], "rows": rows}


if __name__ == "__main__":
    from support.hosting import EVERYTHING, rules_with

    made = {name: recording(rules_with(name)) for name in EVERYTHING}
    arrays = {f"{name} {key}": each for name in made for key, each in made[name].items()}
    with RECORDED.open("xb") as file:
        np.savez_compressed(file, **arrays)
