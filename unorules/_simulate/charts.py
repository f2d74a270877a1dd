"""Charts as inline SVG. Widths are percentages, so a chart fits a phone but its text keeps size."""

from __future__ import annotations

from collections import Counter
from collections.abc import Mapping, Sequence
from html import escape
from itertools import count

from attrs import frozen

from unorules._simulate.statistics import percentile

_MOST_BINS, _MOST_TICKS = 30, 6
_TOP, _HEIGHT = 18, 110


@frozen
class Bar:
    """Repeats a figure in its row, as a fraction of the width."""

    fraction: float

    def svg(self) -> str:
        return _in_a_row(_bar(self.fraction))


@frozen
class Whisker:
    """A share with its interval, and a dashed line at an even share. The scale ends at `top`."""

    share: float
    interval: Sequence[float]
    even: float
    top: float

    def svg(self) -> str:
        low, high, even = (f"{at / self.top:.2%}" for at in (*self.interval, self.even))
        ends = "".join(f'<line x1="{x}" x2="{x}" y1="5" y2="15"/>' for x in (low, high))
        return _in_a_row(
            f"{_bar(self.share / self.top)}"
            f'<line class="even" x1="{even}" x2="{even}" y1="-4" y2="24"/>'
            f'<g class="whisker"><line x1="{low}" x2="{high}" y1="10" y2="10"/>{ends}</g>'
        )


Chart = Bar | Whisker


@frozen
class Histogram:
    """One or two named samples. The last bin takes in any long tail."""

    title: str
    samples: Sequence[tuple[str, Mapping[int, int]]]

    def svg(self) -> str:
        least = min(min(sample) for _, sample in self.samples)
        greatest = max(max(sample) for _, sample in self.samples)
        reach = max(percentile(sample, 99) for _, sample in self.samples)
        width = _round_step((reach - least + 1) / _MOST_BINS)
        bins = range(least // width, min(greatest // width, reach // width + 1) + 1)
        shares = [_binned(sample, width, bins) for _, sample in self.samples]
        tallest, each = max(map(max, shares)), 1 / len(bins)
        open_ended = greatest // width > bins[-1]

        def label(index: int) -> str:
            start = bins[index] * width
            if open_ended and index == len(bins) - 1:
                return f"{start:,} or more"
            return f"{start:,}" if width == 1 else f"{start:,} to {start + width - 1:,}"

        parts = [
            f'<line class="grid" x1="0" x2="100%" y1="{_TOP}" y2="{_TOP}"/>',
            f'<text x="0" y="{_TOP - 5}">{tallest:.0%}</text>',
        ]
        if open_ended:
            tail = f"last bar: {label(len(bins) - 1)}"
            parts.append(f'<text text-anchor="end" x="100%" y="{_TOP - 5}">{tail}</text>')
        for series, ((name, _), heights) in enumerate(zip(self.samples, shares, strict=True)):
            thick = 0.86 * each / len(shares)
            for index, share in enumerate(heights):
                tall, x = _HEIGHT * share / tallest, (index + 0.07) * each + series * thick
                tip = escape(f"{name} {label(index)}: {share:.1%}".strip())
                parts.append(
                    f'<rect class="series{series}" x="{x:.2%}" width="{thick:.2%}" '
                    f'y="{_TOP + _HEIGHT - tall:.1f}" height="{tall:.1f}">'
                    f"<title>{tip}</title></rect>"
                )
        floor, step = _TOP + _HEIGHT, _round_step(len(bins) * width / _MOST_TICKS)
        parts.append(f'<line class="axis" x1="0" x2="100%" y1="{floor}" y2="{floor}"/>')
        for index, number in enumerate(bins):
            if number * width % step == 0:
                x = (index + (0.5 if width == 1 else 0)) * each
                place = f'x="{x:.2%}" y="{floor + 16}"'
                parts.append(f'<text class="tick" {place}>{number * width:,}</text>')
        about = escape(f"{self.title}: a histogram from {least:,} to {greatest:,}")
        return f'<svg role="img" aria-label="{about}" height="{floor + 22}">{"".join(parts)}</svg>'


def _binned(sample: Mapping[int, int], width: int, bins: range) -> list[float]:
    counts: Counter[int] = Counter()
    for value, times in sample.items():
        counts[min(value // width, bins[-1])] += times
    return [counts[number] / counts.total() for number in bins]


def _round_step(least: float) -> int:
    """The first of 1, 2, 5, 10, 20, 50 and so on that is large enough."""
    steps = (digit * 10**power for power in count() for digit in (1, 2, 5))
    return int(next(step for step in steps if step >= least))


def _bar(fraction: float) -> str:
    return f'<rect class="bar" y="3" height="14" width="{fraction:.2%}"/>'


def _in_a_row(shapes: str) -> str:
    return f'<svg aria-hidden="true" height="20">{shapes}</svg>'
