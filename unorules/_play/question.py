"""The open question, as a program sees it."""

from __future__ import annotations

from collections.abc import Sequence

from attrs import frozen

from unorules._engine.moves import Move
from unorules._engine.state import State
from unorules._play.events import REFEREE


@frozen
class Question:
    """What the game is asking. `kind` is `colour`, `player`, `card`, `number` or `option`.

    `choices` is the moves that answer it, and is empty in the view of anyone who is not asked.
    """

    seat: int
    kind: str
    choices: tuple[Move, ...]
    _text: str

    def __str__(self) -> str:
        return self._text


def open_question(s: State, names: Sequence[str], viewer: int = REFEREE) -> Question | None:
    asking = s.question
    if asking is None:
        return None
    choices = asking.moves if viewer in (asking.seat, REFEREE) else ()
    text = f"{names[asking.seat]} chooses a {asking.kind}."
    return Question(asking.seat, asking.kind, choices, text)
