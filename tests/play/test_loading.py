"""`load`, `loads`, `bundled`, options, and what the rules say of themselves."""

import pickle
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest
from support.hosting import GAMES
from support.table import A, B, C, house, load, many, play, play_on, sizes, snapshot, table

import unorules
from unorules import Game, RuleError, SetupError

FIVE_CARDS = 'house rules "Five"\nset "hand size" to 5\n'


@pytest.fixture
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "five.uno").write_text(FIVE_CARDS)
    return tmp_path


def test_importing_and_playing_load_neither_click_nor_rich():
    script = "import sys, unorules as u; u.Game(u.load('h2o'), 2); print(*sys.modules)"
    run = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=True)
    assert "unorules" in run.stdout.split()
    assert not {"click", "rich"} & set(run.stdout.split())


def test_a_name_that_ends_in_uno_is_a_path(folder):
    assert unorules.load("h2o", "stack-up", "five.uno").options["hand size"] == 5


def test_a_path_object_is_a_path_whatever_its_name(folder):
    path = (folder / "five.uno").rename(folder / "stack-up")
    assert unorules.load("h2o", path).options["hand size"] == 5


def test_a_bare_name_is_never_a_path(folder):
    (folder / "five.uno").rename(folder / "h2o")
    assert unorules.load("h2o").options["hand size"] == 7


def test_an_edited_file_is_read_again(folder):
    unorules.load("h2o", "five.uno")
    (folder / "five.uno").write_text(FIVE_CARDS.replace("5", "6"))
    assert unorules.load("h2o", "five.uno").options["hand size"] == 6


@pytest.mark.parametrize(
    ("given", "named"),
    [
        (["h20"], "h2o"),
        (["h2o", "stak-up"], "stack-up"),
        (["h2o", "missing.uno"], "missing.uno"),
        (["stack-up"], "stack-up"),
        (["h2o", "classic"], "classic"),
    ],
)
def test_what_cannot_be_loaded_is_a_rule_error_that_names_it(folder, given, named):
    with pytest.raises(RuleError, match=named):
        unorules.load(*given)


def test_loads_puts_house_rules_on_a_game():
    assert sizes(Game(unorules.loads(FIVE_CARDS, on="no-mercy"), 3)) == [5, 5, 5]


def test_loads_reads_a_whole_game():
    rules = unorules.loads('game "Mine"\n  based on "h2o"\n  players 3 to 4\n')
    assert (rules.name, rules.players, len(rules.deck)) == ("Mine", range(3, 5), 108)


@pytest.mark.parametrize(
    ("text", "on"), [('house rules "Ours"\n  uses "five.uno"', "h2o"), (FIVE_CARDS, "game.uno")]
)
def test_loads_reads_no_file(folder, text, on):
    (folder / "game.uno").write_text('game "Mine"\n  based on "h2o"\n')
    with pytest.raises(RuleError):
        unorules.loads(text, on=on)


def test_a_rule_error_gives_every_fault_with_its_place():
    with pytest.raises(RuleError) as caught:
        house('rule "a"\n  you may play a "Skap"\nrule "b"\n  you may not play a "Wold"')
    places = [(each.file, each.line, each.column) for each in caught.value.diagnostics]
    assert places == [("ours.uno", 3, 18), ("ours.uno", 5, 22)]
    assert all(each.message in str(caught.value) for each in caught.value.diagnostics)


def test_bundled_lists_the_games_and_house_rules():
    kinds = {file.name: file.kind for file in unorules.bundled()}
    assert {"h2o", "no-mercy-tournament", "no-mercy", "classic"} <= set(GAMES)
    assert (kinds["stack-up"], set(kinds.values())) == ("house rules", {"game", "house rules"})
    assert len(kinds) == len(unorules.bundled())


# Options


def test_an_option_changes_the_game_and_only_that_load():
    assert sizes(Game(unorules.load("no-mercy", options={"hand size": 5}), 2)) == [5, 5]
    assert sizes(Game(unorules.load("no-mercy"), 2)) == [7, 7]


