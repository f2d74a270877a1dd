"""The whole book, in the order in which a player needs it."""

from __future__ import annotations

from collections.abc import Iterable
from functools import cached_property

from attrs import evolve

from unorules._combine.layers import RuleFile
from unorules._play.rules import Rules
from unorules._rulebook import box, entries
from unorules._rulebook import document as d
from unorules._rulebook.aim import the_object
from unorules._rulebook.cards import Cards
from unorules._rulebook.conventions import Conventions
from unorules._rulebook.examples import worked_examples
from unorules._rulebook.fine_print import FinePrint
from unorules._rulebook.placing import Placing
from unorules._rulebook.reference_card import reference_card
from unorules._rulebook.tonight import Tonight, file_name, title_of
from unorules._syntax import tree as t
from unorules._syntax.wording.english import counted

_TITLES = {
    "setting-up": "Setting up",
    "a-turn": "A turn",
    "the-cards": "The cards",
    "penalties": "Penalties",
    "calling": "Calling",
    "going-out": "Going out",
    "scoring": "Scoring",
    "other-rules": "Other rules",
    "fine-print": "Fine print",
}


class Chapters:
    def __init__(self, rules: Rules) -> None:
        self._rules = rules
        self.tonight = Tonight(rules._checked)
        self._placing = Placing(self.tonight)
        self.cards = Cards(self.tonight, self._placing)

    def book(self) -> d.Document:
        tonight = self.tonight
        sections = [
            d.Section("house-rules", "House rules in play", self._house_rules()),
            d.Section("the-object", "The object", tuple(the_object(tonight))),
            d.Section("the-box", "What is in the box", (*box.box(tonight, [*self.cards.singly]),)),
            *self.rule_sections,
            d.Section("rulings", "Rulings and assumptions", self._rulings()),
            d.Section("examples", "Worked examples", (), (*worked_examples(self._rules, tonight),)),
            reference_card(tonight, self.rule_sections),
        ]
        return d.finished(tonight.title, self._preface(), sections)

    def card_alone(self) -> d.Document:
        card = reference_card(self.tonight, self.rule_sections)
        return d.finished(self.tonight.title, self._preface(), [evolve(card, blocks=())])

    @cached_property
    def rule_sections(self) -> list[d.Section]:
        tonight = self.tonight
        told = {
            anchor: [entries.rule_entry(tonight, rule) for rule in self._placing.rules_in(anchor)]
            for anchor in _TITLES
        }
        told["the-cards"] = self.cards.entries()
        said = _said(entry for each in told.values() for entry in each)
        told["fine-print"] = FinePrint(tonight, said).entries() + entries.options_entry(tonight)
        conventions, sections = Conventions(tonight, said), []
        for anchor, title in _TITLES.items():
            if anchor == "calling" and tonight.has(t.Action, timing="reported by the host"):
                title = "Calling and fouls"
            found = [*conventions.before(anchor), *told[anchor], *conventions.after(anchor)]
            if anchor == "setting-up":
                found += entries.counter_entries(tonight)
            sections.append(d.Section(anchor, title, self._told_with_cards(anchor), tuple(found)))
        return sections

    def _told_with_cards(self, section: str) -> tuple[d.Block, ...]:
        placing = self._placing
        keys = (
            card for rule, card in placing.with_card.items() if placing.topics.get(rule) == section
        )
        cards = (self.cards.singly[key] for key in dict.fromkeys(keys))
        links = d.separated(d.Link(card.title, card.anchor) for card in cards)
        lead = "These cards have rules of their own for this: "
        return (d.paragraph(lead, *links, ".", style="small"),) if links else ()

    def _preface(self) -> list[d.Block]:
        tonight = self.tonight
        facts = [box.player_counts(tonight), counted(len(tonight.deck.whole), "card")]
        blocks: list[d.Block] = [d.paragraph(d.Strong(" · ".join(facts)))]
        if about := tonight.ruleset.game.about:
            blocks.append(d.paragraph("The game as it comes: " * self._is_altered() + about))
        if chosen := dict.fromkeys(t.name_key(name) for name, _ in tonight.ruleset.recipe.options):
            settings = (tonight.ruleset.options[key] for key in chosen)
            said = (
                f"{each.option.node.name.text} is {entries.option_value(each.value)}"
                for each in settings
            )
            blocks.append(d.paragraph(f"Set for this table: {'; '.join(said)}."))
        return blocks

    def _is_altered(self) -> bool:
        ruleset = self.tonight.ruleset
        return bool(ruleset.recipe.options) or any(file.added for file in ruleset.files)

    def _house_rules(self) -> tuple[d.Block, ...]:
        items = [self._house_rule(file) for file in self.tonight.house_rules]
        return (d.Bullets(tuple(items)),) if items else ()

    def _house_rule(self, file: RuleFile) -> d.Item:
        tonight = self.tonight
        links = [entries.rule_link(r.node.name) for r in tonight.ruleset.rules if r.file is file]
        links += (
            d.Link(entry.title, entry.anchor)
            for key, entry in self.cards.singly.items()
            if tonight.ruleset.cards[key].file is file
        )
        links = [link for link in links if link.anchor in self._anchors]
        text: d.Text = (d.Strong(title_of(file)), f" ({file_name(file)}). ")
        text += (file.about,)
        return d.Item(text + ((" See ", *d.separated(links), ".") if links else ()))

    @cached_property
    def _anchors(self) -> set[str]:
        return d.anchors_in(self.rule_sections)

    def _rulings(self) -> tuple[d.Block, ...]:
        """Those that a file makes as a whole, and links to those that stand with a rule or card."""
        tonight, items = self.tonight, []
        for file in reversed(tonight.ruleset.files):
            prose = (line for line in file.prose if line.kind != "about")
            items += [d.Item((*entries.aside(line).text, tonight.credit(file))) for line in prose]
        elsewhere = [
            d.Link(entry.title, entry.anchor)
            for section in self.rule_sections
            for entry in section.entries
            if any(_is_a_ruling(block) for block in entry.blocks)
        ]
        if not items and not elsewhere:
            return ()
        lead = (
            "A ruling settles what the original rules leave open. What is assumed is a figure that "
            "nobody publishes."
        )
        if self._is_altered():
            lead += " They are for the game as it comes: if a rule above differs, follow the rule."
        blocks: list[d.Block] = [d.paragraph(lead)]
        blocks += [d.Bullets(tuple(items))] if items else []
        if elsewhere:
            opening = "More are printed under: " if items else "They are printed under: "
            blocks.append(d.paragraph(opening, *d.separated(elsewhere), "."))
        return tuple(blocks)


def _said(told: Iterable[d.Entry]) -> str:
    blocks = (block for entry in told for block in entry.blocks)
    generated = (block for block in blocks if getattr(block, "style", "") != "aside")
    return " ".join(map(d.plain, d.texts(generated))).lower()


def _is_a_ruling(block: d.Block) -> bool:
    labels = d.Strong("Ruling:"), d.Strong("Assumed:")
    return isinstance(block, d.Paragraph) and block.text[0] in labels
