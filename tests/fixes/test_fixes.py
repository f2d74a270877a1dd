"""What a fix promises: it works, it changes nothing else, and it costs nothing until asked for."""

import cProfile
import difflib
import json
import pickle
import random
import subprocess
import sys
import unicodedata

import pytest
from hypothesis import given
from hypothesis import strategies as st
from support.damage import damaged
from support.effort import examples

import unorules
from unorules._fixes import chart, search


def found(text, on="classic"):
    try:
        return unorules.loads(text, on=on).warnings
    except unorules.RuleError as error:
        return error.diagnostics


def errors(text, on="classic"):
    return [each for each in found(text, on) if each.severity == "error"]


def mended(text, on="classic"):
    return found(text, on)[0].fixes[0].apply(text)


def fixes_offered(seed):
    text, on = damaged(random.Random(seed))
    before = found(text, on)
    offered = [(fault, fix) for fault in before[:2] for fix in fault.fixes]
    for fault, fix in offered:
        assert fix.title and fix.meaning and len(fault.fixes) <= 3
        after = fix.apply(text)
        if fault.severity == "error":
            assert len(errors(after, on)) < len(before)
        else:
            assert not errors(after, on) and len(found(after, on)) < len(before)
    return len(offered)


@examples(12, deadline=None)
@given(st.integers(0, 2**32))
def test_every_fix_for_a_damaged_file_loads_or_leaves_fewer_faults(seed):
    fixes_offered(seed)


def test_damaged_files_do_get_fixes():
    assert any(fixes_offered(seed) for seed in range(20))


def test_syntax_faults_and_unknown_names_come_in_one_run():
    text = 'set "hand sise" to 5\nrule "r"\n  wen you play a 7:\n    you draw 1 card\n'
    text += '  you may play a "Draw Too"\n'
    assert [fault.line for fault in errors(text)] == [1, 3, 5]


def test_a_name_that_a_faulty_line_gives_is_not_called_unknown():
    text = 'card "Cherry" has 4\nrule "r"\n  you may play a "Cherry"\n'
    assert [fault.line for fault in errors(text)] == [1]


def test_the_meaning_is_the_rulebooks_even_beside_another_unknown_name():
    line = 'rule "r"\n  when you play a "Skp":\n    the next player owes 2 cards\n'
    alone, beside = found(line)[0], found(f'{line}set "hand sise" to 5\n')[0]
    assert alone.fixes[0].meaning == beside.fixes[0].meaning
    assert "owes" not in alone.fixes[0].meaning


def test_a_fix_keeps_line_ends_margins_and_comments():
    text = '# Ours\r\ncard "X": 2 wild\r\n\teveryone draws 2  # ha\r\n\r\n'
    assert mended(text) == text.replace("everyone draws 2", "every player draws 2 cards")


def test_fixes_can_be_applied_one_after_another():
    text = 'card "X": 2 wild\n  pick someone to draw 4\n  you go again\n'
    first, second = (fault.fixes[0] for fault in found(text))
    assert not found(second.apply(first.apply(text)))
    with pytest.raises(unorules.SetupError, match="have changed"):
        first.apply(first.apply(text))


def test_a_line_that_moves_takes_its_block_with_it():
    text = 'card "X": 2 wild\n  when you play a 7:\n    you draw 1 card\n  you call the colour\n'
    rule = 'rule "when you play a 7"\n  when you play a 7:\n    you draw 1 card\n'
    assert mended(text) == f'card "X": 2 wild\n  you call the colour\n\n{rule}'


def test_an_option_that_is_set_already_is_changed_and_not_set_twice():
    assert mended('set "hand size" to 5\ndeal 9 cards each\n') == 'set "hand size" to 9\n'


def test_a_second_rule_in_the_same_words_gets_another_name():
    text = 'rule "ones skip"\n  you may play a 2\nones skip\n'
    assert not found(mended(text))


def test_lines_that_lost_their_indentation_get_it_back():
    text = 'rule "r"\nwhen you play a 7:\nyou draw 1 card\n'
    assert mended(text) == 'rule "r"\n  when you play a 7:\n    you draw 1 card\n'


def test_a_pasted_code_fence_is_named_and_taken_out():
    text = '```uno\nuses "jump-in"\n```\n'
    assert ["code fence" in fault.message for fault in found(text)] == [True, True]
    assert mended(mended(text)) == 'uses "jump-in"\n'


def test_a_clash_is_settled_either_way_or_by_leaving_one_out():
    text = 'uses "stack-same", "stack-up"\n'
    assert [fix.apply(text).splitlines()[-1] for fix in found(text)[0].fixes] == [
        '"stack-up" beats "stack-same"',
        '"stack-same" beats "stack-up"',
        'uses "stack-up"',
    ]


