"""What happens in a move, told to whoever listens. A game keeps no records: see `journal.py`.

Kind        Seat      Number     Other             Items
rule        you       (a rule has run; `acted` instead if it did something: these are no events)
round       dealer    round
deal        seat                                   cards
turn up               card       discard pile      those rejected
play        seat      card       out of turn       discard pile; then any real card, and its viewers
action      seat      action     seat named
choose      seat      answer     kind of question  (1,) if it is hidden
answers     seat      kind                         picks; one record for each who chose
chance                kind                         picks
colour      caller    colour
draw        seat      card       face up           the pile, if it is not the drawer's draw pile
transfer              source     target            cards; the seat is `TABLE` if they lay face down
shuffle               place                        cards; one for each lot that is taken
dealt                 place                        cards; one for each lot that then goes back
show                  place      viewers           cards
reveal                claim      viewers           the real card
turn over             top card
owe, take   victim    size                         cards, turns, origin of `until`
lose turn   seat      count
reverse               direction
swap seats  seat      the other
mark        holder    slot       (also `unmark`: these are no events)
counter     holder    slot       value             (also `remember`)
score       seat      points     total
finish      seat      place
knock out   seat      cards held
round over  winner                                 places
match over  winner                                 the team

`cancel`, `end turn`, `go next`, `deal next`, `join`, `join round`, `leave` and `announce` have only
a seat.
"""

from __future__ import annotations

from typing import NamedTuple

from mypy_extensions import i64

from unorules._engine import guises
from unorules._engine.codes import NONE, TABLE
from unorules._engine.operation import Lot
from unorules._engine.state import State


class Record(NamedTuple):
    kind: str
    origin: int
    seat: int
    number: int
    other: int
    items: tuple[int, ...]


class Listener:
    heard: i64 = 0  # How many things have happened

    def hear(
        self,
        s: State,
        kind: str,
        origin: i64,
        seat: i64,
        number: i64,
        other: i64,
        items: tuple[i64, ...],
    ) -> None:
        raise NotImplementedError

    # The commonest kinds have a method each, so that one who only counts them builds no record.

    def played(self, s: State, origin: i64, seat: i64, card: i64) -> None:
        guise = guises.at(s, s.pile, len(s.discard) - 1)
        how = (s.pile,) if guise is None else (s.pile, guise.card, guise.viewers)
        self.hear(s, "play", origin, seat, card, 1 if s.jumped else 0, how)

    def drew(self, s: State, origin: i64, seat: i64, card: i64, face_up: bool, zone: i64) -> None:
        self.hear(s, "draw", origin, seat, card, 1 if face_up else 0, (zone,))

    def moved(self, s: State, origin: i64, lot: Lot) -> None:
        for seat, is_down in ((NONE, False), (TABLE, True)):
            cards = [n for at, n in enumerate(lot.cards) if (at in lot.face_down) == is_down]
            if cards:
                self.hear(s, "transfer", origin, seat, lot.place, lot.target, tuple(cards))

    def ran(self, s: State, origin: i64, you: i64, acted: bool) -> None:
        self.hear(s, "acted" if acted else "rule", origin, you, 0, 0, ())
        self.heard -= 1


class Recorder(Listener):
    def __init__(self) -> None:
        self.records: list[Record] = []

    def hear(
        self,
        s: State,
        kind: str,
        origin: i64,
        seat: i64,
        number: i64,
        other: i64,
        items: tuple[i64, ...],
    ) -> None:
        self.heard += 1
        self.records.append(Record(kind, origin, seat, number, other, items))

    def taken(self) -> list[Record]:
        records, self.records = self.records, []
        return records
