"""The words for players, cards, numbers and colours.

A clause belongs to the nearest noun that can take it. So a caller that has more to say after a
phrase asks for it `closed`, and a phrase with a clause of its own then comes in brackets.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from attrs import evolve

from unorules._diagnostics import NOWHERE
from unorules._syntax import tree as t
from unorules._syntax.shapes import YOU as YOU
from unorules._syntax.wording.english import article, inflect, join, listed, maybe
from unorules._syntax.wording.vocabulary import no_wording

if TYPE_CHECKING:
    from unorules._syntax.wording import Wording

_PILES = tuple(map(t.CardRole, ("draw pile", "discard pile", "chosen pile")))
_SEVERAL_CARDS = ("cards drawn", "cards played", "discards", "cards set aside")
_TOTALS = {"number": "the number on", "value": "the value of", "points": "the points in"}
_BINDS = {"plus": 1, "minus": 1, "times": 2, "divided by": 2}
_TERM = 3


def clause(
    w: Wording, pronoun: str, test: t.Test | None, plural: bool, closed: bool = False
) -> str:
    if test is None:
        return ""
    words = w.test(test, plural, closed)
    return words if words.startswith("whose ") else f"{pronoun} {words}"


# Players


def is_plural(w: Wording, node: t.Players | t.Cards) -> bool:
    """Whether the phrase takes the verb of `you` and `they`."""
    match node:
        case t.Role(role):
            return w.role(role) in ("you", "they") or w.are_chosen(node)
        case t.NextPlayers(count):
            return w.value(count) != 1
        case t.Related(_, relation):
            return relation == "opponents"
        case t.CardRole(role):
            return role in _SEVERAL_CARDS or w.are_chosen(node)
        case t.Hand(of):
            return _are_several(w, of) or w.was_typed(node, "^all of ")
        case t.First(count) | t.Random(count):
            return w.value(count) != 1
        case t.Extreme(among):
            return not isinstance(among, t.Hand) and w.is_plural(among)
    return isinstance(node, t.Both | t.Matching | t.AllChosen)


def _are_several(w: Wording, node: t.Players) -> bool:
    return w.are_chosen(node) if isinstance(node, t.Role) else w.is_plural(node)


def players(w: Wording, node: t.Players, closed: bool = False) -> str:
    if closed and has_clause(node):
        return w.bracket(w.players(node))
    match node:
        case t.Role(role):
            return w.role(role) + "s" * w.are_chosen(node)
        case t.Person(name):
            return w.person(name)
        case t.RememberedPlayer(of, mark):
            return f"the player remembered as {w.remembered(of, mark)}"
        case t.Neighbour("left" | "right" as side, of):
            return f"the player on {w.owner(of)} {side}"
        case t.Neighbour(side, of):
            return f"the player {side} {w.object(of)}"
        case t.NextPlayers(count):
            return f"the next {w.counted(count, 'player')}"
        case t.Related(of, relation):
            return f"{w.owner(of)} {relation}"
        case t.Both(first, second):
            return f"both {w.players(first, True)} and {w.players(second)}"
        case t.Quantified("the", t.Group("player", t.Ranking(oldest, t.BuiltIn("age")), None)):
            return f"the {'oldest' if oldest else 'youngest'} player"
        case t.Quantified("a", group):
            return w.one_of(group)
        case t.Quantified(determiner, group):
            return f"{determiner} {w.group(group, False)}"
    raise no_wording(node)


def as_object(w: Wording, node: t.Players, closed: bool = False) -> str:
    """Players after a verb or a preposition."""
    words = w.players(node, closed)
    return "them" if words == "they" else words


def owner(w: Wording, node: t.Players) -> str:
    words = w.players(node)
    if _takes_apostrophe(node):
        apostrophe = "'" if _are_several(w, node) else "'s"
        return {"you": "your", "they": "their"}.get(words, words + apostrophe)
    return f"{w.bracket(words)}'s"


def remembered(w: Wording, of: t.Players | None, mark: t.Name) -> str:
    return join(maybe(w.owner, of), w.mark(mark))


def one_of(w: Wording, group: t.Group) -> str:
    joint = "" if group.noun == "other player" else " "
    return article(group.noun) + joint + w.group(group, False)


def group(w: Wording, node: t.Group, plural: bool) -> str:
    clause = w.clause("who", node.test, plural)
    if node.ranking and isinstance(node.ranking.by, t.Kinds) and clause.startswith("whose "):
        clause = f"who {clause}"  # Or it would be said of the cards.
    ranking = maybe(w.ranking, node.ranking)
    return join(inflect(node.noun, plural), ranking, clause)


def ranking(w: Wording, node: t.Ranking) -> str:
    if isinstance(node.by, t.Kinds):
        return f"with the {'most' if node.highest else 'fewest'} {w.kinds(node.by, True)}"
    return f"with the {'highest' if node.highest else 'lowest'} {w.quality(node.by)}"


def quality(w: Wording, node: t.Quality) -> str:
    return node.name if isinstance(node, t.BuiltIn) else w.variable(node.name)


# Cards


def is_a_pile(node: t.Node) -> bool:
    return isinstance(node, t.Pile) or node in _PILES


def cards(w: Wording, node: t.Cards, closed: bool = False) -> str:
    if closed and has_clause(node):
        return w.bracket(w.cards(node))
    if w.was_typed(node, "^all of "):
        return f"all of {w.loose_cards(evolve(node, at=NOWHERE))}"
    match node:
        case t.CardRole():
            return w.card_role(node)
        case t.AllChosen():
            return "the cards that anyone chose"
        case t.First(t.Half(t.Count(whole), rounded_up), among) if whole == among:
            return _half(w.loose_cards(among), rounded_up)
        case t.RememberedCard(of, mark):
            return f"the card remembered as {w.remembered(of, mark)}"
        case t.Pile(of, name):
            return f"{w.owner(of) if of else 'the'} {w.quoted(name)} pile"
        case t.Hand(of) if _owns_plainly(w, of) and not w.was_typed(node, "^the hand"):
            return f"{w.owner(of)} hand"
        case t.Hand(of):
            several = _are_several(w, of) or w.was_typed(node, "^the hands")
            return f"the {inflect('hand', several)} of {w.object(of)}"
        case t.Matching(kinds, t.Hand(of)) if _owns_plainly(w, of):
            return f"{w.owner(of)} {w.kinds(kinds, True)}"
        case t.Matching(t.Kind(None, "card", None, test), t.CardRole() as among) if not is_a_pile(
            among
        ):
            return join(w.cards(among), w.clause("that", test, w.is_plural(among)))
        case t.Matching():
            return f"the {_kinds_in(w, node, True)}"
        case t.First(t.Literal(1), among) if is_a_pile(among) or w.was_typed(node, "^the top"):
            return f"the top card of {w.cards(among)}"
        case t.First(count, among) if is_a_pile(among) or w.was_typed(node, "^the top"):
            return f"the top {w.counted(count, 'card')} of {w.cards(among)}"
        case t.First(count, t.Extreme(t.Hand() as hand) as among) if _owns_plainly(w, hand.of):
            return f"{w.operand(count)} of {w.loose_cards(hand)} {_rank(among)}"
        case t.First(count, among):
            return f"{w.operand(count)} of {w.loose_cards(among)}"
        case t.Random():
            return w.picked(node)
        case t.Extreme(among):
            return f"{_ranked(w, among)} {_rank(node)}"
    raise no_wording(node)


def picked(w: Wording, node: t.Cards, holder: t.Players | None = None) -> str:
    """Cards after a verb: `2 cards` of the `holder`'s own, `a random card from ...`."""
    if not isinstance(node, t.First | t.Random):
        return w.cards(node)
    kinds, among = parted(node.among)
    is_own = holder is not None and among == t.Hand(YOU if holder == YOU else t.Role("they"))
    if isinstance(node, t.First):
        is_plain = isinstance(node.count, t.Literal | t.Named)
        typed_from = w.was_typed(node, " from ")
        typed_of = w.was_typed(node, r'^(the top|("[^"]*"|\S+) of) ')
        if typed_of or not is_plain or not (is_own or typed_from):
            return w.cards(node)
    what = join("random" * isinstance(node, t.Random), w.kinds(kinds, w.value(node.count) != 1))
    count = article(what) if w.was_typed(node, "^an? ") else w.operand(node.count)
    return join(count, what, None if is_own else f"from {w.cards(among)}")


