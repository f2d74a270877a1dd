import pytest
from support.hosting import rules_with

import unorules
from unorules._authoring.examples import examples_of, run_example


@pytest.mark.parametrize("file", unorules.bundled(), ids=lambda file: file.name)
def test_file_has_an_about_line_and_examples_that_hold(file):
    rules = rules_with(file.name)
    own = [(example, home) for example, home in examples_of(rules) if home.name == file.name]
    trials = [run_example(rules, example, home) for example, home in own]
    failures = [str(trial.failure) for trial in trials if trial.failure]
    assert not failures, "\n\n".join(failures)
    assert file.about
    assert len(own) >= 2
