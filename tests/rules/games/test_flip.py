"""UNO Flip."""

import pytest
from support.table import (
    CALLS,
    COLOURS,
    A,
    B,
    C,
    dealt,
    hand,
    house,
    legal,
    load,
    moves,
    names,
    pile,
    play,
    play_on,
    sizes,
    table,
)

from unorules import Game

DRAW_COLOUR = "Wild_Draw_Colour"
DARK_CALLS = {f"choose {colour}" for colour in ("pink", "teal", "orange", "purple")}


def dark(*hands, **more):
    return table(
        "flip",
        *hands,
        *["teal_8 teal_9", "orange_8 orange_9"][len(hands) - 1 :],
        top="pink_5",
        **more,
    )


def backs(some_cards):
    return [str(each.back) for each in some_cards]


def flipped_onto(wanted):
    """Ann plays a Flip, and the bottom discard has on its back a card that passes the test."""
    bottom = next(each for each in load("flip").deck if each.colour != "red" and wanted(each.back))
    hands = [pile("RFlip R1 R2"), pile("R3 R4"), pile("R6 R7")]
    game = Game.from_position(load("flip"), hands=hands, discard=["red 5", bottom], seed=1)
    return play(game, "RFlip")


def test_every_round_starts_on_the_light_side():
    game = play(dark("pink_1"), "pink_1")
    assert {each.colour for each in game.draw_pile} == {*COLOURS.values(), None}


def test_a_flip_turns_over_every_hand_and_each_pile_as_a_whole():
    game = table("flip", "RFlip G1 G2", top="R5 B3 B4")
    held, draw, discard = game.hands, game.draw_pile, game.discard_pile
    play(game, "RFlip")
    assert [hand(game, seat) for seat in (B, C)] == [sorted(backs(held[seat])) for seat in (B, C)]
    assert names(game.draw_pile) == backs(draw[::-1])
    assert names(game.discard_pile[:-1]) == backs(discard[::-1])
    assert str(game.discard_pile[-1].back) == "red Flip"


@pytest.mark.parametrize("symbol", ["3", "Draw 5", "Reverse", "Skip Everyone", "Flip"])
def test_the_uncovered_card_sets_the_colour_and_has_no_effect(symbol):
    game = flipped_onto(lambda back: back.symbol == symbol)
    assert (game.top.symbol, game.colour) == (symbol, game.top.colour)
    assert (game.to_move, game.direction, game.owed, sizes(game)) == (B, 1, 0, [2, 2, 2])


@pytest.mark.parametrize("symbol", ["Wild", "Wild Draw Colour"])
def test_the_flipper_calls_the_colour_for_an_uncovered_wild(symbol):
    game = flipped_onto(lambda back: back.symbol == symbol)
    assert (game.to_move, legal(game)) == (A, DARK_CALLS)
    assert (play(game, "choose teal").to_move, sizes(game), game.owed) == (B, [2, 2, 2], 0)


def test_a_dark_flip_turns_back_to_the_light():
    game = play(dark("pink_Flip teal_1 teal_2"), "pink_Flip")
    assert {each.colour for each in game.draw_pile} == {*COLOURS.values(), None}


def test_only_the_face_in_force_matches():
    game = dark("pink_1 teal_5 teal_2 orange_Flip")
    assert legal(game) == moves("pink_1", "teal_5", "draw")


def test_a_wild_calls_a_colour_of_the_side_in_force():
    assert legal(play(table("flip", "W G1 G2"), "W")) == CALLS
    assert legal(play(dark("W teal_1 teal_2"), "W")) == DARK_CALLS


def test_draw_1_and_draw_5_are_taken_at_once_and_cost_the_turn():
    light = play(table("flip", "R+1 G1 G2", "B+1 B1"), "R+1")
    assert (sizes(light), light.to_move) == ([2, 3, 2], C)
    game = play(dark("pink_+5 teal_1 teal_2"), "pink_+5")
    assert (sizes(game), game.to_move) == ([2, 7, 2], C)


def test_skip_everyone_gives_another_turn():
    assert play(dark("pink_Skip_Everyone teal_1 teal_2"), "pink_Skip_Everyone").to_move == A


