"""What a book says, and where."""

import re

import pytest
from books import GAMES, HOUSE_RULES, document, entries, on_a_game, place_of, section, words

import unorules
from unorules._rulebook import document as d
from unorules._rulebook.cards import symbols


def book(*names, **options):
    return document(
        unorules.load(*names, options={k.replace("_", " "): v for k, v in options.items()})
    )


def ours(text, on="classic", **options):
    return document(unorules.loads(text, on=on, name="ours.uno", options=options))


def test_sections_come_in_a_players_order():
    assert [each.anchor for each in book("h2o", "stack-up").sections] == [
        *("house-rules", "the-object", "the-box", "setting-up", "a-turn", "the-cards"),
        *("penalties", "calling", "going-out", "scoring", "fine-print", "rulings"),
        *("examples", "reference-card"),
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
    rules = unorules.load(name) if name in GAMES else on_a_game(name)
    page = unorules.rulebook(rules).to_html()
    anchors = re.findall(r' id="([^"]+)"', page)
    assert len(anchors) == len(set(anchors))
    assert set(re.findall(r'href="#([^"]+)"', page)) <= set(anchors)
    cards = re.findall(r'<article id="card-[^"]+">(<figure><svg)?', page)
    assert cards and all(cards)


H2O = [
    ("the-object", "The first player to win 3 rounds wins the match"),
    ("setting-up", "deal 7 cards to every player"),
    ("setting-up", "dealt by the player on the last dealer\u2019s left"),
    ("setting-up", "go to the bottom of the draw pile"),
    ("setting-up", "reverse the direction of play, then the dealer goes first"),
    ("a-turn", "If you can play, you may not draw"),
    ("a-turn", "if a play is the only move left to you, you must make it"),
    ("a-turn", "It may be the one in force already"),
    ("a-turn", "the round ends with no winner"),
    ("the-cards", "If there are 2 players in the round, the next player loses their turn"),
    ("the-cards", "You call the colour, then every other player draws 2 cards"),
    ("penalties", "Nothing can answer a penalty or be stacked on it, so it is taken at once"),
    ("calling", "Before you play, if you can play down to 1 card"),
    ("calling", "until anyone next plays a card or draws for their turn"),
    ("calling", "Such a move costs no turn"),
    ("going-out", "your hand is empty before its effect starts, the card has no effect"),
    ("scoring", "No points are scored"),
    ("fine-print", "in turn order, from the player after you"),
]
TOURNAMENT = [
    ("the-object", "or the last player left in the round"),
    ("setting-up", "the youngest player goes first"),
    ("setting-up", "If ages are equal or not known"),
    ("a-turn", "you may draw cards until one is playable"),
    ("the-cards", "You choose another player, then swap hands with that player"),
    ("a-turn", "is not playing it, and does not set off its effect"),
    ("the-cards", "none counts as held until the last is drawn"),
    ("the-cards", "one seat on in the direction of play"),
    ("the-cards", "If there are 2 players in the round, you owe 4 cards"),
    ("penalties", "whose value is at least the value of the penalty card"),
    ("penalties", "Its value is its own, not the total owed"),
    ("penalties", "the whole total falls on that player"),
    ("penalties", "asked even with no answer in hand"),
    ("calling", "an answer to a penalty included"),
    ("calling", "counted after any cards that it discards, and before any are drawn or change"),
    ("calling", "before anyone takes a penalty or goes out"),
    ("going-out", "Exception: This does not apply if the card is a draw card"),
    ("going-out", "the player who has been out of cards longest wins the round"),
    ("going-out", "As soon as a player holds more than 20 cards, that player is knocked out"),
    ("going-out", "The rest of any draw lapses"),
    ("going-out", "When only one player is left, that player wins the round at once"),
    ("fine-print", "all move at the same moment"),
    ("reference-card", "need not match the top card\u2019s colour or symbol"),
    ("reference-card", "the whole total falls on that player"),
]


@pytest.mark.parametrize(("game", "clauses"), [("h2o", H2O), ("no-mercy-tournament", TOURNAMENT)])
def test_a_referee_finds_each_clause(game, clauses):
    told = book(game)
    assert [(at, text) for at, text in clauses if text not in words(section(told, at))] == []


def test_conventions_are_told_only_where_the_rules_use_them():
    plain = words(*book("h2o").sections)
    for house_rule, sentence in [
        ("partners", "Partners share one score"),
        ("multi-same", "their effects follow in the same order"),
        ("jump-in", "It takes over the turn"),
        ("mercy-limit", "sets their hand aside"),
        ("stack-same", "the whole total"),
    ]:
        assert sentence in words(*book("h2o", house_rule).sections)
        assert sentence not in plain


@pytest.mark.parametrize(
    ("term", "used_in", "unused_in"),
    [
        ("\u201cAt any time\u201d means", "h2o", "no-mercy-tournament"),
        ("symbol is its whole name", "h2o", "all-wild"),
        ("\u201cCan play down to\u201d means", "h2o", "crazy-eights"),
    ],
)
def test_a_term_is_explained_only_if_the_book_uses_it(term, used_in, unused_in):
    assert term in words(*book(used_in).sections)
    assert term not in words(*book(unused_in).sections)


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
    assert sentence in words(section(document(rules), "penalties"))


def test_going_out_by_shedding_needs_the_call_that_the_book_offers():
    rules = unorules.load("h2o", "discard-all", "last-card-call")
    hands = [["red Discard All", "red 1", "red 2"], ["blue 1"]]
    game = unorules.Game.from_position(rules, hands=hands, discard=["red 5"], seed=1)
    assert "last card" in map(str, game.legal_moves())
    assert "if you can play down to 0 cards" in words(section(document(rules), "calling"))


def test_marks_and_counters_go_by_the_names_that_rule_files_give_them():
    text = """
counter "luck"
rule "omens"
  when your turn ends, if you are marked "blessed" and the table is not marked "calm":
    unmark you "blessed"
    mark the table "calm"
    add 1 to "luck"
  when your turn starts:
    mark you "blessed"
"""
    told = words(entries(ours(text))["rule-omens"]).replace("\u201c", '"').replace("\u201d", '"')
    for phrase in (
        'if you are marked "blessed" and the table is not marked "calm"',
        'you stop being marked "blessed"',
        'the table becomes marked "calm"',
        'add 1 to the "luck" counter',
    ):
        assert phrase in told


def test_replaced_and_dropped_rules_are_gone():
    text = words(*book("no-mercy-tournament").sections)
    assert "may catch" not in text
    assert "you may draw 1 card" not in text
    assert "1000" not in text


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
    text = """
option "loud" is no
rule "noise"
  when you play a 5:
    if "loud" is yes:
      you draw 3 cards
    otherwise:
      you draw 1 card
"""
    told = words(entries(ours(text, loud=loud))["card-5"])
    assert f"When you play a 5, you draw {there} card" in told
    assert f"draw {gone}" not in told
    assert "loud" not in told


def test_a_rule_that_is_switched_off_is_gone():
    text = 'option "reds" is no\nrule "extra"\n  if "reds" is yes, you may play a red card'
    assert "rule-extra" not in entries(ours(text))
    assert "You may play a red card." in words(entries(ours(text, reds=True))["rule-extra"])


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
    told = ours(f'rule "scoring a penalty call"\n  {body}')
    assert place_of(told, "rule-scoring-a-penalty-call") == place


def test_an_effect_stands_with_its_card_in_place_of_the_cards_own():
    skip = entries(ours('rule "hard"\n  effect of a "Skip":\n    you draw 2 cards'))["card-skip"]
    assert "Hard. You draw 2 cards." in words(skip)
    assert "loses their turn" not in words(skip)
    assert skip.labels == ("House rule: ours",)


def test_an_effect_with_a_condition_keeps_the_cards_own():
    text = """
rule "hard"
  effect of a red "Skip", if you hold 3 cards:
    you draw 2 cards
rule "soft"
  rule "hard" does not apply if you are the dealer
"""
    told = words(entries(ours(text))["card-skip"])
    assert "The next player loses their turn." in told
    assert (
        "If this card is a red Skip, you hold 3 cards and you are not the dealer, "
        "this happens instead: you draw 2 cards."
    ) in told


def test_house_rules_say_where_they_came_from(tmp_path):
    path = tmp_path / "gran.uno"
    path.write_text('house rules "Gran"\nrule "matching"\n  you may play a card\n')
    told = document(unorules.load("h2o", path))
    assert entries(told)["rule-matching"].labels == (
        "House rule: Gran, in place of the usual rule",
    )
    assert entries(told)["rule-drawing"].labels == ()
    assert "Gran (gran.uno)" in words(section(told, "house-rules"))
    assert str(tmp_path) not in words(*told.sections)


def test_anchors_depend_on_the_name_alone():
    assert set(entries(book("h2o"))) - set(entries(book("h2o", "jump-in", hand_size=4))) <= {
        anchor for anchor in entries(book("h2o")) if anchor.startswith("example-")
    }
    names = "a b", "a-b", "a_b", "a_2d_b", "ä b", "中"
    assert len({d.anchor_for("rule", name) for name in names}) == len(names)


def test_a_game_of_suits_says_suit():
    told = book("crazy-eights")
    generated = words(*(each for each in told.sections if each.anchor != "examples"))
    assert "You call the suit" in generated
    assert "colour" not in generated
    assert "penalties" not in [each.anchor for each in told.sections]


def test_number_cards_that_do_the_same_share_an_entry():
    titles = [entry.title for entry in section(book("no-mercy"), "the-cards").entries]
    assert titles[:3] == ["Number 0", "Numbers 1 to 6, 8 and 9", "Number 7"]
    assert symbols(["1", "2", "4", "5", "6", "Ace"]) == "1, 2, 4 to 6 and Ace"


EXAMPLE = """
option "toll" is 2
rule "fives"
  effect of a 5:
    the next player draws "toll" cards
example "A five costs two"
  playing "classic" with Ann, Ben
  the top card is red 4
  Ann holds red 5, red 6, red 8
  Ben holds blue 1
  Ann plays red 5
  expect Ben holds 3 cards
"""


def test_an_example_is_printed_only_if_it_holds_tonight():
    anchor = "example-a-five-costs-two"
    told = words(entries(ours(EXAMPLE, on="h2o"))[anchor])
    assert "Ann holds red 5, red 6 and red 8." in told
    assert "Ann plays red 5. Now Ben holds 3 cards." in told
    assert anchor not in entries(ours(EXAMPLE, toll=3))


def test_examples_read_as_english():
    text = EXAMPLE.replace("red 5, red 6, red 8", "red 5, red 6").replace(
        "expect Ben holds 3 cards", 'Ben uses "catch" on Ann\n  expect Ann holds 3 cards'
    )
    told = words(entries(ours(text))["example-a-five-costs-two"])
    assert "Ben catches Ann. Now Ann holds 3 cards." in told


def test_permissions_that_another_covers_are_left_out():
    assert "You may play any card." in words(entries(book("all-wild"))["rule-matching"])


def test_the_reference_card_only_names_what_would_not_fit():
    cards = "".join(f'card "Card {n}": 1 wild\n  you draw {n} cards\n' for n in range(1, 80))
    card = section(ours(cards), "reference-card")
    assert len(words(card)) < 6000
    assert "In the book:" in words(card)
    assert "In the book:" not in words(section(book("h2o"), "reference-card"))


def test_against_tells_only_what_differs():
    told = document(unorules.load("no-mercy-tournament"), unorules.load("no-mercy"))
    found = entries(told)
    assert found["rule-mercy"].labels == ("Changed",)
    assert re.search(r"more than 20 cards.*Before:.*more than 24", words(found["rule-mercy"]), re.S)
    assert found["rule-the-youngest-starts"].labels == ("New",)
    assert found["gone-rule-catching"].labels == ("Gone",)
    assert not {"rule-matching", "rule-stacking", "card-skip"} & set(found)


def test_against_tells_how_the_deck_differs():
    told = words(section(document(unorules.load("h2o"), unorules.load("classic")), "the-box"))
    assert "Wild Draw 4: 2 wild, not 4 wild." in told
    assert "Wild Downpour 1 and Wild Downpour 2: added, 1 wild." in told


def test_against_finds_no_difference_in_a_new_name_or_new_prose():
    body = "\n  you may play a red card"
    one = unorules.loads(f'rule "reds"{body}', on="h2o")
    other = unorules.loads(f'rule "ruby"\n  note "Why not."{body}', on="h2o")
    told = document(one, other)
    assert told.sections == ()
    assert "Nothing is different." in d.plain(told.preface[0].text)


def test_against_sees_a_rule_that_is_there_twice():
    rule = 'rule "{}"\n  when your turn ends:\n    you draw 1 card\n'
    once = unorules.loads(rule.format("tax"), on="h2o")
    twice = unorules.loads(rule.format("tax") + rule.format("duty"), on="h2o")
    assert entries(document(twice, once))["rule-duty"].labels[0] == "New"


def test_a_name_in_place_of_rules_is_refused():
    with pytest.raises(unorules.SetupError, match="not from str"):
        unorules.rulebook("h2o")
    with pytest.raises(unorules.SetupError, match="not from str"):
        unorules.rulebook(unorules.load("h2o"), against="classic")
