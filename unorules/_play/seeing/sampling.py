"""Filling the blanks of a masked state, to make a game that its viewer can't tell from the real.

The unseen cards are dealt at random. A deal is thrown away if the game could not stand so: the
player to move has no move, the open question would not be asked, or the viewer's own moves or the
backs on show would differ. Mostly that hangs on one card, the last that the player to move drew,
so each later attempt puts a different card there.
"""

from __future__ import annotations

from collections.abc import Iterator
from itertools import chain, islice
from random import Random
from typing import Final

from mypy_extensions import i64

from unorules._engine import chance, cycle, drawing, guises, knowledge, legal, placing, questions
from unorules._engine.codes import A_CARD, CARD, FAN, NONE, OPEN, PLACE, TABLE, ZONE
from unorules._engine.state import Guise, Runaway, Scope, State
from unorules._limits import CALL_OPERATIONS
from unorules._play.saving.pickling import frozen
from unorules._play.seeing import frames
from unorules._play.seeing.constrained_deal import Place, fit
from unorules._play.seeing.frames import Picks
from unorules._play.seeing.masked_state import BLANK, SOME, MaskedState, backs_on_show, masked_state

_FREE_ATTEMPTS: Final = 8
_ROUNDS_OF_ATTEMPTS: Final = 4
_COST_OF_AN_ATTEMPT: Final = 100  # In operations, besides those of its rules


