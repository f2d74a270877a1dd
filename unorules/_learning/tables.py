"""Many tables, stepped in one call."""

from __future__ import annotations

import random
from collections.abc import Iterable, Mapping
from types import MappingProxyType
from typing import TypeVar

import numpy as np
from attrs import frozen
from numpy.typing import ArrayLike, NDArray

from unorules._engine.moves import Move
from unorules._errors import IllegalMove, SetupError
from unorules._learning.episode import Episode, Terms
from unorules._play import setup
from unorules._play.game import Game
from unorules._play.rules import Rules
from unorules._play.telling.events import REFEREE

_Number = TypeVar("_Number", bound=np.generic)


@frozen(eq=False)
class Batch:
    """A row for each table. `observations` and `action_masks` are those of the `seats` now asked.

    Where an episode has just ended, they are from the next one. `rewards` then has that table's
    pay by seat, and `final_observations[table]` has each seat's sight of the end.
    """

    seats: NDArray[np.int64]
    observations: NDArray[np.float32]
    action_masks: NDArray[np.int8]
    rewards: NDArray[np.float32]
    terminated: NDArray[np.bool_]
    truncated: NDArray[np.bool_]
    final_observations: Mapping[int, NDArray[np.float32]]


class Tables:
    """`count` tables, with the actions, observations and other arguments of a `raw_env`.

    A table whose episode ends is dealt a new one in the same step.
    """

    def __init__(
        self,
        rules: Rules | str,
        players: int = 2,
        *,
        count: int,
        episode: str = "round",
        max_moves: int = 10_000,
        ages: Iterable[int] | None = None,
    ) -> None:
        self._terms = Terms(rules, players, episode, max_moves, ages)
        self._count = setup.whole(count, "The count of tables")
        if self._count < 1:
            raise SetupError("The count of tables is at least 1.")
        self._seeds = random.Random()
        self._episodes: list[Episode] = []

    @property
    def moves(self) -> tuple[Move | None, ...]:
        """The move of each action."""
        return self._terms.moves

    @property
    def layout(self) -> Mapping[str, slice]:
        """Where each part of an observation lies."""
        return MappingProxyType(self._terms.encoder.layout.slices)

    @property
    def games(self) -> tuple[Game, ...]:
        """The game at each table, with every secret in it."""
        return tuple(episode.game for episode in self._episodes)

    def reset(self, seed: int | None = None) -> Batch:
        """Deal at every table. All later deals follow from the last seed given."""
        if seed is not None:
            self._seeds.seed(setup.whole(seed, "A seed"))
        self._episodes = [self._dealt() for _ in range(self._count)]
        return self._batch({})

    def step(self, actions: ArrayLike) -> Batch:
        """An action for each table. If a mask rules one out, `IllegalMove` is raised and no table
        changes."""
        episodes, numbers = self._under_way(), np.asarray(actions, object)
        if numbers.shape != (self._count,):
            raise SetupError(f"The actions have the shape {numbers.shape}, not ({self._count},).")
        moves: list[Move | None] = []
        try:
            for episode, number in zip(episodes, numbers.tolist(), strict=True):
                moves.append(episode.move_for(number))
        except IllegalMove as refused:
            refused.add_note(f"It was the action for table {len(moves)}.")
            raise
        ended = {}
        for table, (episode, move) in enumerate(zip(episodes, moves, strict=True)):
            episode.make(move)
            if not episode.queue:
                ended[table], episodes[table] = episode, self._dealt()
        return self._batch(ended)

    def state(self) -> NDArray[np.float32]:
        """For each table, an observation from which nothing is hidden."""
        return _rows([episode.vector(REFEREE) for episode in self._under_way()], np.float32)

    def __repr__(self) -> str:
        return f"<{self._count} Tables of {self._terms}>"

    def _under_way(self) -> list[Episode]:
        if not self._episodes:
            raise SetupError("Call reset first.")
        return self._episodes

    def _dealt(self) -> Episode:
        episode = self._terms.dealt(self._seeds.getrandbits(128))
        if not episode.queue:
            raise SetupError("These rules ended an episode before anyone could move.")
        return episode

    def _batch(self, ended: dict[int, Episode]) -> Batch:
        count, players = self._count, self._terms.players
        asked = [(episode, episode.queue[0]) for episode in self._episodes]
        rewards, last = np.zeros((count, players), np.float32), {}
        terminated, truncated = np.zeros(count, np.bool_), np.zeros(count, np.bool_)
        for table, episode in ended.items():
            rewards[table] = episode.rewards()
            terminated[table], truncated[table] = episode.terminated, episode.truncated
            last[table] = _rows([episode.vector(seat) for seat in range(players)], np.float32)
        return Batch(
            np.array([seat for _, seat in asked], np.int64),
            _rows([episode.vector(seat) for episode, seat in asked], np.float32),
            _rows([episode.mask(seat) for episode, seat in asked], np.int8),
            rewards,
            terminated,
            truncated,
            last,
        )


def _rows(rows: list[bytearray], kind: type[_Number]) -> NDArray[_Number]:
    return np.frombuffer(bytearray().join(rows), kind).reshape(len(rows), -1)
