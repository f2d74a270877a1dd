"""Remembering a player, a card or a colour; naming the next dealer; ruling out a call."""

import pickle

import pytest
from click.testing import CliRunner
from support.table import CALLS, A, B, C, hand, house, legal, ones, play, rule, seen, sizes, table

import unorules
from unorules import Game, RuleError
from unorules._cli import main
from unorules.pettingzoo import encode, raw_env

REVENGE = """
when you take a penalty:
  remember the attacker as your "enemy"
effect of a 5:
  the player remembered as your "enemy" draws 3 cards
"""
POISON = 'remember the top card as "x"'
NO_REPEATS = """
when you call a colour:
  remember the colour in force as "last call"
you may not call the colour remembered as "last call"
"""


def test_each_player_remembers_their_own():
    # Ann's Draw 2 hits Ben, so Cy has no enemy.
    game = play(table(rule(REVENGE), "R+2 R2 B1 B2", "R5 G1", "R5 G2 G3", top="R9"), "R+2", "R5")
    assert sizes(game) == [3, 4, 2]
    assert game.view(None).remembered == {"enemy": (None, A, None)}
    assert sizes(play(game, "R2", "R5")) == [2 + 3, 3, 2]


@pytest.mark.parametrize("heading", ["when you draw a card", "instead of drawing a card"])
def test_the_attacker_is_known_while_the_penalty_is_drawn(heading):
    rules = rule(f'{heading}:\n  remember the attacker as your "enemy"')
    game = play(table(rules, "R+2 B1 B2", "G1", "G2"), "R+2", "draw")
    assert game.view(None).remembered == {"enemy": (None, A, None)}


def test_a_remembered_player_who_has_left_is_nobody():
    game = play(table(rule(REVENGE), "R+2 B1 B2", "R5 G1", "R1 G2 G3", top="R9"), "R+2")
    game.leave(A)
    assert game.view(None).remembered == {"enemy": (None, None, None)}
    assert sizes(play(game, "R1", "R5")) == [0, 3, 2]


def test_a_colour_is_remembered_until_another_takes_its_place():
    game = table(rule(NO_REPEATS), "W B1 B2", "W B3 B4", "W B5 B6")
    assert legal(play(game, "W")) == CALLS
    assert legal(play(game, "red", "W")) == CALLS - {"choose red"}
    assert "but not red (ours, ours.uno:7)" in game.why("choose red")
    assert legal(play(game, "blue", "W")) == CALLS - {"choose blue"}
    assert game.view(B).to_dict()["remembered"] == {"last call": "blue"}
    assert game.view(B).marks == {}


def test_a_face_down_card_is_shown_to_all_when_it_is_remembered():
    rules = rule("""
        effect of a 1:
          remember the top card of the draw pile as "poison"
        when you play a card that has the symbol of the card remembered as "poison":
          you draw 2 cards
    """)
    game = play(table(rules, "R1 B1 B2", "R7 B3 B4", "R8 B5 B6", draw="G7"), "R1")
    assert seen(game, None, "G7") and str(game.view(C).known_draw_pile[0]) == "green 7"
    assert '"poison" is now green 7.' in map(str, game.view(None).events())
    assert sizes(play(game, "R7", "R8")) == [2, 4, 2]


def test_a_card_in_a_hand_is_shown_to_all_when_it_is_remembered():
    game = play(table(ones('remember your blue cards as "x"'), "R1 B7 G2"), "R1")
    for viewer in (B, C, None):
        assert list(map(str, game.view(viewer).known[A])) == ["blue 7"]


def test_a_name_that_begins_another_is_a_name_of_its_own():
    rules = ones('remember red as "call before"\nremember blue as "call"\nforget "call"')
    game = play(table(rules, "R1 B1 B2"), "R1")
    assert game.view(None).remembered == {"call before": "red", "call": None}


@pytest.mark.parametrize(
    ("lines", "kept"),
    [
        ('remember red as "x"', "red"),
        ('remember red as "x"\nremember blue as "x"', "blue"),
        ('remember red as "x"\nforget "x"', None),
        ('remember red as "x" until the turn ends', None),
        ('remember red as "x" until the next play', "red"),
        ('remember the dealer as "x"', C),
        ('remember you as "x"', A),
        ('remember you as "x"\nremember the attacker as "x"', None),
        ('remember the covered card as "x"', "red 5"),
        ('remember the player after them as every player\'s "x"', (B, C, A)),
        ('remember you as every player\'s "x"\nforget the dealer\'s "x"', (A, A, None)),
    ],
)
def test_what_is_kept(lines, kept):
    game = play(table(ones(lines), "R1 B1 B2"), "R1")
    for back in (game, Game.from_json(game.to_json()), game.view(B).sample(1)):
        assert back.view(None).remembered == {"x": kept}


