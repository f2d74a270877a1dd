"""The words that a typed word may stand for."""

from __future__ import annotations

import re
from collections import defaultdict
from difflib import SequenceMatcher
from functools import lru_cache

from unorules._fixes.phrasebook import TENTH, phrasebook

ENDING, SLIP, FAR_SLIP = 3 * TENTH // 2, 4 * TENTH, 7 * TENTH
_CLOSE, _NEAR, _FOR_THE_SOUND = 0.85, 0.74, 0.25
_MOST_GUESSES, _SHORT = 3, 2
_SOUNDS = {
    "ph": "f", "t?ch": "j", "c(?=[eiy])|z": "s", "[cq]": "k", "x": "ks", "gh": "", "^wh": "w",
    "^[aeiou]": "a", "(?<=.)[aeiouywh]": "", r"(.)\1+": r"\1",
}  # fmt: skip


@lru_cache(maxsize=1024)
def forms(stem: str, names: frozenset[str]) -> dict[str, int]:
    """Itself, itself without an ending, or what it may be a slip for. `names` are the game's."""
    known = phrasebook().vocabulary
    found, guessed = {stem: 0}, {stem: 0}
    for ending in ("ing", "ed", "e", "able", "ly"):
        if stem.endswith(ending) and len(bare := stem.removesuffix(ending)) > 1:
            bases = {bare, f"{bare}e", bare[:-1] * (bare[-1] == bare[-2])} - {stem}
            found |= dict.fromkeys(sorted(bases & known), ENDING)
            if len(bare) > _SHORT and not bases & known:
                guessed[bare] = ENDING
    if stem not in known and stem not in names and stem.isalpha() and len(stem) > 2:
        for typed, extra in guessed.items():
            found = {**{word: cost + extra for word, cost in _slips(typed, names).items()}, **found}
    return found


def _slips(stem: str, names: frozenset[str]) -> dict[str, int]:
    """Children spell by ear, so a word that sounds the same need not look very like it."""
    sound, index, matcher = _sound(stem), _index(names), SequenceMatcher(b=stem)
    likeness = {}
    for word in {word for key in (sound.upper(), *_shortened(stem)) for word in index.get(key, ())}:
        matcher.set_seq1(word)
        is_alike = _sound(word) == sound or sorted(word) == sorted(stem)
        likeness[word] = matcher.ratio() + _FOR_THE_SOUND * is_alike
    best = sorted(likeness, key=lambda word: (-likeness[word], word))[:_MOST_GUESSES]
    costs = {
        word: (SLIP if likeness[word] > _CLOSE else FAR_SLIP) + n * TENTH
        for n, word in enumerate(best)
        if likeness[word] > _NEAR
    }
    return costs | {word: TENTH for word in likeness if _undoubled(word) == _undoubled(stem)}


def _undoubled(word: str) -> str:
    return re.sub(r"([^aeiou])\1", r"\1", word)


@lru_cache(maxsize=8)
def _index(names: frozenset[str]) -> dict[str, tuple[str, ...]]:
    """By sound, in capitals, and by what is left when a letter goes."""
    found: dict[str, tuple[str, ...]] = defaultdict(tuple)
    for word in filter(str.isalpha, phrasebook().vocabulary | names):
        for key in (_sound(word).upper(), *_shortened(word)):
            found[key] += (word,)
    return found


def _shortened(word: str) -> set[str]:
    return {word[:n] + word[n + 1 :] for n in range(len(word) + 1)}


@lru_cache(maxsize=4096)
def _sound(word: str) -> str:
    for spelt, heard in _SOUNDS.items():
        word = re.sub(spelt, heard, word)
    return word
