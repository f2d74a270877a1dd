"""What a seat may do."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from unorules._engine import knowledge
from unorules._engine.codes import (
    A_PLAYER,
    CAN_PLAY_NOW,
    CANNOT_PLAY,
    COULD_PLAY,
    NONE,
    PLACE,
)
from unorules._engine.moves import TAKE, Move
from unorules._engine.program import Action, Actions, Clause, Clauses, Permission, Way
from unorules._engine.state import Answers, Scope, State

_COST_OF_A_COPY: Final = 30
_TAKING: Final[tuple[Move, ...]] = (TAKE,)


def allowed(s: State, scope: Scope, clauses: Clauses, among: list[i64]) -> list[i64]:
    """Those of some cards that may be put down. One may be listed more than once."""
    cards = [] if clauses.sieve is None else clauses.sieve.passing(s, scope, among)
    if clauses.signs & s.lacks == clauses.signs:
        return cards
    s.spend(clauses.cost)
    for grant in clauses.grants:
        if not grant.needs & s.lacks and is_in_force(s, scope, grant):
            cards += grant.sieve.passing(s, scope, among)
    for ban in clauses.bans:
        if cards and not ban.needs & s.lacks and is_in_force(s, scope, ban):
            banned = ban.sieve.passing(s, scope, cards)
            if len(banned) == len(cards):
                return []
            if banned:
                cards = knowledge.without(cards, banned)
    return cards


def is_in_force(s: State, scope: Scope, clause: Clause) -> bool:
    if clause.guard is None:
        return True
    size: i64 = len(s.hands[scope.you])
    return size <= clause.most and clause.guard.holds(s, scope, NONE)


def covered(s: State, seat: i64, clause: Clause, among: list[i64]) -> list[i64]:
    """Those of some cards that one clause speaks of now."""
    scope = s.program.scopes[seat]
    return clause.sieve.passing(s, scope, among) if is_in_force(s, scope, clause) else []


def playable(s: State, seat: i64, among: list[i64], plainly: bool) -> list[i64]:
    """What this seat could play if it were its turn."""
    program = s.program
    s.privy &= 2 << seat
    way = program.answer if s.penalty is not None and s.penalty.victim == seat else program.play
    return allowed(s, program.scopes[seat], way.plainly if plainly else way.merged, among)


def playable_now(s: State, seat: i64, plainly: bool) -> list[i64]:
    if seat == s.turn:
        return playable(s, seat, s.hands[seat], plainly)
    way, penalty = s.program.jump, s.penalty
    s.privy &= 2 << seat
    cards = allowed(
        s, s.program.scopes[seat], way.plainly if plainly else way.merged, s.hands[seat]
    )
    if not cards or penalty is None:
        return cards
    # Jumping in takes over the penalty, so the card must also answer it.
    supposed = supposing(s)
    supposed.penalty = penalty.passed(penalty.attacker, seat, penalty.origin)
    cards = playable(supposed, seat, cards, plainly)
    s.fuel, s.privy = supposed.fuel, supposed.privy
    return cards


def supposing(s: State) -> State:
    """A copy to try something on. Its `fuel` and `privy` must then be taken back."""
    s.spend(_COST_OF_A_COPY + s.size() // 16 + 8 * len(s.frames))
    supposed = s.copy()
    supposed.fuel, supposed.privy = s.fuel, s.privy
    return supposed


def on_turn(s: State) -> tuple[Move, ...]:
    seat, program = s.turn, s.program
    hand = s.hands[seat]
    if s.penalty is not None:
        cards = allowed(s, program.scopes[seat], program.answer.merged, hand)
        return _with_actions(
            s, seat, as_moves(s, program.plays, cards) + _TAKING, cards, program.owing
        )
    cards, actions = allowed(s, program.scopes[seat], program.play.merged, hand), program.on_turn
    if not cards:
        return _with_actions(s, seat, (), cards, actions)
    moves = program.alone[cards[0]] if len(cards) == 1 else as_moves(s, program.plays, cards)
    if (
        actions.signs & s.lacks != actions.signs
        or len(hand) <= actions.most_for_one
        or (program.shedders and len(hand) <= actions.most and _may_shed(s, cards))
    ):
        return _with_actions(s, seat, moves, cards, actions)
    return moves


def off_turn(s: State, seat: i64) -> tuple[Move, ...]:
    cards = playable_now(s, seat, False)
    return _with_actions(s, seat, as_moves(s, s.program.plays, cards), cards, s.program.off_turn)


def by_host(s: State, seat: i64) -> tuple[Move, ...]:
    scope = s.program.scopes[seat]
    moves = [move for action in s.program.by_host.each for move in offered(s, scope, action)]
    return tuple(dict.fromkeys(moves))


def _may_shed(s: State, cards: list[i64]) -> bool:
    for card in cards:  # noqa: SIM110 - a generator would cost more than the test
        if s.program.cards[card].sheds:
            return True
    return False


def _with_actions(
    s: State, seat: i64, moves: tuple[Move, ...], cards: list[i64], actions: Actions
) -> tuple[Move, ...]:
    """Those that a careful player always makes come before the other moves, and the rest after."""
    lacks = s.lacks if cards else s.lacks | CAN_PLAY_NOW
    if seat == s.turn:
        lacks |= CANNOT_PLAY if cards else COULD_PLAY
    careful: tuple[Move, ...] = ()
    for action in actions.each:
        if not action.needs & lacks:
            more = action.moves
            if action.doubts & lacks != action.doubts:
                size: i64 = len(s.hands[seat])
                if size > action.most or (size > action.most_for_one and not _may_shed(s, cards)):
                    continue
                scope = Scope(seat)
                scope.plays = cards
                more = offered(s, scope, action)
                if action.name.is_shared:
                    more = _without(more, careful + moves)
            s.fuel -= len(moves)
            if action.is_careful:
                careful += more
            else:
                moves = moves + more if moves else more
    return careful + moves if careful else moves


def _without(moves: tuple[Move, ...], listed: tuple[Move, ...]) -> tuple[Move, ...]:
    return tuple([move for move in moves if move not in listed])


def offered(s: State, scope: Scope, action: Action) -> tuple[Move, ...]:
    if action.targets is None:
        return action.moves if _is_open(s, scope, action) else ()
    s.spend(action.targets.cost)
    moves: tuple[Move, ...] = ()
    for seat in sorted(action.targets.items(s, scope, NONE)):
        if seat in s.players and _is_open(s, naming(scope, seat), action):
            moves += (action.moves[seat],)
    return moves


def _is_open(s: State, scope: Scope, action: Action) -> bool:
    s.spend(action.applies.cost + action.name.cost)
    if not action.applies.holds(s, scope, NONE):
        return False
    for ban in action.name.bans:
        if not ban.needs & s.lacks and ban.test.holds(s, scope, NONE):
            return False
    return True


def naming(scope: Scope, seat: i64) -> Scope:
    named = scope.copy()
    named.that, named.chosen = seat, {A_PLAYER: Answers(-1, {scope.you: (seat,)})}
    return named


def as_moves(s: State, table: tuple[Move, ...], cards: list[i64]) -> tuple[Move, ...]:
    """In the deck's order. Of two cards that differ only on the back, the first stands for both."""
    if s.program.two_sided:
        cards = _one_for_each_face(s.program.face, cards)
    elif len(cards) == 2 and (one := cards[0]) != (other := cards[1]):
        return (table[one], table[other]) if one < other else (table[other], table[one])
    else:
        cards.sort()
    moves: list[Move] = []
    last: i64 = -1
    for card in cards:
        if card != last:
            moves.append(table[card])
            last = card
    return tuple(moves)


