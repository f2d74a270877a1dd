"""Games saved in every released format open, go on, and tell their history."""

from collections import Counter

import pytest
from support.hosting import all_cards
from support.paths import SAVES
from support.table import A, B, C, D, cards, hand, names, play, sizes

import unorules


def opened(name, version=1):
    return unorules.Game.from_json((SAVES / f"version-{version}" / f"{name}.json").read_bytes())


@pytest.mark.parametrize("path", sorted(SAVES.rglob("*.json")), ids=lambda path: path.stem)
def test_every_save_opens_plays_on_and_has_its_history(path):
    game = unorules.Game.from_json(path.read_bytes())
    step, told = game.step, game.events()
    assert game.rewind(step).hands == game.hands
    while game.step < step + 10 and not game.is_over:
        game.apply(game.default_move())
    assert all_cards(game) == Counter(game.rules.deck) and game.events()[: len(told)] == told


def test_a_fresh_deal():
    game = opened("fresh")
    assert (game.players, game.step) == (("Ann", "Ben", "Cy"), 0)
    assert [event.kind for event in game.events()[:4]] == ["round", "deal", "deal", "deal"]


def test_a_question():
    game = play(opened("mid-question"), "blue")
    assert (game.colour, sizes(game), game.to_move) == ("blue", [2, 6, 2], C)


def test_a_question_before_the_first_turn():
    game = opened("first-question")
    passed = game.legal_moves()[0].card
    for _ in range(4):
        game.apply(game.legal_moves()[0])
    assert passed in game.view(A).known[C]


def test_what_is_remembered_and_who_deals_next():
    game = opened("remembering")
    assert game.view(None).remembered == {"poison": "red 5", "enemy": (None, A, None)}
    assert [event.seat for event in play(game, "R1").events() if event.kind == "round"] == [B]


def test_a_stack():
    assert sizes(play(opened("mid-stack"), "take")) == [2, 2, 8]


def test_a_challenge():
    assert sizes(play(opened("challenge"), "challenge")) == [6, 2, 2]


def test_swapped_hands():
    game = opened("swapped-hands")
    assert sorted(names(game.view(A).known[B])) == cards("G1 G2") and not game.view(C).known[B]


def test_the_dark_side():
    game = opened("flip")
    assert sorted(str(card.back) for card in game.hands[A]) == cards("G1 G2")
    assert str(game.top.back) == "red 1"


def test_teams():
    game = play(opened("teams"), "R1")
    assert (game.teams, game.winners) == (((A, C), (B, D)), (A, C))


def test_secret_answers():
    assert sizes(play(opened("secret-answers"), "choose Cy", "choose Ben")) == [2, 3, 4]


def test_marks_and_counters():
    game = opened("memory")
    assert game.view(B).counters["luck"] == (None, 1) and game.view(B).marks["lucky"] == (A, B)
    assert sizes(play(game, "R+2")) == [1, 2 + 3 + 2]


def test_a_second_round_with_a_leaver_and_a_report():
    game = opened("second-round")
    assert (game.scores, game.active, game.rounds[0].winner) == ((51, 0, 0, 0), (A, B, D), A)
    assert any('The host reports "too slow"' in str(event) for event in game.events())


def test_a_sample():
    game = opened("sample")
    assert (game.step, hand(game, B), game.events()) == (1, cards("R2 B1 B2"), ())


def test_a_finished_match():
    assert opened("over").winner == A


def test_several_discard_piles():
    left, middle, right = opened("piles", 2).piles
    assert (left.colour, middle.colour, right.colour) == ("red", "green", "blue") and middle.in_play
    assert list(map(str, middle.cards)) == ["Wild", "green 3"] and middle.counters["room"] >= 3


def test_a_draw_pile_each():
    game = opened("own-decks", 2)
    assert [str(game.view(seat).piles[A].cards[0]) for seat in (A, B)] == ["green 8", "None"]


def test_a_bluff_and_a_claim_that_is_being_made():
    game = play(opened("bluff", 2), "choose green_1")
    assert [str(claim.really) for claim in game.view(A).claims] == ["None", "blue 7"]
