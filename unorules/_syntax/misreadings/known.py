"""The names that an author may have meant: those in their file, and those that ship."""

from __future__ import annotations

import re
from functools import cache

from unorules._resources import folder
from unorules._syntax.words import NUMERALS, Word, stem

_QUOTED = re.compile(r'["\u201c]([^"\u201c\u201d\n]{1,40})["\u201d]')
_DECLARED = re.compile(
    r"^[^\S\n]*(card|option|counter|action|colou?r|suit)s? ([^:#\n]{1,200})", re.I | re.M
)
_SORTS = {"counter": "option", "color": "colour", "suit": "colour"}


class Known:
    """Cards, options and counters, actions and colours, each by the stems of its name."""

    def __init__(self, text: str) -> None:
        self._names = {sort: dict(names) for sort, names in _bundled().items()}
        for sort, names in _declared(text).items():
            self._names[sort] |= names

    def name(self, sort: str, words: list[Word]) -> str | None:
        if any(word.sort == "text" for word in words):
            return None
        return self._names[sort].get(_key(" ".join(word.text for word in words)))


def _key(name: str) -> tuple[str, ...]:
    return tuple(str(NUMERALS.get(word, word)) for word in map(stem, name.split()))


def _declared(text: str) -> dict[str, dict[tuple[str, ...], str]]:
    found: dict[str, dict[tuple[str, ...], str]] = {
        sort: {} for sort in ("card", "option", "action", "colour")
    }
    for keyword, rest in _DECLARED.findall(text):
        sort = _SORTS.get(keyword.lower(), keyword.lower())
        names = re.findall(r"\w+", rest) if sort == "colour" else _QUOTED.findall(rest)
        found[sort] |= {_key(name): name for name in names if name not in ("on", "the", "back")}
    return found


@cache
def _bundled() -> dict[str, dict[tuple[str, ...], str]]:
    paths = sorted(folder("rules").rglob("*.uno"))
    return _declared("\n".join(path.read_text(encoding="utf-8") for path in paths))
