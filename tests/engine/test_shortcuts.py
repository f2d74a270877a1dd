"""No cache or shortcut may change a game."""

import random

import attrs
import pytest
from table import rule

import unorules
from unorules._check.checker import check
from unorules._compile import fitting, reading
from unorules._compile.compiler import compile_rules
from unorules._engine import cycle, offers
from unorules._engine.program import Shortcuts

WORKINGS = "program", "frames", "fuel", "origin", "dry"
GAMES = [file.name for file in unorules.bundled() if file.kind == "game"]
HOUSE_RULES = [file.name for file in unorules.bundled() if file.kind != "game"]
RULE_SETS = [(game,) for game in GAMES] + [
    (("classic", "no-mercy-tournament", "h2o")[number % 3], name)
    for number, name in enumerate(HOUSE_RULES)
]


def plain_program(rules, monkeypatch):
    """The same rules with every condition asked every time."""
    monkeypatch.setattr(reading, "needed_mark", lambda tests, naming: None)
    monkeypatch.setattr(reading, "needs_a_play", lambda tests: False)
    monkeypatch.setattr(reading, "needs_memory", lambda tests: False)
    monkeypatch.setattr(fitting, "cached", lambda c, select, *read: select)
    monkeypatch.setattr(offers, "_MOST_CACHED", 0)
    program = compile_rules(check(rules._recipe))
    program.shortcuts = Shortcuts()
    return program


def snapshot(s):
    """All that a move leaves behind it, but for how the engine came there."""
    twin = s.copy()
    twin.log = s.log
    return attrs.asdict(twin, recurse=False, filter=lambda field, _: field.name not in WORKINGS)


def transcript(program, seats, steps):
    s, chance = cycle.seated(program, seats, 11, None), random.Random(3)
    cycle.start(s)
    told = []
    while not s.over and len(told) < steps:
        off_turn = {n: cycle.moves_off_turn(s, n) for n in range(seats) if n != s.to_move}
        assert cycle.may_interrupt(s) or not any(off_turn.values())
        told.append((s.legal, off_turn, snapshot(s)))
        s.log = []
        seat = chance.randrange(seats * 4)
        if off_turn.get(seat):
            cycle.make(s, seat, chance.choice(off_turn[seat]))
        else:
            cycle.make(s, s.to_move, chance.choice(s.legal[:3]))
    return told


@pytest.mark.parametrize("names", RULE_SETS, ids=" ".join)
def test_a_game_is_the_same_without_shortcuts(names, monkeypatch):
    try:
        rules = unorules.load(*names)
    except unorules.RuleError:
        rules = unorules.load("classic", *names[1:])
    program, steps = rules._program, 600 if len(names) == 1 else 120
    quick = transcript(program, 4, steps)
    assert quick == transcript(plain_program(rules, monkeypatch), 4, steps)

    shared = [*program.scopes, *(scope for card in program.cards for scope in card.scopes)]
    assert all(vars(scope).keys() == {"you", "card"} for scope in shared)


@pytest.mark.parametrize(
    "heading",
    [
        "on your turn, naming you",
        "at any time, naming you",
        'on your turn, naming the opponent who is marked "x"',
        'at any time, if you are marked "x" and the opponent who is marked "x" is marked "y"',
    ],
)
def test_an_action_that_depends_on_the_seats_is_the_same_without_shortcuts(heading, monkeypatch):
    rules = rule(f"""
        when the cards are dealt:
          mark every player "x" until the next "draw"
        effect of a 1 or a 2 or a 3:
          mark every player "x"
          mark the dealer "y"
          you swap seats with the next player
        action "poke" {heading}:
          nothing happens
    """)
    quick = transcript(rules._program, 4, 400)
    assert quick == transcript(plain_program(rules, monkeypatch), 4, 400)


def test_a_ban_that_is_merged_for_speed_is_still_named_as_the_reason():
    rules = unorules.load("h2o", "no-wild-on-wild")
    game = unorules.Game.from_position(
        rules, hands=[["Wild", "red 1"], ["red 2"]], discard=["Wild"], colour="red"
    )
    assert "no-wild-on-wild.uno" in game.why("play Wild")
