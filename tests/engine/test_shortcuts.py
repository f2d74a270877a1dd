"""Gates and tables only save work: with all of them taken away, the game is the same."""

import gc
import random

import pytest
from support import wordings
from support.effort import LONG
from support.hosting import EVERYTHING, any_move, new_game
from support.table import announced, play, rule, table
from support.wordings import ALIKE, PERMISSIONS, PLACES

import unorules
from unorules._engine import program as p
from unorules._engine.codes import ALWAYS, LARGEST
from unorules._engine.sieve import Sieve
from unorules._lower.lowering import lower
from unorules._play import inside


def parts_of(program):
    found, pending = {}, [program]
    while pending:
        each = pending.pop()
        is_own = type(each).__module__ in (p.__name__, Sieve.__module__, "unorules._engine.placing")
        if id(each) not in found and (is_own or type(each) in (list, tuple, dict)):
            found[id(each)] = each
            pending += gc.get_referents(each)
    return [each for each in found.values() if each is not p.NO_HANDLERS]


def without_shortcuts(game):
    program = lower(inside.program(game.rules).checked).program
    program.interrupting = ALWAYS
    for each in parts_of(program):
        if isinstance(each, p.Gate):
            each.needs = each.fewest = 0
            each.most = each.most_left = each.most_for_one = LARGEST
        if isinstance(each, p.Action):
            each.doubts = ALWAYS
        if isinstance(each, p.Actions | p.Clauses):
            each.signs = ALWAYS
        if isinstance(each, p.CardRules):
            each.matters = each.acts = True
        if isinstance(each, Sieve):
            each.inputs, each.by_top = None, False
    for slot in program.slots:
        slot.sign = 0
    twin = game.copy()
    inside.state(twin).program = program
    return twin


def course(game, steps):
    rng, seats = random.Random(1), range(len(game.players))
    while game.step < steps and not game.is_over:
        any_move(game, rng)
        offers = [(game.legal_moves(seat), game.host_moves(seat)) for seat in seats]
        s = inside.state(game)
        yield offers, repr((s.zones, s.scores, s.marks, s.values))


def assert_same_course(game, steps):
    pairs = zip(course(without_shortcuts(game), steps), course(game, steps), strict=True)
    for slow, fast in pairs:
        assert slow == fast


@pytest.mark.parametrize("name", EVERYTHING)
def test_a_bundled_game_needs_no_shortcut(name):
    assert_same_course(new_game(name), 2000 if LONG else 40)


@pytest.mark.parametrize("place", PLACES | PERMISSIONS)
def test_no_condition_needs_one_wherever_it_stands(place):
    groups = ALIKE if LONG else random.Random(place).sample(ALIKE, 2)
    for seed, (condition, *_) in enumerate(groups):
        rules = wordings.rules_with((PLACES | PERMISSIONS)[place].format(condition))
        assert_same_course(unorules.Game(rules, 3, seed=seed), 40)


@pytest.mark.parametrize(
    ("hand", "effect"),
    [
        ("R1 G1 G2 G3", "nothing happens"),
        ("R1 G1 G2", "you draw 1 card"),
        ("R1 G1 G2", "you take the top card of the draw pile"),
    ],
)
def test_a_hand_is_noticed_at_the_very_size_that_a_rule_waits_for(hand, effect):
    rules = rule(f'when you hold at least 3 cards: announce "three"\neffect of a 1: {effect}')
    assert announced(play(table(rules, hand), "R1")) == ["three"]
