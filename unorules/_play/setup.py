"""How a game starts: who sits where, and a fresh deal or a given position."""

from __future__ import annotations

import operator
import re
import secrets
from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from itertools import chain
from typing import Any

from attrs import evolve, frozen

from unorules import _limits
from unorules._check.card import Card
from unorules._diagnostics import did_you_mean, is_control, printable
from unorules._engine import chance, cycle, knowledge, piles, rounds, turns, zones
from unorules._engine.codes import DISCARD, DUE, NONE
from unorules._engine.flow import signal
from unorules._engine.operation import THE_COLOUR
from unorules._engine.program import Program
from unorules._engine.records import Listener
from unorules._engine.state import State
from unorules._errors import SetupError
from unorules._play.meter import charge
from unorules._play.notation import words_of
from unorules._play.rules import Rules, check_deal, check_player_count
from unorules._syntax import tree as t

CardLike = Card | str
PileName = str | tuple[str, int]
_LONGEST_NAME = 100
_SEED_BITS = 1024
_SEATS = tuple(f"seat {seat}" for seat in range(_limits.PLAYERS))
_COST_OF_A_LISTED_CARD = 10  # In operations


@frozen
class Position:
    """Cards are the deck's indexes, piles top first."""

    hands: tuple[tuple[int, ...], ...]
    discard: tuple[int, ...]
    draw: tuple[int, ...]
    to_move: int
    colour: str | None
    direction: int
    rest: str
    piles: tuple[tuple[int, tuple[int, ...]], ...] = ()  # Each zone, and its cards

    def listed(self) -> list[int]:
        lots = (*self.hands, self.discard, self.draw, *(cards for _, cards in self.piles))
        return [card for lot in lots for card in lot]


@frozen
class Setup:
    """With the moves, this is enough to play a game again. A sample has no `seed` to start from.

    The last few players `joined` after the start. A match that goes on from another has
    `carried` that state, before any deal, along.
    """

    names: tuple[str, ...]
    ages: tuple[int | None, ...] | None
    seed: int | None
    position: Position | None = None
    carried: State | None = None
    joined: int = 0

    @property
    def first_seats(self) -> int:
        return len(self.names) - self.joined

    def for_seats(self, seats: int) -> Setup:
        """As it was when only so many had come."""
        ages = self.ages or ()
        given = ages[:seats] if any(age is not None for age in ages[:seats]) else None
        return evolve(self, names=self.names[:seats], ages=given, joined=seats - self.first_seats)


def table(
    rules: Rules, players: int | Iterable[str], ages: Iterable[int | None] | None, seed: int | None
) -> Setup:
    if not isinstance(rules, Rules):
        raise SetupError('A game needs loaded rules, such as unorules.load("h2o").')
    if not isinstance(players, int | str) and isinstance(players, Iterable):
        names = tuple(players)
        check_player_count(rules, len(names))
        _check_names(names)
    else:
        count = whole(players, "The number of players")
        check_player_count(rules, count)
        names = _SEATS[:count]
    if ages is None:
        return Setup(names, None, a_seed(seed))
    years = tuple(None if age is None else whole(age, "An age") for age in _listed(ages, "ages"))
    if len(years) != len(names) or not all(0 <= (age or 0) < 2**63 for age in years):
        raise SetupError(f"Give an age from 0 up for each of the {len(names)} players.")
    return Setup(names, None if years.count(None) == len(years) else years, a_seed(seed))


def with_newcomer(rules: Rules, start: Setup, name: str, age: int | None) -> Setup:
    if rules._program.team_size > 1:
        message = "Nobody can join a game of teams. Use continue_with to seat new teams."
        raise SetupError(message)._because("game of teams")
    if len(start.names) == rules.players[-1]:
        raise SetupError(
            f"{rules.name} is for at most {len(start.names)} players, and every seat has been "
            "taken. Use continue_with to free the seats of those who have left."
        )._because("table full")
    if isinstance(name, str) and key_of(name) in map(key_of, start.names):
        raise SetupError(
            f'"{printable(name)}" already has a seat. One who has left returns by continue_with.'
        )._because("name taken")
    ages = *(start.ages or [None] * len(start.names)), age
    grown = table(rules, (*start.names, name), ages, 0)
    check_deal(rules, len(grown.names))
    return evolve(start, names=grown.names, ages=grown.ages, joined=start.joined + 1)


def key_of(name: str) -> str:
    """Equal for names that a player could not tell apart by typing them."""
    return "".join(words_of(name))


def renamed(names: Sequence[str], seat: int, new_seat: int) -> str:
    """A player who is called by their seat takes the name of their new one."""
    return _SEATS[new_seat] if key_of(names[seat]) == key_of(_SEATS[seat]) else names[seat]


def ages_in_a_state(ages: Sequence[int | None] | None) -> tuple[int, ...]:
    return tuple([NONE if age is None else age for age in ages]) if ages else ()


