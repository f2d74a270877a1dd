"""Triggers, replacements, permissions and actions, and the order in which things happen."""

import pytest
from support.table import (
    CALLS,
    A,
    B,
    C,
    announced,
    house,
    legal,
    many,
    move,
    moves,
    names,
    play,
    play_on,
    rule,
    sizes,
    table,
)

import unorules


def telling(*events, on="h2o"):
    """Rules that announce each of these events when it happens."""
    return rule(
        "\n".join(f'when {event}:\n  announce "{event.replace(chr(34), "")}"' for event in events),
        on=on,
    )


def test_the_order_of_a_play():
    order = ["you put down a card", "you play a card", "you make a play", "a turn ends"]
    order += ["you take a penalty", "a penalty is settled", "a turn starts"]
    game = table(telling(*order[::-1]), "R+2 G1 G2")
    before = len(announced(game))
    assert announced(play(game, "R+2"))[before:] == order


def test_the_order_of_a_rounds_end_and_the_next_ones_start():
    order = ["a round ends", "a round has been scored", "a round starts", "the cards are dealt"]
    told = announced(play(table(telling(*order[::-1]), "R1"), "R1"))
    assert [text.lower() for text in told] == order


def test_the_effect_runs_before_the_triggers():
    rules = rule('when you play a card, if the colour in force is blue:\n  announce "blue"')
    assert announced(play(table(rules, "W G1 G2"), "W", "blue")) == ["blue"]


def test_a_lost_turn_sets_off_no_triggers():
    rules = rule("when your turn starts or your turn ends:\n  you score 1", on="classic")
    assert play(table(rules, "RSkip G1 G2"), "RSkip").scores == (2, 0, 1)


def test_the_match_is_judged_after_all_round_end_rules():
    rules = rule("when a round ends:\n  the dealer scores 600", on="classic")
    assert play(table(rules, "R1"), "R1").winner == C


def test_an_empty_hand_is_not_yet_a_win():
    rules = rule("when you play a card, if you hold no cards:\n  you draw 1 card")
    assert play(table(rules, "R1"), "R1").rounds == ()


def test_for_the_first_card_you_are_the_dealer():
    rules = rule("when the cards are dealt:\n  you draw 1 card", on="no-mercy")
    assert sizes(unorules.Game(rules, 3, seed=1)) == [7, 7, 8]


@pytest.mark.parametrize(
    ("cause", "scores"),
    [
        ("for your turn", (0, 0, 1)),
        ("for a penalty", (0, 2, 0)),
        ("for a foul", (2, 0, 0)),
        ("for an effect", (1, 1, 0)),
        ("", (3, 3, 1)),
    ],
)
def test_each_drawn_card_knows_its_cause(cause, scores):
    rules = rule(f"when you draw a card {cause}:\n  you score 1")
    game = table(rules, "R+2 G1", draw="B1 B2 B3 B4 Wild_Downpour_1")
    assert play(game, "R+2", "catch Ann", "draw", "Wild_Downpour_1", "red").scores == scores


def test_triggers_run_after_each_drawn_card():
    rules = rule("when you draw a card:\n  you score the number of cards in your hand")
    assert play(table(rules, "R+2 G1 G2"), "R+2").scores == (0, 3 + 4, 0)


def test_cards_drawn_all_at_once_arrive_together():
    text = """
        effect of a 1:
          you draw 3 cards all at once
        when your hand changes, if you hold more than 2 cards:
          you score the number of cards in your hand
    """
    assert play(table(rule(text), "R1 G1 G2"), "R1").scores == (5, 0, 0)


def test_a_pass_of_hands_is_simultaneous():
    rules = rule(
        'when a player holds no cards or a player holds 5 cards:\n  announce "seen"', on="no-mercy"
    )
    assert announced(play(table(rules, "R0 G1 G2", "B1 B2 B3"), "R0")) == []


def test_a_trigger_can_name_who_and_read_how_many():
    rules = rule("when the dealer takes a penalty:\n  that player scores that many points")
    assert play(table(rules, "R+2 G1 G2", direction=-1), "R+2").scores == (0, 0, 2)
    assert play(table(rules, "R+2 G1 G2"), "R+2").scores == (0, 0, 0)


