"""The whole book: the handout, and then all that a referee needs and it does not say."""

from __future__ import annotations

from collections.abc import Iterator

from attrs import evolve

from unorules._combine.layers import RuleFile
from unorules._play.rules import Rules
from unorules._rulebook import document as d
from unorules._rulebook.box import box
from unorules._rulebook.examples import worked_examples
from unorules._rulebook.handout import Handout, is_told_here
from unorules._rulebook.passage_order import TOPICS, Telling
from unorules._rulebook.passages import Passage, asides
from unorules._rulebook.rules_in_force import RulesInForce, file_name, title_of
from unorules._syntax import tree as t


def whole_book(rules: Rules, telling: Telling) -> d.Document:
    tonight, passages = telling.tonight, telling.passages()
    handout = Handout(telling, passages)
    shown = set(handout.shown)
    sections = [
        d.Section("house-rules", "House rules in play", _house_rules(telling, passages)),
        d.Section("the-box", "What is in the box", tuple(box(tonight, [*telling.cards.singly]))),
    ]
    for topic, title in TOPICS.items():
        own = [each for each in passages if each.topic == topic]
        entries = [entry for each in own for entry in _rest_of(each, each in shown)]
        untold = (each for each in own if each not in shown and not (each.exact or each.asides))
        aliases = tuple(anchor for each in untold for anchor in each.anchors)
        anchor = topic if topic != "the-object" else "more-on-the-object"
        sections.append(d.Section(anchor, title, (), tuple(entries), aliases))
    sections += [
        d.Section("rulings", "Rulings and assumptions", _rulings(tonight, handout.notes)),
        worked_examples(rules, tonight),
    ]
    return d.finished(evolve(handout.document, sections=tuple(sections)))


def _rest_of(passage: Passage, is_shown: bool) -> Iterator[d.Entry]:
    unsaid = (each for each in passage.words if not is_shown or each.exact != each.brief)
    if blocks := (*(block for each in unsaid for block in each.exact), *passage.asides):
        is_more = is_shown and is_told_here(passage)
        yield passage.entry(blocks, [f"more-{passage.anchors[0]}"] * is_more)


def _house_rules(telling: Telling, passages: list[Passage]) -> tuple[d.Block, ...]:
    tonight = telling.tonight

    def item(file: RuleFile) -> d.Item:
        links = [d.Link(each.title, each.anchors[0]) for each in passages if file in each.files]
        about = telling.teller.own.about(file)
        text: d.Text = (d.Strong(title_of(file)), f" ({file_name(file)}). {about}".rstrip())
        return d.Item(text + ((" See ", *d.separated(links), ".") if links else ()))

    return (d.Bullets(tuple(map(item, tonight.house_rules))),) if tonight.house_rules else ()


def _rulings(tonight: RulesInForce, printed: list[t.Prose]) -> tuple[d.Block, ...]:
    """Those that a file makes as a whole."""
    ruleset, items = tonight.ruleset, []
    for file in reversed(ruleset.files):
        prose = asides(
            tonight, (line for line in file.prose if line.kind != "about" and line not in printed)
        )
        items += [d.Item((*text, tonight.credit(file))) for text in d.texts(prose)]
    lead = "A ruling settles what the original rules leave open. What is assumed is not published."
    if ruleset.recipe.options or any(file.added for file in ruleset.files):
        lead += " They are for the game as it comes: if a rule above differs, follow the rule."
    return (d.paragraph(lead), d.Bullets(tuple(items))) if items else ()
