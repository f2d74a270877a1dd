"""Rule files that were written for the first release still load, and play alike."""

from pathlib import Path

import pytest
from release import frozen
from support.manual import sample

import unorules
from unorules._authoring.examples import examples_of, run_example
from unorules._syntax.parser import parse

FILES = frozen.files()
GAMES = [path for path in FILES if path.parent.name == ""]
HOUSE_RULES = [path for path in FILES if path.parent.name == "house"]


@pytest.fixture(autouse=True)
def frozen_bundle():
    with frozen.in_place_of_the_bundle(FILES):
        yield


def loaded(path):
    """From its text: a game as it is, and house rules on the first game that they fit."""
    refusals = []
    for on in [None] if path in GAMES else ["classic", *(game.stem for game in GAMES)]:
        try:
            return unorules.loads(FILES[path], on=on, name=path.name)
        except unorules.RuleError as error:
            refusals.append(str(error))
    pytest.fail(refusals[0])


@pytest.mark.parametrize("path", GAMES + HOUSE_RULES, ids=lambda path: path.stem)
def test_the_file_loads_and_its_examples_hold(path):
    rules = loaded(path)
    own = [(example, file) for example, file in examples_of(rules) if file.name == path.stem]
    failures = [run_example(rules, *each).failure for each in own]
    assert own
    assert not any(failures), "\n\n".join(map(str, filter(None, failures)))


@pytest.mark.parametrize("kept", frozen.games(), ids=lambda kept: kept["rules"])
def test_the_game_plays_alike(kept):
    turns = ((int(turn[0]), turn[2:]) for turn in kept["moves"].split(","))
    again = frozen.record(kept["rules"], kept["players"], kept["seed"], lambda _: next(turns, None))
    assert again == kept


def test_every_sentence_of_the_reference_is_still_understood():
    entries = [line.split("\t") for line in frozen.SENTENCES.read_text("utf-8").splitlines()]
    assert len(entries) > 400
    assert all(parse(sample(heading, words, 0).file).body for heading, words in entries)


def test_a_frozen_file_uses_the_frozen_copies():
    path = Path("house/first-to-n.uno")
    changed = FILES[path].replace('"rounds to win" is 3', '"rounds to win" is 4')
    with frozen.in_place_of_the_bundle({**FILES, path: changed}):
        assert loaded(Path("h2o.uno")).options["rounds to win"] == 4
