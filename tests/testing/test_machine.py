import pytest
from support.effort import run_machine
from support.hosting import GAMES

import unorules
from unorules.testing import assert_invariants, rule_sets

VARIANTS = "h2o", "no-mercy-tournament"


@pytest.mark.parametrize(
    ("game", "players"), [(game, n) for game in VARIANTS for n in unorules.load(game).players]
)
def test_both_variants_keep_every_invariant_at_every_player_count(game, players):
    run_machine(unorules.load(game), players, games=3)


@pytest.mark.parametrize("game", [game for game in GAMES if game not in VARIANTS])
def test_every_other_game_keeps_every_invariant(game):
    run_machine(unorules.load(game), games=3)


@pytest.mark.parametrize("game", [*VARIANTS, "classic"])
def test_sets_of_house_rules_keep_every_invariant(game):
    run_machine(rule_sets(game, min_size=2, max_size=5), games=4)


def test_a_number_is_not_accepted_where_a_player_is_asked_for():
    rules = unorules.load("no-mercy-tournament", "spin-wheel")
    hands = [["red 7", "red 1", "red 2"], ["blue 1"], ["blue 2"]]
    game = unorules.Game.from_position(rules, hands=hands, discard=["red 5"], seed=0)
    game.apply("play red 7")
    assert_invariants(game)


@pytest.mark.parametrize("game", VARIANTS)
def test_newcomers_who_are_dealt_in_at_once_keep_every_invariant(game):
    run_machine(unorules.load(game, "join-any-time"), games=3)
