"""Rule files that were written for a release still load, and play alike."""

from pathlib import Path

import pytest
from release import frozen, pins
from support.manual import sample

import unorules
from unorules._authoring.examples import examples_of, run_example
from unorules._syntax.parser import parse

FILES = {release: frozen.files(release) for release in pins.RELEASES}


def loaded(path, files):
    """From its text: a game as it is, and house rules on the first game that they fit."""
    games, refusals = [each.stem for each in files if not each.parent.name], []
    for on in ["classic", *games] if path.parent.name else [None]:
        try:
            return unorules.loads(files[path], on=on, name=path.name)
        except unorules.RuleError as error:
            refusals.append(str(error))
    pytest.fail(refusals[0])


@pytest.mark.parametrize(
    ("release", "path"),
    [(release, path) for release in FILES for path in FILES[release] if "parts" not in path.parts],
    ids=lambda path: path.stem,
)
def test_the_file_loads_and_its_examples_hold(release, path):
    with frozen.in_place_of_the_bundle(FILES[release]):
        rules = loaded(path, FILES[release])
        own = [(example, file) for example, file in examples_of(rules) if file.name == path.stem]
        failures = [run_example(rules, *each).failure for each in own]
    assert own
    assert not any(failures), "\n\n".join(map(str, filter(None, failures)))


@pytest.mark.parametrize(
    ("release", "kept"),
    [
        pytest.param(release, kept, id=f"{release.name}-{kept['rules']}")
        for release in FILES
        for kept in frozen.games(release)
    ],
)
def test_the_game_plays_alike(release, kept):
    turns = ((int(turn[0]), turn[2:]) for turn in kept["moves"].split(","))
    table = kept["rules"], kept["players"], kept["seed"]
    with frozen.in_place_of_the_bundle(FILES[release]):
        assert frozen.record(*table, lambda _: next(turns, None)) == kept


def test_every_sentence_of_the_reference_is_still_understood():
    entries = [line.split("\t") for line in pins.lines("sentences.tsv")]
    assert len(entries) > 400
    assert all(parse(sample(heading, words, 0).file).body for heading, words in entries)


def test_a_frozen_file_uses_the_frozen_copies():
    files, path = FILES[pins.RELEASES[0]], Path("house/first-to-n.uno")
    changed = files[path].replace('"rounds to win" is 3', '"rounds to win" is 4')
    with frozen.in_place_of_the_bundle({**files, path: changed}):
        assert loaded(Path("h2o.uno"), files).options["rounds to win"] == 4
