"""Parsing a whole file, a line at a time, so that one run finds every faulty line."""

from __future__ import annotations

from typing import Any, NamedTuple

from attrs import evolve

from unorules import _limits
from unorules._diagnostics import Diagnostic, Span
from unorules._errors import RuleError
from unorules._faults import Faults
from unorules._syntax import lexer
from unorules._syntax import tree as t
from unorules._syntax.outline import Line, nested_too_deep, outline
from unorules._syntax.sentence import read
from unorules._syntax.shapes import WITH_A_COLON
from unorules._syntax.words import Word

_NEEDS_BODY = *WITH_A_COLON, t.Rule, t.Example
_OPENS = {"rule": "rule_line", "card": "statement_line", "example": "example_line"}
_OPENS |= {"game": "file_line", "house": "file_line"}


class Parsed(NamedTuple):
    """The tree lacks the faulty lines, and all that stands under them."""

    tree: t.File
    faults: tuple[Diagnostic, ...]


def parse(text: str, file: str = "<text>", start: str = "file_line") -> t.File:
    tree, faults = parse_leniently(text, file, start)
    if faults:
        raise RuleError(faults)
    return tree


def parse_leniently(text: str, file: str, start: str = "file_line") -> Parsed:
    """Raises `RuleError` only for a file that passes a limit."""
    reader = _Reader(text)
    body = reader.block(outline(text, file, reader.faults).lines, start, 1)
    faults = sorted(reader.faults, key=lambda fault: (fault.line, fault.column))
    return Parsed(t.File(body, at=Span(file, 1, 1, 1, "")), tuple(faults))


def start_beneath(faulty: Line, start: str) -> str:
    """The start symbol for the lines under a faulty one, as far as they or its first word tell."""
    starts = ("statement_line", "rule_line", "example_line", "file_line")
    firm = [child for child in faulty.children[:5] if not _is_prose(child.words)]
    opening = faulty.words[0].stem if faulty.words else ""
    told = _OPENS.get(opening) if start == "file_line" else None
    fitting = (each for child in firm for each in starts if _fits(child, each))
    return told or next(fitting, "rule_line" if start == "file_line" else "statement_line")


def start_under(node: t.Node) -> str:
    """The start symbol for the lines under this one."""
    if isinstance(node, t.Title | t.Option | t.Counter | t.PileDeclaration):
        return "file_line"
    if isinstance(node, t.Rule):
        return "rule_line"
    return "example_line" if isinstance(node, t.Example) else "statement_line"


def opened(line: Line, start: str) -> Line:
    """`if ...: you draw 1 card` on one line, as the two lines that it stands for."""
    marks = [index for index, word in enumerate(line.words[:-1]) if word[:2] == ("mark", ":")]
    if not marks or start not in ("rule_line", "statement_line"):
        return line
    head, rest = line.words[: marks[0] + 1], line.words[marks[0] + 1 :]
    if line.children or _is_prose(head) or head[0].stem == "card":
        return line
    return evolve(line, words=head, children=[Line(line.span, rest, line.indent + 1)])


