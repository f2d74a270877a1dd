"""Starting a game, moving, copying, and being told what happened."""

import copy
import json
import pickle
import re
from collections import Counter

import pytest
from support.paths import RULES
from support.table import (
    A,
    B,
    C,
    house,
    legal,
    load,
    many,
    move,
    names,
    pile,
    play,
    play_on,
    refused,
    sizes,
    snapshot,
    table,
)

import unorules
from unorules import Game, NotationError, RuleFault, SetupError, StaleMove

POSITION = {"hands": [["red 1"], ["blue 2"]], "discard": ["red 5"]}


def test_every_error_is_an_uno_error():
    for name in [
        "RuleError",
        "NotationError",
        "IllegalMove",
        "SetupError",
        "RuleFault",
        "SaveError",
    ]:
        assert issubclass(getattr(unorules, name), unorules.UnoError)
    assert issubclass(StaleMove, unorules.IllegalMove)


# Starting


@pytest.mark.parametrize("name", ["h2o", "no-mercy-tournament"])
def test_taking_the_first_move_every_time_plays_a_whole_match(name):
    game = Game(load(name), players=["Ann", "Ben", "Cy"], seed=7)
    while not game.is_over and game.step < 20_000:
        game.apply(game.legal_moves()[0])
    assert (game.to_move, game.winners) == (None, (game.winner,))
    assert game.winner == game.rounds[-1].winner == game.rounds[-1].places[0]


def test_the_seed_decides_the_deal():
    deals = [Game(load("h2o"), 3, seed=seed).hands for seed in (7, 7, 8, None, None)]
    assert deals[0] == deals[1] and len(set(deals)) == 4


@pytest.mark.parametrize(
    "wrong",
    [{"players": count} for count in (1, 11, -2, 2.0, True, "3", None, ["Ann"])]
    + [{"players": ["Ann", other]} for other in ("ann", "", 3, "seat 0")]
    + [{"players": 2, "ages": ages} for ages in ([9], [9, -1], [9, "old"], 9)]
    + [{"players": 2, "seed": 1.5}],
    ids=str,
)
def test_a_table_that_cannot_be_is_refused(wrong):
    with pytest.raises(SetupError):
        Game(load("h2o"), **wrong)


def test_a_position_is_laid_out_as_given():
    game = table("h2o", "G1", top="W R5", draw="B1 B2", to_move=C, colour="green", direction=-1)
    assert (names(game.discard_pile), names(game.draw_pile[:2])) == (pile("W R5"), pile("B1 B2"))
    assert (game.to_move, game.colour, game.direction, game.active) == (C, "green", -1, (A, B, C))
    assert (game.step, game.owed, game.question, game.rounds, game.scores) == (
        0,
        0,
        None,
        (),
        (0, 0, 0),
    )
    assert (game.is_over, game.winner, game.winners) == (False, None, ())


def test_unlisted_cards_are_shuffled_under_the_draw_pile():
    one, other = (table("h2o", "G1", draw="B1", seed=seed) for seed in (1, 2))
    assert Counter(sum(one.hands, one.draw_pile + one.discard_pile)) == Counter(load("h2o").deck)
    assert one.draw_pile != other.draw_pile


def test_unlisted_cards_can_sit_out():
    game = table("h2o", "G1", draw="B1", rest="out")
    assert (names(game.draw_pile), game.aside) == (["blue 1"], ())


@pytest.mark.parametrize("top", ["RSkip", "R+2", "RRev", "R7", "R0"])
def test_the_top_card_of_a_position_has_no_effect_pending(top):
    game = table("no-mercy", "G1", top=top)
    assert (game.to_move, game.owed, game.direction, sizes(game)) == (A, 0, 1, [1, 2, 2])


