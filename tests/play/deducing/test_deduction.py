"""Samples that respect what the play has revealed."""

import pickle
import random

import pytest
from support.hosting import any_move, new_game
from support.table import A, B, C, ones, play, rule, table

import unorules
from unorules._play.deducing import round_replay
from unorules._play.seeing.masked_state import BLANK


def dealt_to(game, seat, viewer=C, deduce=True):
    view = game.view(viewer)
    return [view.sample(seed, deduce=deduce).hands[seat] for seed in range(40)]


def fitting(hand):
    """How many go on a red 5."""
    return sum(card.colour in ("red", None) or card.symbol == "5" for card in hand)


def reds(hand):
    return sum(card.colour == "red" for card in hand)


def test_a_forced_draw_shows_that_nothing_fitted_nor_the_card_that_was_kept():
    game = play(table("h2o", "G1 G2 G3 G4", draw="Y1"), "draw")
    hands = dealt_to(game, A)
    assert set(map(fitting, hands)) == {0}
    assert {card.colour for hand in hands for card in hand} == {"yellow", "green", "blue"}
    assert any(map(fitting, dealt_to(game, A, deduce=False)))
    assert any(map(fitting, dealt_to(game, B)))


def test_the_oldest_moves_of_a_long_round_are_dropped_whether_or_not_they_were_read(monkeypatch):
    monkeypatch.setattr(round_replay, "DEDUCED_MOVES", 2)
    waiting = rule('action "wait" on your turn:\n  nothing happens')
    asked, unasked = (play(table(waiting, "G1 G2 G3", draw="Y1"), "draw") for _ in "12")
    for _ in range(3):
        assert set(map(fitting, dealt_to(asked, A))) == {0}
        asked.apply("wait")
        unasked.apply("wait")
    assert any(map(fitting, dealt_to(asked, A))) and dealt_to(asked, A) == dealt_to(unasked, A)


@pytest.mark.parametrize("count", [1, 3])
def test_cards_played_from_the_draw_pile_show_nothing_of_the_hand(count):
    rules = ones(f"you play the top {count} cards of the draw pile")
    game = play(table(rules, "R1 G2 G3", draw="R7 R8 R9"), "R1")
    assert set(map(reds, dealt_to(game, A))) == {0, 1, 2}


def test_a_draw_that_was_a_free_choice_shows_nothing():
    game = play(table("classic", "G1 G2 G3 G4", draw="Y1"), "draw")
    assert max(map(fitting, dealt_to(game, A))) > 1


def test_of_a_long_draw_only_the_last_card_fitted():
    game = play(table("no-mercy", "G1 G2", draw="Y1 Y2 Y3 R1"), "draw")
    assert set(map(fitting, dealt_to(game, A))) == {1}
    assert set(map(fitting, dealt_to(play(game, "R1"), A))) == {0}


def test_cards_that_come_later_may_be_anything():
    game = table("h2o", "G1 G2 G3", "R1 B1 B2", "R+2 Y1 Y2", draw="Y3")
    play(game, "draw", "R1", "R+2")
    assert set(map(fitting, dealt_to(game, A))) == {0, 1, 2}


def test_what_is_known_of_a_hand_goes_with_it():
    game = table("h2o seven-o", "G1 G2 G3", "R0 B1 B2", draw="Y1")
    play(game, "draw", "R0")
    assert set(map(fitting, dealt_to(game, B, None))) == {0}
    assert any(map(fitting, dealt_to(game, A, None)))


def test_a_discard_all_leaves_none_of_its_colour():
    game = play(table("no-mercy", "RAll R1 G1 G2 G3 G4"), "RAll")
    assert set(map(reds, dealt_to(game, A))) == {0}


def test_a_house_rule_gives_a_hand_away_too():
    rules = ones('if the next player holds no red cards:\n  announce "Dry!"')
    dry, wet = (play(table(rules, "R1 G1 G2", held), "R1") for held in ("B1 B2 B3", "R2 B2 B3"))
    assert set(map(reds, dealt_to(dry, B))) == {0}
    assert any(reds(hand) < 3 for hand in dealt_to(wet, B))


