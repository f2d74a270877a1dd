"""The order in which files apply, and which of two has the last word."""

from __future__ import annotations

from pathlib import PurePath

from attrs import frozen

from unorules import _limits
from unorules._combine.sources import (
    Recipe,
    Source,
    declarations,
    is_file_name,
    refuse_too_much,
    stem_of,
    too_deep,
)
from unorules._diagnostics import Diagnostic, Span
from unorules._errors import RuleError
from unorules._syntax import tree as t


@frozen(eq=False)
class RuleFile:
    """A file in its layer. `added` is true of the house rules put on top of the game.

    `builds_on` names the files that it uses. If a lower layer has it too, `was_below` names the
    files that lay above it there.
    """

    source: Source
    title: str
    kind: str
    lines: tuple[t.Declaration | t.Prose, ...]
    at: Span
    layer: int
    added: bool
    builds_on: frozenset[str]
    was_below: frozenset[str]

    @property
    def name(self) -> str:
        """What a person would call the file: a bundled name, or a file's name without `.uno`."""
        return stem_of(self.source.name)

    @property
    def prose(self) -> tuple[t.Prose, ...]:
        return tuple(line for line in self.lines if isinstance(line, t.Prose))

    @property
    def keys(self) -> set[str]:
        """The names by which a line may speak of it."""
        names = self.title, self.name, self.source.name, PurePath(self.source.name).name
        return set(map(t.name_key, names))

    def answers_to(self, name: t.Name) -> bool:
        return name.key in self.keys


def title_of(source: Source) -> t.Title:
    """A file without a title is house rules, named after the file."""
    titles = [line for line in declarations(source.tree()) if isinstance(line, t.Title)]
    if len(titles) > 1:
        hint = "Put each game, and each set of house rules, in a file of its own."
        related = (("The first is here:", titles[0].at),)
        raise RuleError([Diagnostic("a file has only one title", titles[1].at, hint, related)])
    if titles:
        return titles[0]
    return t.Title("house rules", t.Name(stem_of(source.name)), at=source.tree().at)


class Stacker:
    """Lays out a recipe's files, lowest first. A file counts once, at its highest layer."""

    def __init__(self, recipe: Recipe) -> None:
        refuse_too_much(recipe.sources, recipe.roots[0])
        self._sources = {source.name: source for source in recipe.sources}
        self._links = {source.name: dict(source.links) for source in recipe.sources}
        self._files: dict[str, RuleFile] = {}
        self._layer = 0
        self.repeated: list[RuleFile] = []
        game, *house_rules = (self._sources[root] for root in recipe.roots)
        self._game(game, (), title_of(game).at)
        self._layer += 1
        in_game = set(self._files)
        for source in house_rules:
            self._house_rules(source, (), title_of(source).at, added=True)
            if source.name in in_game:
                self.repeated.append(self._files[source.name])
        self.game = self._files[game.name]
        self.files = tuple(self._files.values())

    def _game(self, source: Source, path: tuple[str, ...], at: Span) -> None:
        title = self._entered(source, path, at)
        if title.kind != "game":
            typed = stem_of(source.name) if source.bundled else source.name
            hint = f'Name a game first, as in "classic" and then "{typed}".'
            if not (source.bundled or is_file_name(typed)):
                hint += ' With loads, give on="classic".'
            if path:
                hint = 'Bring house rules in with "uses".'
            raise RuleError(
                [Diagnostic(f'"{title.name.text}" is house rules, not a game', at, hint)]
            )
        path = (*path, source.name)
        bases = [line for line in declarations(source.tree()) if isinstance(line, t.BasedOn)]
        if len(bases) > 1:
            raise RuleError([Diagnostic("a game is based on only one other", bases[1].at)])
        for base in bases:
            self._game(self._linked(source, base.file), path, base.file.at)
        self._layer += 1
        used = self._used(source, path, added=False)
        self._layer += 1
        self._lay(source, title, used, added=False)

    def _house_rules(self, source: Source, path: tuple[str, ...], at: Span, added: bool) -> None:
        if source.name in self._files and self._files[source.name].layer == self._layer:
            return
        title = self._entered(source, path, at)
        if title.kind == "game":
            hint = 'There is one game. Build on it with "based on", or add house rules to it.'
            raise RuleError(
                [Diagnostic(f'"{title.name.text}" is a game, not house rules', at, hint)]
            )
        for line in declarations(source.tree()):
            if isinstance(line, t.BasedOn):
                hint = 'Begin the file with "game", or name the game when you load the file.'
                raise RuleError([Diagnostic("only a game can be based on another", line.at, hint)])
        self._lay(source, title, self._used(source, (*path, source.name), added), added)

    def _used(self, source: Source, path: tuple[str, ...], added: bool) -> frozenset[str]:
        used: set[str] = set()
        for line in declarations(source.tree()):
            for name in line.files if isinstance(line, t.Uses) else ():
                target = self._linked(source, name)
                self._house_rules(target, path, name.at, added)
                used |= {target.name, *self._files[target.name].builds_on}
        return frozenset(used)

    def _entered(self, source: Source, path: tuple[str, ...], at: Span) -> t.Title:
        if source.name in path:
            circle = " > ".join((*path[path.index(source.name) :], source.name))
            raise RuleError([Diagnostic(f"these files go round in a circle: {circle}", at)])
        if len(path) > _limits.DEPTH:
            raise RuleError([too_deep(at)])
        return title_of(source)

    def _linked(self, source: Source, name: t.Name) -> Source:
        target = self._sources.get(self._links[source.name].get(name.text, ""))
        if target is None:
            raise RuleError([Diagnostic(f'the file "{name.text}" is missing', name.at)])
        return target

    def _above(self, lower: RuleFile) -> frozenset[str]:
        return frozenset(
            name
            for name, file in self._files.items()
            if file.layer < self._layer
            and (file.layer > lower.layer or lower.source.name in file.builds_on)
        )

    def _lay(self, source: Source, title: t.Title, used: frozenset[str], added: bool) -> None:
        lines = tuple(declarations(source.tree()))
        above = (
            self._above(self._files.pop(source.name)) if source.name in self._files else frozenset()
        )
        self._files[source.name] = RuleFile(
            source, title.name.text, title.kind, lines, title.at, self._layer, added, used, above
        )
