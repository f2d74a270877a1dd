"""Equal wordings give equal games, wherever a condition can stand."""

import pytest
from hypothesis import given
from hypothesis import strategies as st
from support import wordings
from support.effort import examples
from support.table import B, C, announced, house, legal, play, rule, sizes, table
from support.wordings import ALIKE, ALIKE_OUTSIDE_PERMISSIONS, PERMISSIONS, PLACES, REWRITES, like

import unorules
from unorules._play import inside

EVERY_PLACE = PLACES | PERMISSIONS


@pytest.mark.parametrize("place", EVERY_PLACE)
@examples(4)
@given(data=st.data(), seed=st.integers(0, 999))
def test_a_condition_and_its_rewriting_give_the_same_game(place, data, seed):
    group = data.draw(st.sampled_from(ALIKE + ALIKE_OUTSIDE_PERMISSIONS * (place in PLACES)))
    first, second = data.draw(st.permutations(group))[:2]
    second = data.draw(st.sampled_from(REWRITES)).format(second)
    one, other = (wordings.rules_with(EVERY_PLACE[place].format(each)) for each in (first, second))
    assert wordings.transcript(one, seed) == wordings.transcript(other, seed)


@pytest.mark.parametrize("condition", like("a player holds no cards"))
def test_before_the_deal_a_player_holds_no_cards(condition):
    rules = house(PLACES["before the deal"].format(condition))
    assert announced(unorules.Game(rules, 3, seed=1)) == ["so"]


@pytest.mark.parametrize(
    "condition",
    like("the next player holds at least 99 cards")
    + like("you hold at least 99 cards and the next player holds a 7"),
)
def test_a_penalty_waits_for_no_answer_that_the_table_can_rule_out(condition):
    rules = rule(f'if {condition}, you may answer a penalty with a "Draw 2"')
    game = play(table(rules, "R+2 R1 R2"), "R+2")
    assert (game.to_move, game.owed, sizes(game)) == (C, 0, [2, 4, 2])


@pytest.mark.parametrize("condition", like("the next player holds no wild cards"))
def test_a_penalty_waits_whatever_a_secret_comes_to(condition):
    rules = rule(f'if {condition}, you may answer a penalty with a "Draw 2"')
    for third in ("W G1", "G1 G2"):
        game = play(table(rules, "R+2 R1 R2", "B1 B2", third), "R+2")
        assert (game.to_move, legal(game)) == (B, {"take"})


@pytest.mark.parametrize(
    "group",
    [
        like("a player holds no cards"),
        like("you hold at most 3 cards")[:3],
        like("you hold more than 4 cards")[:2],
        like("you hold a red card"),
        like("the draw pile is empty"),
        like('a player is marked "x"')[:3],
        like("a penalty is owed"),
    ],
)
def test_plainly_equal_conditions_lower_to_equal_operations(group):
    def lowered(condition):
        program = inside.program(wordings.rules_with(PLACES["trigger"].format(condition)))
        return program.play_made.each[-1].guard.shape()

    assert len(set(map(lowered, group))) == 1
