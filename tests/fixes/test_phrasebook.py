"""The phrasebook is data, so its slips are caught here and not by a type checker."""

import re

from support.paths import DOCS

from unorules._combine import bundle
from unorules._fixes import catalogue
from unorules._fixes.phrasebook import SLOT, phrasebook
from unorules._syntax import grammar
from unorules._syntax.sentence import vocabulary
from unorules._syntax.words import stem

HEARD = {"WORDS", "IDLE WORDS", "IDLE WORD", "NUMERAL", "OPTION", "COUNTER", "ACTION", "RULE"}
HEARD |= {"FILE", "GAME", "WORD", "NAME", "CARD_NUMBER"}
READ_BY_PYTHON = {"spelling", "same", "filler", "light", "weighty", "gist", "recipes"}
READ_BY_PYTHON |= {"at the margin", "under a rule", "among statements", "in an example"}


def symbols(text):
    return {slot[0].rstrip("23") for slot in SLOT.findall(text)}


def test_every_symbol_is_made_and_is_used():
    entries = phrasebook().entries
    made = {entry.section for entry in entries}
    used = {symbol for entry in entries for symbol in symbols(entry.patterns)}
    language = {symbol for name, parts in grammar.productions() for symbol in (name, *parts)}
    assert used - made - language - HEARD == set()
    assert made - used - language - READ_BY_PYTHON == set()


def test_every_pattern_fills_the_slots_of_its_output():
    book = phrasebook()
    productions = {
        each
        for first in book.beginning_with.values()
        for filed in first.values()
        for each, *_ in filed
    }
    ways = [(p.output, p.elements) for p in productions] + [
        (g.output, g.needed) for g in book.gists
    ]
    unfilled = [
        output
        for output, elements in ways
        if {name for name, sign, _ in SLOT.findall(output) if sign != "="}
        - {element.slot for element in elements}
    ]
    assert unfilled == []


def test_outputs_have_only_words_of_the_language_and_names_that_ship():
    entries = [each for each in phrasebook().entries if each.section not in READ_BY_PYTHON]
    entries += [each for each in phrasebook().entries if each.section == "gist"]
    outputs = "\n".join(each.output for each in entries if each.section != "new colour")
    words = re.findall(
        r"[a-z]+", re.sub(r'cannot|"[^"]*"|\{[^}]*\}|<[^>]*>|[$@]\w*|\'s', "", outputs)
    )
    assert set(map(stem, words)) - vocabulary() == set()
    assert set(re.findall(r'uses "(.*?)"', outputs)) <= set(bundle.listed())
    assert set(re.findall(r'set "(.*?)"', outputs)) <= {each.name for each in catalogue.options()}


def test_every_recipe_is_a_section_of_the_manual():
    for entry in (each for each in phrasebook().entries if each.section == "recipes"):
        page, section = entry.output.partition(":")[0].split("#")
        headings = re.findall(r"(?m)^#+ (.*)", (DOCS / f"{page}.md").read_text(encoding="utf-8"))
        assert section in ["-".join(re.findall(r"\w+", each.lower())) for each in headings]
