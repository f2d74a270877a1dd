"""The numbers in an author's prose: those that options supply, and those that no rule has."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator

from unorules._check.deck import Deck
from unorules._combine.ruleset import RuleSet
from unorules._diagnostics import Diagnostic, did_you_mean
from unorules._syntax import tree as t
from unorules._syntax.wording.english import listed, option_value
from unorules._syntax.words import NUMERALS

FOR_PLAYERS = "in short", "fine print"
_OPTION = re.compile(r"\{([^{}]*)\}")
# A spelt number is often no amount ("the two change places"), so it counts only beside these.
_NUMBER = re.compile(
    r"(?<![\w.,-])(?:(?P<card>an?|any) |(?P<plus>\+)|(?P<verb>(?:draw|owe|score)s? ))?"
    r"(?P<number>[0-9]{1,3}(?:,[0-9]{3}){1,5}|[0-9]{1,18}|[a-z]+(?:-[a-z]+)?)\b"
    r"(?=(?: more)? (?P<unit>card|point|turn|round|deck|player)|)"
)
_NAME = re.compile(r"\b(?:[A-Z][\w-]{0,30} ){1,4}[0-9]+\b(?! cards| more)")
_BESIDE = {"more than": 1, "fewer than": -1}


def options_named(text: str) -> set[str]:
    return {t.name_key(name) for name in _OPTION.findall(text)}


def filled(text: str, rules: RuleSet) -> str:
    """With each `{option}` as its value. Braces round anything else stay."""

    def value(found: re.Match[str]) -> str:
        setting = rules.options.get(t.name_key(found[1]))
        return found[0] if setting is None else option_value(setting.value)

    return _OPTION.sub(value, text)


class Figures:
    """Judges prose by the numbers of the lines that it stands with."""

    def __init__(self, rules: RuleSet, deck: Deck) -> None:
        self._rules, self._deck = rules, deck
        self._cards_with_digits = {key for key in rules.cards if re.search(r"\D \d", key)}

    def of(self, lines: Iterable[t.Node]) -> tuple[set[int], set[int]]:
        """Their amounts, and the number cards that they name."""
        rules, amounts, cards = self._rules, set[int | None](), set[int]()
        for node in (node for line in lines for node in line.walk()):
            match node:
                case t.Named(name) if name.key in rules.counters:
                    amounts.add(rules.constant(rules.counters[name.key].node.start))
                case t.Literal() | t.Named():
                    amounts.add(rules.constant(node))
                case t.Count():
                    amounts.add(1)  # As in `1 card for each`
                case t.Comparison(relation, bound) if relation in _BESIDE:
                    amounts.add((rules.constant(bound) or 0) + _BESIDE[relation])
                case t.Alternative(int(amount)) | t.Teams(amount) | t.Option(_, amount):
                    amounts.add(amount)
                case t.Kind(symbol=t.Name(text)) if re.fullmatch("[0-9]{1,18}", text):
                    cards.add(int(text))
        return {amount for amount in amounts if amount is not None}, cards

    def strays(self, prose: t.Prose, figures: tuple[set[int], set[int]]) -> list[int]:
        """The numbers in it that are none of these."""
        amounts, cards = figures
        text, found = t.name_key(_OPTION.sub("", self._without_cards(prose.text.text))), []
        for each in _NUMBER.finditer(text):
            word = each["number"].replace(",", "")
            is_spelt = NUMERALS.get(word, 0) > 1 and bool(each["unit"] or each["verb"])
            if (word.isdigit() or is_spelt) and each["unit"] != "player":
                number = NUMERALS[word] if is_spelt else int(word)
                if each["card"] and word in self._rules.cards:
                    is_known = not cards or number in cards | amounts
                else:
                    is_value = bool(each["plus"]) and number in self._deck.value
                    is_known = is_value or number in amounts or number in cards
                found += [] if is_known else [number]
        return list(dict.fromkeys(found))

    def _without_cards(self, text: str) -> str:
        """`Draw 2` is a card's name, though `draw 2` is not."""

        def unless_a_card(found: re.Match[str]) -> str:
            words = t.name_key(found[0]).split()
            endings = (" ".join(words[start:]) for start in range(len(words)))
            is_name = not self._cards_with_digits.isdisjoint(endings)
            return "it" if is_name else found[0]

        return _NAME.sub(unless_a_card, text)


def prose_warnings(rules: RuleSet, deck: Deck) -> Iterator[Diagnostic]:
    own = [file for file in rules.files if not file.source.bundled]
    if not any(isinstance(n, t.Prose) for file in own for line in file.lines for n in line.walk()):
        return
    figures = Figures(rules, deck)
    declared = (n for file in rules.files for n in file.lines if isinstance(n, t.Decks | t.Teams))
    facts = (n for card in rules.cards.values() for n in (*card.copies, card.points) if n)
    effects = (line for card in rules.cards.values() for line in card.effect)
    amounts, cards = figures.of([*declared, *facts, *effects, *(n.node for n in rules.rules)])
    in_the_game = amounts | cards | {len(deck.whole), *rules.players}, set[int]()
    for line in (line for file in own for line in file.lines):
        if isinstance(line, t.Rule | t.CardDeclaration):
            notes = [node for node in line.walk() if isinstance(node, t.Prose)]
            known = figures.of([line, *_effects_of(line, rules)]) if notes else in_the_game
            holder = "this rule does" if isinstance(line, t.Rule) else "this card does"
        elif isinstance(line, t.Prose | t.Option | t.Counter):
            notes = [line] if isinstance(line, t.Prose) else list(line.body)
            known, holder = in_the_game, "these rules do"
            yield from (_misplaced(note) for note in notes if note.kind in FOR_PLAYERS)
        else:
            continue
        for note in notes:
            yield from _unknown_options(note, rules)
            if note.kind != "assumed" and (strays := figures.strays(note, known)):
                yield _stray(note, strays, holder, line, rules)


def _effects_of(line: t.Node, rules: RuleSet) -> list[t.Node]:
    """A card's note may speak of an effect that a lower layer gave it."""
    names = line.symbols if isinstance(line, t.CardDeclaration) else ()
    cards = (rules.cards.get(name.key) for name in names if isinstance(name, t.Name))
    return [each for card in cards if card for each in card.effect]


def _stray(
    note: t.Prose, strays: list[int], holder: str, line: t.Node, rules: RuleSet
) -> Diagnostic:
    read = (n.name for n in line.walk() if isinstance(n, t.Named) and n.name.key in rules.options)
    hint = "Correct the number."
    if option := next(read, None):
        hint = f"Correct it, or have the option's value printed: {{{option.text}}}"
    if note.kind in FOR_PLAYERS:
        hint += "\nUntil then, the rulebook has its own words in place of these."
    message = f"this says {listed(map(str, strays[:5]), 'and')}, which {holder} not have"
    return Diagnostic(message, note.text.at, hint, severity="warning")


def _misplaced(note: t.Prose) -> Diagnostic:
    hint = 'Put it under a rule or a card. To sum up a whole file, write "about".'
    return Diagnostic(f'"{note.kind}" does nothing here', note.at, hint, severity="warning")


def _unknown_options(note: t.Prose, rules: RuleSet) -> Iterator[Diagnostic]:
    unknown = sorted(options_named(note.text.text) - rules.options.keys())
    if unknown and note.kind in FOR_PLAYERS:
        hint = did_you_mean(unknown[0], (n.option.node.name.text for n in rules.options.values()))
        message = f'there is no option "{unknown[0]}"'
        yield Diagnostic(message, note.text.at, hint, severity="warning")
