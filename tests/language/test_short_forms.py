"""Sentences that leave something to be understood."""

import pytest

import unorules

HANDS = [["red 3", "red 7", "blue 1", "blue 2"], ["red 1", "red 2", "green 4"], ["red 4", "red 6"]]


def game(rule, hands=HANDS, on="classic", **position):
    rules = unorules.loads(f'rule "ours"\n  {rule}', on=on)
    return unorules.Game.from_position(rules, hands=hands, discard=["red 5"], seed=1, **position)


def after_a_3(*lines, **position):
    g = game("effect of a 3:\n    " + "\n    ".join(lines), **position)
    g.apply("play red 3")
    return g


def hand(g, seat):
    return sorted(map(str, g.hands[seat]))


def moves(g):
    return [str(move) for move in g.legal_moves()]


def test_the_holder_picks_which_cards_to_discard():
    g = after_a_3("you discard 2 cards")
    g.apply("choose blue 2", "choose red 7")
    assert hand(g, 0) == ["blue 1"]
    assert "choose blue 2" in map(str, g.rules.moves(3))


def test_each_passes_their_own_pick_to_their_own_next_player():
    g = after_a_3("every player passes a card to the next player")
    for card in ("blue 1", "green 4", "red 6"):
        g.apply(f"choose {card}")
    assert [hand(g, seat) for seat in range(3)] == [
        ["blue 2", "red 6", "red 7"],
        ["blue 1", "red 1", "red 2"],
        ["green 4", "red 4"],
    ]


def test_a_card_taken_from_another_hand_is_picked_blind():
    rules = unorules.loads(
        'rule "ours"\n  effect of a 3:\n    you take a card from the next player\'s hand', on="h2o"
    )
    taken = set()
    for seed in range(30):
        g = unorules.Game.from_position(rules, hands=HANDS, discard=["red 5"], seed=seed)
        g.apply("play red 3")
        taken |= set(hand(g, 0)) - set(HANDS[0])
    assert taken == set(HANDS[1])


def test_drawing_up_to_a_size_draws_nothing_for_a_hand_that_has_it():
    g = after_a_3("every player draws until they hold at least 3 cards")
    assert list(map(len, g.hands)) == [3, 3, 3]


def test_the_colour_in_force_can_be_barred_from_a_call():
    g = game("effect of a 3: you call the colour\n  you may not call the colour in force")
    g.apply("play red 3")
    assert moves(g) == ["choose yellow", "choose green", "choose blue"]


def test_a_duty_to_play_forbids_everything_else_only_while_it_can_be_met():
    g = game("you must play a 7")
    assert moves(g) == ["play red 7"]
    g.apply("play red 7")
    assert moves(g) == ["play red 1", "play red 2", "draw"]


@pytest.mark.parametrize(("edge", "may_draw"), [("starts", True), ("ends", False)])
def test_a_mark_can_last_until_its_holders_next_turn(edge, may_draw):
    g = game(
        f'when you play a 3: mark the previous player "x" until their next turn {edge}\n'
        '  if you are marked "x", you may not use "draw"'
    )
    g.apply("play red 3")
    g.apply("play red 1")
    assert ("draw" in moves(g)) == may_draw
    g.apply("uno", "play red 4")
    assert not g.view(2).marks


@pytest.mark.parametrize(("span", "offered_again"), [("round", True), ("match", False)])
def test_an_action_can_be_limited_to_once_a_round_or_match(span, offered_again):
    rule = f'action "rest" on your turn, if you have not used "rest" this {span}: your turn ends'
    g = game(rule, hands=[["red 1", "red 2"], ["red 3"]], on=("h2o", "no-uno-call"))
    g.apply("rest")
    g.apply("rest")
    assert "rest" not in moves(g)
    g.apply("play red 1")
    g.apply("play red 3")
    g = unorules.Game.from_json(g.to_json())
    while g.question:
        g.apply(g.default_move())
    assert ("rest" in moves(g)) == offered_again


