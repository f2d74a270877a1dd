"""Whether a batch is refused, and in what words, depends only on what its seat knew before."""

import random
from contextlib import suppress

import pytest
from support import wordings
from support.effort import LONG
from support.hosting import EVERYTHING, moments

import unorules

NAMES = ["Ann", "Ben", "Cy"]
WILD_TAX = """
rule "wild tax"
  effect of a 1:
    if the next player holds a wild card:
      the next player loses their turn
"""
# Each is true about as often as not, and hangs on what another player knows, or nobody does.
SECRETS = [
    "the next player holds a red card",
    "the next player can play",
    "the previous player can play down to 3 cards",
    "the top card of the draw pile is red or is blue",
    "the points in the next player's hand is even",
    'a player is marked "hush"',
    'the next player\'s "own" is odd',
    "the player of the top card held a red card",
]
TELLING = {
    name: place.replace('announce "so"', "reverse the direction")
    for name, place in (wordings.PLACES | wordings.PERMISSIONS).items()
}


def outcome(game, seat, batch):
    try:
        game.copy().apply(*batch, seat=seat)
    except unorules.IllegalMove as refusal:
        return str(refusal), refusal.reason, refusal.details, game.why(batch[0], seat)
    except unorules.NotationError as refusal:
        return str(refusal)
    return "made", game.why(batch[0], seat)


def a_batch(game, seat, rng):
    """Moves that could be made in this game, and then perhaps one that could not."""
    game, batch = game.copy(), []
    while len(batch) < rng.randint(1, 3) and game.legal_moves(seat):
        batch.append(rng.choice(game.legal_moves(seat)))
        game.apply(batch[-1], seat=seat)
    if not batch or rng.random() < 0.6:
        batch.append(rng.choice(["take", "draw", rng.choice(game.rules.moves(len(game.players)))]))
    if str(batch[0]).startswith("play") and game.hands[seat] and rng.random() < 0.3:
        return [f"{batch[0]}, {rng.choice(game.hands[seat])}"]
    return batch


def assert_no_leak(game, rng):
    seat = game.to_move if rng.random() < 0.8 else rng.choice(game.active)
    view = game.view(seat)
    twins = [twin for twin in map(view.sample, range(2)) if twin.view(seat) == view]
    for _ in range(3):
        batch = a_batch(rng.choice([game, *twins]), seat, rng)
        for twin in twins:
            assert outcome(twin, seat, batch) == outcome(game, seat, batch), batch
    return len(twins)


@pytest.mark.parametrize("name", EVERYTHING)
def test_under_each_bundled_file(name):
    rng = random.Random(name)
    games = moments(name, *((60, 1) if LONG else (8, 8)))
    assert sum(assert_no_leak(game, rng) for game in games if not game.is_over)


@pytest.mark.parametrize("place", TELLING)
def test_with_a_secret_in_each_place_that_takes_a_condition(place):
    rng, compared = random.Random(place), 0
    for secret in SECRETS if LONG else rng.sample(SECRETS, 1):
        rules = wordings.rules_with(TELLING[place].format(secret))
        with suppress(unorules.RuleFault):  # A loop that waits on a secret may never end.
            for game in wordings.moments(rules, rng.randrange(99), 40 if LONG else 8):
                compared += assert_no_leak(game, rng)
    assert compared


def position(rules, *hands):
    hands = [hand.split(", ") for hand in hands]
    return unorules.Game.from_position(rules, players=NAMES, hands=hands, discard=["red 5"], seed=1)


@pytest.mark.parametrize("batch", [["play red 1, red 2"], ["play red 1", "draw"]])
def test_a_rule_that_reads_the_next_hand_stops_a_batch(batch):
    rules = unorules.loads(WILD_TAX, on="classic")
    one, other = (
        outcome(position(rules, "red 1, red 2, red 3", ben, "green 1, green 2"), 0, batch)
        for ben in ("Wild, blue 3", "blue 2, blue 3")
    )
    assert one == other and one[1] == "one at a time"


@pytest.mark.parametrize("second", ["take", "choose Ben", "choose done", "draw"])
def test_a_batch_does_not_tell_whether_anyone_offered_a_card(second):
    def after(offer):
        rules = unorules.load("classic", "ask-for-help")
        game = position(rules, "blue 1, blue 2", "red 9, green 1", "green 3, green 4")
        game.apply("help")
        game.apply(offer)
        return outcome(game, 2, ["choose done", second])

    assert after("choose red 9") == after("choose done")


@pytest.mark.parametrize("holder", [1, 2])
def test_a_secret_mark_stops_a_batch_whether_or_not_anyone_has_it(holder):
    text = """
rule "r"
  action "plot" at any time:
    if you hold a 9:
      mark you "plotting" in secret
  when you play a 1, if a player is marked "plotting":
    reverse the direction
"""

    def after(card):
        game = position(unorules.loads(text, on="classic"), "red 1, red 2, red 3", card, card)
        game.apply("plot", seat=holder)
        return outcome(game, 0, ["play red 1", "take"])

    assert after("blue 9") == after("blue 8")


def test_a_fault_that_hangs_on_a_secret_is_not_told_by_why_or_in_mid_batch():
    looping = "repeat until you owe cards:\n        nothing happens"
    text = WILD_TAX.replace("the next player loses their turn", looping)
    rules = unorules.loads(text, on="classic").with_limits(move=5_000)
    one, other = (
        outcome(position(rules, "red 1, red 2, red 3", ben, "green 1"), 0, ["play red 1, red 2"])
        for ben in ("Wild", "blue 2")
    )
    assert one == other


def test_a_seat_may_pick_several_in_one_call_while_others_picks_are_secret():
    text = 'rule "r"\n  effect of a 1:\n    every player chooses 2 of their cards'
    hands = "red 1, red 2, red 3, red 4", "blue 1, blue 2, blue 3", "green 1, green 2"
    game = position(unorules.loads(text, on="classic"), *hands)
    game.apply("play red 1", "choose red 2", "choose red 3")
    game.apply("choose blue 1", "choose blue 3")
    assert game.to_move == 2
