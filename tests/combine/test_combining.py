"""How a game and its house rules become one set of rules."""

from textwrap import dedent

import pytest
from support.hosting import GAMES
from support.table import A, B, announced, house, legal, moves, play, sizes, table

import unorules
from unorules import RuleError
from unorules._combine import bundle


@pytest.fixture
def combined(tmp_path):
    """Loads the named files on a game, after writing each keyword's text as a house-rule file."""

    def load_files(given, **texts):
        for name, text in texts.items():
            (tmp_path / f"{name}.uno").write_text(f'house rules "{name}"\n{dedent(text)}')
        return unorules.load(*(tmp_path / f"{n}.uno" if n in texts else n for n in given.split()))

    return load_files


def says(word, order=""):
    return f'rule "{word}"{order}\n  when you play a 1:\n    announce "{word}"\n'


def said(rules):
    return announced(play(table(rules, "R1 G1 G2"), "R1"))


def draws(count):
    return f'rule "drawing"\n  action "draw" on your turn:\n    you draw {count} cards\n'


def drawn(rules):
    return sizes(play(table(rules, "G1", draw="B1 B2 B3 B4"), "draw"))[A] - 1


# Changing the layer below


def test_a_rule_replaces_the_lower_one_of_its_name():
    assert drawn(house(draws(3))) == 3


def test_a_stacking_rule_replaces_the_games_own():
    game = play(table("no-mercy stack-same", "R+2 G1 G2", "B+2 B+4 W6"), "R+2")
    assert legal(game) == moves("B+2", "take")


def test_a_replacing_rule_keeps_the_exceptions_of_the_old_one():
    text = """
        rule "a last card does nothing"
          instead of the effect of a card, if you hold no cards:
            you draw 1 card
    """
    rules = house(text, on="no-mercy-tournament")
    assert sizes(play(table(rules, "RSkip"), "RSkip")) == [1, 2, 2]
    assert play(table(rules, "R+2"), "R+2").owed == 2


def test_a_name_that_nearly_matches_replaces_nothing_and_is_warned_of():
    rules = house('rule "maching"\n  you may play a 9')
    assert legal(table(rules, "R1 G9 G2")) == moves("R1", "G9")
    assert any("matching" in str(warning) for warning in rules.warnings)


def test_a_rule_can_be_dropped():
    assert "draw" in legal(table(house('drop rule "play if you can"'), "R1 G1 G2"))


def test_dropping_a_bundled_rule_that_the_game_lacks_is_harmless():
    assert drawn(house('drop rule "stacking"\n' + draws(2))) == 2


def test_dropping_a_rule_that_no_file_has_is_refused():
    with pytest.raises(RuleError, match="stacking"):
        house('drop rule "stackng"', on="no-mercy")


def test_an_exception_holds_only_while_its_condition_does():
    rules = house('rule "x"\n  rule "play if you can" does not apply if you hold a wild')
    assert ["draw" in legal(table(rules, f"{held} G1 G2")) for held in ("W", "R1")] == [True, False]


def test_a_house_rule_sets_an_option_that_the_game_has_set():
    assert house('set "hand limit" to 15', on="no-mercy-tournament").options["hand limit"] == 15


def test_changing_a_cards_count_keeps_its_effect_and_points():
    rules = house('card "Draw 2": 5 in each colour', on="classic")
    assert len(rules.deck) == 108 + 12
    assert play(table(rules, "R+2", "B+2", seats=2, draw="G1 G2"), "R+2").scores == (23, 0)


def test_changing_a_cards_effect_keeps_its_count():
    rules = house('card "Skip":\n  you draw 1 card')
    game = play(table(rules, "RSkip G1 G2"), "RSkip")
    assert (len(rules.deck), sizes(game), game.to_move) == (108, [3, 2, 2], B)


def test_cards_can_be_dropped():
    assert len(house('drop cards "Draw 2", 0, 7 to 9').deck) == 108 - 8 - 4 - 24


# Order


@pytest.mark.parametrize("order", ["one two", "two one"])
def test_triggers_run_in_load_order(combined, order):
    assert said(combined(f"h2o {order}", one=says("one"), two=says("two"))) == order.split()


@pytest.mark.parametrize("order", ["one two", "two one"])
@pytest.mark.parametrize("clauses", [(', after "two"', ""), ("", ', before "one"')])
def test_before_and_after_decide_whatever_the_load_order(combined, order, clauses):
    rules = combined(f"h2o {order}", one=says("one", clauses[0]), two=says("two", clauses[1]))
    assert said(rules) == ["two", "one"]


def test_rules_that_each_come_before_the_other_are_refused():
    with pytest.raises(RuleError, match=r"(?s)one.*two|two.*one"):
        house(says("one", ', before "two"') + says("two", ', before "one"'))


