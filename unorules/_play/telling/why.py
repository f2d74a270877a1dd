"""Telling a player why a move is, or is not, allowed.

Only conditions that the player could work out are ever tested. One that reads another hand, or a
secret, is quoted and left untested, so that the words are the same whatever is hidden.
"""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from itertools import groupby
from typing import TYPE_CHECKING

from attrs import evolve

from unorules._engine import cycle, legal, piles, placing, playing
from unorules._engine.codes import A_CARD, CARD, NONE, PLACE
from unorules._engine.cycle import moves_of
from unorules._engine.moves import DONE, Move
from unorules._engine.operation import HIDDEN, THIS_CARD, Test
from unorules._engine.program import Action, Clause, Gated, Permission, Pile, Way
from unorules._engine.state import Runaway, Scope, State
from unorules._errors import IllegalMove
from unorules._play.table import Table
from unorules._play.telling.events import as_a_sentence, owed
from unorules._play.telling.question import asked
from unorules._play.telling.refusal import refusal
from unorules._play.telling.speech import SpeechNow, cited
from unorules._syntax import tree as t
from unorules._syntax.wording.english import article, capitalised, listed

if TYPE_CHECKING:
    from unorules.types import RefusalReason

# For each way of putting a card down: what a card can do, and what a player may do with it.
_WAYS = {
    "play": ("be played", "play {}"),
    "jump": ("be played out of turn", "play {} out of turn"),
    "answer": ("answer", "answer with {}"),
    "add": ("be added to your play", "add {} to your play"),
}

Said = tuple[t.Test, Test]
"""A condition as it was written, and as it runs."""


def why(table: Table, seat: int, move: Move) -> IllegalMove:
    """The refusal of a move. For a legal one, only its words are of use."""
    s = table._state
    if s.over:
        return refusal(table, "match over", "The match is over.", seat, move)
    if seat not in s.present:
        return refusal(table, "left the match", "You have left the match.", seat, move)
    if seat not in s.active and seat != s.to_move():
        return refusal(table, "out of the round", "You are out of this round.", seat, move)
    s = s.copy()
    try:
        explainer = _Explainer(s, table.players, seat, move)
        words = explainer.explanation()
    except Runaway as runaway:
        raise cycle.fault(s, str(runaway)) from None
    return refusal(table, explainer.reason, words, seat, move, explainer.cited_in(words))


