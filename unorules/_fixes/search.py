"""Trying what might mend a fault, the likeliest first, and keeping what does."""

from __future__ import annotations

import re
from collections import Counter
from functools import lru_cache

from attrs import evolve

from unorules._check.checker import Checked, Examined, check, examine
from unorules._collector import uncollected
from unorules._combine.sources import Gatherer, Recipe
from unorules._diagnostics import Diagnostic, printable
from unorules._errors import RuleError, SetupError
from unorules._fixes import bundled
from unorules._fixes.draft import Written
from unorules._fixes.fix import Edit, Fix, Help, edit_between
from unorules._fixes.names import rules_of
from unorules._fixes.proposals import Proposal, Proposer
from unorules._rulebook.meaning import meaning
from unorules._rulebook.sentences import full_sentence
from unorules._syntax import tree as t
from unorules._syntax.outline import LINE_END

__all__ = ["Help", "help_for"]

MOST_FIXES = 3
MOST_TRIALS = 6
# Each trial loads all the files, so the heavier they are, the fewer of their faults get fixes.
BUDGET, _A_GAME = 30_000, 600
_LATER = "Fixes for this line will be shown once those above are mended."
_NEW_FILE = "ours.uno"


@uncollected()
def help_for(
    fault: Diagnostic, recipe: Recipe, faults: tuple[Diagnostic, ...], rank: int, steps: str | None
) -> Help:
    """The fault is the one at `rank` among the `faults`, or the warnings, of one load."""
    weight = _weight(recipe) + len(steps or "")
    if (rank + 1) * weight > BUDGET:
        is_light = weight <= BUDGET
        return Help(apology=_LATER if is_light and fault._misread else "")
    if steps is not None:
        return _within_an_example(fault, recipe, steps)
    fixes = _Search(fault, recipe, faults).fixes()
    if fixes or not fault._misread:
        return Help(fixes)
    nearest = bundled.with_words(fault.source)[:MOST_FIXES]
    return Help((), tuple(map(str, nearest)), "No fix was found for this line.")


