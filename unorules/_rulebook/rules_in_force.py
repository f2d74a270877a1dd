"""The rules and cards in force tonight, and what the rest of the book asks about them."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import cache, cached_property
from pathlib import PureWindowsPath
from typing import Any, NamedTuple, TypeVar

from unorules._check.checker import Checked
from unorules._check.prose import filled
from unorules._combine.layers import RuleFile
from unorules._diagnostics import printable
from unorules._rulebook.constant_folding import Folding, LiveRule
from unorules._rulebook.trees import PLAYING, about_you, bare, lifted, shape, without_prose
from unorules._syntax import tree as t
from unorules._syntax.shapes import YOU, walk

N = TypeVar("N", bound=t.Node)
COSTS_THE_TURN = "when you take a penalty: your turn ends"


class Carried(NamedTuple):
    """The `parts` that obey a mark, and their `words` less the subject. See `marks`."""

    parts: tuple[t.Part, ...]
    words: str
    is_once: bool = False
    follows_an_owner: bool = False


def title_of(file: RuleFile) -> str:
    """A file without a title goes by its name, which may have anything in it."""
    return " ".join(printable(file.title).split()) or file_name(file)


def file_name(file: RuleFile) -> str:
    """Without its folder, which is nothing to a reader."""
    return printable(PureWindowsPath(file.source.name).name).strip() or "untitled"


class RulesInForce:
    """Most of it is worked out when first asked for, since the meaning of one line needs little."""

    def __init__(self, checked: Checked) -> None:
        self.ruleset, self.deck, self.fit = checked.rules, checked.deck, checked.fitter.fit
        self.title = title_of(self.ruleset.game)
        self.house_rules = _house_rules(self.ruleset.files)
        self.overruling = {gone.by.node.at for gone in self.ruleset.overruled}
        self.side = "team" if self.ruleset.team_size > 1 else "player"
        self.carried: dict[str, Carried] = {}  # A `Telling` fills it in.

        folding = Folding(checked)
        self.folded, self.block, self.part = folding.folded, folding.block, folding.part
        self._live = cache(folding.rule)
        self._shapes: dict[str, t.Part | None] = {}

    @cached_property
    def rules(self) -> list[LiveRule]:
        return [rule for each in self.ruleset.rules if (rule := self._live(each))]

    @cached_property
    def precedence(self) -> list[LiveRule]:
        return [rule for each in self.ruleset.precedence if (rule := self._live(each))]

    @cached_property
    def rule_named(self) -> dict[str, LiveRule]:
        return {rule.name.key: rule for rule in self.rules}

    @cached_property
    def rules_offering(self) -> dict[str, list[LiveRule]]:
        offering: dict[str, list[LiveRule]] = defaultdict(list)
        for rule in self.rules:
            for action in {part.name.key for part in rule.parts if isinstance(part, t.Action)}:
                offering[action].append(rule)
        return offering

    @cached_property
    def cards(self) -> dict[str, list[int]]:
        by_symbol: dict[str, list[int]] = {key: [] for key in self.ruleset.cards}
        for card, symbol in enumerate(self.deck.symbol):
            by_symbol[symbol].append(card)
        return {key: cards for key, cards in by_symbol.items() if cards}

    @cached_property
    def effects(self) -> dict[str, t.Block]:
        return {key: self.block(self.ruleset.cards[key].effect) for key in self.cards}

    @cached_property
    def keeps_score(self) -> bool:
        scores = (self.has(t.BuiltIn, name=name) for name in ("score", "round score"))
        return self.has(t.Score) or any(scores)

    @cached_property
    def _by_kind(self) -> dict[type, list[Any]]:
        nodes = walk(line for effect in self.effects.values() for line in effect)
        for rule in self.rules:
            nodes += rule.nodes() + walk(test for test, _ in rule.exceptions)
        by_kind: dict[type, list[Any]] = defaultdict(list)
        for node in nodes:
            by_kind[type(node)].append(node)
        return by_kind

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
        readers = t.Total, t.AttributeIs, t.Extreme, t.Peak
        return any(self.has(kind, attribute=attribute) for kind in readers) or (
            attribute == "points" and self.has(t.BuiltIn, name="points in hand")
        )

    def origin(self, file: RuleFile) -> tuple[str, ...]:
        """The label on what a house rule brings. The game's own rules have none."""
        return (f"House rule: {title_of(file)}",) if file in self.house_rules else ()

    def credit(self, file: RuleFile) -> str:
        """The same, to follow a sentence."""
        return "".join(f" ({label})" for label in self.origin(file))

    def prose(self, line: t.Prose) -> str:
        return filled(line.text.text, self.ruleset)

    def parts(self) -> Iterator[tuple[LiveRule, t.Part]]:
        return ((rule, part) for rule in self.rules for part in rule.parts)

    def is_just(self, part: t.Part, line: str) -> bool:
        """Whether it says just what this line would say tonight."""
        if line not in self._shapes:
            self._shapes[line] = self.part(shape(line))
        return bare(part) == self._shapes[line]

    @cached_property
    def penalties_cost_the_turn(self) -> bool:
        return any(
            self.is_just(part, COSTS_THE_TURN) and not rule.exceptions
            for rule, part in self.parts()
        )

    @cached_property
    def answers(self) -> frozenset[int]:
        """The cards that may ever answer a penalty."""
        allowed = (n for n in self.each(t.Permission) if n.way == "answer" and n.mode != "may not")
        return frozenset().union(*(self.fit(each.kinds).sometimes for each in allowed))

    @cached_property
    def stacks(self) -> bool:
        return any(self.deck.value[card] is not None for card in self.answers)

    @cached_property
    def calls(self) -> dict[str, t.Name]:
        """The marks that only record that a player has made some action this turn."""
        changes: list[t.Mark | t.Unmark] = [*self.each(t.Mark), *self.each(t.Unmark)]
        otherwise = {n.mark.key for n in changes if n != t.Mark(YOU, n.mark, t.UntilEnd("turn"))}
        makers: dict[str, set[t.Name]] = defaultdict(set)
        for action in self.each(t.Action):
            match without_prose(action.body):
                case (t.Mark(_, mark),) if mark.key not in otherwise:
                    makers[mark.key].add(action.name)
        return {key: names.pop() for key, names in makers.items() if len(names) == 1}

    def call_made_by(self, line: t.Statement) -> t.Name | None:
        """The call that this line records."""
        if isinstance(line, t.Mark) and line == t.Mark(YOU, line.mark, t.UntilEnd("turn")):
            return self.calls.get(line.mark.key)
        return None

    def omitted(self, test: t.Test) -> str | None:
        """The action that a test of a player finds to have been left out."""
        match test:
            case t.Not(t.Marked(mark)) if mark.key in self.calls:
                return self.calls[mark.key].key
            case t.Not(t.HasUsed(action, "turn")):
                return action.key
        return None

    @cached_property
    def musts(self) -> set[str | None]:
        """The calls that cost a player who makes a play without them."""
        found = set()
        for trigger in self.each(t.Trigger):
            condition, body = lifted(trigger.condition, trigger.body)
            if all(event.name in PLAYING for event in trigger.events) and any(
                map(self._costs, body)
            ):
                found |= set(map(self.omitted, about_you(condition)))
        return found

    def _costs(self, line: t.Statement) -> bool:
        if isinstance(line, t.Mark) and line.who == YOU:
            named = walk(action.naming for action in self.each(t.Action) if action.naming)
            return t.Marked(line.mark) in named
        is_loss = isinstance(line, t.Draw | t.Owe | t.LoseTurns) and line.who == YOU
        return is_loss or line == t.Outcome(YOU, "are knocked out")


def _house_rules(files: Sequence[RuleFile]) -> list[RuleFile]:
    """Those added to the game, and those that a game of the user's own builds on."""
    own_games = (file for file in files if file.kind == "game" and not file.source.bundled)
    used = {name for game in own_games for name in game.builds_on}
    return [file for file in files if file.added or file.source.name in used]
