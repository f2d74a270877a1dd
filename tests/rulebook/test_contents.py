"""What a book says, and where."""

import re
from collections import Counter

import pytest
from support.books import book, document, entries, exact, load, ours, passages, section, text, words
from support.hosting import GAMES, HOUSE_RULES, rules_with

import unorules
from unorules._rulebook import document as d
from unorules._rulebook.cards import symbols


def test_sections_come_in_a_players_order():
    assert [each.anchor for each in book("h2o", "stack-up").sections] == [
        *("house-rules", "the-box", "setting-up", "a-turn", "the-cards"),
        *("penalties", "calling", "going-out", "scoring", "fine-print", "rulings"),
        "examples",
    ]


@pytest.mark.parametrize("game", GAMES)
def test_the_box_adds_up_to_the_deck(game):
    tables = [b for b in section(book(game), "the-box").blocks if isinstance(b, d.Table)]
    assert len(tables) == (2 if game == "flip" else 1)
    for table in tables:
        *rows, total = (int(d.plain(row[-1])) for row in table.rows)
        assert sum(rows) == total == len(unorules.load(game).deck)


@pytest.mark.parametrize("name", GAMES + HOUSE_RULES)
def test_every_link_leads_to_one_anchor_and_every_card_has_a_picture(name):
    rules = rules_with(name)
    page = unorules.rulebook(rules).to_html()
    anchors = re.findall(r' id="([^"]+)"', page)
    assert len(anchors) == len(set(anchors))
    assert set(re.findall(r'href="#([^"]+)"', page)) <= set(anchors)
    cards = re.findall(r'<article id="card-[^"]+">(<figure><svg)?', page)
    assert cards and all(cards)


COMMON = [
    "deal 7 cards to every player",
    "The deal moves one seat clockwise each round (a ruling)",
    "Every round has the whole deck",
    "matches the top card by colour, number or symbol, or a wild card",
    "symbol is its whole name without its colour",
    "Any colour may be called, the old one included",
    "With 2 players, the next player misses their turn",
    "Ruling: With two players it works like a Skip",
    "The next player draws 2 cards and misses their turn",
    "Ruling: The new pile is made when a card is needed",
    "move the cards set aside onto the draw pile",
    "the rest of a draw lapses",
    "the round ends with no winner",
    "passed over go under the draw pile",
    "A call lapses with the turn, and costs nothing if unused",
    "Being handed cards is not a play",
    "Never draw while you can play",
    "No points are scored",
]
H2O = [
    "Assumed: The game comes with eight wilds",
    "reverse the direction of play, then the dealer goes first",
    "If that card fits, you must play it",
    "no limit on this card, and have no challenge and no stacking",
    "every other player draws 2 cards. Nobody misses a turn",
    "in turn order, from the player after you",
    "penalty is taken at once",
    "catches you before anyone plays or draws again, you draw 2 cards",
    "A late call is no defence. A catch costs no turn",
    "Ruling: The chance to catch ends when the next player begins their turn",
    "Any last card wins at once and has no effect.",
    "The first player to win 3 rounds wins the match",
]
TOURNAMENT = [
    "Assumed: The deck has 168 cards",
    "The youngest player goes first",
    "If ages are equal or not known",
    "Ruling: Nobody swaps or passes hands for a first card",
    "draw until you can, and play that card",
    "Ruling: A drawn action card must match",
    "You must swap hands with another player of your choice",
    "A choice is made even if there is only one to make",
    "one seat on in the direction of play",
    "all move at the same moment",
    "is not playing it, and it has no effect",
    "With 2 players, you draw 4 cards and miss your turn",
    "worth at least as much as the last one, in any colour",
    "worth its own number of cards, not the total",
    "The whole total falls on whoever that effect names",
    "asked even with no answer in hand",
    "the last call counts",
    "Ruling: A coloured card that covers a wild",
    "(wilds don\u2019t count) and takes them all together",
    "Cards taken all together count only when the last has come",
    "neither joins nor answers a stack",
    "As soon as a player holds more than 20 cards, that player is knocked out",
    "even if that card is playable",
    "sets their hand aside, and the rest of their draw or penalty lapses",
    "When only one player is left, that player wins at once",
    "takes you from several to none (as with Discard All)",
    "but answering a penalty with a card is",
    "counted after any cards that it sheds, and before any are drawn or change",
    "before anyone takes a penalty or goes out",
    "After a 7 or a 0, the cards join the new hand",
    "unless it is a draw card",
    "Ruling: A last draw card acts in full, whether it is wild or coloured",
    "you keep your seat",
    "you take it and play on",
    "the first to have run out wins",
    "sheds the rest of your hand takes you out too",
]


