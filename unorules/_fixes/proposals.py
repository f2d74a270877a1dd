"""What might mend a fault: the remedies that it states, or else another reading of its line."""

from __future__ import annotations

import re
from collections.abc import Iterator
from typing import NamedTuple

from attrs import evolve

from unorules._combine.sources import Recipe, declarations, stem_of
from unorules._diagnostics import NOWHERE, Diagnostic, Remedy, Span, meant_by
from unorules._fixes.draft import Draft, Written
from unorules._fixes.names import names_in
from unorules._fixes.readings import Meant, readings
from unorules._syntax import tree as t
from unorules._syntax.wording import Wording

# Doubts, in hundredths. A word that is left out counts for about 100.
_A_NEAR_NAME = 50
_FOR_A_SENTENCE = 60  # The most by which a reading may stray from a line that is one already
_AS_LIKELY, _TOLD_APART = 5, 25
_AFTER_A_GIST, _A_GIST_AFTER = 110, 30  # A gist's doubt starts below nothing.


class Proposal(NamedTuple):
    """`written` is `None` if there is no place for it. `line` is the one that it changes."""

    written: Written | None
    line: int
    why: str = ""
    meant: Meant | None = None


class Proposer:
    """The caller adds to `taken` each proposal that proves to work."""

    def __init__(self, fault: Diagnostic, file: str, text: str, recipe: Recipe) -> None:
        self.fault, self.file, self.text, self.recipe = fault, file, text, recipe
        self.taken: list[Proposal] = []

    def proposals(self) -> Iterator[Proposal]:
        fault = self.fault
        for new, given, why in (*fault._remedies, *self._doing_without()):
            at = given or fault._at
            if at == NOWHERE or at.file == self.file:
                text = _replaced(at, new) if at.file else new
                yield Proposal(Draft(self.text, at.line).with_text(text), at.line, why)
        if fault.file != self.file or self.taken:
            return
        draft = Draft(self.text, fault.line)
        if draft.is_at(fault.line) and fault.severity == "error":
            yield from (Proposal(w, fault.line, "indented") for w in draft.with_other_margins())
            if draft.is_misplaced():
                yield Proposal(draft.with_text(draft.typed()), fault.line)
        if draft.is_at(fault.line) and not self.taken:
            for meant in self._in_order(self._readings(draft)):
                if self._is_worth_offering(meant):
                    yield Proposal(draft.with_text(meant.text), fault.line, meant.why, meant)

    def _in_order(self, found: Iterator[Meant]) -> Iterator[Meant]:
        """The likeliest first, with no remark twice. A second without any waits for the rest."""
        waiting = []
        for meant in sorted(found, key=lambda each: each.doubt):
            if self._is_told_apart(meant):
                yield meant
            elif not meant.why:
                waiting.append(meant)
        yield from waiting

    def _is_told_apart(self, meant: Meant) -> bool:
        return all(meant.why != each.why for each in self._of_its_sort(meant))

    def _of_its_sort(self, meant: Meant) -> list[Meant]:
        taken = (each.meant for each in self.taken)
        return [each for each in taken if each and each.is_gist == meant.is_gist]

    def _readings(self, draft: Draft) -> Iterator[Meant]:
        fault = self.fault
        if name := meant_by(fault.hint):
            # The message quotes the wrong name, which may be only a part of the marked text.
            for wrong in re.findall(r'"(.+?)"', fault.message):
                mended = re.sub(
                    re.escape(wrong), lambda _: name, fault._at.text, count=1, flags=re.I
                )
                yield Meant(_A_NEAR_NAME, _replaced(fault._at, mended))
        if fault.severity == "error":
            found = readings(draft.typed(), draft.place(), names_in(self.recipe))
            yield from (each for each in found if fault._misread or each.stray <= _FOR_A_SENTENCE)

    def _is_worth_offering(self, meant: Meant) -> bool:
        """Beside the best, a reading must fit the words as well, or nearly if it is told apart."""
        best = self.taken[0].meant if self.taken else None
        if best is None:
            return True
        if meant.unread and not best.unread:
            return False
        if not (alike := self._of_its_sort(meant)):
            return meant.stray <= best.stray + (_AFTER_A_GIST if best.is_gist else _A_GIST_AFTER)
        leeway = _TOLD_APART * (1 + meant.is_gist) if self._is_told_apart(meant) else _AS_LIKELY
        return meant.stray <= alike[0].stray + leeway

    def _doing_without(self) -> Iterator[Remedy]:
        """A fault or a warning in a bundled file goes if the author no longer uses that file."""
        places = self.fault, *self.fault.related
        bundled = {source.name for source in self.recipe.sources if source.bundled}
        blamed = {stem_of(each.file) for each in places if self.fault.file in bundled}
        own = (source for source in self.recipe.sources if source.name == self.file and blamed)
        for line in (line for source in own for line in declarations(source.tree())):
            for name in line.files if isinstance(line, t.Uses) else ():
                if name.key in blamed and isinstance(line, t.Uses):
                    rest = tuple(each for each in line.files if each is not name)
                    text = Wording().say(evolve(line, files=rest)) if rest else ""
                    yield Remedy(text, line.at, f'without "{name.text}"')


def _replaced(at: Span, new: str) -> str:
    """The line, without its margin."""
    return at.source[: at.column - 1].lstrip() + new + at.source[at.end - 1 :]
