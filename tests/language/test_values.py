"""Cards, symbols and numbers that are named, worked out and remembered."""

import pytest
from support.table import (
    A,
    B,
    C,
    announced,
    cards,
    hand,
    house,
    legal,
    ones,
    play,
    rule,
    seen,
    sizes,
    table,
)

import unorules
from unorules.bots import GreedyBot


def reopened(game):
    return unorules.Game.from_json(game.to_json())


def holds(condition, *hands, **position):
    rules = ones(f'if {condition}, announce "so"')
    return announced(play(table(rules, *hands, **position), "R1")) == ["so"]


def test_any_card_of_the_kind_can_be_named_whoever_holds_it():
    game = play(table(ones("you name a blue action card"), "R1 G1 G2"), "R1")
    assert legal(game) == {f"choose blue {name}" for name in ("Skip", "Reverse", "Draw 2")}
    assert "must name a blue action card" in str(game.question)
    assert set(game.legal_moves()) <= set(game.rules.moves(3))
    assert "but not blue 3" in game.why("choose blue 3")
    play(game, "choose B+2")
    assert "Ann chooses blue Draw 2." in map(str, game.view(B).events())


def test_only_the_side_that_is_up_can_be_named():
    rules = ones("you choose a symbol\nyou name a card", on="flip")
    game = play(table(rules, "R1 G1 G2"), "R1")
    assert "choose Draw 1" in legal(game) and "choose Draw 5" not in legal(game)
    game.apply("choose 7")
    assert "choose red 7" in legal(game) and "choose pink 7" not in legal(game)


@pytest.mark.parametrize(("named", "left"), [("G3", "G3 R3"), ("Y3", "G3 G3 R3")])
def test_the_named_card_is_given_up_from_the_subjects_own_hand(named, left):
    rules = ones("you name a card\nthe next player passes the named card to you")
    game = play(table(rules, "R1 Y3 Y4", "G3 G3 R3"), "R1", f"choose {named}")
    assert hand(game, B) == cards(left)
    assert sum(sizes(game)) == 7


@pytest.mark.parametrize(
    ("lines", "message"),
    [
        ("you discard the named card", "no card has been named"),
        ("you name a card\nyou take the named card", "lies nowhere"),
        ("you discard your cards that have the chosen symbol", "no symbol has been chosen"),
        ('remember 3 as "x"\nthe colour becomes the colour remembered as "x"', "is a number"),
        ('mark the table "x" on your next turn', "no turn of its own"),
        ("you draw 1 card for a foul for a penalty", "one cause"),
    ],
)
def test_a_value_that_is_misused_is_refused(lines, message):
    with pytest.raises(unorules.RuleError, match=message):
        ones(lines)


def test_a_symbol_is_remembered_and_tested_in_any_colour():
    rules = rule("""
        effect of a 1:
          you choose a symbol
          remember the chosen symbol as "sign"
        you may play a card that has the symbol remembered as "sign"
    """)
    game = play(table(rules, "R1 G1 G2", "GSkip G4 R9"), "R1", "choose Skip")
    for each in (game, reopened(game), reopened(game.view(B).sample(seed=1))):
        assert each.view(C).remembered["sign"] == "Skip"
        assert {"play green Skip", "play red 9"} == {n for n in legal(each) if "play" in n}


def test_a_remembered_number_is_told_saved_and_explained():
    game = table("h2o demand-rank", "Wild_Demand G1 G2", "R3 G7 G8")
    game = reopened(play(game, "Wild_Demand", "choose 7").view(B).sample(seed=1))
    assert game.view(None).remembered == {"demand": "7"}
    assert "you may only play a Wild Demand or a 7" in game.why("play red 3")


def test_your_and_a_name_is_remembered_as_a_card():
    declared = 'counter "Skip" for each player, starting at -4'
    lines = 'remember your "Skip" as "card"\nremember the "Skip" of you as "count"'
    game = play(table(ones(lines, declared=declared), "R1 GSkip G2"), "R1")
    assert game.view(B).remembered == {"card": "green Skip", "count": "-4"}
    assert reopened(game.view(B).sample(seed=1)).view(B).remembered["count"] == "-4"


