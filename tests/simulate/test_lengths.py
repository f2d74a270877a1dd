"""Lengths in turns and minutes, compared and swept."""

import csv
import io
import json

import pytest
from click.testing import CliRunner
from pytest import approx
from support.simulated import ENDLESS, FIRST_WINS, H2O, first_move, house

import unorules
from unorules._cli import main
from unorules.bots import GreedyBot, RandomBot

# No card has an effect, and nobody can go out in time, so a round is just so many turns.
TIMED = house(
    """
option "turns" is 4, from 1 to 6
option "idle" is no
counter "taken"
rule "the first card"
  when the cards are dealt:
    set "taken" to 0
    turn up a number card
rule "plain cards"
  effect of a card:
    nothing happens
rule "time"
  when a turn ends:
    add 1 to "taken"
    if "taken" is at least "turns":
      you win the round
""",
    title="Timed",
)


def timed(turns, **how):
    return unorules.sweep(TIMED, "turns", [turns], **how).reports[turns]


def said(result):
    return " ".join(str(result).split())


@pytest.fixture(scope="module")
def swept():
    return unorules.sweep(TIMED, "Turns", [6, "2", 4], rounds=30, pace=15)


class TestTurns:
    def test_a_turn_of_several_moves_counts_once(self):
        report = timed(5, rounds=20)
        assert {game.turns for game in report.games} == {5} and report.moves > 5 * 20

    def test_a_jump_in_is_a_turn_and_the_one_that_it_cuts_off_is_not(self):
        # Each turn is one play or one draw.
        plain = 'rule "plain"\n  effect of a card:\n    nothing happens\n'
        brief = 'rule "after drawing"\n  when you use "draw":\n    your turn ends\n'
        report = unorules.simulate(house(plain + brief, ["h2o", "jump-in"]), rounds=5)
        assert report.to_dict()["rule_uses"]["jumping in"]
        for game in report.games:
            events = map(unorules.Event.to_dict, report.replay(game.seed).events())
            assert game.turns == sum(
                e["kind"] == "play" or e.get("action") == "draw" for e in events
            )

    def test_each_round_of_a_match_counts_its_own(self):
        report = timed(3, matches=5)
        assert report.to_dict()["spreads"]["round_turns"]["histogram"][0][0] == 3
        assert report.to_dict()["spreads"]["round_turns"]["max"] == 3
        assert all(game.turns == 3 * game.rounds > 3 for game in report.games)

    def test_minutes_are_at_the_pace(self):
        assert timed(5, rounds=2).to_dict()["minutes"]["round"]["mean"] == 0.5
        slow = timed(5, rounds=2, pace=30)
        assert "A round takes about 2.5 minutes at 30 seconds a turn: 5.00 turns" in said(slow)

    @pytest.mark.parametrize("pace", [0, -1, "6", None, True, float("inf")])
    def test_a_pace_is_some_seconds(self, pace):
        with pytest.raises(unorules.SetupError, match="seconds in a turn"):
            unorules.simulate(H2O, rounds=1, pace=pace)