def test_a_clash_between_bundled_files_alone_is_mended_in_a_new_file():
    names = ["classic", "stack-same", "stack-up"]
    with pytest.raises(unorules.RuleError) as refusal:
        unorules.load(*names)
    fix = refusal.value.diagnostics[0].fixes[0]
    assert fix.file == "" and unorules.loads(fix.apply(""), on=names)


@pytest.mark.parametrize(
    ("text", "wrong", "right"),
    [
        ('rule "reshufling"\n  you may play a 7\n', "reshufling", "reshuffling"),
        ('card "X": 2 wild\n  you choose a colour\n', "choose a", "call the"),
        (
            "card 7\n  the next player loses their turn\n  the next player draws 1 card\n",
            "the next player draws",
            "that player draws",
        ),
        ('rule "r"\n  when a round starts:\n    you draw 1 card\n', "you draw", "the dealer draws"),
        ('rule "r"\n  effect of an action card:\n    you draw 1 card\n', "card:", "card, as well:"),
    ],
)
def test_a_warning_has_a_fix(text, wrong, right):
    (warning,) = found(text)
    assert warning.severity == "warning"
    assert text.replace(wrong, right) in [fix.apply(text) for fix in warning.fixes]


def test_fixes_survive_pickling_and_are_in_the_json(tmp_path):
    with pytest.raises(unorules.RuleError) as refusal:
        unorules.loads("deal 5 each", on="classic")
    (fix,) = pickle.loads(pickle.dumps(refusal.value)).diagnostics[0].fixes
    path = tmp_path / "ours.uno"
    path.write_text("deal 5 each")
    report = json.loads(json.dumps(unorules.check("classic", path).to_dict()))
    edit = {"line": 1, "old": ["deal 5 each"], "new": ['set "hand size" to 5']}
    told = {"title": fix.title, "meaning": fix.meaning, "file": str(path), "edit": edit}
    assert report["diagnostics"][0]["fixes"] == [told]


# Cost, in work and not in seconds


def test_a_host_that_only_prints_the_plain_text_imports_nothing_of_the_search():
    script = """
import sys, unorules
try:
    unorules.loads("everyone starts with 5 cards", on="classic")
except unorules.RuleError as error:
    assert error.plain_text and not [name for name in sys.modules if "._fixes" in name]
    assert error.diagnostics[0].fixes
"""
    subprocess.run([sys.executable, "-c", script], check=True)


@pytest.mark.parametrize(
    ("more", "most"),
    [("", 30), (f"#{'-' * 10_000}", 5), (f"#{'-' * 100_000}", 0), ("cards 10 to 1800: 1 wild", 1)],
    ids=["short", "long", "very long", "many cards"],
)
def test_the_heavier_a_file_the_fewer_faults_are_searched(more, most, monkeypatch):
    searched = []
    monkeypatch.setattr(search._Search, "fixes", lambda self: searched.append(self) or (None,))
    assert len([fault.fixes for fault in found("ones skip\n" * 100 + more)]) == 100
    assert most // 2 <= len(searched) <= most


def test_a_fault_gets_only_a_few_trials(monkeypatch):
    trials = []
    monkeypatch.setattr(search._Search, "_trial", lambda _, lines: trials.append(lines))
    assert found("when a skip or a wild is played whoever has most cards takes 2")[0].fixes == ()
    assert len(trials) == search.MOST_TRIALS


@pytest.mark.parametrize("words", ["you draw 2 and ", "a red or "])
def test_the_work_on_one_line_is_bounded(words):
    (fault,) = found(f'card "X": 2 wild\n  everyone {words * (58 // len(words.split()))}"')[:1]
    with cProfile.Profile() as profile:
        assert len(fault.fixes) <= 3
    assert sum(entry.callcount for entry in profile.getstats()) < 60 * chart.MOST_STEPS


def test_an_unknown_name_is_compared_closely_with_only_a_few(monkeypatch):
    chance, compared = random.Random(1), []
    names = ["".join(chance.choices("abcdefghij", k=80)) for _ in range(205)]
    monkeypatch.setattr(difflib.SequenceMatcher, "ratio", lambda self: compared.append(self) or 0)
    text = "".join(f'option "{name}" is 3\n' for name in names[:200])
    text += "".join(f'set "{name}" to 3\n' for name in names[200:])
    assert len(found(text)) == 5
    assert 0 < len(compared) <= 5 * 5


def test_a_long_run_of_accents_is_refused_before_it_is_sorted(monkeypatch):
    sizes, normalize = [], unicodedata.normalize
    monkeypatch.setattr(
        unicodedata,
        "normalize",
        lambda form, text: sizes.append(len(text)) or normalize(form, text),
    )
    name = "a" + "\u0301\u0316" * 5_000
    (fault,) = found(f'card "{name}": 1 wild\n  you call the colour\n')
    assert "more than 300 accents" in fault.message and max(sizes) < 300
    assert not found(f'card "{name[:301]}": 1 wild\n  you call the colour\n')
