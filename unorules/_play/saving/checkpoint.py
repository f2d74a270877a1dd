"""A state with no open question, written down by name. `docs/formats.md` gives each key."""

from __future__ import annotations

from collections import Counter
from itertools import chain
from types import SimpleNamespace
from typing import Any

from unorules._check.deck import Deck
from unorules._engine import cycle, knowledge
from unorules._engine.program import Program
from unorules._engine.state import ASIDE, BETWEEN, OPEN, TABLE, Penalty, Result, Runaway, State
from unorules._play.saving import codecs as c
from unorules._play.saving.codecs import Codec, require
from unorules._syntax import tree as t

_CAUSES = "for your turn", "for a penalty", "for a foul", "for an effect"


def card_codec(deck: Deck) -> Codec:
    names: dict[int, str] = {}
    namesakes: Counter[str] = Counter()
    for index, card in enumerate(deck.cards):
        name = f"{card} / {card.back}" if card.back else str(card)
        name += " (turned)" if deck.side[index] else ""
        namesakes[name] += 1
        names[index] = name if namesakes[name] == 1 else f"{name}, {namesakes[name]}"
    return c.named(names, "a card of this game")


def state_codec(program: Program, seats: int, ages: tuple[int, ...] | None) -> Codec:
    def restored(**parts: Any) -> State:
        s = State(program, ages=ages, **parts)
        _check_seats(s)
        _check_cards(s)
        return _resumed(s)

    return c.record(restored, **parts_of_a_state(program, seats))


def parts_of_a_state(program: Program, seats: int) -> dict[str, Codec]:
    seat, card = c.between(0, seats - 1), card_codec(program.deck)
    seat_or_table = c.named({TABLE: "table", **{n: n for n in range(seats)}}, "a seat")
    place = c.named({ASIDE: "aside", **{n: n for n in range(seats)}}, "a place")
    some_seats, by_seat = c.listed(seat), c.listed(c.NUMBER, length=seats)
    cards, colour = c.listed(card), c.optional(c.one_of(program.deck.colours.values(), "a colour"))
    pile = c.converted(c.listed(card, list), reversed, lambda top_first: top_first[::-1])
    result = c.record(
        Result,
        winner=c.optional(seat),
        places=some_seats,
        points=c.NUMBER,
        hands=c.listed(cards, length=seats),
        knocked_out=some_seats,
    )
    penalty = c.record(
        Penalty,
        attacker=seat,
        victim=seat,
        card=c.optional(card),
        cards=c.COUNT,
        turns=c.COUNT,
        until=c.optional(_line(program)),
        origin=_line(program),
    )
    counter = c.row(c.one_of(program.counters, "a counter"), seat_or_table)
    return {
        "seed": c.SEED,
        "rolls": c.COUNT,
        **dict.fromkeys(("present", "winners", "seating", "active", "players"), some_seats),
        **dict.fromkeys(("finished", "fallen", "knocked_out", "emptied"), some_seats),
        **dict.fromkeys(("scores", "wins", "round_scores"), by_seat),
        "results": c.listed(result),
        "over": c.FLAG,
        "dealer": seat,
        "next_dealer": c.optional(seat),
        "direction": c.one_of((1, -1), "a direction"),
        "hands": c.listed(c.listed(card, list), list, seats),
        **dict.fromkeys(("draw", "discard", "aside"), pile),
        "colour": colour,
        "side": c.between(0, int(program.deck.two_sided)),
        "penalty": c.optional(penalty),
        "marks": c.pairs(c.TEXT, c.pairs(seat_or_table, _EXPIRY)),
        "counters": c.pairs(counter, c.NUMBER),
        "turn": seat,
        "turns": c.COUNT,
        "next_up": c.optional(seat),
        "skips": c.pairs(seat, c.COUNT),
        "used": c.listed(c.row(seat, c.TEXT)),
        "drawn": c.listed(c.row(seat, card, c.one_of(_CAUSES, "a cause")), list),
        "player": c.optional(seat),
        "played": cards,
        "covered": c.optional(card),
        "previous_colour": colour,
        "held": cards,
        "left": c.NUMBER,
        "jumped": c.FLAG,
        "seen": c.pairs(place, c.pairs(seat_or_table, c.converted(cards, sorted, tuple))),
        "glimpsed": c.pairs(c.COUNT, c.converted(c.listed(seat_or_table), sorted, frozenset)),
    }


