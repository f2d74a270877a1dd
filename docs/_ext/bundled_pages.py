"""Writes the pages in `bundled/`: a rulebook for every game, and a gallery of the house rules."""

from __future__ import annotations

import re
from pathlib import Path

from sphinx.application import Sphinx
from sphinx.util.typing import ExtensionMetadata

import unorules
from unorules._combine import bundle
from unorules._combine.layers import title_of
from unorules._combine.sources import Source

_GALLERY = """\
# House rules

These house rules ship with the library. Name any of them after a game, as in
`unorules docs classic stack-up jump-in`. Each is shown with its whole source, to copy and change.
"""


def _plain(text: str) -> str:
    return re.sub(r"[^\w\s,.'-]", r"\\\g<0>", text)


def _title(name: str) -> str:
    return _plain(title_of(Source(f"{name}.uno", bundle.text_of(name), bundled=True)).name.text)


def _source(name: str) -> str:
    return f"```uno\n{bundle.text_of(name).rstrip()}\n```\n"


def _table(heading: str, rows: list[tuple[str, unorules.Bundled]]) -> str:
    lines = (f"| [`{file.name}`]({target}) | {_plain(file.about)} |\n" for target, file in rows)
    return f"| {heading} | What it is |\n|---|---|\n{''.join(lines)}"


def _game(file: unorules.Bundled) -> str:
    book = f"```{{uno-rulebook}} {file.name}\n```\n"
    front = "---\ntocdepth: 2\n---\n"
    return f"{front}# {_title(file.name)}\n\n{book}\n## The rule file\n\n{_source(file.name)}"


def _games(games: list[unorules.Bundled]) -> str:
    names = "\n".join(file.name for file in games)
    parts = (name for name in bundle.paths() if name not in bundle.listed())
    return "\n".join(
        [
            "# The games\n\nEach rulebook is generated from the file that runs the game.\n",
            _table("Game", [(f"{file.name}.md", file) for file in games]),
            f"```{{toctree}}\n:hidden:\n\n{names}\n```\n",
            "## What the games are based on\n",
            *(f"### `{name}`\n\n{_source(name)}" for name in parts),
        ]
    )


def _gallery(house_rules: list[unorules.Bundled]) -> str:
    table = _table("House rule", [(f"#house-rule-{file.name}", file) for file in house_rules])
    entries = (
        f"(house-rule-{file.name})=\n## `{file.name}`: {_title(file.name)}\n\n{_source(file.name)}"
        for file in house_rules
    )
    return "\n".join([_GALLERY, table, *entries])


def _write_pages(app: Sphinx) -> None:
    files = unorules.bundled()
    games = [file for file in files if file.kind == "game"]
    pages = {f"{file.name}.md": _game(file) for file in games}
    pages["games.md"] = _games(games)
    pages["house-rules.md"] = _gallery([file for file in files if file.kind != "game"])

    folder = Path(app.srcdir, "bundled")
    folder.mkdir(exist_ok=True)
    for stale in (path for path in folder.glob("*.md") if path.name not in pages):
        stale.unlink()
    for name, text in pages.items():
        path = folder / name
        if not path.exists() or path.read_text(encoding="utf-8") != text:
            path.write_text(text, encoding="utf-8")


def setup(app: Sphinx) -> ExtensionMetadata:
    app.connect("builder-inited", _write_pages)
    return {"parallel_read_safe": True, "parallel_write_safe": True}
