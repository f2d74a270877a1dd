"""Loading what is to be checked: a game, or house rules on every game that they fit."""

from __future__ import annotations

from attrs import evolve, frozen

from unorules._combine import bundle
from unorules._combine.layers import title_of
from unorules._combine.sources import Gatherer, Recipe, Source, declarations
from unorules._errors import RuleError, SetupError
from unorules._play.rules import Rules, from_recipe
from unorules._syntax import tree as t

USUAL_GAME = "classic"


@frozen
class Subject:
    """`files` are the ones on trial: the user's own or, with none, the ones named.

    `unfit` gives the reason for each bundled game that house rules checked alone do not fit.
    """

    tested: tuple[Rules, ...]
    files: frozenset[str]
    unfit: dict[str, str]

    @property
    def alone(self) -> bool:
        return len(self.tested) + len(self.unfit) > 1


def subject_from(recipe: Recipe) -> Subject:
    sources = {source.name: source for source in recipe.sources}
    files = frozenset([name for name in sources if not sources[name].bundled] or recipe.roots)
    if _is_a_game(sources[recipe.roots[0]]):
        return Subject((from_recipe(recipe),), files, {})

    tested: list[Rules] = []
    refusals: dict[str, RuleError | SetupError] = {}
    for game in sorted(bundle.games(), key=lambda name: name != USUAL_GAME):
        try:
            tested.append(from_recipe(_on(game, recipe)))
        except (RuleError, SetupError) as refusal:
            refusals[game] = refusal
    if not tested:
        raise min(refusals.values(), key=_distance)
    return Subject(tuple(tested), files, {game: _reason(why) for game, why in refusals.items()})


def _is_a_game(source: Source) -> bool:
    """The title may be among the lines that could not be read."""
    is_based = any(isinstance(line, t.BasedOn) for line in declarations(source.tree()))
    return title_of(source).kind == "game" or (is_based and bool(source.misread()))


def _on(game: str, house_rules: Recipe) -> Recipe:
    gatherer = Gatherer(evolve(house_rules, roots=()))
    gatherer.add_named(game)
    for root in house_rules.roots:
        gatherer.add_gathered(root)
    return gatherer.recipe()


def _distance(refusal: RuleError | SetupError) -> int:
    """The game with the fewest faults is most likely the one that the author had in mind."""
    return len(refusal.diagnostics) if isinstance(refusal, RuleError) else 0


def _reason(refusal: RuleError | SetupError) -> str:
    return refusal.diagnostics[0].message if isinstance(refusal, RuleError) else str(refusal)
