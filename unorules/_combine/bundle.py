"""The rule files that ship with the library."""

from __future__ import annotations

import re
from functools import cache
from pathlib import Path

from unorules._resources import folder
from unorules._syntax.tree import name_key

_RULE_LINE = re.compile(r'^rule "([^"]+)"', re.MULTILINE)


@cache
def paths() -> dict[str, Path]:
    """Games, then house rules, then the parts that games are based on."""
    rules = folder("rules")
    folders = rules, rules / "house", rules / "parts"
    return {
        path.stem: path
        for each in folders
        for path in sorted(each.glob("*.uno"), key=lambda path: path.stem)
    }


def games() -> list[str]:
    return [name for name, path in paths().items() if path.parent == folder("rules")]


def listed() -> list[str]:
    return [name for name, path in paths().items() if path.parent.name != "parts"]


@cache
def text_of(name: str) -> str:
    return paths()[name].read_text(encoding="utf-8")


@cache
def rule_names() -> frozenset[str]:
    return frozenset(
        name_key(rule) for name in paths() for rule in _RULE_LINE.findall(text_of(name))
    )
