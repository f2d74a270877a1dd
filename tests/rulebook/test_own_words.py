"""`in short`, `fine print` and the numbers in prose."""

import pytest
from support.books import brief, document, exact, text
from support.hosting import GAMES, HOUSE_RULES, rules_with

import unorules
from unorules._rulebook.own_words import OwnWords
from unorules._rulebook.rules_in_force import RulesInForce
from unorules._syntax import tree as t

CLUB = """\
game "Club"
  about "Our game, with a toll of 2 cards."
  based on "h2o"
option "toll" is 2
option "harsh" is no
rule "tolls"
  in short "After a Skip, the next 5 costs {toll} cards."
  when you play a 5, if the table is marked "toll due" or "harsh" is yes:
    you owe "toll" cards
rule "toll gates"
  fine print
  when you play a "Skip":
    mark the table "toll due"
rule "resting"
  fine print "Who rests loses nothing."
  when you use "draw":
    announce "Rest."
"""
LINE = "After a Skip, the next 5 costs 2 cards."


def club(above=None, **options):
    game = unorules.loads(CLUB, name="club.uno", options=options)
    return unorules.loads(above, on=game) if above else game


def test_players_get_the_line_and_referees_the_rule():
    page, book = text(document(club(), handout=True)), text(document(club()))
    assert LINE in page and "toll due" not in page and "rests" not in page
    assert "When you play a Skip, switch \u201ctoll due\u201d on." in book
    assert "Who rests loses nothing." in book and "Rest.\u201d" not in book
    assert club().warnings == ()


def test_a_number_comes_from_its_option():
    assert "costs 4 cards" in brief(club(toll=4), "rule-tolls")


def test_an_option_that_the_line_does_not_name_brings_the_generated_words_back():
    assert brief(club(harsh=True), "rule-tolls") == exact(club(harsh=True), "rule-tolls")


@pytest.mark.parametrize(
    "above",
    [
        'rule "ours"\n  rule "tolls" does not apply if you hold 1 card',
        'rule "ours"\n  rule "toll gates" does not apply if you hold 1 card',
        'rule "toll gates"\n  when you play a 3: mark the table "toll due"',
        'rule "ours"\n  when you play a 3: unmark the table "toll due"',
        'drop rule "a penalty costs the turn"',
        'card "Skip"\n  you take another turn',
        'rule "ours"\n  effect of a "Skip": nothing happens',
    ],
)
def test_a_change_to_what_the_line_rests_on_brings_the_generated_words_back(above):
    page = text(document(club(above), handout=True))
    assert LINE not in page
    assert "When you play a 5, if \u201ctoll due\u201d is on" in page
    assert "switch \u201ctoll due\u201d on" in page


def test_a_change_to_something_else_leaves_the_line():
    assert LINE in text(document(club('drop rule "catching"'), handout=True))


def test_fine_print_stays_out_of_the_handout_when_its_words_are_in_doubt():
    rules = club('drop rule "play if you can"')
    assert brief(rules, "rule-resting") == ""
    assert "announce \u201cRest.\u201d" in exact(rules, "rule-resting")


def test_what_a_game_says_of_itself_goes_when_it_may_be_untrue():
    assert "a toll of 2" in text(document(club()))
    assert "a toll of 2" not in text(document(club(toll=3)))
    assert "a toll of 2" not in text(document(club('drop rule "catching"')))


RULE = 'rule "tax"\n  {}\n  when you play a 5, if you hold more than 9 cards: you draw 2 cards\n'


@pytest.mark.parametrize(
    ("prose", "stray"),
    [
        ('in short "A 5 costs 3 cards."', "3"),
        ('in short "A 6 costs 2 cards."', "6"),
        ('note "You draw three."', "3"),
        ('ruling "It costs twenty-one cards, or 1,000 points."', "21 and 1000"),
        ('in short "With 10 cards or more, a 5 costs two cards."', None),
        (
            'note "One of the two of you, or all 4 players. Not a Draw 2, a +4 or Wild Draw 4."',
            None,
        ),
        ('assumed "There are 77 cards."', None),
    ],
)
def test_a_number_that_the_rule_does_not_have_is_a_warning(prose, stray):
    warnings = unorules.loads(RULE.format(prose), on="h2o").warnings
    expected = [(2, f"this says {stray}, which this rule does not have")] * bool(stray)
    assert [(each.line, each.message) for each in warnings] == expected


def test_a_line_with_a_wrong_number_is_not_printed():
    rules = unorules.loads(RULE.format('in short "A 5 costs 3 cards."'), on="h2o")
    assert "you draw 2 cards" in brief(rules, "rule-tax")


@pytest.mark.parametrize(
    ("source", "message"),
    [
        (RULE.format('in short "Keep {hand sise} cards."'), 'there is no option "hand sise"'),
        ('house rules "x"\n  in short "Hi."\n' + RULE.format(""), '"in short" does nothing here'),
        (
            'about "Out at 33 cards."\n' + RULE.format(""),
            "this says 33, which these rules do not have",
        ),
    ],
)
def test_other_warnings(source, message):
    assert [each.message for each in unorules.loads(source, on="h2o").warnings] == [message]


def test_braces_round_anything_else_stay():
    rules = unorules.loads(RULE.format('note "Keep {hand size} {things}."'), on="h2o")
    assert rules.warnings == ()
    assert "Keep 7 {things}." in text(document(rules))


def test_the_new_words_are_still_free_as_names():
    source = "colours fine, print, short\ncard 1: 30 in each colour\n"
    rules = unorules.loads(
        f'game "x"\n  based on "base"\n{source}rule "r"\n  you may play a fine card'
    )
    assert {card.colour for card in rules.deck} == {"fine", "print", "short"}


def test_every_bundled_line_is_printed_with_its_own_file():
    for name in (*GAMES, *HOUSE_RULES):
        rules = rules_with(name)
        tonight = RulesInForce(rules._checked)
        own = OwnWords(tonight)
        printed = {own.of_rule(n).line for n in tonight.ruleset.rules}
        printed |= {own.of_card(key).line for key in tonight.cards}
        nodes = (node for line in rules._checked.rules.files[-1].lines for node in line.walk())
        lines = {tonight.prose(n) for n in nodes if isinstance(n, t.Prose) and n.kind == "in short"}
        assert lines <= printed, name


def test_a_line_for_two_exceptions_to_one_card_is_printed_once():
    page = unorules.rulebook(rules_with("cursed-cards"), handout=True).to_markdown(pictures=False)
    assert page.count("no more Curses are handed out") == 1
