"""A table that everyone has walked away from still comes to an end."""

from contextlib import suppress

import pytest
from support.effort import LONG
from support.hosting import GAMES, HOUSE_RULES

import unorules

PATIENCE = 3_000


def ends(rules, players, seed, whole_match=False):
    game = unorules.Game(rules, players, seed=seed)
    while not game.is_over and game.step < PATIENCE * (len(game.rounds) + 1):
        game.apply(game.default_move())
        if game.rounds and not whole_match:
            return True
    return game.is_over


@pytest.mark.parametrize("game", GAMES)
def test_a_match_ends(game):
    rules = unorules.load(game)
    assert all(ends(rules, rules.players[n], n, whole_match=True) for n in (0, 2))


@pytest.mark.parametrize("house_rule", HOUSE_RULES)
def test_a_round_ends_with_each_house_rule(house_rule):
    """On one game that it fits, a different one from rule to rule. A long run tries them all."""
    seed, played = HOUSE_RULES.index(house_rule), 0
    for game in (GAMES * 2)[seed % len(GAMES) :][: len(GAMES)]:
        with suppress(unorules.RuleError):
            rules = unorules.load(game, house_rule)
            assert ends(rules, rules.players[seed % 2], seed), game
            played += 1
        if played and not LONG:
            break
    assert played


@pytest.mark.parametrize("on", ["classic", "classic stack-same", "h2o", "all-wild"])
def test_curses_that_nobody_sheds_do_not_go_on_for_ever(on):
    rules = unorules.load(*on.split(), "cursed-cards")
    assert all(ends(rules, players, seed) for players in (2, 4, 10) for seed in range(3))


def test_a_curse_does_not_feed_a_stack_for_ever():
    """Each Draw 2 that is played would be the only card there is to draw, and so come back."""
    hands = [["Wild Curse", "red Draw 2", "blue 1"], ["Wild Curse", "green Draw 2", "blue 2"]]
    rules = unorules.load("classic", "cursed-cards", "stack-same")
    game = unorules.Game.from_position(rules, hands=hands, discard=["red Draw 2"], rest="out")
    for _ in range(10):
        if stacks := [m for m in game.legal_moves() if m.card and m.card.symbol == "Draw 2"]:
            game.apply(stacks[0])
    assert list(map(str, game.legal_moves())) == ["take"]


def test_a_number_that_the_deck_lacks_is_not_demanded_for_ever():
    assert ends(unorules.load("crazy-eights", "demand-rank"), 3, seed=13)


def test_four_eights_do_not_go_round_a_full_table_for_ever():
    assert ends(unorules.load("crazy-eights"), 7, seed=46)
