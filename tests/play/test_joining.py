"""A newcomer takes a seat at any moment."""

import json
import pickle
import random

import pytest
from click.testing import CliRunner
from support.hosting import GAMES, all_cards, any_move, everything_about, moments, rules_with
from support.table import A, B, C, D, E, announced, house, load, ones, play, rule, table

import unorules
from unorules import Game, IllegalMove, SaveError, SetupError
from unorules._authoring.invariants import check_offers, check_table
from unorules._cli import main
from unorules._play.saving.save_format import sealed
from unorules.bots import GreedyBot, SearchBot


def test_a_newcomer_watches_this_round_and_is_dealt_in_at_the_next():
    game = table("classic", "G1 R1", "R2", "B8")
    assert game.join("Di") == D
    assert (game.players[D], game.step, game.to_move, game.active) == ("Di", 1, A, (A, B, C))
    assert (game.hands[D], game.scores, game.teams[D]) == ((), (0, 0, 0, 0), (D,))
    assert game.why("draw", D) == "You are out of this round."
    assert str(game.events()[-1]) == "Di joins the match."
    play(game, "R1", "R2")
    assert game.rounds[0].places == (B, C, A) and game.scores == (0, 9, 0, 0)
    dealt = {e.seat: e.to_dict()["count"] for e in game.events() if e.kind == "deal"}
    assert dealt == dict.fromkeys((A, B, C, D), 7) and game.dealer == D


def test_a_newcomer_has_no_part_in_the_scoring_of_a_round_that_they_watched():
    rules = rule("when a round ends:\n  every player scores 3 points", on="classic")
    game = table(rules, "R1", "B1", "B2")
    game.join("Di")
    assert play(game, "R1").scores == (6, 3, 3, 0)


def test_a_newcomer_knows_what_a_spectator_does():
    shows = "show your cards to every player\nshow the top card of the draw pile to you"
    game = play(table(ones(shows), "R1 G1 G2", draw="B4"), "R1")
    game.join("Di")
    for each in (game, Game.from_json(game.to_json())):
        newcomer, spectator = each.view(D), each.view(None)
        assert newcomer.known == spectator.known and len(newcomer.known[A]) == 2
        assert newcomer.events() == spectator.events() and not any(newcomer.known_draw_pile)


def test_what_is_refused_changes_nothing():
    game = table("classic", "R1 G1")
    before = game.to_json()
    for name, age in (("ann", None), ("", None), (7, None), ("seat 0", None), ("Di", -1)):
        with pytest.raises(SetupError):
            game.join(name, age)
    assert game.to_json() == before
    with pytest.raises(SetupError, match="at most 10 players"):
        Game(load("classic"), 10).join("Di")
    with pytest.raises(SetupError, match="game of teams"):
        Game(load("classic", "partners"), 4).join("Ed")
    with pytest.raises(SetupError, match="deck is too small"):
        Game(load("classic", options={"hand size": 20}), 5).join("Flo")
    with pytest.raises(IllegalMove, match="match is over"):
        play(table("h2o one-round", "R1"), "R1").join("Di")


def test_a_rule_that_faults_on_joining_leaves_no_seat():
    game = table(rule("when you join:\n  repeat until you hold 1 card:\n    nothing happens"), "R1")
    before = game.to_json()
    with pytest.raises(unorules.RuleFault):
        game.join("Di")
    assert game.to_json() == before and len(game.hands) == len(game.players) == 3


def test_the_match_goes_on_while_a_newcomer_waits_and_they_may_leave_again():
    game = table("classic", "R1", "R2", seats=2)
    game.join("Cy"), game.join("Di")
    game.leave(D), game.leave(A)
    assert (game.round, game.active, game.rounds[0].places) == (2, (B, C), (B, A))


@pytest.mark.parametrize(
    ("ages", "age", "youngest"),
    [([30, 20, 40], 9, D), ([30, 20, 40], None, B), (None, 50, D)],
)
def test_an_age_counts_where_it_is_known(ages, age, youngest):
    rules = ones("the youngest player scores 1 point", on=("classic", "join-any-time"))
    game = table(rules, "R1 G1 G2", ages=ages)
    game.join("Di", age)
    for each in (Game.from_json(game.to_json()), game.view(A).sample(1), game):
        assert play(each, "R1").scores[youngest] == 1


def test_rules_stay_as_they_were_settled_for_the_table_until_the_match_is_continued():
    rules = house('set "hand size" to 3, if there are at least 3 players')
    for seats, size in (2, 7), (3, 3):
        game = Game(rules, seats, seed=1)
        game.join("Late")
        for each in (game, game.view(A).sample(1)):
            assert Game.from_json(each.to_json()).rules.options["hand size"] == size
        assert game.continue_with().rules.options["hand size"] == 3
        assert game.continue_with(players=2).rules.options["hand size"] == 7


def test_an_action_may_still_be_called_join():
    game = play(table(rule('action "join" on your turn:\n  you draw 1 card'), "R1"), "join")
    game.join("Di")
    moves = json.loads(game.to_json())["moves"]
    assert moves == [[A, "join"], [D, None, "join"]]
    assert Game.from_json(game.to_json()).events() == game.events()