def loose_cards(w: Wording, node: t.Cards) -> str:
    """`your cards`, where `your hand` would not read well."""
    if isinstance(node, t.Hand) and _owns_plainly(w, node.of):
        return f"{w.owner(node.of)} cards"
    return w.cards(node)


def _rank(node: t.Extreme) -> str:
    return f"with the {'highest' if node.highest else 'lowest'} {node.attribute}"


def _ranked(w: Wording, among: t.Cards) -> str:
    match among:
        case t.Hand(of) if _owns_plainly(w, of):
            return f"{w.owner(of)} card"
        case t.Matching(_, t.Hand(of)) if _owns_plainly(w, of) and not has_clause(among):
            return w.cards(among)
        case t.CardRole():
            return w.cards(among)
    return w.bracket(w.cards(among))


def _owns_plainly(w: Wording, node: t.Players) -> bool:
    return _takes_apostrophe(node) and not _are_several(w, node)


def _kinds_in(w: Wording, node: t.Cards, plural: bool) -> str:
    match node:
        case t.Matching(t.Kind(None, "card", None, test), among) if _is_bare(among):
            clause = w.clause("that", test, plural)
            return join(inflect("card", plural), "in", w.cards(among), clause)
        case t.Matching(kinds, among):
            return f"{w.kinds(kinds, plural)} in {w.cards(among)}"
    return f"{inflect('card', plural)} in {w.cards(node)}"