@pytest.mark.parametrize(("span", "kept"), [("", None), (" until the match ends", "red")])
def test_it_is_forgotten_with_the_round_unless_the_rule_says_otherwise(span, kept):
    rules = rule(f'when you play a 1:\n  remember red as "x"{span}')
    game = play(table(rules, "R1"), "R1")
    assert len(game.rounds) == 1 and game.view(A).remembered == {"x": kept}


@pytest.mark.parametrize(
    ("lines", "message"),
    [
        ('the player remembered as "x" draws 1 card', 'nothing is remembered as "x"'),
        ('forget "x"', 'nothing is remembered as "x"'),
        ('remember red as "x"\nremember you as "x"', '"x" is a colour, and not a player'),
        ('remember you as "x"\nthe colour becomes the colour remembered as "x"', "not a colour"),
        ('remember you as "x"\nforget your "x"', 'one "x" for the whole table'),
        ('remember you as your "x"\nforget "x"', 'each player has a "x"'),
        ('remember every player as "x"', "one player is remembered at a time"),
        ('remember you as "x"\nyou draw "x" cards', '"x" is a player, and a number belongs here'),
        ('remember red as "x" until your next turn ends', "the table has no turn"),
        (f'{POISON}\nyou take the card remembered as "x"', "not where it lies"),
        (f'{POISON}\nshow 1 of the card remembered as "x" to you', "not where it lies"),
        (f'{POISON}\nyou choose 1 of the card remembered as "x"', "not where it lies"),
        ('if nothing is remembered as "x":\n  you finish', 'nothing is remembered as "x"'),
        ("every player deals next", "only be said of one player"),
        ("if you whose score is 5:\n  you finish", "this test has no verb"),
    ],
)
def test_a_muddle_is_refused(lines, message):
    with pytest.raises(RuleError, match=message):
        ones(lines)


def test_a_remembered_card_can_lend_its_effect():
    rules = rule("""
        when you play an action card, if nothing is remembered as "first":
          remember this card as "first"
        effect of a 1:
          the card remembered as "first" takes effect
    """)
    game = play(table(rules, "R+2 B1 B2", "G1 G2", "R1 Y1 Y2"), "R+2", "R1")
    assert sizes(game) == [2 + 2, 2 + 2, 2] and game.to_move == B


def dealers(game):
    return [event.seat for event in game.events() if event.kind == "round"]


def test_the_loser_deals_and_the_deal_then_moves_on_from_them():
    rules = rule("""
        when a round ends, if the round number is 1:
          the loser deals next
        action "give up" at any time:
          the round ends with no winner
    """)
    # Cy dealt, so it would have been Ann's deal.
    game = play(table(rules, "R1", "B1 B2 B3", "G1"), "R1")
    assert "Ben deals next." in map(str, game.events())
    while game.question:
        game.apply(game.default_move())
    assert dealers(play(game, "give up")) == [B, C]


def test_the_next_dealer_is_saved_and_is_passed_over_if_they_leave():
    game = play(table(ones("the next player deals next"), "R1 B1 B2", "R2", "R3"), "R1")
    for back in (Game.from_json(game.to_json()), pickle.loads(pickle.dumps(game))):
        assert dealers(play(back, "R2")) == [B]
    game.leave(B)
    assert dealers(play(game, "R3")) == [A]


def test_a_player_who_is_knocked_out_can_deal_next():
    rules = ones("the next player is knocked out\nthe player who is knocked out deals next")
    game = play(table(rules, "R1 B1 B2", "G1 G2", "R2"), "R1", "R2")
    assert dealers(game) == [B]


def test_bans_add_up_but_never_leave_no_colour():
    three = "you may not call red\nyou may not call blue\nyou may not call green"
    assert legal(play(table(rule(three), "W B1 B2"), "W")) == {"choose yellow"}
    assert legal(play(table(rule(three + "\nyou may not call yellow"), "W B1 B2"), "W")) == CALLS


def test_a_ban_on_a_hidden_colour_is_not_given_as_the_reason():
    rules = rule("you may not call the colour of the top card of the draw pile")
    game = play(table(rules, "W B1 B2", draw="G7"), "W")
    assert "but not green." in game.why("choose green")


def test_a_ban_on_a_colour_heeds_its_condition():
    rules = rule("if you hold a blue card, you may not call the previous colour")
    assert legal(play(table(rules, "W B1 B2"), "W")) == CALLS - {"choose red"}
    assert legal(play(table(rules, "W G1 G2"), "W")) == CALLS


