"""Lines that are sound, but seldom mean what they seem to."""

import re

import pytest
from support.paths import MISLEADING, RULES
from support.table import house, rule, table

import unorules

FINE = ""
BUNDLED = sorted(RULES.glob("house/*.uno"))
GAMES = sorted(RULES.glob("*.uno"))


@pytest.mark.parametrize(
    ("part", "warning"),
    [
        ("effect of a wild card: you call the colour", 'effects of "Wild", "Wild Draw 4"'),
        ("effect of a wild card, as well: you draw 1 card", FINE),
        ('effect of a "Wild" or a "Wild Draw 4": you call the colour', FINE),
        ("effect of a number card: you draw 1 card", FINE),
        ("effect of an action card: nothing happens", FINE),
        ("effect of a 1: you swap hands with the player with the fewest cards", "may be you"),
        ("effect of a 1: you pass 1 card to the player who holds a 7", "may be you"),
        ("effect of a 1: you swap hands with the opponent with the fewest cards", FINE),
        ("effect of a 1: you swap hands with the player who is not you", FINE),
        ("when a round ends: set your score to 50", "only the winner"),
        ("when the cards are dealt: you draw 1 card", "only the dealer"),
        ("when the cards are dealt: the dealer draws 1 card", FINE),
        ('when a round starts: remember the top card as "x"', "no card has been turned up"),
        ('when the cards are dealt: remember the top card as "x"', FINE),
        ("when a round starts: show the top card of the draw pile to the dealer", FINE),
        ("when you win the round: you score 5 points", FINE),
        ('when you play a "Skip": the next player draws 1 card', "after the one who was skipped"),
        ('when you play a 7 or a "Skip": show your hand to the next player', "was skipped"),
        ('effect of a "Skip", as well: the next player draws 1 card', "was skipped"),
        ('when you make a play, if this card is a "Skip": the next player goes next', "skipped"),
        ('when you put down a "Skip": the next player draws 1 card', FINE),
        ('when you play a "Skip": the next player loses their turn', FINE),
        ("when you play a red card: the next player draws 1 card", FINE),
        ('you may play a "Draw 2" on a "Draw 2"', "does not stack"),
        ('you may play a "Skip" on a draw card', "does not stack"),
        ("if you owe cards, you may play a 0", "does not stack"),
        ('you may play a "Draw 2" on a "Skip"', FINE),
        ('you may play a card on a "Wild Draw 4"', FINE),
        ('you may not play a "Draw 2" on a "Draw 2"', FINE),
        ('action "dodge" on your turn, if you owe cards:\n  cancel the penalty', "can't be used"),
        ("you may not play a card whose number is not 7", 'no number: "Skip"'),
        ("you may not play a red card whose number is not 7", 'no number: "Skip"'),
        ("if the number on this card is not 7, you may not play a card", "no number"),
        ("you may not answer a penalty with a card whose value is not 2", "no value"),
        ("you may not play a number card whose number is not 7", FINE),
        ("you may not play a card that is lower than the top card", FINE),
        ("you may only play a card whose number is 7", FINE),
        ("effect of a 1:\n  the next player owes 2 cards\n  they lose their turn", "loses two"),
        ("effect of a 1:\n  the next player draws 2 cards\n  they lose their turn", FINE),
        ("when your turn ends, if the top card is red: you draw 1 card", "has won before this"),
        ("when your turn ends, if you hold no cards: you draw 1 card", "has won before this"),
        ("when your turn ends, if you hold a 7: you draw 1 card", FINE),
        ("when you take a penalty: the attacker draws 1 card", "their own penalty"),
        ("when you take a penalty, if you owe no cards: you go next", "their own penalty"),
        ("when you take a penalty, unless you are the attacker: you go next", FINE),
        ("when you take a penalty: you draw 1 card", FINE),
        ("when you lose a turn: you discard 1 card", '"Reverse" can also'),
        ('when you lose a turn to a "Skip": you discard 1 card', FINE),
        ('action "snap" at any time, if the top card is a 7: you discard 1 card', "stays open"),
        ('action "snap" on your turn, if the top card is a 7: you discard 1 card', FINE),
        ("instead of taking a penalty: you draw 1 card", FINE),
    ],
)
def test_what_is_warned_of(part, warning):
    warnings = rule(part, on="classic").warnings
    assert len(warnings) == bool(warning)
    assert all(warning in each.message and each.fixes for each in warnings)


