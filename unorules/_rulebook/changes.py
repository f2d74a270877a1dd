"""What differs between two rule sets, found by comparing them passage by passage."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator

from attrs import evolve

from unorules._rulebook import box
from unorules._rulebook import document as d
from unorules._rulebook.cards import symbols
from unorules._rulebook.english import quoted
from unorules._rulebook.handout import Handout
from unorules._rulebook.passage_order import TOPICS, Telling, in_order
from unorules._rulebook.passages import Blocks, Passage, Words
from unorules._rulebook.rules_in_force import RulesInForce, title_of
from unorules._syntax.wording.english import counted, option_value

_TITLE = "What is different tonight"
_NOT_COMPARED = "options", "how-words", "how-when-in-doubt", "how-order-of-a-play"


def differences(now: Telling, usual: Telling, handout: bool) -> d.Document:
    cards = {
        key: each
        for key, passage in now.cards.singly.items()
        for each in _compared(passage, usual.cards.singly.get(key))
    }
    passages = in_order([*_rules(now.rules, usual.rules), *now.cards.merged(cards)])
    facts = [
        d.Section("the-table", "Players and options", _as_list(_table(now.tonight, usual.tonight))),
        d.Section("the-box", "What is in the box", _as_list(_box(now.tonight, usual.tonight))),
    ]
    name, other = _name(now.tonight), _name(usual.tonight)
    lead = f"Tonight\u2019s rules are {name}. They are compared here with {other}."
    if not any(each.brief if handout else each.exact for each in passages) and not any(
        n.blocks for n in facts
    ):
        lead += " Only the fine print is different." if passages else " Nothing is different."
    if handout:
        blocks = d.paragraph(lead), *(block for each in facts for block in each.blocks)
        return d.finished(Handout(now, passages, _TITLE, blocks).document, links=False)
    sections = (
        d.Section(
            f"{topic}-now" if topic == "the-object" else topic,
            title,
            entries=tuple(
                n.entry(n.exact + n.asides) for n in passages if n.topic == topic and n.exact
            ),
        )
        for topic, title in TOPICS.items()
    )
    kept = tuple(each for each in (*facts, *sections) if each.blocks or each.entries)
    return d.finished(d.Document(_TITLE, (d.paragraph(lead),), kept))


def _name(tonight: RulesInForce) -> str:
    added = ", ".join(title_of(file) for file in tonight.ruleset.files if file.added)
    return tonight.title + (added and f" (with {added})")


def _as_list(lines: Iterable[str]) -> tuple[d.Block, ...]:
    items = d.bullets(lines)
    return (items,) if items.items else ()


def _table(now: RulesInForce, usual: RulesInForce) -> Iterator[str]:
    if now.ruleset.players != usual.ruleset.players:
        yield f"The game is for {box.player_counts(now)}, not {box.player_counts(usual)}."
    new, old = (list(box.by_table(each)) for each in (now, usual))
    yield from (line for line in new if line not in old)
    yield from (f"No longer: {line}" for line in old if line not in new)
    compared = now.ruleset.options_read() & usual.ruleset.options.keys()
    for key, setting in now.ruleset.options.items():
        if key in compared and usual.ruleset.options[key].value != setting.value:
            values = map(option_value, (setting.value, usual.ruleset.options[key].value))
            yield f"The option {quoted(setting.option.node.name.text)} is {', not '.join(values)}."


def _box(now: RulesInForce, usual: RulesInForce) -> Iterator[str]:
    if len(now.deck.whole) != len(usual.deck.whole):
        yield f"There are {len(now.deck.whole)} cards, not {len(usual.deck.whole)}."
    two_sided = now.deck.two_sided or usual.deck.two_sided
    for side, where in enumerate((" on the front", " on the back") if two_sided else ("",)):
        colours, old_colours = (", ".join(each.deck.colours_by_side[side]) for each in (now, usual))
        if colours != old_colours:
            word = now.ruleset.colour_word
            yield f"The {word}s{where} are {colours or 'gone'} (before: {old_colours or 'none'})."
        new, old = (box.stock(n, side) if side <= n.deck.two_sided else {} for n in (now, usual))
        alike: dict[str, list[str]] = {}
        for key in {**new, **old}:
            if change := _stock(new.get(key), old.get(key)):
                name = (now if key in new else usual).ruleset.cards[key].symbol.text
                alike.setdefault(change, []).append(name)
        yield from (f"{symbols(names)}{where}: {change}." for change, names in alike.items())


def _stock(new: box.Stock | None, old: box.Stock | None) -> str:
    if new is None:
        return "taken out"
    changes = [f"added, {new.spread}"] if old is None else []
    if old and new.spread != old.spread:
        changes.append(f"{new.spread}, not {old.spread}")
    if new.points is not None and (old is None or old.points != new.points):
        before = "" if old is None or old.points is None else f", not {old.points}"
        changes.append(counted(new.points, "point") + before)
    return "; ".join(changes)


def _rules(now: list[Passage], usual: list[Passage]) -> Iterator[Passage]:
    """A passage is the same one if it has a rule in common, or says the same under another name."""
    now, usual = ([n for n in each if n.exact or n.brief] for each in (now, usual))
    by_anchor = {anchor: old for old in usual for anchor in old.anchors}
    olds = {
        new: [*dict.fromkeys(by_anchor[n] for n in new.anchors if n in by_anchor)] for new in now
    }
    kept = {old for each in olds.values() for old in each}
    lost: dict[tuple[str, ...], list[Passage]] = defaultdict(list)
    for old in (old for old in usual if old not in kept):
        lost[tuple(d.in_prose(old.exact))].append(old)
    for new, same in olds.items():
        twins = lost[tuple(d.in_prose(new.exact))]
        if not same and twins:
            twins.pop()
        else:
            words = tuple(words for each in same for words in each.words)
            yield from _compared(new, evolve(same[0], words=words) if same else None)
    yield from (
        _gone(old)
        for each in lost.values()
        for old in each
        if old.files or old.anchors == ("how-teams",)
    )


def _compared(new: Passage, old: Passage | None) -> Iterator[Passage]:
    before = d.in_prose(old.exact) if old else []
    if new.anchors[0] in _NOT_COMPARED or (old and before == d.in_prose(new.exact)):
        return
    if old is None:
        yield evolve(new, labels=("New", *new.labels))
    elif new.files or new.topic == "the-object" or new.anchors == ("how-teams",):
        was = d.paragraph(d.Strong("Before:"), f" {' '.join(before)}", style="aside")
        # An author's line that stays the same does not show what has changed.
        is_hidden = d.in_prose(new.brief) == d.in_prose(old.brief)
        words = [Words(n.exact, n.exact if is_hidden and new.brief else n.brief) for n in new.words]
        yield evolve(new, words=(*words, Words((was,))), labels=("Changed", *new.labels))
    elif new.anchors == ("how-order-of-rules",):
        yield from [evolve(new, labels=("Changed",))] if _newly_said(new.exact, old.exact) else []
    elif fresh := _newly_said(new.exact, old.exact):
        yield evolve(
            new, words=(Words(fresh, _newly_said(new.brief, old.brief)),), labels=("Changed",)
        )


def _newly_said(new: Blocks, old: Blocks) -> Blocks:
    """A convention follows from the other rules, so only what it adds is told."""
    known = " ".join(d.in_prose(old)).casefold()
    sentences = (each for line in d.in_prose(new) for each in re.split(r"(?<=\.) ", line))
    fresh = " ".join(each for each in sentences if each.casefold() not in known)
    return (d.paragraph(fresh),) if fresh else ()


def _gone(old: Passage) -> Passage:
    def was(blocks: Blocks) -> Blocks:
        said = " ".join(d.in_prose(blocks))
        return (d.paragraph(d.Strong("No longer applies:"), f" {said}"),) if said else ()

    words = (Words(was(old.exact), was(old.brief)),)
    return Passage(
        old.topic, old.title, (f"gone-{old.anchors[0]}",), words, "closing", labels=("Gone",)
    )
