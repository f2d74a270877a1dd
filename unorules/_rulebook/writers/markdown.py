"""A document as CommonMark with pipe tables."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from html import escape

from unorules._rulebook import document as d
from unorules._rulebook.writers.images import data_uri

# Besides CommonMark's own: the maths, roles, strike-through and bare links of its dialects.
_MARKUP = re.compile(r"[\\`*_\[\]|#~${}@]|:(?=\S)|(?<=www)\.")
_OPENS_A_BLOCK = re.compile(r"^(\d*)([-+=%:]|(?<=\d)[.)](?!\S))")


def write(document: d.Document, pictures: bool) -> str:
    chunks = [f"# {_escaped(document.title)}", *map(_block, document.preface)]
    if links := document.contents():
        chunks.append(_text(d.separated(links, " · ")))
    for section in document.sections:
        chunks += [_anchor(section.anchor), f"## {_escaped(section.title)}"]
        chunks += map(_block, section.blocks)
        for entry in section.entries:
            chunks += [_anchor(entry.anchor), f"### {_escaped(entry.title)}"]
            chunks += map(_image, entry.pictures if pictures else ())
            chunks += (f"*{_escaped(label)}*" for label in entry.labels)
            chunks += map(_block, entry.blocks)
    return "\n\n".join(chunks) + "\n"


def _anchor(anchor: str) -> str:
    return f'<a id="{anchor}"></a>'


def _image(picture: d.Picture) -> str:
    """As HTML, since many readers refuse SVG data in Markdown's own form."""
    return f'<img alt="{escape(picture.description)}" src="{data_uri(picture)}">'


def _block(block: d.Block) -> str:
    match block:
        case d.Paragraph(text, style, anchor):
            lead = ("> " if style == "aside" else "") + (_anchor(anchor) if anchor else "")
            return lead + _text(text)
        case d.Bullets(items, numbered):
            return "\n".join(_items(items, numbered))
        case d.Table(head, rows, figures):
            lines = [
                map(_escaped, head),
                ("---:" if n >= figures else "---" for n in range(len(head))),
                *(map(_text, row) for row in rows),
            ]
            return "\n".join(f"| {' | '.join(cells)} |" for cells in lines)


def _items(items: Iterable[d.Item], numbered: bool = False) -> Iterator[str]:
    for number, item in enumerate(items, 1):
        bullet = f"{number}. " if numbered else "- "
        yield bullet + _text(item.text)
        yield from (" " * len(bullet) + line for line in _items(item.items))


def _text(text: d.Text) -> str:
    written = ""
    for inline in text:
        match inline:
            case d.Link(words, anchor):
                written = re.sub("!$", r"\\!", written) + f"[{_escaped(words)}](#{anchor})"
            case d.Strong(words):
                written += f"**{_escaped(words)}**"
            case str():
                written += _escaped(inline)
    return _OPENS_A_BLOCK.sub(r"\1\\\2", written.strip())


def _escaped(text: str) -> str:
    return escape(_MARKUP.sub(r"\\\g<0>", text), quote=False)
