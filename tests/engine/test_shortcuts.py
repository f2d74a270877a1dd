"""No cache or shortcut may change a game."""

import random

import pytest

import unorules
from unorules._check.checker import check
from unorules._compile import reading
from unorules._compile.compiler import compile_rules
from unorules._compile.fitting import Fitting
from unorules._engine import cycle
from unorules._engine.program import Shortcuts

GAMES = [file.name for file in unorules.bundled() if file.kind == "game"]
HOUSE_RULES = [file.name for file in unorules.bundled() if file.kind != "game"]
RULE_SETS = [(game,) for game in GAMES] + [
    (("classic", "no-mercy-tournament", "h2o")[number % 3], name)
    for number, name in enumerate(HOUSE_RULES)
]


def uncached(fitting, s, scope, among):
    return fitting._fill(s, scope, None).intersection(among)


def plain_program(rules, monkeypatch):
    """The same rules with every condition asked every time."""
    monkeypatch.setattr(reading, "needed_mark", lambda tests, naming: None)
    monkeypatch.setattr(reading, "needs_a_play", lambda tests: False)
    monkeypatch.setattr(Fitting, "select", uncached)
    program = compile_rules(check(rules._recipe))
    program.shortcuts = Shortcuts()
    return program


def transcript(program, seats, steps):
    s, chance = cycle.seated(program, seats, 11, None), random.Random(3)
    cycle.start(s)
    told = []
    while not s.over and len(told) < steps:
        offers = {n: cycle.moves_off_turn(s, n) for n in range(seats) if n != s.to_move}
        assert cycle.may_interrupt(s) or not any(offers.values())
        told.append((s.legal, offers, [hand[:] for hand in s.hands], s.scores, dict(s.seen)))
        seat = chance.randrange(seats * 4)
        if offers.get(seat):
            cycle.make(s, seat, chance.choice(offers[seat]))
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


def test_a_ban_that_is_merged_for_speed_is_still_named_as_the_reason():
    rules = unorules.load("h2o", "no-wild-on-wild")
    game = unorules.Game.from_position(
        rules, hands=[["Wild", "red 1"], ["red 2"]], discard=["Wild"], colour="red"
    )
    assert "no-wild-on-wild.uno" in game.why("play Wild")
