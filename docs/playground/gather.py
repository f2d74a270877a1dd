"""Prints, as JSON, what `build.mjs` needs to know from the installed library."""

from __future__ import annotations

import json
import sys
from collections.abc import Iterator
from contextlib import suppress
from importlib.metadata import distribution
from pathlib import Path
from random import Random

from hatchling.builders.wheel import WheelBuilder

import unorules
from backend.cards import faces_of
from backend.work import Json
from unorules._authoring.subject import USUAL_GAME
from unorules._combine import bundle
from unorules._combine.layers import title_of
from unorules._combine.sources import Source
from unorules._highlight import RULES

HERE = Path(__file__).resolve().parent
_NEEDED = "lark", "attrs", "mypy-extensions"
_IN_A_FAN = 3
_FAVOURITES = (
    *(USUAL_GAME, "h2o", "no-mercy", "no-mercy-tournament", "flip"),
    *("stack-same", "seven-o", "jump-in", "draw-until-playable", "multi-same", "shuffle-hands"),
    *("no-action-finish", "one-round"),
)


def files() -> Iterator[tuple[str, str]]:
    """Each file for the worker, and where it is now."""
    for file in WheelBuilder(str(HERE.parent.parent)).recurse_included_files():
        yield file.distribution_path, file.path
    yield from ((f"backend/{path.name}", str(path)) for path in HERE.glob("backend/*.py"))
    for needed in map(distribution, _NEEDED):
        wanted = (file for file in needed.files or () if file.suffix in (".py", ".lark"))
        yield from ((file.as_posix(), str(file.locate())) for file in wanted)


def licences() -> Iterator[tuple[str, str]]:
    for needed in map(distribution, _NEEDED):
        texts = (file.read_text("utf-8") for file in needed.files or () if file.name == "LICENSE")
        yield f"{needed.name} {needed.version}", "".join(texts)


def entry(file: unorules.Bundled) -> Json:
    """With pictures of the cards that set it apart from the usual game."""
    usual, pictures = unorules.load(USUAL_GAME), []
    with suppress(unorules.RuleError):
        rules = unorules.load(*[USUAL_GAME] * (file.kind != "game"), file.name)
        known = {face.symbol for face in faces_of(usual)}
        new = [face for face in faces_of(rules) if face.symbol not in known]
        if file.kind == "game":
            new = new if len({face.symbol for face in new}) >= _IN_A_FAN else faces_of(rules)
        pictures = [rules.picture(face) for face in _unlike(new, file.name)]
    title = title_of(Source(file.name, bundle.text_of(file.name), bundled=True)).name.text
    shown = pictures if file.kind == "game" else pictures[-1:]
    return {"name": file.name, "title": title, "about": file.about, "pictures": shown}


def _unlike(faces: list[unorules.Card], seed: str) -> list[unorules.Card]:
    """The very last symbol, and the last that have colours, in different ones."""
    picked: list[unorules.Card] = []
    for wanted in [*faces[-1:], *(face for face in faces[::-1] if face.colour), *faces[::-1]]:
        if len(picked) < _IN_A_FAN and all(face.symbol != wanted.symbol for face in picked):
            fitting = [face for face in faces if face.symbol == wanted.symbol]
            Random(seed + wanted.symbol).shuffle(fitting)
            picked.append(min(fitting, key=lambda n: any(n.colour == m.colour for m in picked)))
    return picked[::-1]


def example(path: Path) -> Json:
    """Its first line is a comment: its title, a colon, and what it shows."""
    heading, _, text = path.read_text("utf-8").partition("\n")
    title, _, about = heading.removeprefix("# ").partition(": ")
    return {"title": title, "about": about, "text": text}


def catalogue() -> Json:
    """All that the page can show before Python has started."""
    rank = {name: place for place, name in enumerate(_FAVOURITES)}
    bundled = sorted(unorules.bundled(), key=lambda file: rank.get(file.name, len(rank)))
    return {
        "games": [entry(file) for file in bundled if file.kind == "game"],
        "houseRules": [entry(file) for file in bundled if file.kind != "game"],
        "examples": [example(path) for path in sorted(HERE.glob("examples/*.uno"))],
        "highlighting": {
            state: [(pattern, str(token), *rest) for pattern, token, *rest in rules]
            for state, rules in RULES.items()
        },
    }


if __name__ == "__main__":
    found = {"files": dict(files()), "licences": dict(licences()), "catalogue": catalogue()}
    json.dump(found, sys.stdout)
