import pytest

import unorules
from unorules._combine import bundle

GAMES = [file.name for file in unorules.bundled() if file.kind == "game"]


@pytest.mark.parametrize("game", GAMES)
def test_a_users_copy_of_a_bundled_game_loads_as_the_same_game(game):
    assert unorules.loads(bundle.text_of(game)).deck == unorules.load(game).deck
