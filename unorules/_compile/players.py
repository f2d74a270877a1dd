"""Phrases that stand for players, and tests of one player."""

from __future__ import annotations

from collections.abc import Callable, Sequence

from unorules._check.plurality import is_one_player
from unorules._compile import recalling
from unorules._compile.context import Context, Of, combined, unknown
from unorules._compile.numbers import comparison, quality
from unorules._engine import legal, memory, questions
from unorules._engine.program import Read
from unorules._engine.state import Scope, State
from unorules._syntax import tree as t


def _that(s: State, sc: Scope) -> int | None:
    return sc.you if sc.that is None else sc.that if sc.that >= 0 else None


def _attacker(s: State, sc: Scope) -> int | None:
    return s.penalty.attacker if sc.attacker is None and s.penalty else sc.attacker


def _places(s: State) -> tuple[int, ...]:
    """Of the round that is being scored, or else of the one before this."""
    result = s.closing or (s.results[-1] if s.results else None)
    return result.places if result else ()


_ROLES: dict[str, Read[int | None]] = {
    "you": lambda s, sc: sc.you,
    "they": _that,
    "that player": _that,
    "next player": lambda s, sc: s.next_player(sc.you),
    "previous player": lambda s, sc: _before(s, sc.you),
    "current player": lambda s, sc: s.turn,
    "dealer": lambda s, sc: s.dealer,
    "attacker": _attacker,
    "victim": lambda s, sc: s.penalty.victim if s.penalty else None,
    "winner": lambda s, sc: next(iter(_places(s)), None),
    "loser": lambda s, sc: next(reversed(_places(s)), None),
    "player of the top card": lambda s, sc: s.player,
    "player who has been out of cards longest": lambda s, sc: s.emptied[0] if s.emptied else None,
}


def player(c: Context, node: t.Players) -> Read[int | None]:
    """Of several, the first."""
    match node:
        case t.Role("next player" | "previous player" as role) if role in c.subject_words:
            side = "after" if role == "next player" else "before"
            return player(c, t.Neighbour(side, t.Role("they")))
        case t.Role(role) if role in c.subject_words:
            return lambda s, sc: _that(s, sc) if sc.subject is None else sc.subject
        case t.Role("that player" | "they") if c.visiting:
            return lambda s, sc: sc.visited
        case t.Role(role) if role in _ROLES:
            return _ROLES[role]
        case t.RememberedPlayer():
            return recalling.player(c, node)
        case t.Person(name):
            seat = c.people[name.key]
            return lambda s, sc: seat
        case t.Neighbour("after", of) if is_one_player(of):
            other = player(c, of)
            return lambda s, sc: None if (n := other(s, sc)) is None else s.around[n][0]
    seats = players(c, node)
    return lambda s, sc: next(iter(seats(s, sc)), None)


def players(c: Context, node: t.Players | t.Group) -> Read[Sequence[int]]:
    match node:
        case t.Role("chosen player"):
            return lambda s, sc: tuple(dict.fromkeys(questions.chosen(sc, "player")))
        case t.Role() | t.Person() | t.RememberedPlayer():
            one = player(c, node)
            return lambda s, sc: () if (seat := one(s, sc)) is None else (seat,)
        case t.Neighbour("after", of):
            return _mapped(players(c, of), lambda s, seat: s.around[seat][:1])
        case t.Neighbour(_, of):
            return _mapped(players(c, of), lambda s, seat: (_before(s, seat),))
        case t.Related(of, relation):
            return _mapped(players(c, of), lambda s, seat: _relatives(s, seat, relation))
        case t.NextPlayers(count):
            how_many = c.number(count)
            return lambda s, sc: _upcoming(s, sc.you)[: max(0, how_many(s, sc) or 0)]
        case t.Both(first, second):
            left, right = players(c, first), players(c, second)
            return lambda s, sc: tuple(dict.fromkeys((*left(s, sc), *right(s, sc))))
        case t.Quantified(_, group):
            members = players(c, group)
            return (lambda s, sc: members(s, sc)[:1]) if is_one_player(node) else members
        case t.Group():
            return _group(c, node)
    raise unknown(node)


