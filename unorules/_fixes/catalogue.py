"""Finding bundled games, house rules, options and recipes by what they do."""

from __future__ import annotations

import re

from unorules._authoring.subject import USUAL_GAME
from unorules._combine.sources import Gatherer
from unorules._fixes.bundled import Entry, files, options, with_words
from unorules._fixes.names import names_in
from unorules._fixes.readings import Place, readings

__all__ = ["files", "find"]

_DOUBTFUL = 100


def find(words: str) -> list[Entry]:
    """First what the words would be mended to as a line of a file, then all else like them."""
    gatherer = Gatherer()
    gatherer.add_named(USUAL_GAME)
    meant = sorted(readings(words, Place("file_line"), names_in(gatherer.recipe())))
    lines = "\n".join(each.text for each in meant if each.stray < _DOUBTFUL)
    entries = {entry.name: entry for entry in (*options(), *files())}
    named = [entries.get(name) for name in re.findall(r'(?m)^(?:uses|set) "(.*?)"', lines)]
    return list(dict.fromkeys([*filter(None, named), *with_words(words)]))
