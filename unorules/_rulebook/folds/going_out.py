"""Playing your last card: whether it acts, and when it wins."""

from __future__ import annotations

from collections.abc import Iterator

from unorules._rulebook.constant_folding import LiveRule
from unorules._rulebook.english import English
from unorules._rulebook.folds.pool import Fold, Pool
from unorules._rulebook.own_words import Own
from unorules._rulebook.passages import Words, for_all, for_referees
from unorules._rulebook.rules_in_force import RulesInForce
from unorules._rulebook.trees import PLAYING, about_you, lifted
from unorules._syntax import tree as t
from unorules._syntax.shapes import YOU, walk

GOING_OUT = (
    "when a turn ends or a penalty is settled, if a player holds no cards and no penalty is owed: "
    "the player who has been out of cards longest wins the round"
)
NO_LAST_EFFECT = "instead of the effect of a card, if you hold no cards: nothing happens"


def fold_going_out(pool: Pool) -> Iterator[Fold]:
    tonight, going_out, void = pool.tonight, pool.find(GOING_OUT), pool.find(NO_LAST_EFFECT, True)
    is_told_apart = not void and any(n.event.kinds == t.Kind() for n in tonight.each(t.Replacement))
    if not going_out or is_told_apart:
        return
    exceptions = void[0].exceptions if void else ()
    worded = [each for each in exceptions if pool.teller.own.of_rule(each[1]) != Own()]
    tests = [test for test, _ in exceptions if all(test is not each for each, _ in worded)]
    acts = not void or bool(exceptions)
    opening = "Then it acts, and you" if tests else "If one acts, you" if void else "You"
    words = [
        _without_effect(tonight, tests) if void else for_all("A last card has its usual effect."),
        *(pool.teller.exception(*each) for each in worded),
        *(_waiting(tonight, opening) if acts else ()),
        _still_applying(pool) if void else for_all(),
        for_referees(
            tonight.has(t.Discard) and "A card that sheds the rest of your hand takes you out too."
        ),
    ]
    yield Fold("going-out", "Your last card", pool.take([going_out, void]), words, "permission")


def _without_effect(tonight: RulesInForce, exceptions: list[t.Test]) -> Words:
    nodes = walk(part for _, part in _reactions(tonight))
    is_refilled = any(
        isinstance(node, t.Owe) or (isinstance(node, t.Draw | t.TakeCards) and node.who == YOU)
        for node in nodes
    )
    wins = not is_refilled and not tonight.has(t.Event, name="winning the round")
    bans = (n.condition for n in tonight.each(t.Permission) if n.mode == "may not" and n.condition)
    is_any = wins and not any(isinstance(node, t.Holds | t.Count) for node in walk(bans))
    said = f"{'Any' if is_any else 'A'} last card {'wins at once and ' * wins}has no effect"
    if exceptions:
        unless = t.AnyOf(tuple(exceptions)) if len(exceptions) > 1 else exceptions[0]
        said += f", unless {English(tonight, exceptions).but(the_card='it').condition(unless)}"
    return for_all(f"{said}.")


def _waiting(tonight: RulesInForce, opening: str) -> tuple[Words, Words]:
    owing = tonight.has(t.Owe)
    outcome = "are out" if tonight.has(t.Event, name="winning the round") else "win"
    when = "once any penalty has been taken" if owing else "afterwards"
    return for_all(
        f"{opening} {outcome} only if you still hold no cards {when}.",
        tonight.answers and "If the penalty comes back to you, you take it and play on.",
    ), for_referees(
        owing and "While your win waits, you keep your seat.",
        "If several players are out of cards, the first to have run out wins.",
    )


def _still_applying(pool: Pool) -> Words:
    """A rule that counts the cards left says so itself."""
    rules = [
        rule
        for rule, part in _reactions(pool.tonight)
        if not any(isinstance(node, t.LeftWith) for node in part.walk())
    ]
    said = rules and "Rules that say \u201cwhen you play\u201d apply to a last card too."
    is_worded = all(pool.teller.own.of_rule(rule.stated) != Own() for rule in rules)
    return for_referees(said) if is_worded else for_all(said)


def _reactions(tonight: RulesInForce) -> list[tuple[LiveRule, t.Trigger]]:
    """What follows a play and is no part of its effect, but for the check of a call."""
    return [
        (rule, part)
        for rule, part in tonight.parts()
        if isinstance(part, t.Trigger) and any(event.name in PLAYING for event in part.events)
        if not any(map(tonight.omitted, about_you(lifted(part.condition, part.body)[0])))
    ]
