"""An observation holds what a view holds, and nothing more."""

import pickle
from collections import Counter

import numpy as np
import pytest
from support.hosting import EVERYTHING, moments
from support.table import COLOURS, ones, play, table

import unorules
from unorules.pettingzoo import encode, raw_env


def at(game):
    made = raw_env(game.rules, len(game.players))
    made.reset(options={"game": game})
    return made


def counted(made, counts):
    faces = [str(move.card) for move in made.moves if move and move.kind == "play"]
    lots = counts.reshape(-1, len(faces))
    return [{face: n for face, n in zip(faces, lot, strict=True) if n} for lot in lots]


@pytest.mark.parametrize("name", EVERYTHING)
def test_a_seat_observes_the_same_in_the_game_in_its_view_and_in_a_sample_of_that(name):
    for game in (each for each in moments(name, every=12) if not each.is_over):
        made = at(game)
        assert made.state_space.contains(made.state())
        for seat, agent in enumerate(made.possible_agents):
            seen, view = made.observe(agent), game.view(seat)
            assert made.observation_space(agent).contains(seen)
            for other in (encode(view), at(view.sample(seat)).observe(agent)):
                np.testing.assert_array_equal(other["observation"], seen["observation"])
        asked = encode(game.view(made.possible_agents.index(made.agent_selection)))
        np.testing.assert_array_equal(asked["action_mask"], made.last()[0]["action_mask"])


def test_a_view_that_was_sent_to_another_process_encodes_the_same():
    view = unorules.Game(unorules.load("flip"), 3, seed=1).view(1)
    sent = encode(pickle.loads(pickle.dumps(view)))
    np.testing.assert_equal(sent, encode(view))
    assert sent["observation"][raw_env("flip", 3).layout["backs"]].sum() >= 21


def test_a_spectator_has_no_seat_no_hand_and_no_action():
    game = table("h2o", "R1 G2")
    seen, layout = encode(game.view(None)), at(game).layout
    assert not any(seen["observation"][layout[part]].any() for part in ("seat", "hand", "known"))
    assert not seen["action_mask"].any()


def test_only_a_view_is_encoded():
    with pytest.raises(unorules.SetupError, match="Give a View"):
        encode(table("h2o", "R1 G2"))


def test_the_observation_counts_the_hand_and_hides_the_others():
    one = at(table("h2o", "R1 R1 G2", "B1 B2", draw="Y1"))
    other = at(table("h2o", "R1 R1 G2", "W Y7", draw="G9", seed=2))
    seen = one.observe("player_0")["observation"]
    assert np.array_equal(seen, other.observe("player_0")["observation"])
    assert counted(one, seen[one.layout["hand"]]) == [{"red 1": 2, "green 2": 1}]
    assert list(seen[one.layout["hand_sizes"]]) == [3, 2, 2]


def test_the_state_shows_every_hand_and_the_next_card():
    made = at(table("h2o", "R1 R1", "B1", draw="Y1 Y2", seats=2))
    state = made.state()
    assert counted(made, state[made.layout["known"]]) == [{"red 1": 2}, {"blue 1": 1}]
    assert counted(made, state[made.layout["next_card"]]) == [{"yellow 1": 1}]
    assert not state[made.layout["hand"]].any()


def test_a_secret_counter_is_in_its_owners_observation_and_in_the_state():
    rules = ones('add 3 to your "luck"', declared='counter "luck" for each player, in secret')
    made = at(play(table(rules, "R1 G2 G3"), "R1"))
    own, others = (made.observe(f"player_{seat}")["observation"] for seat in (0, 1))
    luck = [list(each[made.layout["counters"]]) for each in (own, others, made.state())]
    assert luck == [[3, 0, 0], [0, 0, 0], [3, 0, 0]]


def test_the_observation_shows_a_change_of_seats():
    made = at(table("classic change-seats", "Wild_Musical_Chairs G1 G2", seats=4))
    made.game.apply("play Wild Musical Chairs", "choose red", "choose seat 1")
    seen = made.observe("player_2")["observation"]
    assert list(seen[made.layout["seating"]]) == [0, 3, 1, 2]


def test_each_observation_is_an_array_of_ones_own():
    made = at(table("h2o", "R1 G2"))
    first = made.last()[0]
    first["observation"][:], first["action_mask"][:] = 0, 0
    assert all(array.any() for array in made.last()[0].values())


def test_piles_and_claims_are_observed_only_as_far_as_they_are_known():
    game = table("h2o liar triple-piles", "B7 G1 G2", piles={"middle": ["green 3"]})
    layout = raw_env(game.rules, 3).layout

    def seen(seat, part):
        return encode(game.view(seat))["observation"][layout[part]]

    game.apply("play blue 7 on middle")
    assert [seen(seat, "playing").sum() for seat in (0, 1)] == [1, 0]
    game.apply("choose green 1")
    assert [seen(seat, "really").sum() for seat in (0, 1)] == [1, 0]
    assert list(seen(1, "face_down")) == [0, 1, 0] and list(seen(1, "pile_sizes")) == [1, 2, 1]
    assert not seen(0, "pile_counters").any()


@pytest.mark.parametrize("name", ["triple-piles", "hero-decks"])
def test_named_piles_are_observed_as_the_view_has_them(name):
    for game in moments(name, every=6):
        made, view = at(game), game.view(0)
        seen = {part: encode(view)["observation"][span] for part, span in made.layout.items()}
        assert list(seen["pile_sizes"]) == [len(pile.cards) for pile in view.piles]
        for part, depth in ("pile_tops", 1), ("pile_cards", None):
            known = [Counter(map(str, filter(None, pile.cards[:depth]))) for pile in view.piles]
            assert counted(made, seen[part]) == known
        played_on = [pile for pile in view.piles if pile.kind == "discard pile"]
        assert list(seen.get("pile_states", [])) == [
            flag
            for pile in played_on
            for flag in (*(pile.colour == n for n in COLOURS.values()), pile.in_play, pile.closed)
        ]
        counters = [value or 0 for pile in played_on for value in pile.counters.values()]
        assert list(seen.get("pile_counters", [])) == counters
