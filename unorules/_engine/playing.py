"""A play: cards go down, then their effects run, then the rules that wait for a play."""

from __future__ import annotations

from unorules._engine import knowledge, legal, memory, places
from unorules._engine.flow import deeper, fire, in_order, instead, run, signal
from unorules._engine.moves import DONE, Asking, Move
from unorules._engine.program import Piles
from unorules._engine.state import OPEN, OVER, Frame, Scope, State


def play(s: State, seat: int, move: Move) -> bool:
    """The move. The commonest sort, where only the card's own effect follows, is done in one go."""
    card, hand, program = move._slot, s.hands[seat], s.program
    size, rules = len(hand), program.cards[card]
    if seat != s.turn or rules.put_down or not 1 < size <= program.shortcuts.quiet_plays:
        return _play_in_steps(s, seat, card)
    if s.marks:
        memory.forget_at_move(s, "play")
    if s.penalty:
        s.answering = True
    s.stage = OVER
    s.player = seat
    s.played = (card,)
    s.jumped = False
    s.covered = s.discard[-1] if s.discard else None
    s.previous_colour = s.colour
    s.held = tuple(hand)
    s.left = size - 1
    hand.remove(card)
    if seat in s.seen:
        knowledge.leave_openly(s, seat, card)
    s.discard.append(card)
    s.colour = rules.colour or s.colour
    s.log.append(rules.records[seat])
    if rules.with_cards_left:
        s.origin = rules.origin
        if rules.with_cards_left(s, rules.scopes[seat]):
            return s.then(_after_one_card, rules.scopes[seat])
    if rules.played or s.left <= program.shortcuts.most_left:
        return _after_one_card(s, rules.scopes[seat])
    return False


def _play_in_steps(s: State, seat: int, card: int) -> bool:
    """Played out of turn, a card takes over the turn and any penalty."""
    jumped = seat != s.turn
    if jumped:
        memory.forget_turn(s, but_for=seat)
        s.turn, s.next_up = seat, None
        s.turns += 1
        memory.start_turn(s)
        s.penalty = s.penalty and s.penalty._replace(victim=seat)
    s.answering = s.penalty is not None
    _begin(s, seat, jumped)
    return in_order(s, (_put_down, seat, card, seat), (_gather, seat))


def play_by_rule(s: State, seat: int, piles: Piles) -> bool:
    """A play that a rule makes for someone. It need not be a legal one."""
    steps = [(_put_down, seat, card, place) for place, cards in piles for card in cards]
    if not steps:
        return False
    _begin(s, seat, False)
    return in_order(s, *steps, (_resolve, seat))


def take_effect(s: State, scope: Scope) -> bool:
    assert scope.card is not None
    return instead(s, s.program.cards[scope.card].instead, scope, (_effect, scope.card))


def borrow_effects(s: State, you: int, located: list[tuple[int, int]]) -> bool:
    """The cards' effects run as if you had played them, but the cards stay where they are."""
    scopes = [Scope(you, card) for _, card in located]
    for scope, (place, _) in zip(scopes, located, strict=True):
        scope.place, scope.position = place, len(s.played) - 1
    deeper(s)
    halted = in_order(s, *((take_effect, scope) for scope in scopes))
    s.depth -= 1
    return halted


def _begin(s: State, seat: int, jumped: bool) -> None:
    if s.marks:
        memory.forget_at_move(s, "play")
    if seat == s.turn and s.stage == OPEN:
        s.stage = OVER
    s.player = seat
    s.played = ()
    s.jumped = jumped
    s.covered = s.discard[-1] if s.discard else None
    s.previous_colour = s.colour
    s.held = held = tuple(s.hands[seat])
    s.left = len(held)


def _put_down(s: State, seat: int, card: int, source: int) -> bool:
    hand, program = s.hands[seat], s.program
    if source == seat and card in hand:
        hand.remove(card)
        s.left -= 1
        if seat in s.seen:
            knowledge.leave_openly(s, seat, card)
    elif not places.lift(s, source, (card,), knowledge.everyone(s))[0]:
        return False
    rules = program.cards[card]
    s.discard.append(card)
    s.colour = rules.colour or s.colour
    s.played += (card,)
    s.log.append(("play", rules.origin, seat, (card, s.jumped)))
    scope = _scope(seat, card, len(s.played) - 1)
    return in_order(s, (places.hands_changed, (source,), seat), (_fire_put_down, scope))


def _gather(s: State, seat: int) -> bool:
    """Ask for another card whenever the table can see that one might follow."""
    way, scope = s.program.ways["add"], Scope(seat)
    if not (way.grants and seat in s.players and s.hands[seat] and legal.is_open(s, scope, way)):
        return _resolve(s, seat)
    cards = way.allowed(s, scope, s.hands[seat])
    required = s.program.ways["must add"].allowed(s, scope, cards)
    moves = legal.as_moves(s, s.program.picks, required or cards) + (() if required else (DONE,))
    origin = next(grant.origin for grant in way.grants if grant.in_sight(s, scope))
    s.question = Asking(seat, "card", moves, origin, hidden=True)
    return s.then(_added, seat)


def _added(s: State, seat: int) -> bool:
    if s.answer is None:
        return _gather(s, seat)
    if s.answer.card is None:
        return _resolve(s, seat)
    return in_order(s, (_put_down, seat, s.answer._slot, seat), (_gather, seat))


def _resolve(s: State, seat: int) -> bool:
    scopes = [_scope(seat, card, position) for position, card in enumerate(s.played)]
    steps: list[Frame] = [(take_effect, scope) for scope in scopes]
    steps += [(_fire_played, scope.copy()) for scope in scopes]
    return bool(scopes) and in_order(s, *steps, (signal, "make a play", scopes[-1].copy()))


def _after_one_card(s: State, scope: Scope) -> bool:
    if scope.card is not None and s.program.cards[scope.card].played and _fire_played(s, scope):
        return s.then(signal, "make a play", scope)
    return s.left <= s.program.shortcuts.most_left and signal(s, "make a play", scope)


def _effect(s: State, scope: Scope, card: int) -> bool:
    rules = s.program.cards[card]
    for handler in rules.effects:
        own = scope.copy() if handler.names else scope
        if handler.applies is None or handler.applies(s, own):
            halted = run(s, handler, own)
            break
    else:
        s.origin = rules.origin
        halted = rules.own is not None and rules.own(s, scope)
    if rules.as_well:
        return s.then(_fire_as_well, scope) if halted else _fire_as_well(s, scope)
    return halted


def _fire_as_well(s: State, scope: Scope) -> bool:
    return scope.card is not None and fire(s, s.program.cards[scope.card].as_well, scope)


def _fire_put_down(s: State, scope: Scope) -> bool:
    return scope.card is not None and fire(s, s.program.cards[scope.card].put_down, scope)


def _fire_played(s: State, scope: Scope) -> bool:
    return scope.card is not None and fire(s, s.program.cards[scope.card].played, scope)


def _scope(seat: int, card: int, position: int) -> Scope:
    scope = Scope(seat, card)
    scope.position = position
    return scope


def is_gathering(s: State) -> bool:
    """Whether the open question is "another card, or done?"."""
    return bool(s.frames) and s.frames[0][0] is _added
