"""Where each rule stands in the book. Only its logic decides, never its name."""

from __future__ import annotations

from collections.abc import Callable, Iterable

from unorules._rulebook.constant_folding import LiveRule
from unorules._rulebook.rules_in_force import RulesInForce
from unorules._rulebook.trees import (
    AFTER_THE_ROUND,
    SETTING_UP,
    events_of,
    is_about_penalties,
    memory,
)
from unorules._syntax import tree as t
from unorules._syntax.shapes import HOLDS_NOTHING, walk

_LEAVING = "winning the round", "being knocked out", "finish", "are knocked out"
_NEVER_WITH_A_CARD = "setting-up", "scoring"
_HOLDS_ONE = t.Holds(t.Comparison("exactly", t.Literal(1)), t.Kind())

# Within a section: what you may play, what else you may do, then what follows from it.
ORDER = (
    *("opening", "permission", "a round starts", "starting", "the cards are dealt", "first move"),
    *("limit", "later move", "use", "the draw pile runs out", "anything else"),
    *("a round has been scored", "closing"),
)


def _sets_up(node: t.Node) -> bool:
    return isinstance(node, t.Trigger) and all(
        each.name in (*SETTING_UP, "join") for each in node.events
    )


def _scores(node: t.Node) -> bool:
    match node:
        case t.Event(name):
            return name in AFTER_THE_ROUND
        case t.Outcome(_, outcome):
            return outcome.endswith("match")
    return False


def _goes_out(node: t.Node) -> bool:
    match node:
        case t.Event(name):
            return name in _LEAVING
        case t.Permission("may not", condition=t.Test() as condition):
            return _HOLDS_ONE in condition.walk()
    return isinstance(node, t.Outcome | t.LeftWith) or node == HOLDS_NOTHING


def _is_a_call(node: t.Node) -> bool:
    """The call itself, or the check that it was made."""
    if not isinstance(node, t.Part):
        return False
    kinds = {type(each) for each in node.walk()}
    return t.CanPlayDownTo in kinds or (t.LeftWith in kinds and bool(kinds & {t.Marked, t.HasUsed}))


def _is_a_foul(node: t.Node) -> bool:
    match node:
        case t.Draw(manners=manners):
            return "for a foul" in manners
        case t.Action(timing=timing):
            return timing == "reported by the host"
    return False


def _is_part_of_a_turn(node: t.Node) -> bool:
    match node:
        case t.Event(name):
            return (
                name.startswith(("use", "draw", "call", "the draw pile", "the direction"))
                or "turn" in name
            )
        case t.Action(timing=timing):
            return timing == "on your turn"
    return isinstance(node, t.Permission | t.Ban | t.ColourBan | t.Sight | t.Claim)


# A rule goes to the first section whose test any of its nodes meets.
_TESTS: tuple[tuple[str, Callable[[t.Node], bool]], ...] = (
    ("setting-up", _sets_up),
    ("scoring", _scores),
    ("calling", _is_a_call),
    ("going-out", _goes_out),
    ("calling", _is_a_foul),
    ("penalties", is_about_penalties),
    ("a-turn", _is_part_of_a_turn),
    ("scoring", lambda node: isinstance(node, t.Score)),
    ("the-cards", lambda node: isinstance(node, t.Effect)),
)


class Placing:
    """Most `effect of` parts stand with their cards. This places each rule's `other_parts`."""

    def __init__(self, tonight: RulesInForce) -> None:
        self._tonight = tonight
        carried = {part for each in tonight.carried.values() for part in each.parts}
        self.other_parts = {
            rule: [n for n in rule.parts if n not in carried and not self.is_told_with_cards(n)]
            for rule in tonight.rules
        }
        self.topics = {rule: _topic(parts) for rule, parts in self.other_parts.items() if parts}
        self.with_card = {rule: card for rule in tonight.rules if (card := self._own_card(rule))}
        # A rule that only keeps track of something follows the rule that uses it.
        topic_of = {
            key: at for rule, at in self.topics.items() if at for key in memory(rule.nodes())
        }
        card_of = {
            (rule.stated.file, key): card
            for rule, card in self.with_card.items()
            for key in memory(rule.nodes())
        }
        self.in_section: dict[LiveRule, str] = {}
        for rule, topic in self.topics.items():
            kept = memory(rule.nodes())
            cards = (card_of.get((rule.stated.file, key)) for key in kept)
            card = self.with_card.get(rule) or next(filter(None, cards), None)
            if card and topic not in _NEVER_WITH_A_CARD:
                self.with_card[rule] = card
            else:
                self.with_card.pop(rule, None)
                kin = next(filter(None, map(topic_of.get, kept)), "other-rules")
                self.in_section[rule] = topic or kin

    def is_told_with_cards(self, part: t.Part) -> bool:
        """An effect that only sometimes applies to several cards is told once, as a rule."""
        if not isinstance(part, t.Effect):
            return False
        fit, symbol = self._tonight.fit(part.kinds), self._tonight.deck.symbol
        is_their_own = fit.is_fixed and not (part.as_well or part.condition)
        return is_their_own or len({symbol[card] for card in fit.sometimes}) == 1

    def named_cards(self, nodes: Iterable[t.Node]) -> set[str]:
        """The cards that are picked out by their symbol or by a tag."""
        tonight = self._tonight
        naming = (
            n for n in nodes if isinstance(n, t.Tagged) or (isinstance(n, t.Kind) and n.symbol)
        )
        return {tonight.deck.symbol[n] for each in naming for n in tonight.fit(each).sometimes}

    def _own_card(self, rule: LiveRule) -> str | None:
        """A rule about one card only belongs with it, if it is its effect or came with it."""
        named = self.named_cards(rule.nodes())
        if len(named) != 1 or all(isinstance(part, t.Permission) for part in rule.parts):
            return None
        (symbol,) = named
        is_its_effect = any(
            symbol in self.named_cards(about.walk())
            for part in rule.parts
            for about in _played_cards(part)
        )
        came_together = self._tonight.ruleset.cards[symbol].file is rule.stated.file
        return symbol if is_its_effect or came_together else None


def _topic(parts: list[t.Part]) -> str:
    nodes = walk(parts)
    return next((name for name, test in _TESTS if any(map(test, nodes))), "")


def moment(part: t.Part) -> str:
    """Its place in `ORDER`."""
    match part:
        case t.Permission(mode="may") | t.Claim():
            return "permission"
        case t.Permission() | t.Ban() | t.ColourBan():
            return "limit"
        case t.Action(timing="on your turn", condition=t.AboutPlayers(test=t.HasUsed())):
            return "later move"
        case t.Action(timing="on your turn"):
            return "first move"
    names = [event.name if event.name in ORDER else "anything else" for event in events_of(part)]
    return max(names, key=ORDER.index, default="anything else")


def _played_cards(part: t.Part) -> list[t.Kinds]:
    if isinstance(part, t.Effect):
        return [part.kinds]
    played = ("play", "put down", "the effect")
    return [event.kinds for event in events_of(part) if event.kinds and event.name in played]
