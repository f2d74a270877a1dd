"""Typing at the `unorules` command."""

import os
from pathlib import Path

import pytest
from click.testing import CliRunner
from support.table import table

import unorules
from unorules._cli import main

ALONE = ["Ann", "RandomBot"]
posix_only = pytest.mark.skipif(os.name != "posix", reason="needs signals and a pseudo-terminal")


def run(*arguments, typed=(), status=0):
    lines = "".join(f"{line}\n" for line in typed)
    result = CliRunner().invoke(main, arguments, input=lines, catch_exceptions=False)
    assert result.exit_code == status, result.output
    return result.output


def saved(name="game.json"):
    return unorules.Game.from_json(Path(name).read_text())


def resume(game, *typed):
    """Play on from a position until the input ends. Returns what was shown, and the game."""
    Path("game.json").write_text(game.to_json())
    return run("play", "--resume", "game.json", typed=typed), saved()


def alone(rules, *hands, **more):
    return table(rules, *hands, seats=2, players=ALONE, **more)


def said(output):
    return " ".join(output.split())