class _Reader:
    def __init__(self, text: str) -> None:
        self.text = text
        self.faults = Faults()
        self._colours: frozenset[str] = frozenset()

    def block(self, lines: list[Line], start: str, depth: int) -> tuple[Any, ...]:
        nodes: list[Any] = []
        branches: list[list[t.Otherwise]] = []
        sound = True
        waiting = lines[::-1]
        while waiting:
            node = self._sentence(opened(waiting.pop(), start), start, depth, waiting)
            if isinstance(node, t.Otherwise):
                if nodes and _takes_otherwise(nodes[-1], branches[-1]):
                    branches[-1].append(node)
                elif sound:
                    hint = 'It starts in the same column as its "if", with nothing between them.'
                    self._fault('this "otherwise" has no "if" just above it', node.at, hint)
            elif node is not None:
                nodes.append(node)
                branches.append([])
            sound = node is not None
        return tuple(map(self._with_branches, nodes, branches))

    def _fault(self, message: str, at: Span, hint: str | None = None) -> None:
        self.faults.append(Diagnostic(message, at, hint))

    def _sentence(self, line: Line, start: str, depth: int, waiting: list[Line]) -> Any:
        """`waiting` has the lines that follow at this indentation, the next one last."""
        if depth > _limits.DEPTH:
            raise RuleError([*self.faults, nested_too_deep(line.span)])
        try:
            node = read(line.words, start, line.span) if line.words else None
        except RuleError as error:
            self.faults += error.diagnostics
            return None
        except lexer.Stuck:
            self._misread(line, start, depth)
            return None
        if node is None or not line.children:
            return self._without_block(node, line, start, depth, waiting)
        if getattr(node, "body", None) != ():
            message = "this line is indented, but the line above it does not open a block"
            self._fault(message, line.children[0].span, "Start the two in the same column.")
            self.block(line.children, start, depth)
            return node
        body = self.block(line.children, start_under(node), depth + 1)
        if isinstance(node, t.Option | t.Counter | t.PileDeclaration):
            what = "a pile" if isinstance(node, t.PileDeclaration) else "an option or a counter"
            for each in (each for each in body if not isinstance(each, t.Prose)):
                hint = "Start this line at the margin."
                self._fault(f"only notes can stand under {what}", each.at, hint)
        return evolve(node, body=body)

    def _without_block(
        self, node: Any, line: Line, start: str, depth: int, waiting: list[Line]
    ) -> Any:
        if node is None:
            self._misread(line, start, depth)
        elif getattr(node, "body", None) == ():
            strays = []
            while waiting and self._has_strayed(waiting[-1], start, node):
                strays.append(waiting.pop())
            if strays:
                self.faults.append(_unindented(strays[0], line))
            elif isinstance(node, _NEEDS_BODY):
                hint = "Write what belongs to it on the next lines, indented further."
                self._fault("nothing stands under this line", line.span, hint)
        return node

    def _has_strayed(self, line: Line, start: str, heading: t.Node) -> bool:
        """Whether the line makes sense only somewhere under the heading."""
        under = start_under(heading)
        starts = [under, "statement_line"] if under == "rule_line" else [under]
        is_note = _is_prose(line.words) and isinstance(heading, _NEEDS_BODY)
        if under == start or (_fits(line, start) and not is_note):
            return False
        return any(_fits(line, each) for each in starts)

    def _misread(self, line: Line, start: str, depth: int) -> None:
        """The block under a faulty line is still read."""
        from unorules._syntax import misreading  # Sound files don't wait for it.

        self._colours = self._colours or misreading.colours_in(self.text)
        if line.words:
            self.faults.append(misreading.misreading(line, start, self._colours))
        self.block(line.children, start_beneath(line, start), depth + 1)

    def _with_branches(self, node: Any, branches: list[t.Otherwise]) -> Any:
        """An `otherwise, if` becomes an `If` inside the `otherwise` of the one above."""
        if not branches:
            return node
        below: t.Block = ()
        for branch in reversed(branches):
            if branch.condition is None:
                below = branch.body
            else:
                below = (t.If(branch.condition, branch.body, below, at=branch.at),)
            if 2 + _branches(below) > _limits.BRANCHES:
                message = f'an "if" has more than {_limits.BRANCHES} branches, which is the limit'
                raise RuleError([*self.faults, Diagnostic(message, node.at)])
        return evolve(node, otherwise=below)


def _branches(block: t.Block) -> int:
    """The most `otherwise`s on any one way down through the block."""
    most = 0
    for node in block:
        below = getattr(node, "otherwise", ())
        most = max(most, _branches(getattr(node, "body", ())), _branches(below) + bool(below))
    return most


def _takes_otherwise(node: t.Node, branches: list[t.Otherwise]) -> bool:
    return isinstance(node, t.If | t.Offer) and (not branches or bool(branches[-1].condition))


def _is_prose(words: list[Word]) -> bool:
    return any(" ".join(word.stem for word in words[:n]) in t.PROSE_KINDS for n in (1, 2))


def _fits(line: Line, start: str) -> bool:
    try:
        return bool(line.words and lexer.tokens(opened(line, start).words, start))
    except lexer.Stuck:
        return False


def _unindented(stray: Line, heading: Line) -> Diagnostic:
    return Diagnostic(
        "this line is not indented, so it does not belong to the line above",
        stray.span,
        "Put two more spaces before each line that belongs to a heading than before the heading.",
        (("The heading is here:", heading.span),),
    )