@lru_cache(maxsize=2)
def _weight(recipe: Recipe) -> int:
    """The work of one trial, in about that for a word. What cards share counts for each."""
    texts = [source.text for source in recipe.sources if not source.bundled]
    typed = sum(map(len, texts)) // 2
    if typed > BUDGET or (rules := rules_of(recipe)) is None:
        return typed + _A_GAME
    effects = Counter(id(card.effect) for card in rules.cards.values())
    blocks = {id(card.effect): card.effect for card in rules.cards.values()}
    roots: list[tuple[t.Node, int]] = [(rule.node, 1) for rule in rules.rules]
    roots += [(line, effects[key]) for key, block in blocks.items() for line in block]
    said = sum(times * sum(1 for _ in root.walk()) for root, times in roots)
    parts = sum(len(rule.node.body) for rule in rules.rules)
    return typed + said + len(rules.cards) * (10 + parts // 10)


def _within_an_example(fault: Diagnostic, recipe: Recipe, steps: str) -> Help:
    """The steps are mended under a heading, which is then taken off again."""
    gatherer = Gatherer(recipe)
    lines = ['example "steps"', *(f" {line}" for line in LINE_END.split(steps))]
    try:
        gatherer.add_text("\n".join(lines), _NEW_FILE)
        check(gatherer.recipe())
    except RuleError as error:
        alike = (each for each in error.diagnostics if each.line == fault.line + 1)
        fixes = []
        for fix in next(alike, Diagnostic("")).fixes:
            row, both = fix._edit.row, (fix._edit.old, fix._edit.new)
            old, new = (tuple(line[1:] for line in each) for each in both)
            if row and all(line.startswith(" ") for line in fix._edit.new):
                fixes.append(evolve(fix, file=fault.file, edit=Edit(row - 1, old, new)))
        return Help(tuple(fixes))
    return Help()


class _Search:
    def __init__(self, fault: Diagnostic, recipe: Recipe, faults: tuple[Diagnostic, ...]) -> None:
        self.fault, self.recipe, self.faults = fault, recipe, faults
        own = {source.name: source.text for source in recipe.sources if not source.bundled}
        roots = [name for name in recipe.roots if name in own]
        self.file = fault.file if fault.file in own else ["", *roots][-1]
        self.name, self.text = self.file or _NEW_FILE, own.get(self.file, "")
        self.lines = LINE_END.split(self.text)

    def fixes(self) -> tuple[Fix, ...]:
        """Of those that nothing else tells apart, one that draws a warning comes last."""
        proposer = Proposer(self.fault, self.file, self.text, self.recipe)
        found: list[tuple[str, bool, Fix]] = []
        tried = [self.lines]
        for proposal in proposer.proposals():
            written = proposal.written
            if written is None or written.lines in tried:
                continue
            tried.append(written.lines)
            outcome = self._trial(written.lines)
            if outcome and self._mends(outcome, written):
                proposer.taken.append(proposal)
                fix = self._fix(proposal, written, outcome)
                if not written.shown or all(fix.meaning != other.meaning for *_, other in found):
                    warnings = outcome.checked.warnings if outcome.checked else ()
                    warns = any(self._is_new(each, written) for each in warnings)
                    found.append((proposal.why if proposal.meant else "", warns, fix))
            if len(found) == MOST_FIXES or len(tried) > MOST_TRIALS:
                break
        order = [why for why, *_ in found]
        found.sort(key=lambda each: (order.index(each[0]), each[1]))
        return tuple(fix for *_, fix in found)

    def _trial(self, lines: list[str]) -> Examined | None:
        gatherer = Gatherer(self.recipe)
        try:
            gatherer.rewrite(self.name, "\n".join(lines))
            return examine(gatherer.recipe())
        except RuleError as error:
            return Examined(None, error.diagnostics, error.diagnostics)
        except SetupError:
            return None

    def _mends(self, outcome: Examined, written: Written) -> bool:
        """The new lines may keep only the other faults that the old line had."""
        others = {each.message for each in self.faults if each.line == self.fault.line}
        others.discard(self.fault.message)
        if any(self._is_new(f, written) and f.message not in others for f in outcome.suspected):
            return False
        if self.fault.severity == "error":
            return len(outcome.faults) < len(self.faults)
        rules = None if outcome.faults else outcome.checked
        return rules is not None and len(rules.warnings) < len(self.faults)

    def _is_new(self, found: Diagnostic, written: Written) -> bool:
        return found.file == self.name and found.line in written.fresh

    def _fix(self, proposal: Proposal, written: Written, outcome: Examined) -> Fix:
        edit, inline = edit_between(self.lines, written.lines), _inline(written.shown)
        asides = ", ".join(filter(None, ("in a file of your own" * (not self.file), proposal.why)))
        # Only a reader who copies the lines by hand needs to be told where they go.
        heading = ", ".join(filter(None, ("at the margin" * written.moved, asides)))
        deed = f"Write: {inline}" if inline else f"Take out line {proposal.line}"
        shown = heading, *(written.shown or [f"({deed.lower()})"])
        title = f"{deed} ({asides})" if asides else deed
        return Fix(printable(title), self._meaning(written, outcome), self.file, edit, shown)

    def _meaning(self, written: Written, outcome: Examined) -> str:
        if not written.shown:
            return "The rules go without it."
        rules = outcome.checked or self._without_faulty_lines(written, outcome)
        said = [meaning(rules, self.name, line) for line in written.outermost()] if rules else []
        # An option's meaning may repeat that of the house rule that brings it.
        sentences = (each for text in said if text for each in re.split(r"(?<=\.) ", text))
        once = dict.fromkeys(sentences) if len(said) > 1 else sentences
        return " ".join(once) or full_sentence(_inline(written.shown))

    def _without_faulty_lines(self, written: Written, outcome: Examined) -> Checked | None:
        """Only sound rules can be put into English. A line that is no sentence is passed over."""
        faulty = {each.line for each in outcome.suspected if each.file == self.name}
        lines = [f"{line} ?" * (n in faulty) or line for n, line in enumerate(written.lines, 1)]
        found = self._trial(lines) if faulty.isdisjoint(written.fresh) else None
        return found.checked if found else None


def _inline(lines: list[str]) -> str:
    return "; ".join(line.strip() for line in lines).replace(":; ", ": ").rstrip(":")
