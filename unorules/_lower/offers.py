"""What rules offer and forbid: ways of putting a card down, and actions."""

from __future__ import annotations

from collections import defaultdict

from attrs import evolve

from unorules._core import forms as f
from unorules._core.analyses import Sight, inputs_of, sieve
from unorules._core.gates import Gates, both
from unorules._engine.codes import (
    ALWAYS,
    CAN_PLAY_NOW,
    FOR_AN_EFFECT,
    FOR_YOUR_TURN,
)
from unorules._engine.moves import Move
from unorules._engine.operation import IT, ON_TOP, THAT_PLAYER, THIS_CARD, WHAT_FITS, Test
from unorules._engine.placing import Anyhow
from unorules._engine.program import (
    Action,
    ActionName,
    Actions,
    Claim,
    Clause,
    Clauses,
    Condition,
    Gate,
    Permission,
    Way,
    any_sign,
)
from unorules._lower.context import Context, roles_in
from unorules._lower.parts import Guards, Part
from unorules._syntax import tree as t

_FEW_BANS = 16  # Going through more for each action would be quadratic.


class Offers:
    def __init__(self, c: Context, guards: Guards, gates: Gates) -> None:
        self._c, self._guards, self._gates = c, guards, gates
        self._sight, self._sight_of_a_card = Sight(), Sight(~(IT | THIS_CARD | ON_TOP))

    def add_ways(self, parts: list[Part]) -> None:
        program = self._c.program
        stated = [(n.node, self._permission(n)) for n in parts if isinstance(n.node, t.Permission)]

        def way(name: str, *modes: str) -> Way:
            grants = [each for n, each in stated if n.mode in modes and n.way == name]
            bans = [each for n, each in stated if n.mode == "may not" and n.way in (name, "play")]
            merged = _merged(grants, bans) if grants else Clauses(None, [], [])
            plain = [[each for each in lot if not _reflects(each)] for lot in (grants, bans)]
            return Way(grants, bans, merged, merged if plain == [grants, bans] else _merged(*plain))

        program.play, program.jump = way("play", "may", "must"), way("jump", "may", "must")
        program.answer, program.add = way("answer", "may", "must"), way("add", "may", "must")
        program.must_add = way("add", "must")
        if program.asks_how:
            self._add_claims(parts)

    def _add_claims(self, parts: list[Part]) -> None:
        """From here on, a card can be played if it can on any open pile and as any card."""
        c, program = self._c, self._c.program
        for part in parts:
            if isinstance(node := part.node, t.Claim):
                with c.where(permitting=True):
                    test = c.card_test(node.claimed, f.IT)
                faces = {program.face[card] for card in c.fit(node.claimed).sometimes}
                by_side = [[card for card in side if card in faces] for side in program.by_side]
                program.claims.append(Claim(self._permission(part), node.face_down, by_side, test))
                if program.shedders or program.add.grants:
                    for card in c.fit(node.kinds).sometimes:  # What it is played as might shed.
                        program.shedders[card], program.cards[card].sheds = None, True
        hidden = [n.node.kinds for n in parts if isinstance(n.node, t.Claim) and n.node.face_down]
        program.face_down = c.tables.fitting(
            frozenset(n for k in hidden for n in c.fit(k).sometimes)
        )
        merged, plainly = program.answer.merged, program.answer.plainly
        for name in ("play", "jump", "answer"):
            way = getattr(program, name)
            way.merged = Clauses(Anyhow(f.ALWAYS, name, way.merged, merged), [], [])
            way.plainly = Clauses(Anyhow(f.ALWAYS, name, way.plainly, plainly), [], [])

    def add_actions(self, parts: list[Part]) -> None:
        c, program = self._c, self._c.program
        bans: dict[str, list[Condition]] = defaultdict(list)
        with c.where(naming=True):
            for part in (part for part in parts if isinstance(part.node, t.Ban)):
                origin, test = self._guards.lone(part)
                ban = Condition(origin, self._gates.of(test), test)
                bans[getattr(part.node, "action").key].append(ban)  # noqa: B009
        unbanned = {
            key: both([self._gates.of(f.not_(ban.test)) for ban in own])
            for key, own in bans.items()
        }
        declared = [(part, part.node) for part in parts if isinstance(part.node, t.Action)]
        on_turn = {node.name.key for _, node in declared if node.timing == "on your turn"}
        spelling = {node.name.key: node.name.text for _, node in reversed(declared)}
        gates, costs = {}, {key: sum(ban.test.cost for ban in own) for key, own in bans.items()}
        for name in program.names:
            keys = [key for key in (name.key, "") if key in bans and (key or name.key in on_turn)]
            for key in keys:
                name.bans += bans[key]
                name.cost += costs[key]
            gates[name] = both([unbanned[key] for key in keys])
        for part, node in declared:
            name = c.tables.names[node.name.key]
            program.actions.append(self._action(part, node, name, spelling[name.key], gates[name]))

        def timed(*timings: str) -> Actions:
            return Actions([n for timing in timings for n in program.actions if n.timing == timing])

        program.on_turn = timed("on your turn", "at any time")
        program.owing = timed("in answer to a penalty", "at any time")
        program.off_turn, program.by_host = timed("at any time"), timed("reported by the host")
        chances: list[Gate] = [n for n in program.off_turn.each if not n.needs & CAN_PLAY_NOW]
        program.interrupting = any_sign([*chances, *program.jump.grants])

    def _permission(self, part: Part) -> Permission:
        c, node = self._c, part.node
        assert isinstance(node, t.Permission | t.Claim)
        with c.where(permitting=True):
            fits = c.card_test(node.kinds, f.IT)
            with self._guards.within(part):
                origin = c.origin(node)
                tests = self._guards.tests(part, origin, fits)
        tests = [each for test in tests for each in f.conjuncts(test)]
        guard = f.privately(f.all_of([test for test in tests if not test.reads & THIS_CARD]))
        fits = f.all_of([fits, *(test for test in tests if test.reads & THIS_CARD)])
        in_sight = self._clause(origin, self._sight.of(guard), self._sight_of_a_card.of(fits))
        return Permission(self._clause(origin, guard, fits), in_sight)

    def _clause(self, origin: int, guard: Test, fits: Test) -> Clause:
        gate = self._gates.of(guard)
        return Clause(origin, gate, None if guard is f.ALWAYS else guard, sieve(fits))

    def _action(
        self, part: Part, node: t.Action, name: ActionName, text: str, unbanned: Gate
    ) -> Action:
        c, naming = self._c, node.naming
        group = (
            naming.group
            if isinstance(naming, t.Quantified) and naming.determiner != "the"
            else naming
        )
        targets = c.players(group) if group else None
        with c.where(naming=True):
            origin, applies = self._guards.lone(part, targets)
        cause = FOR_YOUR_TURN if node.timing == "on your turn" else FOR_AN_EFFECT
        with c.where(rule=part.rule.text, cause=cause), c.reading(roles_in(*node.body)):
            body = c.block(node.body)
        habits = [line.habit for line in node.body if isinstance(line, t.Advice)]
        care, index = ("always" in habits) - ("never" in habits), len(c.program.actions)
        move = Move(text, _slot=index, _care=care)
        seats = range(len(c.program.scopes))
        moves = tuple(evolve(move, seat=n, _named=n) for n in seats) if naming else (move,)
        gates = [
            self._gates.of(applies),
            unbanned,
            self._gates.of_any(targets) if targets else Gate(),
        ]
        in_sight = self._sight.of(applies, blind=THAT_PLAYER if naming else 0)
        condition = Condition(origin, both(gates), applies)
        action = Action(condition, name, node.timing, moves, targets, in_sight, body)
        if not (targets or name.is_shared or len(name.bans) > _FEW_BANS):
            action.doubts = 0
            for against in (self._gates.of(f.not_(applies)), *name.bans):
                action.doubts |= against.needs or ALWAYS
        return action


def _reflects(clause: Clause) -> bool:
    return any(test and test.reads & WHAT_FITS for test in (clause.guard, clause.sieve.test))


def _merged(grants: list[Permission], bans: list[Permission]) -> Clauses:
    """However many clauses read only the card and a few cheap things, they cost one look-up."""
    inputs: dict[object, object] = {}

    def sorted_out(clauses: list[Permission]) -> tuple[list[Test], list[Clause]]:
        together: list[Test] = []
        apart: list[Clause] = []
        for clause in (each for each in clauses if each.guard is not f.NEVER_SO):
            guard = clause.guard or f.ALWAYS
            test = f.all_of([guard, clause.sieve.test])
            own = None if guard.reads & ~ON_TOP else inputs_of(test)
            if own is None or len(inputs.keys() | own.keys()) > 3:
                apart.append(clause)
            else:
                inputs.update(own)
                together.append(test)
        return together, apart

    granting, other_grants = sorted_out(grants)
    if not granting:
        return Clauses(None, other_grants, [*bans])
    banning, other_bans = ([], [*bans]) if other_grants else sorted_out(bans)
    test = f.all_of([f.any_of(granting), f.not_(f.any_of(banning))])
    return Clauses(sieve(test), other_grants, [*other_bans])
