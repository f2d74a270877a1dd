"""What operations declare is true, and so is all that is worked out from it to save time."""

import itertools
import operator
from functools import cache

import pytest
from support import wordings
from support.hosting import EVERYTHING, moments, rules_with
from support.wordings import ALIKE, ALIKE_OUTSIDE_PERMISSIONS

import unorules
from unorules._core import conditions, forms
from unorules._core.analyses import Sight, inputs_of
from unorules._core.gates import Gates
from unorules._core.values import AMOUNT, HAND, Constant, Local, OfSeat, Size
from unorules._engine import legal, operation
from unorules._engine.codes import CAN_PLAY_NOW, CANNOT_PLAY, COULD_PLAY, NONE
from unorules._engine.operation import HIDDEN, PUBLIC, SCOPE, Declared
from unorules._engine.state import Scope
from unorules._play import inside
from unorules._play.saving.pickling import frozen

CONDITIONS = [each for group in ALIKE + ALIKE_OUTSIDE_PERMISSIONS for each in group]


@cache
def guards_and_games():
    """Each condition as it is lowered, and moments of games in which to ask it."""
    parts = "".join(f"  when you finish, if {each}:\n    nothing happens\n" for each in CONDITIONS)
    rules = wordings.rules_with(f'uses "stack-any"\nrule "r"\n{parts}')
    games = [game.copy() for seed in range(3) for game in wordings.moments(rules, seed, 50)]
    return dict(zip(CONDITIONS, inside.program(rules).finished.each, strict=True)), games


@pytest.mark.parametrize("condition", CONDITIONS)
def test_a_gate_is_open_whenever_its_condition_holds(condition):
    handlers, games = guards_and_games()
    gate = handlers[condition]
    for s in map(inside.state, games):
        for seat in s.players:
            if gate.guard.holds(s.copy(), Scope(seat), NONE):
                cards = legal.playable(s, seat, s.hands[seat], False)
                lacks = s.lacks | (CANNOT_PLAY if cards else COULD_PLAY | CAN_PLAY_NOW)
                assert not gate.needs & lacks and s.left <= gate.most_left
                assert gate.fewest <= len(s.hands[seat]) <= gate.most
                sheds = not s.program.shedders.keys().isdisjoint(cards)
                assert sheds or len(s.hands[seat]) <= gate.most_for_one


def test_what_another_seat_sees_says_nothing_of_your_hand():
    few = forms.within(Size(OfSeat(HAND, forms.YOU)), 0, 2)
    assert Gates(True).of(conditions.SeenBy(forms.YOU, few)).most == 2
    assert Gates(True).of(conditions.SeenBy(Constant(1), few)).most == 2**63 - 1


def test_a_condition_is_known_to_whom_it_declares_and_changes_nothing():
    handlers, games = guards_and_games()
    differs = set()
    for game in games[::3]:
        real, seat = inside.state(game), game.step % 3
        guessed = {n: inside.state(game.view(n).sample(game.step)) for n in (None, seat)}
        for condition, handler in handlers.items():
            guard, s, scope = handler.guard, real.copy(), Scope(seat)
            truth = guard.holds(s, scope, NONE)
            assert guard.writes or frozen(scope) == frozen(Scope(seat))
            assert (s.zones, s.marks, s.values) == (real.zones, real.marks, real.values)
            in_sight = Sight().of(guard)
            assert in_sight.secrecy == PUBLIC
            assert in_sight.holds(guessed[None].copy(), Scope(seat), NONE) or not truth
            viewer = None if guard.secrecy == PUBLIC else seat
            if guard.holds(guessed[viewer].copy(), Scope(seat), NONE) != truth:
                differs.add(condition)
    assert differs and all(handlers[each].guard.secrecy == HIDDEN for each in differs)


@pytest.mark.parametrize("name", EVERYTHING)
def test_merged_clauses_and_their_tables_allow_what_the_clauses_say_one_by_one(name):
    def said(s, seat, clauses):
        scopes = (Scope(seat, s.program.hand_of(seat) << 12 | card) for card in s.hands[seat])
        return {
            card
            for card, scope in zip(s.hands[seat], scopes, strict=True)
            for each in clauses
            if not each.guard or each.guard.holds(s, Scope(seat), NONE)
            if each.sieve.test.holds(s, scope.copy(), card)
        }

    program = inside.program(rules_with(name))
    for game in moments(name, steps=16, every=1):
        s = inside.state(game)
        for way, seat in itertools.product(
            (program.play, program.jump, program.answer, program.add), (s.turn, s.around[s.turn][0])
        ):
            if way.grants and (way is program.add or not program.asks_how):
                allowed = legal.allowed(s, Scope(seat), way.merged, s.hands[seat])
                assert set(allowed) == said(s, seat, way.grants) - said(s, seat, way.bans)


RELATIONS = {
    conditions.EQUAL: operator.eq,
    conditions.UNEQUAL: operator.ne,
    conditions.BELOW: operator.lt,
    conditions.NOT_ABOVE: operator.le,
    conditions.ABOVE: operator.gt,
    conditions.NOT_BELOW: operator.ge,
    conditions.MULTIPLE: lambda number, of: number % of == 0 if of else number == 0,
}


@pytest.mark.parametrize("relation", RELATIONS)
def test_the_one_form_of_a_comparison_says_what_python_does(relation):
    s = inside.state(unorules.Game(unorules.load("h2o"), 2, seed=0))
    numbers = NONE, 1 - 2**63, -1, 0, 1, 2, 3, 2**63 - 1
    for value, bound in itertools.product(numbers, numbers):
        scope = Scope(0)
        scope.amount = value
        sources = [Local(AMOUNT), Constant(value)]
        if 0 <= value <= 3:
            s.hands[0][:] = [0] * value
            sources.append(Size(OfSeat(HAND, forms.YOU)))
        for source in sources:
            for test, left, right in (
                (forms.compare(source, relation, Constant(bound)), value, bound),
                (forms.compare(Constant(bound), relation, source), bound, value),
            ):
                expected = NONE not in (left, right) and RELATIONS[relation](left, right)
                assert test.holds(s, scope, NONE) == expected
                assert forms.not_(test).holds(s, scope, NONE) != expected


@pytest.mark.skipif(unorules.COMPILED, reason="compiled classes can't be derived from")
def test_an_operation_that_declares_nothing_is_taken_at_its_worst():
    class Forgetful(operation.Test):
        def __init__(self):
            super().__init__(Declared(), ())

    test = forms.all_of([Forgetful(), forms.within(Local(AMOUNT), 1, 2)])
    assert test.secrecy == HIDDEN and test.writes & SCOPE and test.asks
    assert Sight().of(Forgetful()) is forms.ALWAYS
    assert Sight().of(forms.not_(Forgetful())) is forms.ALWAYS
    assert inputs_of(test) is None
    gate = Gates(True).of(Forgetful())
    assert (gate.needs, gate.fewest, gate.most) == (0, 0, 2**63 - 1)
    assert isinstance(forms.privately(test), conditions.SeenBy)
