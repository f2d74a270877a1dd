"""The words for sentences that make something happen."""

from __future__ import annotations

from unorules._syntax import tree as t
from unorules._syntax.wording.clauses import Clauses
from unorules._syntax.wording.english import agree, inflect, join, listed, maybe
from unorules._syntax.wording.nouns import is_short, parted
from unorules._syntax.wording.vocabulary import no_wording

_ONE = t.HowMany("exactly", t.Literal(1))
_FIXED = {
    t.CancelPenalty: "cancel the penalty",
    t.TurnOver: "turn everything over",
    t.Reverse: "reverse the direction",
    t.EndRound: "the round ends with no winner",
    t.Nothing: "nothing happens",
    t.AsUsual: "as usual",
}


class Statements(Clauses):
    def sentence(self, who: t.Players, predicate: str) -> str:
        """The players, and a predicate that is written for `you`."""
        return f"{self.players(who)} {agree(predicate, self.is_plural(who))}"

    def statement(self, node: t.Statement) -> str:
        """One line. Of a block it is the heading, without the colon."""
        match node:
            case t.Prose(kind, text):
                return f"{kind} {self.quoted(text)}"
            case t.Advice(habit):
                return f"a careful player {habit} does this"
            case t.If(condition):
                return self.guard(condition)
            case t.Offer(who):
                return f"if {self.sentence(who, 'want to')}"
            case t.Otherwise(condition):
                return f"otherwise, {self.guard(condition)}" if condition else "otherwise"
            case t.ForEach(things):
                return f"for each {self.things(things, False)}"
            case t.Repeat(times):
                return f"repeat {self.counted(times, 'time')}"
            case t.RepeatUntil(condition):
                return f"repeat until {self.condition(condition)}"
            case t.Deal(count, to):
                return f"deal {self.quantity(count, 'card')} to {self.object(to)}"
            case t.MoveCards(cards, destination):
                return f"move {self.picked(cards)} {destination}"
            case t.Shuffle(cards):
                return f"shuffle {self.cards(cards)}"
            case t.ShareOut(cards, among):
                return f"share out {self.cards(cards)} among {self.object(among)}"
            case t.Show(cards, to):
                return f"show {self.picked(cards)} to {self.object(to)}"
            case t.TurnUp(kinds):
                return f"turn up {self.a_card(kinds)}"
            case t.TakeEffect(cards):
                return f"{self.cards(cards)} {agree('take effect', self.is_plural(cards))}"
            case t.SetColour(colour):
                return f"the {self.colour_word()} becomes {self.colour(colour)}"
            case t.EndTurn(who):
                return f"{self.owner(who)} turn ends"
            case t.Chance(choice):
                return f"chance picks {self.choice(choice)}"
            case t.Mark(who, mark, duration, secret):
                span = self.duration(duration, who) if duration else None
                return join("mark", self._holder(who), self.mark(mark), span, "in secret" * secret)
            case t.Unmark(who, mark):
                return f"unmark {self._holder(who)} {self.mark(mark)}"
            case t.Remember(who, mark, what, duration):
                span = self.duration(duration, who) if duration else None
                return join(
                    "remember", self._memorable(what), "as", self.remembered(who, mark), span
                )
            case t.Forget(who, mark):
                return f"forget {self.remembered(who, mark)}"
            case t.Change():
                return self._change(node)
            case t.Announce(text):
                return f"announce {self.quoted(text)}"
            case _ if type(node) in _FIXED:
                return _FIXED[type(node)]
        return self.sentence(*self._deed(node))

    def _deed(self, node: t.Statement) -> tuple[t.Players, str]:
        match node:
            case t.Draw(who, t.Test() as until, manners):
                return who, join("draw", *manners, "until", self.condition(until))
            case t.Draw(who, t.Number() as count, manners):
                return who, join("draw", self.quantity(count, "card"), *manners)
            case t.Owe(who, t.Test() as until):
                return who, f"owe cards until {self.condition(until)}"
            case t.Owe(who, t.Number() as count, unit):
                return who, f"owe {self.quantity(count, unit)}"
            case t.PassPenalty(who):
                return who, "owe the penalty"
            case t.TakePenalty(who):
                return who, "take the penalty"
            case t.Discard(who, cards):
                return who, f"discard {self.picked(cards, who)}"
            case t.TakeCards(who, cards):
                return who, f"take {self.picked(cards)}"
            case t.PassCards(who, cards, to):
                return who, f"pass {self.picked(cards, who)} to {self.object(to)}"
            case t.Swap(who, what, other):
                return who, f"swap {what} with {self.object(other)}"
            case t.PlayCards(who, cards):
                return who, f"play {self.picked(cards, who)}"
            case t.CallColour(who):
                return who, f"call the {self.colour_word()}"
            case t.LoseTurns(who, t.Literal(1)):
                return who, f"lose {self._own(who)} turn"
            case t.LoseTurns(who, count):
                return who, f"lose {self.quantity(count, 'turn')}"
            case t.GoNext(who):
                again = self.was_typed(node, "another turns?$")
                return who, "take another turn" if again else "go next"
            case t.DealNext(who):
                return who, "deal next"
            case t.Choose(who, choice, secret):
                return who, join("choose", self.choice(choice), "in secret" * secret)
            case t.Outcome(who, outcome):
                return who, outcome
            case t.Score(who, points):
                return who, f"score {self._per(points, 'point') or self.number(points)}"
        raise no_wording(node)

    def quantity(self, count: t.Number, unit: str) -> str:
        """`2 cards`, `1 card for each player`, `as many cards as the penalty`."""
        return self._per(count, unit) or f"as many {inflect(unit, True)} as {self.number(count)}"

    def _per(self, count: t.Number, unit: str) -> str | None:
        match count:
            case t.Count(things) if not self.was_typed(count, "^(as many \\w+ as )?the number of"):
                rate: t.Number = t.Literal(1)
            case t.Arithmetic(rate, "times", t.Count(things)) if rate != t.Literal(1):
                pass
            case _:
                return self.counted(count, unit) if is_short(count) else None
        return f"{self.counted(rate, unit)} for each {self.things(things, False)}"

    def _own(self, who: t.Players | None) -> str:
        return "your" if who and self.players(who) == "you" else "their"

    def _holder(self, who: t.Players | None) -> str:
        return "the table" if who is None else self.object(who)

    def _memorable(self, node: t.Players | t.Cards | t.Colour) -> str:
        if isinstance(node, t.Players):
            return self.object(node)
        return self.cards(node) if isinstance(node, t.Cards) else self.colour(node)

    def _change(self, node: t.Change) -> str:
        target, operand = self.term(node.target), self.number(node.operand)
        loses = self.was_typed(node, r"^(?!subtract ).* loses? ")
        if loses and isinstance(node.target, t.Measure) and node.operation == "subtract":
            points = self._per(node.operand, "point") or self.counted(node.operand, "point")
            return self.sentence(node.target.of, f"lose {points}")
        match node.operation:
            case "set":
                return f"set {target} to {operand}"
            case "add":
                return f"add {operand} to {target}"
            case "subtract":
                return f"subtract {operand} from {target}"
        return f"{node.operation} {target} by {operand}"

    def choice(self, node: t.Choice) -> str:
        match node:
            case t.ColourChoice(t.Colour() as other_than):
                return f"a {self.colour_word()} other than {self.colour(other_than)}"
            case t.ColourChoice():
                return f"a {self.colour_word()}"
            case t.NumberChoice(lowest, highest):
                return f"a number from {self.number(lowest)} to {self.number(highest)}"
            case t.PlayerChoice(how_many, group) if how_many == _ONE:
                return self.one_of(group)
            case t.PlayerChoice(how_many, group):
                return f"{self.how_many(how_many)} {self.group(group, self._are_many(how_many))}"
            case t.CardChoice():
                return self._card_choice(node)
            case t.ListedChoice(alternatives):
                return listed(map(self.alternative, alternatives), "or")
        raise no_wording(node)

    def _card_choice(self, node: t.CardChoice) -> str:
        how_many, cards = node.how_many, node.cards
        if how_many.bound == "any" or not self.was_typed(node, r"^(?!.* from ).* of "):
            kinds, among = parted(cards)
            if how_many == _ONE:
                return f"{self.a_card(kinds)} from {self.cards(among)}"
            if how_many.bound != "any":
                what = self.kinds(kinds, self._are_many(how_many))
                return f"{self.how_many(how_many)} {what} from {self.cards(among)}"
        return f"{self.how_many(how_many)} of {self.loose_cards(cards)}"

    def _are_many(self, node: t.HowMany) -> bool:
        return node.number is None or self.value(node.number) != 1

    def how_many(self, node: t.HowMany) -> str:
        bound = None if node.bound == "exactly" else node.bound
        return join(bound, maybe(self.operand, node.number))

    def alternative(self, node: t.Alternative) -> str:
        answer = node.answer
        words = self.numeral(answer) if isinstance(answer, int) else self.answer(answer)
        return join(words, f"with weight {self.number(node.weight)}" if node.weight else None)

    def duration(self, node: t.Duration, who: t.Players | None = None) -> str:
        match node:
            case t.UntilEnd(span):
                return f"until the {span} ends"
            case t.UntilOwnTurn(edge):
                return f"until {self._own(who)} next turn {edge}"
            case t.ForTurns(count):
                return f"for {self.quantity(count, 'turn')}"
            case t.UntilMove(moves):
                names = ("play" if move.text == "play" else self.action(move) for move in moves)
                return f"until the next {' or '.join(names)}"
        raise no_wording(node)
