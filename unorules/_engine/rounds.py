"""How rounds and the match begin and end, and how players leave them."""

from __future__ import annotations

from unorules._engine import chance, memory, penalties, places, turns
from unorules._engine.flow import in_order, signal
from unorules._engine.state import ASIDE, BETWEEN, Result, Scope, State


class RoundOver(Exception):
    """Abandons all that is running."""

    def __init__(self, origin: int, winner: int | None) -> None:
        self.origin, self.winner = origin, winner


def clear_table(s: State) -> None:
    seats = len(s.hands)
    s.hands = [[] for _ in range(seats)]
    s.draw, s.discard, s.aside = [], [], []
    s.active = s.players = s.present
    s.finished = s.fallen = s.knocked_out = s.emptied = s.played = s.held = ()
    s.colour = s.previous_colour = s.penalty = s.next_up = None
    s.player = s.covered = s.closing = None
    s.seating, s.round_scores = tuple(range(seats)), (0,) * seats
    s.direction, s.side, s.skips, s.seen, s.glimpsed = 1, 0, {}, {}, {}
    s.answering = s.settled = s.jumped = False
    s.turn, s.stage = s.dealer, BETWEEN
    s.reseat()
    memory.forget_round(s)


def begin(s: State) -> bool:
    clear_table(s)
    s.draw = chance.shuffled(s, s.program.deck.whole)
    s.spend(len(s.draw))
    s.log.append(("round", 0, s.dealer, len(s.results) + 1))
    dealer = s.program.scopes[s.dealer]
    return in_order(s, (signal, "a round starts", dealer), (signal, "the cards are dealt", dealer))


def close(s: State, origin: int, winner: int | None) -> bool:
    ranking: tuple[int, ...] = ()
    if winner is not None:
        others = sorted(s.around[winner], key=lambda seat: len(s.hands[seat]))
        ranking = tuple(dict.fromkeys((winner, *s.finished, *others, *reversed(s.fallen))))
        team = s.team(winner)
        s.wins = tuple(wins + (seat in team) for seat, wins in enumerate(s.wins))
    s.closing = Result(winner, ranking, 0, tuple(map(tuple, s.hands)), s.knocked_out)
    s.log.append(("round over", origin, winner, s.closing))
    s.penalty, s.players, s.stage = None, s.present, BETWEEN
    s.reseat()
    you = s.program.scopes[s.turn if winner is None else winner]
    ends, scored = (signal, "a round ends", you), (signal, "a round has been scored", you)
    return in_order(s, ends, scored, (go_on,))


def win_round(s: State, scope: Scope, origin: int) -> bool:
    if s.closing is None and scope.you in s.active:
        raise RoundOver(origin, scope.you)
    return False


def abandon(s: State, origin: int) -> None:
    if s.closing is None:
        raise RoundOver(origin, None)


def win_match(s: State, scope: Scope, origin: int) -> bool:
    team = [seat for seat in s.team(scope.you) if seat in s.present and seat not in s.winners]
    if team:
        s.winners += tuple(sorted(team, key=lambda seat: seat != scope.you))
        s.log.append(("match over", origin, scope.you, tuple(team)))
    return False


def end_if_decided(s: State, origin: int) -> bool:
    """The match may be won in mid-round, and a round ends when only one side is left in it."""
    if s.closing is None:
        if s.winners:
            raise RoundOver(origin, s.winners[0])
        if _one_side(s, s.active):
            raise RoundOver(origin, (*s.finished, *s.active, *s.present)[0])
    return False


def deal_next(s: State, origin: int, seat: int) -> None:
    s.next_dealer = seat
    s.log.append(("deal next", origin, seat, None))


def finish(s: State, scope: Scope, origin: int) -> bool:
    if s.closing or scope.you not in s.active:
        return False
    s.finished += (scope.you,)
    s.log.append(("finish", origin, scope.you, len(s.finished)))
    return _gone(s, scope.you, origin, "finish")


def knock_out(s: State, scope: Scope, origin: int) -> bool:
    if s.closing or scope.you not in s.active:
        return False
    s.fallen += (scope.you,)
    s.knocked_out += (scope.you,)
    s.log.append(("knock out", origin, scope.you, len(s.hands[scope.you])))
    return _gone(s, scope.you, origin, "are knocked out")


def leave_match(s: State, scope: Scope, origin: int) -> bool:
    seat = scope.you
    if seat not in s.present or s.winners:
        return False
    s.present = _but(s.present, seat)
    memory.forget_player(s, seat)
    s.log.append(("leave", origin, seat, None))
    if s.closing:
        s.players, s.active = s.present, _but(s.active, seat)
        places.transfer(s, origin, [(seat, s.hands[seat][:], ASIDE)])
        s.reseat()
    elif seat not in s.fallen:
        s.finished, s.fallen = _but(s.finished, seat), (*s.fallen, seat)
        _remove(s, seat, origin)
    if _one_side(s, s.present):
        win_match(s, Scope(s.present[0]), origin)
    return end_if_decided(s, origin)


def _gone(s: State, seat: int, origin: int, event: str) -> bool:
    _remove(s, seat, origin)
    if _one_side(s, s.active):
        return end_if_decided(s, origin)
    return signal(s, event, s.program.scopes[seat])


def _remove(s: State, seat: int, origin: int) -> None:
    s.active = s.players = _but(s.active, seat)
    s.emptied = _but(s.emptied, seat)
    s.skips.pop(seat, None)
    if s.next_up == seat:
        s.next_up = None
    s.reseat()
    places.transfer(s, origin, [(seat, s.hands[seat][:], ASIDE)])
    if s.penalty and s.penalty.victim == seat:
        penalties.cancel(s, origin)
    turns.end_turn(s, seat)


def go_on(s: State) -> bool:
    assert s.closing is not None
    points = 0 if s.closing.winner is None else s.round_scores[s.closing.winner]
    s.results += (s.closing._replace(points=points),)
    if s.winners or len(s.results) == s.last_round:
        s.over = True
        return False
    in_turn = next((seat for seat in s.present if seat > s.dealer), s.present[0])
    named, s.next_dealer = s.next_dealer, None
    s.dealer = in_turn if named is None or named not in s.present else named
    return begin(s)


def _one_side(s: State, seats: tuple[int, ...]) -> bool:
    return len(seats) <= s.program.team_size and all(seat in s.team(seats[0]) for seat in seats)


def _but(seats: tuple[int, ...], seat: int) -> tuple[int, ...]:
    return tuple([other for other in seats if other != seat])
