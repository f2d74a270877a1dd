"""A harmless move, for a player who has run out of time."""

from __future__ import annotations

from collections import Counter
from contextlib import suppress
from hashlib import blake2b

from unorules._engine import cycle
from unorules._engine.codes import A_COLOUR, A_FACE, A_NUMBER, A_SYMBOL
from unorules._engine.moves import DONE, ITSELF, NO, Move
from unorules._engine.state import State
from unorules._errors import RuleFault
from unorules._play.meter import charge
from unorules._syntax import tree as t

_MILD_LINES = (
    *(t.Draw, t.DrawFrom, t.EndTurn, t.If, t.Mark, t.Unmark, t.Remember, t.Forget),
    *(t.Nothing, t.Announce, t.Prose, t.Advice),
)
# The most wanted first. Plays come before draws, or an abandoned table would never finish.
_CAREFUL, _TAKE, _MILD_CARD, _CARD, _WILD, _MILD_ACTION, _ACTION, _REPEATED, _CARELESS = range(9)
_CALLS = A_COLOUR, A_NUMBER, A_SYMBOL, A_FACE
_A_DRY_DECK = 8  # Cards, in the two piles together
_A_LONG_GAME = 200  # Moves


def default_move(s: State) -> Move:
    """The most wanted that does not fault.

    The first is tried with a whole budget, and the rest share another. If none is seen to work, one
    that used up its share is the best hope.
    """
    first, *others = _by_preference(s)
    if not others or _tried(s, first, s.budget)[0]:
        return first
    hope, left, size = None, s.budget, s.size()
    for done, move in enumerate(others):
        share = left // (len(others) - done)
        works, spent = _tried(s, move, share)
        if works:
            return move
        hope, left = hope or (move if spent > share else None), left - spent - size // 8
        if left <= 0:
            break
    return hope or first


def _tried(s: State, move: Move, budget: int) -> tuple[bool, int]:
    trial = s.copy()
    trial.budget = budget
    with suppress(RuleFault):
        cycle.make(trial, s.to_move(), move)
    charge(budget - trial.fuel)
    return trial.step > s.step, budget - trial.fuel


def _by_preference(s: State) -> list[Move]:
    """It reads only the seat's own moves and hand, and what the whole table knows."""
    if s.question is None:
        return sorted(s.legal, key=lambda move: _rank(s, move))
    is_dry = len(s.draw) + len(s.discard) <= _A_DRY_DECK and s.step >= _A_LONG_GAME
    if is_dry and s.question.kind in _CALLS:
        # The same few cards go round. If each player always called the same, they might for ever.
        return sorted(s.legal, key=lambda move: blake2b(f"{s.step} {move}".encode()).digest())
    if s.question.kind != A_COLOUR:
        return sorted(s.legal, key=lambda move: (move != DONE, move != NO, move != ITSELF))
    held = Counter(s.program.deck.colour[card] for card in s.hands[s.question.seat])
    return sorted(s.legal, key=lambda move: -held[str(move.choice)])


def _rank(s: State, move: Move) -> int:
    if move.kind == "take":
        return _TAKE
    if move.kind == "play":
        card = s.program.cards[move._slot]
        acts = card.own or card.effects.each or card.as_well.each or card.instead.most > 0
        return _WILD if card.colour < 0 else _CARD if acts else _MILD_CARD
    action = s.program.actions[move._slot]
    if move._care < 0:
        return _CARELESS
    if action.name.index << 6 | s.turn in s.used:
        return _REPEATED  # It did not end the turn before, and might never.
    if move._care > 0:
        return _CAREFUL
    lines = (n for n in s.program.origins[action.origin].node.walk() if isinstance(n, t.Statement))
    is_mild = action.targets is None and all(isinstance(line, _MILD_LINES) for line in lines)
    return _MILD_ACTION if is_mild and action.timing == "on your turn" else _ACTION
