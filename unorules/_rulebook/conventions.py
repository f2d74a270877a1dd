"""What the engine does that no rule file states. Each is told only if tonight's rules use it.

These sentences and those of `fine_print` are not made from the trees, so a change to what
`_engine` does needs a change here.
"""

from __future__ import annotations

from unorules._rulebook import document as d
from unorules._rulebook.phrases import quoted
from unorules._rulebook.tonight import Tonight
from unorules._syntax import tree as t
from unorules._syntax.wording.english import listed
from unorules._syntax.wording.nouns import YOU


def convention(
    title: str, *sentences: object, as_list: bool = False, key: str = ""
) -> list[d.Entry]:
    """What is not a string stands for a sentence that tonight's rules do not need."""
    said = [each for each in sentences if each and isinstance(each, str)]
    block = d.bullets(said) if as_list and len(said) > 1 else d.paragraph(" ".join(said))
    anchor = d.anchor_for("how", key or title.lower())
    return [d.Entry(anchor, title, (block,))] if said else []


class Conventions:
    """`before` and `after` give what stands around a section's rules.

    `said` is the text of tonight's rules in lower case. Only words in it are explained.
    """

    def __init__(self, tonight: Tonight, said: str) -> None:
        self._tonight, self._has, self._said = tonight, tonight.has, said
        self._colour = tonight.ruleset.colour_word
        self._side = tonight.side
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
        }
        return told[section]() if section in told else []

    def _seating(self) -> list[d.Entry]:
        size = self._tonight.ruleset.team_size
        can_leave = any(not n.outcome.startswith("win") for n in self._tonight.each(t.Outcome))
        return convention(
            "Teams",
            size > 1
            and f"Form teams of {size}, and sit with partners as far apart as they can be. "
            "Partners share one score, and when one wins a round or the match, they all do.",
        ) + convention(
            "Before each round",
            "Choose a dealer for the first round. Each later round is dealt by the player on the "
            "last dealer\u2019s left"
            + ", unless a rule names another" * self._has(t.DealNext)
            + ".",
            can_leave and "Everyone who is still in the match plays again.",
            "Shuffle the whole deck and put it down as the draw pile"
            + (", front side in play." if self._tonight.deck.two_sided else "."),
        )

    def _starting(self) -> list[d.Entry]:
        picky = any(each.kinds != t.Kind() for each in self._tonight.each(t.TurnUp))
        return convention(
            "Starting play",
            picky and "Cards that are turned up and passed over go to the bottom of the draw pile.",
            self._has(t.TurnUp) and "The first card has no effect unless a rule gives it one.",
            "Play starts clockwise. The player on the dealer\u2019s left is the next player, and "
            "goes first, unless a rule above changes that.",
            self._has(t.BuiltIn, name="age")
            and "If ages are equal or not known, the one nearest the dealer\u2019s left is taken.",
        )

    def _turn(self) -> list[d.Entry]:
        return convention(
            "Your turn",
            "Play one card from your hand face up onto the discard pile, or make another move that "
            "these rules allow. Your turn goes on until you have played or a rule ends it, so if a "
            "play is the only move left to you, you must make it.",
            self._has(t.Permission, mode="must", way="play")
            and "While you can play a card that a rule says you must, you may play no other, and "
            "may make no other move for your turn.",
        )

    def _playing(self) -> list[d.Entry]:
        tonight, colour = self._tonight, self._colour
        sides = [listed(side, "or") for side in tonight.deck.colours_by_side if side]
        choices = " on the front, and ".join(sides) + " on the back" * (len(sides) > 1)
        has_wilds = None in tonight.deck.colour
        return [
            *convention(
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
                "It may be the one in force already"
                + ", unless a rule forbids it" * self._has(t.ColourBan)
                + ".",
                key="colour in force",
            ),
            *convention(
                "Playing out of turn",
                self._has(t.Permission, way="jump")
                and "It can be done between any two moves, but not while someone is making a "
                "choice. It takes over the turn, and play carries on from you. If a penalty is "
                "owed, you take that over too, and the card must be an answer to it.",
            ),
            *convention(
                "Several cards in one play",
                self._has(t.Permission, way="add")
                and f"Put them down one by one. Each becomes the top card and sets the {colour} "
                "before you add the next. When you stop, their effects follow in the same order.",
            ),
            *convention(
                "Cards under the top card",
                self._has(t.Discard)
                and "Putting a card there is not playing it, and does not set off its effect.",
            ),
            *convention(
                "Turning over",
                self._has(t.TurnOver)
                and "Each pile is turned over as a whole, so that its top card ends at the bottom. "
                f"Only the side in play counts, and the new top card sets the {colour}.",
            ),
        ]

    def _penalties(self) -> list[d.Entry]:
        if not self._has(t.Owe):
            return []
        return convention(
            "Owing",
            "What a player owes is a penalty, and that player moves next.",
            "To take the penalty is to draw all the cards owed"
            + (", and to lose any turns owed." if self._has(t.Owe, unit="turns") else "."),
            "Nothing can answer a penalty or be stacked on it, so it is taken at once."
            if not self._answered
            else "The player either takes it or answers it as a rule allows, and may not draw or "
            "play in the usual way. They are asked even with no answer in hand. If everyone can "
            "see that no rule allows an answer, it is taken at once.",
        )

    def _answering(self) -> list[d.Entry]:
        if not self._has(t.Owe):
            return []
        others_take = any(each.who != YOU for each in self._tonight.each(t.TakePenalty))
        return convention(
            "Answering with a card",
            self._answered_by_cards
            and "It is a play like any other, but need not match the top card\u2019s "
            f"{self._colour} or symbol unless its rule says so. What it makes someone owe is added "
            "to the penalty, and the whole total falls on that player, who may answer in turn.",
        ) + convention(
            "How a penalty moves",
            self._answered
            and "An answer that leaves the penalty just as it was cancels it."
            + " But if that answer is a play that leaves you with no cards, and the round goes "
            "on, the penalty passes to the next player instead."
            * self._answered_by_cards,
            others_take and "If someone else takes your penalty, you have your turn as usual.",
            self._has(t.CardRole, role="penalty card")
            and "The penalty card is the last card that added to the penalty."
            + " Its value is its own, not the total owed." * self._tonight.reads("value"),
            self._has(t.Role, role="attacker")
            and "The attacker is whoever last added to the penalty or passed it on.",
            self._has(t.Role, role="victim") and "The victim is whoever owes the penalty.",
            as_list=True,
            key="a penalty moves",
        )

    def _calling(self) -> list[d.Entry]:
        tonight = self._tonight
        return convention(
            "Timing and counting",
            "play down to" in self._said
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
            "at any time" in self._said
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
        return convention(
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
        ) + convention(
            "The end of the round",
            "An empty hand is not yet a win: you keep your seat, and can be made to take cards, "
            "until a rule says that you have won. Once the round is won, nothing more is played or "
            "drawn.",
        )

    def _next_round(self) -> list[d.Entry]:
        tonight = self._tonight
        return convention(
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
            "Until somebody has won the match, deal another round.",
            self._has(t.EndRound) and "That goes for a round with no winner too.",
        )
