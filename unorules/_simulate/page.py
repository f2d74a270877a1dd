"""A report as one HTML page that needs no script and fetches nothing."""

from __future__ import annotations

import html as markup

from unorules._diagnostics import printable
from unorules._simulate.charts import Histogram, Whisker
from unorules._simulate.sections import Document, Line, Section

_POLICY = "default-src 'none'; style-src 'unsafe-inline'"
_STYLE = """
:root { color-scheme: light dark; --ink: #1c2430; --soft: #566173; --rule: #d9dee6;
  --paper: #fff; --a: #2166ac; --b: #f0a23c; --bar: #9cc3e6; --alert: #b42318; }
@media screen and (prefers-color-scheme: dark) {
  :root { --ink: #e6eaf0; --soft: #a3adbd; --rule: #364050; --paper: #151a22;
    --a: #4a90d9; --b: #f7c173; --bar: #2f5f8f; --alert: #ff8a7a; }
}
body { margin: 0 auto; padding: 1.5rem 1rem 3rem; max-width: 54rem; color: var(--ink);
  background: var(--paper); font: 1rem/1.45 system-ui, sans-serif; overflow-wrap: break-word; }
h1 { font-size: 1.6rem; line-height: 1.2; margin: 0 0 .5rem; }
h2 { font-size: 1.15rem; margin: 2.2rem 0 .4rem; break-after: avoid; }
p { margin: .5rem 0; }
.key, thead, header p { color: var(--soft); }
.key { font-size: .85rem; }
.warning { border-left: 4px solid var(--alert); padding-left: .8rem; }
.warning h2 { color: var(--alert); }
.table { overflow-x: auto; }
table { border-collapse: collapse; font-variant-numeric: tabular-nums;
  min-width: min(100%, 28rem); }
table:has(.chart), table:has(td:nth-child(5)) { width: 100%; }
th, td { padding: .3rem .5rem; border-bottom: 1px solid var(--rule); text-align: right; }
td { white-space: nowrap; }
th { font-weight: normal; }
th:first-child { text-align: left; padding-left: 0; min-width: 3.4em; }
thead th { font-size: .85rem; vertical-align: bottom; }
.marked th, .marked td { font-weight: 700; }
.chart { width: 38%; padding: 0 .2rem 0 1rem; }
svg { display: block; width: 100%; overflow: visible; }
svg text { fill: var(--soft); font-size: 12px; }
.tick { text-anchor: middle; }
.bar { fill: var(--bar); }
.series0 { fill: var(--a); color: var(--a); }
.series1 { fill: var(--b); color: var(--b); }
.whisker { stroke: var(--ink); stroke-width: 1.5; }
.even { stroke: var(--soft); stroke-dasharray: 3 2; }
.axis { stroke: var(--soft); }
.grid { stroke: var(--rule); }
.figures { display: grid; gap: 1.2rem 2.5rem; margin-top: 1.2rem;
  grid-template-columns: repeat(auto-fill, minmax(min(100%, 19rem), 1fr)); }
figure { margin: 0 .4rem; break-inside: avoid; }
figcaption { font-weight: 600; font-size: .9rem; }
figcaption small { font-weight: normal; font-size: inherit; margin-left: .7rem; }
@media (max-width: 40rem) {
  h1 { font-size: 1.3rem; }
  table { font-size: .8rem; }
  thead th { font-size: .75rem; }
  th, td { padding: .3rem .25rem; white-space: normal; }
  .chart { width: 25%; padding-left: .4rem; }
  tr:has(.chart:nth-child(n+5)) { position: relative; }
  tr:has(.chart:nth-child(n+5)) > * { padding-bottom: 1.8rem; }
  tr > .chart:nth-child(n+5) { position: absolute; inset: auto 0 .35rem; width: auto;
    padding: 0; border: 0; }
  thead td { padding: 0; }
}
"""


def html(document: Document) -> str:
    title = _text(document.title)
    summary = "".join(f"<p>{_text(line)}</p>" for line in document.summary)
    body = "\n".join(map(_section, document.sections))
    return (
        '<!DOCTYPE html>\n<html lang="en-GB">\n<head>\n<meta charset="utf-8">\n'
        '<meta name="viewport" content="width=device-width, initial-scale=1">\n'
        f'<meta http-equiv="Content-Security-Policy" content="{_POLICY}">\n'
        f"<title>Balance report: {title}</title>\n<style>{_STYLE}</style>\n</head>\n<body>\n"
        f"<header><h1>{title}</h1>{summary}</header>\n<main>\n{body}\n</main>\n</body>\n</html>\n"
    )


def _section(section: Section) -> str:
    parts = [f"<h2>{_text(section.title)}</h2>"]
    if section.lines:
        head = "".join(f'<th scope="col">{_text(cell)}</th>' for cell in section.head)
        head += "<td></td>" if section.lines[0].chart else ""
        rows = "\n".join(map(_row, section.lines))
        table = f"<table><thead><tr>{head}</tr></thead><tbody>\n{rows}\n</tbody></table>"
        parts.append(f'<div class="table">{table}</div>')
    if any(isinstance(line.chart, Whisker) for line in section.lines):
        key = "The whiskers span the interval, and the dashed line is an even share."
        parts.append(f'<p class="key">{key}</p>')
    parts += [f"<p>{_text(note)}</p>" for note in section.notes]
    if section.histograms:
        parts.append(f'<div class="figures">{"".join(map(_figure, section.histograms))}</div>')
    opening = '<section class="warning">' if section.warning else "<section>"
    return "\n".join((opening, *parts, "</section>"))


def _row(line: Line) -> str:
    label, *figures = map(_text, line.cells)
    cells = "".join(f"<td>{figure}</td>" for figure in figures)
    chart = f'<td class="chart">{line.chart.svg()}</td>' if line.chart else ""
    opening, star = ('<tr class="marked">', "&nbsp;*") if line.marked else ("<tr>", "")
    return f'{opening}<th scope="row">{label}{star}</th>{cells}{chart}</tr>'


def _figure(histogram: Histogram) -> str:
    legend = "".join(
        f'<small><span class="series{series}">&#9632;</span> {_text(name)}</small>'
        for series, (name, _) in enumerate(histogram.samples)
        if name
    )
    caption = f"<figcaption>{_text(histogram.title)}{legend}</figcaption>"
    return f"<figure>{caption}{histogram.svg()}</figure>"


def _text(words: str) -> str:
    return markup.escape(printable(words))