def test_a_secret_is_its_owners_alone():
    rules = ones('remember the top card of the draw pile as your "omen" in secret')
    game, other = (play(table(rules, "R1 G1 G2", draw=top), "R1") for top in ("Y7", "Y6"))
    assert game.view(A).remembered["omen"] == ("yellow 7", None, None)
    assert seen(game, A, "Y7") and str(game.view(A).known_draw_pile[0]) == "yellow 7"
    assert game.view(A).sample(seed=1).view(A) == game.view(A)
    for seat in (B, None):
        assert not seen(game, seat, "Y7")
        assert game.view(seat).to_dict() == other.view(seat).to_dict()
        assert game.view(seat) == other.view(seat)


def test_a_card_named_in_secret_stays_so_while_the_rule_goes_on():
    rules = ones("you name a card in secret\nyou choose another player")
    game, other = (play(table(rules, "R1 G1 G2"), "R1", f"choose {n}") for n in ("Y7", "W4"))
    assert game.view(B) == other.view(B) and not seen(game, B, "Y7")
    sample = game.view(B).sample(seed=1)
    assert sample.view(B) == game.view(B)


def test_a_bot_answers_when_asked_for_a_name():
    game = play(table(ones("you name a card\nyou choose a symbol"), "R1 G1 G2"), "R1")
    for _ in range(2):
        game.apply(GreedyBot(seed=1)(game.view(A)))
    assert game.to_move == B


@pytest.mark.parametrize(
    ("condition", "own", "expected"),
    [
        ('you hold a "Skip" and a "Reverse"', "GSkip BRev", True),
        ('you hold a "Skip" and a "Reverse"', "GSkip BSkip", False),
        ('you do not hold a "Skip" and a "Reverse"', "GSkip BSkip", True),
        ("you hold a 2, a 3 and a 4", "G2 G4", False),
        ("you hold a 2, a 3 and a 4", "G2 G3 G4", True),
        ("you hold a 2 or a 3 and 2 4s", "G2 G4 B4", True),
        ("you hold a 2 and 3 is 3", "G2 G4", True),
        ("you hold a 2 and a player holds a 4", "G2 G4", True),
        ("the sum of your hand is 6", "G2 G4 GSkip", True),
        ("all of your cards are number cards", "G2 G4 GSkip", False),
        ("half 5, rounded up is 3 and half 5, rounded down is 2", "G2 G4", True),
        ("half 4, rounded up is 2 and half -3, rounded up is -1", "G2 G4", True),
        ("the lowest number among every player's cards is 2", "G2 W", True),
        ("the highest points among your cards is 50", "G2 W", True),
        ("the highest number among your cards is at least 0", "W W4", False),
    ],
)
def test_a_hand_is_tested(condition, own, expected):
    assert holds(condition, f"R1 {own}") == expected


def test_each_gives_up_half_of_their_own_hand():
    rules = ones("every player discards half their cards, rounded down")
    game = play(table(rules, "R1 G1", "G2 G3 G4", "B1 B2 B3 B4"), "R1")
    assert sizes(play(game, "choose G2", "choose B1", "choose B2")) == [1, 2, 2]


@pytest.mark.parametrize("direction", [1, -1])
def test_left_and_right_do_not_turn_with_the_play(direction):
    rules = ones("every player passes their hand to the player on their left")
    game = play(table(rules, "R1 G1 G2", "B1 B2", "Y1 Y2", direction=direction), "R1")
    assert [hand(game, seat) for seat in (A, B, C)] == [*map(cards, ("Y1 Y2", "G1 G2", "B1 B2"))]
    assert holds("the player on your right holds a 4", "R1 G1", "B1", "Y4", direction=direction)


def test_only_forbids_the_rest_and_allows_nothing():
    rules = rule("you may only play a card whose number is 7 or a wild card")
    game = table(rules, "R7 G7 R3 RSkip W")
    assert legal(game) == {"play red 7", "play Wild"}


@pytest.mark.parametrize("word", ["half", "all", "only", "named", "left", "symbol", "just", "name"])
def test_a_new_word_can_be_a_colour(word):
    rules = house(f"""
        colours red, yellow, green, blue, {word}
        rule "ours"
          effect of a 1:
            if you hold a {word} card and the top card is not {word}:
              you discard your {word} cards
    """)
    game = play(table(rules, f"R1 G1 G2 {word}_3"), "R1")
    assert hand(game, A) == cards("G1 G2")
