"""Reads the examples out of the manual's pages. `docs/architecture.md` gives the conventions."""

import re
import textwrap
from itertools import pairwise
from typing import NamedTuple

from markdown_it import MarkdownIt
from support.paths import DOCS

import unorules
from unorules._syntax.parser import parse

PAGES = sorted([*DOCS.glob("*.md"), *DOCS.glob("language/*.md")])
REFERENCE = [page for page in PAGES if page.parent.name == "language"]

# What the reference's tables take for granted. `language/index.md` tells the reader.
NAMES = """\
option "bonus" is 2
option "fast game" is no
counter "pot"
counter "lives" for each player
pile "market"
pile "stash" for each player
rule "names"
  action "peek" on your turn:
    mark you "safe"
    mark the table "storm"
    remember the dealer as your "enemy"
    remember the top card as "poison"
    remember red as "last call"
    remember 3 as "bid"
    remember the symbol of the top card as "sign"
"""
_IN_A_RULE = 'rule "sample {n}"\n  {}\n'
_AS_A_STATEMENT = """\
rule "sample {n}"
  action "try {n}" on your turn:
    mark the table "trying {n}"
  when you play a card or you take a penalty, if the table is marked "trying {n}":
    unmark the table "trying {n}"
    you choose another player
    you choose 1 of your cards
    you choose a colour
    you choose 1 or 2
    you choose a symbol
    you name a card
    you choose "truth" or "dare"
    {}
"""
_TESTED = _AS_A_STATEMENT.replace("{}", "if {}:")

# By the heading of a table's first column: the line or lines in which each entry stands.
SETTINGS = {
    "Declaration": 'option "sample" is 1\n{}\n',
    "Line of a rule": _IN_A_RULE,
    "Event": _IN_A_RULE.replace("{}", "when {}:"),
    "Statement": _AS_A_STATEMENT,
    "Condition": _TESTED,
    "Players": _TESTED.replace("{}", "{} holds 1 card"),
    "Kind of card": _TESTED.replace("{}", "you hold {}"),
    "Cards": _TESTED.replace("{}", "{} is not empty"),
    "Number": _AS_A_STATEMENT.replace("{}", 'set "pot" to {}'),
    "Colour": _AS_A_STATEMENT.replace("{}", "the colour becomes {}"),
    "Line of an example": 'example "sample {n}"\n  {}\n',
}


class Block(NamedTuple):
    """A fenced block. `remarks` are from the HTML comment above it."""

    language: str
    text: str
    line: int
    remarks: dict[str, str]


class Sample(NamedTuple):
    """An entry in a table of the reference, and the rule file that it is tried in."""

    heading: str
    words: str
    number: int
    file: str


def _tokens(page):
    return MarkdownIt("commonmark").enable("table").parse(page.read_text(encoding="utf-8"))


def blocks(page):
    found = []
    for above, token in pairwise([None, *_tokens(page)]):
        if token.type == "fence":
            comment = above and re.fullmatch(r"<!--(.*)-->\s*", above.content)
            remarks = (each.partition(":") for each in (comment[1].split(",") if comment else ()))
            by_name = {name.strip(): value.strip() for name, _, value in remarks}
            found.append(Block(token.info.strip(), token.content, token.map[0] + 1, by_name))
    return found


def first_columns(page):
    """Each piece of code in the first column of a table, with that column's heading."""
    tokens, heading = _tokens(page), ""
    for row, cell, inline in zip(tokens, tokens[1:], tokens[2:], strict=False):
        if row.type == "tr_open" and cell.type == "th_open":
            heading = inline.content
        elif row.type == "tr_open":
            yield from ((heading, c.content) for c in inline.children if c.type == "code_inline")


def samples(page):
    entries = [(heading, words) for heading, words in first_columns(page) if heading in SETTINGS]
    return [sample(heading, words, number) for number, (heading, words) in enumerate(entries)]


def sample(heading, words, number):
    return Sample(heading, words, number, _with_a_body(SETTINGS[heading].format(words, n=number)))


def _with_a_body(text):
    last = text.splitlines()[-1]
    margin = len(last) - len(last.lstrip())
    return f"{text}{' ' * margin}  you draw 1 card\n" if last.endswith(":") else text


def as_a_file(text):
    """A block is a whole file, or else the lines of a rule, or else those of a card."""
    for heading in ('rule "fragment"', 'card "Fragment": 1 wild'):
        wrapped = f"{heading}\n{textwrap.indent(textwrap.dedent(text), '  ')}"
        if not _parses(text) and _parses(wrapped):
            return wrapped
    return text


def _parses(text):
    try:
        parse(text)
    except unorules.RuleError:
        return False
    return True
