"""One page with the rules and cards, without their prose. What does not fit is only named."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from unorules._rulebook import document as d
from unorules._rulebook.aim import the_object
from unorules._rulebook.cards import NO_EFFECT
from unorules._rulebook.entries import rule_link
from unorules._rulebook.folding import LiveRule
from unorules._rulebook.tonight import Tonight
from unorules._syntax import tree as t

# What fits on a page of Letter, the shorter paper, in two columns of small print.
_LINES, _LINE_WIDTH, _PICTURE_LINES = 120, 60, 2.4
_LINES_FOR_A_NAME = 0.3
_MOST_NAMED = 12

# The conventions that it has, and what each is worth beside a rule.
_CONVENTIONS = {"how-owing": 2, "how-answering-with-a-card": 0.5}


def reference_card(tonight: Tonight, sections: Sequence[d.Section]) -> d.Section:
    aim = the_object(tonight)
    chosen = [s for s in sections if s.anchor != "fine-print"]
    worth = _CONVENTIONS | {rule_link(rule.name).anchor: _worth(rule) for rule in tonight.rules}
    briefs = {
        entry.anchor: brief
        for section in chosen
        for entry in section.entries
        if entry.anchor.startswith(("rule-", "card-", "counter-", *_CONVENTIONS))
        if (entry.labels or worth.get(entry.anchor) != 0) and (brief := list(_brief(entry)))
    }
    for entry in (entry for section in chosen for entry in section.entries):
        worth[entry.anchor] = worth.get(entry.anchor, 2) + bool(entry.labels)
    room = _LINES - 2 - 3 * len(chosen) - _lines(aim)
    needed, left_out = sum(map(_lines, briefs.values())), set()
    for anchor in sorted(briefs, key=lambda each: (worth[each], -_lines(briefs[each]))):
        if needed <= room:
            break
        left_out.add(anchor)
        needed -= _lines(briefs[anchor]) - _LINES_FOR_A_NAME
    entries = [d.Entry("brief-the-object", "The object", tuple(aim))]
    for section in chosen:
        own = [entry for entry in section.entries if entry.anchor in briefs]
        blocks = [b for each in own if each.anchor not in left_out for b in briefs[each.anchor]]
        if links := [d.Link(each.title, each.anchor) for each in own if each.anchor in left_out]:
            named, rest = d.separated(links[:_MOST_NAMED]), links[_MOST_NAMED:]
            ending = f" and {len(rest)} more." if rest else "."
            blocks.append(d.paragraph("In the book: ", *named, ending))
        if blocks:
            entries.append(d.Entry(f"brief-{section.anchor}", section.title, tuple(blocks)))
    game = d.paragraph(d.Strong(tonight.title))
    return d.Section("reference-card", "Reference card", (game,), tuple(entries))


def _worth(rule: LiveRule) -> float:
    """Players look up their moves most, and least what happens when the cards run out."""
    nodes = rule.nodes()
    if t.EndRound() in nodes or t.Event("the draw pile runs out") in nodes:
        return 0
    wanted = t.Permission, t.Action, t.Outcome, t.Draw, t.Deal, t.Score
    return 2 if any(isinstance(node, wanted) for node in nodes) else 1


def _brief(entry: d.Entry) -> Iterator[d.Block]:
    lead: d.Text = (*entry.pictures, d.Strong(f"{entry.title}."), " ")
    lead += ("(House rule.) ",) * bool(entry.labels)
    if entry.blocks[0] == NO_EFFECT and len(entry.blocks) == 1:
        return
    for block in entry.blocks:
        if isinstance(block, d.Paragraph) and not block.style:
            yield d.Paragraph(lead + ((d.plain(block.text),) if lead else block.text))
        elif isinstance(block, d.Bullets):
            yield from [d.Paragraph(lead)] if lead else []
            yield block
        else:
            continue
        lead = ()


def _lines(blocks: Sequence[d.Block]) -> float:
    return sum(
        max(
            1.2 + len(d.plain(text)) // _LINE_WIDTH,
            _PICTURE_LINES * any(isinstance(each, d.Picture) for each in text),
        )
        for text in d.texts(blocks)
    )