def a_seed(seed: int | None) -> int:
    seed = secrets.randbits(128) if seed is None else whole(seed, "A seed")
    if seed.bit_length() > _SEED_BITS:
        raise SetupError(f"A seed has at most {_SEED_BITS} bits.")
    return seed


def position(
    rules: Rules,
    hands: Sequence[Iterable[CardLike]],
    discard: Iterable[CardLike],
    draw: Iterable[CardLike],
    to_move: int,
    colour: str | None,
    direction: int,
    rest: str,
    piles: Mapping[PileName, Iterable[CardLike]] | None = None,
) -> Position:
    deck = rules._checked.deck
    if colour is not None and t.name_key(str(colour)) not in deck.colours:
        raise SetupError(f"There is no colour {colour!r} in this game.")
    colour = colour and deck.colours[t.name_key(colour)]
    named = _by_zone(rules, len(hands), piles)
    first = [*_listed(discard, "cards"), *named.pop(DISCARD, ())]
    lots = [_listed(cards, "cards") for cards in (*named.values(), *hands, first, draw)]
    found = _found_in_deck(rules, lots, colour)
    laid, (*held, discards, pile) = tuple(zip(named, found, strict=False)), found[len(named) :]
    for zone, cards in laid:
        if zone in rules._program.discard_zones and cards and not deck.colour[cards[0]]:
            raise SetupError("Only the first discard pile can start with a wild on top.")
    if not discards:
        raise SetupError("The discard pile needs a top card.")
    top = deck.cards[discards[0]]
    if top.colour is None and colour is None and deck.colours:
        raise SetupError(f"The top card is {top}, so say which colour is in force.")
    if top.colour and colour not in (None, top.colour) and not _may_recolour(rules, discards[0]):
        raise SetupError(f"The top card is {top}, so the colour in force can't be {colour}.")
    if whole(direction, "The direction") not in (1, -1):
        raise SetupError("The direction is 1 or -1.")
    if rest not in ("draw", "out"):
        raise SetupError('The rest of the cards go to "draw" or sit "out".')
    mover = a_seat(to_move, len(held))
    return Position(tuple(held), discards, pile, mover, colour or top.colour, direction, rest, laid)


def _by_zone(rules: Rules, seats: int, given: object) -> dict[int, list[Any]]:
    if not isinstance(given, Mapping | None):
        raise SetupError('Piles are a mapping, such as {"left": ["red 5"]}.')
    program = rules._program
    found: dict[int, list[Any]] = {}
    table, known = cycle.seated(program, seats, 0, ()), rules._tables.piles
    for key, cards in (given or {}).items():
        name, seat = key if isinstance(key, tuple) and len(key) == 2 else (key, None)
        if (pile := known.get(t.name_key(str(name)))) is None:
            hint = did_you_mean(str(name), (each.name for each in known.values()))
            raise SetupError(f"There is no pile {name!r} in this game. {hint or ''}".strip())
        if (seat is None) != (pile.holder == "table"):
            if seat is None:
                raise SetupError(f'Each {pile.holder} has a "{pile.name}" pile, so say whose.')
            raise SetupError(f'There is one "{pile.name}" pile for the whole table.')
        zone = piles.zone_of(table, pile, 0 if seat is None else a_seat(seat, seats))
        found[zone] = [*found.get(zone, ()), *_listed(cards, "cards")]
    return dict(sorted(found.items()))


def undealt(program: Program, setup: Setup) -> State:
    assert setup.seed is not None
    seats, carried = setup.first_seats, setup.carried
    ages = ages_in_a_state(setup.for_seats(seats).ages if setup.joined else setup.ages)
    s = carried.copy() if carried else cycle.seated(program, seats, setup.seed, ages)
    s.seed, s.ages = setup.seed, ages
    return s


def opening(rules: Rules, setup: Setup, log: Listener | None = None) -> State:
    s = undealt(rules._program, setup)
    s.log = log
    check_deal(rules, len(s.hands))
    try:
        if setup.position is None:
            cycle.start(s)
        else:
            _lay_out(s, setup.position)
            _refuse_if_decided(s.copy())
            cycle.run(s, lambda s: False)
    finally:
        charge(s.budget - s.fuel + s.size())
    return s


def a_seat(seat: object, seats: int) -> int:
    number = whole(seat, "A seat")
    if not 0 <= number < seats:
        raise SetupError(f"There is no seat {number}: they run from 0 to {seats - 1}.")
    return number


def whole(number: object, what: str) -> int:
    try:
        if not isinstance(number, bool):
            return operator.index(number)  # type: ignore[arg-type]
    except TypeError:
        pass
    raise SetupError(f"{what} is a whole number, not {number!r}.")


