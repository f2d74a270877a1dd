"""Rules, counters and options as entries, each with what its author adds."""

from __future__ import annotations

from collections.abc import Iterable
from itertools import takewhile

from unorules._combine.ruleset import Stated
from unorules._rulebook import document as d
from unorules._rulebook.folding import LiveRule
from unorules._rulebook.parts import Parts, told
from unorules._rulebook.phrases import quoted
from unorules._rulebook.placing import other_parts
from unorules._rulebook.sentences import full_sentence
from unorules._rulebook.tonight import Tonight
from unorules._rulebook.trees import walk
from unorules._syntax import tree as t
from unorules._syntax.wording.english import capitalised


def rule_link(name: t.Name) -> d.Link:
    return d.Link(capitalised(name.text) or "Unnamed", d.anchor_for("rule", name.key))


def asides(prose: Iterable[t.Prose]) -> list[d.Block]:
    return [aside(line) for line in dict.fromkeys(prose) if line.text.text]


def aside(line: t.Prose) -> d.Paragraph:
    if line.kind == "about":
        return d.paragraph(line.text.text, style="aside")
    return d.paragraph(d.Strong(f"{line.kind.title()}:"), " ", line.text.text, style="aside")


def rule_entry(tonight: Tonight, rule: LiveRule) -> d.Entry:
    link = rule_link(rule.name)
    blocks = *told(tonight, other_parts(rule)), *exceptions(tonight, rule), *remarks(tonight, rule)
    return d.Entry(link.anchor, link.text, blocks, labels_of(tonight, rule))


def labels_of(tonight: Tonight, rule: LiveRule) -> tuple[str, ...]:
    replaces = rule.stated.node.at in tonight.overruling
    labels = tonight.origin(rule.stated.file)
    return tuple(label + ", in place of the usual rule" * replaces for label in labels)


def remarks(tonight: Tonight, rule: LiveRule) -> list[d.Block]:
    return [*_order(tonight, rule), *asides(rule.prose)]


def exceptions(tonight: Tonight, rule: LiveRule) -> list[d.Block]:
    blocks: list[d.Block] = []
    for index, (test, source) in enumerate(rule.exceptions):
        words = full_sentence(f"this does not apply {Parts(tonight, [test]).guard(test)}")
        origin = tonight.credit(source.file)
        is_home = _home_of(tonight, source) == (rule, index)
        anchor = rule_link(source.node.name).anchor if is_home else ""
        blocks.append(d.paragraph(d.Strong("Exception:"), f" {words}", origin, anchor=anchor))
        if is_home:
            blocks += asides(line for line in source.node.body if isinstance(line, t.Prose))
    return blocks


def _home_of(tonight: Tonight, source: Stated[t.Rule]) -> tuple[LiveRule, int] | None:
    """A rule that only makes exceptions has no entry, and stands with the first of them."""
    if source.node.name.key in tonight.rule_named:
        return None
    targets = (each.rule.key for each in source.node.body if isinstance(each, t.Exemption))
    homes = (
        (rule, index)
        for rule in filter(None, map(tonight.rule_named.get, targets))
        for index, (_, maker) in enumerate(rule.exceptions)
        if maker is source
    )
    return min(homes, key=lambda home: not other_parts(home[0]))


def _order(tonight: Tonight, rule: LiveRule) -> list[d.Block]:
    blocks: list[d.Block] = []
    node, live = rule.stated.node, tonight.rule_named
    if others := [rule_link(live[name.key].name) for name in node.others if name.key in live]:
        blocks.append(d.paragraph(f"This comes {node.order} ", *d.separated(others, " and "), "."))
    rivals = {
        rule_link(rival.name): None
        for part in rule.parts
        if isinstance(part, t.Action)
        for rival in takewhile(lambda each: each is not rule, tonight.rules_offering[part.name.key])
    }
    if rivals:
        ending = " allows the move, follow that rule and not this one."
        blocks.append(d.paragraph("Where ", *d.separated(rivals, " or "), ending))
    return blocks


def option_value(value: int | bool) -> str:
    return ("no", "yes")[value] if isinstance(value, bool) else str(value)


def options_entry(tonight: Tonight) -> list[d.Entry]:
    """An option that no rule in force reads is left out."""
    ruleset = tonight.ruleset
    declared = (
        line
        for file in ruleset.files
        for line in file.lines
        if isinstance(line, t.CardDeclaration | t.Decks | t.Counter)
    )
    nodes = *ruleset.nodes(), *walk(declared)
    read = {node.name.key for node in nodes if isinstance(node, t.Named)}
    options = [each for key, each in ruleset.options.items() if key in read]
    rows = tuple(
        ((capitalised(each.option.node.name.text),), (option_value(each.value),))
        for each in options
    )
    lead = d.paragraph("The rules in this book already have these values in them.", style="small")
    notes = asides(line for each in options for line in each.option.node.body)
    blocks = d.Table(("Option", "Value"), rows, figures=1), lead, *notes
    return [d.Entry("options", "Options", blocks)] if rows else []


def counter_entries(tonight: Tonight) -> list[d.Entry]:
    found = []
    for key, stated in tonight.ruleset.counters.items():
        node = stated.node
        holder = "the table" if node.holder == "table" else f"each {node.holder}"
        kind = "secret counter" if node.secret else "counter"
        words = (
            f"Keep a {kind} called {quoted(node.name.text)} for {holder}. "
            f"It is {tonight.ruleset.constant(node.start) or 0} at the start of each {node.span}."
        )
        blocks = d.paragraph(words), *asides(node.body)
        title, anchor = capitalised(node.name.text), d.anchor_for("counter", key)
        found.append(d.Entry(anchor, title, blocks, tonight.origin(stated.file)))
    return found
