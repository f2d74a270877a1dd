"""Dressing the engine's records as events, with only what a viewer may know."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import groupby
from typing import Any

from attrs import field, frozen

from unorules._diagnostics import printable
from unorules._engine import memory
from unorules._engine.moves import Asking, Move
from unorules._engine.state import (
    ASIDE,
    DISCARD,
    DISCARDS,
    DRAW,
    TABLE,
    UNDER_DRAW,
    Penalty,
    Record,
    Result,
    State,
)
from unorules._play.seeing.picture import knows_memory
from unorules._syntax import tree as t
from unorules._syntax.wording.english import agree, counted

REFEREE = -9
"""The viewer who sees everything."""

_PILES = {
    DRAW: "the draw pile",
    UNDER_DRAW: "the bottom of the draw pile",
    DISCARD: "the discard pile",
    DISCARDS: "the discards",
    ASIDE: "the cards set aside",
}
_PILE_KEYS = {
    DRAW: "draw_pile",
    UNDER_DRAW: "under_draw_pile",
    DISCARD: "discard_pile",
    DISCARDS: "under_top",
    ASIDE: "aside",
}
Told = tuple[str, dict[str, Any]] | None


@frozen(repr=False)
class Event:
    """Something that happened, with the rule, file and line behind it.

    `step` is that of the move that set it off. `str()` tells it in English.
    """

    kind: str
    step: int
    seat: int | None
    rule: str
    file: str
    line: int
    _text: str = field(alias="_text")
    _details: Mapping[str, Any] = field(alias="_details", hash=False)

    def __str__(self) -> str:
        return self._text

    def __repr__(self) -> str:
        return f"<Event {self.kind!r} of step {self.step}: {self._text}>"

    def to_dict(self) -> dict[str, Any]:
        """The event as JSON values. Further keys, such as `card`, depend on its kind."""
        fixed = {
            name: getattr(self, name) for name in ("kind", "step", "seat", "rule", "file", "line")
        }
        details = {key: _as_lists(value) for key, value in self._details.items()}
        return {**fixed, "text": self._text, **details}


def as_a_sentence(text: str) -> str:
    """A name keeps its own letters, but `seat 1` takes a capital."""
    return text[0].upper() + text[1:] if text.startswith(("seat ", "the ")) else text


def owed(penalty: Penalty) -> str:
    parts = [] if penalty.until is None else ["a run of cards"]
    parts += [
        counted(n, unit) for n, unit in ((penalty.cards, "card"), (penalty.turns, "turn")) if n
    ]
    return " and ".join(parts)


class Teller:
    """Has a method for each kind of record, which gives its English and its details."""

    def __init__(self, s: State, names: Sequence[str], viewer: int = REFEREE) -> None:
        self._state, self._program, self._names, self._viewer = s, s.program, names, viewer

    def events(self, steps: Iterable[tuple[int, Sequence[Record]]]) -> tuple[Event, ...]:
        return tuple(event for step, records in steps for event in self._events(step, records))

    def _events(self, step: int, records: Sequence[Record]) -> Iterator[Event]:
        for kind, origin, seat, data in _merged(records):
            told = getattr(self, "_" + kind.replace(" ", "_"))(seat, data, origin)
            if told:
                text, details = told
                line = self._program.origins[origin]
                text = printable(text if kind == "announce" else as_a_sentence(text))
                who = None if seat == TABLE else seat
                yield Event(kind, step, who, line.rule, line.file, line.line, text, details)

    def _round(self, dealer: int, number: int, _: int) -> Told:
        return f"Round {number} begins, and {self._names[dealer]} deals.", {"round": number}

    def _deal(self, seat: int, cards: Sequence[int], _: int) -> Told:
        words, details = self._cards(cards, self._knows(seat))
        return f"{self._names[seat]} is dealt {words}.", details

    def _turn_up(self, _: None, data: tuple[int, Sequence[int]], origin: int) -> Told:
        (card,), rejected = self._faces(data[:1]), self._faces(data[1])
        before = f"After {', '.join(rejected)} (put to the bottom), " if rejected else ""
        return f"{before}the card turned up is {card}.", {"card": card, "rejected": rejected}

    def _play(self, seat: int, data: tuple[int, bool], _: int) -> Told:
        (card,), verb = self._faces(data[:1]), "jumps in with" if data[1] else "plays"
        return f"{self._names[seat]} {verb} {card}.", {"card": card, "out_of_turn": data[1]}

    def _action(self, seat: int, move: Move, _: int) -> Told:
        by_host = self._program.actions[move._slot].timing == "reported by the host"
        who = self._names[seat]
        text = (
            f'The host reports "{move.kind}" for {who}' if by_host else f'{who} uses "{move.kind}"'
        )
        text += "." if move.seat is None else f" on {self._names[move.seat]}."
        return text, {"action": move.kind, "target": move.seat}

    def _choose(self, seat: int, data: tuple[Move, Asking], origin: int) -> Told:
        move, question = data
        node = self._program.origins[origin].node
        if isinstance(node, t.CallColour | t.Permission):
            return None  # The colour or the play that follows tells it.
        if question.hidden and not self._knows(seat):
            return f"{self._names[seat]} chooses in secret.", {"choice": None}
        choice = str(move).removeprefix("choose ")
        shown = choice if move.seat is None else self._names[move.seat]
        return f"{self._names[seat]} chooses {shown}.", {"choice": choice}

    def _answers(self, _: None, data: tuple[str, Mapping[int, Sequence[Any]]], origin: int) -> Told:
        kind, by_seat = data
        said = [
            f"{self._names[seat]} chose {self._picks(kind, picks)}"
            for seat, picks in by_seat.items()
        ]
        answers = tuple((seat, self._written(kind, picks)) for seat, picks in by_seat.items())
        return "; ".join(said) + ".", {"answers": answers}

    def _chance(self, _: None, data: tuple[str, Sequence[Any]], origin: int) -> Told:
        kind, picks = data
        hidden = kind == "card" and self._viewer != REFEREE
        words = counted(len(picks), "card") if hidden else self._picks(kind, picks)
        return f"Chance picks {words}.", {"choices": None if hidden else self._written(kind, picks)}

    def _colour(self, seat: int | None, colour: str, _: int) -> Told:
        word = self._program.checked.rules.colour_word
        text = f"The {word} is now" if seat is None else f"{self._names[seat]} calls"
        return f"{text} {colour}.", {"colour": colour}

    def _draw(self, seat: int, data: tuple[Sequence[int], bool], origin: int) -> Told:
        cards, face_up = data
        words, details = self._cards(cards, face_up or self._knows(seat))
        line = self._program.origins[origin]
        if isinstance(line.node, t.Draw) and "for a foul" in line.node.manners:
            words += f" for a foul ({line.rule})"
        verb = "turns up and takes" if face_up else "draws"
        return f"{self._names[seat]} {verb} {words}.", details

    def _transfer(self, _: None, data: tuple[int, Sequence[int], int], origin: int) -> Told:
        source, cards, target = data
        is_open = bool({source, target} & {DISCARD, DISCARDS})
        words, details = self._cards(cards, is_open or self._knows(source) or self._knows(target))
        if source < 0 and target < 0 and target not in (DISCARD, DISCARDS):
            words = counted(len(cards), "card")
        went = "are set aside" if target == ASIDE else f"go to {self._place(target)}"
        text = f"From {self._place(source)}, {words} {agree(went, len(cards) != 1)}."
        ends = {"source": _place_key(source), "target": _place_key(target)}
        return text, {**ends, **details}

    def _shuffle(
        self, _: None, data: tuple[Sequence[tuple[int, Sequence[int]]], ...], origin: int
    ) -> Told:
        lifted, dealt = data
        text = f"Cards are shuffled: {', '.join(self._place(place) for place, _ in lifted)}."
        for seat, cards in dealt:
            if seat >= 0:
                text += f" {self._names[seat]} gets {self._cards(cards, self._knows(seat))[0]}."
        return text, {"count": sum(len(cards) for _, cards in lifted)}

    def _show(self, _: None, data: tuple[int, Sequence[int], frozenset[int]], origin: int) -> Told:
        place, cards, viewers = data
        if place >= 0 or place == ASIDE:
            cards = sorted(cards)  # Their order would tell when each was drawn.
        words, details = self._cards(cards, self._viewer in viewers or self._knows(place))
        seats = sorted(viewers - {TABLE})
        who = "Everyone" if TABLE in viewers else " and ".join(self._names[seat] for seat in seats)
        verb = "sees" if TABLE in viewers or len(seats) == 1 else "see"
        text = f"{who} {verb} {words} from {self._place(place)}."
        return text, {"source": _place_key(place), "viewers": tuple(seats), **details}

    def _turn_over(self, _: None, top: int | None, origin: int) -> Told:
        card = None if top is None else self._faces([top])[0]
        on_top = f", and {card} is on top" if card else ""
        return f"Every card is turned over{on_top}.", {"card": card}

    def _owe(self, seat: int, penalty: Penalty, _: int) -> Told:
        return f"{self._names[seat]} owes {owed(penalty)}.", {"owed": penalty.size}

    def _take(self, seat: int, penalty: Penalty, _: int) -> Told:
        return f"{self._names[seat]} takes the penalty of {owed(penalty)}.", {"owed": penalty.size}

    def _cancel(self, seat: int, _: None, origin: int) -> Told:
        return f"The penalty on {self._names[seat]} lapses.", {}

    def _lose_turn(self, seat: int, count: int, _: int) -> Told:
        lost = "a turn" if count == 1 else f"{count} turns"
        return f"{self._names[seat]} loses {lost}.", {"count": count}

    def _end_turn(self, seat: int, _: None, origin: int) -> Told:
        return f"{self._names[seat]}'s turn ends.", {}

    def _go_next(self, seat: int, _: None, origin: int) -> Told:
        return f"{self._names[seat]} goes next.", {}

    def _deal_next(self, seat: int, _: None, origin: int) -> Told:
        return f"{self._names[seat]} deals next.", {}

    def _reverse(self, _: None, direction: int, origin: int) -> Told:
        way = "clockwise" if direction == 1 else "anticlockwise"
        return f"Play now runs {way}.", {"direction": direction}

    def _swap_seats(self, seat: int, other: int, _: int) -> Told:
        return f"{self._names[seat]} changes places with {self._names[other]}.", {"target": other}

    def _announce(self, _: None, text: str, origin: int) -> Told:
        return text or "...", {}

    def _counter(self, seat: int, data: tuple[str, int], _: int) -> Told:
        key, value = data
        if self._viewer != REFEREE and not knows_memory(self._state, self._viewer, key, seat):
            return None
        whose = "" if seat == TABLE else f" for {self._names[seat]}"
        name = self._program.checked.rules.counters[key].node.name.text
        return f'"{name}" is now {value}{whose}.', {"counter": key, "value": value}

    def _remember(self, seat: int, data: tuple[str, str], _: int) -> Told:
        key, text = data
        line, value = self._program.memories[key], memory.meaning(self._state, key, text)
        what = self._names[value] if isinstance(value, int) else text
        whose = "" if seat == TABLE else f"{self._names[seat]}'s "
        return f'{whose}"{line.mark.text}" is now {what}.', {"name": key, "value": value}

    def _score(self, seat: int, data: tuple[int, int], _: int) -> Told:
        points, total = data
        text = f"{self._names[seat]} scores {counted(points, 'point')}, and has {total}."
        return text, {"points": points, "score": total}

    def _finish(self, seat: int, place: int, _: int) -> Told:
        return f"{self._names[seat]} finishes in place {place}.", {"place": place}

    def _knock_out(self, seat: int, held: int, _: int) -> Told:
        return f"{self._names[seat]} is knocked out, with {counted(held, 'card')}.", {"count": held}

    def _leave(self, seat: int, _: None, origin: int) -> Told:
        return f"{self._names[seat]} leaves the match.", {}

    def _round_over(self, winner: int | None, result: Result, _: int) -> Told:
        who = "Nobody" if winner is None else self._names[winner]
        return f"{who} wins the round.", {"places": result.places}

    def _match_over(self, _: int, team: Sequence[int], origin: int) -> Told:
        who = " and ".join(self._names[seat] for seat in team)
        return f"{who} {'wins' if len(team) == 1 else 'win'} the match.", {"winners": tuple(team)}

    def _knows(self, place: int) -> bool:
        return self._viewer == REFEREE or self._viewer == place >= 0

    def _place(self, place: int) -> str:
        return _PILES.get(place) or f"{self._names[place]}'s hand"

    def _faces(self, cards: Sequence[int]) -> tuple[str, ...]:
        return tuple(str(self._program.deck.cards[card]) for card in cards)

    def _cards(self, cards: Sequence[int], seen: bool) -> tuple[str, dict[str, Any]]:
        faces = self._faces(cards) if seen else None
        words = ", ".join(faces) if faces else counted(len(cards), "card")
        return words, {"count": len(cards), "cards": faces}

    def _picks(self, kind: str, picks: Sequence[Any]) -> str:
        words = [self._names[n] for n in picks] if kind == "player" else self._written(kind, picks)
        return ", ".join(words) or "nothing"

    def _written(self, kind: str, picks: Sequence[Any]) -> tuple[str, ...]:
        """Each as it stands after `choose`."""
        if kind == "card":
            return self._faces([card for _, card in picks])
        return tuple(f"seat {pick}" if kind == "player" else str(pick) for pick in picks)


def _place_key(place: int) -> str | int:
    return _PILE_KEYS.get(place, place)


def _as_lists(value: object) -> object:
    return list(map(_as_lists, value)) if isinstance(value, tuple) else value


def _merged(records: Sequence[Record]) -> Iterator[Record]:
    """One record for a run of drawn cards and for each lot moved. Bookkeeping is left out."""
    told = (record for record in records if record[0] not in ("rule", "mark", "unmark"))
    # A match can be won in mid-round, but is told after the round.
    in_order = sorted(told, key=lambda record: record[0] == "match over")
    for (kind, origin, seat), run in groupby(in_order, key=lambda record: record[:3]):
        details = [record[3] for record in run]
        if kind == "draw":
            details = [([card for card, _ in details], details[0][1])]
        elif kind == "transfer":
            details = [lot for lots in details for lot in lots]
        yield from ((kind, origin, seat, data) for data in details)
