"""House rules about calls, fouls, going out, setting up and scoring."""

import pytest
from support.table import (
    CALLS,
    A,
    B,
    C,
    D,
    dealt,
    last_sizes,
    legal,
    load,
    many,
    move,
    moves,
    names,
    play,
    play_on,
    refused,
    sizes,
    table,
)

import unorules


def reported(game, foul, seat):
    game.report(foul, seat)
    return game


# Calls and fouls


def test_the_price_of_a_missed_call_is_an_option():
    game = table("h2o", "R1 G1", options={"missed-call penalty": 6})
    assert sizes(play(game, "R1", "catch Ann")) == [7, 2, 2]


@pytest.mark.parametrize("name", ["h2o", "classic", "no-mercy-tournament"])
def test_with_no_call_nobody_is_punished(name):
    game = table(f"{name} no-uno-call", "R1 G1")
    assert "uno" not in legal(game)
    assert (sizes(play(game, "R1")), legal(game, C)) == ([1, 2, 2], set())


@pytest.mark.parametrize("foul", ["uno", "catch Ben"])
def test_a_false_call_costs_two_cards_and_no_turn(foul):
    game = play(table("h2o false-call", "R1 G1 G2"), foul)
    assert (sizes(game), game.to_move) == ([5, 2, 2], A)


def test_accusing_a_player_who_called_is_a_false_call():
    assert sizes(play(table("h2o false-call", "R1 G1"), "uno", "R1", "catch Ann")) == [1, 4, 2]


def test_a_last_card_wins_only_with_its_own_call():
    game = table("h2o last-card-call", "R1")
    assert play(game.copy(), "last card", "R1").rounds[0].winner == A
    assert (sizes(play(game, "R1")), game.rounds, game.to_move) == ([2, 2, 2], (), B)


def test_a_last_card_can_be_announced_in_answer_to_a_penalty_or_before_a_jump():
    game = play(table("no-mercy last-card-call jump-in", "R+2 G1 G2", "B+2", "R+2"), "R+2")
    assert "last card" in legal(game) & legal(game, C)


def test_a_misplay_is_the_hosts_to_report():
    game = table("h2o misplay-penalty", "R1 G1 G2")
    refused(game, "misplay")
    assert (sizes(reported(game, "misplay", C)), game.to_move) == ([3, 2, 3], A)
    assert "misplay" not in names(game.rules.moves(3))


def test_the_slowest_to_slap_a_6_draws_two_once():
    game = reported(play(table("h2o slap", "R6 G1 G2"), "R6"), "slowest", C)
    assert (sizes(game), game.to_move, game.host_moves(A)) == ([2, 2, 4], B, ())


def test_speaking_costs_a_card_each_time_until_the_next_7():
    game = play(table("h2o silent-seven", "R7 G1 G2", "B7 B1 B2"), "R7")
    assert sizes(reported(reported(game, "spoke", C), "spoke", C)) == [2, 3, 4]
    assert play(game, "B7").host_moves(C) == ()


def test_only_the_player_of_the_card_can_miss_the_phrase():
    game = play(table("h2o say-the-phrase", "R7 G1 G2"), "R7")
    assert (game.host_moves(B), sizes(reported(game, "no phrase", A))) == ((), [3, 2, 2])


def test_a_slow_player_draws_a_card_and_is_passed_over():
    game = reported(table("h2o time-limit", "R1 G1"), "too slow", A)
    assert (sizes(game), game.to_move) == ([3, 2, 2], B)


def test_a_slow_player_does_not_escape_a_penalty():
    game = reported(play(table("no-mercy time-limit", "R+2 G1 G2"), "R+2"), "too slow", B)
    assert (sizes(game), game.to_move, game.owed) == ([2, 5, 2], C, 0)


def test_when_time_is_up_the_smallest_hand_wins():
    game = reported(table("h2o time-limit", "R1 G1", "B1 B2 B3", "Y1"), "time is up", A)
    assert game.rounds[0].winner == C


# Going out


@pytest.mark.parametrize("last", ["W4", "W", "RSkip", "R+2"])
def test_a_forbidden_last_card_counts_as_unplayable(last):
    game = table("h2o no-action-finish", last, draw="B1")
    assert legal(game) == {"draw"}
    assert play(game, "draw").to_move == B


def test_discard_all_is_no_way_round_finishing_on_a_number():
    game = table("no-mercy no-action-finish", "RAll RSkip")
    assert move("RAll") not in legal(game) or not play(game, "RAll").rounds


def test_several_action_cards_are_no_way_round_finishing_on_a_number():
    refused(table("h2o no-action-finish multi-same", "RSkip BSkip"), "RSkip BSkip")


def test_an_action_finish_can_cost_cards_instead():
    game = table("h2o no-action-finish", "RSkip", options={"an action finish is allowed": True})
    assert (sizes(play(game, "RSkip")), game.rounds) == ([2, 2, 2], ())


