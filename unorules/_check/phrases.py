"""Checking the conditions and phrases inside a sentence.

The grammar has already kept players, cards, numbers and colours apart. What is left is names,
and phrases such as `the chosen card` that lean on something said before.
"""

from __future__ import annotations

from collections.abc import Iterable

from unorules._check.names import Names
from unorules._check.piles import use_faults
from unorules._check.plurality import is_one_card, is_one_player, names_someone
from unorules._combine.layers import RuleFile
from unorules._diagnostics import Diagnostic, did_you_mean
from unorules._syntax import tree as t
from unorules._syntax.shapes import RUN_OUTS, alternatives

_REMEMBERED: dict[type, str] = {
    t.RememberedPlayer: "player",
    t.RememberedCard: "card",
    t.RememberedColour: "colour",
    t.RememberedNumber: "number",
    t.RememberedSymbol: "symbol",
}
_MISSING = {
    "this card": ("no card is in question here", 'Perhaps you mean "the top card".'),
    "drawn card": ("no card has been drawn here", "Have someone draw on an earlier line."),
    "that player": ("no player has been named yet", 'Say who, as in "the next player".'),
    "that many": ("no amount is in question here", 'It works under "instead of owing cards".'),
    "chosen player": ("no player has been chosen here", "First: you choose another player"),
    "chosen card": ("no card has been chosen here", "First: you choose 1 of your cards"),
    "chosen pile": ("no pile has been chosen here", "First: you choose a discard pile"),
    "the chosen colour": ("no colour has been chosen here", "First: you choose a colour"),
    "the chosen number": (
        "no number has been chosen here",
        "First: you choose a number from 1 to 6",
    ),
    "the chosen symbol": ("no symbol has been chosen here", "First: you choose a symbol"),
    "named card": ("no card has been named here", "First: you name a card"),
    "as usual": ('"as usual" belongs under "instead of"', None),
}
_SAME_NEED = {"they": "that player", "cards drawn": "drawn card"}


class Phrases:
    """`known` is what the lines so far have given a phrase to lean on."""

    def __init__(self, names: Names, file: RuleFile, known: Iterable[str] = ()) -> None:
        self.names, self.file, self.known = names, file, set(known)
        self.answers: dict[str, str] = {}
        self.negated = False

    def fault(self, message: str, node: t.Node, hint: str | None = None) -> None:
        self.names.faults.append(Diagnostic(message, node.at, hint))

    def each(self, nodes: Iterable[t.Node | None]) -> None:
        for node in nodes:
            if node is not None:
                self.names.faults += use_faults(node, self.names.rules)
                self._check(node)

    def _check(self, node: t.Node) -> None:
        if isinstance(node, t.Test):
            self._test(node)
        else:
            self._phrase(node)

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
            case t.IsRemembered():
                self._recall(test)
            case t.HasUsed(action):
                names.require(action, "action", names.actions, file)
            case t.JustPlayed() if not names.keeps_just_played:
                self.fault("no rule asks what was just played, so the game does not keep it", test)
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
            case t.NumberRole() if node == RUN_OUTS and not self.names.counts_run_outs:
                self.fault("no rule asks for this number, so the game does not keep it", node)
            case t.Role(role) | t.CardRole(role) | t.NumberRole(role) | t.ColourRole(role):
                self._needs(_SAME_NEED.get(role, role), node)
            case t.Quantified("a" | "no"):
                hint = 'Let someone choose, then say "the chosen player": you choose another player'
                self.fault("it is not clear which player this is", node, hint)
            case t.Kinds():
                self.names.kinds(node, self.file, self.negated)
                self.each(getattr(kind, "test", None) for kind in alternatives(node))
                return
            case t.ChosenSymbol():
                self._needs("the chosen symbol", node)
            case t.AllChosen():
                self._needs("chosen card", node)
            case _ if isinstance(node, t.Remembered):
                self._recall(node)
                return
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

    def _recall(self, node: t.Remembered | t.IsRemembered) -> None:
        self.names.memory(node.mark, _REMEMBERED.get(type(node)), node.of is None)
        if node.of and not is_one_player(node.of):
            self.fault("each of these remembers their own, so name one player", node.of)
        self.each([node.of])
