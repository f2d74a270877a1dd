"""Checking a whole rule set."""

from __future__ import annotations

from collections.abc import Mapping
from itertools import islice
from typing import NamedTuple

from attrs import evolve, frozen

from unorules import _limits
from unorules._check.card_descriptions import Fitter, refuse_too_many_tests
from unorules._check.deck import Deck
from unorules._check.emblems import give_emblems
from unorules._check.names import Names
from unorules._check.overlaps import overlaps
from unorules._check.piles import declaration_faults
from unorules._check.pitfalls import pitfalls
from unorules._check.prose import prose_warnings
from unorules._check.sentences import Sentences
from unorules._check.unread import independent
from unorules._combine.merge import combine
from unorules._combine.ruleset import RuleSet
from unorules._combine.sources import Recipe
from unorules._combine.table_sizes import stand_ins
from unorules._diagnostics import Diagnostic, arising_from
from unorules._errors import RuleError, SetupError
from unorules._faults import Faults
from unorules._syntax import tree as t
from unorules._syntax.shapes import EVERYONE


@frozen(eq=False)
class Checked:
    """Rules that can be run and described."""

    rules: RuleSet
    deck: Deck
    fitter: Fitter
    warnings: tuple[Diagnostic, ...]
    dealt: int  # To each player as a round starts, if that is a fixed number
    tables: Mapping[int, int]  # By number of players, the `Recipe.table` that it needs, if any


class Examined(NamedTuple):
    """`checked` is of the lines that could be read, and is there only if they are sound.

    `suspected` has the `faults`, and also those that may only come of a line that was not read.
    """

    checked: Checked | None
    faults: tuple[Diagnostic, ...]
    suspected: tuple[Diagnostic, ...]


def check(recipe: Recipe) -> Checked:
    checked, faults, _ = examine(recipe)
    if faults or not checked:
        raise RuleError(arising_from(recipe, faults))
    return evolve(checked, warnings=arising_from(recipe, checked.warnings))


def examine(recipe: Recipe) -> Examined:
    """Lines that are no sentences don't keep the others from being checked."""
    misread = tuple(fault for source in recipe.sources for fault in source.misread())
    try:
        return Examined(_check(recipe), misread, misread)
    except RuleError as error:
        found = error.diagnostics
    except SetupError:
        if not misread:
            raise
        found = ()
    if not misread:
        return Examined(None, found, found)
    sure = islice(independent(found, recipe), max(_limits.FAULTS - len(misread), 0))
    return Examined(None, tuple(sorted((*misread, *sure), key=_place)), (*misread, *found))


def _place(fault: Diagnostic) -> tuple[str, int, int]:
    return fault.file, fault.line, fault.column


def _check(recipe: Recipe) -> Checked:
    faults = Faults()
    rules = combine(recipe, faults)
    deck = Deck(rules, faults)
    refuse_too_many_tests(rules, deck)
    fitter = Fitter(rules, deck)
    names = Names(rules, deck, fitter, faults)
    _check_files(names)
    _check_numbers(names)
    faults += declaration_faults(rules, fitter)
    for card in {id(card.effect): card for card in rules.cards.values()}.values():
        Sentences(names, card.file, ["this card"]).each(card.effect)
    for rule in rules.rules:
        for part in rule.node.body:
            Sentences(names, rule.file).each([part])
    if not faults:
        _check_deal(rules, deck, faults)
    if faults:
        raise RuleError(sorted(faults, key=_place))
    tables = stand_ins((line.node for line in rules.by_table), rules.players)
    for table in sorted(set(tables.values())) if recipe.table is None else ():
        _check(evolve(recipe, table=table))
    dealt = sum(each for _, each in opening_deals(rules))
    give_emblems(rules, deck, fitter)
    doubts = dict.fromkeys((*pitfalls(rules, deck, fitter), *prose_warnings(rules, deck)))
    return Checked(
        rules, deck, fitter, (*rules.warnings, *overlaps(rules, fitter), *doubts), dealt, tables
    )