def _may_recolour(rules: Rules, card: int) -> bool:
    """Whether, with this card on top, some rule could have put another colour in force."""
    program = rules._program
    own = program.cards[card]
    events = own.instead, own.effects, own.as_well, own.put_down, own.played, program.play_made
    bodies = [own.own, *(handler.body for event in events for handler in event.each)]
    bodies += (action.body for action in program.actions)
    return any(body and body.writes & THE_COLOUR for body in bodies)


def _check_names(names: tuple[str, ...]) -> None:
    keys = []
    for seat, name in enumerate(names):
        if not isinstance(name, str) or not name.strip() or len(name) > _LONGEST_NAME:
            raise SetupError(f"A player's name is text of 1 to {_LONGEST_NAME} characters.")
        if any(map(is_control, name)):
            raise SetupError(f"The name {name!r} has a control character in it.")
        keys.append(key_of(name))
        if keys[-1] in keys[:-1]:
            raise SetupError(f'Two players are called "{name}".')
        if re.fullmatch(r"seat\d+", keys[-1]) and keys[-1] != f"seat{seat}":
            raise SetupError(f'"{name}" can\'t be the name of the player in seat {seat}.')


def _listed(items: object, what: str) -> list[object]:
    if isinstance(items, str) or not isinstance(items, Iterable):
        raise SetupError(f"A list of {what} is needed, not {items!r}.")
    return list(items)


def _found_in_deck(
    rules: Rules, lots: list[list[object]], colour: str | None
) -> list[tuple[int, ...]]:
    """Each card is one of the deck's own, and all are the same side up."""
    deck = rules._checked.deck
    charge(_COST_OF_A_LISTED_CARD * sum(map(len, lots)))
    faces = [[rules._notation.face(card) for card in lot] for lot in lots]  # type: ignore[arg-type]
    colours = {colour, *(deck.colour[face] for lot in faces for face in lot)}
    turned = not colours.isdisjoint(deck.colours_by_side[1])
    if turned and not colours.isdisjoint(deck.colours_by_side[0]):
        raise SetupError("All the cards must lie the same side up.")
    left = Counter(deck.turned[card] if turned else card for card in deck.whole)
    by_face = defaultdict(list)
    for card in left:
        by_face[deck.face[card]].append(card)

    def take(face: int, given: object) -> int:
        back = given.back if isinstance(given, Card) else None
        copies = [card for card in by_face[face] if left[card] > 0]
        if not copies:
            raise SetupError(f"The position has more of {deck.cards[face]} than the deck has.")
        card = next((card for card in copies if deck.cards[card].back == back), copies[0])
        left[card] -= 1
        return card

    return [tuple(map(take, lot, given)) for lot, given in zip(faces, lots, strict=True)]


def _lay_out(s: State, given: Position) -> None:
    deck = s.program.deck
    rounds.clear_table(s)
    s.side = deck.side[given.discard[0]]
    for hand, cards in zip(s.hands, given.hands, strict=True):
        hand += cards
    s.discard += given.discard[::-1]
    if given.rest == "draw":
        whole = [deck.turned[card] if s.side else card for card in deck.whole]
        s.draw += chance.shuffled(s, knowledge.without(whole, given.listed()))
    _lay_out_piles(s, dict(given.piles))
    s.zones[piles.draw_pile(s, given.to_move)] += given.draw[::-1]
    s.colour = s.program.colours.index(given.colour) if given.colour else NONE
    s.direction, s.turn, s.stage = given.direction, given.to_move, DUE
    s.emptied = tuple(seat for seat in s.players if not s.hands[seat])
    turns.reseat(s)


def _lay_out_piles(s: State, given: dict[int, tuple[int, ...]]) -> None:
    """Cards that belong in a pile by their kind go under those that are listed."""
    program = s.program
    for zone in (zone for zone in program.discard_zones[1:] if zone not in given):
        numbered = (card for card in s.draw if program.deck.number[card] is not None)
        coloured = (card for card in chain(numbered, s.draw) if program.deck.colour[card])
        if (card := next(coloured, None)) is not None:
            s.draw.remove(card)
            s.zones[zone].append(card)
    piles.stock(s, [zone for zone in given if not getattr(program.zones[zone].pile, "kinds", b"")])
    for zone, cards in given.items():
        s.zones[zone] += cards[::-1]
    for zone in program.discard_zones[1:]:
        piles.follow_top(s, zone)


def _refuse_if_decided(s: State) -> None:
    """A position is refused if the rules would already have put someone out, or ended the round."""
    seats = s.players

    def judge(s: State) -> bool:
        if not zones.hands_changed(s, s.program.scopes[s.turn], seats):
            signal(s, s.program.penalty_settled, s.turn)
        if s.active != seats or s.ending >= 0:
            origin = s.program.origins[s.origin]
            raise SetupError(
                f'No turn could start from this position: see the rule "{origin.rule}" '
                f"({origin.file}:{origin.line})."
            )
        s.over = True
        return True

    try:
        cycle.run(s, judge)
    finally:
        charge(s.budget - s.fuel)
