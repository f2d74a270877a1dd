"""Every statement, as the effect of a 1 that Ann plays."""

import pytest
from support.table import (
    CALLS,
    COLOURS,
    A,
    B,
    C,
    announced,
    cards,
    hand,
    legal,
    names,
    ones,
    pile,
    play,
    rule,
    seen,
    sizes,
    table,
)

COUNTERS = """
counter "pot", starting at 6
counter "luck" for each player
"""


def after(effect, *answers, on="classic", declared="", **more):
    rules = ones(effect, on=on, declared=declared)
    game = table(rules, "R1 G2 G3 R+2", "R8 Y8 Y9", "R9 G8", **{"draw": "B1 B2 Y3 B4", **more})
    return play(game, "R1", *answers)


@pytest.mark.parametrize(
    ("effect", "held", "then"),
    [
        ("nothing happens", [3, 3, 2], B),
        ("you draw a card", [4, 3, 2], B),
        ("you draw 0 cards", [3, 3, 2], B),
        ("you draw 1 minus 3 cards", [3, 3, 2], B),
        ("you draw as many cards as the number of players", [6, 3, 2], B),
        ("you draw 2 cards for each green card in your hand", [7, 3, 2], B),
        ("you draw until the drawn card is yellow", [6, 3, 2], B),
        ("you draw until you hold 5 cards", [5, 3, 2], B),
        ("deal 2 cards to every other player", [3, 5, 4], B),
        ("the previous player owes 2 cards", [3, 3, 4], A),
        ("the next player owes 1 card\nthe next player owes 2 cards", [3, 6, 2], C),
        ("the next player owes cards until the drawn card is yellow", [3, 6, 2], C),
        ("the next player owes 1 turn", [3, 3, 2], C),
        ("the next player owes 2 cards\ncancel the penalty", [3, 3, 2], B),
        ("the next player owes 2 cards\nthe dealer owes the penalty", [3, 3, 4], A),
        ("the next player owes 2 cards\nyou take the penalty", [5, 3, 2], B),
        ("the next player owes 2 cards\nset the penalty to 5", [3, 8, 2], C),
        (
            "the next player owes 2 cards\nthe victim draws 1 card\nthe attacker draws 1 card",
            [4, 6, 2],
            C,
        ),
        ("you discard your green cards", [1, 3, 2], B),
        ("you take the dealer's green cards", [4, 3, 1], B),
        ("you pass your green cards to the dealer", [1, 3, 4], B),
        ("every player passes their red cards to the next player", [3, 3, 2], B),
        ("you take 2 of the next player's cards", [5, 1, 2], B),
        ("you draw until you hold at least 3 cards", [3, 3, 2], B),
        ("the next player loses their turn", [3, 3, 2], C),
        ("the next player loses a turn\nthe next player loses their turn", [3, 3, 2], A),
        ("the next player swaps hands with the dealer", [3, 2, 3], B),
        ("you swap hands with you", [3, 3, 2], B),
        ("share out the top 3 cards of the draw pile among every other player", [3, 5, 3], B),
        ("reverse the direction", [3, 3, 2], C),
        ("the next player swaps seats with the dealer", [3, 3, 2], C),
        ("the dealer goes next", [3, 3, 2], C),
        ("you take another turn", [3, 3, 2], A),
        ("every other player loses their turn", [3, 3, 2], A),
        ("you lose your turn\nthe next 2 players lose their turn", [3, 3, 2], B),
        ("the next player loses as many turns as the number on this card", [3, 3, 2], C),
        ("every other player draws until they hold 4 cards", [3, 4, 4], B),
        ("you play your draw cards", [2, 5, 2], C),
        ("your draw cards take effect", [3, 5, 2], C),
        ("repeat 3 times:\n  you draw 1 card", [6, 3, 2], B),
        ("repeat until you hold 5 cards:\n  you draw 1 card", [5, 3, 2], B),
        ("for each other player:\n  that player draws 1 card", [3, 4, 3], B),
        (
            "for each green card in your hand:\n  you draw the number on that card cards",
            [8, 3, 2],
            B,
        ),
        ("unless you hold a wild:\n  you draw 1 card", [4, 3, 2], B),
        ("if 1 is 2:\n  you draw 1 card\notherwise, if 1 is 1:\n  you draw 2 cards", [5, 3, 2], B),
    ],
)
def test_the_hands_and_the_next_turn_after_a_statement(effect, held, then):
    game = after(effect)
    assert (sizes(game), game.to_move) == (held, then)


