import pytest

import unorules
from unorules._authoring.examples import examples_of, run_example

GAMES = [file.name for file in unorules.bundled() if file.kind == "game"]


def loaded(file):
    """A game as it is; a house rule on the first game that it fits."""
    if file.kind == "game":
        return unorules.load(file.name)
    refusals = []
    for game in GAMES:
        try:
            return unorules.load(game, file.name)
        except unorules.RuleError as error:
            refusals.append(str(error))
    pytest.fail("\n".join(refusals))


@pytest.mark.parametrize("file", unorules.bundled(), ids=lambda file: file.name)
def test_file_has_an_about_line_and_examples_that_hold(file):
    rules = loaded(file)
    own = [(example, home) for example, home in examples_of(rules) if home.name == file.name]
    trials = [run_example(rules, example, home) for example, home in own]
    failures = [str(trial.failure) for trial in trials if trial.failure]
    assert not failures, "\n\n".join(failures)
    assert file.about
    assert len(own) >= 2
