"""Work is counted in function calls, which unlike seconds are the same on a busy machine."""

import cProfile
import gc

import pytest
from limits import growth

import unorules


def calls_of(function, *arguments, **more):
    with cProfile.Profile() as profile:
        function(*arguments, **more)
    return sum(entry.callcount for entry in profile.getstats())


def calls(text, on="classic"):
    return calls_of(unorules.loads, text, on=on)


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


@pytest.mark.parametrize("shape", growth.CROSSED)
def test_lines_that_bear_on_each_other_are_not_taken_in_pairs(shape):
    calls(f"{growth.of_size(shape, 900)}# This fills the caches.")
    small, middle, large = (calls(growth.of_size(shape, 900 * n)) for n in (1, 3, 5))
    assert large - middle <= 1.1 * (middle - small)


def test_the_heap_is_not_searched_during_a_load_and_the_collector_is_left_as_it_was():
    unorules.load("classic")
    before = sum(each["collections"] for each in gc.get_stats())
    unorules.loads(growth.of_size("rules", 5_000), on="classic")
    with pytest.raises(unorules.RuleError):
        unorules.loads("no such line", on="classic")
    assert gc.isenabled() and sum(each["collections"] for each in gc.get_stats()) - before < 10
    gc.disable()
    try:
        unorules.loads("players 3", on="classic")
        assert not gc.isenabled()
    finally:
        gc.enable()


def test_many_files_that_name_each_other(tmp_path):
    def work(count):
        names = [f"{count}-{n}.uno" for n in range(count)]
        shared = "".join(f'option "o{n}" is 3\n' for n in range(count))
        (tmp_path / "shared.uno").write_text(shared)
        for name in names:
            (tmp_path / name).write_text(f'uses "shared.uno"\n"{name}" beats "shared"\n')
        (tmp_path / "all.uno").write_text("".join(f'uses "{name}"\n' for name in names))
        return calls_of(unorules.load, "classic", tmp_path / "all.uno")

    _, small, middle, large = map(work, (2, 10, 30, 50))
    assert large - middle <= 1.1 * (middle - small)
