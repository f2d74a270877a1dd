"""Whose eyes are on the screen, and what each pair of eyes has yet to be told."""

from __future__ import annotations

from unorules._errors import SaveError
from unorules._play.telling.events import Event
from unorules._play.view import View
from unorules._terminal.board import Board
from unorules._terminal.match import Match
from unorules._terminal.narration import Bookmark, Narrator
from unorules._terminal.paint import Painter
from unorules._terminal.screen import Screen

_RECAP_MOVES = 6


class Stage:
    """`viewer` is the seat whose secrets may be shown, or `None` while everyone can look.

    It changes only if several people share the screen.
    """

    def __init__(self, match: Match, screen: Screen) -> None:
        self._match, self._screen = match, screen
        self._told: dict[int | None, Bookmark] = {}
        self.viewer: int | None = None
        self.seat_everyone(_RECAP_MOVES)

    def seat_everyone(self, recap: int) -> None:
        """Whoever has been told nothing yet will hear of the last `recap` moves."""
        game, screen = self._match.game, self._screen
        people = [seat for seat in range(len(game.players)) if seat not in self._match.bots]
        self.painter = Painter(game.rules, game.players, screen.has_colour)
        self.board = Board(screen, self.painter)
        self._narrator = Narrator(screen, self.painter)
        self.is_shared = len(people) > 1
        if len(people) == 1:
            self.viewer = people[0]
        self._start = Bookmark(max(0, game.step - recap))

    @property
    def view(self) -> View:
        return self._match.game.view(self.viewer)

    def catch_up(self) -> None:
        view, news = self.view, self._news()
        self._told[self.viewer] = Bookmark.at_end(view)
        is_one_round = sum(event.kind == "round" for event in news) == 1
        scores = (lambda: self.board.scores(view)) if is_one_round else None
        self._narrator.tell(news, () if view.question else view.hand_sizes, scores)

    def forget(self) -> None:
        """After an undo, nobody is told again what they have heard."""
        game = self._match.game
        seats = (None, *range(len(game.players)))
        self._told = {seat: Bookmark.at_end(game.view(seat)) for seat in seats}

    def turn_to(self, viewer: int | None) -> None:
        """Hide what the last person saw, and tell the next what they have missed."""
        if not self.is_shared or viewer == self.viewer:
            return
        if self.viewer is not None and self._has_private_news():
            self.catch_up()
            self._screen.gap()
            self._screen.ask("Enter hides your cards> ")
        elif self.viewer is not None:
            self._told[self.viewer] = Bookmark.at_end(self.view)
        self._screen.wipe()
        self.viewer = viewer
        self.catch_up()

    def hide(self) -> None:
        if self.is_shared and self.viewer is not None:
            self._screen.wipe()
            self.viewer = None

    def _has_private_news(self) -> bool:
        """A card just drawn, say, or a hand just seen."""
        news, mark = self._news(), self._told.get(self.viewer, self._start)
        public = mark.news(self._match.game.view(None)) if news else ()
        return list(map(str, news)) != list(map(str, public))

    def _news(self) -> tuple[Event, ...]:
        try:
            return self._told.get(self.viewer, self._start).news(self.view)
        except SaveError:  # The save's history can't be rebuilt, but its game goes on.
            self._start = Bookmark(self._match.game._past.step)
            return self._start.news(self.view)