def _one_for_each_face(face: list[i64], cards: list[i64]) -> list[i64]:
    first = {face[card]: card for card in sorted(cards, reverse=True)}
    return [first[each] for each in sorted(first)]


def could_be_answered(s: State) -> bool:
    """Judged on what the table can see, so that a pause never tells it what someone holds."""
    for action in s.program.owing.each:
        s.spend(action.in_sight.cost)
        if action.answers and action.in_sight.holds(s, s.program.scopes[s.turn], NONE):
            return True
    return first_in_sight(s, s.turn, s.program.answer) is not None


def first_in_sight(s: State, seat: i64, way: Way) -> Permission | None:
    for grant in way.grants:
        if is_in_sight(s, seat, grant):
            return grant
    return None


def is_in_sight(s: State, seat: i64, grant: Permission) -> bool:
    """Whether, for all that the table knows, it could allow some card."""
    scope, clause = s.program.scopes[seat], grant.in_sight
    s.spend(1 if clause.guard is None else clause.guard.cost)
    return is_in_force(s, scope, clause) and clause.sieve.passes_any(s, scope)


def could_play_down_to(s: State, seat: i64, cards: list[i64], count: i64) -> bool:
    """Errs towards yes when a play could take more cards with it."""
    hand = s.hands[seat]
    if not cards or len(hand) <= count:
        return False
    if len(hand) - 1 <= count:
        return True
    adds = bool(s.program.add.grants)
    for card in cards:
        if s.program.cards[card].sheds and (
            adds or len(hand) - 1 - _most_shed(s, seat, card) <= count
        ):
            return True
    for card in set(cards) if adds else ():  # noqa: SIM110
        if _chain_leaves(s, seat, card) <= count:
            return True
    return False


def _most_shed(s: State, seat: i64, card: i64) -> i64:
    shed, hand = s.program.shedders[card], s.hands[seat]
    if shed is None:
        return len(hand) - 1
    going = shed.passing(s, Scope(seat, s.pile << PLACE | card), hand)
    return len(going) - (1 if card in going else 0)


def _chain_leaves(s: State, seat: i64, first: i64) -> i64:
    """How many cards could not be added, one on another, to a play that begins with this one."""
    supposed, scope, hand = supposing(s), s.program.scopes[s.turn], s.hands[seat]
    reached, fresh = {first}, [first]
    while fresh:
        top = fresh.pop()
        colour = s.program.cards[top].colour
        supposed.discard.append(top)
        supposed.colour = s.colour if colour < 0 else colour
        more: list[i64] = []
        for grant in s.program.add.grants:
            more += grant.in_sight.sieve.passing(supposed, scope, hand)
        fresh += set(more) - reached
        reached.update(more)
    s.fuel, s.privy = supposed.fuel, supposed.privy
    if _may_shed(s, list(reached)):
        return NONE
    return len([card for card in hand if card not in reached])
