import copy
import pickle
import subprocess
import sys

import numpy as np
import pytest
from pettingzoo.test import api_test, render_test, seed_test
from support.table import load, play, table

import unorules
from unorules.bots import RandomBot
from unorules.pettingzoo import env, raw_env

VARIANTS = ["h2o", "no-mercy-tournament"]

# PettingZoo advises against a mask in the observation, except for its own games, which have one.
pytestmark = [
    pytest.mark.filterwarnings("ignore:Observation is not a NumPy array"),
    pytest.mark.filterwarnings("ignore:Observation space for each agent probably"),
    pytest.mark.filterwarnings("ignore:Action mask numpy array is all zeros"),
    pytest.mark.filterwarnings("ignore:reset ignores 'options'"),
]


def at(game, **settings):
    """An environment that stands at this position."""
    made = raw_env(game.rules, len(game.players), **settings)
    made.reset(options={"game": game})
    return made


def allowed(made, agent=None):
    mask = made.observe(agent or made.agent_selection)["action_mask"]
    return {str(made.moves[action]) for action in np.flatnonzero(mask)}


def do(made, *moves):
    for move in moves:
        made.step(list(map(str, made.moves)).index(move))


def rewards_of(made):
    """Bots play the episode out."""
    bot, rewards = RandomBot(0), {}
    for agent in made.agent_iter():
        _, rewards[agent], terminated, truncated, _ = made.last(observe=False)
        view = made.game.view(made.possible_agents.index(agent))
        made.step(None if terminated or truncated else made.moves.index(bot(view)))
    return [rewards[agent] for agent in made.possible_agents]


@pytest.mark.parametrize("players", [2, 4])
@pytest.mark.parametrize("name", VARIANTS)
def test_pettingzoos_own_tests(name, players):
    api_test(env(load(name), players), num_cycles=100)
    seed_test(lambda: env(load(name), players), num_cycles=30)


def test_pettingzoos_render_test():
    render_test(lambda **settings: env(load("h2o"), **settings))


def test_the_mask_is_the_legal_moves_of_the_agent_asked():
    made = at(table("classic", "R1 G5 B9"))
    assert allowed(made) == {"play red 1", "play green 5", "draw"}
    assert allowed(made, "player_1") == set()


def test_chances_out_of_turn_come_first_and_in_turn_order():
    made = at(table("h2o", "R1 G2", seats=4))
    do(made, "play red 1")
    asked = []
    while "None" in allowed(made):
        assert allowed(made) == {"catch seat 0", "None"}
        asked.append(made.agent_selection)
        do(made, "None")
    assert [*asked, made.agent_selection] == ["player_2", "player_3", "player_1"]


def test_an_agent_can_jump_in():
    made = at(table("h2o jump-in", "R1 G2 G3", "B1 B2", "R5 Y1 Y2"))
    do(made, "play red 5")
    assert len(made.game.hands[2]) == 2


@pytest.mark.parametrize("action", ["play blue 9", "None", -1, 10**6, None, 1.5])
def test_a_masked_action_is_refused_and_changes_nothing(action):
    made = at(table("h2o", "R1 G5 B9"))
    with pytest.raises(unorules.UnoError):
        do(made, action) if isinstance(action, str) else made.step(action)
    assert (made.game.step, made.agent_selection) == (0, "player_0")


def test_the_winner_gets_one_and_the_losers_share_the_cost():
    assert rewards_of(at(table("h2o", "R1"))) == [1, -0.5, -0.5]


def test_partners_win_together():
    assert rewards_of(at(table("classic partners", "R1", seats=4))) == [1, -1, 1, -1]


def test_a_round_that_nobody_wins_pays_nothing():
    assert rewards_of(at(table("h2o", "G1", "B2", seats=2, rest="out"))) == [0, 0]


def test_the_last_observation_shows_the_end_while_the_game_goes_on_to_the_next_deal():
    game = table("h2o", "R1")
    made = at(game, render_mode="ansi")
    do(made, "play red 1")
    for seen in (made.observe("player_0")["observation"], made.state()):
        assert list(seen[made.layout["hand_sizes"]]) == [0, 2, 2]
        assert list(seen[made.layout["scores"]]) == [1, 0, 0]
        assert not seen[made.layout["to_move"]].any()
    assert "wins the round" in (told := made.render())
    assert "deal" not in told
    assert made.game.to_json() == play(game, "R1").to_json()


def test_an_episode_starts_from_a_copy_of_a_game_and_is_its_current_round():
    game = play(table("h2o", "R1"), "R1")
    made = at(game)
    rewards = rewards_of(made)
    assert (game.step, len(made.game.rounds)) == (1, 2)
    assert rewards.index(1) == made.game.rounds[1].winner
    made = at(game, max_moves=2)
    assert rewards_of(made) == [0, 0, 0]
    assert made.game.step == 3


