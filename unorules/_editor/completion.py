"""What can be typed next, the likeliest first.

The parser's table says which phrases can follow the words so far, so nothing is offered that
could not be part of a sentence. The bundled files say which of them are likely.
"""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from functools import cache, lru_cache
from typing import NamedTuple

from unorules._diagnostics import Span
from unorules._editor.names import Declared, sorts_after
from unorules._editor.usage import Usage, mark_of
from unorules._errors import RuleError
from unorules._syntax import lexer
from unorules._syntax.sentence import nameless, vocabulary
from unorules._syntax.tree import Name
from unorules._syntax.wording import Wording
from unorules._syntax.wording.english import agree, article, inflect
from unorules._syntax.words import Word, cut

_MOST = 40
_IMPOSSIBLE = Word("mark", "\0", "\0", 0, 0)
_QUOTE = re.compile('["\u201c\u201d]')
# Alone these say nothing, so each is offered together with what follows it.
_LEADING = (
    *("a", "the", "every", "no", "any", "your", "their", "another", "1", "2"),
    *("the next", "the top", "the player"),
)
_COUNTED = re.compile(r"(card|turn|point|round|player|time|deck)s?")
_TAKE_A_BARE_VERB = ("you", "they", "players", "opponents", "not", "may", "must", "can", "cannot")
_BARE_SORTS = {"WORD": "colour", "NAME": "player"}


class Completion(NamedTuple):
    """`text` takes the place of the line from `column` to `end`, and ends in a space if more
    must follow. `sort` is `phrase`, `line`, or the sort of name that it ends in."""

    text: str
    column: int
    end: int
    sort: str


class _Piece(NamedTuple):
    """`share` is a name's part of the chance that some name comes here."""

    text: str
    stack: lexer.Stack
    sort: str = "phrase"
    share: float = 1


def completions(
    source: str, cursor: int, start: str, names: Sequence[Declared], usage: Usage
) -> list[Completion]:
    """For the cursor at this column of a line. Earlier `names` are offered first."""
    before = source[: cursor - 1]
    quotes = [found.start() for found in _QUOTE.finditer(before)]
    in_quotes = len(quotes) % 2 == 1
    done = before[: quotes[-1]] if in_quotes else re.sub(r"(?<![\w-])[\w-]+$", "", before)
    try:
        words, comment = cut(Span("", 1, 1, 1, done))
    except RuleError:
        return []
    if comment is not None:
        return []
    end = cursor + (in_quotes and bool(_QUOTE.match(source, cursor - 1)))  # Editors close quotes.
    half = before[len(done) + in_quotes :].casefold()
    colons = [place for place, word in enumerate(words) if word.stem == ":"]
    if colons and start in ("rule_line", "statement_line"):
        if before.endswith(":"):
            return []  # What belongs to a heading usually goes on the next line.
        words, start = words[colons[-1] + 1 :], "statement_line"

    marks = [mark_of(word) for word in words]
    ranked: dict[str, tuple[float, Completion]] = {}
    for index, piece in _Offers(words, start, names).pieces():
        own, said = _words(piece.text), len(words) - index
        if len(own) <= said or [mark_of(word) for word in own[:said]] != marks[index:]:
            continue
        untyped = piece.text[own[said].column - 1 :]
        if not _goes_on_from(half, untyped.casefold(), in_quotes):
            continue
        column = words[index].column if said else len(done) + 1
        if piece.text[0] in ",:)'" and index:
            column = words[index - 1].end
        is_whole = lexer.after(piece.stack, lexer.END) or piece.text.endswith("(")
        chance = piece.share * usage.chance([start, *marks], map(mark_of, own[said:]))
        offer = Completion(piece.text + ("" if is_whole else " "), column, end, piece.sort)
        ranked.setdefault(untyped, (chance, offer))

    typed = before[words[0].column - 1 if words else len(done) :].casefold()
    for line in usage.habits[start]:
        if line.casefold().startswith(typed) and (rest := _words(line)[len(words) :]):
            chance = usage.chance([start, *marks], map(mark_of, rest))
            untyped = line[rest[0].column - 1 :]
            if untyped[0].isalnum():
                offer = Completion(untyped, len(done) + 1, end, "line")
                ranked.setdefault(untyped, (chance, offer))
    best = sorted(ranked.values(), key=lambda pair: -pair[0])
    return [completion for _, completion in best[:_MOST]]


