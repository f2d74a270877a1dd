"""Faults, cut-offs and Ctrl-C."""

import itertools

import pytest
from support.simulated import ENDLESS, FIRST_WINS, H2O, LOOPS_ON_A_ZERO, Viewing, first_move, house

import unorules
from unorules import _limits
from unorules.bots import RandomBot


@pytest.fixture(autouse=True)
def _loops_end_sooner(monkeypatch):
    monkeypatch.setattr(_limits, "OPERATIONS", 20_000)


@pytest.mark.parametrize("bots", [RandomBot, Viewing])
def test_a_game_that_faults_is_named_and_the_run_goes_on(bots):
    report = unorules.simulate(LOOPS_ON_A_ZERO, rounds=20, bots=bots)
    sound = unorules.simulate(H2O, rounds=20)
    for game, same in zip(report.games, sound.games, strict=True):
        if not game.fault:
            assert game == same
    faulty = [game for game in report.games if game.fault]
    assert 0 < len(faulty) < 20
    assert all("spinning, ours.uno:5" in game.fault and not game.winners for game in faulty)
    (fault,) = report.to_dict()["faults"]
    assert fault["seeds"] == [game.seed for game in faulty]
    assert sum(report.wins) == report.to_dict()["decided"] == 20 - len(faulty)
    assert str(faulty[0].seed) in str(report)
    assert f"{len(faulty)} with a fault" in repr(report)

    game = report.replay(faulty[0].seed)
    assert game.step == faulty[0].moves
    with pytest.raises(unorules.RuleFault, match="spinning"):
        game.apply(next(move for move in game.legal_moves() if str(move).endswith(" 0")))


@pytest.mark.parametrize("bots", [RandomBot, Viewing])
def test_a_fault_in_the_deal_is_counted_too(bots):
    loop = "repeat until there are 9 players:\n      nothing happens"
    rules = house(f'rule "spinning"\n  when the cards are dealt:\n    {loop}')
    report = unorules.simulate(rules, rounds=3, bots=bots)
    assert [(game.moves, "spinning" in game.fault) for game in report.games] == [(0, True)] * 3
    assert "3 rounds had a fault" in str(report)
    assert "3 rounds had a fault" in report.to_html()


def test_a_game_that_never_ends_is_cut_off():
    report = unorules.simulate(ENDLESS, rounds=3, max_moves=50)
    assert [(g.cut_off, g.moves, g.winners, g.fault) for g in report.games] == [
        (True, 50, (), None)
    ] * 3
    assert report.to_dict()["cut_off"] == [game.seed for game in report.games]
    assert report.to_dict()["spreads"]["round_moves"] is None
    assert report.replay(report.games[1].seed).step == 50
    assert "3 rounds had not ended after 50 moves" in str(report)


def test_a_game_that_ends_on_its_last_allowed_move_is_not_cut_off():
    (game,) = unorules.simulate(H2O, rounds=1).games
    assert unorules.simulate(H2O, rounds=1, max_moves=game.moves).games[0] == game
    assert unorules.simulate(H2O, rounds=1, max_moves=game.moves - 1).games[0].cut_off


def test_a_round_with_no_winner_is_one_game_and_no_win():
    rules = house('rule "off"\n  when a turn ends:\n    the round ends with no winner')
    report = unorules.simulate(rules, rounds=5)
    assert {(game.winners, game.rounds, game.ending) for game in report.games} == {
        ((), 1, "no winner: off")
    }
    assert report.wins == (0, 0, 0, 0)
    assert 'No winner, by "off"' in str(report)


@pytest.mark.parametrize(
    ("bot", "message"),
    [
        (lambda view: 1 / 0, "raised ZeroDivisionError('division by zero') (test_troubles.py:"),
        (lambda view: None, "gave None, which is not a legal move"),
        (lambda view: "take", "not a legal move"),
        (lambda view: [3], "gave [3]"),
        (lambda view: "juggle", "juggle"),
    ],
)
def test_a_bot_that_misbehaves_is_a_fault(bot, message):
    report = unorules.simulate(H2O, 2, rounds=2, bots=[RandomBot, lambda seed: bot])
    assert all(message in game.fault for game in report.games)


def test_endlessly_varied_faults_are_not_all_kept():
    def complaining(seed):
        def bot(view):
            raise ValueError(seed)

        return bot

    report = unorules.simulate(H2O, rounds=150, bots=complaining)
    faults = report.to_dict()["faults"]
    assert [len(fault["seeds"]) for fault in faults] == [1] * 100 + [50]


def test_ctrl_c_gives_the_games_so_far():
    calls = itertools.count()

    def interrupting(seed):
        if next(calls) == 4 * 30:
            raise KeyboardInterrupt
        return first_move(seed)

    report = unorules.simulate(FIRST_WINS, rounds=1000, bots=interrupting)
    played = len(report.games)
    assert report.interrupted and 0 < played < 30
    whole = unorules.simulate(FIRST_WINS, rounds=played, bots=first_move)
    assert not whole.interrupted
    assert (report.games, report.moves, report.wins) == (whole.games, whole.moves, whole.wins)
    assert "Stopped early, short of the 1,000 asked for." in " ".join(str(report).split())


def test_ctrl_c_before_any_game_gives_an_empty_report():
    def bot(view):
        raise KeyboardInterrupt

    report = unorules.simulate(H2O, bots=lambda seed: bot)
    assert (len(report.games), report.wins, report.moves) == (0, (0, 0, 0, 0), 0)
    assert "0 rounds" in str(report) and "0 rounds" in report.to_html()
    compared = unorules.compare(report, unorules.simulate(H2O, rounds=2))
    assert compared.to_dict()["differences"] == []
    assert "Too few games" in str(compared)


def test_progress_counts_up_to_the_whole():
    told = []
    unorules.simulate(FIRST_WINS, rounds=100, progress=lambda *both: told.append(both))
    assert len(told) > 1 and told == sorted(set(told)) and told[-1] == (100, 100)