def test_a_trigger_reads_the_cards_drawn():
    rules = rule('when you use "draw":\n  you score the number on the cards drawn', on="no-mercy")
    assert play(table(rules, "G1", draw="B2 B3 R4"), "draw").scores == (9, 0, 0)


def test_finishing_and_being_knocked_out_are_events():
    rules = telling("you finish", "you are knocked out", on=("no-mercy", "play-for-places"))
    game = play(table(rules, "R1", "R+2 R8 R9", many(24), seats=4), "R1", "R+2", "take")
    assert announced(game) == ["you finish", "you are knocked out"]


def test_the_pile_running_out_is_an_event():
    game = table(telling("the draw pile runs out"), "R+2 G1 G2", draw="B1", rest="out")
    assert len(announced(play(game, "R+2"))) == 1


# Effects and new cards


@pytest.mark.parametrize(("as_well", "then"), [("", B), (", as well", C)])
def test_an_effect_stands_in_for_the_cards_own_or_joins_it(as_well, then):
    game = play(
        table(rule(f'effect of a "Skip"{as_well}:\n  you draw 1 card'), "RSkip G1 G2"), "RSkip"
    )
    assert (sizes(game)[A], game.to_move) == (3, then)


def test_an_uncalled_wild_keeps_the_colour():
    assert play(table(house('card "Blank": 1 wild'), "Blank G1 G2"), "Blank").colour == "red"


@pytest.mark.parametrize(("value", "answers"), [("", False), (", value 4", True)])
def test_a_new_draw_card_stacks_at_its_value(value, answers):
    rules = house(f'card "Draw 3": 1 in blue{value}\n  the next player owes 3 cards', on="no-mercy")
    on_two, on_four = (play(table(rules, f"{c} G1 G2", "B+3 B1 B2"), c) for c in ("R+2", "R+4"))
    assert (play(on_two, "B+3").owed, move("B+3") in legal(on_four)) == (5, answers)


# Replacements


@pytest.mark.parametrize(
    ("replaced", "played", "held", "then"),
    [
        ('the effect of a "Skip"', "RSkip", [3, 2, 2], B),
        ("losing a turn", "RSkip", [2, 3, 2], B),
        ("owing cards", "R+2", [2, 3, 2], B),
        ("the dealer owing cards", "R+2", [2, 4, 2], C),
        ("drawing a card for a penalty", "R+2", [2, 4, 2], C),
    ],
)
def test_a_replacement_stands_in(replaced, played, held, then):
    rules = rule(f"instead of {replaced}:\n  you draw 1 card")
    game = play(table(rules, f"{played} G1 G2"), played)
    assert (sizes(game), game.to_move) == (held, then)


@pytest.mark.parametrize(
    ("body", "held"),
    [
        ("you owe that many plus 1 cards", 5),
        ("as usual\n  as usual", 6),
        ("you draw 1 card\n  as usual", 5),
    ],
)
def test_a_replacement_is_not_set_off_by_its_own_body(body, held):
    game = table(rule(f"instead of owing cards:\n  {body}"), "R+2 G1 G2")
    assert sizes(play(game, "R+2"))[B] == held


def test_owing_turns_can_be_replaced():
    rules = rule("instead of owing turns:\n  you draw that many cards", on=("h2o", "skip-stack"))
    game = play(table(rules, "RSkip G1 G2"), "RSkip")
    assert (sizes(game), game.to_move, game.owed) == ([2, 3, 2], B, 0)


def test_taking_a_penalty_can_be_replaced():
    game = play(
        table(rule("instead of taking a penalty:\n  you score that many points"), "R+2 G1 G2"),
        "R+2",
    )
    assert (sizes(game), game.scores, game.owed) == ([2, 2, 2], (0, 2, 0), 0)


def test_a_knock_out_can_be_replaced():
    rules = rule("instead of being knocked out:\n  you discard 20 random cards", on="no-mercy")
    game = play(table(rules, "R+2 R8 R9", many(24)), "R+2", "take")
    assert (game.active, sizes(game)) == ((A, B, C), [2, 6, 2])


def test_winning_the_match_can_be_replaced():
    rules = rule(
        "instead of winning the match:\n  the next player wins the match", on="no-mercy-tournament"
    )
    assert play(table(rules, "R1"), "R1").winner == B


