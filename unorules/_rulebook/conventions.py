"""What the engine does that no rule file states. Each is told only if tonight's rules use it.

These sentences are the one part of a rulebook that is not made from the trees, so a change to
`_engine` needs a change here.
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator

from unorules._rulebook import document as d
from unorules._rulebook.entries import rule_link
from unorules._rulebook.phrases import quoted
from unorules._rulebook.tonight import YOU, LiveRule, Tonight, events_of
from unorules._syntax import tree as t
from unorules._syntax.wording.english import listed


def _entry(title: str, *sentences: object, as_list: bool = False, key: str = "") -> list[d.Entry]:
    """What is not a string stands for a sentence that tonight's rules do not need."""
    said = [each for each in sentences if each and isinstance(each, str)]
    block = d.bullets(said) if as_list and len(said) > 1 else d.paragraph(" ".join(said))
    anchor = d.anchor_for("how", key or title.lower())
    return [d.Entry(anchor, title, (block,))] if said else []


class Conventions:
    """`before` and `after` give what stands around a section's rules."""

    def __init__(self, tonight: Tonight) -> None:
        self._tonight, self._has = tonight, tonight.has
        self._colour = tonight.set.colour_word
        self._side = "team" if tonight.set.team_size > 1 else "player"
        self._answered_by_cards = any(
            each.way == "answer" and each.mode != "may not" for each in tonight.each(t.Permission)
        )
        self._answered = self._answered_by_cards or self._has(
            t.Action, timing="in answer to a penalty"
        )
        self._knocks_out = self._has(t.Outcome, outcome="are knocked out")
        self._finishes = self._has(t.Outcome, outcome="finish")

    def before(self, section: str) -> list[d.Entry]:
        told = {"setting-up": self._seating, "a-turn": self._turn, "penalties": self._penalties}
        return told[section]() if section in told else []

    def after(self, section: str) -> list[d.Entry]:
        told = {
            "setting-up": self._starting,
            "a-turn": self._playing,
            "penalties": self._answering,
            "calling": self._calling,
            "going-out": self._going_out,
            "scoring": self._next_round,
            "fine-print": self._fine_print,
        }
        return told[section]() if section in told else []

    def _seating(self) -> list[d.Entry]:
        size = self._tonight.set.team_size
        return _entry(
            "Teams",
            size > 1
            and f"Form teams of {size}, and sit with partners as far apart as they can be. "
            "Partners share one score, and when one wins a round or the match, they all do.",
        ) + _entry(
            "Before each round",
            "Choose a dealer for the first round. Each later round is dealt by the player on the "
            "last dealer\u2019s left.",
            self._tonight.players_can_leave and "Everyone who is still in the match plays again.",
            "Shuffle the whole deck and put it down as the draw pile"
            + (", front side in play." if self._tonight.deck.two_sided else "."),
        )

    def _starting(self) -> list[d.Entry]:
        picky = any(each.kinds != t.Kind() for each in self._tonight.each(t.TurnUp))
        return _entry(
            "Starting play",
            picky and "Cards that are turned up and passed over go to the bottom of the draw pile.",
            self._has(t.TurnUp) and "The first card has no effect unless a rule gives it one.",
            "Play starts clockwise. The player on the dealer\u2019s left is the next player, and "
            "goes first, unless a rule above changes that.",
            self._has(t.BuiltIn, name="age")
            and "If ages are equal or not known, the one nearest the dealer\u2019s left is taken.",
        )

    def _turn(self) -> list[d.Entry]:
        return _entry(
            "Your turn",
            "Play one card from your hand face up onto the discard pile, or make another move that "
            "these rules allow. Your turn goes on until you have played or a rule ends it, so if a "
            "play is the only move left to you, you must make it.",
        )

    def _playing(self) -> list[d.Entry]:
        tonight, colour = self._tonight, self._colour
        sides = [listed(side, "or") for side in tonight.deck.colours_by_side if side]
        choices = " on the front, and ".join(sides) + " on the back" * (len(sides) > 1)
        has_wilds = None in tonight.deck.colour
        return [
            *_entry(
                f"The {colour} in force",
                sides
                and f"A card that lands on top of the discard pile puts its {colour} in force.",
                sides
                and has_wilds
                and f"A wild has no {colour}, even after one is called, and leaves the {colour} as "
                "it was until then.",
                sides
                and self._has(t.CallColour)
                and f"To call the {colour} is to name the one that is to be in force: {choices}. "
                "It may be the one in force already.",
                key="colour in force",
            ),
            *_entry(
                "Playing out of turn",
                self._has(t.Permission, way="jump")
                and "It can be done between any two moves, but not while someone is making a "
                "choice. It takes over the turn, and play carries on from you. If a penalty is "
                "owed, you take that over too, and the card must be an answer to it.",
            ),
            *_entry(
                "Several cards in one play",
                self._has(t.Permission, way="add")
                and f"Put them down one by one. Each becomes the top card and sets the {colour} "
                "before you add the next. When you stop, their effects follow in the same order.",
            ),
            *_entry(
                "Turning over",
                self._has(t.TurnOver)
                and "Each pile is turned over as a whole, so that its top card ends at the bottom. "
                f"Only the side in play counts, and the new top card sets the {colour}.",
            ),
        ]

    def _penalties(self) -> list[d.Entry]:
        if not self._has(t.Owe):
            return []
        return _entry(
            "Owing",
            "What a player owes is a penalty, and that player moves next.",
            "To take the penalty is to draw all the cards owed"
            + (", and to lose any turns owed." if self._has(t.Owe, unit="turns") else "."),
            "Nothing can answer a penalty or be stacked on it, so it is taken at once."
            if not self._answered
            else "If a rule offers an answer, going by the cards that lie face up, the "
            "player chooses whether to answer or to take it, and is asked even with no answer in "
            "hand. They may not draw or play in the usual way. A penalty to which no rule offers "
            "an answer is taken at once.",
        )

    def _answering(self) -> list[d.Entry]:
        if not self._has(t.Owe):
            return []
        others_take = any(each.who != YOU for each in self._tonight.each(t.TakePenalty))
        return _entry(
            "How a penalty moves",
            self._answered_by_cards
            and f"A card that answers need not match the top card\u2019s {self._colour} or symbol, "
            "unless its rule says so. It is a play like any other, and has its full effect.",
            self._answered_by_cards
            and "If it makes someone owe, that is added to the penalty, and the whole total falls "
            "on that player, who may answer in turn.",
            self._answered and "An answer that leaves the penalty just as it was cancels it.",
            others_take and "If someone else takes your penalty, you have your turn as usual.",
            self._has(t.CardRole, role="penalty card")
            and "The penalty card is the last card that added to the penalty."
            + " Its value is its own, not the total owed." * self._tonight.reads("value"),
            self._has(t.Role, role="attacker")
            and "The attacker is whoever last added to the penalty or passed it on.",
            self._has(t.Role, role="victim") and "The victim is whoever owes the penalty.",
            as_list=True,
        )

    def _calling(self) -> list[d.Entry]:
        tonight = self._tonight
        return _entry(
            "Timing and counting",
            self._has(t.CanPlayDownTo)
            and f"{quoted('Can play down to')} means that you hold more cards than that, and have "
            "a legal play right now"
            + ", an answer to a penalty included," * self._answered_by_cards
            + " that could leave you with that many or fewer. A call costs nothing if you then do "
            "something else.",
            self._has(t.LeftWith)
            and "What a play leaves you with is counted after any cards that it discards, and "
            "before any are drawn or change hands. Being handed cards is not a play.",
            self._has(t.Event, name="make a play")
            and "A play is judged as soon as its effect is over, before anyone takes a penalty or "
            "goes out.",
            self._has(t.Action, timing="at any time")
            and f"{quoted('At any time')} means between any two moves, on anyone\u2019s turn, even "
            "while a penalty is owed. Such a move costs no turn.",
            any("for a foul" in each.manners for each in tonight.each(t.Draw))
            and "Cards for a foul are drawn at once. They are not a penalty, and cost no turn.",
            self._has(t.Action, timing="reported by the host")
            and "The host is whoever referees, and may report between any two moves.",
            as_list=True,
        )

    def _going_out(self) -> list[d.Entry]:
        ways = ["is knocked out"] * self._knocks_out + ["finishes"] * self._finishes
        last = (
            "the round ends, and the first to have finished wins it, or else the last one left"
            if self._finishes
            else f"that {self._side} wins the round at once"
        )
        return _entry(
            "Leaving the round",
            ways
            and f"A player who {listed(ways, 'or')} sets their hand aside. The rest of any draw "
            "lapses, and so does a penalty that they owe. If it was their turn, the next player "
            "has a normal turn.",
            ways
            and "They no longer count as a player: they get no turn or hand, and can\u2019t be "
            "chosen or skipped.",
            ways and f"When only one {self._side} is left, {last}.",
            as_list=True,
        ) + _entry(
            "The end of the round",
            "An empty hand is not yet a win: you keep your seat, and can be made to take cards, "
            "until a rule says that you have won. Once the round is won, nothing more is played or "
            "drawn.",
        )

    def _next_round(self) -> list[d.Entry]:
        tonight = self._tonight
        return _entry(
            "From round to round",
            "Scores start at 0 and carry over." if tonight.keeps_score else "No points are scored.",
            tonight.reads("points")
            and "Each card\u2019s points are in the table of what is in the box"
            + (", and the side in play counts." if tonight.deck.two_sided else "."),
            tonight.reads("points")
            and (self._knocks_out or self._finishes)
            and "A hand that has been set aside does not count.",
            self._has(t.Outcome, outcome="leave the match")
            and f"A player who leaves the match takes no more part, and the last {self._side} left "
            "wins it.",
            "Until the match is won, deal another round"
            + (", also after one that has no winner." if self._has(t.EndRound) else "."),
        )

    def _fine_print(self) -> list[d.Entry]:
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
        sorts = {kind.sort for kind in tonight.each(t.Kind)}
        return _entry(
            "Words",
            f"{quoted('You')} are whoever acts or is acted on. In setting up, that is the dealer.",
            f"{quoted('The next player')} is the first after you, in the direction of play, who is "
            "not due to lose a turn.",
            has(t.HasSymbol)
            and f"A card\u2019s symbol is its whole name without its {colour}. Cards with "
            "different names never match by symbol.",
            "action card" in sorts and f"An action card has a {colour} and no number.",
            any("draw" in sort for sort in sorts)
            and "The draw cards are those that are called so under their names.",
            has(t.CardRole, role="discards")
            and "The discards are the discard pile without its top card.",
            has(t.CardRole, role="covered card")
            and "The covered card is the one that was on top before the latest play.",
            any(each.action.key == "draw" for each in tonight.each(t.HasUsed))
            and f"{quoted('Drawn this turn')} means the draw that you make as a move, not cards "
            "that a penalty, a foul or a card gives you.",
            has(t.NumberRole, role="that many")
            and f"{quoted('That many')} is the number of cards or turns in question.",
            any(mark.mark.key not in tonight.calls for mark in tonight.each(t.Mark))
            and "A word in quotes that a player counts as, or that is in force, is only something "
            "to remember. Unless a rule says how long it lasts, it lasts for the round.",
            as_list=True,
        )

    def _doubts(self) -> list[d.Entry]:
        tonight, has = self._tonight, self._has
        draws = list(tonight.each(t.Draw))
        one_of_several = any(
            each.determiner in ("a", "the") and each.group.ranking
            for each in tonight.each(t.Quantified)
        )
        return _entry(
            "When in doubt",
            has(t.Permission, mode="may not")
            and f"{quoted('May not')} beats {quoted('may')}. A card that you may not play is not "
            "playable in any way.",
            "Cards are drawn one at a time, and the rules apply after each."
            + " Cards that are taken all together count only when the last has been drawn."
            * any("all at once" in each.manners for each in draws),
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
            and "Where a rule takes some cards from a hand and nobody chooses them, they are those "
            "that have been in it longest.",
            has(t.CardChoice) and "Whoever chooses among cards gets to see them.",
            any(each.body != (t.Nothing(),) for each in tonight.each(t.Replacement))
            and f"What happens {quoted('instead')} never sets off the same rule again.",
            one_of_several and "A tie goes to the first in turn order after you.",
            has(t.Arithmetic, operator="divided by") and "Division rounds down.",
            has(t.AttributeIs) and "A test of a number that a card does not have fails.",
            as_list=True,
        )
