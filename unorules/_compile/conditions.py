"""Whole conditions. A test of something absent is false."""

from __future__ import annotations

from functools import reduce

from unorules._check.fitting import RELATIONS
from unorules._check.plurality import is_one_card, is_one_player, names_someone
from unorules._compile import recalling
from unorules._compile.cards import singly
from unorules._compile.context import Context, unknown
from unorules._compile.numbers import comparison
from unorules._compile.players import among
from unorules._compile.reading import HOLDS_NOTHING
from unorules._engine import legal, questions
from unorules._engine.program import Read
from unorules._engine.state import TABLE, Scope, State
from unorules._syntax import tree as t

_TABLE_STATES: dict[str, Read[bool]] = {
    "a penalty is owed": lambda s, sc: s.penalty is not None,
    "no penalty is owed": lambda s, sc: s.penalty is None,
    "no colour is in force": lambda s, sc: s.colour is None,
    "play runs clockwise": lambda s, sc: s.direction == 1,
    "play runs anticlockwise": lambda s, sc: s.direction == -1,
}


def condition(c: Context, node: t.Test) -> Read[bool]:
    if direct := _direct(c, node):
        return direct
    match node:
        case t.Not(test):
            inner = condition(c, test)
            return lambda s, sc: not inner(s, sc)
        case t.AllOf(tests):
            return reduce(_both, [condition(c, test) for test in tests][::-1])
        case t.AnyOf(tests):
            return reduce(_either, [condition(c, test) for test in tests][::-1])
        case t.AboutPlayers(who, test):
            return _about_players(c, who, test)
        case t.AboutCards(cards, test):
            return _about_cards(c, cards, test)
        case t.Compare(number, bound):
            value, within = c.number(number), comparison(c, bound)
            return lambda s, sc: (n := value(s, sc)) is not None and within(s, sc, n)
        case t.SameColour(left, right, same):
            one, other = c.colour(left), c.colour(right)
            return lambda s, sc: (
                None not in (a := one(s, sc), b := other(s, sc)) and (a == b) == same
            )
        case t.ThereIs(amount, things):
            return _there_is(c, amount, things)
        case t.TableMarked(mark):
            name = mark.key
            return lambda s, sc: name in s.marks and TABLE in s.marks[name]
        case t.IsRemembered():
            return recalling.is_remembered(c, node)
        case t.Switched(option, setting):
            is_so = bool(c.rules.constant(option)) == (setting == "yes")
            return lambda s, sc: is_so
        case t.WasChosen(t.Named(answer)):
            key = answer.key
            return lambda s, sc: key in map(t.name_key, questions.chosen(sc, "option"))
        case t.TurnOf(who):
            is_one = among(c, who)
            return lambda s, sc: is_one(s, sc, s.turn)
        case t.TableState(state):
            return _TABLE_STATES[state]
    raise unknown(node)


def _direct(c: Context, node: t.Test) -> Read[bool] | None:
    """The conditions that are asked at almost every move, each in one call and not several."""
    match node:
        case t.AboutPlayers(t.Role("you"), t.HasUsed(action, "turn")):
            used = action.key
            return lambda s, sc: (sc.you, used) in s.used if s.used else False
        case t.AboutPlayers(t.Role("you"), t.Not(t.CanPlay(None))) if not c.plainly:
            return lambda s, sc: not legal.playable(s, sc.you, s.hands[sc.you])
        case t.AboutPlayers(t.Role("you"), t.Owes(None, "cards")):
            return lambda s, sc: (
                (owed := s.penalty) is not None
                and owed.victim == sc.you
                and (owed.cards > 0 or owed.until is not None)
            )
        case t.AboutPlayers(t.Role("you"), t.LeftWith(t.Comparison("exactly", t.Literal(count)))):
            return lambda s, sc: s.left == count and s.player == sc.you
        case t.ThereIs(t.Comparison("exactly", t.Literal(0)), t.CardRole("draw pile")):
            return lambda s, sc: not s.draw
        case t.AboutPlayers(t.Role("you"), t.Not(test)):
            holds = c.player_test(test)
            return lambda s, sc: not holds(s, sc, sc.you)
        case t.AboutPlayers(t.Role("you"), t.Holds(t.Comparison(relation, number), kinds)):
            bound, within = c.rules.constant(number), RELATIONS[relation]
            if bound is not None and kinds == t.Kind():
                return lambda s, sc: within(len(s.hands[sc.you]), bound)
        case t.AboutCards(t.CardRole("top card"), test) if c.fit(test).is_fixed:
            fitting = c.fit(test).always
            return lambda s, sc: s.discard[-1] in fitting if s.discard else False
        case t.AboutPlayers(t.Quantified("a", t.Group("player", None, None)), t.Marked(mark)):
            name, anyone = mark.key, _about_players(c, node.players, node.test)
            return lambda s, sc: name in s.marks and anyone(s, sc)
    return None