# Permissions and actions


def test_may_not_beats_may():
    rules = rule("you may not play a green card or a 5\nyou may play a 9")
    assert legal(table(rules, "G9 B9 B5 R1")) == moves("B9", "R1")


def test_a_card_that_must_be_played_bars_other_plays_and_drawing_while_it_can_be():
    rules = rule("you must play a wild", on="classic")
    assert legal(table(rules, "W R1 G1")) == moves("W")
    assert legal(table(rules, "R2 R1 G1")) == moves("R1", "R2", "draw")


def test_a_permission_can_name_the_card_underneath():
    rules = rule("you may play a 9 on a 5\nyou may not play a wild on a red card")
    assert legal(table(rules, "G9 W G1")) == moves("G9")
    assert legal(table(rules, "G9 W G1", top="B4")) == moves("W")


@pytest.mark.parametrize(
    ("span", "again"), [("turn", [1, 1]), ("round", [0, 1]), ("match", [0, 0])]
)
def test_an_action_can_be_limited_to_once_in_a_span(span, again):
    rules = rule(
        f'action "bow" at any time, if you have not used "bow" this {span}:\n  you score 1'
    )
    game = play(table(rules, "R1 G1 G2", "R2"), "bow", "R1")
    assert ["bow" in legal(game, A), "bow" in legal(play(game, "R2"), A)] == again


@pytest.mark.parametrize(
    ("event", "played"), [("you lose a turn", "RSkip"), ("the direction changes", "RRev")]
)
def test_a_lost_turn_and_a_change_of_direction_are_events(event, played):
    game = table(telling(event), f"{played} R1 G1")
    assert (len(announced(play(game.copy(), played))), announced(play(game, "R1"))) == (1, [])


def test_the_winner_and_the_loser_are_remembered_into_the_next_round():
    text = "when the cards are dealt:\n  the winner draws 1 card\n  the loser draws 2 cards"
    assert sizes(play(table(rule(text, on="no-mercy"), "R1", "W6 W6 B1", "G1"), "R1")) == [8, 9, 7]


def test_a_card_that_must_be_added_is_added_if_it_is_held():
    rules = rule("you must add a 9 to your play")
    assert legal(play(table(rules, "R1 G9 G1 G2"), "R1")) == moves("choose G9")
    assert (
        play_on(play(table(rules, "R1 G1 G2"), "R1"), lambda game: not game.question).to_move == B
    )


@pytest.mark.parametrize(
    "text",
    [
        "you may play a 9, if you hold 3 cards",
        "if you hold 3 cards, you may play a 9",
        "you may play a 9 unless you hold 4 cards",
        "unless you hold 4 cards, you may play a 9",
    ],
)
def test_a_condition_stands_before_or_after_its_permission(text):
    assert (legal(table(rule(text), "G9 G1 G2")), legal(table(rule(text), "G9 G1 G2 G3"))) == (
        moves("G9"),
        {"draw"},
    )


def test_a_permission_that_depends_on_the_table_is_judged_afresh():
    rules = rule("if the next player holds 1 card, you may play a 9")
    offered = [
        move("G9") in legal(table(rules, "G9 G1 G2", other)) for other in ("B1", "B1 B2", "B1")
    ]
    assert offered == [True, False, True]


def test_cards_may_be_played_out_of_turn_or_added_by_either_wording():
    game = table(
        rule("you may play a 9 out of turn\nyou may add an 8 to your play"),
        "G1",
        "B1",
        "G9 G8 G1 G2",
    )
    assert play(game, "G9 G8", seat=C).to_move == A


def test_an_open_penalty_blocks_turn_actions_but_not_those_for_any_time():
    text = 'action "rest" on your turn:\n  your turn ends\n'
    text += 'action "wave" at any time:\n  nothing happens'
    game = table(rule(text, on="no-mercy"), "R+2 G1 G2")
    assert (legal(game), legal(game, C)) == (moves("R+2", "rest", "wave"), {"wave"})
    assert legal(play(game, "R+2")) == {"take", "wave"}


