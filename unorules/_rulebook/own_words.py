"""An author's own words for a rule or a card, for as long as they can be trusted.

They were written with some rules in view. Once a file that their author could not have had in
view alters anything that they rest on, the generated words come back.
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from functools import cache, cached_property
from typing import NamedTuple

from unorules._check.prose import FOR_PLAYERS, Figures, options_named
from unorules._combine.layers import RuleFile
from unorules._combine.ruleset import Stated
from unorules._rulebook.rules_in_force import RulesInForce, file_name, title_of
from unorules._rulebook.trees import OWING, is_about_penalties, memory
from unorules._syntax import tree as t
from unorules._syntax.shapes import conditions, walk

Subject = tuple[str, str]
_TAKING, _ANSWERING = ("penalty", "taking"), ("penalty", "answering")


class Own(NamedTuple):
    """`line` is for players, and `exact` for referees. Each is empty if there is none."""

    line: str = ""
    is_fine_print: bool = False
    exact: str = ""


class _Holder(NamedTuple):
    """A rule or a card. `lines` are as its file states them."""

    name: Subject
    file: RuleFile
    lines: Sequence[t.Node]
    prose: Sequence[t.Prose]


class OwnWords:
    def __init__(self, tonight: RulesInForce) -> None:
        self._tonight, self._ruleset = tonight, tonight.ruleset
        self._figures = Figures(tonight.ruleset, tonight.deck)
        holders = [*map(_of_rule, self._ruleset.rules), *map(self._of_card, tonight.cards)]
        self._worded = [each for each in holders if each.prose]
        self._changers, self._reset = self._changes(), cache(self._options_reset)
        self._unworded: dict[str, set[RuleFile]] = defaultdict(set)
        for holder in (each for each in holders if not each.prose):
            for key in memory(walk(holder.lines)):
                self._unworded[key].add(holder.file)
        self._stale = self._spread({each.name for each in self._worded if self._is_stale(each)})
        self._own = {each.name: self._trusted(each) for each in self._worded}

    def of_rule(self, rule: Stated[t.Rule]) -> Own:
        return self._own.get(("rule", rule.node.name.key), Own())

    def of_card(self, key: str) -> Own:
        return self._own.get(("card", key), Own())

    def about(self, file: RuleFile) -> str:
        """What a file says of itself, unless another has changed it since."""
        lines = [line for line in file.prose if line.kind == "about"]
        others = {each for files in self._changers.values() for each in files}
        is_altered = any(
            each.layer > file.layer or file.source.name in each.builds_on for each in others
        )
        if is_altered or any(self._may_miscount(line, file) for line in lines):
            return ""
        return " ".join(map(self._tonight.prose, lines))

    def title(self, file: RuleFile) -> str:
        """One such as `First to three rounds` gives way to the file's name."""
        is_in_doubt = self._may_miscount(t.Prose("about", t.Name(file.title)), file)
        return file_name(file) if is_in_doubt else title_of(file)

    def _may_miscount(self, line: t.Prose, file: RuleFile) -> bool:
        return bool(self._reset(file) and self._figures.strays(line, (set(), set())))

    def _of_card(self, key: str) -> _Holder:
        card = self._ruleset.cards[key]
        facts = (each for each in (*card.copies, card.points, card.value) if each)
        prose = _for_players([*card.prose, *card.effect])
        files = (
            file for file in self._ruleset.files if prose and file.source.name == prose[-1].at.file
        )
        return _Holder(("card", key), next(files, card.file), (*card.effect, *facts), prose)

    def _trusted(self, holder: _Holder) -> Own:
        """A bundled rule that only waits for an action is true of every bundled form of it."""
        if holder.name in self._stale:
            return Own()
        figures, reset = self._figures.of(holder.lines), self._reset(holder.file)
        changed = reset.intersection(memory(walk(holder.lines)))
        is_doubted = self._is_changed(holder, _heard(holder.lines), bundled_too=False)
        said = {}
        for line in holder.prose:
            is_true = changed <= options_named(line.text.text) <= self._ruleset.options.keys()
            is_true = is_true and not is_doubted and not self._figures.strays(line, figures)
            said[line.kind] = self._tonight.prose(line) if is_true else ""
        is_fine_print = "fine print" in said and "in short" not in said
        return Own(said.get("in short", ""), is_fine_print, said.get("fine print", ""))

    def _is_stale(self, holder: _Holder) -> bool:
        subjects = {holder.name, *_subjects(holder.lines)}
        cards = {key for kind, key in subjects if kind == "card"}
        return self._is_changed(holder, subjects) or not self._tonight.cards.keys() >= cards

    def _is_changed(
        self, holder: _Holder, subjects: set[Subject], bundled_too: bool = True
    ) -> bool:
        changers = {file for subject in subjects for file in self._changers.get(subject, ())}
        return any(
            _is_unseen(each, holder.file)
            and (bundled_too or not (each.source.bundled and holder.file.source.bundled))
            for each in changers
        )

    def _changes(self) -> dict[Subject, set[RuleFile]]:
        """The files that replace, drop or make an exception to something about each subject."""
        ruleset, found = self._ruleset, defaultdict(set)
        altered = [(gone.rule, gone.by.file) for gone in ruleset.overruled]
        for rule in ruleset.rules:
            makers = ruleset.exemptions.get(rule.node.name.key, ())
            altered += ((rule, file) for file in {maker.file for _, maker in makers})
        for rule, file in altered:
            for subject in _governed(rule.node):
                found[subject].add(file)
        for key, file in self._altered_cards():
            found["card", key].add(file)
        return found

    def _altered_cards(self) -> Iterator[tuple[str, RuleFile]]:
        tonight, declared = self._tonight, set[str]()
        for file in self._ruleset.files:
            for line in file.lines:
                if isinstance(line, t.CardDeclaration | t.DropCards):
                    keys = {name.key for name in line.symbols if isinstance(name, t.Name)}
                    if isinstance(line, t.DropCards):
                        yield from ((key, file) for key in keys or {""})
                    elif any(not isinstance(each, t.Prose) for each in line.body):
                        yield from ((key, file) for key in keys & declared)
                    declared |= keys
        for rule, part in tonight.parts():
            if isinstance(part, t.Effect) and not part.as_well:
                keys = {tonight.deck.symbol[card] for card in tonight.fit(part.kinds).sometimes}
                yield from (
                    (key, rule.stated.file) for key in keys if self._ruleset.cards[key].effect
                )

    def _spread(self, stale: set[Subject]) -> set[Subject]:
        """Rules that keep the same mark or counter are told together, by their authors or not."""
        keepers: dict[str, list[_Holder]] = defaultdict(list)
        kept = {each.name: set(memory(walk(each.lines))) for each in self._worded}
        for holder in self._worded:
            for key in kept[holder.name] - self._ruleset.options.keys():
                keepers[key].append(holder)
                if any(_is_unseen(file, holder.file) for file in self._unworded.get(key, ())):
                    stale.add(holder.name)
        waiting = list(stale)
        while waiting:
            for key in kept[waiting.pop()]:
                fresh = {holder.name for holder in keepers.pop(key, ())} - stale
                stale |= fresh
                waiting += fresh
        return stale

    @cached_property
    def _setters(self) -> dict[str, list[tuple[RuleFile, int | bool]]]:
        found = defaultdict(list)
        for file in self._ruleset.files:
            for line in file.lines:
                if isinstance(line, t.Option | t.SetOption) and not conditions(line):
                    value = line.default if isinstance(line, t.Option) else line.value
                    found[line.name.key].append((file, value))
        return found

    def _options_reset(self, file: RuleFile) -> set[str]:
        """The options whose value is no longer the one that this file had in view."""
        found = set()
        for key, setting in self._ruleset.options.items():
            seen = [value for setter, value in self._setters[key] if not _is_unseen(setter, file)]
            if seen and seen[-1] != setting.value:
                found.add(key)
        sized = (n.node for n in self._ruleset.by_table if _is_unseen(n.file, file))
        return found | {line.name.key for line in sized if isinstance(line, t.SetOption)}


