"""Checking that each part of a rule, and each statement, makes sense where it stands."""

from __future__ import annotations

from unorules import _limits
from unorules._check.phrases import Phrases
from unorules._check.plurality import (
    gives_up_the_named_card,
    is_one_player,
    names_someone,
    picked_from_a_hand,
)
from unorules._syntax import tree as t
from unorules._syntax.shapes import NAMED_CARD

_ENGINE_MOVES = ("play", "choose", "take", "leave", "")
_CHOSEN = {
    t.ColourChoice: "the chosen colour",
    t.NumberChoice: "the chosen number",
    t.PlayerChoice: "chosen player",
    t.CardChoice: "chosen card",
    t.SymbolChoice: "the chosen symbol",
    t.FaceChoice: "named card",
    t.PileChoice: "chosen pile",
}
_AFTER_THE_TURNS_DRAW = ("use", "a turn ends", "turn ends", "make a play", "play", "put down")
_ADDING = "add to the penalty"
_WITH_A_CARD = ("play", "put down", "draw", "the effect", "make a play", _ADDING)
_WITH_AN_AMOUNT = ("owing cards", "owing turns", "taking a penalty", "take a penalty", _ADDING)


class Sentences(Phrases):
    """Checks one effect or one part of a rule."""

    def _check(self, node: t.Node) -> None:
        match node:
            case t.Event():
                self._event(node)
            case t.Part():
                self._part(node)
            case t.Statement():
                self._statement(node)
            case t.Choice():
                self._choice(node)
            case _:
                super()._check(node)

    def _part(self, part: t.Part) -> None:
        match part:
            case t.Replacement():
                self.known.add("as usual")
            case t.Effect():
                self.known.add("this card")
            case t.Action(name, _, naming, condition, body):
                if name.key in _ENGINE_MOVES:
                    self.fault(f'an action can\'t be called "{name.text}"', name)
                self.known.add("drawn card")
                if naming:
                    self._subject(naming)
                    self.known |= {"chosen player", "that player"}
                self.each([condition, *(line for line in body if not isinstance(line, t.Advice))])
                return
            case t.Permission(mode, way, kinds, condition):
                if mode == "must" and way not in ("add", "play"):
                    self.fault('"you must" goes only with "play" and "add to your play"', part)
                self.known |= {"this card", "drawn card"}
                self.each([condition, kinds])
                return
            case t.Claim():
                self.known |= {"this card", "drawn card"}
            case t.Ban(action):
                self.names.require(action, "action", self.names.actions, self.file)
                self.known.add("drawn card")
            case t.Exemption():
                self.known |= {"this card", "drawn card", "that player", "that many"}
        self.each(part.children())

    def _event(self, event: t.Event) -> None:
        match event.who:
            case t.Quantified("no") | t.Quantified(_, t.Group("other player" | "opponent")):
                hint = 'Write "a player". Inside the rule, "you" is whoever it happens to.'
                self.fault("there is no one here for this to be told apart from", event.who, hint)
            case t.Players():
                self._subject(event.who)
        self.known.add("that player")
        if event.name in _WITH_A_CARD:
            self.known.add("this card")
        if event.name in ("draw", *_AFTER_THE_TURNS_DRAW):
            self.known.add("drawn card")
        if event.name in _WITH_AN_AMOUNT:
            self.known.add("that many")
        if event.action:
            self.names.require(event.action, "action", self.names.actions, self.file)
        self.each([event.kinds, event.holding, event.by])

    def _statement(self, statement: t.Statement) -> None:
        who = getattr(statement, "who", None)
        self.each([who])
        if not (isinstance(statement, t.TakeEffect) or gives_up_the_named_card(statement)):
            self._handled(getattr(statement, "cards", None))
        outer = "that player" in self.known
        if who is not None:
            self.known.add("that player")
        match statement:
            case t.Advice():
                self.fault("this line belongs directly under an action", statement)
            case t.AsUsual():
                self._needs("as usual", statement)
                self.known.add("drawn card")
            case t.DrawFrom():
                self.known.add("drawn card")
            case t.Draw(manners=manners):
                if "for a foul" in manners and "for a penalty" in manners:
                    self.fault("a draw has one cause: a foul or a penalty", statement)
                self.known.add("drawn card")
            case t.Owe(extent=t.Test() as until) if who and is_one_player(who):
                # It is tested when the penalty is taken, and by then this rule has ended.
                Sentences(self.names, self.file, ["drawn card", "that player"]).each([until])
                return
            case t.ForEach(things):
                self._handled(things if isinstance(things, t.Cards) else None)
                self.known.add("this card" if isinstance(things, t.Cards) else "that player")
            case t.Unmark(mark=mark):
                self.names.mark(mark, who is None, self.file)
            case t.Mark():
                self._duration(statement)
            case t.ClosePile(_, duration):
                self._duration(t.Mark(None, t.Name(""), duration))
            case t.Remember():
                self._remember(statement)
            case t.Forget(mark=mark):
                self.names.memory(mark, None, who is None)
            case t.Change(_, target, operand):
                self._target(target)
                self.each([operand])
                return
            case t.Choose(choice=t.ListedChoice(listed)) if any(each.weight for each in listed):
                self.fault("only chance picks by weight", statement.choice)
            case t.Swap(other=other) if not is_one_player(other):
                self.fault("a swap is with one player", other)
            case t.PassCards(to=other) if not is_one_player(other):
                self.fault("cards are passed to one player", other, 'Use "share out" for several.')
            case t.Owe() | t.PassPenalty() | t.GoNext() | t.DealNext() if who and not is_one_player(
                who
            ):
                hint = 'Several players can "draw" cards.' if isinstance(statement, t.Owe) else None
                self.fault("this can only be said of one player", who, hint)
        self.each(child for child in statement.children() if child is not who)
        if among := picked_from_a_hand(statement):
            if "chosen card" in self.known:
                self.known.add("a later pick")
            elif not self.names.fitter.are_alike(among):
                self.known.add("chosen card")
        if who and not outer and not names_someone(who) and "chosen player" not in self.known:
            self.known.discard("that player")

    def _duration(self, node: t.Mark | t.Remember) -> None:
        duration, holder = node.duration, node.who
        if isinstance(duration, t.UntilOwnTurn | t.ForOwnTurns | t.OnOwnTurn) and holder is None:
            self.fault("the table has no turn of its own", duration, "Say this of a player.")
        elif duration == t.OnOwnTurn() and node.mark.key not in self.names.held_over:
            self.fault(f'no rule keeps "{node.mark.text}" for a next turn', node)
        elif isinstance(duration, t.UntilMove):
            for move in (move for move in duration.moves if move.key != "play"):
                self.names.require(move, "action", self.names.actions, self.file)

    def _remember(self, node: t.Remember) -> None:
        self.names.memory(node.mark, node.sort, node.who is None)
        if isinstance(node.what, t.Players) and not is_one_player(node.what):
            self.fault("one player is remembered at a time", node.what, 'For several, use "mark".')
        self._duration(node)

    def _handled(self, cards: t.Cards | None) -> None:
        """Cards that are moved, shown or chosen must lie somewhere."""
        while isinstance(cards, t.Matching | t.First | t.Random | t.Extreme):
            cards = cards.among
        if isinstance(cards, t.RememberedCard):
            hint = "Say where to look: your cards that are the twin of the card remembered as ..."
            self.fault("only this card's face is remembered, and not where it lies", cards, hint)
        elif cards == NAMED_CARD:
            hint = "Say where to look: a card that is the named card from the chosen player"
            self.fault("this card is only named, and lies nowhere", cards, hint)

    def _target(self, target: t.Number) -> None:
        match target:
            case t.Named(name) if name.key in self.names.rules.options:
                hint = (
                    f'An option stays as it is all game. Declare a counter: counter "{name.text}"'
                )
                self.fault(f'"{name.text}" is an option', target, hint)
            case t.Named() | t.NumberRole("the penalty"):
                self.each([target])
            case t.Measure(of, t.BuiltIn("score" | "round score")):
                self.each([of])
            case t.Measure(of, t.Named(name)):
                self.each([of])
                self.names.number(name, True, self.file)
            case _:
                self.fault("only a counter, a score or the penalty can be changed", target)

    def _choice(self, choice: t.Choice) -> None:
        self.each(choice.children())
        constant = self.names.rules.constant
        match choice:
            case t.NumberChoice(lowest, highest):
                low, high = constant(lowest), constant(highest)
                if low is None or high is None or not 0 <= high - low < _limits.CHOICES:
                    self.fault(
                        f"a choice runs upwards over at most {_limits.CHOICES:,} numbers", choice
                    )
            case t.ListedChoice(listed):
                names = [each.answer for each in listed if isinstance(each.answer, t.Name)]
                weights = [constant(each.weight) if each.weight else 1 for each in listed]
                if 0 < len(names) < len(listed):
                    self.fault("the answers must be all names or all numbers", choice)
                if any(weight is None or weight < 0 for weight in weights) or not any(weights):
                    self.fault("weights are numbers or options from 0 up, and not all 0", choice)
                self.answers |= {name.key: name.text for name in names}
                if not names:
                    self.known.add("the chosen number")
                return
            case t.PlayerChoice():
                self.known.add("that player")
            case t.CardChoice(_, cards):
                self._handled(cards)
                self.known.discard("a later pick")
        self.known.add(_CHOSEN[type(choice)])
