"""Statements that move cards. Each makes a plan, and the plan is carried out all at once."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence

from unorules._check.plurality import names_someone
from unorules._compile.context import Context
from unorules._compile.subjects import about
from unorules._engine import places
from unorules._engine.flow import call, in_order, replaceable
from unorules._engine.places import Transfer
from unorules._engine.program import Read, Step
from unorules._engine.state import ASIDE, DISCARD, DISCARDS, DRAW, TABLE, UNDER_DRAW, Scope, State
from unorules._syntax import tree as t

Moving = t.MoveCards | t.Discard | t.TakeCards | t.PassCards | t.Swap | t.Shuffle | t.ShareOut
Plan = Callable[[State, Scope, Sequence[int]], list[Transfer]]
"""Given the seats that keep their hands, what goes where."""

_DESTINATIONS = {
    "onto the draw pile": DRAW,
    "under the draw pile": UNDER_DRAW,
    "onto the discard pile": DISCARD,
    "under the top card": DISCARDS,
    "aside": ASIDE,
}


def moving(c: Context, node: Moving, origin: int) -> Step:
    plan = _plan(c, node)
    c.wrote = True
    sharers = c.players(node.among) if isinstance(node, t.ShareOut) else None
    mixes = isinstance(node, t.Shuffle | t.ShareOut)
    who = getattr(node, "who", None)
    named = c.player(who) if who and c.tracks_that and names_someone(who) else None

    def carry_out(s: State, sc: Scope, kept: Sequence[int] = ()) -> bool:
        transfers = plan(s, sc, kept)
        if named:
            seat = named(s, sc)
            sc.that = TABLE if seat is None else seat
        if mixes:
            seats = sharers and [n for n in sharers(s, sc) if n in s.players and n not in kept]
            lots = [(place, cards) for place, cards, _ in transfers]
            changed = [] if seats == [] else places.shuffle(s, origin, lots, seats or None)
        else:
            changed = places.transfer(s, origin, transfers)
            _follow(sc, transfers)
        return bool(changed) and places.hands_changed(s, changed, sc.you)

    takes_hands = isinstance(node, t.Swap) or isinstance(node.cards, t.Hand)
    if not (takes_hands and c.is_replaced("giving up a hand")):
        return carry_out

    def with_the_willing(s: State, sc: Scope) -> bool:
        kept, s.kept = s.kept, ()
        return carry_out(s, sc, kept)

    def ask_first(s: State, sc: Scope) -> bool:
        s.kept = tuple(dict.fromkeys(place for place, _, _ in plan(s, sc, ())))
        asked = ((replaceable, "giving up a hand", Scope(n), (_give_up,)) for n in s.kept)
        return in_order(s, *asked, (call, index, sc))

    index = c.register(with_the_willing)
    return ask_first


def _give_up(s: State, scope: Scope) -> bool:
    s.kept = tuple(seat for seat in s.kept if seat != scope.you)
    return False


def _plan(c: Context, node: Moving) -> Plan:
    if isinstance(node, t.MoveCards | t.Shuffle | t.ShareOut):
        lots = c.piles(node.cards)
        target = _DESTINATIONS[node.destination] if isinstance(node, t.MoveCards) else ASIDE
        return lambda s, sc, kept: [(at, lot, target) for at, lot in lots(s, sc) if at not in kept]
    subjects = c.players(node.who)
    with about(c, node.who):
        if isinstance(node, t.Swap):
            return _swap(subjects, c.player(node.other))
        lots = c.piles(node.cards)
        to = c.player(node.to) if isinstance(node, t.PassCards) else None
    discards = isinstance(node, t.Discard)

    def plan(s: State, sc: Scope, kept: Sequence[int]) -> list[Transfer]:
        transfers: list[Transfer] = []
        for seat in _as_subject(s, sc, subjects):
            found = lots(s, sc)
            receiver = _receiver(s, sc, to, kept) if to else DISCARDS if discards else seat
            for place, lot in found:
                if receiver is not None and place not in kept:
                    transfers.append((place, lot, receiver))
        return transfers

    return plan


def _swap(subjects: Read[Sequence[int]], partner: Read[int | None]) -> Plan:
    def plan(s: State, sc: Scope, kept: Sequence[int]) -> list[Transfer]:
        transfers: list[Transfer] = []
        busy = set(kept)
        for one in _as_subject(s, sc, subjects):
            other = partner(s, sc)
            if (
                other is not None
                and other != one
                and other in s.players
                and not busy & {one, other}
            ):
                busy |= {one, other}
                transfers += [(one, s.hands[one][:], other), (other, s.hands[other][:], one)]
        return transfers

    return plan


def _receiver(s: State, sc: Scope, to: Read[int | None], kept: Sequence[int]) -> int | None:
    """Hands go past a player who keeps theirs, to whom that player would have passed."""
    for _ in s.hands:
        receiver = to(s, sc)
        if receiver not in kept:
            return receiver if receiver in s.players else None
        sc.subject = receiver
    return None


def _as_subject(s: State, sc: Scope, subjects: Read[Sequence[int]]) -> Iterable[int]:
    for seat in subjects(s, sc):
        if seat in s.players:
            sc.subject = seat
            yield seat
    sc.subject = None


def _follow(sc: Scope, transfers: list[Transfer]) -> None:
    """Chosen cards are still the chosen cards once they have moved."""
    if "card" in sc.chosen:
        went = {(place, card): to for place, lot, to in transfers for card in lot}
        went = {at: DRAW if to == UNDER_DRAW else to for at, to in went.items()}
        index, by_seat = sc.chosen["card"]
        moved = {n: tuple((went.get(at, at[0]), at[1]) for at in ats) for n, ats in by_seat.items()}
        sc.chosen = {**sc.chosen, "card": (index, moved)}
