"""The rules as they stand tonight: options have their values, and what can't happen is gone."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from pathlib import PureWindowsPath
from typing import Any, TypeVar

from attrs import evolve, fields, frozen

from unorules._check.checker import Checked
from unorules._check.fitting import RELATIONS
from unorules._combine.layers import RuleFile
from unorules._combine.ruleset import Stated
from unorules._diagnostics import printable
from unorules._syntax import tree as t

N = TypeVar("N", bound=t.Node)

ALWAYS, NEVER = t.AllOf(()), t.AnyOf(())
SETTING_UP = "a round starts", "the cards are dealt"
OWING = "owing cards", "owing turns", "taking a penalty", "take a penalty", "a penalty is settled"
AFTER_THE_ROUND = "a round ends", "a round has been scored", "win the round", "winning the match"
YOU = t.Role("you")
NONE = t.Comparison("exactly", t.Literal(0))
SOME = t.Comparison("at least", t.Literal(1))
HOLDS_NOTHING = t.Holds(NONE, t.Kind())


@frozen(eq=False)
class LiveRule:
    """`exceptions` say when it does not apply, each with the rule that makes it."""

    stated: Stated[t.Rule]
    parts: tuple[t.Part, ...]
    prose: tuple[t.Prose, ...]
    exceptions: tuple[tuple[t.Test, Stated[t.Rule]], ...]

    @property
    def name(self) -> t.Name:
        return self.stated.node.name

    def nodes(self) -> list[t.Node]:
        return walk(self.parts)


def title_of(file: RuleFile) -> str:
    """A file without a title goes by its name, which may have anything in it."""
    return " ".join(printable(file.title).split()) or file_name(file)


def file_name(file: RuleFile) -> str:
    """Without its folder, which is nothing to a reader."""
    return printable(PureWindowsPath(file.source.name).name).strip() or "untitled"


def walk(roots: Iterable[t.Node]) -> list[t.Node]:
    return [node for root in roots for node in root.walk()]


def events_of(part: t.Node) -> tuple[t.Event, ...]:
    if isinstance(part, t.Trigger):
        return part.events
    return (part.event,) if isinstance(part, t.Replacement) else ()


def without_prose(block: t.Block) -> t.Block:
    return tuple(line for line in block if not isinstance(line, t.Prose | t.Advice))


class Tonight:
    """`making` has the rules that offer each action; `replacing`, the places of those that took
    another's place; and `cards`, each symbol's indexes in the deck."""

    def __init__(self, checked: Checked) -> None:
        self.checked, self.set, self.deck = checked, checked.rules, checked.deck
        self.title = title_of(self.set.game)
        self.fit = checked.fitter.fit
        stated_nodes = checked.rules.nodes()
        self._actions = {n.name.key for n in stated_nodes if isinstance(n, t.Action)}
        self._has_penalties = any(isinstance(node, t.Owe) for node in stated_nodes)
        live = {stated: self._rule(stated) for stated in self.set.rules}
        self.rules = [rule for rule in live.values() if rule]
        self.precedence = [rule for each in self.set.precedence if (rule := live[each])]

        self.cards: dict[str, list[int]] = {key: [] for key in self.set.cards}
        for card, symbol in enumerate(self.deck.symbol):
            self.cards[symbol].append(card)
        self.cards = {key: cards for key, cards in self.cards.items() if cards}
        self.effects = {key: self._block(self.set.cards[key].effect) for key in self.cards}

        self.nodes = walk(line for effect in self.effects.values() for line in effect)
        for rule in self.rules:
            self.nodes += rule.nodes() + walk(test for test, _ in rule.exceptions)
        self._by_kind: dict[type, list[Any]] = defaultdict(list)
        for node in self.nodes:
            self._by_kind[type(node)].append(node)
        self.named = {rule.name.key: rule for rule in self.rules}
        self.making: dict[str, list[LiveRule]] = defaultdict(list)
        for rule in self.rules:
            for key in {part.name.key for part in rule.parts if isinstance(part, t.Action)}:
                self.making[key].append(rule)
        self.replacing = {gone.by.node.at for gone in self.set.overruled}
        own_games = (f for f in self.set.files if f.kind == "game" and not f.source.bundled)
        used = {name for game in own_games for name in game.builds_on}
        self.house_rules = [f for f in self.set.files if f.added or f.source.name in used]
        self.calls = self._calls()
        self.keeps_score = self.has(t.Score) or any(
            self.has(t.BuiltIn, name=name) for name in ("score", "round score")
        )
        self.players_can_leave = any(
            not node.outcome.startswith("win") for node in self.each(t.Outcome)
        )

    def each(self, kind: type[N]) -> Iterator[N]:
        return iter(self._by_kind.get(kind, ()))

    def has(self, kind: type[t.Node], **values: object) -> bool:
        """Whether the rules say anything of this kind, with these values in its fields."""
        return any(
            all(getattr(node, name) == value for name, value in values.items())
            for node in self.each(kind)
        )

    def reads(self, attribute: str) -> bool:
        """Whether any rule looks at the cards' `points` or `value`."""
        readers = t.Total, t.AttributeIs, t.Extreme
        return any(self.has(kind, attribute=attribute) for kind in readers) or (
            attribute == "points" and self.has(t.BuiltIn, name="points in hand")
        )

    def origin(self, file: RuleFile) -> tuple[str, ...]:
        """The mark on what a house rule brings. The game's own rules have none."""
        return (f"House rule: {title_of(file)}",) if file in self.house_rules else ()

    def _calls(self) -> dict[str, t.Name]:
        """The marks that only record that a player has made some action this turn."""
        changes = Counter(n.mark.key for n in self.nodes if isinstance(n, t.Mark | t.Unmark))
        return {
            line.mark.key: action.name
            for action in self.each(t.Action)
            for line in without_prose(action.body)
            if isinstance(line, t.Mark) and without_prose(action.body) == (line,)
            if line == t.Mark(YOU, line.mark, t.UntilEnd("turn")) and changes[line.mark.key] == 1
        }

    def folded(self, node: Any) -> Any:
        if isinstance(node, tuple):
            return tuple(map(self.folded, node))
        if not isinstance(node, t.Node) or isinstance(node, t.Name):
            return node
        if isinstance(node, t.Named) and (value := self.set.constant(node)) is not None:
            return t.Literal(value)
        if isinstance(node, t.WasChosen):
            return node  # It names an answer, even if an option has that name too.
        changes: dict[str, Any] = {
            name: (self._block if name in ("body", "otherwise") else self.folded)(
                getattr(node, name)
            )
            for name in (each.name for each in fields(type(node)) if each.name != "at")
        }
        return self._simpler(evolve(node, **changes))

    def _simpler(self, node: t.Node) -> t.Node:
        match node:
            case t.Switched(t.Literal(value), setting):
                return _truth(bool(value) == (setting == "yes"))
            case t.Compare(t.Literal(value), t.Comparison(relation, t.Literal(bound))):
                return _truth(RELATIONS[relation](value, bound))
            case t.AboutCards(_, test) if not self._can_fit(test):
                return NEVER
            case t.Not(t.Not(test)):
                return test
            case t.Not(test) if test in (ALWAYS, NEVER):
                return _truth(test == NEVER)
            case t.AllOf(tests):
                kept = tuple(test for test in tests if self._can_fit(t.Not(test))) or tests[:1]
                return NEVER if NEVER in kept else kept[0] if len(kept) == 1 else t.AllOf(kept)
            case t.AnyOf(tests):
                kept = tuple(filter(self._can_fit, tests)) or tests[:1]
                return ALWAYS if ALWAYS in kept else kept[0] if len(kept) == 1 else t.AnyOf(kept)
            case t.Either(kinds):
                some = tuple(filter(self._can_fit, kinds)) or kinds
                return some[0] if len(some) == 1 else t.Either(some)
        return node

    def _can_fit(self, node: t.Kinds | t.Test | None) -> bool:
        if node is None or node in (NEVER, t.Not(ALWAYS)):
            return node is None
        if any(each in (ALWAYS, NEVER) for each in node.walk()):
            return True
        return bool(self.fit(node).sometimes)

    def _block(self, block: t.Block) -> t.Block:
        lines: list[t.Statement] = []
        for line in map(self.folded, block):
            if isinstance(line, t.If) and line.condition in (ALWAYS, NEVER):
                lines += line.body if line.condition == ALWAYS else line.otherwise
            elif isinstance(line, t.If) and not line.body:
                unless = self.folded(t.Not(line.condition))
                lines += [t.If(unless, line.otherwise)] if line.otherwise else []
            elif not (isinstance(line, t.Draw) and line.extent == t.Literal(0)):
                lines.append(line)
        return tuple(lines)

    def _rule(self, stated: Stated[t.Rule]) -> LiveRule | None:
        exemptions = self.set.exemptions.get(stated.node.name.key, ())
        exceptions = [(self.folded(each.condition), source) for each, source in exemptions]
        parts = [part for line in stated.node.body if (part := self._part(line))]
        if not parts or any(test == ALWAYS for test, _ in exceptions):
            return None
        prose = (n for n in (*stated.node.body, *walk(parts)) if isinstance(n, t.Prose))
        return LiveRule(
            stated,
            tuple(parts),
            tuple(prose),
            tuple(each for each in exceptions if each[0] != NEVER),
        )

    def _part(self, line: t.Node) -> t.Part | None:
        if isinstance(line, t.Prose | t.Exemption):
            return None
        part = self.folded(line)
        if isinstance(part, t.Trigger):
            part = evolve(part, events=tuple(filter(self._can_arise, part.events)))
            arises = bool(part.events and part.body)
        else:
            arises = self._can_arise(getattr(part, "event", part))
        if part.condition == NEVER or not arises:
            return None
        live: t.Part = evolve(part, condition=None) if part.condition == ALWAYS else part
        return live

    def _can_arise(self, node: t.Node) -> bool:
        if isinstance(node, t.Event) and node.name in OWING:
            return self._has_penalties
        action = getattr(node, "action", None)
        return self._can_fit(getattr(node, "kinds", None)) and (
            action is None or action.key in self._actions
        )


def _truth(is_so: bool) -> t.Test:
    return ALWAYS if is_so else NEVER
