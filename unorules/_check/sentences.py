"""Checking that each sentence makes sense where it stands.

The grammar has already kept players, cards, numbers and colours apart. What is left is names,
and phrases such as `the chosen card` that lean on something said before.
"""

from __future__ import annotations

from collections.abc import Iterable

from unorules import _limits
from unorules._check.names import Names
from unorules._check.plurality import is_one_card, is_one_player, names_someone, picked_from_a_hand
from unorules._combine.layers import RuleFile
from unorules._diagnostics import Diagnostic, did_you_mean
from unorules._syntax import tree as t

_ENGINE_MOVES = ("play", "choose", "take", "leave", "")
_CHOSEN = {
    t.ColourChoice: "the chosen colour",
    t.NumberChoice: "the chosen number",
    t.PlayerChoice: "chosen player",
    t.CardChoice: "chosen card",
}
_REMEMBERED: dict[type, str] = {
    t.RememberedPlayer: "player",
    t.RememberedCard: "card",
    t.RememberedColour: "colour",
}
_MISSING = {
    "this card": ("no card is in question here", 'Perhaps you mean "the top card".'),
    "drawn card": ("no card has been drawn here", "Have someone draw on an earlier line."),
    "that player": ("no player has been named yet", 'Say who, as in "the next player".'),
    "that many": ("no amount is in question here", 'It works under "instead of owing cards".'),
    "chosen player": ("no player has been chosen here", "First: you choose another player"),
    "chosen card": ("no card has been chosen here", "First: you choose 1 of your cards"),
    "the chosen colour": ("no colour has been chosen here", "First: you choose a colour"),
    "the chosen number": (
        "no number has been chosen here",
        "First: you choose a number from 1 to 6",
    ),
    "as usual": ('"as usual" belongs under "instead of"', None),
}
_SAME_NEED = {"they": "that player", "cards drawn": "drawn card"}
_AFTER_THE_TURNS_DRAW = ("use", "a turn ends", "turn ends", "make a play", "play", "put down")
_WITH_A_CARD = ("play", "put down", "draw", "the effect", "make a play")
_WITH_AN_AMOUNT = ("owing cards", "owing turns", "taking a penalty", "take a penalty")


