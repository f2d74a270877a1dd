"""A mark that only carries something into a later turn is told as that thing."""

import pytest
from support.books import brief, load

FREEZE = """card "Ice": 1 in each colour
  mark the next player "cold" until their next turn ends
rule "ours"
  if you are marked "cold", you may not play a card that is not a number card
"""
UMBRELLA = """card "Ice": 2 wild
  you call the colour
  mark you "cold"
rule "ours"
  instead of taking a penalty, if you are marked "cold":
    unmark you "cold"
"""
BITE = """card "Ice": 1 in each colour
  you choose another player
  mark the chosen player "cold" until the match ends
rule "ours"
  when your turn starts, if you are marked "cold":
    you draw 2 cards
    unmark you "cold"
"""
TRUCE = """card "Ice": 1 in each colour
  mark the table "cold"
rule "ours"
  if the table is marked "cold", you may not play a draw card
"""


@pytest.mark.parametrize(
    ("source", "told"),
    [
        (FREEZE, "Until their next turn ends, the next player may play only a number card."),
        (UMBRELLA, "colour. In this round, the next time you would take a penalty, that does not"),
        (BITE, "In this match, the next time that player\u2019s turn starts, that player draws 2"),
        (TRUCE, "For the rest of the round, players may not play a draw card."),
    ],
    ids=["freeze", "umbrella", "bite", "truce"],
)
def test_it_is_told_with_its_card_and_a_link_to_its_rule_leads_there(source, told):
    rules = load(source)
    assert told in brief(rules, "card-ice") == brief(rules, "rule-ours")
    assert "cold" not in brief(rules, "card-ice")


@pytest.mark.parametrize(
    "source",
    [
        FREEZE + '  when you play a 0:\n    unmark every player "cold"\n',
        FREEZE + '  when you play a 0:\n    mark you "cold"\n',
        FREEZE + '  when you play a 0:\n    every player who is marked "cold" draws 1 card\n',
        FREEZE.replace("is not a number card", "has the symbol of your cards"),
        FREEZE.replace("turn ends", "turn ends in secret"),
        FREEZE + '  ruling "It thaws."\n',
        FREEZE + 'rule "thaw"\n  rule "ours" does not apply if you hold 1 card\n',
        UMBRELLA.replace('unmark you "cold"', "nothing happens"),
        UMBRELLA.replace("instead of taking a penalty", "when you play a card"),
        BITE.replace("you draw 2", "the next player draws 2"),
    ],
    ids=range(10),
)
def test_a_mark_that_does_more_keeps_its_name(source):
    assert "\u201ccold\u201d" in brief(load(source), "card-ice")
