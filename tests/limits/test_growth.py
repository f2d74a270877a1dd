"""Work is counted in function calls, which unlike seconds are the same on a busy machine."""

import cProfile

import pytest
from limits import growth

import unorules


def calls(text, on="classic"):
    with cProfile.Profile() as profile:
        unorules.loads(text, on=on)
    return sum(entry.callcount for entry in profile.getstats())


def test_ten_times_the_largest_bundled_file_is_at_most_ten_times_the_work():
    text, on = growth.largest_bundled(1)
    unorules.loads(f"{text}# This fills the caches.", on=on)
    assert calls(*growth.largest_bundled(10)) <= 10 * calls(text, on)


@pytest.mark.parametrize("shape", growth.SHAPES)
def test_each_further_kilobyte_costs_no_more_than_the_last(shape):
    size = max(len(growth.SHAPES[shape]), 700)
    unorules.loads(f"{growth.of_size(shape, size)}# This fills the caches.", on="classic")
    small, middle, large = (calls(growth.of_size(shape, size * n)) for n in (1, 2, 3))
    assert large - middle <= 1.15 * (middle - small)
