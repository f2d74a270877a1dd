"""Saying, in an author's words, why a line is no sentence."""

from __future__ import annotations

from collections.abc import Sequence

from unorules._diagnostics import Diagnostic, Span
from unorules._syntax import lexer
from unorules._syntax.words import Word


def explain(line: Span, words: Sequence[Word], start: str, stuck: lexer.Stuck) -> Diagnostic:
    index = max(stuck.reached)
    expected = sorted(
        {
            phrase.text
            for group in lexer.phrases().values()
            for phrase in group
            if any(lexer.after(stack, phrase.terminal) for stack in stuck.reached[index])
        }
    )
    hint = "Here could come: " + ", ".join(expected[:12]) if expected else None
    if index == len(words):
        at = line._replace(column=words[-1].end, end=words[-1].end + 1)
        return Diagnostic("this line stops too soon", at, hint)
    at = line._replace(column=words[index].column, end=words[index].end)
    return Diagnostic(f'"{words[index].text}" does not fit here', at, hint)
