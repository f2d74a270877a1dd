"""The words for players, cards, numbers and colours.

A clause belongs to the nearest noun that can take it. So a caller that has more to say after a
phrase asks for it `closed`, and a phrase with a clause of its own then comes in brackets.
"""

from __future__ import annotations

from abc import ABC, abstractmethod

from unorules._syntax import tree as t
from unorules._syntax.wording.english import article, inflect, join, listed, maybe
from unorules._syntax.wording.vocabulary import Vocabulary, no_wording

YOU = t.Role("you")
PILES = (t.CardRole("draw pile"), t.CardRole("discard pile"))
_SEVERAL_CARDS = ("cards drawn", "cards played", "discards", "cards set aside")
_TOTALS = {"number": "the number on", "value": "the value of", "points": "the points in"}
_BINDS = {"plus": 1, "minus": 1, "times": 2, "divided by": 2}
_TERM = 3


class Nouns(Vocabulary, ABC):
    @abstractmethod
    def test(self, node: t.Test, plural: bool, closed: bool = False) -> str: ...

    def clause(self, pronoun: str, test: t.Test | None, plural: bool, closed: bool = False) -> str:
        if test is None:
            return ""
        words = self.test(test, plural, closed)
        return words if words.startswith("whose ") else f"{pronoun} {words}"

    # Players

    def is_plural(self, node: t.Players | t.Cards) -> bool:
        """Whether the phrase takes the verb of `you` and `they`."""
        match node:
            case t.Role(role):
                return self.role(role) in ("you", "they") or self.are_chosen(node)
            case t.NextPlayers(count):
                return self.value(count) != 1
            case t.Related(_, relation):
                return relation == "opponents"
            case t.CardRole(role):
                return role in _SEVERAL_CARDS or self.are_chosen(node)
            case t.Hand(of):
                return self._are_several(of)
            case t.First(count) | t.Random(count):
                return self.value(count) != 1
            case t.Extreme(among):
                return not isinstance(among, t.Hand) and self.is_plural(among)
        return isinstance(node, t.Both | t.Matching)

    def _are_several(self, node: t.Players) -> bool:
        return self.are_chosen(node) if isinstance(node, t.Role) else self.is_plural(node)

    def players(self, node: t.Players, closed: bool = False) -> str:
        if closed and has_clause(node):
            return self.bracket(self.players(node))
        match node:
            case t.Role(role):
                return self.role(role) + "s" * self.are_chosen(node)
            case t.Person(name):
                return self.person(name)
            case t.RememberedPlayer(of, mark):
                return f"the player remembered as {self.remembered(of, mark)}"
            case t.Neighbour(side, of):
                return f"the player {side} {self.object(of)}"
            case t.NextPlayers(count):
                return f"the next {self.counted(count, 'player')}"
            case t.Related(of, relation):
                return f"{self.owner(of)} {relation}"
            case t.Both(first, second):
                return f"both {self.players(first, True)} and {self.players(second)}"
            case t.Quantified("the", t.Group("player", t.Ranking(oldest, t.BuiltIn("age")), None)):
                return f"the {'oldest' if oldest else 'youngest'} player"
            case t.Quantified("a", group):
                return self.one_of(group)
            case t.Quantified(determiner, group):
                return f"{determiner} {self.group(group, False)}"
        raise no_wording(node)

    def object(self, node: t.Players, closed: bool = False) -> str:
        """Players after a verb or a preposition."""
        words = self.players(node, closed)
        return "them" if words == "they" else words

    def owner(self, node: t.Players) -> str:
        words = self.players(node)
        if _takes_apostrophe(node):
            apostrophe = "'" if self._are_several(node) else "'s"
            return {"you": "your", "they": "their"}.get(words, words + apostrophe)
        return f"{self.bracket(words)}'s"

    def remembered(self, of: t.Players | None, mark: t.Name) -> str:
        return join(maybe(self.owner, of), self.mark(mark))

    def one_of(self, group: t.Group) -> str:
        joint = "" if group.noun == "other player" else " "
        return article(group.noun) + joint + self.group(group, False)

    def group(self, node: t.Group, plural: bool) -> str:
        clause = self.clause("who", node.test, plural)
        if node.ranking and isinstance(node.ranking.by, t.Kinds) and clause.startswith("whose "):
            clause = f"who {clause}"  # Or it would be said of the cards.
        ranking = maybe(self.ranking, node.ranking)
        return join(inflect(node.noun, plural), ranking, clause)

    def ranking(self, node: t.Ranking) -> str:
        if isinstance(node.by, t.Kinds):
            return f"with the {'most' if node.highest else 'fewest'} {self.kinds(node.by, True)}"
        return f"with the {'highest' if node.highest else 'lowest'} {self.quality(node.by)}"

    def quality(self, node: t.Quality) -> str:
        return node.name if isinstance(node, t.BuiltIn) else self.variable(node.name)

    # Cards

    def cards(self, node: t.Cards, closed: bool = False) -> str:
        if closed and has_clause(node):
            return self.bracket(self.cards(node))
        match node:
            case t.CardRole():
                return self.card_role(node)
            case t.RememberedCard(of, mark):
                return f"the card remembered as {self.remembered(of, mark)}"
            case t.Hand(of) if self._owns_plainly(of) and not self.was_typed(node, "^the hand"):
                return f"{self.owner(of)} hand"
            case t.Hand(of):
                several = self._are_several(of) or self.was_typed(node, "^the hands")
                return f"the {inflect('hand', several)} of {self.object(of)}"
            case t.Matching(kinds, t.Hand(of)) if self._owns_plainly(of):
                return f"{self.owner(of)} {self.kinds(kinds, True)}"
            case t.Matching(t.Kind(None, "card", None, test), t.CardRole() as among) if (
                among not in PILES
            ):
                return join(self.cards(among), self.clause("that", test, self.is_plural(among)))
            case t.Matching():
                return f"the {self._kinds_in(node, True)}"
            case t.First(t.Literal(1), among) if among in PILES or self.was_typed(node, "^the top"):
                return f"the top card of {self.cards(among)}"
            case t.First(count, among) if among in PILES or self.was_typed(node, "^the top"):
                return f"the top {self.counted(count, 'card')} of {self.cards(among)}"
            case t.First(count, among):
                return f"{self.operand(count)} of {self.loose_cards(among)}"
            case t.Random():
                return self.picked(node)
            case t.Extreme(among, highest, attribute):
                rank = f"with the {'highest' if highest else 'lowest'} {attribute}"
                return f"{self._ranked(among)} {rank}"
        raise no_wording(node)

    def picked(self, node: t.Cards, holder: t.Players | None = None) -> str:
        """Cards after a verb: `2 cards` of the `holder`'s own, `a random card from ...`."""
        if not isinstance(node, t.First | t.Random):
            return self.cards(node)
        kinds, among = parted(node.among)
        is_own = holder is not None and among == t.Hand(YOU if holder == YOU else t.Role("they"))
        if isinstance(node, t.First):
            is_plain = isinstance(node.count, t.Literal | t.Named)
            typed_from = self.was_typed(node, " from ")
            typed_of = self.was_typed(node, r'^(the top|("[^"]*"|\S+) of) ')
            if typed_of or not is_plain or not (is_own or typed_from):
                return self.cards(node)
        what = join(
            "random" * isinstance(node, t.Random), self.kinds(kinds, self.value(node.count) != 1)
        )
        count = article(what) if self.was_typed(node, "^an? ") else self.operand(node.count)
        return join(count, what, None if is_own else f"from {self.cards(among)}")

    def loose_cards(self, node: t.Cards) -> str:
        """`your cards`, where `your hand` would not read well."""
        if isinstance(node, t.Hand) and self._owns_plainly(node.of):
            return f"{self.owner(node.of)} cards"
        return self.cards(node)

    def _ranked(self, among: t.Cards) -> str:
        match among:
            case t.Hand(of) if self._owns_plainly(of):
                return f"{self.owner(of)} card"
            case t.Matching(_, t.Hand(of)) if self._owns_plainly(of) and not has_clause(among):
                return self.cards(among)
            case t.CardRole():
                return self.cards(among)
        return self.bracket(self.cards(among))

    def _owns_plainly(self, node: t.Players) -> bool:
        return _takes_apostrophe(node) and not self._are_several(node)

    def _kinds_in(self, node: t.Cards, plural: bool) -> str:
        match node:
            case t.Matching(t.Kind(None, "card", None, test), among) if _is_bare(among):
                clause = self.clause("that", test, plural)
                return join(inflect("card", plural), "in", self.cards(among), clause)
            case t.Matching(kinds, among):
                return f"{self.kinds(kinds, plural)} in {self.cards(among)}"
        return f"{inflect('card', plural)} in {self.cards(node)}"

    def kinds(self, node: t.Kinds, plural: bool, closed: bool = False) -> str:
        """With no article: `red 7s`, `draw card that is wild`."""
        match node:
            case t.Either(kinds):
                return listed((self.kinds(kind, plural, closed) for kind in kinds), "or")
            case t.Kind(colour, sort, symbol, test):
                noun = inflect(sort, plural) if symbol is None else self._symbol(symbol, plural)
                clause = self.clause("that", test, plural, closed)
                return join(maybe(self.colour_name, colour), noun, clause)
        raise no_wording(node)

    def _symbol(self, symbol: t.Name, plural: bool) -> str:
        name = self.card_name(symbol)
        if not plural:
            return name
        return f"{name}s" if symbol.text.isdecimal() else f"{name} cards"

    def a_card(self, node: t.Kinds, closed: bool = False) -> str:
        """With articles: `an 8`, `a 7 or a 0`."""
        if isinstance(node, t.Either):
            return listed((self.a_card(kind, closed) for kind in node.kinds), "or")
        assert isinstance(node, t.Kind)
        sound = node.colour or node.symbol
        words = self.kinds(node, False, closed)
        return f"{article(sound.text if sound else words)} {words}"

    def things(self, node: t.Things, plural: bool) -> str:
        """What follows `for each`, `the number of` or `there are no`."""
        match node:
            case t.Group():
                return self.group(node, plural)
            case t.Role(role):
                return inflect(role, plural)
            case t.CardRole(role) if role != "this card" and node not in PILES:
                return inflect(role, plural)
        return self._kinds_in(node, plural)

    # Numbers and colours

    def number(self, node: t.Number, closed: bool = False) -> str:
        match node:
            case t.Arithmetic(left, operator, right):
                first = self._side(left, _BINDS[operator], True)
                return f"{first} {operator} {self._side(right, _BINDS[operator] + 1, closed)}"
            case _ if closed and has_clause(node):
                return self.bracket(self.number(node))
            case t.Literal(value):
                return self.numeral(value)
            case t.Named(name):
                return self.variable(name)
            case t.NumberRole(role):
                return role
            case t.Measure(of, quality) if self._owns_plainly(of):
                return f"{self.owner(of)} {self.quality(quality)}"
            case t.Measure(of, quality):
                return f"the {self.quality(quality)} of {self.object(of)}"
            case t.Count(t.Cards() as cards) if self.was_typed(cards, "^(your|their) "):
                return f"the number of {self.loose_cards(cards)}"
            case t.Count(things):
                return f"the number of {self.things(things, True)}"
            case t.Total(attribute, cards):
                return f"{_TOTALS[attribute]} {self.cards(cards)}"
        raise no_wording(node)

    def _side(self, node: t.Number, binding: int, closed: bool) -> str:
        if isinstance(node, t.Arithmetic) and _BINDS[node.operator] < binding:
            return self.bracket(self.number(node))
        return self.number(node, closed)

    def term(self, node: t.Number) -> str:
        """A number where a sum needs brackets."""
        return self._side(node, _TERM, False)

    def operand(self, node: t.Number) -> str:
        """A number that stands just before a noun."""
        return self.number(node) if is_short(node) else self.bracket(self.number(node))

    def counted(self, count: t.Number, noun: str) -> str:
        return f"{self.operand(count)} {inflect(noun, self.value(count) != 1)}"

    def colour(self, node: t.Colour, closed: bool = False) -> str:
        match node:
            case t.ColourName(name):
                return self.colour_name(name)
            case t.ColourRole(role):
                return role.replace("colour", self.colour_word())
            case t.RememberedColour(of, mark):
                return f"the {self.colour_word()} remembered as {self.remembered(of, mark)}"
            case t.ColourOf(cards):
                return f"the {self.colour_word()} of {self.cards(cards, closed)}"
        raise no_wording(node)


def is_short(number: t.Number) -> bool:
    """Whether it reads well before a noun, as in `that many cards`."""
    if isinstance(number, t.Measure):
        return number.of == YOU and isinstance(number.quality, t.Named)
    return isinstance(number, t.Literal | t.Named) or number == t.NumberRole("that many")


def parted(cards: t.Cards) -> tuple[t.Kinds, t.Cards]:
    """Which cards, and from where."""
    return (cards.kinds, cards.among) if isinstance(cards, t.Matching) else (t.Kind(), cards)


def has_clause(node: t.Node) -> bool:
    return any(isinstance(each, t.Test) for each in node.walk())


def _is_bare(cards: t.Cards) -> bool:
    """Whether a clause after these cards can only be said of them."""
    return isinstance(cards, t.CardRole) or (
        isinstance(cards, t.Hand) and isinstance(cards.of, t.Role | t.Person | t.Related)
    )


def _takes_apostrophe(node: t.Players) -> bool:
    match node:
        case t.Role(role):
            return not role.startswith("player ")
        case t.Quantified(_, group):
            return group.ranking is None and group.test is None
    return isinstance(node, t.Person | t.Related)
