"""`unorules lsp`"""

from __future__ import annotations

import click

from unorules._play.rules import load


@click.command("lsp")
@click.option(
    "--on",
    "game",
    metavar="GAME",
    help="The game that house rules go on. Otherwise it is the first bundled game that they fit.",
)
def command(game: str | None) -> None:
    """Give an editor help with rule files.

    This is a language server, on standard input and output. It needs the extra "editor".
    """
    try:
        from unorules._editor.server import Server
    except ModuleNotFoundError as missing:
        raise click.ClickException(
            f'the language server needs {missing.name}: pip install "unorules[editor]"'
        ) from None
    if game is not None:
        load(game)
    Server(game).start_io()
