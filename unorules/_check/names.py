"""Checking that each name in a rule is the name of something."""

from __future__ import annotations

from collections.abc import Iterable, Mapping

from unorules._check.card_descriptions import Fitter
from unorules._check.deck import Deck
from unorules._combine.layers import RuleFile
from unorules._combine.options import lacking
from unorules._combine.ruleset import RuleSet, Stated
from unorules._diagnostics import Diagnostic, Span, did_you_mean, near_words, nearest
from unorules._syntax import tree as t
from unorules._syntax.shapes import RUN_OUTS, alternatives, walk

_BEFORE_A_CARD = ("number", "action", "draw", "wild", "playable", "tagged", "another", "not")
_NO_COLOURS = {
    **{word: f"your card with the {word} number" for word in ("highest", "lowest")},
    **dict.fromkeys(("same", "matching"), "a card that has the symbol of the top card"),
    "black": "a wild card",
    **{word: f"a card that is {word}" for word in ("odd", "even")},
}


class Names:
    """A name that any layer gives is known, so that dropping one rule does not break another."""

    def __init__(
        self, rules: RuleSet, deck: Deck, fitter: Fitter, faults: list[Diagnostic]
    ) -> None:
        self.rules, self.deck, self.fitter, self.faults = rules, deck, fitter, faults
        lines = (line for file in rules.files for line in file.lines)
        nodes = walk(line for line in lines if isinstance(line, t.Rule | t.CardDeclaration))
        marks = [node for node in nodes if isinstance(node, t.Mark)]
        self.table_marks = _by_key(mark.mark for mark in marks if mark.who is None)
        self.player_marks = _by_key(mark.mark for mark in marks if mark.who is not None)
        self.memories: dict[str, t.Remember] = {}
        for node in nodes:
            if isinstance(node, t.Remember):
                self.memories.setdefault(node.mark.key, node)
        # The game keeps these only if a rule needs them, so an example can't be the first to ask.
        self.keeps_just_played = t.JustPlayed() in nodes
        self.counts_run_outs = RUN_OUTS in rules.nodes()
        self.held_over = {
            node.mark.key
            for node in nodes
            if isinstance(node, t.Mark | t.Remember) and node.duration == t.OnOwnTurn()
        }
        self.actions = _by_key(node.name for node in nodes if isinstance(node, t.Action))
        self.cards = _by_key(card.symbol for card in rules.cards.values())
        self.tags = _by_key(tag for card in rules.cards.values() for tag in card.tags)
        self.numbers = _by_key(
            [setting.option.node.name for setting in rules.options.values()]
            + [counter.node.name for counter in rules.counters.values()]
        )

    def require(self, name: t.Name, noun: str, known: Mapping[str, str], file: RuleFile) -> bool:
        if name.key not in known:
            message = lacking(Stated(name, file), f'{noun} "{name.text}"')
            hint = None if file.source.bundled else did_you_mean(name.text, known.values())
            self.faults.append(Diagnostic(message, name.at, hint))
        return name.key in known

    def colour(self, name: t.Name, file: RuleFile) -> None:
        """Any word parses as a colour, so a wrong one may have been meant as something else."""
        colours, noun = self.deck.colours, self.rules.colour_word
        if name.key in colours or file.source.bundled or nearest(name.text, colours.values(), 0.7):
            self.require(name, noun, colours, file)
        elif card := nearest(name.text, self.cards.values(), 0.85):
            message = "the name of a card goes in quotes"
            self.faults.append(Diagnostic(message, name.at, f'Try: a "{card}"'))
        elif name.key in _NO_COLOURS:
            message = f'"{name.text}" can\'t be said of a card like this'
            self.faults.append(Diagnostic(message, name.at, f"Write: {_NO_COLOURS[name.key]}"))
        elif near := near_words(name.text, _BEFORE_A_CARD):
            message = f'"{name.text}" is not a word that the rules know'
            self.faults.append(Diagnostic(message, name.at, f'Did you mean "{near[0]}"?'))
        else:
            hint = f"Only a {noun} can stand here: {', '.join(colours.values())}."
            message = f'there is no {noun} "{name.text}"'
            self.faults.append(Diagnostic(message, name.at, hint if colours else None))

    def mark(self, name: t.Name, on_table: bool, file: RuleFile) -> None:
        known, other = self.player_marks, self.table_marks
        if on_table:
            known, other = other, known
        if name.key in other and name.key not in known:
            holder = "players" if on_table else "the table"
            self.faults.append(
                Diagnostic(f'the mark "{name.text}" is only put on {holder}', name.at)
            )
        else:
            self.require(name, "mark", known, file)

    def memory(self, name: t.Name, sort: str | None, on_table: bool) -> None:
        """The first line that remembers something by this name says what it is, and whose."""
        if name.key not in self.memories:
            message = f'nothing is remembered as "{name.text}"'
            hint = did_you_mean(name.text, (each.mark.text for each in self.memories.values()))
            example = f'First: remember the top card as "{name.text}"'
            self.faults.append(Diagnostic(message, name.at, hint or example))
            return
        first = self.memories[name.key]
        related = (("It is remembered here:", first.at),)
        if sort not in (None, first.sort):
            message = f'"{name.text}" is a {first.sort}, and not a {sort}'
            self.faults.append(Diagnostic(message, name.at, None, related))
        elif on_table == bool(first.who):
            self._wrong_holder(name, "player" if first.who else "table", related)

    def _wrong_holder(
        self, name: t.Name, holder: str, related: tuple[tuple[str, Span], ...] = ()
    ) -> None:
        if holder == "table":
            message = f'there is one "{name.text}" for the whole table'
            hint = f'Write just "{name.text}".'
        else:
            message, hint = f'each {holder} has a "{name.text}"', f'Say whose: your "{name.text}".'
        self.faults.append(Diagnostic(message, name.at, hint, related))

    def number(self, name: t.Name, of_player: bool, file: RuleFile) -> None:
        if name.key in self.cards and name.key not in self.numbers:
            message = f'"{name.text}" is a card, and a number belongs here'
            self.faults.append(Diagnostic(message, name.at, f'Say how many: a "{name.text}".'))
        elif name.key in self.memories and name.key not in self.numbers:
            sort, whose = self.memories[name.key].sort, "your " * of_player
            message = f'"{name.text}" is a {sort}, and a number belongs here'
            hint = f'The {sort} is written: the {sort} remembered as {whose}"{name.text}"'
            self.faults.append(Diagnostic(message, name.at, hint))
        elif self.require(
            name, "counter" if of_player else "option or counter", self.numbers, file
        ):
            counter = self.rules.counters.get(name.key)
            holder = counter.node.holder.replace("pile", "table") if counter else "table"
            if of_player == (holder == "table"):
                self._wrong_holder(name, holder)
            elif self.is_switch(name):
                message = f'the option "{name.text}" is yes or no, and a number belongs here'
                self.faults.append(
                    Diagnostic(message, name.at, f'Test it: if "{name.text}" is yes.')
                )

    def is_switch(self, name: t.Name) -> bool:
        return name.key in self.rules.options and isinstance(
            self.rules.options[name.key].value, bool
        )

    def kinds(self, kinds: t.Kinds, file: RuleFile, negated: bool) -> None:
        """A bundled rule may name cards that only some games have, if one of them is here.

        What a card is not need not exist: in a game without wilds, every card "is not wild".
        """
        fits = negated or bool(self.fitter.fit(kinds).sometimes)
        if file.source.bundled and (fits or not self._must_fit(file)):
            return
        before = len(self.faults)
        for kind in alternatives(kinds):
            assert isinstance(kind, t.Kind)
            if kind.symbol:
                self.require(kind.symbol, "card", self.cards, file)
            if kind.colour:
                self.colour(kind.colour, file)
        if not fits and len(self.faults) == before:
            words = kinds.at.text
            message = f'"{file.name}" needs a {words}, and this game has none'
            if not file.source.bundled or all(each.message != message for each in self.faults):
                self.faults.append(Diagnostic(message, kinds.at))

    def _must_fit(self, file: RuleFile) -> bool:
        """The parts of a bundled game bear with a higher layer that takes cards away."""
        games = (each for each in self.rules.files if each.kind == "game")
        user = next((game for game in games if game.layer > file.layer), None)
        return file.kind != "game" and (user is None or not user.source.bundled)


def _by_key(names: Iterable[t.Name]) -> dict[str, str]:
    return {name.key: name.text for name in names}
