"""Lines, and rules that act together, as a player would say them."""

import pytest
from support.books import brief, exact

import unorules
from unorules._rulebook.meaning import meaning


def plain(words):
    return words.translate(str.maketrans("\u201c\u201d\u2019", '""\''))


def told(source, anchor, on="h2o"):
    return plain(exact(unorules.loads(source, on=on), anchor))


@pytest.mark.parametrize(
    ("lines", "words"),
    [
        (
            "if your cards are number cards and the number on your cards is 7: you draw 1 card",
            "If all the cards in your hand are number cards and the sum of the numbers on the "
            "cards in your hand is 7, you draw 1 card.",
        ),
        (
            "if your cards are not red: you draw 1 card",
            "If none of the cards in your hand is red, you draw 1 card.",
        ),
        (
            "every player chooses 1 of their cards with the highest number\n"
            "  show the chosen cards to every player",
            "Every player chooses 1 of their highest-numbered cards, then everyone sees the "
            "chosen cards.",
        ),
        (
            "show the top card of the cards set aside to every player",
            "Everyone sees the top card of the cards set aside.",
        ),
        (
            "you take 2 red cards from the discards",
            "You take the top 2 red cards of the discards.",
        ),
        (
            "every player chooses a card\n  every player passes the chosen card to the dealer",
            "Every player chooses a card from their hand, then every player passes their chosen "
            "card to the dealer.",
        ),
        ("the next player owes 3 cards", "The next player draws 3 cards and misses their turn."),
        ("the next player draws 3 cards", "The next player draws 3 cards. Nobody misses a turn."),
        (
            'mark you "safe"\n  mark the table "calm" for 2 turns',
            'You become "safe", then switch "calm" on until the end of the next 2 turns.',
        ),
    ],
)
def test_an_effect(lines, words):
    assert told(f'card "Ours": 2 wild\n  {lines}', "card-ours") == words


def test_a_foul_is_named_only_where_a_rule_can_tell_it_from_another_draw():
    foul = 'rule "ours"\n  when your turn ends: you draw 1 card for a foul\n'
    causes = 'rule "more"\n  when you draw a card for an effect: your turn ends'
    assert "foul" not in told(foul, "rule-ours")
    assert "for a foul" in told(foul + causes, "rule-ours")


@pytest.mark.parametrize(
    ("names", "words"),
    [
        (
            "h2o",
            "If you can't play, draw 1 card. If that card fits, you must play it. If not, your",
        ),
        ("no-mercy", "If you can't play, draw until you can, and play that card."),
        ("classic", "you may draw 1 card. Then play that card if it fits, or say that you pass."),
        ("attack", "Instead of playing, you may draw 1 card. That ends your turn."),
    ],
)
def test_the_rules_of_drawing_are_told_as_one(names, words):
    assert words in plain(brief(unorules.load(*names.split()), "rule-drawing"))


def test_a_rule_with_an_exception_leaves_the_fold():
    source = 'rule "ours"\n  rule "play if you can" does not apply if you hold 1 card'
    assert "Never draw" not in told(source, "rule-drawing")
    assert told(source, "rule-ours") == (
        "If you can play, you may not draw. Exception: This does not apply if you hold 1 card."
    )


def test_a_penalty_costs_the_turn_only_while_the_rule_says_so():
    rules = unorules.load("h2o", "draw-keeps-turn")
    assert brief(rules, "card-draw-2") == "The next player draws 2 cards as a penalty."
    assert "you still have your turn" in brief(rules, "how-owing")


KNOCK = """
rule "knocking"
  action "knock" at any time, if you hold 3 cards and you have not used "knock" this turn:
    announce "Knock knock"
"""


def test_a_move_that_costs_you_if_you_leave_it_out_is_a_must():
    cost = '  when you play a 3, if you have not used "knock" this turn: you draw 2 cards'
    assert "you may knock" in told(KNOCK, "rule-knocking")
    assert "you must knock" in told(KNOCK + cost, "rule-knocking")
    assert 'you must call "uno"' in plain(brief(unorules.load("classic"), "rule-calling"))


def test_a_last_card_does_not_win_at_once_if_a_rule_can_refill_the_hand():
    words = told('rule "ours"\n  when you play a 5: you draw 1 card', "rule-going-out")
    assert "wins at once" not in words
    assert 'Rules that say "when you play" apply to a last card too.' in words


FILE = """\
uses "stack-any"
set "hand size" to 4
drop rule "play if you can"
card "Toll": 2 in red, 5 points
  note "Mind it."
  the next player owes 3 cards
rule "ours"
  effect of a 7, as well:
    you draw 1 card
  rule "matching" does not apply if you hold 9 cards
"""


@pytest.mark.parametrize(
    ("line", "words"),
    [
        (1, "You may answer a penalty with a draw card."),
        (2, "deal 4 cards to every player"),
        (3, "It said: If you can play, you may not draw."),
        (4, "Toll: 2 in red, 5 points. The next player draws 3 cards and misses their turn."),
        (6, "The next player draws 3 cards and misses their turn."),
        (7, "When you play a 7, this happens after its usual effect: you draw 1 card."),
        (10, 'If you hold 9 cards, the rule "matching" does not apply.'),
    ],
)
def test_what_one_line_means(line, words):
    checked = unorules.loads(FILE, on="h2o", name="ours.uno")._checked
    assert words in plain(meaning(checked, "ours.uno", line))
    assert meaning(checked, "ours.uno", 5) is None
