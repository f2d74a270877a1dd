"""House rules about penalties and the answers to them."""

import pytest
from support.table import A, B, C, D, hand, legal, moves, play, play_on, sizes, table


@pytest.mark.parametrize(
    ("file", "attack", "answers"),
    [
        ("stack-same", ["R+2"], ["B+2"]),
        ("stack-same", ["W4", "blue"], ["W4"]),
        ("stack-up", ["R+2"], ["B+2", "W4"]),
        ("stack-up", ["W4", "blue"], ["W4"]),
        ("stack-any", ["W4", "green"], ["B+2", "W4"]),
        ("reverse-reflect", ["R+2"], ["RRev"]),
        ("reverse-reflect", ["W4", "blue"], ["BRev"]),
        ("skip-forward", ["R+2"], ["RSkip"]),
        ("skip-stack", ["RSkip"], ["RSkip", "BSkip"]),
    ],
)
def test_what_answers_a_penalty(file, attack, answers):
    game = table(f"h2o {file}", "R+2 W4 RSkip G1", "B+2 W4 W RRev BRev RSkip BSkip R1")
    assert legal(play(game, *attack)) == moves("take", *answers)


@pytest.mark.parametrize("file", ["stack-same", "reverse-reflect", "skip-forward", "star-shield"])
def test_a_penalty_waits_whatever_its_victim_holds(file):
    game = play(table(f"h2o {file}", "R+2 G1 G2"), "R+2")
    assert (game.to_move, legal(game)) == (B, {"take"})


def test_a_penalty_that_no_rule_answers_does_not_wait():
    game = play(table("h2o skip-stack", "R+2 G1 G2", "RSkip B1"), "R+2")
    assert (sizes(game), game.to_move) == ([2, 4, 2], C)


def test_a_reflected_penalty_can_be_reflected_again():
    game = table("h2o reverse-reflect", "R+2 RRev G1 G2", "RRev B1 B2")
    assert (play(game, "R+2", "RRev").to_move, game.owed, game.direction) == (A, 2, -1)
    assert (play(game, "RRev").to_move, game.owed, game.direction) == (B, 2, 1)
    assert (sizes(play(game, "take")), game.to_move) == ([2, 4, 2], C)


def test_with_two_players_a_reflecting_reverse_skips_nobody():
    game = table("h2o reverse-reflect", "R+2 G1 G2", "RRev B1 B2", seats=2)
    assert (sizes(play(game, "R+2", "RRev", "take")), game.to_move) == ([4, 2], B)


def test_a_skip_hands_the_debt_on_unchanged():
    game = play(table("h2o skip-forward", "R+2 G1 G2", "RSkip B1 B2", seats=4), "R+2", "RSkip")
    assert (sizes(play(game, "take")), game.to_move) == ([2, 2, 4, 2], D)


@pytest.mark.parametrize("name", ["h2o", "classic"])
@pytest.mark.parametrize(
    ("file", "last"),
    [
        ("reverse-reflect", "RRev"),
        ("skip-forward", "RSkip"),
        ("cancel-card", "BCancel"),
        ("star-shield", "Wild_Star"),
    ],
)
def test_a_last_card_that_answers_a_penalty_wins(name, file, last):
    game = play(table(f"{name} {file}", "R+2 G1 G2", last), "R+2", last)
    assert play_on(game, lambda game: game.rounds or game.step > 4).rounds[0].winner == B


def test_a_cancel_card_wipes_out_a_whole_stack():
    game = table("no-mercy cancel-card", "R+2 G1 G2", "W6 B1 B2", "YCancel Y1 Y2")
    play(game, "R+2", "W6", "blue", "YCancel")
    assert (sizes(game), game.owed, game.to_move, game.colour) == ([2, 2, 2], 0, A, "yellow")


def test_a_cancel_card_can_be_made_to_match():
    game = table(
        "h2o cancel-card", "R+2 G1 G2", "RCancel BCancel B1", options={"a Cancel must match": True}
    )
    assert legal(play(game, "R+2")) == moves("RCancel", "take")


def test_a_star_makes_the_attacker_draw_and_play_goes_on():
    game = play(
        table("h2o star-shield", "R+2 G1 G2", "Wild_Star B1 B2"), "R+2", "Wild_Star", "blue"
    )
    assert (sizes(game), game.to_move, game.direction, game.colour) == ([4, 2, 2], C, 1, "blue")


