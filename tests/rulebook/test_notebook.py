"""Games and views draw themselves in a notebook."""

import re

from support.table import A, B, play, rule, table

import unorules


def cards_in(thing):
    return re.findall(r'aria-label="([^"]*)"', thing._repr_html_())


def test_a_game_shows_every_hand_and_a_view_only_what_its_seat_knows():
    game = table("h2o", "R1 G1", "B1", "Y1 Y2 Y3")
    hands = ["red 1", "green 1", "blue 1", "yellow 1", "yellow 2", "yellow 3"]
    assert cards_in(game) == ["red 5", *hands]
    assert cards_in(game.view(B)) == ["red 5", "blue 1"]
    assert cards_in(game.view(None)) == ["red 5"]
    assert game.view(B)._repr_html_().count('<span class="unseen">') == 5
    assert "Moves: play red 1" in game.view(A)._repr_html_().replace("uno, ", "")
    assert "red 1" not in game.view(B)._repr_html_()


def test_a_name_stays_text_through_a_question_and_to_the_end():
    game = table("h2o one-round", "W R1", "R2", players=["<b>Ann", "<i>Ben", "Cy"])
    for moves, words in ((["W"], "&lt;b&gt;Ann must choose"), (["red", "R2"], "won by &lt;i&gt;")):
        for shown in (play(game, *moves), game.view(A)):
            html = shown._repr_html_()
            assert words in html and "<b>Ann" not in html and "<i>" not in html


def test_each_discard_pile_is_drawn_once_and_a_bluff_is_known_only_to_its_player():
    declared = 'discard piles "left", "right"\npile "market", face up'
    rules = rule("you may play a 7 face down as any card", declared=declared)
    piles = {"right": ["blue 5"], "market": ["yellow 1", "yellow 2"]}
    game = table(rules, "G7 G1 G2", piles=piles)
    game.apply("play G7 on right as blue 1")
    assert cards_in(game.view(None)) == ["red 5", "blue 1", "yellow 1", "yellow 2"]
    for shown in (game, game.view(A)):
        assert "2 cards, blue, in play, face down, really green 7<" in shown._repr_html_()
    html = game.view(B)._repr_html_()
    assert html.count("face down") == 1 and "green 7" not in html


def test_there_is_no_count_to_draw_where_each_has_their_own_draw_pile():
    assert "to draw" in table("classic")._repr_html_()
    assert "to draw" not in table("classic hero-decks")._repr_html_()


def test_a_what_if_shows_its_story():
    text = "the top card is red 5\nAnn holds red 1, red 2\nBen holds blue 1\nAnn plays red 1"
    assert "Ann plays red 1" in unorules.what_if(unorules.load("h2o"), text)._repr_html_()
