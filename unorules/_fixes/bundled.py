"""What ships: games, house rules, options and recipes, and the words that each is known by."""

from __future__ import annotations

import math
import re
from collections import Counter, defaultdict
from functools import cache, lru_cache
from itertools import pairwise
from typing import NamedTuple

from unorules._combine import bundle
from unorules._diagnostics import near_words
from unorules._fixes.phrasebook import MOST_WORDS, SLOT, phrasebook

_TITLE = re.compile(r'^(game|house rules) "(.*)"', re.MULTILINE)
_ABOUT = re.compile(r'^ +about "(.*)"', re.MULTILINE)
_OPTION = re.compile(r'^option "(.*?)" is (\w+)', re.MULTILINE)
_NAMED, _DESCRIBED, _ALSO_SAID, _A_PAIR = 1.5, 1.0, 0.8, 0.6
_FAIR_SHARE, _OF_THE_BEST = 0.4, 0.4
_OF_THE_LINE, _OF_THE_DESCRIPTION = 0.7, 0.55


class Entry(NamedTuple):
    """`kind` is `game`, `house rules`, `option` or `recipe`. An option has the files it is `of`.

    A recipe's `name` is its page and section in the manual.
    """

    kind: str
    name: str
    title: str
    about: str
    of: tuple[str, ...] = ()

    def __str__(self) -> str:
        if self.kind == "recipe":
            return f"in the manual, {self.name}: {self.about}"
        opening = {"option": "set", "game": "based on"}.get(self.kind, "uses")
        return f'{opening} "{self.name}": {self.about}'


@cache
def files() -> list[Entry]:
    """Bundled files are in the one layout, so a pattern reads them, and far sooner than a parse."""
    texts = {name: bundle.text_of(name) for name in bundle.listed()}
    return [
        Entry(title[1], name, title[2], " ".join(_ABOUT.findall(text)))
        for name, text in texts.items()
        if (title := _TITLE.search(text))
    ]


@cache
def options() -> list[Entry]:
    homes: dict[str, dict[str, str]] = defaultdict(dict)
    for name in sorted(bundle.paths(), key=bundle.games().__contains__):
        for option, default in _OPTION.findall(bundle.text_of(name)):
            homes[option][name] = default
    found = []
    for option, defaults in homes.items():
        name, default = next(iter(defaults.items()))
        where = f'An option of "{name}"' if name in bundle.listed() else "An option of every game"
        found.append(Entry("option", option, option, f"{where}. It is {default}.", (*defaults,)))
    return found


def _recipes() -> list[Entry]:
    outputs = (entry.output for entry in phrasebook().entries if entry.section == "recipes")
    return [Entry("recipe", place, "", about) for place, about in (o.split(": ") for o in outputs)]


def homes(option: str) -> list[str]:
    """The bundled house rules that have this option."""
    rules = {entry.name for entry in files() if entry.kind == "house rules"}
    return [file for each in options() if each.name == option for file in each.of if file in rules]


def with_words(words: str) -> list[Entry]:
    """The best first, and none that has only a small part of what was asked for."""
    asked = _asked(words)
    whole = sum(_weight(forms) for forms in asked)
    asked += [frozenset([pair]) for pair in _pairs(words[: 20 * MOST_WORDS])]
    scores = [(sum(_score(forms, terms) for forms in asked), entry) for entry, terms in _index()]
    least = max(_FAIR_SHARE * whole, _OF_THE_BEST * max(score for score, _ in scores))
    return [entry for score, entry in sorted(scores, key=lambda s: -s[0]) if score >= least > 0]


def described_by(line: str) -> list[Entry]:
    """The house rule, if there is just one, whose own description says much the same."""
    asked = _asked(line)
    said = frozenset().union(*asked)

    def is_alike(about: list[frozenset[str]]) -> bool:
        told = frozenset().union(*about)
        return _share(asked, told) > _OF_THE_LINE and _share(about, said) > _OF_THE_DESCRIPTION

    found = [entry for entry, about in _descriptions() if is_alike(about)]
    return found if len(found) == 1 else []


@cache
def _descriptions() -> list[tuple[Entry, list[frozenset[str]]]]:
    return [(entry, _asked(entry.about)) for entry in files() if entry.kind == "house rules"]


