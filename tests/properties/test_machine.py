import pytest
from effort import run_machine

import unorules
from unorules.testing import rule_sets

VARIANTS = "h2o", "no-mercy-tournament"
GAMES = [file.name for file in unorules.bundled() if file.kind == "game"]


@pytest.mark.parametrize(
    ("game", "players"), [(game, n) for game in VARIANTS for n in unorules.load(game).players]
)
def test_both_variants_keep_every_invariant_at_every_player_count(game, players):
    run_machine(unorules.load(game), players, games=3)


@pytest.mark.parametrize("game", [game for game in GAMES if game not in VARIANTS])
def test_every_other_game_keeps_every_invariant(game):
    run_machine(unorules.load(game), games=3)


@pytest.mark.parametrize("game", [*VARIANTS, "classic"])
def test_sets_of_house_rules_keep_every_invariant(game):
    run_machine(rule_sets(game, min_size=2, max_size=5), games=4)
