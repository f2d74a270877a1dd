"""A PettingZoo AEC environment for any rules. It needs `pip install unorules[pettingzoo]`."""

from __future__ import annotations

import random
import warnings
from collections.abc import Iterable, Mapping
from operator import attrgetter
from types import MappingProxyType
from typing import Any, ClassVar, TypedDict, Unpack, cast

try:
    import numpy as np
    from gymnasium import spaces
    from numpy.typing import NDArray
    from pettingzoo import AECEnv  # type: ignore[import-untyped]
    from pettingzoo.utils.wrappers import OrderEnforcingWrapper  # type: ignore[import-untyped]
except ModuleNotFoundError as error:
    message = f'{error}. Install it with: pip install "unorules[pettingzoo]"'
    raise ModuleNotFoundError(message, name=error.name) from error

from unorules._engine.moves import Move
from unorules._errors import SetupError
from unorules._learning.episode import Episode, Terms, encoder_for
from unorules._learning.tables import Batch, Tables
from unorules._play import inside, setup
from unorules._play.game import Game
from unorules._play.rules import Rules
from unorules._play.telling.events import REFEREE
from unorules._play.view import View

__all__ = ["Batch", "Tables", "encode", "env", "raw_env"]

_FLOAT, _FLAG = np.dtype(np.float32), np.dtype(np.int8)


class _Settings(TypedDict, total=False):
    episode: str
    max_moves: int
    ages: Iterable[int] | None
    render_mode: str | None


def env(rules: Rules | str, players: int = 2, **settings: Unpack[_Settings]) -> raw_env:
    """A `raw_env`, wrapped so that using it before `reset` is an error."""
    return cast(raw_env, _InOrder(raw_env(rules, players, **settings)))


def encode(view: View) -> dict[str, Any]:
    """The `observation` and `action_mask` that an environment gives this seat when it is asked."""
    if not isinstance(view, View):
        raise SetupError(f"Give a View, such as game.view(0), not {type(view).__name__}.")
    encoder, seen = encoder_for(view.rules, len(view.players)), inside.masked_state(view)
    may_wait = bool(seen.moves) and view.seat != view.to_move
    return {
        "observation": np.frombuffer(encoder.vector(seen.state, seen.viewer, seen), _FLOAT),
        "action_mask": np.frombuffer(encoder.mask(seen.moves, may_wait), _FLAG),
    }


