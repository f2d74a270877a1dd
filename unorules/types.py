"""The shapes of what a game hands out as JSON values, for type checkers and for the schemas.

`docs/formats.md` says what each key means. Later releases may add keys, kinds and reasons.
"""

from typing import Literal, NotRequired

from typing_extensions import TypedDict  # Before Python 3.12, Pydantic can read no other.

__all__ = [
    "ActionEvent",
    "AnnounceEvent",
    "AnswersEvent",
    "CancelEvent",
    "ChanceEvent",
    "ChooseEvent",
    "ClaimDict",
    "CloseEvent",
    "ColourEvent",
    "CounterEvent",
    "DealEvent",
    "DealNextEvent",
    "DrawEvent",
    "EndTurnEvent",
    "EventDict",
    "EventKind",
    "FinishEvent",
    "GoNextEvent",
    "JoinEvent",
    "JoinRoundEvent",
    "KnockOutEvent",
    "LeaveEvent",
    "LoseTurnEvent",
    "MatchOverEvent",
    "OweEvent",
    "PileDict",
    "PileKind",
    "PlayEvent",
    "QuestionDetails",
    "QuestionDict",
    "QuestionKind",
    "QuestionReason",
    "RefusalDetails",
    "RefusalReason",
    "RememberEvent",
    "RevealEvent",
    "ReverseEvent",
    "RoundEvent",
    "RoundOverEvent",
    "ScoreEvent",
    "ShowEvent",
    "ShuffleEvent",
    "SwapSeatsEvent",
    "TakeEvent",
    "TransferEvent",
    "TurnOverEvent",
    "TurnUpEvent",
    "ViewDict",
]

_Place = int | str  # A seat's hand, or a pile such as "draw_pile" or 'pile "market"'
_Remembered = str | int | None
_Answer = tuple[int, list[str]]  # In JSON, and in Python too, the pair is a list.

RefusalReason = Literal[
    "match over",
    "left the match",
    "out of the round",
    "stale",
    "no move",
    "one at a time",
    "question open",
    "not a choice",
    "nothing asked",
    "not your turn",
    "not held",
    "does not fit",
    "penalty owed",
    "nothing owed",
    "forbidden by a rule",
    "condition not met",
    "wrong target",
    "host only",
    "players only",
    "not understood",
    "ambiguous",
    "table full",
    "name taken",
    "game of teams",
    "faulty rule",
    "other",
]
QuestionReason = Literal[
    "call a colour", "choose", "offer", "may add", "must add", "name a pile", "make a claim"
]
EventKind = Literal[
    "round",
    "deal",
    "turn up",
    "play",
    "reveal",
    "action",
    "choose",
    "answers",
    "chance",
    "colour",
    "draw",
    "transfer",
    "shuffle",
    "show",
    "close",
    "turn over",
    "owe",
    "take",
    "cancel",
    "lose turn",
    "end turn",
    "go next",
    "deal next",
    "reverse",
    "swap seats",
    "announce",
    "counter",
    "remember",
    "score",
    "finish",
    "knock out",
    "join",
    "join round",
    "leave",
    "round over",
    "match over",
]
QuestionKind = Literal["colour", "player", "card", "number", "option"]
PileKind = Literal["pile", "draw pile", "discard pile"]


class RefusalDetails(TypedDict, total=False):
    """The `details` of an error. Which keys it has depends on its `reason`."""

    seat: int | None
    move: str | None
    card: str | None
    target: int | None
    step: int
    to_move: int | None
    top: str | None
    colour: str | None
    owed: int
    rule: str | None
    file: str | None
    line: int | None
    candidates: list[str]


class QuestionDetails(TypedDict):
    """`Question.details`. They are the same for everyone."""

    bound: Literal["exactly", "up to", "all but", "any"]
    count: int | None
    chosen: int
    secret: bool
    rule: str
    file: str
    line: int


class QuestionDict(TypedDict):
    """The `question` of a view."""

    seat: int
    kind: QuestionKind
    text: str
    plain_text: str
    reason: QuestionReason
    details: QuestionDetails
    choices: list[str]
    card: str | None


class PileDict(TypedDict):
    """One of the `piles` of a view."""

    name: str
    kind: PileKind
    seats: list[int]
    face_up: bool
    cards: list[str | None]
    backs: list[str | None]
    colour: str | None
    in_play: bool
    closed: bool
    counters: dict[str, int | None]


class ClaimDict(TypedDict):
    """One of the `claims` of a view."""

    pile: str | None
    depth: int
    card: str
    really: str | None
    face_down: bool


class ViewDict(TypedDict):
    """What `View.to_dict` gives: all that one seat may know at one step."""

    rules: str
    seat: int | None
    players: list[str]
    teams: list[list[int]]
    seating: list[int]
    step: int
    round: int
    dealer: int
    to_move: int | None
    hand: list[str]
    hand_backs: list[str]
    hand_sizes: list[int]
    legal_moves: list[str]
    question: QuestionDict | None
    top: str | None
    colour: str | None
    direction: Literal[1, -1]
    owed: int
    present: list[int]
    active: list[int]
    scores: list[int]
    is_over: bool
    winner: int | None
    winners: list[int]
    discard_pile: list[str]
    draw_pile_size: int
    aside_size: int
    known: list[list[str]]
    known_draw_pile: list[str | None]
    known_aside: list[str]
    backs: list[list[str]]
    draw_pile_backs: list[str | None]
    marks: dict[str, list[int | None]]
    remembered: dict[str, _Remembered | list[_Remembered]]
    counters: dict[str, int | list[int | None] | None]
    piles: list[PileDict]
    claims: list[ClaimDict]


