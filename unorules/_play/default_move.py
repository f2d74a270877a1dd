"""A harmless move, for a player who has run out of time."""

from __future__ import annotations

from unorules._engine.moves import DONE, NO, Move
from unorules._engine.state import State
from unorules._syntax import tree as t

_PLAIN = (t.Draw, t.EndTurn, t.If, t.Mark, t.Unmark, t.Nothing, t.Announce, t.Prose, t.Advice)
_CAREFUL, _TAKE, _PLAIN_ACTION, _PLAY, _OTHER_ACTION, _REPEATED, _CARELESS = range(7)


def default_move(s: State) -> Move:
    """It reads only the seat's own moves and hand, and what it has done this turn."""
    if s.question is None:
        return min(s.legal, key=lambda move: _rank(s, move))
    for way_out in (DONE, NO):
        if way_out in s.legal:
            return s.legal[s.legal.index(way_out)]
    if s.question.kind == "colour":
        held = [s.program.deck.colour[card] for card in s.hands[s.question.seat]]
        return max(s.legal, key=lambda move: held.count(str(move.choice)))
    return s.legal[0]


def _rank(s: State, move: Move) -> int:
    if move.kind in ("take", "play"):
        return _TAKE if move.kind == "take" else _PLAY
    action = s.program.actions[move._slot]
    if move._care < 0:
        return _CARELESS
    if (s.turn, action.key) in s.used:
        return _REPEATED  # It did not end the turn before, and might never.
    if move._care > 0:
        return _CAREFUL
    lines = (n for n in s.program.origins[action.origin].node.walk() if isinstance(n, t.Statement))
    is_plain = action.targets is None and all(isinstance(line, _PLAIN) for line in lines)
    return _PLAIN_ACTION if is_plain and action.timing == "on your turn" else _OTHER_ACTION
