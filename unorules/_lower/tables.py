"""Names become numbers: zones, marks, counters, actions, answers, and the traits of cards."""

from __future__ import annotations

from collections.abc import Iterable
from functools import cache

from unorules._check.checker import Checked
from unorules._engine import codes
from unorules._engine.codes import NONE
from unorules._engine.moves import Move
from unorules._engine.program import ActionName, Program, Slot
from unorules._lower.layout import laid_out
from unorules._syntax import tree as t

SPANS = {"turn": codes.WITH_THE_TURN, "round": codes.WITH_THE_ROUND, "match": codes.WITH_THE_MATCH}
JUST_PLAYED = "top card just played"
RUN_OUTS = t.NumberRole("the number of times the draw pile has run out")
RUN_OUT_COUNTER = t.Name("times the draw pile has run out")


def held_over(name: str) -> str:
    """What a mark or a memory is called while it waits for its holder's next turn."""
    return f"{name} (next turn)"


def used_mark(action: str, span: str) -> str:
    """No rule file can name this mark, since a name has no quote in it."""
    return f'used "{action}" this {span}'


class Tables:
    def __init__(self, checked: Checked) -> None:
        rules, deck, nodes = checked.rules, checked.deck, checked.rules.nodes()
        self.piles, zones, first_hand, stride = laid_out(rules)
        self.checked, self.program = checked, Program(checked, zones, first_hand, stride)
        self.has_claims = any(isinstance(node, t.Claim) for node in nodes)
        self.program.budget, self.program.match_budget = rules.recipe.limits
        self.is_finished = False
        self.marks: dict[str, Slot] = {}
        self.memories: dict[str, Slot] = {}
        self.counters: dict[str, Slot] = {}
        self.names: dict[str, ActionName] = {}
        self.colours = {t.name_key(name): n for n, name in enumerate(self.program.colours)}
        self._options = {"yes": 0, "no": 1}
        self._options_by_key = {"yes": [0], "no": [1]}
        self._sign = codes.FIRST_FREE_SIGN
        self._secrets = {
            (type(n), n.mark.key) for n in nodes if isinstance(n, t.Mark | t.Remember) and n.secret
        }
        self._first_answers: dict[int, int] = {}
        self.fitting = cache(lambda cards: bytes(n in cards for n in range(len(deck.cards))))
        # A symbol is known by the first card that has it.
        symbols = {symbol: n for n, symbol in reversed(list(enumerate(deck.symbol)))}
        self.traits = {
            "colour": tuple(self.colours[t.name_key(n)] if n else NONE for n in deck.colour),
            "symbol": tuple(symbols[symbol] for symbol in deck.symbol),
            "face": deck.face,
            "side": deck.side,
            **{
                name: tuple(NONE if n is None else n for n in deck.attribute(name))
                for name in ("number", "points", "value")
            },
        }
        for key, counter in rules.counters.items():
            self._add_counter(key, counter.node)
        for node in nodes:
            if isinstance(node, t.Action):
                self._add_name(node.name.key)
        for name in (name for node in nodes for name in _actions_named(node)):
            if name.key not in self.names:  # The rule that gave this action has been dropped.
                self._add_name(name.key)
        for node in nodes:
            self._add(node)
        self._add_piles()

    def option(self, text: str) -> int:
        if text not in self._options:
            self._options[text] = len(self.program.options)
            self._options_by_key.setdefault(t.name_key(text), []).append(self._options[text])
            self.program.options.append(Move("choose", choice=text, _slot=self._options[text]))
        return self._options[text]

    def first_answer(self, kind: int) -> int:
        """The options from this one on name each card of the deck, or its symbol."""
        if kind not in self._first_answers:
            options = self.program.options
            self._first_answers[kind] = len(options)
            for card in self.program.deck.cards:
                text = str(card) if kind == codes.A_FACE else card.symbol
                options.append(Move("choose", choice=text, _slot=len(options)))
        return self._first_answers[kind]

    def options_named(self, name: t.Name) -> list[int]:
        """One name may be spelt in several ways."""
        return self._options_by_key.get(name.key, [])

    def moves_ending(self, moves: Iterable[str]) -> int:
        bits = {1 if key == "play" else 2 << self.names[key].index for key in moves}
        return codes.AT_A_MOVE + codes.ENDS * sum(bits)

    def _add(self, node: t.Node) -> None:
        match node:
            case t.Mark(mark=mark, duration=duration):
                slot = self._add_mark(mark.key, (t.Mark, mark.key) in self._secrets)
                if isinstance(duration, t.OnOwnTurn):
                    self._add_mark(held_over(mark.key), slot.secret).becomes = slot
            case t.JustPlayed():
                self._add_mark(JUST_PLAYED)
            case t.NumberRole() if node == RUN_OUTS and RUN_OUT_COUNTER.key not in self.counters:
                self._add_counter(RUN_OUT_COUNTER.key, t.Counter(RUN_OUT_COUNTER))
            case t.HasUsed(action, "round" | "match" as span):
                if (key := used_mark(action.key, span)) not in self.marks:
                    self.names[action.key].marks.append((self._add_mark(key).index, SPANS[span]))
            case t.Remember(mark=mark, duration=duration):
                slot = self._add_memory(mark.text, node)
                if isinstance(duration, t.OnOwnTurn):
                    self._add_memory(held_over(mark.text), node).becomes = slot
            case t.Alternative(t.Name(text)):
                self.option(text)

    def _add_piles(self) -> None:
        program, rules = self.program, self.checked.rules
        for pile in self.piles.values():
            start = rules.piles[pile.key].node.start
            if isinstance(start, t.Kinds):
                pile.kinds = self.fitting(self.checked.fitter.fit(start).always)
            elif start:
                pile.count = min(rules.constant(start) or 0, len(program.whole))
            if pile.kind == "draw pile":
                program.own_draw_pile, pile.count = pile, pile.count or len(program.whole)
            elif pile.kind == "discard pile":
                pile.answer = program.options[self.option(pile.name)]
                pile.closing = self._add_mark(f'closed "{pile.key}"').index
                program.discard_piles.append(pile)
        program.piles = list(self.piles.values())
        stocked = (pile for pile in program.piles if pile.kinds or pile.count)
        program.stocked = sorted(stocked, key=lambda n: (not n.kinds, n.kind == "draw pile"))
        program.discard_zones = [pile.zone for pile in program.discard_piles] or [codes.DISCARD]
        program.asks_how = self.has_claims or bool(program.discard_piles)

    def _add_name(self, key: str) -> None:
        if key in self.names:
            self.names[key].is_shared = True
        else:
            seats = len(self.program.scopes)
            self.names[key] = ActionName(len(self.names), key, self._new_sign(), seats)
            self.program.names.append(self.names[key])
            self.program.signs_of_use |= self.names[key].sign

    def _add_memory(self, name: str, node: t.Remember) -> Slot:
        if (key := t.name_key(name)) not in self.memories:
            secret = (t.Remember, node.mark.key) in self._secrets
            slot = self._slot(name, node.sort, "player" if node.who else "table", secret)
            self.memories[key] = self._with_cells(slot, NONE)
        return self.memories[key]

    def _add_mark(self, key: str, secret: bool = False) -> Slot:
        if key not in self.marks:
            self.marks[key] = self._slot(key, "mark", "player", secret)
            # With a sign, whether a secret was read at all would hang on the secret.
            self.marks[key].sign = 0 if secret else self._new_sign()
        return self.marks[key]

    def _add_counter(self, key: str, node: t.Counter) -> None:
        slot = self._slot(node.name.text, "counter", node.holder, node.secret)
        self.counters[key] = self._with_cells(slot, self.checked.rules.constant(node.start) or 0)
        lasting = {"turn": self.program.turn_cells, "round": self.program.round_cells}
        lasting.get(node.span, []).extend(range(slot.cell, len(self.program.values)))

    def _slot(self, name: str, sort: str, holder: str, secret: bool) -> Slot:
        self.program.slots.append(Slot(len(self.program.slots), name, sort, holder, secret))
        return self.program.slots[-1]

    def _with_cells(self, slot: Slot, start: int) -> Slot:
        slot.cell = len(self.program.values)
        holders = {"table": 0, "pile": len(self.checked.rules.discard_piles())}
        self.program.values += [start] * (1 + holders.get(slot.holder, len(self.program.scopes)))
        return slot

    def _new_sign(self) -> int:
        """When they run out, the rest have none, and are always looked up."""
        sign, self._sign = self._sign, self._sign << 1 & codes.ALL_SIGNS
        return sign


def _actions_named(node: t.Node) -> Iterable[t.Name]:
    if isinstance(node, t.UntilMove):
        return (move for move in node.moves if move.key != "play")
    return [node.action] if isinstance(node, t.Event | t.HasUsed) and node.action else []
