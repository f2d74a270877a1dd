"""Statements that put a question to players, or to chance."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

from unorules._combine.ruleset import RuleSet
from unorules._compile.cards import singly
from unorules._compile.context import Context, unknown
from unorules._compile.subjects import about
from unorules._engine import questions
from unorules._engine.program import Question, Read, Step
from unorules._engine.state import Scope, State
from unorules._syntax import tree as t

YES_OR_NO = t.ListedChoice((t.Alternative(t.Name("yes")), t.Alternative(t.Name("no"))))


def choose(c: Context, who: t.Players, choice: t.Choice, origin: int, secret: bool = False) -> Step:
    seats = c.players(who)
    with about(c, who), c.where(choosing=True):
        index = _question(c, choice, origin, secret)
    return lambda s, sc: questions.ask(s, sc, index, [n for n in seats(s, sc) if n in s.players])


def by_chance(c: Context, choice: t.Choice, origin: int) -> Step:
    index = _question(c, choice, origin, False)
    return lambda s, sc: questions.by_chance(s, sc, index)


def answers(rules: RuleSet, choice: t.NumberChoice | t.ListedChoice) -> list[int | str]:
    if isinstance(choice, t.NumberChoice):
        return list(
            range(rules.constant(choice.lowest) or 0, (rules.constant(choice.highest) or 0) + 1)
        )
    listed = (each.answer for each in choice.alternatives)
    return [answer.text if isinstance(answer, t.Name) else answer for answer in listed]


def _question(c: Context, choice: t.Choice, origin: int, secret: bool) -> int:
    c.wrote = True
    candidates: Read[list[Any]]
    how_many, weights = t.HowMany("exactly", t.Literal(1)), None
    match choice:
        case t.ColourChoice(other_than):
            kind, by_side = "colour", c.deck.colours_by_side
            barred = c.colour(other_than or t.ColourName(t.Name("")))
            candidates = lambda s, sc: [n for n in by_side[s.side] if n != barred(s, sc)]  # noqa: E731
        case t.NumberChoice() | t.ListedChoice():
            fixed = answers(c.rules, choice)
            kind = "option" if isinstance(fixed[0], str) else "number"
            candidates = lambda s, sc: fixed[:]  # noqa: E731
            if isinstance(choice, t.ListedChoice):
                stated = (each.weight or t.Literal(1) for each in choice.alternatives)
                weights = tuple(c.rules.constant(weight) or 0 for weight in stated)
        case t.PlayerChoice(how_many, group):
            kind, seats = "player", c.players(group)
            candidates = lambda s, sc: list(seats(s, sc))  # noqa: E731
        case t.CardChoice(how_many, cards):
            kind, lots = "card", c.piles(cards)
            candidates = lambda s, sc: singly(s, lots(s, sc))  # noqa: E731
        case _:
            raise unknown(choice)
    c.program.questions.append(
        Question(origin, kind, candidates, _bounds(c, how_many), weights, secret)
    )
    return len(c.program.questions) - 1


def _bounds(c: Context, node: t.HowMany) -> Callable[[State, Scope, int], tuple[int, int]]:
    number = c.number(node.number or t.Literal(0))

    def bounds(s: State, sc: Scope, available: int) -> tuple[int, int]:
        count = max(0, number(s, sc) or 0)
        if node.bound == "all but":
            count = max(0, available - count)
        # With `any`, the chooser says when it ends: running out would show what a hand lacks.
        return {"up to": (0, count), "any": (0, available + 1)}.get(node.bound, (count, count))

    return bounds