class raw_env(AECEnv):  # type: ignore[misc]
    """An episode is a round, or with `episode="match"` a whole match.

    Agent `player_N` has seat N. Action N is `moves[N]`, and the last, `None`, lets an out-of-turn
    chance go by. An episode is truncated after `max_moves` moves.
    """

    metadata: ClassVar[dict[str, Any]] = {
        "name": "unorules_v0",
        "render_modes": ["ansi", "human"],
        "is_parallelizable": False,
    }
    agent_selection: str
    _episode: Episode

    def __init__(
        self,
        rules: Rules | str,
        players: int = 2,
        *,
        episode: str = "round",
        max_moves: int = 10_000,
        ages: Iterable[int] | None = None,
        render_mode: str | None = None,
    ) -> None:
        super().__init__()
        self._terms = Terms(rules, players, episode, max_moves, ages)
        if render_mode not in (None, *self.metadata["render_modes"]):
            raise SetupError('The render modes are "ansi" and "human".')
        self.render_mode = render_mode
        self.moves: tuple[Move | None, ...] = self._terms.moves
        self.possible_agents = list(self._terms.agents)
        self._seats = {agent: seat for seat, agent in enumerate(self.possible_agents)}
        self.action_spaces = {agent: spaces.Discrete(len(self.moves)) for agent in self._seats}
        self.observation_spaces = {agent: self._observation_space() for agent in self._seats}
        self.state_space = self._vector_space()
        self._seeds = random.Random()

    @property
    def layout(self) -> Mapping[str, slice]:
        """Where each part of an observation lies."""
        return MappingProxyType(self._terms.encoder.layout.slices)

    @property
    def game(self) -> Game:
        """The game being played, with every secret in it."""
        return self._episode.game

    @game.setter
    def game(self, game: Game) -> None:
        self._begin(self._terms.taken_up(game))

    def observation_space(self, agent: str) -> spaces.Dict:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Discrete[Any]:
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        """With no `seed`, the next deal follows from the last seed given.

        With `options={"game": game}` the episode goes on from a copy of that game instead.
        """
        if not isinstance(options, Mapping | None):
            raise SetupError('The options are a mapping, such as {"game": game}.')
        options = options or {}
        for name in options.keys() - {"game"}:  # `api_test` passes one, so it can't be refused.
            warnings.warn(f'reset ignores {name!r}: its only option is "game".', stacklevel=2)
        episode = None
        if "game" in options:
            game = options["game"]
            episode = self._terms.taken_up(game.copy() if isinstance(game, Game) else game)
        if seed is not None:
            self._seeds.seed(seed := setup.whole(seed, "A seed"))
        self._begin(
            episode or self._terms.dealt(self._seeds.getrandbits(128) if seed is None else seed)
        )

    def observe(self, agent: str) -> dict[str, Any]:
        """The mask is all zeros for an agent that is not being asked."""
        seat, episode = self._seats[agent], self._episode
        return {
            "observation": np.frombuffer(episode.vector(seat), _FLOAT),
            "action_mask": np.frombuffer(episode.mask(seat), _FLAG),
        }

    def state(self) -> NDArray[np.float32]:
        """An observation from which nothing is hidden. Its `seat` and `hand` are all zeros."""
        return np.frombuffer(self._episode.vector(REFEREE), _FLOAT)

    def step(self, action: int | None) -> None:
        """An action that the mask rules out raises `IllegalMove`, and changes nothing."""
        episode = self._episode
        if episode.queue:
            episode.make(episode.move_for(action))
            self._go_on()
        else:
            self._was_dead_step(action)

    def render(self) -> str | None:
        """What a spectator has seen since the last call."""
        if self.render_mode is None:
            return None
        view = self.game.view(None)
        events = view.events(since=self._rendered)
        if self._episode.terminated and not view.is_over:  # The next deal is no part of it.
            deals = [at for at, event in enumerate(events) if event.kind == "round"]
            events = events[: max(deals, default=0)]
        text = "\n".join(map(str, events))
        self._rendered: View | int = view
        if self.render_mode == "ansi":
            return text
        if text:
            print(text)
        return None

    def close(self) -> None:
        """There is nothing to release."""

    def __repr__(self) -> str:
        return f"<Environment of {self._terms}>"

    def _begin(self, episode: Episode) -> None:
        self._episode, self._rendered = episode, episode.game.step
        self.agents = self.possible_agents[:]
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos: dict[str, dict[str, Any]] = {agent: {} for agent in self.agents}
        self._go_on()

    def _go_on(self) -> None:
        episode = self._episode
        self.agent_selection = self.possible_agents[episode.queue[0] if episode.queue else 0]
        if not episode.queue:
            self.terminations = dict.fromkeys(self.agents, episode.terminated)
            self.truncations = dict.fromkeys(self.agents, episode.truncated)
            self.rewards = dict(zip(self.agents, episode.rewards(), strict=True))
            self._accumulate_rewards()
        if self.render_mode == "human":
            self.render()

    def _vector_space(self) -> spaces.Box:
        lengths, lows, highs = zip(*self._terms.encoder.layout.parts.values(), strict=True)
        low, high = (np.repeat(ends, lengths).astype(_FLOAT) for ends in (lows, highs))
        return spaces.Box(low, high, dtype=np.float32)

    def _observation_space(self) -> spaces.Dict:
        mask = spaces.Box(0, 1, (len(self.moves),), np.int8)
        return spaces.Dict(observation=self._vector_space(), action_mask=mask)


class _InOrder(OrderEnforcingWrapper):  # type: ignore[misc]
    """Its base finds each attribute by `__getattr__`, which takes longer than the game does."""

    agents = property(attrgetter("env.agents"))
    agent_selection = property(attrgetter("env.agent_selection"))

    def last(self, observe: bool = True) -> Any:
        return self.env.last(observe) if self._has_reset else super().last(observe)

    def step(self, action: int | None) -> None:
        if self._has_reset and self.env.agents:
            self._has_updated = True
            self.env.step(action)
        else:
            super().step(action)

    def __str__(self) -> str:
        return str(self.env)

    def __repr__(self) -> str:
        return repr(self.env)
