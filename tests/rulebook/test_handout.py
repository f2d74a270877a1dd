"""The players' page."""

import re

import pytest
from support.books import brief, document, load, section, text, words
from support.hosting import GAMES, HOUSE_RULES, rules_with

import unorules


def handout(*names, against=None, **options):
    rules = unorules.load(*names, options={k.replace("_", " "): v for k, v in options.items()})
    return document(rules, against and unorules.load(against), handout=True)


H2O = [
    "first player to win 3 rounds",
    "Choose a dealer, and shuffle",
    "deal 7 cards",
    "Turn up a card to start the discard pile",
    "dealer\u2019s left goes first, and play runs clockwise",
    "by colour, number or symbol",
    "draw 1 card. If that card fits, you must play it. If not, your turn ends",
    "leaves you with 1 card, you must call \u201cuno\u201d",
    "catches you before anyone plays or draws again, you draw 2 cards",
    "last card wins at once",
    "draws 2 cards and misses their turn",
    "Reverse the direction",
    "Skip\nThe next player misses their turn",
    "a wild even if you hold a match",
    "call the next colour. The next player draws 4 cards and misses their turn",
    "every other player draws 1 card",
    "every other player draws 2 cards",
    "rinsed and dry",
]
TOURNAMENT = [
    "by colour, number or symbol",
    "If you forget, you draw 2 cards",
    "first to get rid of all your cards",
    "clockwise",
    "youngest player goes first",
    "must swap hands with another player of your choice",
    "passes their hand one seat on in the direction of play",
    "take another turn",
    "cards of the same colour as this card under the top card",
    "draws 6 cards and misses their turn",
    "draws 10 cards and misses their turn",
    "With 2 players that is you, unless you stack it back",
    "The next player calls the next colour",
    "(wilds don\u2019t count) and takes them all together, then misses their turn",
    "more than 20 cards",
    "out at 25 cards",
    "draw until you can, and play that card",
    "worth at least as much as the last one, in any colour",
    "the last call counts",
    "draws them all and misses their turn",
    "Any last card wins at once and has no effect, unless it is a draw card",
    "once any penalty has been taken",
    "(as with Discard All), you must call",
]


@pytest.mark.parametrize(
    ("game", "most", "facts"), [("h2o", 400, H2O), ("no-mercy-tournament", 600, TOURNAMENT)]
)
def test_it_has_every_fact_of_the_game_in_few_words(game, most, facts):
    page = unorules.rulebook(unorules.load(game), handout=True)
    assert [fact for fact in facts if fact not in text(page._document)] == []
    assert len(page.to_markdown(pictures=False).split()) <= most


@pytest.mark.parametrize(
    ("names", "first"),
    [
        (["h2o"], ["Wild Downpour 1", "Wild Downpour 2"]),
        (["no-mercy-tournament"], ["Mercy", "Stacking", "Drawing"]),
        (["h2o", "jump-in", "no-uno-call"], ["No call", "Jumping in", "Wild Downpour 1"]),
    ],
)
def test_it_leads_with_what_is_different(names, first):
    aim, special, *_ = handout(*names).handout
    assert aim.title == "The object"
    assert [entry.title for entry in special.entries][: len(first)] == first


def test_no_bundled_file_shows_how_it_is_modelled():
    jargon = re.compile(
        r"mark|in force|counter|\bowe|count of|switch \u201c|become \u201c| is o(?:n|ff)\b"
    )
    for rules in (*map(unorules.load, GAMES), *map(rules_with, HOUSE_RULES)):
        page = document(rules, handout=True)
        assert jargon.findall(words(*page.handout)) == [], rules
        assert page.size >= 8.5 and "In the book" not in text(page), rules


def test_what_would_not_fit_on_the_page_is_named_and_left_to_the_book():
    cards = "".join(f'card "Card {n}": 1 wild\n  you draw {n} cards\n' for n in range(1, 80))
    rules = unorules.loads(cards, on="classic")
    page, book = text(document(rules, handout=True)), text(document(rules))
    assert "In the book:" in page and "Matching" in page
    assert sum(f"You draw {n} cards" in page for n in range(2, 80)) < 60
    assert [n for n in range(2, 80) if book.count(f"You draw {n} cards.") != 1] == []


def test_an_option_reaches_every_number():
    page = text(handout("no-mercy-tournament", hand_limit=12))
    assert "more than 12 cards" in page
    assert not re.search(r"\b2[01]\b", page)
    assert "three" not in text(handout("classic", "first-to-n", rounds_to_win=5))


def test_against_has_only_what_players_must_learn_anew():
    page = handout("h2o", "stack-up", "no-uno-call", against="h2o", hand_size=5)
    told = text(page)
    assert "When a draw card would make you draw" in told
    assert "No longer applies: Before a play that leaves you with 1 card" in told
    assert "deal 5 cards" in told
    assert "Skip" not in told and page.sections == ()


def test_against_shows_a_change_that_an_authors_line_hides():
    rule = 'rule "tax"\n  in short "Fives are taxed."\n  when you play a 5: you draw {} cards'
    now, usual = (unorules.loads(rule.format(n), on="h2o") for n in (3, 2))
    assert "you draw 3 cards" in words(section(document(now, usual, True), "brief-the-cards"))


def test_the_options_that_a_family_sets_are_named_at_the_top():
    rules = unorules.loads('set "missed-call penalty" to 3', on="classic")
    page = unorules.rulebook(rules, handout=True).to_markdown(pictures=False)
    assert "Set for this table: missed-call penalty is 3." in page.partition("## ")[0]


def test_a_rule_for_a_latecomer_says_that_it_is_for_joining():
    rules = unorules.loads('rule "late"\n  when you join:\n    you score 50 points', on="classic")
    page = unorules.rulebook(rules, handout=True).to_markdown(pictures=False)
    assert "When you join, you score 50 points." in page


def test_what_is_added_to_a_card_that_did_nothing_is_not_called_an_extra():
    rules = load('rule "ours"\n  effect of a 9, as well:\n    you take another turn')
    assert brief(rules, "card-9") == "You take another turn."


def test_a_newcomers_deal_is_told_plainly_whatever_the_hand_size():
    assert "you are dealt 5 cards at once" in text(handout("classic", "join-any-time", hand_size=5))


def test_an_exception_to_playing_only_the_drawn_card_does_not_free_every_card():
    assert "Then play that card if it fits" in text(handout("classic", "cover-it"))
