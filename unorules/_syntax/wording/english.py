"""The little English grammar that the language needs."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable
from typing import TypeVar

T = TypeVar("T")

_IRREGULAR = {"are": "is", "were": "was", "have": "has", "do": "does", "go": "goes"}
_UNCHANGED = ("can", "cannot", "held", "chose", "did", "whose")
_HISSES = ("s", "sh", "ch", "x", "z")
_VOWEL_SOUND = re.compile(r"\W*(?!uno\b|uni|one\b|eu)(?:[aeiou]|8|1[18](?:\d{3})*(?!\d))", re.I)


def join(*words: str | None) -> str:
    return " ".join(word for word in words if word)


def maybe(word: Callable[[T], str], node: T | None) -> str | None:
    return None if node is None else word(node)


def listed(items: Iterable[str], conjunction: str) -> str:
    """`a, b or c`"""
    *most, last = items
    return f"{', '.join(most)} {conjunction} {last}" if most else last


def agree(predicate: str, plural: bool) -> str:
    """A predicate written for `you`, such as `draw 1 card`, fitted to its subject."""
    verb, _, rest = predicate.partition(" ")
    if plural or verb in _UNCHANGED:
        return predicate
    return join(_IRREGULAR.get(verb) or verb + ("es" if verb.endswith(_HISSES) else "s"), rest)


def article(phrase: str) -> str:
    return "an" if _VOWEL_SOUND.match(phrase) else "a"


def inflect(noun: str, plural: bool) -> str:
    """One of the language's nouns, such as `cards drawn`, in the singular or the plural."""
    head = re.search(r"\b(player|card|discard|turn|point|round|time|deck)s?\b", noun)
    if head is None:
        return noun + "s" * plural
    return noun[: head.end(1)] + "s" * plural + noun[head.end() :]


def counted(count: int, noun: str) -> str:
    """`1 card`, `2 cards`"""
    return f"{count} {inflect(noun, abs(count) != 1)}"


def capitalised(text: str) -> str:
    return text[:1].upper() + text[1:]


def option_value(value: int | bool) -> str:
    return ("no", "yes")[value] if isinstance(value, bool) else str(value)
