"""A digest of all that a seat has seen since a game began."""

from __future__ import annotations

from collections import deque
from collections.abc import Sequence
from hashlib import blake2b
from itertools import chain

from unorules._engine import placing
from unorules._engine.records import Recorder
from unorules._engine.state import State
from unorules._play import history
from unorules._play.history import Past
from unorules._play.retracing import last_shared_step, moves_since
from unorules._play.seeing.masked_state import masked_state
from unorules._play.telling.events import Teller

_STEPS_KEPT = 1_000


def digest(past: Past, now: State, names: Sequence[str], viewer: int) -> str:
    """Each step's digest is of the one before, of its events, and of what is then in sight.

    The seat's latest digests are kept, so only the moves that differ from those are made again.
    """
    teller, recorder = Teller(now, names, viewer), Recorder()

    def after(last: object, s: State) -> str:
        told = [event.to_dict() for event in teller.events([(s.step, recorder.taken())])]
        seen = last, told, _in_sight(s, viewer)
        return blake2b(ascii(seen).encode(), digest_size=16).hexdigest()

    digests = deque[str](maxlen=_STEPS_KEPT)
    if kept := past.digests.get((viewer, *names)):
        then, latest = kept
        same = last_shared_step(past, then, now)
        digests += latest[: max(0, len(latest) - (then.step - same))]
    if not digests:
        same = past.first_step
        digests.append(after((viewer, *names), past.opening(recorder)))
    s = past.state_at(now, same)[1]
    s.log = recorder
    for _ in chain(history.making(s, moves_since(past, now, same)), [None]):
        if s.step > same:
            digests.append(after(digests[-1], s))
    past.digests[viewer, *names] = now, tuple(digests)
    return digests[-1]


def _in_sight(s: State, viewer: int) -> object:
    """An open hand, a back on show and one's own secret mark can each come and go with no event."""
    seen = masked_state(s, viewer, s.results)  # Only their number is read.
    known = seen.state
    table = known.zones, sorted(known.marks), known.values, known.scores, known.wins
    turn = known.to_move(), known.colour, known.direction, known.dealer, len(known.results)
    plays = known.pile, known.guises, known.frames[0].cards if placing.is_placing(known) else None
    return table, turn, plays, seen.moves, sorted(seen.backs.items()), seen.pile_backs