class TestSweep:
    def test_each_value_gets_the_report_that_simulate_gives(self):
        how = {"rounds": 6, "seed": 3, "bots": [GreedyBot, RandomBot], "players": 2}
        sweep = unorules.sweep(H2O, "hand size", range(2, 4), duplicate=True, **how)
        for size in (2, 3):
            rules = unorules.load("h2o", options={"hand size": size})
            assert sweep.reports[size] == unorules.simulate(rules, duplicate=True, **how)

    def test_the_deals_are_the_same(self, swept):
        def deals(report):
            return [report.replay(game.seed).rewind(0).hands for game in report.games[:3]]

        assert deals(swept.reports[2]) == deals(swept.reports[6])

    def test_the_finding_comes_first(self, swept):
        assert said(swept).startswith(
            "A round takes from 0.5 minutes with turns 2 to 1.5 minutes with turns 6, "
            "at 15 seconds a turn. UNO H2O + Timed, by turns"
        )

    def test_the_table_and_the_chart(self, swept):
        assert "4 1.0 1.0 to 1.0 1.0 to 1.0 4.00" in said(swept)
        bars = [line.count("#") for line in str(swept).splitlines() if "#" in line]
        assert [bar / bars[0] for bar in bars] == approx([1, 1 / 3, 2 / 3], abs=0.02)
        assert swept.to_html().count("<circle") == 3 and "<circle" in swept._repr_html_()

    def test_as_data(self, swept):
        figures = json.loads(json.dumps(swept.to_dict(), allow_nan=False))
        assert (figures["option"], figures["values"]) == ("turns", [6, 2, 4])
        assert [each["minutes"]["round"]["mean"] for each in figures["reports"]] == [1.5, 0.5, 1]
        rows = list(csv.DictReader(io.StringIO(swept.to_csv())))
        assert len(rows) == 90 and all(row["value"] == row["turns"] for row in rows)

    def test_an_option_that_changes_nothing_is_not_said_to(self):
        sweep = unorules.sweep(TIMED, "idle", ["yes", False], rounds=30)
        assert list(sweep.reports) == [True, False]
        assert "no difference between the values of idle is beyond chance" in said(sweep)

    def test_games_that_never_end(self):
        sweep = unorules.sweep(ENDLESS, "hand size", [3, 4], rounds=2, max_moves=5)
        assert said(sweep).startswith("No round was finished.")
        assert "Unfinished games with hand size 4" in sweep.to_html()

    def test_the_finding_owns_to_the_games_that_it_leaves_out(self):
        sweep = unorules.sweep(TIMED, "turns", [1, 6], rounds=3, max_moves=5)
        assert sweep.to_dict()["finding"] == (
            "A round takes 0.1 minutes with turns 1, at 6 seconds a turn, leaving out 3 unfinished."
        )

    def test_ctrl_c_gives_the_sweep_so_far(self):
        def press(done, total):
            assert total == 9
            if done > 3:
                raise KeyboardInterrupt

        sweep = unorules.sweep(TIMED, "turns", [1, 2, 3], rounds=3, progress=press)
        assert sweep.interrupted and list(sweep.reports) == [1, 2]
        assert "Stopped early, after 1 round with turns 2." in said(sweep)

    @pytest.mark.parametrize("values", ["2, 3", "2 to 3"])
    def test_the_command(self, values):
        call = "simulate", "h2o", "--sweep", f"hand size = {values}", "--rounds", "4", "--pace", "9"
        printed = CliRunner().invoke(main, [*call, "--json"]).stdout
        same = unorules.sweep(H2O, "hand size", [2, 3], rounds=4, pace=9)
        assert json.loads(printed) == same.to_dict()

    def test_an_options_name_stays_text(self):
        rules = house('option "<b>[red]x" is 1')
        sweep = unorules.sweep(rules, "<b>[red]x", [1, 2], rounds=1)
        assert "<b>" not in sweep.to_html() and "<b>[red]x" in str(sweep)


class TestComparison:
    def test_the_finding_comes_first(self, swept):
        comparison = unorules.compare(swept.reports[6], swept.reports[2])
        assert said(comparison).startswith(
            "A round is longer with turns 6 than with turns 2: 6.00 turns against 2.00, "
            "or 1.5 minutes against 0.5 at 15 seconds a turn."
        )
        assert "turns 6 turns 2 Difference" in said(comparison)

    def test_games_that_do_not_end_are_the_finding(self):
        ours, theirs = (unorules.simulate(n, rounds=20, max_moves=9) for n in (ENDLESS, FIRST_WINS))
        finding = unorules.compare(ours, theirs).to_dict()["finding"]
        assert finding.startswith("The share of games that last past 9 moves is higher with")

    @pytest.mark.parametrize(
        ("ours", "theirs", "how", "names"),
        [
            ("h2o jump-in", "h2o", {}, ["Jump in", "plain UNO H2O"]),
            ("h2o jump-in one-round", "h2o one-round", {}, ["Jump in", "UNO H2O + One round"]),
            ("h2o", "crazy-eights", {}, ["UNO H2O", "Crazy Eights"]),
            (
                "no-mercy-tournament",
                "no-mercy",
                {},
                ["tournament policy", "plain UNO Show 'Em No Mercy"],
            ),
            ("h2o", "h2o", {"players": 2}, ["2 players", "4 players"]),
            ("h2o", "h2o", {"bots": first_move}, ["first_move", "RandomBot"]),
            ("h2o", "h2o", {"seed": 1}, ["seed 1", "seed 0"]),
            ("h2o", "h2o", {}, ["the first UNO H2O", "the second UNO H2O"]),
        ],
    )
    def test_each_side_is_named_by_what_only_it_has(self, ours, theirs, how, names):
        one = unorules.simulate(unorules.load(*ours.split()), rounds=1, **how)
        two = unorules.simulate(unorules.load(*theirs.split()), rounds=1)
        figures = unorules.compare(one, two).to_dict()
        assert list(figures["names"].values()) == names
        assert figures["finding"] == "No difference between {} and {} is beyond chance.".format(
            *names
        )
