"""A play: cards go down, then their effects run, then the rules that wait for a play."""

from __future__ import annotations

from mypy_extensions import i64

from unorules._engine import flow, guises, knowledge, legal, memory, zones
from unorules._engine.codes import (
    A_CARD,
    A_MARK_WILL_GO,
    CARD,
    EVERYONE,
    FAN,
    NONE,
    OPEN,
    OVER,
    PLACE,
    ZONE,
)
from unorules._engine.flow import fire, signal
from unorules._engine.moves import DONE
from unorules._engine.operation import SCOPE, Lot
from unorules._engine.state import Asking, Frame, Guise, Scope, State
from unorules._limits import COST_OF_AN_EVENT


def play(s: State, seat: i64, card: i64) -> bool:
    """The move."""
    program = s.program
    _begin(s, seat, True)
    knowledge.take_openly(s, seat, card)
    if _arrive(s, seat, card, seat):
        return s.then(_gather, program.scopes[seat])
    if program.add.grants:
        return _gather(s, program.scopes[seat])
    is_awaited = program.cards[card].matters or s.left <= program.play_made.most_left
    return is_awaited and _resolve(s, program.scopes[seat], s.played, 0)


def play_as(s: State, seat: i64, card: i64, claimed: i64, face_down: bool) -> bool:
    """The move, once it is said what the card is played as."""
    scope = s.program.scopes[seat]
    _begin(s, seat, True)
    viewers: i64 = knowledge.viewers_of([seat]) if face_down else EVERYONE
    zones.lift(s, Lot(s.program.hand_of(seat), [card]), viewers)
    s.left -= 1
    guises.put_on(s, Guise(s.pile, len(s.discard), card, viewers))
    return s.then(_gather, scope) if _arrive(s, seat, claimed, seat) else _gather(s, scope)


def _take_over(s: State, seat: i64) -> None:
    """Played out of turn, a card takes over the turn and any penalty."""
    memory.forget_turn(s, seat)
    s.turn, s.next_up = seat, NONE
    s.turns += 1
    memory.start_turn(s)
    if s.penalty is not None:
        s.penalty = s.penalty.passed(s.penalty.attacker, seat, s.penalty.origin)


def play_by_rule(s: State, seat: i64, cards: list[i64]) -> bool:
    """A play that a rule makes for someone. It need not be a legal one."""
    if not cards:
        return False
    _begin(s, seat, False)
    return _put_each_down(s, s.program.scopes[seat], tuple(cards))


def borrow_effects(s: State, scope: Scope, cards: list[i64]) -> bool:
    """The cards' effects run as if you had played them, but the cards stay where they are."""
    s.depth += 1
    flow.check_depth(s)
    stopped = _borrow_each(s, s.program.scopes[scope.you], len(s.played) - 1, tuple(cards))
    s.depth -= 1
    return stopped


def is_gathering(s: State) -> bool:
    """Whether the open question is "another card, or done?"."""
    return bool(s.frames) and s.frames[0].step is _added


def _begin(s: State, seat: i64, is_a_move: bool) -> None:
    s.jumped = is_a_move and seat != s.turn
    if is_a_move:
        if seat != s.turn:
            _take_over(s, seat)
        s.answering = s.penalty is not None
    if not s.lacks & A_MARK_WILL_GO:
        memory.forget_at_move(s, 0)
    if seat == s.turn and s.stage == OPEN:
        s.stage = OVER
    s.player = seat
    s.played = ()
    s.covered = s.discard[-1] if s.discard else NONE
    s.previous_colour = s.colour
    s.held = tuple(s.hands[seat])
    s.left = len(s.held)


def _put_down(s: State, seat: i64, card: i64) -> bool:
    """From the player's own hand."""
    knowledge.take_openly(s, seat, card)
    return _arrive(s, seat, card, seat)


def _arrive(s: State, seat: i64, card: i64, holder: i64) -> bool:
    rules = s.program.cards[card]
    s.discard.append(card)
    if rules.colour >= 0:
        s.colour = rules.colour
    position = len(s.played)
    s.played = s.played + rules.alone if position else rules.alone
    if s.log is not None:
        s.log.played(s, rules.origin, seat, card)
    if holder >= 0:
        size, changes = len(s.hands[holder]), s.program.hand_changes
        if s.emptied or not size:
            zones.note_empty_hands(s, holder)
        if size >= changes.fewest and signal(s, changes, holder):
            return flow.then_fire(s, _scope(s, seat, card, position), rules.put_down)
    return bool(rules.put_down.each) and fire(s, _scope(s, seat, card, position), rules.put_down)


