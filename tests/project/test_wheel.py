"""The package carries its grammar and its rules."""

import os
import subprocess
import sys
import zipfile
from pathlib import Path

from support.paths import ROOT

PLAY = """
import unorules
game = unorules.Game(unorules.load("no-mercy-tournament", "jump-in"), 3, seed=1)
while not game.is_over:
    game.apply(game.legal_moves()[0])
print(unorules._resources.folder("rules"), unorules._resources.folder("grammars"), sep="\\n")
"""


def test_a_wheel_built_from_the_sdist_plays_outside_the_checkout(tmp_path):
    build = [sys.executable, "-m", "build", "--no-isolation", "--outdir", tmp_path, ROOT]
    subprocess.run(build, check=True, capture_output=True)
    (wheel,) = tmp_path.glob("*.whl")
    site = tmp_path / "site"
    with zipfile.ZipFile(wheel) as archive:
        archive.extractall(site)
    assert (site / "unorules" / "py.typed").exists()
    assert [path.name for path in site.iterdir() if path.suffix != ".dist-info"] == ["unorules"]

    environment = {**os.environ, "PYTHONPATH": str(site)}
    played = subprocess.run(
        [sys.executable, "-c", PLAY], cwd=tmp_path, env=environment, capture_output=True, text=True
    )
    assert played.returncode == 0, played.stderr
    assert [Path(line).parent for line in played.stdout.splitlines()] == [site / "unorules"] * 2
