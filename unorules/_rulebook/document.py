"""A rulebook before it has a format. Every string in it is plain text, which writers escape."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator

from attrs import field, frozen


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
    figures: int | None = None
    total: bool = False


Block = Paragraph | Bullets | Table


@frozen
class Entry:
    """A rule, a card or an example. `marks` say where it came from, or how it has changed."""

    anchor: str
    title: str
    blocks: tuple[Block, ...]
    marks: tuple[str, ...] = ()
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