class Sampler:
    """A slot is a zone and an index in it, packed as a card in its place is.

    `could` has, for some slots, all the cards that may be dealt there. `spent` is the operations
    of the latest sample.
    """

    def __init__(self, seen: MaskedState, could: dict[int, frozenset[int]] | None = None) -> None:
        self._could, self.spent = could or {}, 0
        self._masked, s = seen, seen.state
        program = s.program
        self._back_of = [program.face[card] for card in program.turned]
        copies = [0] * (BLANK + 1)
        for card in program.whole:
            copies[program.turned[card] if s.side else card] += 1
        for pile in guises.real_zones(s):
            for card in pile:
                copies[card] -= 1
        self._unseen: list[i64] = [n for n in range(len(program.face)) for _ in range(copies[n])]
        self._by_back: dict[i64, i64] = {}
        self._free: list[i64] = []
        self._by_kind: dict[i64, bytes] = {}
        for zone in [*range(program.first_hand, len(s.zones)), *range(program.first_hand)[::-1]]:
            self._add_blanks(zone)
        self._different = list(dict.fromkeys(self._unseen))
        self._cost = _COST_OF_AN_ATTEMPT + 2 * s.size()
        self._runs: list[list[i64]] = []  # The free slots again, as each first one and how many
        for slot in self._free:
            if self._runs and sum(self._runs[-1]) == slot:
                self._runs[-1][1] += 1
            else:
                self._runs.append([slot, 1])

    def sample(self, seed: int) -> State:
        playable: State | None = None
        rolls, different, left = 0, self._different, CALL_OPERATIONS
        for attempt in range(_ROUNDS_OF_ATTEMPTS * (2 * _FREE_ATTEMPTS + len(different))):
            # The card to be the last in the hand of the player to move, or none for any.
            at = attempt % (2 * _FREE_ATTEMPTS + len(different)) - 2 * _FREE_ATTEMPTS
            s = self._masked.state.copy()
            s.seed, s.rolls = seed, rolls
            self._deal(s, NONE if at < 0 else different[at])
            recall_turn(s, attempt >= _FREE_ATTEMPTS and at < 0)
            try:
                _Filler(s).rewrite()
                if placing.is_placing(s) and s.to_move() != self._masked.viewer:
                    _pick_waiting_card(s)
                can_go_on = self._can_go_on(s)
                left -= self._cost + 2 * (s.budget - s.fuel)
                self.spent = CALL_OPERATIONS - left
                if can_go_on:
                    if self._looks_the_same(s):
                        return s
                    playable = playable or s
            except Runaway as runaway:
                raise cycle.fault(s, str(runaway)) from None
            if left < 0:
                break
            rolls = s.rolls
        if playable is None:
            raise cycle.fault(s, "no deal of the unseen cards lets the game go on from here")
        if self._masked.viewer == playable.to_move():
            playable.question, playable.legal = self._masked.state.question, self._masked.moves
        return playable

    def _add_blanks(self, zone: i64) -> None:
        """Each is free, unless its back is on show, or its pile started with cards of one kind."""
        seen = self._masked
        pile, pile_backs = seen.state.zones[zone], seen.pile_backs
        named = seen.state.program.zones[zone].pile
        backs = list(seen.backs.get(zone, ()))
        if backs:
            backs = knowledge.without(backs, [self._back_of[n] for n in pile if n != BLANK])
        for index, card in enumerate(pile):
            if card == BLANK:
                if zone << PLACE | index in pile_backs:
                    self._by_back[zone << PLACE | index] = pile_backs[zone << PLACE | index]
                elif backs:
                    self._by_back[zone << PLACE | index] = backs.pop(0)
                elif named is not None and named.kinds:
                    self._by_kind[zone << PLACE | index] = named.kinds
                else:
                    self._free.append(zone << PLACE | index)

    def _deal(self, s: State, last_card: i64) -> None:
        """Cards that are left over sit the round out, as some must do in the real game."""
        pool = chance.shuffled(s, self._unseen)
        if self._by_back:
            pool = self._deal_by_back(s, pool)
        if self._by_kind or s.guises:
            pool = self._deal_by_kind(s, pool)
        zone = s.program.hand_of(max(0, s.to_move()))
        hand = s.zones[zone]
        if self._by_back:  # Backs are listed in order, but any of them may be the one just drawn.
            blanks = [slot & CARD for slot in self._by_back if slot >> PLACE == zone]
            for at, card in enumerate(chance.shuffled(s, [hand[index] for index in blanks])):
                hand[blanks[at]] = card
        last = zone << PLACE | len(hand) - 1
        if last_card != NONE and last_card in pool and last in self._free:
            here, there = pool.index(last_card), self._free.index(last)
            pool[here], pool[there] = pool[there], pool[here]
        at = 0
        for slot, count in self._runs:
            s.zones[slot >> PLACE][slot & CARD : (slot & CARD) + count] = pool[at : at + count]
            at += count
        if self._could:
            self._fit(s, pool[len(self._free) :])

    def _fit(self, s: State, spare: list[i64]) -> None:
        slots, places = [*self._free, *self._by_back], []
        for slot in slots:
            in_hand = s.program.zones[slot >> PLACE].order == FAN
            among = None if slot not in self._by_back else slot & ~CARD if in_hand else slot
            places.append(Place(self._could.get(slot), among))
        places += [Place(None, None)] * len(spare)
        cards = [s.zones[slot >> PLACE][slot & CARD] for slot in slots] + spare
        fit(cards, places, self._back_of, Random(chance.below(s, 2**64)))
        for at, slot in enumerate(slots):
            s.zones[slot >> PLACE][slot & CARD] = cards[at]

    def _deal_by_back(self, s: State, pool: list[i64]) -> list[i64]:
        """Each slot gets the first card that has its back. Returns the rest."""
        having: dict[i64, list[i64]] = {}
        for card in pool[::-1]:
            having.setdefault(self._back_of[card], []).append(card)
        dealt: list[i64] = []
        for slot, back in self._by_back.items():
            dealt.append(having[back].pop())
            s.zones[slot >> PLACE][slot & CARD] = dealt[-1]
        return knowledge.without(pool, dealt)

    def _deal_by_kind(self, s: State, pool: list[i64]) -> list[i64]:
        """A face-down card is one that some rule lets be played so. Returns the other cards."""

        def take(kinds: bytes) -> i64:
            return pool.pop(next((n for n, card in enumerate(pool) if kinds[card]), 0))

        for zone, height, card, viewers in s.guises:
            if card == BLANK:
                guises.put_on(s, Guise(zone, height, take(s.program.face_down), viewers))
        for slot in chance.shuffled(s, list(self._by_kind)):
            s.zones[slot >> PLACE][slot & CARD] = take(self._by_kind[slot])
        return chance.shuffled(s, pool)

    def _can_go_on(self, s: State) -> bool:
        if s.over:
            return True
        before, s.fuel = s.question, s.budget
        if before is None:
            s.legal = legal.on_turn(s)
        elif frames.ask_again(s) and (now := s.question) is not None:
            same = (now.seat, now.kind, now.origin) == (before.seat, before.kind, before.origin)
            s.legal = now.moves if same and now.hidden == before.hidden else ()
        else:
            return False
        return bool(s.legal)

    def _looks_the_same(self, s: State) -> bool:
        seen = self._masked
        if s.question is not None and s.question.kind == A_CARD:  # It may have shown other cards.
            return frozen(masked_state(s, seen.viewer)) == frozen(seen)
        backs, pile_backs = backs_on_show(s, seen.viewer)
        is_alike = backs == seen.backs and pile_backs == seen.pile_backs
        return is_alike and cycle.moves_of(s, seen.viewer) == seen.moves


