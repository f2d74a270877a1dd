"""What `check` shows of an author's own cards and rules, and that it can be pasted."""

import json
import re
from pathlib import Path

import pytest
from support.paths import MISLEADING, RULES

import unorules

HOUSE = RULES / "house"
SKIP = 'rule "ours"\n  when you play a "Skip":\n    the next player draws 1 card\n'


@pytest.fixture
def check(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def check(text, *after, moves=1, players="players 3\n"):
        Path("ours.uno").write_text(f"{text}\n{players}", encoding="utf-8")
        return unorules.check("classic", "ours.uno", *after, moves=moves)

    return check


def test_a_rule_is_shown_at_a_table_of_three_with_the_line_that_acted(check):
    (shown,) = check(SKIP, players="players 2 to 4\n").first_acts
    assert (shown.names, shown.file, shown.line) == (("ours",), "ours.uno", 2)
    play, skip, draw = shown.story
    assert re.fullmatch(r'Ann plays \w+ "Skip"\.', play)
    assert skip == "Ben loses a turn."
    assert re.fullmatch(r"Cy draws .*\. \(line 3\)", draw)
    assert "expect Cy holds 4 cards" in shown.example


def test_it_is_in_the_text_and_the_json_and_the_verdict_stays_last(check):
    report = check(SKIP)
    (shown,) = report.first_acts
    assert shown.example in str(report) + "\n" and "end of ours.uno" in str(report)
    assert str(report).splitlines()[-1].startswith("No errors")
    assert json.loads(json.dumps(report.to_dict()))["first_acts"][0]["story"] == list(shown.story)


def test_once_pasted_it_is_not_shown_again_and_guards_the_meaning(check):
    (shown,) = check(SKIP, "no-challenge").first_acts
    assert '"no-challenge"' in shown.example
    assert check(SKIP + shown.example, "no-challenge").first_acts == ()
    changed = SKIP.replace("the next player", "the player after you")
    assert not check(changed + shown.example, moves=0).ok


def test_bundled_rules_and_cards_are_not_shown(check):
    report = check('card "Skip": 3 in each colour\nuses "seven-o", "downpour"')
    assert report.moves and report.first_acts == ()


def test_a_rule_that_was_set_off_but_did_nothing_is_not_shown(check):
    idle = 'rule "ours"\n  when you play a card:\n    if you hold 99 cards, you draw 1 card'
    assert check(idle).first_acts == ()


def test_what_took_many_moves_to_build_up_is_set_by_hand(check):
    slow = """counter "plays"
rule "counting"
  when you make a play:
    add 1 to "plays"
rule "the fifteenth"
  when you make a play, if "plays" is 15:
    you draw 3 cards"""
    (shown,) = check(slow).first_acts
    assert set(shown.names) == {"counting", "the fifteenth"}
    assert 'by hand, set "plays" to 14' in shown.example


def test_what_no_short_example_can_bring_about_is_only_told(check):
    late = 'rule "ours"\n  when you play a card, if the round number is 2:\n    you score 1 point'
    report = check(late)
    (shown,) = report.first_acts
    assert shown.example is None and any("scores 1 point" in line for line in shown.story)
    assert "No short example" in str(report)


def test_a_ban_is_shown_by_what_it_forbids(check):
    (shown,) = check('rule "ours"\n  you may not play a 3').first_acts
    assert re.search(r"expect \w+ may not play \w+ 3", shown.example)


def test_an_exception_is_shown_by_a_move_that_would_go_otherwise_without_it(check):
    lenient = 'rule "ours"\n  rule "only the drawn card" does not apply if you hold a card'
    (shown,) = check(lenient).first_acts
    assert shown.story[0] == 'Ann uses "draw".'
    assert 'The rule "only the drawn card" does not apply. (line 2)' in shown.story
    assert check(f"{lenient}\n{shown.example}", moves=0).ok
    assert not check(shown.example, moves=0).ok


EACH_SORT_OF_PART = (
    *("deck-and-deal", "jump-in", "multi-same", "must-play", "one-round", "open-when-low"),
    *("point-taken", "revenge", "silent-seven", "spin-wheel"),
)


@pytest.mark.parametrize(
    "file",
    [
        *(MISLEADING / f"{name}.uno" for name in ("demand-rank", "promise", "stack-doubling")),
        *(HOUSE / f"{name}.uno" for name in EACH_SORT_OF_PART),
    ],
    ids=lambda file: file.stem,
)
def test_all_that_is_shown_is_short_and_passes_when_pasted(check, file):
    text = re.sub(r"(?ms)^example .*?(?=^\S|\Z)", "", file.read_text(encoding="utf-8"))
    shown = check(text).first_acts
    assert shown and all(len(str(each).splitlines()) <= 32 for each in shown)
    pasted = check("\n".join([text, *map(str, shown)]), moves=0)
    assert pasted.ok, str(pasted)
    assert pasted.examples == len(shown)
