"""The grammar's productions, and beside them the phrasebook's, in one form for the chart.

The manual's page on fixes describes the files in `grammars/phrasebook`.
"""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from unorules._fixes.speech import tokens
from unorules._resources import folder
from unorules._syntax import grammar, lexer

# A cost is a whole number. Its low bits mark the words that were left out, so that adding two
# costs also joins their marks.
MOST_WORDS = 60
TENTH = 10 << MOST_WORDS
STEP = TENTH // 10

SLOT = re.compile(r"\{([A-Za-z_ ]+\d?)(?:([-+=@])([^}]*))?\}")
_PIECE = re.compile(r"\{[^}]+\}|[()\[\]|]|[^{()\[\]|]+")
# In tenths, the cost of a word that is missing: from a phrase of the language, and from a pattern.
_EASILY_MISSED = {"the": 6, "a": 3, "'s": 2, ",": 17, ":": 1, "is": 7}
_SELDOM_SAID = {**_EASILY_MISSED, "the": 1, "a": 1, ",": 1}

# A stem or a `{symbol}`, the slot that it fills, and the cost of doing without it if that is
# allowed. There are thousands, and the garbage collector skips only tuples of no subclass.
Element = tuple[str, str | None, int | None]


class Production(NamedTuple):
    symbol: str
    elements: tuple[Element, ...]
    output: str = ""
    cost: int = 0


class Gist(NamedTuple):
    """Cues in any order. It needs some, allows others and is ruled out by the `banned`."""

    symbol: str
    needed: tuple[Element, ...]
    allowed: tuple[str, ...]
    banned: tuple[str, ...]
    output: str
    cost: int


class Entry(NamedTuple):
    section: str
    output: str
    cost: int
    patterns: str