def _check_files(names: Names) -> None:
    for file in names.rules.files:
        is_empty = all(isinstance(line, t.Title | t.Prose) for line in file.lines)
        if is_empty and not file.source.misread():
            hint = 'Begin with a line such as: rule "my rule"'
            names.faults.append(Diagnostic(f'"{file.name}" has no rules in it', file.at, hint))
        for line in file.lines:
            if isinstance(line, t.NeedsCard):
                Sentences(names, file).each([line.kinds])
            elif isinstance(line, t.PileDeclaration):
                Sentences(names, file).each([line.start])
    _check_there_are_penalties(names)
    seen: set[str] = set()
    for colour in (*names.rules.colours, *names.rules.back_colours):
        if colour.key in seen:
            names.faults.append(Diagnostic(f'"{colour.text}" is listed twice', colour.at))
        seen.add(colour.key)
    for card in names.rules.cards.values():
        if not card.symbol.key or "," in card.symbol.key:
            message = "a card's name can't be empty or have a comma in it"
            names.faults.append(Diagnostic(message, card.symbol.at))
        if card.side == "back" and not names.deck.two_sided:
            message = "a card can be on the back only if there are colours on the back"
            names.faults.append(Diagnostic(message, card.symbol.at))


def _check_there_are_penalties(names: Names) -> None:
    """A house rule about answering or taking penalties would do nothing in a game without any."""
    rules = names.rules
    if any(isinstance(node, t.Owe) for node in rules.nodes()):
        return
    for rule in (rule for rule in rules.rules if rule.file.added):
        for part in rule.node.body:
            match part:
                case (
                    t.Permission(way="answer")
                    | t.Action(timing="in answer to a penalty")
                    | t.Replacement(t.Event("taking a penalty" | "owing cards" | "owing turns"))
                ):
                    message = f'"{rule.file.name}" needs a draw card, and this game has none'
                    names.faults.append(Diagnostic(message, part.at))


def _check_numbers(names: Names) -> None:
    rules = names.rules
    for key, counter in rules.counters.items():
        if key in rules.options:
            related = (("The option is here:", rules.options[key].option.node.at),)
            message = f'"{counter.node.name.text}" is both a counter and an option'
            names.faults.append(Diagnostic(message, counter.node.at, None, related))
        if counter.node.start and rules.constant(counter.node.start) is None:
            message = "a counter starts at a number or an option"
            names.faults.append(Diagnostic(message, counter.node.start.at))
    for card in rules.cards.values():
        if card.value and rules.constant(card.value) is None:
            names.faults.append(Diagnostic("a value is a number or an option", card.value.at))


def _check_deal(rules: RuleSet, deck: Deck, faults: list[Diagnostic]) -> None:
    if not deck.whole:
        hint = 'Declare some, or build on a game: based on "classic"'
        faults.append(Diagnostic("this game has no cards", rules.game.at, hint))
        return
    fewest = rules.recipe.table or rules.players[0]
    for deal, each in opening_deals(rules):
        if each * fewest >= len(deck.whole):
            message = f"the deck is too small: {shortage(deck, fewest, each)}"
            hint = 'Add cards, or deal fewer: set "hand size" to 3'
            related = (("The deal is here:", deal.at),)
            faults.append(Diagnostic(message, rules.files[-1].at, hint, related))


def opening_deals(rules: RuleSet) -> list[tuple[t.Deal, int]]:
    """The deals of a fixed number of cards to everyone with which every round starts."""
    return [
        (line, rules.constant(line.count) or 0)
        for rule in rules.rules
        for part in rule.node.body
        if isinstance(part, t.Trigger) and not part.condition
        if any(event.name == "a round starts" for event in part.events)
        for line in part.body
        if isinstance(line, t.Deal) and line.to == EVERYONE
    ]


def shortage(deck: Deck, players: int, each: int) -> str:
    return (
        f"it has {len(deck.whole)} cards, and {players} players need {each} each and one to turn up"
    )
