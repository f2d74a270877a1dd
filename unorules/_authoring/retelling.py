"""The lines of a what-if as people tell a dispute, turned into the lines of an example.

A rule file has one wording for each thing. A what-if is not kept, and its answer repeats each line
as it was understood, so it can take the wordings that the rulebook and the table use.
"""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from itertools import dropwhile, product
from typing import Any

from attrs import evolve

from unorules._diagnostics import Diagnostic
from unorules._errors import NotationError, RuleError
from unorules._play.rules import Rules
from unorules._syntax import lexer
from unorules._syntax import tree as t
from unorules._syntax.outline import LINE_END, Line, outline
from unorules._syntax.sentence import read
from unorules._syntax.wording.english import agree
from unorules._syntax.words import NUMERALS, Word, stem

_VERBS = {
    **dict.fromkeys(("has", "holds"), "holds"),
    **dict.fromkeys(("plays", "stacks"), "plays"),
    **dict.fromkeys(("chooses", "calls", "says", "shouts", "picks", "swaps"), "chooses"),
    **{verb: verb for verb in ("takes", "uses", "joins", "leaves")},
}
# In small letters only, since Drew may be playing.
_OTHER_WORDS = {
    tuple(phrase.split()): verb
    for verb, phrases in {
        "is": "was",
        "has": "had, held",
        "plays": "played, stacked, lays, laid, puts down, put down, jumps in with, jumped in with, "
        "answers with, answered with, puts, put, goes out with, goes out on, went out with, "
        "went out on, finishes with, finished with",
        "chooses": "chose, called, said, shouted, picked, swapped",
        "draws": "drew, picks up, picked up",
        "takes": "took",
        "catches": "caught",
        "joins": "joined, arrives, arrived",
        "as": "face down as",
    }.items()
    for phrase in phrases.split(", ")
}
_IDLE = {"holds": ("got", "left"), "plays": ("card",), "chooses": ("hand", "with")}
_ON_THE_PILE = ("on", "it"), ("on", "top"), ("on", "that"), ("on", "top", "of", "it"), ("down",)
_OPEN_QUESTIONS = "who", "whose", "what", "how"
_JOINTS = "and", "then", "but", ",", "."
_FAILURES = ("forget", "to"), ("forgot", "to"), ("do", "not"), ("did", "not"), ("without",)


class Retelling:
    """`steps` are of the lines that needed it, and `rest` is the text with those left blank."""

    def __init__(self, text: str, name: str, rules: Rules) -> None:
        self._rules, ruleset = rules, rules._checked.rules
        self._actions = {n.name.key: n for n in ruleset.nodes() if isinstance(n, t.Action)}
        self._stuck_at: dict[int, Word] = {}
        self.steps: list[Any] = []
        rest = LINE_END.split(text)
        for line in outline(text, name, []).lines:
            if _is_an_open_question(line.words):
                rest[line.span.line - 1] = ""
            elif line.words and not line.children and not self._read(line.words, line):
                words = _less_omissions(_in_the_present(line.words, self._actions), self._actions)
                clauses = [each for each in _clauses(words, self._actions) if each[1:]]
                said = [self._read(self._reworded(each), line) for each in clauses]
                if all(said) and (said or len(words) < len(line.words)):
                    self.steps += map(_as_told, said)
                    rest[line.span.line - 1] = ""
        self.rest = "\n".join(rest)

    def moved_on(self, fault: Diagnostic) -> Diagnostic:
        """A line is at fault where retelling it stopped, if that got further than an example."""
        word = self._stuck_at.get(fault.line)
        if not word or word.column <= fault.column:
            return fault
        at = fault._at._replace(column=word.column, end=word.end)
        return evolve(fault, message=f'"{at.text}" does not fit here', at=at, hint=None)

    def _read(self, words: list[Word], line: Line) -> Any:
        """`None` unless it is a line of an example, whose bare cards are in the deck."""
        try:
            step = read(words, "example_line", line.span)
            for face in step.walk():
                if isinstance(face, t.Face) and face.typed:
                    self._rules.card(face.text)
        except lexer.Stuck as stuck:
            self._stuck_at[line.span.line] = words[min(max(stuck.reached), len(words) - 1)]
            return None
        except (RuleError, NotationError):
            return None
        return step

    def _reworded(self, words: list[Word]) -> list[Word]:
        words = [word for word in words if word.stem not in ("a", "!", "?") or word.text == "A"]
        words = self._with_piles(words)
        first = words[0]
        match [word.stem for word in words]:
            case ["there", "is", *card, "on", "top"] | ["there", "is", *card, "on", "the", "pile"]:
                return [*_words("the top card is", first), *words[2 : 2 + len(card)]]
            case [*card, "is", "on", "top"]:
                return [*_words("the top card is", first), *words[first.stem == "a" : len(card)]]
            case ["it", "is", _, "'s", "turn"]:
                return [words[2], *_words("is to move", words[-1])]
            case ["can" | "may" | "could", _, _, *_]:
                who, *deed = _as_a_deed([words[1], _as_done(words[2]), *words[3:]], self._actions)
                return [_word("expect", first), who, _word("may", first), *deed]
            case ["top" | "colour" | "draw" | "discard", *_]:
                return [
                    _word("the", first),
                    *(_word("is", n) if n.stem == ":" else n for n in words),
                ]
            case [_, _, *_]:
                return _as_a_deed(words, self._actions)
        return words

    def _with_piles(self, words: list[Word]) -> list[Word]:
        """The name of a pile needs no quotes, and `on the left pile` is `on "left"`."""
        for at, word in enumerate(words[1:], 1):
            before, after = words[:at], words[at + 1 :]
            if t.name_key(word.text) in self._rules._checked.rules.piles:
                name = word._replace(sort="text", stem="")
                match [each.stem for each in before], [each.stem for each in after]:
                    case [*_, "on"] | [*_, "on", "the"], [*rest]:
                        del before[len(before) - (before[-1].stem == "the") :]
                        return [*before, name, *after[rest[:1] == ["pile"] :]]
                    case _, ["pile", *_]:
                        return [*before, name, *after]
        return words


