"""Playing a card as another card, openly or face down."""

import pickle
from collections import Counter

import pytest
from support.hosting import all_cards
from support.table import (
    A,
    B,
    C,
    hand,
    legal,
    moves,
    names,
    pile,
    play,
    refused,
    rule,
    sizes,
    table,
)

from unorules import Game, RuleError

LYING = "you may play a 7 or an 8 face down as any card\n"


def lie(rules, real="B7", claim="red 1", *hands, **more):
    game = table(rules, f"{real} G1 G2", *hands, **more)
    game.apply(f"play {pile(real)[0]} as {claim}")
    return game


def all_that_is_seen(game, seat):
    view = game.view(seat)
    every = game.rules.moves(len(game.players)) if seat is not None else ()
    sample = view.sample(1)
    return (
        *(view, view.to_dict(), view.key(), [event.to_dict() for event in view.events()]),
        *([game.why(move, seat) for move in every], sample.hands, sample.claims, sample.draw_pile),
        pickle.dumps(view),
    )


def test_only_what_could_be_played_can_be_claimed():
    game = play(table(rule("you may play a 7 as a 5 or a 6"), "B7 G1", top="R5"), "B7")
    assert legal(game) == {f"choose {card}" for card in pile("R5 R6 Y5 G5 B5")}
    assert game.question.reason == "make a claim"


def test_a_card_that_fits_may_go_as_itself_and_is_not_asked_about_if_nothing_else_fits():
    rules = rule("you may play a 6 as a 9 that has the colour of this card")
    assert legal(play(table(rules, "R6 G1 G2"), "R6")) == {"choose itself", "choose red 9"}
    game = play(table(rules, "B6 G1 G2", top="R6"), "B6")
    assert (game.question, game.claims, str(game.top)) == (None, (), "blue 6")


def test_an_open_claim_is_known_to_all():
    game = lie(rule("you may play a 7 as any card"))
    assert str(game.view(None).events()[-1]) == "Ann plays blue 7 as red 1."
    assert [(str(n.really), n.face_down) for n in game.view(None).claims] == [("blue 7", False)]


def test_effects_and_matching_follow_the_claim():
    game = lie(rule(LYING), "B7", "red Draw 2", "B1 B2", "R1 B3 G+2")
    assert (sizes(game), game.to_move, legal(game)) == ([2, 4, 3], C, moves("R1", "G+2"))


def test_a_claim_can_answer_a_penalty_or_jump_in():
    game = play(table(rule(LYING, on="no-mercy"), "R+2 G1 G2", "B8 Y1 Y2", "Y3 Y+4"), "R+2")
    assert "red 1" in refused(game, "play blue_8 as red_1")
    game.apply("play blue 8 as green Draw 2")
    assert game.owed == 4
    game = table(rule(LYING, on=("h2o", "jump-in")), "R1 G1", "B1 B2", "B8 Y1 Y2")
    game.apply("play blue 8", seat=C)
    assert legal(game) == {"choose red 5"} and play(game, "choose red_5").to_move == A


def test_after_a_draw_only_the_drawn_card_can_be_claimed_as_anything():
    rules = rule(LYING, on="classic")
    assert legal(play(table(rules, "B7 G1 G2", draw="R1"), "draw")) == {"play red 1", "pass"}
    game = play(table(rules, "B7 G1 G2", draw="G8"), "draw")
    assert legal(game) == {"play green 8", "pass"} and "choose red 1" in legal(play(game, "G8"))


def test_bans_on_one_way_up():
    rules = rule(LYING + "you may not play a 7 face up\nyou may not play a wild card face down")
    offered = legal(play(table(rules, "R7 W G1"), "R7"))
    assert "choose red 7" in offered and not offered & {"choose itself", "choose Wild"}
    assert play(table(rules, "R7 W G1"), "W").question.kind == "colour"


def test_a_call_is_offered_if_a_claim_could_shed_down_to_one():
    assert "uno" in legal(table(rule(LYING, on="no-mercy"), "B8 R1 R2 G1"))