@pytest.mark.parametrize(
    "wrong",
    [
        {"hands": [["red 1"]]},
        {"hands": [["red 0"], ["red 0"]]},
        {"hands": [[], ["red 1"]]},
        {"hands": ["red 1", "blue 2"]},
        {"hands": None},
        {"draw": ["red 5", "red 5"]},
        {"discard": []},
        {"discard": "red 5"},
        {"discard": ["Wild"]},
        {"discard": ["Wild"], "colour": "purple"},
        {"colour": "blue"},
        {"to_move": 2},
        {"to_move": -1},
        {"direction": 0},
        {"rest": "aside"},
    ],
    ids=str,
)
def test_a_position_that_cannot_be_is_refused(wrong):
    with pytest.raises(SetupError):
        Game.from_position(load("h2o"), **POSITION | wrong)


def test_a_position_with_a_hand_over_the_limit_is_refused():
    with pytest.raises(SetupError, match="mercy"):
        table("no-mercy-tournament", "R1", many(21))


def test_a_position_with_a_card_of_another_game_is_refused():
    with pytest.raises(NotationError, match="Wild Draw 6"):
        table("h2o", "W6")


# Moving


def test_legal_moves_are_a_tuple_with_no_duplicates_in_a_stable_order():
    one, other = table("h2o", "R1 R1 W B5"), table("h2o", "B5 W R1 R1")
    assert isinstance(one.legal_moves(), tuple) and len(one.legal_moves()) == 3
    assert one.legal_moves() == one.legal_moves(A) == other.legal_moves()


def test_a_forced_move_is_left_to_the_caller():
    game = table("h2o", "G1", draw="R1")
    assert (game.apply("draw"), game.step, str(game.top)) == (None, 1, "red 5")


def test_a_question_names_who_is_asked_and_for_what():
    question = play(table("no-mercy", "Roulette G1 G2"), "Roulette").question
    assert (question.seat, question.kind) == (B, "colour")
    assert "Ben" in str(question) and "colour" in str(question)


@pytest.mark.parametrize("seat", [3, -1, 1.0, True])
def test_a_seat_that_is_not_at_the_table_is_refused(seat):
    game = table("h2o", "R1 G1 G2")
    refused(game, "R1", seat=seat, error=SetupError)
    with pytest.raises(SetupError):
        game.legal_moves(seat)


def test_a_move_out_of_turn_is_refused_with_why():
    game = table("h2o", "R1 G1 G2", "R2 B1")
    assert refused(game, "R2", seat=B) == str(game.why("play red 2", seat=B))


def test_a_batch_counts_a_step_for_each_move():
    game = table("h2o", "W G1")
    game.apply("uno", "play Wild", "choose blue")
    assert (game.step, game.colour, game.to_move, legal(game, C)) == (3, "blue", B, set())


def test_a_batch_is_all_or_nothing():
    game = table("h2o", "W G1")
    refused(game, "uno", "W", "draw")
    refused(game, "uno", "W", "choose purple", error=NotationError)


def test_a_batch_is_one_seats_moves():
    refused(table("h2o", "R1 G1 G2", "R2 B1 B2"), "R1", "R2")
    refused(table("no-mercy", "Roulette G1 G2"), "Roulette", "blue")


def test_a_batch_may_run_on_into_the_same_seats_next_turn():
    game = table("no-mercy", "REveryone R1 G1 G2")
    game.apply("play red Skip Everyone", "play red 1")
    assert game.to_move == B


def test_a_batch_stops_at_a_draw_so_that_a_refusal_reveals_nothing():
    lucky, unlucky = (table("classic", "G1 G2", draw=top) for top in ("R1", "B1"))
    assert refused(lucky, "draw", "R1") == refused(unlucky, "draw", "R1")


def test_a_batch_stops_at_a_challenge():
    games = [table("classic", f"W4 {other} G2", "B1 B2 B3") for other in ("R1", "G1")]
    cheat, honest = (refused(play(game, "W4", "blue"), "challenge", "B1") for game in games)
    assert cheat == honest


