"""Games made afresh from a view."""

import pickle
from collections import Counter

import pytest
from support.hosting import all_cards, everything_about
from support.table import A, B, C, cards, hand, house, legal, load, names, play, sizes, table

import unorules


def samples(game, seat, count=30):
    view = game.view(seat)
    return [view.sample(seed) for seed in range(count)]


def test_a_sample_keeps_what_is_known_and_deals_the_rest_afresh():
    game = unorules.Game(load("h2o"), 3, seed=7)
    made = samples(game, A)
    assert {each.hands[A] for each in made} == {game.hands[A]}
    assert len({each.hands[B] for each in made} | {game.hands[B]}) == 31
    assert game.view(A).sample().draw_pile != game.view(A).sample().draw_pile


def test_unseen_cards_are_equally_likely_to_be_anywhere():
    # Of the 105 cards that Ann can't see, 8 are wild, and Ben holds 2 of the 105.
    made = samples(table("classic", "R1 R2", seats=2), A, 1000)
    wilds = sum(card.colour is None for each in made for card in each.hands[B])
    assert wilds == pytest.approx(1000 * 2 * 8 / 105, abs=40)


def test_a_sample_has_the_step_but_no_history():
    sample = play(table("h2o", "R1 G1 G2", "R2 B1 B2"), "R1").view(B).sample(1)
    assert (sample.step, sample.events()) == (1, ())
    play(sample, "R2")
    assert [(event.step, str(event)) for event in sample.events()] == [(1, "Ben plays red 2.")]
    assert sample.rewind(1).top.symbol == "1"
    with pytest.raises(unorules.SetupError, match="run from 1 to 2"):
        sample.rewind(0)


def test_cards_that_sit_out_are_as_unknown_as_any():
    game = table("h2o", "R1 G1", draw="B1 B2", rest="out")
    made = samples(game, A)
    assert {all_cards(each).total() for each in made} == {9}
    assert all(all_cards(each) <= Counter(game.rules.deck) for each in made)
    assert len({card for each in made for card in each.draw_pile}) > 20


def test_a_challenge_in_a_sample_is_judged_on_the_sampled_hand():
    game = play(table("classic", "W4 R1 R2"), "W4", "blue")
    verdicts = set()
    for sample in samples(game, B):
        cheated = any(card.colour == "red" for card in sample.hands[A])
        assert sizes(play(sample, "challenge"))[:2] == ([6, 2] if cheated else [2, 8])
        verdicts.add(cheated)
    assert verdicts == {True, False}


def test_a_player_who_drew_and_must_play_has_a_card_to_play():
    game = play(table("h2o", "G1 G2", draw="R9"), "draw")
    drawn = set()
    for sample in samples(game, B):
        (move,) = sample.legal_moves()
        assert move.card == sample.hands[A][-1]
        assert move.card.colour in ("red", None) or move.card.symbol == "5"
        drawn.add(move.card)
    assert len(drawn) > 5


def test_the_only_card_that_could_have_been_drawn_is_found():
    text = """
        card "Key": 1 wild
        rule "matching"
          you may play a "Key"
    """
    game = play(table(house(text), "G1 G2", draw="Key"), "draw")
    assert all(legal(sample) == {"play Key"} for sample in samples(game, B))


def test_another_players_question_offers_the_sampled_cards():
    game = play(table("classic give-cards", "Wild_Gift G1 G2 G3"), "Wild_Gift", "red", "choose G1")
    for sample in samples(game, C, 10):
        assert {move.card for move in sample.legal_moves()} <= set(sample.hands[A])
        before = hand(sample, A) + hand(sample, B)
        sample.apply(sample.legal_moves()[0])
        play(sample, "choose Ben")
        assert sizes(sample)[:2] == [1, 4]
        assert sorted(hand(sample, A) + hand(sample, B)) == sorted(before)


