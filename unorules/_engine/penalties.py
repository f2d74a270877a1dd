"""The one open penalty: owing it, passing it on, resizing it, taking it."""

from __future__ import annotations

from functools import lru_cache

from unorules._engine import drawing, turns
from unorules._engine.flow import in_order, replaceable, signal
from unorules._engine.state import OVER, Frame, Penalty, Scope, State

_NOTHING = Penalty(0, 0, None, 0, 0, None, 0)


def owe(
    s: State, origin: int, attacker: int, victim: int, card: int | None, size: int | None, unit: str
) -> None:
    """With no size, cards until the condition compiled for this origin holds."""
    if size is None or size > 0:
        _, _, old_card, cards, turns, until, _ = s.penalty or _NOTHING
        if size is None:
            until = origin
        elif unit == "cards":
            cards += size
        else:
            turns += size
        card = old_card if card is None else card
        _open(s, Penalty(attacker, victim, card, cards, turns, until, origin))


def owe_as_usual(s: State, scope: Scope, origin: int, unit: str) -> bool:
    if scope.you in s.players and scope.attacker is not None:
        owe(s, origin, scope.attacker, scope.you, scope.card, scope.amount, unit)
    return False


def pass_on(s: State, origin: int, attacker: int, victim: int) -> None:
    if s.penalty:
        _open(s, s.penalty._replace(attacker=attacker, victim=victim, origin=origin))


def resize(s: State, origin: int, size: int) -> None:
    if penalty := s.penalty:
        change = size - penalty.size
        if penalty.turns and not penalty.cards:
            penalty = penalty._replace(turns=max(0, penalty.turns + change))
        else:
            penalty = penalty._replace(cards=max(0, penalty.cards + change))
        if size > 0 and penalty.size:
            _open(s, penalty._replace(origin=origin))
        else:
            cancel(s, origin)


def cancel(s: State, origin: int) -> None:
    if s.penalty:
        s.log.append(("cancel", origin, s.penalty.victim, None))
        _close(s)


def see_off(s: State) -> bool:
    """An answer that leaves the penalty as it was has seen it off.

    A last card with no effect does so only if it ends the round. If not, the penalty moves on.
    """
    penalty, s.answering = s.penalty, False
    if penalty is None:
        return False
    if s.player != penalty.victim or s.left or s.stage != OVER:
        cancel(s, penalty.origin)
        return False
    s.penalty = None
    return in_order(s, (settle,), (_move_on, penalty))


def settle(s: State) -> bool:
    """It is told again for as long as that deals with one of several who ran out of cards."""
    s.settled = False
    told = signal, "a penalty is settled", s.program.scopes[s.turn]
    return in_order(s, told, (_settle_again, s.emptied))


def take(s: State, seat: int) -> bool:
    if s.penalty is None:
        return False
    scope = Scope(seat)
    scope.amount, scope.attacker = s.penalty.size, s.penalty.attacker
    if "taking a penalty" not in s.program.replacements:
        return _take(s, scope)
    s.answering = True
    return replaceable(s, "taking a penalty", scope, (_take,))


def _settle_again(s: State, emptied: tuple[int, ...]) -> bool:
    s.settled = s.settled or (bool(s.emptied) and s.emptied != emptied)
    return False


def _move_on(s: State, penalty: Penalty) -> bool:
    if s.penalty is None:
        _open(s, penalty._replace(attacker=penalty.victim, victim=s.next_player(penalty.victim)))
    return False


def _take(s: State, scope: Scope) -> bool:
    penalty, seat = s.penalty, scope.you
    if penalty is None:  # A replacement has shrunk it to nothing.
        scope.amount = 0
        return signal(s, "take a penalty", scope)
    _close(s)
    s.log.append(("take", penalty.origin, seat, penalty))
    scope.amount = penalty.size
    how = _for_a_penalty(penalty.origin, penalty.attacker)
    if penalty.until is None and not penalty.turns:
        if drawing.draw(s, seat, penalty.cards, how):
            return s.then(signal, "take a penalty", scope)
        return signal(s, "take a penalty", scope)
    steps: list[Frame] = []
    if penalty.until is not None:
        steps.append(
            (drawing.draw_until, Scope(seat), seat, _for_a_penalty(penalty.until, penalty.attacker))
        )
    if penalty.cards:
        steps.append((drawing.draw, seat, penalty.cards, how))
    if penalty.turns:
        steps.append((turns.lose_turns, scope, penalty.origin, penalty.turns))
    return in_order(s, *steps, (signal, "take a penalty", scope))


@lru_cache(maxsize=1024)
def _for_a_penalty(origin: int, attacker: int) -> drawing.Manner:
    return drawing.Manner(origin, "for a penalty", attacker=attacker)


def _open(s: State, penalty: Penalty) -> None:
    s.penalty, s.answering = penalty, False
    s.log.append(("owe", penalty.origin, penalty.victim, penalty))


def _close(s: State) -> None:
    s.penalty, s.answering, s.settled = None, False, True
