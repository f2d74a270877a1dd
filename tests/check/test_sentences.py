"""Sentences that parse, but make no sense where they stand."""

import pytest
from support.table import ones

import unorules


@pytest.mark.parametrize(
    ("lines", "message"),
    [
        ('if "loud" is yes, you draw 1 card', 'there is no option "loud"'),
        ("if 3 was chosen, you draw 1 card", "a name in quotes belongs here"),
        ("a careful player always does this", "this line belongs directly under an action"),
        ('you choose "a" with weight 2 or "b"', "only chance picks by weight"),
        ("you swap hands with every opponent", "a swap is with one player"),
        ("you pass your hand to every opponent", "cards are passed to one player"),
        ("add 1 to the round number", "only a counter, a score or the penalty can be changed"),
    ],
)
def test_the_fault_names_its_cause(lines, message):
    with pytest.raises(unorules.RuleError) as caught:
        ones(lines)
    assert [fault.message for fault in caught.value.diagnostics] == [message]