@pytest.mark.parametrize(
    "afterwards",
    [
        "nothing happens",
        "you take the covered card",
        "move the discards onto the draw pile",
        "move the covered card aside",
        "you discard your yellow cards",
        "show the covered card to you",
        'remember the covered card as "it"',
        "share out the discards among you",
    ],
)
def test_nothing_betrays_a_face_down_card(afterwards):
    """One card could have gone face up, and is a second copy of a card in the pile."""
    rules = rule(f"{LYING}effect of a 2:\n  {afterwards}")
    seen = []
    for real in ("R7", "B8", "G8"):
        game = table(rules, f"{real} G1 G2", "R2 Y1 B1 B2", top="R5 R7 Y3", draw="Y4 Y5")
        moments = []
        for move in (real, "choose red_1", "R2"):
            play(game, move)
            moments += [all_that_is_seen(game, seat) for seat in (C, None)]
        seen.append(moments)
    assert seen[0] == seen[1] == seen[2]


def test_a_card_turns_back_into_itself_when_it_leaves_the_pile():
    game = lie(
        rule(f"{LYING}effect of a 2:\n  you take the covered card"), "B7", "red 1", "R2 Y1 Y2"
    )
    assert hand(play(game, "R2"), B) == pile("B7 Y1 Y2") and game.claims == ()
    assert [names(game.view(seat).known[B]) for seat in (A, C)] == [["blue 7"], []]
    assert all_cards(game) == Counter(game.rules.deck)


def test_a_claim_keeps_its_place_as_cards_come_and_go_beneath_it():
    text = (
        "effect of a 2:\n  you take the yellow cards in the discards\n  you discard your blue cards"
    )
    game = lie(rule(LYING + text), "B7", "red 1", "R2 B1 B2 G1 G3", top="R5 Y3 Y4")
    (claim,) = play(game, "R2").claims
    assert (claim.depth, str(claim.really), str(game.discard_pile[3])) == (3, "blue 7", "red 1")


def test_a_face_down_play_leaves_the_others_unsure_of_what_they_knew_in_that_hand():
    rules = rule(f'{LYING}action "open" on your turn:\n  show your hand to every player')
    game = play(table(rules, "B7 G8 G1"), "open", "B7", "choose red_1")
    assert game.view(B).known[A] == ()


def test_a_card_shown_to_one_player_is_known_to_them_alone():
    text = "when you put down a card:\n  show this card to the next player"
    game = Game.from_json(lie(rule(LYING + text)).to_json())
    assert [str(game.view(seat).claims[0].really) for seat in (A, B, C)] == [*pile("B7 B7"), "None"]
    assert str(game.view(C).events()[-1]) == "Ben sees the card that was played as red 1."
    assert str(game.view(B).sample(1).claims[0].really) == "blue 7"


def test_a_sample_has_a_card_face_down_that_could_have_been_played_so():
    view = lie(rule(LYING)).view(B)
    found = {view.sample(seed).claims[0].really for seed in range(20)}
    assert {card.symbol for card in found} == {"7", "8"}


def test_turning_everything_over_shows_the_real_card():
    game = lie(rule(LYING, on="flip"), "B7", "red 1", "RFlip Y1 Y2")
    real = game.claims[0].really
    assert play(game, "RFlip").claims == () and real in game.discard_pile
    assert all_cards(game) == Counter(game.rules.deck)


def test_why_names_the_line_that_allows_a_claim():
    game = table(rule("you may play a 7 as a green 1"), "B7 G1")
    assert "You may play a 7 as a green 1 (ours, ours.uno:" in game.why("play blue 7")
    assert "no card that fits" in refused(game, "B7")


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("you must play a 7 as a 9", 'goes only with "you may play"'),
        ("you may play a 7 face down", 'goes only with "may not"'),
        ("you may play a 7 as a card that is playable", "can't ask"),
        ("effect of a 1: you take the discards that are face down", "only of one card"),
    ],
)
def test_a_claim_that_makes_no_sense_is_refused(line, message):
    with pytest.raises(RuleError, match=message):
        rule(line)
