"""An ordinary sentence leads to the lines that say it. Each meaning is written from the rules."""

import re

import pytest

import unorules
from unorules._fixes import catalogue
from unorules._syntax.parser import parse

CARD = 'card "X": 2 wild\n'
CHOOSE = "you choose another player; "
DRAWING = 'rule "drawing": action "draw" on your turn, if you have not used "draw" this turn: '

# ";" starts a new line, and ":" a block.
UNDER_A_CARD = {
    "everyone draws 2": "every player draws 2 cards",
    "the next player misses a turn": "the next player loses their turn",
    "the next player picks up 3 cards": "the next player draws 3 cards",
    "everyone passes their hand to the left": (
        "every player passes their hand to the player on their left"
    ),
    "the player with the fewest cards draws 2": "the player with the fewest cards draws 2 cards",
    "pick someone to draw 4 cards": CHOOSE + "the chosen player draws 4 cards",
    "you can throw away one card": "you choose up to 1 of your cards; you discard the chosen card",
    "skip the next two players": "the next 2 players lose their turn",
    "swap hands with the player on your left": "you swap hands with the player on your left",
    "discard half your hand, rounding up": "you discard half your cards, rounded up",
    "you guess a card": "you name a card",
    'mark you "x" during your next 3 turns': 'mark you "x" for your next 3 turns',
    "trade cards with whoever is to your left": "you swap hands with the player on your left",
    "give one of your cards to another player": CHOOSE + "you pass 1 card to the chosen player",
    "look at another player's hand": CHOOSE + "show the chosen player's hand to you",
    "discard all your red cards": "you discard your red cards",
    "the next player draws until they get a blue card": (
        "the next player draws until the drawn card is a blue card"
    ),
    "take a random card from the next player": "you take a random card from the next player",
    "the next player draws 2 and misses their turn": "the next player owes 2 cards",
    "everyone except you draws 1 card": "every other player draws 1 card",
    "swap hands with the next player, then they draw 2": (
        "you swap hands with the next player; the next player draws 2 cards"
    ),
    "like a draw two but three": "the next player owes 3 cards",
    "give your best card to the dealer": (
        "you pass 1 of your cards with the highest points to the dealer"
    ),
    "evryone else pickup twenty-five!!": "every other player draws 25 cards",
}
ANYWHERE = {
    "whoever plays a 7 swaps hands with anyone": 'uses "seven-swap"',
    "you can't finish on an action card": 'uses "no-action-finish"',
    "if you can't play, draw 2 cards": DRAWING + "you draw 2 cards",
    "if you forget to say uno, draw 4 cards": 'set "missed-call penalty" to 4',
    "At Nan's, everyone starts with 6, as little hands can't hold 7": 'set "hand size" to 6',
    "no chalenging the +4": 'uses "no-challenge"',
    "you get 50 points for going out": 'rule "r": when you win the round: you score 50 points',
    "there are two discard piles": 'discard piles "left", "right"',
    "someone who joins late starts with 100 points": (
        'rule "r": when you join: set your score to 100'
    ),
    "wilds can be played as any number": 'rule "r": you may play a wild card as a number card',
    "everyone starts with 5 cards": 'set "hand size" to 5',
    "you can play a draw 2 on a draw 2": 'uses "stack-same"',
    "if you have more than 20 cards, you are out": 'uses "mercy-limit"; set "hand limit" to 20',
    "20 cards and you're out": 'uses "mercy-limit"; set "hand limit" to 19',
    "add a second deck above 5 players": "play with 2 decks, if there are more than 5 players",
    "only red cards may be played": 'rule "r": you may only play a red card',
    "first to 1,000 points wins": 'set "winning score" to 1000',
    "play to two hundred and five": 'set "winning score" to 205',
    "wild cards are worth 100 points": 'cards "Wild", "Wild Draw 4": 100 points',
    "if you have the same card, you can play it out of turn": 'uses "jump-in"',
    "you must play a card if you can": 'uses "must-play"',
    "if you play a red 5, take another turn": (
        'rule "r": effect of a red 5, as well: you take another turn'
    ),
    "the loser of the last round goes first": (
        'rule "r": when the cards are dealt: the loser goes next'
    ),
    "the winner gets 10 extra points": 'rule "r": when you win the round: you score 10 points',
}
MADE_UP = r'rule "(?!drawing).*"'


def lines(short, indent=""):
    depth = range(len(indent), 99, 2)
    blocks = re.split(r"(?<=:) (?!\d)", short)
    return "".join(
        f"{' ' * n}{line}\n"
        for n, block in zip(depth, blocks, strict=False)
        for line in block.split("; ")
    )


def fixes(text, on="classic"):
    with pytest.raises(unorules.RuleError) as refusal:
        unorules.loads(text, on=on)
    (fault,) = refusal.value.diagnostics
    return fault.fixes