def test_the_hand_limit_is_an_option():
    rules = unorules.load("no-mercy-tournament", options={"hand limit": 10})
    assert load("no-mercy-tournament").options["hand limit"] == 20
    assert play(table(rules, many(10)), "draw").active == (B, C)


def test_an_option_given_to_load_beats_one_set_in_a_file():
    assert unorules.loads(FIVE_CARDS, on="h2o", options={"hand size": 3}).options["hand size"] == 3


@pytest.mark.parametrize("value", [0, -1, 10**30, 5.5, True, None, "lots"])
def test_an_option_refuses_a_value_it_cannot_have(value):
    with pytest.raises(SetupError, match="hand size"):
        unorules.load("h2o", options={"hand size": value})


def test_an_unknown_option_is_refused_with_a_suggestion():
    with pytest.raises(SetupError, match="hand size"):
        unorules.load("h2o", options={"hand sise": 5})


def test_a_deal_that_the_deck_cannot_cover_is_refused():
    with pytest.raises(SetupError, match="deck"):
        Game(unorules.load("h2o", options={"hand size": 11}), 10)


# The rules object


def test_rules_are_immutable():
    with pytest.raises(AttributeError):
        load("h2o").name = "Mine"
    with pytest.raises(TypeError):
        load("h2o").options["hand size"] = 3


def test_pickled_rules_play_alike_after_their_file_is_gone(folder):
    rules = unorules.load("h2o", "five.uno")
    pickled = pickle.dumps(rules)
    (folder / "five.uno").unlink()
    assert snapshot(Game(pickle.loads(pickled), 3, seed=2)) == snapshot(Game(rules, 3, seed=2))


def test_threads_share_rules_and_get_the_same_games():
    def one_round(seed):
        return play_on(Game(load("no-mercy"), 3, seed=seed), lambda game: game.rounds).rounds

    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(one_round, range(8))) == list(map(one_round, range(8)))


@pytest.mark.parametrize("name", GAMES)
def test_the_list_of_moves_has_each_once_and_covers_a_round(name):
    every = load(name).moves(3)
    known = set(every)
    game = Game(load(name), 3, seed=3)
    play_on(game, lambda game: game.rounds or not known.issuperset(game.legal_moves()))
    assert game.rounds and len(every) == len(known)


def test_the_list_of_moves_names_only_seats_at_the_table():
    catches = [move.seat for move in load("h2o").moves(3) if move.kind == "catch"]
    assert catches == [A, B, C]
    with pytest.raises(SetupError):
        load("h2o").moves(11)


def test_loaded_rules_take_more_house_rules_and_other_options():
    ours = unorules.loads('rule "ours"\n  you may play a 7', on="h2o", options={"hand size": 3})
    more = load(ours, "jump-in", options={"hand size": 4})
    assert more.house_rules == ("<text>", "Jump in") and sizes(Game(more, 2, seed=1)) == [4, 4]
    assert load(ours) == ours


def test_house_rules_given_to_loads_alone_are_told_about_on():
    with pytest.raises(RuleError, match='With loads, give on="classic"'):
        unorules.loads('rule "ours"\n  you may play a 7')


def test_a_diagnostic_is_json_as_a_finding_is(folder):
    (folder / "slip.uno").write_text('rule "ours"\n  effect of a 7:\n    you drw 1 card\n')
    with pytest.raises(RuleError) as caught:
        load("h2o", "slip.uno")
    told = caught.value.diagnostics[0].to_dict()
    assert (told["file"], told["line"], told["column"]) == ("slip.uno", 3, 9) and told["fixes"]
    found = unorules.check("h2o", "slip.uno").diagnostics[0].to_dict()
    assert found == {**told, "kind": "load", "example": None}


def test_a_table_that_teams_cannot_fill_is_told_so():
    with pytest.raises(SetupError, match="In teams, UNO H2O is for 4, 6, 8 or 10 players, not 3"):
        Game(load("h2o", "partners"), 3)
