"""Every passage of tonight's rules, in the order in which a player needs them."""

from __future__ import annotations

from collections.abc import Iterable, Iterator

from attrs import evolve

from unorules._rulebook import document as d
from unorules._rulebook import marks, piles
from unorules._rulebook.cards import Cards
from unorules._rulebook.constant_folding import LiveRule
from unorules._rulebook.conventions import Conventions
from unorules._rulebook.english import English, quoted
from unorules._rulebook.fine_print import FinePrint
from unorules._rulebook.folds.aim import fold_aim
from unorules._rulebook.folds.calling import fold_calls
from unorules._rulebook.folds.drawing import fold_drawing
from unorules._rulebook.folds.going_out import fold_going_out
from unorules._rulebook.folds.penalties import fold_stacking
from unorules._rulebook.folds.pool import Fold, Pool
from unorules._rulebook.parts import as_blocks, in_steps, told
from unorules._rulebook.passages import Passage, Teller, asides, for_all, for_referees, rule_link
from unorules._rulebook.rule_sections import ORDER, Placing, moment
from unorules._rulebook.rules_in_force import COSTS_THE_TURN, RulesInForce
from unorules._rulebook.sentences import under
from unorules._rulebook.trees import SETTING_UP
from unorules._syntax import tree as t
from unorules._syntax.wording.english import capitalised

TOPICS = {
    "the-object": "The object",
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
_FOLDS = fold_aim, fold_drawing, fold_stacking, fold_calls, fold_going_out


class Telling:
    """`rules` has every passage but those of the `cards`."""

    def __init__(self, tonight: RulesInForce) -> None:
        self.tonight, self.teller = tonight, Teller(tonight)
        tonight.carried = dict(marks.carried(tonight, self.teller.own))
        placing = Placing(tonight)
        pool = Pool(self.teller, {rule: placing.other_parts[rule] for rule in placing.in_section})
        folds = [each for fold in _FOLDS for each in fold(pool)]
        with_cards = pool.take([pool.find(COSTS_THE_TURN)])  # Each draw card says so.
        apart = {rule: parts for rule, parts in pool.left.items() if parts}
        rules = [
            self._apart(rule, placing.in_section[rule], parts) for rule, parts in apart.items()
        ]
        self.cards = Cards(self.teller, placing)
        rules += map(self._folded, folds)

        found = [*rules, *self.cards.singly.values()]
        said, brief = _lower(n.exact for n in found), _lower(n.brief for n in found)
        for passage in Conventions(tonight, said, brief).passages():
            if passage.anchors == ("how-owing",):
                cost = self.teller.passage("", "", with_cards, ())
                passage = evolve(
                    passage, anchors=passage.anchors + cost.anchors, asides=cost.asides
                )
            rules.append(passage)
        rules += self._counters(brief)
        rules += piles.passages(tonight)
        generated = {
            n for n in (*apart, *placing.with_card) if not self.teller.own.of_rule(n.stated).exact
        }
        rules += FinePrint(tonight, said, generated).passages()
        self.rules = rules

    def passages(self) -> list[Passage]:
        return in_order([*self.rules, *self.cards.merged(self.cards.singly)])

    def _apart(self, rule: LiveRule, topic: str, parts: list[t.Part]) -> Passage:
        match parts:
            case [t.Trigger((t.Event("a round starts"),), None, (t.Deal(),) as body)]:
                blocks = as_blocks([under(English(self.tonight, parts), "to start", body)])
            case [t.Trigger((event,), condition, body)] if event.name in SETTING_UP:
                # Its place says when.
                body = (t.If(condition, body),) if condition else body
                blocks = in_steps(English(self.tonight, parts), body)
            case _:
                blocks = told(self.tonight, parts)
        words = self.teller.of_rule(rule, blocks)
        passage = self.teller.passage(
            topic, rule_link(rule.name).text, [rule], words, moment(parts[0])
        )
        return _anchored(passage, rule)

    def _folded(self, fold: Fold) -> Passage:
        words = [
            *fold.words,
            *(self.teller.order(n) for n in dict.fromkeys(fold.rules) if n.stated.node.order),
        ]
        passage = self.teller.passage(fold.topic, fold.title, fold.rules, words, fold.moment)
        if fold.topic == "the-object":
            return evolve(passage, anchors=("the-object", *passage.anchors))
        return _anchored(passage, fold.rules[0])

    def _counters(self, brief: str) -> Iterator[Passage]:
        tonight = self.tonight
        for key, stated in tonight.ruleset.counters.items():
            node, name = stated.node, quoted(stated.node.name.text)
            holder = "the table" if node.holder == "table" else f"each {node.holder}"
            holder = holder.replace("pile", "discard pile, and go by that of the pile in play")
            said = (
                f"Keep {'secret ' * node.secret}count of {name} for {holder}. It is "
                f"{tonight.ruleset.constant(node.start) or 0} at the start of each {node.span}."
            )
            yield Passage(
                "setting-up",
                capitalised(node.name.text),
                (d.anchor_for("counter", key),),
                (for_all(said) if name.lower() in brief else for_referees(said),),
                "closing",
                asides(tonight, node.body),
                (stated.file,),
                tonight.origin(stated.file),
            )


def in_order(passages: Iterable[Passage]) -> list[Passage]:
    topics = list(TOPICS)
    return sorted(passages, key=lambda each: (topics.index(each.topic), ORDER.index(each.moment)))


def _anchored(passage: Passage, rule: LiveRule) -> Passage:
    """Its rules' anchors may all have gone to other passages."""
    spare = d.anchor_for(f"also-{passage.topic}", rule.name.key)
    return evolve(passage, anchors=passage.anchors or (spare,))


def _lower(texts: Iterable[Iterable[d.Block]]) -> str:
    return " ".join(d.plain(text) for blocks in texts for text in d.texts(blocks)).lower()
