"""The arguments that several commands have in common."""

from __future__ import annotations

import os
import re
import shlex
from collections.abc import Collection, Sequence
from pathlib import Path

import click

from unorules._diagnostics import printable
from unorules._play.rules import Options, Rules, load
from unorules._syntax.tree import name_key
from unorules._syntax.wording.english import listed


def load_and_warn(names: Sequence[str], options: Options | None = None) -> Rules:
    rules = load(*names, options=options)
    for warning in rules.warnings:
        click.echo(f"{warning}\n", err=True)
    return rules


def check_ending(output: Path, endings: Collection[str]) -> None:
    if output.suffix.lower() not in endings:
        message = f"the name must end in {listed(endings, 'or')}"
        raise click.BadParameter(message, param_hint="-o")


def as_argument(name: str | Path) -> str:
    """For a command that is printed for the user to type, on Windows as well."""
    text = printable(as_text(str(name)))
    if re.fullmatch(r"[\w./:+=@,-]+", text):
        return text
    return shlex.quote(text) if re.search(r'["$`!\\]', text) and os.name != "nt" else f'"{text}"'


def as_text(argument: str) -> str:
    """Under an ASCII locale, Python leaves the other letters of an argument as escaped bytes."""
    return argument.encode(errors="surrogateescape").decode(errors="replace")


def _split(ctx: click.Context, param: click.Parameter, given: tuple[str, ...]) -> dict[str, str]:
    settings: dict[str, tuple[str, str]] = {}
    for setting in given:
        name, sign, value = map(str.strip, as_text(setting).rpartition("="))
        if not sign:
            raise click.BadParameter('write it as --set "hand size=5"', ctx, param)
        _, first = settings.setdefault(name_key(name), (name, value))
        if first.casefold() != value.casefold():
            message = f'"{name}" is set twice, to {first} and to {value}'
            raise click.BadParameter(printable(message), ctx, param)
    return dict(settings.values())


rules_argument = click.argument("names", metavar="RULES...", nargs=-1, required=True)
set_option = click.option(
    "--set",
    "options",
    metavar="NAME=VALUE",
    multiple=True,
    callback=_split,
    help='Set an option, as in --set "hand size=5". Repeat it for other options.',
)
against_option = click.option(
    "--against",
    metavar="RULES",
    multiple=True,
    help="Compare with these rules: a game, then any house rules, each after its own --against. "
    "--set does not change them.",
)