@pytest.mark.parametrize(
    ("place", "found"),
    [
        ("onto the draw pile", lambda game: game.draw_pile[0]),
        ("under the draw pile", lambda game: game.draw_pile[-1]),
        ("onto the discard pile", lambda game: game.top),
        ("under the top card", lambda game: game.discard_pile[1]),
        ("aside", lambda game: game.aside[0]),
    ],
)
def test_a_moved_card_lands_where_it_is_sent(place, found):
    game = after(f"move your draw cards {place}")
    assert (str(found(game)), sizes(game)) == ("red Draw 2", [2, 3, 2])


def test_a_shuffle_reorders_only_the_cards_named():
    before, game = (
        after("nothing happens").draw_pile,
        after("shuffle the top 20 cards of the draw pile"),
    )
    assert game.draw_pile[20:] == before[20:] and game.draw_pile != before
    assert sorted(names(game.draw_pile)) == sorted(names(before))


def test_turning_up_rejects_cards_to_the_bottom_and_sets_the_colour():
    game = after("turn up a yellow card")
    assert (str(game.top), game.colour, names(game.draw_pile[-2:])) == (
        "yellow 3",
        "yellow",
        pile("B1 B2"),
    )


def test_turning_everything_over_twice_changes_nothing():
    once, twice = ("turn everything over\n" * times for times in (1, 2))
    held = [table(ones(text, on="flip"), "R1 G2 G3") for text in (once, twice)]
    backs = sorted(str(each.back) for each in held[0].hands[B])
    assert [hand(play(game, "R1"), B) for game in held] == [backs, cards("Y8 Y9")]


@pytest.mark.parametrize("verb", ["you discard 1 card", "you pass 1 of your cards to the dealer"])
def test_the_holder_picks_which_cards_to_part_with(verb):
    assert hand(after(verb, "choose G3"), A) == cards("G2 R+2")


def test_cards_are_shown_to_every_player_or_to_one():
    game = after("show your green cards to every player\nshow the next player's hand to you")
    assert (seen(game, C, "G3"), seen(game, A, "Y9"), seen(game, C, "Y9")) == (True, True, False)


def test_points_can_be_lost():
    assert after("you lose 10 points for each other player").scores == (-20, 0, 0)


@pytest.mark.parametrize(("edge", "kept"), [("starts", 0), ("ends", 1)])
def test_a_mark_can_last_until_its_players_next_turn(edge, kept):
    text = f'effect of a 1:\n  mark the dealer "wet" until their next turn {edge}\n'
    text += 'when you play a card, if the dealer is marked "wet":\n  you score 1'
    game = table(rule(text), "R1 R2 G1 G2", "R3 B1 B2", "R4 Y1 Y2")
    assert play(game, "R1", "R3", "R4", "R2").scores == (1, 1, kept)


def test_a_rule_can_bar_a_colour_from_a_call():
    game = after("you call the colour", declared='rule "no red"\n  you may not call red')
    assert legal(game) == CALLS - {"choose red"}


def test_the_colour_can_be_set_without_asking():
    assert after("the colour becomes green").colour == "green"
    assert after("the colour becomes the colour of the top card of the draw pile").colour == "blue"


def test_cards_drawn_face_up_or_shown_are_seen():
    assert seen(after("you draw 1 card face up"), B, "B1")
    game = after("show your green cards to the dealer")
    assert (seen(game, C, "G3"), seen(game, B, "G3"), seen(game, C, "R+2")) == (True, False, False)


def test_lost_turns_are_the_players_own_next_turns():
    game = after("the next player loses 2 turns", "draw", "pass", "draw", "pass")
    assert game.to_move == C
    assert play(game, "draw", "pass", "draw", "pass").to_move == B


@pytest.mark.parametrize(
    ("effect", "places"),
    [
        ("the dealer wins the round", (C,)),
        ("the dealer finishes\nyou finish", (C, A, B)),
        ("the dealer is knocked out\nyou are knocked out", (B, A, C)),
    ],
)
def test_finishing_takes_the_best_free_place_and_a_knock_out_the_worst(effect, places):
    assert after(effect).rounds[0].places[: len(places)] == places


def test_the_round_can_end_with_no_winner():
    assert after("the round ends with no winner").rounds[0].winner is None


