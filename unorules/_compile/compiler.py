"""From checked rules to a program."""

from __future__ import annotations

from unorules._check.checker import Checked
from unorules._compile import blocks, cards, conditions, numbers, players
from unorules._compile.actions import actions
from unorules._compile.context import Context
from unorules._compile.guards import Guarded, holds, parts_of, with_duties
from unorules._compile.handlers import Handlers
from unorules._compile.shedding import shedders
from unorules._compile.shortcuts import offers, shortcuts
from unorules._compile.statements import statement
from unorules._compile.ways import ways
from unorules._engine.moves import Move
from unorules._engine.program import Counter, Origin, Program, Read, Sight, Step
from unorules._engine.state import Scope
from unorules._syntax import tree as t


class Compiler(Context):
    players, player, player_test = players.players, players.player, players.player_test
    piles, card, card_test = cards.piles, cards.card, cards.card_test
    number, colour, condition = numbers.number, numbers.colour, conditions.condition

    def block(self, nodes: t.Block) -> Step:
        return blocks.block(self, nodes, statement)


def compile_rules(checked: Checked) -> Program:
    rules, deck, nodes = checked.rules, checked.deck, checked.rules.nodes()
    program = Program(
        checked,
        deck,
        rules.team_size,
        plays=tuple(Move("play", card, _slot=slot) for slot, card in enumerate(deck.cards)),
        picks=tuple(Move("choose", card, _slot=slot) for slot, card in enumerate(deck.cards)),
        scopes=tuple(map(Scope, range(rules.players[-1]))),
        origins=[Origin(rules.game.title, t.Node(at=rules.game.at))],
        counters={
            key: Counter(rules.constant(each.node.start) or 0, each.node.holder, each.node.span)
            for key, each in rules.counters.items()
        },
        secrets=frozenset(
            [node.mark.key for node in nodes if isinstance(node, t.Mark) and node.secret]
            + [key for key, counter in rules.counters.items() if counter.node.secret]
        ),
        memories={node.mark.key: node for node in nodes if isinstance(node, t.Remember)},
        keeps_score=any(map(_changes_a_score, nodes)),
    )
    c = Compiler(program)
    c.tracks_that = False
    in_order = with_duties(parts_of(rules, rules.rules))
    handlers = Handlers(c)
    for guarded in in_order:
        if isinstance(guarded.part, t.Trigger) or getattr(guarded.part, "as_well", False):
            handlers.add(guarded)
    for guarded in parts_of(rules, rules.precedence):
        if (
            isinstance(guarded.part, t.Replacement)
            or getattr(guarded.part, "as_well", None) is False
        ):
            handlers.add(guarded)
    handlers.finish()
    program.shedders = shedders(c)
    program.ways = ways(c, in_order)
    program.actions = actions(c, in_order)
    program.on_turn, program.owing, program.off_turn = offers(c, in_order)
    program.sights = tuple(
        _sight(c, each, each.part) for each in in_order if isinstance(each.part, t.Sight)
    )
    program.colour_bans = tuple(
        _colour_ban(c, each, each.part) for each in in_order if isinstance(each.part, t.ColourBan)
    )
    program.shortcuts = shortcuts(c, in_order)
    return program


def _sight(c: Context, guarded: Guarded, node: t.Sight) -> Sight:
    with c.where(rule=guarded.rule):
        return Sight(c.origin(node), holds(c, guarded.tests), c.piles(node.cards), node.backs)


def _colour_ban(c: Context, guarded: Guarded, node: t.ColourBan) -> tuple[int, Read[str | None]]:
    with c.where(rule=guarded.rule):
        applies, colour = holds(c, guarded.tests), c.colour(node.colour)
        return c.origin(node), lambda s, sc: colour(s, sc) if applies(s, sc) else None


def _changes_a_score(node: t.Node) -> bool:
    match node:
        case t.Score() | t.Change(target=t.Measure(quality=t.BuiltIn())):
            return True
    return False
