"""The words for whole lines: declarations, the parts of a rule, and the steps of an example."""

from __future__ import annotations

from collections.abc import Iterable, Iterator

from unorules._syntax import tree as t
from unorules._syntax.wording.english import inflect, join, maybe
from unorules._syntax.wording.statements import Statements
from unorules._syntax.wording.vocabulary import no_wording

INDENT = "  "
_WITH_COLON = (
    *(t.Trigger, t.Replacement, t.Effect, t.Action),
    *(t.If, t.Offer, t.Otherwise, t.ForEach, t.Repeat, t.RepeatUntil),
)
_FACTS = (
    *(t.AboutPlayers, t.AboutCards, t.Compare, t.SameColour, t.ThereIs),
    *(t.TableMarked, t.IsRemembered, t.Switched, t.WasChosen, t.TurnOf, t.TableState),
)
_OWNED_EVENTS = ("turn starts", "turn ends", "hand changes")


class Wording(Statements):
    """`say` words any node, and `lines` a node with all that stands under it."""

    def say(self, node: t.Node) -> str:
        """Of a node with a block, this is the heading, without its colon."""
        match node:
            case t.Statement():
                return self.statement(node)
            case t.Part():
                return self.part(node)
            case t.Declaration():
                return self.declaration(node)
            case t.Step():
                return self.step(node)
            case t.File():
                return "\n".join(self.lines(node))
            case t.Test():
                return self.condition(node) if _is_condition(node) else self.test(node, False)
        return self._phrase(node)

    def _phrase(self, node: t.Node) -> str:
        match node:
            case t.Players():
                return self.players(node)
            case t.Cards():
                return self.cards(node)
            case t.Kinds():
                return self.a_card(node)
            case t.Number():
                return self.number(node)
            case t.Colour():
                return self.colour(node)
            case t.Choice():
                return self.choice(node)
            case t.Duration():
                return self.duration(node)
            case t.Event():
                return self.event(node)
            case t.Group():
                return self.group(node, False)
            case t.Ranking():
                return self.ranking(node)
            case t.BuiltIn():
                return self.quality(node)
            case t.Comparison():
                return self.comparison(node)
            case t.HowMany():
                return self.how_many(node)
            case t.Alternative():
                return self.alternative(node)
            case t.CardFact():
                return self.card_fact(node)
            case t.SymbolRange(first, last):
                return f"{self.numeral(first)} to {self.numeral(last)}"
            case t.Face(colour, symbol):
                return join(maybe(self.colour_name, colour), self.card_name(symbol))
            case t.Name():
                return self.quoted(node)
        raise no_wording(node)

    def lines(self, node: t.Node) -> Iterator[str]:
        if not isinstance(node, t.File):
            yield self.say(node) + ":" * isinstance(node, _WITH_COLON)
        indent = "" if isinstance(node, t.File) else INDENT
        for each in getattr(node, "body", ()):
            yield from (indent + line for line in self.lines(each))
        match getattr(node, "otherwise", ()):
            case (t.If() as only,):
                first, *rest = self.lines(only)
                yield from (f"otherwise, {first}", *rest)
            case block if block:
                yield from self.lines(t.Otherwise(None, block))

    # The parts of a rule

    def part(self, node: t.Part) -> str:
        match node:
            case t.Trigger(events, condition):
                return self._guarded(f"when {' or '.join(map(self.event, events))}", condition)
            case t.Replacement(event, condition):
                return self._guarded(f"instead of {self.event(event)}", condition)
            case t.Effect(kinds, as_well, condition):
                heading = f"effect of {self.a_card(kinds)}" + ", as well" * as_well
                return self._guarded(heading, condition)
            case t.Action(name, timing, naming, condition):
                whom = f", naming {self.object(naming)}" if naming else ""
                return self._guarded(f"action {self.action(name)} {timing}{whom}", condition)
            case t.Exemption(rule, condition):
                return f"rule {self.rule_name(rule)} does not apply {self.guard(condition)}"
            case t.Permission() | t.Ban() | t.ColourBan() | t.Sight():
                words, condition = self._played_on(self.permission(node), node.condition)
                if condition is None or condition.at.column > node.at.column:
                    return self._guarded(words, condition)
                return f"{self.guard(condition)}, {words}"
        raise no_wording(node)

    def _played_on(self, words: str, condition: t.Test | None) -> tuple[str, t.Test | None]:
        """`you may play a 6 on a 9` ends its condition with a test of the top card."""
        *rest, last = condition.tests if isinstance(condition, t.AllOf) else (condition,)
        match last:
            case t.AboutCards(_, t.IsKind(under)) if self.was_typed(last, "^you .* on "):
                tests = tuple(filter(None, rest))
                guard = t.AllOf(tests) if len(tests) > 1 else next(iter(tests), None)
                return f"{words} on {self.a_card(under)}", guard
        return words, condition

    def _guarded(self, words: str, condition: t.Test | None) -> str:
        return words if condition is None else f"{words}, {self.guard(condition)}"

    def permission(self, node: t.Permission | t.Ban | t.ColourBan | t.Sight) -> str:
        """Without its condition."""
        you = self.role("you")
        if isinstance(node, t.Ban):
            return f"{you} may not use {self.action(node.action)}"
        if isinstance(node, t.ColourBan):
            return f"{you} may not call {self.colour(node.colour)}"
        if isinstance(node, t.Sight):
            return join(you, "may see", "the backs of" * node.backs, self.cards(node.cards))
        verb, manner = {
            "play": ("play", ""),
            "jump": ("play", "out of turn"),
            "answer": ("answer a penalty with", ""),
            "add": ("add", "to your play"),
        }[node.way]
        card = self.a_card(node.kinds)
        is_long = any(isinstance(each, t.Test) for each in node.kinds.walk())
        return join(you, node.mode, verb, *((manner, card) if is_long else (card, manner)))

    def event(self, node: t.Event) -> str:
        """What follows `when` or `instead of`."""
        name, who = node.name, node.who
        if name == "the effect" and node.kinds:
            return f"the effect of {self.a_card(node.kinds)}"
        if who is None or name.partition(" ")[0].endswith("ing"):
            return join(maybe(self.object, who), name, node.cause)
        if name in _OWNED_EVENTS:
            return f"{self.owner(who)} {name}"
        card = maybe(self.a_card, node.kinds)
        action = maybe(self.action, node.action)
        holding = maybe(self.holding, node.holding)
        return self.sentence(who, join(name, card, action, holding, node.cause))

    # Declarations

    def declaration(self, node: t.Declaration) -> str:
        match node:
            case t.Title(kind, name):
                return f"{kind} {self.quoted(name)}"
            case t.BasedOn(file):
                return f"based on {self.quoted(file)}"
            case t.Uses(files):
                return f"uses {self._texts(files)}"
            case t.Beats(winner, files):
                return join(maybe(self.quoted, winner), "beats", self._texts(files))
            case t.NeedsRule(rule):
                return f"needs rule {self.rule_name(rule)}"
            case t.NeedsCard(kinds):
                return f"needs {self.a_card(kinds)}"
            case t.PlayerRange(fewest, most):
                return f"players {fewest}" + f" to {most}" * (most != fewest)
            case t.Teams(size):
                return f"players form teams of {self.numeral(size)}"
            case t.Decks(count):
                return f"play with {self.counted(count, 'deck')}"
            case t.Colours(word, names, back):
                colours = ", ".join(map(self.colour_name, names))
                return join(inflect(word, len(names) > 1), colours, "on the back" * back)
            case t.CardDeclaration(symbols, facts):
                said = ", ".join(map(self.card_fact, facts))
                return self._symbols(symbols) + (said and f": {said}")
            case t.Option(name, default, lowest, highest):
                words = f"option {self.quoted(name)} is {self.setting(default)}"
                if lowest and highest:
                    words += f", from {self.number(lowest)} to {self.number(highest)}"
                return words
            case t.SetOption(name, value):
                return f"set {self.quoted(name)} to {self.setting(value)}"
            case t.Counter():
                return self._counter(node)
            case t.Rule(name, order, others):
                place = f", {order} {', '.join(map(self.rule_name, others))}" if order else ""
                return f"rule {self.rule_name(name)}{place}"
            case t.DropRules(rules):
                dropped = ", ".join(map(self.rule_name, rules))
                return f"drop {inflect('rule', len(rules) > 1)} {dropped}"
            case t.DropCards(symbols):
                return f"drop {self._symbols(symbols)}"
            case t.Example(title):
                return f"example {self.quoted(title)}"
        raise no_wording(node)

    def setting(self, value: int | bool) -> str:
        return ("no", "yes")[value] if isinstance(value, bool) else self.numeral(value)

    def card_fact(self, node: t.CardFact) -> str:
        match node:
            case t.CardFact("in", t.Number() as count, t.Name() as colour):
                return f"{self.number(count)} in {self.colour_name(colour)}"
            case t.CardFact("points", t.Number() as points):
                return self.counted(points, "point")
            case t.CardFact("value", t.Number() as value):
                return f"value {self.number(value)}"
            case t.CardFact("tagged", _, t.Name() as tag):
                return f"tagged {self.tag(tag)}"
        fact = node.fact.replace("colour", self.colour_word())
        return join(maybe(self.number, node.number), fact)

    def _texts(self, names: Iterable[t.Name]) -> str:
        return ", ".join(map(self.quoted, names))

    def _symbols(self, symbols: tuple[t.Name | t.SymbolRange, ...]) -> str:
        several = len(symbols) > 1 or isinstance(symbols[0], t.SymbolRange)
        names = (self.card_name(s) if isinstance(s, t.Name) else self.say(s) for s in symbols)
        return f"{inflect('card', several)} {', '.join(names)}"

    def _counter(self, node: t.Counter) -> str:
        words = f"counter {self.quoted(node.name)}"
        if node.holder != "table":
            words += f" for each {node.holder}"
        if node.start:
            words += f", starting at {self.number(node.start)}"
        if node.span != "round" or self.was_typed(node, "lasting the rounds?(,| in|$)"):
            words += f", lasting the {node.span}"
        return words + ", in secret" * node.secret

    # Examples

    def step(self, node: t.Step) -> str:
        match node:
            case t.Playing(files, players):
                names = ", ".join(map(self.person, players))
                return join("playing", self._texts(files), "with", names)
            case t.Lay():
                return self._lay(node)
            case t.Deed(who, "reports", _, t.Name() as name, target):
                on = f"on {self.person(target)}" if target else None
                return join("the host reports", self.action(name), "for", self.person(who), on)
            case t.Deed(who):
                return self.sentence(t.Person(who), self._move(node))
            case t.ByHand(statement):
                return f"by hand, {self.statement(statement)}"
            case t.Expect(condition):
                return f"expect {self.condition(condition)}"
            case t.ExpectMove(deed, allowed):
                mode = "may" if allowed else "may not"
                return f"expect {self.person(deed.who)} {mode} {self._move(deed)}"
            case t.ExpectHand(who, faces, None):
                return f"expect {self.person(who)} holds only {self.faces(faces)}"
            case t.ExpectHand(who, faces, t.Name() as viewer):
                seen = self.faces(faces) if faces else "nothing"
                return f"expect {self.person(viewer)} sees {seen} in {self.person(who)}'s hand"
            case t.ExpectStatus(who, status):
                return f"expect {self.person(who)} {status}"
        raise no_wording(node)

    def faces(self, faces: tuple[t.Face, ...]) -> str:
        return ", ".join(map(self.say, faces)) or "no cards"

    def _lay(self, node: t.Lay) -> str:
        number = None if node.number is None else self.numeral(node.number)
        if node.who:
            cards = self.faces(node.faces) if node.what == "holds" else None
            return join(self.person(node.who), node.what, cards, number)
        if node.colour:
            return f"the {self.colour_word()} is {self.colour_name(node.colour)}"
        if number or node.what.endswith((" card", " pile")):
            return f"{node.what} is {number or self.faces(node.faces)}"
        return node.what

    def _move(self, node: t.Deed) -> str:
        match node:
            case t.Deed(_, "chooses", _, t.Name() as answer):
                return f"choose {answer.text}"
            case t.Deed(_, "uses", _, t.Name() as name, target):
                return join(
                    "use", self.action(name), f"on {self.person(target)}" if target else None
                )
            case t.Deed(_, "takes"):
                return "take the penalty"
            case t.Deed(_, "leaves"):
                return "leave"
        return f"{node.verb.removesuffix('s')} {self.faces(node.faces)}"


def _is_condition(node: t.Test) -> bool:
    match node:
        case t.Not(test) | t.AllOf((test, *_)) | t.AnyOf((test, *_)):
            return _is_condition(test)
    return isinstance(node, _FACTS)
