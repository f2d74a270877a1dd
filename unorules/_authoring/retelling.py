"""The lines of a what-if as people tell a dispute, turned into the lines of an example.

A rule file has one wording for each thing. A what-if is not kept, and its answer repeats each line
as it was understood, so it can take the wordings that the rulebook and the table use.
"""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from typing import Any

from attrs import evolve

from unorules._errors import NotationError, RuleError
from unorules._play.rules import Rules
from unorules._syntax import lexer
from unorules._syntax import tree as t
from unorules._syntax.outline import LINE_END, Line, outline
from unorules._syntax.sentence import read
from unorules._syntax.words import NUMERALS, Word, stem

_VERBS = {
    **dict.fromkeys(("has", "holds"), "holds"),
    **dict.fromkeys(("plays", "stacks"), "plays"),
    **dict.fromkeys(("chooses", "calls", "says", "shouts", "picks", "swaps"), "chooses"),
    **{verb: verb for verb in ("takes", "uses", "joins", "leaves")},
}
_IDLE = {"holds": ("got", "left"), "plays": ("card",), "chooses": ("hand", "with")}
_JOINTS = "and", "then", ",", "."


def retold(text: str, name: str, rules: Rules) -> tuple[list[Any], str]:
    """The steps of the lines that needed it, and the text with those lines left blank."""
    actions = {n.name.key: n for n in rules._checked.rules.nodes() if isinstance(n, t.Action)}
    steps: list[Any] = []
    rest = LINE_END.split(text)
    for line in outline(text, name, []).lines:
        if line.words and not line.children and not _read(line.words, line, rules):
            clauses = (_reworded(each, actions) for each in _clauses(line.words, actions))
            if all(said := [_read(words, line, rules) for words in clauses]):
                steps += map(_as_told, said)
                rest[line.span.line - 1] = ""
    return steps, "\n".join(rest)


def _as_told(step: Any) -> Any:
    """At the table, taking a penalty is drawing too. Only the game can tell which is meant."""
    is_a_draw = isinstance(step, t.Deed) and step.verb == "uses" and step.name == t.Name("draw")
    return evolve(step, verb="draws") if is_a_draw else step


def _read(words: list[Word], line: Line, rules: Rules) -> Any:
    """`None` unless it is a line of an example, whose bare cards are in the deck."""
    try:
        step = read(words, "example_line", line.span)
        for face in step.walk():
            if isinstance(face, t.Face) and face.typed:
                rules.card(face.text)
    except (lexer.Stuck, RuleError, NotationError):
        return None
    return step


def _clauses(words: list[Word], actions: Mapping[str, t.Action]) -> Iterator[list[Word]]:
    """Each begins with its player, who is the last one named if it has none."""

    def is_a_verb(at: int) -> bool:
        text = words[at].text.casefold() if at < len(words) else ""
        return text in _VERBS or (text.endswith("s") and stem(text) in actions)

    clause: list[Word] = []
    for at, word in enumerate(words):
        follows_a_joint = clause and clause[-1].stem in _JOINTS and word.stem not in _JOINTS
        if follows_a_joint and (is_a_verb(at) or is_a_verb(at + 1)):
            while clause and clause[-1].stem in _JOINTS:
                clause.pop()
            yield from [clause] if clause else []
            clause = clause[:1] if is_a_verb(at) else []
        clause.append(word)
    yield clause


def _reworded(words: list[Word], actions: Mapping[str, t.Action]) -> list[Word]:
    words = words[:1] + [word for word in words[1:] if word.stem not in ("a", "!")]
    if words[0].stem in ("top", "colour", "draw", "discard"):
        return [_word("the", words[0]), *words]
    if len(words) < 2:
        return words
    who, told, *rest = words
    verb = _VERBS.get(told.text.casefold(), "")
    rest = [word for word in rest if word.stem not in _IDLE.get(verb, ())]
    said = t.name_key(" ".join(word.text for word in rest))
    if verb == "chooses" and said in actions:
        return _using(who, told, actions[said], [])
    if not verb:
        return _using(who, told, actions[told.stem], rest) if told.stem in actions else words
    if verb == "holds" and [word.sort for word in rest] == ["number"]:
        rest.append(_word("cards", rest[0]))
    return [who, _word(verb, told), *rest]


def _using(who: Word, told: Word, action: t.Action, rest: list[Word]) -> list[Word]:
    """A count is for the rules to say, and so is the target of an action that names nobody."""
    move = [who, _word("uses", told), told._replace(sort="text", text=action.name.text, stem="")]
    rest = [n for n in rest if n.sort != "number" and n.stem not in (*NUMERALS, "card")]
    is_implied = len(rest) == 1 and not action.naming
    return move if is_implied or not rest else [*move, _word("on", told), *rest]


def _word(text: str, in_place_of: Word) -> Word:
    return in_place_of._replace(sort="word", text=text, stem=stem(text))
