"""From the bytes of a file to its text, however an editor saved it."""

from __future__ import annotations

import codecs

from unorules import _limits
from unorules._diagnostics import Diagnostic, Span
from unorules._errors import RuleError, SetupError

_BYTE_ORDER_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
    (codecs.BOM_UTF8, "utf-8-sig"),
)
_DOCUMENTS = (b"{\\rtf", b"PK\x03\x04", b"\xd0\xcf\x11\xe0", b"%PDF-")
_SAVE_AS_TEXT = "Save it as plain text, in UTF-8."


def decode(data: str | bytes, name: str) -> str:
    if not isinstance(data, str | bytes):
        raise SetupError(f"Rules are given as text, not as {type(data).__name__}.")
    if len(data) > _limits.TEXT_BYTES:
        raise too_much(name)
    if isinstance(data, str):
        return data
    if data.startswith(_DOCUMENTS):
        raise _refusal("this is a word processor's document, not plain text", name, _SAVE_AS_TEXT)
    for encoding in _encodings(data):
        try:
            text = data.decode(encoding)
        except UnicodeDecodeError:
            continue
        if "\0" not in text:
            return text
    raise _refusal("this file is not text in an encoding that can be read", name, _SAVE_AS_TEXT)


def too_much(name: str) -> RuleError:
    return _refusal("the rules are more than 1 MB of text, which is the limit", name)


def _encodings(data: bytes) -> list[str]:
    marked = [encoding for mark, encoding in _BYTE_ORDER_MARKS if data.startswith(mark)]
    if not marked and b"\0" in data[:200]:
        return ["utf-16-le" if data[1::2].count(0) > data[::2].count(0) else "utf-16-be"]
    return marked[:1] or ["utf-8", "cp1252"]


def _refusal(message: str, name: str, hint: str | None = None) -> RuleError:
    return RuleError([Diagnostic(message, Span(name, 1, 1, 1, ""), hint)])
