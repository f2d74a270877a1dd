"""Options and decks that depend on the number of players."""

import pickle

import pytest
from support.table import house, sizes

import unorules

TEXT = """
play with 2 decks, if there are more than 5 players
set "hand size" to 5, if there are at least 4 players
set "hand size" to 3, if the number of players is 10
"""


def cards_in(game):
    return sum(map(len, (*game.hands, game.draw_pile, game.discard_pile, game.aside)))


@pytest.mark.parametrize(
    ("players", "cards", "each"), [(3, 108, 7), (5, 108, 5), (6, 216, 5), (10, 216, 3)]
)
def test_each_table_has_its_own_deck_and_options(players, cards, each):
    game = unorules.Game(house(TEXT, on="standard"), players, seed=1)
    assert sizes(game) == [each] * players
    assert (len(game.rules.deck), game.rules.options["hand size"]) == (cards, each)
    game.leave(players - 1)
    sample = game.view(0).sample(seed=1)
    saved = (unorules.Game.from_json(n.to_json()) for n in (game, sample))
    for copy in (game, sample, *saved, pickle.loads(pickle.dumps(game))):
        assert cards_in(copy) == cards and copy.view(0) == game.view(0)
    assert sizes(unorules.Game(game.rules, 2, seed=1)) == [7, 7]


def test_a_position_may_use_the_second_deck():
    hands = [["red 0", "red 0"], *[["blue 1"], ["blue 2"], ["blue 3"], ["blue 4"], ["blue 6"]]]
    game = unorules.Game.from_position(house(TEXT, on="standard"), hands=hands, discard=["red 5"])
    assert cards_in(game) == 216


def test_an_option_carries_it_to_the_count_of_a_card():
    rules = house("""
        option "jokers" is 0
        card "Joker": "jokers" wild
        set "jokers" to 3, unless there are 2 players
    """)
    assert [len(unorules.Game(rules, n).rules.deck) - len(rules.deck) for n in (2, 3)] == [0, 3]
    assert "play Joker" in map(str, rules.moves(3))


def test_a_later_file_or_the_caller_has_the_last_word():
    rules = house(TEXT, on="standard")
    for later in (
        unorules.loads('set "hand size" to 9', on=rules),
        unorules.loads(TEXT, on="standard", options={"hand size": 9}),
    ):
        assert sizes(unorules.Game(later, 4, seed=1)) == [9] * 4


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("play with 2 decks, if you hold a 7", "only the number of players is known"),
        ("play with 0 decks, if there are 9 players", "from 1 up"),
        ('set "hand size" to 99, if there are 9 players', "hand size"),
        ('set "hand sise" to 5, if there are 9 players', "hand sise"),
        ('set "hand size" to 20, if there are 9 players', "the deck is too small"),
    ],
)
def test_every_size_of_table_is_checked_as_the_rules_load(line, message):
    with pytest.raises(unorules.RuleError, match=message):
        house(line)


@pytest.mark.parametrize("handout", [False, True])
def test_the_book_is_for_every_size_of_table(handout):
    text = unorules.rulebook(house(TEXT, on="classic"), handout=handout).to_markdown()
    words = " ".join(text.split())
    assert "With more than 5 players, play with 2 decks (216 cards)." in words
    assert "With at least 4 players, the \u201chand size\u201d option is 5, not 7." in words


def test_a_simulation_uses_the_tables_own_values():
    rules = house('set "hand size" to 1, if there are 3 players', on="standard")
    same = house('set "hand size" to 1', on="standard")
    reports = (unorules.simulate(each, 3, 20, seed=1) for each in (rules, same))
    first, second = (each.replay(each._plan.seeds[0]).events()[1] for each in reports)
    assert str(first) == str(second) and first.to_dict()["count"] == 1
