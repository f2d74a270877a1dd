"""Hearing a test game as it is played, so that it need not be played again for its records."""

from __future__ import annotations

from unorules._engine.records import Record, Recorder
from unorules._play import inside
from unorules._play.game import Game


class News:
    """What each line did, and each card that was played, the first time in one game.

    `by_move` has those records by the number of moves made, so the deal's are at 0.
    """

    def __init__(self) -> None:
        self.by_move: dict[int, list[Record]] = {}
        self._known: set[tuple[str, int, int]] = set()
        self._recorder = Recorder()

    def listen_to(self, game: Game) -> None:
        """Before its first move."""
        self._recorder.records += inside.records_by_move(game)[0]
        inside.state(game).log = self._recorder

    def gather(self, moves_made: int) -> None:
        for record in self._recorder.taken():
            key = record.kind, record.origin, record.number if record.kind == "play" else 0
            if key not in self._known:
                self._known.add(key)
                self.by_move.setdefault(moves_made, []).append(record)
