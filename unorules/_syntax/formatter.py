"""The one layout of a rule file."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import suppress
from typing import Any, NamedTuple

from attrs import evolve

from unorules._errors import RuleError
from unorules._syntax import lexer
from unorules._syntax.outline import Aside, Line, outline
from unorules._syntax.parser import opened, parse, start_under
from unorules._syntax.sentence import read
from unorules._syntax.text import decode
from unorules._syntax.wording import Wording
from unorules._syntax.wording.lines import INDENT
from unorules._syntax.words import cut


class _Row(NamedTuple):
    """A line as it will be written. `source` is what it was."""

    depth: int
    text: str
    source: Line
    stands_apart: bool = False


class _InSuits(Wording):
    def colour_word(self) -> str:
        return "suit"


def format_rules(text: str | bytes, /, *, name: str = "<text>") -> str:
    """The text of a rule file in the one layout, with its comments and its meaning kept.

    Text that does not parse raises `RuleError`, in which the file is called `name`.
    """
    text = decode(text, name)
    parse(text, name)
    found = outline(text, name, [])
    written = _laid_out(list(_rows(found.lines, "file_line", 0)), found.below)
    formatted = "".join(f"{line}\n" for line in written)
    if formatted != text:
        parse(decode(formatted, name), name)  # The longer layout may have passed a limit.
    return formatted


def _rows(lines: list[Line], start: str, depth: int) -> Iterator[_Row]:
    after_block = False
    for line in (opened(line, start) for line in lines):
        node = read(line.words, start, line.span)
        first, *rest = reworded(node, line, start)
        is_block = bool(line.children)
        comment = f"  {line.comment}" if line.comment else ""
        yield _Row(depth, first + comment, line, depth == 0 and (is_block or after_block))
        yield from (_Row(depth + 1, text, Line(line.span, [], line.indent + 1)) for text in rest)
        yield from _rows(line.children, start_under(node), depth + 1)
        after_block = is_block


def reworded(node: Any, line: Line, start: str) -> list[str]:
    """The standard wording, or the author's own where that would not say quite the same.

    `if ..., you draw 1 card` becomes two lines.
    """
    in_suits = any(word.stem == "colour" and word.text[0] in "sS" for word in line.words)
    texts = [text.lstrip() for text in (_InSuits if in_suits else Wording)().lines(node)]
    typed = [line.span.source[line.words[0].column - 1 : line.words[-1].end - 1]]
    if texts == typed:
        return typed
    meant = [evolve(node, body=()), *node.body] if len(texts) > 1 else [node]
    spans = [line.span._replace(column=1, source=text) for text in texts]
    with suppress(lexer.Stuck, RuleError):
        if [read(cut(span)[0], start, span) for span in spans] == meant:
            return texts
    return typed


def _laid_out(rows: list[_Row], below: list[Aside]) -> list[str]:
    written: list[str] = []
    open_lines: list[int] = []
    for row in rows:
        above = row.source.above
        trailing = _trailing(above, row.source.indent) if row.depth < len(open_lines) else 0
        written += _asides(above[:trailing], open_lines, row.depth)
        leading = _asides(above[trailing:], [], row.depth)
        if row.depth >= len(open_lines) > 0:
            leading = leading[leading[:1] == [""] :]
        elif row.stands_apart:
            written.append("")
        written += [*leading, INDENT * row.depth + row.text]
        open_lines[row.depth :] = [row.source.indent]
    trailing = _trailing(below, open_lines[0]) if open_lines else 0
    written += _asides(below[:trailing], open_lines, 0) + _asides(below[trailing:], [], 0)
    written = _single_spaced(["", *written, ""])
    return written[1:-1]


def _trailing(asides: list[Aside], indent: int) -> int:
    """How many of them close the block above, being indented further than the next line."""
    count = 0
    for index, aside in enumerate(asides):
        if aside.comment and aside.indent <= indent:
            break
        count = index + 1 if aside.comment else count
    return count


def _asides(asides: list[Aside], open_lines: list[int], least: int) -> list[str]:
    def depth(aside: Aside) -> int:
        return max(least, sum(indent < aside.indent for indent in open_lines))

    return _single_spaced([each.comment and INDENT * depth(each) + each.comment for each in asides])


def _single_spaced(lines: list[str]) -> list[str]:
    return [line for n, line in enumerate(lines) if line or n == 0 or lines[n - 1]]
