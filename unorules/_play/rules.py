"""Loading rules, and the object that holds them."""

from __future__ import annotations

import os
from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache
from types import MappingProxyType
from typing import Any

from attrs import evolve, field, frozen

from unorules._check.card import Card
from unorules._check.checker import Checked, check, shortage
from unorules._collector import uncollected
from unorules._combine import bundle
from unorules._combine.layers import title_of
from unorules._combine.sources import Gatherer, Recipe, Source, declarations
from unorules._diagnostics import Diagnostic
from unorules._engine.moves import Move
from unorules._engine.program import Program
from unorules._errors import SetupError
from unorules._lower.lowering import lower
from unorules._lower.tables import Tables
from unorules._play.meter import charge
from unorules._play.notation import Notation
from unorules._syntax import tree as t
from unorules._syntax.wording.english import listed

Options = Mapping[str, int | bool | str]


@frozen(repr=False)
class Rules:
    """A game with its house rules and options. It is immutable, so can be shared freely.

    Get one from `load` or `loads`.
    """

    _recipe: Recipe
    _checked: Checked = field(eq=False)
    _program: Program = field(eq=False)
    _tables: Tables = field(eq=False)
    _notation: Notation = field(eq=False)

    @property
    def name(self) -> str:
        """The game's title."""
        return self._checked.rules.game.title

    @property
    def house_rules(self) -> tuple[str, ...]:
        """The titles of the house rules that were put on the game."""
        return tuple(file.title for file in self._checked.rules.files if file.added)

    @property
    def deck(self) -> tuple[Card, ...]:
        """Every card."""
        deck = self._checked.deck
        return tuple(deck.cards[card] for card in deck.whole)

    @property
    def players(self) -> range:
        """The numbers of players that the game is for."""
        return self._checked.rules.players

    @property
    def options(self) -> Mapping[str, int | bool]:
        """The value of each option, by name."""
        settings = self._checked.rules.options.values()
        return MappingProxyType({each.option.node.name.text: each.value for each in settings})

    @property
    def warnings(self) -> tuple[Diagnostic, ...]:
        """What loads, but may not be what its author meant."""
        return self._checked.warnings

    def card(self, text: str | Card) -> Card:
        """The card that a text such as `red 5` or `R+2` stands for."""
        return self._checked.deck.cards[self._notation.face(text)]

    def picture(self, card: str | Card) -> str:
        """The card as SVG, just as the rulebook draws it."""
        from unorules._rulebook.pictures import picture

        return picture(self.card(card))

    def moves(self, players: int) -> tuple[Move, ...]:
        """Every move that a player could ever make at a table of this size, in a stable order."""
        check_player_count(self, players)
        return at_table(self, players)._notation.every_move(players)

    def with_limits(self, *, move: int | None = None, match: int | None = None) -> Rules:
        """The same rules, with a lower limit on the operations of one move, or of a whole match."""
        limits = []
        for what, given, most in zip(
            ("move", "match"), (move, match), self._recipe.limits, strict=True
        ):
            if given is not None and (type(given) is not int or given < 1):
                raise SetupError(
                    f"The limit on a {what} is a whole number from 1 up, not {given!r}."
                )
            limits.append(min(given or most, most))
        return from_recipe(evolve(self._recipe, limits=(limits[0], limits[1])))

    def __repr__(self) -> str:
        return f"<Rules {' + '.join(map(repr, (self.name, *self.house_rules)))}>"

    def _repr_html_(self) -> str:
        """For Jupyter. The import is local because it runs against the pipeline."""
        from unorules._rulebook.book import rulebook

        return rulebook(self, handout=True)._repr_html_()

    def __reduce__(self) -> tuple[Any, ...]:
        return from_recipe, (self._recipe,)

    def __deepcopy__(self, memo: object) -> Rules:
        return self


@frozen
class Bundled:
    """A file that ships with the library. `kind` is `game` or `house rules`."""

    name: str
    kind: str
    about: str


def load(
    game: str | os.PathLike[str] | Rules,
    /,
    *house_rules: str | os.PathLike[str],
    options: Options | None = None,
) -> Rules:
    """Load a game, then house rules. Each is a bundled name, a path object, or a `*.uno` path.

    The game may also be rules already loaded, to add house rules to them or change an option.
    """
    return from_recipe(recipe_of((game, *house_rules), options))


