"""A link into a released rulebook still leads somewhere."""

import pytest
from release import pins

import unorules


@pytest.mark.parametrize("line", pins.lines("anchors.txt"), ids=lambda line: line.split()[0])
def test_released_anchors_still_lead_somewhere(line):
    names, *anchors = line.split()
    told = unorules.rulebook(unorules.load(*names.split("+")))
    for source in told.to_html(), told.to_markdown():
        assert [each for each in anchors if f' id="{each}"' not in source] == []
