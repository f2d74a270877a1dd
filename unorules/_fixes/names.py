"""What a game calls its cards, colours, options and so on."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Iterator
from contextlib import suppress
from functools import cache, lru_cache

from unorules._combine.merge import combine
from unorules._combine.ruleset import CardType, RuleSet
from unorules._combine.sources import Recipe
from unorules._errors import RuleError, SetupError
from unorules._faults import Faults
from unorules._fixes import bundled
from unorules._fixes.phrasebook import phrasebook
from unorules._syntax import tree as t

Named = dict[tuple[str, ...], list[tuple[str, str]]]


class Names:
    """`by_stems` gives, for the words of a name, each symbol that it is and how it is written.

    `words` has the colours and cards whose name is one word.
    """

    def __init__(self, rules: RuleSet | None) -> None:
        cards = list(rules.cards.values()) if rules else []
        self.cards = {card.symbol.key for card in cards}
        self.options = set(rules.options if rules else ())
        self.files = {file.name for file in rules.files if file.source.bundled} if rules else set()
        own = list(_of_the_game(rules)) if rules else []
        self.by_stems = _by_stems([*_bundled(), *own])
        said = (_stems(name[:80]) for name, symbol, _ in own if symbol in ("{WORD}", "{CARD_NAME}"))
        self.words = frozenset(stems[0] for stems in said if len(stems) == 1)
        self.lists = {
            f"${sort}": ", ".join(written(card.symbol) for card in cards if _sort(card) == sort)
            for sort in ("number", "action", "wild")
        }
        self.lists["$colours"] = ", ".join(name.text for name in rules.colours) if rules else ""


@lru_cache(maxsize=2)
def rules_of(recipe: Recipe) -> RuleSet | None:
    """As far as they can be combined, faults and all."""
    with suppress(RuleError, SetupError):
        return combine(recipe, Faults()) if recipe.roots else None
    return None


@lru_cache(maxsize=2)
def names_in(recipe: Recipe) -> Names:
    return Names(rules_of(recipe))


def written(card: t.Name) -> str:
    return card.text if card.text.isdecimal() else f'"{card.text}"'


def _sort(card: CardType) -> str:
    if any(fact.fact == "wild" for fact in card.copies):
        return "wild"
    return "number" if card.symbol.text.isdecimal() else "action"


def _of_the_game(rules: RuleSet) -> Iterator[tuple[str, str, str]]:
    for colour in (*rules.colours, *rules.back_colours):
        yield colour.text, "{WORD}", colour.text
    for card in rules.cards.values():
        if not card.symbol.text.isdecimal():
            yield card.symbol.text, "{CARD_NAME}", written(card.symbol)
            short = card.symbol.key.removeprefix("wild ")
            if short not in rules.cards:
                yield short, "{CARD_NAME}", written(card.symbol)
    named = [
        *(("{OPTION}", each.option.node.name) for each in rules.options.values()),
        *(("{COUNTER}", each.node.name) for each in rules.counters.values()),
        *(("{PILE}", each.name) for each in rules.piles.values()),
        *(("{RULE}", each.node.name) for each in rules.rules),
    ]
    parts = (part for rule in rules.rules for part in rule.node.body)
    named += [("{ACTION}", part.name) for part in parts if isinstance(part, t.Action)]
    yield from ((name.text, symbol, f'"{name.text}"') for symbol, name in named)


@cache
def _bundled() -> list[tuple[str, str, str]]:
    symbols = {"option": "{OPTION}", "house rules": "{FILE}", "game": "{GAME}"}
    return [
        (said, symbols[entry.kind], f'"{entry.name}"')
        for entry in (*bundled.files(), *bundled.options())
        for said in (entry.name, entry.title)
    ]


def _by_stems(names: Iterable[tuple[str, str, str]]) -> Named:
    found: Named = defaultdict(list)
    for said, symbol, text in dict.fromkeys(names):
        found[_stems(said[:80])].append((symbol, text))
    return found


@lru_cache(maxsize=1024)
def _stems(name: str) -> tuple[str, ...]:
    return phrasebook().stems(name)