def _put_each_down(s: State, scope: Scope, cards: tuple[i64, ...]) -> bool:
    seat = scope.you
    for done, located in enumerate(cards):
        place, card = located >> PLACE, located & CARD
        zone, stopped = s.program.zones[place & ZONE], False
        s.spend(len(s.played) // 16 + COST_OF_AN_EVENT)
        if place == s.program.hand_of(seat) and card in s.hands[seat]:
            stopped = _put_down(s, seat, card)
        elif lifted := zones.lift(s, Lot(place, [card]), EVERYONE).cards:
            is_a_hand = zone.order == FAN and zone.owner in s.players
            stopped = _arrive(s, seat, lifted[0], zone.owner if is_a_hand else NONE)
        if stopped:
            s.frames.append(Frame(_put_each_down, scope, (), cards[done + 1 :]))
            return True
    return _resolve(s, scope, s.played, 0)


def _gather(s: State, scope: Scope) -> bool:
    """Ask for another card whenever the table can see that one might follow."""
    seat, program = scope.you, s.program
    hand = s.hands[seat]
    grant = legal.first_in_sight(s, seat, program.add) if hand and seat in s.players else None
    if grant is None:
        return _resolve(s, scope, s.played, 0)
    cards = legal.allowed(s, scope, program.add.merged, hand)
    required = legal.allowed(s, scope, program.must_add.merged, cards)
    moves = legal.as_moves(s, program.picks, required or cards)
    s.question = Asking(seat, A_CARD, moves if required else (*moves, DONE), grant.origin, True)
    return s.then(_added, scope)


def _added(s: State, scope: Scope) -> bool:
    if s.answer is not None:
        if s.answer._slot == NONE:
            return _resolve(s, scope, s.played, 0)
        if _put_down(s, scope.you, s.answer._slot):
            return s.then(_gather, scope)
    return _gather(s, scope)


def _resolve(s: State, scope: Scope, cards: tuple[i64, ...], position: i64) -> bool:
    """Each card takes effect, then each is told as played, and then the play as made."""
    seat, program = scope.you, s.program
    count: i64 = len(cards)
    while position < count:
        card = cards[position]
        if program.cards[card].acts and _take_effect(s, _scope(s, seat, card, position)):
            return s.then(_resolve, scope, cards, position + 1)
        position += 1
    while position < 2 * count:
        card = cards[position - count]
        handlers = program.cards[card].played
        if handlers.each and fire(s, _scope(s, seat, card, position - count), handlers):
            return s.then(_resolve, scope, cards, position + 1)
        position += 1
    made = program.play_made
    if s.left > made.most_left or not count:
        return False
    return fire(s, _scope(s, seat, cards[count - 1], count - 1), made)


def _borrow_each(s: State, scope: Scope, position: i64, cards: tuple[i64, ...]) -> bool:
    for done, card in enumerate(cards):
        borrowed = Scope(scope.you, card)
        borrowed.position = position
        if _take_effect(s, borrowed):
            s.frames.append(Frame(_borrow_each, scope, (position,), cards[done + 1 :]))
            return True
    return False


def _take_effect(s: State, scope: Scope) -> bool:
    instead = s.program.cards[scope.card & CARD].instead
    if len(s.hands[scope.you]) <= instead.most:
        handler = flow.first_to_apply(s, scope, instead)
        if handler is not None:
            usual = Frame(_effect_as_usual, s.program.scopes[0], (), (scope.card,))
            return flow.stand_in(s, scope, handler, instead, usual)
    return _effect(s, scope, scope.card & CARD)


def _effect_as_usual(s: State, scope: Scope, cards: tuple[i64, ...]) -> bool:
    return _effect(s, scope, cards[0] & CARD)


def _effect(s: State, scope: Scope, card: i64) -> bool:
    rules = s.program.cards[card]
    own, stopped = rules.own, False
    handler = flow.first_to_apply(s, scope, rules.effects) if rules.effects.each else None
    if handler is not None:
        stopped = flow.run(s, scope, handler)
    elif own is not None:
        s.origin = rules.origin
        s.fuel -= own.cost
        s.depth += rules.weight
        if s.depth > flow.SHALLOW:
            flow.check_depth(s)
        stopped = own.run(s, scope.copy() if own.writes & SCOPE else scope, NONE)
        s.depth -= rules.weight
    if not rules.as_well.each:
        return stopped
    return flow.then_fire(s, scope, rules.as_well) if stopped else fire(s, scope, rules.as_well)


def _scope(s: State, seat: i64, card: i64, position: i64) -> Scope:
    scope = Scope(seat, s.pile << PLACE | card)
    scope.position = position
    return scope
