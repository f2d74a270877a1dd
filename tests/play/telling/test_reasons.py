"""Refusals and questions as data, for a host that speaks another language."""

import pickle
import random
import re
from typing import get_args

import pytest
from support.hosting import moments
from support.table import A, B, C, move, ones, play, rule, table

import unorules
from unorules.types import RefusalDetails, RefusalReason


def refused(call, *arguments, error=unorules.IllegalMove, **keywords):
    with pytest.raises(error) as caught:
        call(*arguments, **keywords)
    return caught.value


# The rules, Ann's hand, the moves so far, then who tries what, the reason, and the rule behind it.
CASES = [
    ("h2o", "R1 G1", "", A, "B7", "not held", None),
    ("h2o", "R1 G1", "", A, "G1", "does not fit", "matching"),
    ("h2o", "R1 G1", "", B, "Y8", "not your turn", "matching"),
    ("h2o", "R1 G1", "", B, "draw", "not your turn", "drawing"),
    ("h2o", "R1 G1", "", A, "draw", "forbidden by a rule", "play if you can"),
    ("h2o", "R1 G1", "", A, "take", "nothing owed", None),
    ("h2o", "R1 G1", "", A, "red", "nothing asked", None),
    ("h2o", "R1 G1 G2", "", A, "uno", "condition not met", "calling"),
    ("h2o", "R1 G1 G2", "", A, "catch Ann", "wrong target", "catching"),
    ("h2o", "W G1 G2", "W", A, "G1", "question open", "Wild"),
    ("h2o", "W G1 G2", "W", B, "red", "question open", "Wild"),
    ("h2o", "W G1 G2", "W", A, "choose R1", "not a choice", "Wild"),
    ("h2o", "R1", "R1", B, "B8", "match over", None),
    ("h2o play-for-places", "R1", "R1", A, "draw", "out of the round", None),
    ("h2o time-limit", "R1 G1", "", A, "too slow", "host only", "too slow"),
    ("no-mercy", "R+2 G1 G2", "R+2", B, "Y8", "penalty owed", "stacking"),
    ("no-mercy", "R+2 G1 G2", "R+2", B, "draw", "penalty owed", "Draw 2"),
]


@pytest.mark.parametrize(("rules", "hand", "before", "seat", "tried", "reason", "by"), CASES)
def test_a_refusal_has_its_reason_and_its_rule(rules, hand, before, seat, tried, reason, by):
    game = play(table(f"{rules} one-round", hand), *before.split())
    error = refused(game.apply, move(tried), seat=seat)
    assert (error.reason, error.details["rule"], error.details["seat"]) == (reason, by, seat)
    assert str(error) == game.why(move(tried), seat)
    assert error.plain_text == re.sub(r" \([^()]*\.uno:\d+\)", "", str(error))


def test_the_details_are_the_move_the_table_and_the_line():
    rules = rule("if you hold 3 cards, you may not play a 1\nyou may not call red", declared="")
    game = table(rules, "R1 W G2")
    error = refused(game.apply, "play R1")
    assert error.plain_text == "You hold 3 cards, so you may not play a 1."
    assert error.details == {
        "seat": A,
        "move": "play red 1",
        "card": "red 1",
        "target": None,
        "step": 0,
        "to_move": A,
        "top": "red 5",
        "colour": "red",
        "owed": 0,
        "rule": "ours",
        "file": "ours.uno",
        "line": 4,
    }
    assert set(error.details) == set(RefusalDetails.__annotations__) - {"candidates"}
    banned = refused(play(game, "W").apply, "choose red")
    assert (banned.reason, banned.details["line"]) == ("forbidden by a rule", 5)
    again = pickle.loads(pickle.dumps(error))
    assert (str(again), vars(again)) == (str(error), vars(error))


def test_the_reasons_that_are_not_about_the_rules():
    game = table("h2o time-limit", "G1 G2", draw="R7")
    stale = refused(game.apply, "draw", at=3)
    assert isinstance(stale, unorules.StaleMove)
    assert (stale.reason, stale.details["step"]) == ("stale", 0)
    assert refused(game.apply).reason == "no move"
    assert refused(game.apply, "draw", "play R7").reason == "one at a time"
    assert refused(game.report, "draw", A).reason == "players only"
    assert refused(game.report, "too slow", B).reason == "condition not met"
    game.leave(C)
    assert refused(game.leave, C).reason == "left the match"
    assert refused(game.apply, "draw", seat=C).reason == "left the match"
    own = unorules.IllegalMove("No.")
    assert (own.reason, own.details, own.plain_text) == ("other", {}, "No.")


