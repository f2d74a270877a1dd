"""The names that a file can use, and where each is declared."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from unorules._combine import bundle
from unorules._combine.sources import Source
from unorules._diagnostics import Span
from unorules._editor.sentences import sentences
from unorules._syntax import tree as t
from unorules._syntax.words import Word

# The nearest of these words before a name in quotes says what it names.
_CUES = {
    "based": "game",
    "playing": "file",
    "beat": "house rules",
    "rule": "rule",
    "before": "rule",
    "after": "rule",
    "use": "action",
    "used": "action",
    "report": "action",
    "mark": "mark",
    "marked": "mark",
    "unmark": "mark",
    "remember": "memory",
    "remembered": "memory",
    "forget": "memory",
    "tagged": "tag",
}
_JOINERS = ("and", "or", ",")
_BEFORE_A_NEW_NAME = ("game", "card", "pile", "option", "counter", "action", "example")


class Declared(NamedTuple):
    sort: str
    text: str
    at: Span


def declared_in(sources: Iterable[Source]) -> list[Declared]:
    """In the order of the files, and then the bundled files themselves."""
    games = bundle.games()
    return [
        *(name for source in sources for name in _of_file(source.text, source.name)),
        *(
            Declared("game" if name in games else "house rules", name, _top_of(name))
            for name in bundle.listed()
        ),
    ]


def sorts_after(words: Sequence[Word], start: str) -> tuple[str, ...]:
    """What a name in quotes, other than a card's, stands for after these words."""
    if start == "file_line" and words and words[0].stem == "use":
        return ("house rules",)
    if [word.stem for word in words[-3:]] == ["until", "the", "next"]:
        return ("action",)
    for place, word in reversed(list(enumerate(words))):
        if word.sort == "text" and not all(
            later.sort == "text" or later.stem in _JOINERS for later in words[place:]
        ):
            break  # The cue before it has had its name.
        if sort := _CUES.get(word.stem):
            return ("game", "house rules") if sort == "file" else (sort,)
    if words and words[-1].stem in _BEFORE_A_NEW_NAME:
        return ()
    if words and words[-1].stem in ("the", "your", "their", "'s", "on"):
        return "counter", "option", "pile"
    said = " ".join(word.stem for word in words if word.sort != "mark")
    return () if said in (*t.PROSE_KINDS, "announce") else ("option", "counter")


def _top_of(name: str) -> Span:
    return Span(f"{name}.uno", 1, 1, 1, "")


@lru_cache(maxsize=128)
def _of_file(text: str, file: str) -> tuple[Declared, ...]:
    return tuple(
        Declared(sort, name.text, name.at)
        for sentence in sentences(text, file)
        for node in (sentence.node.walk() if sentence.node else ())
        for sort, name in _declares(node)
    )


def _declares(node: t.Node) -> Iterator[tuple[str, t.Name]]:
    match node:
        case t.CardDeclaration(symbols):
            named = (each for each in symbols if isinstance(each, t.Name))
            yield from (("card", each) for each in named if not each.text.isdecimal())
        case t.CardFact("tagged", _, t.Name() as tag):
            yield "tag", tag
        case t.Colours():
            yield from (("colour", name) for name in node.names)
        case t.Option() | t.Counter() | t.Rule() | t.Action():
            yield type(node).__name__.lower(), node.name
        case t.PileDeclaration():
            yield from (("pile", name) for name in node.names)
        case t.Mark():
            yield "mark", node.mark
        case t.Remember():
            yield "memory", node.mark
        case t.Playing():
            yield from (("player", name) for name in node.players)