def test_others_secret_answers_are_made_afresh_and_ones_own_is_kept():
    game = table("h2o point-taken", "Wild_Point_Taken G1 G2")
    play(game, "Wild_Point_Taken", "red", "choose Ben", "choose Ann")
    outcomes = {tuple(sizes(play(sample, "choose Ann"))) for sample in samples(game, B)}
    assert outcomes == {(4, 3, 2), (4, 2, 3)}


def test_a_player_chosen_in_secret_is_made_afresh():
    text = """
        rule "plot"
          when you play a 1:
            you choose another player in secret
            you call the colour
            that player draws 3 cards
    """
    one, other = (
        play(table(house(text), "R1 G1 G2"), "R1", f"choose {name}") for name in ("Ben", "Cy")
    )
    assert one.view(B) == other.view(B)
    assert {tuple(sizes(play(each, "red"))) for each in samples(one, B)} == {(2, 5, 2), (2, 2, 5)}
    assert {tuple(sizes(play(each, "red"))) for each in samples(one, A)} == {(2, 5, 2)}


def test_cards_that_a_loop_has_yet_to_visit_are_made_afresh():
    text = """
        rule "sift"
          when you play a 1:
            for each card in your hand:
              if you want to:
                you discard this card
    """
    one, other = (play(table(house(text), held), "R1") for held in ("R1 G1 G2 G3", "R1 B1 Y2 W"))
    assert one.view(B) == other.view(B)
    for sample in samples(one, B, 5):
        held = hand(sample, A)
        play(sample, "choose yes", "choose no", "choose yes")
        assert len(hand(sample, A)) == 1
        assert sorted(hand(sample, A) + names(sample.discard_pile[1:3])) == held


def test_what_others_know_of_the_viewers_hand_is_not_assumed():
    game = play(table("no-mercy", "R7 G1 G2", "B2 B3"), "R7", "choose Ben")
    sample = game.view(C).sample(1)
    assert sample.view(A).known[B] == () and hand(game.view(A).sample(1), B) == cards("G1 G2")


def test_the_next_deal_of_a_sample_is_not_the_real_one():
    game = table("classic", "R1", seed=5)
    sample = game.view(A).sample(6)
    assert play(sample, "R1").hands != play(game, "R1").hands
    assert game.view(A).sample(1).rounds[0].hands == ((), (), ())


def test_a_sample_is_saved_and_pickled_like_any_game():
    sample = play(table("h2o", "R1 G1 G2", "R2 B1 B2"), "R1").view(B).sample(1)
    play(sample, "R2")
    for back in (unorules.Game.from_json(sample.to_json()), pickle.loads(pickle.dumps(sample))):
        assert everything_about(back) == everything_about(sample)
        assert back.events() == sample.events() and back.to_json() == sample.to_json()


def test_a_sample_made_at_a_question_pickles_at_once_and_saves_once_it_is_answered():
    sample = play(table("h2o", "W G1 G2", "B1 B2 B3"), "W").view(B).sample(1)
    assert everything_about(pickle.loads(pickle.dumps(sample))) == everything_about(sample)
    with pytest.raises(unorules.SaveError, match="once that is answered"):
        sample.to_json()
    play(sample, "blue", "B1")
    back = unorules.Game.from_json(sample.to_json())
    assert everything_about(back) == everything_about(sample)
    assert back.events() == sample.events(since=2)


@pytest.mark.parametrize("seed", ["7", 1.5, True, 2**2000])
def test_a_bad_seed_is_refused(seed):
    with pytest.raises(unorules.SetupError, match="seed"):
        table("h2o", "R1 G1").view(A).sample(seed)


@pytest.mark.parametrize("seat", [A, C])
def test_a_sample_has_the_cards_that_a_question_has_offered(seat):
    text = """
        rule "raid"
          when you play a 1:
            you choose 2 of the next player's red cards
            you take the chosen cards
    """
    game = play(table(house(text), "R1 G1 G2", "R2 R3 B1 B2 B3"), "R1")
    for asked in (game.copy(), play(game, "choose R2")):
        assert all(each.view(seat) == asked.view(seat) for each in samples(asked, seat, 10))