def test_the_loser_is_remembered_into_the_next_round():
    rule = "when a round starts: deal 2 cards to the loser"
    g = game(rule, hands=[["red 1"], ["blue 1", "blue 2"], ["blue 3"]], on=("no-mercy",))
    g.apply("play red 1")
    assert list(map(len, g.hands)) == [7, 9, 7]


def test_a_lost_turn_and_a_turned_direction_set_off_rules():
    g = game(
        "when you lose a turn: you draw 1 card\n  when the direction changes: you lose 5 points",
        hands=[["red Skip", "blue 1", "blue 2"], ["blue 3"], ["red Reverse", "blue 4", "blue 5"]],
    )
    g.apply("play red Skip")
    g.apply("play red Reverse")
    assert (len(g.hands[1]), g.scores) == (2, (0, 0, -5))


def test_a_permission_can_name_the_card_underneath():
    assert "play blue 1" in moves(game("you may play a 1 on a 5"))
    assert "play blue 1" not in moves(game("you may play a 1 on a 4"))


def test_in_a_loop_that_player_stays_the_one_whose_go_it_is():
    g = after_a_3(
        "for each other player:", "  that player chooses another player", "  they draw 1 card"
    )
    g.apply("choose seat 0")
    g.apply("choose seat 0")
    assert list(map(len, g.hands)) == [3, 4, 3]


def test_an_uncovered_card_brings_back_its_colour():
    g = game("when you play a 5: you take the top card", hands=[["blue 5", "blue 1"], ["red 1"]])
    g.apply("uno", "play blue 5")
    assert (str(g.top), g.colour) == ("red 5", "red")


@pytest.mark.parametrize(
    ("ban", "left"),
    [
        ("a card that is odd", []),
        ("a card that is higher than the top card", ["play red 3"]),
        ("a card that is lower than the top card", ["play red 7"]),
        ("a card that is even", ["play red 3", "play red 7"]),
    ],
)
def test_numbers_can_be_compared_in_a_word(ban, left):
    assert moves(game(f"you may not play {ban}")) == [*left, "draw"]


def test_calling_a_colour_and_going_out_set_off_rules():
    g = game(
        "when you call a colour: you score 3 points\n"
        "  when you win the round: you score 100 points",
        hands=[["Wild", "red 1"], ["red 2", "red 3", "red 4"]],
        on="h2o",
    )
    g.apply("uno", "play Wild", "choose red")
    g.apply("play red 2")
    g.apply("play red 1")
    assert g.scores == (103, 0)


def test_the_chosen_card_is_refused_after_a_second_pick():
    lines = "you choose a card", "the next player discards 1 card", "you discard the chosen card"
    with pytest.raises(unorules.RuleError, match="picked twice"):
        after_a_3(*lines)


def test_the_next_player_after_a_skip_gets_a_warning():
    g = after_a_3("the next player loses their turn", "the next player draws 2 cards")
    (warning,) = g.rules.warnings
    assert warning.line == 4
    assert "that player" in warning.hint


def test_a_colour_that_is_chosen_and_never_used_gets_a_warning():
    (warning,) = after_a_3("you choose a colour").rules.warnings
    assert "you call the colour" in warning.hint
    assert not after_a_3(
        "you choose a colour", "the colour becomes the chosen colour"
    ).rules.warnings


def test_an_action_that_empties_the_hand_ends_the_turn_and_so_wins():
    g = game('action "dump" on your turn: you discard your cards')
    g.apply("dump")
    assert g.rounds[0].winner == 0


def test_a_move_without_its_verb_is_answered_with_the_whole_move():
    g = game("effect of a 3: you call the colour")
    with pytest.raises(unorules.NotationError, match='Did you mean "play red 3"'):
        g.apply("R3")
    g.apply("play R3")
    with pytest.raises(unorules.NotationError, match='Did you mean "choose blue"'):
        g.apply("call blue")


def test_a_draw_for_a_foul_names_its_rule():
    g = game('note "none"', hands=[["red 1", "red 2"], ["blue 1"]], on="no-mercy-tournament")
    g.apply("play red 1")
    assert str(g.view(1).events()[-1]) == "Seat 0 draws 2 cards for a foul (a missed call)."
