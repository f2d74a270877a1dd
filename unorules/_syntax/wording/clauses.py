"""The words for conditions, and for what a clause asks of a player or a card."""

from __future__ import annotations

import re
from collections.abc import Callable

from unorules._syntax import tree as t
from unorules._syntax.wording.english import agree, article, inflect, join
from unorules._syntax.wording.nouns import PILES, Nouns
from unorules._syntax.wording.vocabulary import no_wording

SOME = t.Comparison("at least", t.Literal(1))
NONE = t.Comparison("exactly", t.Literal(0))
_BESIDE_A_CARD = {"more than": "are higher than", "fewer than": "are lower than"}


class Clauses(Nouns):
    def guard(self, node: t.Test) -> str:
        """`if ...` or `unless ...`"""
        if isinstance(node, t.Not) and not isinstance(node.test, t.TableMarked | t.TurnOf):
            return f"unless {self.condition(node.test)}"
        return f"if {self.condition(node)}"

    def condition(self, node: t.Test) -> str:
        match node:
            case t.AllOf(tests) | t.AnyOf(tests):
                return _conjunction(node).join(map(self._fact, tests))
            case t.AboutPlayers(players, test):
                return f"{self.players(players)} {self.test(test, self.is_plural(players))}"
            case t.AboutCards(cards, test):
                return f"{self.cards(cards)} {self.test(test, self.is_plural(cards))}"
            case t.Compare(number, comparison):
                counting = isinstance(number, t.Count)
                return f"{self.number(number)} is {self.comparison(comparison, counting=counting)}"
            case t.SameColour(left, right, same):
                return f"{self.colour(left)} {'is' if same else 'is not'} {self.colour(right)}"
            case t.ThereIs():
                return self._there_is(node)
            case t.TableMarked(mark):
                return f"the table is marked {self.mark(mark)}"
            case t.Not(t.TableMarked(mark)):
                return f"the table is not marked {self.mark(mark)}"
            case t.IsRemembered(what, of, mark):
                return f"{what} is remembered as {self.remembered(of, mark)}"
            case t.TurnOf(players):
                return f"it is {self.owner(players)} turn"
            case t.Not(t.TurnOf(players)):
                return f"it is not {self.owner(players)} turn"
            case t.Not(test):
                return f"it is not so that {self._fact(test)}"  # Files can only say `unless`.
            case t.Switched(option, setting):
                return f"{self.number(option)} is {setting}"
            case t.WasChosen(answer):
                named = isinstance(answer, t.Named) and self.answer(answer.name)
                return f"{named or self.number(answer)} was chosen"
            case t.TableState(state):
                return state.replace("colour", self.colour_word())
        raise no_wording(node)

    def _fact(self, node: t.Test) -> str:
        words = self.condition(node)
        return self.bracket(words) if isinstance(node, t.AllOf | t.AnyOf) else words

    def _there_is(self, node: t.ThereIs) -> str:
        things = node.things
        is_place = isinstance(things, t.Hand) or things in PILES
        if is_place and node.amount in (SOME, NONE) and not self.was_typed(node, "^there "):
            assert isinstance(things, t.Cards)
            state = "are empty" if node.amount == NONE else "are not empty"
            return f"{self.cards(things)} {agree(state, self.is_plural(things))}"
        is_single = isinstance(things, t.Role | t.CardRole) and not (
            is_place or self.is_plural(things)
        )
        plural = self._is_many(node.amount) and not (is_single and node.amount == NONE)
        if node.amount == SOME and isinstance(things, t.Group) and things.noun == "other player":
            return f"there is at least 1 {self.things(things, False)}"
        words = self.amount(node.amount, lambda _: self.things(things, plural))
        return f"there {agree('are', plural)} {words}"

    def comparison(self, node: t.Comparison, closed: bool = False, counting: bool = False) -> str:
        """`counting` is true of a number of things, of which there are `fewer` and not `less`."""
        if node.number is None:
            return node.relation
        number = self.number(node.number, closed)
        words = self._bound(node, number)
        return words if counting else re.sub(r"^fewer(?= than )", "less", words)

    def _bound(self, node: t.Comparison, number: str) -> str:
        if node.relation == "exactly" and not self.was_typed(node, "^exactly "):
            return number
        return f"{node.relation} {number}"

    def _is_many(self, node: t.Comparison) -> bool:
        if node == SOME and self.was_typed(node, "^any$"):
            return True
        return node.number is None or self.value(node.number) != 1

    def amount(self, node: t.Comparison, noun: Callable[[bool], str]) -> str:
        """`no cards`, `a card`, `at least 3 cards`. `noun` is told whether to be plural."""
        assert node.number is not None
        words = noun(self._is_many(node))
        if node == NONE:
            return f"no {words}"
        if node == SOME and not self.was_typed(node, "^at least "):
            return f"{'any' if self._is_many(node) else article(words)} {words}"
        return f"{self._bound(node, self.operand(node.number))} {words}"

    def _amount_of(self, node: t.Comparison, unit: str) -> str:
        return self.amount(node, lambda plural: inflect(unit, plural))

    def holding(self, node: t.Holds, closed: bool = False) -> str:
        if node.amount is None:
            return f"another {self.kinds(node.kinds, False, closed)}"
        if node.amount == SOME and not self.was_typed(node.amount, "^(?!an?$)."):
            return self.a_card(node.kinds, closed)
        return self.amount(node.amount, lambda plural: self.kinds(node.kinds, plural, closed))

    def test(self, node: t.Test, plural: bool, closed: bool = False) -> str:
        """What is said of a player or a card, with its verb: `holds no cards`."""
        if isinstance(node, t.AllOf | t.AnyOf):
            *most, last = node.tests
            words = [self.test(test, plural, True) for test in most]
            return _conjunction(node).join([*words, self.test(last, plural, closed)])
        if isinstance(node, t.Not):
            return agree(self._denied(node.test, plural, closed), plural)
        return agree(self._predicate(node, plural, closed), plural)

    def _denied(self, node: t.Test, plural: bool, closed: bool) -> str:
        verb, _, rest = self._predicate(node, plural, closed).partition(" ")
        if verb == "are" or isinstance(node, t.HasUsed | t.HasWon):
            return f"{verb} not {rest}"
        denial = {"can": "cannot", "chose": "did not choose"}.get(verb, f"do not {verb}")
        return f"{denial} {rest}"

    def _predicate(self, node: t.Test, plural: bool, closed: bool) -> str:
        match node:
            case t.Holds():
                return f"hold {self.holding(node, closed)}"
            case t.Held(holding):
                return f"held {self.holding(holding, closed)}"
            case t.LeftWith(amount):
                return f"were left with {self._amount_of(amount, 'card')}"
            case t.Owes(amount, unit):
                return f"owe {self._amount_of(amount, unit) if amount else unit}"
            case t.CanPlay(kinds):
                return join("can play", self.a_card(kinds, closed) if kinds else None)
            case t.CanPlayDownTo(count):
                return f"can play down to {self.counted(count, 'card')}"
            case t.HasUsed(action, span):
                return f"have used {self.action(action)} this {span}"
            case t.HasWon(amount):
                return f"have won {self._amount_of(amount, 'round')}"
            case t.Marked(mark):
                return f"are marked {self.mark(mark)}"
            case t.Standing(standing):
                return f"are {standing}"
            case t.IsPlayer(
                t.Quantified("a", t.Group("player", t.Ranking(most, t.Kinds() as kinds), None))
            ):
                return f"hold the {'most' if most else 'fewest'} {self.kinds(kinds, True, closed)}"
            case t.IsPlayer(players):
                return f"are {self.object(players, closed)}"
            case t.MeasureIs(quality, comparison):
                return f"whose {self.quality(quality)} is {self.comparison(comparison, closed)}"
            case t.Chose(t.Name() as answer):
                return f"chose {self.answer(answer)}"
            case t.Chose(t.Kinds() as kinds):
                return f"chose {self.a_card(kinds, closed)}"
            case t.Chose(t.Players() as players):
                return f"chose {self.object(players, closed)}"
        return self._card_predicate(node, plural, closed)

    def _of_its_number(self, node: t.AttributeIs, closed: bool) -> str | None:
        """The tests of a card's number that can be said without `whose`."""
        if node.attribute != "number" or self.was_typed(node, "^whose "):
            return None
        match node.comparison:
            case t.Comparison(parity, None):
                return f"are {parity}"
            case t.Comparison(relation, t.Total("number", of)) if relation in _BESIDE_A_CARD:
                return f"{_BESIDE_A_CARD[relation]} {self.cards(of, closed)}"
        return None

    def _card_predicate(self, node: t.Test, plural: bool, closed: bool) -> str:
        match node:
            case t.IsKind(t.Kind(None, "wild card", None, None)):
                return "are wild"
            case t.IsKind(t.Either(kinds)) if all(
                kind.colour and kind == t.Kind(kind.colour) for kind in kinds
            ):
                colours = (self.colour_name(kind.colour) for kind in kinds if kind.colour)
                return f"are {' or '.join(colours)}"
            case t.IsKind(t.Kind() as kind) if plural and not self.was_typed(node, "^an? "):
                return f"are {self.kinds(kind, True, closed)}"
            case t.IsKind(kinds):
                return f"are {self.a_card(kinds, closed)}"
            case t.AttributeIs() if words := self._of_its_number(node, closed):
                return words
            case t.HasColour(colour):
                verb = "are" if isinstance(colour, t.ColourName) else "have"
                return f"{verb} {self.colour(colour, closed)}"
            case t.HasSymbol(of):
                return f"have the symbol of {self.cards(of, closed)}"
            case t.Twin(of, same):
                return join("are", None if same else "the twin of", self.cards(of, closed))
            case t.AttributeIs(attribute, comparison):
                verb = agree("are", attribute == "points")
                return f"whose {attribute} {verb} {self.comparison(comparison, closed)}"
            case t.Playable():
                return "are playable"
            case t.Tagged(tag):
                return f"are tagged {self.tag(tag)}"
            case t.Played(moment):
                return f"are played {moment}"
        raise no_wording(node)


def _conjunction(node: t.Test) -> str:
    return " and " if isinstance(node, t.AllOf) else " or "
