"""The open question, as a program sees it. Its words are the same for everyone."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING, cast

from attrs import field, frozen

from unorules._check.card import Card
from unorules._diagnostics import printable
from unorules._engine import legal, placing
from unorules._engine.codes import A_PLAYER, KINDS
from unorules._engine.moves import Move
from unorules._engine.program import Program, Way
from unorules._engine.state import Asking, State
from unorules._play.seeing import frames
from unorules._play.telling.events import REFEREE, as_a_sentence
from unorules._play.telling.speech import Speech, SpeechNow, cited
from unorules._syntax import tree as t
from unorules._syntax.wording.english import listed

if TYPE_CHECKING:
    from unorules.types import QuestionDetails, QuestionKind, QuestionReason

_BY_NAME = (
    *("chosen player", "chosen card", "chosen pile", "named card"),
    *("the chosen colour", "the chosen number"),
)
_BOOKKEEPING = t.Mark, t.Unmark, t.Remember


@frozen(repr=False)
class Question:
    """What the game is asking. `kind` is `colour`, `player`, `card`, `number` or `option`.

    `choices` is the moves that answer it, and is empty in the view of anyone who is not asked.
    `reason` is a stable code, `details` has the numbers and rule behind it, and `plain_text` is
    its words without that rule's name and line. While a play waits for its pile or its claim,
    `card` is the one being played, and only its player sees it.
    """

    seat: int
    kind: QuestionKind
    choices: tuple[Move, ...]
    _text: str
    plain_text: str
    reason: QuestionReason
    details: QuestionDetails = field(hash=False)
    card: Card | None = None

    def __str__(self) -> str:
        return self._text

    def __repr__(self) -> str:
        return f"<Question {self.kind!r} for seat {self.seat}: {self._text}>"


def open_question(s: State, names: Sequence[str], viewer: int = REFEREE) -> Question | None:
    asking = s.question
    if asking is None:
        return None
    choices = asking.moves if viewer in (asking.seat, REFEREE) else ()
    words = as_a_sentence(asked(s, names))
    texts = printable(f"{words} {cited(s.program, asking.origin)}."), printable(f"{words}.")
    is_seen = choices and placing.is_placing(s)
    card = s.program.deck.cards[placing.waiting_card(s)] if is_seen else None
    kind = cast("QuestionKind", KINDS[asking.kind])
    return Question(asking.seat, kind, choices, *texts, *_as_data(s, asking), card)


def _as_data(s: State, asking: Asking) -> tuple[QuestionReason, QuestionDetails]:
    rule, file, line, node = s.program.origins[asking.origin]
    how_many, secret = t.HowMany("exactly", t.Literal(1)), False
    reason: QuestionReason
    match node:
        case t.Choose(_, choice):
            reason, how_many = "choose", getattr(choice, "how_many", how_many)
            secret = asking.hidden
        case t.Offer():
            reason, secret = "offer", asking.hidden
        case t.CallColour():
            reason = "call a colour"
        case t.PileDeclaration():
            reason = "name a pile"
        case t.Claim():
            reason = "make a claim"
        case _ if _on_offer(s, asking.seat, s.program.must_add):
            reason = "must add"
        case _:
            reason, how_many = "may add", t.HowMany("any")
    count = how_many.number and s.program.checked.rules.constant(how_many.number)
    details = {"bound": how_many.bound, "count": count, "chosen": frames.progress(s)[1]}
    place = {"rule": rule, "file": file, "line": line}
    return reason, cast("QuestionDetails", {**details, "secret": secret, **place})


def asked(s: State, names: Sequence[str]) -> str:
    """Who must choose what, and what will come of it."""
    assert s.question is not None
    program, seat, origin = s.program, s.question.seat, s.question.origin
    node, (you, picked) = program.origins[origin].node, frames.progress(s)
    who = names[seat]
    roles = {"you": names[you]} if you >= 0 else {}
    if getattr(node, "who", None) == t.Role("you"):
        roles["you"] = who
    elif s.question.kind != A_PLAYER:
        roles["that player"] = who
    later = Speech(program, roles)
    match node:
        case t.Choose(_, t.FaceChoice(kinds), secret):
            words = f"{who} must name {later.a_card(kinds)}" + " in secret" * secret
        case t.Choose(_, choice, secret):
            to_the_chooser = Speech(program, {"you": "they"} if you == seat else roles)
            words = f"{who} must choose {to_the_chooser.choice(choice)}" + " in secret" * secret
            words += f", and has chosen {picked}" if picked else ""
        case t.Offer(_, body, otherwise):
            words = f"{who} must choose yes or no. If yes, {_in_one_line(later, body)}"
            words += f". If no, {_in_one_line(later, otherwise)}" if otherwise else ""
        case t.CallColour():
            words = f"{who} must choose the {later.colour_word()} to be in force"
        case t.PileDeclaration():
            words = f"{who} must choose a pile to play the card on"
        case t.Claim():
            words = f"{who} must choose what to play the card as"
            words += ", face down" * all(claim.face_down for claim in program.claims)
        case _:
            words = f"{who} {_more_cards(s, seat)}"
    if outcome := _what_comes_of_it(program, node):
        words += f". Then {_in_one_line(later, [outcome])}"
    return words


def _more_cards(s: State, seat: int) -> str:
    if required := _on_offer(s, seat, s.program.must_add):
        return f"must add {listed(dict.fromkeys(required), 'or')} to the play"
    cards = listed(dict.fromkeys(_on_offer(s, seat, s.program.add) or ["a card"]), "or")
    return f"may add {cards} to the play, or choose done"


def _on_offer(s: State, seat: int, way: Way) -> list[str]:
    speech, s = SpeechNow(s), s.copy()
    clauses = (each for each in way.grants if legal.is_in_sight(s, seat, each))
    nodes = (s.program.origins[clause.origin].node for clause in clauses)
    return [speech.a_card(node.kinds) for node in nodes if isinstance(node, t.Permission)]


def _what_comes_of_it(program: Program, node: t.Node) -> t.Statement | None:
    """The first line after the question, other than a question, that uses an answer."""
    if not isinstance(node, t.Choose | t.CallColour):
        return None
    for line in _lines_after(program, node):
        if not isinstance(line, t.Choose) and any(_uses(each, node) for each in line.walk()):
            is_bookkeeping = any(isinstance(each, _BOOKKEEPING) for each in line.walk())
            return None if is_bookkeeping else line
    return None


def _uses(phrase: t.Node, question: t.Node) -> bool:
    role = getattr(phrase, "role", None)
    if isinstance(question, t.CallColour):
        return role == "the colour in force"
    return isinstance(phrase, t.WasChosen | t.Chose | t.ChosenSymbol) or role in _BY_NAME


def _lines_after(program: Program, node: t.Node) -> t.Block:
    blocks = [card.effect for card in program.checked.rules.cards.values()]
    for origin in program.origins:
        if (
            origin.node.at == node.at
            and origin.node != node
            and isinstance(origin.node, t.Statement)
        ):
            return (origin.node,)  # `you discard 2 cards` is a question, and then this.
        blocks += getattr(origin.node, "body", ()), getattr(origin.node, "otherwise", ())
    rests = (block[n + 1 :] for block in blocks for n, line in enumerate(block) if line is node)
    return next(rests, ())


def _in_one_line(speech: Speech, block: Sequence[t.Statement]) -> str:
    lines = []
    for line in block:
        if not isinstance(line, t.Prose | t.Advice):
            body = _in_one_line(speech, getattr(line, "body", ()))
            said = f"{speech.statement(line)}, {body}" if body else speech.statement(line)
            otherwise = _in_one_line(speech, getattr(line, "otherwise", ()))
            lines.append(f"{said}, but otherwise {otherwise}" if otherwise else said)
    return ", and ".join(lines)
