"""A network that was trained on a release can still play."""

import numpy as np
import pytest
from release.observations import RECORDED, recording
from support.hosting import rules_with

with np.load(RECORDED) as file:
    RELEASED = dict(file)

# Corrections to these rules have made the recorded episodes go another way.
PLAYED_DIFFERENTLY = {"jump-in-cancels", "taki-run"}
GAINED_A_COUNTER = "cursed-cards"


@pytest.mark.parametrize("name", sorted({key.split()[0] for key in RELEASED} - {GAINED_A_COUNTER}))
def test_released_layouts_and_observations_stay_as_they_are(name):
    for key, made in recording(rules_with(name)).items():
        if key != "rows" or name not in PLAYED_DIFFERENTLY:
            np.testing.assert_array_equal(made, RELEASED[f"{name} {key}"], key)


def test_cursed_cards_has_only_gained_its_counter():
    rows = recording(rules_with(GAINED_A_COUNTER))["rows"]
    as_released = np.delete(rows, slice(491, 495), axis=1)
    np.testing.assert_array_equal(as_released, RELEASED[f"{GAINED_A_COUNTER} rows"])