def test_a_move_that_needs_one_card_says_nothing_of_the_others():
    rules = rule('action "boast" on your turn, if you hold a green card:\n  your turn ends')
    game = play(table(rules, "G1 R2 B3"), "boast")
    assert any(map(reds, dealt_to(game, A)))


def test_a_newcomer_may_hold_anything():
    game = play(table("h2o join-any-time", "G1 G2", draw="Y1"), "draw")
    newcomer = game.join("Di")
    assert not any(map(fitting, dealt_to(game, A)))
    assert any(map(fitting, dealt_to(game, newcomer)))


def test_a_new_deal_is_a_clean_slate():
    game = play(table("h2o", "G1 G2", "R1", draw="Y1"), "draw", "R1")
    assert game.view(C).sample(1, deduce=True).hands == game.view(C).sample(1).hands


def test_no_secret_comes_into_it():
    games = [
        play(table("h2o", held, other, draw=draw, seed=seed), "draw")
        for held, other, draw, seed in [("G1 G2", "W B1", "Y1", 1), ("B3 Y9", "R1 R2", "G7 W", 2)]
    ]
    assert dealt_to(games[0], A) == dealt_to(games[1], A)
    restored = unorules.Game.from_json(games[0].to_json())
    assert dealt_to(restored, A) == dealt_to(games[0], A)


def test_it_does_not_matter_what_was_asked_earlier_or_in_a_copy():
    def after(*moves):
        return play(table("h2o", "G6 G7 G8", "R1 R2 B2", draw="Y3 Y4 Y6"), *moves)

    game = after("draw")
    twin = game.copy()
    for each, move in (game, "R1"), (twin, "R2"), (game, "draw"):
        dealt_to(play(each, move), A)
    assert dealt_to(game, A) == dealt_to(after("draw", "R1", "draw"), A)
    assert dealt_to(play(game, "draw"), A) == dealt_to(after("draw", "R1", "draw", "draw"), A)


def test_a_small_deck_is_dealt_from_the_cards_that_sit_out_too():
    game = play(table("h2o", "G1 G2", draw="Y1", rest="out"), "draw")
    assert set(map(fitting, dealt_to(game, A))) == {0}


def test_a_pickled_view_says_that_it_cannot_deduce():
    view = pickle.loads(pickle.dumps(table("h2o", "G1").view(A)))
    with pytest.raises(unorules.SetupError, match="pickled"):
        view.sample(1, deduce=True)


def can_be_matched(cards, coulds):
    """Whether each place can have a card of its own."""
    place_of = {}

    def seat(place, tried):
        for at, card in enumerate(cards):
            if card in coulds[place] and at not in tried:
                tried.add(at)
                if at not in place_of or seat(place_of[at], tried):
                    place_of[at] = place
                    return True
        return False

    return all(seat(place, set()) for place in range(len(coulds)))


def check_against_the_truth(game, seat):
    view = game.view(seat)
    deduced, seen, sample = view._deduced(), view._masked_state().state, view.sample(1, deduce=True)
    assert sample.view(seat) == view
    for holder, masked in enumerate(seen.hands):
        zone = seen.program.hand_of(holder)
        coulds = [{card} for card in masked if card != BLANK]
        coulds += [could for slot, could in deduced.items() if slot >> 12 == zone]
        assert can_be_matched(game._state.hands[holder], coulds), "The real hand is ruled out."
        assert can_be_matched(sample._state.hands[holder], coulds)


@pytest.mark.parametrize("name", ["h2o", "no-mercy-tournament", "flip", "attack", "liar"])
def test_the_real_hands_are_never_ruled_out(name):
    game, rng = new_game(name), random.Random(0)
    while game.step < 30 and not game.is_over:
        any_move(game, rng)
    check_against_the_truth(game, 0)