def cards_missing(s: State) -> int:
    return len(s.program.deck.whole) - sum(map(len, (*s.hands, s.draw, s.discard, s.aside)))


def _read_expiry(data: Any) -> Any:
    span = c.one_of(
        ("turn", "round", "match", "own turn starts", "own turn ends"), "the end of a mark"
    )
    return {int: c.NUMBER, list: c.listed(c.TEXT)}.get(type(data), span).read(data)


_EXPIRY = Codec(lambda end: list(end) if isinstance(end, tuple) else end, _read_expiry)


def _line(program: Program) -> Codec:
    """A statement, of which a line has at most one."""

    def place(index: int) -> SimpleNamespace:
        origin = program.origins[index]
        return SimpleNamespace(rule=origin.rule, file=origin.file, line=origin.line)

    def find(wanted: SimpleNamespace) -> int:
        for index, origin in enumerate(program.origins):
            if isinstance(origin.node, t.Statement) and place(index) == wanted:
                return index
        raise c.Damaged("is not a line of the rules")

    written = c.record(SimpleNamespace, rule=c.TEXT, file=c.TEXT, line=c.COUNT)
    return c.converted(written, place, find)


def _check_seats(s: State) -> None:
    for name in ("present", "winners", "active", "players", "finished", "fallen", "emptied"):
        require(
            len(set(getattr(s, name))) == len(getattr(s, name)), f'has a seat twice in "{name}"'
        )
    require(sorted(s.seating) == list(range(len(s.hands))), "does not seat everyone once")
    require(s.over == bool(s.winners), "has winners only if the match is over, and then must")
    require(s.players and (s.results or not s.over), "has nobody to play, or no last round")
    if not s.over:
        require(s.turn in s.active, "gives the turn to a player who is out")
        require(s.players == s.active, "disagrees about who is in the round")
        require(set(s.active) <= set(s.present), "has a player in the round who has left")
        waiting = {*s.skips, *s.emptied, s.turn if s.next_up is None else s.next_up}
        require(waiting <= set(s.active), "waits for a player who is out")
    if penalty := s.penalty:
        require(penalty.size and penalty.victim == s.turn, "has a penalty that nobody can take")
        require(penalty.until in (None, *s.program.untils), "has a penalty that never ends")


def _check_cards(s: State) -> None:
    deck = s.program.deck
    whole = Counter(deck.turned[card] if s.side else card for card in deck.whole)
    placed = Counter(chain(*s.hands, s.draw, s.discard, s.aside))
    require(placed <= whole, "has cards that the deck does not")
    require(s.colour in (None, *deck.colours_by_side[s.side]), "has a colour of the other side")
    require(all(height < len(s.draw) for height in s.glimpsed), "knows a card that is not there")
    for place, known in s.seen.items():
        pile = s.aside if place == ASIDE else s.hands[place]
        wrong = any(knowledge.without(cards, pile) for cards in known.values())
        require(not wrong, "knows a card that is not there")


def _resumed(s: State) -> State:
    s.reseat()
    if s.over:
        s.stage, s.closing = BETWEEN, s.results[-1]._replace(points=0)
        return s
    s.stage = OPEN
    try:
        s.legal = cycle.moves_on_turn(s)
    except Runaway as runaway:
        raise cycle.fault(s, str(runaway)) from None
    require(s.legal, "leaves the player on turn no move")
    return s
