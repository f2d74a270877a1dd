"""A masked state: a copy of the game made only of what one seat may know, with blanks.

It has one form for one body of knowledge. Views compare by it and samples are made from it, so
neither can depend on a secret. Whatever is not put in here is unknown to every seat.
"""

from __future__ import annotations

from typing import Final, NamedTuple

from mypy_extensions import i64

from unorules._engine import cycle, drawing, knowledge, memory
from unorules._engine.codes import (
    A_CARD,
    A_HAND_IS_EMPTY,
    CARD,
    EVERYONE,
    LARGEST,
    NONE,
    PLACE,
    STACK,
    TABLE,
    ZONE,
)
from unorules._engine.moves import Move
from unorules._engine.program import Slot
from unorules._engine.state import Asking, Guise, Result, Runaway, Scope, State
from unorules._play.seeing import frames
from unorules._play.seeing.frames import Picks

BLANK: Final = CARD
"""In place of a card, or of `that player`, that is not known. An unknown pick is `NONE`."""
SOME: Final[Picks] = (-LARGEST,)
"""In place of picks of which not even the number is known."""


class MaskedState(NamedTuple):
    """In `state`, a zone with no order to know has its known cards first, in the deck's order.

    `backs` is the faces on show by zone, and `pile_backs` those in stacks by zone and height.
    """

    viewer: int
    state: State
    moves: tuple[Move, ...]
    backs: dict[int, tuple[int, ...]]
    pile_backs: dict[int, int]


def masked_state(actual: State, viewer: i64, results: tuple[Result, ...] = ()) -> MaskedState:
    """Whoever masks many states can give the `results`, which grow with the match."""
    program, zones = actual.program, range(len(actual.zones))
    s = State(program, [known_cards(actual, zone, viewer) for zone in zones], [])
    s.known = [_who_knows(actual, s.zones[zone], zone, viewer) for zone in zones]
    actual.tell(s)
    s.drawn = [n if drawing.drawer_of(n) == viewer else n | BLANK for n in actual.drawn]
    s.held = actual.held if actual.player == viewer else (BLANK,) * len(actual.held)
    s.guises = tuple([_as_seen(guise, viewer) for guise in actual.guises])
    s.results = results or tuple([_without_hands(result) for result in actual.results])
    s.closing = None if actual.closing is None else _without_hands(actual.closing)
    _add_memory(actual, s, viewer)
    asking, is_asked = actual.question, viewer == actual.to_move()
    s.legal = actual.legal if is_asked else ()
    if asking is not None:
        s.question = Asking(asking.seat, asking.kind, s.legal, asking.origin, asking.hidden)
        s.dry = actual.dry
        actual.copy_frames(s)
        _Blanker(s, viewer).rewrite()
    backs, pile_backs = backs_on_show(actual, viewer)
    s.fuel = 0
    return MaskedState(viewer, s, cycle.moves_of(actual, viewer), backs, pile_backs)


def waits_with_secrets(s: State, viewer: i64) -> bool:
    """Whether the rules that wait for an answer hold a card or a pick that the viewer can't see."""
    if not s.frames:
        return False
    blanker = _Blanker(s.copy(), viewer)
    blanker.rewrite()
    return blanker.has_blanked


def known_cards(s: State, zone: i64, viewer: i64) -> list[i64]:
    cards, kind, known = s.zones[zone], s.program.zones[zone], s.known[zone]
    bit: i64 = 1 << (viewer + 1)
    if kind.watchers & bit:
        return cards.copy()
    if kind.order == STACK:
        seen = [cards[at] if viewers & bit else BLANK for at, viewers in enumerate(known)]
    else:
        seen = sorted([cards[at] for at, viewers in enumerate(known) if viewers & bit])
    return seen + [BLANK] * (len(cards) - len(seen))


