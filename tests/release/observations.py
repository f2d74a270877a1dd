"""What the PettingZoo environment gives under some rules, and gave when they were released."""

import random

import numpy as np
from release import pins

from unorules.pettingzoo import raw_env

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


def released():
    """Each part of each recording, by the bundled name and then the part's."""
    found = {}
    for release in pins.RELEASES:
        with np.load(release / "observations.npz") as file:
            found |= dict(file)
    return found