def test_every_error_has_a_reason_details_and_plain_text():
    game = table(ones("repeat 100000000 times:\n  reverse the direction"), "R1 G1")
    typed = refused(game.apply, "hello", error=unorules.NotationError)
    assert (typed.reason, typed.details, typed.plain_text) == ("not understood", {}, str(typed))
    assert refused(game.view, 9, error=unorules.SetupError).reason == "other"
    fault = pickle.loads(pickle.dumps(refused(game.apply, "play R1", error=unorules.RuleFault)))
    assert (fault.reason, fault.details["rule"]) == ("faulty rule", "ours")
    assert str(fault).startswith(f"{fault.plain_text} (ours, ours.uno:")


def test_an_ambiguous_text_and_a_refused_newcomer_have_reasons():
    game = table("classic", "R1 G1")
    unsure = refused(game.apply, "play skip", error=unorules.NotationError)
    skips = ["red Skip", "yellow Skip", "green Skip", "blue Skip"]
    assert (unsure.reason, unsure.details) == ("ambiguous", {"candidates": skips})
    game.leave(B)
    full = unorules.Game(game.rules, 10)
    teams = table("classic partners", seats=4)
    errors = (refused(n.join, "ben", error=unorules.SetupError) for n in (game, full, teams))
    assert [each.reason for each in errors] == ["name taken", "table full", "game of teams"]


def test_a_card_that_cannot_go_on_the_pile_named_is_told_why():
    declared = 'discard piles "left", "right", "far"'
    rules = rule('when a turn starts:\n  close the "far" pile', declared=declared)
    game = table(rules, "R1 G1 G2", piles={"right": ["blue 7"], "far": ["red 9"]})
    error = refused(game.apply, "play R1 on right")
    assert error.plain_text == (
        'On the "right" pile: The red 1 can\'t go on the blue 7. Only a blue card, a 7 or a wild '
        "card can be played. You may choose left, but not right."
    )
    assert (error.details["rule"], error.details["step"]) == ("matching", game.step)
    game.apply("play R1")
    assert game.why("choose far").startswith('On the "far" pile: It is closed. You may choose left')


@pytest.mark.parametrize("name", ["classic", "no-mercy-tournament", "jump-in", "point-taken"])
def test_a_refusal_is_the_same_whatever_is_hidden(name):
    pick = random.Random(0)
    for game in moments(name, 40, 10):
        for seat in game.active:
            twin, legal = game.view(seat).sample(1), game.legal_moves(seat)
            moves = game.rules.moves(len(game.players))
            held = [each for each in moves if each.card in (None, *game.hands[seat])]
            for tried in (each for each in pick.sample(held, 6) if each not in legal):
                one, other = (refused(each.apply, tried, seat=seat) for each in (game, twin))
                assert vars(one) == vars(other) and one.reason in get_args(RefusalReason)
                assert ".uno:" not in one.plain_text


@pytest.mark.parametrize(
    ("effect", "reason", "bound", "count", "secret"),
    [
        ("you call the colour", "call a colour", "exactly", 1, False),
        ("you choose another player", "choose", "exactly", 1, False),
        ("you choose a colour in secret", "choose", "exactly", 1, True),
        ("you choose up to 2 cards from your hand", "choose", "up to", 2, True),
        ("if you want to, you draw 1 card", "offer", "exactly", 1, False),
    ],
)
def test_a_question_has_its_reason_and_details(effect, reason, bound, count, secret):
    game = play(table(ones(effect), "R1 G1 G2 G3"), "R1")
    details = {"bound": bound, "count": count, "chosen": 0, "secret": secret}
    for question in (game.question, game.view(A).question, game.view(None).question):
        assert question.reason == reason
        assert question.details == {**details, "rule": "ours", "file": "ours.uno", "line": 5}
        assert str(question) == question.plain_text[:-1] + " (ours, ours.uno:5)."


@pytest.mark.parametrize("mode", ["may", "must"])
def test_adding_to_a_play_is_a_question_of_its_own(mode):
    game = play(table(rule(f"you {mode} add a 1 to your play"), "R1 G1 G2 G3"), "R1")
    assert (game.question.kind, game.question.reason) == ("card", f"{mode} add")


def test_a_yes_is_told_with_the_rule_that_asked():
    game = play(table("h2o liar", "R7 G1 G2"), "R7", "choose R1", "choose yes")
    assert "Ben chooses yes (calling a bluff)." in map(str, game.view(C).events())
