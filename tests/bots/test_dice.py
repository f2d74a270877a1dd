"""A seed gives a random bot the same choices in both builds."""

import pickle

import pytest

from unorules.bots._dice import Dice, scrambled

A, C, WORD = 6364136223846793005, 1442695040888963407, 2**64


@pytest.mark.parametrize("state", [0, 1, 2**63 - 1, 2**63, 2**64 - 1])
def test_the_dice_are_knuths_generator_scaled_to_the_bound(state):
    dice = Dice(state)
    for bound in [1, 2, 7, 2**30 - 1, 2**30, 2**70] * 20:
        state = (state * A + C) % WORD
        assert dice.below(bound) == state * bound // WORD
        dice = pickle.loads(pickle.dumps(dice))


@pytest.mark.parametrize("seed", [0, 1, -1, 2**63, 2**64 - 60, 10**30])
def test_a_seed_is_scrambled_in_64_bits(seed):
    state = (seed % (WORD - 59) + C) * A % WORD
    state = (state ^ state >> 32) * A % WORD
    assert scrambled(seed) % WORD == state ^ state >> 32