def test_ending_the_round_abandons_all_that_is_running():
    game = after('repeat 2 times:\n  you win the round\n  announce "inside"\nannounce "after"')
    assert (len(game.rounds), announced(game)) == (1, [])


def test_the_match_can_be_won_in_mid_round():
    game = after("the dealer wins the match")
    assert (game.winner, game.to_move) == (C, None)


def test_a_player_who_leaves_the_match_is_not_dealt_in_again():
    game = after("the next player leaves the match\nyou win the round")
    assert (game.active, game.hands[B]) == ((A, C), ())


def test_statements_about_someone_who_is_out_do_nothing():
    game = after("""
        the next player is knocked out
        that player owes 2 cards
        you swap hands with that player
        you pass your hand to that player
        that player goes next
    """)
    assert (sizes(game), game.owed, game.to_move) == ([3, 0, 2], 0, C)


def test_until_stops_when_no_cards_remain():
    game = after("you draw until the drawn card is wild", rest="out")
    assert (sizes(game), game.to_move) == ([3 + 4 + 1, 3, 2], B)


# Memory


@pytest.mark.parametrize(
    ("change", "value"),
    [
        ('set "pot" to 2', 2),
        ('add 2 to "pot"', 8),
        ('subtract 2 from "pot"', 4),
        ('multiply "pot" by 2', 12),
        ('divide "pot" by 4', 1),
        ('divide "pot" by 2', 3),
    ],
)
def test_a_counter_changes(change, value):
    assert after(f'{change}\nyou score "pot"', declared=COUNTERS).scores[A] == value


def test_each_player_has_a_counter_of_their_own():
    game = after(
        'add 5 to the dealer\'s "luck"\nevery player scores their "luck"', declared=COUNTERS
    )
    assert game.scores == (0, 0, 5)


def test_a_team_shares_a_counter():
    text = 'add 5 to your "luck"\nevery player draws their "luck" cards'
    game = after(text, on=("h2o", "partners"), declared='counter "luck" for each team', seats=4)
    assert sizes(game) == [8, 3, 7, 2]


@pytest.mark.parametrize(
    ("span", "told"), [("turn", []), ("round", ["turn"]), ("match", ["turn", "round"])]
)
def test_a_counter_lasts_as_long_as_it_says(span, told):
    text = """
        when you play a 1:
          add 1 to "pot"
        when you play an 8, if "pot" is 1:
          announce "turn"
        when the cards are dealt, if "pot" is 1:
          announce "round"
    """
    game = table(rule(text, declared=f'counter "pot", lasting the {span}'), "R1 G1 G2", "R8")
    assert announced(play(game, "R1", "R8")) == told


@pytest.mark.parametrize(
    ("duration", "turns"),
    [
        ("until the turn ends", 0),
        ("for 2 turns", 2),
        ("", 4),
        ("until the round ends", 4),
        ("until the next play", 3),
        ('until the next "draw" or play', 1),
    ],
)
def test_a_mark_on_the_table_lasts_as_long_as_it_says(duration, turns):
    text = f"""
        effect of a 1:
          mark the table "wet" {duration}
        when a turn starts, if the table is marked "wet":
          announce "wet"
    """
    game = table(rule(text, on="classic"), "R1 R2 G1 G2")
    assert len(announced(play(game, "R1", "draw", "pass", "draw", "pass", "R2"))) == turns


@pytest.mark.parametrize(("duration", "kept"), [("", False), ("until the match ends", True)])
def test_a_mark_outlasts_the_round_only_if_it_says_so(duration, kept):
    text = f'when you win the round:\n  mark you "won" {duration}\n'
    text += 'when the cards are dealt, if a player is marked "won":\n  announce "kept"'
    assert bool(announced(play(table(rule(text), "R1"), "R1"))) == kept


def test_a_mark_is_taken_off():
    text = 'mark every player "wet"\nunmark you "wet"\nevery player who is marked "wet" scores 1\n'
    text += 'mark the table "wet"\nunmark the table "wet"\n'
    text += 'if the table is not marked "wet", you score 2'
    assert after(text).scores == (2, 1, 1)


def test_memory_is_public_unless_secret():
    text = 'mark you "plain"\nmark you "hidden" in secret\nadd 77 to your "luck"\n'
    text += 'if you are marked "plain" and you are marked "hidden", you score your "luck" minus 76'
    game = after(text, declared='counter "luck" for each player, in secret')
    own, other = (str(game.view(seat).to_dict()) for seat in (A, B))
    assert ["plain" in other, "hidden" in own, "hidden" in other, "77" in own, "77" in other] == [
        True,
        True,
        False,
        True,
        False,
    ]


