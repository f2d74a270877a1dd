"""The words for sentences that make something happen."""

from __future__ import annotations

from typing import TYPE_CHECKING

from unorules._syntax import tree as t
from unorules._syntax.shapes import JUST_ONE
from unorules._syntax.wording.english import agree, inflect, join, listed, maybe
from unorules._syntax.wording.nouns import is_short, parted
from unorules._syntax.wording.vocabulary import no_wording

if TYPE_CHECKING:
    from unorules._syntax.wording import Wording

_FIXED = {
    t.CancelPenalty: "cancel the penalty",
    t.TurnOver: "turn everything over",
    t.Reverse: "reverse the direction",
    t.EndRound: "the round ends with no winner",
    t.Nothing: "nothing happens",
    t.AsUsual: "as usual",
}


def sentence(w: Wording, who: t.Players, predicate: str) -> str:
    """The players, and a predicate that is written for `you`."""
    return f"{w.players(who)} {agree(predicate, w.is_plural(who))}"


def statement(w: Wording, node: t.Statement) -> str:
    """One line. Of a block it is the heading, without the colon."""
    match node:
        case t.Prose("fine print", t.Name("")):
            return "fine print"
        case t.Prose(kind, text):
            return f"{kind} {w.quoted(text)}"
        case t.Advice(habit):
            return f"a careful player {habit} does this"
        case t.If(condition):
            return w.guard(condition)
        case t.Offer(who):
            return f"if {w.sentence(who, 'want to')}"
        case t.Otherwise(condition):
            return f"otherwise, {w.guard(condition)}" if condition else "otherwise"
        case t.ForEach(things):
            return f"for each {w.things(things, False)}"
        case t.Repeat(times):
            return f"repeat {w.counted(times, 'time')}"
        case t.RepeatUntil(condition):
            return f"repeat until {w.condition(condition)}"
        case t.Deal(count, to):
            return f"deal {w.quantity(count, 'card')} to {w.object(to)}"
        case t.MoveCards(cards, destination, pile):
            return join("move", w.picked(cards), destination, maybe(w.cards, pile))
        case t.ClosePile() | t.OpenPile():
            return w.closing(node)
        case t.Shuffle(cards):
            return f"shuffle {w.cards(cards)}"
        case t.ShareOut(cards, among):
            return f"share out {w.cards(cards)} among {w.object(among)}"
        case t.Show(cards, to):
            return f"show {w.picked(cards)} to {w.object(to)}"
        case t.TurnUp(kinds):
            return f"turn up {w.a_card(kinds)}"
        case t.TakeEffect(cards):
            return f"{w.cards(cards)} {agree('take effect', w.is_plural(cards))}"
        case t.SetColour(colour):
            return f"the {w.colour_word()} becomes {w.colour(colour)}"
        case t.EndTurn(who):
            return f"{w.owner(who)} turn ends"
        case t.Chance(choice, secret):
            return join("chance picks", w.choice(choice), "in secret" * secret)
        case t.Mark(who, mark, duration, secret):
            span = w.duration(duration, who) if duration else None
            return join("mark", _holder(w, who), w.mark(mark), span, "in secret" * secret)
        case t.Unmark(who, mark):
            return f"unmark {_holder(w, who)} {w.mark(mark)}"
        case t.Remember(who, mark, what, duration, secret):
            span = w.duration(duration, who) if duration else None
            name = w.remembered(who, mark)
            return join("remember", _memorable(w, what), "as", name, span, "in secret" * secret)
        case t.Forget(who, mark):
            return f"forget {w.remembered(who, mark)}"
        case t.Change():
            return _change(w, node)
        case t.Announce(text):
            return f"announce {w.quoted(text)}"
        case _ if type(node) in _FIXED:
            return _FIXED[type(node)]
    if said := w.deed(node):
        return w.sentence(*said)
    raise no_wording(node)


def deed(w: Wording, node: t.Statement) -> tuple[t.Players, str] | None:
    """Who does it, and a predicate that is written for `you`, if players are its subject."""
    match node:
        case t.Draw(who, t.Test() as until, manners):
            return who, join("draw", *manners, "until", w.condition(until))
        case t.Draw(who, t.Number() as count, manners):
            return who, join("draw", w.quantity(count, "card"), *manners)
        case t.DrawFrom(who, count, pile):
            return who, f"draw {w.quantity(count, 'card')} from {w.cards(pile)}"
        case t.Owe(who, t.Test() as until):
            return who, f"owe cards until {w.condition(until)}"
        case t.Owe(who, t.Number() as count, unit):
            return who, f"owe {w.quantity(count, unit)}"
        case t.PassPenalty(who):
            return who, "owe the penalty"
        case t.TakePenalty(who):
            return who, "take the penalty"
        case t.Discard(who, cards):
            return who, f"discard {w.picked(cards, who)}"
        case t.TakeCards(who, cards):
            return who, f"take {w.picked(cards)}"
        case t.PassCards(who, cards, to):
            return who, f"pass {w.picked(cards, who)} to {w.object(to)}"
        case t.Swap(who, what, other):
            return who, f"swap {what} with {w.object(other)}"
        case t.PlayCards(who, cards):
            return who, f"play {w.picked(cards, who)}"
        case t.CallColour(who):
            return who, f"call the {w.colour_word()}"
        case t.LoseTurns(who, t.Literal(1)):
            return who, f"lose {_own(w, who)} turn"
        case t.LoseTurns(who, count):
            return who, f"lose {w.quantity(count, 'turn')}"
        case t.GoNext(who):
            again = w.was_typed(node, "another turns?$")
            return who, "take another turn" if again else "go next"
        case t.DealNext(who):
            return who, "deal next"
        case t.Choose(who, t.FaceChoice(kinds), secret):
            return who, join("name", w.a_card(kinds), "in secret" * secret)
        case t.Choose(who, choice, secret):
            return who, join("choose", w.choice(choice), "in secret" * secret)
        case t.Outcome(who, outcome):
            return who, outcome
        case t.Score(who, points):
            return who, f"score {_per(w, points, 'point') or w.number(points)}"
    return None


