import pickle
import re
from collections import Counter
from functools import partial
from pathlib import Path

import pytest
from support.hosting import EVERYTHING, new_game
from support.table import A, B, C, house, load, many, table

import unorules
from unorules.bots import GreedyBot, RandomBot, SearchBot

QUICK_SEARCH = partial(SearchBot, budget=20)
every_bot = pytest.mark.parametrize("bot", [RandomBot, GreedyBot, QUICK_SEARCH])
thinking_bots = pytest.mark.parametrize("bot", [GreedyBot, partial(SearchBot, budget=300)])


def choices(bot, game, seat=None, seeds=4):
    view = game.view(game.to_move if seat is None else seat)
    return {str(bot(seed)(view)) for seed in range(seeds)}


def play_on(game, bots, steps):
    for _ in range(steps):
        if game.is_over:
            break
        for seat in sorted(game.active, key=lambda seat: seat == game.to_move):
            if seat != game.to_move and (move := bots[seat](game.view(seat))):
                game.apply(move, seat=seat)
                break
        else:
            game.apply(bots[game.to_move](game.view(game.to_move)))
    return game


@pytest.mark.parametrize("name", EVERYTHING)
def test_the_bots_make_legal_moves_under_every_rule(name):
    game = new_game(name)
    play_on(game, [QUICK_SEARCH(0), GreedyBot(1), RandomBot(2), GreedyBot(3)], 16)
    assert game.step == 16 or game.is_over


@every_bot
class TestEveryBot:
    def test_calls_before_going_down_to_one_card(self, bot):
        assert choices(bot, table("h2o", "R1 R2")) == {"uno"}

    def test_catches_out_of_turn(self, bot):
        game = table("h2o", "R1 G2")
        game.apply("play red 1")
        assert choices(bot, game, C) == {"catch seat 0"}

    def test_jumps_in(self, bot):
        assert choices(bot, table("h2o jump-in", "G1 G2", "G3 G4", "R5 B1 B2"), C) == {"play red 5"}

    def test_never_makes_a_false_call(self, bot):
        game = table("h2o false-call", "G1 G2 G3")
        assert len(game.legal_moves()) > 1 and game.legal_moves(B)
        assert choices(bot, game, seeds=20) == {"draw"}
        assert choices(bot, game, B) == {"None"}

    def test_lets_an_ordinary_action_go_by_out_of_turn(self, bot):
        rules = house('rule "waving"\n  action "wave" at any time:\n    nothing happens\n')
        assert choices(bot, table(rules, "G1 G2 G3"), B) == {"None"}

    def test_makes_a_careless_move_if_there_is_no_other(self, bot):
        rules = house("""
            rule "drawing"
              action "draw" on your turn:
                a careful player never does this
                you draw 1 card
        """)
        assert choices(bot, table(rules, "G1 G2 G3")) == {"draw"}

    def test_has_no_move_as_a_spectator(self, bot):
        assert bot(0)(table("h2o", "R1 R2 R3").view(None)) is None

    def test_plays_the_same_for_the_same_seed_even_when_pickled(self, bot):
        bots = [bot(1), bot(2)]
        twins = pickle.loads(pickle.dumps(bots))
        one, other = (
            play_on(unorules.Game(load("no-mercy"), 2, seed=3), each, 25) for each in (bots, twins)
        )
        assert one.events() == other.events()

    def test_is_blind_to_the_cards_that_its_seat_cannot_see(self, bot):
        hand = "R1 R+2 G5 W4 RSkip"
        one = table("classic", hand, "B1", draw="Y1 Y2", seats=2).view(A)
        other = table("classic", hand, "W", draw="R9 G9", seats=2, seed=2).view(A)
        assert [bot(seed)(one) for seed in range(8)] == [bot(seed)(other) for seed in range(8)]

    def test_refuses_a_seed_that_is_no_whole_number(self, bot):
        with pytest.raises(unorules.SetupError, match="whole number"):
            bot("7")


class TestRandomBot:
    def test_plays_rather_than_draws_and_favours_no_card(self):
        view = table("classic", "R1 R2 G5 B9").view(A)
        made = Counter(str(RandomBot(seed)(view)) for seed in range(3000))
        assert set(made) == {"play red 1", "play red 2", "play green 5"}
        assert all(900 < count < 1100 for count in made.values())

    def test_neighbouring_seeds_are_unrelated(self):
        view = table("classic", "R1 R2 B9").view(A)
        made = [RandomBot(seed)(view) for seed in range(2001)]
        assert 900 < sum(made[seed] == made[seed + 1] for seed in range(2000)) < 1100

    def test_chooses_alike_with_a_view_and_without(self):
        game, seeing, blind = unorules.Game(load("no-mercy"), 3, seed=1), RandomBot(5), RandomBot(5)
        for _ in range(100):
            move = seeing(game.view(game.to_move))
            assert blind._dice.pick(game.legal_moves(), True) == move
            game.apply(move)


