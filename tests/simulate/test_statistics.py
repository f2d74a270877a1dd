"""The arithmetic, against published worked examples, and the verdicts built on it."""

import random
from functools import partial

import pytest
from pytest import approx
from support.simulated import FIRST_WINS, H2O, first_move, house

import unorules
from unorules._simulate import statistics
from unorules.bots import RandomBot, SearchBot


# Newcombe's examples in Statistics in Medicine 17 (1998), for one proportion and for two.
@pytest.mark.parametrize(
    ("count", "total", "interval"),
    [(81, 263, (0.2553, 0.3662)), (15, 148, (0.0624, 0.1605)), (0, 20, (0, 0.1611))],
)
def test_wilson(count, total, interval):
    assert statistics.wilson(count, total) == approx(interval, abs=5e-5)


@pytest.mark.parametrize(
    ("counts", "interval"),
    [((56, 70, 48, 80), (0.0524, 0.3339)), ((0, 10, 0, 20), (-0.1611, 0.2775))],
)
def test_the_gap_of_two_shares(counts, interval):
    assert statistics.gap_of_shares(*counts).interval == approx(interval, abs=5e-5)


def test_p_values():
    # 60 heads in 100 is 9.5 from the middle after correction, or 1.9 deviations.
    assert statistics.p_of_share(60, 100, 0.5) == approx(0.05743, abs=1e-5)
    # Two errors of 0.3 and 0.4 make 0.5, so a gap of 1 is 2 deviations.
    gap = statistics.gap_of_means(statistics.Moments(100, 6, 9), statistics.Moments(100, 5, 16))
    assert (gap.size, gap.p) == (1, approx(0.0455, abs=1e-4))
    assert gap.interval == approx((0.02, 1.98), abs=1e-3)


def test_a_mean_of_few_games_is_not_judged():
    gap = statistics.gap_of_means(statistics.Moments(5, 90, 1), statistics.Moments(500, 5, 1))
    assert gap == (85, None, 1)


def test_moments_and_percentiles():
    sample = {2: 1, 4: 3, 5: 2, 7: 1, 9: 1}
    assert statistics.moments(sample) == (8, 5, approx(32 / 7))
    assert [statistics.percentile(sample, at) for at in (0, 50, 51, 95, 100)] == [2, 4, 5, 9, 9]


def test_holm_steps_down_and_stops_at_the_first_failure():
    assert statistics.beyond_chance([0.04, 0.01, 0.03, 0.016]) == [False, True, False, True]
    assert statistics.beyond_chance([0.04, 0.02]) == [True, True]
    assert statistics.beyond_chance([0.04, 0.03]) == [False, False]


def test_fair_seats_are_seldom_called_favoured():
    chance, alarms = random.Random(1), 0
    for _ in range(1000):
        winners = chance.choices(range(6), k=200)
        p_values = [statistics.p_of_share(winners.count(seat), 200, 1 / 6) for seat in range(6)]
        alarms += any(statistics.beyond_chance(p_values))
    assert 0 < alarms <= 50


def test_a_favoured_seat_is_found():
    report = unorules.simulate(FIRST_WINS, rounds=60)
    assert report.wins == (60, 0, 0, 0)
    seats = report.to_dict()["seats"]
    assert [(s["share"], s["even"], s["beyond_chance"]) for s in seats[:2]] == [
        (1, 0.25, True),
        (0, 0.25, True),
    ]
    assert "allowing for 4 comparisons: seat 0 wins more" in " ".join(str(report).split())


def test_rotation_parts_a_bot_from_its_seat():
    bots = [first_move, RandomBot, RandomBot, RandomBot]

    def by_bot(**how):
        figures = unorules.simulate(FIRST_WINS, rounds=40, bots=bots, **how).to_dict()
        return [(b["name"], b["count"], b["even"], b["beyond_chance"]) for b in figures["bots"]]

    assert by_bot() == [("first_move", 40, 0.25, True), ("RandomBot", 0, 0.75, True)]
    assert by_bot(rotate=True) == [("first_move", 10, 0.25, False), ("RandomBot", 30, 0.75, False)]


def test_a_rotated_win_goes_to_the_bot_that_sat_there():
    def noting(seed):
        def bot(view):
            seats.append(view.seat)
            return first_move(seed)(view)

        return bot

    for seed in range(6):
        seats, bots = [], [RandomBot, noting, RandomBot]
        report = unorules.simulate(H2O, 3, rounds=1, bots=bots, seed=seed, rotate=True)
        assert report.to_dict()["bots"][1]["count"] == (seats[0] in report.games[0].winners)


def test_partners_share_their_wins():
    rules = house('rule "at once"\n  when a turn ends:\n    you win the round', ["h2o", "partners"])
    report = unorules.simulate(rules, rounds=20, bots=[first_move, RandomBot] * 2)
    figures = report.to_dict()
    assert report.wins[:2] == report.wins[2:] and sum(report.wins) == 40
    assert {each["even"] for each in figures["seats"] + figures["bots"]} == {0.5}
    assert [bot["count"] for bot in figures["bots"]] == list(report.wins[:2])


def test_different_bots_have_different_names():
    bots = [
        lambda seed: RandomBot(seed),
        lambda seed: RandomBot(seed),
        partial(SearchBot, budget=1),
    ]
    figures = unorules.simulate(FIRST_WINS, 3, rounds=1, bots=bots).to_dict()
    names = [bot["name"] for bot in figures["bots"]]
    assert names == ["<lambda>", "<lambda> (seat 1)", "SearchBot(budget=1)"]


def test_a_comparison_finds_what_differs_and_says_how_many_it_made():
    small = unorules.simulate(unorules.load("h2o", options={"hand size": 1}), rounds=60)
    comparison = unorules.compare(small, unorules.simulate(H2O, rounds=60))
    figures = comparison.to_dict()
    found = {(each["measure"], each["which"]): each for each in figures["differences"]}
    length = found["round_moves", None]
    assert length["beyond_chance"] and length["interval"][1] < 0
    assert length["value"] == approx(small.moves / 60)
    # Moves, turns, hand, penalty and four seats. Nobody is knocked out, and all rounds end alike.
    assert len(found) == 8 and found["seats", 3]["value"] == approx(small.wins[3] / 60)
    assert [measure for measure, _ in found][3:] == ["seats"] * 4 + ["round_turns"]
    assert "making 8 comparisons" in " ".join(str(comparison).split())
    assert "UNO H2O (hand size 1) against UNO H2O" in comparison.to_html()


def test_a_report_does_not_differ_from_itself():
    report = unorules.simulate(H2O, rounds=30)
    differences = unorules.compare(report, report).to_dict()["differences"]
    assert {(each["difference"], each["beyond_chance"]) for each in differences} == {(0, False)}


def test_only_like_reports_are_compared():
    rounds, matches = unorules.simulate(H2O, rounds=1), unorules.simulate(H2O, matches=1)
    with pytest.raises(unorules.SetupError, match="rounds can't be compared"):
        unorules.compare(rounds, matches)
    with pytest.raises(unorules.SetupError, match="Two reports"):
        unorules.compare(H2O, H2O)
