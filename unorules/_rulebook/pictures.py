"""Pictures of cards, drawn from their data.

A colour is shown three ways, so that nobody needs to see it: as ink, as a shape, and by name.
"""

from __future__ import annotations

import colorsys
import textwrap
import zlib
from collections.abc import Sequence
from html import escape

from unorules._check.card import Card, Emblem
from unorules._diagnostics import width_of
from unorules._syntax import tree as t

_WIDTH, _HEIGHT = 64, 96
_DARK, _LIGHT = "#1d2129", "#fff"

# Paths about the origin, some 10 units across.
SHAPES = {
    "circle": "M-5 0a5 5 0 1 0 10 0a5 5 0 1 0-10 0",
    "star": "M0-6l1.8 4 4.2.4-3.2 2.9 1 4.2L0 3.3l-3.8 2.2 1-4.2L-6-1.6l4.2-.4z",
    "triangle": "M0-5.5L6 5H-6z",
    "square": "M-4.5-4.5h9v9h-9z",
    "cross": "M-2-5h4v3h3v4H2v3h-4V2h-3v-4h3z",
    "arch": "M-5 5V0a5 5 0 0 1 10 0v5z",
    "hexagon": "M-3-5h6l3 5-3 5h-6l-3-5z",
    "hourglass": "M-5-5H5L-5 5H5z",
    "diamond": "M0-6l5 6-5 6-5-6z",
    "heart": "M0 5.5C-11-2-3-9 0-3C3-9 11-2 0 5.5",
    "spade": "M0-6C10 1 4 5 1 2l1 4h-4l1-4C-4 5-10 1 0-6",
    "club": "M-1 2A3 3 0 1 1-2-1.5A3 3 0 1 1 2-1.5A3 3 0 1 1 1 2l1 4h-4z",
}
_LOOKS = {
    "red": ("#c62828", "circle"),
    "yellow": ("#f6c622", "star"),
    "green": ("#237a3b", "triangle"),
    "blue": ("#1560bd", "square"),
    "pink": ("#f48fb8", "cross"),
    "teal": ("#00777a", "arch"),
    "orange": ("#f7932a", "hexagon"),
    "purple": ("#6a35a8", "hourglass"),
    "black": (_DARK, "diamond"),
    "white": ("#eceff1", "heart"),
    "grey": ("#616a73", "spade"),
    "brown": ("#7a4a2b", "club"),
    "heart": ("#c62828", "heart"),
    "diamond": ("#c62828", "diamond"),
    "club": (_DARK, "club"),
    "spade": (_DARK, "spade"),
}

# Strokes about the origin, some 24 units across.
_RING = "M-10 0a10 10 0 1 0 20 0a10 10 0 1 0-20 0"
_SIGNS = {
    "out": "M-9-9L9 9M9-9L-9 9",
    "stop": "M-4-10h8l6 6v8l-6 6h-8l-6-6v-8zM-4 0h8",
    "shield": "M0-11l9 4v6Q9 7 0 11Q-9 7-9-1v-6z",
    "turn over": "M-7-10h14v20H-7zM-7 10L7-10",
    "die": "M-10-10h20v20h-20zM-4.5-4.5h.1M0 0h.1M4.5 4.5h.1",
    "swap": "M-10-9L10 9H3m7 0V2M10-9L-10 9h7m-7 0V2",
    "shuffle": "M-11-6h4L5 6h6l-3 4M-11 6h4L5-6h6l-3-4",
    "reverse": "M-10-5H10l-5-5M10 5H-10l5 5",
    "copy": "M-9-4H3v15H-9zM-3-4v-7H9V4H3",
    "take": "M11 0h-21l7-7m-7 7l7 7",
    "pass": "M-11 0h21l-7-7m7 7L3 7",
    "discard": "M0-11V4l-6-6m6 6l6-6M-10 4v6h20V4",
    "eye": "M-12 0Q0-14 12 0Q0 14-12 0M0-1v2",
    "draw": "M0 4V-11l-6 6m6-6l6 6M-10 4v6h20V4",
    "rain": "M-7 1A4.5 4.5 0 0 1-6-7A6.5 6.5 0 0 1 6-7A4.5 4.5 0 0 1 7 1z"
    "M-6 6l-2 5M1 6l-2 5M8 6l-2 5",
    "target": "M-7 0a7 7 0 1 0 14 0a7 7 0 1 0-14 0M0-11v7M0 4v7M-11 0h7M4 0h7",
    "wheel": f"{_RING}M0-10v20M-8.7-5L8.7 5M-8.7 5L8.7-5",
    "skip": f"{_RING}M-7 7L7-7",
    "again": "M9 4A10 10 0 1 1 8-6m1-6v7H2",
    "flag": "M-7 11v-22L9-5-7 1",
}


def picture(card: Card) -> str:
    """The face in force, as SVG."""
    return _svg(str(card), _WIDTH, _face(card))


