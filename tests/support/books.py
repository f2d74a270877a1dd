"""Helpers for the tests of rulebooks."""

from functools import cache

import unorules
from unorules._rulebook import document as d
from unorules._rulebook.passage_order import Telling
from unorules._rulebook.rules_in_force import RulesInForce


@cache
def document(rules, against=None, handout=False):
    return unorules.rulebook(rules, against=against, handout=handout)._document


def words(*holders):
    """The plain text of sections or entries."""
    lines = []
    for holder in holders:
        lines += [holder.title, *getattr(holder, "labels", ())]
        lines += map(d.plain, d.texts(holder.blocks))
        lines.append(words(*getattr(holder, "entries", ())))
    return "\n".join(filter(None, lines))


def text(book):
    """All of it but the worked examples."""
    parts = (each for each in (*book.handout, *book.sections) if each.anchor != "examples")
    return "\n".join([book.title, *d.in_prose(book.preface), words(*parts)])


def section(book, anchor):
    return next(each for each in (*book.handout, *book.sections) if each.anchor == anchor)


def entries(book):
    """By each anchor that leads to one."""
    found = (entry for each in (*book.handout, *book.sections) for entry in each.entries)
    return {anchor: entry for entry in found for anchor in (entry.anchor, *entry.aliases)}


def passages(rules):
    """By each of their anchors."""
    found = Telling(RulesInForce(rules._checked)).passages()
    return {anchor: passage for passage in found for anchor in passage.anchors}


def exact(rules, anchor):
    return " ".join(d.in_prose(passages(rules)[anchor].exact))


def brief(rules, anchor):
    return " ".join(d.in_prose(passages(rules)[anchor].brief))


def book(*names, **options):
    return document(
        unorules.load(*names, options={k.replace("_", " "): v for k, v in options.items()})
    )


def load(source, on="classic", **options):
    return unorules.loads(source, on=on, name="ours.uno", options=options)


def ours(source, on="classic", **options):
    return document(load(source, on, **options))
