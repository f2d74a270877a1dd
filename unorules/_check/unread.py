"""Telling real faults from those that only come of a line that could not be read."""

from __future__ import annotations

from collections.abc import Iterable, Iterator

from unorules._combine.sources import Recipe
from unorules._diagnostics import Diagnostic, Span
from unorules._syntax import tree as t
from unorules._syntax.outline import Line, outline
from unorules._syntax.shapes import walk

_BRINGS_NAMES = ("game", "based", "use", "colour")


def independent(faults: Iterable[Diagnostic], recipe: Recipe) -> Iterator[Diagnostic]:
    """Those on a name that no unread line has, and the others in blocks that were read whole."""
    unread: list[Line] = []
    names: dict[Span, str] = {}
    whole: set[Span] = set()
    for source in (source for source in recipe.sources if not source.bundled):
        nodes = walk(source.tree().body)
        names |= {node.at: node.key for node in nodes if isinstance(node, t.Name)}
        read = {node.at.line: node for node in reversed(nodes)}
        for top in outline(source.text, source.name, []).lines:
            lines = list(_with_block(top))
            missed = [line for line in lines if line.span.line not in read and not _is_else(line)]
            unread += missed
            if not missed:
                parts = (read[line.span.line] for line in lines[1:] if line.span.line in read)
                whole |= {node.at for part in parts for node in part.walk()}
    if any(_may_bring_names(line) for line in unread):
        return
    words = t.name_key(" ".join(line.span.source for line in unread))
    for fault in faults:
        if names[fault._at] not in words if fault._at in names else fault._at in whole:
            yield fault


def _with_block(line: Line) -> Iterator[Line]:
    yield line
    for child in line.children:
        yield from _with_block(child)


def _is_else(line: Line) -> bool:
    """A plain `otherwise` is folded into its `if`, and has no node."""
    return [word.stem for word in line.words] == ["otherwise", ":"]


def _may_bring_names(line: Line) -> bool:
    return not line.words or line.words[0].stem in _BRINGS_NAMES
