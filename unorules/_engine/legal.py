"""What a seat may do."""

from __future__ import annotations

from collections.abc import Collection, Iterable

from unorules._engine.moves import TAKE, Move
from unorules._engine.program import Action, Way
from unorules._engine.state import Scope, State

NO_CARDS: frozenset[int] = frozenset()


def allowed(
    s: State, scope: Scope, way: Way, among: Collection[int], plainly: bool = False
) -> frozenset[int]:
    """`may not` beats `may`. `plainly` leaves out the clauses that themselves ask this."""
    cards = NO_CARDS
    for grant in way.grants:
        if not (plainly and grant.reflective) and (not grant.applies or grant.applies(s, scope)):
            cards = (
                cards | grant.select(s, scope, among) if cards else grant.select(s, scope, among)
            )
    for ban in way.bans:
        if (
            cards
            and not (plainly and ban.reflective)
            and (not ban.applies or ban.applies(s, scope))
        ):
            cards -= ban.select(s, scope, cards)
    return cards


def playable(s: State, seat: int, among: Collection[int], plainly: bool = False) -> frozenset[int]:
    """What this seat could play if it were its turn."""
    way = "answer" if s.penalty and s.penalty.victim == seat else "play"
    return allowed(s, Scope(seat), s.program.ways[way], among, plainly)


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
    program, scope = s.program, Scope(seat)
    scope.plays = cards = playable_now(s, scope)
    moves = as_moves(s, program.plays, cards)
    if seat != s.turn:
        when = "out of turn"
    elif s.penalty:
        when = "owing"
        moves.append(TAKE)
    else:
        when = "on turn"
    careful = 0
    for action in program.actions_when[when]:
        if (action.needs_mark and action.needs_mark not in s.marks) or (
            action.needs_plays and not cards
        ):
            continue
        for move in offered(s, scope, action):
            if not any(move._text == other._text for other in moves):
                moves.insert(careful if move._care > 0 else len(moves), move)
                careful += move._care > 0
    return tuple(moves)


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
    scope = Scope(s.turn)
    return is_open(s, scope, s.program.ways["answer"]) or any(
        action.in_sight(s, scope) for action in s.program.actions_when["answer"]
    )


def is_open(s: State, scope: Scope, way: Way) -> bool:
    return any(grant.in_sight(s, scope) for grant in way.grants)


def could_play_down_to(s: State, seat: int, cards: frozenset[int], count: int) -> bool:
    """Errs towards yes when a play could take more cards with it."""
    hand, program = s.hands[seat], s.program
    if not cards or len(hand) <= count:
        return False
    if len(hand) == count + 1 or not program.shedders.isdisjoint(cards):
        return True
    if not program.ways["add"].grants:
        return False
    for first in cards:
        reached, fresh = {first}, [first]
        while fresh:
            top = fresh.pop()
            for grant in program.ways["add"].grants:
                fresh += (more := grant.after(s, top).intersection(hand) - reached)
                reached |= more
        if reached & program.shedders or sum(card not in reached for card in hand) <= count:
            return True
    return False
