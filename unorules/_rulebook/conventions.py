"""What the engine does that no rule file states. Each is told only if tonight's rules reach it.

These sentences and those of `fine_print` are not made from the trees, so a change to what the
engine does needs a change here.
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator

from unorules._rulebook import document as d
from unorules._rulebook import reach
from unorules._rulebook.cards import symbols
from unorules._rulebook.english import quoted
from unorules._rulebook.passages import Passage, Words, for_all, for_referees
from unorules._rulebook.rules_in_force import RulesInForce
from unorules._rulebook.trees import SETTING_UP, events_of
from unorules._syntax import tree as t
from unorules._syntax.shapes import YOU
from unorules._syntax.wording.english import listed


def convention(
    topic: str, title: str, *words: Words, key: str = "", moment: str = "closing"
) -> Passage:
    return Passage(topic, title, (d.anchor_for("how", key or title.lower()),), words, moment)


def points_of(*sentences: object) -> Words:
    """For referees, as a list."""
    said = [each for each in sentences if each and isinstance(each, str)]
    return Words((d.bullets(said),)) if len(said) > 1 else for_referees(*said)


class Conventions:
    """Only words that are in the rules are explained: `said` in the book, `brief` in the handout.

    Both are in lower case.
    """

    def __init__(self, tonight: RulesInForce, said: str, brief: str) -> None:
        self._tonight, self._has, self._said, self._brief = tonight, tonight.has, said, brief
        self._colour, self._side = tonight.ruleset.colour_word, tonight.side
        self._knocks_out = self._has(t.Outcome, outcome="are knocked out")
        self._finishes = self._has(t.Outcome, outcome="finish")

    def passages(self) -> Iterator[Passage]:
        yield from self._setting_up()
        yield from self._a_turn()
        yield from self._penalties() if self._has(t.Owe) else ()
        yield self._calling()
        yield from self._going_out()
        yield from self._scoring()

    def _explained(self, term: str, sentence: object) -> Words:
        if term in self._brief:
            return for_all(sentence)
        return for_referees(term in self._said and sentence)

    def _setting_up(self) -> Iterator[Passage]:
        tonight, size = self._tonight, self._tonight.ruleset.team_size
        teams = for_all(
            size > 1
            and f"Form teams of {size}, with partners as far apart as they can sit. Partners "
            "share one score, and win together."
        )
        yield convention("setting-up", "Teams", teams, moment="opening")
        can_leave = self._knocks_out or self._finishes
        yield convention(
            "setting-up",
            "Before each round",
            for_all(
                "Choose a dealer, and shuffle the cards to make the draw pile.",
                tonight.deck.two_sided and "Play starts with their fronts.",
            ),
            for_referees(
                "The deal moves one seat clockwise each round (a ruling)"
                + ", unless a rule names another dealer" * self._has(t.DealNext)
                + ". Every round has the whole deck"
                + ", and everyone still in the match" * can_leave
                + "."
            ),
            moment="opening",
        )
        opening = [
            part
            for _, part in tonight.parts()
            if isinstance(part, t.Trigger) and all(n.name in SETTING_UP for n in events_of(part))
        ]
        is_named = any(
            isinstance(n, t.GoNext) for part in opening if not part.condition for n in part.body
        )
        turned_up = [tonight.fit(each.kinds).sometimes for each in tonight.each(t.TurnUp)]
        may_act = any(isinstance(n, t.TakeEffect) for part in opening for n in part.walk())
        yield convention(
            "setting-up",
            "Starting play",
            for_all(
                "Play runs clockwise."
                if is_named
                else "The player on the dealer\u2019s left goes first, and play runs clockwise."
            ),
            for_referees(
                any(cards != tonight.deck.every for cards in turned_up)
                and "Cards that are turned up and passed over go under the draw pile.",
                turned_up and not may_act and "The first card has no effect.",
                self._has(t.BuiltIn, name="age")
                and "If ages are equal or not known, take the first from the dealer\u2019s left.",
            ),
            moment="starting",
        )

    def _a_turn(self) -> Iterator[Passage]:
        tonight, colour = self._tonight, self._colour
        yield convention(
            "a-turn",
            "Your turn",
            for_all("Put one card from your hand on the discard pile."),
            for_referees(
                self._has(t.Permission, mode="must", way="play")
                and "While you can play a card that a rule says you must, you may play no other, "
                "and may make no other move for your turn."
            ),
            moment="opening",
        )
        yield convention(
            "a-turn",
            "Wilds",
            for_all(
                reach.wilds_are_free(tonight) and "You may play a wild even if you hold a match."
            ),
            moment="starting",
        )
        has_colours = any(tonight.deck.colours_by_side)
        yield convention(
            "a-turn",
            f"The current {colour}",
            self._explained(
                f"current {colour}",
                has_colours
                and f"The current {colour} is the top card\u2019s"
                + ", or the one last called" * self._has(t.CallColour)
                + ".",
            ),
            for_referees(
                has_colours
                and self._has(t.CallColour)
                and f"Any {colour} may be called, the old one included"
                + ", unless a rule forbids it" * self._has(t.ColourBan)
                + f". It is the {colour} to match until another is called or played.",
                has_colours and None in tonight.deck.colour and f"A wild itself has no {colour}.",
            ),
            key="colour in force",
        )
        if self._has(t.Permission, way="jump"):
            yield convention(
                "a-turn",
                "Playing out of turn",
                for_all(
                    reach.can_be_answered(tonight)
                    and "If you play out of turn while someone faces a penalty, it becomes yours, "
                    "so your card must be an answer to it."
                ),
                for_referees(
                    "It can be done between any two moves, but not while someone is making a "
                    "choice."
                ),
            )
        for title, is_reached, words in (
            (
                "Several cards in one play",
                self._has(t.Permission, way="add"),
                f"Put them down one by one. Each becomes the top card and sets the {colour} before "
                "you add the next.",
            ),
            (
                "Cards under the top card",
                self._has(t.Discard),
                "Putting a card there is not playing it, and it has no effect.",
            ),
            (
                "Turning over",
                self._has(t.TurnOver),
                "Each pile is turned over as a whole, so that its top card ends at the bottom. "
                f"Only the side in play counts, and the new top card sets the {colour}.",
            ),
        ):
            yield from [convention("a-turn", title, for_referees(words))] * is_reached

    def _penalties(self) -> Iterator[Passage]:
        tonight = self._tonight
        is_answered = reach.can_be_answered(tonight)
        drawing = {
            card.symbol: n
            for card, n in zip(tonight.deck.cards, tonight.deck.value, strict=True)
            if n is not None
        }
        plain = [card.symbol for card in tonight.deck.cards if card.symbol not in drawing]
        is_named = "Draw" not in " ".join(plain).split() and all(
            f"Draw {n}" in name for name, n in drawing.items()
        )
        names = [f"+{n}" for n in sorted(set(drawing.values()))] if is_named else [*drawing]
        which = f" ({listed(names, 'or')})" if names else ""
        meaning = drawing and f"What a draw card{which} makes you draw is a penalty."
        yield convention(
            "penalties",
            "Facing a penalty",
            for_all(meaning) if is_answered or "penalty" in self._brief else for_referees(meaning),
            for_all(
                not tonight.penalties_cost_the_turn
                and not self._has(t.Event, name="take a penalty")
                and "After taking one you still have your turn.",
                not tonight.stacks and drawing and "You may not answer a draw card with another.",
            ),
            for_referees(
                "Whoever faces a penalty moves next, and may only take it or answer it. They are "
                "asked even with no answer in hand"
                + ", unless everyone can see that there is none" * reach.can_go_unasked(tonight)
                + "."
                if is_answered
                else "A penalty is taken at once, and play carries on from whoever took it."
            ),
            key="owing",
            moment="opening",
        )
        yield convention(
            "penalties",
            "Answering with a card",
            for_referees(
                tonight.answers
                and "An answer has its usual effect, and need not match the top card unless its "
                "rule says so.",
                tonight.stacks and "The whole total falls on whoever that effect names.",
                tonight.stacks
                and tonight.reads("value")
                and "A draw card is worth its own number of cards, not the total.",
            ),
        )
        yield convention(
            "penalties",
            "How a penalty moves",
            self._explained(
                "attacker", "The attacker is whoever last added to the penalty or passed it on."
            ),
            self._explained("victim", "The victim is whoever faces the penalty."),
            self._cancelling(),
            for_referees(
                reach.a_last_answer_can_pass(tonight)
                and "If an answer that does nothing to the penalty leaves you with no cards, and "
                "the round goes on, the penalty passes to the next player.",
                any(each.who != YOU for each in tonight.each(t.TakePenalty))
                and "If someone else takes your penalty, you have your turn as usual.",
            ),
            key="a penalty moves",
        )

    def _cancelling(self) -> Words:
        """Players need it unless each rule that answers is told in its author's words."""
        said = "An answer that leaves the penalty just as it was cancels it."
        if not reach.an_answer_can_cancel(self._tonight):
            return for_all()
        is_needed = "answer a penalty" in self._brief or "in answer to" in self._brief
        return for_all(said) if is_needed else for_referees(said)

    def _calling(self) -> Passage:
        tonight = self._tonight
        counts = self._has(t.LeftWith)
        return convention(
            "calling",
            "Timing and counting",
            points_of(
                "play down to" in self._said
                and f"{quoted('Can play down to')} means that you hold more cards than that, and "
                "have a legal play right now that could leave you with that many or fewer.",
                counts
                and "What a play leaves you with is counted after any cards that it sheds, and "
                "before any are drawn or change hands. Being handed cards is not a play"
                + ", but answering a penalty with a card is" * bool(tonight.answers)
                + ".",
                self._has(t.Event, name="make a play")
                and "A play is judged as soon as its effect is over, before anyone takes a "
                "penalty or goes out.",
                "at any time" in self._said
                and f"{quoted('At any time')} means between any two moves, on anyone\u2019s turn, "
                "even during a penalty. Such a move costs no turn.",
                any("for a foul" in each.manners for each in tonight.each(t.Draw))
                and "Cards drawn for a missed call or a foul are no penalty, and cost no turn.",
                self._has(t.Action, timing="reported by the host")
                and "The referee may report a player between any two moves.",
            ),
        )

    def _going_out(self) -> Iterator[Passage]:
        ways = ["is knocked out"] * self._knocks_out + ["finishes"] * self._finishes
        last = (
            "the round ends, and the first to have finished wins it, or else the last one left"
            if self._finishes
            else f"that {self._side} wins at once"
        )
        ending = ways and f"When only one {self._side} is left, {last}."
        yield convention(
            "going-out",
            "Leaving the round",
            for_referees(
                ways
                and f"A player who {listed(ways, 'or')} sets their hand aside, and the rest of "
                "their draw or penalty lapses. If it was their turn, the next player has a normal "
                "one. They no longer count as a player."
            ),
            for_all(ending) if self._finishes else for_referees(ending),
        )
        yield convention(
            "going-out",
            "The end of the round",
            for_referees("Once the round is won, nothing more is played or drawn."),
        )

    def _scoring(self) -> Iterator[Passage]:
        tonight = self._tonight
        has_points = tonight.reads("points")
        yield from [convention("scoring", "Points", Words((), self._points()))] * has_points
        yield convention(
            "scoring",
            "From round to round",
            for_referees(
                "Scores start at 0 and carry over."
                if tonight.keeps_score
                else "No points are scored.",
                has_points and tonight.deck.two_sided and "The side in play counts.",
                has_points
                and (self._knocks_out or self._finishes)
                and "A hand that has been set aside does not count.",
                self._has(t.Outcome, outcome="leave the match")
                and f"A player who leaves the match takes no more part, and the last {self._side} "
                "left wins it.",
                "Until somebody has won the match, deal another round.",
            ),
        )

    def _points(self) -> tuple[d.Block, ...]:
        """The book has them in its table of the box."""
        deck = self._tonight.deck
        worth: dict[int | None, list[int]] = defaultdict(list)
        for card, *_ in self._tonight.cards.values():
            worth[None if deck.points[card] == deck.number[card] else deck.points[card]].append(
                card
            )
        numbered = sum(deck.number[cards[0]] is not None for cards in self._tonight.cards.values())
        plain, said = worth.pop(None, []), []
        wilds = {
            cards[0] for cards in self._tonight.cards.values() if deck.colour[cards[0]] is None
        }
        for points, cards in sorted(worth.items(), key=lambda each: each[0] or 0):
            is_all_wilds = len(wilds) > 1 and wilds <= set(cards)
            names = [
                "number " * (deck.number[n] is not None) + deck.cards[n].symbol
                for n in cards
                if not (is_all_wilds and n in wilds)
            ]
            said.append(f"{symbols(['wilds'] * is_all_wilds + names)} = {points}")
        said += ["other " * (len(plain) < numbered) + "number cards = their number"] * bool(plain)
        return for_all(f"Points: {'; '.join(said)}.").brief
