"""Checking piles with names, and what is said of cards that are played as other cards."""

from __future__ import annotations

from collections.abc import Iterator

from unorules import _limits
from unorules._check.card_descriptions import Fitter
from unorules._check.plurality import is_one_card, is_one_player
from unorules._combine.ruleset import RuleSet
from unorules._diagnostics import Diagnostic, did_you_mean
from unorules._syntax import tree as t

_OF_A_CLAIM = t.FaceDown, t.Bluff, t.Really
_DECLARE_SOME = 'Declare them first: discard piles "left", "right"'


def declaration_faults(rules: RuleSet, fitter: Fitter) -> Iterator[Diagnostic]:
    piles = list(rules.piles.values())
    if len(piles) > _limits.PILES:
        message = f"there are more than {_limits.PILES} piles, which is the limit"
        yield Diagnostic(message, piles[_limits.PILES].name.at)
    for pile in [pile for pile in piles if pile.node.kind == "draw pile"][1:]:
        hint = 'Declare it as a "pile", and say: you draw 1 card from your "name" pile'
        yield Diagnostic("a player has only one draw pile", pile.name.at, hint)
    for pile in piles:
        if not pile.name.key or "," in pile.name.key:
            yield Diagnostic("a pile's name can't be empty or have a comma in it", pile.name.at)
    for node in dict.fromkeys(pile.node for pile in piles):
        yield from _of_a_declaration(node, rules, fitter)
    for counter in rules.counters.values():
        if counter.node.holder == "pile" and not rules.discard_piles():
            yield Diagnostic("no discard piles have names here", counter.node.at, _DECLARE_SOME)


def _of_a_declaration(
    node: t.PileDeclaration, rules: RuleSet, fitter: Fitter
) -> Iterator[Diagnostic]:
    if node.kind == "discard pile" and (node.holder != "table" or node.start):
        hint = 'A card is turned up on each. For a pile that nobody plays on, write just "pile".'
        yield Diagnostic("a discard pile belongs to the table, and starts empty", node.at, hint)
    elif node.kind == "draw pile" and node.holder == "table":
        hint = 'Add "for each player", or for a further pile of the table\'s write just "pile".'
        yield Diagnostic("the table has its draw pile already", node.at, hint)
    elif isinstance(node.start, t.Kinds) and not fitter.fit(node.start).is_fixed:
        yield Diagnostic("only what is printed on the cards can pick them out here", node.start.at)
    elif isinstance(node.start, t.Number) and (rules.constant(node.start) or 0) <= 0:
        yield Diagnostic("a pile starts with a number of cards from 1 up, or an option", node.at)


def use_faults(node: t.Node, rules: RuleSet) -> Iterator[Diagnostic]:
    """Of one phrase, test or statement, apart from what is inside it."""
    match node:
        case t.Pile():
            yield from _of_a_name(node, rules)
        case t.Claim() if any(
            isinstance(n, t.Playable | t.CanPlay | t.CanPlayDownTo) for n in node.walk()
        ):
            hint = "What a card is played as must be playable in any case."
            yield Diagnostic("this line decides what can be played, so it can't ask", node.at, hint)
        case t.PileChoice() if not rules.discard_piles():
            yield Diagnostic("no discard piles have names here", node.at, _DECLARE_SOME)
        case t.PileIs(pile) | t.ClosePile(pile) | t.OpenPile(pile) if isinstance(pile, t.Pile):
            if pile.name.key in rules.piles and pile.name.key not in rules.discard_piles():
                hint = f'To play on it, declare it so: discard pile "{pile.name.text}"'
                yield Diagnostic(f'"{pile.name.text}" is not a discard pile', pile.at, hint)
        case t.DrawFrom(pile=pile) if (
            not isinstance(pile, t.Pile) or pile.name.key in rules.discard_piles()
        ):
            hint = f"Write: you take the top card of {pile.at.text}"
            yield Diagnostic("cards are not drawn from a discard pile", pile.at, hint)
        case (
            t.MoveCards(pile=t.Pile(t.Players() as of)) | t.DrawFrom(pile=t.Pile(t.Players() as of))
        ):
            if not is_one_player(of):
                yield Diagnostic("name one pile here", of.at, 'For several, use "for each player".')
        case t.Matching(test, among) | t.AboutCards(among, test) if not _is_told_apart(among):
            hint = 'Ask it of "this card", "the top card" or "the covered card".'
            for each in _about_the_card(test):
                if isinstance(each, _OF_A_CLAIM):
                    yield Diagnostic("this can be asked only of one card", each.at, hint)


def _of_a_name(node: t.Pile, rules: RuleSet) -> Iterator[Diagnostic]:
    name = node.name.text
    if node.name.key not in rules.piles:
        hint = did_you_mean(name, (pile.name.text for pile in rules.piles.values()))
        hint = hint or f'Declare it first: pile "{name}"' + " for each player" * bool(node.of)
        yield Diagnostic(f'there is no pile "{name}"', node.name.at, hint)
    elif (holder := rules.piles[node.name.key].node.holder) == "table" and node.of:
        message = f'there is one "{name}" pile for the whole table'
        yield Diagnostic(message, node.at, f'Write: the "{name}" pile')
    elif holder != "table" and not node.of:
        message = f'each {holder} has a "{name}" pile'
        yield Diagnostic(message, node.at, f'Say whose: your "{name}" pile')


def _is_told_apart(cards: t.Cards) -> bool:
    """Two cards of a pile that stand as the same card are known apart only by where they lie."""
    if isinstance(cards, t.First):
        return cards.count == t.Literal(1) and isinstance(cards.among, t.Pile | t.CardRole)
    return is_one_card(cards)


def _about_the_card(node: t.Node) -> Iterator[t.Node]:
    yield node
    if isinstance(node, t.Kinds | t.IsKind | t.Not | t.AllOf | t.AnyOf):
        for child in node.children():
            yield from _about_the_card(child)
