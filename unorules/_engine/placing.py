"""Where a card goes, and as what: two questions that may come between `play` and the play.

The card stays in the hand, unseen, until both are answered. The pile is always asked for, and so is
the claim for a card that goes face down, so that the number of moves tells the table nothing.
"""

from __future__ import annotations

from collections.abc import Callable

from mypy_extensions import i64

from unorules._engine import legal, piles, playing
from unorules._engine.codes import A_CARD, AN_OPTION, CARD, FACE_DOWN, NONE, PLACE
from unorules._engine.moves import ITSELF, Move
from unorules._engine.operation import Test
from unorules._engine.program import Claim, Clauses, Pile
from unorules._engine.sieve import Sieve
from unorules._engine.state import Asking, Frame, Scope, State


class Anyhow(Sieve):
    """The cards that some `clauses` allow on any open pile, as themselves or as other cards.

    An answer to a penalty goes on the pile in play. A card that jumps in must also be one.
    """

    def __init__(self, anything: Test, way: str, clauses: Clauses, answering: Clauses) -> None:
        super().__init__(anything, None, False, True)
        self.way, self.clauses, self.answering = way, clauses, answering

    def passing(self, s: State, scope: Scope, among: list[i64]) -> list[i64]:
        if not s.program.discard_piles or (self.way != "play" and s.penalty is not None):
            return self.here(s, scope.you, among)
        return [card for pile in open_piles(s) for card in self.on(s, pile, scope.you, among)]

    def on(self, s: State, pile: Pile, seat: i64, among: list[i64]) -> list[i64]:
        in_play = s.pile
        piles.bring_into_play(s, pile.zone)
        try:
            return self.here(s, seat, among)
        finally:
            piles.bring_into_play(s, in_play)

    def here(self, s: State, seat: i64, among: list[i64]) -> list[i64]:
        cards = self.plain(s, seat, among)
        for claim in s.program.claims:
            for card in dict.fromkeys(legal.covered(s, seat, claim.clause, among)):
                if card not in cards and self._can_claim(s, seat, card, claim):
                    cards.append(card)
        return cards

    def _can_claim(self, s: State, seat: i64, card: i64, claim: Claim) -> bool:
        """The twin of the top card nearly always fits, which saves trying all the rest."""
        faces = claim.faces[s.side]
        twin = [s.program.face[top] for top in s.discard[-1:] if s.program.face[top] in faces]
        return any(self.claimable(s, seat, card, claim, among) for among in (twin, faces))

    def plain(self, s: State, seat: i64, among: list[i64], trying: i64 = NONE) -> list[i64]:
        scope, penalty, before = s.program.scopes[seat], s.penalty, s.trying
        s.spend(4)
        s.trying = trying
        try:
            cards = legal.allowed(s, scope, self.clauses, among)
            if not cards or penalty is None or self.way != "jump":
                return cards
            s.penalty = penalty.passed(penalty.attacker, seat, penalty.origin)
            return legal.allowed(s, scope, self.answering, cards)
        finally:
            s.penalty, s.trying = penalty, before

    def claimable(
        self, s: State, seat: i64, card: i64, claim: Claim, among: list[i64]
    ) -> list[i64]:
        """Those of some faces that this line lets the card be played as now."""
        program, trying = s.program, card | (FACE_DOWN if claim.face_down else 0)
        faces = self.plain(s, seat, among, trying)
        s.spend(len(faces) * claim.test.cost)
        located = program.hand_of(seat) << PLACE | card
        return [
            face
            for face in faces
            if (claim.face_down or face != program.face[card])
            and claim.test.holds(s, Scope(seat, located), face)
        ]


def open_piles(s: State) -> list[Pile]:
    return [pile for pile in s.program.discard_piles if not piles.is_closed(s, pile)]


def way_of(s: State, seat: i64) -> Anyhow:
    program = s.program
    way = program.jump if seat != s.turn else program.play if s.penalty is None else program.answer
    assert isinstance(way.merged.sieve, Anyhow)
    return way.merged.sieve


def claims_for(s: State, seat: i64, card: i64) -> dict[i64, Claim]:
    """By the card claimed. Where it may go either way up, it goes face down."""
    found: dict[i64, Claim] = {}
    for claim in s.program.claims:
        if legal.covered(s, seat, claim.clause, [card]):
            for face in way_of(s, seat).claimable(s, seat, card, claim, claim.faces[s.side]):
                if face not in found or (claim.face_down and not found[face].face_down):
                    found[face] = claim
    return found


def piles_for(s: State, seat: i64, card: i64) -> list[Pile]:
    return [pile for pile in open_piles(s) if way_of(s, seat).on(s, pile, seat, [card])]


def play(s: State, seat: i64, card: i64) -> bool:
    """The move, in a game with several discard piles or with claims."""
    is_asked = len(s.program.discard_piles) > 1 and s.penalty is None
    return _ask_pile(s, seat, card) if is_asked else _ask_claim(s, seat, card)


def is_placing(s: State) -> bool:
    return bool(s.frames) and s.frames[0].step in (_placed, _claimed)


def waiting_card(s: State) -> i64:
    """While one of these questions is open."""
    cards = s.frames[0].cards
    assert cards is not None
    return cards[0] & CARD


def would_be_asked(s: State, seat: i64, card: i64) -> bool:
    """The question that is open, had it been this card."""
    return bool((piles_for if s.frames[0].step is _placed else claims_for)(s, seat, card))


def _ask_pile(s: State, seat: i64, card: i64) -> bool:
    moves = [pile.answer for pile in piles_for(s, seat, card)]
    return _ask(s, seat, card, AN_OPTION, moves, s.program.discard_piles[0].origin, _placed)


def _placed(s: State, scope: Scope, cards: tuple[i64, ...]) -> bool:
    seat, card = scope.you, cards[0] & CARD
    if s.answer is None:
        return seat in s.players and _ask_pile(s, seat, card)
    for pile in s.program.discard_piles:
        if pile.answer._slot == s.answer._slot:
            piles.bring_into_play(s, pile.zone)
    return _ask_claim(s, seat, card)


def _ask_claim(s: State, seat: i64, card: i64) -> bool:
    faces = sorted(claims_for(s, seat, card))
    if not faces:
        return playing.play(s, seat, card)
    moves = [ITSELF] if way_of(s, seat).plain(s, seat, [card]) else []
    moves += [s.program.picks[face] for face in faces]
    # To cite the line that fits this card would tell the table something of it.
    return _ask(s, seat, card, A_CARD, moves, s.program.claims[0].clause.origin, _claimed)


def _claimed(s: State, scope: Scope, cards: tuple[i64, ...]) -> bool:
    seat, card, answer = scope.you, cards[0] & CARD, s.answer
    if answer is None:
        is_open = seat in s.players and bool(claims_for(s, seat, card))
        return is_open and _ask_claim(s, seat, card)
    if answer._slot == NONE:
        return playing.play(s, seat, card)
    face_down = claims_for(s, seat, card)[answer._slot].face_down
    return playing.play_as(s, seat, card, answer._slot, face_down)


def _ask(
    s: State,
    seat: i64,
    card: i64,
    kind: i64,
    moves: list[Move],
    origin: i64,
    step: Callable[..., bool],
) -> bool:
    if moves:
        s.question = Asking(seat, kind, tuple(moves), origin, True)
        located = s.program.hand_of(seat) << PLACE | card
        s.frames.append(Frame(step, s.program.scopes[seat], (), (located,)))
    return bool(moves)