@pytest.mark.parametrize(
    ("last", "held"), [("R+2", [0, 4, 2]), ("R7", [0, 2, 2]), ("R0", [0, 2, 2])]
)
def test_a_last_draw_card_hits_and_a_last_7_or_0_moves_nothing(last, held):
    game = play(table("h2o seven-o last-card-effect", last), last)
    assert (game.rounds[0].winner, last_sizes(game)) == (A, held)


def test_a_last_draw_card_can_be_made_harmless():
    game = table("classic last-card-effect", "R+2", options={"a last draw card acts": False})
    assert last_sizes(play(game, "R+2")) == [0, 2, 2]


def gone_out(last_before, rules="h2o pull-back"):
    game = play(table(rules, "R1", "R2 B1 B2", f"{last_before} Y1 Y2"), "R1", "R2")
    assert game.rounds == ()
    return play(game, last_before)


def test_an_empty_hand_is_safe_once_play_has_gone_round():
    assert gone_out("R3").rounds[0].winner == A


def test_the_designated_card_pulls_a_player_back_in():
    game = gone_out("R+2")
    assert (sizes(game), game.rounds, game.to_move) == ([2, 2, 2], (), B)


def test_another_draw_card_pulls_nobody_back():
    game = play(gone_out("W4"), "blue")
    assert [each.winner for each in game.rounds] == [A]


def test_a_skip_does_not_keep_an_empty_hand_from_being_safe():
    assert [each.winner for each in gone_out("RSkip").rounds] == [A]


def test_the_mercy_rule_fits_a_game_that_takes_penalties_at_once():
    game = table("h2o mercy-limit", "R+2 R8 R9", many(8), options={"hand limit": 8})
    assert (play(game, "R+2").active, len(game.aside), game.to_move) == ((A, C), 9, C)


def test_a_gift_can_knock_a_player_out():
    game = table("no-mercy give-cards", "Wild_Gift R1 R2 R3 R4", many(24))
    assert play(game, "Wild_Gift", "red", "choose R1", "choose R2", "choose Ben").active == (A, C)


def test_playing_for_places_goes_on_until_one_is_left():
    game = play(table("h2o play-for-places", "R1", "R2 R3 G1", "R4"), "R1", "R2", "R4")
    assert (game.rounds[0].places, game.rounds[0].winner, game.scores) == ((A, C, B), A, (1, 0, 0))


def test_playing_for_places_the_first_out_scores_what_is_left():
    game = play(table("classic play-for-places", "R1", "R2", "G9"), "R1", "R2")
    assert game.scores == (9, 0, 0)


def test_partners_sit_opposite_and_share_the_result():
    game = play(table("classic partners", "R1", "G1", "W", "G2"), "R1")
    assert game.scores == (3, 0, 3, 0)
    assert play(table("classic partners one-round", "R1", seats=4), "R1").winners == (A, C)


def test_partners_add_their_rounds_together():
    game = play_on(unorules.Game(load("h2o", "partners"), 4, seed=1), lambda game: game.is_over)
    assert sum(each.winner in game.winners for each in game.rounds) == 3


@pytest.mark.parametrize("players", [2, 3, 5])
def test_partners_need_at_least_two_whole_teams(players):
    with pytest.raises(unorules.SetupError):
        unorules.Game(load("h2o", "partners"), players)


def test_a_team_can_be_made_to_go_out_whole():
    hands = "R1", "R2", "R3 R4", "R6 G1 G2"
    game = table("h2o partners one-round", *hands, options={"both must go out": True})
    assert play(game, "R1", "R2", "uno", "R3", "R6").active == (C, D)
    assert play(game, "R4").winners == (A, C)


def test_a_team_wins_when_both_opponents_are_knocked_out():
    hands = "R8 R9", many(10), "R+2 R6 R7", "Y7 Y7 Y8 Y8 Y9 Y9 G7 G7 G8 G8"
    game = table(
        "no-mercy-tournament partners", *hands, to_move=B, draw="B9", options={"hand limit": 10}
    )
    assert play(game, "draw", "R+2", "take").winners == (A, C)


def test_partners_pass_a_card_each_at_the_same_moment():
    game = unorules.Game(load("no-mercy", "partner-pass"), 4, seed=1)
    before, passed = game.hands, []
    for _ in range(4):
        passed.append(game.legal_moves()[0].card)
        game.apply(game.legal_moves()[0])
    for seat, partner in enumerate((C, D, A, B)):
        assert sorted(names((*game.hands[seat], passed[seat]))) == sorted(
            names((*before[seat], passed[partner]))
        )


# Setting up


def test_two_decks_double_every_card():
    assert sorted(names(load("h2o", "deck-and-deal").deck)) == sorted(names(load("h2o").deck) * 2)


