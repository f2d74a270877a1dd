"""One episode at one table: who is asked, what they see, and how it ends."""

from __future__ import annotations

from collections.abc import Iterable
from functools import lru_cache

from unorules._engine import cycle
from unorules._engine.moves import Move
from unorules._engine.state import State
from unorules._errors import IllegalMove, SetupError
from unorules._learning.encoder import Encoder
from unorules._learning.layout import Layout
from unorules._play import inside, setup
from unorules._play.game import Game
from unorules._play.rules import Rules, at_table, load
from unorules._play.telling.why import why


@lru_cache(maxsize=16)
def encoder_for(rules: Rules, players: int) -> Encoder:
    return Encoder(Layout(rules, players))


class Terms:
    """What all the episodes of an environment have in common."""

    def __init__(
        self,
        rules: Rules | str,
        players: int,
        episode: str,
        max_moves: int,
        ages: Iterable[int] | None,
    ) -> None:
        rules = rules if isinstance(rules, Rules) else load(rules)
        players = setup.whole(players, "The number of players")
        self.ages = setup.table(rules, players, ages, 0).ages
        self.max_moves = setup.whole(max_moves, "max_moves")
        if self.max_moves < 1:
            raise SetupError("max_moves is at least 1.")
        if episode not in ("round", "match"):
            raise SetupError('An episode is a "round" or a "match".')
        self.rules, self.players, self.episode = at_table(rules, players), players, episode
        self.agents = tuple(f"player_{seat}" for seat in range(players))
        self.encoder = encoder_for(self.rules, players)
        self.moves = self.encoder.layout.moves

    def __reduce__(self) -> tuple[object, ...]:
        return Terms, (self.rules, self.players, self.episode, self.max_moves, self.ages)

    def __str__(self) -> str:
        return f"{self.rules.name!r} for {self.players}"

    def dealt(self, seed: int) -> Episode:
        return Episode(self, Game(self.rules, self.agents, seed=seed, ages=self.ages))

    def taken_up(self, game: object) -> Episode:
        if not isinstance(game, Game):
            raise SetupError(f"An episode starts from a Game, not from {type(game).__name__}.")
        if game.rules != self.rules:
            raise SetupError(f"That game is not played by this environment's {self.rules!r}.")
        if len(game.players) != self.players:
            raise SetupError(f"That game has {len(game.players)} players, not {self.players}.")
        if game.is_over:
            raise SetupError("That game is over.")
        return Episode(self, game)


class Episode:
    """`queue` has the seats still to be asked before the next move, and is empty at the end."""

    def __init__(self, terms: Terms, game: Game) -> None:
        self.terms, self.game = terms, game
        self.queue: list[int] = []
        self.terminated = self.truncated = False
        self._last_round = game.round if terms.episode == "round" else 0
        self._last_step = game.step + terms.max_moves
        self._end: State | None = None  # The game itself has gone on to the next deal.
        self._ask()

    def vector(self, viewer: int) -> bytearray:
        return self.terms.encoder.vector(self._end or inside.state(self.game), viewer)

    def mask(self, seat: int) -> bytearray:
        if not self.queue or self.queue[0] != seat:
            return self.terms.encoder.mask((), False)
        moves = cycle.moves_of(inside.state(self.game), seat)
        return self.terms.encoder.mask(moves, len(self.queue) > 1)

    def move_for(self, action: object) -> Move | None:
        """As the engine listed it. Raises if the mask rules it out."""
        number = action if type(action) is int else setup.whole(action, "An action")
        moves, seat = self.terms.moves, self.queue[0]
        if not 0 <= number < len(moves):
            raise IllegalMove(f"The actions run from 0 to {len(moves) - 1}.")
        if (wanted := moves[number]) is None:
            if len(self.queue) == 1:
                agent = self.terms.agents[seat]
                raise IllegalMove(f"The game is waiting for {agent}, who must move.")
            return None
        for move in cycle.moves_of(inside.state(self.game), seat):
            if move._text == wanted._text:
                return move
        raise why(self.game, seat, wanted)

    def make(self, move: Move | None) -> None:
        if move is None:
            del self.queue[0]
        else:
            self._end = inside.make(self.game, self.queue[0], move, self._last_round)
            self._ask()

    def rewards(self) -> list[float]:
        """Each winner gets 1, and the losers share the cost, so that the sum is 0."""
        s, seats = inside.state(self.game), self.terms.players
        winners = s.winners if self.terminated else ()
        if self.terminated and self._last_round:
            winner = s.results[self._last_round - 1].winner
            winners = () if winner is None else tuple(s.team(winner))
        if not 0 < len(winners) < seats:
            return [0.0] * seats
        cost = len(winners) / (seats - len(winners))
        return [1.0 if seat in winners else -cost for seat in range(seats)]

    def _ask(self) -> None:
        s = inside.state(self.game)
        if s.over or 0 < self._last_round <= len(s.results):
            self.queue, self.terminated = [], True
        elif s.step >= self._last_step:
            self.queue, self.truncated = [], True
        else:
            mover = s.to_move()
            self.queue = [mover]
            if cycle.may_interrupt(s):
                others = [seat for seat in s.around[s.turn] if seat != mover]
                self.queue[:0] = [seat for seat in others if cycle.moves_of(s, seat)]