@pytest.mark.parametrize(("game", "clauses"), [("h2o", H2O), ("no-mercy-tournament", TOURNAMENT)])
def test_a_referee_finds_each_clause(game, clauses):
    told = text(book(game))
    assert [clause for clause in COMMON + clauses if clause not in told] == []
    assert len(told.split()) <= 2000


@pytest.mark.parametrize("game", GAMES)
def test_the_book_opens_with_the_handout_and_never_repeats_it(game):
    rules = unorules.load(game)
    told, page = document(rules), document(rules, handout=True)
    assert words(*told.handout) == words(*page.handout)
    rest = words(*(each for each in told.sections if each.anchor != "examples"))
    counts = Counter(re.findall(r"[A-Z][^.\n]{60,}\.", words(*page.handout)))
    assert counts and [sentence for sentence in counts if sentence in rest] == []


def test_the_tie_between_ages_is_told_once():
    assert len(re.findall(r"\bages\b|several tie", text(book("no-mercy-tournament")))) == 1


@pytest.mark.parametrize(
    ("sentence", "reaching"),
    [
        ("just as it was cancels it", 'you may answer a penalty with a "Skip"'),
        ("everyone can see that there is none", 'effect of a "Skip": the next player owes 1 turn'),
        ("a card does not have fails", "you may play a card whose number is 3"),
        ("beats \u201cmay\u201d", "you may not play a 3"),
    ],
)
def test_fine_print_is_there_only_if_the_rules_can_reach_it(sentence, reaching):
    assert sentence not in text(book("no-mercy-tournament"))
    assert sentence in text(ours(f'rule "ours"\n  {reaching}', on="no-mercy-tournament"))


def test_conventions_are_told_only_where_the_rules_use_them():
    plain = text(book("h2o"))
    for house_rule, sentence in [
        ("partners", "Partners share one score"),
        ("multi-same", "Put them down one by one"),
        ("jump-in", "not while someone is making a choice"),
        ("mercy-limit", "sets their hand aside"),
        ("stack-same", "The whole total"),
    ]:
        assert sentence in text(book("h2o", house_rule))
        assert sentence not in plain


@pytest.mark.parametrize(
    ("term", "used_in", "unused_in"),
    [
        ("\u201cAt any time\u201d means", "h2o false-call", "h2o"),
        ("symbol is its whole name", "h2o", "all-wild"),
        ("\u201cCan play down to\u201d means", "h2o false-call", "h2o"),
    ],
)
def test_a_term_is_explained_only_if_the_book_uses_it(term, used_in, unused_in):
    assert term in text(book(*used_in.split()))
    assert term not in text(book(unused_in))


SHRUG = """
card "Shrug": 1 in each colour
  announce "Never mind."
rule "shrugging"
  you may answer a penalty with a "Shrug"
rule "going out"
  when your turn starts, if you hold no cards:
    you win the round
drop rule "a last card does nothing"
"""


@pytest.mark.parametrize(
    ("kept", "takes", "sentence"),
    [
        (["blue 1"], 0, "An answer that leaves the penalty just as it was cancels it."),
        ([], 2, "leaves you with no cards, and the round goes on, the penalty passes to the next"),
    ],
)
def test_an_answer_that_changes_nothing_does_what_the_book_says(kept, takes, sentence):
    rules = unorules.loads(SHRUG, on="h2o")
    hands = [["red Draw 2", "red 1", "red 2"], ["blue Shrug", *kept], ["green 1"]]
    game = unorules.Game.from_position(rules, hands=hands, discard=["red 5"], seed=1)
    game.apply("play red Draw 2")
    game.apply("play blue Shrug")
    if takes:
        game.apply("take")
    assert len(game.view(2).hand) == 1 + takes
    assert sentence in text(document(rules))


def test_going_out_by_shedding_needs_the_call_that_the_book_offers():
    rules = unorules.load("h2o", "discard-all", "last-card-call")
    hands = [["red Discard All", "red 1", "red 2"], ["blue 1"]]
    game = unorules.Game.from_position(rules, hands=hands, discard=["red 5"], seed=1)
    assert "last card" in map(str, game.legal_moves())
    assert "Before a play that leaves you with no cards, you must call" in text(document(rules))


def test_replaced_and_dropped_rules_are_gone():
    told = text(book("no-mercy-tournament"))
    assert "catches" not in told
    assert "draw 1 card" not in told
    assert "1000" not in told


def test_points_are_shown_only_where_scoring_reads_them():
    def head(game):
        return section(book(game), "the-box").blocks[1].head

    assert "Points" in head("no-mercy")
    assert "Points" not in head("no-mercy-tournament")