class Sentences:
    """Checks one effect or one part of a rule. `known` is what its lines may lean on so far."""

    def __init__(self, names: Names, file: RuleFile, known: Iterable[str] = ()) -> None:
        self.names, self.file, self.known = names, file, set(known)
        self.answers: dict[str, str] = {}
        self.negated = False

    def fault(self, message: str, node: t.Node, hint: str | None = None) -> None:
        self.names.faults.append(Diagnostic(message, node.at, hint))

    def each(self, nodes: Iterable[t.Node | None]) -> None:
        for node in nodes:
            match node:
                case t.Part() | t.Event():
                    self._part(node)
                case t.Statement():
                    self._statement(node)
                case t.Choice():
                    self._choice(node)
                case t.Test():
                    self._test(node)
                case t.Node():
                    self._phrase(node)

    def _part(self, part: t.Part | t.Event) -> None:
        match part:
            case t.Event():
                self._event(part)
                return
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
        self.each([event.kinds, event.holding])

    def _statement(self, statement: t.Statement) -> None:
        who = getattr(statement, "who", None)
        self.each([who])
        outer = "that player" in self.known
        if who is not None:
            self.known.add("that player")
        match statement:
            case t.Advice():
                self.fault("this line belongs directly under an action", statement)
            case t.AsUsual():
                self._needs("as usual", statement)
                self.known.add("drawn card")
            case t.Draw():
                self.known.add("drawn card")
            case t.Owe(extent=t.Test() as until) if who and is_one_player(who):
                # It is tested when the penalty is taken, and by then this rule has ended.
                Sentences(self.names, self.file, ["drawn card", "that player"]).each([until])
                return
            case t.ForEach(things):
                self.known.add("this card" if isinstance(things, t.Cards) else "that player")
            case t.Unmark(mark=mark):
                self.names.mark(mark, who is None, self.file)
            case t.Mark(duration=t.Duration() as duration):
                self._duration(duration, who)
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
        if picked_from_a_hand(statement) and "chosen card" in self.known:
            self.known.add("a later pick")
        if who and not outer and not names_someone(who) and "chosen player" not in self.known:
            self.known.discard("that player")

    def _duration(self, duration: t.Duration, holder: t.Players | None) -> None:
        if isinstance(duration, t.UntilOwnTurn) and holder is None:
            self.fault("the table has no turn of its own", duration, "Say this of a player.")
        elif isinstance(duration, t.UntilMove):
            for move in (move for move in duration.moves if move.key != "play"):
                self.names.require(move, "action", self.names.actions, self.file)

    def _remember(self, node: t.Remember) -> None:
        self.names.memory(node.mark, node.sort, node.who is None)
        if isinstance(node.what, t.Players) and not is_one_player(node.what):
            self.fault("one player is remembered at a time", node.what, 'For several, use "mark".')
        if node.duration:
            self._duration(node.duration, node.who)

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
            case t.CardChoice():
                self.known.discard("a later pick")
        self.known.add(_CHOSEN[type(choice)])

    def _test(self, test: t.Test) -> None:
        names, file = self.names, self.file
        match test:
            case t.AboutPlayers(players, inner):
                self._subject(players)
                outer = "that player" in self.known
                self.known.add("that player")
                self.each([inner])
                if not outer and not names_someone(players):
                    self.known.discard("that player")
            case t.IsPlayer(players) | t.TurnOf(players) | t.Chose(t.Players() as players):
                self._subject(players)
            case t.ThereIs(amount, things):
                self.each([amount, things])
                if isinstance(things, t.Group):
                    self.known.add("that player")
            case t.Marked(mark) | t.TableMarked(mark):
                names.mark(mark, isinstance(test, t.TableMarked), file)
            case t.HasUsed(action):
                names.require(action, "action", names.actions, file)
            case t.Tagged(tag):
                names.require(tag, "tag", names.tags, file)
            case t.Switched(t.Named(name)) if name.key not in names.numbers:
                names.require(name, "option", names.numbers, file)
            case t.Switched(option):
                if not (isinstance(option, t.Named) and names.is_switch(option.name)):
                    self.fault("this is a number, so it is never yes or no", option)
            case t.WasChosen(t.Named(name)) | t.Chose(t.Name() as name):
                if name.key not in self.answers:
                    hint = did_you_mean(name.text, self.answers.values())
                    self.fault(f'"{name.text}" has not been offered here', name, hint)
            case t.WasChosen(other):
                self.fault("a name in quotes belongs here", other, "Or: if the chosen number is 3")
            case t.Not(inner):
                self.negated = not self.negated
                self.each([inner])
                self.negated = not self.negated
            case t.MeasureIs(quality, comparison):
                self._quality(quality)
                self.each([comparison])
            case _:
                self.each(test.children())

    def _subject(self, players: t.Players) -> None:
        """Where `a player` and `no player` are clear, because the sentence only tests."""
        self.each([players.group if isinstance(players, t.Quantified) else players])

    def _quality(self, quality: t.Node) -> None:
        if isinstance(quality, t.Named):
            self.names.number(quality.name, True, self.file)
        else:
            self.each([quality])

    def _phrase(self, node: t.Node) -> None:
        match node:
            case t.Role(role) | t.CardRole(role) | t.NumberRole(role) | t.ColourRole(role):
                self._needs(_SAME_NEED.get(role, role), node)
            case t.Quantified("a" | "no"):
                hint = 'Let someone choose, then say "the chosen player": you choose another player'
                self.fault("it is not clear which player this is", node, hint)
            case t.Kinds():
                self.names.kinds(node, self.file, self.negated)
                kinds = node.kinds if isinstance(node, t.Either) else (node,)
                self.each(getattr(kind, "test", None) for kind in kinds)
                return
            case (
                t.RememberedPlayer(of, mark)
                | t.RememberedCard(of, mark)
                | t.RememberedColour(of, mark)
            ):
                self.names.memory(mark, _REMEMBERED[type(node)], of is None)
                if of and not is_one_player(of):
                    self.fault("each of these remembers their own, so name one player", of)
            case t.ColourName(name):
                self.names.colour(name, self.file)
            case t.Named(name):
                self.names.number(name, False, self.file)
            case t.Ranking(_, by):
                self._quality(by)
                return
            case t.Measure(t.Quantified("a") as anyone, quality):
                measure = (
                    quality.name if isinstance(quality, t.BuiltIn) else f'"{quality.name.text}"'
                )
                hint = f"To test anyone's, write: there is a player whose {measure} is ..."
                self.fault("it is not clear which player this is", anyone, hint)
                return
            case t.Measure(of, quality):
                if not is_one_player(of):
                    self.fault("a number is needed here, so name one player", of)
                self.each([of])
                self._quality(quality)
                return
            case t.Count(t.Cards() as cards) if is_one_card(cards):
                self.fault("this counts a single card", node, 'For its face, say "the number on".')
        self.each(node.children())

    def _needs(self, thing: str, node: t.Node) -> None:
        if thing == "chosen card" and "a later pick" in self.known:
            hint = "Use the chosen card before the line in which someone else picks."
            self.fault(
                "cards have been picked twice, so it is not clear which is meant", node, hint
            )
        if thing in _MISSING and thing not in self.known:
            message, remedy = _MISSING[thing]
            self.fault(message, node, remedy)
