"""What differs between two rule sets, found by comparing their books entry by entry."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator

from attrs import evolve

from unorules._rulebook import box
from unorules._rulebook import document as d
from unorules._rulebook.cards import symbols
from unorules._rulebook.chapters import Chapters
from unorules._rulebook.entries import option_value
from unorules._rulebook.phrases import quoted
from unorules._rulebook.tonight import Tonight, title_of
from unorules._syntax.wording.english import counted

_NOT_COMPARED = "options", "how-words", "how-when-in-doubt", "how-order-of-a-play"
_STATED_TOO = ("how-teams",)


def differences(now: Chapters, usual: Chapters) -> d.Document:
    before = {e.anchor: e for section in usual.rule_sections for e in section.entries}
    after = {e.anchor: e for section in now.rule_sections for e in section.entries}
    renamed = _renamed(before, after)
    sections = [
        d.Section("the-table", "Players and options", _as_list(_table(now.tonight, usual.tonight))),
        d.Section("the-box", "What is in the box", _as_list(_box(now.tonight, usual.tonight))),
    ]
    for section, old in zip(now.rule_sections, usual.rule_sections, strict=True):
        if section.anchor == "the-cards":
            entries = _cards(now, usual)
        else:
            kept = (entry for entry in section.entries if entry.anchor not in renamed)
            entries = [each for e in kept for each in _compared(e, before.get(e.anchor))]
            lost = (e for e in old.entries if e.anchor not in after and e.anchor not in renamed)
            entries += (_gone(entry) for entry in lost if _is_stated(entry))
        sections.append(evolve(section, blocks=(), entries=tuple(entries)))
    name, other = _name(now.tonight), _name(usual.tonight)
    lead = f"Tonight\u2019s rules are {name}. They are compared here with {other}."
    if not any(section.blocks or section.entries for section in sections):
        lead += " Nothing is different."
    return d.finished("What is different tonight", [d.paragraph(lead)], sections)


def _name(tonight: Tonight) -> str:
    added = ", ".join(title_of(file) for file in tonight.ruleset.files if file.added)
    return tonight.title + (added and f" (with {added})")


def _as_list(lines: Iterable[str]) -> tuple[d.Block, ...]:
    items = d.bullets(lines)
    return (items,) if items.items else ()


def _table(now: Tonight, usual: Tonight) -> Iterator[str]:
    if now.ruleset.players != usual.ruleset.players:
        yield f"The game is for {box.player_counts(now)}, not {box.player_counts(usual)}."
    for key, setting in now.ruleset.options.items():
        if key in usual.ruleset.options and usual.ruleset.options[key].value != setting.value:
            values = map(option_value, (setting.value, usual.ruleset.options[key].value))
            yield f"The option {quoted(setting.option.node.name.text)} is {', not '.join(values)}."


def _box(now: Tonight, usual: Tonight) -> Iterator[str]:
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


def _cards(now: Chapters, usual: Chapters) -> list[d.Entry]:
    old = usual.cards.singly
    changed = {
        key: each
        for key, entry in now.cards.singly.items()
        for each in _compared(entry, old.get(key))
    }
    return now.cards.entries(changed)


def _compared(entry: d.Entry, old: d.Entry | None) -> Iterator[d.Entry]:
    if entry.anchor in _NOT_COMPARED or (old and _wording(old) == _wording(entry)):
        return
    if old is None:
        yield evolve(entry, labels=("New", *entry.labels))
    elif _is_stated(entry):
        was = d.paragraph(d.Strong("Before:"), f" {' '.join(_wording(old))}", style="aside")
        yield evolve(entry, blocks=(*entry.blocks, was), labels=("Changed", *entry.labels))
    elif entry.anchor == "how-order-of-rules":
        yield from [evolve(entry, labels=("Changed",))] if _newly_said(entry, old) else []
    elif fresh := _newly_said(entry, old):
        yield evolve(entry, blocks=(d.paragraph(" ".join(fresh)),), labels=("Changed",))


def _is_stated(entry: d.Entry) -> bool:
    """Whether it comes from a file, and is not a convention that follows from the other rules."""
    return not entry.anchor.startswith(("how-", "options")) or entry.anchor in _STATED_TOO


def _newly_said(entry: d.Entry, old: d.Entry) -> list[str]:
    known = " ".join(_wording(old))
    return [
        line
        for line in _wording(entry)
        if any(sentence not in known for sentence in re.split(r"(?<=\.) ", line))
    ]


def _gone(entry: d.Entry) -> d.Entry:
    was = d.paragraph(d.Strong("No longer applies:"), f" {' '.join(_wording(entry))}")
    return d.Entry(f"gone-{entry.anchor}", entry.title, (was,), ("Gone",))


def _renamed(before: dict[str, d.Entry], after: dict[str, d.Entry]) -> set[str]:
    """The old and new anchors of rules that say the same under another name."""
    lost: dict[tuple[str, ...], list[str]] = defaultdict(list)
    for anchor, entry in before.items():
        if anchor.startswith("rule-") and anchor not in after:
            lost[tuple(_wording(entry))].append(anchor)
    found = set()
    for anchor, entry in after.items():
        if anchor not in before and (twins := lost[tuple(_wording(entry))]):
            found |= {anchor, twins.pop()}
    return found


def _wording(entry: d.Entry) -> list[str]:
    """What an entry says, less its prose, its cross-references and where it came from."""
    said: list[str] = []
    for block in entry.blocks:
        if isinstance(block, d.Bullets):
            said += map(_item, block.items)
        elif isinstance(block, d.Paragraph) and block.style != "aside":
            own = (each for each in block.text if not str(each).startswith(" (House rule: "))
            words = d.plain(tuple(own))
            said.append(words.partition("See ")[0].strip() if block.style else words)
    return [words for words in said if words]


def _item(item: d.Item) -> str:
    words = d.plain(item.text)
    if item.items:
        return f"{words} ({' '.join(map(_item, item.items))})"
    return words if words.endswith((".", "\u201d")) else f"{words};"