@pytest.mark.parametrize(("held", "barred"), [("B3 G4", {"choose red"}), ("G3 G4", set())])
def test_in_a_ban_on_a_colour_you_are_whoever_calls(held, barred):
    rules = rule("if you hold a blue card, you may not call red", on="no-mercy")
    game = play(table(rules, "Roulette Y1 Y2", held), "Roulette")
    assert game.to_move == B and legal(game) == CALLS - barred


def test_a_ban_on_a_colour_is_not_cited_if_it_would_tell_of_a_hidden_card():
    rules = rule("if the next player holds a blue card, you may not call red")
    game = play(table(rules, "W G1 G2", "B1 B2"), "W")
    assert game.why("choose red").endswith("but not red.")


@pytest.mark.parametrize(
    ("answer", "held"), [("yes", ["blue 1", "blue 2", "green 7"]), ("no", ["blue 1", "blue 2"])]
)
def test_an_offer_fits_on_one_line(answer, held):
    game = table(ones("if you want to, you draw 1 card"), "R1 B1 B2", draw="G7")
    assert hand(play(game, "R1", f"choose {answer}"), A) == held


BY_HAND = """
counter "pot"
rule "ours"
  effect of a 1:
    mark you "frozen"
    remember red as "lucky"
    remember you as your "enemy"
  if you are marked "frozen", you may not play a 2
  if you are marked "frozen", you may see the next player's hand
example "set up"
  playing "classic" with Ann, Ben
  the top card is red 5
  Ann holds red 2, red 3, red 4
  Ben holds blue 1
  by hand, {}
  expect {}
"""


def failures(change, expected):
    report = unorules.check(house(BY_HAND.format(change, expected), "classic"), moves=0)
    return [each.message for each in report.diagnostics if each.severity == "error"]


@pytest.mark.parametrize(
    ("change", "expected"),
    [
        ("set Ben's score to 100", "Ben's score is 100 and Ann's score is 0"),
        ("set Ben's score to 100", "Ben's round score is 0"),
        ("Ben scores 10 points", "Ben's score is 10 and Ben's round score is 10"),
        ('add 3 to "pot"', '"pot" is 3'),
        ('mark Ann "frozen"', "Ann may not play red 2"),
        ('mark Ann "frozen"', "Ann sees blue 1 in Ben's hand"),
        ('mark Ben "frozen"', "Ann may play red 2"),
        ('remember Ann as Ben\'s "enemy"', 'the player remembered as Ben\'s "enemy" is Ann'),
        ('remember Ann as Ben\'s "enemy"', 'nothing is remembered as Ann\'s "enemy"'),
        ('remember blue as "lucky"', 'something is remembered as "lucky"'),
        ('remember blue as "lucky"', 'the colour remembered as "lucky" is blue'),
    ],
)
def test_an_example_can_change_what_is_remembered(change, expected):
    assert failures(change, expected) == []


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ("Ann draws 1 card", "only marks, counters, scores"),
        ("add 2 to the penalty", "only marks, counters, scores"),
        ('mark Ann "frosen"', 'there is no mark "frosen"'),
        ('mark Di "frozen"', 'nobody called "Di"'),
    ],
)
def test_an_example_can_change_nothing_else(change, message):
    (failure,) = failures(change, "Ann holds 3 cards")
    assert message in failure


GRUDGES = (
    REVENGE
    + NO_REPEATS
    + """
effect of a 3:
  remember the top card of the draw pile as "poison"
  the next player deals next
you may not play a card that is the twin of the card remembered as "poison"
"""
)


def test_it_survives_play_testing():
    report = unorules.check(rule(GRUDGES, on="no-mercy"), moves=3000)
    assert report.diagnostics == ()


def after_a_grudge():
    return play(table(rule(GRUDGES), "R+2 R3 B1", "R5 G1", "W G2 G3"), "R+2", "W", "blue")


def test_the_terminal_shows_it(tmp_path):
    save = tmp_path / "game.json"
    save.write_text(after_a_grudge().to_json())
    shown = CliRunner().invoke(main, ["play", "--resume", str(save)], input="\n").output
    assert "enemy Ann" in shown and "last call: blue" in shown


def test_an_agent_observes_it():
    game = after_a_grudge()
    flags = encode(game.view(C))["observation"][raw_env(game.rules, 3).layout["remembered"]]
    # Three seats may each have one of three enemies. Then come the four colours, and the cards.
    assert [at for at, flag in enumerate(flags) if flag] == [3 * B + A, 9 + 3]


def test_the_rulebook_says_how_long_it_lasts_and_who_deals():
    book = unorules.rulebook(rule(GRUDGES)).to_markdown()
    assert "forgotten when the round is over" in book and "unless a rule names another" in book
    assert "unless a rule names" not in unorules.rulebook(unorules.load("h2o")).to_markdown()
