"""The words for conditions, and for what a clause asks of a player or a card."""

from __future__ import annotations

import re
from collections.abc import Callable
from typing import TYPE_CHECKING

from unorules._syntax import tree as t
from unorules._syntax.shapes import NAMED_CARD, NONE, SOME
from unorules._syntax.wording.english import agree, article, inflect, join
from unorules._syntax.wording.nouns import is_a_pile
from unorules._syntax.wording.vocabulary import no_wording

if TYPE_CHECKING:
    from unorules._syntax.wording import Wording

_HOLDS_THE_NAMED_CARD = t.Holds(SOME, t.Kind(test=t.Twin(NAMED_CARD, True)))
_BESIDE_A_CARD = {"more than": "are higher than", "fewer than": "are lower than"}


def guard(w: Wording, node: t.Test) -> str:
    """`if ...` or `unless ...`"""
    if isinstance(node, t.Not) and not isinstance(node.test, t.TableMarked | t.TurnOf):
        return f"unless {w.condition(node.test)}"
    return f"if {w.condition(node)}"


def condition(w: Wording, node: t.Test) -> str:
    match node:
        case t.AllOf(tests) | t.AnyOf(tests):
            return _conjunction(node).join(map(w.fact, tests))
        case t.AboutPlayers(players, test):
            return f"{w.players(players)} {w.test(test, w.is_plural(players))}"
        case t.AboutCards(cards, test):
            return f"{w.cards(cards)} {w.test(test, w.is_plural(cards))}"
        case t.Compare(number, comparison):
            counting = isinstance(number, t.Count)
            return f"{w.number(number)} is {w.comparison(comparison, counting=counting)}"
        case t.SameColour(left, right, same):
            return f"{w.colour(left)} {'is' if same else 'is not'} {w.colour(right)}"
        case t.ThereIs():
            return _there_is(w, node)
        case t.TableMarked(mark):
            return f"the table is marked {w.mark(mark)}"
        case t.Not(t.TableMarked(mark)):
            return f"the table is not marked {w.mark(mark)}"
        case t.IsRemembered(what, of, mark):
            return f"{what} is remembered as {w.remembered(of, mark)}"
        case t.TurnOf(players):
            return f"it is {w.owner(players)} turn"
        case t.Not(t.TurnOf(players)):
            return f"it is not {w.owner(players)} turn"
        case t.Not(test):
            return f"it is not so that {w.fact(test)}"  # Files can only say `unless`.
        case t.Switched(option, setting):
            return f"{w.number(option)} is {setting}"
        case t.WasChosen(answer):
            named = isinstance(answer, t.Named) and w.answer(answer.name)
            return f"{named or w.number(answer)} was chosen"
        case t.PileIs(pile, state):
            return f"{w.cards(pile)} is {state}"
        case t.TableState(state):
            return state.replace("colour", w.colour_word())
    raise no_wording(node)


def fact(w: Wording, node: t.Test) -> str:
    words = w.condition(node)
    return w.bracket(words) if isinstance(node, t.AllOf | t.AnyOf) else words


def _there_is(w: Wording, node: t.ThereIs) -> str:
    things = node.things
    is_place = isinstance(things, t.Hand) or is_a_pile(things)
    if is_place and node.amount in (SOME, NONE) and not w.was_typed(node, "^there "):
        assert isinstance(things, t.Cards)
        state = "are empty" if node.amount == NONE else "are not empty"
        return f"{w.cards(things)} {agree(state, w.is_plural(things))}"
    is_single = isinstance(things, t.Role | t.CardRole) and not (is_place or w.is_plural(things))
    plural = _is_many(w, node.amount) and not (is_single and node.amount == NONE)
    if node.amount == SOME and isinstance(things, t.Group) and things.noun == "other player":
        return f"there is at least 1 {w.things(things, False)}"
    words = w.amount(node.amount, lambda _: w.things(things, plural))
    return f"there {agree('are', plural)} {words}"


def comparison(w: Wording, node: t.Comparison, closed: bool = False, counting: bool = False) -> str:
    """`counting` is true of a number of things, of which there are `fewer` and not `less`."""
    if node.number is None:
        return node.relation
    number = w.number(node.number, closed)
    words = _bound(w, node, number)
    return words if counting else re.sub(r"^fewer(?= than )", "less", words)


def _bound(w: Wording, node: t.Comparison, number: str) -> str:
    if node.relation == "exactly" and not w.was_typed(node, "^exactly "):
        return number
    return f"{node.relation} {number}"


def _is_many(w: Wording, node: t.Comparison) -> bool:
    if node == SOME and w.was_typed(node, "^any$"):
        return True
    return node.number is None or w.value(node.number) != 1


def amount(w: Wording, node: t.Comparison, noun: Callable[[bool], str]) -> str:
    """`no cards`, `a card`, `at least 3 cards`. `noun` is told whether to be plural."""
    assert node.number is not None
    words = noun(_is_many(w, node))
    if node == NONE:
        return f"no {words}"
    if node == SOME and not w.was_typed(node, "^at least "):
        return f"{'any' if _is_many(w, node) else article(words)} {words}"
    return f"{_bound(w, node, w.operand(node.number))} {words}"


def amount_of(w: Wording, node: t.Comparison, unit: str) -> str:
    return w.amount(node, lambda plural: inflect(unit, plural))


def holding(w: Wording, node: t.Holds | t.HoldsAll, closed: bool = False) -> str:
    if isinstance(node, t.HoldsAll):
        *most, last = node.holdings
        return " and ".join([*(w.holding(each, True) for each in most), w.holding(last, closed)])
    if node.amount is None:
        return f"another {w.kinds(node.kinds, False, closed)}"
    if node.amount == SOME and not w.was_typed(node.amount, "^(?!an?$)."):
        return w.a_card(node.kinds, closed)
    return w.amount(node.amount, lambda plural: w.kinds(node.kinds, plural, closed))


