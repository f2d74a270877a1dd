"""A link into a released rulebook still leads somewhere."""

from pathlib import Path

import pytest

import unorules

RELEASED = Path(__file__).with_name("anchors.txt").read_text(encoding="utf-8")


@pytest.mark.parametrize("line", RELEASED.splitlines(), ids=lambda line: line.split()[0])
def test_the_anchors_of_the_first_release_still_lead_somewhere(line):
    game, *anchors = line.split()
    told = unorules.rulebook(unorules.load(game))
    for source in told.to_html(), told.to_markdown():
        assert [each for each in anchors if f' id="{each}"' not in source] == []
