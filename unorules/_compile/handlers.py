"""Triggers, replacements and effects, filed under the event and the card that set them off."""

from __future__ import annotations

from collections import defaultdict

from unorules._compile import reading
from unorules._compile.context import Context
from unorules._compile.guards import Guarded
from unorules._compile.players import among
from unorules._engine import playing
from unorules._engine.program import CardRules, Handler, Read, Step
from unorules._engine.state import Scope
from unorules._syntax import tree as t

_SAME_EVENT = {
    "a turn starts": "turn starts",
    "a turn ends": "turn ends",
    "hold": "hand changes",
    "win the round": "a round ends",
}
_ANYONE = (None, t.Role("you"), t.Quantified("a", t.Group("player")))


class Handlers:
    def __init__(self, c: Context) -> None:
        self._c = c
        self._by_event: dict[tuple[type, str], list[Handler]] = defaultdict(list)
        self._by_card: dict[tuple[str, int], list[Handler]] = defaultdict(list)
        self._idle: set[Handler] = set()
        self._for_empty_hands: set[Handler] = set()

    def add(self, guarded: Guarded) -> None:
        c, part = self._c, guarded.part
        match part:
            case t.Trigger(events):
                pass
            case t.Replacement(event):
                events = (event,)
            case t.Effect(kinds, as_well):
                events = (t.Event("as well" if as_well else "effect of", kinds=kinds),)
            case _:
                return
        cause = None if events[0].name == "drawing a card" else "for an effect"
        with c.where(rule=guarded.rule, cause=cause), c.reading(part, *guarded.tests):
            origin, body = c.origin(part), c.block(part.body)
            writes = c.wrote
            for event in events:
                c.wrote = False
                applies = self._applies(event, guarded.tests)
                handler = Handler(len(c.program.handlers), origin, applies, body, writes, c.wrote)
                c.program.handlers.append(handler)
                self._file(handler, type(part), event)
                if part.body == (t.Nothing(),):
                    self._idle.add(handler)
                if t.AboutPlayers(t.Role("you"), reading.HOLDS_NOTHING) in guarded.tests:
                    self._for_empty_hands.add(handler)

    def finish(self) -> None:
        c, program = self._c, self._c.program
        for (sort, event), handlers in self._by_event.items():
            table = program.triggers if sort is t.Trigger else program.replacements
            table[event] = tuple(handlers)
        effects = {
            kind: self._own_effect(kind.symbol, kind.effect) for kind in c.rules.cards.values()
        }
        program.cards = tuple(
            self._card_rules(card, *effects[kind]) for card, kind in enumerate(c.deck.types)
        )

    def _own_effect(self, symbol: t.Name, effect: t.Block) -> tuple[int, Step | None]:
        with self._c.where(rule=symbol.text):
            return self._c.origin(symbol), self._c.body(effect) if effect else None

    def _card_rules(self, card: int, origin: int, own: Step | None) -> CardRules:
        instead, effects, as_well, put_down, played, drawn = (
            tuple(self._by_card[event, card])
            for event in ("the effect", "effect of", "as well", "put down", "play", "draw")
        )
        if not (own or effects or as_well) and self._idle.issuperset(instead):
            instead = ()  # Nothing would happen either way.
        scopes = tuple(Scope(seat, card) for seat in range(len(self._c.program.scopes)))
        is_altered = effects or as_well or not self._for_empty_hands.issuperset(instead)
        return CardRules(
            origin,
            self._c.deck.colour[card],
            scopes,
            tuple(("play", origin, scope.you, (card, False)) for scope in scopes),
            playing.take_effect if is_altered else own,
            instead,
            effects,
            own,
            as_well,
            put_down,
            played,
            drawn,
        )

    def _file(self, handler: Handler, sort: type, event: t.Event) -> None:
        if event.kinds:
            for card in self._c.fit(event.kinds).sometimes:
                self._by_card[event.name, card].append(handler)
        elif event.action:
            self._by_event[sort, f"use {event.action.key}"].append(handler)
        else:
            self._by_event[sort, _SAME_EVENT.get(event.name, event.name)].append(handler)

    def _applies(self, event: t.Event, tests: list[t.Test]) -> Read[bool] | None:
        c, you = self._c, t.Role("you")
        implied: list[t.Test] = []
        if event.name == "win the round":
            implied.append(t.AboutPlayers(you, t.IsPlayer(t.Role("winner"))))
        if event.holding:
            implied.append(t.AboutPlayers(you, event.holding))
        if event.kinds and not c.fit(event.kinds).is_fixed:
            implied.append(t.AboutCards(t.CardRole("this card"), t.IsKind(event.kinds)))
        condition = reading.all_of(implied + tests)
        applies = c.condition(condition) if condition else None
        if event.cause:
            applies = _first(lambda s, sc: sc.cause == event.cause, applies)
        if event.who and event.who not in _ANYONE:
            is_one = among(c, event.who)
            applies = _first(lambda s, sc: is_one(s, _from_the_turn(s.turn, sc), sc.you), applies)
        return applies


def _first(test: Read[bool], then: Read[bool] | None) -> Read[bool]:
    return test if then is None else lambda s, sc: test(s, sc) and then(s, sc)


def _from_the_turn(turn: int, scope: Scope) -> Scope:
    """In `when the next player draws`, next is counted from the player on turn."""
    seen_from = scope.copy()
    seen_from.you = turn
    return seen_from
