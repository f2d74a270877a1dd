"""Parsing a whole file, a line at a time, so that one run finds every faulty line."""

from __future__ import annotations

from typing import Any

from attrs import evolve

from unorules._diagnostics import Diagnostic, Span
from unorules._errors import RuleError
from unorules._syntax import grammar, lexer
from unorules._syntax import tree as t
from unorules._syntax.build import build
from unorules._syntax.misreadings import explain
from unorules._syntax.outline import Line, outline, stop_at_too_many

_NEEDS_BODY = (
    *(t.Trigger, t.Replacement, t.Effect, t.Action, t.Rule, t.Example),
    *(t.If, t.Offer, t.Otherwise, t.ForEach, t.Repeat, t.RepeatUntil),
)
_STARTS_UNDER = {"game": "file_line", "house": "file_line", "option": "file_line",
                 "counter": "file_line", "example": "example_line"}  # fmt: skip


def parse(text: str, file: str = "<text>") -> t.File:
    faults: list[Diagnostic] = []
    body = _block(outline(text, file, faults).lines, "file_line", faults)
    if faults:
        raise RuleError(sorted(faults, key=lambda fault: (fault.line, fault.column)))
    return t.File(body, at=Span(file, 1, 1, 1, ""))


def parse_line(line: Line, start: str) -> Any:
    """The tree of this line alone, without the block under it."""
    try:
        tokens = lexer.tokens(line.words, start)
    except lexer.Stuck as stuck:
        raise RuleError([explain(line.span, line.words, start, stuck)]) from None
    parser: Any = grammar.parser().parse_interactive("", start)
    for token in tokens:
        parser.feed_token(token)
    return build(parser.feed_eof(tokens[-1]), line.span)


def start_under(line: Line, start: str) -> str:
    """The start symbol for the lines under this one, known even if this one is faulty."""
    first = line.words[0].stem if line.words else line.span.source.split()[0].casefold()
    if start != "file_line":
        return "statement_line"
    return "rule_line" if first == "rule" else _STARTS_UNDER.get(first, "statement_line")


def _block(lines: list[Line], start: str, faults: list[Diagnostic]) -> tuple[Any, ...]:
    nodes: list[Any] = []
    sound = True
    for line in lines:
        stop_at_too_many(faults)
        node = _sentence(_opened(line, start), start, faults)
        if isinstance(node, t.Otherwise):
            joined = _with_otherwise(nodes[-1], node) if nodes else None
            if joined:
                nodes[-1] = joined
            elif sound:
                faults.append(Diagnostic('this "otherwise" has no "if" just above it', node.at))
        elif node is not None:
            nodes.append(node)
        sound = node is not None
    return tuple(nodes)


def _opened(line: Line, start: str) -> Line:
    """`if ...: you draw 1 card` on one line, as the two lines that it stands for."""
    marks = [index for index, word in enumerate(line.words[:-1]) if word[:2] == ("mark", ":")]
    if not marks or line.children or start not in ("rule_line", "statement_line"):
        return line
    head, rest = line.words[: marks[0] + 1], line.words[marks[0] + 1 :]
    if rest[0].sort == "text" and len(rest) == 1:
        return line
    return evolve(line, words=head, children=[Line(line.span, rest, line.indent + 1)])


def _sentence(line: Line, start: str, faults: list[Diagnostic]) -> Any:
    node = None
    try:
        node = parse_line(line, start) if line.words else None
    except RuleError as error:
        faults += error.diagnostics
    if node is None:
        under = start_under(line, start)
        if start != "file_line" or under != "statement_line":
            _block(line.children, under, faults)
        return None
    if not line.children:
        if isinstance(node, _NEEDS_BODY) and not node.body:
            hint = "Write what belongs to it on the next lines, indented further."
            faults.append(Diagnostic("nothing stands under this line", line.span, hint))
        return node
    if getattr(node, "body", None) != ():
        message = "this line is indented, but the line above it does not open a block"
        faults.append(Diagnostic(message, line.children[0].span, "Line the two up."))
        _block(line.children, start, faults)
        return node
    body = _block(line.children, start_under(line, start), faults)
    if isinstance(node, t.Option | t.Counter):
        faults += [
            Diagnostic("only notes can stand under an option or a counter", each.at)
            for each in body
            if not isinstance(each, t.Prose)
        ]
    return evolve(node, body=body)


def _with_otherwise(above: Any, branch: t.Otherwise) -> t.Statement | None:
    """An `otherwise, if` becomes an `If` inside the `otherwise` of the one above."""
    if not isinstance(above, t.If | t.Offer):
        return None
    if not above.otherwise:
        if branch.condition is None:
            return evolve(above, otherwise=branch.body)
        return evolve(above, otherwise=(t.If(branch.condition, branch.body, at=branch.at),))
    inner = above.otherwise[0]
    if inner.at.column > above.at.column:
        return None
    joined = _with_otherwise(inner, branch)
    return joined and evolve(above, otherwise=(joined,))
