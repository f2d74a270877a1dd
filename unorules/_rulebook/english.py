"""The language's own words for things and conditions, eased into those of a rule sheet.

Each easing matches one exact shape of tree. Any other falls to `Wording`, so nothing is dropped,
and a new phrase needs nothing here until it reads badly.
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable
from copy import copy
from typing import Self

from attrs import evolve

from unorules._check.plurality import is_one_card, is_one_player
from unorules._rulebook.rules_in_force import RulesInForce
from unorules._rulebook.trees import ALWAYS, CHOSEN, NEVER, SETTING_UP
from unorules._syntax import tree as t
from unorules._syntax.shapes import CURRENT_COLOUR, NONE, SOME, YOU, walk
from unorules._syntax.wording import Wording
from unorules._syntax.wording.english import agree, inflect, listed
from unorules._syntax.wording.nouns import is_a_pile, parted

# An action that is named by one of these verbs is done. Any other is called out.
_PARTICIPLES = {
    "draw": "drawn", "pass": "passed", "catch": "caught", "challenge": "challenged",
    "accuse": "accused", "swap": "swapped", "steal": "stolen", "knock": "knocked",
}  # fmt: skip
_HEAPS = "discards", "cards set aside"
_RANKS = {"number": "numbered", "points": "scoring", "value": "value"}
_WILD = t.IsKind(t.Kind(sort="wild card"))
_ONE = t.Literal(1)
_DENIALS = t.Not, t.AllOf, t.AnyOf


@t.node
class Picked(t.Players):
    """A player who is chosen in the very sentence that needs them."""

    group: t.Group


class English(Wording):
    """For the lines of one effect or one part of a rule, since they decide what reads well."""

    the_card = "the card"
    penalty_card = "the last card that added to the penalty"
    usual = "it goes ahead"  # What `as usual` stands for
    just_played = False
    just_called = False  # The line above had a colour called
    is_optional = False
    each_their_own = False  # Several players do this, each with their own choice

    def __init__(self, tonight: RulesInForce, lines: Iterable[t.Node] = ()) -> None:
        self.tonight = tonight
        nodes = walk(lines)
        self._several: dict[str, bool] = defaultdict(bool)
        self._one_each: set[str] = set()
        for node in nodes:
            choice = node.choice if isinstance(node, t.Choose | t.Chance) else None
            if isinstance(choice, t.PlayerChoice | t.CardChoice):
                role = "chosen player" if isinstance(choice, t.PlayerChoice) else "chosen card"
                self._several[role] |= choice.how_many.bound == "all but"
                self._several[role] |= choice.how_many.number != _ONE
                if isinstance(node, t.Choose) and not is_one_player(node.who):
                    self._one_each.add(role)
        self._one_other = not self._several["chosen player"] and _names_one_other(nodes)
        self.setting_up = any(
            isinstance(node, t.Event) and node.name in SETTING_UP for node in nodes
        )

    def but(self, **context: object) -> Self:
        """The same, with some of the attributes above changed."""
        other = copy(self)
        vars(other).update(context)
        return other

    def was_typed(self, node: t.Node, pattern: str) -> bool:
        return False

    def quoted(self, name: t.Name) -> str:
        return quoted(name.text)

    def card_name(self, name: t.Name) -> str:
        card = self.tonight.ruleset.cards.get(name.key)
        return card.symbol.text if card else name.text

    def colour_word(self) -> str:
        return self.tonight.ruleset.colour_word

    def role(self, role: str) -> str:
        if role == "chosen player" and self._one_other:
            return "that player"
        if role == "next player" and self.setting_up:
            return "the first player"
        return super().role(role)

    def card_role(self, node: t.CardRole) -> str:
        if self.each_their_own and node.role in self._one_each:
            return f"their {inflect(node.role, self.are_chosen(node))}"
        if node.role == "discard pile" and self.tonight.ruleset.discard_piles()[1:]:
            return "the pile in play"
        named = {"this card": self.the_card, "penalty card": self.penalty_card}
        return named.get(node.role) or super().card_role(node)

    def are_chosen(self, node: t.Role | t.CardRole) -> bool:
        return self._several[node.role] or (node.role in self._one_each and not self.each_their_own)

    def is_plural(self, node: t.Players | t.Cards) -> bool:
        return isinstance(node, t.Extreme) or super().is_plural(node)

    def is_single(self, cards: t.Cards) -> bool:
        if isinstance(cards, t.First | t.Random) or cards == t.CardRole("chosen card"):
            return not self.is_plural(cards)
        return is_one_card(cards)

    def players(self, node: t.Players, closed: bool = False) -> str:
        if isinstance(node, Picked):
            return f"{self.one_of(node.group)} of your choice"
        return super().players(node, closed)

    def owner(self, node: t.Players) -> str:
        return super().owner(node).replace("'", "\u2019")

    def group(self, node: t.Group, plural: bool) -> str:
        match node:
            case t.Group("player", t.Ranking(highest, t.BuiltIn("age"))):
                rest = super().group(evolve(node, ranking=None), plural)
                return f"{'oldest' if highest else 'youngest'} {rest}"
        return super().group(node, plural)

    def ranking(self, node: t.Ranking) -> str:
        if node.by == t.BuiltIn("points in hand"):
            return f"with the {'most' if node.highest else 'fewest'} points in hand"
        return super().ranking(node)

    def number(self, node: t.Number, closed: bool = False) -> str:
        if isinstance(node, t.Named):
            is_option = node.name.key in self.tonight.ruleset.options
            return f"the {self.variable(node.name)} {'option' if is_option else 'counter'}"
        if (
            isinstance(node, t.Total)
            and node.attribute != "points"
            and not self.is_single(node.cards)
        ):
            on = "on" if node.attribute == "number" else "of"
            return f"the sum of the {node.attribute}s {on} {self._each_of(node.cards)}"
        return super().number(node, closed)

    def quantity(self, count: t.Number, unit: str) -> str:
        if isinstance(count, t.Named | t.Measure):
            return f"as many {inflect(unit, True)} as {self.number(count)}"
        if isinstance(count, t.Arithmetic) and count.left == t.NumberRole("that many"):
            return self.counted(count, unit)
        return super().quantity(count, unit)

    def cards(self, node: t.Cards, closed: bool = False) -> str:
        match node:
            case t.Hand(t.Quantified("every", t.Group("player", None, None))):
                return "all the hands"
            case t.First(count, among) if _lies_in_a_pile(among):
                kinds, pile = parted(among)
                if self.value(count) == 1:
                    return f"the top {self.kinds(kinds, False, True)} of {self.cards(pile)}"
                some = f"{self.operand(count)} {self.kinds(kinds, True, True)}"
                return f"the top {some} of {self.cards(pile)}"
            case t.Extreme(among, highest, attribute):
                kinds, place = parted(among)
                rank = f"{'highest' if highest else 'lowest'}-{_RANKS[attribute]}"
                best = f"{rank} {self.kinds(kinds, True, True)}"
                if isinstance(place, t.Hand) and isinstance(place.of, t.Role | t.Person):
                    return f"{self.owner(place.of)} {best}"
                return f"the {best} among {self._each_of(place)}"
        return super().cards(node, closed)

    def _each_of(self, cards: t.Cards) -> str:
        """As cards, and not as the place where they lie."""
        is_place = isinstance(cards, t.Hand) or is_a_pile(cards)
        return f"the cards in {self.cards(cards)}" if is_place else self.cards(cards)

    def picked(self, node: t.Cards, holder: t.Players | None = None) -> str:
        if isinstance(node, t.Matching | t.Extreme):
            return f"all {self.cards(node)}"
        return super().picked(node, holder)

    def choice(self, node: t.Choice) -> str:
        if isinstance(node, t.CardChoice) and isinstance(node.cards, t.Extreme):
            return f"{self.how_many(node.how_many)} of {self.cards(node.cards)}"
        return super().choice(node)

    def kinds(self, node: t.Kinds, plural: bool, closed: bool = False) -> str:
        match node:
            case t.Kind(None, "card", None, t.Not(test)) if (
                test == _WILD and self.colour_word() == "colour"
            ):
                return f"coloured card{'s' * plural}"
            case t.Kind(None, "card", t.Name() as name, None) if name.key == "wild":
                return f"plain {super().kinds(node, plural, closed)}"
            case t.Kind(test=t.Test() as test) if words := self._without_a_verb(test, closed):
                return f"{self.kinds(evolve(node, test=None), plural)} {words}"
        return super().kinds(node, plural, closed)

    def a_card(self, node: t.Kinds, closed: bool = False) -> str:
        match node:
            case t.Kind(None, "card", None, t.AnyOf(tests)) if all(
                isinstance(each, t.IsKind) or each == t.Not(_WILD) for each in tests
            ):
                kinds = (n.kinds if isinstance(n, t.IsKind) else t.Kind(test=n) for n in tests)
                return listed((self.a_card(each, True) for each in kinds), "or")
        return super().a_card(node, closed)

    def _without_a_verb(self, test: t.Test, closed: bool) -> str | None:
        """The tests that can follow a noun, or `is`, as they are."""
        match test:
            case t.Not(t.Twin(of, same=True)):
                return f"other than {self.cards(of, closed)}"
            case t.Twin(of, same=False):
                return f"identical to {self.cards(of, closed)}"
            case t.HasColour(t.ColourOf(of)):
                return f"of the same {self.colour_word()} as {self.cards(of, closed)}"
            case t.HasColour(t.ColourRole() | t.RememberedColour() as colour):
                return f"of {self.colour(colour, closed)}"
            case t.HasSymbol(t.CardRole("penalty card") as of):
                return f"of the same kind as {self.cards(of)}"
            case t.AttributeIs("value", t.Comparison("at least", t.Total("value", of))) if (
                self.is_single(of)
            ):
                return f"worth at least as much as {self.cards(of, closed)}"
        return None

    def symbol_words(self) -> list[str]:
        numbered = {number is not None for number in self.tonight.deck.number}
        return ["number"] * (True in numbered) + ["symbol"] * (False in numbered)

    def colour(self, node: t.Colour, closed: bool = False) -> str:
        if node == t.ColourRole("the previous colour"):
            return f"the {self.colour_word()} from before the play"
        if node == CURRENT_COLOUR:
            return f"{'that' if self.just_called else 'the current'} {self.colour_word()}"
        return super().colour(node, closed)

    # Actions

    def is_a_verb(self, action: t.Name) -> bool:
        return action.key in _PARTICIPLES

    def doing(self, action: t.Name) -> str:
        """`pass`, `call “uno”`"""
        return action.key if self.is_a_verb(action) else f"call {self.action(action)}"

    def is_reported(self, action: t.Name) -> bool:
        parts = (
            part for rule in self.tonight.rules_offering.get(action.key, ()) for part in rule.parts
        )
        timings = {n.timing for n in parts if isinstance(n, t.Action) and n.name.key == action.key}
        return timings == {"reported by the host"}

    # Conditions

    def guard(self, node: t.Test) -> str:
        match node:
            case t.ThereIs(
                t.Comparison(_, t.Literal()) as amount, t.Group("player", None, None)
            ) if amount not in (NONE, SOME):
                return f"with {self.amount_of(amount, 'player')}"
        return super().guard(node)

    def condition(self, node: t.Test) -> str:
        match node:
            case t.TableMarked(mark):
                return f"{self.mark(mark)} is on"
            case t.Not(t.TableMarked(mark)):
                return f"{self.mark(mark)} is off"
            case t.TableState("a penalty is owed" | "no penalty is owed" as state):
                return f"{'nobody' if state.startswith('no') else 'someone'} faces a penalty"
            case t.TableState("no colour is in force"):
                return f"there is no {self.colour_word()} to match"
            case _ if node in (ALWAYS, NEVER):
                return f"the options say so (they {'do' if node == ALWAYS else 'never do'})"
            case t.AllOf(tests) | t.AnyOf(tests) if len(tests) > 2:
                word = "and" if isinstance(node, t.AllOf) else "or"
                facts = [self.fact(test) for test in tests]
                if not any("," in fact or " and " in fact or " or " in fact for fact in facts):
                    return listed(facts, word)
            case t.Not(t.AboutPlayers(t.Role("you"), test)) if not isinstance(test, _DENIALS):
                return self.condition(t.AboutPlayers(YOU, t.Not(test)))
            case t.AboutPlayers(t.Role("you"), t.LeftWith(amount)):
                return f"the play leaves you with {self.amount_of(amount, 'card')}"
            case t.ThereIs(amount, t.CardRole("drawn card")) if amount in (NONE, SOME):
                return f"{'no' if amount == NONE else 'a'} card was drawn"
            case t.ThereIs(amount, t.CardRole("chosen card") | t.Role("chosen player") as chosen):
                if amount in (NONE, SOME):
                    noun = chosen.role.removeprefix("chosen ")
                    return f"{'no' if amount == NONE else 'a'} {noun} was chosen"
            case t.ThereIs(_, t.Group("player", None, None)):
                return f"{super().condition(node)} in the round"
            case t.AboutCards(cards, t.AttributeIs(attribute, bound)) if is_one_card(cards):
                return self.condition(t.Compare(t.Total(attribute, cards), bound))
            case t.AboutCards(cards, t.Not(test)) if not self.is_single(cards):
                return f"none of {self._each_of(cards)} {self.test(test, False)}"
            case t.AboutCards(cards, test) if not self.is_single(cards):
                return f"all {self._each_of(cards)} {self.test(test, True)}"
            case t.AboutPlayers(t.Role() as who, t.MeasureIs(quality, bound)):
                return self.condition(t.Compare(t.Measure(who, quality), bound))
        return super().condition(node)

    def denied(self, node: t.Test, plural: bool, closed: bool) -> str:
        return super().denied(self._as_a_call(node), plural, closed).strip()

    def _as_a_call(self, node: t.Test) -> t.Test:
        if isinstance(node, t.Marked) and node.mark.key in self.tonight.calls:
            return t.HasUsed(self.tonight.calls[node.mark.key])
        return node

    def predicate(self, node: t.Test, plural: bool, closed: bool) -> str:
        if words := self._without_a_verb(node, closed):
            return f"are {words}"
        match self._as_a_call(node):
            case t.Marked(mark):
                return f"are {self.mark(mark)}"
            case t.Owes(None, unit):
                is_plain = unit == "cards" and not self.tonight.has(t.Owe, unit="turns")
                return "face a penalty" + f" of {unit}" * (not is_plain)
            case t.HasUsed(action, span) if self.is_reported(action):
                return f"have been reported for {self.action(action)} this {span}"
            case t.HasUsed(action, span):
                done = _PARTICIPLES.get(action.key) or f"called {self.action(action)}"
                return f"have {done} this {span}"
            case t.Held(holding):
                return f"held (just before playing) {self.holding(holding, closed)}"
            case t.Played("first" | "last" as moment):
                return f"are the {moment} card of a play"
            case t.HasSymbol(t.Cards() as of):
                return (
                    f"have the same {' or '.join(self.symbol_words())} as {self.cards(of, closed)}"
                )
        return super().predicate(node, plural, closed)

    def next_moves(self, moves: Iterable[t.Name]) -> str:
        """`plays or draws`"""
        deeds = (
            "plays"
            if move.key == "play"
            else f"is reported for {self.action(move)}"
            if self.is_reported(move)
            else agree(self.doing(move), False)
            for move in moves
        )
        return listed(deeds, "or")

    def duration(self, node: t.Duration, who: t.Players | None = None) -> str:
        match node:
            case t.UntilMove(moves):
                return f"until anyone next {self.next_moves(moves)}"
            case t.OnOwnTurn():
                return f"{super().duration(node, who).replace('on', 'during', 1)} only"
            case t.ForTurns(t.Literal(count)) if count > 0:
                return "until the end of the next " + ("turn" if count == 1 else f"{count} turns")
        return super().duration(node, who)


def quoted(text: str) -> str:
    return f"\u201c{text}\u201d"


def _lies_in_a_pile(cards: t.Cards) -> bool:
    _, place = parted(cards)
    return is_a_pile(place) or (isinstance(place, t.CardRole) and place.role in _HEAPS)


def _names_one_other(nodes: list[t.Node]) -> bool:
    """Whether you pick one player and nobody else is named, so that `that player` is clear."""
    picks = [n for n in nodes if isinstance(n, t.PlayerChoice) or getattr(n, "naming", None)]
    namings = [n.naming for n in picks if isinstance(n, t.Action)]
    named = (n for n in nodes if isinstance(n, t.Players | t.ForEach) and n not in namings)
    return len(picks) == 1 and all(each in (YOU, CHOSEN) for each in named)
