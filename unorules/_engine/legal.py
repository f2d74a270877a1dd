"""What a seat may do."""

from __future__ import annotations

from collections.abc import Collection
from operator import itemgetter

from unorules._engine.moves import Move
from unorules._engine.program import Action, Menu, Offers, Way
from unorules._engine.state import Scope, State


def playable(s: State, seat: int, among: Collection[int], plainly: bool = False) -> frozenset[int]:
    """What this seat could play if it were its turn."""
    way = s.program.ways["answer" if s.penalty and s.penalty.victim == seat else "play"]
    return (way.plainly if plainly else way.allowed)(s, s.program.scopes[seat], among)


def playable_now(
    s: State, scope: Scope, among: Collection[int], plainly: bool = False
) -> frozenset[int]:
    if scope.you == s.turn:
        return playable(s, scope.you, among, plainly)
    way = s.program.ways["jump"]
    cards = (way.plainly if plainly else way.allowed)(s, scope, among)
    if cards and s.penalty:
        # Jumping in takes over the penalty, so the card must also answer it.
        s = s.copy()
        s.penalty = s.penalty and s.penalty._replace(victim=scope.you)
        return playable(s, scope.you, cards, plainly)
    return cards


def menu(s: State, seat: int, offers: Offers, cards: frozenset[int]) -> Menu:
    """The moves other than plays, given the cards that can be played."""
    scope = Scope(seat)
    scope.plays = cards
    moves = dict.fromkeys(offers.always)
    for action in offers.actions:
        if (cards or not action.needs_plays) and (action.needs_mark or "") in ("", *s.marks):
            moves.update(dict.fromkeys(offered(s, scope, action)))
    return tuple(m for m in moves if m._care > 0), tuple(m for m in moves if m._care <= 0)


def host_moves(s: State, seat: int) -> tuple[Move, ...]:
    actions = s.program.actions_timed("reported by the host")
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


def as_moves(s: State, table: tuple[Move, ...], cards: Collection[int]) -> tuple[Move, ...]:
    """In the deck's order. Of two cards that differ only on the back, the first stands for both."""
    if len(cards) < 2:
        for card in cards:
            return (table[card],)
        return ()
    moves: tuple[Move, ...] = itemgetter(*sorted(cards))(table)
    if s.program.deck.two_sided:
        face = s.program.deck.face
        return tuple(sorted(dict.fromkeys(moves), key=lambda move: face[move._slot]))
    return moves


def could_be_answered(s: State) -> bool:
    """Judged on what lies face up, so that a pause never tells the table what someone holds."""
    program = s.program
    scope = program.scopes[s.turn]
    for action in program.owing.actions:
        if action.timing == "in answer to a penalty" and action.in_sight(s, scope):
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
        going = shed(s, program.cards[card].scopes[seat], held)
        count = sum(map(held.count, going)) - (card in going)
        most = count if count > most else most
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
