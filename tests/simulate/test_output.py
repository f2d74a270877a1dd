"""The four forms of a report, and the command that writes them."""

import csv
import io
import json
from html.parser import HTMLParser

import pytest
from click.testing import CliRunner
from support.simulated import FIRST_WINS, H2O, house

import unorules
from unorules._cli import main, simulate_command
from unorules._simulate import charts, spreadsheet
from unorules.bots import GreedyBot, RandomBot


def run(*arguments, **environment):
    return CliRunner().invoke(main, ["simulate", *map(str, arguments)], env=environment)


def tags_and_text(page):
    tags, text, parser = [], [], HTMLParser()
    parser.handle_starttag = lambda tag, attributes: tags.append((tag, dict(attributes)))
    parser.handle_data = text.append
    parser.feed(page)
    return tags, " ".join(text)


@pytest.fixture(scope="module")
def report():
    return unorules.simulate(H2O, rounds=10)


@pytest.fixture(scope="module")
def awkward():
    def factory(seed):
        return RandomBot(seed)

    factory.__name__ = "=SUM(A1)\x1b[31m"
    rule = 'rule "<b>[red]x[/red];=1+1"\n  when a turn ends:\n    you win the round'
    rules = house(rule, title="<script>alert(1)</script>")
    return unorules.simulate(rules, ["<i>Ann", "[bold]Ben"], rounds=4, bots=factory)


def test_json_is_plain_data(report):
    figures = report.to_dict()
    assert json.loads(json.dumps(figures, allow_nan=False)) == figures
    assert [seat["count"] for seat in figures["seats"]] == figures["wins"] == list(report.wins)
    assert figures["moves"] == sum(game.moves for game in report.games)
    assert figures["spreads"]["round_moves"]["max"] == max(game.moves for game in report.games)


def test_csv_has_a_row_a_game(report):
    rows = list(csv.DictReader(io.StringIO(report.to_csv())))
    assert [(int(r["seed"]), (int(r["winners"]),), int(r["moves"])) for r in rows] == [
        (game.seed, game.winners, game.moves) for game in report.games
    ]
    assert {(len(r["seed"]), r["cut_off"], r["fault"]) for r in rows} == {(11, "0", "")}


@pytest.mark.parametrize(
    "text", ["=1+1", "+1", "-1", "@A1", " =1", "\t=1", "\r=1", 'a;"=1', "a\n=1"]
)
def test_no_cell_is_a_formula(text):
    written = spreadsheet.text(["a"], [[text]])
    assert written.count("\n") == 2
    for delimiter in ",;\t":
        cells = [c for row in csv.reader(io.StringIO(written), delimiter=delimiter) for c in row]
        assert not any(cell.lstrip(' "').startswith(tuple("=+-@")) for cell in cells)


def test_names_stay_text_in_every_form(awkward):
    row = next(csv.DictReader(io.StringIO(awkward.to_csv())))
    assert row["winning_bots"].startswith("'=SUM(A1)")
    for result in (awkward, unorules.compare(awkward, awkward)):
        assert result._repr_html_().partition("<header>")[2][:-7] in result.to_html()
        assert "<b>[red]x[/red]" in str(result)
        assert "\x1b" not in str(result) + result.to_csv() + result.to_html()
        tags, text = tags_and_text(result.to_html())
        assert not {"script", "b", "i"} & {tag for tag, _ in tags}
        assert "<script>alert(1)</script>" in text
    assert "[bold]Ben" in str(awkward)


def test_the_page_has_charts_and_fetches_nothing(report):
    tags, text = tags_and_text(report.to_html())
    assert sum(tag == "figure" for tag, _ in tags) == 4  # Turns, moves, hand and penalty
    assert not any({"src", "href"} & attributes.keys() for _, attributes in tags)
    assert "url(" not in text and "@import" not in text


def test_a_histogram_loses_no_game_to_its_tail():
    svg = charts.Histogram("Moves", [("", {10: 120, 11: 79, 5000: 1})]).svg()
    assert all(bar in svg for bar in (">10: 60.0%<", ">11: 39.5%<", ">12 or more: 0.5%<"))


def test_the_command_prints_the_tables(report):
    result = run("h2o", "--rounds", 10)
    assert (result.exit_code, result.stderr) == (0, "")
    assert result.stdout.split() == str(report).split()


def test_a_narrow_terminal_cuts_nothing_short():
    lines = run("no-mercy-tournament", "--rounds", 5, COLUMNS="40").stdout.splitlines()
    assert max(map(len, lines)) <= 40
    assert "\u2026" not in "".join(lines)


def test_the_options_reach_the_simulation():
    result = run(
        *("h2o", "stack-up", "--set", "hand size=2", "--matches", 2, "--seed", 7, "--json"),
        *("--bots", "greedy, Random", "--rotate", "--max-moves", 500),
    )
    rules, bots = unorules.load("h2o", "stack-up", options={"hand size": 2}), [GreedyBot, RandomBot]
    same = unorules.simulate(rules, 2, matches=2, seed=7, bots=bots, rotate=True, max_moves=500)
    assert json.loads(result.stdout) == same.to_dict()