@thinking_bots
class TestGoodSense:
    def test_saves_its_wild_for_the_end(self, bot):
        assert choices(bot, table("h2o", "R1 W G2", "B1 B2 B3 B4 B6", seats=2)) == {"play red 1"}

    def test_saves_a_coloured_card_that_goes_on_anything(self, bot):
        hands = "clubs_8 clubs_2 hearts_3", "spades_2 spades_3 spades_4 spades_6"
        game = table("crazy-eights", *hands, top="clubs_5", seats=2)
        assert choices(bot, game) == {"play clubs 2"}

    def test_calls_the_colour_that_it_holds(self, bot):
        game = table("h2o", "W G1 G2 G3", seats=2)
        game.apply("play Wild")
        assert choices(bot, game) == {"choose green"}

    def test_runs_out_on_a_chain_of_skips(self, bot):
        game = table("h2o", "RSkip RRev R1", "B1", seats=2)
        assert choices(bot, game) <= {"play red Skip", "play red Reverse"}

    def test_swaps_with_the_smallest_hand(self, bot):
        game = table("no-mercy", "R7 " + many(8), "B8 B9 Y8 Y9 G8 G9 R8 R9 R1", "R2 R3")
        game.apply("play red 7")
        assert choices(bot, game) == {"choose seat 2"}

    def test_knocks_out_a_full_hand(self, bot):
        game = table("no-mercy-tournament", "R1 R2 R+4 B9", many(19), seats=2)
        assert choices(bot, game) == {"play red Draw 4"}

    def test_answers_a_penalty_that_would_knock_it_out(self, bot):
        game = table("no-mercy-tournament", "R+4 B8 B9", "W6 " + many(18), seats=2)
        game.apply("play red Draw 4")
        assert choices(bot, game) == {"play Wild Draw 6"}

    def test_learns_what_a_new_card_does(self, bot):
        rules = house('card "Thump": 1 in each colour\n  the next player owes 3 cards\n')
        assert choices(bot, table(rules, "R1 RThump G2 B3 Y4", "Y9", seats=2)) == {"play red Thump"}

    def test_answers_a_new_question_in_its_own_interest(self, bot):
        game = table("classic dare-or-draw", "RDare G1 G2", "B1 B2", seats=2)
        game.apply("play red Dare")
        assert choices(bot, game) == {"choose dare"}

    def test_does_not_stall_on_an_action_that_does_nothing(self, bot):
        rules = house('rule "waving"\n  action "wave" on your turn:\n    nothing happens\n')
        game = play_on(table(rules, "G1 G2 G3", seats=2), [bot(0), RandomBot(0)], 12)
        assert any(event.kind == "draw" and event.seat == A for event in game.events())


def test_greedy_knocks_out_whoever_sits_next_after_a_change_of_seats():
    hands = (
        "R8 R9",
        "Wild_Musical_Chairs " + "RSkip BSkip GSkip YSkip " * 2,
        "R1 R2 R+4 B9",
        many(19),
    )
    game = table("no-mercy-tournament change-seats", *hands, seats=4, to_move=B)
    game.apply("play Wild Musical Chairs", "choose red", "choose seat 3")
    assert (game.to_move, choices(GreedyBot, game)) == (C, {"play red Draw 4"})


def test_search_remembers_which_colour_a_player_lacked():
    game = table("h2o", "W R9 G9 G7", "Y3", top="R5", draw="Y2", seats=2, to_move=B)
    game.apply("draw")
    game.apply("play Wild")
    # Ann holds more green, but Ben, who could not follow red, holds none of that.
    assert choices(GreedyBot, game) == {"choose green"}
    assert choices(SearchBot, game, seeds=2) == {"choose red"}


def test_search_keeps_clear_of_a_move_that_breaks_a_rule():
    rules = house("""
        rule "endless"
          when you play a 9:
            repeat until you hold 50 cards:
              nothing happens
    """)
    assert choices(QUICK_SEARCH, table(rules, "R1 R9 G2", seats=2), seeds=1) == {"play red 1"}


@pytest.mark.parametrize("budget", [0, -1, 1.5, "9"])
def test_a_budget_is_a_positive_whole_number(budget):
    with pytest.raises(unorules.SetupError, match="budget"):
        SearchBot(0, budget=budget)


@pytest.mark.parametrize("name", ["h2o", "no-mercy-tournament"])
def test_greedy_clearly_beats_random(name):
    report = unorules.simulate(load(name), 2, 150, bots=[RandomBot, GreedyBot])
    swapped = unorules.simulate(load(name), 2, 150, bots=[GreedyBot, RandomBot])
    # Even bots would win 150 of the 300, give or take 17.
    assert report.wins[1] + swapped.wins[0] > 167


def test_no_bot_names_a_card_or_a_colour():
    source = "".join(file.read_text() for file in Path(unorules.bots.__file__).parent.glob("*.py"))
    cards = {card for name in ("h2o", "no-mercy") for card in load(name).deck}
    names = {word.lower() for card in cards for word in (card.symbol, card.colour or "uno")}
    assert not names & set(re.findall(r'"([^"\n]+)"', source.lower()))


def test_a_bot_shows_what_it_is():
    shown = [repr(bot) for bot in (RandomBot(1), GreedyBot(1), SearchBot(1, budget=2000))]
    assert shown == ["<RandomBot>", "<GreedyBot>", "<SearchBot with a budget of 2,000>"]