@pytest.mark.parametrize(
    ("other", "answer", "after", "then"),
    [
        ("R1", "take", [2, 4, 2], C),
        ("R1", "challenge", [4, 2, 2], B),
        ("G1", "challenge", [2, 6, 2], C),
    ],
)
def test_wild_draw_2_can_be_challenged(other, answer, after, then):
    game = play(table("flip", f"W2 {other} G2"), "W2", "blue", answer)
    assert (sizes(game), game.to_move, game.colour) == (after, then, "blue")


@pytest.mark.parametrize(
    ("other", "answer", "after", "then"),
    [
        ("pink_1", "take", [2, 5, 2], C),
        ("pink_1", "challenge", [5, 2, 2], B),
        ("teal_1", "challenge", [2, 7, 2], C),
    ],
)
def test_wild_draw_colour_is_drawn_until_the_called_colour(other, answer, after, then):
    game = dark(f"{DRAW_COLOUR} {other} teal_2", draw="W pink_3 purple_1 purple_2 purple_3")
    play(game, DRAW_COLOUR, "choose purple", answer)
    assert (sizes(game), game.to_move, game.colour) == (after, then, "purple")


def test_a_last_wild_draw_colour_acts_and_the_cards_count():
    game = dark(DRAW_COLOUR, "teal_1", "teal_2", draw="pink_3 purple_4")
    assert play(game, DRAW_COLOUR, "choose purple", "take").scores == (10, 0, 0)


def test_a_last_flip_turns_nothing_over():
    assert play(table("flip", "RFlip", "G1", "G2"), "RFlip").scores == (3, 0, 0)


@pytest.mark.parametrize(
    ("left", "points"),
    [("G7", 7), ("G+1", 10), ("GRev", 20), ("GSkip", 20), ("GFlip", 20), ("W", 40), ("W2", 50)],
)
def test_the_light_side_scores(left, points):
    assert play(table("flip", "R1", left, seats=2), "R1").scores == (points, 0)


@pytest.mark.parametrize(
    ("left", "points"),
    [
        ("teal_7", 7),
        ("teal_+5", 20),
        ("teal_Reverse", 20),
        ("teal_Flip", 20),
        ("teal_Skip_Everyone", 30),
        ("W", 40),
        (DRAW_COLOUR, 60),
    ],
)
def test_the_dark_side_scores(left, points):
    assert play(dark("pink_1", left, "teal_1"), "pink_1").scores == (points + 1, 0, 0)


def test_a_first_draw_1_acts_and_a_first_wild_draw_2_is_rejected():
    game = dealt("flip", "W2 R+1")
    assert (sizes(game), game.to_move, str(game.draw_pile[-1])) == ([8, 7, 7], B, "Wild Draw 2")


def test_a_first_flip_acts_as_the_dealers():
    game = Game(load("flip"), 3, seed=8)
    (first,) = (event.to_dict()["card"] for event in game.events() if event.kind == "turn up")
    assert first.endswith("Flip")
    assert game.top.back.symbol == "Flip"
    assert {card.colour for card in game.hands[A]}.isdisjoint(COLOURS.values())
    # The dealer calls a wild that comes up. Nothing else that does has any effect.
    assert (game.to_move, sizes(game)) == (A if game.top.colour else C, [7, 7, 7])


def test_a_missed_call_on_a_flip_can_be_caught():
    game = play(table("flip", "RFlip G1"), "RFlip")
    play_on(game, lambda game: game.question is None)
    assert sizes(play(game, "catch Ann")) == [3, 2, 2]


def test_everyone_sees_the_backs_of_other_hands_and_of_the_piles_top_card():
    game = table("flip", "G1", "B2", "Y3", draw="R7 R8")
    three = [game.hands[B][0], *game.draw_pile[:2]]
    told = str(game.view(A).to_dict())
    assert [back in told for back in backs(three)] == [True, True, False]


def test_any_card_goes_on_one_of_three_piles_that_is_turned_over_to_a_wild():
    rules = house('uses "triple-piles"\ndrop rule "a closed pile"', on="flip")
    wild_behind = next(each for each in rules.deck if each.colour and not each.back.colour)
    game = play(
        table(rules, "RFlip G1 G2", piles={"middle": [wild_behind]}), "RFlip", "choose left"
    )
    while game.question:
        game.apply(game.default_move())
    assert game.piles[1].colour is None
    for each in (each for each in game.hands[B] if each.colour):
        assert play(game.copy(), f"play {each}", "choose middle").piles[1].cards[0] == each
