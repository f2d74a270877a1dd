"""A call that must come before a play, and what it costs to leave it out."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from unorules._rulebook.constant_folding import LiveRule
from unorules._rulebook.english import English
from unorules._rulebook.folds.pool import Fold, Pool
from unorules._rulebook.passages import Words, for_all, for_referees, rule_link
from unorules._rulebook.rules_in_force import RulesInForce
from unorules._rulebook.sentences import in_a_breath
from unorules._rulebook.trees import CHOSEN, about_you, lifted, replaced, without_prose
from unorules._syntax import tree as t
from unorules._syntax.shapes import YOU, walk
from unorules._syntax.wording.english import counted, listed

Found = tuple[LiveRule, t.Part]
_A_PLAY = (t.Event("make a play", YOU),)


class _Cost(NamedTuple):
    """Of leaving a call out. `found` has the further rules that it tells."""

    said: Words
    detail: Words = Words(())
    found: Sequence[Found] = ()


def fold_calls(pool: Pool) -> Iterator[Fold]:
    tonight, w = pool.tonight, English(pool.tonight)
    checks = [each for each in pool.each(t.Trigger, True) if each[1].events == _A_PLAY]
    for rule, call in pool.each(t.Action):
        match call.timing, _besides(tonight, call.name, call.condition), without_prose(call.body):
            case "at any time", [t.CanPlayDownTo(t.Literal(left))], (line,) if (
                tonight.call_made_by(line) == call.name and not call.naming
            ):
                pass
            case _:
                continue
        for check in checks:
            condition, body = lifted(check[1].condition, check[1].body)
            plays = _plays(tonight, left, _besides(tonight, call.name, condition))
            if plays and (cost := _cost(pool, call.name, without_prose(body))):
                checks.remove(check)
                must = for_all(f"Before {plays}, you must {w.doing(call.name)}.")
                lapses = for_referees("A call lapses with the turn, and costs nothing if unused.")
                exceptions = [pool.teller.exception(*each) for each in check[0].exceptions]
                rules = pool.take([(rule, call), check, *cost.found])
                words = [must, cost.said, *exceptions, lapses, cost.detail]
                yield Fold("calling", rule_link(rule.name).text, rules, words, "first move")
                break


def _besides(tonight: RulesInForce, call: t.Name, condition: t.Test | None) -> list[t.Test] | None:
    """What else a condition asks, if it asks that the call has not been made."""
    tests = about_you(condition)
    others = [test for test in tests if tonight.omitted(test) != call.key]
    return others if len(others) < len(tests) else None


def _plays(tonight: RulesInForce, left: int, tests: list[t.Test] | None) -> str | None:
    """The plays that need the call."""
    number, cards = t.Literal(left), counted(left, "card") if left else "no cards"
    if tests == [t.LeftWith(t.Comparison("exactly", number))]:
        return f"a play that leaves you with {cards}"
    from_more = t.Held(t.Holds(t.Comparison("more than", number), t.Kind()))
    if left == 1 and tests == [t.LeftWith(t.Comparison("at most", number)), from_more]:
        shedding = [
            tonight.ruleset.cards[key].symbol.text
            for key, effect in tonight.effects.items()
            if any(isinstance(node, t.Discard) and node.who == YOU for node in walk(effect))
        ]
        example = f" (as with {listed(shedding[:2], 'or')})" if shedding else ""
        return f"a play that leaves you with 1 card, or takes you from several to none{example}"
    return None


def _cost(pool: Pool, call: t.Name, body: t.Block) -> _Cost | None:
    match body:
        case (t.Mark(who, mark, t.UntilMove(moves), False),) if who == YOU:
            return _being_caught(pool, call, mark, moves)
    if any(isinstance(node, t.Mark) for node in walk(body)):
        return None
    words = in_a_breath(English(pool.tonight, body), body)
    return _Cost(for_all(f"If you forget, {words} at once.")) if words else None


def _being_caught(
    pool: Pool, call: t.Name, mark: t.Name, moves: tuple[t.Name, ...]
) -> _Cost | None:
    w, marked = English(pool.tonight), t.Marked(mark)
    anytime = [each for each in pool.each(t.Action) if each[1].timing == "at any time"]
    offender = t.Quantified("a", t.Group("other player", None, marked))
    late = [
        (rule, action)
        for rule, action in anytime
        if (action.name, action.naming, about_you(action.condition)) == (call, None, [marked])
        and without_prose(action.body) == (t.Unmark(YOU, mark),)
    ][:1]
    for rule, catch in anytime:
        clears, rest = without_prose(catch.body)[:1], without_prose(catch.body)[1:]
        is_a_catch = catch.naming == offender and clears == (t.Unmark(CHOSEN, mark),)
        if (
            is_a_catch
            and not catch.condition
            and all(getattr(n, "who", None) == CHOSEN for n in rest)
            and YOU not in walk(rest)
        ):
            if not (cost := in_a_breath(w, replaced(rest, CHOSEN, YOU))):
                break
            caught = w.sentence(t.Quantified("a", t.Group("other player")), w.doing(catch.name))
            said = for_all(
                f"If you forget, and {caught} {'you' if w.is_a_verb(catch.name) else 'on you'} "
                f"before anyone {w.next_moves(moves)} again, {cost}.",
                late and "Until you are caught, a late call saves you.",
            )
            no_way_out = sum(each.mark == mark for each in pool.tonight.each(t.Unmark)) == 1
            detail = for_referees(
                no_way_out and "A late call is no defence.", "A catch costs no turn."
            )
            return _Cost(said, detail, [(rule, catch), *late])
    return None
