"""Finding and reading rule files, and the record from which the same rules can be made again."""

from __future__ import annotations

import os
import re
import stat
from collections.abc import Iterable
from functools import cached_property, lru_cache
from pathlib import Path, PurePath, PureWindowsPath

from attrs import frozen

from unorules import _limits
from unorules._combine import bundle
from unorules._diagnostics import NOWHERE, Diagnostic, Span, arising_from, did_you_mean
from unorules._errors import RuleError
from unorules._faults import Faults
from unorules._syntax import tree as t
from unorules._syntax.parser import Parsed, parse, parse_leniently
from unorules._syntax.text import decode, too_much

# Notepad adds ".txt" to the name that it is given, and Windows then hides it.
ENDINGS = ".uno", ".uno.txt"


def is_file_name(name: str) -> bool:
    return name.lower().endswith(ENDINGS)


def stem_of(name: str) -> str:
    """A file's name without its folder or its ending."""
    stem = PurePath(name).stem
    return stem[: -len(".uno")] if name.lower().endswith(".uno.txt") else stem


@frozen
class Source:
    """A file's text. `name` is unique in a recipe; `links` gives the file for each name in it."""

    name: str
    text: str
    bundled: bool = False
    links: tuple[tuple[str, str], ...] = ()

    def tree(self) -> t.File:
        """Of a bundled file, without the examples: they are most of it, and known to be sound."""
        if self.bundled:
            return _parse_without_examples(self.text, self.name)
        return self._parsed.tree

    def misread(self) -> tuple[Diagnostic, ...]:
        """The faults of the lines that are no sentences, and so are missing from the tree."""
        return () if self.bundled else self._parsed.faults

    def examples(self) -> list[t.Example]:
        whole = _parse_kept(self.text, self.name) if self.bundled else self.tree()
        return [line for line in declarations(whole) if isinstance(line, t.Example)]

    @cached_property
    def _parsed(self) -> Parsed:
        """Kept here too, since a recipe may have more files than the cache has room for."""
        return _parse_lately(self.text, self.name)


@frozen
class Recipe:
    """All that a rule set is made from. It names no file on disk.

    With a `table`, all that depends on the number of players is settled for that many.
    """

    sources: tuple[Source, ...] = ()
    roots: tuple[str, ...] = ()
    options: tuple[tuple[str, int | bool | str], ...] = ()
    limits: tuple[int, int] = _limits.OPERATIONS, _limits.MATCH_OPERATIONS
    table: int | None = None


_parse_kept = lru_cache(maxsize=256)(parse)
_parse_lately = lru_cache(maxsize=8)(parse_leniently)
_EXAMPLE = re.compile(r"^example .*\n(?: .*\n|\n)*", re.MULTILINE)


@lru_cache(maxsize=256)
def _parse_without_examples(text: str, name: str) -> t.File:
    return parse(_EXAMPLE.sub(lambda found: "\n" * found[0].count("\n"), text), name)


def _references(tree: t.File) -> list[t.Name]:
    names: list[t.Name] = []
    for line in declarations(tree):
        if isinstance(line, t.BasedOn):
            names.append(line.file)
        elif isinstance(line, t.Uses):
            names += line.files
    return names


def declarations(tree: t.File | t.Title) -> list[t.Declaration | t.Prose]:
    """The lines at the margin and those under the title, which mean the same."""
    lines: list[t.Declaration | t.Prose] = []
    for line in tree.body:
        lines += [line, *declarations(line)] if isinstance(line, t.Title) else [line]
    return lines


