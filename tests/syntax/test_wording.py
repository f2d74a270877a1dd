import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from support import trees

from unorules._syntax import tree as t
from unorules._syntax.parser import parse
from unorules._syntax.wording import Wording


class Standard(Wording):
    def was_typed(self, node, pattern):
        return False


def statement(text):
    return parse(f"card 7\n  {text}\n" + "    nothing happens" * text.endswith(":")).body[0].body[0]


@pytest.mark.parametrize("kind", trees.concrete(t.Node), ids=lambda kind: kind.__name__)
@settings(max_examples=1)
@given(st.data())
def test_every_class_of_tree_has_a_wording(kind, data):
    assert kind in trees.RECIPES
    node = data.draw(trees.of(kind, 2))
    assert type(node) is kind
    assert Wording().say(node)


@pytest.mark.parametrize(
    ("typed", "said"),
    [
        ("you draws one cards", "you draw 1 card"),
        ("the next player draw two card", "the next player draws 2 cards"),
        ("the next 2 players loses your turn", "the next 2 players lose their turn"),
        ("you lose their turn", "you lose your turn"),
        ("the dealer go next", "the dealer goes next"),
        ("every player pass their hand to the player after they", None),
        ("your opponents is knocked out", "your opponents are knocked out"),
        ("the winner finish", "the winner finishes"),
        ("turn up a 8 or an 7 or a 11 or an 110", "turn up an 8, a 7, an 11 or a 110"),
        ('turn up a "Ace" or an "UNO"', 'turn up an "Ace" or a "UNO"'),
        ("turn up a action card or a orange 3", "turn up an action card or an orange 3"),
        ("if a player hold 0 card:", "if a player holds no cards"),
        ("if the dealer don't hold at least 1 7:", "if the dealer does not hold a 7"),
        ("if there is 2 player:", "if there are 2 players"),
        ("if there are no drawn cards:", "if there is no drawn card"),
        ("if there are no cards in the draw pile:", "if the draw pile is empty"),
        ("if your score is fewer than 5:", "if your score is less than 5"),
        ("you draw the penalty plus 1 cards", "you draw as many cards as the penalty plus 1"),
        ("you draw the number of opponents cards", "you draw 1 card for each opponent"),
        ("you choose 1 other player", "you choose another player"),
        ("show the hand of you to each player", "show your hand to every player"),
        ("you score ((1 plus 2)) times (3)", "you score (1 plus 2) times 3"),
        ("you score (1 times 2) plus 3", "you score 1 times 2 plus 3"),
    ],
)
def test_the_standard_wording_is_good_english(typed, said):
    said = said or "every player passes their hand to the player after them"
    assert Standard().say(statement(typed)) == said


@pytest.mark.parametrize(
    "text",
    [
        "(the player after you)'s partner draws 1 card",
        "you score (the number of players whose score is 5) plus 1",
        "you score the number of players whose score is 5 plus 1",
        "you discard (3 of your cards) with the highest number",
        "if you are (a player who holds a 7) and hold a 0",
        "if you are a player who holds a 7 and holds a 0",
        "if (you hold a 7 or no penalty is owed) and it is your turn",
    ],
)
def test_brackets_stand_where_a_clause_would_attach_wrongly(text):
    assert Wording().say(statement(text + ":" * text.startswith("if"))) == text


@pytest.mark.parametrize(
    "text",
    [
        "you take another turn",
        "you go next",
        "every player discards that card",
        "you choose 2 of your cards",
        "you choose 2 cards from your hand",
        "the chosen players draw 1 card",
        "if you hold at least 3 cards",
        "if you hold exactly 1 card",
        "you discard a card",
        "every player passes 2 red cards to the next player",
        "you take a random card from the next player's hand",
        "show the top 3 cards of the draw pile to you",
        "every other player loses 10 points",
        "multiply your score by 2",
        "if the top card is red or blue or is playable",
        "turn up a card that is odd",
        "if the top card is not even and is higher than the covered card",
        "you score your score divided by 2 plus 2 times the penalty",
        "if the number on the top card is the number on the covered card",
        'if a player has used "uno" this round',
    ],
)
def test_of_two_wordings_that_say_the_same_the_authors_is_kept(text):
    assert Wording().say(statement(text + ":" * text.startswith("if"))) == text


@pytest.mark.parametrize(
    "text",
    [
        "you may play a 6 on a 9",
        "you may play a card whose number is odd",
        "unless you owe cards, you may play a 6 on a 9",
        "you may play a 6, if the top card is a 9",
        "if the top card is a 9, you may play a 6",
    ],
)
def test_a_permission_keeps_its_shape(text):
    assert Wording().say(parse(f'rule "r"\n  {text}').body[0].body[0]) == text


def test_grammar_follows_the_hooks():
    class ForReaders(Wording):
        def card_name(self, name):
            return name.text

        def variable(self, name):
            return "1"

        def value(self, number):
            return 1

        def role(self, role):
            return "the player"

    say = ForReaders().say
    assert say(statement('you draw "size" cards')) == "the player draws 1 card"
    assert (
        say(statement('you discard your "Skip"s')) == "the player discards the player's Skip cards"
    )


def test_a_word_of_the_language_is_a_colour_only_as_a_last_resort():
    test = statement('if you hold a card that is red and are not marked "safe":').condition.test
    assert test.tests[1] == t.Not(t.Marked(t.Name("safe")))
    assert statement("turn up a top 7").kinds == t.Kind(t.Name("top"), symbol=t.Name("7"))
