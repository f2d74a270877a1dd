"""Lines about penalties that do not meet them as their author thinks."""

from __future__ import annotations

import re
from collections.abc import Iterator
from itertools import pairwise

from attrs import evolve

from unorules._check.pitfalls.lines import (
    Lines,
    and_also,
    each,
    has,
    instead_of_the_line,
    named,
    said,
    warning,
    with_a_fact,
)
from unorules._combine.ruleset import CardType
from unorules._diagnostics import Diagnostic, Remedy
from unorules._syntax import tree as t
from unorules._syntax.shapes import THIS_CARD, TOP_CARD, YOU, conditions, walk
from unorules._syntax.wording import Wording

_ATTACKER = t.Role("attacker")
_AMENDS = t.Mark, t.Remember, t.Discard, t.PassCards, t.GoNext, t.Score


def warnings(lines: Lines) -> Iterator[Diagnostic]:
    for card in lines.cards:
        yield from _owing_without_a_value(card, lines)
    for block in lines.blocks():
        yield from _turn_lost_twice(block, lines)
    for part in lines.parts:
        yield from _move_that_is_no_answer(part, lines)
        yield from _passing_on_for_adding(part, lines)
        if isinstance(part, t.Replacement) and part.event.name == "taking a penalty":
            yield from _draw_without_its_cause(part, lines)
        elif isinstance(part, t.Trigger):
            yield from _amends_to_the_attacker(part, lines)
            yield from _amends_for_any_lost_turn(part, lines)


def _owing_without_a_value(card: CardType, lines: Lines) -> Iterator[Diagnostic]:
    debts = (line for line in each(t.Owe, walk(card.effect)) if line.unit == "cards")
    debt = next(debts, None)
    if debt is None or card.value:
        return
    cards = lines.fitter.fit(t.Kind(symbol=card.symbol)).sometimes
    if cards and all(lines.deck.value[each] is None for each in cards):
        yield warning(
            f'this costs the turn like a draw card, but "{card.symbol.text}" is none, since its '
            "number is not fixed",
            debt.at,
            'For the cards alone, write "draws". For a draw card, give the card a "value".',
            remedies=(
                Remedy(said(t.Draw(debt.who, debt.extent)), why="for the cards alone"),
                *with_a_fact(card, "value 2", "as a draw card, which stacks like a Draw 2"),
            ),
        )


def _turn_lost_twice(block: t.Block, lines: Lines) -> Iterator[Diagnostic]:
    for debt, loss in pairwise(block):
        if isinstance(debt, t.Owe) and isinstance(loss, t.LoseTurns) and debt.unit == "cards":
            is_theirs = loss.who in (debt.who, t.Role("that player"), t.Role("they"))
            if is_theirs and loss.count == t.Literal(1) and _taking_ends_the_turn(lines):
                yield warning(
                    "owing cards costs a turn already, so this player loses two",
                    loss.at,
                    'For one, leave this line out. If two are meant, write "owes 1 turn".',
                    remedies=(Remedy("", why="to lose one turn"),),
                )


def _taking_ends_the_turn(lines: Lines) -> bool:
    return any(
        part.events[0].name == "take a penalty" and t.EndTurn(YOU) in part.body
        for part in each(t.Trigger, lines.in_force)
    )


def _move_that_is_no_answer(part: t.Node, lines: Lines) -> Iterator[Diagnostic]:
    """The victim of a penalty can't play as usual, or use an action of their turn."""
    is_owed = any(map(_says_a_penalty_is_open, conditions(part)))
    if isinstance(part, t.Action) and part.timing == "on your turn" and is_owed:
        line = re.sub(r"(?i)\bon\s+your\s+turn", "in answer to a penalty", part.at.text, count=1)
        yield warning(
            'an action "on your turn" can\'t be used while a penalty is owed',
            part.name.at,
            'Write "in answer to a penalty".',
            remedies=(Remedy(line, part.at),),
        )
    elif isinstance(part, t.Permission) and (part.mode, part.way) == ("may", "play"):
        cards = lines.fitting(part.kinds, part, THIS_CARD)
        is_on_a_draw_card = lines.are_draw_cards(lines.fitting(None, part, TOP_CARD))
        answers = (n for n in each(t.Permission, lines.parts) if n.way == "answer")
        is_aware = any(cards & lines.fitter.fit(n.kinds).sometimes for n in answers)
        if is_owed or (is_on_a_draw_card and cards != lines.deck.every and not is_aware):
            w = Wording()
            guard = [w.guard(part.condition)] if part.condition else []
            answer = ", ".join([*guard, w.permission(evolve(part, way="answer"))])
            yield warning(
                "this does not stack: it allows nothing to a player who owes a penalty",
                part.at,
                'For that, write "you may answer a penalty with".',
                remedies=(instead_of_the_line(part, answer),),
            )