class _Event(TypedDict):
    step: int
    rule: str
    file: str
    line: int
    text: str


class _OfASeat(_Event):
    seat: int


class _OfTheTable(_Event):
    seat: None


class _OfEither(_Event):
    seat: int | None


class RoundEvent(_OfASeat):
    kind: Literal["round"]
    round: int


class DealEvent(_OfASeat):
    kind: Literal["deal"]
    count: int
    cards: list[str] | None


class TurnUpEvent(_OfTheTable):
    kind: Literal["turn up"]
    card: str
    rejected: list[str]
    pile: NotRequired[str]


class PlayEvent(_OfASeat):
    kind: Literal["play"]
    card: str
    out_of_turn: bool
    pile: NotRequired[str]
    face_down: NotRequired[bool]
    really: NotRequired[str | None]


class RevealEvent(_OfTheTable):
    kind: Literal["reveal"]
    card: str
    really: str | None
    viewers: list[int]


class ActionEvent(_OfASeat):
    kind: Literal["action"]
    action: str
    target: int | None


class ChooseEvent(_OfASeat):
    kind: Literal["choose"]
    choice: str | None


class AnswersEvent(_OfTheTable):
    kind: Literal["answers"]
    answers: list[_Answer]


class ChanceEvent(_OfTheTable):
    kind: Literal["chance"]
    choices: list[str] | None


class ColourEvent(_OfEither):
    kind: Literal["colour"]
    colour: str


class DrawEvent(_OfASeat):
    kind: Literal["draw"]
    source: NotRequired[str]
    count: int
    cards: list[str] | None


class TransferEvent(_OfTheTable):
    kind: Literal["transfer"]
    source: _Place
    target: _Place
    count: int
    cards: list[str] | None


class ShuffleEvent(_OfTheTable):
    kind: Literal["shuffle"]
    count: int


class ShowEvent(_OfTheTable):
    kind: Literal["show"]
    source: _Place
    viewers: list[int]
    count: int
    cards: list[str] | None


class CloseEvent(_OfTheTable):
    kind: Literal["close"]
    pile: str
    closed: bool


class TurnOverEvent(_OfTheTable):
    kind: Literal["turn over"]
    card: str | None


class OweEvent(_OfASeat):
    kind: Literal["owe"]
    owed: int


class TakeEvent(_OfASeat):
    kind: Literal["take"]
    owed: int


class CancelEvent(_OfASeat):
    kind: Literal["cancel"]


class LoseTurnEvent(_OfASeat):
    kind: Literal["lose turn"]
    count: int


class EndTurnEvent(_OfASeat):
    kind: Literal["end turn"]


class GoNextEvent(_OfASeat):
    kind: Literal["go next"]


class DealNextEvent(_OfASeat):
    kind: Literal["deal next"]


class ReverseEvent(_OfTheTable):
    kind: Literal["reverse"]
    direction: Literal[1, -1]


class SwapSeatsEvent(_OfASeat):
    kind: Literal["swap seats"]
    target: int


class AnnounceEvent(_OfTheTable):
    kind: Literal["announce"]


class CounterEvent(_OfEither):
    kind: Literal["counter"]
    counter: str
    pile: NotRequired[str]
    value: int


class RememberEvent(_OfEither):
    kind: Literal["remember"]
    name: str
    value: _Remembered


class ScoreEvent(_OfASeat):
    kind: Literal["score"]
    points: int
    score: int


class FinishEvent(_OfASeat):
    kind: Literal["finish"]
    place: int


class KnockOutEvent(_OfASeat):
    kind: Literal["knock out"]
    count: int


class JoinEvent(_OfASeat):
    kind: Literal["join"]
    name: str


class JoinRoundEvent(_OfASeat):
    kind: Literal["join round"]


class LeaveEvent(_OfASeat):
    kind: Literal["leave"]


class RoundOverEvent(_OfEither):
    kind: Literal["round over"]
    places: list[int]


class MatchOverEvent(_OfEither):
    kind: Literal["match over"]
    winners: list[int]


EventDict = (
    RoundEvent
    | DealEvent
    | TurnUpEvent
    | PlayEvent
    | RevealEvent
    | ActionEvent
    | ChooseEvent
    | AnswersEvent
    | ChanceEvent
    | ColourEvent
    | DrawEvent
    | TransferEvent
    | ShuffleEvent
    | ShowEvent
    | CloseEvent
    | TurnOverEvent
    | OweEvent
    | TakeEvent
    | CancelEvent
    | LoseTurnEvent
    | EndTurnEvent
    | GoNextEvent
    | DealNextEvent
    | ReverseEvent
    | SwapSeatsEvent
    | AnnounceEvent
    | CounterEvent
    | RememberEvent
    | ScoreEvent
    | FinishEvent
    | KnockOutEvent
    | JoinEvent
    | JoinRoundEvent
    | LeaveEvent
    | RoundOverEvent
    | MatchOverEvent
)
"""What `Event.to_dict` gives. Testing its `kind` tells a type checker which keys it has."""