def _pick_waiting_card(s: State) -> None:
    """The card that is about to be played is any of which the open question would be asked."""
    seat = s.to_move()
    cards = [card for card in s.hands[seat] if placing.would_be_asked(s, seat, card)]
    if cards:
        s.frames[0].cards = (s.program.hand_of(seat) << PLACE | chance.shuffled(s, cards)[0],)


def recall_turn(s: State, loosely: bool) -> None:
    """The cards drawn this turn are the last in a hand, or if `loosely` any; the rest were held."""
    for seat in sorted({drawing.drawer_of(draw) for draw in s.drawn if draw & CARD == BLANK}):
        hand = chance.shuffled(s, s.hands[seat]) if loosely else s.hands[seat]
        played = s.played if s.player == seat and s.stage != OPEN else ()
        cards = chain(played, _latest(s, hand))
        for index in range(len(s.drawn) - 1, -1, -1):
            if drawing.drawer_of(s.drawn[index]) == seat:
                s.drawn[index] = s.drawn[index] & ~CARD | next(cards)
    if s.player >= 0 and BLANK in s.held:
        s.held = tuple(islice(chain(s.played, s.hands[s.player], _any_cards(s)), len(s.held)))


def _latest(s: State, pile: list[i64]) -> Iterator[int]:
    return chain(pile[::-1], _any_cards(s))


def _any_cards(s: State) -> Iterator[int]:
    """Stand-ins for cards that have since gone somewhere else."""
    while True:
        yield from s.discard[::-1] + s.draw + s.program.whole


class _Filler(frames.Rewriter):
    def __init__(self, s: State) -> None:
        super().__init__(s)
        # Several scopes may hold one answer, and must agree on it.
        self._made: dict[tuple[int, int, Picks], Picks] = {}

    def cards(self, located: Picks) -> Picks:
        return self._filled(located, False)

    def secret(self, scope: Scope, index: int, seat: int, picks: Picks, stage: int) -> Picks:
        if (index, seat, picks) not in self._made:
            self._made[index, seat, picks] = self._made_afresh(scope, index, seat, picks)
        return self._made[index, seat, picks]

    def that_player(self, that: int, before: Picks, after: Picks) -> int:
        return (after[0] if after else TABLE) if that == BLANK else that

    def _filled(self, located: Picks, at_random: bool) -> Picks:
        s = self.s
        supply: dict[int, Iterator[int]] = {}
        for zone in sorted({card >> PLACE & ZONE for card in located if card & CARD == BLANK}):
            supply[zone] = _latest(
                s, chance.shuffled(s, s.zones[zone]) if at_random else s.zones[zone]
            )
        return tuple(
            [
                n & ~CARD | next(supply[n >> PLACE & ZONE]) if n & CARD == BLANK else n
                for n in located
            ]
        )

    def _made_afresh(self, scope: Scope, index: int, seat: int, picks: Picks) -> Picks:
        s, question = self.s, self.s.program.questions[index]
        if NONE not in picks and picks != SOME:
            return self._filled(picks, True) if question.kind == A_CARD else picks
        chooser = scope.copy()
        chooser.subject = NONE if seat == TABLE else seat
        chooser.that = NONE if scope.that == BLANK else scope.that
        offered = question.candidates.items(s, chooser, NONE)
        count = len(picks)
        if picks == SOME:
            fewest, most = questions.bounds(s, chooser, question, len(offered))
            count = fewest + chance.below(s, max(0, min(most, len(offered)) - fewest) + 1)
        return tuple(chance.shuffled(s, offered)[:count])
