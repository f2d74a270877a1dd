"""How hard the property tests search: briefly, unless HYPOTHESIS_PROFILE=long."""

import os

from hypothesis import settings
from hypothesis.stateful import run_state_machine_as_test

from unorules.testing import GameMachine

LONG = os.environ.get("HYPOTHESIS_PROFILE") == "long"


def examples(quick, **more):
    return settings(max_examples=quick * 40 if LONG else quick, **more)


def run_machine(rules, players=None, games=2, **more):
    machine = type("Machine", (GameMachine,), {"playing": rules, "players": players})
    steps = 40 if LONG else 8
    run_state_machine_as_test(machine, settings=examples(games, stateful_step_count=steps, **more))
