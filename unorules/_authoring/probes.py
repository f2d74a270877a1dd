"""Watching the lines that only allow or forbid, and so leave no record of their own."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from functools import partial

from unorules._combine.options import switches
from unorules._diagnostics import Span
from unorules._engine import legal, piles, placing, playing
from unorules._engine.codes import A_COLOUR, FACE_DOWN, NONE
from unorules._engine.operation import Value
from unorules._engine.program import Action, Claim, Condition, Permission, Sight
from unorules._engine.state import Scope, State
from unorules._errors import RuleFault
from unorules._play import inside
from unorules._play.meter import charge
from unorules._play.rules import Rules

Probe = Callable[[State, int], Sequence[int]]
"""The cards, colours or targets of an action to which a line makes a difference for a seat now."""

_COST_OF_A_LOOK, _COST_OF_A_SEAT, _COST_OF_A_CLAUSE = 10, 2, 10  # In operations


def felt(probe: Probe, s: State, seats: Sequence[int] = ()) -> tuple[int, Sequence[int]] | None:
    """The first of these seats, or of all, to which it makes one."""
    charge(_COST_OF_A_LOOK + _COST_OF_A_SEAT * len(seats or s.players))
    with suppress(RuleFault), inside.faults_of(s):
        return next(
            ((seat, found) for seat in seats or s.players if (found := probe(s, seat))), None
        )
    return None


def probes(rules: Rules) -> Iterator[tuple[Span, Probe]]:
    program = inside.program(rules)

    def at(origin: int) -> Span:
        return program.origins[origin].node.at

    for name in ("play", "jump", "answer", "add"):
        way = getattr(program, name)
        for probe, clauses in (_grants, way.grants), (_bans, way.bans):
            yield from (
                (at(n.origin), partial(_if_open, name, partial(probe, name, n))) for n in clauses
            )
    yield from (
        (at(n.clause.origin), partial(_anywhere, partial(_claims, n))) for n in program.claims
    )
    for action in program.actions:
        yield from ((at(ban.origin), partial(_forbids, action, ban)) for ban in action.name.bans)
    yield from ((at(origin), partial(_bars, ban)) for origin, ban in program.colour_bans)
    yield from ((at(sight.origin), partial(_shows, sight)) for sight in program.sights)


@contextmanager
def _supposing(s: State) -> Iterator[State]:
    """A copy to change. It is metered, and so is what runs on it."""
    supposed = s.copy()
    supposed.fuel = supposed.budget
    try:
        yield supposed
    finally:
        charge(s.size() // 8 + supposed.budget - supposed.fuel)


def _if_open(way: str, probe: Probe, s: State, seat: int) -> Sequence[int]:
    if s.question:
        is_open = way == "add" and seat == s.question.seat and playing.is_gathering(s)
    else:
        is_open = way == ("jump" if seat != s.turn else "answer" if s.penalty else "play")
    return _anywhere(probe, s, seat) if is_open else ()


def _anywhere(probe: Probe, s: State, seat: int) -> Sequence[int]:
    """On the pile in play, or else on another that is open."""
    found = probe(s, seat)
    for pile in () if s.question or s.penalty else placing.open_piles(s):
        if not found and pile.zone != s.pile:
            with _supposing(s) as supposed:
                piles.bring_into_play(supposed, pile.zone)
                found = probe(supposed, seat)
    return found


def _claims(claim: Claim, s: State, seat: int) -> Sequence[int]:
    hand = () if s.question else s.hands[seat]
    return [card for card in hand if claim in placing.claims_for(s, seat, card).values()]


def _grants(name: str, clause: Permission, s: State, seat: int) -> Sequence[int]:
    cards, way = legal.covered(s, seat, clause, s.hands[seat]), getattr(s.program, name)
    for other in way.grants if clause not in s.program.must_add.grants else ():
        s.spend(_COST_OF_A_CLAUSE if cards else 1)
        # One that an option can switch off does not make another needless.
        if cards and other is not clause and not switches(s.program.origins[other.origin].node):
            cards = list(set(cards).difference(legal.covered(s, seat, other, cards)))
    return cards and legal.allowed(s, Scope(seat), way.merged, cards)


def _bans(name: str, clause: Permission, s: State, seat: int) -> Sequence[int]:
    grants = getattr(s.program, name).grants
    granted = (legal.covered(s, seat, grant, s.hands[seat]) for grant in grants)
    found = [card for cards in granted if cards for card in legal.covered(s, seat, clause, cards)]
    return found or (NONE,) * bool(grants and name != "add" and _bans_a_claim(clause, s, seat))


def _bans_a_claim(clause: Permission, s: State, seat: int) -> bool:
    for claim in s.program.claims:
        for card in legal.covered(s, seat, claim.clause, s.hands[seat]):
            with _supposing(s) as supposed:
                supposed.trying = card | FACE_DOWN * claim.face_down
                if legal.covered(supposed, seat, clause, claim.faces[s.side]):
                    return True
    return False


def _forbids(action: Action, ban: Condition, s: State, seat: int) -> Sequence[int]:
    def is_banned(scope: Scope) -> bool:
        return action.applies.holds(s, scope, NONE) and ban.test.holds(s, scope, NONE)

    if s.question:
        return ()
    if action.targets is None:
        return (NONE,) * is_banned(Scope(seat))
    targets = action.targets.items(s, Scope(seat), NONE)
    return [each for each in targets if is_banned(legal.naming(Scope(seat), each))]


def _bars(ban: Value, s: State, seat: int) -> Sequence[int]:
    is_asked = s.question and s.question.seat == seat and s.question.kind == A_COLOUR
    colour = ban.value(s, Scope(seat), NONE) if is_asked else NONE
    return (colour,) * (colour != NONE)


def _shows(sight: Sight, s: State, seat: int) -> Sequence[int]:
    applies = sight.applies.holds(s, Scope(seat), NONE)
    return sight.cards.items(s, Scope(seat), NONE) if applies else ()