def _is_an_open_question(words: list[Word]) -> bool:
    """`Whose turn is it?` needs no line of its own, since the answer tells all that comes of it."""
    said = [word.text.casefold() for word in words]
    supposes = {"if", "when", "after"}.intersection(said)
    return len(said) > 2 and said[0] in _OPEN_QUESTIONS and said[-1] == "?" and not supposes


def _as_told(step: Any) -> Any:
    """At the table, taking a penalty is drawing too. Only the game can tell which is meant."""
    is_a_draw = isinstance(step, t.Deed) and step.verb == "uses" and step.name == t.Name("draw")
    return evolve(step, verb="draws") if is_a_draw else step


def _in_the_present(words: list[Word], actions: Mapping[str, t.Action]) -> list[Word]:
    texts, told, at = tuple(word.text for word in words), [], 0
    while at < len(words):
        found = (each for each in _OTHER_WORDS if texts[at : at + len(each)] == each)
        phrase, text = max(found, key=len, default=()), texts[at]
        done = [verb for verb in (text[:-1], text[:-2]) if verb in actions and text[-2:] == "ed"]
        verb = _OTHER_WORDS.get(phrase)
        if verb or done:
            told.append(_word(verb, words[at]) if verb else _as_done(_word(done[0], words[at])))
        else:
            told.append(words[at])
        at += len(phrase) or 1
    return told


def _less_omissions(words: list[Word], actions: Mapping[str, t.Action]) -> list[Word]:
    """`forgets to say uno` is no move. What comes of it is for the rules to say."""
    stems = tuple(word.stem or t.name_key(word.text) for word in words)
    for at, failure in product(range(1, len(words)), _FAILURES):
        after = at + len(failure)
        named = (n for n, each in enumerate(stems[after : after + 2], after) if each in actions)
        if stems[at:after] == failure and (last := next(named, None)):
            return [*_unjoined(words[:at]), *words[last + 1 :]]
    return words


def _unjoined(words: list[Word]) -> list[Word]:
    return list(dropwhile(lambda word: word.stem in _JOINTS, words[::-1]))[::-1]


def _clauses(words: list[Word], actions: Mapping[str, t.Action]) -> Iterator[list[Word]]:
    """Each begins with its player, who is the last one named if it has none."""

    def is_a_verb(at: int) -> bool:
        text = words[at].text.casefold() if at < len(words) else ""
        return text in _VERBS or (text.endswith("s") and stem(text) in actions)

    clause: list[Word] = []
    for at, word in enumerate(words):
        follows_a_joint = clause and clause[-1].stem in _JOINTS and word.stem not in _JOINTS
        is_the_colour = [n.stem for n in words[at : at + 3] if n.stem != "the"][:1] == ["colour"]
        if follows_a_joint and (is_a_verb(at) or is_a_verb(at + 1) or is_the_colour):
            clause = _unjoined(clause)
            yield clause
            clause = clause[:1] if is_a_verb(at) else []
        clause.append(word)
    yield clause


def _as_a_deed(words: list[Word], actions: Mapping[str, t.Action]) -> list[Word]:
    who, told, *rest = words
    verb = _VERBS.get(told.text.casefold(), "")
    rest = [word for word in rest if word.stem not in _IDLE.get(verb, ())]
    for ending in _ON_THE_PILE if verb == "plays" else ():
        if tuple(word.text for word in rest[-len(ending) :]) == ending:
            del rest[-len(ending) :]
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


def _words(text: str, in_place_of: Word) -> list[Word]:
    return [_word(each, in_place_of) for each in text.split()]


def _as_done(verb: Word) -> Word:
    """`play` as `plays`."""
    return _word(agree(verb.text, False), verb)
