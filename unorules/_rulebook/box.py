"""What is in the box: how many can play, and the table of cards."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator
from itertools import groupby
from typing import NamedTuple

from unorules._check.deck import number_on
from unorules._combine.layers import RuleFile
from unorules._rulebook import document as d
from unorules._rulebook.cards import symbols
from unorules._rulebook.english import English
from unorules._rulebook.rules_in_force import RulesInForce
from unorules._rulebook.sentences import full_sentence
from unorules._syntax import tree as t
from unorules._syntax.wording.english import counted, inflect, listed


class Stock(NamedTuple):
    """Of one symbol on one side. `points` is `None` if nothing reads them."""

    spread: str
    total: int
    points: int | None


def player_counts(tonight: RulesInForce) -> str:
    counts = tonight.ruleset.players
    if counts.step == 1 and len(counts) > 2:
        return f"{counts[0]} to {counts[-1]} players"
    return f"{listed(map(str, counts), 'or')} players"


def stock(tonight: RulesInForce, side: int) -> dict[str, Stock]:
    deck, word = tonight.deck, tonight.ruleset.colour_word
    copies = Counter(deck.turned[card] if side else card for card in deck.whole)
    found = {}
    for key, cards in tonight.cards.items():
        by_colour: Counter[str | None] = Counter()
        for card in (card for card in cards if card in copies):
            by_colour[deck.colour[card]] += copies[card]
        if by_colour:
            even = {by_colour[colour] for colour in deck.colours_by_side[side]}
            spread = [f"{count} {colour or 'wild'}" for colour, count in by_colour.items()]
            if len(even) == 1 and None not in by_colour:
                spread = [f"{min(even)} in each {word}"]
            points = deck.points[cards[0]] if tonight.reads("points") else None
            found[key] = Stock(", ".join(spread), by_colour.total(), points)
    return found


def box(tonight: RulesInForce, order: list[str]) -> list[d.Block]:
    deck, rules = tonight.deck, tonight.ruleset
    size = counted(len(deck.whole), "card")
    if rules.decks > 1:
        size += f" ({rules.decks} decks shuffled together)"
    blocks: list[d.Block] = []
    for side, name in enumerate(("front", "back")[: 1 + deck.two_sided]):
        colours = deck.colours_by_side[side]
        noun = inflect(rules.colour_word, len(colours) > 1)
        shades = f"the {noun} {listed(colours, 'and')}" if colours else f"no {noun}s"
        lead = f"The deck has {size}, in {shades}." if colours else f"The deck has {size}."
        if deck.two_sided:
            lead = f"The deck has {size}, each with two faces. " * (not side)
            lead += f"On the {name} are {shades}."
        blocks += [d.paragraph(lead), _table(tonight, stock(tonight, side), order)]
    return [*blocks, *map(d.paragraph, by_table(tonight))]


def by_table(tonight: RulesInForce) -> Iterator[str]:
    """What depends on the number of players."""
    w, rules = English(tonight), tonight.ruleset
    for line in rules.by_table:
        node = line.node
        assert node.condition is not None
        if isinstance(node, t.Decks):
            decks = rules.constant(node.count) or 1
            cards = counted(len(tonight.deck.whole) // rules.decks * decks, "card")
            change = f"play with {counted(decks, 'deck')} ({cards})"
        else:
            change = f"{w.number(t.Named(node.name))} is {w.setting(node.value)}"
            if rules.recipe.table is None and node.name.key in rules.options:
                change += f", not {w.setting(rules.options[node.name.key].value)}"
        yield full_sentence(f"{w.guard(node.condition)}, {change}")


def _table(tonight: RulesInForce, found: dict[str, Stock], order: list[str]) -> d.Table:
    def likeness(key: str) -> tuple[object, ...]:
        spread, _, points = found[key]
        number = tonight.deck.number[tonight.cards[key][0]]
        worth = "" if points is None else "face value" if points == number else str(points)
        return spread, worth, _changed_by(tonight, key), key if number is None else None

    rows: list[tuple[d.Text, ...]] = []
    for (spread, worth, labels, _), run in groupby((k for k in order if k in found), likeness):
        keys = list(run)
        name = symbols([tonight.ruleset.cards[key].symbol.text for key in keys])
        points = str(found[keys[0]].points) if worth and len(keys) == 1 else worth
        total = sum(found[key].total for key in keys)
        cells = f"{name}{labels}", spread, points, total
        rows.append(tuple((str(cell),) for cell in cells))
    rows.append((("All cards",), ("",), ("",), (str(len(tonight.deck.whole)),)))
    head = "Card", "Copies of each", "Points", "Cards"
    shown = [n for n in range(4) if n != 2 or tonight.reads("points")]
    rows = [tuple(row[n] for n in shown) for row in rows]
    return d.Table(tuple(head[n] for n in shown), tuple(rows), figures=2, total=True)


def _changed_by(tonight: RulesInForce, key: str) -> str:
    return "".join(tonight.credit(file) for file in tonight.house_rules if _stocks(file, key))


def _stocks(file: RuleFile, key: str) -> bool:
    return any(
        symbol.key == key
        if isinstance(symbol, t.Name)
        else (number := number_on(key)) is not None and symbol.first <= number <= symbol.last
        for line in file.lines
        if isinstance(line, t.CardDeclaration) and line.facts
        for symbol in line.symbols
    )