def test_the_dealer_can_pick_the_hand_size():
    rules = unorules.load("no-mercy", "deck-and-deal", options={"the dealer picks": True})
    game = unorules.Game(rules, 3, seed=1)
    assert (game.to_move, legal(game)) == (C, {f"choose {size}" for size in range(5, 16)})
    assert sizes(play(game, "choose 11")) == [11, 11, 11]


@pytest.mark.parametrize(
    ("first", "then", "held"), [("RSkip", B, 7), ("R+2", B, 9), ("RRev", C, 7), ("R3", A, 7)]
)
def test_the_first_card_can_act_as_if_the_dealer_played_it(first, then, held):
    game = dealt("h2o opening-card", first, players=4)
    assert (game.to_move, sizes(game)[A]) == (then, held)


def test_the_dealer_calls_the_colour_for_a_first_wild_draw_4():
    game = dealt("h2o opening-card", "W4")
    assert (game.to_move, sizes(play(game, "blue")), game.to_move) == (C, [11, 7, 7], B)


def test_cards_can_be_turned_until_a_number_shows():
    game = dealt("h2o opening-card", "RSkip W G3", settings='set "turn up a number" to yes')
    assert (str(game.top), game.to_move) == ("green 3", A)


def test_the_first_player_can_lead_freely():
    game = unorules.Game(
        unorules.load("h2o", "opening-card", options={"lead freely": True}), 3, seed=1
    )
    assert (game.top, game.colour) == (None, None)
    assert {each.card for each in game.legal_moves()} == set(game.hands[A])


# Scoring


def test_first_to_n_counts_rounds_and_no_points():
    game = play(table("classic first-to-n", "R1", options={"rounds to win": 2}), "R1")
    assert (game.scores, game.rounds[0].points, game.is_over) == ((1, 0, 0), 0, False)


@pytest.mark.parametrize("name", ["h2o", "classic", "no-mercy"])
def test_one_round_decides_the_match(name):
    assert play(table(f"{name} one-round", "R1"), "R1").winner == A


def charged(*hands, file="penalty-points", **options):
    options = {name.replace("_", " "): value for name, value in options.items()}
    return play(table(f"classic {file}", "R1", *hands, options=options), "R1")


def test_penalty_points_are_charged_for_ones_own_cards():
    assert charged("W G3", "GSkip").scores == (0, 53, 20)


def test_reaching_the_limit_ends_the_match_for_the_lowest_score():
    assert (
        charged("W", "G1", points_limit=50).winner,
        charged("W", "G1", points_limit=51).winner,
    ) == (A, None)


def test_reaching_the_limit_can_eliminate_instead():
    game = charged("W", "G1", points_limit=50, the_limit_eliminates=True)
    assert (game.is_over, game.active, game.hands[B]) == (False, (A, C), ())


def test_the_biggest_hand_can_be_eliminated_each_round():
    assert charged("G1 G2", "W", file="biggest-hand-out").active == (A, B)


@pytest.mark.parametrize(
    ("held", "score"), [("GDouble", 18), ("GHalf", 4), ("GDouble GHalf", 9), ("GFifty GDouble", 50)]
)
def test_cards_left_in_hand_bend_the_score_in_order(held, score):
    assert charged(f"G9 {held}", "G1", file="score-cards").scores == (0, score, 1)


def test_going_out_on_a_wild_takes_20_off():
    assert play(table("classic score-cards", "W"), "W").scores[A] == -20


def test_someone_elses_wild_takes_nothing_off_the_winners_score():
    game = table("classic score-cards stack-up", "R+2", "W4 B1 B2")
    assert play(game, "R+2", "W4", "blue", "take").scores[A] == 0


# Countdown


def test_a_players_level_is_wild_for_them_alone():
    game = play(table("h2o countdown", "R1", "R2 B1 B2", "B7 G8 R3"), "R1", "R2")
    assert (sizes(game)[A], game.rounds, legal(game)) == (7, (), moves("G8", "R3"))
    assert legal(play(game, "G8")) == CALLS


def test_the_wild_number_goes_down_with_the_level():
    game = table("h2o countdown", "R1", "R2 B1 B2", seats=2, draw="G7 G8 B3 B4 Y3 Y4 Y5")
    assert legal(play(game, "R1", "R2")) == moves("G7")


def test_finishing_the_last_level_wins():
    game = play_on(table("h2o countdown", "R1", seats=2), lambda game: game.rounds)
    winner, deals = game.rounds[0].winner, [e.to_dict() for e in game.events() if e.kind == "deal"]
    assert [deal["count"] for deal in deals if deal["seat"] == winner][:-1] == [7, 6, 5, 4, 3, 2, 1]


def test_everyone_who_goes_out_on_a_stack_goes_down_a_level():
    game = table("classic countdown stack-same", "R+2", "B+2", "G1", "G2")
    assert (sizes(play(game, "R+2", "B+2", "take")), game.to_move) == ([7, 7, 5, 1], D)
