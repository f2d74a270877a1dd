"""The public interface as lines of text, one for each thing that a user may rely on."""

import inspect
import re
from importlib import import_module
from pathlib import Path
from types import FunctionType, MethodDescriptorType, MethodType

import click

import unorules
from unorules._cli import main
from unorules._combine import bundle
from unorules._combine.sources import Source, declarations
from unorules._syntax import tree as t
from unorules.sphinx import _Rulebook

PINNED = Path(__file__).with_name("interface.txt")
MODULES = (
    "unorules",
    *(f"unorules.{n}" for n in ("bots", "testing", "pettingzoo", "sphinx", "types")),
)
# The manual gives these no constructor.
_ONLY_HANDED_OUT = (
    *("Bundled", "CheckReport", "Comparison", "Diagnostic", "Event", "Finding", "Fix"),
    *("Outcome", "Question", "Round", "RuleError", "RuleFault", "Rulebook", "Rules"),
    *("BalanceReport", "Batch", "Sweep", "Move", "View", "IllegalMove", "StaleMove", "FirstAct"),
    *("Claim", "Pile", "WhatIf"),
)
_PROTOCOLS = "__call__", "__getitem__", "__iter__", "__len__", "__str__"


def lines():
    return [*_python(), *_command("unorules", main), *_directive(), *_bundled()]


def signature(function):
    """Names, kinds and defaults. A caller gives neither `self` nor a private parameter."""
    kept = [
        each.replace(annotation=each.empty, default=_default(each.default))
        for each in inspect.signature(function).parameters.values()
        if each.name not in ("self", "cls") and not each.name.startswith("_")
    ]
    return str(inspect.Signature(kept))


class _Named(str):
    __repr__ = str.__str__


def _default(value):
    named = callable(value) and value is not inspect.Parameter.empty
    return _Named(value.__name__) if named else value


def _is_ours(thing):
    return inspect.isclass(thing) and thing.__module__.partition(".")[0] == "unorules"


def _python():
    public = {
        f"{module}.{name}": getattr(import_module(module), name)
        for module in MODULES
        for name in import_module(module).__all__
    }
    for name, thing in public.items():
        if inspect.isclass(thing):
            yield from _class(name, thing)
        else:
            yield name + signature(thing) if callable(thing) else name
    # A type that is not exported is pinned too if a public member hands it out.
    classes = [thing for thing in public.values() if inspect.isclass(thing)]
    for owner in classes:
        for handed_out in _handed_out(owner):
            if handed_out not in classes:
                classes.append(handed_out)
                yield from _members(f"(unexported) {handed_out.__name__}", handed_out)


def _class(name, kind):
    made_by_users = inspect.isfunction(kind.__init__) and kind.__name__ not in _ONLY_HANDED_OUT
    yield name + (signature(kind.__init__) if made_by_users else "")
    for base in kind.__mro__[1:]:
        if base is Exception or getattr(unorules, base.__name__, None) is base:
            yield f"{name} derives from {base.__name__}"
    yield from _members(name, kind)


def _fields(kind):
    bases = filter(_is_ours, reversed(kind.__mro__))
    return {name: base for base in bases for name in inspect.get_annotations(base)}


def _public_members(kind):
    """Each name, and the class of ours that declares it."""
    found = _fields(kind)
    for base in filter(_is_ours, reversed(kind.__mro__)):
        found |= dict.fromkeys(vars(base), base)
        if "__attrs_attrs__" not in vars(base):
            found |= dict.fromkeys(_assigned(vars(base).get("__init__")), base)
    return {name: base for name, base in found.items() if name[0] != "_" or name in _PROTOCOLS}


def _assigned(initialiser):
    source = inspect.getsource(initialiser) if inspect.isfunction(initialiser) else ""
    targets = re.findall(r"(?m)^ +(self\.[\w., ]+)(?::.*)? = ", source)
    return re.findall(r"self\.(\w+)", " ".join(targets))


def _members(name, kind):
    for member in sorted(_public_members(kind)):
        value = getattr(kind, member, None)
        is_method = isinstance(value, FunctionType | MethodType | MethodDescriptorType)
        yield f"{name}.{member}{signature(value) if is_method else ''}"


def _handed_out(kind):
    for name, base in sorted(_public_members(kind).items()):
        value = inspect.getattr_static(kind, name, None)
        getter = getattr(value, "fget", None) or getattr(value, "func", value)
        hint = inspect.get_annotations(base).get(name)
        if inspect.isfunction(getter):
            hint = getter.__annotations__.get("return")
        scope = vars(import_module(base.__module__))
        yield from filter(_is_ours, map(scope.get, re.findall(r"\w+", str(hint))))


def _command(name, command, parent=None):
    context = click.Context(command, parent, **command.context_settings)
    usage = command.collect_usage_pieces(context)
    yield " ".join([name, *usage])
    if usage[1:] == ["[WORDS]..."]:  # The call without them is still good.
        yield " ".join([name, *usage[:1]])
    for option in (each for each in command.get_params(context) if isinstance(each, click.Option)):
        takes = "" if option.is_flag else " VALUE..." if option.multiple else " VALUE"
        if isinstance(option.type, click.Choice):
            takes = " " + "|".join(option.type.choices)
        default = f" = {option.default}" if type(option.default) in (int, float, str) else ""
        for flag in sorted([*option.opts, *option.secondary_opts]):
            yield f"{name} {flag}{takes}{default}"
    if isinstance(command, click.Group):
        for each in command.list_commands(context):
            yield from _command(f"{name} {each}", command.get_command(context, each), context)


def _directive():
    return [f"uno-rulebook :{option}:" for option in _Rulebook.option_spec]


def _bundled():
    kinds = {file.name: file.kind for file in unorules.bundled()}
    for name in bundle.paths():
        yield f"{name}: {kinds.get(name, 'part')}"
        for line in declarations(Source(f"{name}.uno", bundle.text_of(name), True).tree()):
            if isinstance(line, t.Rule | t.Option):
                yield f'{name}: {type(line).__name__.lower()} "{line.name.text}"'
