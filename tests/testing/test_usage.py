"""`unorules.testing`, used as its users would."""

import subprocess
import sys

import pytest
from hypothesis import Phase, given, settings
from hypothesis.stateful import invariant
from support.effort import examples, run_machine

import unorules
from unorules.testing import GameMachine, assert_invariants, games, positions, rule_sets

TOURNAMENT = unorules.load("no-mercy-tournament")


class Ours(GameMachine):
    playing = unorules.load("h2o", "jump-in", "time-limit")

    @invariant()
    def nobody_has_won_more_than_three_rounds(self):
        assert max(self.game.scores) <= 3


TestOurs = Ours.TestCase
TestOurs.settings = examples(3, stateful_step_count=10)


@examples(5)
@given(games(TOURNAMENT, players=4))
def test_games_are_fresh_deals(game):
    assert (game.step, [len(hand) for hand in game.hands]) == (0, [7, 7, 7, 7])


@examples(6)
@given(positions(rule_sets("flip", among=["stack-same", "mercy-limit"])))
def test_positions_are_sound_and_take_a_strategy_for_their_rules(game):
    assert game.rules.name == unorules.load("flip").name
    assert_invariants(game)


def test_positions_reach_the_edges():
    made = []

    @settings(max_examples=80)
    @given(positions(TOURNAMENT))
    def collect(game):
        made.append(game)

    collect()
    sizes = {len(hand) for game in made for hand in game.hands}
    assert (min(sizes), max(sizes)) == (1, 20)
    assert any(len(game.draw_pile) + len(game.discard_pile) < 4 for game in made)
    assert any(len(game.draw_pile) < 3 and len(game.discard_pile) > 50 for game in made)


@examples(6)
@given(rule_sets("h2o", "jump-in", among=["stack-same", "stack-up", "seven-o"], min_size=2))
def test_rule_sets_leave_out_those_that_clash(rules):
    assert "Jump in" in repr(rules)
    assert "Seven-O" in repr(rules)


@pytest.mark.parametrize("what", ["out of turn", "the host reports", "leaves", "joins"])
def test_the_machine_makes_every_kind_of_move(what):
    trap = {
        "out of turn": 'action "shout" at any time, if it is not your turn:',
        "the host reports": 'action "shout" reported by the host:',
        "leaves": "when a turn starts, if there are 2 players:",
        "joins": "when you join:\n    you join the round",
    }[what]
    text = f'rule "trap"\n  {trap}\n    you draw 1 card for a foul\n'
    text += "  when you draw a card for a foul:\n    you draw 1 card for a foul"
    with pytest.raises(unorules.RuleFault) as caught:
        run_machine(
            unorules.loads(text, on="h2o"),
            None if what == "joins" else 3,
            games=30,
            phases=[Phase.generate],
            report_multiple_bugs=False,
        )
    shown = 'uses "shout"' if what == "out of turn" else what
    assert any(shown in note for note in caught.value.__notes__)


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda: games("h2o"), "Loaded rules"),
        (lambda: positions(TOURNAMENT, players=7), "2 to 6 players"),
        (lambda: rule_sets("h2o", among=["jump-in"], min_size=2), "can't be drawn from 1"),
    ],
)
def test_wrong_arguments_are_refused_at_once(call, message):
    with pytest.raises(unorules.SetupError, match=message):
        call()


def test_without_hypothesis_check_works_and_testing_names_the_extra():
    program = (
        "import sys; sys.modules['hypothesis'] = None; import unorules\n"
        "print(unorules.check('h2o', moves=0).ok); import unorules.testing"
    )
    done = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True)
    assert done.stdout == "True\n"
    assert 'pip install "unorules[testing]"' in done.stderr
