"""Time-outs, players who leave, stale moves, and going back."""

import pytest
from support.hosting import GAMES, everything_about, rules_with
from support.table import A, B, C, D, cards, hand, house, load, names, play, refused, sizes, table

import unorules


@pytest.mark.parametrize(
    ("rules", "hands", "before", "default"),
    [
        ("h2o", ["R1 G1 G2"], [], "play red 1"),
        ("h2o", ["G1 G2"], [], "draw"),
        ("classic", ["W4 RSkip G5"], [], "play green 5"),
        ("classic", ["W4 RSkip G2"], [], "play red Skip"),
        ("classic", ["W4 G1 G2"], [], "play Wild Draw 4"),
        ("classic seven-swap", ["R7 R9 G2"], [], "play red 9"),
        ("classic", ["G1 G2 G3"], [], "draw"),
        ("h2o", ["R1 G1"], [], "uno"),
        ("h2o", ["R1 G1"], ["R1"], "catch seat 0"),
        ("h2o false-call", ["G1 G2 G3"], [], "draw"),
        ("h2o ask-for-help", ["G1 G2"], [], "draw"),
        ("classic", ["W4 G1 G2"], ["W4", "red"], "take"),
        ("no-mercy", ["R+2 G1 G2", "W6 B1 B2"], ["R+2"], "take"),
        ("h2o", ["W G1 B2 B3"], ["W"], "choose blue"),
        ("h2o multi-same", ["R1 G1 G2"], ["R1"], "choose done"),
        ("h2o seven-optional", ["R7 G1 G2"], ["R7"], "choose no"),
        ("h2o seven-swap", ["R7 G1 G2"], ["R7"], "choose seat 1"),
    ],
)
def test_the_default_move_is_the_harmless_one(rules, hands, before, default):
    assert str(play(table(rules, *hands), *before).default_move()) == default


@pytest.mark.parametrize(("drawn", "default"), [("R9", "play red 9"), ("B9", "pass")])
def test_after_a_draw_the_default_move_ends_the_turn(drawn, default):
    assert str(play(table("classic", "G1 G2 G3", draw=drawn), "draw").default_move()) == default


def test_default_moves_never_go_round_on_an_action_that_does_not_end_the_turn():
    text = """
        rule "fidget"
          action "hum" on your turn:
            announce "Hmm."
          action "wave" at any time:
            a careful player always does this
            announce "Hello."
    """
    game = table(house(text), "G1 G2 G3", draw="B1")
    made = []
    while game.to_move == A:
        made.append(str(game.default_move()))
        game.apply(made[-1])
    assert made[0] == "wave" and "draw" in made and len(set(made)) == len(made)


@pytest.mark.parametrize("name", [*GAMES, "cursed-cards", "no-action-finish"])
def test_a_table_that_everyone_has_abandoned_finishes_its_round(name):
    game = unorules.Game(rules_with(name), 3, seed=1)
    while not game.rounds and game.step < 3_000:
        game.apply(game.default_move())
    assert game.rounds


def test_there_is_no_default_move_once_the_match_is_over():
    with pytest.raises(unorules.IllegalMove, match="over"):
        play(table("h2o one-round", "R1"), "R1").default_move()


def test_when_a_cheat_leaves_no_bystander_pays_for_the_challenge():
    game = play(table("classic", "W4 R1 R2", seats=4), "W4", "blue")
    game.leave(A)
    play(game, "challenge")
    assert (sizes(game), game.owed, game.to_move) == ([0, 2, 2, 2], 0, B)


def test_after_a_time_out_at_a_colour_one_is_in_force():
    game = play(table("h2o", "W G1 G2"), "W")
    game.apply(game.default_move())
    assert (game.colour, game.question, game.to_move) == ("green", None, B)


@pytest.mark.parametrize(("wild", "held"), [("W", 2), ("W4", 6)])
def test_after_leaving_at_a_colour_one_is_in_force(wild, held):
    game = play(table("h2o", f"{wild} G1 G2"), wild)
    game.leave(A)
    assert (game.colour, game.question, sizes(game)) == ("red", None, [0, held, 2])
    assert game.legal_moves()


def test_leaving_at_the_colour_of_the_first_card_still_gives_a_colour():
    games = (unorules.Game(load("classic"), 3, seed=seed) for seed in range(200))
    game = next(game for game in games if game.question)
    assert game.colour is None
    game.leave(game.to_move)
    assert game.colour is not None and game.question is None


@pytest.mark.parametrize(("leaver", "mover"), [(C, D), (A, C)])
def test_the_turn_moves_on_only_if_its_player_leaves(leaver, mover):
    game = table("h2o", "R1 G1", seats=4, to_move=C)
    held = hand(game, leaver)
    game.leave(leaver)
    assert (game.to_move, game.step, sorted(names(game.aside))) == (mover, 1, held)
    assert leaver not in game.active and game.events()[0].kind == "leave"


