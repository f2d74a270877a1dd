"""How rounds and the match begin and end, and how players leave them."""

from __future__ import annotations

from mypy_extensions import i64

from unorules._engine import chance, memory, penalties, piles, turns, zones
from unorules._engine.codes import A_HAND_IS_EMPTY, ASIDE, BETWEEN, DISCARD, NONE
from unorules._engine.flow import signal
from unorules._engine.operation import Lot
from unorules._engine.program import Handlers
from unorules._engine.state import Result, Scope, State, but


def clear_table(s: State) -> None:
    seats = len(s.hands)
    for zone in s.zones:
        zone.clear()
    s.known = [[]] * len(s.zones)
    s.skips.clear()
    s.guises = ()
    if len(s.program.discard_zones) > 1:
        s.pile, s.discard, s.parked = DISCARD, s.zones[DISCARD], (NONE,) * s.program.first_hand
    s.active = s.players = s.present
    s.finished = s.fallen = s.knocked_out = s.emptied = s.played = s.held = ()
    s.colour = s.previous_colour = s.next_up = s.player = s.covered = NONE
    s.penalty = s.closing = None
    s.seating, s.round_scores = tuple(range(seats)), (0,) * seats
    s.direction, s.side = 1, 0
    s.answering = s.settled = s.jumped = False
    s.turn, s.stage = s.dealer, BETWEEN
    s.lacks &= ~A_HAND_IS_EMPTY
    turns.reseat(s)
    memory.forget_round(s)


def begin(s: State) -> bool:
    clear_table(s)
    s.draw += chance.shuffled(s, s.program.whole)
    if s.program.stocked:
        piles.stock(s, [])
    s.spend(len(s.zones))
    s.note("round", 0, s.dealer, len(s.results) + 1)
    if signal(s, s.program.round_starts, s.dealer):
        return s.then(_dealt, s.program.scopes[s.dealer])
    return _dealt(s, s.program.scopes[s.dealer])


def _dealt(s: State, dealer: Scope) -> bool:
    return signal(s, s.program.cards_dealt, dealer.you)


def end(s: State, origin: i64, winner: i64) -> bool:
    """All that is running stops, as for a question, and then the round is closed."""
    if s.closing is not None:
        return False
    s.ending, s.ending_for = origin, winner
    return True


def close(s: State) -> bool:
    winner = s.ending_for
    _record(s, s.ending, winner)
    return _score(s, s.program.scopes[s.turn if winner < 0 else winner], 0)


def abandon(s: State) -> bool:
    """No rule runs, so nothing can go wrong. A win that is already decided stands."""
    if s.closing is None:
        _record(s, 0, NONE)
    if not s.winners:
        s.note("match over", 0, NONE)
    s.frames, s.busy, s.question, s.last_round = [], (), None, len(s.results) + 1
    go_on(s)
    s.fuel = s.budget
    return True


def _record(s: State, origin: i64, winner: i64) -> None:
    s.frames, s.busy, s.kept, s.question, s.ending = [], (), (), None, NONE
    places: list[i64] = []
    if winner >= 0:
        by_size = [len(s.hands[seat]) << 6 | at for at, seat in enumerate(s.around[winner])]
        others = [s.around[winner][rank & 63] for rank in sorted(by_size)]
        for seat in [winner, *s.finished, *others, *s.fallen[::-1]]:
            if seat not in places:
                places.append(seat)
        wins = list(s.wins)
        for seat in s.team(winner):
            wins[seat] += 1
        s.wins = tuple(wins)
    hands = tuple([tuple(hand) for hand in s.hands])
    s.closing = Result(None if winner < 0 else winner, tuple(places), 0, hands, s.knocked_out)
    s.note("round over", origin, winner, 0, 0, s.closing.places)
    s.penalty, s.players, s.stage = None, _dealt_in(s), BETWEEN
    s.lacks &= ~A_HAND_IS_EMPTY
    turns.reseat(s)


def _score(s: State, scope: Scope, position: i64) -> bool:
    if position == 0 and signal(s, s.program.round_ends, scope.you):
        return s.then(_score, scope, 1)
    if position <= 1 and signal(s, s.program.round_scored, scope.you):
        return s.then(_score, scope, 2)
    return go_on(s)


