"""Running a file's `example` blocks as tests."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable

from attrs import evolve, frozen

from unorules import _limits
from unorules._authoring.actual_state import circumstances, with_names
from unorules._authoring.causes import cause
from unorules._authoring.invariants import Broken, check_offers, check_table
from unorules._authoring.position import Position, in_two, miswritten
from unorules._authoring.steps import Objection, Result, Steps
from unorules._authoring.unsaid import MOVES, Search
from unorules._combine.layers import RuleFile, title_of
from unorules._combine.sources import Gatherer, Recipe
from unorules._diagnostics import Diagnostic
from unorules._errors import RuleError, UnoError
from unorules._play.game import Game
from unorules._play.meter import metered
from unorules._play.rules import Rules, from_recipe
from unorules._syntax import tree as t


@frozen
class Trial:
    """One example as it ran. `game` is where it got to, if it could be set up."""

    example: t.Example
    file: RuleFile
    game: Game | None
    failure: Diagnostic | None


def examples_of(rules: Rules) -> list[tuple[t.Example, RuleFile]]:
    files = rules._checked.rules.files
    return [(example, file) for file in files for example in file.source.examples()]


def too_much(operations: int) -> str:
    return f"takes more than {operations:,} operations, which is the limit"


def run_example(
    rules: Rules, example: t.Example, file: RuleFile, watch: Callable[[Game], object] | None = None
) -> Trial:
    """It is played with its own file, on the game that it names or else on that of `rules`.

    `watch` is shown the game at the start and after every move.
    """
    runner = _Runner(rules, example, file, watch)
    failure: Diagnostic | None = Diagnostic(
        f"{runner.title} {too_much(_limits.EXAMPLE_OPERATIONS)}", example.at
    )
    with metered(_limits.EXAMPLE_OPERATIONS):
        failure = runner.failure()
    return Trial(example, file, runner.game, failure)


class _Runner:
    def __init__(
        self,
        host: Rules,
        example: t.Example,
        file: RuleFile,
        watch: Callable[[Game], object] | None,
    ) -> None:
        self.host, self.example, self.file, self.watch = host, example, file, watch
        self.title = f'the example "{example.title.text}"'
        self.game: Game | None = None
        self.line: t.Node = example
        self.players: list[str] = []

    def failure(self) -> Diagnostic | None:
        try:
            steps = self._steps()
            if not steps.position.is_partial:
                start = steps.position.plain_start()
                return self._follow(start, steps.taken(start))
            search = Search(steps, strict=True, moves=MOVES // self._partial_examples())
            return self._follow(search.first.start, search.first.results) or self._doubt(search)
        except RuleError as error:
            first = error.diagnostics[0]
            return Diagnostic(first.message, first._at if first.file else self.line.at, first.hint)
        except (UnoError, Broken) as error:
            return self._objected(Objection(with_names(str(error), self.players)))

    def _steps(self) -> Steps:
        setting, lines = in_two(self.example)
        playing = next((line for line in setting if isinstance(line, t.Playing)), None)
        if playing is None:
            hint = 'Begin: playing "classic" with Ann, Ben'
            raise miswritten("say who plays", self.example, hint)
        self.players = [name.text for name in playing.players]
        options = [(n.name.text, n.value) for n in setting if isinstance(n, t.SetOption)]
        rules = from_recipe(self._recipe(playing, options))
        return Steps(Position(rules, playing.players, setting, self.example), lines, self.file)

    def _recipe(self, playing: t.Playing, options: list[tuple[str, int | bool]]) -> Recipe:
        known = self.host._recipe
        gatherer = Gatherer(Recipe(known.sources))
        for name in playing.files:
            if own := next((f for f in self.host._checked.rules.files if f.answers_to(name)), None):
                gatherer.add_gathered(own.source.name)
            else:
                gatherer.add_named(name.text, files=False, at=name.at)
        recipe = gatherer.recipe(options)
        roots, own_name = list(recipe.roots), self.file.source.name
        first = next((s for s in recipe.sources if roots and s.name == roots[0]), None)
        if first is None or title_of(first).kind != "game":
            roots.insert(0, own_name if self.file.kind == "game" else known.roots[0])
        if self.file.kind != "game" and own_name not in roots:
            roots.append(own_name)
        return evolve(recipe, roots=tuple(roots))

    def _partial_examples(self) -> int:
        """They share the work of one search, so that a file of them is no slower to check."""
        lines = (example.body for example in self.file.source.examples())
        return sum(any(isinstance(n, t.Lay) and n.is_partial for n in ns) for ns in lines) or 1

    def _follow(self, start: Game, results: Iterable[Result]) -> Diagnostic | None:
        self._inspect(start)
        for result in results:
            self.line = result.step
            if result.objection:
                return self._objected(result.objection)
            if isinstance(result.step, t.Deed | t.ByHand):
                self._inspect(result.after)
        return None

    def _inspect(self, game: Game) -> None:
        self.game = game
        check_table(game)
        check_offers(game)
        if self.watch:
            self.watch(game)

    def _objected(self, objection: Objection) -> Diagnostic:
        table = circumstances(self.game) if self.game else ()
        part = objection.part
        if part is None:
            message = f"{self.title} stops: {objection.reason}"
            return Diagnostic(message, self.line.at, "\n".join(table) or None)
        expected = part.at.text
        if isinstance(part, t.Step):
            expected = re.sub(r"(?i)^expects?\s+", "", expected)
        hint = "\n".join((f"Expected: {expected}", f"Actual:   {objection.reason}", *table))
        return Diagnostic(f"{self.title} expects something that is not so", part.at, hint)

    def _doubt(self, search: Search) -> Diagnostic | None:
        """An example that holds only for some of the cards that it leaves unsaid proves nothing."""
        failed = [
            (change, last.step)
            for change, each in search.others()
            for last in each.results[-1:]
            if last.objection
        ]
        if not failed:
            return None
        line = failed[0][1]
        changes = [change for change, step in failed if step is line]
        hint = f"This line fails if {cause(search.position, changes)}.\nName the cards that matter."
        return Diagnostic(f"{self.title} depends on cards left unsaid", line.at, hint)
