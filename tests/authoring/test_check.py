"""What `check` finds, and what it leaves alone."""

import json

import pytest

import unorules

NO_MOVE = 'rule "no drawing"\n  if you hold at least 9 cards, you may not use "draw"\n'
LOOP = """rule "echo"
  when you draw a 7:
    you draw 1 card
    move the drawn card onto the draw pile
    move this card onto the draw pile
    you draw 1 card
"""
COUNTED = """counter "wilds"
rule "tired"
  when you play a wild:
    add 1 to "wilds"
  if "wilds" is at least 2, you may not use "draw"
"""
SPIN = 'rule "spin"\n  effect of a 3:\n    this card takes effect\n'
ASKED = """rule "odd"
  action "point" reported by the host, naming another player:
    the chosen player chooses "go on" or "stop here"
    if "stop here" was chosen:
      you choose another player
      you choose 1 of your cards
      mark every player "frozen"
  if you are marked "frozen", you may not use "draw"
  if you are marked "frozen", you may not play a card
"""
NO_COLOUR = """rule "the first card"
  when the cards are dealt:
    turn up a card that is not red
"""


@pytest.fixture
def check(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def check(text, *before, moves=1, **more):
        (tmp_path / "ours.uno").write_text(text, encoding="utf-8")
        return unorules.check(*before, "ours.uno", moves=moves, **more)

    return check


def found(report, severity="error"):
    return [each for each in report.diagnostics if each.severity == severity]


def for_two(text):
    return f"players 2\n{text}"


@pytest.mark.parametrize(
    ("text", "game", "kind", "line", "most_moves"),
    [
        (NO_MOVE, ["h2o"], "no move", 2, 2),
        (NO_MOVE, ["flip", "stack-same"], "no move", 2, 2),
        (NO_MOVE, ["crazy-eights"], "no move", 2, 2),
        (NO_MOVE, [], "no move", 2, 2),
        (LOOP, ["h2o"], "loop", None, 2),
        (SPIN, ["no-mercy-tournament"], "loop", None, 1),
        (COUNTED, ["h2o"], "no move", 5, 8),
        (ASKED, ["h2o"], "no move", 8, 4),
        (NO_COLOUR, [], "invariant", None, 0),
        (for_two('drop rule "going out"\n'), ["h2o"], "endless", None, 1),
        (for_two('rule "no"\n  you may not play a card\n'), ["h2o"], "blocked", None, 1),
    ],
)
def test_a_fault_in_play_is_shrunk_to_an_example_that_shows_it_again(
    check, text, game, kind, line, most_moves
):
    report = check(text, *game)
    fault = found(report)[0]
    assert not report.ok
    assert fault.kind == kind
    assert line is None or (fault.file, fault.line) == ("ours.uno", line)
    verbs = " plays ", " uses ", " chooses ", " takes ", " reports "
    assert sum(fault.example.count(verb) for verb in verbs) <= most_moves
    assert f"\n\n{fault.example}" in str(report)

    (again,) = found(check(f"{text}\n{fault.example}", *game, moves=0))
    assert again.kind == "example"
    assert kind in ("endless", "blocked") or fault.message in again.message


def test_the_example_passes_once_the_fault_is_mended(check):
    example = found(check(NO_MOVE, "h2o"))[0].example
    mended = NO_MOVE + '  action "pass" on your turn, if you cannot play:\n    your turn ends\n'
    report = check(mended + example, "h2o", moves=0)
    assert (report.ok, report.examples) == (True, 1)


def test_the_example_keeps_the_options(check):
    text = 'option "strict" is no\nrule "r"\n  if "strict" is yes, you may not use "draw"\n'
    example = found(check(text, "h2o", options={"strict": "yes"}))[0].example
    assert '  set "strict" to yes\n' in example
    assert "no move" in found(check(text + example, "h2o", moves=0))[0].message


def test_the_example_can_be_read_back_whatever_quotes_a_name_has(check):
    text = 'option \u00abwho\u201d\u00bb is no\nrule "r"\n  you may not use "draw"\n'
    example = found(check(text, "h2o", options={"who\u201d": True}))[0].example
    assert "no move" in found(check(text + example, "h2o", moves=0))[0].message


def test_a_fault_at_one_player_count_is_found(check):
    fault = found(check('rule "r"\n  if there are 9 players, you may not use "draw"\n', "h2o"))[0]
    assert "with 9 players" in fault.hint


def test_a_fault_that_only_a_laid_out_position_shows_is_a_warning(check):
    text = for_two(
        'rule "r"\n  when the cards are dealt:\n    mark the table "dealt"\n'
        '  if the table is not marked "dealt", you may not use "draw"\n'
    )
    report = check(text, "h2o", "one-round", moves=1_000)
    assert report.ok
    assert [each.kind for each in found(report, "warning")] == ["no move"]


def test_a_round_in_which_no_card_moves_is_reported(check):
    text = for_two('drop rule "nothing to draw"\nrule "no"\n  you may not play a card\n')
    assert "No hand changed" in found(check(text, "h2o"))[0].hint


@pytest.mark.parametrize(
    ("dropped", "hint"),
    [("winning the match", "No rule says who"), ("scoring", "Nothing that decides a match")],
)
def test_a_match_that_cannot_end_is_an_error(check, dropped, hint):
    report = check(for_two(f'set "hand size" to 1\ndrop rule "{dropped}"\n'), "classic")
    (fault,) = found(report)
    assert fault.message.startswith("matches don't end")
    assert hint in fault.hint


def test_a_match_that_is_only_long_is_a_warning(check):
    report = check(for_two('set "hand size" to 1\nset "winning score" to 100000\n'), "classic")
    assert report.ok
    assert found(report, "warning")[0].message.startswith("a match can be very long")


def test_play_testing_stops_early_if_every_move_is_a_great_deal_of_work(check):
    text = 'rule "r"\n  when your turn starts:\n    repeat 30000 times:\n      nothing happens\n'
    report = check(text, "h2o")
    assert [each.kind for each in report.diagnostics] == ["slow"]
    assert report.moves < 100


def test_player_counts_that_the_deck_cannot_serve_are_named(check):
    report = check('players 5 to 8\nset "hand size" to 18\n', "h2o", "one-round")
    assert 'no game can start in "h2o" with 6 to 8 players' in str(report)


UNUSED = """players 2
card "Ghost": 0 wild
rule "never"
  when you play a 7, if you hold 200 cards:
    you draw 1 card
rule "half"
  you may play a 4
  if you hold 200 cards, you may play a 3
  you may not play a "Skip"
  if you hold 200 cards, you may not play a 2
  if you hold 1 card, you may see the top card of the draw pile
  if you hold 200 cards, you may see the draw pile
  if you hold 200 cards, you may not use "draw"
  if you hold 2 cards, you may not use "uno"
  action "wave" on your turn, if you hold 200 cards:
    your turn ends
  when you play a 9:
    you discard your "Skip" cards
  you may play a 6 that has the colour in force
  rule "matching" does not apply if you hold 200 cards
  rule "mercy" does not apply if you hold 200 cards
"""


def test_rules_and_cards_that_never_came_into_play_are_warnings(check):
    report = check(UNUSED, "h2o", "one-round", moves=1_500)
    unused = found(report, "warning")
    assert report.ok
    assert {each.kind for each in unused} == {"unused"}
    lines = sorted(each.line for each in unused if each.file == "ours.uno")
    assert lines == [2, 4, 8, 10, 12, 13, 15, 19, 21]
    assert 'the rule "never" never came into play' in str(report)


def test_a_rule_that_an_option_switches_off_is_not_called_unused(check):
    text = for_two(
        'option "x" is no\nrule "r"\n  if "x" is yes and you hold 99 cards, you may play a 4\n'
    )
    assert '"r" never came' not in str(check(text, "h2o", "one-round"))
    assert '"r" never came' in str(check(text, "h2o", "one-round", options={"x": True}))


def test_a_card_that_a_house_rule_makes_unplayable_is_named(check):
    report = check(
        for_two('rule "r"\n  you may not play a 5\n'), "no-mercy-tournament", moves=3_000
    )
    assert [each.message for each in found(report, "warning")] == ['the card "5" was never played']


def test_an_example_vouches_for_a_rule_that_play_seldom_reaches(check):
    rare = for_two('rule "rare"\n  when you play a 7, if you hold 7 7s:\n    you win the round\n')
    shown = """example "sevens"
  playing with Ann, Ben
  the top card is red 5
  Ann holds red 7, red 7, blue 7, blue 7, green 7, green 7
  Ann holds yellow 7, yellow 7
  Ann plays red 7
  expect Ann won the round
"""
    assert '"rare" never came' in str(check(rare, "h2o"))
    assert '"rare" never came' not in str(report := check(rare + shown, "h2o"))
    assert report.ok


def test_faults_in_the_text_are_all_reported_and_nothing_is_played(check):
    report = check('rule "a"\n  you may plya a 7\nrule "b"\n  you mya play a 7\n', "h2o")
    assert [(each.kind, each.line) for each in report.diagnostics] == [("load", 2), ("load", 4)]
    assert (report.ok, bool(report), report.moves) == (False, False, 0)


def test_warnings_at_load_and_what_was_overruled_are_told(check):
    text = 'drop rule "catching"\nrule "matchin"\n  you may play a 7\nrule "drawing"\n'
    report = check(text + '  action "draw" on your turn:\n    you draw 1 card\n', "h2o", moves=0)
    drops, replaces = (each.message for each in found(report, "note"))
    assert drops.startswith('"ours" drops the rule "catching" (uno-call.uno:')
    assert replaces.startswith('"ours" replaces the rule "drawing" (base.uno:')
    assert 'almost like "matching"' in found(report, "warning")[0].message


def test_that_a_bundled_house_rule_replaces_the_games_own_is_no_news(check):
    assert not found(check('uses "draw-until-playable"\n', "h2o", moves=0), "note")


def test_house_rules_alone_are_tried_on_the_games_that_they_fit(check):
    report = check(for_two('rule "r"\n  effect of a "Wild Draw 10":\n    you call the colour\n'))
    assert report.ok
    assert report.games == ("no-mercy", "no-mercy-tournament")
    assert "Wild Draw 10" in report.unfit["classic"]
    games = {file.name for file in unorules.bundled() if file.kind == "game"}
    assert {*report.games, *report.unfit} == games


def test_house_rules_that_fit_no_game_get_one_set_of_faults(check):
    (fault,) = check('rule "r"\n  you may play a "Draw Too"\n').diagnostics
    assert fault.hint == 'Did you mean "Draw 2"?'


def test_the_same_seed_gives_the_same_report_and_progress_is_told():
    rules, told = unorules.loads("players 2 to 3", on=["h2o", "one-round"]), []
    report = unorules.check(rules, moves=1_000, progress=lambda *both: told.append(both))
    assert (
        report == unorules.check(rules, moves=1_000) != unorules.check(rules, moves=1_000, seed=1)
    )
    assert told == sorted(told)
    assert told[-1] == (1_000, 1_000)
    assert json.loads(json.dumps(report.to_dict()))["moves"] == report.moves


def test_progress_is_true_for_a_bar_that_shows_only_on_a_terminal(capsys, monkeypatch):
    rules = unorules.loads("players 2", on=["h2o", "one-round"])
    unorules.check(rules, moves=1, progress=True)
    monkeypatch.setenv("FORCE_COLOR", "1")
    monkeypatch.setenv("TERM", "xterm")
    unorules.check(rules, moves=1)
    assert capsys.readouterr() == ("", "")
    unorules.check(rules, moves=1, progress=True)
    out, err = capsys.readouterr()
    assert out == "" and "Play-testing" in err


@pytest.mark.parametrize("wrong", [{"moves": -1}, {"seed": "x"}, {"options": {"hand sise": 3}}])
def test_a_wrong_call_is_raised(wrong):
    with pytest.raises(unorules.SetupError):
        unorules.check("h2o", **wrong)
