"""Each card with its picture and all that it does. Cards that do the same share a passage."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable
from itertools import groupby

from attrs import evolve

from unorules._check.deck import number_on
from unorules._rulebook import document as d
from unorules._rulebook.constant_folding import LiveRule
from unorules._rulebook.english import quoted
from unorules._rulebook.own_words import Own
from unorules._rulebook.parts import as_blocks, in_steps, of_a_card, told
from unorules._rulebook.passages import (
    Passage,
    Teller,
    Words,
    asides,
    for_all,
    for_referees,
    in_own_words,
)
from unorules._rulebook.pictures import picture
from unorules._rulebook.rule_sections import Placing
from unorules._rulebook.sentences import under
from unorules._rulebook.trees import without_prose
from unorules._syntax import tree as t
from unorules._syntax.shapes import THIS_CARD, YOU, all_of, walk
from unorules._syntax.wording.english import listed

Effects = list[tuple[LiveRule, t.Effect]]


class Cards:
    """`singly` has a passage for each symbol, by its key."""

    def __init__(self, teller: Teller, placing: Placing) -> None:
        self._teller, self._placing = teller, placing
        self._tonight = tonight = teller.tonight
        self._own_rules: dict[str, list[LiveRule]] = defaultdict(list)
        for rule in (rule for rule in tonight.rules if rule in placing.with_card):
            self._own_rules[placing.with_card[rule]].append(rule)
        self._effects_on: dict[str, Effects] = defaultdict(list)
        for rule in tonight.precedence:
            effects = (part for part in rule.parts if isinstance(part, t.Effect))
            for effect in filter(placing.is_told_with_cards, effects):
                for key in {tonight.deck.symbol[n] for n in tonight.fit(effect.kinds).sometimes}:
                    self._effects_on[key].append((rule, effect))
        self._tags_read = {each.tag.key for each in tonight.each(t.Tagged)}
        lines: list[t.Node] = [
            n
            for key, effect in tonight.effects.items()
            if teller.own.of_card(key) == Own()
            for n in effect
        ]
        lines += (n for rule, n in tonight.parts() if teller.own.of_rule(rule.stated) == Own())
        self._tags_told = {node.tag.key for node in walk(lines) if isinstance(node, t.Tagged)}
        self.singly = {key: self._passage(key) for key in sorted(tonight.cards, key=self._rank)}

    def merged(self, singly: dict[str, Passage]) -> list[Passage]:
        groups = defaultdict(list)
        for key, each in singly.items():
            groups[each.words, each.labels, self._rank(key)[:2]].append(key)
        return [self._shared(keys, singly, turn) for turn, keys in enumerate(groups.values())]

    def _rank(self, key: str) -> tuple[bool, bool, int]:
        """Numbers, other cards with a colour, then wilds."""
        deck, card = self._tonight.deck, self._tonight.cards[key][0]
        return deck.colour[card] is None, deck.number[card] is None, deck.number[card] or 0

    def _shared(self, keys: list[str], singly: dict[str, Passage], turn: int) -> Passage:
        group = [singly[key] for key in keys]
        title = symbols([each.title for each in group])
        if not self._rank(keys[0])[1]:
            title = f"{'Numbers' if len(group) > 1 else 'Number'} {title}"
        return evolve(
            group[0],
            title=title,
            anchors=tuple(anchor for each in group for anchor in each.anchors),
            asides=tuple(dict.fromkeys(block for each in group for block in each.asides)),
            pictures=(self._art(keys[0], turn),),
        )

    def _art(self, key: str, turn: int) -> d.Picture:
        """The colours take turns down the page."""
        deck = self._tonight.deck
        by_colour = {deck.colour[card]: deck.cards[card] for card in self._tonight.cards[key]}
        card = list(by_colour.values())[turn % len(by_colour)]
        return d.Picture(picture(card), str(card))

    def _passage(self, key: str) -> Passage:
        tonight, kind = self._tonight, self._tonight.ruleset.cards[key]
        standing_in, as_well = self._effects(key)
        by_rule: dict[LiveRule, list[d.Block]] = defaultdict(list)
        is_its_own = not standing_in or self._condition(key, *standing_in[-1]) is not None
        usual = tonight.effects[key] if is_its_own else standing_in[-1][1].body
        said = in_steps(of_a_card(tonight, usual), usual) if without_prose(usual) else []
        said += [d.paragraph("Nobody misses a turn.")] * _only_makes_others_draw(usual)
        if not is_its_own:
            by_rule[standing_in.pop()[0]] += said or in_steps(of_a_card(tonight, ()), ())
        for turn, (rule, effect) in enumerate(standing_in):
            ending = ", this happens instead" * bool(said)
            by_rule[rule] += self._conditional(
                key, rule, effect, "failing that, " * bool(turn), ending
            )
        for rule, effect in as_well:
            ending = ", this happens as well" * bool(said or by_rule)
            by_rule[rule] += self._conditional(key, rule, effect, "", ending)
        for rule in self._own_rules[key]:
            by_rule[rule] += told(tonight, self._placing.other_parts[rule])
        words = [self._own_effect(key, said, bool(by_rule))] if is_its_own else []
        words += (each for rule, blocks in by_rule.items() for each in self._of_rule(rule, blocks))
        passage = self._teller.passage("the-cards", kind.symbol.text, by_rule, words, effect=usual)
        own = [kind.file] * is_its_own
        notes = [*kind.prose, *walk(usual)] if is_its_own else []
        return evolve(
            passage,
            anchors=(d.anchor_for("card", key), *passage.anchors),
            words=(*passage.words, *self._facts(key)),
            moment="permission",
            asides=asides(tonight, notes) + passage.asides,
            files=(*own, *passage.files),
            labels=tuple(
                dict.fromkeys((*(n for file in own for n in tonight.origin(file)), *passage.labels))
            ),
        )

    def _own_effect(self, key: str, said: list[d.Block], has_rules: bool) -> Words:
        own = self._teller.own.of_card(key)
        if said or has_rules:
            return in_own_words(own, said)
        own = own._replace(is_fine_print=own.is_fine_print or not self._rank(key)[1])
        return in_own_words(own, [d.paragraph("No effect when played.")])

    def _of_rule(self, rule: LiveRule, blocks: list[d.Block]) -> list[Words]:
        own = self._teller.own.of_rule(rule.stated)
        if rule in self._placing.in_section:  # Its author's words stand there.
            return [in_own_words(Own(is_fine_print=own != Own()), blocks)]
        if rule in self._placing.with_card and self._placing.other_parts[rule]:
            return self._teller.of_rule(rule, blocks)
        return [in_own_words(own, blocks), self._teller.order(rule)]

    def _effects(self, key: str) -> tuple[Effects, Effects]:
        """Those that may stand in for its own, as far as the first that always does; and extras."""
        effects, standing_in = self._effects_on[key], []
        for rule, effect in (each for each in effects if not each[1].as_well):
            standing_in.append((rule, effect))
            if self._condition(key, rule, effect) is None:
                break
        return standing_in, [each for each in effects if each[1].as_well]

    def _condition(self, key: str, rule: LiveRule, effect: t.Effect) -> t.Test | None:
        tests: list[t.Test] = []
        if not self._tonight.fit(effect.kinds).always.issuperset(self._tonight.cards[key]):
            match effect.kinds:
                case t.Kind(None, "card", None, t.Test() as test):
                    pass
                case kinds:
                    test = t.IsKind(kinds)
            tests.append(t.AboutCards(THIS_CARD, test))
        tests += [effect.condition] if effect.condition else []
        return all_of(tests + [self._tonight.folded(t.Not(test)) for test, _ in rule.exceptions])

    def _conditional(
        self, key: str, rule: LiveRule, effect: t.Effect, opening: str, ending: str
    ) -> list[d.Block]:
        w, condition = of_a_card(self._tonight, [effect]), self._condition(key, rule, effect)
        lead = opening + (w.guard(condition) if condition else "") + ending
        if not lead:
            return in_steps(w, effect.body)
        return as_blocks([under(w, lead.lstrip(", "), effect.body, ":" if ending else ",")])

    def _facts(self, key: str) -> Iterable[Words]:
        tonight, kind = self._tonight, self._tonight.ruleset.cards[key]
        value = tonight.ruleset.constant(kind.value)
        yield for_all(kind.side and tonight.deck.two_sided and f"({kind.side.title()} only.)")
        worth = value is not None and f"As a draw card it is worth {value}."
        yield for_all(worth) if tonight.reads("value") else for_referees(worth)
        for tag in dict.fromkeys(tag for tag in kind.tags if tag.key in self._tags_read):
            readers = for_all if tag.key in self._tags_told else for_referees
            yield readers(f"It is tagged {quoted(tag.text)}.")


def _only_makes_others_draw(effect: t.Block) -> bool:
    """Players expect such a card to cost a turn, as a draw card does."""
    deeds = [n for n in without_prose(effect) if not isinstance(n, t.CallColour | t.Choose)]
    return bool(deeds) and all(isinstance(line, t.Draw) and line.who != YOU for line in deeds)


def symbols(names: list[str]) -> str:
    """`0 to 6, 8 and 9`"""

    def run(pair: tuple[int, str]) -> object:
        place, name = pair
        return pair if (number := number_on(name)) is None else number - place

    pieces: list[str] = []
    for _, pairs in groupby(enumerate(names), run):
        together = [name for _, name in pairs]
        pieces += [f"{together[0]} to {together[-1]}"] if len(together) > 2 else together
    return listed(pieces, "and")