def both_faces(card: Card) -> str:
    if card.back is None:
        return picture(card)
    back = f'<g transform="translate({_WIDTH + 4})">{_face(card.back)}</g>'
    return _svg(f"{card} / {card.back}", 2 * _WIDTH + 4, _face(card) + back)


def _svg(label: str, width: int, body: str) -> str:
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{_HEIGHT}" '
        f'viewBox="0 0 {width} {_HEIGHT}" role="img" aria-label="{_xml(label)}" '
        f'font-family="Arial,Helvetica,sans-serif" font-weight="700" text-anchor="middle">'
        f"{body}</svg>"
    )


def _face(card: Card) -> str:
    ink, shape = look_of(card.colour) if card.colour else (_DARK, "")
    on_ink = _DARK if is_pale(ink) else _LIGHT
    parts = [
        f'<rect x="1" y="1" width="62" height="94" rx="7" fill="{ink}" stroke="#8a9099"/>',
        f'<rect x="5" y="20" width="54" height="58" rx="3" fill="{_LIGHT}"/>',
        _words((card.colour or "wild").upper(), 90, 8, on_ink),
    ]
    if shape:
        parts += [_shape(shape, x, on_ink) for x in (13, 51)]
    else:
        shown = [look_of(colour) for colour in card._emblem.colours]
        parts += [
            _shape(each, 32 + 13 * place - 6.5 * (len(shown) - 1), fill, outlined=True)
            for place, (fill, each) in enumerate(shown)
        ]
    return "".join(parts) + _middle(card.symbol, card._emblem)


def _middle(symbol: str, emblem: Emblem) -> str:
    sign, figure, colours = emblem
    is_plain = not (figure or sign in _SIGNS or (sign and colours))
    if width_of(symbol) <= 2:
        if is_plain:
            return _words(symbol, 62, 36, _DARK)
        lines, size = [symbol], 24.0
    else:
        lines = textwrap.wrap(symbol, 11, max_lines=3, placeholder="…")
        size = 12 if is_plain else 8.5
    if is_plain:
        return _lines(lines, 49, size)
    middle = 36 if len(lines) > 2 or size > 9 else 40
    if sign and figure:
        drawn = _sign(sign, colours, 20, middle) + _words(figure, middle + 7, 20, _DARK, 45, 25)
    else:
        drawn = _sign(sign, colours, 32, middle) if sign else _words(figure, middle + 9, 27, _DARK)
    return drawn + _lines(lines, 63 if len(lines) > 2 else 65, size)


def _sign(sign: str, colours: Sequence[str], x: float, y: float) -> str:
    if sign in _SIGNS:
        return (
            f'<path transform="translate({x} {y})" d="{_SIGNS[sign]}" fill="none" '
            f'stroke="{_DARK}" stroke-width="3" stroke-linecap="round" stroke-linejoin="round"/>'
        )
    return "".join(
        f'<path transform="translate({x} {y}) rotate({90 * quarter})" d="M.5-.5V-12A11.5 11.5 0 0 '
        f'1 12-.5z" fill="{look_of(colours[quarter % len(colours)])[0]}"/>'
        for quarter in range(4)
    )


def _lines(lines: Sequence[str], middle: float, size: float) -> str:
    first = middle + size * (0.85 - len(lines) / 2)
    return "".join(_words(line, first + n * size, size, _DARK) for n, line in enumerate(lines))


def _words(text: str, baseline: float, size: float, fill: str, x: int = 32, room: int = 50) -> str:
    size = min(size, room / (0.62 * max(width_of(text), 1)))
    return (
        f'<text x="{x}" y="{baseline:.4g}" font-size="{size:.3g}" fill="{fill}">{_xml(text)}</text>'
    )


def _shape(shape: str, x: float, fill: str, outlined: bool = False) -> str:
    outline = f' stroke="{_LIGHT}" stroke-width=".8"' if outlined else ""
    return f'<path transform="translate({x:g} 11)" d="{SHAPES[shape]}" fill="{fill}"{outline}/>'


def look_of(colour: str) -> tuple[str, str]:
    key = t.name_key(colour)
    if look := _LOOKS.get(key) or _LOOKS.get(key.removesuffix("s")):
        return look
    seed = zlib.crc32(key.encode(errors="replace"))
    channels = colorsys.hls_to_rgb(seed % 360 / 360, 0.3, 0.6)
    ink = "#" + "".join(f"{round(255 * channel):02x}" for channel in channels)
    return ink, list(SHAPES)[4 + seed // 360 % (len(SHAPES) - 4)]


def is_pale(ink: str) -> bool:
    red, green, blue = bytes.fromhex(ink[1:])
    return 0.3 * red + 0.59 * green + 0.11 * blue > 150


def _xml(text: str) -> str:
    return escape("".join(letter if letter.isprintable() else "\ufffd" for letter in text))
