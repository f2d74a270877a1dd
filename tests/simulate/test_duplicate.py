"""Bots compared on the same deals, from each seat."""

import random
from collections import Counter

from pytest import approx
from support.simulated import FIRST_WINS, H2O, Viewing, first_move

import unorules
from unorules._simulate import statistics
from unorules.bots import RandomBot


def test_a_bot_holds_each_hand_of_each_deal():
    held = []

    def noting(seed):
        def bot(view):
            if not seen:
                seen.append(view.seat)
                held.append(view.seat)
            return first_move(seed)(view)

        seen = []
        return bot

    report = unorules.simulate(
        H2O, 3, rounds=5, bots=[noting, RandomBot, RandomBot], duplicate=True
    )
    assert held == [0, 1, 2, 0, 1, 2]
    deals = [report.replay(game.seed).rewind(0).hands for game in report.games]
    assert deals == [deals[0]] * 3 + [deals[3]] * 3 and deals[0] != deals[3]
    assert [report.replay(game.seed).step for game in report.games] == [
        game.moves for game in report.games
    ]
    assert "6 rounds (2 deals, from every seat)" in str(report)


def test_between_bots_that_play_alike_no_luck_is_left():
    report = unorules.simulate(H2O, 2, rounds=60, bots=[Viewing, RandomBot], duplicate=True)
    figures = report.to_dict()
    assert [bot["count"] for bot in figures["bots"]] == [30, 30]
    low, high = figures["bots"][0]["interval"]
    assert 0.46 < low < high < 0.54
    # The two games of a deal have one winning seat, so the seats have had only 30 trials.
    seat = figures["seats"][0]
    assert seat["interval"] == approx(statistics.wilson(seat["count"] / 2, 30), abs=0.01)


def test_a_seats_luck_goes_to_no_bot():
    bots = [first_move, RandomBot, RandomBot, RandomBot]
    report = unorules.simulate(FIRST_WINS, rounds=40, bots=bots, duplicate=True)
    assert report.wins == (40, 0, 0, 0) and "No bot is ahead beyond chance." in str(report)


def test_equal_bots_are_seldom_told_apart():
    """In half of the deals the cards decide, and in the rest a toss does."""
    chance, alarms = random.Random(1), 0
    for _ in range(1000):
        deals = Counter((won, 2) for won in chance.choices([0, 1, 2], [1, 6, 1], k=100))
        share = sum(won * times for (won, _), times in deals.items()) / 200
        worth = statistics.worth(deals)
        alarms += statistics.p_of_share(share * worth, worth, 0.5) <= statistics.LEVEL
    assert 20 < alarms <= 55
