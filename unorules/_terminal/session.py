"""Who is asked next.

Between two moves, people have the first chance to move out of turn, since they could never be
quicker than a bot. Then the bots have theirs, and then the game's own player moves.
"""

from __future__ import annotations

import time
from collections.abc import Callable, Hashable

from unorules._errors import NotationError, UnoError
from unorules._terminal import typed
from unorules._terminal.commands import Commands
from unorules._terminal.match import Match
from unorules._terminal.saves import Saves
from unorules._terminal.screen import Screen
from unorules._terminal.stage import Stage


class Session:
    """`pace` is the seconds to wait before a bot's move."""

    def __init__(self, match: Match, screen: Screen, saves: Saves, pace: float) -> None:
        self._match, self._screen, self._pace = match, screen, pace
        self.stage = Stage(match, screen)
        self._commands = Commands(match, self.stage, screen, saves)
        self._reportable = set(self._commands.reports())
        self._let_go: set[Hashable] = set()

    def play(self) -> None:
        match, stage = self._match, self.stage
        while not match.game.is_over:
            self._commands.keep_saved()
            if stage.viewer != match.game.to_move:
                stage.turn_to(None)
            stage.catch_up()
            self._next_move()
        stage.hide()
        stage.catch_up()
        stage.board.finishing_order(match.game)

    def _next_move(self) -> None:
        match, game = self._match, self._match.game
        mover = game.to_move or 0
        self._offer_people_a_chance()
        if match.game is not game:
            return
        if any(match.let_bot_move(seat) for seat in match.others if seat in match.bots):
            time.sleep(self._pace)
        elif mover in match.bots:
            time.sleep(self._pace)
            match.let_bot_move(mover)
        elif (move := match.foregone) and self.stage.viewer == mover:
            match.change(lambda game: game.apply(move))
        else:
            self.stage.turn_to(mover)
            self._ask_for_move(mover)

    def _offer_people_a_chance(self) -> None:
        match, stage, game = self._match, self.stage, self._match.game
        if not match.people:
            return
        chances, reports = self._chances() - self._let_go, self._fresh_reports()
        if stage.is_shared:
            if chances or reports or game.to_move in set(match.people) - {stage.viewer}:
                stage.turn_to(None)
                self._ask_everyone(reports)
        elif chances:
            self._suggest_reports(reports)
            self._ask_for_move(match.people[0])
        elif reports and game.to_move in match.bots:
            self._ask_everyone(reports)
        else:
            self._suggest_reports(reports)
        if match.game is game:
            self._let_go = self._chances()

    def _chances(self) -> set[Hashable]:
        """What is worth a pause, once in a turn.

        On a shared screen that is any turn at which someone might jump in, so that a pause never
        tells the table who can.
        """
        match, game = self._match, self._match.game
        turn = game.to_move, len(game.discard_pile)
        chances: set[Hashable] = set()
        for seat in set(match.others) & set(match.people):
            moves = [move for move in game.legal_moves(seat) if move._care >= 0]
            seen = [str(move) for move in moves if not (self.stage.is_shared and move.card)]
            seen += ["play"] * (self.stage.is_shared and match.allows_jumping_in)
            chances |= {(turn, seat, move) for move in seen}
        return chances

    def _fresh_reports(self) -> list[str]:
        """What the last move has made it possible for the host to report."""
        if self._match.game.question:
            return []
        before, self._reportable = self._reportable, set(self._commands.reports())
        return sorted(self._reportable - before)

    def _suggest_reports(self, reports: list[str]) -> None:
        for move in reports:
            self._screen.say(f'The host may now type "report {move} NAME".')

    def _ask_for_move(self, seat: int) -> None:
        view, board = self.stage.view, self.stage.board
        on_turn = seat == view.to_move
        if on_turn or self.stage.is_shared:
            board.table(view)
        else:
            self._screen.gap()
        board.hand(view)
        board.menu(view)
        if not on_turn:
            chance = "Enter lets this chance go." if view.legal_moves else "Enter goes back."
            self._screen.say(f"It is not your turn. {chance}", "dim", "  ")

        def understand(line: str) -> bool:
            if line:
                self._move(seat, line)
            elif on_turn and len(view.legal_moves) == 1:
                self._move(seat, str(view.legal_moves[0]))
            elif on_turn:
                self._screen.say("Type a move or its number, or ? for help.")
            return not on_turn

        self._converse(f"{view.players[seat]}> ", understand)

    def _ask_everyone(self, reports: list[str]) -> None:
        """With no hand on show: anyone may cut in, and Enter goes on."""
        match, stage, game = self._match, self.stage, self._match.game
        mover = game.players[game.to_move or 0]
        prompt = (
            f"Enter shows {mover}'s cards> " if game.to_move in match.people else "Enter goes on> "
        )

        def introduce() -> None:
            if stage.is_shared:
                stage.board.middle(stage.view)
                self._screen.gap()
                self._suggest_cutting_in()
            self._suggest_reports(reports)
            if game.to_move in match.people:
                self._screen.say(stage.painter.prose(f"Pass the screen to {mover}."))

        def understand(line: str) -> bool:
            named = typed.seat_named(line.split(), game.players)
            if not line or named == (game.to_move, ""):
                return True
            if not stage.is_shared:
                self._move(match.people[0], line)
            elif named is None or named[0] not in match.people:
                raise NotationError("Press Enter to go on, or type your name and then a move.")
            elif named[1]:
                self._move(*named, secretly=True)
            else:
                stage.turn_to(named[0])
                self._ask_for_move(named[0])
                if match.game is game:
                    stage.turn_to(None)
                    introduce()
            return False

        introduce()
        self._converse(prompt, understand)

    def _suggest_cutting_in(self) -> None:
        """Only what the whole table can see is suggested."""
        game, match = self._match.game, self._match
        waiting = [seat for seat in match.others if seat in match.people]
        lines = [
            f'"{game.players[seat]} {self.stage.painter.move(move).plain}"'
            for seat in waiting
            for move in game.legal_moves(seat)
            if move.seat is not None and move._care > 0
        ]
        if lines:
            self._screen.say(f"Out of turn, type {' or '.join(lines)}.", "dim")
        elif waiting and match.allows_jumping_in:
            self._screen.say("To cut in, type your name.", "dim")

    def _move(self, seat: int, line: str, secretly: bool = False) -> None:
        view = self._match.game.view(seat)
        try:
            moves = typed.moves_in(line, view)
            self._match.change(lambda game: game.apply(*moves, seat=seat))
        except UnoError:
            if not secretly:
                raise
            # The reason could give away a card.
            name = view.players[seat]
            raise NotationError(
                f"{name} can't do that now. Type the name alone to see why."
            ) from None

    def _converse(self, prompt: str, understand: Callable[[str], bool]) -> None:
        """Ask until the game changes, or `understand` says that a line was enough."""
        game = self._match.game
        while self._match.game is game:
            line = self._screen.ask(prompt)
            try:
                if not self._commands.run(line) and understand(line):
                    return
            except UnoError as error:
                self._screen.say(self.stage.painter.prose(str(error)))
        if self._match.game.step < game.step:
            self._let_go.clear()
