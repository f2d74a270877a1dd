"""The page on formats says what the library does."""

import json
import re
from typing import get_args

from support.hosting import GAMES, moments
from support.paths import DOCS
from support.table import A, play, table

from unorules import types
from unorules._play.telling.events import Teller

FORMATS = (DOCS / "formats.md").read_text(encoding="utf-8")


def rows(heading, table=0):
    """The names in code type in each cell of each row."""
    section = FORMATS.split(f"# {heading}\n")[1].split("\n#")[0]
    lines = re.findall(r"(?:^\|.*\n)+", section, re.MULTILINE)[table].splitlines()[2:]
    return [[re.findall(r"`([^`]+)`", cell) for cell in line.split("|")[1:-1]] for line in lines]


def keys(heading):
    return {name for row in rows(heading) for name in row[0]}


def test_every_kind_of_event_is_listed_with_its_keys():
    listed = {row[0][0]: keys("Events") | set(row[2]) for row in rows("Events", table=1)}
    tellers = (each for each in vars(Teller).values() if hasattr(each, "__annotations__"))
    kinds = [each.__name__ for each in tellers if each.__annotations__.get("return") == "Told"]
    assert {name[1:].replace("_", " ") for name in kinds} == set(listed)
    for name in (*GAMES, "point-taken", "spin-wheel", "shuffle-hands", "show-hand", "countdown"):
        *_, game = moments(name, 120, 120)
        for event in game.view(A).events():
            told = event.to_dict()
            assert set(told) == listed[event.kind] and json.loads(json.dumps(told)) == told


def test_every_key_of_a_view_and_of_a_save_is_listed():
    game = play(table("h2o", "R1 G1 G2"), "R1")
    saved = json.loads(game.to_json())
    assert set(game.view(A).to_dict()) == keys("Views")
    assert {*saved, "limits"} == keys("Saves")
    assert set(saved["checkpoint"]["state"]) == keys("The state")


def test_every_reason_and_detail_is_listed():
    assert keys("Refusals") == set(get_args(types.RefusalReason))
    assert keys("Questions") == set(get_args(types.QuestionReason))
    for heading, details in (
        ("Refusals", types.RefusalDetails),
        ("Questions", types.QuestionDetails),
    ):
        listed = {name for row in rows(heading, table=1) for name in row[0]}
        assert listed == set(details.__annotations__)