def _both(second: Read[bool], first: Read[bool]) -> Read[bool]:
    return lambda s, sc: first(s, sc) and second(s, sc)


def _either(second: Read[bool], first: Read[bool]) -> Read[bool]:
    return lambda s, sc: first(s, sc) or second(s, sc)


def _about_players(c: Context, who: t.Players, test: t.Test) -> Read[bool]:
    holds = c.player_test(test)
    if who == t.Role("you"):
        return lambda s, sc: holds(s, sc, sc.you)
    determiner = who.determiner if isinstance(who, t.Quantified) else "the"
    if isinstance(who, t.Quantified) and determiner != "the":
        seats = c.players(who.group)
    else:
        seats = c.players(who)
    # Inside the test, `they` is whoever is being tested.
    tracks, names = c.tracks_that, c.tracks_that and names_someone(who)
    c.wrote = c.wrote or tracks
    stops_at = determiner in ("a", "no")
    names_anyway = names and not stops_at and is_one_player(who)

    def check(s: State, sc: Scope) -> bool:
        tested, before = seats(s, sc), sc.that
        s.spend(len(tested))
        stopped = False
        for seat in tested:
            if tracks:
                sc.that = seat
            if holds(s, sc, seat) == stops_at:
                stopped = True
                break
        if tracks and not (names_anyway or (names and stopped)):
            sc.that = before
        return stopped == (determiner == "a") if stops_at else bool(tested) and not stopped

    if determiner == "a" and test == HOLDS_NOTHING:
        return lambda s, sc: bool(s.emptied) and check(s, sc)
    return check


def _about_cards(c: Context, cards: t.Cards, test: t.Test) -> Read[bool]:
    fits = c.card_test(test)
    if is_one_card(cards):
        one = c.card(cards)
        return lambda s, sc: (card := one(s, sc)) is not None and fits(s, sc, card)
    lots = c.piles(cards)

    def all_fit(s: State, sc: Scope) -> bool:
        located = singly(s, lots(s, sc))
        return bool(located) and all(fits(s, sc, card) for _, card in located)

    return all_fit


def _there_is(c: Context, amount: t.Comparison, things: t.Things) -> Read[bool]:
    enough = comparison(c, amount)
    if isinstance(things, t.Cards):
        if is_one_card(things):
            one = c.card(things)
            return lambda s, sc: enough(s, sc, one(s, sc) is not None)
        count = c.number(t.Count(things))
        return lambda s, sc: enough(s, sc, count(s, sc) or 0)
    if things == t.Group("player"):
        return lambda s, sc: enough(s, sc, len(s.players))
    seats = c.players(things)
    names = c.tracks_that and isinstance(things, t.Group) and bool(things.test or things.ranking)

    c.wrote = c.wrote or names

    def there_are(s: State, sc: Scope) -> bool:
        found = seats(s, sc)
        if names and found:
            sc.that = found[0]
        return enough(s, sc, len(found))

    return there_are
