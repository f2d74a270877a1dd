"""What sums the rules up: the object of the game, and the reference card."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from unorules._rulebook import document as d
from unorules._rulebook.cards import NO_EFFECT
from unorules._rulebook.entries import rule_link
from unorules._rulebook.tonight import HOLDS_NOTHING, LiveRule, Tonight, walk
from unorules._syntax import tree as t
from unorules._syntax.wording.english import counted

_WINNER = t.Role("winner")
_SCORED = (t.Event("a round has been scored"),)

# What fits on a page of Letter, the shorter paper, in two columns of small print.
_LINES, _LINE_WIDTH, _PICTURE_LINES = 120, 60, 2.4
_LINES_FOR_A_NAME = 0.3
_ON_THE_CARD = (
    *("setting-up", "a-turn", "the-cards", "penalties"),
    *("calling", "going-out", "scoring", "other-rules"),
)


def the_object(tonight: Tonight) -> list[d.Block]:
    parts = [part for rule in tonight.rules for part in rule.parts]
    side = "team" if tonight.set.team_size > 1 else "player"
    by_going_out = any(
        HOLDS_NOTHING in nodes and any(_wins(node, "round") for node in nodes)
        for nodes in (walk([part]) for part in parts)
    )
    text: d.Text
    if by_going_out:
        survive = tonight.has(t.Outcome, outcome="are knocked out")
        otherwise = f", or the last {side} left in the round" * survive
        text = (f"Be the first to get rid of all your cards{otherwise}. ",)
    else:
        text = ("Win the round, as told under ", d.Link("Going out", "going-out"), ". ")
    deciding = [
        (rule, part)
        for rule in tonight.rules
        for part in rule.parts
        if any(_decides_the_match(node) for node in part.walk())
    ]
    is_simple = len(deciding) == 1 and not deciding[0][0].exceptions
    if is_simple and (match := _match(deciding[0][1], side)):
        return [d.paragraph(*text, match)]
    return [d.paragraph(*text, "For who wins the match, see ", d.Link("Scoring", "scoring"), ".")]


def _wins(node: t.Node, what: str) -> bool:
    return isinstance(node, t.Outcome) and node.outcome == f"win the {what}"


def _decides_the_match(node: t.Node) -> bool:
    words = node.outcome if isinstance(node, t.Outcome) else getattr(node, "name", "")
    return isinstance(words, str) and words.endswith("the match")


def _match(part: t.Part, side: str) -> str | None:
    if not (isinstance(part, t.Trigger) and part.events == _SCORED):
        return None
    match part.condition, part.body:
        case None, (t.Outcome(who, "win the match"),) if who == _WINNER:
            return "Whoever wins the round wins the match."
        case (
            t.AboutPlayers(tested, t.HasWon(t.Comparison("at least", t.Literal(rounds)))),
            (t.Outcome(who, "win the match"),),
        ) if tested == who == _WINNER:
            return f"The first {side} to win {counted(rounds, 'round')} wins the match."
        case (
            t.ThereIs(
                t.Comparison("at least", t.Literal(1)),
                t.Group(
                    "player",
                    None,
                    t.MeasureIs(t.BuiltIn("score"), t.Comparison("at least", t.Literal(points))),
                ),
            ),
            (
                t.Outcome(
                    t.Quantified(
                        "the" | "every",
                        t.Group("player", t.Ranking(high, t.BuiltIn("score")), None),
                    ),
                    "win the match",
                ),
            ),
        ):
            best = "highest" if high else "lowest"
            return f"Play rounds until a score reaches {points}: the {best} then wins the match."
    return None


def reference_card(tonight: Tonight, sections: Sequence[d.Section]) -> d.Section:
    """The rules and cards without their prose. What does not fit on the page is only named."""
    aim = the_object(tonight)
    chosen = [s for s in sections if s.anchor in _ON_THE_CARD]
    worth = {rule_link(rule.name).anchor: _worth(rule) for rule in tonight.rules}
    briefs = {
        entry.anchor: brief
        for section in chosen
        for entry in section.entries
        if entry.anchor.startswith(("rule-", "card-", "counter-", "how-owing"))
        if (entry.marks or worth.get(entry.anchor) != 0) and (brief := list(_brief(entry)))
    }
    for entry in (entry for section in chosen for entry in section.entries):
        worth[entry.anchor] = worth.get(entry.anchor, 2) + bool(entry.marks)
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
            more = f" and {len(links) - 12} more" * (len(links) > 12)
            blocks.append(d.paragraph("In the book: ", *d.separated(links[:12]), f"{more}."))
        if blocks:
            entries.append(d.Entry(f"brief-{section.anchor}", section.title, tuple(blocks)))
    game = d.paragraph(d.Strong(tonight.title))
    return d.Section("reference-card", "Reference card", (game,), tuple(entries))


def _worth(rule: LiveRule) -> int:
    """Players look up their moves most, and least what happens when the cards run out."""
    nodes = rule.nodes()
    if t.EndRound() in nodes or t.Event("the draw pile runs out") in nodes:
        return 0
    wanted = t.Permission, t.Action, t.Outcome, t.Draw, t.Deal, t.Score
    return 2 if any(isinstance(node, wanted) for node in nodes) else 1


def _brief(entry: d.Entry) -> Iterator[d.Block]:
    lead: d.Text = (*entry.pictures, d.Strong(f"{entry.title}."), " ")
    lead += ("(House rule.) ",) * bool(entry.marks)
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