class Gatherer:
    """Collects files, and those that they name, into a recipe."""

    def __init__(self, start: Recipe | None = None) -> None:
        self._start = start or Recipe()
        self._sources = {source.name: source for source in self._start.sources}
        self._roots = list(self._start.roots)
        self._by_path: dict[Path, str] = {}
        self._bundled_as = {
            name.partition(" ")[0]: name for name, each in self._sources.items() if each.bundled
        }
        self._linked: dict[str, str] = {}
        self._bytes = sum(map(_size, self._start.sources))
        self._faults = Faults()

    def add_named(
        self, name: str | os.PathLike[str], *, files: bool = True, at: Span = NOWHERE
    ) -> None:
        if isinstance(name, str) and not is_file_name(name):
            self._add_root(self._bundled(name, at, 0, Path() if files else None))
        elif files:
            self._add_root(self._file(os.fspath(name), at, 0))
        else:
            self._faults.append(_reads_no_files(os.fspath(name), at))

    def add_text(self, text: str | bytes, name: str, home: Path | None = None) -> None:
        """Only with a `home` can it use files, which are those in that folder."""
        self._add_root(self._take(self._unused(name), text, home, 0))

    def add_gathered(self, name: str) -> None:
        """A file that the starting recipe already has."""
        self._add_root(name)

    def recipe(self, options: Iterable[tuple[str, int | bool | str]] = ()) -> Recipe:
        chosen = (*self._start.options, *options)
        recipe = Recipe(
            tuple(self._sources.values()), tuple(self._roots), chosen, self._start.limits
        )
        if self._faults:
            for source in recipe.sources:
                self._faults += source.misread()
            raise RuleError(arising_from(recipe, self._faults))
        return recipe

    def rewrite(self, name: str, text: str) -> None:
        """Give a file of the starting recipe another text, or add it. No file is read."""
        if name not in self._sources:
            self._roots.append(name)
        old = self._sources.get(name, Source(name, ""))
        self._linked, self._bytes = dict(old.links), self._bytes - _size(old)
        self._take(name, text, None, 0)

    def _add_root(self, name: str | None) -> None:
        if name is not None:
            self._roots.append(name)

    def _unused(self, name: str) -> str:
        unused, copies = name, 1
        while unused in self._sources:
            copies += 1
            unused = f"{name} ({copies})"
        return unused

    def _bundled(self, name: str, at: Span, depth: int, home: Path | None) -> str | None:
        key = name.strip().casefold()
        if key not in bundle.paths():
            hint = (
                (home and _file_meant(home, name))
                or did_you_mean(name, bundle.listed())
                or '"unorules list" shows what there is. The name of your own file ends in ".uno".'
            )
            message = f'there is no bundled game or house rule "{name}"'
            self._faults.append(Diagnostic(message, _place(name, at), hint))
            return None
        if (file := f"{key}.uno") not in self._bundled_as:
            self._bundled_as[file] = self._unused(file)
            self._take(self._bundled_as[file], bundle.text_of(key), None, depth, True)
        return self._bundled_as[file]

    def _file(self, name: str, at: Span, depth: int) -> str | None:
        try:
            path = Path(os.path.realpath(name))
            if path in self._by_path:
                return self._by_path[path]
            data = read_bytes(path)
        except (OSError, ValueError) as error:
            reason = getattr(error, "strerror", None) or str(error)
            if isinstance(error, UnicodeEncodeError):
                reason = f"its name can't be written in {error.encoding}, which this system uses"
            message = f'"{name}" can\'t be read: {reason.lower()}'
            self._faults.append(Diagnostic(message, _place(name, at), _file_meant(Path(), name)))
            return None
        self._by_path[path] = self._unused(name)
        return self._take(self._by_path[path], data, Path(name).parent, depth)

    def _take(
        self, name: str, data: str | bytes, home: Path | None, depth: int, bundled: bool = False
    ) -> str | None:
        try:
            source = self._sources[name] = Source(name, decode(data, name), bundled)
            if self._bytes + _size(source) > _limits.TEXT_BYTES:
                raise too_much(name)
            self._bytes += _size(source)
            named = _references(source.tree())
        except RuleError as error:
            self._sources.pop(name, None)
            self._faults += error.diagnostics
            return None
        links = {each.text: self._follow(each, home, depth + 1) for each in named}
        found = tuple((text, target) for text, target in links.items() if target)
        self._sources[name] = Source(name, source.text, bundled, found)
        return name

    def _follow(self, name: t.Name, home: Path | None, depth: int) -> str | None:
        if depth > _limits.DEPTH:
            self._faults.append(too_deep(name.at))
        elif not is_file_name(name.text):
            inside = home is not None and _stays_inside(home, name.text)
            return self._bundled(name.text, name.at, depth, home if inside else None)
        elif name.text in self._linked:
            return self._linked[name.text]
        elif home is None:
            self._faults.append(_reads_no_files(name.text, name.at))
        elif not _stays_inside(home, name.text):
            hint = "Copy it into this file's folder, or into a folder below it."
            message = f'"{name.text}" is outside the folder of this file'
            self._faults.append(Diagnostic(message, name.at, hint))
        else:
            return self._file(str(home / name.text.replace("\\", "/")), name.at, depth)
        return None


def _file_meant(home: Path, name: str) -> str | None:
    """A hint about a file that is there under this name with another ending, or none."""
    bare = re.sub(r"(?i)(\.uno)?(\.txt)?\Z", "", name, count=1)
    for ending in (*ENDINGS, ".txt", ".uno.rtf", ".rtf", ".uno.docx", ".docx", ""):
        found = home / (bare + ending)
        if os.path.isfile(found) and not (ending in ENDINGS and bare + ending == name):
            if ending in ENDINGS:
                return f'Did you mean the file "{found.name}"?'
            wanted = f"{PurePath(bare).name}.uno"
            return f'There is a file "{found.name}". Save it as plain text, named "{wanted}".'
    return None


def read_bytes(path: Path) -> bytes:
    """Enough of a plain file to tell whether it is within the limit."""
    if not stat.S_ISREG(path.stat().st_mode):
        raise OSError("it is not a plain file")
    with path.open("rb") as file:
        return file.read(_limits.TEXT_BYTES + 1)


def refuse_too_much(sources: Iterable[Source], name: str) -> None:
    if sum(map(_size, sources)) > _limits.TEXT_BYTES:
        raise too_much(name)


def _size(source: Source) -> int:
    return 0 if source.bundled else len(source.text.encode(errors="replace"))


def too_deep(at: Span) -> Diagnostic:
    return Diagnostic(
        f"files use each other more than {_limits.DEPTH} deep, which is the limit", at
    )


def _stays_inside(home: Path, name: str) -> bool:
    written = PureWindowsPath(name)
    if written.anchor or ".." in written.parts:
        return False
    try:
        target = os.path.realpath(home.joinpath(*written.parts))
    except UnicodeEncodeError:  # No file can be opened by this name, and opening it will say so.
        return True
    return Path(target).is_relative_to(os.path.realpath(home))


def _reads_no_files(name: str, at: Span) -> Diagnostic:
    message = f'rules given as text can\'t use the file "{name}"'
    return Diagnostic(message, _place(name, at), "Only bundled names work here.")


def _place(name: str, at: Span) -> Span:
    """A name that the caller gave is on no line, so its fault is put at the top of that file."""
    return at if at.file else Span(name, 1, 1, 1, "")
