"""Marks, the things that rules remember, counters and scores."""

from __future__ import annotations

from unorules._engine.state import TABLE, State

Expiry = str | int | tuple[str, ...]
"""`turn`, `round`, `match`, `own turn starts` or `own turn ends`; the number of the last turn; or
the moves that end the mark."""


def mark(s: State, origin: int, name: str, holder: int, expiry: Expiry) -> None:
    s.marks[name] = {**s.marks.get(name, {}), holder: expiry}
    s.log.append(("mark", origin, holder, name))


def unmark(s: State, origin: int, name: str, holder: int) -> None:
    if holder in s.marks.get(name, ()):
        _drop(s, name, holder)
        s.log.append(("unmark", origin, holder, name))


def used_mark(action: str, span: str) -> str:
    """No rule file can name this mark, since a name has no quote in it."""
    return f'used "{action}" this {span}'


def remember(s: State, name: str, holder: int, what: str | None, expiry: Expiry) -> None:
    """It is kept as a mark with a name of its own, so that it lasts and is saved as marks are."""
    if (old := recalled(s, name, holder)) is not None:
        _drop(s, _memory_mark(name, old), holder)
    if what is not None:
        mark = _memory_mark(name, what)
        s.marks[mark] = {**s.marks.get(mark, {}), holder: expiry}


def forget_player(s: State, seat: int) -> None:
    for name, line in s.program.memories.items():
        if line.sort == "player":
            s.marks.pop(_memory_mark(name, f"seat {seat}"), None)


def recalled(s: State, name: str, holder: int) -> str | None:
    """A colour's name, a card's, or `seat 2`."""
    opening = _memory_mark(name, "")
    for mark, holders in s.marks.items():
        if holder in holders and mark.startswith(opening):
            return mark.removeprefix(opening)
    return None


def meaning(s: State, name: str, text: str) -> str | int:
    """A player is given by seat."""
    seats = {f"seat {seat}": seat for seat in range(len(s.hands))}
    return seats.get(text, text) if s.program.memories[name].sort == "player" else text


def _memory_mark(name: str, what: str) -> str:
    return f'"{name}" is {what}'


def is_a_memory(mark: str) -> bool:
    return mark.startswith('"')


def forget_at_move(s: State, move: str) -> None:
    for name, holders in tuple(s.marks.items()):
        for holder, end in holders.items():
            if type(end) is tuple and move in end:
                _drop(s, name, holder)


def start_turn(s: State) -> None:
    for name, holders in tuple(s.marks.items()):
        if holders.get(s.turn) == "own turn starts":
            _drop(s, name, s.turn)
        elif holders.get(s.turn) == "own turn ends":
            s.marks[name] = {**holders, s.turn: "turn"}


def forget_turn(s: State, but_for: int | None = None) -> None:
    s.used = ()
    if s.drawn:
        s.drawn = []
    if s.marks:
        for name, holders in tuple(s.marks.items()):
            for holder, end in holders.items():
                if end <= s.turns if type(end) is int else end == "turn" and holder != but_for:
                    _drop(s, name, holder)
    if s.counters:
        _reset_counters(s, ("turn",))


def forget_round(s: State) -> None:
    s.used, s.drawn = (), []
    for name, holders in tuple(s.marks.items()):
        for holder, end in holders.items():
            if end != "match":
                _drop(s, name, holder)
    if s.counters:
        _reset_counters(s, ("turn", "round"))


def counter(s: State, name: str, seat: int = TABLE) -> int:
    return s.counters.get(_slot(s, name, seat), s.program.counters[name].start)


def set_counter(s: State, origin: int, name: str, seat: int, value: int) -> None:
    s.counters[_slot(s, name, seat)] = value
    s.log.append(("counter", origin, seat, (name, value)))


def score(s: State, origin: int, seat: int, points: int) -> None:
    """Partners share one score."""
    team = s.team(seat)
    s.scores, s.round_scores = (
        tuple(total + points * (each in team) for each, total in enumerate(totals))
        for totals in (s.scores, s.round_scores)
    )
    if points:
        s.log.append(("score", origin, seat, (points, s.scores[seat])))


def _slot(s: State, name: str, seat: int) -> tuple[str, int]:
    return name, s.team(seat)[0] if s.program.counters[name].holder == "team" else seat


def _drop(s: State, name: str, holder: int) -> None:
    if len(s.marks[name]) == 1:
        del s.marks[name]
    else:
        s.marks[name] = {other: end for other, end in s.marks[name].items() if other != holder}


def _reset_counters(s: State, spans: tuple[str, ...]) -> None:
    declared = s.program.counters
    s.counters = {slot: n for slot, n in s.counters.items() if declared[slot[0]].span not in spans}
