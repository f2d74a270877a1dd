"""The players' page: what is special first, then how to play, in the largest type that fits."""

from __future__ import annotations

from bisect import bisect_left
from collections.abc import Iterable, Iterator, Sequence
from functools import cache

from attrs import evolve

from unorules._combine.sources import Gatherer
from unorules._rulebook import box, page_fit
from unorules._rulebook import document as d
from unorules._rulebook.passage_order import TOPICS, Telling
from unorules._rulebook.passages import Passage, asides, for_all, rule_link, run_on
from unorules._rulebook.rules_in_force import title_of
from unorules._syntax import tree as t
from unorules._syntax.wording.english import counted, listed, option_value

_FAMILIAR = "classic"  # What is special is what this game does not have.
_STAY_IN_PLACE = "the-object", "setting-up"
_CAN_BE_SPECIAL = "going-out", "penalties", "a-turn", "other-rules", "the-cards"
_TITLES = TOPICS | {"a-turn": "Your turn"}
_MOST_NAMED, _LONGEST_NOTES = 12, 400


class Handout:
    """It prints the passages in `shown`, and the game's `notes`. What would not fit is named.

    With a `title` and a `lead` it is a page of changes, which has no special part.
    """

    def __init__(
        self,
        telling: Telling,
        passages: Iterable[Passage],
        title: str = "",
        lead: Sequence[d.Block] = (),
    ) -> None:
        self._telling, self._tonight = telling, telling.tonight
        self._is_whole = not lead
        self._preface = tuple(lead) or tuple(self._opening())
        self.shown = [each for each in passages if each.brief]
        notes = [n for n in self._tonight.ruleset.game.prose if n.kind == "note" and not lead]
        self.notes = notes * (sum(len(each.text.text) for each in notes) <= _LONGEST_NOTES)
        self._left_out: list[Passage] = []
        self.document = self._with_room(title or self._tonight.title)

    def _with_room(self, title: str) -> d.Document:
        """The longest special passages give way first, and the game's basic rules last."""
        every = self.shown
        ranked = sorted(
            every, key=lambda n: (not self._is_special(n), -page_fit.tall(self._entry(n), 25))
        )

        def without(count: int) -> d.Document:
            gone = set(ranked[:count])
            self.shown = [each for each in every if each not in gone]
            self._left_out = [each for each in every if each in gone]
            return d.Document(title, self._preface, (), self._sections())

        fewest = bisect_left(range(len(every)), True, key=lambda n: page_fit.fits(without(n)))
        return page_fit.fitted(without(fewest))

    def _opening(self) -> Iterator[d.Block]:
        tonight, ruleset = self._tonight, self._tonight.ruleset
        facts = [box.player_counts(tonight), counted(len(tonight.deck.whole), "card")]
        own = self._telling.teller.own
        about = own.about(ruleset.game)
        yield d.paragraph(d.Strong(" · ".join(facts)), f" · {about}" if about else "")
        lines = (n for file in tonight.house_rules if not file.source.bundled for n in file.lines)
        keys = [n.name.key for n in lines if isinstance(n, t.SetOption) and not n.condition]
        keys += [t.name_key(name) for name, _ in ruleset.recipe.options]
        chosen = (ruleset.options[key] for key in keys if key in ruleset.options_read())
        settings = {n.option.node.name.text: option_value(n.value) for n in chosen}
        used = {name for file in tonight.house_rules for name in file.builds_on}
        names = [own.title(file) for file in tonight.house_rules if file.source.name not in used]
        names[_MOST_NAMED:] = [f"and {len(names) - _MOST_NAMED} more"] * (len(names) > _MOST_NAMED)
        yield from for_all(
            names and f"House rules: {'; '.join(names)}.",
            settings and f"Set for this table: {'; '.join(map(' is '.join, settings.items()))}.",
            " ".join(box.by_table(tonight)),
        ).brief

    def _is_special(self, passage: Passage) -> bool:
        if passage.topic in _STAY_IN_PLACE or not self._is_whole:
            return False
        is_new = any(
            not (n.source.bundled and n.source.name in _familiar_files()) for n in passage.files
        )
        return bool(passage.labels) or (is_new and passage.topic in _CAN_BE_SPECIAL)

    def _sections(self) -> tuple[d.Section, ...]:
        special = [each for each in self.shown if self._is_special(each)]
        special.sort(
            key=lambda each: (
                not each.labels,
                each.topic == "the-cards",
                each.topic == "other-rules",
                -[*TOPICS].index(each.topic),
            )
        )
        aim, *others = (self._section(topic, special) for topic in TOPICS)
        entries = (*self._dropping(), *map(self._entry, special))
        lead = d.Section("what-is-special", "What is special", (), entries, wide=True)
        first = evolve(aim, aliases=("reference-card",), wide=True)
        return first, lead, *others, self._closing()

    def _section(self, topic: str, special: list[Passage]) -> d.Section:
        own = [each for each in self.shown if each.topic == topic and not self._is_special(each)]
        entries: list[d.Entry] = []
        for passage in own:
            entry = self._entry(passage)
            is_minor = (
                topic in _STAY_IN_PLACE
                or len(own) == 1
                or not passage.files
                or passage.title == _TITLES[topic]
            )
            if not self._is_whole and passage.title == _TITLES[topic]:
                entries.append(evolve(entry, title=""))
            elif not (self._is_whole and is_minor) or entry.pictures:
                entries.append(entry)
            elif (
                entries and passage.moment != "closing" and not (entry.labels or entries[-1].labels)
            ):
                entries.append(_continued(entries.pop(), entry))
            else:
                entries.append(evolve(entry, title=""))
        title = _TITLES[topic]
        moved = [each for each in special if each.topic == topic][:_MOST_NAMED]
        if topic == "the-cards" and moved:
            title = "The other cards"
        elif topic in ("a-turn", "scoring") and moved and entries:
            links = d.separated(d.Link(each.title, each.anchors[0]) for each in moved)
            see = d.paragraph("See also ", *links, ", above.", style="small")
            entries.append(d.Entry(f"see-{topic}", "", (see,)))
        return d.Section(f"brief-{topic}", title, (), tuple(entries))

    def _entry(self, passage: Passage) -> d.Entry:
        anchors = passage.anchors if is_told_here(passage) else [f"short-{passage.anchors[0]}"]
        entry = passage.entry(passage.brief, anchors)
        if self._is_whole:
            return evolve(
                entry,
                labels=("House rule",) * bool(passage.labels and passage.topic != "the-object"),
            )
        return evolve(entry, labels=entry.labels[:1])

    def _dropping(self) -> Iterator[d.Entry]:
        """A house rule that only takes rules away has no passage."""
        tonight = self._tonight
        told = {file for each in (*self.shown, *self._left_out) for file in each.files}
        for place, file in enumerate(tonight.house_rules if self._is_whole else ()):
            gone = [n.rule.node.name for n in tonight.ruleset.overruled if n.by.file is file]
            if gone and file not in told:
                names = listed((rule_link(name).text for name in gone[:_MOST_NAMED]), "and")
                said = self._telling.teller.own.about(file) or f"Play without: {names}."
                yield d.Entry(
                    f"without-{place}", title_of(file), for_all(said).brief, ("House rule",)
                )

    def _closing(self) -> d.Section:
        tonight = self._tonight
        blocks = list(asides(tonight, self.notes))
        if self._left_out:
            links = [d.Link(each.title, each.anchors[0]) for each in self._left_out]
            rest = f" and {len(links) - _MOST_NAMED} more" * (len(links) > _MOST_NAMED)
            blocks.append(
                d.paragraph("In the book: ", *d.separated(links[:_MOST_NAMED]), f"{rest}.")
            )
        return d.Section("also", "Also", tuple(blocks))


def _continued(entry: d.Entry, more: d.Entry) -> d.Entry:
    aliases = *entry.aliases, more.anchor, *more.aliases
    return evolve(entry, blocks=run_on(entry.blocks + more.blocks), aliases=aliases)


def is_told_here(passage: Passage) -> bool:
    """Whether the handout has its main words, so that links to it lead there."""
    first = next(each for each in passage.words if each.exact or each.brief)
    return first.brief == first.exact or not passage.exact


@cache
def _familiar_files() -> frozenset[str]:
    gatherer = Gatherer()
    gatherer.add_named(_FAMILIAR)
    return frozenset(source.name for source in gatherer.recipe().sources)