def test(w: Wording, node: t.Test, plural: bool, closed: bool = False) -> str:
    """What is said of a player or a card, with its verb: `holds no cards`."""
    if isinstance(node, t.AllOf | t.AnyOf):
        *most, last = node.tests
        words = [w.test(test, plural, True) for test in most]
        return _conjunction(node).join([*words, w.test(last, plural, closed)])
    if isinstance(node, t.Not):
        return agree(w.denied(node.test, plural, closed), plural)
    return agree(w.predicate(node, plural, closed), plural)


def denied(w: Wording, node: t.Test, plural: bool, closed: bool) -> str:
    verb, _, rest = w.predicate(node, plural, closed).partition(" ")
    if verb in ("are", "were") or isinstance(node, t.HasUsed | t.HasWon):
        return f"{verb} not {rest}"
    denial = {"can": "cannot", "chose": "did not choose"}.get(verb, f"do not {verb}")
    return f"{denial} {rest}"


def predicate(w: Wording, node: t.Test, plural: bool, closed: bool) -> str:
    match node:
        case t.Holds() if node == _HOLDS_THE_NAMED_CARD:
            return "hold the named card"
        case t.Holds() | t.HoldsAll():
            return f"hold {w.holding(node, closed)}"
        case t.Held(holding):
            return f"held {w.holding(holding, closed)}"
        case t.LeftWith(amount):
            return f"were left with {w.amount_of(amount, 'card')}"
        case t.Owes(amount, unit):
            return f"owe {w.amount_of(amount, unit) if amount else unit}"
        case t.CanPlay(kinds):
            return join("can play", w.a_card(kinds, closed) if kinds else None)
        case t.CanPlayDownTo(count):
            return f"can play down to {w.counted(count, 'card')}"
        case t.HasUsed(action, span):
            return f"have used {w.action(action)} this {span}"
        case t.HasWon(amount):
            return f"have won {w.amount_of(amount, 'round')}"
        case t.Marked(mark):
            return f"are marked {w.mark(mark)}"
        case t.Standing(standing):
            return f"are {standing}"
        case t.IsPlayer(
            t.Quantified("a", t.Group("player", t.Ranking(most, t.Kinds() as kinds), None))
        ):
            return f"hold the {'most' if most else 'fewest'} {w.kinds(kinds, True, closed)}"
        case t.IsPlayer(players):
            return f"are {w.object(players, closed)}"
        case t.MeasureIs(quality, comparison):
            return f"whose {w.quality(quality)} is {w.comparison(comparison, closed)}"
        case t.Chose(t.Name() as answer):
            return f"chose {w.answer(answer)}"
        case t.Chose(t.Kinds() as kinds):
            return f"chose {w.a_card(kinds, closed)}"
        case t.Chose(t.Players() as players):
            return f"chose {w.object(players, closed)}"
    return _card_predicate(w, node, plural, closed)


def _of_its_number(w: Wording, node: t.AttributeIs, closed: bool) -> str | None:
    """The tests of a card's number that can be said without `whose`."""
    if node.attribute != "number" or w.was_typed(node, "^whose "):
        return None
    match node.comparison:
        case t.Comparison(parity, None):
            return f"are {parity}"
        case t.Comparison(relation, t.Total("number", of)) if relation in _BESIDE_A_CARD:
            return f"{_BESIDE_A_CARD[relation]} {w.cards(of, closed)}"
    return None


def _card_predicate(w: Wording, node: t.Test, plural: bool, closed: bool) -> str:
    match node:
        case t.IsKind(t.Kind(None, "wild card", None, None)):
            return "are wild"
        case t.IsKind(t.Either(kinds)) if all(
            kind.colour and kind == t.Kind(kind.colour) for kind in kinds
        ):
            colours = (w.colour_name(kind.colour) for kind in kinds if kind.colour)
            return f"are {' or '.join(colours)}"
        case t.IsKind(t.Kind() as kind) if plural and not w.was_typed(node, "^an? "):
            return f"are {w.kinds(kind, True, closed)}"
        case t.IsKind(kinds):
            return f"are {w.a_card(kinds, closed)}"
        case t.AttributeIs() if words := _of_its_number(w, node, closed):
            return words
        case t.HasColour(colour):
            verb = "are" if isinstance(colour, t.ColourName) else "have"
            return f"{verb} {w.colour(colour, closed)}"
        case t.HasSymbol(t.Symbol() as symbol):
            return f"have {w.symbol(symbol, closed)}"
        case t.HasSymbol(t.Cards() as of):
            return f"have the symbol of {w.cards(of, closed)}"
        case t.Twin(of, same):
            return join("are", None if same else "the twin of", w.cards(of, closed))
        case t.AttributeIs(attribute, comparison):
            verb = agree("are", attribute == "points")
            return f"whose {attribute} {verb} {w.comparison(comparison, closed)}"
        case t.FaceDown():
            return "are face down"
        case t.Bluff():
            return "are a bluff"
        case t.Really(kinds):
            return f"are really {w.a_card(kinds, closed)}"
        case t.Playable():
            return "are playable"
        case t.Tagged(tag):
            return f"are tagged {w.tag(tag)}"
        case t.JustPlayed():
            return "were just played"
        case t.Played(moment):
            return f"are played {moment}"
    raise no_wording(node)


def _conjunction(node: t.Test) -> str:
    return " and " if isinstance(node, t.AllOf) else " or "
