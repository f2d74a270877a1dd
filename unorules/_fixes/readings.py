"""What a line that is no sentence, or is a faulty one, may be meant to say."""

from __future__ import annotations

import re
from collections.abc import Iterator
from typing import NamedTuple

from unorules._fixes import catalogue
from unorules._fixes.chart import Chart, Reading
from unorules._fixes.hearing import Heard
from unorules._fixes.names import Names
from unorules._fixes.phrasebook import MOST_WORDS, STEP, TENTH, phrasebook
from unorules._fixes.script import set_out
from unorules._fixes.speech import tokens
from unorules._syntax.tree import name_key

_PLACES = {
    "file_line": "{at the margin}",
    "rule_line": "{under a rule}",
    "statement_line": "{among statements}",
    "example_line": "{in an example}",
}
_ALLOWANCE, _FOR_EACH_WORD = 14 * TENTH, 15 * TENTH // 10
# What is added to a gist. A well-known rule is likelier than the same words taken literally.
_WELL_KNOWN, _AMONG_STATEMENTS = -5 * TENTH, 6 * TENTH
_BY_SEARCH, _LOOSEST_GIST = 11 * TENTH, 12 * TENTH
_MOST_READINGS = 24


class Place(NamedTuple):
    """Where a line stands. `card` is the one that it is under, as a file would write it."""

    start: str
    card: str = ""
    has_block: bool = False
    is_first: bool = True


class Meant(NamedTuple):
    """`doubt` is in hundredths. `rarity` is the part of it that is due to a rarer fair reading."""

    doubt: int
    text: str
    why: str = ""
    rarity: int = 0
    is_gist: bool = False

    @property
    def stray(self) -> int:
        """How far it is from the words."""
        return self.doubt - self.rarity


def readings(line: str, place: Place, names: Names) -> Iterator[Meant]:
    """The likeliest first. They are sentences of the language, but have not been loaded."""
    book = phrasebook()
    words = tokens(line, book.spellings) if len(line) <= 20 * MOST_WORDS else []
    if not 0 < len(words) <= MOST_WORDS:
        return
    heard = Heard(line, words, names, people=place.start == "example_line")
    dearest = _ALLOWANCE + _FOR_EACH_WORD * len(words)
    chart = Chart(book, heard.seeds, heard.gaps, heard.loose, heard.exists, dearest)
    found = [(*each, False) for each in chart.whole(_PLACES[place.start])]
    if place.start != "example_line" and not place.has_block:
        found += ((cost, text, True) for cost, text in _gists(line, chart, place, len(words)))
    lists = {**names.lists, "$card": place.card}
    seen: set[tuple[str, ...]] = set()
    for cost, script, is_gist in sorted(found):
        if cost > dearest or len(seen) == _MOST_READINGS:
            break
        if any(variable in script and not text for variable, text in lists.items()):
            continue
        for variable, text in lists.items():
            script = script.replace(variable, text)
        text, remarks = set_out(script, place.is_first or place.start != "statement_line")
        if (text, *remarks) not in seen and _suits(text, place):
            seen.add((text, *remarks))
            unread = " ".join(line[w.start : w.end] for n, w in enumerate(words) if cost >> n & 1)
            why = ", ".join([*remarks, *[f'leaving out "{unread}"'] * bool(unread)])
            rarity = 10 * sum(remarks.values())
            yield Meant(cost // STEP, _with_its_files(text, names), why, rarity, is_gist)


def _gists(line: str, chart: Chart, place: Place, words: int) -> list[Reading]:
    """Among statements, a whole house rule is unlikely, and has to be unmistakable."""
    searched = (Reading(_BY_SEARCH, f'uses "{each.name}"') for each in catalogue.described_by(line))
    most, extra = _LOOSEST_GIST + TENTH * words, _WELL_KNOWN
    if place.start == "statement_line":
        most = extra = _AMONG_STATEMENTS
    found = (*chart.gists(), *searched)
    return [Reading(cost + extra, text) for cost, text in found if cost <= most]


def _suits(text: str, place: Place) -> bool:
    """A line with others under it must stay a heading, and no other line can become one."""
    last = text.rpartition("\n")[2].lstrip()
    if last.startswith(("card ", "rule ", "game ", "house rules ", "option ", "counter ")):
        return place.has_block or not last.startswith("rule ") or "does not apply" in last
    return (last.endswith(":") or last.startswith("example ")) == place.has_block


def _with_its_files(text: str, names: Names) -> str:
    """An option brings in the house rule that has it, and no file is brought in twice."""
    lines = text.split("\n")
    for option in re.findall(r'(?m)^set "(.*)" to', text):
        homes = [] if name_key(option) in names.options else catalogue.homes(option)
        lines[:0] = [f'uses "{home}"' for home in homes[:1]]
    known = {f'uses "{file}"' for file in names.files}
    lines = [line for n, line in enumerate(lines) if line[:1] == " " or line not in lines[:n]]
    return "\n".join([line for line in lines if line not in known] or lines)
