"""The conventions that belong to no one section: the order of events, words, and doubts."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Container, Iterator

from unorules._rulebook import document as d
from unorules._rulebook import reach
from unorules._rulebook.constant_folding import LiveRule
from unorules._rulebook.conventions import convention, points_of
from unorules._rulebook.english import quoted
from unorules._rulebook.passages import Passage, Words, asides, rule_link
from unorules._rulebook.rules_in_force import RulesInForce
from unorules._rulebook.trees import AFTER_THE_ROUND, SETTING_UP, events_of
from unorules._syntax import tree as t
from unorules._syntax.shapes import walk
from unorules._syntax.wording.english import capitalised, option_value


class FinePrint:
    """`said` is the text of tonight's rules in lower case. Only words in it are explained.

    Only the order of the rules that are told `apart` needs saying.
    """

    def __init__(self, tonight: RulesInForce, said: str, apart: Container[LiveRule]) -> None:
        self._tonight, self._has, self._said = tonight, tonight.has, said
        self._colour = tonight.ruleset.colour_word
        self._apart = apart

    def passages(self) -> list[Passage]:
        return [
            convention(
                "fine-print", "The order of a play", self._order_of_a_play(), key="order of a play"
            ),
            convention(
                "fine-print", "The order of rules", self._order_of_rules(), key="order of rules"
            ),
            convention("fine-print", "Words", self._words()),
            convention("fine-print", "When in doubt", self._doubts()),
            self._options(),
        ]

    def _order_of_a_play(self) -> Words:
        steps = [
            "The card goes on the discard pile."
            + " Rules about putting a card down apply." * self._has(t.Event, name="put down"),
            "Its effect happens, step by step.",
            "Rules about playing a card apply.",
            "The turn ends.",
            *["Whoever faces a penalty deals with it."] * self._has(t.Owe),
            "The next turn starts.",
        ]
        return Words((d.bullets(steps, numbered=True),))

    def _order_of_rules(self) -> Words:
        tonight = self._tonight
        meetings = (
            (t.Trigger, tonight.rules, ", then "),
            (t.Replacement, tonight.precedence, ", before "),
            (t.Effect, tonight.precedence, ", before "),
        )
        items = [
            d.Item(d.separated((rule_link(rule.name) for rule in rules), joint))
            for kind, in_order, joint in meetings
            for rules in self._meeting(kind, in_order)
            if any(rule in self._apart for rule in rules)
        ]
        lead = d.paragraph("Where these rules apply at the same moment, take them in this order:")
        return Words((lead, d.Bullets(tuple(dict.fromkeys(items)))) if items else ())

    def _meeting(self, kind: type[t.Part], rules: list[LiveRule]) -> Iterator[list[LiveRule]]:
        """Setting up is told in its order."""
        same = {"hold": "hand changes", "win the round": "a round ends"}
        by_moment: dict[object, dict[LiveRule, None]] = defaultdict(dict)
        for rule, part in ((r, n) for r in rules for n in r.parts if isinstance(n, kind)):
            for event in (each for each in events_of(part) if each.name not in SETTING_UP):
                name = same.get(event.name) or event.name.replace("a turn", "turn")
                by_moment[name, event.action and event.action.key][rule] = None
            if isinstance(part, t.Effect) and not part.as_well:
                for card in self._tonight.fit(part.kinds).sometimes:
                    by_moment[card][rule] = None
        return (list(met) for met in by_moment.values() if len(met) > 1)

    def _words(self) -> Words:
        tonight, has, colour, said = self._tonight, self._has, self._colour, self._said
        return points_of(
            f"{quoted('You')} are whoever acts or is acted on.",
            f"{quoted('The next player')} is the first after you, in the direction of play, who is "
            "not due to miss a turn.",
            "symbol" in said and f"A card\u2019s symbol is its whole name without its {colour}.",
            "action card" in said and f"An action card has a {colour} and no number.",
            has(t.CardRole, role="discards")
            and "The discards are the discard pile without its top card.",
            has(t.CardRole, role="covered card")
            and "The covered card is the one that was on top before the latest play.",
            "drawn this " in said
            and f"{quoted('Drawn this turn')} means the draw that you make as a move, not cards "
            "that a penalty, a foul or a card gives you.",
            has(t.Role, role="loser")
            and "The loser is whoever came last: the first to be knocked out, or else the one left "
            "with the most cards.",
            self._looks_back()
            and "Until a round has ended, the winner and the loser are those of the round before.",
            "that many" in said
            and f"{quoted('That many')} is the number of cards or turns in question.",
            any(
                quoted(n.mark.text).lower() in said and not n.duration for n in tonight.each(t.Mark)
            )
            and "What a player becomes, or what is switched on, lasts for the round unless a rule "
            "says otherwise.",
            has(t.Remember)
            and "What a rule has you remember is told to everyone"
            + " (a secret, only to the player whose it is)" * has(t.Remember, secret=True)
            + ", and replaces whatever had that "
            "name before. Unless the rule says otherwise, it is forgotten when the round is over.",
        )

    def _looks_back(self) -> bool:
        roles = t.Role("winner"), t.Role("loser")
        in_play = [line for effect in self._tonight.effects.values() for line in effect]
        parts = (part for rule in self._tonight.rules for part in rule.parts)
        during = (p for p in parts if not any(e.name in AFTER_THE_ROUND for e in events_of(p)))
        return any(node in roles for node in walk((*in_play, *during)))

    def _doubts(self) -> Words:
        tonight, has = self._tonight, self._has
        draws = list(tonight.each(t.Draw))
        rankings = (
            n.group.ranking for n in tonight.each(t.Quantified) if n.determiner in ("a", "the")
        )
        return points_of(
            "may not play" in self._said
            and f"{quoted('May not')} beats {quoted('may')}. A card that you may not play is not "
            "playable in any way.",
            "Cards are drawn one at a time, and the rules apply after each"
            + ". Cards taken all together count only when the last has come"
            * any("all at once" in each.manners for each in draws)
            + ".",
            "If there are no cards left to draw, the rest of a draw lapses.",
            any(isinstance(each.who, t.Quantified) for each in draws)
            and "When several players draw, they do so in turn order, from the player after you.",
            (has(t.PassCards) or has(t.Swap, what="hands"))
            and "Cards that are swapped or passed all move at the same moment.",
            any(not isinstance(each.who, t.Role) for each in tonight.each(t.Choose))
            and "When several players choose, their answers are shown together.",
            has(t.Choose) and "A choice is made even if there is only one to make.",
            has(t.CardChoice)
            and "Whoever chooses among cards gets to see them. If there are too few, take what "
            "there is.",
            any(isinstance(n, t.Hand) for each in tonight.each(t.First) for n in each.among.walk())
            and "Whoever must give up some of their cards picks which. Cards that one player takes "
            "from another\u2019s hand, with no choice stated, are picked blind.",
            any(each.body != (t.Nothing(),) for each in tonight.each(t.Replacement))
            and f"What happens {quoted('instead')} never sets off the same rule again.",
            any(ranking and ranking.by != t.BuiltIn("age") for ranking in rankings)
            and "If a rule asks for one player and several tie, it is the first of them in turn "
            "order after you.",
            has(t.Arithmetic, operator="divided by") and "Division rounds down.",
            reach.a_number_can_be_missing(tonight)
            and "A test of a number that a card does not have fails.",
        )

    def _options(self) -> Passage:
        """An option that no rule in force reads is left out."""
        ruleset = self._tonight.ruleset
        read = ruleset.options_read()
        options = [each for key, each in ruleset.options.items() if key in read]
        rows = tuple(
            ((capitalised(each.option.node.name.text),), (option_value(each.value),))
            for each in options
        )
        table = Words((d.Table(("Option", "Value"), rows, figures=1),) if rows else ())
        notes = asides(self._tonight, (line for each in options for line in each.option.node.body))
        return Passage("fine-print", "Options", ("options",), (table,), "closing", notes)