def _of_rule(rule: Stated[t.Rule]) -> _Holder:
    return _Holder(("rule", rule.node.name.key), rule.file, [rule.node], _for_players([rule.node]))


def _for_players(lines: Iterable[t.Node]) -> list[t.Prose]:
    return [node for node in walk(lines) if isinstance(node, t.Prose) and node.kind in FOR_PLAYERS]


def _is_unseen(other: RuleFile, file: RuleFile) -> bool:
    """Whether the author of `file` could not have had the other in view."""
    if other is file or other.source.name in file.builds_on:
        return False
    return other.layer >= file.layer or (file.source.bundled and not other.source.bundled)


def _subjects(lines: Iterable[t.Node]) -> set[Subject]:
    """What these lines define, keep or name."""
    nodes = walk(lines)
    found = {("memory", key) for key in memory(nodes)}
    for node in nodes:
        match node:
            case t.Action(name) | t.Ban(name):
                found.add(("action", name.key))
            case t.Kind(symbol=t.Name() as symbol):
                found.add(("card", symbol.key))
            case t.Rule(others=others):
                found |= {("rule", name.key) for name in others}
            case t.Exemption(rule):
                found.add(("rule", rule.key))
        if isinstance(node, t.Owe):
            found |= {_TAKING, _ANSWERING}
        elif is_about_penalties(node):
            found.add(_TAKING)
    return found


def _governed(rule: t.Rule) -> set[Subject]:
    """What goes differently without this rule. To change one about a card is not to change it."""
    found = {each for each in _subjects([rule]) if each[0] in ("memory", "action")}
    for node in rule.walk():
        match node:
            case t.Event(name) if name in OWING and name != "a penalty is settled":
                found.add(_TAKING)
            case t.Permission(way="answer"):
                found.add(_ANSWERING)
    return found | _heard([rule]) | {("rule", rule.name.key)}


def _heard(lines: Iterable[t.Node]) -> set[Subject]:
    """The actions that they only wait for or ask about."""
    nodes = walk(lines)
    names = [node.action for node in nodes if isinstance(node, t.Event | t.HasUsed)]
    names += (name for node in nodes if isinstance(node, t.UntilMove) for name in node.moves)
    return {("action", name.key) for name in names if name}