# Questions


@pytest.mark.parametrize(
    ("choice", "kind", "offered"),
    [
        ("a colour", "colour", list(COLOURS.values())),
        ("a colour other than the colour in force", "colour", ["yellow", "green", "blue"]),
        ("a green card", "card", pile("G2 G3")),
        ("a number from 2 to 4", "number", [2, 3, 4]),
        ("a player", "player", ["seat 0", "seat 1", "seat 2"]),
        ("another player who holds 2 cards", "player", ["seat 2"]),
        ("up to 1 other player", "player", ["seat 1", "seat 2", "done"]),
        ("1 of your cards", "card", pile("G2 G3 R+2")),
        ("any of your green cards", "card", [*pile("G2 G3"), "done"]),
        ("a red card from the hands of your opponents", "card", pile("R8 R9")),
        ('"left" or "right"', "option", ["left", "right"]),
    ],
)
def test_what_a_question_offers(choice, kind, offered):
    game = after(f"you choose {choice}")
    assert (game.question.kind, legal(game)) == (kind, {f"choose {each}" for each in offered})
    assert set(game.legal_moves()) <= set(game.rules.moves(3))


@pytest.mark.parametrize(
    ("choice", "answers", "test"),
    [
        ("a colour", ["blue"], "the chosen colour is blue"),
        ("a number from 2 to 4", ["choose 3"], "the chosen number is 3"),
        ("a player", ["choose Cy"], "you chose the dealer and the chosen player is the dealer"),
        ("a player", ["choose Cy"], "you did not choose the next player"),
        ("1 of your cards", ["choose G3"], "you chose a green card and the chosen card is a 3"),
        (
            "all but 1 of your cards",
            ["choose G3", "choose G2"],
            "the number on the chosen cards is 5",
        ),
        ('"left" or "right"', ["choose left"], 'you chose "left" and "left" was chosen'),
        ("5 of your green cards", ["choose G3", "choose G2"], "there are 2 chosen cards"),
        ("another player who holds a wild", [], "there is no chosen player"),
    ],
)
def test_an_answer_is_read_back_and_a_choice_takes_what_there_is(choice, answers, test):
    assert announced(after(f'you choose {choice}\nif {test}, announce "yes"', *answers)) == ["yes"]


@pytest.mark.parametrize(("answer", "held"), [("yes", 4), ("no", 5)])
def test_an_offer_is_taken_or_left(answer, held):
    text = "if the next player wants to:\n  that player draws 1 card\n"
    text += "otherwise:\n  that player draws 2 cards"
    assert sizes(after(text, f"choose {answer}"))[B] == held


def test_everyone_is_asked_in_seat_order_and_the_answers_come_out_together():
    rules = ones(
        'every player chooses "left" or "right"\nevery player who chose "left" draws 1 card'
    )
    game = play(table(rules, "B1", "R1 G1 G2", "B2", to_move=B, direction=-1), "R1")
    assert (game.to_move, play(game, "choose left").to_move) == (A, B)
    assert not any("left" in str(event) for event in game.view(B).events())
    assert sizes(play(game, "choose right", "choose left")) == [2, 2, 2]
    assert any("left" in str(event) for event in game.view(B).events())


def test_chance_follows_its_weights():
    text = 'chance picks "often" with weight 9 or "seldom"\nif "often" was chosen, you score 1'
    assert 45 <= sum(after(text, seed=seed).scores[A] for seed in range(60)) < 60


@pytest.mark.parametrize(
    ("text", "outcomes"),
    [
        ("chance picks another player\nthe chosen player scores 1", {(0, 1, 0), (0, 0, 1)}),
        (
            "chance picks 1 of your green cards\nyou score the number on the chosen card",
            {(2, 0, 0), (3, 0, 0)},
        ),
        ("chance picks a colour\nif the chosen colour is red, you score 1", {(0, 0, 0), (1, 0, 0)}),
        ("chance picks a number from 4 to 5\nyou score the chosen number", {(4, 0, 0), (5, 0, 0)}),
    ],
)
def test_chance_picks_among_all_that_is_on_offer(text, outcomes):
    assert {after(text, seed=seed).scores for seed in range(20)} == outcomes
