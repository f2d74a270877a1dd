"""How tall a handout prints, judged without a browser. The measures follow `writers/book.css`."""

from __future__ import annotations

import math
from bisect import bisect_left

from attrs import evolve

from unorules._diagnostics import width_of
from unorules._rulebook import document as d

# In points, what `page.css` leaves of A4's width and Letter's height.
_WIDTH, _HEIGHT = 515, 708
# Sizes of type, each with its number of columns, best first.
_LAYOUTS = [
    (n / 4, across) for n in range(52, 29, -1) for across in (2, 3) if n <= 35 or across == 2
]
# In ems.
_LETTER, _LINE, _PICTURE, _GAP, _HEADING = 0.46, 1.3, 3.15, 0.45, 2.5


def fitted(page: d.Document) -> d.Document:
    """In the largest type at which it is one page, or else in the smallest."""
    laid_out = [evolve(page, size=size, columns=across) for size, across in _LAYOUTS]
    return next((each for each in laid_out if _height(each) <= _HEIGHT), laid_out[-1])


def fits(page: d.Document) -> bool:
    return any(
        _height(evolve(page, size=n, columns=across)) <= _HEIGHT for n, across in _LAYOUTS[-2:]
    )


def _height(page: d.Document) -> float:
    """It errs on the tall side."""
    width, across = _WIDTH / page.size, page.columns
    ems = 2.3 * math.ceil(width_of(page.title) * 1.1 / width)
    ems += tall(d.Entry("", "", page.preface), width)
    narrow = []
    for section in (each for each in page.handout if each.blocks or each.entries):
        entries = [*section.entries, d.Entry("", "", section.blocks)]
        if not section.wide:
            narrow.append(_HEADING + sum(tall(each, width / across - 1) for each in entries))
        elif len(section.entries) == 1:
            ems += _HEADING + tall(entries[0], width - 2)
        else:
            heights = [tall(each, width / across - 1.8) for each in entries]
            ems += _HEADING + 0.5 + _balanced(heights, across)
    return page.size * (ems + _balanced(narrow, across))


def _balanced(heights: list[float], across: int) -> int:
    """The height of the tallest column, where they break only between these."""

    def is_enough(limit: int) -> bool:
        used, filled = 1, 0.0
        for height in heights:
            used, filled = (
                (used, filled + height) if filled + height <= limit else (used + 1, height)
            )
        return used <= across and max(heights, default=0) <= limit

    return bisect_left(range(math.ceil(sum(heights)) + 1), True, key=is_enough)


def tall(entry: d.Entry, width: float) -> float:
    if not entry.blocks:
        return 0
    width -= 2.8 * bool(entry.pictures)
    lines = 0
    for block in entry.run_in():
        room = width - 1 - 2.5 * isinstance(block, d.Bullets)
        lines += sum(math.ceil(width_of(d.plain(n)) * _LETTER / room) for n in d.texts([block]))
    return (
        max(lines * _LINE, _PICTURE * bool(entry.pictures)) + _GAP + 0.2 * (len(entry.blocks) - 1)
    )
