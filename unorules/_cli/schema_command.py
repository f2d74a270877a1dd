"""`unorules schema`"""

import json

import click


@click.command("schema")
@click.argument("what", type=click.Choice(["view", "event", "save", "report"]))
def command(what: str) -> None:
    """Print the JSON Schema of a view, an event, a save or a report.

    It is of draft 2020-12. That of a report also covers a comparison and a sweep. It needs the
    extra "schema".
    """
    try:
        from unorules._schemas import schema
    except ModuleNotFoundError as missing:
        raise click.ClickException(
            f'the schemas need {missing.name}: pip install "unorules[schema]"'
        ) from None
    click.echo(json.dumps(schema(what), indent=2))
