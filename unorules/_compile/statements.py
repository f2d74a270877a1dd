"""Each statement, as a call on the engine."""

from __future__ import annotations

from collections.abc import Callable

from attrs import evolve

from unorules._compile import asking
from unorules._compile.blocks import Nesting, nesting
from unorules._compile.cards import singly
from unorules._compile.context import Context, mentions, unknown
from unorules._compile.moving import Moving, moving
from unorules._compile.picking import spelt_out
from unorules._compile.remembering import Remembering, remembering
from unorules._compile.subjects import Deed, about, each_of
from unorules._engine import (
    drawing,
    knowledge,
    penalties,
    places,
    playing,
    questions,
    rounds,
    turns,
)
from unorules._engine.flow import as_usual, call, in_order, replaceable
from unorules._engine.program import Read, Step
from unorules._engine.state import Scope, State
from unorules._syntax import tree as t

_OUTCOMES = {
    "win the round": ("winning the round", rounds.win_round),
    "finish": ("", rounds.finish),
    "are knocked out": ("being knocked out", rounds.knock_out),
    "leave the match": ("", rounds.leave_match),
    "win the match": ("winning the match", rounds.win_match),
}


def statement(c: Context, node: t.Statement) -> Step:
    if lines := spelt_out(c, node):
        return c.block(lines)
    origin = c.origin(node)
    if isinstance(node, Nesting):
        return nesting(c, node, origin)
    if isinstance(node, Moving) and getattr(node, "what", None) != "seats":
        return moving(c, node, origin)
    if isinstance(node, Remembering):
        return remembering(c, node, origin)
    match node:
        case t.Choose(who, choice, secret):
            return asking.choose(c, who, choice, origin, secret)
        case t.Chance(choice):
            return asking.by_chance(c, choice, origin)
        case t.DealNext(who):
            return each_of(
                c, node, who, lambda s, sc, n: rounds.deal_next(s, origin, n), even_if_out=True
            )
        case t.Outcome():
            return _outcome(c, node, origin)
    subject: t.Players | None = getattr(node, "who", None)
    if subject is None:
        return _on_the_table(c, node, origin)
    with about(c, subject):
        deed = _deed(c, node, origin)
    return each_of(c, node, subject, deed)


def _deed(c: Context, node: t.Statement, origin: int) -> Deed:
    match node:
        case t.Draw():
            return _draw(c, node, origin)
        case t.Owe(_, extent, unit):
            return _owe(_extent(c, extent, origin), unit, origin)
        case t.PassPenalty():
            return lambda s, sc, seat: penalties.pass_on(s, origin, sc.you, seat)
        case t.TakePenalty():
            return lambda s, sc, seat: penalties.take(s, seat)
        case t.PlayCards(_, cards):
            lots = c.piles(cards)
            return lambda s, sc, seat: playing.play_by_rule(s, seat, lots(s, sc))
        case t.CallColour():
            return lambda s, sc, seat: questions.call_colour(s, origin, seat)
        case t.LoseTurns(_, count):
            lost = c.number(count)
            if not c.is_replaced("losing a turn"):
                scopes = c.program.scopes
                return lambda s, sc, n: turns.lose_turns(s, scopes[n], origin, lost(s, sc) or 0)
            return lambda s, sc, seat: replaceable(
                s,
                "losing a turn",
                s.program.scopes[seat],
                (turns.lose_turns, origin, lost(s, sc) or 0),
            )
        case t.GoNext():
            return lambda s, sc, seat: turns.go_next(s, origin, seat)
        case t.EndTurn():
            return lambda s, sc, seat: turns.cut_short(s, origin, seat)
        case t.Swap(other=other):
            partner = c.player(other)
            return lambda s, sc, seat: turns.swap_seats(s, origin, seat, partner(s, sc))
    raise unknown(node)


