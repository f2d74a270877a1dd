"""Piles with names, and cards that stand as other cards, as a program sees them."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping
from types import MappingProxyType
from typing import TYPE_CHECKING, cast

from attrs import field, frozen

from unorules._check.card import Card
from unorules._engine import memory, piles
from unorules._engine.codes import EVERYONE, TABLE
from unorules._engine.program import Program
from unorules._engine.state import State
from unorules._play.seeing.masked_state import BLANK, known_cards, knows

if TYPE_CHECKING:
    from unorules.types import PileKind


@frozen
class Pile:
    """A pile that the rules name. `kind` is `pile`, `draw pile` or `discard pile`.

    `seats` own it, and none do if it is the table's. `cards` and `backs` are top first, with `None`
    for each that is not known. The rest are about a discard pile: its own `colour` and `counters`,
    and whether it is the one `in_play`, or `closed`.
    """

    name: str
    kind: PileKind
    seats: tuple[int, ...]
    face_up: bool
    cards: tuple[Card | None, ...]
    backs: tuple[Card | None, ...]
    colour: str | None
    in_play: bool
    closed: bool
    counters: Mapping[str, int | None] = field(hash=False)


@frozen
class Claim:
    """A card that lies on a discard pile as `card`, with `depth` cards above it.

    `really` is what it is, or `None` if that is not known. `pile` is `None` if it has no name.
    """

    pile: str | None
    depth: int
    card: Card
    really: Card | None
    face_down: bool


def named_zones(s: State) -> Iterator[int]:
    """In the order of their declarations, and then of the seats."""
    for pile in s.program.piles:
        yield from piles.zones_of(s, pile, list(range(len(s.hands))))


def key_of(program: Program, zone: int) -> str:
    """How events and saves name such a pile."""
    kind = program.zones[zone]
    return f'pile "{kind.name}"' + f" of seat {kind.owner}" * (kind.owner != TABLE)


def piles_of(
    s: State, viewer: int | None, backs: Callable[[int], tuple[Card | None, ...]]
) -> tuple[Pile, ...]:
    """With no `viewer`, nothing is hidden."""
    return tuple(_pile(s, zone, viewer, backs(zone)) for zone in named_zones(s))


def claims_of(s: State, viewer: int | None) -> tuple[Claim, ...]:
    cards, zones = s.program.deck.cards, s.program.zones
    return tuple(
        Claim(
            zones[zone].name if zones[zone].pile else None,
            len(s.zones[zone]) - 1 - height,
            cards[s.zones[zone][height]],
            cards[real] if viewer is None or viewers >> (viewer + 1) & 1 else None,
            viewers != EVERYONE,
        )
        for zone, height, real, viewers in sorted(s.guises, key=lambda n: (n.zone, -n.height))
    )


def _pile(s: State, zone: int, viewer: int | None, backs: tuple[Card | None, ...]) -> Pile:
    program = s.program
    pile, owner = program.zones[zone].pile, program.zones[zone].owner
    assert pile is not None
    cards = s.zones[zone] if viewer is None else known_cards(s, zone, viewer)
    is_played_on = pile.kind == "discard pile"
    colour = piles.colour_of(s, zone) if is_played_on else -1
    counters: dict[str, int | None] = {}
    for slot in (slot for slot in program.slots if is_played_on and slot.holder == "pile"):
        holder = program.discard_zones.index(zone)
        is_known = viewer is None or knows(s, viewer, slot, holder)
        counters[slot.key] = s.values[memory.cell(s, slot, holder)] if is_known else None
    return Pile(
        pile.name,
        cast("PileKind", pile.kind),
        {"table": (), "player": (owner,)}.get(pile.holder, tuple(s.team(owner))),
        pile.face_up,
        tuple(None if card == BLANK else program.deck.cards[card] for card in reversed(cards)),
        backs,
        None if colour < 0 else program.colours[colour],
        zone == s.pile,
        is_played_on and piles.is_closed(s, pile),
        MappingProxyType(counters),
    )