def loads(
    text: str | bytes,
    /,
    *,
    on: str | Iterable[str] | Rules | None = None,
    options: Options | None = None,
    name: str = "<text>",
) -> Rules:
    """Load rules from text, and read none of the user's files.

    The text is a game, or house rules `on` a bundled game, on several bundled names, or on rules
    already loaded. `name` is what messages call it.
    """
    gatherer = Gatherer(on._recipe if isinstance(on, Rules) else None)
    if on is not None and not isinstance(on, Rules):
        for each in on if isinstance(on, Iterable) and not isinstance(on, str) else [on]:
            gatherer.add_named(a_name(each), files=False)
    with uncollected():
        gatherer.add_text(text, name)
        return from_recipe(gatherer.recipe(chosen_options(options)))


def bundled() -> tuple[Bundled, ...]:
    """The games that ship with the library, then the house rules."""
    found = []
    for name in bundle.listed():
        source = Source(f"{name}.uno", bundle.text_of(name), bundled=True)
        prose = (line for line in declarations(source.tree()) if isinstance(line, t.Prose))
        about = " ".join(line.text.text for line in prose if line.kind == "about")
        found.append(Bundled(name, title_of(source).kind, about))
    return tuple(found)


@uncollected()
def recipe_of(names: Sequence[str | os.PathLike[str] | Rules], options: Options | None) -> Recipe:
    first = names[0]
    gatherer = Gatherer(first._recipe if isinstance(first, Rules) else None)
    for name in names[1:] if isinstance(first, Rules) else names:
        gatherer.add_named(a_name(name))
    return gatherer.recipe(chosen_options(options))


def from_recipe(recipe: Recipe) -> Rules:
    # True equals 1, so the options' types are part of the key.
    return _compiled(recipe, tuple(isinstance(value, bool) for _, value in recipe.options))


def at_table(rules: Rules, players: int) -> Rules:
    """With the options and the number of decks that the rules have for this many players."""
    table = rules._checked.tables.get(players)
    return (
        rules if table == rules._recipe.table else from_recipe(evolve(rules._recipe, table=table))
    )


def check_player_count(rules: Rules, players: int) -> None:
    counts = rules.players
    if type(players) is not int or players not in counts:
        allowed = listed(map(str, counts), "or")
        if counts.step == 1 and len(counts) > 1:
            allowed = f"{counts[0]} to {counts[-1]}"
        teams = "In teams, " * (rules._program.team_size > 1)
        raise SetupError(f"{teams}{rules.name} is for {allowed} players, not {players!r}.")


def check_deal(rules: Rules, players: int) -> None:
    deck, each = rules._checked.deck, rules._checked.dealt
    if each * players >= len(deck.whole):
        raise SetupError(f"The deck is too small: {shortage(deck, players, each)}.")
    stocked = _in_piles(rules._program, players) if rules._program.stocked else 0
    if stocked + each * players >= len(deck.whole):
        needs = shortage(deck, players, each)
        raise SetupError(f"The deck is too small: {needs}, and the piles start with {stocked}.")


def _in_piles(program: Program, players: int) -> int:
    """How many cards start where the deal can't reach them."""
    piles = {"table": 1, "player": players, "team": players // program.team_size}
    others = [pile for pile in program.stocked if pile.kind != "draw pile"]
    belongs = bytes(map(any, zip(*(pile.kinds for pile in others if pile.kinds), strict=True)))
    of_a_kind = sum(belongs[card] for card in program.whole) if belongs else 0
    return of_a_kind + sum(pile.count * piles[pile.holder] for pile in others)


@lru_cache(maxsize=16)
@uncollected()
def _compiled(recipe: Recipe, _: object) -> Rules:
    checked = check(recipe)
    charge(10 * sum(len(each.text) for each in recipe.sources) + 500 * len(checked.deck.cards))
    tables = lower(checked)
    return Rules(recipe, checked, tables.program, tables, Notation(tables.program))


def a_name(name: object) -> str | os.PathLike[str]:
    if not isinstance(name, str | os.PathLike):
        raise SetupError(f"Rules are named by a string or a path, not by {type(name).__name__}.")
    return name


def chosen_options(options: Options | None) -> list[tuple[str, int | bool | str]]:
    if not isinstance(options, Mapping | None):
        raise SetupError('Options are a mapping, such as {"hand size": 5}.')
    for name, value in (options or {}).items():
        if not isinstance(name, str) or not isinstance(value, int | str):
            raise SetupError(
                f"The option {name!r} takes a whole number, or yes or no, not {value!r}."
            )
    return list((options or {}).items())