def test_an_action_in_answer_makes_a_penalty_wait():
    rules = rule(
        'action "haggle" in answer to a penalty:\n  divide the penalty by 2\n  you take the penalty'
    )
    game = play(table(rules, "R+2 G1 G2"), "R+2")
    assert (legal(game), sizes(play(game, "haggle")), game.to_move) == (
        {"take", "haggle"},
        [2, 3, 2],
        C,
    )


def test_a_pause_never_tells_what_someone_holds():
    rules = rule('if you hold a wild, you may answer a penalty with a "Draw 2"')
    assert play(table(rules, "R+2 G1 G2"), "R+2").to_move == B


def test_an_action_names_a_player():
    rules = rule(
        'action "poke" on your turn, naming another player:\n  the chosen player draws 1 card'
    )
    game = table(rules, "G1")
    assert (legal(game), sizes(play(game, "poke Cy"))) == (
        {"draw", "poke seat 1", "poke seat 2"},
        [1, 2, 3],
    )


def test_out_of_turn_moves_are_closed_during_a_question():
    game = play(table(rule('action "wave" at any time:\n  nothing happens'), "W G1 G2"), "W")
    assert (legal(game), legal(game, B)) == (CALLS, set())


def test_an_out_of_turn_question_hands_the_turn_back():
    game = table(rule('action "paint" at any time:\n  you call the colour'), "G1 G2 G3")
    assert play(game, "paint", seat=C).to_move == C
    assert (play(game, "green").to_move, legal(game)) == (A, moves("G1", "G2", "G3", "paint"))


def test_an_action_can_be_forbidden():
    rules = rule('if you hold a wild draw card, you may not use "draw"', on="classic")
    assert ["draw" in legal(table(rules, f"{wild} G1 G2")) for wild in ("W4", "W")] == [False, True]


def test_a_host_action_is_never_a_players_move():
    game = table(rule('action "cough" reported by the host:\n  you draw 1 card'), "G1")
    assert (legal(game), legal(game, B), names(game.host_moves(B))) == ({"draw"}, set(), ["cough"])
    game.report("cough", B)
    assert (sizes(game), game.to_move) == ([1, 3, 2], A)


@pytest.mark.parametrize(("habit", "chosen"), [("always", "bow"), ("never", "draw")])
def test_a_careful_players_habits_guide_the_default_move(habit, chosen):
    rules = rule(f'action "bow" on your turn:\n  a careful player {habit} does this\n  you score 1')
    assert str(table(rules, "G1").default_move()) == chosen


def test_a_player_may_be_given_sight_of_cards():
    game = table(rule("you may see your partner's hand", on=("h2o", "partners")), "G1", seats=4)
    assert ["green 1" in str(game.view(seat).to_dict()) for seat in (B, C)] == [False, True]


def test_a_jump_and_an_addition_can_name_the_card_last():
    text = "you may play out of turn a card that is the twin of the top card\n"
    game = table(rule(text + "you may add to your play an 8"), "G1", "B1", "R5 G8 G1 G2")
    assert sizes(play(game, "R5 G8", seat=C)) == [1, 1, 2]


def test_nothing_is_remembered_once_the_rule_that_remembers_is_dropped(tmp_path):
    (tmp_path / "lower.uno").write_text(
        'house rules "Lower"\n'
        'rule "noting"\n  when you play a 5:\n    remember the next player as "pal"\n'
        'rule "asking"\n  when you play a 5, unless something is remembered as "pal":\n'
        '    the player remembered as "pal" draws 1 card\n    announce "nobody"\n'
    )
    (tmp_path / "upper.uno").write_text(
        'house rules "Upper"\nuses "lower.uno"\ndrop rule "noting"\n'
    )
    rules = unorules.load("h2o", tmp_path / "upper.uno")
    game = play(table(rules, "R5 G1 G2", "R2 R3", "R4 R6"), "R5")
    assert announced(game) == ["nobody"]
    assert [len(hand) for hand in game.hands] == [2, 2, 2]


def test_a_rule_may_name_an_action_whose_rule_is_dropped():
    rules = house("""
        drop rule "drawing"
        rule "ours"
          when you play a card, unless you have used "draw" this round:
            mark you "x" until the next "draw"
    """)
    assert play(table(rules, "R1 G1 G2", "R2 R3"), "R1").view(0).marks["x"] == (0,)