def _share(words: list[frozenset[str]], among: frozenset[str]) -> float:
    """A number that is missing spoils it all."""
    if any(min(forms).isdecimal() and not forms & among for forms in words):
        return 0
    found = sum(_weight(forms) for forms in words if forms & among)
    return found and found / sum(map(_weight, words))


@lru_cache(maxsize=2048)
def _weight(forms: frozenset[str]) -> float:
    return min((_rarity(form) for form in forms if form in _counts()), default=_rarity(""))


def _asked(text: str) -> list[frozenset[str]]:
    """For each word that matters, all that it may stand for."""
    found = []
    for stem in _stems(text[: 20 * MOST_WORDS])[:MOST_WORDS]:
        forms = _forms(stem)
        if not forms & _counts().keys() and stem not in phrasebook().vocabulary:
            forms |= set(near_words(stem, (w for w in _counts() if w[0] == stem[0]))[:1])
        found.append(frozenset(forms))
    return list(dict.fromkeys(found))


def _stems(text: str) -> list[str]:
    book = phrasebook()
    stems = (stem for stem in book.stems(text) if stem[0].isalnum() and stem not in book.light)
    return [s for s in stems if not any(len(said) == 1 for said, _ in book.fillers.get(s, ()))]


def _forms(stem: str) -> set[str]:
    same = {meant for said, meant, _ in phrasebook().synonyms.get(stem, ()) if len(said) == 1}
    bare = _bare(stem)
    return {stem, bare, *same} | ({f"{bare}e", bare[:-1]} if bare != stem else set())


def _bare(stem: str) -> str:
    return re.sub(r"(?<=...)(ing|ed|able)$", "", stem)


def _pairs(text: str) -> list[str]:
    """Small words count only beside another, as in "out of turn"."""
    book = phrasebook()
    stems = (stem for stem in book.stems(text) if stem not in ("a", "the"))
    pairs = (pair for pair in pairwise(stems) if all(map(str.isalnum, pair)))
    return [" ".join(pair) for pair in pairs if not book.light.issuperset(pair)]


@cache
def _index() -> list[tuple[Entry, dict[str, float]]]:
    """The words of each entry, weighted. An option is also what its house rule is about."""
    about, also_said = {entry.name: entry.about for entry in files()}, _also_said()
    index = []
    for each in (*files(), *options(), *_recipes()):
        texts = [
            (" ".join([also_said[each.name], *(about.get(f, "") for f in each.of)]), _ALSO_SAID),
            (each.about * (each.kind != "option"), _DESCRIBED),
            (f"{each.name} | {each.title}" * (each.kind != "recipe"), _NAMED),
        ]
        terms: dict[str, float] = {}
        for text, weight in texts:
            stems = set(_stems(text))
            terms |= dict.fromkeys([*stems, *map(_bare, stems)], weight)
            terms |= dict.fromkeys(_pairs(text), weight * _A_PAIR)
        index.append((each, terms))
    return index


def _also_said() -> dict[str, str]:
    """By the name of a house rule, option or recipe, the words that the phrasebook needs for it."""
    entries = phrasebook().entries
    sections: dict[str, str] = defaultdict(str)
    for entry in entries:
        sections[entry.section] += f"| {entry.patterns} "
    found: dict[str, str] = defaultdict(str)
    for entry in entries:
        recipe = [entry.output.partition(": ")[0]] * (entry.section == "recipes")
        for name in recipe or re.findall(r'(?:uses|set) "(.*?)"', entry.output)[-1:]:
            needed = " | ".join(c for c in entry.patterns.split("&") if c.strip()[0] not in "?!")
            found[name] += " | " + SLOT.sub("|", SLOT.sub(lambda slot: sections[slot[1]], needed))
    return found


@cache
def _counts() -> Counter[str]:
    return Counter(term for _, terms in _index() for term in terms)


def _rarity(term: str) -> float:
    """A word that no entry has counts for as much as one that a few have."""
    return math.log(len(_index()) / (_counts()[term] or 8))


def _score(forms: frozenset[str], terms: dict[str, float]) -> float:
    return max((terms[form] * _rarity(form) for form in forms if form in terms), default=0)
