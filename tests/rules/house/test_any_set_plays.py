"""House rules, alone and in sets, are refused at load with a reason, or else they play."""

import pytest
from hypothesis import given
from hypothesis import strategies as st
from support.effort import LONG, examples
from support.hosting import GAMES, HOUSE_RULES

import unorules
from unorules._authoring.invariants import check_table
from unorules._authoring.tester import Tester as Player

PATIENCE = 20_000


def loaded(game, *house_rules):
    try:
        return unorules.load(game, *house_rules)
    except unorules.RuleError as refusal:
        for fault in refusal.diagnostics:
            assert fault.line
            assert " needs " in fault.message or fault.related, str(fault)
        return None


def play(rules, players, seed, moves):
    game, player = unorules.Game(rules, players, seed=seed), Player(seed)
    while not game.rounds and game.step < moves:
        player.act(game).make(game)
        check_table(game)
    return game


@pytest.mark.parametrize("house_rule", HOUSE_RULES)
def test_a_house_rule_on_any_game_is_refused_with_a_reason_or_plays(house_rule):
    fitting = [rules for game in GAMES if (rules := loaded(game, house_rule))]
    assert fitting
    for seed, rules in enumerate(fitting):
        players = rules.players[seed % min(3, len(rules.players))]
        game = play(rules, players, seed, PATIENCE if LONG else 25)
        assert game.rounds or (game.step == 25 and not LONG), rules


@pytest.mark.parametrize("game", ["h2o", "no-mercy-tournament", "classic"])
@examples(12)
@given(
    names=st.lists(st.sampled_from(HOUSE_RULES), min_size=2, max_size=5, unique=True),
    seed=st.integers(0, 10_000),
)
def test_a_set_of_house_rules_is_refused_or_ends_its_rounds(game, names, seed):
    if rules := loaded(game, *names):
        assert play(rules, rules.players[seed % len(rules.players)], seed, PATIENCE).rounds
