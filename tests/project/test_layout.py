"""The folders show the pipeline, and imports run one way along it."""

import ast
import graphlib
import re
from pathlib import Path

from support.paths import ROOT

import unorules

PACKAGE = Path(unorules.__file__).parent
TESTS = ROOT / "tests"
BESIDE_THE_MIRROR = "benchmarks", "docs", "language", "playground", "project", "release", "rules"
PIPELINE = [
    ("_limits", "_resources", "_diagnostics", "_files", "_progress", "_collector", "types"),
    ("_errors", "_schemas"),
    ("_faults",),
    ("_syntax",),
    ("_combine", "_highlight"),
    ("_check",),
    ("_engine",),
    ("_core",),
    ("_lower",),
    ("_play",),
    ("bots", "_learning"),
    ("pettingzoo",),
    ("_authoring", "_simulate"),
    ("_rulebook", "testing"),
    ("_fixes",),
    ("_terminal", "_editor"),
    ("_cli", "sphinx"),
    ("__init__", "__main__"),
]
STAGE = {name: number for number, names in enumerate(PIPELINE) for name in names}


def imports(node):
    """The parts of the package that a module imports, but for display hooks and lazy fixes."""
    match node:
        case ast.FunctionDef(name) if name.startswith("_repr_") or name in ("_help", "picture"):
            return
        case ast.If(ast.Name("TYPE_CHECKING"), [ast.ImportFrom("unorules._fixes.fix")]):
            return
        case ast.ImportFrom("unorules", names):
            yield from (each.name if each.name in STAGE else "__init__" for each in names)
        case ast.ImportFrom(module) if module.startswith("unorules."):
            yield module.split(".")[1]
        case ast.Import(names) if any(each.name.startswith("unorules") for each in names):
            yield "__init__"
    for child in ast.iter_child_nodes(node):
        yield from imports(child)


def test_imports_run_one_way():
    backwards = [
        f"{path.relative_to(PACKAGE)} imports {other}"
        for path in PACKAGE.rglob("*.py")
        for own in [path.relative_to(PACKAGE).parts[0].removesuffix(".py")]
        for other in imports(ast.parse(path.read_text(encoding="utf-8")))
        if other != own and STAGE[other] >= STAGE[own]
    ]
    assert backwards == []


def test_no_modules_import_each_other_in_a_circle():
    """Imports that only a type checker or a later call makes are left aside."""
    modules = {
        ".".join(path.relative_to(PACKAGE.parent).with_suffix("").parts): path
        for path in PACKAGE.rglob("*.py")
    }
    needs = {
        module: {
            name
            for node in ast.parse(path.read_text(encoding="utf-8")).body
            if isinstance(node, ast.ImportFrom)
            for name in (node.module, *(f"{node.module}.{each.name}" for each in node.names))
            if name in modules
        }
        for module, path in modules.items()
    }
    assert len(list(graphlib.TopologicalSorter(needs).static_order())) == len(modules)


def test_only_play_reaches_into_a_game_or_its_rules():
    """The rest go through `_play/inside.py`."""
    reaching = [
        str(path.relative_to(PACKAGE))
        for path in PACKAGE.rglob("*.py")
        if "_play" not in path.parts
        and re.search(r"(?<!self)\._(state|program|tables)\b", path.read_text(encoding="utf-8"))
    ]
    assert reaching == []


def test_the_tests_mirror_the_package():
    """A folder of tests is named for its part of the package, without the underscore."""
    parts = {
        path.relative_to(PACKAGE).with_suffix("").as_posix().lstrip("_")
        for path in PACKAGE.rglob("*")
    }
    tested = {path.parent.relative_to(TESTS) for path in TESTS.rglob("test_*.py")}
    mirror = {
        folder.as_posix()
        for folder in tested
        if not any(map(folder.is_relative_to, BESIDE_THE_MIRROR))
    }
    packages = {path.parent.name.lstrip("_") for path in PACKAGE.glob("*/__init__.py")}
    assert packages <= mirror <= parts


def test_helpers_are_in_support_and_no_test_imports_another():
    assert [path.name for path in TESTS.glob("*.py")] == ["conftest.py"]
    assert not list(TESTS.glob("support/test_*"))
    for path in TESTS.rglob("*.py"):
        assert not re.search(r"(?m)^from [\w.]*\btest_", path.read_text(encoding="utf-8")), path
