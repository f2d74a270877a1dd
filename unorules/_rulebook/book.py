"""The public face of rulebooks."""

from __future__ import annotations

from attrs import field, frozen

from unorules._errors import SetupError
from unorules._play.rules import Rules
from unorules._rulebook.changes import differences
from unorules._rulebook.chapters import Chapters
from unorules._rulebook.document import Document
from unorules._rulebook.writers import html, markdown, rst


@frozen(repr=False)
class Rulebook:
    """Rules in English, ready to be written in any of three formats. Get one from `rulebook`."""

    _document: Document = field(alias="_document")

    def to_html(self) -> str:
        """One page that needs no other file, for a phone or a printer."""
        return html.page(self._document)

    def to_markdown(self, *, pictures: bool = True) -> str:
        """CommonMark with pipe tables. The pictures are inside it, unless they are left out."""
        return markdown.write(self._document, pictures)

    def to_rst(self, *, pictures: bool = True) -> str:
        """reStructuredText. The pictures are inside it, unless they are left out."""
        return rst.write(self._document, pictures)

    def __repr__(self) -> str:
        return f"<Rulebook {self._document.title!r}>"

    def _repr_html_(self) -> str:
        return html.fragment(self._document)


def rulebook(rules: Rules, *, against: Rules | None = None) -> Rulebook:
    """The rulebook of a game with its house rules and options.

    With `against`, it tells only what is different from those other rules.
    """
    for given in (rules,) if against is None else (rules, against):
        if not isinstance(given, Rules):
            kind = type(given).__name__
            raise SetupError(f"A rulebook is made from what load() returns, not from {kind}.")
    chapters = Chapters(rules)
    return Rulebook(
        chapters.book() if against is None else differences(chapters, Chapters(against))
    )


def reference_card(rules: Rules) -> str:
    """As HTML for a notebook."""
    return html.fragment(Chapters(rules).card_alone())
