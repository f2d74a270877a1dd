"""Writing new lines into a file, each where it belongs."""

from __future__ import annotations

import re
import textwrap
from collections.abc import Iterator
from contextlib import suppress
from itertools import chain, count
from typing import Any, NamedTuple

from attrs import evolve

from unorules._combine import bundle
from unorules._errors import RuleError
from unorules._fixes import bundled
from unorules._fixes.names import written
from unorules._fixes.readings import Place
from unorules._syntax import lexer
from unorules._syntax import tree as t
from unorules._syntax.formatter import reworded
from unorules._syntax.outline import LINE_END, Line, outline
from unorules._syntax.parser import opened, start_beneath, start_under
from unorules._syntax.sentence import read
from unorules._syntax.wording import Wording
from unorules._syntax.wording.lines import INDENT
from unorules._syntax.words import cut

_COUNTS = ("in each colour", "in", "wild")
_LONGEST_NAME = 60
_ANY_FILE = "<draft>"


class Written(NamedTuple):
    """The whole file afterwards. `fresh` has the numbers of the new lines, `shown` their text."""

    lines: list[str]
    fresh: list[int]
    shown: list[str]
    moved: bool

    def outermost(self) -> Iterator[int]:
        """The new lines that stand under no other new line."""
        above = None
        for number in self.fresh:
            line = self.lines[number - 1]
            indent = len(line) - len(line.lstrip())
            if above is None or indent <= above or number - 1 not in self.fresh:
                above = indent
                yield number


class _Piece(NamedTuple):
    """A new line with all that stands under it, in the standard wording."""

    start: str
    node: Any
    lines: list[str]


