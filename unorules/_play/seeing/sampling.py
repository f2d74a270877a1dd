"""Filling in the blanks of a picture, to make a game that its viewer can't tell from the real one.

The unseen cards are dealt at random. A deal is thrown away if the game could not stand so: the
player to move has no move, the open question would not be asked, or the viewer's own moves or the
backs on show would differ. Mostly that hangs on one card, the last that the player to move drew,
so each later attempt puts a different card there.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Hashable, Iterator, Sequence
from functools import cached_property
from itertools import chain, islice

from unorules import _limits
from unorules._engine import chance, cycle, knowledge
from unorules._engine.cycle import moves_of
from unorules._engine.questions import Picks
from unorules._engine.state import ASIDE, DRAW, OPEN, TABLE, Runaway, Scope, State
from unorules._play.seeing import frames
from unorules._play.seeing.frames import Located, Stage
from unorules._play.seeing.picture import BLANK, SOME, Picture, backs_on_show, picture

Slot = tuple[int, int]
"""A place, and an index in it."""

_FREE_ATTEMPTS = 8
_ROUNDS_OF_ATTEMPTS = 4


class Sampler:
    def __init__(self, seen: Picture) -> None:
        self._picture, s = seen, seen.state
        deck = s.program.deck
        self._back_of = [deck.face[card] for card in deck.turned]
        unseen = Counter(deck.turned[card] if s.side else card for card in deck.whole)
        unseen.subtract(chain(*s.hands, s.draw, s.discard, s.aside))
        self._unseen = sorted(unseen.elements())
        self._by_back: dict[Slot, int] = {}
        self._free: list[Slot] = []
        for place in (*range(len(s.hands)), ASIDE, DRAW):
            for index, back in self._blanks(place):
                if back is None:
                    self._free.append((place, index))
                else:
                    self._by_back[place, index] = back

    def sample(self, seed: int) -> State:
        playable, rolls = None, 0
        for attempt, last_card in enumerate(self._attempts()):
            s = self._picture.state.copy()
            s.seed, s.rolls, s.fuel = seed, rolls, _limits.OPERATIONS
            self._deal(s, last_card)
            _recall(s, loosely=attempt >= _FREE_ATTEMPTS and last_card is None)
            try:
                _Filler(s).rewrite()
                if self._can_go_on(s):
                    if self._looks_the_same(s):
                        return s
                    playable = playable or s
            except Runaway as runaway:
                raise cycle.fault(s, str(runaway)) from None
            rolls = s.rolls
        if playable is None:
            raise cycle.fault(s, "no deal of the unseen cards lets the game go on from here")
        if self._picture.viewer == playable.to_move:
            playable.question, playable.legal = self._picture.state.question, self._picture.moves
        return playable

    @cached_property
    def _key(self) -> Hashable:
        return self._picture.key()

    def _attempts(self) -> Iterator[int | None]:
        """The card to be the last in the hand of the player to move, or `None` for any."""
        for _ in range(_ROUNDS_OF_ATTEMPTS):
            yield from [None] * _FREE_ATTEMPTS * 2
            yield from dict.fromkeys(self._unseen)

    def _blanks(self, place: int) -> list[tuple[int, int | None]]:
        """Where the blanks of a place are, each with its back if that is on show."""
        pile = _pile(self._picture.state, place)
        blanks = [index for index, card in enumerate(pile) if card == BLANK]
        if place == DRAW:
            return [(index, self._picture.pile_backs.get(index)) for index in blanks]
        known = (self._back_of[card] for card in pile if card != BLANK)
        backs = knowledge.without(self._picture.backs.get(place, ()), known)
        return list(zip(blanks, chain(backs, [None] * len(blanks)), strict=False))

    def _deal(self, s: State, last_card: int | None) -> None:
        """Cards that are left over sit the round out, as some must do in the real game."""
        pool = chance.shuffled(s, self._unseen)
        for (place, index), back in self._by_back.items():
            found = next(n for n, card in enumerate(pool) if self._back_of[card] == back)
            _pile(s, place)[index] = pool.pop(found)
        mover = s.to_move or 0
        if self._by_back:  # Backs are listed in order, but any of them may be the one just drawn.
            blanks = [index for place, index in self._by_back if place == mover]
            cards = chance.shuffled(s, [s.hands[mover][index] for index in blanks])
            for index, card in zip(blanks, cards, strict=True):
                s.hands[mover][index] = card
        last = mover, len(s.hands[mover]) - 1
        if last_card is not None and last_card in pool and last in self._free:
            here, there = pool.index(last_card), self._free.index(last)
            pool[here], pool[there] = pool[there], pool[here]
        piles = {place: _pile(s, place) for place in (*range(len(s.hands)), ASIDE, DRAW)}
        for (place, index), card in zip(self._free, pool, strict=False):
            piles[place][index] = card

    def _can_go_on(self, s: State) -> bool:
        if s.over:
            return True
        if asking := s.question:
            if not frames.ask_again(s) or s.question._replace(moves=asking.moves) != asking:
                return False
            s.legal, s.log = s.question.moves, []
        else:
            s.legal = cycle.moves_on_turn(s)
        return bool(s.legal)

    def _looks_the_same(self, s: State) -> bool:
        seen = self._picture
        if s.question and s.question.kind == "card":  # Asking again may have shown other cards.
            return picture(s, seen.viewer).key() == self._key
        return moves_of(s, seen.viewer) == seen.moves and (
            backs_on_show(s, seen.viewer) == (seen.backs, seen.pile_backs)
        )


def _recall(s: State, loosely: bool) -> None:
    """The cards drawn this turn are the last in a hand, or if `loosely` any; the rest were held."""
    for seat in {seat for seat, card, _ in s.drawn if card == BLANK}:
        hand = chance.shuffled(s, s.hands[seat]) if loosely else s.hands[seat]
        played = s.played if s.player == seat else ()
        cards = (
            chain(played, reversed(hand), _any_cards(s)) if s.stage != OPEN else _latest(s, hand)
        )
        for index in reversed(range(len(s.drawn))):
            if s.drawn[index][0] == seat:
                s.drawn[index] = seat, next(cards), s.drawn[index][2]
    if s.player is not None and BLANK in s.held:
        s.held = tuple(islice(chain(s.played, s.hands[s.player], _any_cards(s)), len(s.held)))


def _latest(s: State, pile: Sequence[int]) -> Iterator[int]:
    return chain(reversed(pile), _any_cards(s))


def _any_cards(s: State) -> Iterator[int]:
    """Stand-ins for cards that have since gone somewhere else."""
    while True:
        yield from (*reversed(s.discard), *s.draw, *s.program.deck.whole)


def _pile(s: State, place: int) -> list[int]:
    if place >= 0:
        return s.hands[place]
    return s.draw if place == DRAW else s.aside if place == ASIDE else s.discard


class _Filler(frames.Rewriter):
    def __init__(self, s: State) -> None:
        super().__init__(s)
        # Several scopes may hold one answer, and must agree on it.
        self._made: dict[tuple[int, int, Picks], Picks] = {}

    def cards(self, located: Sequence[tuple[int, int]], at_random: bool = False) -> Located:
        s, supply = self.s, {}
        for place in sorted({place for place, card in located if card == BLANK}):
            pile = _pile(s, place)
            supply[place] = _latest(s, chance.shuffled(s, pile) if at_random else pile)
        return tuple((at, next(supply[at]) if card == BLANK else card) for at, card in located)

    def secret(self, scope: Scope, index: int, seat: int, picks: Picks, stage: Stage) -> Picks:
        if (index, seat, picks) not in self._made:
            self._made[index, seat, picks] = self._made_afresh(scope, index, seat, picks)
        return self._made[index, seat, picks]

    def that_player(self, that: int | None, before: Picks, after: Picks) -> int | None:
        return next(iter(after), TABLE) if that == BLANK else that

    def _made_afresh(self, scope: Scope, index: int, seat: int, picks: Picks) -> Picks:
        s, question = self.s, self.s.program.questions[index]
        if BLANK not in picks and picks != SOME:
            return self.cards(picks, at_random=True) if question.kind == "card" else picks
        chooser = scope.copy()
        chooser.subject, chooser.that = seat, None if scope.that == BLANK else scope.that
        offered = question.candidates(s, chooser)
        count = len(picks)
        if picks == SOME:
            fewest, most = question.bounds(s, chooser, len(offered))
            count = fewest + chance.below(s, max(0, min(most, len(offered)) - fewest) + 1)
        order = chance.shuffled(s, range(len(offered)))
        return tuple(offered[n] for n in order[:count])
