"""The phrasebook is data, so its slips are caught here and not by a type checker."""

import re

from support.paths import DOCS

from unorules._combine import bundle
from unorules._fixes import bundled
from unorules._fixes.draft import Draft
from unorules._fixes.phrasebook import SLOT, phrasebook
from unorules._fixes.script import filled, set_out
from unorules._syntax import grammar
from unorules._syntax.sentence import vocabulary
from unorules._syntax.words import stem

HEARD = {"WORDS", "IDLE WORDS", "IDLE WORD", "NUMERAL", "OPTION", "COUNTER", "ACTION", "RULE"}
HEARD |= {"SMALL TALK", "FILE", "GAME", "PILE", "WORD", "NAME", "CARD_NUMBER"}
READ_BY_PYTHON = {"spelling", "same", "filler", "light", "weighty", "gist", "recipes"}
READ_BY_PYTHON |= {"unlikely"}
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
    filed = (each for first in book.beginning_with.values() for each in first.values())
    productions = {production for each in filed for production in each}
    ways = [(p.output, p.elements) for p in productions] + [
        (g.output, g.needed) for g in book.gists
    ]
    unfilled = [
        output
        for output, elements in ways
        if {name for name, sign, _ in SLOT.findall(output) if sign != "="}
        - {slot for _, slot, _ in elements}
    ]
    assert unfilled == []


def test_outputs_have_only_words_of_the_language_and_names_that_ship():
    entries = [each for each in phrasebook().entries if each.section not in READ_BY_PYTHON]
    entries += [each for each in phrasebook().entries if each.section == "gist"]
    outputs = "\n".join(each.output for each in entries if "colour" not in each.section)
    words = re.findall(
        r"[a-z]+", re.sub(r'cannot|"[^"]*"|\{[^}]*\}|<[^>]*>|[$@]\w*|\'s', "", outputs)
    )
    assert set(map(stem, words)) - vocabulary() == set()
    assert set(re.findall(r'(?<!} )uses "(.*?)"', outputs)) <= set(bundle.listed())
    declared = {*re.findall(r'counter "(.*?)"', outputs), *(n.name for n in bundled.options())}
    assert set(re.findall(r'set "(.*?)"', outputs)) <= declared


def test_every_recipe_is_a_section_of_the_manual():
    for entry in (each for each in phrasebook().entries if each.section == "recipes"):
        page, section = entry.output.partition(":")[0].split("#")
        headings = re.findall(r"(?m)^#+ (.*)", (DOCS / f"{page}.md").read_text(encoding="utf-8"))
        assert section in ["-".join(re.findall(r"\w+", each.lower())) for each in headings]


# For the symbols that the phrasebook does not make from nothing
SAMPLES = {
    "NUMBER": "5", "NUMERAL": "2", "CARD_NUMBER": "7", "WORD": "red", "CARD_NAME": '"Skip"',
    "kinds": "7", "kind": "7", "noun": "7", "symbol": "7", "cards": "the top card", "colour": "red",
    "players": "the next player", "player_tests": "hold 1 card", "holding": "1 card", "bound": "3",
    "condition": "you hold 1 card", "fact": "you hold 1 card", "things": "player", "words": "red",
    "term": "your score", "named_pile": 'the "x" pile', "duration": "for 2 turns", "setting": "5",
    "deed": "@ draw 1 card", "events": "you win the round", "card_facts": "2 wild",
    "statement": "nothing happens", "permission": "you may play a 7", "file_line": "players 2",
    "rule_line": "you may play a 7", "number": "3", "comparison": "3",
    "hand_side": "left",
}  # fmt: skip
STANDS_UNDER = {"sentence": "", "gist": "", "allowed": "", "about this card": 'card "x"\n  '}
STANDS_UNDER |= dict.fromkeys(["step", "deed", "deeds", "at will"], 'card "x"\n  ')


def sample(output):
    def of(symbol):
        made = (each.output for each in phrasebook().entries if each.section == symbol)
        return SAMPLES.get(symbol) or sample(next(made, '"x"'))

    names = {name for name, _, rest in SLOT.findall(output)}
    sections = {each.section for each in phrasebook().entries} | SAMPLES.keys()
    names |= {rest for _, sign, rest in SLOT.findall(output) if sign == "@" and rest in sections}
    return filled(output, {name: of(name.rstrip("23")) for name in names - {"you", "they"}})


def test_every_whole_output_is_made_of_sentences():
    def is_sentences(entry):
        text = sample(entry.output).replace("$colours", "red").replace("$call", "nothing happens")
        text = re.sub(r"\$\w+", "7", text)
        lines, _ = set_out(text, they_are_you=True)
        typed = f"{STANDS_UNDER[entry.section]}?"
        return Draft(typed, typed.count("\n") + 1).with_text(lines)

    entries = (each for each in phrasebook().entries if each.section in STANDS_UNDER)
    assert [each.output for each in entries if not is_sentences(each)] == []