def test_a_batch_stops_at_a_swap_of_hands():
    games = [table("no-mercy jump-in", "R7 G1 G2", held) for held in ("R7 B1", "B2 B1")]
    lucky, unlucky = (refused(game, "R7", "choose Ben", "R7") for game in games)
    assert lucky == unlucky


def test_a_batch_stops_at_a_new_deal():
    game = table("h2o", "G1", "R1", to_move=B)
    assert len({refused(game, "R1", after).replace(move(after), "") for after in ("R2", "W")}) == 1


def test_a_move_made_at_the_step_seen_is_accepted():
    game = table("h2o", "R1 G1 G2")
    game.apply("play red 1", at=0)
    assert game.step == 1


@pytest.mark.parametrize("step", [0, 2])
def test_a_move_made_at_another_step_is_stale(step):
    game = play(table("h2o", "R1 G1"), "R1")
    refused(game, "catch Ann", seat=C, at=step, error=StaleMove)


def test_a_rule_that_never_ends_is_a_fault_that_names_its_line():
    rules = house('rule "spin"\n  effect of a 1:\n    repeat until 1 is 2:\n      nothing happens')
    game = play(table(rules, "R2 G1 G2", "R1 R3 B1"), "R2")
    assert re.search(r"ours\.uno:[345]", refused(game, "R1", error=RuleFault))
    assert play(game, "R3").to_move == C


def test_a_rule_that_leaves_no_move_is_a_fault():
    game = table(house('rule "no"\n  you may not use "draw"'), "R1 G1 G2")
    assert re.search(r"\.uno:\d+", refused(game, "R1", error=RuleFault))


# Copies


@pytest.mark.parametrize(
    "clone", [Game.copy, copy.copy, copy.deepcopy, lambda game: pickle.loads(pickle.dumps(game))]
)
def test_a_copy_made_in_a_question_goes_its_own_way(clone):
    game = play(table("no-mercy", "W6 G1 G2"), "W6")
    before, twin = snapshot(game), clone(game)
    assert snapshot(twin) == before
    play(twin, "blue", "take")
    assert snapshot(game) == before
    assert snapshot(play(game, "blue", "take")) == snapshot(twin)


def test_a_copy_shuffles_as_the_original_would():
    game = table("h2o", "R1")
    assert play(game.copy(), "R1").hands == play(game, "R1").hands


# Events


def test_events_are_told_in_english_and_as_json():
    game = play(table("h2o", "R+2 G1 G2", draw="Y1 Y2"), "R+2")
    told = " ".join(map(str, game.events()))
    assert all(words in told for words in ("Ann", "red Draw 2", "Ben", "yellow 1", "yellow 2"))
    assert all(json.loads(json.dumps(e.to_dict()))["kind"] == e.kind for e in game.events())


def test_events_since_a_step_are_those_that_followed_it():
    game = play(table("h2o", "W G1 G2", "B1 B2 B3"), "W", "blue")
    step, earlier = game.step, game.events()
    assert game.events(since=step) == ()
    assert play(game, "B1").events() == earlier + game.events(since=step)
    assert {event.step for event in game.events(since=step)} == {step}


@pytest.mark.parametrize("name", ["h2o", "no-mercy-tournament", "classic"])
def test_every_event_points_at_a_line_of_a_rule_file(name):
    texts = {path.name: path.read_text().splitlines() for path in RULES.rglob("*.uno")}
    game = play_on(Game(load(name), 3, seed=5), lambda game: game.rounds)
    assert all(e.rule and texts[e.file][e.line - 1].strip() for e in game.events())


def test_an_event_names_the_house_rule_behind_it():
    game = play(
        table(house('rule "ones"\n  effect of a 1:\n    you draw 1 card'), "R1 G1 G2"), "R1"
    )
    (drawn,) = (event for event in game.events() if event.kind == "draw")
    assert (drawn.rule, drawn.file, drawn.line) == ("ones", "ours.uno", 4)
