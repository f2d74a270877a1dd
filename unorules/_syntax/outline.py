"""The lines of a file, nested by their indentation."""

from __future__ import annotations

import re

from attrs import Factory, define

from unorules import _limits
from unorules._diagnostics import Diagnostic, Span
from unorules._errors import RuleError
from unorules._syntax.words import Word, cut

_LINE_END = re.compile(r"\r\n|[\n\r\u2028\u2029]")
_UNSEEN = dict.fromkeys(map(ord, "\ufeff\u200b"))
_MOST_FAULTS = 100


@define
class Line:
    """`above` has the comments and blank lines (as "") that come before the line."""

    span: Span
    words: list[Word]
    indent: int
    comment: str | None = None
    above: list[str] = Factory(list)
    children: list[Line] = Factory(list)


@define
class Outline:
    lines: list[Line]
    below: list[str]


def outline(text: str, file: str, faults: list[Diagnostic]) -> Outline:
    """A line that can't be cut into words is kept without any, so that its block has a place."""
    root = Line(Span(file, 0, 0, 0, ""), [], -1)
    path = [root]
    above: list[str] = []
    for number, source in enumerate(_LINE_END.split(text.translate(_UNSEEN)), 1):
        stop_at_too_many(faults)
        margin = len(source) - len(source.lstrip())
        span = Span(file, number, margin + 1, len(source.rstrip()) + 1, source)
        try:
            words, comment = cut(span)
            if not words:
                above.append(comment or "")
                continue
        except RuleError as error:
            faults += error.diagnostics
            words, comment = [], None
        line = Line(span, words, len(source[:margin].expandtabs(8)), comment, above)
        above = []
        while line.indent <= path[-1].indent:
            path.pop()
        siblings = path[-1].children
        if siblings and line.indent != siblings[0].indent:
            faults.append(_uneven(line, siblings[0]))
        if len(path) > _limits.DEPTH:
            message = f"blocks are nested more than {_limits.DEPTH} deep, which is the limit"
            raise RuleError([*faults, Diagnostic(message, span)])
        siblings.append(line)
        path.append(line)
    return Outline(root.children, above)


def stop_at_too_many(faults: list[Diagnostic]) -> None:
    if len(faults) >= _MOST_FAULTS:
        last = Diagnostic(f"stopped after {_MOST_FAULTS} faults", faults[-1].span)
        raise RuleError([*faults, last])


def _uneven(line: Line, sibling: Line) -> Diagnostic:
    mixed = ("\t" in line.span.source[: line.span.column]) != (
        "\t" in sibling.span.source[: sibling.span.column]
    )
    return Diagnostic(
        "this line's indentation matches none of the lines above it",
        line.span,
        "One is indented with tabs and the other with spaces. Use one or the other."
        if mixed
        else "Lines of one block start in the same column.",
        (("It is nearest to this line:", sibling.span),),
    )
