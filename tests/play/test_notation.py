"""Cards and moves as values and as text."""

import pickle

import pytest
from support.table import (
    A,
    B,
    C,
    card,
    cards,
    hand,
    legal,
    load,
    moves,
    names,
    pile,
    play,
    refused,
    sizes,
    table,
)

import unorules
from unorules import Game, NotationError


def test_a_card_has_a_colour_and_a_symbol():
    held = table("no-mercy", "R5 G+2 WR4").hands[A]
    faces = {(card.colour, card.symbol, str(card)) for card in held}
    wild = None, "Wild Reverse Draw 4", "Wild Reverse Draw 4"
    assert faces == {("red", "5", "red 5"), ("green", "Draw 2", "green Draw 2"), wild}


def test_a_move_has_a_kind_and_what_it_names():
    game = play(table("no-mercy", "R1 G1", "R7 B2 B3"), "R1")
    catch, seven = sorted(game.legal_moves(), key=str)
    assert (catch.kind, catch.seat, catch.card, str(catch)) == ("catch", A, None, "catch seat 0")
    assert (seven.kind, seven.seat, str(seven.card)) == ("play", None, "red 7")
    assert [(m.kind, m.seat) for m in play(game, "R7").legal_moves()] == [
        ("choose", A),
        ("choose", C),
    ]


def test_an_answer_has_its_choice():
    answers = play(table("h2o", "W G1 G2"), "W").legal_moves()
    assert {move.choice for move in answers} == {"red", "yellow", "green", "blue"}


def test_cards_and_moves_are_values():
    one, other = table("h2o", "R1 G1 G2"), table("classic", "R1 B3 B4")
    for value, twin in (one.top, other.top), (one.legal_moves()[0], other.legal_moves()[0]):
        assert value == twin == pickle.loads(pickle.dumps(value))
        assert len({value, twin}) == 1


def test_cards_and_moves_cannot_be_changed():
    game = table("h2o", "R1")
    with pytest.raises(AttributeError):
        game.top.colour = "blue"
    with pytest.raises(AttributeError):
        game.legal_moves()[0].kind = "draw"


def test_a_move_from_another_game_is_read_by_its_text():
    (wild,) = table("h2o", "W G1 G2").legal_moves()
    game = table("classic", "W R1 G2")
    game.apply(wild)
    assert str(game.top) == "Wild"


@pytest.mark.parametrize(
    ("text", "meant"),
    [
        ("PLAY RED 1", "R1"),
        ("  play   red\t1 ", "R1"),
        ("play R1", "R1"),
        ("play r1", "R1"),
        ("play red Draw Two", "R+2"),
        ("play red +2", "R+2"),
        ("play red draw2", "R+2"),
        ("play R+2", "R+2"),
        ("play Wild Color Roulette", "Roulette"),
        ("play wild draw six", "W6"),
        ("play wild +6", "W6"),
    ],
)
def test_a_play_is_read_forgivingly(text, meant):
    game = table("no-mercy", "R1 R+2 Roulette W6")
    game.apply(text)
    assert str(game.top) == card(meant)


@pytest.mark.parametrize("text", ["choose seat 2", "choose Cy", "Choose  CY", "choose Seat2"])
def test_a_player_is_named_by_seat_or_by_name(text):
    game = table("no-mercy", "R7 G1 G2", "B1", "B2")
    game.apply("play red 7", text)
    assert hand(game, A) == cards("B2")


@pytest.mark.parametrize("name", ["Blue", "Red 5", "Mary Ann", "done", "2", "Zoë", "李"])
def test_any_name_can_be_chosen_and_caught(name):
    game = table("no-mercy", "R7 G1", "B2", "B3 B4", players=[name + " 2nd", name, "Cy"])
    game.apply("play red 7", f"choose {name}")
    assert hand(game, A) == cards("B2")
    game.apply(f"catch {name} 2nd")
    assert sizes(game) == [3, 1, 2]


