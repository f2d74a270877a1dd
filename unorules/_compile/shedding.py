"""Which plays may take more cards out of the hand, for `can play down to`."""

from __future__ import annotations

from collections import defaultdict

from unorules._check.checker import Checked
from unorules._compile import fitting
from unorules._compile.context import Context, mentions
from unorules._compile.reading import follows_the_top
from unorules._engine.program import Select
from unorules._syntax import tree as t

_AT_A_PLAY = ("the effect", "play", "put down", "make a play")
_YOU = t.Role("you")


def shedders(c: Context) -> dict[int, Select | None]:
    return {card: _foreseen(c, lines) for card, lines in shedding_lines(c.program.checked).items()}


def shedding_lines(checked: Checked) -> dict[int, list[t.Node]]:
    """A card that borrows another's effect may shed too, but has no lines of its own."""
    sheds: dict[int, list[t.Node]] = defaultdict(list)
    borrowers: set[int] = set()
    for cards, body in _run_at_a_play(checked):
        nodes = [node for line in body for node in line.walk()]
        if any(isinstance(node, t.TakeEffect) for node in nodes):
            borrowers |= cards
        for node in filter(_sheds, nodes):
            for card in cards:
                sheds[card].append(node)
    return {**sheds, **{card: [] for card in borrowers}} if sheds else {}


def _run_at_a_play(checked: Checked) -> list[tuple[frozenset[int], t.Block]]:
    bodies = [(frozenset([card]), kind.effect) for card, kind in enumerate(checked.deck.types)]
    for part in (part for rule in checked.rules.rules for part in rule.node.body):
        match part:
            case t.Effect(kinds, body=body):
                events: tuple[t.Event, ...] = (t.Event("the effect", kinds=kinds),)
            case t.Replacement(event, body=body):
                events = (event,)
            case t.Trigger(events, body=body):
                pass
            case _:
                continue
        bodies += [
            (checked.fitter.fit(event.kinds or t.Kind()).sometimes, body)
            for event in events
            if event.name in _AT_A_PLAY
        ]
    return bodies


def _sheds(node: t.Node) -> bool:
    match node:
        case t.Discard(who, cards) | t.PlayCards(who, cards):
            yours = who not in (t.Role("next player"), t.Role("chosen player"))
        case t.MoveCards(cards, "onto the discard pile" | "under the top card"):
            yours = True
        case _:
            return False
    from_a_hand = any(isinstance(each, t.Hand) for each in cards.walk())
    return yours and (from_a_hand or mentions(cards, "chosen card"))


def _foreseen(c: Context, nodes: list[t.Node]) -> Select | None:
    """Cards picked out by the card played alone can be counted before it is played.

    This is called for each card, so `this card` need not be in the cache's key.
    """
    match nodes:
        case [t.Discard(who, t.Matching(kinds, t.Hand(holder)))] if who == holder == _YOU:
            later = "top card", "penalty card", "the colour in force"
            if follows_the_top(c, kinds, "this card") and not mentions(kinds, *later):
                return fitting.of_a_kind(c, kinds)
    return None
