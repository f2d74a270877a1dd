"""A book of what differs from other rules."""

import re

from support.books import (
    document,
    entries,
    section,
    words,
)

import unorules
from unorules._rulebook import document as d


def test_against_tells_only_what_differs():
    told = document(unorules.load("no-mercy-tournament"), unorules.load("no-mercy"))
    found = entries(told)
    assert found["rule-mercy"].labels == ("Changed",)
    assert re.search(r"more than 20 cards.*Before:.*more than 24", words(found["rule-mercy"]), re.S)
    assert found["rule-the-youngest-starts"].labels == ("New",)
    assert re.search(r"at once.*Before:.*catches you", words(found["rule-calling"]), re.S)
    assert found["gone-rule-scoring"].labels == ("Gone",)
    assert not {"rule-matching", "rule-stacking", "card-skip"} & set(found)


def test_against_tells_how_the_deck_differs():
    told = words(section(document(unorules.load("h2o"), unorules.load("classic")), "the-box"))
    assert "Wild Draw 4: 2 wild, not 4 wild." in told
    assert "Wild Downpour 1 and Wild Downpour 2: added, 1 wild." in told


def test_against_finds_no_difference_in_a_new_name_or_new_prose():
    body = "\n  you may play a red card"
    one = unorules.loads(f'rule "reds"{body}', on="h2o")
    other = unorules.loads(f'rule "ruby"\n  note "Why not."{body}', on="h2o")
    told = document(one, other)
    assert told.sections == ()
    assert "Nothing is different." in d.plain(told.preface[0].text)


def test_against_sees_a_rule_that_is_there_twice():
    rule = 'rule "{}"\n  when your turn ends:\n    you draw 1 card\n'
    once = unorules.loads(rule.format("tax"), on="h2o")
    twice = unorules.loads(rule.format("tax") + rule.format("duty"), on="h2o")
    assert entries(document(twice, once))["rule-duty"].labels[0] == "New"


def test_a_page_of_changes_repeats_neither_a_heading_nor_what_was_so_before():
    page = document(unorules.load("no-mercy-tournament"), unorules.load("no-mercy"), True)
    told = words(*page.handout)
    assert told.count("The object") == 1
    assert "clockwise" not in told
