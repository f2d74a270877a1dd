"""What the files say once their layers are merged: nothing replaced or dropped is in force."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Generic, TypeVar

from attrs import frozen

from unorules._combine.layers import RuleFile
from unorules._combine.sources import Recipe
from unorules._diagnostics import Diagnostic
from unorules._syntax import tree as t

N = TypeVar("N", bound=t.Node, covariant=True)


@frozen(eq=False)
class Stated(Generic[N]):
    """A declaration, and the file that makes it."""

    node: N
    file: RuleFile


@frozen(eq=False)
class CardType:
    """All that the layers say of one symbol. `file` gave its effect, or else declared it."""

    symbol: t.Name
    file: RuleFile
    copies: tuple[t.CardFact, ...] = ()
    copies_from: RuleFile | None = None
    points: t.Number | None = None
    value: t.Number | None = None
    tags: tuple[t.Name, ...] = ()
    side: str | None = None
    acts_last: Stated[t.CardFact] | None = None
    effect: t.Block = ()
    prose: tuple[t.Prose, ...] = ()


@frozen(eq=False)
class Setting:
    option: Stated[t.Option]
    value: int | bool


@frozen(eq=False)
class NamedPile:
    """One of the piles that a line declares."""

    name: t.Name
    node: t.PileDeclaration
    file: RuleFile


@frozen(eq=False)
class Overruled:
    """A rule that another file replaced or dropped."""

    rule: Stated[t.Rule]
    by: Stated[t.Node]


@frozen(eq=False)
class RuleSet:
    """Mappings are keyed by `name_key`.

    `rules` is the order of triggers. `precedence` is the order in which replacements and
    effects are asked: the same rules, highest layer first. `by_table` is the lines that
    depend on the number of players: of two that apply, the later counts.
    """

    recipe: Recipe
    game: RuleFile
    files: tuple[RuleFile, ...]
    players: range
    team_size: int
    decks: int
    colour_word: str
    colours: tuple[t.Name, ...]
    back_colours: tuple[t.Name, ...]
    cards: Mapping[str, CardType]
    options: Mapping[str, Setting]
    counters: Mapping[str, Stated[t.Counter]]
    piles: Mapping[str, NamedPile]
    rules: tuple[Stated[t.Rule], ...]
    precedence: tuple[Stated[t.Rule], ...]
    exemptions: Mapping[str, tuple[tuple[t.Exemption, Stated[t.Rule]], ...]]
    overruled: tuple[Overruled, ...]
    warnings: tuple[Diagnostic, ...]
    by_table: tuple[Stated[t.SetOption | t.Decks], ...]

    def reads_ages(self) -> bool:
        return t.BuiltIn("age") in self.nodes()

    def nodes(self) -> list[t.Node]:
        """Every node of every effect and rule in force."""
        effects = (line for card in self.cards.values() for line in card.effect)
        roots = (*effects, *(rule.node for rule in self.rules))
        return [node for root in roots for node in root.walk()]

    def options_read(self) -> set[str]:
        """The keys of those that make a difference. Any other may be set, but to no effect."""
        sorts = t.CardDeclaration | t.Decks | t.Counter | t.PileDeclaration
        declared = (line for file in self.files for line in file.lines if isinstance(line, sorts))
        nodes = *self.nodes(), *(node for line in declared for node in line.walk())
        return {node.name.key for node in nodes if isinstance(node, t.Named)} & self.options.keys()

    def discard_piles(self) -> list[str]:
        return [key for key, pile in self.piles.items() if pile.node.kind == "discard pile"]

    def constant(self, number: t.Number | None) -> int | None:
        """The value of a number that is the same all game, or else `None`."""
        return constant(number, self.options)


def constant(number: t.Number | None, options: Mapping[str, Setting]) -> int | None:
    match number:
        case t.Literal(value):
            return value
        case t.Named(name) if name.key in options:
            return int(options[name.key].value)
    return None
