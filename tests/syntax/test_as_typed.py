"""Files as people save and type them give the same game."""

import codecs
import textwrap
import unicodedata

import pytest

import unorules
from unorules._syntax.parser import parse

PLAIN = """\
house rules "Caf\u00e9"
  about "Sevens cost."

card "Cr\u00eape": 2 in each colour, 25 points
  you call the colour
  the next player owes 2 cards

rule "sevens"
  when you play a 7, if it is your turn:
    show the next player's hand to you
    if you are not the dealer:
      you score the points in the hands of your opponents
"""


def typed(*changes):
    text = PLAIN
    for old, new in zip(changes[::2], changes[1::2], strict=True):
        assert old in text
        text = text.replace(old, new)
    return text


def outside_quotes(change):
    parts = PLAIN.split('"')
    return '"'.join(part if n % 2 else change(part) for n, part in enumerate(parts))


def quoted(left, right):
    parts = PLAIN.split('"')
    return "".join(f"{left}{part}{right}" if n % 2 else part for n, part in enumerate(parts))


SAME = {
    "CRLF": typed("\n", "\r\n").encode(),
    "CR": typed("\n", "\r").encode(),
    "mixed line ends": PLAIN.replace("\n", "\r\n", 4).encode(),
    "BOM": PLAIN.encode("utf-8-sig"),
    "BOM left in the text": f"\ufeff{PLAIN}",
    "UTF-16 LE": codecs.BOM_UTF16_LE + typed("\n", "\r\n").encode("utf-16-le"),
    "UTF-16 BE": codecs.BOM_UTF16_BE + PLAIN.encode("utf-16-be"),
    "UTF-16 LE, unmarked": PLAIN.encode("utf-16-le"),
    "UTF-16 BE, unmarked": PLAIN.encode("utf-16-be"),
    "UTF-32": PLAIN.encode("utf-32"),
    "Windows-1252": quoted("\u201c", "\u201d").replace("'", "\u2019").encode("cp1252"),
    "decomposed accents": unicodedata.normalize("NFD", PLAIN),
    "tabs": typed("  ", "\t"),
    "one space": typed("  ", " "),
    "four spaces": typed("  ", "    "),
    "tabs in one block, spaces in another": PLAIN.replace("  ", "\t", 3),
    "indented paste": textwrap.indent(PLAIN, "    "),
    "paste indented with a tab": textwrap.indent(PLAIN, "\t"),
    "no-break spaces": typed(" ", "\u00a0"),
    "invisible marks": typed("you ", "\u200eyou\u200b "),
    "trailing spaces": typed("\n", " \t\n  \n"),
    "curly quotes": quoted("\u201c", "\u201d").replace("'", "\u2019"),
    "German quotes": quoted("\u201e", "\u201c"),
    "French quotes": quoted("\u00ab ", " \u00bb"),
    "full-width marks": typed(":", "\uff1a", ",", "\uff0c", "2", "\uff12"),
    "capitals": outside_quotes(str.upper),
    "sentence case": typed("you ", "You ", "rule ", "Rule ", "when", "When"),
    "color": typed("colour", "color"),
    "singular": typed("2 cards", "2 card", "points", "point", "owes", "owe"),
    "plural": typed("card ", "cards ", "you call", "you calls", "a 7", "an 7s"),
    "numbers in words": typed("25", "twenty-five", "2", "two", "7", "Seven"),
    "full stops": "".join(f"{line}.\n" if line else "\n" for line in PLAIN.splitlines()),
    "no last newline": PLAIN.rstrip(),
    "contractions": typed("it is", "it's", "you are", "you're"),
    "plural owner": typed("the hands of your opponents", "your opponents' hands"),
    "colons on headings": typed('"sevens"', '"sevens":', "about", "about:"),
    "one line": typed("dealer:\n     ", "dealer:"),
    "comments": typed("\n", "  # it's \"so\n"),
}


@pytest.mark.parametrize("data", SAME.values(), ids=SAME)
def test_it_is_the_same_game(data, tmp_path):
    path = tmp_path / "ours.uno"
    path.write_bytes(data if isinstance(data, bytes) else data.encode())
    assert unorules.load("h2o", path)._checked.rules.files[-1].source.tree() == parse(PLAIN)
    assert parse(unorules.format_rules(data)) == parse(PLAIN)


@pytest.mark.parametrize(
    ("colour", "card", "person"),
    [
        ("\u043a\u0440\u0430\u0441\u043d\u044b\u0439", "\u0425\u043e\u0434", "\u042f\u043d\u0430"),
        ("\u7d05", "\u8df3\u904e", "\u660e"),
        ("\u0932\u093e\u0932", "\u091b\u094b\u0921\u093c\u094b", "\u0930\u093e\u092e"),
        ("\u05d0\u05d3\u05d5\u05dd", "\u05e2\u05e6\u05d5\u05e8", "\u05d3\u05df"),
        ("\U0001f534", "\U0001f469\u200d\U0001f680", "Zo\u00eb"),
    ],
)
def test_names_may_be_in_any_script(colour, card, person):
    rules = unorules.loads(
        f'game "{card}"\n  based on "base"\ncolours {colour}, blue\n'
        f'cards 1 to 9, "{card}": 2 in each colour\n'
        f'rule "{card}"\n  you may not play a {colour} "{card}"\n'
        f'example "{card}"\n  playing with {person}, Ben\n  {person} holds {colour} "{card}"\n'
    )
    assert sum((each.colour, each.symbol) == (colour, card) for each in rules.deck) == 2


def test_a_name_is_the_same_in_any_case():
    rules = unorules.loads('set "HAND  SIZE" to 5\ndrop card "wild color roulette"', on="no-mercy")
    assert (rules.options["hand size"], len(rules.deck)) == (5, 168 - 8)


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (typed("    if you", "\tif you", "      you", "\t\tyou"), "tabs and spaces are mixed"),
        (typed("      you score", "\tyou score"), "tabs and spaces are mixed"),
        (typed("25", "2.5"), "numbers are whole"),
        (typed("25", "1,000"), "digits alone"),
        (typed("cost", "\x1b[2J"), "invisible control character"),
        (PLAIN.encode("utf-16")[:-1], "not text"),
        (codecs.BOM_UTF8 + PLAIN.encode("cp1252"), "not text"),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0\0\0", "not text"),
        (rb"{\rtf1\ansi rule}", "word processor"),
        (b"PK\x03\x04\x14\0", "word processor"),
    ],
)
def test_what_is_unclear_is_refused_with_the_cause(data, cause):
    with pytest.raises(unorules.RuleError, match=cause) as refusal:
        unorules.loads(data, on="h2o")
    assert "\x1b" not in str(refusal.value)
