"""A match goes on under other rules, or with other players."""

import pickle

import pytest
from support.hosting import everything_about
from support.table import A, B, C, D, house, load, play, rule, table

from unorules import Game, IllegalMove, SetupError

LASTING = """
counter "tokens" for each player, lasting the match
counter "heat"
rule "keeping"
  effect of a 1:
    add 2 to your "tokens"
    add 1 to "heat"
    mark you "hero" until the match ends
    mark you "safe"
    remember the next player as your "enemy" until the match ends
    remember this card as "first" until the match ends
"""


def after_a_round(rules="classic", **more):
    """Ben has won 9 points, and Ann deals the second round."""
    return play(table(rules, "G1 R1", "R2", "B8", **more), "R1", "R2")


def test_the_winner_invents_a_rule_and_the_scores_go_on():
    game = after_a_round()
    before = game.to_json()
    rules = rule('when a round starts, if the round number is 2:\n  announce "Two"', on="classic")
    new = game.continue_with(rules, seed=3)
    assert (new.rules, new.players, new.scores) == (rules, game.players, (0, 9, 0))
    assert (new.round, new.dealer, new.step, new.rounds[0].winner) == (2, A, 0, B)
    assert {"Round 2 begins, and Ann deals.", "Two"} < set(map(str, new.events()))
    assert new.hands == game.continue_with(rules, seed=3).hands != game.continue_with(rules).hands
    assert game.to_json() == before


def test_everything_follows_the_names():
    game = after_a_round(house(LASTING, on="classic"))
    new = game.continue_with(players=["Di", "ben", "Ann"])
    view = new.view(None)
    assert (new.scores, new.dealer, new.rounds[0].places) == ((0, 9, 0), 2, (1, 2))
    assert view.counters == {"tokens": (0, 0, 2), "heat": 0} and view.marks == {"hero": (2,)}
    assert view.remembered == {"enemy": (None, None, 1), "first": "red 1"}
    without = game.continue_with(players=["Ann", "Cy"])
    assert without.view(None).remembered["enemy"] == (None, None)
    assert without.rounds[0].winner is None and without.round == 2


def test_memory_is_kept_only_where_the_new_rules_have_it_for_the_match():
    game = after_a_round(house(LASTING, on="classic"))
    assert game.continue_with(load("flip")).view(None).marks == {}
    shorter = house(LASTING.replace(", lasting the match", ""), on="classic")
    assert game.continue_with(shorter).view(None).counters["tokens"] == (0, 0, 0)


def test_the_deal_passes_on_from_a_dealer_who_has_gone():
    assert after_a_round().continue_with(players=["Cy", "Di", "Ben"]).dealer == 2


def test_those_who_left_give_up_their_seats_and_newcomers_keep_theirs():
    game = after_a_round()
    game.leave(A), game.join("Di")
    new = game.continue_with()
    assert (new.players, new.scores, new.active) == (("Ben", "Cy", "Di"), (9, 0, 0), (0, 1, 2))
    unnamed = after_a_round(players=None)
    unnamed.leave(A)
    new = unnamed.continue_with()
    assert (new.players, new.scores) == (("seat 0", "seat 1"), (9, 0))


def test_what_the_deal_does_is_done_once():
    ante = house(
        'counter "deals", lasting the match\nrule "ante"\n  when a round starts:\n'
        '    every player loses 1 point\n    add 1 to "deals"\n'
        '    if the table is not marked "begun":\n      the dealer scores 50 points\n'
        '      mark the table "begun" until the match ends',
        on="classic",
    )
    for game in (Game(ante, 3, seed=1), after_a_round(ante)):
        game.apply(game.default_move())
        for each in (game, Game.from_json(game.to_json()), game.continue_with()):
            new = each.continue_with()
            assert new.scores == game.scores and new.view(None).counters == {"deals": 1}


def test_a_match_that_is_over_goes_on_with_its_next_round():
    game = play(table(house('uses "one-round"'), "R1"), "R1")
    new = game.continue_with()
    assert (game.is_over, new.is_over, new.round, new.dealer) == (True, False, 2, A)
    assert new.scores == game.scores and any(new.scores)


def test_new_partners_share_the_higher_score():
    new = after_a_round().continue_with(load("classic", "partners"), ["Ann", "Ben", "Cy", "Di"])
    assert new.scores == (0, 9, 0, 9)


def test_ages_carry_over():
    rules = rule("when a round starts:\n  the youngest player scores 100 points", on="classic")
    game = after_a_round(ages=[30, 40, 8])
    assert game.continue_with(rules, ["Di", "Cy", "Ann"]).scores == (0, 100, 0)


def test_a_newcomer_is_given_an_age_and_the_others_keep_theirs():
    rules = rule("when a round starts:\n  the youngest player scores 100 points", on="classic")
    game, names = after_a_round(ages=[30, 40, 8]), ["Di", "Cy", "Ann"]
    assert game.continue_with(rules, names, ages=[7, None, None]).scores == (100, 0, 0)
    assert game.continue_with(rules, names, ages=[9, None, None]).scores == (0, 100, 0)
    with pytest.raises(SetupError, match="each of the 3 players"):
        game.continue_with(rules, names, ages=[7])


def test_the_new_game_saves_rewinds_and_takes_newcomers():
    new = after_a_round(house(LASTING, on="classic")).continue_with(seed=1)
    start = everything_about(new)
    assert new.join("Di") == D
    for _ in range(20):
        new.apply(new.default_move())
    for each in (Game.from_json(new.to_json()), pickle.loads(pickle.dumps(new))):
        assert everything_about(each) == everything_about(new) and each.events() == new.events()
        assert everything_about(each.rewind(0)) == start
    assert new.view(C).sample(1).continue_with().scores == new.scores


def test_what_is_refused():
    game = after_a_round()
    for wrong in ({"rules": "h2o"}, {"players": ["Ann"]}, {"rules": load("h2o", "partners")}):
        with pytest.raises(SetupError):
            game.continue_with(**wrong)
    scoring = play(table(rule("when a round ends:\n  you choose a colour"), "R1"), "R1")
    with pytest.raises(IllegalMove, match="still being scored"):
        scoring.continue_with()


def test_after_a_view_of_the_old_game_the_whole_new_deal_is_told():
    old = after_a_round()
    new = old.continue_with(players=["Cy", "Ann"])
    told = new.view(1).events(since=old.view(A))
    assert [event.kind for event in told[:3]] == ["round", "deal", "deal"]
    for same in (Game.from_json(new.to_json()).view(1), pickle.loads(pickle.dumps(new.view(1)))):
        assert new.view(1).events(since=same) == ()