def _says_a_penalty_is_open(test: t.Test) -> bool:
    match test:
        case t.AboutPlayers(t.Role("you"), t.AllOf(tests)):
            return any(_says_a_penalty_is_open(t.AboutPlayers(YOU, each)) for each in tests)
        case t.AboutPlayers(t.Role("you"), t.Owes(amount)):
            return amount is None or amount.relation in ("at least", "more than")
    return test == t.TableState("a penalty is owed")


def _passing_on_for_adding(part: t.Node, lines: Lines) -> Iterator[Diagnostic]:
    """Only `owes` with an amount makes a card the penalty card."""
    match part:
        case t.Effect(kinds, as_well=False) | t.Replacement(t.Event("the effect", kinds=kinds)):
            nodes = walk(part.body)
            passing = next(iter(each(t.PassPenalty, nodes)), None)
            cards = lines.fitting(kinds, part, THIS_CARD)
            if passing and not has((t.Owe, t.AsUsual), nodes) and lines.are_draw_cards(cards):
                adding = said(t.Owe(passing.who, t.Literal(1)))
                yield warning(
                    "this card does not become the penalty card, so stacking and challenging go "
                    "by the card before it",
                    passing.at,
                    "To change only how much a card adds, keep its effect and begin: instead of "
                    "owing cards, if a penalty is owed:",
                    remedies=(
                        Remedy(
                            f"{adding}\nsubtract 1 from the penalty",
                            why="for the same amount, with this as the penalty card",
                        ),
                    ),
                )


def _draw_without_its_cause(part: t.Replacement, lines: Lines) -> Iterator[Diagnostic]:
    causes = "for a penalty", "for an effect"
    waiting = next((n for n in each(t.Event, lines.in_force) if n.cause in causes), None)
    for draw in each(t.Draw, part.walk()):
        if waiting and draw.who == YOU and not {"for a foul", *causes} & {*draw.manners}:
            caused = evolve(draw, manners=(*draw.manners, "for a penalty"))
            yield warning(
                "this counts as a draw for an effect, and not for a penalty",
                draw.at,
                'To make it one, add "for a penalty".',
                (("The cause matters here:", waiting.at),),
                remedies=(Remedy(said(caused)),),
            )


def _makes_amends(part: t.Trigger, name: str, cause: t.Node) -> t.Event | None:
    """The event, if the part takes whoever it happens to for a victim, and asks no `cause`."""
    event = next((n for n in part.events if n.name == name and n.by is None), None)
    asked = walk([part.condition, *(line.condition for line in each(t.If, part.walk()))])
    if event is None or cause in asked:
        return None
    gains = (n for n in part.walk() if isinstance(n, _AMENDS) and n.who == YOU)
    return event if any(gains) or _ATTACKER in part.walk() else None


def _amends_to_the_attacker(part: t.Trigger, lines: Lines) -> Iterator[Diagnostic]:
    event = _makes_amends(part, "take a penalty", _ATTACKER)
    if event and t.TakePenalty(_ATTACKER) in lines.in_force:
        back = lines.in_force[lines.in_force.index(t.TakePenalty(_ATTACKER))]
        last = part.events[-1].at
        remedies: tuple[Remedy, ...] = (Remedy(f"{last.text}, unless you are the attacker", last),)
        if part.condition:  # At another event there may be no attacker, and the test would fail.
            remedies = and_also(part.condition, "you are not the attacker") * (not part.events[1:])
        yield warning(
            "this also happens to an attacker who has to take their own penalty",
            event.at,
            'To leave them out, add "unless you are the attacker".',
            (("That happens here:", back.at),),
            remedies=remedies,
        )


def _amends_for_any_lost_turn(part: t.Trigger, lines: Lines) -> Iterator[Diagnostic]:
    if (event := _makes_amends(part, "lose a turn", TOP_CARD)) is None:
        return
    cards = lines.types(lines.deck.every)
    always = [card for card in cards if has((t.LoseTurns,), card.effect)]
    at_times = [n for n in cards if n not in always and has((t.LoseTurns,), walk(n.effect))]
    if always and at_times:
        kinds = t.Either(tuple(t.Kind(symbol=card.symbol) for card in always))
        narrow = said(evolve(event, by=kinds if always[1:] else kinds.kinds[0]))
        yield warning(
            f"a {named(at_times, 'or')} can also make a player lose a turn",
            event.at,
            f"To leave that out, write: {narrow}",
            remedies=(
                Remedy(narrow, why=f"for a {named(always, 'or')} alone"),
                Remedy(said(evolve(event, by=t.Kind())), why="for every card"),
            ),
        )
