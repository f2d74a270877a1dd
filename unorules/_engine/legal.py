"""What a seat may do."""

from __future__ import annotations

from collections.abc import Collection, Hashable, Iterable
from typing import Any, TypeVar

from unorules._engine.moves import TAKE, Move
from unorules._engine.program import Action, Way
from unorules._engine.state import Scope, State

T = TypeVar("T")
NO_CARDS: frozenset[int] = frozenset()
_MOST_CACHED = 16_384


def allowed(
    s: State, scope: Scope, way: Way, among: Collection[int], plainly: bool = False
) -> frozenset[int]:
    """`may not` beats `may`. `plainly` leaves out the clauses that themselves ask this."""
    if plainly:
        way = way.plain or way
    cards = NO_CARDS
    for applies, select in way.granting:
        if applies is None or applies(s, scope):
            cards = cards | select(s, scope, among) if cards else select(s, scope, among)
    if cards:
        for applies, select in way.banning:
            if applies is None or applies(s, scope):
                cards -= select(s, scope, cards)
    return cards


def playable(s: State, seat: int, among: Collection[int], plainly: bool = False) -> frozenset[int]:
    """What this seat could play if it were its turn."""
    way = "answer" if s.penalty and s.penalty.victim == seat else "play"
    return allowed(s, s.program.scopes[seat], s.program.ways[way], among, plainly)


def playable_now(s: State, scope: Scope, plainly: bool = False) -> frozenset[int]:
    ways, hand = s.program.ways, s.hands[scope.you]
    if scope.you == s.turn:
        return allowed(s, scope, ways["answer" if s.penalty else "play"], hand, plainly)
    cards = allowed(s, scope, ways["jump"], hand, plainly)
    if cards and s.penalty:
        # Jumping in takes over the penalty, so the card must also answer it.
        s = s.copy()
        s.penalty = s.penalty and s.penalty._replace(victim=scope.you)
        return allowed(s, scope, ways["answer"], cards, plainly)
    return cards


def moves_of(s: State, seat: int) -> tuple[Move, ...]:
    """Between moves, for a player in the round: careful actions, plays, `take`, other actions."""
    program, hand = s.program, s.hands[seat]
    if seat == s.turn:
        when, way = ("owing", "answer") if s.penalty else ("on turn", "play")
        cards = allowed(s, program.scopes[seat], program.ways[way], hand)
    else:
        when, cards = "out of turn", playable_now(s, program.scopes[seat])

    large = program.shortcuts.large_hand
    for action in program.shortcuts.unforeseen.get(when, ()):
        if (cards or not action.needs_plays) and offered(s, program.scopes[seat], action):
            large = None
    if large is None:
        first, last = _menu(s, seat, when, cards)
    else:
        # All that the actions' conditions read: see `_compile/shortcuts.py`.
        size: Hashable = len(hand) if len(hand) < large else large
        if program.shedders and not cards.isdisjoint(program.shedders):
            size = size, min(fewest_left(s, seat, cards), large)
        key: Hashable = when, s.used and (seat, s.used), size if cards else None
        if s.marks:
            key = key, seat, s.players, *[(name, *on) for name, on in s.marks.items()]
        menu = program.menus.get(key)
        first, last = menu or _cached(program.menus, key, _menu(s, seat, when, cards))
    if not cards:
        return first + last
    plays = program.sorted_plays.get(cards)
    if plays is None:
        plays = _cached(program.sorted_plays, cards, tuple(as_moves(s, program.plays, cards)))
    return first + plays + last


def _menu(
    s: State, seat: int, when: str, cards: frozenset[int]
) -> tuple[tuple[Move, ...], tuple[Move, ...]]:
    """The moves that come before the plays, and those that come after."""
    scope = Scope(seat)
    scope.plays = cards
    moves = dict.fromkeys([TAKE] if when == "owing" else [])
    for action in s.program.actions_when[when]:
        if (cards or not action.needs_plays) and (action.needs_mark or "") in ("", *s.marks):
            for move in offered(s, scope, action):
                moves.setdefault(move)
    return tuple(m for m in moves if m._care > 0), tuple(m for m in moves if m._care <= 0)


def _cached(cache: dict[Any, T], key: Hashable, value: T) -> T:
    if len(cache) >= _MOST_CACHED:
        cache.clear()
    cache[key] = value
    return value


def host_moves(s: State, seat: int) -> tuple[Move, ...]:
    actions = s.program.actions_when["host"]
    return tuple(dict.fromkeys(move for each in actions for move in offered(s, Scope(seat), each)))


def offered(s: State, scope: Scope, action: Action) -> tuple[Move, ...]:
    if action.targets is None:
        return action.moves if action.allowed(s, scope) else ()
    targets = sorted(seat for seat in action.targets(s, scope) if seat in s.players)
    return tuple(action.moves[seat] for seat in targets if action.allowed(s, naming(scope, seat)))


def naming(scope: Scope, seat: int) -> Scope:
    named = scope.copy()
    named.that, named.chosen = seat, {"player": (-1, {scope.you: (seat,)})}
    return named


def as_moves(s: State, table: tuple[Move, ...], cards: Iterable[int]) -> list[Move]:
    """In the deck's order. Of two cards that differ only on the back, the first stands for both."""
    moves = [table[card] for card in sorted(cards)]
    if s.program.deck.two_sided:
        face = s.program.deck.face
        return sorted(dict.fromkeys(moves), key=lambda move: face[move._slot])
    return moves


def could_be_answered(s: State) -> bool:
    """Judged on what lies face up, so that a pause never tells the table what someone holds."""
    program = s.program
    scope = program.scopes[s.turn]
    for action in program.actions_when["answer"]:
        if action.in_sight(s, scope):
            return True
    return is_open(s, scope, program.ways["answer"])


def is_open(s: State, scope: Scope, way: Way) -> bool:
    for grant in way.grants:  # noqa: SIM110 - a generator costs as much as the test
        if grant.in_sight(s, scope):
            return True
    return False


def fewest_left(s: State, seat: int, cards: frozenset[int]) -> int:
    """After playing one of these cards, and whatever its effect may take along."""
    held, program = s.hands[seat], s.program
    most = 0
    for card in cards.intersection(program.shedders):
        shed = program.shedders[card]
        if shed is None:
            return 0
        going = [other for _, lot in shed(s, program.cards[card].scopes[seat]) for other in lot]
        most = max(most, len(going) - (card in going))
    return len(held) - 1 - most


def could_play_down_to(s: State, seat: int, cards: frozenset[int], count: int) -> bool:
    """Errs towards yes when a play could take more cards with it."""
    hand, program = s.hands[seat], s.program
    if not cards or len(hand) <= count:
        return False
    if not program.ways["add"].grants:
        return fewest_left(s, seat, cards) <= count
    if len(hand) == count + 1 or not program.shedders.keys().isdisjoint(cards):
        return True
    for first in cards:
        reached, fresh = {first}, [first]
        while fresh:
            top = fresh.pop()
            for grant in program.ways["add"].grants:
                fresh += (more := grant.after(s, top).intersection(hand) - reached)
                reached |= more
        if reached & program.shedders.keys() or sum(card not in reached for card in hand) <= count:
            return True
    return False
