"""Finding the cards and the answers that a half-finished move holds.

This is the only module outside the engine that knows the shapes of frames.
"""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import Literal

from unorules._engine import flow, playing, questions
from unorules._engine.questions import Picks
from unorules._engine.state import Frame, Scope, State

Located = tuple[tuple[int, int], ...]
"""Cards, each after the place that it is in."""

Answers = tuple[int, dict[int, Picks]]
"""A question's index, and each chooser's picks."""

Stage = Literal["being given", "given", "all given", "given alone"]
"""How far a secret answer has come. While it is only `given`, others have yet to answer."""


class Rewriter(ABC):
    """Replaces, in a state's own frames, all that somebody might not know."""

    def __init__(self, s: State) -> None:
        self.s = s

    @abstractmethod
    def cards(self, located: Sequence[tuple[int, int]]) -> Located: ...

    @abstractmethod
    def secret(self, scope: Scope, index: int, seat: int, picks: Picks, stage: Stage) -> Picks:
        """An answer that only its chooser knows."""

    @abstractmethod
    def that_player(self, that: int | None, before: Picks, after: Picks) -> int | None:
        """Whom `that player` means, once a player chosen in secret has been replaced."""

    def rewrite(self) -> None:
        for scope in _scopes(self.s):
            self._scope(scope)
        self.s.frames = [self._frame(frame) for frame in self.s.frames]

    def _scope(self, scope: Scope) -> None:
        if scope.card is not None:
            scope.card = self._card(scope.place, scope.card)
            if scope.usual and scope.usual[1][0] is playing._effect:
                scope.usual = scope.usual[0], (playing._effect, scope.card)
        # Each question is put back in turn, since a later one may mention an earlier one.
        before, scope.chosen = scope.chosen, {}
        for key in sorted(before, key=lambda key: (_is_pending(key), before[key][0])):
            answers = self._answers(scope, before[key], _is_pending(key))
            scope.chosen = {**scope.chosen, key: answers}
            if key == "player" and len(answers[1]) == 1 and answers != before[key]:
                (old,), (new,) = before[key][1].values(), answers[1].values()
                scope.that = self.that_player(scope.that, old, new)

    def _frame(self, frame: Frame) -> Frame:
        match frame:
            case (questions._picked, scope, index, seat, picks, together):
                if together or self._is_secret(index):
                    picks = self.secret(scope, index, seat, picks, "being given")
                return questions._picked, scope, index, seat, picks, together
            case (playing._put_down, seat, card, place):
                return playing._put_down, seat, self._card(place, card), place
            case (flow.call, step, scope, tuple() as still_to_visit, (place, card)):
                outer = place, None if card is None else self._card(place, card)
                return flow.call, step, scope, self.cards(still_to_visit), outer
            case (flow.call, step, scope, (index, dict() as by_seat)):
                return flow.call, step, scope, self._answers(scope, (index, by_seat), False)
        return frame

    def _card(self, place: int, card: int) -> int:
        return self.cards([(place, card)])[0][1]

    def _answers(self, scope: Scope, answers: Answers, pending: bool) -> Answers:
        index, by_seat = answers
        if not (pending or self._is_secret(index)):
            return answers
        stage: Stage = "given" if pending else "all given" if len(by_seat) > 1 else "given alone"
        return index, {
            seat: self.secret(scope, index, seat, picks, stage) for seat, picks in by_seat.items()
        }

    def _is_secret(self, index: int) -> bool:
        asked = self.s.program.questions
        return index >= 0 and (asked[index].secret or asked[index].kind == "card")


def progress(s: State) -> tuple[int | None, int]:
    """Who `you` is in the rule that asks the open question, and how many picks have been made."""
    match s.frames[0]:
        case (questions._picked, scope, _, _, picks, _):
            return scope.you, len(picks)
    return next((scope.you for scope in _scopes(s)), None), 0


def ask_again(s: State) -> bool:
    """Work the open question out afresh. Returns false if it would not now be asked."""
    (operation, *arguments), *rest = s.frames
    s.frames, s.question, s.answer = [], None, None
    asked = operation(s, *arguments)
    s.frames += rest
    return bool(asked)


def _scopes(s: State) -> list[Scope]:
    return list({part: None for frame in s.frames for part in frame if type(part) is Scope})


def _is_pending(key: str) -> bool:
    return key.startswith("pending")
