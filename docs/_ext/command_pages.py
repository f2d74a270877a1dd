"""The `unorules-commands` directive: a section for each command, from its own help."""

from __future__ import annotations

import inspect
from typing import Any

import click
from docutils import nodes
from sphinx.application import Sphinx
from sphinx.util.docutils import SphinxDirective
from sphinx.util.typing import ExtensionMetadata

from unorules._cli import main


def _as_typed(text: str) -> nodes.paragraph:
    """Sphinx would make a dash of the `--` before an option."""
    return nodes.paragraph(text=" ".join(text.split()), support_smartquotes=False)


class _Commands(SphinxDirective):
    def run(self) -> list[nodes.Node]:
        top = click.Context(main, info_name="unorules")
        return [self._section(top, name) for name in main.list_commands(top)]

    def _section(self, top: click.Context, name: str) -> nodes.section:
        command: Any = main.get_command(top, name)
        context = click.Context(command, top, name)
        self.env.note_dependency(inspect.getfile(inspect.unwrap(command.callback)))
        usage = " ".join([context.command_path, *command.collect_usage_pieces(context)])

        section = nodes.section(ids=[name], names=[name])
        section += nodes.title(text=name)
        section += nodes.literal_block(usage, usage, language="text")
        section += map(_as_typed, inspect.cleandoc(command.help).split("\n\n"))
        options = [each for each in command.params if isinstance(each, click.Option)]
        entries = [
            nodes.definition_list_item(
                "",
                nodes.term("", "", nodes.literal(text=flags)),
                nodes.definition("", _as_typed(meaning)),
            )
            for flags, meaning in filter(None, (each.get_help_record(context) for each in options))
        ]
        if entries:
            section += nodes.definition_list("", *entries)
        return section


def setup(app: Sphinx) -> ExtensionMetadata:
    app.add_directive("unorules-commands", _Commands)
    return {"parallel_read_safe": True, "parallel_write_safe": True}
