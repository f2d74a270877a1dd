import io
import json
import os
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest
from limits import hostile

import unorules
from unorules._resources import folder
from unorules._syntax import grammar, lexer

A_RULE = 'rule "r"\n  you may not play a 7\n'


@pytest.fixture(scope="module")
def refusals():
    if sys.platform != "linux":
        return {name: hostile.refusal(text) for name, (text, _) in hostile.HOSTILE.items()}
    run = subprocess.run([sys.executable, hostile.__file__], capture_output=True, check=True)
    return json.loads(run.stdout)


def test_each_limit_has_a_short_refusal_that_names_it(refusals):
    for name, (_, named) in hostile.HOSTILE.items():
        assert named in refusals[name], name
        assert len(refusals[name]) < 50_000, name


@pytest.mark.parametrize(
    ("within", "beyond"),
    [
        (A_RULE.ljust(1_000_000, "#"), A_RULE.ljust(1_000_001, "#")),
        (hostile.nested(16), hostile.nested(17)),
        (hostile.bracketed(8), hostile.bracketed(9)),
        (hostile.branches(32), hostile.branches(33)),
        ('card "X": 1892 wild', 'card "X": 1893 wild'),
        ("play with 18 decks", "play with 19 decks"),
        (f'option "n" is {2**63 - 1}', f'option "n" is {2**63}'),
        ("players 2 to 32", "players 2 to 33"),
    ],
    ids=["text", "blocks", "brackets", "branches", "cards", "decks", "number", "players"],
)
def test_the_limit_itself_is_allowed(within, beyond):
    assert unorules.loads(within, on="classic").name == "Classic UNO"
    with pytest.raises(unorules.RuleError, match="limit") as refusal:
        unorules.loads(beyond, on="classic")
    assert refusal.value.diagnostics[0].file == "<text>"


def test_files_use_each_other_16_deep_and_no_more(tmp_path):
    for n in range(17):
        (tmp_path / f"{n}.uno").write_text(f'uses "{n + 1}.uno", "{n + 1}.uno"')
    (tmp_path / "17.uno").write_text('card "X": 1 wild')
    assert len(unorules.load("classic", tmp_path / "1.uno").deck) == 109
    with pytest.raises(unorules.RuleError, match="more than 16 deep"):
        unorules.load("classic", tmp_path / "0.uno")


def test_the_text_of_all_files_counts_together(tmp_path):
    (tmp_path / "a.uno").write_text('uses "b.uno"\n'.ljust(600_000, "#"))
    (tmp_path / "b.uno").write_text(A_RULE.ljust(600_000, "#"))
    with pytest.raises(unorules.RuleError, match="more than 1 MB"):
        unorules.load("classic", tmp_path / "a.uno")


@pytest.mark.skipif(not hasattr(os, "mkfifo"), reason="needs named pipes")
def test_a_pipe_is_not_waited_for(tmp_path):
    os.mkfifo(tmp_path / "pipe.uno")
    with pytest.raises(unorules.RuleError, match="not a plain file"):
        unorules.load("classic", tmp_path / "pipe.uno")


@pytest.fixture
def opened(monkeypatch):
    """The files opened, other than the library's own."""
    paths, real_open = [], io.open

    def noting(path, *args, **kwargs):
        if not any(Path(path).is_relative_to(folder(own)) for own in ("rules", "grammars")):
            paths.append(Path(path).name)
        return real_open(path, *args, **kwargs)

    monkeypatch.setattr(io, "open", noting)
    return paths


@pytest.fixture
def home(tmp_path, monkeypatch):
    (tmp_path / "home" / "below").mkdir(parents=True)
    for path in ("secret.uno", "home/near.uno", "home/below/deep.uno"):
        (tmp_path / path).write_text('card "X": 1 wild')
    (tmp_path / "home" / "link.uno").symlink_to(tmp_path / "secret.uno")
    (tmp_path / "home" / "door").symlink_to(tmp_path)
    monkeypatch.chdir(tmp_path / "home")
    return tmp_path / "home"


@pytest.mark.parametrize(
    ("text", "on"),
    [
        ('uses "near.uno"', "classic"),
        ('uses "{home}/near.uno"', "classic"),
        ('uses "near"', "classic"),
        ('uses "../rules/house/jump-in"', "classic"),
        ('game "g"\n  based on "near.uno"', None),
        (A_RULE, ["classic", "near.uno"]),
    ],
)
def test_loads_reads_no_users_file(text, on, home, opened):
    with pytest.raises(unorules.RuleError, match=r"can't use the file|no bundled"):
        unorules.loads(text.format(home=home), on=on, name=str(home / "ours.uno"))
    assert opened == []


@pytest.mark.parametrize(
    "name",
    [
        *("../secret.uno", "..\\secret.uno", "below/../../secret.uno", "{home.parent}/secret.uno"),
        *("C:\\secret.uno", "link.uno", "door/secret.uno"),
    ],
)
@pytest.mark.parametrize("line", ['uses "{}"', 'game "g"\n  based on "{}"'])
def test_a_file_cannot_reach_outside_its_folder(line, name, home, opened):
    Path("ours.uno").write_text(line.format(name.format(home=home)))
    with pytest.raises(unorules.RuleError, match="outside the folder"):
        unorules.load("classic", "ours.uno")
    assert set(opened) == {"ours.uno"}


@pytest.mark.parametrize("name", ["near.uno", "below/deep.uno", "below\\deep.uno"])
def test_a_file_reaches_its_own_folder_and_below(name, home):
    Path("ours.uno").write_text(f'uses "{name}"')
    assert len(unorules.load("classic", "ours.uno").deck) == 109


def test_loading_is_safe_from_several_threads():
    def load(n):
        block = f"{' ' * (n % 5 + 1)}you draw {n} {'crads' if n % 4 == 0 else 'cards'}\n"
        try:
            return len(unorules.loads(f'card "X": {n} wild\n{block * 5}', on="h2o").deck) - 108
        except unorules.RuleError as error:
            return [(fault.line, fault.hint) for fault in error.diagnostics]

    grammar.parser.cache_clear()
    lexer.phrases.cache_clear()
    interval = sys.getswitchinterval()
    sys.setswitchinterval(1e-4)
    try:
        with ThreadPoolExecutor(8) as pool:
            results = list(pool.map(load, range(1, 17)))
    finally:
        sys.setswitchinterval(interval)
    typos = [(line, 'Did you mean "cards"?') for line in range(2, 7)]
    assert results == [n if n % 4 else typos for n in range(1, 17)]
