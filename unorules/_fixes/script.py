"""The outputs of the phrasebook: filling their slots, and setting them out as lines."""

from __future__ import annotations

import re
from collections.abc import Mapping

from unorules._fixes.phrasebook import SLOT

_QUOTED = r'"[^"]*"'
_LINE = re.compile(rf'(?:{_QUOTED}|[^";\[\]])+')
_PIECE = re.compile(rf"{_LINE.pattern}|[\[\]]")
_FIRST = re.compile(rf"{_QUOTED}|\^((?:{_QUOTED}|[^^])*)\^")
_WHY = re.compile(rf"{_QUOTED}|<([^>]*)>")
_SUBJECT = re.compile(rf"{_QUOTED}|(@[sp]?)")
_BESIDE = re.compile(rf"{_QUOTED}|%((?:{_QUOTED}|[^%])*)%")
_SEVERAL = re.compile(r"every |both |your (opponents|team)|the next \S+ players|the chosen")
_SOMEONE = re.compile(r"\b(player|opponent|dealer|winner|loser|attacker|victim|partner)")
_OWNED = re.compile(
    r"the( hand| score| round score) of (you|they|th(?:e \w+|at) player)\b(?!s| who| with)"
)
_OWNERS = {"you": "your", "they": "that player's"}
# The language's "that player" is never one who was only the object of a line.
_MENTIONED = re.compile(r" *(?:you|show) .*(the (?:next|previous) player|the dealer)")
_THEY = re.compile(rf"{_QUOTED}|\b(they|their|that player)\b")


def filled(output: str, texts: Mapping[str, str]) -> str:
    def value(slot: re.Match[str]) -> str:
        name, sign, rest = slot.groups()
        if name not in texts:
            return rest if sign == "=" else slot[0]
        if sign == "@":
            return _done_by(texts[name], texts.get(rest, rest))
        if sign in ("+", "-"):
            return str(int(texts[name]) + int(sign + rest)) if texts[name].isdecimal() else slot[0]
        return texts[name]

    return SLOT.sub(value, output) if "{" in output else output


def set_out(text: str, they_are_you: bool) -> tuple[str, dict[str, int]]:
    """The indented lines, and the remarks that tell this reading from another, with their costs.

    With `they_are_you`, no line above has named a player whom "they" could mean.
    """
    costed = (remark.partition("~") for remark in _WHY.findall(text) if remark)
    remarks = {remark: int(tenths) for remark, _, tenths in costed}
    text = "; ".join([_without(_BESIDE, text), *filter(None, _BESIDE.findall(text))])
    lines: list[str] = []
    depth = 0
    for piece in _PIECE.findall(_done_by(_without(_WHY, text), "you")):
        depth += (piece == "[") - (piece == "]")
        if piece not in "[]" and piece.strip():
            line = _as_you(piece) if they_are_you else piece
            if lines and (mentioned := _MENTIONED.match(lines[-1])):
                line = re.sub(r"^ *(they|that player)\b(?!')", mentioned[1], line)
            they_are_you &= piece.lstrip().startswith("when") or not _SOMEONE.search(line)
            lines.append("  " * depth + _polished(line))
    return "\n".join(lines), remarks


def _polished(line: str) -> str:
    """A slot gives `the hand of you`, which is a sentence but is not English."""
    line = re.sub(r"^they\b", "that player", " ".join(line.split()).replace(" 's", "'s"))
    return _OWNED.sub(lambda found: _OWNERS.get(found[2], f"{found[2]}'s") + found[1], line)


def _as_you(line: str) -> str:
    def pronoun(found: re.Match[str]) -> str:
        if not found[1] or _SOMEONE.search(line, 0, found.start()):
            return found[0]
        return "your" if found[1] == "their" else "you"

    return _THEY.sub(pronoun, line)


def _done_by(deeds: str, who: str) -> str:
    """The player is named once. After that it is "that player", who may no longer be next."""
    plain = _without(_WHY, _without(_FIRST, who)).strip()
    again = plain if plain == "you" or _SEVERAL.match(plain) else "that player"
    names = iter([who])

    def subject(found: re.Match[str]) -> str:
        if found[1] in ("@s", "@p"):
            return {"@s": ("their", "your"), "@p": ("they", "you")}[found[1]][plain == "you"]
        return next(names, again) if found[1] else found[0]

    return _SUBJECT.sub(subject, _LINE.sub(_with_firsts_first, deeds))


def _with_firsts_first(line: re.Match[str]) -> str:
    firsts = dict.fromkeys(filter(None, _FIRST.findall(line[0])))
    return "; ".join([*firsts, _without(_FIRST, line[0])])


def _without(marked: re.Pattern[str], text: str) -> str:
    return marked.sub(lambda found: found[0] if found[1] is None else "", text)
