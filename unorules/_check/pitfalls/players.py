"""Phrases for a player that stand for somebody else than it seems."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from itertools import dropwhile, pairwise

from unorules._check.pitfalls.lines import Lines, each, named, warning
from unorules._combine.ruleset import CardType
from unorules._diagnostics import Diagnostic, Remedy
from unorules._syntax import tree as t
from unorules._syntax.shapes import THIS_CARD, TOP_CARD, YOU, alternatives, walk

_NEXT = t.Role("next player")
_STANDS_FOR_YOU = {
    "a round starts": "dealer",
    "the cards are dealt": "dealer",
    "a round ends": "winner",
    "a round has been scored": "winner",
}


def warnings(lines: Lines) -> Iterator[Diagnostic]:
    yield from _next_after_a_skip(lines.blocks())
    yield from _dealing_with_oneself(lines.nodes)
    for part in lines.parts:
        yield from _next_after_a_card_that_skips(part, lines)
        if isinstance(part, t.Trigger):
            yield from _you_at_the_table(part)
            yield from _cards_for_a_newcomer(part)


def _skips(line: t.Node) -> bool:
    return isinstance(line, t.LoseTurns) and (
        line.who == _NEXT or isinstance(line.who, t.NextPlayers)
    )


def _next_after_a_skip(blocks: Iterable[t.Block]) -> Iterator[Diagnostic]:
    for first, second in (pair for block in blocks for pair in pairwise(block)):
        skips = isinstance(first, t.LoseTurns) and first.who == _NEXT
        if skips and getattr(second, "who", None) == _NEXT and type(second) is not t.LoseTurns:
            yield warning(
                "the next player is now the one after the player who has just lost a turn",
                second.at,
                'For the same player, write "that player".',
                remedies=(Remedy("that player", getattr(second, "who", second).at),),
            )


def _next_after_a_card_that_skips(part: t.Node, lines: Lines) -> Iterator[Diagnostic]:
    kinds, later = _after_an_effect(part)
    # Another lost turn is meant for the player after.
    nodes = walk(line for line in later if not _skips(line))
    who = next((node for node in nodes if node == _NEXT), None)
    if who and (cards := list(_that_skip(kinds, part, lines))):
        yield warning(
            f"by now the {named(cards, 'or')} has acted, so this is the player after the one who "
            "was skipped",
            who.at,
            'For the one who was skipped, write "the player after you".',
            remedies=(
                Remedy("the player after you", why="for the one who was skipped"),
                Remedy("the player after the player after you", why="for the one after that"),
            ),
        )


def _after_an_effect(part: t.Node) -> tuple[list[t.Kinds | None], list[t.Node]]:
    """The cards that set a part off, and what of it runs once their own effect has."""
    match part:
        case t.Trigger(events, _, body):
            return [n.kinds for n in events if n.name in ("play", "make a play")], list(body)
        case t.Effect(kinds, True, _, body):
            return [kinds], list(body)
        case t.Replacement(t.Event("the effect", kinds=kinds), _, body):
            return [kinds], list(dropwhile(lambda line: line != t.AsUsual(), body))
    return [], []


def _that_skip(kinds: list[t.Kinds | None], part: t.Node, lines: Lines) -> Iterator[CardType]:
    """Those that are singled out. A Skip among all the red cards is no sign of a mistake."""
    for kind in (n for k in kinds for n in (alternatives(k) if k else [None])):
        cards = lines.fitting(kind, part, THIS_CARD, TOP_CARD)
        replaced = (
            effect
            for effect in each(t.Effect, lines.in_force)
            if not effect.as_well and cards & lines.fitter.fit(effect.kinds).sometimes
        )
        types = lines.types(cards)
        if all(any(map(_skips, card.effect)) for card in types) and not any(replaced):
            yield from types


def _dealing_with_oneself(nodes: Iterable[t.Node]) -> Iterator[Diagnostic]:
    for node in nodes:
        match node:
            case t.Swap(t.Role("you"), _, other) | t.PassCards(t.Role("you"), _, other) if (
                isinstance(other, t.Quantified)
                and other.group.noun == "player"
                and YOU not in other.walk()
            ):
                yield warning(
                    "this player may be you, and then nothing happens",
                    other.at,
                    "To leave yourself out, name an opponent: the opponent with the fewest cards",
                    remedies=(Remedy(other.at.text.casefold().replace("player", "opponent", 1)),),
                )


def _cards_for_a_newcomer(part: t.Trigger) -> Iterator[Diagnostic]:
    for line in part.walk() if all(event.name == "join" for event in part.events) else ():
        match line:
            case t.Outcome(outcome="join the round"):
                return
            case t.Deal(to=t.Role("you")) | t.Draw(who=t.Role("you")):
                yield warning(
                    "a newcomer is not yet in the round, so gets no cards",
                    line.at,
                    'Put "you join the round" before this line.',
                )


def _you_at_the_table(part: t.Trigger) -> Iterator[Diagnostic]:
    """These events happen once, to the whole table, and not to each player."""
    roles = {_STANDS_FOR_YOU.get(event.name) for event in part.events}
    yous = (node for node in part.walk() if node == YOU)
    typed = (node for node in yous if node.at.text.casefold() in ("you", "your"))
    if len(roles) == 1 and (role := roles.pop()) and (you := next(typed, None)):
        owns = "'s" * (you.at.text.casefold() == "your")
        yield warning(
            f'this happens once, and "you" is only the {role}',
            you.at,
            f'If that is meant, write "the {role}". For all the players, begin: for each player:',
            remedies=(
                Remedy("every player" + owns, why="for all the players"),
                Remedy(f"the {role}{owns}", why="as it plays now"),
            ),
        )
