"""Lines that act sooner, later or for longer than it seems."""

from __future__ import annotations

from collections.abc import Iterator

from unorules._check.pitfalls.lines import Lines, and_also, each, has, warning, with_a_fact
from unorules._combine.ruleset import CardType
from unorules._diagnostics import Diagnostic, Remedy
from unorules._syntax import tree as t
from unorules._syntax.shapes import HOLDS_NOTHING, THIS_CARD, TOP_CARD, YOU, walk

_EMPTY_HANDED = t.AboutPlayers(YOU, HOLDS_NOTHING)
_NO_LAST_EFFECT = t.Replacement(
    t.Event("the effect", kinds=t.Kind()), _EMPTY_HANDED, (t.Nothing(),)
)
_TURN_ENDS = "turn ends", "a turn ends"
_IN_YOUR_TURN = "put down", "play", "make a play", "turn starts", "a turn starts", "call a colour"
_OF_THE_HAND = t.Hand, t.Holds, t.HoldsAll, t.LeftWith, t.CanPlay, t.HasUsed
# A last card is known to lose its effect, but seldom thought to escape playing on or a penalty.
_DUTIES = t.PlayCards, t.GoNext, t.Owes, t.CancelPenalty, t.TakePenalty, t.PassPenalty
_PASSING = t.JustPlayed, t.Marked, t.TableMarked, t.IsRemembered, t.HasUsed, t.TurnOf, t.Owes


def warnings(lines: Lines) -> Iterator[Diagnostic]:
    yield from _top_card_too_soon(lines)
    yield from _next_turn_that_is_this_one(lines)
    yield from _draw_after_the_win(lines)
    for card in lines.cards:
        yield from _cost_that_a_last_card_escapes(card, lines)
    for action in each(t.Action, lines.parts):
        yield from _chance_that_stays_open(action)


def _top_card_too_soon(lines: Lines) -> Iterator[Diagnostic]:
    opening = (t.Event("a round starts"),)
    early = (part for part in each(t.Trigger, lines.in_force) if part.events == opening)
    if has((t.TurnUp, t.MoveCards, t.PlayCards), walk(early)):
        return
    for part in (part for part in each(t.Trigger, lines.parts) if part.events == opening):
        for node in part.walk():
            if node in (TOP_CARD, t.ColourRole("the colour in force")):
                yield warning(
                    "no card has been turned up yet",
                    node.at,
                    'To wait for the first card, write "when the cards are dealt".',
                    remedies=(Remedy("the cards are dealt", part.events[0].at),),
                )


def _ends_a_turn(part: t.Node) -> bool:
    return isinstance(part, t.Trigger) and any(event.name in _TURN_ENDS for event in part.events)


def _next_turn_that_is_this_one(lines: Lines) -> Iterator[Diagnostic]:
    """What lasts until your next turn ends is there when this one does."""
    ending = (part for part in lines.parts if _ends_a_turn(part))
    tests = (node for node in walk(ending) if not isinstance(node, t.Statement))
    read = {test.mark.key: test for test in tests if hasattr(test, "mark")}
    in_turn = [line for card in lines.cards for line in card.effect]
    for line in walk([*in_turn, *filter(_is_in_your_turn, lines.parts)]):
        match line:
            case t.Mark(t.Role("you"), mark, t.UntilOwnTurn("ends") as span) | t.Remember(
                t.Role("you"), mark, _, t.UntilOwnTurn("ends") as span
            ) if mark.key in read:
                yield warning(
                    f'"{mark.text}" is there from now on, so the end of this very turn finds it',
                    span.at,
                    'To wait for the next, write "on your next turn".',
                    (("It is tested here:", read[mark.key].at),),
                    remedies=(Remedy("on your next turn"),),
                )


def _is_in_your_turn(part: t.Node) -> bool:
    if isinstance(part, t.Trigger):
        return any(event.name in _IN_YOUR_TURN for event in part.events)
    return isinstance(part, t.Effect) or getattr(part, "timing", None) == "on your turn"


def _draw_after_the_win(lines: Lines) -> Iterator[Diagnostic]:
    going_out = None
    for rule in lines.rules.rules:
        parts = list(filter(_ends_a_turn, rule.node.body))
        if going_out is None:
            wins = (n for n in each(t.Outcome, walk(parts)) if n.outcome == "win the round")
            going_out = rule.node.name if any(wins) and HOLDS_NOTHING in walk(parts) else None
        elif not rule.file.source.bundled and rule.node.order is None:
            name, other = f'"{rule.node.name.text}"', f'"{going_out.text}"'
            for part in list(filter(_would_refill_a_hand, parts))[:1]:
                yield warning(
                    f"a player who has played their last card has won before this, by {other}",
                    part.at,
                    f"To make them draw and play on, write: rule {name}, before {other}\n"
                    'If they are to win, write "after".',
                    remedies=(Remedy(f"{name}, before {other}", rule.node.name.at),),
                )


def _would_refill_a_hand(part: t.Node) -> bool:
    """One that looks at the hand, or at a draw, is not about a player who has just gone out."""
    nodes = list(part.walk())
    draws = any(line.who == YOU for line in each(t.Draw, nodes))
    return draws and (HOLDS_NOTHING in nodes or not has(_OF_THE_HAND, nodes))


def _cost_that_a_last_card_escapes(card: CardType, lines: Lines) -> Iterator[Diagnostic]:
    nodes = walk(card.effect)
    if (
        card.acts_last
        or has((t.Holds,), nodes)
        or not (has(_DUTIES, nodes) and _costs(card.effect))
    ):
        return
    cards = lines.fitter.fit(t.Kind(symbol=card.symbol)).sometimes
    for rule in (rule for rule in lines.rules.rules if _NO_LAST_EFFECT in rule.node.body):
        exceptions = (line for line, _ in lines.rules.exemptions.get(rule.node.name.key, ()))
        if cards and not any(cards & lines.fitting(None, n, THIS_CARD) for n in exceptions):
            yield warning(
                f'as a last card, "{card.symbol.text}" has no effect, so its player wins without '
                "having to draw",
                card.effect[0].at,
                f'To make it act, add "{t.ACTS_LAST}" to the card.\n'
                "If that is meant, begin its effect: if you hold a card:",
                remedies=tuple(with_a_fact(card, t.ACTS_LAST)),
            )


def _costs(block: t.Block) -> bool:
    """Whether, whichever way it goes, its player draws or has to play on."""

    def always(lines: t.Block) -> bool:
        return any(
            (isinstance(line, t.Draw | t.PlayCards) and line.who == YOU)
            or (isinstance(line, t.If) and always(line.body) and always(line.otherwise))
            for line in lines
        )

    match block:
        case (t.If(_, body, ()),):
            block = body
    draws = (line for line in each(t.Draw, walk(block)) if line.who == YOU)
    return always(block) and any(draws)


def _chance_that_stays_open(action: t.Action) -> Iterator[Diagnostic]:
    asked = walk([action.condition])
    is_for_the_moment = has(_PASSING, asked) or t.CardRole("penalty card") in asked
    if action.timing == "at any time" and TOP_CARD in asked and not is_for_the_moment:
        yield warning(
            f'"{action.name.text}" stays open for as long as that card is on top, even after draws',
            asked[asked.index(TOP_CARD)].at,
            'For a moment only, add "and the top card was just played".',
            remedies=and_also(action.condition, "the top card was just played"),
        )
