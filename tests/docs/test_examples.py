"""Every example in the manual runs. Each page is followed from top to bottom in an empty folder."""

import doctest
import re
import shlex
from pathlib import Path

import pytest
from click.testing import CliRunner
from support.manual import DOCS, NAMES, PAGES, REFERENCE, as_a_file, blocks, samples

import unorules
from unorules._authoring.examples import examples_of, run_example
from unorules._authoring.invariants import check_table
from unorules._cli import main
from unorules._syntax.parser import parse

GAMES = dict.fromkeys(["classic", *(f.name for f in unorules.bundled() if f.kind == "game")])
LOOSELY = doctest.ELLIPSIS | doctest.NORMALIZE_WHITESPACE
BRIEFLY = {"check": ["--moves", "300"], "play": ["--pace", "0"]}


def page_id(page):
    return page.relative_to(DOCS).with_suffix("").as_posix()


def load(path):
    """A game as it is; house rules on the first game that they fit."""
    if re.search(r'(?m)^game "', path.read_text(encoding="utf-8")):
        return unorules.load(path)
    refusals = []
    for game in GAMES:
        try:
            return unorules.load(game, path)
        except unorules.RuleError as error:
            refusals.append(error)
    raise refusals[0]


def faults_of(path):
    try:
        rules = load(path)
    except unorules.RuleError as error:
        return [str(error)]
    own = [(example, file) for example, file in examples_of(rules) if file.name == path.stem]
    trials = [run_example(rules, example, file) for example, file in own]
    return [str(trial.failure) for trial in trials if trial.failure]


def run_uno(block, names):
    path = Path(block.remarks.get("file", "block.uno"))
    if "file" not in block.remarks:
        path.write_text(as_a_file(block.text), encoding="utf-8")
    faults = faults_of(path)
    assert bool(faults) == ("fails" in block.remarks), "\n\n".join(faults)


def run_pycon(block, names):
    test = doctest.DocTestParser().get_doctest(block.text, {}, "block", None, block.line)
    test.globs, report = names, []
    runner = doctest.DocTestRunner(optionflags=LOOSELY, verbose=False)
    assert not runner.run(test, out=report.append, clear_globs=False).failed, "".join(report)


def run_python(block, names):
    exec(block.text, names)


def shortened(words):
    """A long run is cut short, since of two values for an option the later one counts."""
    if words[0] == "simulate":
        return [*words, "--matches", "2"] if "--matches" in words else [*words, "--rounds", "4"]
    return [*words, *BRIEFLY.get(words[0], ())]


def run_console(block, names):
    for session in re.split(r"(?m)^\$ ", block.text.replace("\\\n", " "))[1:]:
        command, _, shown = session.partition("\n")
        program, *words = shlex.split(command, comments=True)
        if program == "unorules":
            result = CliRunner().invoke(main, shortened(words), "", False, prog_name=program)
            printed = f"$ {command}\n{result.output}"
            assert bool(result.exit_code) == ("fails" in block.remarks), printed
            if shown.strip():
                assert doctest.OutputChecker().check_output(shown, result.output, LOOSELY), printed


RUNNERS = {"uno": run_uno, "pycon": run_pycon, "python": run_python, "console": run_console}


@pytest.mark.parametrize("page", PAGES, ids=page_id)
def test_the_blocks_of_a_page_run(page, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.syspath_prepend(tmp_path)
    names, failures = {"__name__": "manual"}, []
    for block in blocks(page):
        if "file" in block.remarks:
            Path(block.remarks["file"]).parent.mkdir(parents=True, exist_ok=True)
            Path(block.remarks["file"]).write_text(block.text, encoding="utf-8")
        if block.language in RUNNERS and "not run" not in block.remarks:
            try:
                RUNNERS[block.language](block, names)
            except AssertionError as error:
                failures.append(f"{page.name}:{block.line}: {error}")
    if failures:
        pytest.fail("\n\n".join(failures), pytrace=False)


def set_off(rules, sample):
    hands = [["red 3", "red 7", "blue 1", "Wild"], ["red 1", "green 4"], ["red 4", "yellow 6"]]
    game = unorules.Game.from_position(rules, hands=hands, discard=["red 5", "blue 5"], seed=1)
    game.apply(f"try {sample.number}", "play red 3")
    assert game.question, sample.words
    while game.question:
        game.apply(game.default_move())
    check_table(game)


@pytest.mark.parametrize("page", REFERENCE, ids=page_id)
def test_the_entries_in_the_tables_of_a_page_load_and_its_statements_run(page):
    headings, statements = [], []
    for sample in samples(page):
        if sample.heading == "Declaration":
            unorules.loads(sample.file, on="classic")
        elif sample.heading == "Line of an example":
            parse(sample.file)
        else:
            (headings if sample.heading in ("Line of a rule", "Event") else statements).append(
                sample
            )
    unorules.loads(NAMES + "".join(sample.file for sample in headings), on="classic")
    rules = unorules.loads(NAMES + "".join(sample.file for sample in statements), on="classic")
    for sample in statements:
        set_off(rules, sample)


def test_a_wrong_example_is_noticed(tmp_path):
    path = tmp_path / "wrong.uno"
    lines = ['set "hand size" to 5', 'example "x"', "  playing with Ann, Ben"]
    path.write_text("\n".join([*lines, "  expect Ann holds 20 cards"]), encoding="utf-8")
    assert "expects something that is not so" in faults_of(path)[0]
