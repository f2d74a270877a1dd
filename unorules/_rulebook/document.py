"""A rulebook before it has a format. Every string in it is plain text, which writers escape."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator

from attrs import evolve, field, frozen


@frozen
class Link:
    text: str
    anchor: str


@frozen
class Strong:
    text: str


@frozen
class Picture:
    svg: str
    description: str


Inline = str | Link | Strong | Picture
Text = tuple[Inline, ...]


@frozen
class Paragraph:
    """`style` is empty, `aside` for an author's prose, or `small`. Links can reach an `anchor`."""

    text: Text
    style: str = ""
    anchor: str = field(default="", eq=False)


@frozen
class Item:
    text: Text
    items: tuple[Item, ...] = ()


@frozen
class Bullets:
    items: tuple[Item, ...]
    numbered: bool = False


@frozen
class Table:
    """The columns from `figures` on hold numbers. With `total`, the last row adds them up."""

    head: tuple[str, ...]
    rows: tuple[tuple[Text, ...], ...]
    figures: int
    total: bool = False


Block = Paragraph | Bullets | Table


@frozen
class Entry:
    """A rule, a card or an example. `labels` say where it came from, or how it has changed."""

    anchor: str
    title: str
    blocks: tuple[Block, ...]
    labels: tuple[str, ...] = ()
    pictures: tuple[Picture, ...] = ()


@frozen
class Section:
    anchor: str
    title: str
    blocks: tuple[Block, ...] = ()
    entries: tuple[Entry, ...] = ()


@frozen
class Document:
    title: str
    preface: tuple[Block, ...]
    sections: tuple[Section, ...]

    def contents(self) -> list[Link]:
        """A link to each section, unless there are too few to get lost in."""
        links = [Link(section.title, section.anchor) for section in self.sections]
        return links if len(links) > 3 else []


def paragraph(*text: Inline, style: str = "", anchor: str = "") -> Paragraph:
    return Paragraph(text, style, anchor)


def bullets(lines: Iterable[str], numbered: bool = False) -> Bullets:
    return Bullets(tuple(Item((line,)) for line in lines), numbered)


def separated(inlines: Iterable[Inline], by: str = ", ") -> Text:
    return tuple(each for inline in inlines for each in (by, inline))[1:]


def plain(text: Text) -> str:
    return "".join(
        each if isinstance(each, str) else each.text
        for each in text
        if not isinstance(each, Picture)
    )


def texts(blocks: Iterable[Block | Item]) -> Iterator[Text]:
    for block in blocks:
        if isinstance(block, Paragraph | Item):
            yield block.text
        if isinstance(block, Bullets | Item):
            yield from texts(block.items)
        if isinstance(block, Table):
            yield from (cell for row in block.rows for cell in row)


def anchor_for(kind: str, key: str) -> str:
    """It depends on the name alone, and two names never share one.

    A space becomes a hyphen. Anything else but a to z and digits becomes `_`, its code, and `_`.
    """
    spelt = re.sub(r"[^a-z0-9 ]", lambda odd: f"_{ord(odd[0]):x}_", key)
    return f"{kind}-{spelt.replace(' ', '-')}"


def finished(title: str, preface: Iterable[Block], sections: Iterable[Section]) -> Document:
    """Without empty sections. A link to something that is not there becomes plain words."""
    kept = [section for section in sections if section.blocks or section.entries]
    anchors = anchors_in(kept)

    def text(inlines: Text) -> Text:
        return tuple(
            each.text if isinstance(each, Link) and each.anchor not in anchors else each
            for each in inlines
        )

    def item(old: Item) -> Item:
        return Item(text(old.text), tuple(map(item, old.items)))

    def block(old: Block) -> Block:
        if isinstance(old, Bullets):
            return evolve(old, items=tuple(map(item, old.items)))
        return evolve(old, text=text(old.text)) if isinstance(old, Paragraph) else old

    def section(old: Section) -> Section:
        inner = (evolve(each, blocks=tuple(map(block, each.blocks))) for each in old.entries)
        return evolve(old, blocks=tuple(map(block, old.blocks)), entries=tuple(inner))

    return Document(title, tuple(preface), tuple(map(section, kept)))


def anchors_in(sections: Iterable[Section]) -> set[str]:
    found = set()
    for section in sections:
        found.add(section.anchor)
        for entry in section.entries:
            found |= {entry.anchor, *(getattr(block, "anchor", "") for block in entry.blocks)}
    return found