class TestRulesAboutJoining:
    def test_a_newcomer_is_dealt_a_hand_at_once_and_a_stack_reaches_them(self):
        game = table("no-mercy join-any-time", "B1 B2", "B3 B4", "R+2 G1 G2", to_move=C)
        game.join("Di")
        assert (len(game.hands[D]), game.active, game.to_move) == (7, (A, B, C, D), C)
        assert (play(game, "R+2").to_move, game.owed) == (D, 2)

    def test_they_wait_for_an_open_question(self):
        game = play(table("classic join-any-time", "W G1 G2"), "W")
        asked = game.question
        game.join("Di"), game.join("Ed")
        assert game.question == asked and game.hands[D] == ()
        game = play(Game.from_json(game.to_json()), "green")
        assert [len(game.hands[seat]) for seat in (D, E)] == [7, 7] and game.to_move == B

    def test_they_run_even_if_the_answer_ends_the_round_and_nobody_is_dealt_twice(self):
        rules = house(
            'rule "hello"\n  when a player joins:\n    announce "Hello"\n    you score 100 points\n'
            'rule "end"\n  effect of a 1:\n    you choose a colour\n    you win the round',
            on=("classic", "join-any-time"),
        )
        game = play(table(rules, "R1 G1 G2"), "R1")
        game.join("Di")
        play(game, "red")
        assert (game.round, announced(game), game.scores[D]) == (2, ["Hello"], 100)
        assert [e.seat for e in game.events() if e.kind == "deal"].count(D) == 1

    def test_dealing_to_a_newcomer_who_is_not_in_the_round_is_warned_of(self):
        (warning,) = rule("when you join:\n  deal 7 cards to you").warnings
        assert "not yet in the round" in warning.message
        assert not load("classic", "join-any-time").warnings

    def test_a_player_who_was_knocked_out_can_join_the_round_again(self):
        back = "you join the round\n  deal 2 cards to you"
        rules = rule(f"effect of a 1:\n  you are knocked out\nwhen you are knocked out:\n  {back}")
        game = play(table(rules, "R1 G1 G2 G3", "R2"), "R1")
        assert (game.active, len(game.hands[A]), game.to_move) == ((A, B, C), 2, B)
        assert play(game, "R2").rounds[0].knocked_out == ()


@pytest.mark.parametrize("name", [*GAMES[:3], "flip", "point-taken", "jump-in", "play-for-places"])
@pytest.mark.parametrize("at_once", [False, True])
def test_joining_at_any_moment_holds_through_views_saves_and_rewind(name, at_once):
    rules, rng = rules_with(name), random.Random(name)
    if at_once:
        rules = unorules.loads('house rules "Ours"\n  uses "join-any-time"', on=rules)
    game, earlier = Game(rules, 2, seed=1), []
    for step in range(60):
        if game.is_over:
            break
        if len(game.players) < 5 and (game.question or step % 25 == 0):
            earlier.append((game.step, game.players, everything_about(game)))
            question, cards = game.question, all_cards(game)
            seat = game.join(f"Late {step}")
            assert game.question == question and all_cards(game) == cards
            assert game.view(seat).sample(1).view(seat) == game.view(seat)
        else:
            any_move(game, rng)
        check_table(game), check_offers(game)
    for each in (Game.from_json(game.to_json()), pickle.loads(pickle.dumps(game))):
        assert everything_about(each) == everything_about(game) and each.events() == game.events()
        for step, players, everything in earlier:
            back = Game.from_json(each.rewind(step).to_json())
            assert (back.players, everything_about(back)) == (players, everything)


def test_a_sample_takes_a_newcomer_at_its_question():
    game = next(game for game in moments("classic", 200, 200) if game.question)
    sample = game.view(game.to_move).sample(1)
    sample.join("Late")
    sample.apply(sample.default_move())
    assert everything_about(Game.from_json(sample.to_json())) == everything_about(sample)


def test_bots_play_on_beside_a_newcomer_who_waits():
    game = Game(load("classic"), 2, seed=1)
    game.join("Cy")
    for bot in (GreedyBot(1), SearchBot(1)) * 3:
        game.apply(bot(game.view(game.to_move)))
    assert game.step == 7


@pytest.mark.parametrize("moves", [[[3, None, "join"]] * 2, [[2, None, "join"]], []])
def test_a_save_whose_joins_make_no_sense_is_refused(moves):
    game = table("classic", "R1 G1")
    game.join("Di")
    with pytest.raises(SaveError):
        Game.from_json(json.dumps(sealed({**json.loads(game.to_json()), "moves": moves}))).events()


def test_the_terminal_replays_a_join(tmp_path):
    game = table("classic join-any-time", "R1 G1 G2")
    game.join("Di")
    (save := tmp_path / "game.json").write_text(play(game, "R1").to_json())
    told = " ".join(CliRunner().invoke(main, ["replay", str(save), "--as", "Di"]).output.split())
    assert "Di joins the match." in told and f"Di is dealt {game.hands[D][0]}" in told


def test_a_what_if_has_a_newcomer_from_the_line_on_which_they_join():
    rules, start = (
        load("classic", "join-any-time"),
        "the top card is red 5\nAnn holds red 1, red 2\n",
    )
    told = str(unorules.what_if(rules, f"{start}Ben holds red 3\nCy joins\nAnn plays red 1"))
    assert "Ann and Ben sit in that order" in told and "Cy is dealt 7 cards" in told
    with pytest.raises(unorules.RuleError, match="Cy has not joined yet"):
        unorules.what_if(rules, f"{start}Ben holds red 3\nexpect Cy holds 0 cards\nCy joins")
