"""Which fine points tonight's rules can bring about, judged from their logic."""

from __future__ import annotations

from unorules._rulebook.folds.drawing import ONLY_THAT_CARD
from unorules._rulebook.folds.going_out import GOING_OUT, NO_LAST_EFFECT
from unorules._rulebook.rules_in_force import RulesInForce
from unorules._rulebook.trees import about_you
from unorules._syntax import tree as t
from unorules._syntax.shapes import THIS_CARD

_TOUCHES = t.Owe | t.PassPenalty | t.TakePenalty | t.CancelPenalty
_OWING: tuple[list[t.Test], ...] = [t.Owes(None, "cards")], [t.Owes(None, "turns")], []


def can_be_answered(tonight: RulesInForce) -> bool:
    return bool(tonight.answers) or tonight.has(t.Action, timing="in answer to a penalty")


def can_go_unasked(tonight: RulesInForce) -> bool:
    """Whether a penalty may come that, as anyone can see, nothing answers."""
    answers = (n for n in tonight.each(t.Permission) if (n.mode, n.way) == ("may", "answer"))
    guards = [about_you(each.condition) for each in answers]
    units = {each.unit for each in tonight.each(t.Owe)}
    return [] not in guards and not all([t.Owes(None, unit)] in guards for unit in units)


def an_answer_can_cancel(tonight: RulesInForce) -> bool:
    """Whether one may leave the penalty just as it was."""
    actions = (n for n in tonight.each(t.Action) if n.timing == "in answer to a penalty")
    if not all(_touches(action.body) for action in actions):
        return True
    stand_ins = [
        (tonight.fit(kinds), part, bool(rule.exceptions))
        for rule, part in tonight.parts()
        if isinstance(part, t.Replacement) or (isinstance(part, t.Effect) and not part.as_well)
        if (kinds := part.event.kinds if isinstance(part, t.Replacement) else part.kinds)
        if not tonight.is_just(part, NO_LAST_EFFECT)
    ]
    for card in tonight.answers:
        its = [each for each in stand_ins if card in each[0].sometimes]
        is_replaced = any(
            card in fit.always and about_you(part.condition) in _OWING and not excepted
            for fit, part, excepted in its
        )
        own = tonight.effects[tonight.deck.symbol[card]]
        if not (is_replaced or _touches(own)) or not all(_touches(n.body) for _, n, _ in its):
            return True
    return False


def a_last_answer_can_pass(tonight: RulesInForce) -> bool:
    """Whether an answer can be a last card with no effect, and yet not end the round."""
    ends, void = (
        next((rule for rule, part in tonight.parts() if tonight.is_just(part, line)), None)
        for line in (GOING_OUT, NO_LAST_EFFECT)
    )
    if ends and not ends.exceptions and not tonight.has(t.Event, name="winning the round"):
        return False
    acting: set[int] = set()
    for test, _ in void.exceptions if void else ():
        if isinstance(test, t.AboutCards) and test.cards == THIS_CARD:
            acting |= tonight.fit(test.test).always
    return bool(tonight.answers) and (
        an_answer_can_cancel(tonight) or bool(void and tonight.answers - acting)
    )


def wilds_are_free(tonight: RulesInForce) -> bool:
    """Whether they go on anything, with no rule that asks what else their player held."""
    wilds = tonight.fit(t.Kind(sort="wild card")).always
    limits = (
        part
        for part in tonight.each(t.Permission)
        if part.mode == "must"
        or (part.mode == "may not" and wilds & tonight.fit(part.kinds).sometimes)
    )
    is_allowed = any(
        tonight.is_just(part, "you may play a wild card") and not rule.exceptions
        for rule, part in tonight.parts()
    )
    is_judged = any(
        isinstance(node, t.Kinds) and node != t.Kind()
        for held in tonight.each(t.Held)
        for node in held.walk()
    )
    is_limited = is_judged or any(not tonight.is_just(part, ONLY_THAT_CARD) for part in limits)
    return is_allowed and not is_limited and bool(wilds) and wilds != tonight.deck.every


def a_number_can_be_missing(tonight: RulesInForce) -> bool:
    """Whether a card may be tested for a number or a value that it does not have."""
    safe = {
        id(kind.test)
        for kind in tonight.each(t.Kind)
        if isinstance(kind.test, t.AttributeIs)
        and (kind.test.attribute, kind.sort) in (("value", "draw card"), ("number", "number card"))
    }
    return any(n.attribute != "points" and id(n) not in safe for n in tonight.each(t.AttributeIs))


def _touches(block: t.Block) -> bool:
    """Whether it does something to the penalty, whichever way it goes."""
    return any(
        isinstance(line, _TOUCHES)
        or (isinstance(line, t.Change) and line.target == t.NumberRole("the penalty"))
        or (isinstance(line, t.If | t.Offer) and _touches(line.body) and _touches(line.otherwise))
        for line in block
    )