def quantity(w: Wording, count: t.Number, unit: str) -> str:
    """`2 cards`, `1 card for each player`, `as many cards as the penalty`."""
    if isinstance(count, t.Half) and unit.startswith("card"):
        return w.number(count)
    return _per(w, count, unit) or f"as many {inflect(unit, True)} as {w.number(count)}"


def _per(w: Wording, count: t.Number, unit: str) -> str | None:
    match count:
        case t.Count(things) if not w.was_typed(count, "^(as many \\w+ as )?the number of"):
            rate: t.Number = t.Literal(1)
        case t.Arithmetic(rate, "times", t.Count(things)) if rate != t.Literal(1):
            pass
        case _:
            return w.counted(count, unit) if is_short(count) else None
    return f"{w.counted(rate, unit)} for each {w.things(things, False)}"


def _own(w: Wording, who: t.Players | None) -> str:
    return "your" if who and w.players(who) == "you" else "their"


def _holder(w: Wording, who: t.Players | None) -> str:
    return "the table" if who is None else w.object(who)


def _memorable(w: Wording, node: t.Memorable) -> str:
    match node:
        case t.Players():
            return w.object(node)
        case t.Measure(of, t.Named() as counter):  # `your "lives"` would be read as a card.
            return f"the {w.quality(counter)} of {w.object(of)}"
    return w.say(node)


def _change(w: Wording, node: t.Change) -> str:
    target, operand = w.term(node.target), w.number(node.operand)
    loses = w.was_typed(node, r"^(?!subtract ).* loses? ")
    if loses and isinstance(node.target, t.Measure) and node.operation == "subtract":
        points = _per(w, node.operand, "point") or w.counted(node.operand, "point")
        return w.sentence(node.target.of, f"lose {points}")
    match node.operation:
        case "set":
            return f"set {target} to {operand}"
        case "add":
            return f"add {operand} to {target}"
        case "subtract":
            return f"subtract {operand} from {target}"
    return f"{node.operation} {target} by {operand}"


def choice(w: Wording, node: t.Choice) -> str:
    match node:
        case t.ColourChoice(t.Colour() as other_than):
            return f"a {w.colour_word()} other than {w.colour(other_than)}"
        case t.ColourChoice():
            return f"a {w.colour_word()}"
        case t.SymbolChoice():
            return "a symbol"
        case t.FaceChoice(kinds):
            return f"the name of {w.a_card(kinds)}"
        case t.PileChoice():
            return "a discard pile"
        case t.NumberChoice(lowest, highest):
            return f"a number from {w.number(lowest)} to {w.number(highest)}"
        case t.PlayerChoice(how_many, group) if how_many == JUST_ONE:
            return w.one_of(group)
        case t.PlayerChoice(how_many, group):
            return f"{w.how_many(how_many)} {w.group(group, _are_many(w, how_many))}"
        case t.CardChoice():
            return _card_choice(w, node)
        case t.ListedChoice(alternatives):
            return listed(map(w.alternative, alternatives), "or")
    raise no_wording(node)


def _card_choice(w: Wording, node: t.CardChoice) -> str:
    how_many, cards = node.how_many, node.cards
    if how_many.bound == "any" or not w.was_typed(node, r"^(?!.* from ).* of "):
        kinds, among = parted(cards)
        if how_many == JUST_ONE:
            return f"{w.a_card(kinds)} from {w.cards(among)}"
        if how_many.bound != "any":
            what = w.kinds(kinds, _are_many(w, how_many))
            return f"{w.how_many(how_many)} {what} from {w.cards(among)}"
    return f"{w.how_many(how_many)} of {w.loose_cards(cards)}"


def _are_many(w: Wording, node: t.HowMany) -> bool:
    return node.number is None or w.value(node.number) != 1


def how_many(w: Wording, node: t.HowMany) -> str:
    bound = None if node.bound == "exactly" else node.bound
    return join(bound, maybe(w.operand, node.number))


def alternative(w: Wording, node: t.Alternative) -> str:
    answer = node.answer
    words = str(answer) if isinstance(answer, int) else w.answer(answer)
    return join(words, f"with weight {w.number(node.weight)}" if node.weight else None)


def duration(w: Wording, node: t.Duration, who: t.Players | None = None) -> str:
    match node:
        case t.UntilEnd(span):
            return f"until the {span} ends"
        case t.UntilOwnTurn(edge):
            return f"until {_own(w, who)} next turn {edge}"
        case t.ForTurns(count):
            return f"for {w.quantity(count, 'turn')}"
        case t.ForOwnTurns(count):
            return f"for {_own(w, who)} next {w.counted(count, 'turn')}"
        case t.OnOwnTurn():
            return f"on {_own(w, who)} next turn"
        case t.UntilMove(moves):
            names = ("play" if move.text == "play" else w.action(move) for move in moves)
            return f"until the next {' or '.join(names)}"
    raise no_wording(node)
