"""Worked examples in a book."""

from support.books import (
    entries,
    ours,
    words,
)

EXAMPLE = """
option "toll" is 2
rule "fives"
  effect of a 5:
    the next player draws "toll" cards
example "A five costs two"
  playing "classic" with Ann, Ben
  the top card is red 4
  Ann holds red 5, red 6, red 8
  Ben holds blue 1
  Ann plays red 5
  expect Ben holds 3 cards
"""


def test_an_example_is_printed_only_if_it_holds_tonight():
    anchor = "example-a-five-costs-two"
    told = words(entries(ours(EXAMPLE, on="h2o"))[anchor])
    assert "Ann holds red 5, red 6 and red 8." in told
    assert "Ann plays red 5. Now Ben holds 3 cards." in told
    assert anchor not in entries(ours(EXAMPLE, toll=3))


def test_examples_read_as_english():
    source = EXAMPLE.replace("red 5, red 6, red 8", "red 5, red 6").replace(
        "expect Ben holds 3 cards", 'Ben uses "catch" on Ann\n  expect Ann holds 3 cards'
    )
    told = words(entries(ours(source))["example-a-five-costs-two"])
    assert "Ben catches Ann. Now Ann holds 3 cards." in told


def test_an_example_spells_out_cards_as_people_type_them():
    source = EXAMPLE.replace("red 5, red 6, red 8", "R5, red +2, r8").replace(
        "plays red 5", "plays R5"
    )
    told = words(entries(ours(source))["example-a-five-costs-two"])
    assert "Ann holds red 5, red Draw 2 and red 8." in told
