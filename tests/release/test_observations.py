"""A network that was trained on a release can still play."""

import numpy as np
import pytest
from release.observations import recording, released
from support.hosting import rules_with

RELEASED = released()

# Corrections to these rules have made the recorded episodes go another way.
PLAYED_DIFFERENTLY = {"jump-in-cancels", "taki-run"}


@pytest.mark.parametrize("name", sorted({key.split()[0] for key in RELEASED}))
def test_released_layouts_and_observations_stay_as_they_are(name):
    for key, made in recording(rules_with(name)).items():
        if key != "rows" or name not in PLAYED_DIFFERENTLY:
            np.testing.assert_array_equal(made, RELEASED[f"{name} {key}"], key)