def among(c: Context, node: t.Players) -> Of:
    """Whether a seat is one of these players. `a player who ...` is any who fits."""
    if not isinstance(node, t.Quantified) or node.determiner == "the":
        seats = players(c, node)
        return lambda s, sc, seat: seat in seats(s, sc)
    members, wanted = players(c, node.group), node.determiner != "no"
    return lambda s, sc, seat: (seat in members(s, sc)) == wanted


def player_test(c: Context, node: t.Test) -> Of:
    plainly = c.plainly
    match node:
        case t.Holds():
            return _holds(c, node, lambda s, seat: s.hands[seat])
        case t.Held(holding):
            held = _holds(c, holding, lambda s, seat: s.held)
            return lambda s, sc, seat: seat == s.player and held(s, sc, seat)
        case t.LeftWith(amount):
            enough = comparison(c, amount)
            return lambda s, sc, seat: seat == s.player and enough(s, sc, s.left)
        case t.Owes(amount, unit):
            owed = comparison(c, amount or t.Comparison("at least", t.Literal(1)))
            return lambda s, sc, seat: owed(s, sc, _owed(s, seat, unit))
        case t.CanPlay(None):
            return lambda s, sc, seat: bool(_playable(s, sc, seat, plainly))
        case t.CanPlay(t.Kinds() as kinds):
            fits = c.card_test(kinds)
            return lambda s, sc, seat: any(fits(s, sc, n) for n in _playable(s, sc, seat, plainly))
        case t.CanPlayDownTo(count):
            return _can_play_down_to(c.number(count), plainly)
        case t.HasUsed(action, "round" | "match" as span):
            return player_test(c, t.Marked(t.Name(memory.used_mark(action.key, span))))
        case t.HasUsed(action):
            key = action.key
            return lambda s, sc, seat: (seat, key) in s.used
        case t.HasWon(amount):
            won = comparison(c, amount)
            return lambda s, sc, seat: won(s, sc, s.wins[seat])
        case t.Marked(mark):
            name = mark.key
            return lambda s, sc, seat: name in s.marks and seat in s.marks[name]
        case t.Standing("in the round"):
            return lambda s, sc, seat: seat in s.active
        case t.Standing():
            return lambda s, sc, seat: seat in s.knocked_out
        case t.IsPlayer(other):
            return among(c, other)
        case t.MeasureIs(what, bound):
            measure, within = quality(c, what), comparison(c, bound)
            return lambda s, sc, seat: (n := measure(s, seat)) is not None and within(s, sc, n)
        case t.Chose(answer):
            return _chose(c, answer)
    if test := combined(node, c.player_test):
        return test
    raise unknown(node)


def _group(c: Context, node: t.Group) -> Read[Sequence[int]]:
    """In turn order, from the player after you."""
    if node == t.Group("player"):
        choosing = c.choosing
        return lambda s, sc: s.around[sc.subject if choosing and sc.subject is not None else sc.you]
    noun, choosing = node.noun, c.choosing
    with c.where(choosing=False):
        test = c.player_test(node.test) if node.test else None
        rank = _rank(c, node.ranking) if node.ranking else None
    by_age = node.ranking and node.ranking.by == t.BuiltIn("age")
    with_fallen = node.test and any(isinstance(each, t.Standing) for each in node.test.walk())

    def members(s: State, sc: Scope) -> Sequence[int]:
        you = sc.subject if choosing and sc.subject is not None else sc.you
        seats: Sequence[int] = s.around[you]
        if with_fallen:
            seats = [*seats, *(seat for seat in s.present if seat not in seats)]
        if noun != "player":
            own_side = (you,) if noun == "other player" else s.team(you)
            seats = [seat for seat in seats if seat not in own_side]
        if test:
            s.spend(len(seats))
            seats = [seat for seat in seats if test(s, sc, seat)]
        if by_age:  # Of two alike, the same one must be the younger, whoever asks.
            seats = sorted(seats, key=lambda seat: (seat - s.dealer - 1) % len(s.hands))
        if rank and seats:
            s.spend(len(seats))
            ranks = [rank(s, sc, seat) for seat in seats]
            best = max(ranks)
            seats = [seat for seat, own in zip(seats, ranks, strict=True) if own == best]
        return seats

    return members


