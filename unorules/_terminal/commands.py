"""What a person can type besides a move."""

from __future__ import annotations

import os
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

from attrs import frozen

from unorules._errors import IllegalMove, NotationError
from unorules._terminal import typed
from unorules._terminal.match import Match
from unorules._terminal.saves import Saves
from unorules._terminal.screen import Screen, plain
from unorules._terminal.stage import Stage
from unorules.bots import SearchBot

_SHORT = {"?": "help", "h": "help", "q": "quit", "exit": "quit", "score": "scores"}
_HELP = {
    "2": "Make the move with that number.",
    "red 5": "Play that card. Short forms such as r5 will do, and so will a wild and its colour.",
    "why MOVE": "Say why a move is allowed, or is not.",
    "hint": "Ask a bot what it would do.",
    "table": "Show the table again.",
    "scores": "Show the scores.",
    "undo": "Take back the last move that a person made.",
    "save FILE": "Keep the game in FILE from now on, and after it ends. FILE may be left out.",
    "report": 'List what the host can report. "report MOVE NAME" reports it.',
    "join NAME": "Seat a latecomer, or with a name such as greedy another bot.",
    "leave": "Leave the match, and let the rest play on.",
    "quit": "Save and stop. Ctrl-C does the same.",
}


class Quit(Exception):
    """The people want to stop."""


@frozen
class Commands:
    """Each command takes the rest of its line."""

    match: Match
    stage: Stage
    screen: Screen
    saves: Saves

    def run(self, line: str) -> bool:
        """Whether the line was a command. A move of the same name comes first, unless after `/`."""
        word, _, rest = line.removeprefix("/").partition(" ")
        commands: dict[str, Callable[[str], None]] = {
            "help": self._help,
            "why": self._why,
            "hint": self._hint,
            "table": self._table,
            "scores": self._scores,
            "undo": self._undo,
            "save": self._save,
            "report": self._report,
            "join": self._join,
            "leave": self._leave,
            "quit": self._quit,
        }
        command = commands.get(_SHORT.get(word.casefold(), word.casefold()))
        takes_more = command in (self._why, self._save, self._report, self._join)
        if not command or (rest and not takes_more) or typed.is_legal(line, self.stage.view):
            return False
        command(rest.strip())
        return True

    def keep_saved(self) -> None:
        is_new = self.saves.path is None
        with self._saving():
            self.saves.keep_up(self.match.game)
        if is_new and self.saves.path:
            self.screen.say(f"Each move is saved in {self.saves.path}.", "dim")

    def reports(self) -> dict[str, list[str]]:
        """What the host can report now, and of whom."""
        game = self.match.game
        found: dict[str, list[str]] = {}
        for seat in game.active:
            for move in game.host_moves(seat):
                found.setdefault(self.stage.painter.move(move).plain, []).append(game.players[seat])
        return found

    def _help(self, _: str) -> None:
        for name, meaning in _HELP.items():
            self.screen.say(meaning, lead=plain(f"  {name:<11}", "bold"))

    def _why(self, text: str) -> None:
        seat = self._seat()
        if not text:
            raise NotationError('Name a move, as in "why draw".')
        move = typed.moves_in(text, self.stage.view)[0]
        self.screen.say(self.stage.painter.prose(self.match.game.why(move, seat)))

    def _hint(self, _: str) -> None:
        move = self.match.choice_of(SearchBot, self._seat())
        self.screen.say(plain("Try: ") + self.stage.painter.move(move) if move else "Let it go by.")

    def _table(self, _: str) -> None:
        view = self.stage.view
        self.stage.board.table(view)
        self.stage.board.hand(view)
        if view.legal_moves:
            self.stage.board.menu(view)

    def _scores(self, _: str) -> None:
        self.stage.board.scores(self.stage.view)

    def _undo(self, _: str) -> None:
        step = self.match.game.step
        self.match.undo()
        self.stage.forget()
        if self.match.game.to_move != self.stage.viewer:
            self.stage.hide()
        self.screen.say(f"Moves taken back: {step - self.match.game.step}.")

    def _save(self, name: str) -> None:
        path = Path(os.path.expanduser(name.strip("\"'"))) if name else None
        with self._saving():
            self.screen.say(f"Saved in {self.saves.save(self.match.game, path)}.")

    @contextmanager
    def _saving(self) -> Iterator[None]:
        try:
            yield
        except OSError as error:
            self.screen.say(f"Not saved: {error.filename}: {error.strerror}.")
        except ValueError:
            self.screen.say("Not saved: that can't be a file's name here.")

    def _report(self, text: str) -> None:
        words, names = text.split(), self.match.game.players
        endings = ((cut, typed.seat_named(words[cut:], names)) for cut in range(1, len(words)))
        if found := [(cut, named[0]) for cut, named in endings if named and not named[1]]:
            cut, seat = found[0]
            self.match.change(lambda game: game.report(" ".join(words[:cut]), seat))
            return
        reports = self.reports()
        for move, whom in reports.items():
            self.screen.say(f"report {move} {whom[0] if len(whom) == 1 else 'NAME'}", lead="  ")
        if not reports:
            self.screen.say("There is nothing for the host to report now.")

    def _join(self, name: str) -> None:
        if not name:
            raise NotationError('Say who, as in "join Di".')
        self.match.join(name)
        self.stage.seat_everyone(recap=1)

    def _leave(self, _: str) -> None:
        seat = self._seat()
        if self.screen.ask("Leave for good? (yes/no)> ").casefold() in ("y", "yes"):
            self.match.change(lambda game: game.leave(seat))

    def _quit(self, _: str) -> None:
        raise Quit

    def _seat(self) -> int:
        if self.stage.viewer is None:
            raise IllegalMove("That is for one person's eyes. Type your name first.")
        return self.stage.viewer
