"""What a line that is no sentence, or is a faulty one, may be meant to say."""

from __future__ import annotations

import re
from collections.abc import Iterator
from itertools import product
from typing import NamedTuple

from unorules._fixes import bundled
from unorules._fixes.chart import Chart, Reading
from unorules._fixes.hearing import Heard
from unorules._fixes.names import Names
from unorules._fixes.phrasebook import MOST_WORDS, STEP, TENTH, phrasebook
from unorules._fixes.script import set_out
from unorules._fixes.speech import Token, tokens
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
_BY_NAME, _BY_SEARCH, _LOOSEST_GIST = 2 * TENTH, 13 * TENTH, 12 * TENTH
_MOST_READINGS = 24
# What it costs, in tenths, to take a word as the end of one rule and the start of another.
_JOINTS = {".": 10, ";": 10, "and": 12, "but": 14, ",": 14}
_MOST_JOINTS, _FOR_A_PART = 4, 10 * TENTH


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
    unread: str = ""

    @property
    def stray(self) -> int:
        """How far it is from the words."""
        return self.doubt - self.rarity


def readings(line: str, place: Place, names: Names) -> Iterator[Meant]:
    """They are sentences of the language, but have not been loaded."""
    book = phrasebook()
    words = tokens(line, book.spellings) if len(line) <= 20 * MOST_WORDS else []
    if not 0 < len(words) <= MOST_WORDS:
        return
    heard = Heard(line, words, names, people=place.start == "example_line")
    dearest = _ALLOWANCE + _FOR_EACH_WORD * len(words)
    chart = Chart(book, heard.seeds, heard.gaps, heard.loose, heard.exists, dearest)
    everything = range(len(words))
    found = [(*each, False) for each in chart.whole(_PLACES[place.start], everything)]
    names_a_file = any(cost < _BY_NAME and text.startswith("uses ") for cost, text, _ in found)
    if place.start != "example_line" and not place.has_block and not names_a_file:
        searched = [Reading(_BY_SEARCH, f'uses "{e.name}"') for e in bundled.described_by(line)]
        gists = _likely([*chart.gists(everything), *searched], place, len(words))
        gists += [
            *_in_two_parts(chart, place, words),
            *_before_a_remark(chart, place, words, heard),
        ]
        found += ((*each, True) for each in gists)
    lists = {**names.lists, "$card": place.card, "$call": "you call the colour" * place.is_first}
    seen: set[tuple[str, ...]] = set()
    for cost, script, is_gist in sorted(found):
        if cost > dearest or len(seen) == _MOST_READINGS:
            break
        if any(variable in script and not text for variable, text in lists.items()):
            continue
        for variable, text in lists.items():
            script = script.replace(variable, text)
        text, remarks = set_out(script, place.is_first or place.start != "statement_line")
        cost += sum(extra for pattern, extra in book.unlikely if pattern.search(text))
        if cost <= dearest and (text, *remarks) not in seen and _suits(text, place):
            seen.add((text, *remarks))
            spans = dict.fromkeys((w.start, w.end) for n, w in enumerate(words) if cost >> n & 1)
            unread = " ".join(line[start:end] for start, end in spans)
            why = ", ".join([*remarks, *[f'leaving out "{unread}"'] * bool(unread)])
            rarity = 10 * sum(remarks.values())
            yield Meant(cost // STEP, _with_its_files(text, names), why, rarity, is_gist, unread)


def _likely(gists: list[Reading], place: Place, words: int) -> list[Reading]:
    """Among statements, a whole house rule is unlikely, and has to be unmistakable."""
    most, extra = _LOOSEST_GIST + TENTH * words, _WELL_KNOWN
    if place.start == "statement_line":
        most, extra = _AMONG_STATEMENTS, 2 * _AMONG_STATEMENTS
    return [Reading(cost + extra, text) for cost, text in gists if cost <= most]


def _in_two_parts(chart: Chart, place: Place, words: list[Token]) -> Iterator[Reading]:
    """Two rules in one line, of which at least one is known by its gist."""
    joints = [n for n, word in enumerate(words[1:-1], 1) if word.stem in _JOINTS]
    for joint in joints[:_MOST_JOINTS] if place.start != "statement_line" else ():
        parts = range(joint), range(joint + 1, len(words))
        gists = [_likely(chart.gists(part), place, len(part))[:1] for part in parts]
        said = [chart.whole("{sentence}", part)[:1] if any(gists) else [] for part in parts]
        for pair in (*product(*gists), *product(gists[0], said[1]), *product(said[0], gists[1])):
            if all(cost <= _FOR_A_PART for cost, _ in pair) and pair[0].text != pair[1].text:
                cost = _JOINTS[words[joint].stem] * TENTH + pair[0].cost + pair[1].cost
                yield Reading(cost, f"{pair[0].text}; {pair[1].text}")


def _before_a_remark(chart: Chart, place: Place, words: list[Token], heard: Heard) -> list[Reading]:
    """A rule that is known by its gist, if the line's last clause is left out."""
    ends = (n for n, word in enumerate(words[:-1]) if word.stem in ",.;!-(")
    end = max(ends, default=0)
    if not end or (left_out := heard.gaps[end].get(len(words))) is None:
        return []
    gists = _likely(chart.gists(range(end)), place, end)
    return [Reading(cost + left_out, text) for cost, text in gists]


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
        homes = [] if name_key(option) in names.options else bundled.homes(option)
        lines[:0] = [f'uses "{home}"' for home in homes[:1]]
    known = {f'uses "{file}"' for file in names.files}
    lines = [line for n, line in enumerate(lines) if line[:1] == " " or line not in lines[:n]]
    return "\n".join([line for line in lines if line not in known] or lines)
