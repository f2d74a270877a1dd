"""A passage tells one matter: a rule, a card, or several rules that act together.

It has the words for both readers. The handout prints the `brief` ones, and the book then prints
whatever is `exact` and was not among them.
"""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from itertools import takewhile
from typing import NamedTuple

from attrs import frozen

from unorules._check.prose import FOR_PLAYERS
from unorules._combine.layers import RuleFile
from unorules._combine.ruleset import Stated
from unorules._rulebook import document as d
from unorules._rulebook.constant_folding import LiveRule
from unorules._rulebook.english import English
from unorules._rulebook.own_words import Own, OwnWords
from unorules._rulebook.rules_in_force import RulesInForce
from unorules._rulebook.sentences import full_sentence
from unorules._syntax import tree as t
from unorules._syntax.shapes import walk
from unorules._syntax.wording.english import capitalised

Blocks = tuple[d.Block, ...]


class Words(NamedTuple):
    exact: Blocks
    brief: Blocks = ()


def for_all(*sentences: object) -> Words:
    """What is not a string stands for a sentence that tonight's rules do not need."""
    said = " ".join(each for each in sentences if each and isinstance(each, str))
    blocks = (d.paragraph(said),) if said else ()
    return Words(blocks, blocks)


def for_referees(*sentences: object) -> Words:
    return Words(for_all(*sentences).exact)


def in_own_words(own: Own, generated: Iterable[d.Block]) -> Words:
    exact = (d.paragraph(own.exact),) if own.exact else tuple(generated)
    if own.line:
        return Words(exact, (d.paragraph(own.line),))
    return Words(exact, () if own.is_fine_print else exact)


@frozen(eq=False)
class Passage:
    """`topic` is a section's anchor, and `moment` its place there, as in `rule_sections.ORDER`."""

    topic: str
    title: str
    anchors: tuple[str, ...]
    words: tuple[Words, ...]
    moment: str = "anything else"
    asides: Blocks = ()
    files: tuple[RuleFile, ...] = ()
    labels: tuple[str, ...] = ()
    pictures: tuple[d.Picture, ...] = ()

    @property
    def exact(self) -> Blocks:
        return tuple(block for each in self.words for block in each.exact)

    @property
    def brief(self) -> Blocks:
        return tuple(block for each in self.words for block in each.brief)

    def entry(self, blocks: Iterable[d.Block], anchors: Sequence[str] = ()) -> d.Entry:
        first, *others = anchors or self.anchors
        return d.Entry(first, self.title, run_on(blocks), self.labels, self.pictures, tuple(others))


def run_on(blocks: Iterable[d.Block]) -> Blocks:
    """Short paragraphs in a row become one."""
    joined: list[d.Block] = []
    for block in blocks:
        match joined[-1:], block:
            case [d.Paragraph(before, "")], d.Paragraph(text, "") if _is_short(d.plain(text)):
                joined[-1] = d.Paragraph((*before, " ", *text))
            case _:
                joined.append(block)
    return tuple(joined)


def _is_short(words: str) -> bool:
    return len(words) < 160 and not words.endswith(":")


def rule_link(name: t.Name) -> d.Link:
    return d.Link(capitalised(name.text) or "Unnamed", d.anchor_for("rule", name.key))


def asides(tonight: RulesInForce, lines: Iterable[t.Node]) -> Blocks:
    """The notes and rulings among these lines."""
    prose = (n for n in dict.fromkeys(lines) if isinstance(n, t.Prose) and n.text.text)
    return tuple(
        d.Paragraph(
            (d.Strong(f"{line.kind.title()}:"), " ") * (line.kind != "about")
            + (tonight.prose(line),),
            "aside",
        )
        for line in prose
        if line.kind not in FOR_PLAYERS
    )


def _said_once(words: list[Words]) -> tuple[Words, ...]:
    """An author's line may stand for several exceptions, and then follows the last of them."""
    last = {each.brief: place for place, each in enumerate(words)}
    return tuple(
        each if each.brief == each.exact or last[each.brief] == place else Words(each.exact)
        for place, each in enumerate(words)
    )


class Teller:
    """A rule's anchor and its notes go to the first passage that tells any of it."""

    def __init__(self, tonight: RulesInForce) -> None:
        self.tonight, self.own = tonight, OwnWords(tonight)
        self._placed: set[Stated[t.Rule]] = set()

    def passage(
        self,
        topic: str,
        title: str,
        rules: Iterable[LiveRule],
        words: Iterable[Words],
        moment: str = "anything else",
        effect: t.Block = (),
    ) -> Passage:
        """A card's passage tells its own `effect` too."""
        tonight, rules = self.tonight, list(rules)
        if tonight.carried:
            lines = walk([*effect, *(part for rule in rules for part in rule.parts)])
            marks = (tonight.carried.get(n.mark.key) for n in lines if isinstance(n, t.Mark))
            told = {part for mark in marks if mark for part in mark.parts}
            rules += (rule for rule, part in tonight.parts() if part in told)
        rules = list(dict.fromkeys(rules))
        prose: dict[Stated[t.Rule], Sequence[t.Node]] = {rule.stated: rule.prose for rule in rules}
        makers = [maker for rule in rules for _, maker in rule.exceptions]
        prose |= {n: n.node.body for n in makers if n.node.name.key not in tonight.rule_named}
        fresh = [stated for stated in prose if stated not in self._placed]
        self._placed.update(fresh)
        sources = [*(rule.stated for rule in rules), *makers]
        return Passage(
            topic,
            title,
            tuple(rule_link(stated.node.name).anchor for stated in fresh),
            _said_once(list(words)),
            moment,
            asides(tonight, (line for stated in fresh for line in prose[stated])),
            tuple(dict.fromkeys(stated.file for stated in sources)),
            tuple(dict.fromkeys(label for stated in sources for label in self._labels(stated))),
        )

    def _labels(self, rule: Stated[t.Rule]) -> Iterable[str]:
        replaces = rule.node.at in self.tonight.overruling
        labels = self.tonight.origin(rule.file)
        return (label + ", in place of the usual rule" * replaces for label in labels)

    def of_rule(self, rule: LiveRule, generated: Iterable[d.Block]) -> list[Words]:
        """With its exceptions, and its place among its rivals."""
        return [
            in_own_words(self.own.of_rule(rule.stated), generated),
            *(self.exception(test, maker) for test, maker in rule.exceptions),
            self.order(rule),
        ]

    def exception(self, test: t.Test, maker: Stated[t.Rule]) -> Words:
        words = full_sentence(f"this does not apply {English(self.tonight, [test]).guard(test)}")
        generated = d.paragraph(d.Strong("Exception:"), f" {words}")
        own = self.own.of_rule(maker)
        if own != Own() and maker.node.name.key in self.tonight.rule_named:
            return Words((generated,))  # Its words for players stand with its other parts.
        return in_own_words(own, [generated])

    def order(self, rule: LiveRule) -> Words:
        blocks = []
        node, live = rule.stated.node, self.tonight.rule_named
        if others := [rule_link(live[name.key].name) for name in node.others if name.key in live]:
            blocks.append(
                d.paragraph(f"This comes {node.order} ", *d.separated(others, " and "), ".")
            )
        offering = self.tonight.rules_offering
        rivals = {
            rule_link(rival.name): None
            for part in rule.parts
            if isinstance(part, t.Action)
            for rival in takewhile(lambda each: each is not rule, offering[part.name.key])
        }
        if rivals:
            ending = " allows the move, follow that rule and not this one."
            blocks.append(d.paragraph("Where ", *d.separated(rivals, " or "), ending))
        return Words(tuple(blocks))
