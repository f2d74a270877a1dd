"""`view.key()` stands for all that a seat has seen, and for nothing else."""

import pickle

from support.table import A, B, C, ones, play, rule, table

import unorules


def keys(game):
    return [game.view(seat).key() for seat in (A, B, C, None)]


def alike(one, other):
    return [ours == theirs for ours, theirs in zip(keys(one), keys(other), strict=True)]


def test_only_a_seat_that_can_tell_two_games_apart_has_two_keys():
    one, other = table("h2o", "R1 G1 G2", "B1 B2"), table("h2o", "R1 G1 G2", "B1 B3", seed=2)
    assert (
        alike(one, other) == alike(play(one, "R1"), play(other, "R1")) == [True, False, True, True]
    )
    assert len({*keys(one), *keys(one.rewind(0))}) == 8


def test_two_ways_to_one_position_have_equal_views_and_different_keys():
    rules = rule('action "look" at any time:\n  you choose a colour')
    one, other = (play(table(rules, "R1 G1 G2"), "look", colour) for colour in ("red", "blue"))
    assert one.view(B) == other.view(B) and not any(alike(one, other))


def test_a_card_that_was_seen_without_an_event_still_counts():
    rules = rule(
        'if you are not marked "blind", you may see the top card of the draw pile\n'
        'action "stir" on your turn:\n  mark every player "blind"\n  shuffle the draw pile'
    )
    one, other = (play(table(rules, "R1 G1", draw=top), "stir") for top in ("B1", "B2"))
    assert one.view(A) == other.view(A) and one.view(A).events() == other.view(A).events()
    assert not any(alike(one, other))


def test_a_secret_answer_is_in_the_key_of_its_chooser_alone():
    start = play(table(ones("you choose a colour in secret"), "R1 G1 G2"), "R1")
    assert alike(play(start.copy(), "red"), play(start, "blue")) == [False, True, True, True]


def test_a_key_does_not_depend_on_which_were_asked_for_before():
    start = table("h2o", "R1 R2 G1", "R3 R4 B1")
    lines = [("R1", "R3"), ("R1", "R4"), ("R2",), ("R1",), (), ("R2", "R4")]
    branches = [play(start.copy(), *line) for line in lines]
    fresh = [unorules.Game.from_json(game.to_json()) for game in branches]
    assert list(map(keys, branches)) == list(map(keys, fresh))


def test_a_key_survives_copies_saves_pickles_and_later_moves():
    game = unorules.Game(unorules.load("flip"), 3, seed=1)
    first, key = game.view(A), game.view(A).key()
    for _ in range(140):
        game.apply(game.default_move())
    view = game.view(A)
    others = game.copy(), unorules.Game.from_json(game.to_json())
    assert {each.view(A).key() for each in others} == {view.key()}
    assert pickle.loads(pickle.dumps(view)).key() == view.key() != key
    assert first.key() == game.rewind(0).view(A).key() == key
