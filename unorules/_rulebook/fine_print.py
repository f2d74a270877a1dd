"""The conventions that belong to no one section: the order of events, words, and doubts."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator

from unorules._rulebook import document as d
from unorules._rulebook.conventions import convention
from unorules._rulebook.entries import rule_link
from unorules._rulebook.folding import LiveRule
from unorules._rulebook.phrases import quoted
from unorules._rulebook.tonight import Tonight
from unorules._rulebook.trees import AFTER_THE_ROUND, events_of, walk
from unorules._syntax import tree as t
from unorules._syntax.wording.english import article, listed


class FinePrint:
    """`said` is the text of tonight's rules in lower case. Only words in it are explained."""

    def __init__(self, tonight: Tonight, said: str) -> None:
        self._tonight, self._has, self._said = tonight, tonight.has, said
        self._colour = tonight.ruleset.colour_word

    def entries(self) -> list[d.Entry]:
        return [*self._order_of_a_play(), *self._order_of_rules(), *self._words(), *self._doubts()]

    def _order_of_a_play(self) -> list[d.Entry]:
        steps = [
            "The card goes on the discard pile."
            + " Rules about putting a card down apply." * self._has(t.Event, name="put down"),
            "Its effect happens, step by step.",
            "Rules about playing a card or making a play apply.",
            "The turn ends, and rules about that apply.",
            *["Whoever owes a penalty deals with it. It is settled once it is taken or cancelled."]
            * self._has(t.Owe),
            "The next turn starts.",
        ]
        anchor = d.anchor_for("how", "order of a play")
        return [d.Entry(anchor, "The order of a play", (d.bullets(steps, numbered=True),))]

    def _order_of_rules(self) -> list[d.Entry]:
        items = [
            d.Item(d.separated((rule_link(rule.name) for rule in rules), joint))
            for rules, joint in (
                *((rules, ", then ") for rules in self._meeting(t.Trigger, self._tonight.rules)),
                *((r, ", before ") for r in self._meeting(t.Replacement, self._tonight.precedence)),
            )
        ]
        lead = d.paragraph("Where these rules apply at the same moment, take them in this order:")
        blocks = lead, d.Bullets(tuple(dict.fromkeys(items)))
        return [
            d.Entry(d.anchor_for("how", "order of rules"), "The order of rules", blocks)
        ] * bool(items)

    @staticmethod
    def _meeting(kind: type[t.Part], rules: list[LiveRule]) -> Iterator[list[LiveRule]]:
        same = {"hold": "hand changes", "win the round": "a round ends"}
        by_moment: dict[object, dict[LiveRule, None]] = defaultdict(dict)
        for rule in rules:
            for event in (
                e for part in rule.parts if isinstance(part, kind) for e in events_of(part)
            ):
                name = same.get(event.name) or event.name.replace("a turn", "turn")
                by_moment[name, event.action and event.action.key][rule] = None
        return (list(met) for met in by_moment.values() if len(met) > 1)

    def _words(self) -> list[d.Entry]:
        tonight, has, colour = self._tonight, self._has, self._colour
        valued = (card for card, n in zip(tonight.deck.cards, tonight.deck.value, strict=True) if n)
        draw_cards = dict.fromkeys(f"{article(card.symbol)} {card.symbol}" for card in valued)
        sorts = {kind.sort for kind in tonight.each(t.Kind)}
        return convention(
            "Words",
            f"{quoted('You')} are whoever acts or is acted on. In setting up, that is the dealer.",
            f"{quoted('The next player')} is the first after you, in the direction of play, who is "
            "not due to lose a turn.",
            "symbol" in self._said
            and f"A card\u2019s symbol is its whole name without its {colour}. Cards with "
            "different names never match by symbol.",
            "action card" in sorts and f"An action card has a {colour} and no number.",
            any("draw" in sort for sort in sorts)
            and draw_cards
            and f"A draw card is {listed(draw_cards, 'or')}.",
            has(t.CardRole, role="discards")
            and "The discards are the discard pile without its top card.",
            has(t.CardRole, role="covered card")
            and "The covered card is the one that was on top before the latest play.",
            "drawn this " in self._said
            and f"{quoted('Drawn this turn')} means the draw that you make as a move, not cards "
            "that a penalty, a foul or a card gives you.",
            has(t.Role, role="loser")
            and "The loser is whoever came last: the first to be knocked out, or else the one left "
            "with the most cards.",
            self._looks_back()
            and "Until a round has ended, the winner and the loser are those of the round before.",
            "that many" in self._said
            and f"{quoted('That many')} is the number of cards or turns in question.",
            any(mark.mark.key not in tonight.calls for mark in tonight.each(t.Mark))
            and "A mark is only something to remember about a player or the table. Unless a rule "
            "says how long it lasts, it lasts for the round.",
            tonight.has(t.Remember)
            and "What a rule has you remember is told to everyone, and replaces whatever had that "
            "name before. Unless the rule says otherwise, it is forgotten when the round is over.",
            as_list=True,
        )

    def _looks_back(self) -> bool:
        roles = t.Role("winner"), t.Role("loser")
        in_play = [line for effect in self._tonight.effects.values() for line in effect]
        parts = (part for rule in self._tonight.rules for part in rule.parts)
        during = (p for p in parts if not any(e.name in AFTER_THE_ROUND for e in events_of(p)))
        return any(node in roles for node in walk((*in_play, *during)))

    def _doubts(self) -> list[d.Entry]:
        tonight, has = self._tonight, self._has
        draws = list(tonight.each(t.Draw))
        one_of_several = any(
            each.determiner in ("a", "the") and each.group.ranking
            for each in tonight.each(t.Quantified)
        )
        return convention(
            "When in doubt",
            has(t.Permission, mode="may not")
            and f"{quoted('May not')} beats {quoted('may')}. A card that you may not play is not "
            "playable in any way.",
            "Cards are drawn one at a time, and the rules apply after each"
            + ", unless none counts as held until the last is drawn"
            * any("all at once" in each.manners for each in draws)
            + ".",
            "If there are no cards left to draw, the rest of a draw lapses.",
            any(isinstance(each.who, t.Quantified) for each in draws)
            and "When several players draw, they do so in turn order, from the player after you.",
            (has(t.PassCards) or has(t.Swap, what="hands"))
            and "Cards that are swapped or passed in one step all move at the same moment.",
            any(not isinstance(each.who, t.Role) for each in tonight.each(t.Choose))
            and "When several players choose, their answers are shown together.",
            has(t.Choose)
            and "A choice must be made, even if there is only one to make. If there is too little "
            "to choose from, take what there is.",
            any(isinstance(n, t.Hand) for each in tonight.each(t.First) for n in each.among.walk())
            and "Whoever must give up some of their cards picks which. Cards that one player takes "
            "from another\u2019s hand, with no choice stated, are picked blind.",
            has(t.CardChoice) and "Whoever chooses among cards gets to see them.",
            any(each.body != (t.Nothing(),) for each in tonight.each(t.Replacement))
            and f"What happens {quoted('instead')} never sets off the same rule again.",
            one_of_several
            and "If a rule asks for one player and several tie, it is the first of them in turn "
            "order after you.",
            has(t.Arithmetic, operator="divided by") and "Division rounds down.",
            has(t.AttributeIs) and "A test of a number that a card does not have fails.",
            as_list=True,
        )