def _goes_on_from(half: str, untyped: str, in_quotes: bool) -> bool:
    """A name can be begun without its quote, and in quotes any part of it finds it."""
    if in_quotes:
        return untyped.startswith('"') and half in untyped
    return untyped.lstrip('"').startswith(half)


class _Offers:
    def __init__(self, words: list[Word], start: str, names: Sequence[Declared]) -> None:
        self._start, self._names = start, names
        bare = {name.text.casefold() for name in names if name.sort in _BARE_SORTS.values()}
        # Any word parses as a colour, and "the next" would be on its way to "the next cards in".
        self._words = [
            nameless(word) if word.stem in vocabulary() and word.stem not in bare else word
            for word in words
        ]

    def pieces(self) -> Iterator[tuple[int, _Piece]]:
        """Each with the word at which it begins, for the last few words may be part of it."""
        for index, stacks in sorted(_reached(self._words, self._start).items()):
            begun = self._words[index].stem if index < len(self._words) else None
            for stack in stacks:
                for piece in self._after(self._words[:index], stack, begun):
                    yield from ((index, each) for each in self._whole(self._words[:index], piece))

    def _whole(self, words: list[Word], lead: _Piece) -> Iterator[_Piece]:
        if lead.text not in _LEADING or lexer.after(lead.stack, lexer.END):
            yield lead
        if lead.text not in _LEADING:
            return
        for piece in self._after([*words, *_words(lead.text)], lead.stack):
            if lead.text.isdecimal() and not _COUNTED.fullmatch(piece.text):
                continue
            if piece.sort == "colour" and (card := lexer.after(piece.stack, "CARD")):
                piece = piece._replace(text=f"{piece.text} card", stack=card)
            first = article(piece.text) if lead.text == "a" else lead.text
            yield piece._replace(text=f"{first} {piece.text}", share=piece.share * lead.share)

    def _after(
        self, words: list[Word], stack: lexer.Stack, begun: str | None = None
    ) -> Iterator[_Piece]:
        for phrase in lexer.every_phrase() if begun is None else lexer.phrases().get(begun, []):
            if moved := lexer.after(stack, phrase.terminal):
                yield _Piece(_in_agreement(words, phrase), moved)
        if begun is not None:
            return
        if moved := lexer.after(stack, "NUMBER"):
            yield from (_Piece(number, moved, share=0.5) for number in ("1", "2"))
        sorts = {"TEXT": sorts_after(words, self._start), "CARD_NAME": ("card",)}
        sorts |= {terminal: (sort,) for terminal, sort in _BARE_SORTS.items()}
        for terminal, wanted in sorts.items():
            if (moved := lexer.after(stack, terminal)) and (
                terminal != "NAME" or self._start == "example_line"
            ):
                named = {name.text: name.sort for name in self._names if name.sort in wanted}
                for rank, (text, sort) in enumerate(named.items()):
                    written = text if terminal in _BARE_SORTS else Wording().quoted(Name(text))
                    yield _Piece(written, moved, sort, 1 / (2 + rank))


def _in_agreement(words: list[Word], phrase: lexer.Phrase) -> str:
    """The grammar has one form of each verb and noun. This is the one that reads right here."""
    last = words[-1] if words else _IMPOSSIBLE
    if (last.sort == "number" or last.stem in ("a", "no")) and _COUNTED.fullmatch(phrase.text):
        return inflect(phrase.text, last.text != "1" and last.stem != "a")
    if words and phrase.terminal in _verbs():
        subject = next(
            (word for word in reversed(words) if word.stem in ("you", "they", "player")), last
        )
        cue = subject if last.stem in ("and", "or", "who") else last
        return agree(phrase.text, cue.text.casefold() in _TAKE_A_BARE_VERB)
    return phrase.text


def _reached(words: Sequence[Word], start: str) -> dict[int, list[lexer.Stack]]:
    try:
        lexer.tokens([*words, _IMPOSSIBLE], start)
    except lexer.Stuck as stuck:
        return stuck.reached
    raise AssertionError("the parser took an impossible word")


@cache
def _verbs() -> frozenset[str]:
    """The terminals that can follow `you`."""
    openings = ("you", "statement_line"), ("if you", "statement_line"), ("when you", "rule_line")
    return frozenset(
        phrase.terminal
        for opening, start in openings
        for stack in _reached(_words(opening), start)[len(opening.split())]
        for phrase in lexer.every_phrase()
        if phrase.text[0].isalpha() and lexer.after(stack, phrase.terminal)
    )


@lru_cache(maxsize=4096)
def _words(text: str) -> list[Word]:
    return cut(Span("", 1, 1, 1, text))[0]