def instead(name, count):
    return f'rule "{name}"\n  instead of the effect of a card:\n    you draw {count} cards\n'


def test_the_higher_layers_replacement_goes_first():
    assert sizes(play(table(house(instead("x", 2)), "R1"), "R1")) == [2, 2, 2]


def test_within_a_layer_the_later_replacement_goes_first_with_a_warning(combined):
    rules = combined("h2o one two", one=instead("one", 1), two=instead("two", 3))
    assert sizes(play(table(rules, "R1 G1 G2"), "R1"))[A] == 5
    assert any("one.uno" in str(each) and "two.uno" in str(each) for each in rules.warnings)


def test_a_narrower_rule_has_no_precedence_for_that(combined):
    narrow = instead("one", 1).replace("a card", "a red 1")
    rules = combined("h2o one two", one=narrow, two=instead("two", 3))
    assert sizes(play(table(rules, "R1 G1 G2"), "R1"))[A] == 5


# Clashes


@pytest.mark.parametrize(
    ("one", "two"), [(draws(2), draws(3)), ('set "hand size" to 5', 'set "hand size" to 6')]
)
def test_a_clash_shows_both_places_and_the_line_that_settles_it(combined, one, two):
    with pytest.raises(RuleError) as caught:
        combined("h2o one two", one=one, two=two)
    assert all(words in str(caught.value) for words in ("one.uno:2", "two.uno:2", "beats"))


def test_setting_an_option_alike_is_no_clash(combined):
    five = 'set "hand size" to 5'
    assert combined("h2o one two", one=five, two=five).options["hand size"] == 5


@pytest.mark.parametrize("order", ["one two", "two one"])
def test_beats_settles_a_clash_in_either_order(combined, order):
    one = 'beats "two.uno"\nset "hand size" to 5\n' + draws(2)
    rules = combined(f"h2o {order}", one=one, two='set "hand size" to 6\n' + draws(3))
    assert (drawn(rules), rules.options["hand size"]) == (2, 5)


def test_a_third_file_can_settle_a_clash_between_bundled_ones(combined):
    rules = combined("h2o stack-same stack-up ours", ours='"stack-same" beats "stack-up"')
    assert legal(play(table(rules, "R+2 G1 G2", "B+2 W4 B1"), "R+2")) == moves("B+2", "take")


def test_files_that_beat_each_other_are_refused(combined):
    with pytest.raises(RuleError):
        combined(
            "h2o one two", one='beats "two.uno"\n' + draws(2), two='beats "one.uno"\n' + draws(3)
        )


def test_one_file_cannot_have_two_rules_of_a_name():
    with pytest.raises(RuleError, match="drawing"):
        house(draws(2) + draws(3))


# A file counts once


def test_a_file_named_twice_or_used_twice_counts_once(combined):
    rules = combined("h2o one one two", one=says("one"), two='uses "one.uno"')
    assert said(rules) == ["one"]


def test_a_file_that_the_game_already_uses_acts_once():
    game = play(table("no-mercy zero-rotate", "R0 G1 G2", "B1", "Y1 Y2 Y3"), "R0")
    assert sizes(game) == [3, 2, 1]


def test_a_file_counts_at_its_highest_layer():
    game = play(table("no-mercy-tournament uno-call", "R1 G1"), "R1")
    assert (sizes(game), "catch seat 0" in legal(game)) == ([1, 2, 2], True)


def test_a_file_raised_to_the_users_layer_clashes_there():
    with pytest.raises(RuleError, match=r"(?s)stack-same.*stack-up|stack-up.*stack-same"):
        unorules.load("no-mercy", "stack-up", "stack-same")


# Needs


@pytest.mark.parametrize("need", ['needs rule "stacking"', 'needs a "Draw 4"'])
def test_a_file_is_refused_where_what_it_needs_is_lacking(need):
    assert drawn(house(f"{need}\n{draws(2)}", on="no-mercy")) == 2
    with pytest.raises(RuleError, match="needs"):
        house(f"{need}\n{draws(2)}", on="h2o")


@pytest.mark.parametrize("order", ["one stack-up", "stack-up one"])
def test_another_house_rule_can_meet_a_need_in_either_order(combined, order):
    assert drawn(combined(f"h2o {order}", one='needs rule "stacking"\n' + draws(2))) == 2


def test_a_rule_about_a_card_that_the_game_lacks_does_not_load_in_silence():
    with pytest.raises(RuleError, match="Discard All"):
        house('rule "x"\n  you may not play a "Discard All"')


@pytest.mark.parametrize("game", GAMES)
def test_a_users_copy_of_a_bundled_game_loads_as_the_same_game(game):
    assert unorules.loads(bundle.text_of(game)).deck == unorules.load(game).deck