class Draft:
    """A file, about to be changed at one line. With line 0, only declarations can be added."""

    def __init__(self, text: str, number: int) -> None:
        self.lines = LINE_END.split(text)
        self._tops = outline(text, _ANY_FILE, []).lines
        self.path = list(_path_to(self._tops, number))
        self.start = "file_line"
        self.above: list[Any] = []
        for parent in self.path[:-1]:
            self.above.append(node := _node(parent, self.start))
            self.start = _start_inside(parent, node, self.start)

    def is_at(self, number: int) -> bool:
        return bool(self.path) and self.path[-1].span.line == number

    def is_misplaced(self) -> bool:
        return not _node(self.path[-1], self.start)

    def typed(self) -> str:
        line = self.path[-1]
        return line.span.text.removesuffix(line.comment or "")

    def place(self) -> Place:
        line, siblings = self.path[-1], self.path[-2].children if self.above else self._tops
        cards = (node.symbols for node in self.above if isinstance(node, t.CardDeclaration))
        card = next((written(n) for each in cards for n in each if isinstance(n, t.Name)), "")
        return Place(self.start, card, bool(line.children), line is siblings[0])

    def with_other_margins(self) -> Iterator[Written]:
        """The line, unchanged, under each of those above it that it could belong to.

        The lines after it that are just as much out of place go with it.
        """
        line, siblings = self.path[-1], self.path[-2].children if self.above else self._tops
        above = list(_path_to(self._tops, _line_before(self._tops, line)))
        start, homes = "file_line", [("file_line", "")]
        for each in above:
            node = _node(each, start)
            if getattr(node, "body", None) != ():
                break
            start, first = start_under(node), next(iter(each.children), line)
            inner = _margin(each) + INDENT if first is line else _margin(first)
            homes.append((start, inner))
        for home in (home for home in reversed(homes) if _node(line, home[0])):
            changes, shown, open_blocks = _Changes(self.lines), [], [home]
            for each in siblings[siblings.index(line) :]:
                while open_blocks and not _node(each, open_blocks[-1][0]):
                    open_blocks.pop()
                if not open_blocks or (each is not line and self._is_at_home(each, home[0])):
                    break
                start, margin = open_blocks[-1]
                for row in range(each.span.line, _last_line(each) + 1):
                    moved = self.lines[row - 1].removeprefix(_margin(each))
                    changes.move(row, moved and margin + moved)
                shown.append(margin + each.span.text)
                node = _node(each, start)
                if getattr(node, "body", None) == () and not each.children:
                    open_blocks.append((start_under(node), margin + INDENT))
            yield Written(changes.made()[0], [line.span.line], shown, False)

    def _is_at_home(self, line: Line, instead: str) -> bool:
        return instead != self.start and bool(_node(line, self.start))

    def with_text(self, text: str) -> Written | None:
        """`None` if the text is not sentences, or has one that can stand nowhere in reach."""
        try:
            pieces = [self._piece(line) for line in outline(text, _ANY_FILE, []).lines]
        except (lexer.Stuck, RuleError):
            return None
        if self.start != "rule_line":
            pieces = _in_one_rule(pieces)
        here = [piece for piece in pieces if piece.start == self.start and self.path]
        away = [piece for piece in pieces if piece not in here]
        if any(piece.start not in ("file_line", "rule_line") for piece in away):
            return None
        if away and self.path and not isinstance([None, *self.above][-1], _LEAVABLE):
            return None
        changes = _Changes(self.lines)
        shown = [line for piece in pieces for line in self._put(piece, changes)]
        if self.path:
            self._take_out(pieces, changes, text)
        shown = shown or [text.strip()] * bool(text.strip())
        return Written(*changes.made(), shown, bool(away and self.above))

    def _piece(self, line: Line) -> _Piece:
        starts = [self.start, "file_line", "rule_line"]
        if self.start == "statement_line" and _sets_an_option(line):
            starts.remove(self.start)
        start = next((each for each in starts if _node(line, each)), self.start)
        return _Piece(start, _node(line, start), list(_standard(line, start)))

    def _put(self, piece: _Piece, changes: _Changes) -> list[str]:
        """Returns the lines as they are written."""
        lines, line = piece.lines, self.path[-1] if self.path else None
        if restated := self._restated(piece):
            old, lines = restated
            changes.replace(old, _indented(lines, _margin(old)))
        elif line and piece.start == self.start:
            comment = f"  {line.comment}" if line.comment and not changes.has(line) else ""
            changes.replace(line, _indented([lines[0] + comment, *lines[1:]], _margin(line)))
        elif line and piece.start == "rule_line" and self.start == "file_line":
            changes.replace(line, _indented(lines := self._as_rule(lines), _margin(line)))
        else:
            lines = self._as_rule(lines) if piece.start == "rule_line" else lines
            last = _last_line(self.path[0] if line else self._tops[-1]) if self._tops else 0
            stands_apart = last and (len(lines) > 1 or not changes.ends_at_the_margin())
            changes.add_after(last, [""] * bool(stands_apart) + lines)
        return lines

    def _take_out(self, pieces: list[_Piece], changes: _Changes, text: str) -> None:
        """The old line goes, and what stood under it follows the last of the new lines."""
        line = self.path[-1]
        if line.children and (pieces or _node(line, self.start)):
            rows = range(line.span.line, _last_line(line))
            block = [self.lines[row].removeprefix(_margin(line)) for row in rows]
            changes.drop(rows)
            if pieces:
                changes.follow(block)
        if not pieces and text.strip():
            changes.replace(line, _indented([text.strip()], _margin(line)))
        elif not changes.has(line):
            changes.replace(line, [line.comment] if line.comment else [])
            parent = self.path[-2] if self.above else None
            if parent and parent.children == [line] and isinstance(self.above[-1], t.Rule):
                changes.replace(parent, [])

    def _restated(self, piece: _Piece) -> tuple[Line, list[str]] | None:
        """A file sets an option, or states a card's facts, once. So that line is changed."""
        new = piece.node
        if not isinstance(new, t.SetOption | t.CardDeclaration) or len(piece.lines) > 1:
            return None
        for line in (each for top in self._tops for each in (top, *top.children)):
            if (
                line.words[:1]
                and line.words[0].stem in ("set", "card")
                and line not in self.path[-1:]
            ):
                match new, _node(line, "file_line"):
                    case t.SetOption(name, _, None), t.SetOption(other, _, None) if (
                        name.key == other.key
                    ):
                        if line in self._tops or _is_title(self._tops, line):
                            return line, piece.lines
                    case t.CardDeclaration(names, facts), t.CardDeclaration() as old:
                        if names == old.symbols and facts:
                            stated = {_aspect(fact) for fact in facts}
                            kept = [fact for fact in old.facts if _aspect(fact) not in stated]
                            return line, [Wording().say(evolve(old, facts=(*kept, *facts)))]
        return None

    def _as_rule(self, lines: list[str]) -> list[str]:
        """It is named in the author's own words, but never so as to replace another rule."""
        typed = self.typed() if self.path else lines[0]
        words = re.sub('["\u201c\u201d\u201e\u00ab\u00bb{}]', "", typed)
        name = textwrap.shorten(words, _LONGEST_NAME, placeholder=" ...").rstrip(",:;!")
        name = name if name.endswith("...") else name.rstrip(".")
        taken = {t.name_key(top.words[1].text) for top in self._tops if top.words[1:]}
        names = chain([name], (f"{name} ({number})" for number in count(2)))
        free = next(each for each in names if t.name_key(each) not in taken | bundle.rule_names())
        return [f'rule "{free}"', *_indented(lines, INDENT)]