class Phrasebook:
    def __init__(self, entries: list[Entry]) -> None:
        self.entries = entries
        self.spellings: dict[str, tuple[str, ...]] = {}
        self.synonyms: dict[str, list[tuple[tuple[str, ...], str, int]]] = defaultdict(list)
        self.fillers: dict[str, list[tuple[tuple[str, ...], int]]] = defaultdict(list)
        self.weighty: dict[str, int] = {}
        self.light: set[str] = set()
        self.unlikely: list[tuple[re.Pattern[str], int]] = []
        self.vocabulary: set[str] = set()
        self.gists: list[Gist] = []
        # By the first symbol, and then by the next one that can't be done without, if there is one.
        self.beginning_with: dict[str, dict[str, tuple[Production, ...]]] = {}
        self._stems: dict[str, tuple[str, ...]] = {}
        self._groups: set[str] = set()
        for entry in sorted(entries, key=lambda entry: entry.section != "spelling"):
            self._take(entry)
        self._take_grammar()

    def stems(self, text: str) -> tuple[str, ...]:
        return tuple([token.stem for token in tokens(text, self.spellings)])

    def _known(self, text: str) -> tuple[str, ...]:
        text = text.strip()
        if text not in self._stems:
            self._stems[text] = self.stems(text)
            self.vocabulary.update(self._stems[text])
        return self._stems[text]

    def _take(self, entry: Entry) -> None:
        section, output, cost, patterns = entry
        listed = map(str.strip, patterns.split("|"))
        if section == "spelling":
            self.spellings |= dict.fromkeys(listed, self.stems(output))
        elif section == "same":
            (meant,) = self._known(output)
            for said in map(self._known, listed):
                self.synonyms[said[0]].append((said, meant, cost or TENTH))
        elif section == "filler":
            for said in map(self._known, listed):
                self.fillers[said[0]].append((said, cost))
        elif section == "weighty":
            self.weighty |= {stem: cost for word in listed for stem in self._known(word)}
        elif section == "light":
            self.light.update(stem for word in listed for stem in self._known(word))
        elif section == "unlikely":
            self.unlikely.append((re.compile(patterns, re.MULTILINE), cost))
        elif section != "recipes":
            for pattern in _split(patterns, "|"):
                self._take_pattern(f"{{{section}}}", pattern, output, cost)

    def _take_pattern(self, symbol: str, pattern: str, output: str, cost: int) -> None:
        slots = {name for slot in SLOT.findall(output) for name in (slot[0], slot[2])}
        cues = _split(pattern, "&")
        if len(cues) == 1:
            for elements in self._sequences(pattern, slots):
                self._add(Production(symbol, elements, output, cost + STEP))
            return
        needed = (self._cue(cue, slots) for cue in cues if cue[0] not in "?!")
        allowed, banned = (
            tuple(self._group(cue[1:]) for cue in cues if cue[0] == sign) for sign in "?!"
        )
        self.gists.append(Gist(symbol, tuple(needed), allowed, banned, output, cost))

    def _cue(self, cue: str, slots: set[str]) -> Element:
        """A cue has at most one slot that the output uses."""
        slot = next((found[1] for found in SLOT.finditer(cue) if found[1] in slots), None)
        return self._group(cue, slot), slot, None

    def _group(self, patterns: str, slot: str | None = None) -> str:
        symbol = f"({patterns}){slot or ''}"
        if symbol not in self._groups:
            self._groups.add(symbol)
            for pattern in _split(patterns, "|"):
                for elements in self._sequences(pattern, {slot} if slot else set()):
                    self._add(Production(symbol, elements, f"{{{slot}}}" if slot else ""))
        return symbol

    def _sequences(self, pattern: str, slots: set[str]) -> list[tuple[Element, ...]]:
        """Only a group with a slot in it is spelt out. Any other becomes a symbol of its own."""
        found: list[tuple[Element, ...]] = [()]
        for piece in _pieces(pattern):
            ways = self._ways(piece, slots)
            found = [(*before, *way) for before in found for way in ways]
        return found

    def _ways(self, piece: str, slots: set[str]) -> list[tuple[Element, ...]]:
        inner = piece[1:-1]
        if piece[0] == "{":
            return [((f"{{{inner.rstrip('23')}}}", inner if inner in slots else None, None),)]
        if piece[0] not in "([":
            return [self._words(piece, _SELDOM_SAID)]
        if any(found[1] in slots for found in SLOT.finditer(inner)):
            ways = [way for each in _split(inner, "|") for way in self._sequences(each, slots)]
            return [*ways, ()] if piece[0] == "[" else ways
        return [((self._group(inner), None, 0 if piece[0] == "[" else None),)]

    def _words(self, text: str, missed: dict[str, int]) -> tuple[Element, ...]:
        return tuple(
            (stem, None, missed[stem] * TENTH if stem in missed else None)
            for stem in self._known(text)
        )

    def _take_grammar(self) -> None:
        """The language says itself, so a new sentence takes the players' words for its parts."""
        phrases = {each.terminal: each.text for each in lexer.every_phrase()}
        words = {terminal: self._words(text, _EASILY_MISSED) for terminal, text in phrases.items()}
        productions = grammar.productions()
        optional = {symbol for symbol, parts in productions if not parts}
        for symbol, parts in productions:
            elements: list[Element] = []
            output = []
            for slot, part in zip("abcdefghijklmnopqrstuvwxyz", parts, strict=False):
                absent = 0 if part in optional else None
                elements += words.get(part, [(f"{{{part}}}", slot, absent)])
                output.append(phrases.get(part, f"{{{slot}=}}"))
            self._add(Production(f"{{{symbol}}}", tuple(elements), " ".join(output), STEP))
            if symbol == "statement" and parts[0] == "players":
                self._add(
                    Production("{deed}", tuple(elements[1:]), " ".join(["@", *output[1:]]), TENTH)
                )

    def _add(self, production: Production) -> None:
        """It is filed from each element that can come first, with the cost of those before."""
        made, elements, output, cost = production
        for index, (symbol, _, absent) in enumerate(elements):
            needed = next((each[0] for each in elements[index + 1 :] if each[2] is None), "")
            filed = self.beginning_with.setdefault(symbol, {})
            rest = Production(made, elements[index:], output, cost)
            filed[needed] = *filed.get(needed, ()), rest
            if absent is None:
                break
            cost += absent


@cache
def phrasebook() -> Phrasebook:
    paths = sorted((folder("grammars") / "phrasebook").glob("*.phrases"))
    return Phrasebook([each for path in paths for each in _entries(path.read_text("utf-8"))])


def _entries(text: str) -> Iterator[Entry]:
    section = ""
    for line in re.sub(r"\n +", " ", re.sub(r"(?m)^ *#.*\n", "", text)).splitlines():
        if line.startswith("["):
            section = line[1:-1]
        elif line:
            said, patterns = line.split("<- ", 1)
            output, _, tenths = said.partition("~")
            output = output.replace(">", f"~{int(tenths or 0)}>")
            yield Entry(section, output.strip(), int(tenths or 0) * TENTH, patterns)


def _split(text: str, joint: str) -> list[str]:
    """At each joint that is in no brackets."""
    parts, depth, start = [], 0, 0
    for found in re.finditer(r"[()\[\]|&]", text):
        depth += (found[0] in "([") - (found[0] in ")]")
        if found[0] == joint and not depth:
            parts.append(text[start : found.start()].strip())
            start = found.end()
    return [*parts, text[start:].strip()]


def _pieces(pattern: str) -> Iterator[str]:
    """Slots, runs of words, and whole groups with their brackets."""
    depth, piece = 0, ""
    for part in _PIECE.findall(pattern):
        depth += (part in "([") - (part in ")]")
        piece += part
        if not depth:
            if piece.strip():
                yield piece.strip()
            piece = ""
