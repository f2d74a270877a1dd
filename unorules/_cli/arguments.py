"""What the commands that take rules have in common."""

from __future__ import annotations

from collections.abc import Sequence

import click

from unorules._play.rules import Options, Rules, load


def load_and_warn(names: Sequence[str], options: Options | None = None) -> Rules:
    rules = load(*names, options=options)
    for warning in rules.warnings:
        click.echo(f"{warning}\n", err=True)
    return rules


def _split(ctx: click.Context, param: click.Parameter, given: tuple[str, ...]) -> dict[str, str]:
    for setting in given:
        if "=" not in setting:
            raise click.BadParameter('write it as --set "hand size=5"', ctx, param)
    return {name.strip(): value for name, _, value in (each.rpartition("=") for each in given)}


rules_argument = click.argument("names", metavar="RULES...", nargs=-1, required=True)
set_option = click.option(
    "--set",
    "options",
    metavar="NAME=VALUE",
    multiple=True,
    callback=_split,
    help='Set an option, as in --set "hand size=5". May be repeated.',
)
against_option = click.option(
    "--against",
    metavar="RULES",
    multiple=True,
    help="Compare with these rules: a game, then house rules, each after its own --against.",
)
