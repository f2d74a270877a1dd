"""Merging the layers into one rule set."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator
from typing import TypeVar

from unorules import _limits
from unorules._combine import bundle, table_sizes
from unorules._combine.card_types import CardTypes
from unorules._combine.last_word import LastWord
from unorules._combine.layers import RuleFile, Stacker
from unorules._combine.options import lacking, settle
from unorules._combine.ordering import ordered
from unorules._combine.redundancy import InForce, idle, repeated
from unorules._combine.ruleset import NamedPile, Overruled, RuleSet, Setting, Stated, constant
from unorules._combine.sources import Recipe
from unorules._diagnostics import Diagnostic, Remedy, did_you_mean, nearest
from unorules._errors import RuleError
from unorules._faults import Faults
from unorules._syntax import tree as t

_D = TypeVar("_D", bound=t.Node)


def combine(recipe: Recipe, faults: list[Diagnostic]) -> RuleSet:
    """Faults that leave a rule set worth checking go into `faults`; others are raised."""
    return _Merger(recipe, faults).rule_set()


class _Merger:
    def __init__(self, recipe: Recipe, faults: list[Diagnostic]) -> None:
        self.recipe, self.faults = recipe, faults
        self.stack = Stacker(recipe)
        self.last_word = LastWord(self.stack.files, faults)
        self.cards = CardTypes(self.last_word, faults)
        self.rules: dict[str, Stated[t.Rule]] = {}
        self.overruled: list[Overruled] = []
        self.options: dict[str, Stated[t.Option]] = {}
        self.settings: dict[str, Stated[t.SetOption]] = {}
        self.counters: dict[str, Stated[t.Counter]] = {}
        self.piles: dict[str, NamedPile] = {}
        self.ranges: list[Stated[t.PlayerRange]] = []
        self.by_table: list[Stated[table_sizes.Sized]] = []
        self.known_rules = {
            line.name.key: line.name.text
            for file in self.stack.files
            for line in file.lines
            if isinstance(line, t.Rule)
        }
        self.warnings: list[Diagnostic] = []
        self.around: dict[RuleFile, tuple[InForce, InForce]] = {}

    def rule_set(self) -> RuleSet:
        for file in self.stack.files:
            self._take_file(file)
        self._check_rule_names()
        self.rules |= {rule.node.name.key: rule for rule in self.cards.last_card_rules()}
        sized = self._settle_for_the_table()
        self._drop_idle_options()
        option_faults = Faults()
        options = settle(self.options, self.settings, self.recipe.options, option_faults)
        self.faults += option_faults
        front = self._latest("front colours", t.Colours)
        back = self._latest("back colours", t.Colours)
        teams = self._latest("teams", t.Teams)
        rules = list(self.rules.values())
        return RuleSet(
            recipe=self.recipe,
            game=self.stack.game,
            files=self.stack.files,
            players=self._players(teams),
            team_size=teams.size if teams else 1,
            decks=self._decks(sized, options),
            colour_word=front.word if front else "colour",
            colours=front.names if front else (),
            back_colours=back.names if back else (),
            cards=self.cards.merged,
            options=options,
            counters=self.counters,
            piles=self.piles,
            rules=ordered(rules),
            precedence=ordered(rules[::-1]),
            exemptions=self._exemptions(),
            overruled=tuple(self.overruled),
            warnings=(*self._redundancies(options), *self.warnings),
            by_table=tuple(self.by_table),
        )

    def _take_file(self, file: RuleFile) -> None:
        may_be_idle = file.added and file.source.bundled and not file.builds_on
        before = self._in_force() if may_be_idle else None
        below = [rule.node.name.text for rule in self.rules.values() if rule.file.source.bundled]
        for line in file.lines:
            if isinstance(line, t.Rule) and not file.source.bundled:
                self._warn_of_near_name(line.name, below)
            self._take(line, file)
        if before:
            self.around[file] = before, self._in_force()

    def _in_force(self) -> InForce:
        parts = (part for rule in self.rules.values() for part in rule.node.body)
        cards = {key: (c.copies, c.points, c.effect) for key, c in self.cards.merged.items()}
        return InForce(
            tuple(part for part in parts if not isinstance(part, t.Prose)),
            {key: option.node.default for key, option in self.options.items()},
            (
                cards,
                dict(self.settings),
                self.last_word.holder("teams"),
                self.last_word.holder("decks"),
            ),
        )

    def _redundancies(self, options: dict[str, Setting]) -> Iterator[Diagnostic]:
        for file in self.stack.files:
            if file in self.stack.repeated or file in self.last_word.undone:
                yield repeated(file, self.last_word.undone.get(file, ()))
            elif file in self.around:
                yield from idle(file, *self.around[file], options)

    def _settle_for_the_table(self) -> t.Decks | None:
        """Gives the line that says how many decks there are. The caller's options stand."""
        chosen = [("set", t.name_key(name)) for name, _ in self.recipe.options]
        self.by_table = [n for n in self.by_table if table_sizes.topic(n.node) not in chosen]
        decks, table = self._latest("decks", t.Decks), self.recipe.table
        for line in self.by_table:
            if table and table_sizes.applies(line.node, table):
                if isinstance(line.node, t.Decks):
                    decks = line.node
                else:
                    self.settings[line.node.name.key] = Stated(line.node, line.file)
        return decks

    def _drop_idle_options(self) -> None:
        """A bundled option goes with the last rule that read it, so is never set to no effect."""
        roots: list[t.Node] = [rule.node for rule in self.rules.values()]
        for file in self.stack.files:
            roots += (line for line in file.lines if not isinstance(line, t.Rule | t.Title))
        read = {n.name.key for root in roots for n in root.walk() if isinstance(n, t.Named)}
        for key, option in list(self.options.items()):
            setter = self.settings.get(key, option)
            if key not in read and option.file.source.bundled and setter.file.source.bundled:
                del self.options[key]
                self.settings.pop(key, None)

    def _take(self, line: t.Node, file: RuleFile) -> None:
        stated, grant = Stated(line, file), self.last_word.grant
        if isinstance(line, table_sizes.Sized) and line.condition is None:
            self.by_table = [
                each
                for each in self.by_table
                if each.file is file or table_sizes.topic(each.node) != table_sizes.topic(line)
            ]
        match line:
            case t.SetOption(condition=t.Test()) | t.Decks(condition=t.Test()):
                self.by_table.append(Stated(line, file))
            case t.Rule(name):
                if self._overrule(name, stated, saying=stated):
                    self.rules[name.key] = Stated(line, file)
            case t.DropRules(names):
                for name in names:
                    self._overrule(name, stated, saying=None)
            case t.CardDeclaration():
                self.cards.declare(line, file)
            case t.DropCards():
                self.cards.drop(line, file)
            case t.Option(name):
                if grant(("option", name.key), f'the option "{name.text}"', stated, line):
                    if name.key in self.options:
                        self.settings.pop(name.key, None)
                    self.options[name.key] = Stated(line, file)
            case t.SetOption(name, value):
                if grant(("set", name.key), f'the option "{name.text}"', stated, value):
                    self.settings[name.key] = Stated(line, file)
            case t.Counter(name):
                if grant(("counter", name.key), f'the counter "{name.text}"', stated, line):
                    self.counters[name.key] = Stated(line, file)
            case t.PileDeclaration(names=names):
                for name in names:
                    if grant(("pile", name.key), f'the pile "{name.text}"', stated, line):
                        self.piles[name.key] = NamedPile(name, line, file)
            case t.Colours(back=back):
                grant("back colours" if back else "front colours", "the colours", stated, line)
            case t.Teams():
                grant("teams", "the teams", stated, line)
            case t.Decks():
                grant("decks", "the number of decks", stated, line)
            case t.PlayerRange():
                self.ranges.append(Stated(line, file))

    def _overrule(self, name: t.Name, by: Stated[t.Node], saying: object) -> bool:
        if not self.last_word.grant(("rule", name.key), f'the rule "{name.text}"', by, saying):
            return False
        if name.key in self.rules:
            self.overruled.append(Overruled(self.rules.pop(name.key), by))
        return True

    def _latest(self, topic: str, kind: type[_D]) -> _D | None:
        holder = self.last_word.holder(topic)
        return holder.node if holder and isinstance(holder.node, kind) else None

    def _warn_of_near_name(self, name: t.Name, below: list[str]) -> None:
        near = None if name.key in self.rules else nearest(name.text, below, cutoff=0.85)
        if near and t.name_key(near) != name.key:
            message = f'the rule "{name.text}" is named almost like "{near}", so both are in force'
            hint = f'To take its place, call it "{near}".'
            renamed = (Remedy(f'"{near}"'),)
            self.warnings.append(
                Diagnostic(message, name.at, hint, (), "warning", remedies=renamed)
            )

    def _check_rule_names(self) -> None:
        for file in self.stack.files:
            dropped_here = {
                gone.rule.node.name.key for gone in self.overruled if gone.by.file is file
            }
            for line in file.lines:
                for name in _rules_named(line):
                    if name.key not in self.known_rules and name.key not in bundle.rule_names():
                        hint = did_you_mean(name.text, self.known_rules.values())
                        message = lacking(Stated(line, file), f'rule "{name.text}"')
                        self.faults.append(Diagnostic(message, name.at, hint))
                if isinstance(line, t.NeedsRule):
                    self._check_needed(line, file, dropped_here)

    def _check_needed(self, line: t.NeedsRule, file: RuleFile, dropped_here: set[str]) -> None:
        key = line.rule.key
        if key in self.rules or key in dropped_here:
            return
        dropper = self.last_word.holder(("rule", key))
        if dropper and not file.added and dropper.file.layer > file.layer:
            return  # A higher layer may take a game apart.
        reason = (
            f'which "{dropper.file.name}" drops' if dropper else "which this game does not have"
        )
        related = (("It is dropped here:", dropper.node.at),) if dropper else ()
        message = f'"{file.name}" needs the rule "{line.rule.text}", {reason}'
        self.faults.append(Diagnostic(message, line.at, None, related))

    def _exemptions(self) -> dict[str, tuple[tuple[t.Exemption, Stated[t.Rule]], ...]]:
        found = defaultdict(list)
        for rule in self.rules.values():
            for part in rule.node.body:
                if isinstance(part, t.Exemption):
                    found[part.rule.key].append((part, rule))
        return {key: tuple(exemptions) for key, exemptions in found.items()}

    def _decks(self, line: t.Decks | None, options: dict[str, Setting]) -> int:
        count = constant(line.count, options) if line else 1
        if line and (count is None or count < 1):
            message = "the number of decks is a number from 1 up, or an option"
            self.faults.append(Diagnostic(message, line.count.at))
        return max(count or 1, 1)

    def _players(self, teams: t.Teams | None) -> range:
        """The game's own range, narrowed by each house rule's."""
        for each in self.ranges:
            if not 2 <= each.node.fewest <= each.node.most <= _limits.PLAYERS:
                message = f"players run upwards from 2 to {_limits.PLAYERS}, which is the limit"
                raise RuleError([Diagnostic(message, each.node.at)])
        of_games = [each.node for each in self.ranges if each.file.kind == "game"]
        fewest, most = (of_games[-1].fewest, of_games[-1].most) if of_games else (2, 10)
        for each in (each for each in self.ranges if each.file.kind != "game"):
            if each.node.fewest > most or each.node.most < fewest:
                wanted = f"{each.node.fewest} to {each.node.most} players"
                message = (
                    f'"{each.file.name}" needs {wanted}, and this game is for {fewest} to {most}'
                )
                raise RuleError([Diagnostic(message, each.node.at)])
            fewest, most = max(fewest, each.node.fewest), min(most, each.node.most)
        if teams is None:
            return range(fewest, most + 1)
        counts = range(2 * teams.size, most + 1, teams.size) if teams.size > 0 else range(0)
        counts = counts[sum(count < fewest for count in counts) :]
        if not counts:
            message = f"{fewest} to {most} players can't form two teams of {teams.size}"
            raise RuleError([Diagnostic(message, teams.at)])
        return counts


def _rules_named(line: t.Node) -> tuple[t.Name, ...]:
    match line:
        case t.DropRules(names):
            return names
        case t.Rule(others=others, body=body):
            return (*others, *(part.rule for part in body if isinstance(part, t.Exemption)))
    return ()