def backs_on_show(s: State, viewer: i64) -> tuple[dict[int, tuple[int, ...]], dict[int, int]]:
    program = s.program
    if not program.two_sided:
        return {}, {}
    lots: dict[int, list[i64]] = {}
    s.fuel = s.budget
    try:
        shown = knowledge.on_show(s, True)
        s.spend(sum([len(s.zones[zone]) for zone, _, _ in shown]))
    except Runaway as runaway:
        raise cycle.fault(s, str(runaway)) from None
    for zone, cards, viewers in shown:
        if viewers & ~program.zones[zone].watchers & 1 << (viewer + 1):
            lots.setdefault(zone, []).extend(knowledge.without(cards, lots[zone]))
    s.fuel = LARGEST
    in_stacks = {
        zone << PLACE | height: program.face[program.turned[s.zones[zone][height]]]
        for zone in [zone for zone in lots if program.zones[zone].order == STACK]
        for height in knowledge.heights(s, s.zones[zone], lots.pop(zone), 0)
    }
    return (
        {
            zone: tuple(sorted([program.face[program.turned[card]] for card in cards]))
            for zone, cards in lots.items()
            if cards
        },
        in_stacks,
    )


def knows(s: State, viewer: i64, slot: Slot, holder: i64) -> bool:
    """A secret mark or counter is known to whoever has it. Nobody knows the table's or a pile's."""
    if not slot.secret or slot.holder == "pile":
        return not slot.secret
    return holder != TABLE and (viewer in s.team(holder) if slot.by_team else viewer == holder)


def _who_knows(actual: State, seen: list[i64], zone: i64, viewer: i64) -> list[i64]:
    """Of what the others know, the viewer is sure only of what a spectator knows."""
    kind, known = actual.program.zones[zone], actual.known[zone]
    if not known:
        return known
    own: i64 = 1 << (viewer + 1) & ~kind.watchers
    if kind.order == STACK:
        found = [EVERYONE if viewers & 1 else viewers & own for viewers in known]
    else:
        public = [actual.zones[zone][at] for at, viewers in enumerate(known) if viewers & 1]
        found = []
        for card in seen:
            found.append(EVERYONE if card in public else 0 if card == BLANK else own)
            if card in public:
                public.remove(card)
    while found and not found[-1]:
        found.pop()
    return found


def _add_memory(actual: State, s: State, viewer: i64) -> None:
    slots = s.program.slots
    for mark, end in actual.marks.items():
        if knows(s, viewer, slots[mark >> 6], memory.holder_of(mark)):
            s.marks[mark] = end
    s.values += actual.values
    for slot in slots:
        if slot.secret and slot.cell >= 0:
            for holder in memory.holders(s, slot):
                if not knows(s, viewer, slot, holder):
                    s.values[memory.cell(s, slot, holder)] = s.program.values[slot.cell]
    s.lacks &= ~A_HAND_IS_EMPTY
    memory.show_signs(s)


def _as_seen(guise: Guise, viewer: i64) -> Guise:
    is_known = guise.viewers >> (viewer + 1) & 1
    return guise if is_known else Guise(guise.zone, guise.height, BLANK, guise.viewers)


def _without_hands(result: Result) -> Result:
    hands: tuple[tuple[int, ...], ...] = ((),) * len(result.hands)
    return Result(result.winner, result.places, result.points, hands, result.knocked_out)


class _Blanker(frames.Rewriter):
    def __init__(self, s: State, viewer: int) -> None:
        super().__init__(s)
        self._viewer, self.has_blanked = viewer, False

    def cards(self, located: Picks) -> Picks:
        zones, bit = self.s.program.zones, 1 << (self._viewer + 1)
        seen = tuple(
            [n if n < 0 or zones[n >> PLACE & ZONE].watchers & bit else n | BLANK for n in located]
        )
        self.has_blanked |= seen != located
        return seen

    def secret(self, scope: Scope, index: int, seat: int, picks: Picks, stage: int) -> Picks:
        if seat == self._viewer != TABLE:
            return picks
        question, self.has_blanked = self.s.program.questions[index], True
        # Whoever is asked next may be offered only those who picked something.
        others_wait = stage == frames.ALL_GIVEN and self._viewer != self.s.to_move()
        if question.bound in ("up to", "any") and (stage == frames.GIVEN or others_wait):
            return SOME
        if question.kind == A_CARD and stage >= frames.ALL_GIVEN:
            return tuple(sorted([card | BLANK for card in picks]))
        return (NONE,) * len(picks)

    def that_player(self, that: int, before: Picks, after: Picks) -> int:
        return BLANK if that == before[0] else that
