"""Going through a round as one seat saw it, for what it tells of the other hands.

The real moves are made again only for the viewer's masked states and events, and the outline that
everyone saw. Nothing else of them is read.
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Sequence
from itertools import groupby
from typing import Any, NamedTuple

from unorules._engine import cycle
from unorules._engine.codes import DRAW, FAN, PLACE, ZONE
from unorules._engine.moves import Move
from unorules._engine.records import Recorder
from unorules._engine.state import State
from unorules._limits import CALL_OPERATIONS, DEDUCED_MOVES, TRIALS_A_MOVE
from unorules._play import history
from unorules._play.deducing.hands import Could, Hands
from unorules._play.deducing.trials import Blanks, Outline, Trial
from unorules._play.history import Past
from unorules._play.retracing import last_shared_step, moves_since
from unorules._play.seeing.masked_state import BLANK, MaskedState, masked_state
from unorules._play.telling.events import Event, Teller


class _Passage(NamedTuple):
    """Cards go from one seat's hand to another's. `None` is anywhere else."""

    kind: str
    line: int
    source: int | None
    target: int | None
    cards: list[Could]


def deduced(past: Past, now: State, names: Sequence[str], viewer: int) -> dict[int, Could]:
    """What each blank in a hand could be, by its zone and its index in the viewer's masked state.

    The seat's latest reading is kept, so a game that has gone on is read only from there. The
    oldest moves of a very long round are dropped a batch at a time, so that this seldom fails.
    """
    reader, teller, seen = _Reader(now), Teller(now, names, viewer), masked_state(now, viewer).state
    last = past.readings.get(viewer)
    oldest = (now.step // DEDUCED_MOVES - 1) * DEDUCED_MOVES
    if isinstance(last, _Reader) and last.began >= oldest and last.leads_to(past, now):
        first, reader.hands = last.state.step, last.hands.copy()
        reader.began, reader.reserve = last.began, last.reserve
    else:
        first = max(oldest, _before_this_round(past, now))
    s, moves = past.state_at(now, first)[1], moves_since(past, now, first)
    s.log = recorder = Recorder()
    work = 0
    for written in moves:
        is_this_round = len(s.results) == len(now.results)
        before = masked_state(s, viewer, seen.results) if is_this_round else None
        cycle.make(s, written.seat, move := history.found(s, written))
        history.afford(s, work := work + s.budget - s.fuel, len(moves))
        records = recorder.taken()
        if before is not None:
            own = None if written.by_host or written.text is None else move
            events, drawn = teller.events([(0, records)]), len(before.state.draw) - len(s.draw)
            reader.read(before, written.seat, own, events, Outline.of(s, records), drawn)
            mixed = (each.number & ZONE for each in records if each.kind == "shuffle")
            if any(s.program.zones[zone].order == FAN for zone in mixed):
                reader.hands.held.clear()
    past.readings[viewer] = reader
    return {
        now.program.hand_of(seat) << PLACE | index: could
        for seat, unknown in reader.hands.copy().look(seen).items()
        for index, could in enumerate(unknown, len(now.hands[seat]) - len(unknown))
        if could != reader.hands.any
    }


def _before_this_round(past: Past, now: State) -> int:
    chapter = now.chapter
    while chapter and len(chapter.start.results) == len(now.results):
        chapter = chapter.start.chapter
    return chapter.start.step if chapter else past.first_step


class _Reader:
    def __init__(self, s: State) -> None:
        self.state, self.began = s, s.step
        self._program, cards = s.program, s.program.deck.cards
        self.hands, self.reserve = Hands(len(cards), 0), s.program.match_budget
        self._allow(CALL_OPERATIONS)
        self._with_face: dict[str | None, Could] = defaultdict(frozenset, {None: self.hands.any})
        for index, card in enumerate(cards):
            self._with_face[str(card)] |= {index}

    def leads_to(self, past: Past, s: State) -> bool:
        ours = self.state
        return len(ours.results) == len(s.results) and last_shared_step(past, ours, s) == ours.step

    def read(
        self,
        before: MaskedState,
        seat: int,
        move: Move | None,
        events: Sequence[Event],
        outline: Outline,
        off_the_pile: int,
    ) -> None:
        self.began = min(self.began, before.state.step)
        self._allow(TRIALS_A_MOVE)
        self.hands.look(before.state)
        passages = [each for event in events if (each := self._passage(event))]
        adds_up = self._adds_up(before.state, passages, outline)
        shed: dict[int, list[Could]] = defaultdict(list)
        while passages and self._is_openly_shed(first := passages[0]):
            assert first.source is not None
            shed[first.source] += [self.hands.take(first.source, card) for card in first.cards]
            del passages[0]
        draws = [each for each in passages if each.kind in ("draw", "deal")]
        if sum(len(each.cards) for each in draws) != off_the_pile:
            draws = []  # There is no telling where in the pile each of them lay.
        if move is not None and adds_up and self._was_seen(before, seat, move, shed[seat]):
            self._try(before, seat, move, shed, draws, outline)
        for _, together in groupby(passages, lambda each: (each.kind, each.line)):
            self._follow(list(together))

    def _allow(self, operations: int) -> None:
        more = min(operations, CALL_OPERATIONS - self.hands.operations, self.reserve)
        self.hands.operations, self.reserve = self.hands.operations + more, self.reserve - more

    def _passage(self, event: Event) -> _Passage | None:
        told: dict[str, Any] = dict(event.to_dict())
        faces = told.get("cards") or [None] * told.get("count", 0)
        ends: tuple[object, object]
        match event.kind:
            case "play":
                ends, faces = (event.seat, None), [told.get("really", told["card"])]
            case "draw" | "deal":
                ends = None, event.seat
            case "transfer":
                ends = told["source"], told["target"]
            case "turn over":
                ends = None, None
            case _:
                return None
        source, target = (end if isinstance(end, int) else None for end in ends)
        return _Passage(event.kind, event.line, source, target, [self._with_face[n] for n in faces])

    def _adds_up(self, before: State, passages: list[_Passage], outline: Outline) -> bool:
        """Not if a rule had someone play cards that came from elsewhere than their hand."""
        sizes: dict[int | None, int] = {seat: len(hand) for seat, hand in enumerate(before.hands)}
        for _, _, source, target, cards in passages:
            if source is not None and len(cards) > sizes.get(source, 0):
                return False
            sizes[source] = sizes.get(source, 0) - len(cards)
            sizes[target] = sizes.get(target, 0) + len(cards)
        hand_of = self._program.hand_of
        return all(sizes[n] >= outline.sizes[hand_of(n)] for n in range(len(before.hands)))

    def _is_openly_shed(self, passage: _Passage) -> bool:
        leaves = passage.source is not None and passage.target is None
        return leaves and self.hands.any not in passage.cards

    def _was_seen(self, before: MaskedState, seat: int, move: Move, shed: list[Could]) -> bool:
        if asking := before.state.question:
            return move.card is None and (seat == before.viewer or not asking.hidden)
        return move.card is None or any(card <= self._with_face[str(move.card)] for card in shed)

    def _try(
        self,
        before: MaskedState,
        seat: int,
        move: Move,
        shed: dict[int, list[Could]],
        draws: list[_Passage],
        outline: Outline,
    ) -> None:
        """Narrow what stays in the hands, and the cards of the `draws`."""
        s, lots, holders = before.state, [], []
        placed: dict[int, dict[int, int]] = {DRAW: {}}
        for holder, hand in enumerate(s.hands):
            zone, cards = self._program.hand_of(holder), _with_last(hand, shed[holder], s)
            placed[zone] = {at: card for at, card in enumerate(cards) if card != BLANK}
            if blanks := [at for at, card in enumerate(cards) if card == BLANK]:
                lots.append(Blanks(zone, blanks))
                holders.append(holder)
        hidden, height = [], len(s.draw)
        for cards_drawn in (each.cards for each in draws):
            for at, could in enumerate(cards_drawn):
                height -= 1
                if s.draw[height] == BLANK and could != self.hands.any:
                    placed[DRAW][height] = _one_of(could, s)
                elif s.draw[height] == BLANK:
                    lots.append(Blanks(DRAW, [height]))
                    hidden.append((cards_drawn, at))
        if not lots:
            return
        trial = Trial(before, placed, seat, move, self.hands.operations)
        found, self.hands.operations = trial.possible(lots, outline), trial.operations
        if found:
            for holder, could in zip(holders, found, strict=False):
                self.hands.narrow(holder, could)
            for (cards_drawn, at), could in zip(hidden, found[len(holders) :], strict=True):
                cards_drawn[at] = could

    def _follow(self, passages: list[_Passage]) -> None:
        """Those of one line. Whole hands are all lifted before any is put down."""
        held = self.hands.held
        sources = [each.source for each in passages if each.source is not None]
        if len(set(sources)) == len(passages) and all(
            len(each.cards) == len(held[n]) for each, n in zip(passages, sources, strict=True)
        ):
            lifted, passages = passages, []
            for each, source in zip(lifted, sources, strict=True):
                cards = held[source] if self.hands.any in each.cards else each.cards
                passages.append(each._replace(source=None, cards=cards))
                held[source] = []
        for kind, _, giver, target, cards in passages:
            if kind == "turn over":
                self.hands.turn_over(self._program.turned)
            if giver is not None:
                cards = [self.hands.take(giver, card) for card in cards]
            if target is not None:
                held[target] += cards


def _with_last(hand: Sequence[int], shed: Iterable[Could], s: State) -> list[int]:
    """A masked hand with these cards at its end, where one that was just drawn would be."""
    staying, going = list(hand), []
    for could in shed:
        known = next((card for card in staying if card in could), None)
        staying.remove(known if known is not None else max(staying))
        going.append(_one_of(could, s) if known is None else known)
    return staying + going


def _one_of(could: Could, s: State) -> int:
    return min(could, key=lambda card: (s.program.deck.side[card] != s.side, card))
