"""The typed forms and their schemas describe what is really written, and all of it."""

import json
import subprocess
import sys
from functools import cache
from typing import get_args

import pytest
from click.testing import CliRunner
from jsonschema import Draft202012Validator
from support.hosting import moments
from support.paths import SAVES
from support.table import A, play, table

import unorules
from unorules import types
from unorules._cli import main
from unorules._play.telling.events import Teller
from unorules.bots import GreedyBot, RandomBot

KINDS = {get_args(each.__annotations__["kind"])[0]: each for each in get_args(types.EventDict)}
SOME = "classic", "no-mercy-tournament", "point-taken", "shuffle-hands", "time-limit", "partners"
SOME += "liar", "triple-piles", "hero-decks"
SELDOM = """
rule "the rest"
  action "odd" on your turn:
    you swap seats with the next player
    the next player deals next
    the next player goes next
    announce "Hear ye"
    remember you as "it"
    chance picks a colour
    the colour becomes red
    every player chooses a colour
    the next player owes 2 cards
    cancel the penalty
    set "heat" to 1
    you score 1 point
    show your cards to the next player
    you finish
    the next player is knocked out
  when you join:
    you join the round
counter "heat"
rule "lying"
  you may play a card face down as any card
  when you put down a card: show this card to every player
"""


@cache
def printed(what):
    return CliRunner().invoke(main, ["schema", what], catch_exceptions=False).output


@cache
def validator(what):
    """The published schemas let later releases add keys. These do not, so that none is missed."""

    def closed(part):
        return {**part, "additionalProperties": False} if "required" in part else part

    return Draft202012Validator(json.loads(printed(what), object_hook=closed))


@cache
def games():
    seldom = unorules.Game(unorules.loads(SELDOM, on="classic"), 4, seed=1)
    seldom.apply("odd")
    while seldom.question:
        seldom.apply(seldom.default_move())
    seldom.join("Late", 7)
    seldom.leave(seldom.to_move)
    seldom.abandon()
    lying = table(seldom.rules, "B1 B2 B3")
    lying.apply("play blue 1 as red 1")
    played = [
        seldom,
        lying,
        play(table("h2o one-round", "R1"), "R1"),
        *list(moments("flip", 150, 150))[-1:],
    ]
    return played + [game for name in SOME for game in moments(name, 30, 15)]


def shape(value):
    """Validating is slow, so one of each shape stands for the rest."""
    if isinstance(value, dict):
        return frozenset((key, shape(each)) for key, each in value.items())
    return frozenset(map(shape, value)) if isinstance(value, list) else type(value)


@pytest.mark.parametrize("what", ["view", "event", "save", "report"])
def test_each_schema_is_of_draft_2020_12(what):
    schema = json.loads(printed(what))
    assert schema["$schema"] == "https://json-schema.org/draft/2020-12/schema"
    Draft202012Validator.check_schema(schema)
    assert not Draft202012Validator(schema).is_valid({})


def test_views_fit():
    views = [game.view(seat).to_dict() for game in games() for seat in (None, game.to_move)]
    for view in {shape(view): view for view in views}.values():
        validator("view").validate(view)
    assert not validator("view").is_valid({**views[0], "hand": [7]})


def test_every_kind_of_event_has_a_type_and_fits_it():
    tellers = (each for each in vars(Teller).values() if hasattr(each, "__annotations__"))
    told = [each.__name__ for each in tellers if each.__annotations__.get("return") == "Told"]
    assert {name[1:].replace("_", " ") for name in told} == set(KINDS)
    assert set(get_args(types.EventKind)) == set(KINDS)
    assert {each.__name__ for each in KINDS.values()} < set(types.__all__)
    events = [e.to_dict() for game in games() for e in (*game.events(), *game.view(A).events())]
    assert {event["kind"] for event in events} == set(KINDS), "Add the missing kinds to SELDOM."
    for event in {(event["kind"], shape(event)): event for event in events}.values():
        validator("event").validate(event)


def test_saves_fit_whichever_release_wrote_them():
    old = [path.read_text("utf-8") for path in SAVES.glob("*/*.json")]
    sample = games()[2].view(A).sample(1)
    saves = map(
        json.loads,
        old + [game.to_json() for game in (*games()[::3], sample, games()[0].continue_with())],
    )
    assert old
    for save in saves:
        validator("save").validate(save)


def test_reports_fit():
    rules, bots = unorules.load("h2o"), [GreedyBot, RandomBot]
    rounds = unorules.simulate(rules, players=2, rounds=32, bots=bots)
    cut_off = unorules.simulate(rules, players=2, matches=2, max_moves=3)
    failed = unorules.simulate(rules, players=2, rounds=2, bots=lambda seed: lambda view: "take")
    swept = unorules.sweep(rules, "hand size", [1, 2], players=2, rounds=2)
    for report in (rounds, cut_off, failed, unorules.compare(rounds, failed), swept):
        validator("report").validate(json.loads(json.dumps(report.to_dict())))


def test_playing_needs_no_types_and_no_schemas():
    unwanted = "{'unorules.types', 'typing_extensions', 'pydantic'}"
    code = (
        "import sys, unorules; view = unorules.Game(unorules.load('h2o'), 2).view(0); "
        f"view.to_dict(), view.key(); print({unwanted} & set(sys.modules))"
    )
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "set()"