def _on_the_table(c: Context, node: t.Statement, origin: int) -> Step:
    match node:
        case t.Deal(count, to):
            return _deal(c, count, to, origin)
        case t.CancelPenalty():
            return _plain(lambda s, sc: penalties.cancel(s, origin))
        case t.Show(cards, to):
            lots, viewers = c.piles(cards), c.players(to)
            return _plain(lambda s, sc: knowledge.reveal(s, origin, lots(s, sc), viewers(s, sc)))
        case t.TurnUp(kinds):
            fits = c.card_test(kinds)
            turn_up = c.register(lambda s, sc: drawing.turn_up(s, origin, lambda n: fits(s, sc, n)))
            return lambda s, sc: in_order(s, (drawing.refill_if_empty, sc), (call, turn_up, sc))
        case t.TurnOver():
            return lambda s, sc: places.turn_over(s, origin)
        case t.TakeEffect(cards):
            lots = c.piles(cards)
            return lambda s, sc: playing.borrow_effects(s, sc.you, singly(s, lots(s, sc)))
        case t.SetColour(colour):
            named = c.colour(colour)
            return _plain(lambda s, sc: questions.set_colour(s, origin, None, named(s, sc)))
        case t.Reverse():
            return lambda s, sc: turns.reverse(s, origin, sc.you)
        case t.EndRound():
            return _plain(lambda s, sc: rounds.abandon(s, origin))
        case t.Announce(text):
            return _plain(lambda s, sc: s.log.append(("announce", origin, None, text.text)))
        case t.Nothing():
            return lambda s, sc: False
        case t.AsUsual():
            c.wrote = True
            return as_usual
    raise unknown(node)


def _plain(act: Callable[[State, Scope], object]) -> Step:
    """For what can never come to a question."""
    return lambda s, sc: bool(act(s, sc))


def _extent(c: Context, extent: t.Number | t.Test, origin: int) -> Read[int | None]:
    """A count, or `None` for as long as the condition filed under this origin takes."""
    if isinstance(extent, t.Number):
        count = c.number(extent)
        if c.rules.constant(extent) is not None:
            return count
        return lambda s, sc: count(s, sc) or 0
    with c.where(subject_words=("they", "that player")):
        c.program.untils[origin] = c.condition(extent)
    if mentions(extent, "drawn card"):
        c.program.untils_of_a_card.add(origin)
    return lambda s, sc: None


def _draw(c: Context, node: t.Draw, origin: int) -> Deed:
    count = _extent(c, node.extent, origin)
    cause = "for a foul" if "for a foul" in node.manners else c.cause
    how = drawing.Manner(
        origin, cause or "", "face up" in node.manners, "all at once" in node.manners
    )
    notes = c.reads_drawn
    c.wrote = c.wrote or notes or isinstance(node.extent, t.Test)
    fixed = c.rules.constant(node.extent) if isinstance(node.extent, t.Number) else None
    if fixed and cause and not notes:
        return lambda s, sc, seat: drawing.draw(s, seat, fixed, how)

    def draw(s: State, sc: Scope, seat: int) -> bool:
        manner, extent = how if cause else evolve(how, cause=sc.cause or ""), count(s, sc)
        if extent is None:
            return drawing.draw_until(s, sc, seat, manner)
        if notes:
            sc.drawn = seat, len(s.drawn), manner.cause
        return drawing.draw(s, seat, extent, manner)

    return draw


def _owe(amount: Read[int | None], unit: str, origin: int) -> Deed:
    event = f"owing {unit}"

    def owe(s: State, sc: Scope, seat: int) -> bool:
        # In place of a debt, a new one still comes from the same attacker.
        attacker = sc.attacker if s.busy and sc.attacker is not None else sc.you
        if event not in s.program.replacements:
            penalties.owe(s, origin, attacker, seat, sc.card, amount(s, sc), unit)
            return False
        debt = Scope(seat, sc.card)
        debt.amount, debt.attacker = amount(s, sc), attacker
        return replaceable(s, event, debt, (penalties.owe_as_usual, origin, unit))

    return owe


def _deal(c: Context, count: t.Number, to: t.Players, origin: int) -> Step:
    seats_of = c.players(to)
    with about(c, to):
        how_many = c.number(count)
    deal = each_of(
        c, t.Deal(count, to), to, lambda s, sc, n: drawing.deal(s, origin, n, how_many(s, sc) or 0)
    )

    def step(s: State, sc: Scope) -> bool:
        seats = tuple(seats_of(s, sc))
        if deal(s, sc):
            return s.then(places.hands_changed, seats, sc.you)
        return places.hands_changed(s, seats, sc.you)

    return step


def _outcome(c: Context, node: t.Outcome, origin: int) -> Step:
    event, original = _OUTCOMES[node.outcome]
    step = each_of(
        c,
        node,
        node.who,
        lambda s, sc, seat: replaceable(s, event, Scope(seat), (original, origin)),
        even_if_out=node.outcome.endswith("match"),
    )
    if node.outcome != "win the match":
        return step
    index = c.register(step)
    return lambda s, sc: (
        not s.winners and in_order(s, (call, index, sc), (rounds.end_if_decided, origin))
    )