def kinds(w: Wording, node: t.Kinds, plural: bool, closed: bool = False) -> str:
    """With no article: `red 7s`, `draw card that is wild`."""
    match node:
        case t.Either(kinds):
            return listed((w.kinds(kind, plural, closed) for kind in kinds), "or")
        case t.Kind(colour, sort, symbol, test):
            noun = inflect(sort, plural) if symbol is None else _symbol(w, symbol, plural)
            clause = w.clause("that", test, plural, closed)
            return join(maybe(w.colour_name, colour), noun, clause)
    raise no_wording(node)


def _symbol(w: Wording, symbol: t.Name, plural: bool) -> str:
    name = w.card_name(symbol)
    if not plural:
        return name
    return f"{name}s" if symbol.text.isdecimal() else f"{name} cards"


def a_card(w: Wording, node: t.Kinds, closed: bool = False) -> str:
    """With articles: `an 8`, `a 7 or a 0`."""
    if isinstance(node, t.Either):
        return listed((w.a_card(kind, closed) for kind in node.kinds), "or")
    assert isinstance(node, t.Kind)
    sound = node.colour or node.symbol
    words = w.kinds(node, False, closed)
    return f"{article(sound.text if sound else words)} {words}"


def things(w: Wording, node: t.Things, plural: bool) -> str:
    """What follows `for each`, `the number of` or `there are no`."""
    match node:
        case t.Group():
            return w.group(node, plural)
        case t.Role(role):
            return inflect(role, plural)
        case t.CardRole(role) if role != "this card" and not is_a_pile(node):
            return inflect(role, plural)
    return _kinds_in(w, node, plural)


# Numbers and colours