def test_options_show_their_values():
    told = book("no-mercy-tournament", hand_size=5, hand_limit=12)
    assert "deal 5 cards" in words(entries(told)["rule-the-deal"])
    assert "more than 12 cards" in words(entries(told)["rule-mercy"])


@pytest.mark.parametrize(("loud", "there", "gone"), [(True, 3, 1), (False, 1, 3)])
def test_a_switch_leaves_only_its_own_branch(loud, there, gone):
    source = """
option "loud" is no
rule "noise"
  when you play a 5:
    if "loud" is yes:
      you draw 3 cards
    otherwise:
      you draw 1 card
"""
    told = words(entries(ours(source, loud=loud))["card-5"])
    assert f"When you play a 5, you draw {there} card" in told
    assert f"draw {gone}" not in told
    assert "loud" not in told


def test_a_rule_that_is_switched_off_is_gone():
    source = 'option "reds" is no\nrule "extra"\n  if "reds" is yes, you may play a red card'
    assert "rule-extra" not in entries(ours(source))
    assert "You may play a red card on anything." in words(
        entries(ours(source, reds=True))["rule-extra"]
    )


@pytest.mark.parametrize(
    ("body", "place"),
    [
        ("when the cards are dealt:\n    the dealer draws 1 card", "setting-up"),
        ("you may play a red card", "a-turn"),
        ("you may answer a penalty with a red card", "penalties"),
        ("when a player holds more than 30 cards:\n    that player is knocked out", "going-out"),
        ("when a round ends:\n    the dealer scores 1 point", "scoring"),
        ('action "oops" reported by the host:\n    you draw 1 card for a foul', "calling"),
        ('when your hand changes:\n    announce "Ah"', "other-rules"),
    ],
)
def test_the_logic_places_a_rule_whatever_it_is_called(body, place):
    rules = load(f'rule "scoring a penalty call"\n  {body}')
    assert passages(rules)["rule-scoring-a-penalty-call"].topic == place


def test_an_effect_stands_with_its_card_in_place_of_the_cards_own():
    rules = load('rule "hard"\n  effect of a "Skip":\n    you draw 2 cards')
    assert exact(rules, "card-skip") == exact(rules, "rule-hard") == "You draw 2 cards."
    assert passages(rules)["card-skip"].labels == ("House rule: ours",)


def test_an_effect_with_a_condition_keeps_the_cards_own():
    source = """
rule "hard"
  effect of a red "Skip", if you hold 3 cards:
    you draw 2 cards
rule "soft"
  rule "hard" does not apply if you are the dealer
"""
    told = words(entries(ours(source))["card-skip"])
    assert "The next player misses their turn." in told
    assert (
        "If this card is a red Skip, you hold 3 cards and you are not the dealer, "
        "this happens instead: you draw 2 cards."
    ) in told


def test_house_rules_say_where_they_came_from(tmp_path):
    path = tmp_path / "gran.uno"
    path.write_text('house rules "Gran"\nrule "matching"\n  you may play a card\n')
    rules = unorules.load("h2o", path)
    told = document(rules)
    assert passages(rules)["rule-matching"].labels == (
        "House rule: Gran, in place of the usual rule",
    )
    assert passages(rules)["rule-drawing"].labels == ()
    assert "Gran (gran.uno)" in words(section(told, "house-rules"))
    assert str(tmp_path) not in text(told)


def test_anchors_depend_on_the_name_alone():
    assert set(entries(book("h2o"))) - set(entries(book("h2o", "jump-in", hand_size=4))) <= {
        anchor for anchor in entries(book("h2o")) if anchor.startswith("example-")
    }
    names = "a b", "a-b", "a_b", "a_2d_b", "ä b", "中"
    assert len({d.anchor_for("rule", name) for name in names}) == len(names)


def test_a_game_of_suits_says_suit():
    told = book("crazy-eights")
    generated = text(told)
    assert "You call the next suit" in generated
    assert "colour" not in generated
    assert "penalties" not in [each.anchor for each in told.sections]


def test_number_cards_that_do_the_same_share_an_entry():
    titles = [passages(unorules.load("no-mercy"))[f"card-{n}"].title for n in (0, 8, 7)]
    assert titles == ["Number 0", "Numbers 1 to 6, 8 and 9", "Number 7"]
    assert symbols(["1", "2", "4", "5", "6", "Ace"]) == "1, 2, 4 to 6 and Ace"


def test_permissions_that_another_covers_are_left_out():
    assert "You may play any card." in words(entries(book("all-wild"))["rule-matching"])


def test_a_name_in_place_of_rules_is_refused():
    with pytest.raises(unorules.SetupError, match="not from str"):
        unorules.rulebook("h2o")
    with pytest.raises(unorules.SetupError, match="not from str"):
        unorules.rulebook(unorules.load("h2o"), against="classic")