@pytest.mark.parametrize(
    ("options", "message"),
    [
        (lambda: {"game": table("classic", "R1")}, "not played by"),
        (lambda: {"game": table("no-mercy-tournament", "R1", seats=2)}, "2 players, not 3"),
        (lambda: {"game": play(table("no-mercy-tournament", "R1"), "R1")}, "is over"),
        (lambda: {"game": table("no-mercy-tournament", "R1").view(0)}, "not from View"),
        (lambda: table("no-mercy-tournament", "R1"), "a mapping"),
    ],
)
def test_a_game_that_does_not_fit_is_refused_and_changes_nothing(options, message):
    made = at(table("no-mercy-tournament", "R1 R2"))
    before = made.game
    with pytest.raises(unorules.SetupError, match=message):
        made.reset(options=options())
    assert made.game is before


def test_an_unknown_option_is_warned_of():
    with pytest.warns(UserWarning, match="ignores 'gaem'"):
        env("h2o").reset(options={"gaem": None})


@pytest.mark.parametrize("twin_of", [copy.deepcopy, lambda each: pickle.loads(pickle.dumps(each))])
@pytest.mark.parametrize("moves", [[], ["play Wild"], ["play Wild", "choose red", "None"]])
def test_a_copy_goes_on_alike_and_by_itself(twin_of, moves):
    made = twin_of(env("h2o", 4, render_mode="ansi"))
    made.reset(seed=1, options={"game": table("h2o", "W G2", seats=4)})
    do(made, *moves)
    made.render()
    twin, step = twin_of(made), made.game.step
    assert twin.agent_selection == made.agent_selection
    rewards = rewards_of(twin)
    assert made.game.step == step
    assert (rewards_of(made), made.render()) == (rewards, twin.render())
    np.testing.assert_array_equal(twin_of(twin).state(), made.state())
    assert (made.reset(), made.game.hands) == (twin.reset(), twin.game.hands)


def test_use_before_reset_is_an_error():
    made = env("h2o")
    assert str(made) == "unorules_v0"
    for use in (made.last, lambda: made.agents, lambda: made.agent_selection):
        with pytest.raises(AttributeError, match="before reset"):
            use()


def test_an_episode_can_be_a_whole_match():
    made = env("h2o", episode="match")
    made.reset(seed=1)
    rewards = rewards_of(made)
    assert made.game.scores[rewards.index(1)] == 3


def test_a_long_episode_is_truncated():
    made = env("h2o", max_moves=3)
    made.reset(seed=1)
    assert rewards_of(made) == [0, 0]
    assert made.game.step == 3


def test_later_episodes_follow_from_the_seed():
    def deals():
        made = env("h2o")
        return [made.reset(seed=seed) or made.game.hands for seed in (4, None, None)]

    assert deals() == deals()
    assert len(set(deals())) == 3


def test_rendering_tells_a_spectator_what_is_new():
    made = env("h2o", render_mode="ansi")
    made.reset(seed=1)
    assert "player_0 is dealt 7 cards" in made.render()
    assert made.render() == ""


@pytest.mark.parametrize(
    "settings", [{"players": 11}, {"episode": "turn"}, {"max_moves": 0}, {"render_mode": "rgb"}]
)
def test_bad_settings_are_refused_at_once(settings):
    with pytest.raises(unorules.SetupError):
        env("h2o", **settings)


def test_a_missing_extra_is_named():
    code = "import sys; sys.modules['numpy'] = None; import unorules.pettingzoo"
    run = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True)
    assert 'pip install "unorules[pettingzoo]"' in run.stderr


def test_named_values_and_the_tables_own_deck_are_in_the_observation():
    text = """
play with 2 decks, if there are 3 players
rule "ours"
  when the cards are dealt:
    remember -5 as "debt"
    remember 9 as the dealer's "hidden" in secret
    you name a card
    mark you "due" on your next turn
"""
    table = env(unorules.loads(text, on="h2o"), players=3)
    table.reset(seed=1)
    seen = [table.observe(agent)["observation"] for agent in table.possible_agents]
    numbers = [list(each[table.layout["remembered_numbers"]]) for each in seen]
    assert numbers[1:] == [[1, -5, 0, 0, 0, 0, 0, 0], [1, -5, 0, 0, 0, 0, 1, 9]]
    assert seen[0][table.layout["draw_pile_size"]][0] > len(unorules.load("h2o").deck)
    table.step(list(map(str, table.moves)).index("choose red 5"))
    assert sum(table.observe("player_0")["observation"][table.layout["marks"]]) == 1