def number(w: Wording, node: t.Number, closed: bool = False) -> str:
    match node:
        case t.Arithmetic(left, operator, right):
            first = _side(w, left, _BINDS[operator], True)
            return f"{first} {operator} {_side(w, right, _BINDS[operator] + 1, closed)}"
        case _ if closed and has_clause(node):
            return w.bracket(w.number(node))
        case t.Literal(value):
            return str(value)
        case t.Named(name):
            return w.variable(name)
        case t.NumberRole(role):
            return role
        case t.Measure(of, quality) if _owns_plainly(w, of):
            return f"{w.owner(of)} {w.quality(quality)}"
        case t.Measure(of, quality):
            return f"the {w.quality(quality)} of {w.object(of)}"
        case t.Count(t.Cards() as cards) if w.was_typed(cards, "^(your|their) "):
            return f"the number of {w.loose_cards(cards)}"
        case t.Count(things):
            return f"the number of {w.things(things, True)}"
        case t.RememberedNumber(of, mark):
            return f"the number remembered as {w.remembered(of, mark)}"
        case t.Half(whole, rounded_up):
            return _half(w.term(whole), rounded_up)
        case t.Peak(highest, attribute, cards):
            rank = "highest" if highest else "lowest"
            return f"the {rank} {attribute} among {w.loose_cards(cards)}"
        case t.Total("number", cards) if w.was_typed(node, "^the sums? "):
            return f"the sum of {w.cards(cards)}"
        case t.Total(attribute, cards):
            return f"{_TOTALS[attribute]} {w.cards(cards)}"
    raise no_wording(node)


def _half(whole: str, rounded_up: bool) -> str:
    return f"half {whole}, rounded {'up' if rounded_up else 'down'}"


def _side(w: Wording, node: t.Number, binding: int, closed: bool) -> str:
    if isinstance(node, t.Arithmetic) and _BINDS[node.operator] < binding:
        return w.bracket(w.number(node))
    return w.number(node, closed)


def term(w: Wording, node: t.Number) -> str:
    """A number where a sum needs brackets."""
    return _side(w, node, _TERM, False)


def operand(w: Wording, node: t.Number) -> str:
    """A number that stands just before a noun."""
    return w.number(node) if is_short(node) else w.bracket(w.number(node))


def counted(w: Wording, count: t.Number, noun: str) -> str:
    return f"{w.operand(count)} {inflect(noun, w.value(count) != 1)}"


def colour(w: Wording, node: t.Colour, closed: bool = False) -> str:
    match node:
        case t.ColourName(name):
            return w.colour_name(name)
        case t.ColourRole(role):
            return role.replace("colour", w.colour_word())
        case t.RememberedColour(of, mark):
            return f"the {w.colour_word()} remembered as {w.remembered(of, mark)}"
        case t.ColourOf(cards):
            return f"the {w.colour_word()} of {w.cards(cards, closed)}"
    raise no_wording(node)


def symbol(w: Wording, node: t.Symbol, closed: bool = False) -> str:
    match node:
        case t.ChosenSymbol():
            return "the chosen symbol"
        case t.RememberedSymbol(of, mark):
            return f"the symbol remembered as {w.remembered(of, mark)}"
        case t.SymbolOf(cards):
            return f"the symbol of {w.cards(cards, closed)}"
    raise no_wording(node)


def is_short(number: t.Number) -> bool:
    """Whether it reads well before a noun, as in `that many cards`."""
    if isinstance(number, t.Measure):
        return number.of == YOU and isinstance(number.quality, t.Named)
    return isinstance(number, t.Literal | t.Named) or number == t.NumberRole("that many")


def parted(cards: t.Cards) -> tuple[t.Kinds, t.Cards]:
    """Which cards, and from where."""
    return (cards.kinds, cards.among) if isinstance(cards, t.Matching) else (t.Kind(), cards)


def spared(node: t.Permission) -> t.Kinds | None:
    """The cards that a ban leaves, if it can be said as `you may only`."""
    match node:
        case t.Permission(
            "may not", "play" | "answer", t.Kind(None, "card", None, t.Not(t.IsKind(kinds)))
        ):
            return kinds
    return None


def has_clause(node: t.Node) -> bool:
    return any(isinstance(each, t.Test) for each in node.walk())


def _is_bare(cards: t.Cards) -> bool:
    """Whether a clause after these cards can only be said of them."""
    return isinstance(cards, t.CardRole | t.Pile) or (
        isinstance(cards, t.Hand) and isinstance(cards.of, t.Role | t.Person | t.Related)
    )


def _takes_apostrophe(node: t.Players) -> bool:
    match node:
        case t.Role(role):
            return not role.startswith("player ")
        case t.Quantified(_, group):
            return group.ranking is None and group.test is None
    return isinstance(node, t.Person | t.Related)