def mended(text):
    """By the first fix of each warning in turn."""
    while warnings := unorules.loads(text, on="classic").warnings:
        text = warnings[0].fixes[0].apply(text)
    return text


@pytest.mark.parametrize("file", sorted(MISLEADING.iterdir()), ids=lambda file: file.stem)
def test_the_first_fixes_turn_a_first_try_into_what_its_examples_mean(file, tmp_path):
    text = file.read_text(encoding="utf-8")
    assert not unorules.check("classic", file, moves=0).ok
    (tmp_path / file.name).write_text(mended(text), encoding="utf-8")
    report = unorules.check("classic", tmp_path / file.name, moves=0)
    assert report.ok and report.examples, str(report)


@pytest.mark.parametrize(
    ("effect", "facts", "is_warned_of"),
    [
        ("if you owe cards, you draw 1 card", "", True),
        ("if you owe cards, you draw 1 card", ", acts even as the last card", False),
        ("if you owe cards and hold a card, you draw 1 card", "", False),
        ("you draw 1 card", "", False),
        ("the next player draws 2 cards", "", False),
        ("the next player owes as many cards as the number of players", "", True),
        ("the next player owes as many cards as the number of players", ", value 3", False),
    ],
)
def test_what_is_warned_of_in_a_card(effect, facts, is_warned_of):
    rules = house(f'card "Ours": 1 in each colour{facts}\n  {effect}', on="classic")
    assert len(rules.warnings) == is_warned_of


def test_an_option_that_a_rule_of_your_own_takes_over_is_not_warned_of():
    ours = """set "winning score" to 200
rule "winning the match"
  when a round has been scored, if there is a player whose score is at least "winning score":
    every player with the lowest score wins the match"""
    assert house(ours, on="classic").warnings == ()


def test_a_setting_that_changes_nothing_is_warned_of_and_not_in_the_book():
    rules = house('uses "penalty-points"\nset "winning score" to 101', on="classic")
    (warning,) = rules.warnings
    assert "changes nothing" in warning.message and "points limit" in warning.fixes[0].title
    changes = unorules.rulebook(rules, against=unorules.load("classic")).to_markdown()
    assert "Penalty points" in changes and "101" not in changes


def test_no_bundled_house_rule_would_be_warned_of_as_an_authors_own():
    """A bundled file is spared these warnings, so each is loaded as a text."""
    alarms, loaded = [], 0
    for file in BUNDLED:
        text = re.sub(r"(?ms)^example .*?(?=^\S|\Z)", "", file.read_text(encoding="utf-8"))
        try:
            alarms += unorules.loads(text, on="classic", name=f"my-{file.name}").warnings
            loaded += 1
        except unorules.RuleError:
            pass  # It does not fit this game.
    assert list(map(str, alarms)) == [] and loaded > len(BUNDLED) * 0.9


@pytest.mark.parametrize("file", GAMES, ids=lambda file: file.stem)
def test_nor_would_a_bundled_game(file):
    text = re.sub(r"(?m)^ *note .*", "", file.read_text(encoding="utf-8"))
    assert unorules.loads(text).warnings == ()


def test_a_wild_that_is_no_draw_card_cannot_be_challenged():
    mystery = """card "Mystery": 4 wild
  you call the colour
  the next player owes as many cards as the number on the covered card"""
    game = table(house(mystery, on="classic"), "Mystery B1 B2", "G1 G2")
    game.apply("play Mystery")
    game.apply("choose blue")
    assert (len(game.hands[1]), game.to_move) == (2 + 5, 2)
