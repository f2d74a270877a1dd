"""The numbers that stand for things in a state."""

from typing import ClassVar, Final

from mypy_extensions import i64, mypyc_attr

LARGEST: Final = 2**63 - 1
NONE: Final[i64] = -(2**63)
"""An absent seat, card, colour or number. No number that a rule works out is so low."""
TABLE: Final[i64] = -1
"""In place of a seat: the holder of the table's marks, a spectator, or chance."""

# The first zones. Those that belong to seats follow the table's.
DRAW: Final = 0
DISCARD: Final = 1
ASIDE: Final = 2

# A place is a zone, perhaps with one of these. A card in a place is `place << PLACE | card`.
ZONE: Final = 0xFFF
BELOW_TOP: Final = 0x1000
BOTTOM: Final = 0x2000
CARD: Final = 0xFFF
PLACE: Final = 12
FACE_DOWN: Final = 0x1000  # With a card that is in no place

# How a zone keeps its cards.
FAN: Final = 0  # No top: a hand
HEAP: Final = 1  # A top, but nobody keeps track of where a card lies
STACK: Final = 2

EVERYONE: Final[i64] = -1
"""As a set of viewers, which has the bit `1 << (seat + 1)` for each, and 1 for a spectator."""

# Where a turn stands: under way, ended, handed on, or about to start.
OPEN: Final = 0
OVER: Final = 1
BETWEEN: Final = 2
DUE: Final = 3

# Why a card is drawn.
CAUSES: Final = ("for your turn", "for a penalty", "for a foul", "for an effect")
FOR_YOUR_TURN: Final = 0
FOR_A_PENALTY: Final = 1
FOR_A_FOUL: Final = 2
FOR_AN_EFFECT: Final = 3

# What a question asks for. `CONSENT` is yes or no, and `PENDING` holds answers until all are in.
KINDS: Final = ("colour", "player", "card", "number", *["option"] * 5)
A_COLOUR: Final = 0
A_PLAYER: Final = 1
A_CARD: Final = 2
A_NUMBER: Final = 3
AN_OPTION: Final = 4
CONSENT: Final = 5
PENDING: Final = 6
A_FACE: Final = 7
A_SYMBOL: Final = 8

# When a mark goes. Its end is one of these, plus `ENDS` times the number that goes with it.
WITH_THE_MATCH: Final = 0
WITH_THE_ROUND: Final = 1
WITH_THE_TURN: Final = 2
AS_OWN_TURN_STARTS: Final = 3
AS_OWN_TURN_ENDS: Final = 4  # How many of its holder's turns come before that one
AFTER_TURN: Final = 5  # The value of `State.turns` in its last turn
AT_A_MOVE: Final = 6  # Bit 0 for a play, and bit `n + 1` for the action with name `n`
ENDS: Final = 8

# Signs are facts that are cheap to keep, and that most conditions need. See `_core/gates.py`.
NEVER: Final = 1
ALWAYS: Final = 2
A_HAND_IS_EMPTY: Final = 4
A_MARK_WILL_GO: Final = 8
CAN_PLAY_NOW: Final = 16
COULD_PLAY: Final = 32
CANNOT_PLAY: Final = 64
FIRST_FREE_SIGN: Final = 128
ALL_SIGNS: Final = 2**30 - 1
OF_THE_OFFER: Final = CAN_PLAY_NOW | COULD_PLAY | CANNOT_PLAY
"""Known only while a seat's moves are being listed, and taken to be showing at other times."""
NO_SIGNS: Final = ALL_SIGNS - OF_THE_OFFER - ALWAYS
"""What a state lacks while only those show that always do."""

A_CALL: Final = 64
"""Depth is so much for each call that is open, and 1 more for each rule."""


@mypyc_attr(allow_interpreted_subclasses=True)
class Coded:
    """What the engine reads of a move: its number for the card, action or answer, the seat or age
    that it names, and 1 or -1 for what a careful player always or never does.

    Compiled code finds these with no look-up.
    """

    __slots__: ClassVar = ("_care", "_is_play", "_named", "_slot")
    _slot: i64
    _named: i64
    _care: i64
    _is_play: bool
