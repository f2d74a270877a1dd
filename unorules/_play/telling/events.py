"""Dressing the engine's records as events, with only what a viewer may know."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import TYPE_CHECKING, Any, cast

from attrs import field, frozen

from unorules import _limits
from unorules._diagnostics import printable
from unorules._engine.codes import (
    A_CARD,
    A_COLOUR,
    A_NUMBER,
    A_PLAYER,
    ASIDE,
    BELOW_TOP,
    BOTTOM,
    CARD,
    DISCARD,
    DRAW,
    EVERYONE,
    FAN,
    NONE,
    STACK,
    TABLE,
    ZONE,
)
from unorules._engine.records import Record
from unorules._engine.state import Penalty, State
from unorules._play import remembered
from unorules._play.history import too_much
from unorules._play.meter import charge
from unorules._play.piles import key_of
from unorules._play.seeing.masked_state import knows
from unorules._syntax import tree as t
from unorules._syntax.wording.english import agree, counted

if TYPE_CHECKING:
    from unorules.types import EventDict, EventKind

REFEREE = -9
"""The viewer who sees everything."""

# Each place in English, and as a key.
_PILES = {
    DRAW: ("the draw pile", "draw_pile"),
    DRAW | BOTTOM: ("the bottom of the draw pile", "under_draw_pile"),
    DISCARD: ("the discard pile", "discard_pile"),
    DISCARD | BELOW_TOP: ("the discards", "under_top"),
    ASIDE: ("the cards set aside", "aside"),
}
_PARTS = {
    0: ("", ""),
    BOTTOM: ("the bottom of ", "under "),
    BELOW_TOP: ("the discards of ", "under top of "),
}
_UNTOLD = "rule", "acted", "mark", "unmark"
_TOLD_LATER = t.CallColour, t.Permission, t.Claim, t.PileDeclaration
Told = tuple[str, dict[str, Any]] | None


@frozen(repr=False)
class Event:
    """Something that happened, with the rule, file and line behind it.

    `step` is that of the move that set it off. `str()` tells it in English.
    """

    kind: EventKind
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

    def to_dict(self) -> EventDict:
        """The event as JSON values. Further keys, such as `card`, depend on its kind."""
        fixed = {
            name: getattr(self, name) for name in ("kind", "step", "seat", "rule", "file", "line")
        }
        details = {key: _as_lists(value) for key, value in self._details.items()}
        return cast("EventDict", {**fixed, "text": self._text, **details})


def as_a_sentence(text: str) -> str:
    """A name keeps its own letters, but `seat 1` takes a capital."""
    return text[0].upper() + text[1:] if text.startswith(("seat ", "the ")) else text


def owed(penalty: Penalty) -> str:
    return _debt(penalty.cards, penalty.turns, penalty.until)


def _debt(cards: int, turns: int, until: int) -> str:
    parts = [] if until < 0 else ["a run of cards"]
    parts += [counted(n, unit) for n, unit in ((cards, "card"), (turns, "turn")) if n]
    return " and ".join(parts)


class Teller:
    """Has a method for each kind of record, which gives its English and its details.

    Where several records make one event, the method is given them all.
    """

    def __init__(self, s: State, names: Sequence[str], viewer: int = REFEREE) -> None:
        self._state, self._program, self._names, self._viewer = s, s.program, names, viewer
        self._letters, self._most, self._origin = 0, _limits.TOLD, 0

    def events(self, steps: Iterable[tuple[int, Sequence[Record]]]) -> tuple[Event, ...]:
        return tuple(event for step, records in steps for event in self._events(step, records))

    def _events(self, step: int, records: Sequence[Record]) -> Iterator[Event]:
        self._most = min(self._most + _limits.TOLD_A_MOVE, _limits.MOST_TOLD)
        if closings := {pile.closing: pile.zone for pile in self._program.discard_piles}:
            records = [_as_a_closing(record, closings) for record in records]
        for run in _merged(records):
            kind, origin, seat = run[0][:3]
            self._origin = origin
            if told := getattr(self, "_" + kind.replace(" ", "_"))(*run):
                text, details = told
                self._count(100 + len(text))
                rule, file, line, _ = self._program.origins[origin]
                text = printable(text if kind == "announce" else as_a_sentence(text))
                is_a_pile = kind == "counter" and "pile" in details
                who = None if seat < 0 or kind == "answers" or is_a_pile else seat
                yield Event(cast("EventKind", kind), step, who, rule, file, line, text, details)

    def _count(self, letters: int) -> None:
        self._letters += letters
        charge(letters // 4)
        if self._letters > self._most:
            message = f"the events come to more than {self._most:,} letters, the limit for one call"
            raise too_much(self._state, message, self._origin)

    def _round(self, r: Record) -> Told:
        return f"Round {r.number} begins, and {self._names[r.seat]} deals.", {"round": r.number}

    def _deal(self, r: Record) -> Told:
        words, details = self._cards(r.items, self._is(r.seat))
        return f"{self._names[r.seat]} is dealt {words}.", details

    def _turn_up(self, r: Record) -> Told:
        (card,), rejected = self._faces([r.number]), self._faces(r.items)
        before = f"After {', '.join(rejected)} (put to the bottom), " if rejected else ""
        on, pile = self._on(r.other)
        text = f"{before}the card turned up{on} is {card}."
        return text, {"card": card, "rejected": rejected, **pile}

    def _play(self, r: Record) -> Told:
        (card,), verb = self._faces([r.number]), "jumps in with" if r.other else "plays"
        (on, details), words = self._on(r.items[0]), card
        real, viewers = r.items[1:] or (r.number, EVERYONE)
        really = self._faces([real])[0] if self._is_among(viewers) else None
        if r.items[1:]:
            words = f"{really or 'a card'}{' face down' * (viewers != EVERYONE)} as {card}"
        if self._program.claims:
            details |= {"face_down": viewers != EVERYONE, "really": really}
        text = f"{self._names[r.seat]} {verb} {words}{on}."
        return text, {"card": card, "out_of_turn": bool(r.other), **details}

    def _reveal(self, r: Record) -> Told:
        card, really = self._faces([r.number, *r.items])
        seats, who = self._audience(r.other)
        details = {"card": card, "really": None, "viewers": seats}
        if not self._is_among(r.other):
            return f"{who} the card that was played as {card}.", details
        truth = "is just that" if really == card else f"is really {really}"
        return f"{who} that the card played as {card} {truth}.", details | {"really": really}

    def _action(self, r: Record) -> Told:
        action, who = self._program.actions[r.number], self._names[r.seat]
        name, target = action.moves[0].kind, None if r.other < 0 else r.other
        by_host = action.timing == "reported by the host"
        text = f'The host reports "{name}" for {who}' if by_host else f'{who} uses "{name}"'
        text += "." if target is None else f" on {self._names[target]}."
        return text, {"action": name, "target": target}

    def _choose(self, r: Record) -> Told:
        line = self._program.origins[r.origin]
        if isinstance(line.node, _TOLD_LATER):
            return None  # The colour or the play that follows tells it.
        if r.items and not self._is(r.seat):
            return f"{self._names[r.seat]} chooses in secret.", {"choice": None}
        if r.number == NONE:
            return f"{self._names[r.seat]} chooses done.", {"choice": "done"}
        about = f" ({line.rule})" if isinstance(line.node, t.Offer) else ""  # Yes to what?
        text = f"{self._names[r.seat]} chooses {self._picks(r.other, [r.number])}{about}."
        return text, {"choice": self._written(r.other, [r.number])[0]}

    def _answers(self, *run: Record) -> Told:
        said = [f"{self._names[r.seat]} chose {self._picks(r.number, r.items)}" for r in run]
        answers = tuple((r.seat, self._written(r.number, r.items)) for r in run)
        return "; ".join(said) + ".", {"answers": answers}

    def _chance(self, r: Record) -> Told:
        if getattr(self._program.origins[r.origin].node, "secret", False) and not self._is(REFEREE):
            return "Chance picks in secret.", {"choices": None}
        if r.number == A_CARD and self._viewer != REFEREE:
            return f"Chance picks {counted(len(r.items), 'card')}.", {"choices": None}
        text = f"Chance picks {self._picks(r.number, r.items)}."
        return text, {"choices": self._written(r.number, r.items)}

    def _colour(self, r: Record) -> Told:
        word, colour = self._program.checked.rules.colour_word, self._program.colours[r.number]
        text = f"The {word} is now" if r.seat < 0 else f"{self._names[r.seat]} calls"
        return f"{text} {colour}.", {"colour": colour}

    def _draw(self, *run: Record) -> Told:
        seat, face_up, line = run[0].seat, run[0].other, self._program.origins[run[0].origin]
        words, details = self._cards([r.number for r in run], bool(face_up) or self._is(seat))
        if isinstance(line.node, t.Draw) and "for a foul" in line.node.manners:
            words += f" for a foul ({line.rule})"
        if source := run[0].items[0]:
            words, details["source"] = f"{words} from {self._place(source)}", self._key(source)
        verb = "turns up and takes" if face_up else "draws"
        return f"{self._names[seat]} {verb} {words}.", details

    def _transfer(self, r: Record) -> Told:
        source, target = (self._program.zones[place & ZONE] for place in (r.number, r.other))
        watchers = target.watchers | (0 if r.seat == TABLE else source.watchers)
        words, details = self._cards(r.items, self._is_among(watchers))
        if source.order != FAN and target.order != FAN and target.watchers != EVERYONE:
            words = counted(len(r.items), "card")
        went = "are set aside" if r.other == ASIDE else f"go to {self._place(r.other)}"
        text = f"From {self._place(r.number)}, {words} {agree(went, len(r.items) != 1)}."
        return text, {"source": self._key(r.number), "target": self._key(r.other), **details}

    def _shuffle(self, *run: Record) -> Told:
        taken = [r for r in run if r.kind == "shuffle"]
        text = f"Cards are shuffled: {', '.join(self._place(r.number) for r in taken)}."
        for r in run[len(taken) :]:
            if (zone := self._program.zones[r.number & ZONE]).order == FAN:
                words = self._cards(r.items, self._is(zone.owner))[0]
                text += f" {self._names[zone.owner]} gets {words}."
        return text, {"count": sum(len(r.items) for r in taken)}

    def _show(self, r: Record) -> Told:
        zone, to_all = self._program.zones[r.number & ZONE], r.other & 1
        # Their order would tell when each was drawn.
        cards = r.items if zone.order == STACK else sorted(r.items)
        is_holder = zone.order == FAN and self._is(zone.owner)
        words, details = self._cards(cards, is_holder or bool(to_all) or self._is_among(r.other))
        seats, who = self._audience(r.other)
        text = f"{who} {words} from {self._place(r.number)}."
        return text, {"source": self._key(r.number), "viewers": seats, **details}

    def _audience(self, viewers: int) -> tuple[tuple[int, ...], str]:
        """The seats, and `Ann sees`."""
        seats = tuple(seat for seat in range(len(self._names)) if viewers >> (seat + 1) & 1)
        who = "Everyone" if viewers & 1 else " and ".join(self._names[seat] for seat in seats)
        return seats, f"{who} {'sees' if viewers & 1 or len(seats) == 1 else 'see'}"

    def _close(self, r: Record) -> Told:
        text = f"{self._place(r.number)} is {'closed' if r.other else 'open again'}."
        return text, {**self._on(r.number)[1], "closed": bool(r.other)}

    def _turn_over(self, r: Record) -> Told:
        card = None if r.number < 0 else self._faces([r.number])[0]
        on_top = f", and {card} is on top" if card else ""
        return f"Every card is turned over{on_top}.", {"card": card}

    def _owe(self, r: Record) -> Told:
        return f"{self._names[r.seat]} owes {_debt(*r.items)}.", {"owed": r.number}

    def _take(self, r: Record) -> Told:
        return f"{self._names[r.seat]} takes the penalty of {_debt(*r.items)}.", {"owed": r.number}

    def _cancel(self, r: Record) -> Told:
        return f"The penalty on {self._names[r.seat]} lapses.", {}

    def _lose_turn(self, r: Record) -> Told:
        lost = "a turn" if r.number == 1 else f"{r.number} turns"
        return f"{self._names[r.seat]} loses {lost}.", {"count": r.number}

    def _end_turn(self, r: Record) -> Told:
        return f"{self._names[r.seat]}'s turn ends.", {}

    def _go_next(self, r: Record) -> Told:
        return f"{self._names[r.seat]} goes next.", {}

    def _deal_next(self, r: Record) -> Told:
        return f"{self._names[r.seat]} deals next.", {}

    def _reverse(self, r: Record) -> Told:
        way = "clockwise" if r.number == 1 else "anticlockwise"
        return f"Play now runs {way}.", {"direction": r.number}

    def _swap_seats(self, r: Record) -> Told:
        text = f"{self._names[r.seat]} changes places with {self._names[r.number]}."
        return text, {"target": r.number}

    def _announce(self, r: Record) -> Told:
        node = self._program.origins[r.origin].node
        assert isinstance(node, t.Announce)
        return node.text.text or "...", {}

    def _counter(self, r: Record) -> Told:
        slot = self._program.slots[r.number]
        if self._viewer != REFEREE and not knows(self._state, self._viewer, slot, r.seat):
            return None
        if slot.holder == "pile":
            whose, pile = self._on(self._program.discard_zones[r.seat])
        else:
            whose, pile = "" if r.seat == TABLE else f" for {self._names[r.seat]}", {}
        text = f'"{slot.name}" is now {r.other}{whose}.'
        return text, {"counter": slot.key, "value": r.other, **pile}

    def _remember(self, r: Record) -> Told:
        slot = self._program.slots[r.number]
        if self._viewer != REFEREE and not knows(self._state, self._viewer, slot, r.seat):
            return None
        value = remembered.meaning(self._program, slot, r.other)
        what = self._names[value] if isinstance(value, int) else value
        whose = "" if r.seat == TABLE else f"{self._names[r.seat]}'s "
        return f'{whose}"{slot.name}" is now {what}.', {"name": slot.key, "value": value}

    def _score(self, r: Record) -> Told:
        text = f"{self._names[r.seat]} scores {counted(r.number, 'point')}, and has {r.other}."
        return text, {"points": r.number, "score": r.other}

    def _finish(self, r: Record) -> Told:
        return f"{self._names[r.seat]} finishes in place {r.number}.", {"place": r.number}

    def _knock_out(self, r: Record) -> Told:
        text = f"{self._names[r.seat]} is knocked out, with {counted(r.number, 'card')}."
        return text, {"count": r.number}

    def _join(self, r: Record) -> Told:
        name = self._names[r.seat]
        return f"{name} joins the match.", {"name": name}

    def _join_round(self, r: Record) -> Told:
        return f"{self._names[r.seat]} joins the round.", {}

    def _leave(self, r: Record) -> Told:
        return f"{self._names[r.seat]} leaves the match.", {}

    def _round_over(self, r: Record) -> Told:
        who = "Nobody" if r.seat < 0 else self._names[r.seat]
        return f"{who} wins the round.", {"places": r.items}

    def _match_over(self, r: Record) -> Told:
        who = " and ".join(self._names[seat] for seat in r.items) or "Nobody"
        return f"{who} {'win' if r.items[1:] else 'wins'} the match.", {"winners": r.items}

    def _is(self, seat: int) -> bool:
        return self._viewer in (REFEREE, seat)

    def _is_among(self, viewers: int) -> bool:
        return self._viewer == REFEREE or bool(viewers >> (self._viewer + 1) & 1)

    def _on(self, zone: int) -> tuple[str, dict[str, Any]]:
        """Which discard pile, where they have names."""
        pile = self._program.zones[zone].pile
        return (f" on {self._place(zone)}", {"pile": pile.name}) if pile else ("", {})

    def _place(self, place: int) -> str:
        zone = self._program.zones[place & ZONE]
        if zone.pile:
            whose = "the" if zone.owner == TABLE else f"{self._names[zone.owner]}'s"
            return f'{_PARTS[place & ~ZONE][0]}{whose} "{zone.name}" pile'
        key = self._key(place)
        return f"{self._names[key]}'s hand" if isinstance(key, int) else _PILES[place][0]

    def _key(self, place: int) -> str | int:
        if self._program.zones[place & ZONE].pile:
            return _PARTS[place & ~ZONE][1] + key_of(self._program, place & ZONE)
        return _PILES[place][1] if place in _PILES else self._program.zones[place].owner

    def _faces(self, cards: Sequence[int]) -> tuple[str, ...]:
        faces = tuple(str(self._program.deck.cards[card & CARD]) for card in cards)
        self._count(sum(map(len, faces)) + 50 * len(faces))  # Before many lots are joined
        return faces

    def _cards(self, cards: Sequence[int], seen: bool) -> tuple[str, dict[str, Any]]:
        faces = self._faces(cards) if seen else None
        words = ", ".join(faces) if faces else counted(len(cards), "card")
        return words, {"count": len(cards), "cards": faces}

    def _picks(self, kind: int, picks: Sequence[int]) -> str:
        words = [self._names[n] for n in picks] if kind == A_PLAYER else self._written(kind, picks)
        return ", ".join(words) or "nothing"

    def _written(self, kind: int, picks: Sequence[int]) -> tuple[str, ...]:
        """Each as it stands after `choose`."""
        if kind == A_CARD:
            return self._faces(picks)
        if kind in (A_PLAYER, A_NUMBER):
            return tuple(f"seat {pick}" if kind == A_PLAYER else str(pick) for pick in picks)
        moves = self._program.calls if kind == A_COLOUR else self._program.options
        return tuple(str(moves[pick].choice) for pick in picks)


def _as_lists(value: object) -> object:
    return list(map(_as_lists, value)) if isinstance(value, tuple) else value


def _as_a_closing(r: Record, closings: Mapping[int, int]) -> Record:
    """Most marks are bookkeeping, but not the one that closes a pile."""
    if r.kind in ("mark", "unmark") and r.number in closings:
        return r._replace(kind="close", number=closings[r.number], other=r.kind == "mark")
    return r


def _merged(records: Sequence[Record]) -> list[list[Record]]:
    """The records of each event. Bookkeeping is left out."""
    runs: list[list[Record]] = []
    for record in records:
        if runs and _goes_on(runs[-1][-1], record):
            runs[-1].append(record)
        elif record.kind not in _UNTOLD:
            runs.append([record])
    # A match can be won in mid-round, but is told after the round.
    return sorted(runs, key=lambda run: run[0].kind == "match over")


def _goes_on(last: Record, record: Record) -> bool:
    if record.kind == "draw":
        return record[:3] == last[:3]
    return record.kind == "dealt" or record.kind == last.kind in ("answers", "shuffle")
