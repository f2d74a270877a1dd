"""A question can stop the game anywhere, and a copy made there goes on as the game does."""

import pickle
from textwrap import indent

import pytest
from support.table import A, B, C, announced, cards, hand, ones, play, rule, sizes, snapshot, table

from unorules import Game

ASK = "you choose a number from 1 to 9\nyou score the chosen number\n"
CLONES = [
    Game.copy,
    lambda game: pickle.loads(pickle.dumps(game)),
    lambda game: Game.from_json(game.to_json()),
]


def under(heading, body=ASK):
    return f"{heading}:\n{indent(body, '  ')}"


def effect(body):
    return under("effect of a 1", body)


def answered(game):
    """Answers 1, 2, 3 and so on. At each question, copies go on in three ways and must agree."""
    answers = 0
    while game.question:
        answers += 1
        play(game.copy(), "choose 9")
        twins = [play(clone(game), f"choose {answers}") for clone in CLONES]
        play(game, f"choose {answers}")
        assert all(snapshot(twin) == snapshot(game) for twin in twins)
    return game


@pytest.mark.parametrize(
    ("block", "scores"),
    [
        (ASK, (1, 0, 0)),
        (under("if 1 is 1"), (1, 0, 0)),
        (under("if 1 is 2", "nothing happens\n") + under("otherwise"), (1, 0, 0)),
        (under("repeat 3 times"), (6, 0, 0)),
        (under("repeat until your score is at least 3"), (3, 0, 0)),
        (under("repeat 2 times", under("repeat 2 times")), (10, 0, 0)),
        (
            under("for each card in your hand", ASK + "the dealer scores the number on that card"),
            (3, 0, 5),
        ),
        (under("for each other player", ASK.replace("you", "that player")), (0, 1, 2)),
        (ASK.replace("you", "every player"), (1, 2, 3)),
    ],
)
def test_a_question_inside_a_block(block, scores):
    game = table(rule(effect(f'{block}\nannounce "done"')), "R1 G2 G3")
    answered(play(game, "R1"))
    assert (game.scores, announced(game), game.to_move) == (scores, ["done"], B)


@pytest.mark.parametrize(
    ("part", "scores"),
    [
        (under("when you put down a card"), (1, 0, 0)),
        (under("when you play a card"), (1, 0, 0)),
        (under("when you make a play"), (1, 0, 0)),
        (under("when your turn ends, if a penalty is owed"), (1, 0, 0)),
        (under("when the dealer's turn starts"), (0, 0, 1)),
        (under("when you draw a card"), (0, 3, 0)),
        (under("when your hand changes"), (1, 5, 0)),
        (
            under(
                "when you hold 3 cards, if it is not the dealer's turn and you hold a yellow card"
            ),
            (0, 1, 0),
        ),
        (under("when you take a penalty"), (0, 1, 0)),
        (under("when a penalty is settled"), (0, 1, 0)),
        (under("when the draw pile runs out"), (0, 1, 0)),
        (under("effect of a draw card, as well"), (1, 0, 0)),
        (under("instead of the effect of a card", ASK + "as usual"), (1, 0, 0)),
        (under("instead of the effect of a card", "as usual\n" + ASK), (1, 0, 0)),
        (under("instead of owing cards", ASK + "as usual"), (0, 1, 0)),
        (under("instead of taking a penalty", ASK + "as usual"), (0, 1, 0)),
        (under("instead of drawing a card", ASK + "as usual"), (0, 3, 0)),
        (under("instead of drawing a card", "as usual\n" + ASK), (0, 3, 0)),
    ],
)
def test_a_question_while_a_draw_2_is_played_and_taken(part, scores):
    game = answered(play(table(rule(part), "R+2 G1 G2", draw="B1", rest="out"), "R+2"))
    assert (game.scores, hand(game, B), game.to_move) == (scores, cards("Y8 Y9 B1 R5"), C)


@pytest.mark.parametrize(
    ("draw", "scores", "held"),
    [
        ("you draw until the drawn card is red", (6, 0, 0), [5, 2, 2]),
        ("you draw 3 cards face up all at once", (6, 0, 0), [5, 2, 2]),
        ("every other player draws 2 cards", (0, 3, 7), [2, 4, 4]),
        ("the next player owes cards until the drawn card is red", (0, 6, 0), [2, 5, 2]),
    ],
)
def test_a_question_after_each_card_of_a_draw(draw, scores, held):
    game = table(
        rule(effect(draw + "\n") + under("when you draw a card")), "R1 G1 G2", draw="B1 B2 R3"
    )
    assert (answered(play(game, "R1")).scores, sizes(game)) == (scores, held)


@pytest.mark.parametrize(
    ("heading", "statement", "scores", "held", "then"),
    [
        ("instead of losing a turn", "the next player loses their turn", (0, 1, 0), [2, 1, 3], C),
        ("instead of owing turns", "the next player owes 1 turn", (0, 1, 0), [2, 1, 3], C),
        (
            "instead of giving up a hand",
            "you swap hands with the next player",
            (1, 2, 0),
            [1, 2, 3],
            B,
        ),
        (
            "instead of giving up a hand",
            "every player passes their hand to the player after them",
            (3, 1, 2),
            [3, 2, 1],
            B,
        ),
        ("instead of being knocked out", "the next player is knocked out", (0, 1, 0), [2, 0, 3], C),
    ],
)
def test_a_question_before_something_goes_ahead(heading, statement, scores, held, then):
    game = table(
        rule(effect(statement + "\n") + under(heading, ASK + "as usual")),
        "R1 G1 G2",
        "B1",
        "Y1 Y2 Y3",
    )
    assert (answered(play(game, "R1")).scores, sizes(game), game.to_move) == (scores, held, then)


@pytest.mark.parametrize(
    "part",
    [
        under(f"when {event}")
        for event in ("you win the round", "a round ends", "a round has been scored")
    ]
    + [under(f"when {event}") for event in ("a round starts", "the cards are dealt")]
    + [under("instead of winning the round", ASK + "as usual")],
)
def test_a_question_between_rounds(part):
    game = answered(play(table(rule(part, on="no-mercy"), "R1", "B1", "B2"), "R1"))
    assert (game.scores, sizes(game), game.to_move, len(game.rounds)) == (
        (4, 0, 0),
        [7, 7, 7],
        B,
        1,
    )


def test_a_question_before_the_match_is_won():
    rules = rule(under("instead of winning the match", ASK + "as usual"), on="no-mercy-tournament")
    game = answered(play(table(rules, "R1"), "R1"))
    assert (game.winner, game.scores) == (A, (1, 0, 0))


def test_a_question_in_an_action_and_in_the_trigger_on_it():
    rules = rule(under('action "bet" at any time') + under('when you use "bet"'))
    game = answered(play(table(rules, "G1"), "bet", seat=C))
    assert (game.scores, game.to_move) == ((0, 0, 3), A)


def test_a_question_in_the_effect_of_each_of_several_cards():
    game = table(ones(ASK, on=("h2o", "multi-same")), "R1 B1 G1 G2 G3")
    assert (answered(play(game, "R1 B1 G1")).scores, game.to_move) == ((6, 0, 0), B)


@pytest.mark.parametrize("statement", ["you play your 1 cards", "your 1 cards take effect"])
def test_a_question_in_an_effect_that_another_card_sets_off(statement):
    rules = rule(effect(ASK) + under("effect of a 2", f'{statement}\nannounce "done"'))
    game = answered(play(table(rules, "R2 B1 G3 G4"), "R2"))
    assert (game.scores, announced(game), game.to_move) == ((1, 0, 0), ["done"], B)
