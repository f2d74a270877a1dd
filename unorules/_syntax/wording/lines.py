"""The words for whole lines: declarations, the parts of a rule, and the steps of an example."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from typing import TYPE_CHECKING

from unorules._syntax import tree as t
from unorules._syntax.shapes import WITH_A_COLON
from unorules._syntax.wording.english import inflect, join, maybe, option_value
from unorules._syntax.wording.nouns import spared
from unorules._syntax.wording.piles import way_up
from unorules._syntax.wording.vocabulary import no_wording

if TYPE_CHECKING:
    from unorules._syntax.wording import Wording

INDENT = "  "
_FACTS = (
    *(t.AboutPlayers, t.AboutCards, t.Compare, t.SameColour, t.ThereIs),
    *(t.TableMarked, t.IsRemembered, t.Switched, t.WasChosen, t.TurnOf, t.TableState),
    t.PileIs,
)
_OWNED_EVENTS = ("turn starts", "turn ends", "hand changes")


def say(w: Wording, node: t.Node) -> str:
    """Of a node with a block, this is the heading, without its colon."""
    match node:
        case t.Statement():
            return w.statement(node)
        case t.Part():
            return w.part(node)
        case t.Declaration():
            return w.declaration(node)
        case t.Step():
            return w.step(node)
        case t.File():
            return "\n".join(w.lines(node))
        case t.Test():
            return w.condition(node) if _is_condition(node) else w.test(node, False)
    return _phrase(w, node)


def _phrase(w: Wording, node: t.Node) -> str:
    match node:
        case t.Players():
            return w.players(node)
        case t.Cards():
            return w.cards(node)
        case t.Kinds():
            return w.a_card(node)
        case t.Number():
            return w.number(node)
        case t.Colour():
            return w.colour(node)
        case t.Symbol():
            return w.symbol(node)
        case t.Choice():
            return w.choice(node)
        case t.Duration():
            return w.duration(node)
        case t.Event():
            return w.event(node)
        case t.Group():
            return w.group(node, False)
        case t.Ranking():
            return w.ranking(node)
        case t.BuiltIn():
            return w.quality(node)
        case t.Comparison():
            return w.comparison(node)
        case t.HowMany():
            return w.how_many(node)
        case t.Alternative():
            return w.alternative(node)
        case t.CardFact():
            return w.card_fact(node)
        case t.SymbolRange(first, last):
            return f"{first} to {last}"
        case t.Face(typed=True):
            return node.text
        case t.Face(colour, symbol):
            return join(maybe(w.colour_name, colour), w.card_name(symbol))
        case t.Name():
            return w.quoted(node)
    raise no_wording(node)


def lines(w: Wording, node: t.Node) -> Iterator[str]:
    if not isinstance(node, t.File):
        yield w.say(node) + ":" * isinstance(node, WITH_A_COLON)
    indent = "" if isinstance(node, t.File) else INDENT
    for each in getattr(node, "body", ()):
        yield from (indent + line for line in w.lines(each))
    match getattr(node, "otherwise", ()):
        case (t.If() as only,):
            first, *rest = w.lines(only)
            yield from (f"otherwise, {first}", *rest)
        case block if block:
            yield from w.lines(t.Otherwise(None, block))


# The parts of a rule


def part(w: Wording, node: t.Part) -> str:
    match node:
        case t.Trigger(events, condition):
            return _guarded(w, f"when {' or '.join(map(w.event, events))}", condition)
        case t.Replacement(event, condition):
            return _guarded(w, f"instead of {w.event(event)}", condition)
        case t.Effect(kinds, as_well, condition):
            heading = f"effect of {w.a_card(kinds)}" + ", as well" * as_well
            return _guarded(w, heading, condition)
        case t.Action(name, timing, naming, condition):
            whom = f", naming {w.object(naming)}" if naming else ""
            return _guarded(w, f"action {w.action(name)} {timing}{whom}", condition)
        case t.Exemption(rule, condition):
            return f"rule {w.rule_name(rule)} does not apply {w.guard(condition)}"
        case t.Permission() | t.Ban() | t.ColourBan() | t.Sight() | t.Claim():
            said = w.claim(node) if isinstance(node, t.Claim) else w.permission(node)
            words, condition = _played_on(w, said, node.condition)
            if condition is None or condition.at.column > node.at.column:
                return _guarded(w, words, condition)
            return f"{w.guard(condition)}, {words}"
    raise no_wording(node)


def _played_on(w: Wording, words: str, condition: t.Test | None) -> tuple[str, t.Test | None]:
    """`you may play a 6 on a 9` ends its condition with a test of the top card."""
    *rest, last = condition.tests if isinstance(condition, t.AllOf) else (condition,)
    tests = tuple(filter(None, rest))
    guard = t.AllOf(tests) if len(tests) > 1 else next(iter(tests), None)
    match last:
        case t.AboutCards() if way_up(last) and w.was_typed(last, "^you may not "):
            return f"{words} {way_up(last)}", guard
        case t.PileIs(pile) if w.was_typed(last, "^you (may|must) "):
            return f"{words} on {w.cards(pile)}", guard
        case t.AboutCards(_, t.IsKind(under)) if w.was_typed(last, "^you .* on "):
            return f"{words} on {w.a_card(under)}", guard
    return words, condition


def _guarded(w: Wording, words: str, condition: t.Test | None) -> str:
    return words if condition is None else f"{words}, {w.guard(condition)}"


def permission(w: Wording, node: t.Permission | t.Ban | t.ColourBan | t.Sight) -> str:
    """Without its condition."""
    you = w.role("you")
    if isinstance(node, t.Ban):
        return f"{you} may not use {w.action(node.action)}"
    if isinstance(node, t.ColourBan):
        return f"{you} may not call {w.colour(node.colour)}"
    if isinstance(node, t.Sight):
        return join(you, "may see", "the backs of" * node.backs, w.cards(node.cards))
    verb, manner = {
        "play": ("play", ""),
        "jump": ("play", "out of turn"),
        "answer": ("answer a penalty with", ""),
        "add": ("add", "to your play"),
    }[node.way]
    if (only := spared(node)) and w.was_typed(node, "^you may only "):
        return join(you, "may only", verb, w.a_card(only))
    card = w.a_card(node.kinds)
    is_long = any(isinstance(each, t.Test) for each in node.kinds.walk())
    return join(you, node.mode, verb, *((manner, card) if is_long else (card, manner)))


def event(w: Wording, node: t.Event) -> str:
    """What follows `when` or `instead of`."""
    name, who = node.name, node.who
    if name == "the effect" and node.kinds:
        return f"the effect of {w.a_card(node.kinds)}"
    if who is None or name.partition(" ")[0].endswith("ing"):
        return join(maybe(w.object, who), name, w.cause(node))
    if name in _OWNED_EVENTS:
        return f"{w.owner(who)} {name}"
    card = maybe(w.a_card, node.kinds)
    action = maybe(w.action, node.action)
    holding = maybe(w.holding, node.holding)
    return w.sentence(who, join(name, card, action, holding, w.cause(node)))


def cause(w: Wording, node: t.Event) -> str | None:
    if node.by is None:
        return node.cause
    return f"{'to' if node.name.endswith('turn') else 'from'} {w.a_card(node.by)}"


# Declarations


def declaration(w: Wording, node: t.Declaration) -> str:
    match node:
        case t.Title(kind, name):
            return f"{kind} {w.quoted(name)}"
        case t.BasedOn(file):
            return f"based on {w.quoted(file)}"
        case t.Uses(files):
            return f"uses {_texts(w, files)}"
        case t.Beats(winner, files):
            return join(maybe(w.quoted, winner), "beats", _texts(w, files))
        case t.NeedsRule(rule):
            return f"needs rule {w.rule_name(rule)}"
        case t.NeedsCard(kinds):
            return f"needs {w.a_card(kinds)}"
        case t.PlayerRange(fewest, most):
            return f"players {fewest}" + f" to {most}" * (most != fewest)
        case t.Teams(size):
            return f"players form teams of {size}"
        case t.Decks(count, condition):
            return _guarded(w, f"play with {w.counted(count, 'deck')}", condition)
        case t.Colours(word, names, back):
            colours = ", ".join(map(w.colour_name, names))
            return join(inflect(word, len(names) > 1), colours, "on the back" * back)
        case t.CardDeclaration(symbols, facts):
            said = ", ".join(map(w.card_fact, facts))
            return _symbols(w, symbols) + (said and f": {said}")
        case t.Option(name, default, lowest, highest):
            words = f"option {w.quoted(name)} is {w.setting(default)}"
            if lowest and highest:
                words += f", from {w.number(lowest)} to {w.number(highest)}"
            return words
        case t.SetOption(name, value, condition):
            return _guarded(w, f"set {w.quoted(name)} to {w.setting(value)}", condition)
        case t.PileDeclaration():
            return w.pile_declaration(node)
        case t.Counter():
            return _counter(w, node)
        case t.Rule(name, order, others):
            place = f", {order} {', '.join(map(w.rule_name, others))}" if order else ""
            return f"rule {w.rule_name(name)}{place}"
        case t.DropRules(rules):
            dropped = ", ".join(map(w.rule_name, rules))
            return f"drop {inflect('rule', len(rules) > 1)} {dropped}"
        case t.DropCards(symbols):
            return f"drop {_symbols(w, symbols)}"
        case t.Example(title):
            return f"example {w.quoted(title)}"
    raise no_wording(node)


def setting(w: Wording, value: int | bool) -> str:
    return option_value(value)


def card_fact(w: Wording, node: t.CardFact) -> str:
    match node:
        case t.CardFact("in", t.Number() as count, t.Name() as colour):
            return f"{w.number(count)} in {w.colour_name(colour)}"
        case t.CardFact("points", t.Number() as points):
            return w.counted(points, "point")
        case t.CardFact("value", t.Number() as value):
            return f"value {w.number(value)}"
        case t.CardFact("tagged", _, t.Name() as tag):
            return f"tagged {w.tag(tag)}"
    fact = node.fact.replace("colour", w.colour_word())
    return join(maybe(w.number, node.number), fact)


def _texts(w: Wording, names: Iterable[t.Name]) -> str:
    return ", ".join(map(w.quoted, names))


def _symbols(w: Wording, symbols: tuple[t.Name | t.SymbolRange, ...]) -> str:
    several = len(symbols) > 1 or isinstance(symbols[0], t.SymbolRange)
    names = (w.card_name(s) if isinstance(s, t.Name) else w.say(s) for s in symbols)
    return f"{inflect('card', several)} {', '.join(names)}"


def _counter(w: Wording, node: t.Counter) -> str:
    words = f"counter {w.quoted(node.name)}"
    if node.holder != "table":
        words += f" for each {node.holder.replace('pile', 'discard pile')}"
    if node.start:
        words += f", starting at {w.number(node.start)}"
    if node.span != "round" or w.was_typed(node, "lasting the rounds?(,| in|$)"):
        words += f", lasting the {node.span}"
    return words + ", in secret" * node.secret


# Examples


def step(w: Wording, node: t.Step) -> str:
    match node:
        case t.Playing(files, players):
            names = ", ".join(map(w.person, players))
            return join("playing", _texts(w, files), "with", names)
        case t.Lay():
            return _lay(w, node)
        case t.Deed(who, "reports", _, t.Name() as name, target):
            on = f"on {w.person(target)}" if target else None
            return join("the host reports", w.action(name), "for", w.person(who), on)
        case t.Deed(who):
            return w.sentence(t.Person(who), w.move(node))
        case t.ByHand(statement):
            return f"by hand, {w.statement(statement)}"
        case t.Expect(condition):
            return f"expect {w.condition(condition)}"
        case t.ExpectMove(deed, allowed):
            mode = "may" if allowed else "may not"
            return f"expect {w.person(deed.who)} {mode} {w.move(deed)}"
        case t.ExpectHand(who, faces, None):
            return f"expect {w.person(who)} holds only {w.faces(faces)}"
        case t.ExpectHand(who, faces, t.Name() as viewer):
            seen = w.faces(faces) if faces else "nothing"
            return f"expect {w.person(viewer)} sees {seen} in {w.person(who)}'s hand"
        case t.ExpectStatus(who, status):
            return f"expect {w.person(who)} {status}"
    raise no_wording(node)


def faces(w: Wording, faces: tuple[t.Face, ...]) -> str:
    return ", ".join(map(w.say, faces)) or "no cards"


def _lay(w: Wording, node: t.Lay) -> str:
    number = None if node.number is None else str(node.number)
    if node.pile:
        pile = t.Pile(t.Person(node.who) if node.who else None, node.pile)
        return f"{w.cards(pile)} is {w.faces(node.faces)}"
    if node.who and node.is_partial:
        rest = join(number, "other" * bool(node.faces), inflect("card", node.number != 1))
        named = f"{w.faces(node.faces)} and" if node.faces else None
        return join(w.person(node.who), "holds", named, rest)
    if node.who:
        cards = w.faces(node.faces) if node.what == "holds" else None
        return join(w.person(node.who), node.what, cards, number)
    if node.colour:
        return f"the {w.colour_word()} is {w.colour_name(node.colour)}"
    if number or node.what.endswith((" card", " pile")):
        return f"{node.what} is {number or w.faces(node.faces)}"
    return node.what


def move(w: Wording, node: t.Deed) -> str:
    match node:
        case t.Deed(_, "chooses", _, t.Name() as answer):
            return f"choose {answer.text}"
        case t.Deed(_, "uses", _, t.Name() as name, target):
            return join("use", w.action(name), f"on {w.person(target)}" if target else None)
        case t.Deed(_, "plays", cards, pile, _, claimed):
            said = claimed.text if isinstance(claimed, t.Name) else maybe(w.say, claimed)
            on = f"on {w.quoted(pile)}" if pile else None
            return join("play", w.faces(cards), on, said and f"as {said}")
        case t.Deed(_, "takes"):
            return "take the penalty"
        case t.Deed(_, "joins" | "leaves"):
            return node.verb.removesuffix("s")
    return f"{node.verb.removesuffix('s')} {w.faces(node.faces)}"


def _is_condition(node: t.Test) -> bool:
    match node:
        case t.Not(test) | t.AllOf((test, *_)) | t.AnyOf((test, *_)):
            return _is_condition(test)
    return isinstance(node, _FACTS)
