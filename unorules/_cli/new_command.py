"""`unorules new`"""

import re
from pathlib import Path

import click

from unorules._authoring.starter import starter
from unorules._cli.arguments import as_argument, as_text
from unorules._combine.sources import is_file_name, stem_of
from unorules._play.rules import load
from unorules._syntax.wording.english import capitalised


@click.command("new")
@click.argument("file")
@click.option(
    "--on",
    "game",
    metavar="GAME",
    default="classic",
    show_default=True,
    help="The game that the house rules are for.",
)
@click.pass_context
def command(ctx: click.Context, file: str, game: str) -> None:
    """Write a commented house-rule file to start from.

    Nothing is ever overwritten.
    """
    path = Path(file if is_file_name(file) else f"{file}.uno")
    title = " ".join(re.findall(r"[^\W_]+", stem_of(as_text(path.name)))) or "our rules"
    game_name, file_name = as_argument(game), as_argument(path)
    text = starter(load(game), game_name, file_name, capitalised(title))
    try:
        _create(path, text.encode())
    except FileExistsError:
        click.echo(f"error: {file_name} is already there, and is left as it is", err=True)
        ctx.exit(1)
    click.echo(f"Wrote {file_name}. Edit it, then try it with:")
    click.echo(f"  unorules check {game_name} {file_name}")


def _create(path: Path, data: bytes) -> None:
    file = path.open("xb")
    try:
        with file:
            file.write(data)
    except OSError:
        path.unlink()
        raise
