"""A document as HTML that needs no other file and runs no script."""

from __future__ import annotations

from collections.abc import Iterable
from functools import cache
from html import escape
from importlib.resources import files

from unorules._rulebook import document as d

_POLICY = "default-src 'none'; style-src 'unsafe-inline'; img-src data:"


@cache
def style_sheet(name: str) -> str:
    return files("unorules._rulebook.writers").joinpath(name).read_text(encoding="utf-8")


def page(document: d.Document) -> str:
    return (
        '<!DOCTYPE html>\n<html lang="en-GB">\n<head>\n<meta charset="utf-8">\n'
        f'<meta http-equiv="Content-Security-Policy" content="{_POLICY}">\n'
        '<meta name="viewport" content="width=device-width, initial-scale=1">\n'
        f"<title>{escape(document.title)}</title>\n"
        f"<style>\n{style_sheet('page.css')}{style_sheet('book.css')}</style>\n"
        f"</head>\n<body>\n{_book(document, 'main')}\n</body>\n</html>\n"
    )


def fragment(document: d.Document) -> str:
    """For another page, such as a notebook. Its styles reach nothing outside it."""
    return f"<style>\n{style_sheet('book.css')}</style>\n{_book(document, 'div')}\n"


def _book(document: d.Document, tag: str) -> str:
    lines = [f'<{tag} class="unorules">', "<header>", f"<h1>{escape(document.title)}</h1>"]
    lines += map(_block, document.preface)
    if links := document.contents():
        lines.append(f'<nav aria-label="Contents">{_text(d.separated(links, " "))}</nav>')
    lines.append("</header>")
    for section in document.sections:
        lines += [f'<section id="{section.anchor}">', f"<h2>{escape(section.title)}</h2>"]
        lines += ["<div>", *map(_block, section.blocks), *map(_entry, section.entries)]
        lines.append("</div></section>")
    return "\n".join([*lines, f"</{tag}>"])


def _entry(entry: d.Entry) -> str:
    labels = "".join(f' <span class="label">{escape(each)}</span>' for each in entry.labels)
    title = _inline(d.Link(entry.title, entry.anchor))
    pictures = "".join(each.svg for each in entry.pictures)
    figure = f"<figure>{pictures}</figure>" if pictures else ""
    body = "\n".join(map(_block, entry.blocks))
    heading = f"<h3>{title}{labels}</h3>"
    return f'<article id="{entry.anchor}">{figure}<div>{heading}\n{body}</div></article>'


def _block(block: d.Block) -> str:
    match block:
        case d.Paragraph(text, style, anchor):
            named = (f' id="{anchor}"' if anchor else "") + (f' class="{style}"' if style else "")
            return f"<p{named}>{_text(text)}</p>"
        case d.Bullets(items, numbered):
            return _list(items, "ol" if numbered else "ul")
        case d.Table():
            return _table(block)


def _list(items: Iterable[d.Item], tag: str) -> str:
    inside = "".join(f"<li>{_text(item.text)}{_list(item.items, 'ul')}</li>" for item in items)
    return inside and f"<{tag}>{inside}</{tag}>"


def _table(table: d.Table) -> str:
    def row(cells: Iterable[d.Text], tag: str) -> str:
        opening = (f"<{tag}>", f'<{tag} class="figure">')
        inside = (
            f"{opening[n >= table.figures]}{_text(cell)}</{tag}>" for n, cell in enumerate(cells)
        )
        return f"<tr>{''.join(inside)}</tr>\n"

    rows = [row(cells, "td") for cells in table.rows]
    foot = f"<tfoot>{rows.pop()}</tfoot>" if table.total else ""
    head = row(((each,) for each in table.head), "th")
    return f"<table><thead>{head}</thead><tbody>{''.join(rows)}</tbody>{foot}</table>"


def _text(text: d.Text) -> str:
    return "".join(map(_inline, text))


def _inline(inline: d.Inline) -> str:
    match inline:
        case d.Link(text, anchor):
            return f'<a href="#{anchor}">{escape(text, quote=False)}</a>'
        case d.Strong(text):
            return f"<strong>{escape(text, quote=False)}</strong>"
        case d.Picture(svg):
            return svg
    return escape(inline, quote=False)