_LEAVABLE = type(None), t.Rule, t.CardDeclaration, t.Title, t.Option, t.Counter


class _Changes:
    """Each old line becomes any number of lines, each of which is new or is only moved."""

    def __init__(self, lines: list[str]) -> None:
        self._rows: list[list[tuple[str, bool]]] = [[], *([(line, False)] for line in lines)]
        self._replaced: set[int] = set()
        self._latest = self._rows[0]

    def has(self, line: Line) -> bool:
        return line.span.line in self._replaced

    def ends_at_the_margin(self) -> bool:
        return bool(self._latest) and not self._latest[-1][0].startswith((" ", "\t"))

    def replace(self, line: Line, new: list[str]) -> None:
        number = line.span.line
        if number not in self._replaced:
            del self._rows[number][0]
        self._replaced.add(number)
        self.add_after(number, new)

    def add_after(self, number: int, new: list[str]) -> None:
        self._rows[number] += [(line, True) for line in new]
        self._latest = self._rows[number] if new else self._latest

    def move(self, number: int, line: str) -> None:
        self._rows[number][0] = line, False

    def drop(self, indices: range) -> None:
        for index in indices:
            del self._rows[index + 1][0]

    def follow(self, block: list[str]) -> None:
        last = self._latest[-1][0]
        margin = last[: len(last) - len(last.lstrip())]
        self._latest += [(line and margin + line, False) for line in block]

    def made(self) -> tuple[list[str], list[int]]:
        rows = [each for row in self._rows for each in row]
        # A block that took the place of the one above needs no blank line of its own.
        kept = [
            (line, is_new)
            for n, (line, is_new) in enumerate(rows)
            if line or not is_new or (n and rows[n - 1][0].strip())
        ]
        fresh = [n for n, (line, is_new) in enumerate(kept, 1) if is_new and line]
        return [line for line, _ in kept] or [""], fresh


def _in_one_rule(pieces: list[_Piece]) -> list[_Piece]:
    parts = [line for piece in pieces if piece.start == "rule_line" for line in piece.lines]
    others = [piece for piece in pieces if piece.start != "rule_line"]
    return [*others, _Piece("rule_line", None, parts)] if parts else others


def _path_to(lines: list[Line], number: int) -> Iterator[Line]:
    for line in lines:
        if line.span.line <= number <= _last_line(line):
            yield line
            yield from _path_to(line.children, number)


def _line_before(lines: list[Line], line: Line) -> int:
    earlier = [each for each in lines if each.span.line < line.span.line]
    return max(earlier[-1].span.line, _line_before(earlier[-1].children, line)) if earlier else 0


def _last_line(line: Line) -> int:
    return _last_line(line.children[-1]) if line.children else line.span.line


def _node(line: Line, start: str) -> Any:
    with suppress(lexer.Stuck, RuleError):
        return read(opened(line, start).words, start, line.span) if line.words else None
    return None


def _start_inside(line: Line, node: Any, start: str) -> str:
    if node is None:
        return start_beneath(line, start)
    return start_under(node) if getattr(node, "body", None) == () else start


def _standard(line: Line, start: str) -> Iterator[str]:
    line = opened(line, start)
    if not line.words:
        cut(line.span)  # Raises what the outline only noted.
    node = read(line.words, start, line.span)
    first, *rest = reworded(node, line, start)
    yield first
    yield from _indented(rest, INDENT)
    for child in line.children:
        yield from _indented(list(_standard(child, start_under(node))), INDENT)


def _sets_an_option(line: Line) -> bool:
    """A statement that sets a counter has the same words."""
    node, options = _node(line, "file_line"), bundled.options()
    return isinstance(node, t.SetOption) and any(node.name.text == each.name for each in options)


def _is_title(tops: list[Line], child: Line) -> bool:
    return any(
        child in top.children and isinstance(_node(top, "file_line"), t.Title) for top in tops
    )


def _aspect(fact: t.CardFact) -> object:
    return "count" if fact.fact in _COUNTS else (fact.fact, fact.name)


def _margin(line: Line) -> str:
    return line.span.source[: line.span.column - 1]


def _indented(lines: list[str], margin: str) -> list[str]:
    return [margin + line for line in lines]