class _Explainer:
    """`reason` is narrowed down as the words are found, so tells no more than they do."""

    def __init__(self, s: State, names: Sequence[str], seat: int, move: Move) -> None:
        offered = moves_of(s, seat)
        self.is_legal = move in offered
        self.move = offered[offered.index(move)] if self.is_legal else move
        self.s, self.program, self.names, self.seat = s, s.program, names, seat
        self.speech = SpeechNow(s, seat)
        self.reason: RefusalReason = "does not fit"
        self._cited: list[int] = []
        self.scope = Scope(seat) if move.seat is None else legal.naming(Scope(seat), move.seat)
        if move.card:
            face = s.program.deck.face
            held = (card for card in s.hands[seat] if face[card] == face[self.move._slot])
            self.scope.card = next((s.program.hand_of(seat) << PLACE | n for n in held), NONE)

    def explanation(self) -> str:
        if self.s.question:
            return self._during_a_question()
        match self.move.kind:
            case "choose":
                self.reason = "nothing asked"
                return f"Nothing is being asked, so there is nothing to choose. {self._turn()}."
            case "take":
                return self._take()
            case "play":
                return self._on_each_pile() if self.program.discard_piles else self._play()
        key = t.name_key(self.move.kind)
        return self._action([each for each in self.program.actions if each.name.key == key])

    def cited_in(self, words: str) -> list[int]:
        """In the order that they come, but with the rule that forbids the move first."""
        places = {origin: words.find(cited(self.program, origin)) for origin in self._cited}
        told = sorted((origin for origin in places if places[origin] >= 0), key=places.__getitem__)
        return told[::-1] if self.reason == "forbidden by a rule" else told

    def _during_a_question(self) -> str:
        s, move = self.s, self.move
        assert s.question is not None
        question = as_a_sentence(f"{asked(s, self.names)} {self._cite(s.question.origin)}.")
        if self.seat != s.to_move() or move.kind != "choose":
            self.reason = "question open"
            return f"A question comes first. {question}"
        if playing.is_gathering(s) and move.card:
            if self.scope.card == NONE:
                return self._not_held()
            if self.is_legal or DONE in s.legal:
                return self._by_way("add")
        answer = self.names[move.seat] if move.seat is not None else move.card or move.choice
        if self.is_legal:
            return f"{question} You may choose {answer}."
        self.reason = "not a choice"
        choices = (
            self.names[m.seat] if m.seat is not None else m.card or m.choice for m in s.legal
        )
        offer = f"You may choose {listed(map(str, choices), 'or')}, but not {answer}"
        return f"{self._not_on_that_pile() or question} {offer}{self._colour_ban()}."

    def _not_on_that_pile(self) -> str:
        """Why the card that waits for its pile can't go on the one that was named."""
        s = self.s
        named = [pile for pile in self.program.discard_piles if pile.answer == self.move]
        if (
            not named
            or not placing.is_placing(s)
            or s.question is None
            or s.question.kind == A_CARD
        ):
            return ""
        card = placing.waiting_card(s)
        play = _Explainer(s.copy(), self.names, self.seat, self.program.plays[card])
        play._cited = self._cited
        return f'On the "{named[0].name}" pile: {play._on(named[0])}'

    def _colour_ban(self) -> str:
        s, colour = self.s, self.move.choice
        assert s.question is not None
        if isinstance(self.program.origins[s.question.origin].node, t.CallColour):
            for origin, ban in self.program.colour_bans:
                barred = NONE if self._is_hidden(origin) else ban.value(s, Scope(self.seat), NONE)
                if barred >= 0 and self.program.colours[barred] == colour:
                    self.reason = "forbidden by a rule"
                    return f" {self._cite(origin)}"
        return ""

    def _take(self) -> str:
        if self.is_legal:
            return f"{self._debt()}, and may take the penalty {self._cite_penalty()}."
        self.reason = "nothing owed"
        return f"You owe nothing, so there is nothing to take. {self._turn()}."

    # Cards

    def _on_each_pile(self) -> str:
        """Where the card fits is told pile by pile only if it hangs on no secret."""
        s, program, card = self.s, self.program, self.scope.card & CARD
        way = program.play if self.seat == s.turn else program.jump
        if s.penalty or self.scope.card == NONE or not way.grants:
            return self._play()
        lines = *way.grants, *way.bans, *(claim.clause for claim in program.claims)
        is_plain = self.is_legal and not any(self._is_hidden(line.origin) for line in lines)
        told: dict[str, list[str]] = {}
        for pile in placing.piles_for(s, self.seat, card) if is_plain else program.discard_piles:
            told.setdefault(self._on(pile), []).append(f'"{pile.name}"')
        return " ".join(f"On the {listed(on, 'or')} pile: {words}" for words, on in told.items())

    def _on(self, pile: Pile) -> str:
        piles.bring_into_play(self.s, pile.zone)
        return "It is closed." if piles.is_closed(self.s, pile) else self._play()

    def _play(self) -> str:
        if self.scope.card == NONE:
            return self._not_held()
        claims = [each.clause for each in self.program.claims]
        claims = [each for each in claims if self._is_hidden(each.origin) or self._covers(each)]
        if not claims or (self.seat != self.s.turn and not self.program.jump.grants):
            return self._as_itself()
        nodes = [(each.origin, self.program.origins[each.origin].node) for each in claims]
        said = " ".join(
            self._because(origin, self.speech.claim(node))
            for origin, node in nodes
            if isinstance(node, t.Claim)
        )
        if self.is_legal:
            return f"{said} It must fit as it is, or as what it is played as."
        return f"{self._as_itself()} {said} But it can be played as no card that fits now."

    def _as_itself(self) -> str:
        s, program = self.s, self.program
        if self.seat != s.turn:
            self.reason = "not your turn"
            if not program.jump.grants:
                rule = "".join(" " + self._cite(each.origin) for each in program.play.grants[:1])
                return f"{self._turn()}, and you may play only on your own{rule}."
            if s.penalty and not self.is_legal and self._granted("jump"):
                reasons = " ".join(filter(None, map(self._by_way, ("jump", "answer"))))
                return f"{self._turn()}, and a penalty is owed. {reasons}"
            return f"{self._turn()}. {self._by_way('jump')}"
        if s.penalty:
            self.reason = "penalty owed"
            return f"{self._debt()}. {self._by_way('answer')}"
        if self.is_legal or self._granted("play") or not s.discard:
            return self._by_way("play")
        top = self.program.deck.cards[s.discard[-1]]
        return f"The {self.move.card} can't go on the {top}. {self._by_way('play')}"

    def _by_way(self, name: str) -> str:
        """For a refused move, it is empty if this way has nothing against the card."""
        way, granted = self._way(name), self._granted(name)
        untested = [each for each in way.grants if self._is_hidden(each.origin)]
        if self.is_legal:
            return " ".join(self._permission(each, name) for each in granted[:1] or untested)
        if not granted and not untested:
            return self._nothing_allows(name)
        for ban in way.bans:
            if not self._is_hidden(ban.origin) and self._covers(ban):
                return self._ban(ban.origin)
        return self._or_a_hidden_ban("" if granted else self._nothing_allows(name), way.bans)

    def _granted(self, way: str) -> list[Permission]:
        stated = self._way(way).grants
        return [each for each in stated if not self._is_hidden(each.origin) and self._covers(each)]

    def _covers(self, clause: Clause) -> bool:
        return bool(legal.covered(self.s, self.seat, clause, [self.scope.card & CARD]))

    def _way(self, name: str) -> Way:
        way: Way = getattr(self.program, name)
        return way

    def _permission(self, clause: Permission, way: str) -> str:
        deed = _WAYS[way][1].format(self.speech.a_card(self._kinds(clause)))
        return self._because(clause.origin, f"you may {deed}")

    def _nothing_allows(self, way: str) -> str:
        """What can be put down now, then what could be if a condition held."""
        can, may = _WAYS[way]
        open_now, conditional = [], []
        for clause in self._way(way).grants:
            tests, kinds = self._tests(clause.origin), self._kinds(clause)
            of_the_table = [test for test in tests if not test[1].reads & THIS_CARD]
            unmet = self._unmet(tests)
            if not unmet and tests == of_the_table:
                open_now.append(clause)
            elif unmet and (self._fits(clause) or not self._failing(of_the_table)):
                deed = may.format(self.speech.a_card(kinds))
                condition = f"{self._said(unmet)} {self._cite(clause.origin)}"
                conditional.append(f"You may {deed} only if {condition}.")
        if not (open_now := self._worth_listing(open_now)):
            return " ".join(conditional) or self._no_card_can(way)
        by_rule = []
        for _, group in groupby(open_now, lambda each: self.program.origins[each.origin].rule):
            clauses = list(group)
            cards = dict.fromkeys(self.speech.a_card(self._kinds(each)) for each in clauses)
            by_rule.append((listed(cards, "or"), self._cite(clauses[0].origin)))
        (cards_, rule), *others = by_rule
        more = "".join(f", or {each} {other}" for each, other in others)
        return " ".join([f"Only {cards_} can {can} {rule}{more}.", *conditional])

    def _worth_listing(self, clauses: list[Permission]) -> list[Permission]:
        """Leaves out a clause that allows nothing, or less than another does."""
        every = list(range(len(self.program.face)))
        known = (each for each in clauses if not self._is_hidden(each.origin))
        allows = {each: set(legal.covered(self.s, self.seat, each, every)) for each in known}
        return [
            each
            for each in clauses
            if each not in allows
            or (allows[each] and not any(allows[each] < other for other in allows.values()))
        ]

    def _no_card_can(self, way: str) -> str:
        if way == "answer":
            return f"No card can answer this penalty {self._cite_penalty()}."
        rules = "".join(" " + self._cite(each.origin) for each in self._way(way).grants[:1])
        return f"No card can {_WAYS[way][0]} now{rules}."

    def _fits(self, clause: Permission) -> bool:
        fits = self.program.reasons[clause.origin].about
        assert isinstance(fits, Test)
        return fits.secrecy == HIDDEN or fits.holds(self.s, self.scope.copy(), self.scope.card)

    def _kinds(self, clause: Permission) -> t.Kinds:
        node = self.program.origins[clause.origin].node
        assert isinstance(node, t.Permission)
        return node.kinds

    def _not_held(self) -> str:
        self.reason = "not held"
        return f"You don't hold {article(str(self.move.card))} {self.move.card}."

    # Actions

    def _action(self, declared: list[Action]) -> str:
        name = f'"{self.move.kind}"'
        if self.is_legal:
            return self._allowed_action(declared)
        timely = [action for action in declared if self._untimely(action) is None]
        if not timely:
            untimely = self._untimely(declared[0])
            assert untimely is not None
            self.reason, words = untimely
            return words
        lacking = [(action, self._lacking(action)) for action in timely]
        # A ban is on the name, so binds every action that has it.
        bans = timely[0].name.bans
        if not all(lack for _, lack in lacking):
            for ban in bans:
                if not self._is_hidden(ban.origin) and ban.test.holds(self.s, self.scope, NONE):
                    return self._ban(ban.origin)
        needs = ", or ".join(f"{lack} {self._cite(each.origin)}" for each, lack in lacking if lack)
        self.reason = "wrong target" if all(map(self._misses, timely)) else "condition not met"
        return self._or_a_hidden_ban(needs and f"You may use {name} only {needs}.", bans)

    def _allowed_action(self, declared: list[Action]) -> str:
        """Where it hangs on a secret, which of two actions of one name this is stays untold."""
        timely = [action for action in declared if self._untimely(action) is None]
        untested = [action for action in timely if self._is_hidden(action.origin)]
        told = timely if untested else [self.program.actions[self.move._slot]]
        whom = "" if self.move.seat is None else f" on {self.names[self.move.seat]}"
        return " ".join(
            self._because(each.origin, f'you may use "{self.move.kind}"{whom} {each.timing}')
            for each in told
        )

    def _untimely(self, action: Action) -> tuple[RefusalReason, str] | None:
        name, rule = f'"{self.move.kind}"', self._cite(action.origin)
        only = f"and you may use {name} only {action.timing} {rule}."
        if action.timing == "reported by the host":
            return "host only", f"Only the host can report {name} {rule}."
        if action.timing == "at any time":
            return None
        if self.seat != self.s.turn:
            return "not your turn", f"{self._turn()}, {only}"
        if action.timing == "on your turn" and self.s.penalty:
            first = f"and must first take that or answer it {self._cite_penalty()}."
            return "penalty owed", f"{self._debt()}, {first}"
        if action.timing != "on your turn" and not self.s.penalty:
            return "nothing owed", f"You owe nothing, {only}"
        return None

    def _lacking(self, action: Action) -> str:
        node = self.program.origins[action.origin].node
        assert isinstance(node, t.Action)
        if self._misses(action):
            return f"on {self.speech.object(node.naming)}" if node.naming else "by itself"
        unmet = self._unmet(self._tests(action.origin))
        return f"if {self._said(unmet)}" if unmet else ""

    def _misses(self, action: Action) -> bool:
        if action.targets is None or self.move.seat is None:
            return (action.targets is None) != (self.move.seat is None)
        return (
            action.targets.secrecy == HIDDEN
            or self.move.seat not in self.s.players
            or self.move.seat not in action.targets.items(self.s, Scope(self.seat), NONE)
        )

    # Conditions

    def _or_a_hidden_ban(self, words: str, bans: Sequence[Gated]) -> str:
        """Whatever the words find fault with comes first, and is the reason."""
        reason = self.reason
        hidden = [self._ban(ban.origin) for ban in bans if self._is_hidden(ban.origin)]
        self.reason = reason if words else self.reason
        return " ".join(filter(None, (words, *hidden)))

    def _ban(self, origin: int) -> str:
        self.reason = "forbidden by a rule"
        node = self.program.origins[origin].node
        assert isinstance(node, t.Permission | t.Ban)
        if isinstance(node, t.Ban) and not node.action.text:  # A duty to play forbids every action.
            node = evolve(node, action=t.Name(self.move.kind))
        return self._because(origin, self.speech.permission(node))

    def _because(self, origin: int, words: str) -> str:
        tests = self._tests(origin)
        if tests and self._is_hidden(origin):
            words = f"{words} if {self._said(tests)}"
        elif told := [test for test in tests if not _goes_without_saying(test[0])]:
            words = f"{self._said(told)}, so {words}"
        return f"{capitalised(words)} {self._cite(origin)}."

    def _tests(self, origin: int) -> list[Said]:
        """The line's own conditions, and those under which its rule applies at all."""
        reasons = self.program.reasons[origin]
        return reasons.own + reasons.exemptions

    def _unmet(self, tests: list[Said]) -> list[Said]:
        """Those that fail, or else those that can't be tested."""
        return self._failing(tests) or [each for each in tests if each[1].secrecy == HIDDEN]

    def _failing(self, tests: list[Said]) -> list[Said]:
        return [
            (node, test)
            for node, test in tests
            if test.secrecy != HIDDEN and not test.holds(self.s, self.scope.copy(), NONE)
        ]

    def _is_hidden(self, origin: int) -> bool:
        parts = self.program.reasons[origin].about, *(test for _, test in self._tests(origin))
        return any(part and part.secrecy == HIDDEN for part in parts)

    def _said(self, tests: Iterable[Said]) -> str:
        return " and ".join(self.speech.condition(node) for node, _ in tests)

    def _turn(self) -> str:
        turn = self.s.turn
        return "It is your turn" if turn == self.seat else f"It is {self.names[turn]}'s turn"

    def _debt(self) -> str:
        assert self.s.penalty is not None
        return f"You owe {owed(self.s.penalty)}"

    def _cite(self, origin: int) -> str:
        self._cited.append(origin)
        return cited(self.program, origin)

    def _cite_penalty(self) -> str:
        assert self.s.penalty is not None
        return self._cite(self.s.penalty.origin)


def _goes_without_saying(test: t.Node) -> bool:
    """The player has just been told what they owe, and options don't change."""
    match test:
        case t.AboutPlayers(t.Role("you"), t.Owes(None)) | t.Switched():
            return True
    return False