def _rank(c: Context, node: t.Ranking) -> Callable[[State, Scope, int], int]:
    sign = 1 if node.highest else -1
    if isinstance(node.by, t.Kinds):
        fits = c.card_test(node.by)
        return lambda s, sc, seat: sign * _count(s, sc, s.hands[seat], fits)
    measure = quality(c, node.by)
    return lambda s, sc, seat: sign * (measure(s, seat) or 0)


def _holds(c: Context, node: t.Holds, hand_of: Callable[[State, int], Sequence[int]]) -> Of:
    if node.amount and node.kinds == t.Kind():
        enough = comparison(c, node.amount)
        return lambda s, sc, seat: enough(s, sc, len(hand_of(s, seat)))
    fits = c.card_test(node.kinds)
    if node.amount:
        enough = comparison(c, node.amount)
        return lambda s, sc, seat: enough(s, sc, _count(s, sc, hand_of(s, seat), fits))

    def holds_another(s: State, sc: Scope, seat: int) -> bool:
        itself = sc.place == seat and sc.card is not None and fits(s, sc, sc.card)
        return _count(s, sc, hand_of(s, seat), fits) > itself

    return holds_another


def _count(s: State, sc: Scope, cards: Sequence[int], fits: Of) -> int:
    s.spend(1 + len(cards) // 4)
    return sum(fits(s, sc, card) for card in cards)


def _playable(s: State, sc: Scope, seat: int, plainly: bool) -> frozenset[int]:
    if sc.plays is not None and seat == sc.you == s.turn and not plainly:
        return sc.plays
    return legal.playable(s, seat, s.hands[seat], plainly)


def _can_play_down_to(count: Read[int | None], plainly: bool) -> Of:
    def can(s: State, sc: Scope, seat: int) -> bool:
        cards = sc.plays if seat == sc.you and not plainly else None
        if cards is None:
            cards = legal.playable_now(s, Scope(seat), s.hands[seat], plainly)
        return (left := count(s, sc)) is not None and legal.could_play_down_to(s, seat, cards, left)

    return can


def _chose(c: Context, answer: t.Players | t.Kinds | t.Name) -> Of:
    def picks(sc: Scope, kind: str, seat: int) -> questions.Picks:
        return sc.chosen.get(kind, (0, {}))[1].get(seat, ())

    if isinstance(answer, t.Name):
        key = answer.key
        return lambda s, sc, seat: key in map(t.name_key, picks(sc, "option", seat))
    if isinstance(answer, t.Kinds):
        fits = c.card_test(answer)
        return lambda s, sc, seat: any(fits(s, sc, card) for _, card in picks(sc, "card", seat))
    is_one = among(c, answer)
    return lambda s, sc, seat: any(is_one(s, sc, other) for other in picks(sc, "player", seat))


def _mapped(
    seats: Read[Sequence[int]], to: Callable[[State, int], Sequence[int]]
) -> Read[Sequence[int]]:
    return lambda s, sc: tuple({each: None for seat in seats(s, sc) for each in to(s, seat)})


def _relatives(s: State, seat: int, relation: str) -> list[int]:
    team = s.team(seat)
    return [
        other
        for other in s.around[seat]
        if (other in team) != (relation == "opponents") and (other != seat or relation == "team")
    ]


def _before(s: State, seat: int) -> int:
    return next((other for other in reversed(s.around[seat]) if other != seat), seat)


def _upcoming(s: State, seat: int) -> list[int]:
    return [other for other in s.around[seat] if other not in s.skips and other != seat]


def _owed(s: State, seat: int, unit: str) -> int:
    penalty = s.penalty
    if penalty is None or penalty.victim != seat:
        return 0
    return penalty.turns if unit == "turns" else penalty.size - penalty.turns
