"""`unorules list`"""

import click
from rich.console import Console
from rich.table import Table

from unorules._play.rules import bundled


@click.command("list")
def command() -> None:
    """Show the bundled games and house rules."""
    console, files = Console(markup=False, highlight=False), bundled()
    for kind, title in (("game", "Games"), ("house rules", "House rules")):
        table = Table(
            title=title, title_justify="left", title_style="bold", show_header=False, box=None
        )
        table.add_column(
            style="cyan", no_wrap=True, min_width=max(len(file.name) for file in files)
        )
        table.add_column()
        for file in files:
            if file.kind == kind:
                table.add_row(file.name, file.about)
        console.print(table, "")