def test_the_last_player_left_wins_the_match():
    game = table("classic", "R1 G1")
    game.leave(A)
    game.leave(C)
    assert (game.is_over, game.winner, game.to_move) == (True, B, None)
    with pytest.raises(unorules.IllegalMove, match="over"):
        game.leave(B)


def test_a_player_who_has_left_has_no_moves_cannot_leave_again_and_is_not_dealt_in():
    game = table("classic", "R1")
    game.leave(B)
    assert refused(game, "draw", seat=B) == "You have left the match."
    with pytest.raises(unorules.IllegalMove, match="Ben has already left"):
        game.leave(B)
    play(game, "R1")
    assert (len(game.rounds), game.active, game.hands[B]) == (1, (A, C), ())


def test_a_penalty_lapses_when_its_victim_leaves():
    game = play(table("no-mercy", "R+2 G1 G2"), "R+2")
    game.leave(B)
    assert (game.owed, game.to_move, sizes(game)) == (0, C, [2, 0, 2])


def test_a_player_who_leaves_can_no_longer_be_chosen():
    game = play(table("no-mercy", "R7 G1 G2", seats=4), "R7")
    game.leave(C)
    assert names(game.legal_moves()) == ["choose seat 1", "choose seat 3"]


def test_a_question_put_to_everyone_goes_on_without_the_leaver():
    game = table("h2o point-taken", "Wild_Point_Taken G1 G2", seats=4)
    play(game, "Wild_Point_Taken", "red", "choose Ben")
    game.leave(B)
    play(game, "choose Ann", "choose Ann")
    assert sizes(game) == [4, 0, 2, 2]


def test_a_team_plays_on_with_one_partner_and_wins_when_the_other_team_has_gone():
    game = table("h2o partners", "R1 G1", seats=4)
    game.leave(B)
    assert not game.is_over and game.teams == ((A, C), (B, D))
    game.leave(D)
    assert game.winners == (A, C)


def test_a_move_for_an_earlier_step_is_stale():
    game = table("h2o", "R1 G1 G2", "R2 B1 B2")
    game.apply("play red 1", at=0)
    assert "step 0" in refused(game, "R2", at=0, error=unorules.StaleMove)
    game.leave(C)
    refused(game, "R2", at=1, error=unorules.StaleMove)
    assert "not '2'" in refused(game, "R2", at="2", error=unorules.SetupError)
    game.apply("play red 2", at=2)


def test_rewinding_gives_the_game_as_it_stood_at_every_step():
    game, stood = unorules.Game(load("classic", "seven-o"), 4, seed=3), {}
    for step in range(300):
        if step % 37 == 0 or step in (128, 129, 299):
            stood[step] = everything_about(game), game.events()
        if step == 50:
            game.leave(D)
        else:
            game.apply(game.legal_moves()[0])
    for source in (game, unorules.Game.from_json(game.to_json())):
        for step, then in stood.items():
            back = source.rewind(step)
            assert (everything_about(back), back.events()) == then
    assert game.step == 300 and game.rewind(300).to_json() == game.to_json()


def test_a_rewound_game_can_take_another_course():
    game = play(table("h2o", "R1 R2 G1", "R3 B1 B2"), "R1", "R3")
    other = play(game.rewind(0), "R2")
    assert (hand(other, A), hand(game, A)) == (cards("R1 G1"), cards("R2 G1"))
    assert list(map(str, other.events())) == ["Ann plays red 2."]


@pytest.mark.parametrize("step", [-1, 2, "0", None, 0.0])
def test_there_is_no_rewinding_to_a_step_that_never_was(step):
    with pytest.raises(unorules.SetupError, match="step"):
        play(table("h2o", "R1 G1 G2"), "R1").rewind(step)


def test_the_winner_can_leave_while_a_rule_still_asks_them_something():
    game = table(house('rule "a"\n  when you win the round:\n    you choose 1 or 2'), "R1", seats=2)
    game.leave(B)
    game.leave(A)
    assert (game.is_over, game.winner) == (True, A)


def test_a_card_that_a_rule_has_its_holder_pick_is_among_the_moves_there_can_be():
    rules = house('rule "a"\n  when you play a 1:\n    you discard 1 card')
    game = play(table(rules, "R1 G1 G2 G3"), "R1")
    assert game.question and set(game.legal_moves()) <= set(rules.moves(3))


def test_present_tells_who_has_left_from_who_only_sits_the_round_out():
    game = play(table("h2o play-for-places", "R1", seats=4), "R1")
    game.leave(C)
    game.join("Ed")
    for each in (game, game.view(B), game.view(B).sample(1), game.from_json(game.to_json())):
        assert (each.present, each.active) == ((A, B, D, 4), (B, D))
    assert game.view(None).to_dict()["present"] == [A, B, D, 4]