def test_a_star_with_no_penalty_is_a_plain_wild():
    game = table("h2o star-shield", "R+2 G1 G2", "B1", "Wild_Star Y1 Y2")
    assert sizes(play(game, "R+2", "take", "Wild_Star", "blue")) == [2, 3, 2]


def test_a_skip_that_is_passed_on_costs_one_turn():
    game = table("h2o skip-stack", "RSkip B1 G1 G2", "BSkip B2 Y1 Y2")
    assert play(game, "RSkip", "BSkip", "take", "B1", "B2").to_move == C
    assert sizes(game) == [2, 2, 2]


def test_skips_that_add_up_cost_that_many_of_the_victims_own_turns():
    hands = "RSkip B1 B2 G1 G2", "BSkip B3 B4 Y1 Y2"
    game = play(
        table("h2o skip-stack", *hands, options={"skips add up": True}), "RSkip", "BSkip", "take"
    )
    assert play(game, "B1", "B3").to_move == A
    assert play(game, "B2", "B4").to_move == C


@pytest.mark.parametrize(("name", "answer"), [("h2o", []), ("no-mercy", ["take"])])
def test_a_victim_who_keeps_the_turn_may_play_any_card(name, answer):
    game = table(f"{name} draw-keeps-turn", "R+2 G1 G2", "R1 B1", draw="R3 B3")
    assert (play(game, "R+2", *answer).to_move, legal(game)) == (B, moves("R1", "R3"))


def test_a_victim_who_keeps_the_turn_may_still_have_to_draw():
    game = play(table("h2o draw-keeps-turn", "R+2 G1 G2", "B1", draw="B2 B3"), "R+2")
    assert (game.to_move, legal(game)) == (B, {"draw"})


def test_a_dishonest_wild_draw_4_can_be_blocked():
    assert legal(table("classic plus4-honest", "W4 R1 G1")) == moves("R1", "draw")
    assert sizes(play(table("classic plus4-honest", "W4 B5 G1"), "W4", "blue")) == [2, 6, 2]


def test_the_challenge_can_be_dropped():
    assert sizes(play(table("classic no-challenge", "W4 R1 G1"), "W4", "blue")) == [2, 6, 2]


@pytest.mark.parametrize(
    ("defence", "deflected"), [("RRev", (A, 2, 2, -1)), ("RSkip", (C, 2, 2, 1))]
)
def test_a_roll_either_deflects_a_penalty_or_doubles_it(defence, deflected):
    hands = "R+2 G1 G2", f"{defence} B1 B2"
    games = [play(table("h2o dice-defence", *hands, seed=n), "R+2", defence) for n in range(12)]
    outcomes = {(game.to_move, game.owed, sizes(game)[B], game.direction) for game in games}
    assert outcomes == {deflected, (C, 0, 6, 1)}


@pytest.mark.parametrize(
    ("held", "left"),
    [
        ("Wild_Charm", 2),
        ("Wild_Charm Wild_Charm", 2),
        ("Wild_Jinx", 4),
        ("Wild_Charm Wild_Jinx", 4),
    ],
)
def test_held_cards_change_a_penalty(held, left):
    game = play(table("h2o held-charm", "R+2 G1 G2", held), "R+2")
    assert (sizes(game)[B], "Wild Jinx" in hand(game, B)) == (left, False)
    assert (game.to_move, str(game.top), game.colour) == (C, "red Draw 2", "red")


def test_a_charm_takes_a_card_off_a_cheats_penalty():
    game = table("classic held-charm", "W4 R1 Wild_Charm")
    assert sizes(play(game, "W4", "blue", "challenge")) == [2 + 3, 2, 2]


@pytest.mark.parametrize(
    ("target", "after", "then"), [("Ben", [2, 4, 2, 2], C), ("Cy", [2, 2, 4, 2], D)]
)
def test_a_draw_card_can_be_aimed(target, after, then):
    game = play(table("h2o targeted-draw", "R+2 G1 G2", seats=4), "R+2", f"choose {target}")
    assert (sizes(game), game.to_move) == (after, then)


def test_an_aimed_wild_draw_4_is_challenged_by_its_target():
    game = play(table("classic targeted-draw", "W4 R1 G2"), "W4", "blue", "choose Cy", "challenge")
    assert (sizes(game), game.to_move) == ([6, 2, 2], C)


def test_a_dishonest_wild_draw_colour_is_blocked_too():
    hands = "Wild_Draw_Colour pink_1 teal_2", "teal_3"
    game = table("flip plus4-honest", *hands, top="pink_5", seats=2)
    assert legal(game) == moves("pink_1", "draw")