def test_each_kind_of_file(report, tmp_path):
    for suffix in ("csv", "HTML", "json", "txt"):
        assert run("h2o", "--rounds", 10, "-o", tmp_path / f"r.{suffix}").exit_code == 0
    assert (tmp_path / "r.csv").read_text() == report.to_csv()
    assert (tmp_path / "r.HTML").read_text() == report.to_html()
    assert json.loads((tmp_path / "r.json").read_text()) == report.to_dict()
    assert (tmp_path / "r.txt").read_text() == f"{report}\n"


def test_against_compares_two_rule_sets(report, tmp_path):
    file = tmp_path / "both.csv"
    result = run(
        "h2o", "--set", "hand size=3", "--against", "h2o", "--rounds", 10, "--json", "-o", file
    )
    figures = json.loads(result.stdout)
    assert figures["against"] == report.to_dict()
    assert figures["report"]["rules"]["options"]["hand size"] == 3
    sides = [row["side"] for row in csv.DictReader(io.StringIO(file.read_text()))]
    assert sides == ["report"] * 10 + ["against"] * 10


def test_ctrl_c_before_the_second_rule_set_gives_the_first_report(monkeypatch):
    def bot(view):
        if view.rules.name != "UNO H2O":
            pytest.fail("the run went on")
        raise KeyboardInterrupt

    monkeypatch.setitem(simulate_command.BOTS, "greedy", lambda seed: bot)
    result = run("h2o", "--against", "classic", "--bots", "greedy", "--json")
    assert result.exit_code == 0 and json.loads(result.stdout)["interrupted"]
    assert "Stopped before the rules of --against" in result.stderr


def test_a_seed_becomes_a_save_that_replay_tells(report, tmp_path):
    outcome, file = report.games[6], tmp_path / "game.json"
    assert run("h2o", "--replay", outcome.seed, "-o", file).exit_code == 0
    game = unorules.Game.from_json(file.read_text())
    assert (game.step, (game.rounds[0].winner,)) == (outcome.moves, outcome.winners)
    assert game.events() == report.replay(outcome.seed).events()
    told = CliRunner().invoke(main, ["replay", str(file)])
    assert f"Seat {outcome.winners[0]} wins the round." in told.stdout


def test_the_report_is_printed_even_if_its_file_cannot_be_written(monkeypatch, tmp_path):
    def full(path, data):
        raise OSError(28, "No space left on device", str(path))

    monkeypatch.setattr(simulate_command, "write_atomically", full)
    result = run("h2o", "--rounds", 2, "-o", tmp_path / "r.csv")
    assert result.exit_code == 1
    assert "No space left" in result.stderr and "Wins by seat" in result.stdout


def test_a_progress_bar_shows_only_on_a_terminal(capsys, monkeypatch):
    unorules.simulate(FIRST_WINS, rounds=5, progress=True)
    assert capsys.readouterr() == ("", "")
    monkeypatch.setenv("FORCE_COLOR", "1")
    monkeypatch.setenv("TERM", "xterm")
    unorules.simulate(FIRST_WINS, rounds=5, progress=True)
    out, err = capsys.readouterr()
    assert out == "" and "5/5" in err


@pytest.mark.parametrize(
    ("arguments", "status", "message"),
    [
        (["h2o", "--players", 11], 2, "2 to 10 players"),
        (["h2o", "--players", 8, "--against", "no-mercy"], 2, "2 to 6 players"),
        (["h2o", "--rounds", 0], 2, "number of rounds"),
        (["h2o", "--workers", 0], 2, "number of workers"),
        (["h2o", "--rounds", 5, "--matches", 5], 2, "not both"),
        (["h2o", "--bots", "clever"], 2, "'clever' is not one of"),
        (["h2o", "--bots", "random,greedy", "--players", 3], 2, "3 in a list"),
        (["h2o", "-o", "report.pdf"], 2, ".html"),
        (["h2o", "--replay", 1, "-o", "ours.uno"], 2, "not a rule file"),
        (["h2o", "--replay", 1, "--against", "classic"], 2, "leave out --against"),
        (["h2o", "--sweep", "hand size=3", "--against", "classic"], 2, "leave out --against"),
        (["h2o", "--sweep", "hand size=3", "--set", "Hand size=4"], 2, "leave it out of --set"),
        (["h2o", "--sweep", "hand size=3", "--sweep", "hand size=4"], 2, "give one"),
        (["h2o", "--sweep", "hand size"], 2, "give one"),
        (["h2o", "--sweep", "hand size="], 2, "1 to 100 values"),
        (["h2o", "--sweep", "hand sise=3,4"], 2, 'Did you mean "hand size"?'),
        (["h2o", "--sweep", "hand size=3,many"], 2, "takes a whole number"),
        (["h2o", "--sweep", "hand size=3,4,03"], 2, "given twice"),
        (["h2o", "--sweep", "hand size=3,20", "--players", 10], 2, "deck is too small"),
        (["h2o", "--duplicate"], 2, "two different"),
        (["h2o", "--pace", 0], 2, "seconds in a turn"),
        (["h2o", "--pace", "nan"], 2, "seconds in a turn"),
        (["h2o", "-o", "missing/report.csv"], 1, "no such folder"),
        (["h2o", "--against", "missing.uno"], 1, "missing.uno"),
    ],
)
def test_a_wrong_call_is_refused_before_any_game(arguments, status, message, monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)
    result = run(*arguments)
    assert (result.exit_code, result.stdout) == (status, "")
    assert message in result.stderr
    assert not list(tmp_path.iterdir())
