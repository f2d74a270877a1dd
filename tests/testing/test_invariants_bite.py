"""Each invariant fails on an engine that is broken in the way that it guards against."""

import itertools

import pytest
from hypothesis import Phase
from support.effort import run_machine

import unorules
from unorules._engine import chance, cycle
from unorules._engine.codes import ASIDE, NONE
from unorules._engine.state import State
from unorules.testing import assert_invariants

pytestmark = pytest.mark.skipif(unorules.COMPILED, reason="compiled code can't be patched")


def fails(claim, game="h2o", players=3):
    with pytest.raises(AssertionError, match=claim) as caught:
        run_machine(
            unorules.load(game),
            players,
            games=30,
            phases=[Phase.generate],
            report_multiple_bugs=False,
        )
    return caught.value


def after_each_move(monkeypatch, damage):
    make = cycle.make

    def damaged(s, seat, move):
        make(s, seat, move)
        if move:
            damage(s, move)

    monkeypatch.setattr(cycle, "make", damaged)


def test_an_engine_that_loses_a_card_is_caught_with_the_game_that_shows_it(monkeypatch):
    after_each_move(monkeypatch, lambda s, move: move.kind == "draw" and s.draw and s.draw.pop(0))
    failure = fails("the cards are no longer exactly the deck: -1")
    assert any('uses "draw"' in note for note in failure.__notes__)


def test_check_catches_it_too(monkeypatch):
    after_each_move(monkeypatch, lambda s, move: move.kind == "draw" and s.draw and s.draw.pop(0))
    report = unorules.check("h2o", moves=1)
    assert "invariant" in [each.kind for each in report.diagnostics if each.severity == "error"]


def test_an_engine_that_forgets_the_colour_is_caught(monkeypatch):
    after_each_move(monkeypatch, lambda s, move: setattr(s, "colour", NONE))
    fails("no colour is in force")


def test_a_copy_that_shares_its_hands_is_caught(monkeypatch):
    copy = unorules.Game.copy

    def shallow(game):
        twin = copy(game)
        twin._state.hands, twin._state.zones = game._state.hands, game._state.zones
        return twin

    monkeypatch.setattr(unorules.Game, "copy", shallow)
    game = unorules.Game.from_position(
        unorules.load("h2o"), hands=[["red 1", "red 2", "red 3"], ["blue 1"]], discard=["red 5"]
    )
    with pytest.raises(AssertionError, match="a move made on a copy changed the original"):
        assert_invariants(game)


def test_chance_that_does_not_follow_the_seed_is_caught(monkeypatch):
    shuffled, calls = chance.shuffled, itertools.count()
    monkeypatch.setattr(
        chance, "shuffled", lambda s, cards: shuffled(s, cards)[:: 1 if next(calls) % 2 else -1]
    )
    fails("the same seed and moves gave another game")


def test_an_engine_that_accepts_an_unlisted_move_is_caught(monkeypatch):
    apply = unorules.Game.apply

    def lenient(game, move, seat=None):
        if move.kind != "take":
            apply(game, move, seat=seat)

    monkeypatch.setattr(unorules.Game, "apply", lenient)
    fails("a move that is not listed is accepted")


def test_a_refusal_that_changes_the_game_is_caught(monkeypatch):
    apply = unorules.Game.apply

    def careless(game, move, seat=None):
        if move.kind == "take" and seat == game.to_move:
            game._state.direction *= -1
        apply(game, move, seat=seat)

    monkeypatch.setattr(unorules.Game, "apply", careless)
    with pytest.raises(AssertionError, match="a refused move changed the game: see direction"):
        assert_invariants(unorules.Game(unorules.load("no-mercy-tournament"), 3, seed=1))


def over_the_limit(s: State):
    s.hands[1] += [s.draw.pop() for _ in range(21 - len(s.hands[1]))]


def out_with_cards(s: State):
    s.active = s.players = (0, 2)


def out_with_the_turn(s: State):
    s.zones[ASIDE] += s.hands[0]
    s.hands[0].clear()
    s.active = 1, 2


@pytest.mark.parametrize(
    ("damage", "claim"),
    [
        (over_the_limit, "a player whom this rule knocks out is still in: seat 1 holds 21"),
        (out_with_cards, "a player who is out holds cards"),
        (out_with_the_turn, "a player who is out has a turn"),
        (lambda s: setattr(s, "legal", ()), "the player to move has no move"),
        (lambda s: setattr(s, "legal", s.legal * 2), "a move is listed twice"),
        (lambda s: s.draw.append(s.draw[0]), r"no longer exactly the deck: \+1"),
    ],
)
def test_a_damaged_table_is_caught(damage, claim):
    game = unorules.Game(unorules.load("no-mercy-tournament"), 3, seed=1)
    assert_invariants(game)
    damage(game._state)
    with pytest.raises(AssertionError, match=claim):
        assert_invariants(game)
