"""Any rule takes a few lines."""

from statistics import median, median_low

import unorules
from unorules._combine import bundle
from unorules._syntax.tree import PROSE_KINDS


def lines_of_rules(name):
    """Not counting blank lines, comments, prose or examples."""
    lines = bundle.text_of(name).partition("\nexample ")[0].splitlines()
    return sum(not line.strip().startswith((*PROSE_KINDS, "#")) for line in lines if line.strip())


def test_the_median_house_rule_is_at_most_six_lines():
    house_rules = [file.name for file in unorules.bundled() if file.kind == "house rules"]
    assert median(map(lines_of_rules, house_rules)) <= 6


def test_half_of_the_rules_that_shaped_the_later_sentences_are_within_five_lines():
    names = """
        stack-doubling lucky-first-card share-the-pain revenge shuffle-pressure set-bomb demand-rank
        play-anything cover-it mystery-draw sorting-hat rich-poor-swap table-purge name-a-card war
        promise last-stand dobon collect-set exact-score-reset
    """
    lengths = list(map(lines_of_rules, names.split()))
    assert median_low(lengths) <= 5 and max(lengths) <= 10


def test_crazy_eights_is_at_most_twenty_five_lines():
    assert lines_of_rules("crazy-eights") <= 25


def test_the_tournament_fits_on_one_screen():
    assert len(bundle.text_of("no-mercy-tournament").partition("\nexample ")[0].splitlines()) <= 24