@pytest.mark.parametrize("name", ["h2o", "no-mercy", "classic"])
def test_every_card_is_read_back_from_its_own_text(name):
    rules = load(name)
    game = Game.from_position(rules, hands=[["red 1"], ["red 2"]], discard=["red 3"], seed=1)
    again = Game.from_position(
        rules, hands=game.hands, discard=[game.top], draw=names(game.draw_pile)
    )
    assert again.draw_pile == game.draw_pile


def test_ambiguous_text_is_refused_with_the_candidates():
    with pytest.raises(NotationError) as caught:
        table("h2o", "RSkip BSkip G1", top="GSkip").apply("play Skip")
    assert "red Skip" in str(caught.value) and "blue Skip" in str(caught.value)


@pytest.mark.parametrize(
    "text",
    [
        "",
        "play",
        "fly",
        "play purple 5",
        "play red 11",
        "play Wild Draw 6",
        "play red Wild",
        "choose",
        "choose purple",
        "challenge",
        "catch",
        "catch Zed",
        "draw 2",
        "play red 1,",
        5,
        None,
        b"draw",
    ],
)
def test_text_that_is_no_move_of_these_rules_is_refused(text):
    game = table("h2o", "R1 G1 G2")
    with pytest.raises(NotationError):
        game.apply(text)
    assert game.step == 0


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("play ", '"play" names a card, as in "play red 0".'),
        ("choose", '"choose" needs an answer after it.'),
        ("catch", '"catch" needs a player after it: Ann, Ben or Cy.'),
        ("play wild blue", 'Say "play Wild" first, and "choose blue" when asked.'),
        ("play W4, Red", 'Say "play Wild Draw 4" first, and "choose red" when asked.'),
        ("play red 1,  zzz ", 'There is no card "zzz" in this game.'),
        (" fly ", "The moves are: play, choose, take, draw, uno, catch."),
    ],
)
def test_a_refusal_says_what_a_player_can_type(text, message):
    with pytest.raises(NotationError) as caught:
        table("h2o time-limit", "R1 W W4").apply(text)
    assert str(caught.value).endswith(message)


def test_calls_and_names_are_read_as_they_are_written_in_a_chat():
    game = table("h2o", "R1 G1", "R2 B1")
    game.apply("play red 1")
    game.apply("Catch @Ann!")
    game.apply("UNO!", "play red 2")
    assert sizes(game) == [3, 1, 2] and game.legal_moves(A) == ()


@pytest.mark.parametrize("text", ["R2", "G1", "blue", "take", "uno", "draw", "catch Ben"])
def test_a_real_move_at_the_wrong_time_is_illegal(text):
    assert refused(table("h2o", "R1 G1 G2"), text)


def test_several_cards_are_picked_one_at_a_time():
    game = play(table("h2o multi-same", "R1 B1 G1 G2 G3"), "R1")
    assert legal(game) == moves("choose B1", "choose G1", "choose done")
    play(game, "choose B1", "choose done")
    assert (names(game.discard_pile), game.to_move) == (pile("B1 R1 R5"), B)


@pytest.mark.parametrize("left", ["G1 G2", "G2 G3"])
def test_a_list_of_cards_is_shorthand_for_picking_them(left):
    game = table("h2o multi-same", f"R1 B1 {left}")
    game.apply("play red 1, blue 1")
    assert (names(game.discard_pile), game.to_move) == (pile("B1 R1 R5"), B)


def test_a_list_of_cards_is_refused_where_only_one_may_be_played():
    refused(table("h2o", "R1 B1 G2"), "R1 B1")


def test_a_card_can_be_named_however_long_its_name():
    name = "Z as " * 500 + "Z"
    rules = unorules.loads(f'card "{name}": 1 in each colour', on="classic")
    hands = [[f"red {name}", "red 1", "red 2"], ["blue 1"]]
    game = unorules.Game.from_position(rules, hands=hands, discard=["red 5"], seed=1)
    game.apply(f"play red {name}")
    assert game.top.symbol == name
    with pytest.raises(NotationError, match="too long"):
        game.apply(f"play red {name * 5}")