def go_on(s: State) -> bool:
    result = s.closing
    assert result is not None
    if result.winner is not None and (points := s.round_scores[result.winner]):
        result = Result(result.winner, result.places, points, result.hands, result.knocked_out)
    s.results += (result,)
    s.fuel -= len(s.results) // 16
    if s.winners or len(s.results) == s.last_round:
        s.over = True
        return False
    s.dealer, s.next_dealer = next_dealer(s), NONE
    return begin(s)


def next_dealer(s: State) -> i64:
    in_turn = next((seat for seat in s.present if seat > s.dealer), s.present[0])
    return s.next_dealer if s.next_dealer in s.present else in_turn


def _dealt_in(s: State) -> tuple[i64, ...]:
    """A newcomer has no part in the scoring of a round that they did not play."""
    played = s.active + s.finished + s.fallen
    return tuple([seat for seat in s.present if seat in played]) or s.present


def win_round(s: State, scope: Scope, origin: i64) -> bool:
    return scope.you in s.active and end(s, origin, scope.you)


def win_match(s: State, scope: Scope, origin: i64) -> bool:
    team = [seat for seat in s.team(scope.you) if seat in s.present and seat not in s.winners]
    if team:
        s.winners += tuple(
            [n for n in team if n == scope.you] + [n for n in team if n != scope.you]
        )
        s.note("match over", origin, scope.you, 0, 0, tuple(team))
    return False


def end_if_decided(s: State, origin: i64) -> bool:
    """The match may be won in mid-round, and a round ends when only one side is left in it."""
    if s.winners:
        return end(s, origin, s.winners[0])
    return _one_side(s, s.active) and end(s, origin, (*s.finished, *s.active, *s.present)[0])


def finish(s: State, scope: Scope, origin: i64) -> bool:
    if s.closing is not None or scope.you not in s.active:
        return False
    s.finished += (scope.you,)
    s.note("finish", origin, scope.you, len(s.finished))
    return _gone(s, scope.you, origin, s.program.finished)


def knock_out(s: State, scope: Scope, origin: i64) -> bool:
    if s.closing is not None or scope.you not in s.active:
        return False
    s.fallen += (scope.you,)
    s.knocked_out += (scope.you,)
    s.note("knock out", origin, scope.you, len(s.hands[scope.you]))
    return _gone(s, scope.you, origin, s.program.knocked_out)


def leave_match(s: State, scope: Scope, origin: i64) -> bool:
    seat = scope.you
    if seat not in s.present or s.winners:
        return False
    s.present = but(s.present, seat)
    memory.forget_player(s, seat)
    s.note("leave", origin, seat)
    if s.closing is not None:
        s.players, s.active = _dealt_in(s), but(s.active, seat)
        _set_hand_aside(s, seat, origin)
    elif seat in s.active or seat in s.finished:
        s.finished, s.fallen = but(s.finished, seat), (*s.fallen, seat)
        _remove(s, seat, origin)
    if _one_side(s, s.present):
        win_match(s, Scope(s.present[0]), origin)
    return end_if_decided(s, origin)


def _gone(s: State, seat: i64, origin: i64, handlers: Handlers) -> bool:
    _remove(s, seat, origin)
    return end_if_decided(s, origin) if _one_side(s, s.active) else signal(s, handlers, seat)


def _remove(s: State, seat: i64, origin: i64) -> None:
    s.active = s.players = but(s.active, seat)
    s.emptied = but(s.emptied, seat)
    s.skips.pop(seat, 0)
    if s.next_up == seat:
        s.next_up = NONE
    _set_hand_aside(s, seat, origin)
    if s.penalty is not None and s.penalty.victim == seat:
        penalties.cancel(s, origin)
    turns.end_turn(s, seat)


def _set_hand_aside(s: State, seat: i64, origin: i64) -> None:
    turns.reseat(s)
    hand = Lot(s.program.hand_of(seat), s.hands[seat].copy())
    hand.target = ASIDE
    zones.transfer(s, origin, [hand])


def _one_side(s: State, seats: tuple[i64, ...]) -> bool:
    if len(seats) > s.program.team_size:
        return False
    return len({s.first_of_team(seat) for seat in seats}) <= 1
