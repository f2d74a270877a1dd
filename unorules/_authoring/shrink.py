"""Making a failing game short enough to read.

Moves can seldom be cut from a dealt game, since each depends on those before. So the main step is
to start later: the table as it lay a few moves before the end becomes a position. That loses marks
and counters, and is kept only if the fault survives. Then players, moves and cards are taken away
for as long as it still does.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from typing import Protocol, TypeVar

from attrs import evolve

from unorules import _limits
from unorules._authoring.failures import Failure, replay
from unorules._authoring.script import Act, Layout, Script, layout_of, strain
from unorules._engine.moves import Move
from unorules._play.game import Game
from unorules._play.meter import Meter


class _Played(Protocol):
    @property
    def script(self) -> Script: ...


_T = TypeVar("_T")
_Found = TypeVar("_Found", bound=_Played)
_BUDGET = 15_000
COST_OF_A_START = 8
_SEEDS_TO_TRY = 4
_DEALS_TO_TRY = 150
_MOST_DRAWS_LISTED = 11


def shrink(failure: Failure, meter: Meter, operations: int) -> Failure:
    """The same fault in the simplest game that so much work can find."""
    best = failure

    def again(script: Script) -> tuple[Failure | None, int]:
        nonlocal best
        strains: list[int] = []
        found = replay(script, lambda game: strains.append(strain(game)))
        cost = COST_OF_A_START + len(script.acts) + sum(strains) + (found.cost if found else 0)
        if found is None or found != failure:
            return None, cost
        return (best := found), cost

    with meter.share(operations):
        best = _at_the_deal(simplest(failure, again, _BUDGET, _later_starts))
        best = _with_draws_listed(best)
    return best


def simplest(
    best: _Found,
    again: Callable[[Script], tuple[_Found | None, int]],
    budget: int,
    *first: Callable[[Script], Iterator[Script]],
) -> _Found:
    """`again` gives what a simpler script comes to, if that will do, and the cost in moves."""
    simplifiers = *first, _bare, _fewer_players, _plainer, _fewer_memos, _fewer_cards, _fewer_moves
    before = None
    while before is not best:
        before = best
        for simplify in simplifiers:
            trials = simplify(best.script)
            while budget > 0 and (trial := next(trials, None)):
                if _size(trial) < _size(best.script):
                    found, cost = again(trial)
                    budget -= cost
                    if found:
                        best, trials = found, simplify(found.script)
    return best


def _at_the_deal(failure: Failure) -> Failure:
    """A fault in dealing a later round needs no moves at all, given the right seed."""
    script = evolve(failure.script, layout=None, acts=())
    for seed in range(_DEALS_TO_TRY if failure.script.acts and failure.script.seed else 0):
        if found := replay(evolve(script, seed=seed)):
            return found if found == failure else failure
    return failure


def _with_draws_listed(failure: Failure) -> Failure:
    """Cards that the fault needs to be drawn are named, not left to the seed."""
    script, layout = failure.script, failure.script.layout
    if layout is None or layout.rest == "out" or not script.acts:
        return failure
    pile = tuple(map(str, script.start().draw_pile))
    for count in range(len(layout.draw), _MOST_DRAWS_LISTED):
        listed = evolve(layout, draw=pile[:count])
        if replay(evolve(script, layout=evolve(listed, rest="out"))) == failure:
            found = replay(evolve(script, layout=listed))
            return found if found and found == failure else failure
    return failure


def _size(script: Script) -> tuple[int, ...]:
    laid = script.layout or Layout((), ())
    lots = *laid.hands, laid.discard, laid.draw, *(pile.cards for pile in laid.piles)
    cards = sum(map(len, lots)) or _limits.CARDS + 1
    lines = [script.seed, script.ages, laid.to_move, laid.colour]
    lines += laid.rest == "out", laid.direction == -1
    return len(script.acts), script.players, len(script.memos), cards, sum(map(bool, lines))


def _later_starts(script: Script) -> Iterator[Script]:
    tables: list[tuple[int, Layout | None, tuple[int, ...]]] = []

    def keep(game: Game) -> None:
        length = len(script.acts) - game.step
        if length <= 16 or length.bit_count() <= 2:
            tables.append((length, layout_of(game), game.active))

    replay(script, keep)
    for length, layout, active in reversed(tables):
        # Chance starts afresh in a position, so a fault that needs luck gets several tries.
        for seed in range(_SEEDS_TO_TRY if length <= 4 else 1) if layout else ():
            later = evolve(script, layout=layout, seed=seed, acts=script.acts[-length:])
            yield seated(later, active)


def _bare(script: Script) -> Iterator[Script]:
    """Most faults need only the cards that are played or drawn, so try losing the rest at once."""
    if (layout := script.layout) is None:
        return
    named = {str(act.move.card) for act in script.acts if act.move and act.move.card}
    for spare in (1, 2, 3):
        hands = tuple(
            (*filter(named.__contains__, hand), *[n for n in hand if n not in named][:spare])
            for hand in layout.hands
        )
        for drawn in (0, 1, 4):
            laid = evolve(layout, hands=hands, discard=layout.discard[:1], draw=layout.draw[:drawn])
            piles = tuple(n._replace(cards=n.cards[: max(drawn, 1)]) for n in layout.piles)
            yield evolve(script, layout=evolve(laid, rest="draw", piles=piles))


def _fewer_players(script: Script) -> Iterator[Script]:
    first = script.layout.to_move if script.layout else 0
    seats = [(first + n) % script.players for n in range(script.players)]
    fewest = script.rules.players[0]
    for kept in (seats[:fewest], [first, *seats[1 - fewest :]], *_without_some(seats), seats):
        if len(kept) in script.rules.players and first in kept:
            yield seated(script, kept)
            if script.layout and script.layout.direction == -1:
                mirrored = evolve(script, layout=evolve(script.layout, direction=1))
                yield seated(mirrored, [first, *kept[:0:-1]])


def _plainer(script: Script) -> Iterator[Script]:
    yield evolve(script, ages=None)
    yield evolve(script, seed=0)
    if layout := script.layout:
        yield evolve(
            script, layout=evolve(layout, rest="draw", draw=(), discard=layout.discard[:1])
        )
        yield evolve(script, layout=evolve(layout, rest="draw"))
        yield evolve(script, layout=evolve(layout, direction=1))
        deck = script.rules.deck
        tops = (str(n) for n in deck if n.colour == layout.colour and n.symbol.isdigit())
        for top in list(dict.fromkeys(tops))[-2:]:
            yield evolve(script, layout=evolve(layout, discard=(top,), colour=None))


def _fewer_cards(script: Script) -> Iterator[Script]:
    """Every hand keeps a card, so that the example is a fair position once the fault is mended."""
    if (layout := script.layout) is None:
        return
    top, hands = layout.discard[:1], layout.hands
    layouts = [evolve(layout, discard=top + rest) for rest in _without_some(layout.discard[1:])]
    layouts += (evolve(layout, draw=rest) for rest in _without_some(layout.draw))
    piles = layout.piles
    layouts += (evolve(layout, piles=rest) for rest in _without_some(piles))
    layouts += (
        evolve(layout, piles=(*piles[:at], pile._replace(cards=rest), *piles[at + 1 :]))
        for at, pile in enumerate(piles)
        for rest in filter(None, _without_some(pile.cards))
    )
    layouts += (
        evolve(layout, hands=(*hands[:seat], rest, *hands[seat + 1 :]))
        for seat, hand in enumerate(hands)
        for rest in filter(None, _without_some(hand))
    )
    yield from (evolve(script, layout=each) for each in layouts)


def _fewer_memos(script: Script) -> Iterator[Script]:
    return (evolve(script, memos=memos) for memos in _without_some(script.memos))


def _fewer_moves(script: Script) -> Iterator[Script]:
    return (evolve(script, acts=acts) for acts in _without_some(script.acts))


def _without_some(items: Sequence[_T]) -> Iterator[tuple[_T, ...]]:
    """Without all of them, then each half, each quarter, and so on down to each one."""
    size = len(items)
    while size:
        for start in reversed(range(0, len(items), size)):
            yield (*items[:start], *items[start + size :])
        size = (size + 1) // 2 if size > 1 else 0


def seated(script: Script, seats: Sequence[int]) -> Script:
    """Only these seats play, in this order. A move that named another now names the last."""
    new = {seat: number for number, seat in enumerate(seats)}
    layout = script.layout
    if layout:
        hands = tuple(layout.hands[seat] for seat in seats)
        piles = tuple(
            pile if pile.seat is None else pile._replace(seat=new[pile.seat])
            for pile in layout.piles
            if pile.seat is None or pile.seat in new
        )
        layout = evolve(layout, hands=hands, to_move=new[layout.to_move], piles=piles)
    kept = (act for act in script.acts if act.seat is None or act.seat in new)
    acts = tuple(_renumbered(act, lambda seat: new.get(seat, len(new) - 1)) for act in kept)
    ages = script.ages and tuple(script.ages[seat % len(script.ages)] for seat in seats)
    memos = tuple(
        memo._replace(
            seat=None if memo.seat is None else new[memo.seat],
            value=new.get(int(memo.value), len(new) - 1) if memo.sort == "player" else memo.value,
        )
        for memo in script.memos
        if memo.seat is None or memo.seat in new
    )
    return evolve(script, players=len(seats), ages=ages, layout=layout, acts=acts, memos=memos)


def _renumbered(act: Act, number: Callable[[int], int]) -> Act:
    move = act.move
    if move and move.seat is not None:
        move = Move(move.kind, seat=number(move.seat))
    return act._replace(move=move, seat=None if act.seat is None else number(act.seat))
