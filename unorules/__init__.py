"""The rules of UNO-family games as data: one file runs, is checked, and prints as a rulebook."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from unorules._check.card import Card
from unorules._diagnostics import Diagnostic
from unorules._engine.moves import Move
from unorules._errors import (
    IllegalMove,
    NotationError,
    RuleError,
    RuleFault,
    SaveError,
    SetupError,
    StaleMove,
    UnoError,
)
from unorules._play.events import Event
from unorules._play.game import Game, Question, Round
from unorules._play.rules import Bundled, Rules, bundled, load, loads

if TYPE_CHECKING:
    pass

# Imported when first used, so that playing a game does not wait for them.
_LATER = {
    "CheckReport": "unorules._authoring.check",
    "Report": "unorules._simulate.report",
    "Rulebook": "unorules._rulebook.book",
    "View": "unorules._play.view",
    "check": "unorules._authoring.check",
    "compare": "unorules._simulate.compare",
    "format_rules": "unorules._syntax.formatter",
    "rulebook": "unorules._rulebook.book",
    "simulate": "unorules._simulate.run",
}

__all__ = [
    "Bundled",
    "Card",
    "Diagnostic",
    "Event",
    "Game",
    "IllegalMove",
    "Move",
    "NotationError",
    "Question",
    "Round",
    "RuleError",
    "RuleFault",
    "Rules",
    "SaveError",
    "SetupError",
    "StaleMove",
    "UnoError",
    "bundled",
    "load",
    "loads",
]


def __getattr__(name: str) -> Any:
    if name == "bots":
        return import_module("unorules.bots")
    if name not in _LATER:
        raise AttributeError(f"module 'unorules' has no attribute {name!r}")
    return getattr(import_module(_LATER[name]), name)