def tree(text):
    return parse(re.sub(MADE_UP, 'rule "r"', text))


@pytest.mark.parametrize("typed", UNDER_A_CARD)
def test_what_a_card_does(typed):
    text = f"{CARD}  {typed}\n"
    assert tree(fixes(text)[0].apply(text)) == tree(CARD + lines(UNDER_A_CARD[typed], "  "))


@pytest.mark.parametrize("typed", ANYWHERE)
def test_a_house_rule_at_the_margin(typed):
    assert tree(fixes(typed)[0].apply(typed)) == tree(lines(ANYWHERE[typed]))


@pytest.mark.parametrize(
    "typed", ["everyone starts with 5 cards", "if you play a red 5, take another turn"]
)
def test_the_same_under_a_rule_and_under_a_card(typed):
    text = f'rule "ours"\n  {typed}\n'
    assert tree(fixes(text)[0].apply(text)) == tree(lines(ANYWHERE[typed]))
    text = f"{CARD}  {typed}\n"
    assert tree(fixes(text)[0].apply(text)) == tree(CARD + lines(ANYWHERE[typed]))


def test_two_fair_readings_are_both_offered_and_told_apart():
    drawn, owed = fixes(f"{CARD}  the next player picks up 3")
    assert "draws 3 cards" in drawn.title
    assert "owes 3 cards" in owed.title and "costs the turn" in owed.title
    assert drawn.meaning != owed.meaning


def test_a_ban_lasts_as_long_as_the_line_says():
    best = fixes(f"{CARD}  for the next 3 turns nobody can play action cards")[0].title
    assert 'mark the table "ban" for 3 turns' in best
    assert 'if the table is marked "ban", you may not play an action card' in best


def test_one_of_several_cards_is_worded_in_the_plural():
    assert "1 of your cards with" in fixes(f"{CARD}  bin your highest card")[0].title


def test_a_fix_names_the_words_that_it_leaves_out():
    best = fixes(f"{CARD}  everyone grudgingly draws 2")[0]
    assert best.title == 'Write: every player draws 2 cards (leaving out "grudgingly")'


def test_the_game_decides_which_card_or_file_is_meant():
    assert '"Wild Draw 4"' in fixes("no +4s")[0].title
    assert fixes("no +4s", "no-mercy")[0].title == 'Write: drop card "Draw 4"'
    assert "uses" not in fixes("16 cards and you're out", "no-mercy")[0].title
    assert 'uses "play-for-points"' in fixes("play to 200 points", "h2o")[0].title


def test_a_sentence_about_the_card_itself_goes_where_it_belongs():
    text = f"{CARD}  you call the colour\n  it's worth 70 points\n"
    assert fixes(text)[0].apply(text) == 'card "X": 2 wild, 70 points\n  you call the colour\n'
    text = f"{CARD}  you call the colour\n  4 wild\n"
    assert fixes(text)[0].apply(text) == 'card "X": 4 wild\n  you call the colour\n'
    text = f"{CARD}  you can't go out on this card\n"
    assert 'if you hold 1 card, you may not play a "X"' in fixes(text)[0].apply(text)


@pytest.mark.parametrize(
    "typed",
    [
        "the cat sat on the mat",
        "you draw 1.5 cards",
        "you draw 1 card 3 purple",
        "the opening player draws 2",
        "the next player does not draw 2 cards",
        "everyone draws 2 unless it is raining in Spain",
    ],
)
def test_where_nothing_fits_nothing_is_guessed(typed):
    assert fixes(f"{CARD}  {typed}") == ()


def test_with_no_fix_the_nearest_recipe_is_named(tmp_path):
    path = tmp_path / "ours.uno"
    path.write_text("everyone has to sing and dance\n")
    told = str(unorules.check("classic", path, moves=0))
    assert "No fix was found" in told and "language/moves#actions" in told


@pytest.mark.parametrize(
    ("words", "name"),
    [
        ("pile up plus twos", "stack-same"),
        ("draw until you can play", "draw-until-playable"),
        ("put down two cards at once", "multi-same"),
    ],
)
def test_a_search_puts_first_what_the_words_would_be_mended_to(words, name):
    assert catalogue.find(words)[0].name == name


def test_beside_a_fix_that_reads_every_word_none_leaves_words_out():
    assert [fix.title for fix in fixes(f"{CARD}  deal 5 each")] == ['Write: set "hand size" to 5']


@pytest.mark.parametrize("name", ["stack-up", "seven-optional", "skip-stack", "jump-in-cancels"])
def test_a_file_named_without_quotes_is_that_file_and_not_one_like_it(name):
    assert [fix.title for fix in fixes(f"uses {name}")] == [f'Write: uses "{name}"']
