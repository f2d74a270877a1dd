"""The public face of rulebooks."""

from __future__ import annotations

from attrs import field, frozen

from unorules._errors import SetupError
from unorules._play.rules import Rules
from unorules._rulebook.changes import differences
from unorules._rulebook.chapters import whole_book
from unorules._rulebook.document import Document, finished
from unorules._rulebook.handout import Handout
from unorules._rulebook.passage_order import Telling
from unorules._rulebook.rules_in_force import RulesInForce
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


def rulebook(rules: Rules, *, against: Rules | None = None, handout: bool = False) -> Rulebook:
    """The rulebook of a game with its house rules and options.

    With `handout`, it is only the players' page, with which the referees' book opens. With
    `against`, it tells only what is different from those other rules.
    """
    for given in (rules,) if against is None else (rules, against):
        if not isinstance(given, Rules):
            kind = type(given).__name__
            raise SetupError(f"A rulebook is made from what load() returns, not from {kind}.")
    telling = Telling(RulesInForce(rules._checked))
    if against is not None:
        return Rulebook(differences(telling, Telling(RulesInForce(against._checked)), handout))
    if handout:
        return Rulebook(finished(Handout(telling, telling.passages()).document, links=False))
    return Rulebook(whole_book(rules, telling))
