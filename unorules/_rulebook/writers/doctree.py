"""A document as Docutils nodes, for Sphinx. No text is parsed, so none can be markup."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TypeVar

from docutils import nodes

from unorules._rulebook import document as d

E = TypeVar("E", bound=nodes.Element)

_TEXT_COLUMN = 22  # Only the plain-text builder uses a column's width.


class Doctree:
    """`prefix` goes before every anchor, so that one page can hold several books."""

    def __init__(self, home: nodes.document, prefix: str = "") -> None:
        self._home, self._prefix = home, prefix

    def write(self, document: d.Document) -> list[nodes.Node]:
        return [*map(self._block, document.preface), *map(self._section, document.sections)]

    def _anchored(self, node: E, anchor: str) -> E:
        node["ids"] = [self._prefix + anchor]
        self._home.ids[self._prefix + anchor] = node
        return node

    def _section(self, section: d.Section) -> nodes.section:
        inside = *map(self._block, section.blocks), *map(self._entry, section.entries)
        return self._anchored(nodes.section("", _title(section.title), *inside), section.anchor)

    def _entry(self, entry: d.Entry) -> nodes.section:
        labels = (nodes.paragraph("", "", nodes.emphasis(text=label)) for label in entry.labels)
        inside = *map(_picture, entry.pictures), *labels, *map(self._block, entry.blocks)
        section = nodes.section("", _title(entry.title), *inside, classes=["uno-entry"])
        return self._anchored(section, entry.anchor)

    def _block(self, block: d.Block) -> nodes.Element:
        match block:
            case d.Paragraph(text, style, anchor):
                paragraph = self._paragraph(text)
                paragraph["classes"] += [f"uno-{style}"] if style else []
                return self._anchored(paragraph, anchor) if anchor else paragraph
            case d.Bullets(items, numbered):
                return self._list(items, numbered)
            case d.Table(head, rows):
                columns = (nodes.colspec(colwidth=_TEXT_COLUMN) for _ in head)
                top = nodes.thead("", self._row((each,) for each in head))
                body = nodes.tbody("", *map(self._row, rows))
                group = nodes.tgroup("", *columns, top, body, cols=len(head))
                return nodes.table("", group, classes=["colwidths-auto"])

    def _row(self, cells: Iterable[d.Text]) -> nodes.row:
        return nodes.row("", *(nodes.entry("", self._paragraph(cell)) for cell in cells))

    def _list(self, items: Iterable[d.Item], numbered: bool = False) -> nodes.Element:
        found: nodes.Element = (
            nodes.enumerated_list(enumtype="arabic") if numbered else nodes.bullet_list()
        )
        for item in items:
            inner = [self._list(item.items)] if item.items else []
            found += nodes.list_item("", self._paragraph(item.text), *inner)
        return found

    def _paragraph(self, text: d.Text) -> nodes.paragraph:
        paragraph = nodes.paragraph(support_smartquotes=False)
        for inline in text:
            match inline:
                case d.Link(words, anchor):
                    paragraph += nodes.reference("", words, refid=self._prefix + anchor)
                case d.Strong(words):
                    paragraph += nodes.strong(text=words)
                case str():
                    paragraph += nodes.Text(inline)
        return paragraph


def _title(text: str) -> nodes.title:
    return nodes.title(text=text, support_smartquotes=False)


def _picture(picture: d.Picture) -> nodes.Element:
    """Raw, so that builders which can't show SVG pass over it."""
    return nodes.raw("", f'<div class="uno-card">{picture.svg}</div>', format="html")
