import copy
import pickle

import attrs
import numpy as np
import pytest
from support.table import load

import unorules
from unorules.pettingzoo import Tables, raw_env


def last_allowed(batch):
    return [np.flatnonzero(mask)[-1] for mask in batch.action_masks]


def after(tables, batch, steps):
    for _ in range(steps):
        batch = tables.step(last_allowed(batch))
    return attrs.asdict(batch)


def test_each_table_goes_as_an_environment_would():
    rules, rng = load("h2o", "jump-in", options={"hand size": 2}), np.random.default_rng(0)
    tables, alone = Tables(rules, 3, count=3, max_moves=15), raw_env(rules, 3, max_moves=15)
    batch, endings = tables.reset(seed=1), set()
    alone.reset(options={"game": tables.games[1]})
    for _ in range(150):
        seen = alone.last()[0]
        assert alone.agent_selection == f"player_{batch.seats[1]}"
        np.testing.assert_array_equal(batch.observations[1], seen["observation"])
        np.testing.assert_array_equal(batch.action_masks[1], seen["action_mask"])
        actions = (rng.random(batch.action_masks.shape) * batch.action_masks).argmax(axis=1)
        batch = tables.step(actions)
        alone.step(actions[1])
        ending = alone.terminations["player_0"], alone.truncations["player_0"]
        assert (batch.terminated[1], batch.truncated[1]) == ending
        assert list(batch.rewards[1]) == list(alone.rewards.values())
        assert (1 in batch.final_observations) == any(ending)
        if any(ending):
            endings.add(ending)
            ends = [alone.observe(agent)["observation"] for agent in alone.agents]
            np.testing.assert_array_equal(batch.final_observations[1], ends)
            alone.reset(options={"game": tables.games[1]})
    assert endings == {(True, False), (False, True)}
    assert (tables.moves, tables.layout) == (alone.moves, alone.layout)


def test_the_deals_differ_by_table_and_follow_from_the_seed():
    one, other = (Tables("h2o", count=4, max_moves=3) for _ in range(2))
    np.testing.assert_equal(after(one, one.reset(5), 10), after(other, other.reset(5), 10))
    assert len({game.hands for game in one.games}) == 4


@pytest.mark.parametrize("twin_of", [copy.deepcopy, lambda each: pickle.loads(pickle.dumps(each))])
def test_a_copy_goes_on_alike(twin_of):
    tables = Tables("h2o", count=2, max_moves=4)
    batch = tables.step(last_allowed(tables.reset(1)))
    twin, sent = twin_of((tables, batch))
    np.testing.assert_equal(after(twin, sent, 10), after(tables, batch, 10))


def test_one_bad_action_is_placed_and_changes_no_table():
    tables = Tables("h2o", count=2)
    batch = tables.reset(1)
    with pytest.raises(unorules.IllegalMove, match="table 1"):
        tables.step([last_allowed(batch)[0], batch.action_masks[1].argmin()])
    assert [game.step for game in tables.games] == [0, 0]


@pytest.mark.parametrize("actions", [[0], [[0, 0]], [[0], [0, 0]], [0.5, 1], None, [True, False]])
def test_actions_are_a_whole_number_for_each_table(actions):
    tables = Tables("h2o", count=2)
    tables.reset(1)
    with pytest.raises(unorules.SetupError):
        tables.step(actions)


def test_there_is_a_table_and_it_is_dealt_before_a_step():
    with pytest.raises(unorules.SetupError, match="at least 1"):
        Tables("h2o", count=0)
    with pytest.raises(unorules.SetupError, match="reset"):
        Tables("h2o", count=1).step([0])


def test_an_array_is_no_action():
    table = raw_env("h2o")
    table.reset(seed=1)
    with pytest.raises(unorules.SetupError, match="An action is a whole number"):
        table.step(np.array([3]))


def test_the_state_of_each_table_has_every_hand():
    tables = Tables("h2o", players=3, count=2)
    after(tables, tables.reset(seed=1), 5)
    known = tables.state()[:, tables.layout["known"]].reshape(2, 3, -1).sum(axis=2)
    assert known.tolist() == [list(map(len, game.hands)) for game in tables.games]
    assert repr(tables) == "<2 Tables of 'UNO H2O' for 3>"
