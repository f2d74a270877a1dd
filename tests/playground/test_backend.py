"""The Python behind the page, run here without a browser."""

import json
import random
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st
from support.hosting import GAMES, HOUSE_RULES

import backend
import unorules
from backend import table, writing

EXAMPLES = sorted((Path(backend.__file__).parent.parent / "examples").glob("*.uno"))
NAMES = ["Ann", "Ben", "Cy", "Di"]


def work(text="", game="classic"):
    return {"game": game, "text": text}


def ask(name, **request):
    return json.loads(backend.answer(json.dumps([name, request]), lambda done, total: None))


@pytest.mark.parametrize("path", EXAMPLES, ids=lambda path: path.stem)
def test_an_example_is_sound_and_its_card_can_be_tried(path):
    ours = work(path.read_text())
    found = writing.analyse(ours)
    assert found["problems"] == []
    for preview in found["rules"]["previews"]:
        assert preview["english"]
        if preview["cards"]:
            game = unorules.Game.from_json(table.deal(ours, NAMES, preview["cards"], seed=1))
            assert game.to_move == 0
            assert any(str(move.card) in preview["cards"] for move in game.legal_moves())


def test_a_card_that_is_never_dealt_can_still_be_tried():
    text = (
        'card "Gem": 1 wild\nrule "hidden", before "the deal"\n  when a round starts:\n'
        '    move the "Gem" in the draw pile under the draw pile\n'
    )
    game = unorules.Game.from_json(table.deal(work(text), NAMES, ["Gem"], seed=1))
    assert "play Gem" in map(str, game.legal_moves(0))


@pytest.mark.parametrize("game", GAMES)
def test_the_what_if_that_is_offered_is_allowed(game):
    position = writing.analyse(work(game=game))["rules"]["position"]
    assert unorules.what_if(unorules.load(game), position).refusal is None


def test_places_are_counted_in_the_browsers_units():
    (problem,) = writing.analyse(work('# \U0001f4a6\ncard "\U0001f4a6": 4 wlid\n'))["problems"]
    assert (problem["from"], problem["to"]) == (18, 22)
    best = writing.complete(work('card "\U0001f4a6": 4 wi'), 15)[0]
    assert (best["text"], best["from"], best["to"]) == ("wild", 13, 15)


def test_a_refusal_is_an_answer_and_changes_nothing():
    save = table.deal(work(), NAMES, [], seed=1)
    idle = (unorules.Game.from_json(save).to_move + 1) % 4
    assert "turn" in ask("table.move", save=save, seat=idle, move="draw", reported=False)["refusal"]
    assert ask("table.look", save=save, viewer=0, people=[0])["value"]["step"] == 0


def play_through_scenes(ours, seed, steps):
    rules = writing.analyse(ours)["rules"]
    if rules is None or 4 not in rules["players"]:
        return
    save, chance = table.deal(ours, NAMES, [], seed=seed), random.Random(seed)
    for _ in range(steps):
        game, seat = table._game(save), chance.randrange(4)
        if game.is_over:
            return
        seat = seat if game.legal_moves(seat) else game.to_move
        scene = json.loads(json.dumps(table.look(save, seat, [0, 1, 2, 3])))
        in_hand = {card["move"] for card in scene["hand"] if card["legal"]}
        offered = in_hand | {button["move"] for button in scene["buttons"]}
        assert offered == set(map(str, game.legal_moves(seat)))
        assert {card["card"] for card in scene["hand"]} <= set(scene["pictures"])
        save = table.move(save, seat, chance.choice(sorted(offered)), False)
    for told in scene["log"]:
        assert told["line"] <= len(table.source(save, told["file"], 1)["text"].splitlines())


@given(st.sampled_from(GAMES), st.sampled_from(HOUSE_RULES), st.integers(0, 999))
def test_a_scene_offers_exactly_the_legal_moves(game, house_rule, seed):
    play_through_scenes(work(f'uses "{house_rule}"', game), seed, 15)


def test_a_scene_with_no_viewer_has_nobodys_cards():
    hands = [["red 1", "red 2"], ["green 7", "red 5"]]
    rules = unorules.load("classic", "jump-in")
    saves = [
        unorules.Game.from_position(rules, hands=each, discard=["red 5"], seed=1).to_json()
        for each in (hands, [["blue 3", "Wild"], ["blue 4", "blue 6"]])
    ]
    assert table.look(saves[0], None, [0, 1]) == table.look(saves[1], None, [0, 1])
