"""Helpers for the tests of rulebooks."""

from functools import cache

import unorules
from unorules._rulebook import document as d

GAMES = [file.name for file in unorules.bundled() if file.kind == "game"]
HOUSE_RULES = [file.name for file in unorules.bundled() if file.kind != "game"]


@cache
def on_a_game(house_rule):
    """The house rule on the first game that takes it."""
    for game in ("classic", *GAMES):
        try:
            return unorules.load(game, house_rule)
        except unorules.RuleError:
            continue
    raise AssertionError(f"{house_rule} fits no game")


@cache
def document(rules, against=None):
    return unorules.rulebook(rules, against=against)._document


def words(*holders):
    """The plain text of sections or entries."""
    lines = []
    for holder in holders:
        lines += [holder.title, *getattr(holder, "labels", ())]
        lines += map(d.plain, d.texts(holder.blocks))
        lines.append(words(*getattr(holder, "entries", ())))
    return "\n".join(filter(None, lines))


def section(book, anchor):
    return next(each for each in book.sections if each.anchor == anchor)


def entries(book):
    return {entry.anchor: entry for each in book.sections for entry in each.entries}


def place_of(book, anchor):
    """The section that holds an entry."""
    return next(s.anchor for s in book.sections if any(e.anchor == anchor for e in s.entries))
